"""Is an answer right, however it is worded?

The expected value decides what to look for: numbers, dates, times, phone numbers or names. One
set of rules then weighs each mention by the few words around it.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise

from phonebuddy.core.dates import parse_date
from phonebuddy.verify.quantities import (
    END,
    START,
    Mention,
    counts,
    dates,
    names,
    numbers,
    phones,
    plain,
    times,
    without,
)

_NEAR = 40  # characters of context, which keeps the time linear in the answer's length
_QUOTES = r"""[ "'*`(「《$¥€£]*"""
_FILLER = r"(?: (?:be|been|the|an?|at|on|in|by|from|to|for|with|called|named|exactly|think|it's))"
_DENIED_BEFORE = re.compile(
    rf"(?:(?:n't|{START}(?:not|cannot|never|neither|nor|than|instead of|except|unlike|beats"
    rf"|at least|at most|compared)){_FILLER}{{0,3}}"
    rf"|不是|不在|不为|不叫|不等于|不到|并非|而非|没有|除了|超过|至少|不如|比|[高低早晚多少大小]于){_QUOTES}$"
)
_DENIED_AFTER = re.compile(
    r"""[ "'*`)」》]*(?:(?:is|was|did|does|has)(?: not|n't)|is (?:wrong|incorrect)"""
    r"|并?不(?:是|对|比|如|便宜|贵)|没有)"
)
# To "Who hasn't paid?", "Ann has not paid" affirms Ann.
_ASKS_NEGATIVE = re.compile(
    r"n't|\b(?:not|no|never|un(?:read|paid|done|\w+ed)|missing|pending|absent|still|owes?)\b|[不没未]"
)
_OR = rf"{START}or{END}|或者?是?|还是"
_OR_BEFORE = re.compile(rf"(?:{_OR}){_FILLER}?{_QUOTES}$")
_OR_AFTER = re.compile(rf"""[ "'*,(」》]*(?:{_OR})""")
_HEDGE = re.compile(rf"{_OR}|{START}(?:maybe|perhaps|possibly|otherwise){END}|可能|也许")
_EITHER = re.compile(rf"[日号]?[ ,(]*(?:{_OR})(?: maybe| the)?{_QUOTES}|[-~/到至、]?")
_RANGE = re.compile(rf" ?(?:[-~到至]|to){_QUOTES}")
_AND = re.compile(rf"[ ,]*(?:and|[&/、和与及]){_QUOTES}")
_COMMA = re.compile(r"[ ,;$¥€£]*")
_BOUND = re.compile(
    rf"(?:(?<!add )(?<!adds )(?<!added ){START}up to|{START}(?:over|under|above|below)"
    rf"|(?:not|n't) find|[<>≤≥]=?|不止|最多|至多|最少){_QUOTES}$"
)
_OPEN_END = re.compile(
    r"\+|[ \w]{0,12} or (?:more|less|fewer|so)\b|[^\W\d]{0,2}(?:以[上下内]|左右)"
)
_LESS = re.compile(
    r"\b(?:cheap|less|least|few|low|small|short|earl|soon|clos|near)|便宜|[少低小短早近]"
)
_MORE = re.compile(
    r"\b(?:more(?! afford| recent)|most(?! afford| recent)|prici|high|larg|big|long|late|f[au]rth)"
    r"|[贵多高大长晚远]"
)


def _before(text: str, mention: Mention) -> str:
    return text[max(mention.start - _NEAR, 0) : mention.start]


def _after(text: str, mention: Mention) -> str:
    return text[mention.end : mention.end + _NEAR]


def _denied(text: str, mention: Mention, goal: str) -> bool:
    """It is negated, or is the loser of a comparison."""
    return bool(
        _DENIED_BEFORE.search(_before(text, mention))
        or (_DENIED_AFTER.match(_after(text, mention)) and not _ASKS_NEGATIVE.search(goal))
    )


def _beside_or(text: str, mention: Mention) -> bool:
    return bool(_OR_BEFORE.search(_before(text, mention)) or _OR_AFTER.match(_after(text, mention)))


def _quoted(text: str, mention: Mention, goal: str) -> bool:
    """It follows the same noun as in the goal, like the 5 of "order 5"."""
    noun = re.search(r"(?:[a-z]{4,}|[\u3400-\u9fff]{2})[ #]*$", _before(text, mention))
    return noun is not None and noun[0] + text[mention.start : mention.end] in goal


def _pairs(found: list[Mention], wanted: object) -> list[tuple[Mention, Mention]]:
    """Close neighbours, of which just one is the wanted value."""
    return [
        (first, second)
        for first, second in pairwise(sorted(found, key=lambda mention: mention.start))
        if (first.value == wanted) != (second.value == wanted) and second.start - first.end <= _NEAR
    ]


def _listed(text: str, first: Mention, second: Mention, wanted: object, goal: str) -> bool:
    """The two are offered as candidates."""
    gap = text[first.end : second.start]
    if _HEDGE.search(gap) or _AND.fullmatch(gap):
        return True
    bare = not (re.search(r"\w", _before(text, first)) and re.match(r" ?\w", _after(text, second)))
    other = second if first.value == wanted else first
    return bare and bool(_COMMA.fullmatch(gap)) and not _quoted(text, other, goal)


def _reversed(comparison: str, goal: str) -> bool:
    """It says "costs more" where the goal asks for the cheaper one, or the other way round."""
    said, asked = ((bool(_LESS.search(t)), bool(_MORE.search(t))) for t in (comparison, goal))
    return said[0] != asked[0] and said[1] != asked[1] and said[0] != said[1]


def _affirms(
    text: str, found: list[Mention], wanted: object, goal: str, named: list[Mention], choice: bool
) -> bool:
    """`named` are the goal's mentions. In a `choice`, the wanted value is one of them."""
    hits = [mention for mention in found if mention.value == wanted]
    others = [mention for mention in found if mention.value != wanted]
    if not hits or not {other.value for other in others} <= {name.value for name in named}:
        return False
    if any(_denied(text, hit, goal) for hit in hits):
        return False
    if not choice:
        return not any(_listed(text, *pair, wanted, goal) for pair in _pairs(found, wanted))
    return (
        all(_denied(text, other, goal) for other in others)
        and not any(_beside_or(text, hit) for hit in hits)
        and not _reversed(without(text, found), without(goal, named))
    )


def _joined(text: str, found: list[Mention], wanted: object, link: re.Pattern[str]) -> bool:
    return any(link.fullmatch(text[one.end : two.start]) for one, two in _pairs(found, wanted))


def _bounded(text: str, mention: Mention) -> bool:
    """Words such as "over 3" and "3 or more" are no exact answers."""
    return bool(_BOUND.search(_before(text, mention)) or _OPEN_END.match(_after(text, mention)))


def _number_is_right(text: str, wanted: object, goal: str, asked: bool) -> bool:
    for find in (dates, times):
        held = {mention.value for mention in find(goal)}
        text = without(text, [mention for mention in find(text) if mention.value in held])
    named, digits, words = numbers(goal) + counts(goal), numbers(text), counts(text)
    if any(_joined(text, digits + words, wanted, link) for link in (_EITHER, _RANGE)):
        return False
    if any(_bounded(text, mention) for mention in digits + words if mention.value == wanted):
        return False
    found = digits
    if {mention.value for mention in digits} <= {name.value for name in named}:
        found = digits + words
    # A goal often holds the wanted number by chance. "Room 3" then does not answer "how many?".
    choice = any(name.value == wanted and _beside_or(goal, name) for name in named)
    if asked and not choice and any(name.value == wanted for name in named):
        found = [m for m in found if m.value != wanted or not _quoted(text, m, goal)]
    return _affirms(text, found, wanted, goal, named, choice)


def _finder(expected: str, rivals: Iterable[str]) -> Callable[[str], list[Mention]]:
    if parse_date(expected):
        return dates
    if re.fullmatch(r"(?:[01]?\d|2[0-3]):[0-5]\d", expected):
        return times
    if re.fullmatch(r"(?!\d{1,9}$)[\d+(][\d ()-]+", expected) and phones(expected):
        return phones
    if re.fullmatch(r"-?[$¥€£]?(?!0\d)(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?", expected):
        return numbers
    return partial(names, values={expected, *map(plain, rivals)})


def _lookalikes(text: str, expected: str) -> list[str]:
    """Other codes or addresses of the same form are rivals, whether or not an app holds them."""
    if "@" in expected:
        return re.findall(r"[a-z0-9_.+-]{1,64}@[a-z0-9-]{1,64}(?:\.[a-z0-9-]{1,64}){1,4}", text)
    if not re.search("[0-9]", expected):
        return []
    return re.findall("".join("[0-9]" if c.isdigit() else re.escape(c) for c in expected), text)


def _holds(text: str, expected: str, rivals: Iterable[str], goal: str, asked: bool) -> bool:
    text, expected, goal = plain(text), plain(expected), plain(goal)
    if words := re.findall(r"\w+", goal):
        text = re.sub(START + r"\W*".join(words) + END, "\0", text)
    find = _finder(expected, [*rivals, *list(dict.fromkeys(_lookalikes(text, expected)))[:20]])
    if not (own := find(expected)):
        return False
    wanted = own[0].value
    if find is numbers:
        return _number_is_right(text, wanted, goal, asked)
    found, named = find(text), find(goal)
    if find in (dates, times):  # "March 14 or 15", "7-8 pm"
        bare = numbers(without(text, dates(text) + times(text)).replace("-", " "))
        if _joined(text, bare + [m for m in found if m.value == wanted], wanted, _EITHER):
            return False
    choice = any(name.value == wanted and (asked or _beside_or(goal, name)) for name in named)
    return _affirms(text, found, wanted, goal, named, choice)


def answer_is_right(answer: str, expected: str, rivals: Iterable[str], goal: str) -> bool:
    """The answer affirms the expected value, and no other of its sort that the goal doesn't name.

    `rivals` are the other names it could be. Every other number, date, time or phone number is a
    rival without being listed. If the goal names the expected value, it offers a choice, and the
    other choices may appear only as losers: "A, not B".
    """
    return _holds(answer, expected, rivals, goal, asked=True)


def mentions(text: str, expected: str, rivals: Iterable[str], goal: str) -> bool:
    """The same rule for text typed into an app, such as a message that must carry a value.

    Here a goal that names the value is dictating it, and offers a choice only with an "or".
    """
    return _holds(text, expected, rivals, goal, asked=False)
