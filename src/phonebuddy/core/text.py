"""Text as it is compared, whatever its case, spacing or accents, and as it is printed."""

import re
from unicodedata import category, normalize


def fold(text: str) -> str:
    """NFC and casefolded, with single spaces between words and none around them."""
    if text.isascii():
        return " ".join(text.lower().split())
    # Casefolding can take a composed letter apart, so it is composed again afterwards.
    return " ".join(normalize("NFC", normalize("NFC", text).casefold()).split())


def bare(text: str) -> str:
    """Its letters and digits: a number is the same without its dash, or in wide digits."""
    return "".join(filter(str.isalnum, fold(normalize("NFKC", text))))


def names(text: str, name: str) -> bool:
    """Whether the text has the name, and not as a part of a longer word."""
    word = rf"(?<![a-z0-9]){re.escape(fold(name))}(?![a-z0-9])"
    return bool(name.strip() and re.search(word, fold(text)))


def printable(text: str) -> str:
    """Without control characters, with which a name could command a terminal or break an SVG."""
    return "".join(c if c.isprintable() or category(c) == "Zs" else " " for c in text)


def several(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def plain(cell: str) -> str:
    """A word from a fixed list, however it was typed: wide, in capitals, or with a full stop."""
    return normalize("NFKC", cell).casefold().strip().rstrip(".\ufe0f")
