"""What a phone shows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from phonebuddy.core.action import Point

Role = Literal["text", "heading", "button", "field", "select", "toggle", "slider"]

HOME = "Home"


@dataclass(frozen=True, slots=True)
class Element:
    """Something a person can see. Covered and off-screen things are not elements.

    Links and an open picker's options are buttons. A field's or a select's `label` is its
    caption and `value` its content; a toggle's `value` is "on" or "off". Elements of one list
    or table row share a `row` number, which means nothing outside their screen.
    """

    label: str
    role: Role
    bounds: tuple[int, int, int, int]  # left, top, right, bottom, from 0 to 1000
    value: str = ""
    focused: bool = False
    row: int | None = None

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2

    @property
    def interactive(self) -> bool:
        return self.role not in ("text", "heading")


@dataclass(frozen=True, slots=True)
class Screen:
    """The foreground app's name and its elements, in reading order.

    `screenshot()` encodes a picture (JPEG or PNG) on demand. Call it before the next action.
    """

    app: str
    elements: tuple[Element, ...]
    screenshot: Callable[[], bytes] | None = field(default=None, compare=False, repr=False)
    # Those that can be made here, each as "name(argument, …)".
    calls: tuple[str, ...] = field(default=(), repr=False)

    def row_of(self, element: Element) -> tuple[Element, ...]:
        """The elements that share a row with this one, itself included."""
        if element.row is None:
            return (element,)
        return tuple(other for other in self.elements if other.row == element.row)
