"""A solver as data: what to do, in terms of what is on the screen."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from phonebuddy.core.expressions import names_in, slots_in
from phonebuddy.core.files import Name, OneOf, Schema
from phonebuddy.core.screen import Role


class Target(Schema):
    """Names an element. A bare string is short for `label`.

    Where labels repeat, `row` is the label of another element in the same row, and `nth`
    counts from 1 among those that still match.
    """

    label: str
    role: Role | None = None
    row: str | None = None
    nth: int | None = Field(None, ge=1)

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, value: Any) -> Any:
        return {"label": value} if isinstance(value, str) else value


class Fill(Schema):
    """Tap a field, unless it has the focus, type into it, and perhaps press Enter."""

    field: str
    text: str
    enter: bool = False


class Setting(Schema):
    """Bring a toggle, select, date, time, stepper or slider to a value."""

    field: str
    to: str
    row: str | None = None


class Read(Schema):
    """Keep a value from the screen in a variable. It becomes the next step's thought.

    The value is that of the element labelled `at`, or, with `offset`, of the element that many
    places along its row. With `row`, it is the first that fits beside the element of that label.
    In `match`, a `*` marks the part to keep, as in "Your code is *", and "…" stands for any text.
    Without `at` or `row`, the first element that fits is read.
    """

    into: Name
    at: str | None = None
    row: str | None = None
    offset: int = 0
    match: str = "*"

    @model_validator(mode="after")
    def _names_a_place(self) -> Self:
        if self.match.count("*") != 1 or not (self.at or self.row or self.match != "*"):
            raise ValueError("give `at`, `row`, or a `match` that has some text and exactly one *")
        return self


class Gather(Schema):
    """Scroll to the end of a list, and reduce what `match` finds in each of its rows.

    Only rows with a cell that fits `having` count. `least` and `most` give a row's first label.
    """

    into: Name
    reduce: Literal["count", "sum", "min", "max", "least", "most"]
    match: str
    having: str | None = None

    @model_validator(mode="after")
    def _marks_a_value(self) -> Self:
        if self.match.count("*") > 1 or ("*" not in self.match and self.reduce != "count"):
            raise ValueError("`match` needs exactly one *")
        return self


class Branch(OneOf):
    visible: Target | None = None
    when: str | None = Field(None, alias="if")
    then: list["Instruction"] = []
    otherwise: list["Instruction"] = []

    @classmethod
    def choices(cls) -> set[str]:
        return {"visible", "when"}


class Repeat(Schema):
    """Do this for as long as the target is on the screen."""

    visible: Target
    do: list["Instruction"] = Field(min_length=1)


class Instruction(OneOf):
    """One line of a solver. Those that name a target scroll until it shows."""

    open: str | None = None
    switch: str | None = None  # back to an app as it was left
    tap: Target | None = None
    hold: Target | None = None
    swipe: Target | None = None
    fill: Fill | None = None
    paste: str | None = None
    set: Setting | None = None
    press: Literal["back", "home", "menu", "enter"] | None = None
    pull: Literal["notifications"] | None = None
    scroll_to: Target | None = None
    read: Read | None = None
    gather: Gather | None = None
    branch: Branch | None = None
    repeat: Repeat | None = None
    answer: str | None = None

    @property
    def kind(self) -> str:
        return next(key for key in self.model_fields_set if getattr(self, key) is not None)


def flatten(script: Sequence[Instruction]) -> Iterator[Instruction]:
    """Every instruction, with those inside branches and loops."""
    for line in script:
        yield line
        if line.branch:
            yield from flatten(line.branch.then + line.branch.otherwise)
        elif line.repeat:
            yield from flatten(line.repeat.do)


def hidden_names(script: Sequence[Instruction], known: set[str]) -> set[str]:
    """The names that a solver uses before it has read them, apart from the `known` ones."""
    known, hidden = set(known), set[str]()
    for line in flatten(script):
        part = getattr(line, line.kind)
        if isinstance(part, Branch | Repeat):
            hidden |= names_in(getattr(part, "when", None) or "0") - known
            part = part.visible
        for text in vars(part).values() if isinstance(part, Schema) else [part]:
            if isinstance(text, str) and "{" in text:
                hidden |= slots_in(text) - known
        if isinstance(part, Read | Gather):
            known.add(part.into)
    return hidden
