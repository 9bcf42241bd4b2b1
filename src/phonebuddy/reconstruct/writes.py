"""Infers what a tap wrote, from what later screens showed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from phonebuddy.core.cells import number_in
from phonebuddy.reconstruct.binding import parse, twins
from phonebuddy.reconstruct.pages import App, Page, Rows
from phonebuddy.reconstruct.tables import RowId, Table, column_name
from phonebuddy.reconstruct.visits import Visit
from phonebuddy.reconstruct.words import mask, mentions, slug, substitute
from phonebuddy.screens.guesses import AGREES, DELETES, SEARCHES, SUBMITS
from phonebuddy.screens.rows import labels

_AHEAD = 60  # visits in which a typed value is looked for
_SOON = 3  # visits in which any other change must show


@dataclass(frozen=True)
class Write:
    """With no `table`, it is to the app's settings. `direct` is false if later pages of the form
    may be what saved it. A `vouched` form is known only from a goal that passed."""

    kind: Literal["insert", "update", "delete"]
    table: Table | None
    row: RowId
    inputs: dict[str, str] = field(default_factory=dict)  # an input's label, by column
    fixed: dict[str, str] = field(default_factory=dict)  # what other columns get
    direct: bool = True
    vouched: bool = False


class Sighting(NamedTuple):
    """A row's cells, in a list or on its own page."""

    visit: Visit
    table: Table
    cells: dict[str, str]
    rows: Rows | None


