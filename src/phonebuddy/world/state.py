"""What changes while a phone is used: its rows, and its open pages."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from phonebuddy.core.cells import Cell, Row, State, as_text
from phonebuddy.core.expressions import NO_ROW, Scope
from phonebuddy.core.values import Language
from phonebuddy.world.blocks.pen import Metrics

if TYPE_CHECKING:
    from phonebuddy.world.layout import Layout
    from phonebuddy.world.program import Sheet

MAX_ROWS = 20_000  # of one table, with those that were inserted

Icon = tuple[str, str, str, str]  # an app's id, name, icon and colour
Icons = tuple[Icon, ...]


@dataclass(slots=True)
class Store:
    """A write replaces a table and its row, and changes neither.

    So phones share their seeded rows, a fork copies no row, and a diff skips untouched tables.
    """

    seeded: State = field(default_factory=dict)
    tables: State = field(default_factory=dict)
    last_ids: dict[str, int] = field(default_factory=dict)

    def load(self, state: State) -> None:
        self.seeded |= state
        self.tables |= state

    def fork(self) -> Store:
        return Store(self.seeded.copy(), self.tables.copy(), self.last_ids.copy())

    def insert(self, table: str, rows: list[Row]) -> Row:
        """Returns the last row. No id is used twice, so a delete and an insert are no update."""
        made, key, row = self.tables[table].copy(), self.last_ids.get(table), NO_ROW
        key = key or len(self.seeded[table])
        for values in rows:
            key += 1
            row = made[key] = {**values, "id": key}
        self.tables[table], self.last_ids[table] = made, key
        return row

    def update(self, table: str, changes: Mapping[Cell, Row]) -> None:
        made = self.tables[table].copy()
        for key, values in changes.items():
            if old := made.get(key):
                first = self.seeded[table].get(key, old)
                made[key] = old | {
                    c: first[c] if _reads_as(first[c], v) else v for c, v in values.items()
                }
        self.tables[table] = made

    def delete(self, table: str, keys: set[Cell]) -> None:
        self.tables[table] = {k: row for k, row in self.tables[table].items() if k not in keys}


def _reads_as(seeded: Cell, written: Cell) -> bool:
    """Saving or undoing must not turn 10 into "10", null into "", or 7.0 into 7."""
    old, new = as_text(seeded), as_text(written)
    return old == new or ("." in old and old.rstrip("0").rstrip(".") == new and new[-1:].isdigit())


@dataclass(slots=True)
class Visit:
    """One entry of a back stack."""

    sheet: Sheet
    key: Cell  # the id of the page's row
    entered: dict[str, str]  # by input's key
    focus: str | None = None  # an input's key
    scroll: int = 0  # in lines
    pinned: int | None = None  # a line that the keyboard must not cover
    swiped: tuple[object, Cell] | None = None  # the list and the row whose hidden buttons are out
    under: Layout | None = None  # what a sheet or a dialog lies over

    def fork(self) -> Visit:
        return replace(self, entered=self.entered.copy())


class View(Scope):
    """A visit at one moment: what its expressions read, and what its blocks are built for."""

    __slots__ = ("covered", "frame", "hosted", "recent", "visit")

    def __init__(self, visit: Visit, tables: State, language: Language) -> None:
        super().__init__(tables, visit.entered, language)
        self.visit = visit
        if table := visit.sheet.table:
            self.page = tables[table].get(visit.key, NO_ROW)
        self.outer = self.page
        self.covered = False  # suggestions hide the rest of the page
        self.frame: tuple[Metrics, int, str]  # with the inset and the ground
        self.hosted: Icons = ()
        self.recent: tuple[str, ...] = ()

    def form(self, name: str) -> str:
        return self.visit.sheet.inputs[name].submitted(self)
