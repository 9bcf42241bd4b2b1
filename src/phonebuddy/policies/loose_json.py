"""JSON as models write it. What has one clear meaning is read, and all else raises ValueError.

It takes single and curly quotes, bare keys, trailing commas, round brackets, and line breaks and
unescaped quotes inside text. It never closes what was left open, as a repair library would: half
a number or half a text must not pass for a whole one.
"""

import json
import re
from typing import Any

MAX_DEPTH = 10

_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
_LISTS = {"[": "]", "(": ")"}
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_SPACE = re.compile(r"(?:\s|<\|(?:box|point)_(?:start|end)\|>)*+")  # outside text, they say nothing
_NUMBER = re.compile(r"-?[0-9]{1,20}(?:\.[0-9]{1,20})?(?![\w.])")
_WORD = re.compile(r"[A-Za-z_]\w*")
_KEY = re.compile(r"""["'“‘]?([A-Za-z_]\w*)["'”’]?\s*:""")
# A quote ends a text only if what follows can go on with the object or the list that holds it.
_AFTER_FIELD = re.compile(
    rf"\s*(?:,\s*{_KEY.pattern}|(?:,\s*)?\}}\s*(?:$|[}}<`]|,\s*(?:\}}|{_KEY.pattern})))"
)
_AFTER_ITEM = re.compile(r"\s*[,\])]")
_ESCAPE = re.compile(r"""(?:\\u[0-9a-fA-F]{4})+|\\["'\\/bfnrt]""")


def read(text: str, start: int = 0) -> tuple[Any, int]:
    """The value that starts there, and where it ends."""
    reader = _Reader(text, start)
    return reader.value(0, _AFTER_ITEM), reader.at


class _Reader:
    def __init__(self, text: str, at: int) -> None:
        self.text, self.at = text, at

    def value(self, depth: int, after: re.Pattern[str]) -> Any:
        if depth > MAX_DEPTH:
            raise ValueError(f"nested deeper than {MAX_DEPTH} levels")
        first = self._next()
        if first == "{":
            return self._object(depth)
        if first in _LISTS:
            return self._list(_LISTS[first], depth)
        if first in _QUOTES:
            return self._string(_QUOTES[first], after)
        if number := self._take(_NUMBER):
            return number[0]  # as written, since 1.50 may be text to type
        if (word := self._take(_WORD)) and word[0].lower() in _WORDS:
            return _WORDS[word[0].lower()]
        raise ValueError("the call is garbled")

    def _object(self, depth: int) -> dict[str, Any]:
        self.at, found = self.at + 1, dict[str, Any]()
        while self._next() != "}":
            if not (key := self._take(_KEY)):
                raise ValueError("the call is garbled")
            if key[1] in found:
                raise ValueError(f"{key[1][:40]} is given twice")
            found[key[1]] = self.value(depth + 1, _AFTER_FIELD)
            self._comma("}")
        self.at += 1
        return found

    def _list(self, close: str, depth: int) -> list[Any]:
        self.at, found = self.at + 1, []
        while self._next() != close:
            found.append(self.value(depth + 1, _AFTER_ITEM))
            self._comma(close)
        self.at += 1
        return found

    def _string(self, close: str, after: re.Pattern[str]) -> str:
        start = at = self.at + 1
        while at < len(self.text):
            if self.text[at] == close and after.match(self.text, at + 1):
                self.at = at + 1
                return _ESCAPE.sub(_unescaped, self.text[start:at])
            at += 2 if self.text[at] == "\\" else 1
        raise ValueError("the call is not complete")

    def _comma(self, close: str) -> None:
        if self._next() not in (",", close):
            raise ValueError("the call is garbled")
        self.at += self.text[self.at] == ","

    def _next(self) -> str:
        self._take(_SPACE)
        if self.at >= len(self.text):
            raise ValueError("the call is not complete")
        return self.text[self.at]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found


def _unescaped(found: re.Match[str]) -> str:
    return "'" if found[0] == "\\'" else str(json.loads(f'"{found[0]}"'))
