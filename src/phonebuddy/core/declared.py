"""What a command or a tool says of itself: its arguments, its effect and its phrasings."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from phonebuddy.core.files import Name, Schema
from phonebuddy.core.text import fold, printable

# "none" only reads or shows. The five after "change" are the guard's risky acts.
Impact = Literal["none", "change", "pay", "send", "call", "delete", "grant", "unknown"]
Type = Literal["text", "integer", "number"] | Annotated[list[str], Field(min_length=1)]
Phrasings = Annotated[
    list[Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]],
    Field(max_length=50),
]

OK, ERROR = "ok", "error: "  # the result of a call with nothing to tell; how a failed one's starts
SLOT = re.compile(r"\{([A-Za-z_]\w*)\}")
MAX_ARGUMENT, MAX_SLOTS = 1000, 6
_FORMS = {"integer": r"-?[0-9]{1,9}", "number": r"-?[0-9]{1,9}(\.[0-9]{1,9})?"}


class Declared(Schema):
    takes: dict[Name, Type] = Field({}, max_length=MAX_SLOTS)
    says: Phrasings = []
    effect: Impact = "unknown"

    @model_validator(mode="after")
    def _phrasings_fit(self) -> Self:
        check_phrasings(self.says, self.takes)
        return self


def check_phrasings(
    says: Sequence[str], takes: Collection[str], optional: Collection[str] = ()
) -> None:
    """Raises ValueError."""
    for phrasing in says:
        slots, words = SLOT.findall(phrasing), SLOT.sub("", phrasing)
        if odd := set(slots) - set(takes):
            known = ", ".join(takes) or "none"
            raise ValueError(f"{phrasing!r} has {{{min(odd)}}}, which is no argument ({known})")
        if lacking := set(takes) - set(optional) - set(slots):
            raise ValueError(f"{phrasing!r} lacks the argument {{{min(lacking)}}}")
        if len(set(slots)) < len(slots) or len(slots) > MAX_SLOTS:
            raise ValueError(f"{phrasing!r} may have each argument once, and {MAX_SLOTS} at most")
        if "{" in words or "}" in words or not re.search(r"\w", words):
            raise ValueError(f"{phrasing!r} needs words of its own, and no stray brace")


def checked(
    takes: Mapping[str, Type], given: Mapping[str, str], optional: Collection[str] = ()
) -> dict[str, str]:
    """The arguments, with a choice spelt as declared. Raises ValueError, in words for a policy."""
    if odd := set(given) - set(takes):
        raise ValueError(f"there is no argument {min(odd)[:40]!r}")
    if lacking := set(takes) - set(optional) - set(given):
        raise ValueError(f"give the argument {min(lacking)!r}")
    return {name: _value(name, takes[name], text.strip()) for name, text in given.items()}


def _value(name: str, kind: Type, text: str) -> str:
    if isinstance(kind, list):
        for choice in kind:
            if fold(choice) == fold(text):
                return choice
        raise ValueError(f"{name} should be one of {', '.join(kind)}")
    if not 0 < len(text) <= MAX_ARGUMENT or printable(text) != text:
        raise ValueError(f"{name} should be one line of 1 to {MAX_ARGUMENT} characters")
    if kind != "text" and not re.fullmatch(_FORMS[kind], text):
        raise ValueError(f"{name} should be {'an' if kind == 'integer' else 'a'} {kind}")
    return text
