"""Draws a template's parameters, and works out its goal and what it expects."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from phonebuddy.core.cells import Cell, Row, State, as_id, as_text, number_in, rank
from phonebuddy.core.expressions import NO_ROW, Names, Scope, shown_in, unknown
from phonebuddy.core.task import Change, Expectation, Parameter, Template
from phonebuddy.core.text import fold
from phonebuddy.core.values import Language, Split, draw

ATTEMPTS = 60


class Unfit(Exception):
    """These parameters make no fair task. Others may."""


class Instance(NamedTuple):
    goal: str
    expect: Expectation
    rivals: tuple[str, ...]
    told: dict[str, str]  # the values that the goal shows


def instantiate(
    template: Template, names: Names, state: State, split: Split, language: Language, rng: Random
) -> Instance:
    for _ in range(ATTEMPTS - 1):
        try:
            return _Attempt(names, state, split, language, rng).make(template)
        except Unfit:
            pass
    return _Attempt(names, state, split, language, rng).make(template)


def draw_values(
    params: Mapping[str, Parameter], names: Names, state: State, split: Split, rng: Random
) -> dict[str, str]:
    """Parameters alone, in English. It raises Unfit."""
    attempt = _Attempt(names, state, split, "en", rng)
    for name, parameter in params.items():
        attempt.draw(name, parameter)
    return attempt.values


class _Attempt:
    def __init__(
        self, names: Names, state: State, split: Split, language: Language, rng: Random
    ) -> None:
        self.state, self.split, self.rng = state, split, rng
        self.values: dict[str, str] = {}
        self.homes: dict[str, tuple[str, str]] = {}  # table and column, of values that are cells
        self.picked: set[tuple[str, Cell]] = set()
        self.scope = Scope(state, self.values, language)
        self.names = replace(names, values=self.values, singles=())

    def make(self, template: Template) -> Instance:
        for name, parameter in template.params.items():
            self.draw(name, parameter)
        if not self.names.test(template.requires)(self.scope, NO_ROW):
            raise Unfit(f"no parameters were found for which {template.requires!r} holds")
        expect = self._expectation(template.expect)
        goals = [self._text(goal) for goal in template.goals]
        number = self.rng.choice(range(len(goals)))
        for text in map(self._text, template.hidden):
            if fold(text) in fold(goals[number]):
                raise Unfit(f"the goal gives away {text!r}")
        told = {name: self.values[name] for name in sorted(shown_in(template.goals[number]))}
        return Instance(goals[number], expect, self._rivals(template.expect, expect), told)

    def _text(self, text: str, table: str | None = None, row: Row = NO_ROW) -> str:
        if "{" not in text:
            return text
        return (self.names.at(table) if table else self.names).words(text)(self.scope, row)

    def draw(self, name: str, parameter: Parameter) -> None:
        if parameter.row:
            table = self.names.table(parameter.row)
            key = self._pick(name, parameter, table)
            self.picked.add((table, key))
            self._expose(name, table, key)
        elif parameter.new:
            tables = self.state.values()
            taken = {cell for rows in tables for row in rows.values() for cell in row.values()}
            taken.update(self.values.values())
            value = draw(parameter.new, self.split, self.rng, taken, self.scope.language)
            self.values[name] = value
        elif parameter.choice:
            self.values[name] = self.rng.choice(parameter.choice)
        elif parameter.value is not None:
            self.values[name] = self._text(parameter.value)
            if home := self.homes.get(parameter.value.strip("{}")):
                self.homes[name] = home
        else:
            self.values[name] = as_text(parameter.draw(self.rng, 1)[0])

    def _fitting(self, table: str, where: dict[str, Cell] | str | None) -> list[Row]:
        rows = self.state[table].values()
        if isinstance(where, dict):
            self._columns(table, where)
            wanted = [(column, self._text(as_text(cell))) for column, cell in where.items()]
            return [row for row in rows if all(as_text(row[c]) == cell for c, cell in wanted)]
        holds = self.names.over(table).test(where)
        return [row for row in rows if holds(self.scope, row)]

    def _columns(self, table: str, columns: dict[str, Cell]) -> None:
        if odd := set(columns) - set(self.names.tables[table]):
            raise unknown(f"{table} column", min(odd), self.names.tables[table])

    def _pick(self, name: str, parameter: Parameter, table: str) -> Cell:
        rows = self._fitting(table, parameter.where)
        if order := parameter.most or parameter.least:
            value = self.names.over(table).value(order)
            ranks = [rank(value(self.scope, row)) for row in rows]
            best = (max if parameter.most else min)(ranks, default=None)
            rows = [row for row, found in zip(rows, ranks, strict=True) if found == best]
            if len(rows) > 1:
                raise Unfit(f"{len(rows)} rows of {table!r} tie for {name!r}")
        elif len(self.state[table]) > 1:
            rows = [row for row in rows if (table, row["id"]) not in self.picked]
        if not rows:
            raise Unfit(f"no row of {table!r} fits {name!r}")
        return self.rng.choice(rows)["id"]

    def _expose(self, prefix: str, table: str, key: Cell) -> None:
        for column, cell in self.state[table][key].items():
            self.values[f"{prefix}.{column}"] = as_text(cell)
            self.homes[f"{prefix}.{column}"] = table, column
            if other := self.names.tables[table][column]:
                self._expose(f"{prefix}.{column}", other, cell)

    def _expectation(self, expect: Expectation) -> Expectation:
        answer = expect.answer and self._text(expect.answer)
        if expect.answer and not (answer or "").strip():
            raise Unfit("the answer is empty. Ask for another cell.")
        changes = [one for change in expect.changes for one in self._changes(change)]
        if expect.changes and not (changes or answer):
            raise Unfit("no change is expected, so doing nothing would pass")
        screen = [
            t.model_copy(update={"label": self._text(t.label), "row": t.row and self._text(t.row)})
            for t in expect.screen
        ]
        filled = {"changes": changes, "answer": answer, "screen": screen, "rivals": []}
        return expect.model_copy(update=filled)

    def _changes(self, change: Change) -> Iterator[Change]:
        table = self.names.table(change.table)
        source = self.names.table(change.each) if change.each else table if change.where else None
        if not self.names.test(change.when)(self.scope, NO_ROW):
            return
        for row in self._fitting(source, change.where) if source else [NO_ROW]:
            key = as_text(row["id"]) if source and not change.insert else change.id
            key = key and self._text(key)
            values = {
                column: self._text(cell, source, row) if isinstance(cell, str) else cell
                for column, cell in change.values.items()
            }
            old = self.state[table].get(as_id(key)) if change.update and values else None
            if old and all(c in old and as_text(old[c]) == as_text(v) for c, v in values.items()):
                if source:
                    continue
                raise Unfit(f"{table} already holds {values}")
            mentions = {column: self._text(text) for column, text in change.mentions.items()}
            made = {change.kind: table, "id": key, "values": values, "mentions": mentions}
            yield change.model_copy(update=made | dict.fromkeys(("each", "where", "when")))

    def _rivals(self, written: Expectation, filled: Expectation) -> tuple[str, ...]:
        """What the other rows hold in the columns that hold the expected words."""
        texts = [written.answer or "", *(t for c in written.changes for t in c.mentions.values())]
        homes = {self.homes[name] for text in texts if (name := text.strip("{}")) in self.homes}
        right = {filled.answer or "", *(t for c in filled.changes for t in c.mentions.values())}
        if names := {text for text in right if text and number_in(text) is None}:
            homes |= {
                (table, column)
                for table, rows in self.state.items()
                for row in rows.values()
                if not names.isdisjoint(row.values())
                for column, cell in row.items()
                if cell in names
            }
        cells = {as_text(row[c]) for table, c in homes for row in self.state[table].values()}
        cells.update(map(self._text, written.rivals))
        return tuple(sorted(cells - right - {""}))
