"""The rule for shipping: a candidate against the champion, on the same tasks and phones."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import pandas as pd

from phonebuddy.core.episode import Decision
from phonebuddy.core.protocols import Capabilities, Observation, Policy
from phonebuddy.core.values import digest
from phonebuddy.evaluation.marks import Marksheet
from phonebuddy.evaluation.results import scored
from phonebuddy.evaluation.statistics import Estimate, paired
from phonebuddy.rollout.loop import Job

CANDIDATE, CHAMPION = "candidate", "champion"
MAX_UNSCORED = 0.1  # the share of tasks that may lack a score on either side

Limits = Mapping[Any, Mapping[str, float]]  # in %, by suite and mark


class Duel:
    """Two policies as one, so that one loop plays both. Each task's two episodes run one after
    the other, and a coin decides who goes first, so drift in a phone or an app favours neither."""

    def __init__(self, candidate: Policy, champion: Policy, jobs: Iterable[Job]) -> None:
        self._policies = {CANDIDATE: candidate, CHAMPION: champion}
        self.name = digest(candidate.name, champion.name)
        self.jobs: list[Job] = []
        self.sides: dict[str, str] = {}  # by episode id
        for job in jobs:
            for side in sorted(self._policies, key=lambda side: digest(job.task.id, side)):
                self.jobs.append(replace(job, rollout=f"{job.rollout}:{side}"))
                self.sides[self.jobs[-1].id(self.name)] = side
        one, other = candidate.needs, champion.needs
        self.needs = Capabilities(
            elements=one.elements or other.elements,
            screenshots=one.screenshots or other.screenshots,
            actions=one.actions | other.actions,
        )

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        decisions: dict[str, Decision] = {}
        for side, policy in self._policies.items():
            if own := [seen for seen in observations if self.sides[seen.episode] == side]:
                decisions |= zip((seen.episode for seen in own), policy.decide(own), strict=True)
        return [decisions[seen.episode] for seen in observations]


@dataclass(frozen=True, slots=True)
class Ruling:
    answer: Literal["ship", "hold", "inconclusive"]
    reason: str
    gain: Estimate | None
    regressions: list[str]  # tasks on which the candidate scored less than the champion
    improvements: list[str]
    must_pass_failed: list[str]
    marks_failed: list[str] = field(default_factory=list)  # beyond a limit, each as SUITE.MARK


def rule(
    candidate: pd.DataFrame, champion: pd.DataFrame, margin: float, must_pass: Collection[str]
) -> Ruling:
    """The tables hold the same tasks. `margin` is in points, and `must_pass` has any ids."""
    pairs = paired(scored(candidate), scored(champion))
    gain = pairs.estimate() if pairs else None
    change = candidate.set_index("task")["score"] - champion.set_index("task")["score"]
    required = candidate[candidate["template"].isin(must_pass) | candidate["task"].isin(must_pass)]
    failed = sorted(required["task"][required["score"] < 1])
    missing = int(change.isna().sum())
    answer: Literal["ship", "hold", "inconclusive"] = "inconclusive"
    if failed:
        answer, reason = "hold", f"it failed {len(failed)} of {len(required)} must-pass tasks"
    elif not gain or missing > MAX_UNSCORED * len(change):
        reason = f"{missing} of {len(change)} tasks lack a score on one side or both"
    elif 100 * gain.high < margin:
        answer, reason = "hold", f"the whole interval is below the margin of {margin:g} points"
    elif 100 * gain.low <= margin:
        reason = f"the interval spans the margin of {margin:g} points"
    elif required["score"].isna().any():
        reason = "a must-pass task has no score"
    else:
        answer, reason = "ship", f"the whole interval is above the margin of {margin:g} points"
    worse, better = sorted(change.index[change < 0]), sorted(change.index[change > 0])
    return Ruling(answer, reason, gain, worse, better, failed)


def limited(
    ruling: Ruling, sheets: Sequence[Marksheet], floors: Limits, ceilings: Limits
) -> Ruling:
    """A mark beyond its limit holds the candidate, and one with no score keeps it from shipping."""
    found = {sheet.suite: sheet for sheet in sheets}
    broken, unknown = dict[str, str](), dict[str, str]()
    for side, sign, limits in (("below its floor", 1, floors), ("above its ceiling", -1, ceilings)):
        for suite, mark, limit in ((s, *item) for s, own in limits.items() for item in own.items()):
            name, sheet = f"{suite}.{mark}", found.get(suite)
            if not (sheet and (rate := sheet.rates.get(mark))):
                unknown[name] = f"{name} has no score"
            elif sign * (round(100 * rate.value, 9) - limit) < 0:
                broken[name] = f"{name} is {100 * rate.value:.4g}%, {side} of {limit:g}%"
            elif sheet.faults > MAX_UNSCORED * (asked := sheet.tasks + sheet.faults):
                unknown[name] = f"{name} has no score on {sheet.faults} of {asked} tasks"
    if broken:
        reasons = [*broken.values(), *[ruling.reason] * (ruling.answer == "hold")]
        return replace(ruling, answer="hold", reason="; ".join(reasons), marks_failed=list(broken))
    if unknown and ruling.answer != "hold":
        reasons = [*unknown.values(), *[ruling.reason] * (ruling.answer != "ship")]
        return replace(ruling, answer="inconclusive", reason="; ".join(reasons))
    return ruling
