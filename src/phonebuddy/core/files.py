"""Reads the YAML that users write, and checks it against a schema."""

import codecs
import difflib
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)
from ruamel.yaml import YAML, events
from ruamel.yaml.scalarbool import ScalarBoolean
from ruamel.yaml.scalarfloat import ScalarFloat
from ruamel.yaml.scalarint import ScalarInt

from phonebuddy.core.errors import InputError

VERSION = 1  # the newest that this release reads, of every YAML format and of a checkpoint
MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_VALUES = 500_000  # once aliases are expanded

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,63}$")]


class Schema(BaseModel):
    """Base of everything users write: immutable, and an unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
    )

    @field_validator("*", mode="wrap")
    @classmethod
    def _means_what_it_says(cls, given: Any, parse: Callable[[Any], Any]) -> Any:
        return _faithful(given, parse(given))


class OneOf(Schema):
    """A schema in which exactly one of the keys named by `choices` is given."""

    @classmethod
    def choices(cls) -> set[str]:
        return set(cls.model_fields)

    @model_validator(mode="after")
    def _exactly_one(self) -> Self:
        given = [key for key in self.model_fields_set if getattr(self, key) is not None]
        if len((choices := _choices(type(self))).intersection(given)) != 1:
            raise ValueError(f"give exactly one of {', '.join(sorted(choices))}")
        return self


@cache
def _choices(schema: type[OneOf]) -> set[str]:
    return schema.choices()


def _faithful(given: Any, parsed: Any) -> Any:
    """Pydantic alone reads `true` as the number 1, and `1.50` and `007` as the texts 1.5 and 7."""
    if type(given) is str:
        return parsed
    if isinstance(given, list) and isinstance(parsed, list | tuple):
        return type(parsed)(map(_faithful, given, parsed))
    if isinstance(given, dict) and isinstance(parsed, dict):
        return {key: _faithful(given.get(key), item) for key, item in parsed.items()}
    if isinstance(given, bool | ScalarBoolean) and not isinstance(parsed, bool):
        raise ValueError("should be a number, or text in quotes")
    if isinstance(given, ScalarInt | ScalarFloat) and isinstance(parsed, str):
        return as_written(given)
    return parsed


def as_written(number: float) -> str:
    return str(YAML().representer.represent_data(number).value)


S = TypeVar("S", bound=BaseModel)


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """A text file in UTF-8, or in UTF-16 with a byte-order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: can't be read: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit:,} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from None


def read_yaml(path: Path) -> Any:
    """The document, with line numbers and comments attached. No tag can run code.

    A newer format is refused here, before its keys can be taken for mistakes.
    """
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Any:
    """As `read_yaml`, of a text that errors will call `path`."""
    try:
        _check_size(path, text)
        document = YAML().load(text)
    except InputError:
        raise
    except Exception as error:  # odd tags and keys make the library raise all sorts
        mark = getattr(error, "problem_mark", None)
        where = f"{path}:{mark.line + 1}" if mark else path
        raise InputError(f"{where}: not valid YAML: {getattr(error, 'problem', error)}") from None
    refuse_newer(path, document)
    return document


def refuse_newer(path: Path, document: Any) -> None:
    """A `version` that is no number is a mistake, and is left for the schema to name."""
    version = document.get("version") if isinstance(document, dict) else None
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", str(version)) and float(str(version)) > VERSION:
        raise InputError(
            f"{path} has format version {version}, and this release reads {VERSION}. "
            "Upgrade phonebuddy."
        )


class _Quick(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """As in YAML 1.2, `on`, `no` and `9:30` are text. So is a fraction, to keep its zeros."""

    yaml_implicit_resolvers: dict[str, Any] = {}


for _tag, _pattern, _starts in (
    ("bool", "true|false", "tf"),
    ("null", "null", "n"),
    ("merge", "<<", "<"),
    ("int", "-?(?:0|[1-9][0-9]*)", "-0123456789"),
):
    _Quick.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), _starts
    )


def read_own_yaml(path: Path) -> Any:
    """A file that ships with the package: no limits and no line numbers, but 50 times as fast."""
    return yaml.load(path.read_text("utf-8"), _Quick)


def _check_size(path: Path, text: str) -> None:
    total, opened = 0, list[tuple[str | None, int]]()
    sizes: dict[str | None, int] = {}
    for event in YAML(typ="safe").parse(text):
        if isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, total))
            sizes[event.anchor] = MAX_VALUES  # until it closes, an alias to it is endless
        elif isinstance(event, events.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        total += sizes.get(event.anchor, 1) if isinstance(event, events.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise InputError(f"{path}: nested deeper than the limit of {MAX_DEPTH} levels")
        if total > MAX_VALUES:
            raise InputError(f"{path}: expands past the limit of {MAX_VALUES:,} values")


def load(path: Path, schema: type[S]) -> S:
    """A YAML file checked against a schema. Each problem is named by file, line and key."""
    return validate(read_yaml(path), schema, path)


def validate(document: Any, schema: type[S], path: Path, lines: Any = None) -> S:
    """`lines` is the document that `path` holds, where that is only a part of `document`."""
    try:
        return schema.model_validate(document)
    except ValidationError as error:
        problems = error.errors()
    missing = [str(problem["loc"][-1]) for problem in problems if problem["type"] == "missing"]
    messages = []
    for problem in problems[:10]:
        keys = problem["loc"]
        cause = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            close = difflib.get_close_matches(str(keys[-1]), missing, n=1)
            remedy = f"Did you mean {close[0]}?" if close else "Check its spelling, or remove it."
            cause = f"unknown key. {remedy}"
        elif problem["type"] == "model_type":
            found = "is empty" if problem["input"] is None else f"is {str(problem['input'])[:60]!r}"
            cause = f"{found}, but should hold lines of `key: value`"
        elif problem["type"] == "string_type" and isinstance(problem["input"], dict | None):
            cause += ". Put text that starts with { or # in quotes."
        elif problem["type"] in ("tuple_type", "list_type"):
            cause = "should be a list, as in [a, b]"
        elif isinstance(problem["input"], str | int | float):
            cause += f", not {str(problem['input'])[:60]!r}"
        name = ".".join(map(str, keys))
        where = f"{path}:{line_of(lines or document, keys)}" if keys else path
        messages.append(f"{where}: {name + ': ' if name else ''}{cause}")
    raise InputError("\n".join(messages))


def line_of(document: Any, keys: Sequence[str | int]) -> int:
    """The line of the deepest of `keys` that a document from `read_yaml` holds."""
    line = 0
    for key in keys:
        position = (getattr(getattr(document, "lc", None), "data", None) or {}).get(key)
        if position:
            line, document = position[0], document[key]
    return line + 1
