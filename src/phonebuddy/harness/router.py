"""Cuts a goal into clauses, and finds the route that each one means. It holds no model.

It would rather miss a route than take a wrong one, since what it misses goes to the GUI.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from phonebuddy.core.declared import SLOT, checked
from phonebuddy.harness.routes import Route

_QUOTED = r'"[^"]*"|“[^”]*”'
_BREAK = re.compile(
    r"(?:(?<=[.?!])|(?<=[.?!][\"”])|[,;]|(?= and then ))"
    r" (?:and )?(?:then|after that|also|next(?=,)|finally(?=,)),? ",
    re.IGNORECASE,
)
# With one of these, a clause may be one that must not be carried out, or not in its turn.
_CONDITION = re.compile(
    r"\b(?:if|unless|otherwise|else|when|whenever|once|until|before|instead|except|provided"
    r"|in case|as long as|not|never|cannot)\b|n['’]t\b",
    re.IGNORECASE,
)
_NOUNS = "number|code|city|place|name|text|price|amount|time|date|address|value"
REFERENCE = re.compile(rf"\b(?:the (?:result|answer)|that (?:{_NOUNS}))\b", re.IGNORECASE)
# Bare words like these describe a value or add to the job, and are not the value themselves.
_DESCRIBES = re.compile(
    r"(?<!\S)(?:and|or|but|the|a|an|my|his|her|their|its|it|this|that|them|him|me|all|each|every"
    r"|to|of|in|at|on|for|from|with|what|\w+['’]s|today|tomorrow|later|twice)(?!\S)|[,;.?!](?: |$)"
)
_VALUE = rf'({_QUOTED}|[^\s"“”]+(?: [^\s"“”]+){{0,5}}?)'


@dataclass(frozen=True)
class Part:
    """Some clauses of the goal: one with its route, or else a sub-goal for the GUI."""

    text: str
    clauses: range
    route: Route | None = None
    arguments: tuple[tuple[str, str | None], ...] = ()  # None stands for the latest value


def plan(goal: str, routes: Sequence[Route]) -> list[Part]:
    """A goal in which no route is found stays whole, as it was written."""
    texts = clauses(goal)
    parts: list[Part] = []
    for number, text in enumerate(texts):
        part = _routed(Part(text, range(number, number + 1)), routes)
        if parts and not (part.route or parts[-1].route or reference_in(text)):
            last = parts.pop()
            part = Part(f"{last.text} {text}", range(last.clauses.start, number + 1))
        parts.append(part)
    if _CONDITION.search(_unquoted(goal)) or not any(part.route for part in parts):
        return [Part(goal, range(len(texts)))]
    return parts


def clauses(goal: str) -> list[str]:
    """Each as a sentence. Nothing inside quotation marks ends one, or is changed."""
    goal = re.sub(rf"({_QUOTED})|\s+", lambda found: found[1] or " ", goal).strip()
    goal = re.sub(r"(?i)^first,? ", "", goal)
    cuts = [0, *(at for found in _BREAK.finditer(_unquoted(goal)) for at in found.span()), None]
    texts = filter(None, (goal[a:b].strip() for a, b in zip(cuts[::2], cuts[1::2], strict=True)))
    return [text[0].upper() + text[1:] + "." * (text[-1] not in ".?!") for text in texts]


def reference_in(text: str) -> re.Match[str] | None:
    """Words such as "that code", which stand for the latest value."""
    return REFERENCE.search(_unquoted(text))


def _unquoted(text: str) -> str:
    """Of the same length, with what is quoted blanked out but for its last stop."""

    def blank(found: re.Match[str]) -> str:
        return re.sub(r'[^.?!"“”]|[.?!](?!["”]$)', "_", found[0])

    return re.sub(_QUOTED, blank, text)


def _routed(part: Part, routes: Sequence[Route]) -> Part:
    """A clause that could mean two calls is taken to mean none."""
    found = {}
    for route in routes:
        for phrasing in route.says:
            if match := _pattern(phrasing).fullmatch(part.text):
                with suppress(ValueError):
                    given = dict(zip(SLOT.findall(phrasing), match.groups(), strict=True))
                    arguments = _arguments(route, given)
                    found[route.name, frozenset(arguments)] = route, arguments
    if len(found) != 1:
        return part
    ((route, arguments),) = found.values()
    return replace(part, route=route, arguments=arguments)


def _arguments(route: Route, given: dict[str, str]) -> tuple[tuple[str, str | None], ...]:
    """Raises ValueError if the words are no fit values."""
    values = {}
    for name, text in given.items():
        if text[0] in '"“':
            values[name] = text[1:-1]
        elif REFERENCE.fullmatch(text):
            continue
        elif _DESCRIBES.search(text) and not isinstance(route.takes[name], list):
            raise ValueError(text)
        else:
            values[name] = text
    values = checked(route.takes, values, optional=route.takes)
    return tuple((name, values.get(name)) for name in given)


@lru_cache(maxsize=4096)
def _pattern(phrasing: str) -> re.Pattern[str]:
    bare = re.sub(r'["“](\{\w+\})["”]', r"\1", " ".join(phrasing.split())).rstrip(".?!")
    words = [re.escape(piece).replace("'", "['’]") for piece in SLOT.split(bare)[::2]]
    return re.compile(rf"(?:please,? )?{_VALUE.join(words)}[.?!]", re.IGNORECASE)
