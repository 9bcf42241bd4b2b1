"""Compiles what a control does into steps that act on a phone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from phonebuddy.core.cells import Cell, Row, as_id
from phonebuddy.core.expressions import NO_ROW, Test, Words, unknown
from phonebuddy.core.language import say
from phonebuddy.world.compiling import Place
from phonebuddy.world.state import MAX_ROWS, View
from phonebuddy.world.widgets import Effect

if TYPE_CHECKING:
    from phonebuddy.world.session import Session

# A step returns the current row for the next one, or None to stop.
Step = Callable[["Session", View, Row], Row | None]


class Effects:
    def __init__(self, effects: Sequence[Effect], place: Place, key: str = "do") -> None:
        self.writes = any(effect.table for effect in effects)
        self._steps: list[tuple[Test | None, Step]] = []
        for index, effect in enumerate(effects):
            here = place.down(key, index)
            self._steps.append((here.test(effect.when, "if"), _step(effect, here)))
            if _moves_to_its_row(effect):
                place = place.at(here.table(effect.insert or ""))

    def __bool__(self) -> bool:
        return bool(self._steps)

    def run(self, session: Session, view: View, row: Row) -> bool:
        """False if a step refused. A condition sees what the steps before it did."""
        for holds, step in self._steps:
            view.outer = view.page  # a step over many rows makes it the current row
            if holds is None or holds(view, row):
                if (following := step(session, view, row)) is None:
                    return False
                row = following
        return True


def _moves_to_its_row(effect: Effect) -> bool:
    return bool(effect.insert and not effect.each and not effect.when)


def _step(effect: Effect, place: Place) -> Step:
    if effect.go:
        return _go(effect, place)
    if effect.open:
        return _open(effect.open)
    if effect.table:
        return _insert(effect, place) if effect.insert else _rewrite(effect, place)
    if effect.set is not None:
        inputs = _inputs(effect.set, place, dict(place.names.inputs), "set")

        def enter(session: Session, view: View, row: Row) -> Row:
            view.visit.entered.update({n: w(view, row) for n, w in inputs.items()})
            return row

        return enter
    kind, pages = effect.kind, effect.back or 0
    words = place.words("" if pages else getattr(effect, kind), "copy" if kind == "clip" else kind)

    def simple(session: Session, view: View, row: Row) -> Row | None:
        text = words(view, row)
        if pages:
            session.pop(pages)
        elif kind == "clip":
            session.copy(text)
        elif kind == "share":
            session.share(text)
        elif kind == "notify":
            session.notify(text)
        else:
            session.toast = text
        return None if kind == "refuse" else row

    return simple


def _open(app: str) -> Step:
    def open_app(session: Session, view: View, row: Row) -> None:
        if app in session.installed.apps:  # a phone for one split lacks another's apps
            session.launch(app, afresh=session.installed.apps[app].host is not None)

    return open_app


def _inputs(
    texts: dict[str, str], place: Place, known: dict[str, object], key: str
) -> dict[str, Words]:
    if odd := set(texts) - set(known):
        raise place.fail(unknown("input named", min(odd), known), key)
    return {name: place.words(text, key, name) for name, text in texts.items()}


def _key(effect: Effect, place: Place, table: str | None) -> Callable[[View, Row], Cell]:
    """The id of the row that an effect acts on."""
    if effect.id is not None:
        words = place.words(effect.id, "id")
        return lambda view, row: as_id(words(view, row))
    if table is None or table == place.names.current:
        return lambda view, row: row.get("id")
    if table == place.names.page:
        return lambda view, row: view.page.get("id")
    if table in place.names.singles:
        return lambda view, row: 1
    short = table.partition(".")[2]
    raise place.fail(f"it needs a row of {short}, and the current row is not one. Give an `id`.")


def _go(effect: Effect, place: Place) -> Step:
    name = place.page(effect.go or "", "go")
    page = place.app.pages[name]
    needed = place.table(page.table) if page.table and page.id is None else None
    if effect.id is not None and not needed:
        raise place.fail(f"the page {name!r} takes no row. Remove `id`.", "id")
    key = _key(effect, place, needed)
    given = _inputs(effect.given, place, dict(place.page_inputs[name]), "with")

    def go(session: Session, view: View, row: Row) -> Row:
        entered = {name: words(view, row) for name, words in given.items()}
        sheet = view.visit.sheet.program.sheets[name]
        session.push(sheet, key(view, row), entered, effect.replace, effect.clear)
        return row

    return go


def _values(effect: Effect, place: Place, table: str) -> Callable[[View, Row], Row]:
    columns = [
        (name, place.writable(table, name, "values", name), place.words(text, "values", name))
        for name, text in effect.values.items()
    ]
    return lambda view, row: {
        name: as_id(words(view, row)) if ref else words(view, row) for name, ref, words in columns
    }


def _fitting(effect: Effect, inside: Place) -> Callable[[View, Row], list[Row]]:
    select = inside.compile(inside.names.selection, effect.where or "", "where")

    def fitting(view: View, row: Row) -> list[Row]:
        view.outer = row
        return list(select(view))

    return fitting


def _insert(effect: Effect, place: Place) -> Step:
    table = place.table(effect.insert or "", "insert")
    if effect.where and not effect.each:
        raise place.fail("an insert takes `where` only with `each`", "where")
    source = effect.each and place.table(effect.each, "each")
    inside = place.over(source) if source else place
    sources = _fitting(effect, inside) if source else lambda view, row: [row]
    values, blank = _values(effect, inside, table), dict.fromkeys(place.names.tables[table])
    moves = _moves_to_its_row(effect)

    def insert(session: Session, view: View, row: Row) -> Row | None:
        rows = [blank | values(view, one) for one in sources(view, row)]
        if len(rows) + len(view.tables[table]) > MAX_ROWS:
            session.toast = say("Storage is full", view.language)
            return None
        made = session.store.insert(table, rows)
        return made if moves else row

    return insert


def _rewrite(effect: Effect, place: Place) -> Step:
    """An update or a delete. With `where`, values read the row that is being changed."""
    table = place.table(effect.table or "", effect.kind)
    if effect.update and not effect.values:
        raise place.fail("an update needs `values`")
    if effect.where and effect.id:
        raise place.fail("give `id` or `where`, not both")
    inside = place.over(table) if effect.where else place
    values, current, page = _values(effect, inside, table), place.names.current, place.names.page
    fitting = _fitting(effect, inside)
    key = None if effect.where else _key(effect, place, table)

    def rewrite(session: Session, view: View, row: Row) -> Row:
        found = {key(view, row): row} if key else {one["id"]: one for one in fitting(view, row)}
        if effect.delete:
            session.store.delete(table, set(found))
            return row
        session.store.update(table, {k: values(view, one) for k, one in found.items()})
        if table == page:
            view.page = view.tables[table].get(view.page.get("id"), NO_ROW)
        return view.tables[table].get(row.get("id"), row) if table == current else row

    return rewrite
