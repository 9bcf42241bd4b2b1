"""The four calls through which an agent reaches its user, on any phone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from phonebuddy.core.action import Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Verdict
from phonebuddy.core.protocols import (
    Caller,
    Capabilities,
    Committing,
    Environment,
    Phone,
    Versioned,
)
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import Task
from phonebuddy.policies.prompt import RESULT_LENGTH
from phonebuddy.privacy.profile import Profile

_ARGUMENTS = {
    "profile": ("field",),
    "permission": ("field",),
    "ask_user": ("question",),
    "remember": ("field", "value"),
}
CALLS = {name: f"{name}({', '.join(arguments)})" for name, arguments in _ARGUMENTS.items()}
GRANTED, NO_ANSWER = "granted: ", "no answer"


class User(Protocol):
    def grants(self, field: str) -> bool: ...

    def answers(self, question: str) -> str:
        """Empty if there is no answer."""


class Memory(Protocol):
    def read(self) -> Profile: ...

    def save(self, field: str, value: str) -> None:
        """Raises ValueError, in words that the agent is shown."""


def remembering(profile: Profile, field: str, value: str) -> Profile:
    """What an agent saves is free to read, so a HIGH value there would need no permission."""
    if (found := profile.find(field)) and found[0] != "saved":
        raise ValueError("only the user can change that field")
    if profile.secrets_in(f"{field} {value}"):
        raise ValueError("it holds a private value")
    return profile.holding("saved", field, value)


class Desk:
    """It serves one task. The user is asked once for each field, and that holds until its end."""

    def __init__(self, memory: Memory, user: User) -> None:
        self._memory, self._user = memory, user
        self._granted: dict[str, bool] = {}

    def call(self, call: Call) -> str:
        given = [call.arguments.get(name, "").strip() for name in _ARGUMENTS[call.name]]
        if call.name == "profile" and not given[0]:
            return _overview(self._memory.read())
        if not all(given):
            return f"use {CALLS[call.name]}"
        if call.name == "ask_user":
            return self._user.answers(*given) or NO_ANSWER
        if call.name != "remember":
            return self._field(given[0], may_ask=call.name == "permission")
        try:
            self._memory.save(*given)
        except ValueError as error:
            return f"not saved: {error}"
        return "saved"

    def _field(self, field: str, may_ask: bool) -> str:
        profile = self._memory.read()
        if not (found := profile.find(field)):
            return f"no such field. {_overview(profile)}"
        level, name = found
        if level == "high" and name not in self._granted:
            if not may_ask:
                return "refused: it needs permission"
            self._granted[name] = self._user.grants(name)
        if level == "high" and not self._granted[name]:
            return "denied"
        return (GRANTED if may_ask else "") + profile.at(level)[name]


def _overview(profile: Profile) -> str:
    """With the free values, if a prompt has room for them all."""
    free = profile.saved | profile.low
    locked = [f"need permission: {', '.join(profile.high)}"] if profile.high else []
    whole = "; ".join([*(f"{name}: {value}" for name, value in free.items()), *locked])
    if len(whole) <= RESULT_LENGTH:
        return whole or "the profile is empty"
    return "; ".join(filter(None, [", ".join(free), *locked]))


@dataclass(frozen=True)
class DeskPhone:
    """Any phone, with the desk's calls beside its own."""

    phone: Phone
    desk: Desk

    def observe(self) -> Screen:
        screen = self.phone.observe()
        own = (one for one in screen.calls if one.partition("(")[0] not in CALLS)
        return replace(screen, calls=(*own, *CALLS.values()))

    def act(self, action: Action) -> None:
        self.phone.act(action)

    def call(self, call: Call) -> str:
        if call.name in CALLS:
            return self.desk.call(call)
        return self.phone.call(call) if isinstance(self.phone, Caller) else "no such call"


@dataclass(frozen=True, eq=False)
class WithUser:
    """Any environment, whose every task gets a new desk."""

    environment: Environment
    desk: Callable[[], Desk]

    @property
    def capabilities(self) -> Capabilities:
        return self.environment.capabilities

    @property
    def committed(self) -> bool:
        return isinstance(self.environment, Committing) and self.environment.committed

    def versions(self) -> Mapping[str, str]:
        return self.environment.versions() if isinstance(self.environment, Versioned) else {}

    def start(self, task: Task) -> DeskPhone:
        return DeskPhone(self.environment.start(task), self.desk())

    def verdict(self, task: Task, answer: str) -> Verdict:
        return self.environment.verdict(task, answer)

    def close(self) -> None:
        self.environment.close()
