"""PhoneWorld as an Environment."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Self
from zlib import crc32

from phonebuddy.core.episode import Verdict
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.task import Task
from phonebuddy.verify.verifier import verify
from phonebuddy.world.phone import WorldPhone

if TYPE_CHECKING:
    from phonebuddy.world.catalogue import World


def start(world: World, task: Task) -> WorldPhone:
    suite = world.suite
    if task.expect and task.language != suite.language:
        raise InputError(f"the task is in {task.language}, and the apps in {suite.language}")
    rows = partial(suite.rows, split=task.split, seed=task.seed)
    return WorldPhone(world.installed, rows, suite.language, task.mess, crc32(task.id.encode()))


def judge(phone: WorldPhone, task: Task, answer: str) -> Verdict:
    return verify(task, *phone.states(), answer, phone.observe())


class WorldEnvironment:
    """It holds nothing until a task starts, so make as many as there are rollouts."""

    capabilities = Capabilities(elements=True, screenshots=True)

    def __init__(self, world: World) -> None:
        self._start: Callable[[Task], WorldPhone] = partial(start, world)
        self._phone: WorldPhone | None = None

    @classmethod
    def fleet(cls, world: World, size: int) -> list[Self]:
        """Phones on which the rollouts of one task start as forks of one state."""
        origin, phones = _Origin(world), [cls(world) for _ in range(size)]
        for phone in phones:
            phone._start = origin.fork
        return phones

    def start(self, task: Task) -> WorldPhone:
        self._phone = self._start(task)
        return self._phone

    def verdict(self, task: Task, answer: str) -> Verdict:
        if self._phone is None:
            raise RuntimeError("start a task before asking for its verdict")
        return judge(self._phone, task, answer)

    def close(self) -> None:
        self._phone = None


class _Origin:
    """The start of the task that was asked for last."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._last: tuple[Task, WorldPhone] | None = None

    def fork(self, task: Task) -> WorldPhone:
        if not (self._last and self._last[0] is task):
            self._last = task, start(self._world, task)
        return self._last[1].fork()
