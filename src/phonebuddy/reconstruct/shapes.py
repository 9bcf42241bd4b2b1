"""The room that a piece took on the recorded screens."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median_low

from phonebuddy.core.action import SCALE
from phonebuddy.core.screen import Element
from phonebuddy.reconstruct.pieces import Piece, Shot, Spec
from phonebuddy.screens.rows import Line

Box = tuple[int, int, int, int]  # left, top, right, bottom

_LEAST = 2  # thousandths, of an element's width and height
_MOST_ACROSS = 32


def box_of(element: Element) -> Box:
    """Its bounds, on the screen and not empty."""
    left, top, right, bottom = element.bounds
    left, top = (max(0, min(side, SCALE - _LEAST)) for side in (left, top))
    return left, top, max(left + _LEAST, min(right, SCALE)), max(top + _LEAST, min(bottom, SCALE))


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def meet(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def cells_of(widget: Spec) -> Sequence[Spec]:
    cells: Sequence[Spec] = widget.get("row") or widget.get("cells") or [widget]
    return cells


@dataclass(eq=False)
class Shape:
    """`line` has an element for each cell, and is on `shot`, in `box`."""

    piece: Piece
    shot: Shot
    line: Line
    box: Box
    rows: dict[Shot, list[Box]]  # all that were seen
    pitch: int = 0  # from one of a list's lines to the next, if two were seen
    across: int = 1
    apart: int = 0
    left: int = 0  # how far `line` is from a grid's first column

    @property
    def is_list(self) -> bool:
        return "list" in self.piece.widget

    @property
    def is_conditional(self) -> bool:
        return (
            all("if" in cell for cell in cells_of(self.piece.widget)) or "if" in self.piece.widget
        )

    def extent(self, shot: Shot) -> Box:
        return around(self.rows[shot]) if self.is_list and shot in self.rows else self.box


def shape_of(piece: Piece) -> Shape:
    seen = [(shot, line, around(map(box_of, line))) for shot, line in piece.seen if line]
    rows: dict[Shot, list[Box]] = {}
    for shot, _, box in seen:
        rows.setdefault(shot, []).append(box)
    if "list" not in piece.widget:
        return Shape(piece, *seen[0], rows)
    roles = [element.role for element in seen[0][1]]
    whole = [one for one in seen if [element.role for element in one[1]] == roles]
    # The screen's edge may have cut the first row, so the model is one of the usual height.
    heights = Counter(box[3] - box[1] for _, _, box in whole)
    usual = max(heights, key=lambda h: sum(heights[h + n] for n in (-1, 0, 1)) * SCALE + h)
    shape = Shape(piece, *next(one for one in whole if one[2][3] - one[2][1] >= usual - 2), rows)
    _measure(shape)
    return shape


def _measure(shape: Shape) -> None:
    """Set a list's pitch, and its columns."""
    left, top, right, bottom = shape.box
    steps: list[int] = []
    widest: list[int] = []
    for boxes in shape.rows.values():
        lines: dict[int, set[int]] = {}  # each line's top, and its rows' left edges
        for box in sorted(boxes, key=lambda box: box[1]):
            last = next(reversed(lines), -SCALE)
            level = last if 2 * (box[1] - last) < bottom - top else box[1]
            lines.setdefault(level, set()).add(box[0])
        steps += [b - a for a, b in pairwise(lines)]
        widest = max(widest, *map(sorted, lines.values()), key=len)
    if steps:
        usual = median_low(steps)
        shape.pitch = max(round(fmean(s for s in steps if abs(s - usual) <= 2)), bottom - top)
    if 1 < len(widest) <= _MOST_ACROSS:
        apart = (widest[-1] - widest[0]) // (len(widest) - 1)
        shape.left = min(max(round((left - widest[0]) / apart), 0) * apart, left)
        shape.across = len(widest)
        shape.apart = min(apart, (SCALE - right + shape.left) // (shape.across - 1))
        if 2 * shape.apart < right - left:  # these rows lie on one another, and are no grid
            shape.across, shape.apart, shape.left = 1, 0, 0
