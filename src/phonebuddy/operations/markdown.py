"""Markdown for Prefect's artifacts, in which names and messages stay plain text."""

import re
from collections.abc import Sequence

from phonebuddy.core.text import printable


def text(words: object) -> str:
    # Any ASCII punctuation may be escaped. These are the ones that mean something within a line.
    return re.sub(r"([\\`*_\[\]<>|~&#!$])", r"\\\1", printable(str(words)))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    head, *body = (" | ".join(map(text, row)) for row in (header, *rows))
    return "\n".join(f"| {line} |" for line in (head, " | ".join(["---"] * len(header)), *body))
