"""An app's commands and tools, compiled. A command may open a page, and a tool never does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from phonebuddy.core.declared import OK
from phonebuddy.core.expressions import NO_ROW
from phonebuddy.world.compiling import Place
from phonebuddy.world.effects import Effects
from phonebuddy.world.spec import CallSpec
from phonebuddy.world.state import View, Visit

if TYPE_CHECKING:
    from phonebuddy.world.session import Session

_WRITES = ("insert", "update", "delete", "refuse")
_ALLOWED = {"tools": _WRITES, "commands": (*_WRITES, "go")}


class _Arguments(View):
    """No page is behind it: `form.name` is an argument."""

    def form(self, name: str) -> str:
        return self.values[name]


class Callee:
    def __init__(self, spec: CallSpec, place: Place, key: str) -> None:
        self._app, self._opens = place.app, any(effect.go for effect in spec.do)
        for index, effect in enumerate(spec.do):
            if effect.kind not in _ALLOWED[key]:
                raise place.fail(f"{key} can only {', '.join(_ALLOWED[key])}", "do", index)
            if effect.table and spec.effect == "none":
                raise place.fail("it writes, so its `effect` can't be none", "effect")
            if effect.delete and spec.effect == "change":
                raise place.fail("it deletes, so its `effect` should be delete", "effect")
        if bool(spec.table) != bool(spec.where):
            raise place.fail("`table` and `where` go together")
        if not (spec.do or spec.gives):
            raise place.fail("give it `do` or `gives`")
        place = replace(place, names=replace(place.names, inputs=dict.fromkeys(spec.takes)))
        self._table, self._rows = "", None
        if spec.table:
            self._table = place.table(spec.table, "table")
            inside = place.over(self._table)
            self._rows = inside.compile(inside.names.selection, spec.where or "", "where")
            place = place.at(self._table)
        self._effects = Effects(spec.do, place)
        self._gives = place.words(spec.gives, "gives")

    def run(self, session: Session, arguments: Mapping[str, str]) -> str:
        """Raises ValueError if the app refuses, after which the session must be dropped."""
        app = self._app
        if app.asks_for and app.id not in session.allowed:
            raise ValueError(f"open {app.name} and allow it first")
        session.seed_app(app.id)
        if self._opens:
            session.launch(app.id, afresh=True)
            session.shown = None
            session.layout()  # which a sheet or a dialog will lie over
        visit = Visit(session.installed.program(app.id).first, None, dict(arguments))
        view, row = _Arguments(visit, session.store.tables, session.language), NO_ROW
        if self._rows:
            if len(rows := list(self._rows(view))) != 1:
                table = self._table.partition(".")[2]
                raise ValueError(f"{len(rows) or 'no'} rows of {app.name}'s {table} fit")
            row = rows[0]
        if not self._effects.run(session, view, row):
            raise ValueError(session.toast)
        session.settle()
        session.shown = session.backdrop = None
        if self._rows:  # an update has replaced the row, and a deleted one reads as it was
            row = view.tables[self._table].get(row["id"], row)
        return self._gives(view, row) or OK


def callees(place: Place) -> Iterator[tuple[str, Callee]]:
    if both := set(place.app.commands) & set(place.app.tools):
        raise place.fail("a command has this name too. Rename one.", "tools", min(both))
    for key, specs in (("commands", place.app.commands), ("tools", place.app.tools)):
        for name, spec in specs.items():
            yield name, Callee(spec, place.down(key, name), key)
