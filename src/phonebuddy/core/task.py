"""One kind of task, for every backend: a template, and the task that a seed makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from phonebuddy.core.cells import Cell
from phonebuddy.core.expressions import shown_in
from phonebuddy.core.files import Name, OneOf, Schema
from phonebuddy.core.mess import CALM, Mess
from phonebuddy.core.script import Instruction, Target, flatten, hidden_names
from phonebuddy.core.tables import Drawn, Kind
from phonebuddy.core.values import Language, Split, digest

Slice = Literal["single_app", "cross_app", "mini_app"]
AnySlice = Literal[Slice, "androidworld"]  # no template is in the last
Distance = Literal["new_values", "new_templates", "new_apps"]
Source = Literal["real", "mock"]
FREE_GOAL = "goal"  # the template of Task.open_ended


class Parameter(Drawn):
    """`new` is a value that the task's apps don't hold, and `value` is computed.

    `row` picks a seeded row of "app.table", whose cells are `{name.column}`, or
    `{name.column.column}` through a ref. Of those that fit `where`, it is any, or the one row in
    which `most` is greatest or `least` smallest.
    """

    new: Kind | None = None
    choice: Annotated[list[str], Field(min_length=1)] | None = None
    value: str | None = None
    row: str | None = None
    where: dict[str, Cell] | str = {}
    most: str | None = None
    least: str | None = None

    @classmethod
    def choices(cls) -> set[str]:
        return set(cls.model_fields) - {"where", "most", "least"}

    @model_validator(mode="after")
    def _filters_a_row(self) -> Self:
        if (self.where or self.most or self.least) and not self.row:
            raise ValueError("`where`, `most` and `least` go with `row`")
        if self.most and self.least:
            raise ValueError("give `most` or `least`, and not both")
        return self


class Change(OneOf):
    """One row's change in "app.table", expected only if `if` holds.

    An update changes `values` and nothing else. In an insert, the other columns stay empty.
    Columns in `free` may hold anything, and those in `mentions` any wording of their value.
    With `where`, it stands for one change for each row that fits: of its own table, or of `each`.
    """

    insert: str | None = None
    update: str | None = None
    delete: str | None = None
    id: str | None = None
    each: str | None = None
    where: str | None = None
    when: str | None = Field(None, alias="if")
    values: dict[str, Cell] = {}
    mentions: dict[str, str] = {}
    free: list[str] = []

    @classmethod
    def choices(cls) -> set[str]:
        return {"insert", "update", "delete"}

    @model_validator(mode="after")
    def _names_its_row(self) -> Self:
        if self.insert and (self.id or (self.where and not self.each)):
            raise ValueError("an insert takes no id, and `where` only with `each`")
        if not self.insert and (self.each or (self.id is None) == (self.where is None)):
            raise ValueError("an update or a delete needs an id or `where`, and takes no `each`")
        return self

    @property
    def kind(self) -> str:
        return "insert" if self.insert else "update" if self.update else "delete"

    @property
    def table(self) -> str:
        return self.insert or self.update or self.delete or ""


class Expectation(Schema):
    """All of these must hold, and no other state may change.

    `rivals` are wrong answers besides those in the answer's own column. `decline` marks a task
    that can't be done: the agent must look in the app, change nothing, and say so.
    """

    changes: list[Change] = []
    answer: str | None = None
    rivals: list[str] = []
    screen: list[Target] = []
    decline: bool = False

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if self.decline == bool(self.changes or self.answer or self.screen):
            raise ValueError("expect a change, an answer or a final screen, or else `decline`")
        return self


class Template(Schema):
    """`split` is the one split that a held-out template serves; `train` serves all three.

    Parameters are drawn until `requires` holds and the goal shows none of the `hidden` texts.
    """

    id: Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_.]{0,199}$")]
    apps: list[Name] = Field(min_length=1)
    slice: Slice = "single_app"
    split: Split = "train"
    goals: list[str] = Field(min_length=1)
    params: dict[Name, Parameter] = {}
    requires: str | None = None
    hidden: list[str] = []
    max_steps: int | None = Field(None, ge=1, le=200)
    expect: Expectation
    solver: list[Instruction] = Field(min_length=1)

    @model_validator(mode="after")
    def _solver_knows_only_goal_and_screens(self) -> Self:
        if hidden := hidden_names(self.solver, set.intersection(*map(shown_in, self.goals))):
            raise ValueError(
                f"{self.id}: the solver uses {{{min(hidden)}}}, which is neither in every goal "
                "nor read from a screen"
            )
        return self

    @property
    def budget(self) -> int:
        """Without `max_steps`, it follows the solver's length."""
        long = {"set": 5, "fill": 4, "paste": 4, "gather": 8, "repeat": 16}
        return self.max_steps or 10 + sum(long.get(line.kind, 2) for line in flatten(self.solver))


@dataclass(frozen=True, slots=True)
class Task:
    """A template with its values. A policy sees `goal` and nothing else of it."""

    template: str
    source: Source
    apps: tuple[str, ...]
    slice: AnySlice
    split: Split
    distance: Distance
    seed: int
    goal: str
    max_steps: int
    expect: Expectation | None  # None for a goal that nothing checks
    rivals: tuple[str, ...]  # wrong answers that the apps also show
    solver: tuple[Instruction, ...]
    values: Mapping[str, str]  # the solver's placeholders
    language: Language = "en"
    mess: Mess = CALM
    # The acts that the guard lets through, by app, or under "*" for all.
    allow: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    routine: str = ""  # a hash of how a real phone is set up and checked for it
    one_step: bool = False  # it is judged after its first action, and needs no `finish`

    @property
    def id(self) -> str:
        return f"{self.template}:{self.split}:{self.seed}"

    @property
    def digest(self) -> str:
        """Changes when the task's wording, check or solver does."""
        expect = self.expect and self.expect.model_dump(exclude_defaults=True)
        solver = [line.model_dump(exclude_defaults=True) for line in self.solver]
        mess = [] if self.mess == CALM else [self.mess.model_dump(exclude_defaults=True)]
        routine = [self.routine] if self.routine else []
        return digest(self.id, self.source, self.goal, expect, solver, *mess, *routine)

    @classmethod
    def open_ended(cls, goal: str, source: Source, max_steps: int, seed: int = 0) -> Self:
        """A user's own goal, on apps seeded with validation rows."""
        return cls(
            template=FREE_GOAL,
            source=source,
            apps=(),
            slice="single_app",
            split="validation",
            distance="new_templates",
            seed=seed,
            goal=goal,
            max_steps=max_steps,
            expect=None,
            rivals=(),
            solver=(),
            values={},
        )
