"""Places lines on the screen. Elements, touches and pictures all come from the result.

Scrolling stops at the top of a line. A line that the bottom edge cuts is drawn, but only what is
wholly in view is listed or can be touched.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from phonebuddy.core.screen import Element
from phonebuddy.world.blocks import content, shell
from phonebuddy.world.blocks.pen import NOTHING, Block, Metrics, Rectangle, Spot
from phonebuddy.world.controls import Target
from phonebuddy.world.lists import Line

Style = Literal["sheet", "dialog", "drawer", "shade"]
DIALOG_INSET, DRAWER_CUT = 32, 120
_RADIUS = 28


class Theme(NamedTuple):
    colour: str
    solid: bool  # whether the app bar has the app's colour
    dark: bool


class Placed(NamedTuple):
    block: Block
    targets: tuple[Target, ...]
    y: int
    height: int  # of the part that shows
    spots: list[Spot]  # those that show
    number: int | None = None  # among the lines that scroll


class Touch(NamedTuple):
    target: Target
    spot: Spot
    placed: Placed


@dataclass(slots=True)
class Layout:
    """It never changes once it is made, and holds no phone, so forks and screens share it."""

    app: str
    metrics: Metrics
    theme: Theme
    ground: str = "paper"
    under: Layout | None = None  # drawn dimmed, and out of reach
    placed: list[Placed] = field(default_factory=list)
    elements: list[Element] = field(default_factory=list)
    scroll: int = 0
    room: int = 0  # the height in which lines scroll
    more: bool = False  # whether lines remain below

    def add(self, line: Line, y: int) -> int:
        block, targets = line
        self.placed.append(Placed(block, targets, y, block.height, block.spots))
        self.elements += block.elements(y)
        return y + block.height

    def flow(
        self, lines: Sequence[Line], first: int, top: int, bottom: int, cover: Rectangle | None
    ) -> None:
        """Lines from `top`, cut at `bottom`, less what `cover` hides."""
        self.scroll, self.room, y = first, bottom - top, top
        for number, (block, targets) in enumerate(lines, first):
            height, spots = block.height, block.spots
            if y + height > bottom:
                height, self.more = bottom - y, True
                spots = [s if s.role else _cut(s, height) for s in spots]
                spots = [s for s in spots if s.area[1] < s.area[3] <= height]
            if cover and y < cover[3] and y + height > cover[1]:
                spots = [kept for s in spots if (kept := _beside(s, y, cover))]
            if height > 0:
                self.placed.append(Placed(block, targets, y, height, spots, number))
            self.elements += block.elements(y) if spots is block.spots else block.listing(spots, y)
            y += height

    def touch(self, x: int, y: int) -> Touch | None:
        for placed in reversed(self.placed):
            if placed.y <= y < placed.y + placed.height:
                for spot in placed.spots:
                    left, top, right, bottom = spot.area
                    if (
                        left <= x <= right
                        and top <= y - placed.y <= bottom
                        and spot.slot != NOTHING
                    ):
                        return Touch(placed.targets[spot.slot], spot, placed)
        return None


def _cut(spot: Spot, height: int) -> Spot:
    return spot._replace(area=(*spot.area[:3], min(spot.area[3], height)))


def _beside(spot: Spot, y: int, cover: Rectangle) -> Spot | None:
    left, top, right, bottom = spot.area
    if right <= cover[0] or y + bottom <= cover[1] or y + top >= cover[3]:
        return spot
    mostly_clear = cover[0] - left > (right - left) // 2
    return spot._replace(area=(left, top, cover[0], bottom)) if mostly_clear else None


def window(
    line: Callable[[int], Line], count: int, scroll: int, room: int, pinned: int | None = None
) -> tuple[int, list[Line]]:
    """The first line in view and those from it on, as near to `scroll` as leaves no gap."""
    first = number = max(0, min(scroll, count - 1))
    lines: list[Line] = []
    used = 0
    while number < count and (used <= room or number <= (pinned or 0)):
        lines.append(found := line(number))
        used += found[0].height
        while number == pinned and used > room and len(lines) > 1:
            used -= lines.pop(0)[0].height
            first += 1
        number += 1
    while first and used < room and used + (found := line(first - 1))[0].height <= room:
        lines.insert(0, found)
        used, first = used + found[0].height, first - 1
    return first, lines


def scrolled(layout: Layout, height: Callable[[int], int], pixels: int) -> int:
    """The first line after a swipe. However long it is, no line goes by unseen."""
    first, moved = layout.scroll, 0
    if pixels > 0:
        whole = [p for p in layout.placed if p.number is not None and p.height == p.block.height]
        for placed in whole if layout.more else ():
            if moved + placed.height // 2 > pixels:
                break
            first, moved = first + 1, moved + placed.height
        return first + (layout.more and not whole)
    while first and moved + (step := height(first - 1)) // 2 <= -pixels:
        if moved and moved + step > layout.room:
            break
        first, moved = first - 1, moved + step
    return first


def frame_of(style: Style, m: Metrics) -> tuple[Metrics, int, str]:
    """What the blocks of a panel are built for."""
    cut = m._replace(cut=DRAWER_CUT) if style == "drawer" else m
    return cut, DIALOG_INSET if style == "dialog" else 0, "surface"


def add_panel(
    layout: Layout,
    style: Style,
    head: Sequence[Line],
    body: Callable[[int], tuple[int, list[Line]]],
    foot: Sequence[Line],
    bottom: int,
) -> None:
    """`body` gives the lines that fit a height. `bottom` is the keyboard's top, or the screen's."""
    m, inset, _ = frame_of(style, layout.metrics)
    fixed = sum(block.height for block, _ in (*head, *foot)) + 2 * _RADIUS
    first, lines = body(room := max(bottom - shell.STATUS - fixed, 0))
    room = min(room, sum(block.height for block, _ in lines))
    top = {"sheet": bottom - fixed - room, "dialog": (bottom - fixed - room) // 2}.get(style, 0)
    top, end = max(top, 0), max(top, 0) + fixed + room
    # Rounded corners that reach past the screen's edge leave that side square.
    start, stop = {
        "sheet": (top, m.height + _RADIUS),
        "dialog": (top, end),
        "drawer": (-_RADIUS, m.height + _RADIUS),
        "shade": (-_RADIUS, end),
    }[style]
    left = -_RADIUS if style == "drawer" else inset
    panel = shell.panel(m, left, m.width - m.cut - inset, stop - start, _RADIUS)
    layout.add((panel, (("nothing", None, {}),)), start)
    y = top + _RADIUS
    for line in head:
        y = layout.add(line, y)
    layout.flow(lines, first, y, y + room, None)
    y += room
    for line in foot:
        y = layout.add(line, y)


def spacer(m: Metrics, height: int) -> Line:
    return content.space(m, height, "paper"), ()
