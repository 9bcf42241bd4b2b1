"""A tool call's name and arguments become an action, and an action becomes them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from phonebuddy.core.action import ACTIONS, CALL, SCALE, Action, Point, point_count
from phonebuddy.core.calls import Call

MAX_MILLISECONDS = 9_999_999

_OTHER_KEYS = {"points": ("point", "coordinate", "coordinates"), "package": ("app",)}
ARGUMENTS = {"text", "type", "time", "duration", "interval", *_OTHER_KEYS}.union(
    *_OTHER_KEYS.values()
)
_NUMBER = r"-?[0-9]{1,9}(?:\.[0-9]{1,20})?"
_MARKS = re.compile(r"<\|(?:box|point)_(?:start|end)\|>|</?(?:point|box|bbox)>|[\[\](),\"'\s]")


@dataclass(frozen=True, slots=True)
class Space:
    """A model's coordinates at the screen's right and bottom edges."""

    width: int = SCALE
    height: int = SCALE

    def read(self, x: float, y: float) -> Point:
        if not (0 <= x <= self.width and 0 <= y <= self.height):
            raise ValueError("the point is off the screen")
        if min(self.width, self.height) > 1 and 0 < x < 1 and 0 < y < 1:
            raise ValueError(f"points are not fractions: x runs to {self.width}")
        return round(x * SCALE / self.width), round(y * SCALE / self.height)

    def write(self, point: Point) -> list[float]:
        digits = 3 if min(self.width, self.height) == 1 else None
        sides = zip(point, (self.width, self.height), strict=True)
        return [round(axis * side / SCALE, digits) for axis, side in sides]


def name_of(action: Action) -> str:
    return Call.read(action.text).name if action.name == CALL else action.name


def arguments_of(action: Action, space: Space) -> dict[str, Any]:
    """A gesture's time is left out where it is the phone's own choice."""
    if action.name == CALL:
        return dict(Call.read(action.text).arguments)
    given = action.to_json()["arguments"]
    if action.points:
        given = {key: value for key, value in given.items() if value}
        given["points"] = [space.write(point) for point in action.points]
    return dict(given)


def action_of(name: Any, given: Any, space: Space, calls: Collection[str] = ()) -> Action:
    """Raises ValueError, in words that the model is shown. `calls` names those on offer."""
    if isinstance(name, str) and name in calls and name not in ACTIONS:
        return Call.of(name, given).action
    if not isinstance(name, str) or (name := name.strip().lower()) not in ACTIONS:
        raise ValueError(f"unknown action {str(name)[:40]!r}")
    if not isinstance(given, dict):
        raise ValueError("the arguments are garbled")
    blank = Action(name, ((0, 0),) * point_count(name), "back" if name == "button_press" else "")
    points, text, time = tuple[Point, ...](), "", 0
    for key, example in blank.to_json()["arguments"].items():
        found = [given[k] for k in (key, *_OTHER_KEYS.get(key, ())) if given.get(k) is not None]
        if len(found) > 1:
            raise ValueError(f"{key} is given twice")
        if isinstance(example, int):
            time = _milliseconds(found[0]) if found else 0
        elif not found:
            # A finish with its answer under another key must not pass for one with none.
            if name != "finish" or given.keys() - {key}:
                raise ValueError(f"{name} needs {key}")
        elif key == "points":
            points = _points(found[0], name, space)
        else:
            text = _text(found[0], key)
    return Action(name, points, text.strip().lower() if name == "button_press" else text, time)


def _text(value: Any, key: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError(f"{key} should be text")
    if re.search("[\ud800-\udfff]", text := str(value)):
        raise ValueError(f"{key} has a broken character")
    return text


def _milliseconds(value: Any) -> int:
    if not (re.fullmatch(_NUMBER, str(value).strip()) and 0 <= float(value) <= MAX_MILLISECONDS):
        raise ValueError("a time should be a number of milliseconds")
    return round(float(value))


def _points(value: Any, name: str, space: Space) -> tuple[Point, ...]:
    """Nested, flat or written out as text. A touch may name a box, and means its centre."""
    written = _flat(value)
    words = _MARKS.sub(" ", written).split()
    if not all(re.fullmatch(_NUMBER, word) for word in words):
        raise ValueError("the points are garbled")
    axes, count = list(map(float, words)), point_count(name)
    boxed = count == 1 and len(axes) == 4 and "box" in written
    uneven = isinstance(value, list) and any(isinstance(p, list) and len(p) % 2 for p in value)
    if uneven or (len(axes) != 2 * count and not boxed):
        raise ValueError(f"{name} takes {count} point(s)")
    points = [space.read(x, y) for x, y in zip(axes[::2], axes[1::2], strict=True)]
    if boxed:
        (left, top), (right, bottom) = points
        return (((left + right) // 2, (top + bottom) // 2),)
    return tuple(points)


def _flat(value: Any) -> str:
    return " ".join(map(_flat, value)) if isinstance(value, list) else str(value)
