"""All that is said of the checkpoints in one environment. Environments are never pooled."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, pairwise
from typing import Any

import pandas as pd

from phonebuddy.core.errors import InputError
from phonebuddy.evaluation.findings import (
    Finding,
    findings,
    ordering,
    pairs_of,
    rows_in,
    seeds_in,
    sentence,
)
from phonebuddy.evaluation.results import (
    OUTSIDE_OVERALL,
    PAPER_ORDER,
    by_distance,
    groups,
    percentages,
    pooled,
    scored,
    shares,
    unscored,
)
from phonebuddy.evaluation.statistics import Estimate, paired, rate
from phonebuddy.evaluation.words import CHECKPOINTS, ENVIRONMENTS, FAILURES, GROUPS, PUBLISHED

COLOURS = ("#5b8fd6", "#e8993a", "#2f9e7d", "#b874b8", "#d9604c", "#9c8a3c", "#4bb5cf")
GREYS = ("#9aa3ae", "#c9ced6", "#6b7480")


@dataclass(frozen=True, slots=True)
class Series:
    """How a checkpoint or a baseline is shown, throughout the report."""

    name: str
    label: str
    colour: str
    baseline: bool = False


@dataclass(frozen=True, slots=True)
class Gain:
    """One checkpoint over another, in each of a comparison's `parts`."""

    after: Series
    before: Series
    estimates: list[Estimate | None]


@dataclass(frozen=True)
class Comparison:
    name: str
    rows: dict[Series, pd.DataFrame]  # the baselines', then the checkpoints'

    @property
    def title(self) -> str:
        return ENVIRONMENTS.get(self.name, f"Environment: {self.name}")

    @cached_property
    def trained(self) -> dict[Series, pd.DataFrame]:
        return {one: rows for one, rows in self.rows.items() if not one.baseline}

    @cached_property
    def slices(self) -> list[str]:
        return groups(pd.concat(self.rows.values()), "slice")

    @cached_property
    def distances(self) -> list[str]:
        return groups(pooled(pd.concat(self.rows.values())), "distance")

    @cached_property
    def parts(self) -> list[str]:
        """The first is the headline."""
        return self.slices if self.slices == [OUTSIDE_OVERALL] else ["overall", *self.slices]

    @cached_property
    def rates(self) -> dict[Series, dict[str, Estimate | None]]:
        return {
            one: {part: rate(rows_in(rows, part)) for part in self.parts}
            for one, rows in self.rows.items()
        }

    @cached_property
    def seeds(self) -> dict[Series, int]:
        return {one: seeds_in(rows) for one, rows in self.rows.items()}

    @property
    def several_seeds(self) -> bool:
        return max(self.seeds.values()) > 1

    @cached_property
    def distance_rates(self) -> dict[Series, list[Estimate | None]]:
        return {
            one: [
                rate(rows_in(rows[rows["distance"] == name], "overall")) for name in self.distances
            ]
            for one, rows in self.rows.items()
        }

    @cached_property
    def gains(self) -> list[Gain]:
        named = {one.name: one for one in self.rows}
        names = [one.name for one in self.trained]
        pairs = pairs_of(names)
        if "untrained" in named and "untrained" not in names:
            pairs.insert(0, ("untrained", names[0]))
        return [self._gain(named[after], named[before]) for before, after in pairs]

    @property
    def deltas(self) -> list[Gain]:
        """The paper's two, or else the first steps from one checkpoint to the next."""
        by_pair = {(gain.before.name, gain.after.name): gain for gain in self.gains}
        steps = [pair for pair in pairwise(PAPER_ORDER) if pair in by_pair]
        steps = steps or list(pairwise(one.name for one in self.trained))[:2]
        return [by_pair[pair] for pair in steps]

    @cached_property
    def findings(self) -> list[Finding]:
        return findings({one.name: rows for one, rows in self.trained.items()})

    @property
    def sentence(self) -> str:
        words = sentence(self.findings)
        if waiting := unscored(pd.concat(self.trained.values()))["unjudged"]:
            # Episodes that never finish fail at once, so those that wait are no fair sample.
            return f"Provisional, with {waiting} still unjudged and in no figure. {words}"
        return words

    @property
    def ordering(self) -> str:
        return ordering(self.findings)

    @cached_property
    def failures(self) -> dict[Series, dict[str, float]]:
        """By kind, as the mean over a checkpoint's seeds. It is empty if no row names one."""
        counts = {
            one: Counter(rows["failure"][rows["status"] == "failure"])
            for one, rows in self.trained.items()
        }
        if not (met := {kind for own in counts.values() for kind in own}) - {""}:
            return {}
        kinds = [kind for kind in (*FAILURES, *sorted(met - {*FAILURES})) if kind or kind in met]
        return {
            one: {FAILURES.get(k, k): own[k] / max(self.seeds[one], 1) for k in kinds}
            for one, own in counts.items()
        }

    @cached_property
    def uneven(self) -> bool:
        """Whether some checkpoint lacks a score on a task that another has one for."""
        covered = {  # each task, with the share of the checkpoint's seeds that scored it
            frozenset((scored(rows).groupby(["slice", "task"]).size() / self.seeds[one]).items())
            for one, rows in self.trained.items()
        }
        return len(covered) > 1 or any(one.unpaired for one in self.findings)

    def paper_table(self) -> list[list[str]]:
        """With the header first, and the paper's columns and precision."""
        inside = [name for name in self.slices if name != OUTSIDE_OVERALL]
        outside = [name for name in self.slices if name == OUTSIDE_OVERALL]
        columns = [*inside, *["overall"] * bool(inside), *outside, "average"]
        table = [["Checkpoint", *map(heading, columns), "Tasks", "Faults"]]
        waiting = any(unscored(rows)["unjudged"] for rows in self.rows.values())
        table[0] += ["Unjudged"] * waiting + ["Seeds"] * self.several_seeds
        for one, rows in self.rows.items():
            found, counts = shares(rows), [len(scored(rows)), *unscored(rows).values()]
            cells = [
                f"{100 * found[name]:.{2 if name == 'overall' else 1}f}" if name in found else "–"
                for name in columns
            ]
            counts = counts[: 2 + waiting] + [self.seeds[one]] * self.several_seeds
            table.append([one.label, *cells, *map(str, counts)])
        return table

    def metrics(self) -> dict[str, Any]:
        """Each figure is a column of `dvc metrics show`, so the page alone has the finer ones."""
        references = {o.name: percentages(rows) for o, rows in self.rows.items() if o.baseline}
        return {
            "checkpoints": {one.name: percentages(rows) for one, rows in self.trained.items()},
            "distances": {one.name: by_distance(rows) for one, rows in self.trained.items()},
            "baselines": {
                name: {"overall": x["overall"]} for name, x in references.items() if "overall" in x
            },
            **unscored(pd.concat(self.trained.values())),
        }

    def _gain(self, after: Series, before: Series) -> Gain:
        return Gain(after, before, [self._difference(after, before, part) for part in self.parts])

    def _difference(self, after: Series, before: Series, part: str) -> Estimate | None:
        for one in self.findings:
            if (one.after, one.before, one.on) == (after.name, before.name, part):
                return one.estimate
        pairs = paired(rows_in(self.rows[after], part), rows_in(self.rows[before], part))
        return pairs.estimate() if pairs else None


