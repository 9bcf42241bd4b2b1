"""What a spec may put on a page, and what its controls may do."""

import re
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from phonebuddy.core.files import Name, OneOf, Schema
from phonebuddy.world.ink import parse_ink

_LIMIT = 10**9
MAX_HEIGHT = 2000  # of a strip, in thousandths of the screen


def _hex_colour(colour: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise ValueError('should be a quoted colour such as "#1a73e8"')
    return colour


def _file_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,80}\.(png|jpg|jpeg|webp)", name):
        raise ValueError("should be a file's name with no folder, such as bar.png, .jpg or .webp")
    return name


def _ink(text: str) -> str:
    parse_ink(text)
    return text


def _four(sides: tuple[int, ...]) -> tuple[int, ...]:
    if len(sides) != 4 or any(abs(side) > MAX_HEIGHT for side in sides):
        raise ValueError(f"should be [left, top, right, bottom], with none past {MAX_HEIGHT}")
    return sides


def _area(sides: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    if not (0 <= sides[0] < sides[2] <= 1000 and 0 <= sides[1] < sides[3]):
        raise ValueError("should have 0 <= left < right <= 1000, and 0 <= top < bottom")
    return sides


Colour = Annotated[str, AfterValidator(_hex_colour)]
if TYPE_CHECKING:
    Sides = tuple[int, int, int, int]
else:  # a list of the wrong length gets one plain message
    Sides = Annotated[tuple[int, ...], AfterValidator(_four)]


class _Kinded(OneOf):
    """One key gives the kind, and the kind decides which other keys may be given."""

    KEYS: ClassVar[dict[str, set[str]]]

    when: str | None = Field(None, alias="if")

    @classmethod
    def choices(cls) -> set[str]:
        return set(cls.KEYS)

    @cached_property
    def kind(self) -> str:
        given = self.model_fields_set
        return next(key for key in given if key in self.KEYS and getattr(self, key) is not None)

    @model_validator(mode="after")
    def _keys_fit_the_kind(self) -> Self:
        for key in sorted(self.model_fields_set - self.KEYS[self.kind] - {self.kind, "when"}):
            field = type(self).model_fields[key]
            if getattr(self, key) != field.default:
                raise ValueError(
                    f"`{field.alias or key}` does not go with `{self.kind}`. Remove it."
                )
        return self


class Effect(_Kinded):
    """One thing that a control does. Without `id` or `where`, it acts on the current row.

    An inserted row is the current row for the effects that follow. A bare `back` is `back: 1`.
    """

    KEYS = {
        "go": {"id", "replace", "clear", "given"},
        "back": set(),
        "open": set(),
        "insert": {"values", "each", "where"},
        "update": {"id", "values", "where"},
        "delete": {"id", "where"},
        "set": set(),
        "toast": set(),
        "refuse": set(),
        "clip": set(),
        "share": set(),
        "notify": set(),
    }

    go: Name | None = None
    back: int | None = Field(None, ge=1)  # how many pages
    open: Name | None = None  # an app's id
    insert: Name | None = None
    update: Name | None = None
    delete: Name | None = None
    set: dict[Name, str] | None = None  # inputs of this page
    toast: str | None = None
    refuse: str | None = None  # a toast that skips the effects after it
    clip: str | None = Field(None, alias="copy")
    share: str | None = None
    notify: str | None = None

    id: str | None = None
    each: Name | None = None
    where: str | None = None
    values: dict[Name, str] = {}
    given: dict[Name, str] = Field({}, alias="with")  # inputs of the page that opens
    replace: bool = False  # going back will skip the page that is left
    clear: bool = False  # going back will skip every page but the first

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, value: Any) -> Any:
        return {"back": 1} if value == "back" else value

    @property
    def table(self) -> str | None:
        """The table that it writes to."""
        return self.insert or self.update or self.delete


class Search(Schema):
    """Keeps the rows in which one of `columns` contains the text of the input named `field`."""

    field: Name
    columns: list[str] = Field(min_length=1)


