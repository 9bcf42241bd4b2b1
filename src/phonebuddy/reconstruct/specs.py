"""Writes an app's pages, transitions and writes down as a PhoneWorld spec."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from phonebuddy.core.episode import Step
from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.tables import PLACEHOLDER
from phonebuddy.reconstruct.forms import kept_forms
from phonebuddy.reconstruct.layout import arrange
from phonebuddy.reconstruct.links import Link, Links
from phonebuddy.reconstruct.pages import FIRST_VIEW, App, Page, Rows
from phonebuddy.reconstruct.pieces import Piece, Shot, Spec
from phonebuddy.reconstruct.switches import find_switches
from phonebuddy.reconstruct.tables import Table, column_name
from phonebuddy.reconstruct.visits import INPUTS
from phonebuddy.reconstruct.words import commonest
from phonebuddy.reconstruct.writes import Writes, notice
from phonebuddy.screens.guesses import SEARCHES
from phonebuddy.screens.sketch import blanked

LINES = 16  # of a picker
_SAMPLE = 30  # visits that show whether a control is usually there
_VIEW = "view"


class Way(NamedTuple):
    """A control of the mock that does something. `label` may hold its row's placeholders."""

    page: Page
    label: str
    lead: str  # the first label of its line, if that is another
    rows: Rows | None
    how: str  # tap, hold or enter
    link: Link
    nth: int = 0  # among the controls of its label, if there are several
    rare: bool = False  # most visits did not show it, so no task relies on it


class Blueprint:
    """An app's spec, less its tasks. `unexplored` has each page's controls that nobody tried.

    `ids` has the id of each app of the mock, by its name. A mini-app has the id of its `host`.
    """

    def __init__(self, app: App, ids: Mapping[str, str]) -> None:
        self.app, self.host = app, ""
        find_switches(app)
        inferred = {} if app.verbatim else Writes(app)
        self.writes = inferred | kept_forms(app, inferred)
        self.links = Links(app, self.writes, ids)
        self.ways: list[Way] = []
        self.controls: dict[Page, int] = dict.fromkeys(app.pages, 0)
        self.unexplored: dict[Page, list[str]] = {page: [] for page in app.pages}
        self._widgets = {page: _Widgets(self, page) for page in app.pages}

    def values(self, way: Way) -> dict[str, str]:
        """What a control's write puts in each column."""
        return dict(self._widgets[way.page].write(way.link).get("values", {}))

    def spec(
        self,
        picture: Callable[[Step], bytes | None] = lambda step: None,
        files: dict[str, bytes] | None = None,
        hide: Callable[[Element], bool] | None = None,
    ) -> Spec:
        """`picture` gives a step's screenshot, and `files` is given the pictures cut from them."""
        app, pages = self.app, {}
        for page, widgets in self._widgets.items():
            steps = [
                *page.model.descent,
                *(step for _, seen in widgets.parts for step, _ in seen[:1]),
            ]
            shots = {
                id(step): Shot(step.screen, picture(step))
                for step in {id(s): s for s in steps}.values()
            }
            pieces = [
                Piece(
                    widget,
                    tuple((shots[id(step)], line) for step, line in seen if id(step) in shots),
                )
                for widget, seen in widgets.parts
            ]
            scrolled = [shots[id(step)] for step in page.model.descent]
            head: Spec = {"table": page.table.name} if page.table else {}
            head |= {"keeps": {_VIEW: FIRST_VIEW}} if widgets.has_views else {}
            pages[page.name] = head | arrange(
                pieces, scrolled, {} if files is None else files, hide
            )
        tables = {table.name: table.spec() for table in app.tables}
        if app.settings:
            columns = {column: {"const": value} for column, value in app.settings.items()}
            tables["settings"] = {"rows": 1, "columns": columns}
        head = {"version": 1, "id": app.id, "name": app.name, "lines": LINES}
        head |= {"host": self.host} if self.host else {}
        return head | {"tables": tables, "pages": pages}


