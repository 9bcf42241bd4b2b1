"""One task on one phone, for code that brings its own loop."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from phonebuddy.core.action import ACTIONS, Action
from phonebuddy.core.episode import OUT_OF_STEPS, Verdict
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Screen
from phonebuddy.core.script import Target
from phonebuddy.core.task import Task
from phonebuddy.screens.targets import TargetError, resolve
from phonebuddy.world.environment import judge, start

if TYPE_CHECKING:
    from phonebuddy.world.catalogue import World
    from phonebuddy.world.render import Frame


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A moment of a trial. It lives in memory, and can be restored any number of times."""

    _trial: Trial


def as_action(action: Action | dict[str, Any]) -> Action:
    """An action, or the paper's tool call for one."""
    try:
        made = action if isinstance(action, Action) else Action.from_json(action)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        cause = str(error) if isinstance(error, ValueError) else "give `name` and `arguments`"
        raise InputError(f"{str(action)[:200]} is no action: {cause}") from None
    if made.name not in ACTIONS:
        raise InputError(f"{str(action)[:200]} is no action: unknown action {made.name!r}")
    if not isinstance(made.text, str):
        raise InputError(f"{str(action)[:200]} is no action: its text should be a string")
    points = tuple((round(x), round(y)) for x, y in made.points)
    return Action(made.name, points, made.text, made.milliseconds)


class Trial:
    """It ends with `finish`, or when the task's steps run out. Show a policy only `goal`,
    `screen` and `frame()`: `task` and `verdict()` hold the answer."""

    def __init__(self, world: World, task: Task) -> None:
        self.task, self._phone = task, start(world, task)
        self.steps = 0
        self._answer: str | None = None

    @property
    def goal(self) -> str:
        return self.task.goal

    @property
    def screen(self) -> Screen:
        return self._phone.observe()

    @property
    def finished(self) -> bool:
        return self._answer is not None

    @property
    def done(self) -> bool:
        return self.finished or self.steps >= self.task.max_steps

    def frame(self) -> Frame:
        """The screen's pixels: a new array of height × width × RGB."""
        return self._phone.frame()

    def step(self, action: Action | dict[str, Any]) -> Screen:
        action = as_action(action)
        if self.done:
            raise InputError("the trial is over. Start another, or restore a snapshot.")
        self.steps += 1
        self._answer = action.text if action.name == "finish" else None
        self._phone.act(action)
        return self.screen

    def tap(self, label: str, row: str | None = None) -> Screen:
        """Where labels repeat, `row` is another label in the same row."""
        try:
            element = resolve(self.screen, Target(label=label, row=row))
        except TargetError as error:
            raise InputError(f"{label!r} is {error}") from None
        return self.step(Action("click", (element.centre,)))

    def verdict(self) -> Verdict:
        """Before the end, it is what finishing now without an answer would get."""
        if self.done and not self.finished:
            return Verdict(False, (OUT_OF_STEPS,))
        return judge(self._phone, self.task, self._answer or "")

    def fork(self) -> Self:
        twin = copy(self)
        twin._phone = self._phone.fork()
        return twin

    def snapshot(self) -> Snapshot:
        return Snapshot(self.fork())

    def restore(self, snapshot: Snapshot) -> None:
        vars(self).update(vars(snapshot._trial.fork()))