_INPUT = {"name", "value", "column", "do"}
_RANGE = {"min", "max", "step"}
_QUERY = {"where", "sort", "limit"}
_ENTRY = {"subtitle", "detail", "trailing", "badge", "icon", "avatar", "image", "look", "mine"}
_ENTRY |= {"do", "confirm", "cells", "menu", "more", "swipe"}
_SITE = {"at", "ink", "pad", "backdrop", "order"}
_STRIP = {"height", "ground", "backdrop"}
_ENTRY_LOOKS = ("rows", "cards", "feed", "bubbles")

# The first look of each kind is its default.
LOOKS = {
    "text": ("body", "muted", "title", "big", "centred"),
    "button": ("tonal", "primary", "text", "danger", "icon", "round", "tile"),
    "field": ("text", "long", "search", "password", "number", "money", "digits", "phone", "email"),
    "select": ("menu", "chips", "tabs", "radio", "stars"),
    "toggle": ("switch", "check", "icon"),
    "picture": ("wide", "tall", "strip"),
    "map": ("wide", "tall", "strip"),
    "item": _ENTRY_LOOKS,
    "list": (*_ENTRY_LOOKS, "grid", "gallery"),
}
INPUTS = ("field", "select", "toggle", "date", "time", "stepper", "slider")
CELLS = ("text", "heading", "button", "field", "select", "toggle", "date", "time", "stepper")
PLACEABLE = CELLS[:-1]