class Writes(dict[Visit, Write]):
    """What the step that ended each visit wrote, where it wrote anything."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._sightings: dict[Visit, list[Sighting]] = {}
        for visit, page in app.page_of.items():
            if visit.commits and visit.following in app.page_of:
                filled = any(not SEARCHES.search(label) for label in visit.entered)
                if filled and not says_delete(visit):
                    write = self._traced(visit, page) or self._edited(visit, page)
                else:
                    write = self._deleted(visit, page) or self._changed(visit, page)
                    write = write or self._said_deleted(visit, page)
                if write:
                    self[visit] = write

    def sightings(self, visit: Visit) -> list[Sighting]:
        if visit not in self._sightings:
            self._sightings[visit] = list(self._look(visit)) if visit in self.app.page_of else []
        return self._sightings[visit]

    def _look(self, visit: Visit) -> Iterator[Sighting]:
        page = self.app.page_of[visit]
        for rows in page.lists:
            for _, line in rows.listing.rows[visit]:
                cells = parse(zip(rows.cells, rows.listing.texts(line), strict=True))
                yield Sighting(visit, rows.table, cells, rows)
        if page.table:
            lines = twins(page, visit)
            cells = parse((t, lines[n][i].label) for (n, i), t in page.texts.items() if n in lines)
            if not visit.resumes:  # a form that stayed open still holds what was typed
                inputs = (cell for line in lines.values() for cell in line if cell.value)
                own = page.row_columns
                cells |= {own[c.label]: c.value for c in inputs if c.label in own}
            yield Sighting(visit, page.table, cells, None)

    def _traced(self, visit: Visit, page: Page) -> Write | None:
        """Follow the typed values to the row in which they turn up."""
        after = visit.following
        assert after is not None
        if after.commits and after.typed and after.typed.items() <= visit.typed.items():
            return None  # the form stayed as it was, and the next button sent it
        traces = [text for text in visit.typed.values() if text in after.made]
        found: list[Sighting] = []
        for later in visit.ahead(_AHEAD if traces else 0):
            seen = self.sightings(later)
            found += [s for s in seen if any(t in c for t in traces for c in s.cells.values())]
        about = self.app.row_of.get(visit)
        edits = bool(page.table) and any(label in page.row_columns for label in visit.typed)
        found = found or ([] if traces or edits else self._numbered(visit, after))
        if not found:
            return None if edits else self._setting(visit, page, traces)
        known = [one for one in found if one.table.records] or found
        nearest = [one.table for one in known if one.visit is known[0].visit]
        renames = page.table and page.table.key in map(page.columns.get, visit.typed)
        there = any(one.table is page.table for one in found)
        own = page.table if edits and (there or renames) else None
        table = own or max(nearest, key=lambda table: _explained(found, table, traces))
        found, first = [one for one in found if one.table is table], found[0].visit
        cells = {c: text for one in reversed(found) for c, text in one.cells.items()}
        held = {label: c.value for label, c in page.inputs().items() if c.value}
        entered = {k: text for k, text in visit.entered.items() if k in page.inputs()}
        inputs = {c: k for k, v in (held | entered).items() for c in cells if _same(cells[c], v)}
        inputs |= {c: k for k, v in entered.items() for c in cells if v in traces and v in cells[c]}
        direct = after is first or not goes_on(visit, after)
        row = about[1] if about else (visit.world, "")
        if own or (about and about[0] is table and cells.get(table.key) == row[1]):
            columns = {column: label for label, column in page.row_columns.items()}
            more = {c: k for c, k in inputs.items() if k in entered and k not in page.columns}
            return Write("update", table, row, more | columns, direct=direct)
        self._add_hidden(table, page, entered, inputs)
        fixed = {c: t for c, t in cells.items() if c not in inputs and c not in table.refs}
        fixed = {c: text for c, text in fixed.items() if not found[-1].visit.is_made(text)}
        for one in found:
            if one.rows and one.rows.mark:
                marks, view = fixed.get(one.rows.mark, ""), self.app.view_of(one.visit)
                fixed[one.rows.mark] = marks if view in marks else marks + view
            elif one.rows and one.rows.owner:
                here = page.table is table.owners[one.rows.owner]
                fixed[one.rows.owner] = "{page.id}" if here else "1"
        return Write(
            "insert", table, (visit.world, cells.get(table.key, "")), inputs, fixed, direct
        )

    def _numbered(self, visit: Visit, after: Visit) -> list[Sighting]:
        """A number is no trace, except in a row that the next screen has and none had before."""
        return [
            one
            for one in self.sightings(after)
            if one.rows
            and (visit.world, one.cells.get(one.table.key)) not in one.table.records
            and any(_same(c, text) for c in one.cells.values() for text in visit.typed.values())
        ][:1]

    def _add_hidden(
        self, table: Table, page: Page, entered: dict[str, str], inputs: dict[str, str]
    ) -> None:
        """Give a column to each input that no screen showed again."""
        for label in page.inputs():
            if label in inputs.values() or SEARCHES.search(label):
                continue
            column = slug(label, "value")
            if label in entered and (column not in table.columns or column in inputs):
                column = table.add_column([], label)
                table.columns[column].append(entered[label] if table.varies else "")
            if column in table.columns and column not in table.marks:
                inputs.setdefault(column, label)

    def _edited(self, visit: Visit, page: Page) -> Write | None:
        """A form that opened filled from a row was changed, and was not refused."""
        assert visit.following is not None
        changed = set(visit.entered) & (page.row_columns.keys() - page.switches.keys())
        if visit not in self.app.row_of or not changed or visit.following.entered:
            return None
        if visit.button and not SUBMITS.search(visit.button.label):
            return None
        inputs = {column: label for label, column in page.row_columns.items()}
        return Write(
            "update",
            *self.app.row_of[visit],
            inputs,
            direct=not goes_on(visit, visit.following),
        )

    def _setting(self, visit: Visit, page: Page, traces: list[str]) -> Write | None:
        """A typed value that a page with no row goes on showing."""
        inputs: dict[str, str] = {}
        sent = not visit.button or SUBMITS.search(visit.button.label)
        for later in visit.ahead(_AHEAD if traces and sent else 0):
            shown = self.app.page_of.get(later)
            if shown is None or shown.table or (later.resumes and not later.returned):
                continue
            lines = twins(shown, later)
            for place, cell in (((n, i), c) for n in lines for i, c in enumerate(lines[n])):
                text = cell.value if cell.role == "field" else cell.label
                label = next((k for k, v in visit.typed.items() if v == text), None)
                if text not in traces or label not in page.inputs() or label is None:
                    continue
                first = shown.seen[place[0]].line[place[1]]
                if label not in page.columns:
                    column = column_name(label, [], list(self.app.settings))
                    self.app.settings[column] = first.value if cell.role == "field" else first.label
                    page.columns[label] = f"settings.{column}"
                if page.columns[label].startswith("settings."):
                    inputs[page.columns[label].removeprefix("settings.")] = label
                    if cell.role != "field":
                        shown.texts[place] = f"{{{page.columns[label]}}}"
        return Write("update", None, ("", ""), inputs) if inputs else None

    def _subject(self, visit: Visit, page: Page) -> tuple[Table, RowId] | None:
        if within := page.list_of(visit, visit.button_line):
            return within.table, (visit.world, within.listing.name(visit.button_line))
        return self.app.row_of.get(visit)

    def _soon(self, visit: Visit) -> Iterator[Visit]:
        """The next visits, for as long as nothing else could have written."""
        for later in visit.ahead(_SOON):
            if later not in self.app.page_of:
                return
            yield later
            if not later.retreats:
                return

    def _deleted(self, visit: Visit, page: Page) -> Write | None:
        if (subject := self._subject(visit, page)) is None:
            return None
        table, (_, name) = subject
        for later in self._soon(visit):
            for rows in (r for r in self.app.page_of[later].lists if r.table is table):
                now = [rows.listing.name(line) for _, line in rows.listing.rows[later]]
                before = self._listed_before(visit, later, rows, name)
                if name in now:
                    return None
                if before and self._is_gap(visit, before, name, now):
                    return Write("delete", table, subject[1])
        return None

    def _said_deleted(self, visit: Visit, page: Page) -> Write | None:
        """The goal named the row and passed, though the next list may be stale, or not show it."""
        subject, after = self._subject(visit, page), visit.following
        if not (subject and after and says_delete(visit) and mentions(visit.goal, subject[1][1])):
            return None
        goes = after.type is not visit.type and not (after.commits and says_delete(after))
        return Write("delete", *subject) if goes else None

    def _listed_before(self, visit: Visit, later: Visit, rows: Rows, name: str) -> list[str]:
        earlier: Visit | None = visit
        for _ in range(_AHEAD):
            if earlier is None:
                break
            names = [rows.listing.name(line) for _, line in rows.listing.rows.get(earlier, ())]
            if name in names and self.app.view_of(earlier) == self.app.view_of(later):
                return names
            earlier = earlier.previous
        return []

    def _is_gap(self, visit: Visit, before: list[str], name: str, now: list[str]) -> bool:
        """Are the row's neighbours there, so that no scrolling explains its absence?"""
        place = before.index(name)
        near = [other in now for other in before[max(place - 1, 0) : place + 2] if other != name]
        if says_delete(visit):
            return not near or any(near) or (bool(now) and now[0] not in before[place:])
        returns = any(
            s.cells.get(s.table.key) == name for v in visit.ahead(_AHEAD) for s in self.sightings(v)
        )
        return bool(near) and all(near) and not returns

    def _changed(self, visit: Visit, page: Page) -> Write | None:
        """A button that sets a word of its row, as Cancel sets a status."""
        subject = self._subject(visit, page)
        if subject is None or subject[1] not in subject[0].records:
            return None
        table, row = subject
        after, under = visit.following, visit.parent
        if after is None or after.resumes not in (visit, under) or after.resumes is None:
            return None

        def cells(one: Visit) -> dict[str, str]:
            own = self.app.row_of.get(one) == subject
            found = (s for s in self.sightings(one) if s.table is table)
            return next(
                (s.cells for s in found if s.cells.get(table.key, row[1] * own) == row[1]), {}
            )

        old, new = cells(after.resumes), cells(after)
        fixed = {
            column: text
            for column, text in new.items()
            if old.get(column, text) != text and not any(map(str.isdigit, text))
            if column not in table.refs and not after.is_made(text)
        }
        return Write("update", table, row, fixed=fixed) if len(fixed) == 1 else None


