"""An app's seeded rows, described as data. The bench and PhoneWorld share this form."""

import re
from collections.abc import Callable, Collection, Mapping
from datetime import date, timedelta
from functools import lru_cache
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from phonebuddy.core.cells import Cell, Row, Rows, State
from phonebuddy.core.dates import TODAY
from phonebuddy.core.errors import InputError
from phonebuddy.core.expressions import ExpressionError, Names, Scope
from phonebuddy.core.files import Name, OneOf, Schema, as_written
from phonebuddy.core.values import KINDS, Language, Split, digest, draw

PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_.]*)\}")

Shared = Literal["person", "town"]
SHARED = 12  # the people and the towns that every app on a phone knows
_FILLERS = {"#": "0123456789", "@": "ABCDEFGHJKLMNPRSTUVWXYZ"}


def _known_kind(kind: str) -> str:
    if kind not in KINDS:
        raise ValueError(f"should be one of {', '.join(KINDS)}")
    return kind


def _storable(cell: Any) -> Any:
    """A fraction is kept as it was written, so that 1.50 keeps its 0."""
    if isinstance(cell, int) and abs(cell) >= 2**63:
        raise ValueError("the number is too large to store. Put it in quotes")
    if isinstance(cell, date):
        return cell.isoformat()
    return as_written(cell) if isinstance(cell, float) else cell


def _ordered(ends: tuple[int, int]) -> tuple[int, int]:
    if ends[0] > ends[1]:
        raise ValueError("should be [least, most]")
    return ends


Kind = Annotated[str, AfterValidator(_known_kind)]
Seeded = Annotated[Cell, BeforeValidator(_storable)]
Cells = Annotated[list[Seeded], Field(min_length=1)]
_End = Annotated[int, Field(ge=-(10**9), le=10**9)]
_Day = Annotated[int, Field(ge=-36_500, le=36_500)]
Span = Annotated[tuple[_End, _End], AfterValidator(_ordered)]


class Drawn(OneOf):
    """The ways to draw a value that columns and a template's parameters share."""

    number: Span | None = None
    money: Span | None = None
    tenths: Span | None = None
    date: Annotated[tuple[_Day, _Day], AfterValidator(_ordered)] | None = None  # days from today
    pattern: str | None = None  # each # becomes a digit, and each @ a capital

    def draw(self, rng: Random, count: int) -> list[Cell]:
        """Those from a range all differ, as far as it allows. A pattern's may repeat."""
        if self.pattern is not None:
            return [
                "".join([rng.choice(_FILLERS[c]) if c in _FILLERS else c for c in self.pattern])
                for _ in range(count)
            ]
        scale = 100 if self.money else 10 if self.tenths else 1
        low, high = self.number or self.money or self.tenths or self.date or (0, 0)
        span = range(low * scale, high * scale + 1)
        drawn = rng.sample(span, count) if count <= len(span) else rng.choices(span, k=count)
        if self.date:
            return [(TODAY + timedelta(days)).isoformat() for days in drawn]
        decimals = len(str(scale)) - 1
        return [f"{number / scale:.{decimals}f}" for number in drawn]


class Column(Drawn):
    """How a column is seeded. A bare word is short for `kind`."""

    kind: Kind | None = None  # differs in every row
    const: Seeded = None
    choice: Cells | None = None
    cycle: Cells | None = None  # these values, in order
    pool: Cells | None = None  # these values, shuffled, and again if they run out
    shared: Shared | None = None  # all that the phone shares, then others
    among: Shared | None = None  # any that the phone shares
    ref: Name | None = None  # the id of a row in an earlier table
    each: Name | None = None  # a ref that takes every row in turn
    format: str | None = None  # text made from earlier columns

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, value: Any) -> Any:
        return {"kind": value} if isinstance(value, str) else value

    @property
    def target(self) -> str | None:
        return self.ref or self.each


class Table(Schema):
    """Rows get the ids 1, 2, 3… in the column `id`.

    `records` are rows of `fields` that belong together, shuffled unless `ordered`. Changes to
    `bookkeeping`, a whole table or some columns, are nothing to a verifier.
    """

    rows: int = Field(ge=0, le=10_000)
    fields: list[Name] = []
    records: list[list[Seeded]] = []
    ordered: bool = False
    columns: dict[Name, Column] = {}
    bookkeeping: bool | list[Name] = False

    @model_validator(mode="before")
    @classmethod
    def _all_records(cls, value: Any) -> Any:
        if isinstance(value, dict) and isinstance(value.get("records"), list):
            return {"rows": len(value["records"]), **value}
        return value

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        names = ["id", *self.fields, *self.columns]
        if "id" in names[1:]:
            raise ValueError("`id` is set for you: remove the column")
        if twice := {name for name in names if names.count(name) > 1}:
            raise ValueError(f"two columns have the name {min(twice)!r}")
        for record in self.records:
            if len(record) != len(self.fields):
                raise ValueError(f"{record} should have a value for each of {self.fields}")
        if self.fields and self.rows > len(self.records):
            raise ValueError(f"{self.rows} rows need as many records, not {len(self.records)}")
        if isinstance(self.bookkeeping, list) and (odd := set(self.bookkeeping) - set(names)):
            raise ValueError(f"`bookkeeping` names {min(odd)!r}, which is no column")
        return self


