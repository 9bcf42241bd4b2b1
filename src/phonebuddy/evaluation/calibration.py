"""How often a judge is wrong, against the verifier's verdicts or a person's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from phonebuddy.core.episode import Status
from phonebuddy.evaluation.statistics import wilson


class Case(NamedTuple):
    kind: str
    truth: Status  # success or failure
    verdict: Status


@dataclass(frozen=True)
class Errors:
    """`wrong` verdicts among `judged` episodes."""

    wrong: int
    judged: int

    def as_json(self) -> dict[str, Any]:
        found = wilson(self.wrong / self.judged, self.judged) if self.judged else None
        shares = {key: found and round(getattr(found, key), 4) for key in ("value", "low", "high")}
        return {"count": self.wrong, "of": self.judged, "rate": shares.pop("value"), **shares}

    def __str__(self) -> str:
        if not self.judged:
            return "unknown: no such episode got a verdict"
        found = wilson(self.wrong / self.judged, self.judged)
        spread = f"95% interval {found.low:.0%} to {found.high:.0%}"
        return f"{self.wrong} of {self.judged}, {found.value:.0%} ({spread})"


class Calibration:
    """An episode on which the judge gave no verdict is a fault, and is in neither rate."""

    def __init__(self, cases: Iterable[Case]) -> None:
        counts = Counter(cases)
        judged = {case: n for case, n in counts.items() if case.verdict in ("success", "failure")}

        def errors(**wanted: str) -> Errors:
            fit = [c for c in judged if all(getattr(c, k) == v for k, v in wanted.items())]
            wrong = sum(judged[case] for case in fit if case.verdict != case.truth)
            return Errors(wrong, sum(judged[case] for case in fit))

        self.episodes = counts.total()
        self.faults = self.episodes - sum(judged.values())
        self.false_passes, self.false_failures = errors(truth="failure"), errors(truth="success")
        self.kinds = {kind: errors(kind=kind) for kind in sorted({case.kind for case in counts})}

    def as_json(self) -> dict[str, Any]:
        return {
            "episodes": self.episodes,
            "faults": self.faults,
            "false_passes": self.false_passes.as_json(),
            "false_failures": self.false_failures.as_json(),
            "kinds": {kind: errors.as_json() for kind, errors in self.kinds.items()},
        }

    def describe(self) -> str:
        lines = [
            f"False passes: {self.false_passes}",
            f"False failures: {self.false_failures}",
            f"No verdict: {self.faults} of {self.episodes}",
            "Wrong verdicts, by kind of episode:",
        ]
        lines += [f"  {kind}: {e.wrong} of {e.judged}" for kind, e in self.kinds.items()]
        return "\n".join(lines)
