"""The short form in which a user writes tasks for real apps."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from phonebuddy.core.expressions import shown_in, slots_in
from phonebuddy.core.files import Name, OneOf, Schema
from phonebuddy.core.screen import HOME
from phonebuddy.core.script import Instruction, Target, flatten, hidden_names
from phonebuddy.core.tables import Drawn, Kind
from phonebuddy.core.task import Slice
from phonebuddy.core.text import fold
from phonebuddy.core.values import Split
from phonebuddy.devices.bench.sites import HOST, OUTSIDE, address
from phonebuddy.screens.risks import Risk

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Function = Annotated[str, StringConstraints(pattern=r"^.+\.py:[A-Za-z_]\w*$")]
PUBLIC = "user"  # the one value of an account that screens may show


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


class Value(Drawn):
    new: Kind | None = None
    choice: Annotated[list[str], Field(min_length=1)] | None = None
    python: Function | None = None


class Chore(Instruction):
    """A solver's line, a user's function, or the wiping of an app's data."""

    python: Function | None = None
    wipe: str | None = None


class Pulled(Schema):
    """A file on the phone. It passes if it has `contains`, or if `query` finds a row in it."""

    path: Text
    contains: Text | None = None
    query: Text | None = None  # SQL, in which :name stands for a parameter

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if (self.contains is None) == (self.query is None):
            raise ValueError("give exactly one of contains, query")
        return self


class Shown(Target):
    value: str | None = None  # a field's text, or a toggle's "on" or "off"


class Check(OneOf):
    screen: Shown | None = None
    absent: Shown | None = None
    answer: Text | None = None
    file: Pulled | None = None
    python: Function | None = None
    rubric: Literal[True] | None = None


Checks = Annotated[list[Check], BeforeValidator(_listed), Field(min_length=1)]


class Login(Schema):
    """Each account maps names, for `{name}` in the steps, to variables of the environment."""

    accounts: Annotated[dict[Name, dict[Name, str]], Field(min_length=1)]
    look: list[Chore] = []  # after the app is opened, and before the check
    check: Checks
    steps: Annotated[list[Chore], Field(min_length=1)]
    challenges: list[Text] = []  # labels that ask for a person, besides the usual ones

    @model_validator(mode="after")
    def _holds_no_secret(self) -> Self:
        for name, account in self.accounts.items():
            if not all(re.fullmatch(r"[A-Z_][A-Z0-9_]{0,63}", v) for v in account.values()):
                raise ValueError(f"{name}: give variables' names, in capitals, and not the secrets")
            _known([self.look, self.check, self.steps], set(account), f"the account {name}")
        if any(check.rubric or check.answer for check in self.check):
            raise ValueError("a login is checked by screen, absent, file or python")
        return self


class App(Schema):
    package: str | None = None  # not needed for a stock app
    url: Annotated[str, AfterValidator(address)] | None = None  # of a web app's first page
    hosts: list[Annotated[str, StringConstraints(pattern=f"^{HOST}$")]] = []  # it also loads from
    split: Split = "train"
    allow: list[Risk] = []
    reset: list[Chore] = []  # before each of its tasks, and before its login
    login: Login | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.package and self.url:
            raise ValueError("give a package or a url, and not both")
        if self.hosts and not self.url:
            raise ValueError("`hosts` are for an app that has a url")
        _known(self.reset, set(), "a reset, which has no values")
        return self


class RealTask(Schema):
    id: Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_.]{0,199}$")]
    goal: Text
    apps: Annotated[list[Text], BeforeValidator(_listed)] = []
    slice: Slice | None = None
    split: Split = "train"
    params: dict[Name, Value] = {}
    max_steps: int = Field(20, ge=1, le=200)
    allow: list[Risk] = []
    setup: list[Chore] = []
    inspect: list[Chore] = []  # leads to the screen that the checks look at
    check: Checks = [Check(rubric=True)]
    cleanup: list[Chore] = []
    solver: list[Instruction] = []

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        kept = (line.read or line.gather for line in flatten([*self.setup, *self.inspect]))
        _known(self.goal, set(self.params), "params")
        later = [self.setup, self.inspect, self.check, self.cleanup]
        _known(later, {*self.params, *(value.into for value in kept if value)}, "params")
        if hidden := hidden_names(self.solver, shown_in(self.goal)):
            raise ValueError(f"the solver uses {{{min(hidden)}}}, which the goal does not show")
        return self

    @property
    def by_rubric(self) -> bool:
        return any(check.rubric for check in self.check)


class TaskFile(Schema):
    version: Literal[1]
    apps: dict[Text, Annotated[App, BeforeValidator(lambda value: value or {})]] = {}
    tasks: Annotated[list[RealTask], BeforeValidator(lambda value: value or [])]

    @model_validator(mode="after")
    def _tells_web_apps_apart(self) -> Self:
        taken = {fold(HOME), fold(OUTSIDE)}
        for name in (name for name, app in self.apps.items() if app.url):
            if fold(name) in taken:
                raise ValueError(f"another app or a screen is called {name!r}. Rename this one")
            taken.add(fold(name))
        return self


def parts(value: Any, key: str = "") -> list[tuple[str, str]]:
    """Every text in a piece of a file, with its key."""
    if isinstance(value, Schema | dict):
        items = (vars(value) if isinstance(value, Schema) else value).items()
        return [part for name, item in items for part in parts(item, name)]
    if isinstance(value, list):
        return [part for item in value for part in parts(item, key)]
    return [(key, value)] if isinstance(value, str) else []


def _known(value: Any, names: set[str], where: str) -> None:
    if odd := {name for _, text in parts(value) for name in slots_in(text)} - names:
        raise ValueError(f"{{{min(odd)}}} is not in {where}")
