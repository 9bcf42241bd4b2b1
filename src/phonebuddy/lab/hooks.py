"""A user's own Python functions, named as `file.py:function` beside their task file."""

import runpy
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path
from threading import Thread
from typing import Any

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.protocols import Phone
from phonebuddy.core.task import Task

MAX_SECONDS = 300


class TaskFault(Fault):
    """A task's own set-up or check failed, which says nothing against the phone."""


@dataclass
class Context:
    """What a set-up, clean-up, login or check function is given."""

    phone: Phone
    task: Task
    serial: str
    values: dict[str, str]  # the task's parameters; a set-up may add to them for later functions
    accounts: Mapping[str, Mapping[str, str]] = field(default_factory=dict, repr=False)  # by app
    answer: str = ""


class Hooks:
    def __init__(self, folder: Path, names: Iterable[str]) -> None:
        self._folder, self._modules = folder, dict[str, dict[str, Any]]()
        self._functions: dict[str, Callable[..., Any]] = {}
        self.load(names)

    def load(self, names: Iterable[str]) -> None:
        folder, modules = self._folder, self._modules
        for name in names:
            file, _, function = name.rpartition(":")
            try:
                modules[file] = modules.get(file) or runpy.run_path(str(folder / file))
            except (Exception, SystemExit) as error:
                raise InputError(f"{folder / file} can't be loaded: {error!r}") from None
            if not callable(found := modules[file].get(function)):
                raise InputError(f"{folder / file} has no function {function}. Define it.")
            self._functions[name] = found

    def call(self, name: str, *arguments: object) -> Any:
        """In a thread of its own, since every phone would wait for one that hangs."""
        result = Future[Any]()

        def work() -> None:
            try:
                result.set_result(self._functions[name](*arguments))
            except Fault as fault:
                result.set_exception(fault)
            except (Exception, SystemExit) as error:
                result.set_exception(TaskFault(f"{name} raised {type(error).__name__}: {error}"))

        Thread(target=work, daemon=True).start()
        try:
            return result.result(MAX_SECONDS)
        except TimeoutError:
            raise TaskFault(f"{name} did not return in {MAX_SECONDS} seconds") from None
