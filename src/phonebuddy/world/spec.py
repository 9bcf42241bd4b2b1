"""The one app format, for written and reconstructed apps. It holds no code and no SQL."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PrivateAttr, StringConstraints

from phonebuddy.core.declared import Declared
from phonebuddy.core.files import Name, Schema
from phonebuddy.core.screen import HOME
from phonebuddy.core.script import Instruction
from phonebuddy.core.tables import Tables
from phonebuddy.core.task import Template
from phonebuddy.core.text import fold
from phonebuddy.core.values import Language, Split
from phonebuddy.world.exchange import Accept, Offer
from phonebuddy.world.widgets import Colour, Effect, Widget


class Page(Schema):
    """A page with a `table` shows one of its rows: the one it was opened with, or a fixed `id`.

    A `placed` one has no bars of ours, and is made of strips that say where each cell is.
    """

    title: str = ""
    look: Literal["page", "sheet", "dialog"] = Field("page", alias="as")
    table: Name | None = None
    id: int | None = None
    lines: int | None = Field(None, ge=6, le=30)  # in place of the app's
    keeps: dict[Name, str] = {}  # inputs that nobody sees, and what they hold at first
    on_open: tuple[Effect, ...] = ()
    from_end: bool = False
    actions: list[Widget] = Field([], max_length=3)  # in the app bar
    body: list[Widget] = []
    footer: list[Widget] = []
    fab: Widget | None = None

    placed: bool = False
    ground: Colour = "#ffffff"
    header: list[Widget] = []
    floating: list[Widget] = Field([], max_length=400)


class Link(Schema):
    label: str
    icon: str
    go: Name


class Notices(Schema):
    """The rows that wait in the notification shade."""

    table: Name
    where: str | None = None
    title: str
    text: str
    go: Name
    id: str | None = None


class CallSpec(Declared):
    """A command or a tool. With a `table`, its current row is the one that fits `where`."""

    table: Name | None = None
    where: str | None = None
    do: tuple[Effect, ...] = ()
    gives: str = ""


def _not_home(name: str) -> str:
    if fold(name) == fold(HOME):
        raise ValueError("the launcher has that name: choose another")
    return name


class AppSpec(Schema):
    """An app opens on the first of its pages. One with a `host` is a mini-app of that app.

    One that sets `lines` is plain: its lines have one height, and the phone adds no control to it.
    """

    version: Literal[1]
    id: Name
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1), AfterValidator(_not_home)
    ]
    languages: list[Language] = Field(["en"], min_length=1)
    domain: Name = "other"
    split: Split = "train"
    colour: Colour = "#1a73e8"
    icon: str = ""
    bar: Literal["solid", "light", "large"] = "solid"
    dark: bool = False
    lines: int | None = Field(None, ge=6, le=30)  # how many fit on the screen

    host: Name | None = None
    asks_for: str = ""  # what a mini-app must be allowed before it starts
    route: list[Instruction] = []  # how a solver gets from a host's first page into {name}
    receives: Name | None = None  # the page that the share sheet opens, with the input `shared`
    notices: Notices | None = None

    tabs: list[Link] = Field([], max_length=5)
    drawer: list[Link] = []
    tables: Tables = {}
    pages: dict[Name, Page] = Field(min_length=1)
    templates: list[Template] = []
    offers: dict[Name, Offer] = {}
    accepts: dict[Name, Accept] = {}
    commands: dict[Name, CallSpec] = {}
    tools: dict[Name, CallSpec] = {}

    _pictures: Mapping[str, bytes] = PrivateAttr({})

    @property
    def pictures(self) -> Mapping[str, bytes]:
        """The backdrops' files, by name. A strip whose file is not here has only its colour."""
        return self._pictures

    def with_pictures(self, pictures: Mapping[str, bytes]) -> Self:
        twin = self.model_copy()
        twin._pictures = pictures
        return twin
