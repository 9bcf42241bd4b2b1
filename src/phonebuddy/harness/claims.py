"""Side effects that are claimed, by a call's result, a report or the answer, against those shown.

Claims in words are found by a list of English verbs, so one that is put another way is missed.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from phonebuddy.core.text import names
from phonebuddy.verify.verifier import Difference
from phonebuddy.world.spec import AppSpec

# What a verb claims: any of these kinds of change, and the risky act that must have made it.
_VERBS: dict[str, tuple[set[str], str]] = {
    "sent|messaged|texted|posted|forwarded": ({"insert", "update"}, "send"),
    "paid|bought|purchased": ({"insert", "update"}, "pay"),
    "deleted|removed|erased": ({"delete"}, ""),
    "added|created|ordered|booked": ({"insert"}, ""),
    "changed|updated|renamed|moved|turned|switched|pinned|enabled|disabled": ({"update"}, ""),
    "saved": ({"insert", "update"}, ""),
}
_LEAD = (
    r"(?:^|\b(?:i|we)(?:['’]ve| have)? |(?<!that )(?<!which )\b(?:was|were|(?:has|have) been) )"
    r"(?:(?:also|just|then|now|already|successfully) )*"
)
_CLAIMS = [(re.compile(rf"{_LEAD}({v})\b(?! by\b)", re.I), *shown) for v, shown in _VERBS.items()]
_CLAUSE_END = re.compile(r"[.,;:!?](?:\s|$)|\n|\b(?:and|but|so)\b", re.I)
_DENIAL = re.compile(r"\b(?:no|not|nothing|none|never|if)\b|n['’]t", re.I)


@dataclass(frozen=True)
class Deed:
    """What one action did: the rows that it changed, and the risky acts that it was."""

    changes: Sequence[Difference]
    acts: frozenset[str] = frozenset()
    opaque: bool = False  # an outside call that may have done anything


def unshown(
    text: str, deeds: Sequence[Deed], lasting: Sequence[Difference], apps: Mapping[str, AppSpec]
) -> Iterator[str]:
    """The clauses that claim what no deed did, or what has not lasted."""
    kept = {(table, key) for table, key, _, _ in lasting}
    for clause in map(str.strip, _CLAUSE_END.split(re.sub(r'"[^"]*"|“[^”]*”', '""', text))):
        named = {key for key, app in apps.items() if names(clause, app.name)}
        named |= {key for key, app in apps.items() if app.host in named}
        for pattern, kinds, act in _CLAIMS:
            if not pattern.search(clause) or _DENIAL.search(clause):
                continue
            fitting = [deed for deed in deeds if not act or deed.acts & {act, "unknown"}]
            made = [one for deed in fitting for one in deed.changes if one[:2] in kept]
            if not any(deed.opaque for deed in fitting) and not any(
                _kind(one) in kinds and (not named or one[0].partition(".")[0] in named)
                for one in made
            ):
                yield clause


def _kind(change: Difference) -> str:
    return "insert" if change[2] is None else "delete" if change[3] is None else "update"
