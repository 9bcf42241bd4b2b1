"""A call: an act that is no touch, such as a tool, a device command or a question to the user.

It exists only on a screen that offers it. Elsewhere the paper's 12 actions are all there is.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from phonebuddy.core.action import CALL, Action
from phonebuddy.core.screen import Screen

MAX_CHARACTERS = 20_000
SUB_GOAL = "gui"  # the call with which a harness hands a `goal` to the model
_FORM = re.compile(r"\s*([A-Za-z][\w.-]{0,127})\s*(\{.*)?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Call:
    """Every argument is text. Its written form is `NAME {"key": "value"}`."""

    name: str
    arguments: Mapping[str, str] = field(default_factory=dict)

    @property
    def action(self) -> Action:
        given = json.dumps(dict(self.arguments), ensure_ascii=False) if self.arguments else ""
        return Action(CALL, text=f"{self.name} {given}".rstrip())

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises ValueError, in words that the model is shown."""
        if len(text) > MAX_CHARACTERS or not (found := _FORM.fullmatch(text)):
            raise ValueError('a call is NAME {"key": "value"}')
        try:
            given = json.loads(found[2] or "{}")
        except (ValueError, RecursionError):
            raise ValueError("the call's arguments are no JSON object") from None
        return cls.of(found[1], given)

    @classmethod
    def of(cls, name: str, given: Any) -> Self:
        """A value that is no text becomes its JSON."""
        if not isinstance(given, dict):
            raise ValueError("the call's arguments are no JSON object")
        call = cls(name, {key: _text(value) for key, value in given.items()})
        if len(text := call.action.text) > MAX_CHARACTERS or re.search("[\ud800-\udfff]", text):
            raise ValueError("the call is too long, or has a broken character")
        return call

    def offered_on(self, screen: Screen) -> Self:
        """Itself, or else it raises ValueError."""
        if self.name not in offered(screen):
            raise ValueError(f"there is no call {self.name[:40]!r}")
        return self


def offered(screen: Screen) -> set[str]:
    return {signature.partition("(")[0] for signature in screen.calls}


def is_offered(action: Action, screen: Screen) -> bool:
    """Whether it is a well-formed call that can be made on this screen."""
    try:
        return action.name == CALL and Call.read(action.text).name in offered(screen)
    except ValueError:
        return False


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
