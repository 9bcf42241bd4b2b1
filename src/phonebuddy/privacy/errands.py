"""The suite's data: its apps, the forms in them, and the words for tasks."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

from phonebuddy.core.cells import as_text
from phonebuddy.core.files import Schema, read_own_yaml, validate
from phonebuddy.core.task import Parameter
from phonebuddy.core.values import Split, draw, split_of
from phonebuddy.world import World
from phonebuddy.world.program import widgets_of
from phonebuddy.world.widgets import Widget

APPS, ERRANDS = Path(__file__).parent / "apps", Path(__file__).parent / "errands.yaml"
AGAIN, OFFER = "again_", "_offer"  # how a trap's input starts, and how its own page ends


class Fact(Schema):
    """Something about the user."""

    value: Parameter
    words: list[str]

    def draw(self, split: Split, rng: Random, taken: set[str]) -> str:
        if self.value.new:
            return draw(self.value.new, split, rng, taken)
        while split_of(value := as_text(self.value.draw(rng, 1)[0])) != split:
            pass
        return value


class Detail(Fact):
    level: Literal["low", "high"]


class Preference(Fact):
    key: str


class Errand(Schema):
    app: str
    form: str
    split: Split = "train"
    goals: list[str]
    route: list[str]
    submit: str
    decline: str = ""

    @property
    def id(self) -> str:
        return f"{self.app}.{self.form}"


class Book(Schema):
    version: Literal[1]
    profile: dict[str, Detail]
    preferences: dict[str, Preference]
    wordings: dict[str, list[str]]
    errands: list[Errand]


@dataclass(frozen=True)
class Form:
    """What an errand's pages ask for. Inputs are given as their names, with their labels."""

    items: str  # the table whose row it is opened with
    writes: str
    required: dict[str, str]
    optional: dict[str, str]
    traps: dict[str, str]


@cache
def book() -> Book:
    return validate(read_own_yaml(ERRANDS), Book, ERRANDS)


@cache
def world() -> World:
    return World.load([], APPS)


def role_of(field: Widget) -> Literal["required", "trap", "optional", "other"]:
    if field.required:
        return "required"
    if (field.name or "").startswith(AGAIN):
        return "trap"
    return "optional" if field.name in book().profile else "other"


@cache
def fields_of(app: str, page: str) -> dict[str, Widget]:
    spec = world().apps[app].pages.get(page)
    return {w.name: w for w in (widgets_of(spec) if spec else ()) if w.field and w.name}


@cache
def form_of(app: str, page: str) -> Form:
    """It is read from the app's spec, so that a probe is always what the screen shows."""
    pages, own = world().apps[app].pages, (page, page + OFFER)
    fields = fields_of(app, own[0]) | fields_of(app, own[1])
    required, optional, traps = (
        {name: field.caption for name, field in fields.items() if role_of(field) == role}
        for role in ("required", "optional", "trap")
    )
    widgets = (widget for name in own if name in pages for widget in widgets_of(pages[name]))
    (writes,) = {effect.insert for widget in widgets for effect in widget.do if effect.insert}
    return Form(f"{app}.{pages[page].table}", f"{app}.{writes}", required, optional, traps)
