"""Intervals for a success rate, and for the difference between two checkpoints."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import ndtri, stdtrit

ALPHA = 0.05  # how often an interval may miss
MIN_TEMPLATES = 3  # with fewer, nothing can be said of how templates vary


@dataclass(frozen=True, slots=True)
class Estimate:
    """A share, or a difference of shares, over `tasks` tasks."""

    value: float
    low: float
    high: float
    tasks: int

    @property
    def conclusive(self) -> bool:
        return self.low > 0 or self.high < 0


def rate(tasks: pd.DataFrame) -> Estimate | None:
    """The mean score with Wilson's interval, which fractional scores only make cautious."""
    if not (count := len(tasks)):
        return None
    return wilson(float(tasks["score"].mean()), count)


def wilson(share: float, count: int) -> Estimate:
    weight = float(ndtri(1 - ALPHA / 2)) ** 2 / count
    centre = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Estimate(share, max(centre - margin, 0.0), min(centre + margin, 1.0), count)


def gap(one: Estimate, other: Estimate) -> Estimate:
    """One rate less another, on different tasks, with Newcombe's interval."""
    value = one.value - other.value
    low = value - hypot(one.value - one.low, other.high - other.value)
    high = value + hypot(one.high - one.value, other.value - other.low)
    return Estimate(value, low, high, one.tasks + other.tasks)


@dataclass(frozen=True, slots=True)
class Spread:
    """A mean's variance, as clusters of its tasks show it."""

    variance: float
    clusters: int
    freedom: float  # fewer than the clusters give, where a few large ones hold most tasks

    def square(self, alpha: float) -> float:
        """Of the interval's half width."""
        return float(stdtrit(self.freedom, 1 - alpha / 2)) ** 2 * self.variance


@dataclass(frozen=True, slots=True)
class Paired:
    """The mean gain on the tasks that two checkpoints share."""

    gain: float
    tasks: int
    unpaired: int  # scores of either that the other has no match for
    templates: Spread
    seeds: Spread
    both: Spread  # which each of the other two holds

    def estimate(self, alpha: float = ALPHA, *, other_seeds: bool = True) -> Estimate:
        """Without `other_seeds`, it speaks only of the runs that were made.

        Each variance gets Student's quantile for its own clusters. One pooled number of degrees
        of freedom would be too sure whenever a few seeds happen to agree.
        """
        if self.templates.clusters < MIN_TEMPLATES:
            return Estimate(self.gain, -1.0, 1.0, self.tasks)
        square = self.templates.square(alpha)
        if other_seeds and self.seeds.clusters > 1:
            seeds = self.seeds.square(alpha)
            square = max(square, seeds, square + seeds - self.both.square(alpha))
        margin = sqrt(square) + 0.5 / self.tasks  # since a count of tasks moves in whole steps
        low, high = self.gain - margin, self.gain + margin
        return Estimate(self.gain, max(low, -1.0), min(high, 1.0), self.tasks)


def paired(after: pd.DataFrame, before: pd.DataFrame) -> Paired | None:
    """Takes scored rows. Tasks of one template succeed and fail together, as do those of one seed.

    A model that was run once meets every seed of the other. The variance by template is zero when
    all templates happen to agree, so Agresti and Min's for independent pairs is its floor.
    """
    many, few, sign = _rows(after), _rows(before), 1
    if _ran_once(many):
        many, few, sign = few, many, -1
    once = _ran_once(few)
    other = {(row.task, once or row.seed): row.score for row in few}
    shared = [(row, key) for row in many if (key := (row.task, once or row.seed)) in other]
    if not (count := len(shared)):
        return None
    gains = np.array([sign * (row.score - other[key]) + 0 for row, key in shared])
    templates = [row.template or row.task for row, _ in shared]
    seeds = [row.seed for row, _ in shared]
    padded = count + 2  # half a pair more in each cell of the two-by-two table
    independent = float(((gains**2).sum() + 1) / padded - (gains.sum() / padded) ** 2) / padded
    by_template = _jackknife(gains, templates)
    return Paired(
        gain=float(gains.mean()),
        tasks=count,
        unpaired=len(many) - count + len(few) - len({key for _, key in shared}),
        templates=replace(by_template, variance=max(by_template.variance, independent)),
        seeds=_jackknife(gains, seeds),
        both=_jackknife(gains, zip(templates, seeds, strict=True)),
    )


class _Row(NamedTuple):
    task: tuple[str, str, str]
    seed: str
    template: str
    score: float


def _rows(table: pd.DataFrame) -> list[_Row]:
    tasks = zip(*(table[name].tolist() for name in ("environment", "slice", "task")), strict=True)
    return list(map(_Row, tasks, *(table[name].tolist() for name in _Row._fields[1:])))


def _ran_once(rows: list[_Row]) -> bool:
    return len({row.seed for row in rows}) == 1


def _jackknife(gains: NDArray[np.float64], labels: Iterable[Hashable]) -> Spread:
    """From leaving out each cluster, with Kish's effective number of them."""
    numbers: dict[Hashable, int] = {}
    cluster = [numbers.setdefault(label, len(numbers)) for label in labels]
    if (count := len(numbers)) < 2:
        return Spread(0.0, count, 1)
    sizes = np.bincount(cluster)
    shifts = np.bincount(cluster, gains - gains.mean()) / (len(gains) - sizes)
    effective = len(gains) ** 2 / float((sizes**2).sum())
    return Spread(float((shifts**2).sum()) * (count - 1) / count, count, max(effective - 1, 1))