def heading(name: str) -> str:
    return (GROUPS | {"overall": "Overall", "average": "Average of slices"}).get(name, name)


def series_of(table: pd.DataFrame, *, baseline: bool = False) -> list[Series]:
    """The paper's three come first, and the others as the table has them."""
    names = [] if table.empty else list(table["checkpoint"].unique())
    names = [name for name in dict.fromkeys([*PAPER_ORDER, *names]) if name in names]
    return [
        Series(name, CHECKPOINTS.get(name, name), colour, baseline)
        for name, colour in zip(names, cycle(GREYS if baseline else COLOURS))
    ]


def compare(results: pd.DataFrame, baselines: pd.DataFrame) -> list[Comparison]:
    if results.empty:
        raise InputError("there are no results to compare. Evaluate at least one checkpoint.")
    checkpoints, references = series_of(results), series_of(baselines, baseline=True)
    if clash := {one.name for one in checkpoints} & {one.name for one in references}:
        raise InputError(f"the checkpoint {min(clash)!r} has a baseline's name. Rename it.")
    everything = pd.concat([results, baselines]) if references else results
    found, places = [], {"real": -2, "mock": -1, PUBLISHED: 1}
    for name in sorted(results["environment"].unique(), key=lambda name: places.get(name, 0)):
        table = everything[everything["environment"] == name]
        rows = {one: table[table["checkpoint"] == one.name] for one in references + checkpoints}
        found.append(Comparison(name, {one: own for one, own in rows.items() if len(own)}))
    return found