def names_of(apps: Mapping[str, Mapping[str, Table]]) -> Names:
    """What expressions may read of these apps' tables. The first app's need no prefix."""
    tables: dict[str, dict[str, str | None]] = {
        f"{app}.{name}": dict.fromkeys(["id", *table.fields])
        | {key: column.target and f"{app}.{column.target}" for key, column in table.columns.items()}
        for app in apps
        for name, table in apps[app].items()
    }
    singles = {f"{app}.{name}" for app in apps for name, t in apps[app].items() if t.rows == 1}
    sizes = {f"{app}.{name}": table.rows for app in apps for name, table in apps[app].items()}
    return Names(next(iter(apps), ""), tables, singles, sizes=sizes)


def _check_links(tables: dict[str, Table]) -> dict[str, Table]:
    names, filled = names_of({"app": tables}), set[str]()
    earlier: dict[str, dict[str, str | None]] = {}
    for name, table in tables.items():
        known = earlier[f"app.{name}"] = dict.fromkeys(["id", *table.fields])
        for key, column in table.columns.items():
            if column.target and table.rows and column.target not in filled:
                raise ValueError(f"{name}.{key}: {column.target!r} is no earlier table with rows")
            if column.target and column.target not in tables:
                raise ValueError(f"{name}.{key}: there is no table {column.target!r}")
            if column.format is not None and table.rows:
                singles = {f"app.{other}" for other in filled if tables[other].rows == 1}
                try:
                    Names("app", earlier, singles, sizes=names.sizes).over(f"app.{name}").words(
                        column.format
                    )
                except ExpressionError as error:
                    cause = f"`format` reads earlier columns and tables only: {error}"
                    raise ValueError(f"{name}.{key}: {cause}") from None
            known[key] = names.tables[f"app.{name}"][key]
        if table.rows:
            filled.add(name)
    return tables


Tables = Annotated[dict[Name, Table], AfterValidator(_check_links)]


@lru_cache(maxsize=256)
def shared(kind: Shared, split: Split, seed: int, language: Language) -> tuple[str, ...]:
    rng, found = Random(digest(kind, split, seed)), list[str]()
    for _ in range(SHARED):
        found.append(draw(kind, split, rng, found, language))
    return tuple(found)


class TooManyRows(InputError):
    def __init__(self, table: str, cause: str) -> None:
        super().__init__(f"{table}: {cause}")
        self.table = table


def seed_rows(
    app: str, tables: Mapping[str, Table], split: Split, seed: int, language: Language = "en"
) -> State:
    """The rows that an app starts with. Tasks with the same split and seed share them."""
    rng = Random(digest(app, split, seed))
    state: State = {}
    scope, names = Scope(state, {}, language), names_of({app: tables})

    def source(column: Column, key: str, count: int, taken: set[Cell]) -> Callable[[Row], Cell]:
        def fresh(kind: str, also: Collection[Cell] = ()) -> str:
            taken.update(also)
            try:
                taken.add(value := draw(kind, split, rng, taken, language))
            except InputError as error:
                raise TooManyRows(key, str(error)) from None
            return value

        if kind := column.kind:
            return lambda row: fresh(kind)
        if column.choice or column.among or column.ref:
            options: list[Cell] = column.choice or [
                *(shared(column.among, split, seed, language) if column.among else ()),
                *state.get(f"{app}.{column.ref}", ()),
            ]
            return lambda row: rng.choice(options)
        if column.format is not None:
            words = names.at(key).words(column.format)
            return lambda row: words(scope, row)
        if column.shared:
            cells: list[Cell] = [*shared(column.shared, split, seed, language)[:count]]
            cells += [fresh(column.shared, cells) for _ in range(count - SHARED)]
            rng.shuffle(cells)
        elif column.pool:
            cells = rng.sample(column.pool, len(column.pool))
        elif column.each:
            cells = list(state[f"{app}.{column.each}"])
        else:
            cells = column.cycle or (
                column.draw(rng, count) if column.const is None else [column.const]
            )
        ordered = iter(cells * (count // len(cells) + 1))
        return lambda row: next(ordered)

    for name, table in tables.items():
        key, count, taken = f"{app}.{name}", table.rows, set[Cell]()
        rows: Rows = {}
        state[key] = rows
        if not count:
            continue
        records = table.records
        if records and not table.ordered:
            records = rng.sample(records, count)
        sources = [(c, source(column, key, count, taken)) for c, column in table.columns.items()]
        for number in range(1, count + 1):
            row: Row = {"id": number}
            if records:
                row.update(zip(table.fields, records[number - 1], strict=True))
            for column, cell in sources:
                row[column] = cell(row)
            rows[number] = row
    return state
