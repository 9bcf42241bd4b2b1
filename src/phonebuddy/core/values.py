"""Seeded values. Each value belongs to one split, so held-out tasks hold new values."""

import hashlib
import re
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from random import Random
from typing import Literal, Protocol, get_args
from unicodedata import normalize

from phonebuddy.core.errors import InputError

Split = Literal["train", "validation", "test"]
Language = Literal["en", "zh"]

# A change to a list, even to its order, changes the tasks that every seed gives.
_FILES = {"en": ("words.txt", "words_en.txt"), "zh": ("words_zh.txt",)}
_SLOT = re.compile(r"\{([\w-]+)\}")
_CAPITALS, _DIGITS = "ABCDEFGHJKLMNPQRSTUVWXYZ", "23456789"  # I, O, 1 and 0 look alike


def digest(*parts: object) -> str:
    """A short hash of plain values that is the same in every process."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


@cache
def _pools(language: Language) -> dict[str, list[str]]:
    """The word lists. Bars part a list's entries, or spaces do if it has no bar."""
    pools = {}
    for file in _FILES[language]:
        for section in (files(__package__) / file).read_text("utf-8").split("# ")[1:]:
            name, body = section.strip().split("\n", 1)
            pools[name] = body.replace("\n", "|").split("|") if "|" in body else body.split()
    return pools


@cache
def _maker(pattern: str, language: Language) -> Callable[[Random], str]:
    """Fills each {list} with one of its entries, which may be a pattern, and each {low-high}."""

    def slot(name: str) -> Callable[[Random], str]:
        if "-" in name:
            low, high = map(int, name.split("-"))
            return lambda rng: str(rng.randint(low, high))
        pool = _pools(language)[name]
        if any("{" in entry for entry in pool):
            return lambda rng: _maker(rng.choice(pool), language)(rng)
        return lambda rng: rng.choice(pool)

    slots, form = [slot(name) for name in _SLOT.findall(pattern)], _SLOT.sub("{}", pattern)
    if form == "{}":
        return slots[0]
    return lambda rng: form.format(*[fill(rng) for fill in slots])


class Kind(Protocol):
    """Makes one value, of any split."""

    def __call__(self, rng: Random, language: Language = "en") -> str: ...


def _pattern(en: str, zh: str = "", case: Callable[[str], str] = str, longest: int = 60) -> Kind:
    def make(rng: Random, language: Language = "en") -> str:
        while True:
            value = case(_maker(zh if zh and language == "zh" else en, language)(rng))
            if len(value) <= longest:
                return value

    return make


def _price(rng: Random, language: Language = "en") -> str:
    return f"{rng.randint(100, 9999) / 100:.2f}"


def _time(rng: Random, language: Language = "en") -> str:
    return f"{rng.randint(6, 22)}:{rng.randrange(0, 60, 5):02d}"


def _reference(rng: Random, language: Language = "en") -> str:
    """A letter and a digit come first, so that it is never a word or a number."""
    rest = rng.choices(_CAPITALS + _DIGITS, k=4)
    return "".join((rng.choice(_CAPITALS), rng.choice(_DIGITS), *rest))


KINDS: dict[str, Kind] = {
    "first_name": _pattern("{first_name}"),
    "last_name": _pattern("{last_name}"),
    "thing": _pattern("{thing}"),
    "topic": _pattern("{topic}"),
    "city": _pattern("{city}"),
    "person": _pattern("{first_name} {last_name}", "{last_name}{first_name}"),
    "username": _pattern("{first_name}", "{first_pinyin}", str.lower),
    "email": _pattern(
        "{last_name}@example.{ending}", "{last_pinyin}{first_pinyin}@example.{ending}", str.lower
    ),
    "domain": _pattern("{topic}.example", "{topic_pinyin}.example", str.lower),
    "phrase": _pattern("{verb} {thing}", "{verb}{thing}", str.capitalize),
    "amount": _pattern("{10-299}"),
    "price": _price,
    "code": _pattern("{1000-9999}"),
    "phone": _pattern("555-{1000-9999}", "{130-139}-0000-{1000-9999}"),
    "time": _time,
    "address": _pattern("{10-99} {street} {way}", "{street}{way}{1-299}号"),
    "company": _pattern("{brand_start}{brand_end} {trade}", "{brand_start}{brand_end}{trade}"),
    "remark": _pattern("{remark}", longest=40),
    "chore": _pattern("{chore}", longest=28),
    "venue": _pattern("{venue_start} {venue_end} {venue}", "{venue_start}{venue_end}{venue}"),
    "plate": _pattern("{2-9}{letter}{letter}{letter}{100-999}", "{region}{letter}{1000-9999}"),
    "reference": _reference,
    "otp": _pattern("{100000-999999}"),
    "password": _pattern("{street}{10-99}{secret}", "{topic_pinyin}{1000-9999}{letter}"),
    "town": _pattern("{town}"),
}


@lru_cache(maxsize=2**16)
def split_of(value: str) -> Split:
    """Three values in five are for training, one for validation and one for test."""
    share = int(digest(normalize("NFC", value.casefold())), 16) % 5
    return "train" if share < 3 else "validation" if share == 3 else "test"


def strictest(splits: Iterable[Split | None]) -> Split:
    """Test over validation, and that over training, which is also what none means."""
    return max((split or "train" for split in splits), key=get_args(Split).index, default="train")


def draw(
    kind: str, split: Split, rng: Random, taken: Collection[object] = (), language: Language = "en"
) -> str:
    """A value of this kind and split that is not in `taken`."""
    make = KINDS[kind]
    for _ in range(2000):
        value = make(rng, language)
        if value not in taken and split_of(value) == split:
            return value
    raise InputError(f"there are too few {split} values of the kind {kind!r}. Ask for fewer rows.")
