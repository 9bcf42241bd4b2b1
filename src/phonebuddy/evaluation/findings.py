"""Which differences between checkpoints the data supports, and the sentence that says so."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import pandas as pd

from phonebuddy.evaluation.results import OUTSIDE_OVERALL, PAPER_ORDER, pooled, scored
from phonebuddy.evaluation.statistics import ALPHA, Estimate, Paired, paired
from phonebuddy.evaluation.words import CHECKPOINTS


@dataclass(frozen=True, slots=True)
class Finding:
    """`after` less `before`, on `overall` or on AndroidWorld."""

    after: str
    before: str
    on: str
    estimate: Estimate
    supported: bool  # even though several pairs were compared
    in_these_runs: bool  # it would be, if no other seed were spoken of
    seeds: int
    lone: tuple[str, ...]  # those of the two that ran once, in a study of several seeds
    unpaired: int


def pairs_of(names: Sequence[str]) -> list[tuple[str, str]]:
    """As (before, after): each over the first, and the paper's steps. Beside Real+Mock, any other
    checkpoint is a control, which that should beat. Without it, each meets the one before it."""
    pairs = [*((names[0], name) for name in names[1:]), *pairwise(PAPER_ORDER)]
    controls = [(name, PAPER_ORDER[-1]) for name in names[1:] if name not in PAPER_ORDER]
    pairs += controls if PAPER_ORDER[-1] in names[1:] else pairwise(names)
    return [(a, b) for a, b in dict.fromkeys(pairs) if a in names and b in names]


def rows_in(table: pd.DataFrame, part: str) -> pd.DataFrame:
    """The scored rows of a slice, or of `overall`."""
    return scored(pooled(table) if part == "overall" else table[table["slice"] == part])


def seeds_in(table: pd.DataFrame) -> int:
    return int(scored(table)["seed"].nunique())


def findings(tables: Mapping[str, pd.DataFrame]) -> list[Finding]:
    """`tables` has each checkpoint's rows in one environment.

    One run shows no luck of its own, so its intervals are the narrowest. Beside checkpoints with
    several seeds, it is therefore spoken of only as that run. The first is exempt: the others
    may all have started from it.
    """
    tests = {
        (after, before, on): found
        for on in ("overall", OUTSIDE_OVERALL)
        for before, after in pairs_of(list(tables))
        if (found := paired(rows_in(tables[after], on), rows_in(tables[before], on)))
    }
    seeds = {name: seeds_in(table) for name, table in tables.items()}
    once = [name for name in list(seeds)[1:] if seeds[name] == 1 < max(seeds.values())]
    every = list(tests.values())
    passed, here = _holm(every, other_seeds=True), _holm(every, other_seeds=False)
    return [
        Finding(
            *key,
            estimate=test.estimate(),
            lone=(lone := tuple(name for name in once if name in key[:2])),
            supported=number in passed and not lone,
            in_these_runs=number in here,
            seeds=test.seeds.clusters,
            unpaired=test.unpaired,
        )
        for number, (key, test) in enumerate(tests.items())
    ]


def _holm(tests: Sequence[Paired], *, other_seeds: bool) -> set[int]:
    """Those that pass Holm's correction. A chance of ALPHA at most is left that any is false."""
    passed: set[int] = set()
    while left := [number for number in range(len(tests)) if number not in passed]:
        alpha = ALPHA / len(left)
        new = {n for n in left if tests[n].estimate(alpha, other_seeds=other_seeds).conclusive}
        if not new:
            break
        passed |= new
    return passed


def sentence(found: Sequence[Finding]) -> str:
    if not found:
        return "No two checkpoints were scored on the same tasks and seeds, so none is compared."
    sure = [one for one in found if one.supported]
    unsure = [one for one in found if not one.supported]
    if not sure:
        words = "The data supports no ranking: every difference is inconclusive."
    else:
        rest = "; every other difference is inconclusive" if unsure else ""
        words = f"The data supports that {_listed([_claim(one, True) for one in sure])}{rest}."
    if here := [one for one in unsure if one.in_these_runs and not one.lone]:
        words += (
            f" In the runs that were made, {_listed([_claim(one) for one in here])}, but "
            f"{max(one.seeds for one in here)} seeds can't promise that of another run."
        )
    if once := [one for one in unsure if one.in_these_runs and one.lone]:
        names = dict.fromkeys(CHECKPOINTS.get(name, name) for one in once for name in one.lone)
        words += (
            f" On one seed, {_listed([_claim(one) for one in once])}, but "
            f"{_listed(list(names))} ran only once."
        )
    if alone := [one for one in unsure if one.estimate.conclusive and not one.in_these_runs]:
        words += (
            f" Its own interval suggests that {_listed([_claim(one) for one in alone])}, but among "
            f"{len(found)} comparisons that may be luck."
        )
    if unpaired := max(one.unpaired for one in found):
        words += f" A pair leaves out up to {unpaired} scores that have no match on its other side."
    return words


def _claim(one: Finding, figures: bool = False) -> str:
    found, names = one.estimate, [CHECKPOINTS.get(name, name) for name in (one.after, one.before)]
    better, worse = names if found.value > 0 else reversed(names)
    where = " on AndroidWorld" if one.on == OUTSIDE_OVERALL else ""
    low, value, high = sorted(100 * abs(x) for x in (found.low, found.value, found.high))
    size = f" (by {value:.1f} points, {low:.1f} to {high:.1f})" if figures else ""
    return f"{better} beats {worse}{where}{size}"


def _listed(claims: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(claims[:-1]), claims[-1]]))


def ordering(found: Sequence[Finding]) -> str:
    """How far the findings bear out SFT < Real < Real+Mock."""
    overall = {(one.before, one.after): one for one in found if one.on == "overall"}
    steps = [step for pair in pairwise(PAPER_ORDER) if (step := overall.get(pair))]
    if len(steps) < len(PAPER_ORDER) - 1:
        return "untested"
    if any(step.supported and step.estimate.value < 0 for step in steps):
        return "contradicted"
    if any(round(step.estimate.value, 9) <= 0 for step in steps):
        return "absent"
    return "confirmed" if all(step.supported for step in steps) else "suggested"
