"""An app's structure, as far as recordings show it: pages, and the lists on them."""

from dataclasses import dataclass, field

from phonebuddy.core.screen import Element, Screen
from phonebuddy.reconstruct.lists import Listing
from phonebuddy.reconstruct.tables import RowId, Table
from phonebuddy.reconstruct.visits import INPUTS, Seen, Visit
from phonebuddy.reconstruct.words import substitute
from phonebuddy.screens.rows import Line
from phonebuddy.screens.sketch import blanked

Place = tuple[int, int]  # one of a page's lines, and a cell in it

FIRST_VIEW = "[first]"


@dataclass(eq=False)
class Rows:
    """A list, and how each of its cells reads in terms of a table.

    If it shows only some of the table's rows, `owner` is the column that ties a row to the page's
    own, or `mark` the column that names the views in which a row shows.
    """

    listing: Listing
    table: Table
    cells: list[str]
    owner: str = ""
    mark: str = ""
    searched: bool = False
    switches: dict[int, str] = field(default_factory=dict)  # the column that a toggle saves to


@dataclass(eq=False)
class Page:
    """The mock copies the visit `model`. With a `table`, the page shows one row.

    `seen` has the model's lines outside lists, and then the controls used on other visits.
    """

    name: str
    visits: list[Visit]
    model: Visit
    lists: list[Rows]
    table: Table | None
    seen: list[Seen] = field(default_factory=list)
    texts: dict[Place, str] = field(default_factory=dict)  # labels that depend on stored values
    columns: dict[str, str] = field(default_factory=dict)  # what each input edits, by its label
    switches: dict[str, str] = field(default_factory=dict)  # toggles that save at once

    def list_of(self, visit: Visit, line: Line) -> Rows | None:
        return next((rows for rows in self.lists if rows.listing.holds(visit, line)), None)

    @property
    def row_columns(self) -> dict[str, str]:
        """The part of `columns` that is its row's, and not the app's settings."""
        return {label: column for label, column in self.columns.items() if "." not in column}

    def inputs(self) -> dict[str, Element]:
        """The inputs outside lists, by label."""
        cells = (cell for _, line in reversed(self.seen) for cell in reversed(line))
        return dict(reversed({cell.label: cell for cell in cells if cell.role in INPUTS}.items()))


@dataclass(eq=False)
class App:
    """The first of `pages` is the one that the app opens on."""

    id: str
    name: str
    verbatim: bool = False  # it has no lists, and a page for each path that was recorded
    tables: list[Table] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)  # the values that belong to no list
    pages: list[Page] = field(default_factory=list)
    page_of: dict[Visit, Page] = field(default_factory=dict)
    row_of: dict[Visit, tuple[Table, RowId]] = field(default_factory=dict)  # what it is about
    views: dict[Visit, str] = field(default_factory=dict)  # the tab or chip that filters its lists

    def view_of(self, visit: Visit) -> str:
        return self.views.get(visit, FIRST_VIEW)

    def generic(self, visit: Visit, label: str) -> str:
        """A label without numbers, and without the name of the row that the visit is about."""
        names = {self.row_of[visit][1][1]: "row"} if visit in self.row_of else {}
        return blanked(substitute(label, names), visit.made)

    def control(self, visit: Visit, line: Line, cell: Element, screen: Screen) -> tuple[str, ...]:
        """What a control outside lists is known by, on every visit to its page."""
        lead = self.generic(visit, line[0].label) if cell != line[0] else ""
        twins = [e for e in screen.elements if e.label == cell.label and e.interactive]
        number = twins.index(cell) if cell in twins and not lead else 0
        return self.generic(visit, cell.label), lead, str(number or "")