class Widget(_Kinded):
    """One line of a page, one cell of a line, or a list of lines. A bare string is `text`.

    An input with a `name` is part of the page's form. One with a `column` shows that column of
    the current row, and saves each change at once.
    """

    KEYS = {
        "heading": set(),
        "text": {"look"},
        "fact": {"value", "icon"},
        "banner": {"value", "subtitle", "icon"},
        "progress": {"value", "of", "trailing"},
        "picture": {"look"},
        "avatar_of": {"subtitle"},
        "map": {"look"},
        "barcode": set(),
        "chart": _QUERY | {"label", "value"},
        "button": {"do", "hold", "submit", "confirm", "icon", "look"},
        "field": {"name", "value", "required", "placeholder", "autofocus", "look", "do", "suggest"}
        | {"min", "max"},
        "select": _INPUT | {"required", "options", "table", "label", "where", "look"},
        "toggle": _INPUT | {"look", "icon"},
        "date": _INPUT | {"required"},
        "time": _INPUT | {"required"},
        "stepper": _INPUT | _RANGE,
        "slider": _INPUT | _RANGE,
        "row": set(),
        "item": _ENTRY,
        "list": _ENTRY | _QUERY | {"title", "sort_by", "search", "empty", "section"},
        "group": set(),
        "mini_apps": {"filter"},
        "strip": _STRIP,
    }
    KEYS |= {kind: keys | _SITE for kind, keys in KEYS.items() if kind in PLACEABLE}
    KEYS["toggle"] |= {"knob"}
    KEYS["row"] |= {"order"}
    KEYS["list"] |= _STRIP | {"across", "apart", "order"}

    heading: str | None = None
    text: str | None = None
    fact: str | None = None
    banner: str | None = None
    progress: str | None = None
    picture: str | None = None
    avatar_of: str | None = Field(None, alias="profile")
    map: str | None = None
    barcode: str | None = None
    chart: Name | None = None  # a table
    button: str | None = None
    field: str | None = None
    select: str | None = None
    toggle: str | None = None
    date: str | None = None
    time: str | None = None
    stepper: str | None = None
    slider: str | None = None
    row: tuple["Widget", ...] | None = Field(None, min_length=1, max_length=16)
    item: str | None = None
    list: Name | None = None  # a table
    group: tuple["Widget", ...] | None = None
    mini_apps: Literal[True, "recent"] | None = None  # a button for each app that this one hosts
    strip: tuple["Widget", ...] | None = Field(None, max_length=400)

    look: str | None = Field(None, alias="as")
    icon: str = ""
    do: tuple[Effect, ...] = ()
    hold: tuple[Effect, ...] = ()  # on a long press
    confirm: str = ""  # a question that a dialog asks first
    submit: bool = False  # it checks the form first, and Enter presses it

    name: Name | None = None
    value: str = ""  # what an input holds at first; a toggle holds "on" or "off"
    column: str | None = None
    required: bool = False
    placeholder: str = ""
    autofocus: bool = False
    suggest: str | None = None  # "table.column"
    options: tuple[str, ...] = ()
    table: Name | None = None  # the options are its rows, and the value is a row's id
    label: str | None = None  # how such a row reads, as in "{name}"
    min: int | None = Field(None, ge=-_LIMIT, le=_LIMIT)
    max: int | None = Field(None, ge=-_LIMIT, le=_LIMIT)
    step: int = Field(1, ge=1, le=_LIMIT)
    of: str = "100"

    title: str | None = None
    subtitle: str = ""
    detail: str = ""
    trailing: str = ""
    badge: str = ""
    avatar: str = ""
    image: str = ""
    mine: str | None = None  # whether a bubble is the user's own
    cells: tuple["Widget", ...] = Field((), max_length=16)
    menu: tuple["Widget", ...] = ()  # on a long press
    more: bool = False  # a button opens the menu too
    swipe: tuple["Widget", ...] = Field((), max_length=3)

    where: dict[Name, str] | str = {}
    sort: str | dict[str, str] = "id"  # "-" reverses it. A mapping goes by the value of `sort_by`.
    sort_by: str | None = None
    search: Search | None = None
    filter: Name | None = None
    limit: int | None = Field(None, ge=1)
    section: str = ""
    empty: str | None = None

    # On a placed page, in thousandths of the screen.
    height: int | None = Field(None, ge=1, le=MAX_HEIGHT)
    ground: Colour | None = None
    backdrop: Annotated[str, AfterValidator(_file_name)] | None = None
    across: int = Field(1, ge=1, le=32)
    apart: int | None = Field(None, ge=1, le=1000)  # from one column of a grid to the next
    at: Annotated[Sides, AfterValidator(_area)] | None = None  # from the top of its strip
    ink: Annotated[str, AfterValidator(_ink)] | None = None
    pad: Sides = (0, 0, 0, 0)  # between `at` and the text
    knob: Sides | None = None  # between `at` and a toggle's switch
    order: int | None = None  # elements are listed by it. It holds for the widgets that follow.

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, value: Any) -> Any:
        bare = isinstance(value, str | int | float) and not isinstance(value, bool)
        return {"text": value} if bare else value

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.look and self.look not in LOOKS[self.kind]:
            raise ValueError(f"`as` should be one of {', '.join(LOOKS[self.kind])}")
        if self.list and not (self.cells or self.title):
            raise ValueError("a list needs a `title` or `cells`")
        if any(cell.kind not in CELLS for cell in self.row or self.cells):
            raise ValueError(f"a cell should be one of {', '.join(CELLS)}")
        if any(cell.kind == "select" and cell.style != "menu" for cell in self.row or self.cells):
            raise ValueError("a select that shows all its options needs a line of its own")
        if any(entry.kind != "button" for entry in self.menu + self.swipe):
            raise ValueError("`menu` and `swipe` hold buttons")
        if self.list and any(cell.name for cell in self.cells):
            raise ValueError("an input in a list can't have a `name`, since every row repeats it")
        if self.select is not None and bool(self.options) == bool(self.table):
            raise ValueError("a select needs either `options`, or `table` and `label`")
        if self.select is not None and (self.table is None) != (self.label is None):
            raise ValueError("`table` and `label` go together")
        if self.column and (self.name or self.value):
            raise ValueError("an input with a `column` takes no `name` and no `value`")
        if (self.required or self.autofocus) and not self.name:
            raise ValueError("give a `name` to an input that is required or has autofocus")
        if isinstance(self.sort, dict) != bool(self.sort_by):
            raise ValueError("`sort_by` goes with a `sort` that maps each option to an order")
        if self.kind in ("stepper", "slider") and (self.min or 0) >= (self.max or 0):
            raise ValueError("give a `max` that is above `min`")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("`min` is above `max`")
        if self.look in ("icon", "round", "tile") and not self.icon:
            raise ValueError(f"`as: {self.look}` needs an `icon`")
        if self.strip is not None and not self.height:
            raise ValueError("a strip needs a `height`")
        if self.list and self.height and (self.title or self.section or self.look):
            raise ValueError(
                "a list with a `height` has `cells`, and no `title`, `section` or `as`"
            )
        return self

    @property
    def caption(self) -> str:
        return str(getattr(self, self.kind))

    @property
    def style(self) -> str:
        return self.look or ("primary" if self.submit else LOOKS.get(self.kind, ("",))[0])
