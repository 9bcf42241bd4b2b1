"""An app, compiled. Compiling resolves every name, so an app that loads can't break later."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from phonebuddy.core.cells import Row, State
from phonebuddy.core.expressions import RESERVED
from phonebuddy.core.tables import names_of
from phonebuddy.world.calls import callees
from phonebuddy.world.compiling import Place
from phonebuddy.world.controls import Control, Input, control, controls
from phonebuddy.world.effects import Effects
from phonebuddy.world.lines import lines_of
from phonebuddy.world.placing import check_placing, orders_of
from phonebuddy.world.spec import AppSpec, Notices, Page
from phonebuddy.world.strips import Strip, groups_of
from phonebuddy.world.widgets import Widget

MAX_COLUMNS = 200
SHARED = "shared"  # the input in which a page gets what the share sheet hands over


def walk(widgets: Iterable[Widget | None]) -> Iterator[Widget]:
    """These widgets and all that they hold."""
    for widget in filter(None, widgets):
        yield widget
        inner = widget.row or widget.group or widget.strip or ()
        yield from walk((*inner, *widget.cells, *widget.menu, *widget.swipe))


def widgets_of(page: Page) -> Iterator[Widget]:
    return walk((*page.actions, *page.header, *page.body, *page.floating, *page.footer, page.fab))


class Sheet:
    """One page."""

    def __init__(self, program: "Program", name: str, place: Place) -> None:
        self.program, self.name, self.spec = program, name, place.app.pages[name]
        page, app = self.spec, place.app
        check_placing(page, place)
        self.table = page.table and place.table(page.table, "table")
        rows = app.tables[page.table].rows if page.table else 0
        if page.id is not None and not 1 <= page.id <= rows:
            raise place.fail(f"the page's `table` has no seeded row {page.id}", "id")
        named = [*page.keeps, *(widget.name for widget in widgets_of(page) if widget.name)]
        if twice := {name for name in named if named.count(name) > 1}:
            raise place.fail(f"two inputs have the name {min(twice)!r}. Rename one.", "body")
        inputs = {
            key: f"{app.id}.{table}" if table in app.tables else None
            for key, table in place.page_inputs[name].items()
        }
        names = replace(place.names, page=self.table, current=self.table, inputs=inputs)
        place = replace(place, names=names, found=[])
        self.title = place.words(page.title, "title")
        self.on_open = Effects(page.on_open, place, "on_open")
        if any(effect.kind in ("go", "back", "open", "share") for effect in page.on_open):
            raise place.fail("a page can't leave as it opens", "on_open")
        for key, first in page.keeps.items():
            Input(Widget(field=key, name=key, value=first), place.down("keeps", key))
        self.header = lines_of(page.header, place, "header")
        self.body = lines_of(page.body, place, "body")
        floating = groups_of(page.floating, place, "floating")
        self.floating = Strip(None, floating, place) if floating else None
        self.orders = orders_of(page) if page.placed else {}
        self.footer = lines_of(page.footer, place, "footer")
        footer = () if page.placed else walk(page.footer)
        if any(w.kind == "list" or w.mini_apps or w.suggest for w in footer):
            raise place.fail("a footer has no room for a list", "footer")
        self.actions = controls(page.actions, place, "actions", listed=False)
        self.fab = page.fab and control(page.fab, place.down("fab"))
        if any(c.kind not in ("button", "toggle") for c in filter(None, [*self.actions, self.fab])):
            raise place.fail("the app bar and `fab` hold buttons and toggles only", "actions")
        found: list[Control] = place.found
        self.inputs = {one.name: one for one in found if isinstance(one, Input) and one.name}
        self.submits = [one for one in found if one.submit]
        self.autofocus = next((n for n, i in self.inputs.items() if i.widget.autofocus), None)
        self.tab = next((n for n, tab in enumerate(app.tabs) if tab.go == name), None)


class Shade:
    """An app's waiting notifications."""

    def __init__(self, notices: Notices, place: Place) -> None:
        self.table, self.go = place.table(notices.table, "table"), place.page(notices.go, "go")
        place = place.at(self.table)
        self.where = place.test(notices.where, "where")
        self.title, self.text = (
            place.words(notices.title, "title"),
            place.words(notices.text, "text"),
        )
        self.key = place.words(notices.id or "{id}", "id")


class Program:
    """Making one raises SpecError for the first name that points at nothing."""

    def __init__(self, app: AppSpec) -> None:
        self.app, self.id, self.plain = app, app.id, app.lines is not None
        inputs = {
            name: dict.fromkeys(page.keeps) | {w.name: w.table for w in widgets_of(page) if w.name}
            for name, page in app.pages.items()
        }
        place = Place(app, names_of({app.id: app.tables}), page_inputs=inputs)
        _check_tables(place)
        _check_entrances(place)
        self.sheets = {name: Sheet(self, name, place.down("pages", name)) for name in app.pages}
        self.first = next(iter(self.sheets.values()))
        self.tabs = tuple((tab.label, tab.icon) for tab in app.tabs)
        self.shade = app.notices and Shade(app.notices, place.down("notices"))
        self.callees = dict(callees(place))

    def judged(self, before: State, after: State) -> None:
        """Take this app's bookkeeping out of `after`, as if it had not changed."""
        if not self.app.tables:  # the states still show that it was opened
            before[f"{self.id}."] = after[f"{self.id}."] = {}
        for name, table in self.app.tables.items():
            key, columns = f"{self.id}.{name}", table.bookkeeping
            if columns is True:
                after[key] = before[key]
            elif columns and after[key] is not before[key]:
                after[key] = {
                    number: row | _cells(before[key].get(number), columns)
                    for number, row in after[key].items()
                }


def _cells(row: Row | None, columns: list[str]) -> Row:
    return {column: row[column] if row else None for column in columns}


def _check_tables(place: Place) -> None:
    for name, table in place.app.tables.items():
        if len(table.columns) + len(table.fields) > MAX_COLUMNS:
            raise place.fail(f"more than the limit of {MAX_COLUMNS} columns", "tables", name)
        for key, column in table.columns.items():
            if column.target and key in RESERVED:
                cause = f"placeholders reserve {key!r}. Call the column {key}_id."
                raise place.fail(cause, "tables", name, "columns", key)


def _check_entrances(place: Place) -> None:
    """A page that opens from outside the app's own pages is given no row."""
    app = place.app
    place.icon(app.icon, "icon")
    entrances: list[tuple[str, tuple[str | int, ...]]] = []
    entrances.append((first := next(iter(app.pages)), ("pages", first, "table")))
    for key, links in (("tabs", app.tabs), ("drawer", app.drawer)):
        for index, link in enumerate(links):
            place.icon(link.icon, key, index, "icon")
            entrances.append((link.go, (key, index, "go")))
    if app.receives:
        entrances.append((app.receives, ("receives",)))
    for name, keys in entrances:
        page = app.pages[place.page(name, *keys)]
        if page.table and page.id is None:
            raise place.fail(f"the page {name!r} opens with no row. Give it an `id`.", *keys)
    if app.receives and SHARED not in place.page_inputs[app.receives]:
        raise place.fail(f"that page needs an input named {SHARED!r}", "receives")