def goes_on(visit: Visit, after: Visit) -> bool:
    """Was the next page a further part of the form, or its confirmation?"""
    label = after.button.label if after.button else ""
    sends = after.entered or AGREES.search(label) or SUBMITS.search(label)
    return after.parent is visit and after.commits and bool(sends)


def says_delete(visit: Visit) -> bool:
    label = visit.button.label if visit.button else ""
    return bool(DELETES.search(label) or (AGREES.search(label) and DELETES.search(visit.opener)))


def _explained(found: list[Sighting], table: Table, traces: list[str]) -> int:
    cells = [cell for one in found if one.table is table for cell in one.cells.values()]
    return sum(any(trace in cell for cell in cells) for trace in traces)


def _same(cell: str, text: str) -> bool:
    number = number_in(text)
    return cell == text or (number is not None and number_in(cell.strip("$¥€£ ")) == number)


def notice(app: App, visit: Visit, write: Write) -> str:
    """The message that followed a write, such as "{name} was added", if there was one."""
    assert visit.following is not None
    after, page = visit.following, app.page_of[visit.following]
    known = {id(line) for line in twins(page, after).values()} if page.table else set()
    usual = {mask(cell.label) for _, line in page.seen for cell in line}
    values: dict[str, str] = {}
    if table := write.table:
        values = {write.row[1]: table.key}
        values |= {visit.entered.get(k, ""): table.path(c) for c, k in write.inputs.items()}
    for line in (line for step, line in after.seen if step is after.steps[0]):
        news = line[0].role == "text" and mask(line[0].label) not in usual and id(line) not in known
        if news and not page.list_of(after, line):
            text = re.sub(r"(?<=[“‘(]) | (?=[”’).,])", "", " ".join(labels(line)))
            return "" if after.is_made(text := substitute(text, values)) else text
    return ""
