"""What every backend and every policy implements."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from phonebuddy.core.action import ACTIONS, Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Decision, Step, Verdict
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import Task


@dataclass(frozen=True, slots=True)
class Capabilities:
    """What a backend offers, or what a policy needs."""

    elements: bool = False
    screenshots: bool = False
    actions: frozenset[str] = ACTIONS
    accounts: bool = False  # its apps may hold real accounts, so the guard is on
    remote: bool = False  # it is driven over a socket, so several can work at once

    def lacking(self, needs: "Capabilities") -> list[str]:
        flags = ("elements", "screenshots")
        absent = [flag for flag in flags if getattr(needs, flag) and not getattr(self, flag)]
        return absent + sorted(needs.actions - self.actions)


class Phone(Protocol):
    """Both methods raise Fault when the equipment fails."""

    def observe(self) -> Screen: ...

    def act(self, action: Action) -> None:
        """Do the action. One that hits nothing, or names no app, does nothing.

        `type` replaces the focused field's text. `open_app` takes an app's name in any letter
        case, and shows its first page. `back` from an app's first page goes to the home screen.
        """


@runtime_checkable
class Caller(Protocol):
    """A phone whose screens offer calls."""

    def call(self, call: Call) -> str:
        """What the policy is told, of a mistaken call too. It raises Fault if equipment fails."""


class Environment(Protocol):
    """One phone and the state behind it. It runs one task at a time."""

    @property
    def capabilities(self) -> Capabilities: ...

    def start(self, task: Task) -> Phone:
        """Seed every app by the task's split and seed, and show the home screen.

        Busy says that another phone, or a later try, should take the task.
        """

    def verdict(self, task: Task, answer: str) -> Verdict:
        """Judge the task that was started last, given the text of `finish`."""

    def close(self) -> None:
        """Release the equipment. A later `start` brings it up afresh."""


@runtime_checkable
class Versioned(Protocol):
    """An environment whose apps can change from one day to the next."""

    def versions(self) -> Mapping[str, str]:
        """By the app's name, for those that have one. It is asked after `start`."""


@runtime_checkable
class Underway(Protocol):
    """An environment whose tasks start part of the way through."""

    def past(self) -> Sequence[Step]:
        """The steps so far, which count against the budget. It is asked after `start`."""


@runtime_checkable
class Serial(Protocol):
    """An environment in which a later goal may follow the task's own, within one episode."""

    def sequel(self, answer: str) -> tuple[str, Phone] | None:
        """It is asked at each `finish`. The policy meets the later goal with no history."""


@runtime_checkable
class Committing(Protocol):
    """An environment whose calls reach beyond the phone, where no restart undoes them."""

    @property
    def committed(self) -> bool:
        """Whether one was sent since `start`. The episode is then not tried again."""


@dataclass(frozen=True, slots=True)
class Observation:
    """All that a policy is given."""

    episode: str  # an opaque id
    goal: str
    screen: Screen
    history: tuple[Step, ...]
    luck: str = ""  # an opaque seed, the same whichever policy plays this rollout of this task


class Policy(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def needs(self) -> Capabilities: ...

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        """One decision for each observation. They come from different episodes."""
