"""What a page is made of, before it is given the original's layout."""

from dataclasses import dataclass
from typing import Any

from phonebuddy.core.screen import Screen
from phonebuddy.screens.rows import Line

Spec = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Shot:
    """A recorded screen, and its screenshot if it has one."""

    screen: Screen
    picture: bytes | None = None


@dataclass(frozen=True)
class Piece:
    """One line of a page or one list, and where it was seen.

    `widget` is a cell, a `row` of cells, or a `list` with `cells`. Every cell is a mapping. `seen`
    has one line, or each recorded row of a list, and its first has an element for each cell.
    """

    widget: Spec
    seen: tuple[tuple[Shot, Line], ...]
