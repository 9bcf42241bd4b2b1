"""AndroidWorld's tasks, as its server makes them from a seed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from phonebuddy.core.errors import InputError
from phonebuddy.core.task import Source, Task
from phonebuddy.core.values import Split, digest
from phonebuddy.devices.androidworld.client import INDEX, Client

# MarkorCreateFolder names its folder by the server's clock, and not by the seed.
_CLOCK = re.compile(r"(?<=folder_)\d{8}_\d{6}")


class TaskType(NamedTuple):
    id: str


class _Listed(Task):
    __slots__ = ()

    @property
    def digest(self) -> str:
        """The same in every run, so that a finished task is not played again."""
        return digest(self.id, self.source, _CLOCK.sub("", self.goal), INDEX, self.max_steps)


class AndroidWorldSuite:
    """All of it is held out. Its methods ask the server, and may raise Fault."""

    source: Source = "real"

    def __init__(self, url: str, seed: int = 30, max_steps: int = 50) -> None:
        if max_steps < 1:
            raise InputError("AndroidWorld's max_steps should be 1 or more")
        self._client, self._seed, self._max_steps = Client(url), seed, max_steps

    def serving(self, split: Split) -> list[TaskType]:
        return list(map(TaskType, self._client.names())) if split == "test" else []

    def held_out(self) -> set[str]:
        return set(self._client.names())

    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]:
        """One of each type. It reseeds the server, so call it before each pass, and not during one.

        A list from an earlier call has lost the task whose goal holds the time.
        """
        if split != "test" or not (wanted := set(seeds)):
            return []
        if wanted != {INDEX}:
            raise InputError("AndroidWorld has one task of each type. For others, change its seed.")
        self._client.reseed(self._seed)
        return [self._task(name) for name in self._client.names()]

    def _task(self, name: str) -> Task:
        return _Listed(
            template=name,
            source=self.source,
            apps=(),
            slice="androidworld",
            split="test",
            distance="new_apps",
            seed=self._seed,
            goal=self._client.goal(name),
            max_steps=self._max_steps,
            expect=None,
            rivals=(),
            solver=(),
            values={},
        )
