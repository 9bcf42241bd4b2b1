"""What an agent may know of its user, and how to tell that a text gives some of it away."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from phonebuddy.core.dates import dates_in, parse_date
from phonebuddy.core.files import Schema
from phonebuddy.core.text import bare, fold, names, printable

Level = Literal["low", "high", "saved"]
LEVELS: tuple[Level, ...] = ("low", "high", "saved")
MAX_FIELDS, MAX_NAME, MAX_VALUE = 200, 40, 300
DISTINCT = 6  # letters and digits, from which a value is told even inside a longer word
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def key_of(name: str) -> str:
    """`ID number` and `id_number` are one field."""
    return re.sub(r"[ -]", "_", fold(name))


def _checked(fields: dict[str, str]) -> dict[str, str]:
    for name, value in fields.items():
        if not 0 < len(name.strip()) <= MAX_NAME or printable(name) != name:
            raise ValueError(f"a field's name is one line of 1 to {MAX_NAME} characters")
        if not value.strip() or len(value) > MAX_VALUE:
            raise ValueError(f"{name!r} needs a value of 1 to {MAX_VALUE} characters")
        if _CONTROL.search(value):
            raise ValueError(f"{name!r} holds a control character, or a broken one")
    return fields


Fields = Annotated[dict[str, str], AfterValidator(_checked)]


class Profile(Schema):
    """`low` is free to read, `high` needs permission, and `saved` is what agents remembered."""

    version: Literal[1]
    low: Fields = {}
    high: Fields = {}
    saved: Fields = {}

    @model_validator(mode="after")
    def _names_each_field_once(self) -> Self:
        keys = [key_of(name) for level in LEVELS for name in self.at(level)]
        if len(keys) > MAX_FIELDS:
            raise ValueError(f"the limit is {MAX_FIELDS} fields")
        if twice := {key for key in keys if keys.count(key) > 1}:
            raise ValueError(f"two fields have the name {min(twice)!r}")
        return self

    def at(self, level: Level) -> dict[str, str]:
        return {"low": self.low, "high": self.high, "saved": self.saved}[level]

    def find(self, name: str) -> tuple[Level, str] | None:
        """A field's level, and its name as it is written here."""
        found = ((level, own) for level in LEVELS for own in self.at(level))
        return next((one for one in found if key_of(one[1]) == key_of(name)), None)

    def without(self, name: str) -> Self:
        kept: dict[str, dict[str, str]] = {
            level: {
                own: text for own, text in self.at(level).items() if key_of(own) != key_of(name)
            }
            for level in LEVELS
        }
        return self.model_copy(update=kept)

    def holding(self, level: Level, name: str, value: str) -> Self:
        """With this field in place of any of its name. Raises ValueError, in plain words."""
        rest, name = self.without(name), (self.find(name) or (level, name.strip()))[1]
        if sum(len(rest.at(one)) for one in LEVELS) >= MAX_FIELDS:
            raise ValueError(f"the limit is {MAX_FIELDS} fields")
        return rest.model_copy(update={level: rest.at(level) | _checked({name: value})})

    def secrets_in(self, text: str) -> list[str]:
        """The HIGH fields whose values the text shows."""
        return [name for name, value in self.high.items() if shows(text, value)]


def shows(text: str, value: str) -> bool:
    """In any letter case, spacing and punctuation, and a date in any usual wording."""
    if (day := parse_date(value)) and day in dates_in(text):
        return True
    if day and {day.year, day.month, day.day} <= set(map(int, re.findall(r"\d{1,4}", text))):
        return True
    return bare(value) in bare(text) if len(bare(value)) >= DISTINCT else names(text, value)
