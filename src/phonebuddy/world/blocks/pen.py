"""Blocks: strips of the screen, each with what to draw, what to list and where taps land.

A block depends on its content and the screen's metrics alone, never on its place, its app or its
theme. So one is built once, and shared by every phone that shows it.
"""

from functools import lru_cache
from typing import NamedTuple

from phonebuddy.core.action import SCALE
from phonebuddy.core.screen import Element, Role
from phonebuddy.core.values import Language
from phonebuddy.world.art.lettering import line_height, width, wrap

Rectangle = tuple[int, int, int, int]  # left, top, right, bottom, in pixels
# What to draw, where, its text or icon, its size or corner radius, its colour, and how.
Mark = tuple[str, Rectangle, str, int, str, str]

MARGIN = 24
BLOCKS_KEPT = 8192  # of each kind
NOTHING = -1  # the slot of a spot that takes no touch


_width = lru_cache(8192)(width)


class Metrics(NamedTuple):
    width: int
    height: int
    scale: float  # of text
    language: Language
    line: int = 0  # the height of every line of a plain app
    cut: int = 0  # pixels at the right that a drawer leaves free


class Spot(NamedTuple):
    """An element, or without a role, only a place to touch.

    A touch goes to the target in `slot` of the block's line, with `argument`.
    """

    label: str
    role: Role | None
    area: Rectangle
    slot: int = NOTHING
    argument: str = ""
    value: str = ""
    focused: bool = False
    row: int | None = None


class Block:
    """`ground` is the colour behind it, or "" if it lies over what is there."""

    __slots__ = ("_listed", "ground", "height", "inset", "marks", "metrics", "spots")

    def __init__(self, pen: "Pen", height: int, ground: str) -> None:
        self.metrics, self.marks, self.spots, self.inset = pen.m, pen.marks, pen.spots, pen.inset
        self.height, self.ground = height, ground
        self._listed: dict[int, list[Element]] = {}

    def elements(self, y: int) -> list[Element]:
        """Its elements when its top is at `y`."""
        if (listed := self._listed.get(y)) is None:
            listed = self._listed[y] = self.listing(self.spots, y)
        return listed

    def listing(self, spots: list[Spot], y: int) -> list[Element]:
        across, down = self.metrics[:2]
        return [
            Element(
                label,
                role,
                (
                    x0 * SCALE // across,
                    (y + y0) * SCALE // down,
                    x1 * SCALE // across,
                    (y + y1) * SCALE // down,
                ),
                value,
                focused,
                None if row is None else y + row,
            )
            for label, role, (x0, y0, x1, y1), _, _, value, focused, row in spots
            if role
        ]


@lru_cache(256)
def _sizes(scale: float, line: int) -> list[tuple[int, int]]:
    """For each size that blocks ask for, the size that is drawn and the height of its line."""
    sizes = (min(round(size * scale), line // 2 or 999) for size in range(80))
    return [(size, line_height(size)) for size in sizes]


class Pen:
    """Builds one block. Text sizes are given before scaling."""

    __slots__ = ("_sizes", "inset", "left", "m", "marks", "right", "row", "spots")

    def __init__(self, m: Metrics, inset: int = 0) -> None:
        self.m, self.inset, self._sizes = m, inset, _sizes(m.scale, m.line)
        self.left, self.right = MARGIN + inset, m.width - m.cut - MARGIN - inset
        self.marks: list[Mark] = []
        self.spots: list[Spot] = []
        self.row: int | None = None  # of the spots that follow

    def block(self, height: int, ground: str = "paper") -> Block:
        return Block(self, height, ground)

    def size(self, size: int) -> int:
        return self._sizes[size][0]

    def tall(self, size: int) -> int:
        return self._sizes[size][1]

    def wide(self, text: str, size: int, bold: bool = False) -> int:
        return _width(text[:80], self._sizes[size][0], bold)

    def text(
        self, text: str, area: Rectangle, size: int, colour: str = "ink", how: str = ""
    ) -> None:
        """One line, cut to fit. `how` has b for bold, c or r to align it, and s to shrink it."""
        self.marks.append(("text", area, text, self._sizes[size][0], colour, how))

    def paragraph(
        self, text: str, area: Rectangle, size: int, colour: str, how: str, most: int
    ) -> Rectangle:
        """Wrap to `most` lines from the area's top, and return the area that they take."""
        left, top, right, _ = area
        lines, step = wrap(text, self.size(size), "b" in how, right - left, most), self.tall(size)
        for number, line in enumerate(lines):
            y = top + number * step
            self.text(line, (left, y, right, y + step), size, colour, how)
        return left, top, right, top + len(lines) * step

    def box(self, area: Rectangle, colour: str, radius: int = 0) -> None:
        self.marks.append(("box", area, "", radius, colour, ""))

    def outline(
        self, area: Rectangle, colour: str, inside: str, radius: int, line: int = 2
    ) -> None:
        left, top, right, bottom = area
        self.box(area, colour, radius)
        self.box((left + line, top + line, right - line, bottom - line), inside, radius - line)

    def icon(self, name: str, x: int, y: int, size: int = 32, colour: str = "muted") -> None:
        """Centred on the point."""
        left, top = x - size // 2, y - size // 2
        self.marks.append(("icon", (left, top, left + size, top + size), name, size, colour, ""))

    def art(self, kind: str, subject: str, seed: str, area: Rectangle, radius: int) -> None:
        self.marks.append((kind, area, subject, radius, "", seed))

    def rule(self, height: int, left: int) -> None:
        self.box((left, height - 1, self.right, height), "rule")

    def spot(
        self,
        label: str,
        role: Role | None,
        area: Rectangle,
        slot: int = NOTHING,
        argument: str = "",
        value: str = "",
        focused: bool = False,
    ) -> None:
        if role not in ("text", "heading") or label.strip():
            self.spots.append(Spot(label, role, area, slot, argument, value, focused, self.row))

    def label(
        self, text: str, area: Rectangle, size: int, colour: str = "ink", how: str = ""
    ) -> None:
        """Text that is listed too."""
        if text:
            self.marks.append(("text", area, text, self._sizes[size][0], colour, how))
            if not text.isspace():
                self.spots.append(Spot(text, "text", area, NOTHING, "", "", False, self.row))
