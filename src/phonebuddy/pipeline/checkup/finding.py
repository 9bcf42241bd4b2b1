"""How one check is run, so that whatever happens to it, the others run too."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from multiprocessing import TimeoutError as Late
from multiprocessing.pool import ThreadPool
from typing import Literal, TypeVar

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system import extras

ANSWER_SECONDS = 30.0  # that any server gets

Check = Callable[[], object]  # gives what it found, or raises the cause and the remedy
T = TypeVar("T")


class Caution(Exception):
    """Worth knowing, though a run can go on."""


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    status: Literal["ok", "warning", "failed"]
    detail: str


def attempt(name: str, check: Check) -> Finding:
    try:
        return Finding(name, "ok", str(_if_installed(check)))
    except Caution as caution:
        return Finding(name, "warning", str(caution))
    except (InputError, Fault) as trouble:
        return Finding(name, "failed", str(trouble))
    except Exception as error:  # a broken machine breaks in ways that no check foresees
        return Finding(name, "failed", f"can't be checked: {type(error).__name__}: {error}")


def _if_installed(check: Check) -> object:
    """Only the check of the install fails for a missing extra, and gives the command."""
    try:
        return check()
    except ModuleNotFoundError as error:
        if extra := extras.having(error):
            raise Caution(f"not checked without the extra {extra}") from None
        raise


def promptly(who: str, ask: Callable[[], T]) -> T:
    """For clients that would wait minutes for a silent server, as a run needs them to."""
    with closing(ThreadPool(1)) as pool:  # its threads don't keep the process alive
        try:
            return pool.apply_async(ask).get(ANSWER_SECONDS)
        except Late:
            raise Fault(
                f"{who} did not answer in {ANSWER_SECONDS:g} seconds. Check it, and its address."
            ) from None
