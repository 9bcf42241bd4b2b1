"""Specs in two languages: a text is written once as `English|中文`, and after that in English."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from phonebuddy.core.expressions import SLOT
from phonebuddy.core.values import Language

Keys = tuple[str | int, ...]

# These keys hold expressions or names, in which only quoted text is translated.
_CODE_KEYS = {"if", "where", "requires", "most", "least", "mine", "sort"}
_COLUMN_KEYS = {"values", "mentions", "with", "set", "keeps", "where"}  # their keys are names
_QUOTED = re.compile(r"'([^']*)'")
# An id, an icon, an address or a colour: the same in any language.
_NAME = re.compile(r"[a-z0-9_.@/:#-]*|#[0-9A-Fa-f]{6}")
_WORD = re.compile(r"[A-Za-z][a-z]")


class WordingError(ValueError):
    def __init__(self, keys: Keys, cause: str) -> None:
        super().__init__(cause)
        self.keys = keys


@cache
def common() -> dict[str, str]:
    """The words of the phone itself, and those that most apps share."""
    lines = (files(__package__) / "glossary.txt").read_text("utf-8").splitlines()
    return dict(line.split("|") for line in lines)


def say(text: str, language: Language) -> str:
    return text if language == "en" else common()[text]


def localise(document: Any, language: Language) -> Any:
    """A copy in one language. A text with no Chinese, or with two, raises WordingError."""
    if language == "en":
        return _english(document)
    own: dict[str, str] = {}
    for keys, text in _texts(document, ()):
        english, bar, chinese = (part.strip() for part in text.partition("|"))
        if bar and not _NAME.fullmatch(english) and own.setdefault(english, chinese) != chinese:
            raise WordingError(keys, f"{english!r} is both {own[english]!r} and {chinese!r}")
    return _chinese(document, (), common() | own)


def _texts(node: Any, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(node, str):
        if "|" in node:
            yield keys, node
    elif isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _texts(key, (*keys, key))
            yield from _texts(child, (*keys, key))


def _english(node: Any) -> Any:
    if isinstance(node, str):
        return node.partition("|")[0].strip() if "|" in node else node
    if isinstance(node, dict):
        return {_english(key): _english(child) for key, child in node.items()}
    return list(map(_english, node)) if isinstance(node, list) else node


def _chinese(node: Any, keys: Keys, glossary: Mapping[str, str]) -> Any:
    def word(text: str) -> str:
        if "|" in text:
            return text.partition("|")[2].strip()
        bare = SLOT.sub("", text)
        if text not in glossary and _WORD.search(bare) and not _NAME.fullmatch(bare):
            raise WordingError(keys, f"{text!r} has no Chinese. Write it once as `{text}|中文`.")
        return glossary.get(text, text)

    def code(source: str) -> str:
        return _QUOTED.sub(lambda quoted: f"'{word(quoted[1])}'", source)

    if isinstance(node, dict):
        return {
            word(key) if isinstance(key, str) else key: _chinese(child, (*keys, key), glossary)
            for key, child in node.items()
        }
    if isinstance(node, list):
        return [_chinese(child, (*keys, index), glossary) for index, child in enumerate(node)]
    if not isinstance(node, str):
        return node
    parent, key = ("", "", *keys)[-2:]
    if (key in _CODE_KEYS and parent not in _COLUMN_KEYS) or parent == "sort":
        return code(node)
    return SLOT.sub(lambda slot: code(slot[0]), word(node)).replace("$", "¥")
