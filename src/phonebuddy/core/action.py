"""The paper's 12 actions. Points run from 0 to 1000 on both axes, x first."""

from dataclasses import dataclass
from typing import Any, Self

Point = tuple[int, int]

SCALE = 1000
BUTTONS = ("back", "home", "menu", "enter")
TOUCHES = ("click", "double_click", "long_press")

# name: (number of points, the paper's key for the text, the paper's key for the time)
_SIGNATURES: dict[str, tuple[int, str | None, str | None]] = {
    "click": (1, None, None),
    "double_click": (1, None, "interval"),
    "long_press": (1, None, "duration"),
    "type": (0, "text", None),
    "scroll": (2, None, "duration"),
    "drag": (2, None, "duration"),
    "button_press": (0, "type", None),
    "open_app": (0, "package", None),
    "close_app": (0, "package", None),
    "wait": (0, None, "time"),
    "output": (0, "text", None),
    "finish": (0, "text", None),
}
NAMES = tuple(_SIGNATURES)  # Gymnasium's actions are numbered in this order
ACTIONS = frozenset(NAMES)
CALL = "call"  # none of them: see core.calls
_SIGNATURES[CALL] = (0, "text", None)

# The finger's path that brings more content from each direction into view.
SCROLLS: dict[str, tuple[Point, Point]] = {
    "down": ((500, 800), (500, 200)),
    "up": ((500, 200), (500, 800)),
    "right": ((850, 500), (150, 500)),
    "left": ((150, 500), (850, 500)),
}


def direction(start: Point, end: Point) -> str:
    """A swipe's key in SCROLLS. A diagonal one counts as vertical."""
    (x, y), (to_x, to_y) = start, end
    if abs(to_y - y) >= abs(to_x - x):
        return "down" if to_y < y else "up"
    return "right" if to_x < x else "left"


def point_count(name: str) -> int:
    return _SIGNATURES[name][0]


@dataclass(frozen=True, slots=True)
class Action:
    """One act on a phone. An ill-formed one raises ValueError.

    `text` is the typed text, the answer, the button or the app, as the action needs.
    """

    name: str
    points: tuple[Point, ...] = ()
    text: str = ""
    milliseconds: int = 0

    def __post_init__(self) -> None:
        if self.name not in _SIGNATURES:
            raise ValueError(f"unknown action {self.name!r}")
        if len(self.points) != (count := _SIGNATURES[self.name][0]):
            raise ValueError(f"{self.name} takes {count} point(s)")
        if any(not 0 <= axis <= SCALE for point in self.points for axis in point):
            raise ValueError("the point is off the screen")
        if self.name == "button_press" and self.text not in BUTTONS:
            raise ValueError(f"unknown button {self.text!r}")

    def to_json(self) -> dict[str, Any]:
        """The paper's tool call: `name` and `arguments`."""
        count, text_key, time_key = _SIGNATURES[self.name]
        arguments: dict[str, Any] = {}
        if count:
            arguments["points"] = [list(point) for point in self.points]
        if text_key:
            arguments[text_key] = self.text
        if time_key:
            arguments[time_key] = self.milliseconds
        return {"name": self.name, "arguments": arguments}

    @classmethod
    def from_json(cls, call: dict[str, Any]) -> Self:
        arguments = call["arguments"]
        _, text_key, time_key = _SIGNATURES.get(call["name"], (0, None, None))
        points = tuple((x, y) for x, y in arguments.get("points", ()))
        return cls(call["name"], points, arguments.get(text_key, ""), arguments.get(time_key, 0))
