"""Tells an app's data from its own wording, and makes names and patterns of text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from random import Random
from typing import TypeVar

from phonebuddy.core.values import KINDS
from phonebuddy.screens.sketch import BLANK

H = TypeVar("H", bound=Hashable)

MOSTLY = 0.8  # the share of samples that must agree
# Kinds made of everyday words, such as a remark, would take an app's own labels for data.
_KINDS = (
    *("first_name", "last_name", "thing", "topic", "city", "person", "username", "email"),
    *("domain", "phrase", "amount", "price", "code", "phone", "time"),
)
_DRAWS = 4000  # enough to meet every word of every kind
_LETTERS = re.compile(r"[^\W\d_]+")
_UNSPACED = r"\u3040-\u30ff\u3400-\u9fff"  # kana and Chinese characters
_IDEOGRAPH, _SPACED = re.compile(f"[{_UNSPACED}]"), rf"[^\W{_UNSPACED}]"
_JOINED_BEFORE = re.compile(rf"(?<={_SPACED})|(?<={_SPACED}[.@:-])")
_JOINED_AFTER = re.compile(rf"[@:-]?{_SPACED}|\.(?!\d){_SPACED}")
_TOKEN = re.compile(r"(?:[+-](?=\d))?\w+(?:[.@:-]\w+)*")
_NUMBER = re.compile(r"[+-]?\d[\d.,:-]*")


def commonest(items: Iterable[H]) -> H:
    """Of equally common items, the first."""
    return Counter(items).most_common(1)[0][0]


def _parts(value: str) -> set[tuple[object, ...]]:
    form = re.sub(r"\d", "9", _LETTERS.sub("a", value))
    return {(form,), *((form, *word) for word in enumerate(_LETTERS.findall(value)))}


@cache
def _vocabulary(kind: str) -> set[tuple[object, ...]]:
    rng = Random(0)
    return set().union(*map(_parts, {KINDS[kind](rng) for _ in range(_DRAWS)}))


@lru_cache(maxsize=2**16)
def kinds_of(value: str) -> tuple[str, ...]:
    """The kinds of seeded value that have this one's form and words."""
    parts = _parts(value)
    return tuple(kind for kind in _KINDS if parts <= _vocabulary(kind))


def kind_of(values: Collection[str]) -> str | None:
    """The kind that most of the values are of, if there is one."""
    counts = Counter(kind for value in values for kind in kinds_of(value))
    kind = max(_KINDS, key=counts.__getitem__)
    return kind if values and counts[kind] >= MOSTLY * len(values) else None


def mask(text: str) -> str:
    """The text with a blank for each number, and each value of a known kind."""

    def blank(part: str) -> str:
        return BLANK if kinds_of(part) or _NUMBER.fullmatch(part) else part

    return _TOKEN.sub(lambda token: blank(token[0]), blank(text))


def split(text: str) -> list[str]:
    """Wording at the even places, and numbers and known values at the odd ones."""
    parts, start = [], 0
    for token in _TOKEN.finditer(text):
        if kinds_of(token[0]) or _NUMBER.fullmatch(token[0]):
            parts += [text[start : token.start()], token[0]]
            start = token.end()
    return [*parts, text[start:]]


def _starts(text: str, value: str) -> Iterator[int]:
    """Chinese has no spaces, so a word of it may end anywhere, unless it is one character."""
    start = text.find(value) if value else -1
    while start >= 0:
        end = start + len(value)
        if len(value) == 1 and _IDEOGRAPH.match(value):
            joined = len(_IDEOGRAPH.findall(text, max(start - 1, 0), end + 1)) > 1
        else:
            joined = bool(
                (_JOINED_BEFORE.match(text, start) and not _IDEOGRAPH.match(value[0]))
                or (_JOINED_AFTER.match(text, end) and not _IDEOGRAPH.match(value[-1]))
            )
        if not joined:
            yield start
        start = text.find(value, start + 1)


def mentions(text: str, value: str) -> bool:
    """Is the value in the text, other than as part of a longer word or address?"""
    return value in text and next(_starts(text, value), None) is not None


def reworded(text: str, changes: Mapping[str, str]) -> str:
    """Replace each value that the text mentions, in one pass. Where two overlap, the longer."""
    found = [(at, value) for value in changes if value in text for at in _starts(text, value)]
    filled, done = "", 0
    for at, value in sorted(found, key=lambda place: (place[0], -len(place[1]))):
        if at >= done:
            filled, done = filled + text[done:at] + changes[value], at + len(value)
    return filled + text[done:]


def substitute(text: str, placeholders: Mapping[str, str]) -> str:
    """Put `{name}` for each value that the text mentions. `placeholders` maps values to names."""
    return reworded(text, {v: f"{{{name}}}" for v, name in placeholders.items() if v in text})


def slug(text: str, fallback: str, taken: Collection[str] = ()) -> str:
    """A name that a spec accepts, and that is not in `taken`."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall(r"[a-z][a-z0-9]*", plain))[:40].rstrip("_") or fallback
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}_{number}"
    return name