class _Widgets:
    """One page's widgets, each with the lines that it was made from."""

    def __init__(self, blueprint: Blueprint, page: Page) -> None:
        self.blueprint, self.app, self.page = blueprint, blueprint.app, page
        self.has_views = any(visit in self.app.views for visit in page.visits)
        self.names: dict[str, str] = {}
        for label in page.inputs():
            if label not in page.switches:
                self.names[label] = column_name(label or "input", [], [_VIEW, *self.names.values()])
        self._unnamed = dict(self.names)
        order = {id(line): number for number, line in enumerate(page.model.lines)}
        parts = []
        for number, one in enumerate(page.seen):
            cells = [self._cell(number, index) for index in range(len(one.line))]
            alone = len(cells) == 1 and one.line[0].row is None
            parts.append(
                (order.get(id(one.line), len(order)), cells[0] if alone else {"row": cells}, [one])
            )
        for rows in page.lists:
            listing = rows.listing
            seen = listing.rows.get(page.model) or next(
                f for f in listing.rows.values() if listing.model in f
            )
            place = min(
                (n for n, line in enumerate(page.model.lines) if listing.holds(page.model, line)),
                default=len(order),
            )
            whole = next(
                (
                    one
                    for one in seen
                    if None not in listing.cells(one.line) and len(one.line) == len(rows.cells)
                ),
                listing.model,
            )
            parts.append(
                (
                    place,
                    self._list(rows, whole.line),
                    [whole, *(one for one in seen if one is not whole)],
                )
            )
        self.parts = [(widget, seen) for _, widget, seen in sorted(parts, key=lambda part: part[0])]

    def _list(self, rows: Rows, line: tuple[Element, ...]) -> Spec:
        cells: list[Spec] = []
        for index, (cell, text) in enumerate(zip(line, rows.cells, strict=True)):
            control = rows, rows.listing.key if "{" in text else index
            used = (self.page, (rows, index)) in self.blueprint.links and cell.role not in INPUTS
            role = "button" if used else cell.role
            role = "text" if role == "slider" else role
            cells.append({role: text})
            if role == "button":
                cells[-1] |= self._actions(control, text, "", rows)
            elif role == "select":
                cells[-1] |= {"value": cell.value, "options": [cell.value]}
            elif index in rows.switches:
                cells[-1]["column"] = rows.switches[index]
            elif role == "toggle":
                cells[-1] |= self._leaves((rows, index), rows.table)
        spec: Spec = {"list": rows.table.name}
        if rows.owner and self.page.table:
            spec["where"] = f"{rows.owner} == page.id"
        elif rows.mark:
            spec["where"] = f"contains({rows.mark}, form.{_VIEW})" if self.has_views else rows.mark
        fields = [name for label, name in self.names.items() if SEARCHES.search(label)]
        if rows.searched and fields:
            spec["search"] = {"field": fields[0], "columns": [rows.table.key]}
            if not any(found for visit, found in rows.listing.rows.items() if not visit.query):
                spec["if"] = f"form.{fields[0]} != ''"
        return spec | self._order(rows) | {"cells": cells}

    def _order(self, rows: Rows) -> Spec:
        listing = rows.listing
        shown = [
            [listing.texts(line) for step, line in found if step is visit.steps[0]]
            for visit, found in listing.rows.items()
        ]
        for index, text in enumerate(rows.cells):
            columns = [[texts[index].lower() for texts in lines] for lines in shown]
            found = PLACEHOLDER.fullmatch(text)
            ordered = all(c == sorted(set(c)) for c in columns) and max(map(len, columns)) > 2
            if found and ordered and found[1] in rows.table.columns:
                return {"sort": found[1]}
        firsts = [
            visit.is_made(" ".join(lines[0]))
            for visit, lines in zip(listing.rows, shown, strict=True)
            if len(lines) > 1 and any(visit.is_made(" ".join(texts)) for texts in lines)
        ]
        if not firsts or not all(firsts):
            return {}
        # New rows come first, and the recorded ones keep their order.
        last = len(rows.table.seeded())
        return {"sort": "-id" if rows.table.varies else f"id if id <= {last} else 0 - id"}

    def _cell(self, number: int, index: int) -> Spec:
        page, (step, line) = self.page, self.page.seen[number]
        cell = line[index]
        text = page.texts.get((number, index), cell.label)
        visit = next(v for v in (page.model, *page.visits) if any(s is step for s in v.steps))
        control = self.app.control(visit, line, cell, step.screen)
        if cell.role in INPUTS:
            spec = self._input(cell, self._unnamed.pop(cell.label, None))
            return spec | (self._leaves(control, page.table) if cell.role == "toggle" else {})
        link = self.blueprint.links.get((page, control))
        if cell.role == "button" or (link and (link.to or link.back or link.opens)):
            lead = page.texts.get((number, 0), line[0].label) if index else ""
            twins = [e for e in step.screen.elements if e.interactive and e.label == cell.label]
            nth = twins.index(cell) + 1 if len(twins) > 1 and cell in twins else 0
            return {"button": text} | self._actions(control, text, lead, None, nth, cell)
        return {"heading" if cell.role == "heading" else "text": text}

    def _leaves(self, control: Hashable, current: Table | None) -> Spec:
        """For a toggle that closes its page, as a dialog's radio button does."""
        link = self.blueprint.links.get((self.page, control))
        moves = link and (link.to or link.back) and not link.write
        return {"do": self._effects(link, current)} if link and moves else {}

    def _input(self, cell: Element, name: str | None) -> Spec:
        """Of inputs with one label, only the first has a name, and so a part in the form."""
        page, spec = self.page, dict[str, object]({cell.role: cell.label})
        if cell.role == "toggle" and cell.label in page.switches:
            return spec | {"column": page.switches[cell.label]}
        spec |= {"name": name} if name else {}
        column = page.columns.get(cell.label)
        if name and column:
            spec["value"] = f"{{{column}}}"
        elif cell.value and (cell.role, cell.value) != ("toggle", "off"):
            spec["value"] = "" if page.model.typed.get(cell.label) == cell.value else cell.value
        if cell.role == "select":
            spec |= self._options(cell)
        writes = [self.blueprint.writes[v] for v in page.visits if v in self.blueprint.writes]
        if name and any(w.table and w.inputs.get(w.table.key) == cell.label for w in writes):
            spec["required"] = True
        if name and cell.focused and cell.role == "field" and cell in page.model.screen.elements:
            spec["autofocus"] = True
        link = self.blueprint.links.get((page, ("enter", cell.label)))
        if name and link and cell.role == "field" and (effects := self._effects(link, page.table)):
            spec["do"] = effects
            self.blueprint.ways.append(Way(page, cell.label, "", None, "enter", link))
        return spec

    def _options(self, select: Element) -> Spec:
        page = self.page
        seen = [
            (v.world, option) for v in page.visits for option in v.options.get(select.label, ())
        ]
        column = page.columns.get(select.label, "")
        source = page.table.refs.get(column) if page.table else None
        for table in self.app.tables if seen and not column else ():
            if table.varies and sum(row in table.records for row in seen) > len(seen) / 2:
                source = source or table
        if source:
            return {"table": source.name, "label": f"{{{source.key}}}"}
        return {"options": list(dict.fromkeys(option for _, option in seen)) or [select.value]}

    def _actions(
        self,
        control: Hashable,
        label: str,
        lead: str,
        rows: Rows | None,
        nth: int = 0,
        cell: Element | None = None,
    ) -> Spec:
        page, blueprint, spec = self.page, self.blueprint, dict[str, object]()
        link = blueprint.links.get((page, control))
        blueprint.controls[page] += 1
        if link is None and cell:
            link = blueprint.links.shared(page, control, cell)
        if link is None:
            blueprint.unexplored[page].append(label)
        elif link.write and link.write.inputs:
            spec["submit"] = True
        rare = cell is not None and self._is_rare(cell)
        held = blueprint.links.get((page, ("hold", control)))
        held = None if held and link and (held.to, held.back) == (link.to, link.back) else held
        for how, key, one in (("tap", "do", link), ("hold", "hold", held)):
            if one and (effects := self._effects(one, rows.table if rows else page.table)):
                spec[key] = effects
                blueprint.ways.append(Way(page, label, lead, rows, how, one, nth, rare))
        return spec

    def _is_rare(self, cell: Element) -> bool:
        """Is it mostly absent from the screens that show the controls around it?"""
        if cell in self.page.model.cells():
            return False

        def controls(screen: Screen) -> set[str]:
            return {blanked(e.label) for e in screen.elements if e.interactive}

        around = next(controls(step.screen) for step, line in self.page.seen if cell in line)
        screens = {step.screen for visit in self.page.visits[:_SAMPLE] for step in visit.steps}
        alike = [x for x in map(controls, screens) if len(x & around) >= 0.6 * len(x | around)]
        return sum(blanked(cell.label) in labels for labels in alike) < len(alike) / 3

    def _effects(self, link: Link, current: Table | None) -> list[Spec]:
        effects: list[Spec] = []
        if write := link.write:
            effects.append(self.write(link))
            current = write.table if write.kind == "insert" else current
        if link.opens:
            effects.append({"open": link.opens})
        elif link.view:
            effects.append({"set": {_VIEW: link.view}})
        elif link.back and not (write and write.kind == "delete"):  # a deleted row's pages close
            effects.append({"back": link.back})
        elif to := link.to:
            effects.append({"go": to.name} | ({"replace": True} if link.replaces else {}))
            if to.table and to.table not in (current, self.page.table):
                effects[-1]["id"] = f"{{=first({to.table.name}, id)}}"
        writes = self.blueprint.writes
        if write and (text := commonest(notice(self.app, v, writes[v]) for v in link.wrote[:9])):
            effects.append({"toast": text})
        return effects

    def write(self, link: Link) -> Spec:
        assert link.write is not None
        kind, table = link.write.kind, link.write.table.name if link.write.table else "settings"
        if kind == "delete":
            return {"delete": table}
        values: dict[str, str] = {}
        writes = [self.blueprint.writes[visit] for visit in reversed(link.wrote)]
        for write in writes:
            values |= write.fixed
        for write in writes:
            inputs = {c: self.names[k] for c, k in write.inputs.items() if k in self.names}
            values |= {column: f"{{form.{name}}}" for column, name in inputs.items()}
        return {kind: table, "values": values}
