import numpy as np
import pandas as pd
import pytest
from scipy import stats

from phonebuddy.evaluation.findings import findings
from phonebuddy.evaluation.results import scored
from phonebuddy.evaluation.statistics import gap, paired, rate, wilson


@pytest.fixture
def gain(table):
    def gain(after, before):
        pairs = paired(scored(table("b", after)), scored(table("a", before)))
        return pairs and pairs.estimate()

    return gain


@pytest.mark.parametrize(("won", "total"), [(0, 1), (0, 20), (7, 20), (20, 20), (68, 150)])
def test_a_rates_interval_is_wilsons(won, total):
    estimate = rate(pd.DataFrame({"score": [1] * won + [0] * (total - won)}))
    expected = stats.binomtest(won, total).proportion_ci(method="wilson")
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected))


def test_a_fault_on_either_side_drops_the_pair(gain):
    estimate = gain("1x 11 0", "00 x0 0")
    assert (estimate.tasks, estimate.value) == (3, pytest.approx(2 / 3))
    assert gain("1x", "x1") is None


def test_a_gain_counts_when_spread_over_templates_but_not_when_one_holds_it_all(gain):
    nothing = "00000000 " * 8
    spread, lumped = gain("11000000 " * 8, nothing), gain("11111111 " * 2 + nothing[18:], nothing)
    assert spread.value == lumped.value == 0.25
    assert spread.conclusive
    assert not lumped.conclusive


def test_with_equal_templates_the_interval_is_students_on_their_means(gain):
    estimate = gain("1111 1111 1110 0000 0000 1111 1000 1111", "0000 " * 8)
    means = [1, 1, 0.75, 0, 0, 1, 0.25, 1]
    expected = stats.ttest_1samp(means, 0).confidence_interval()
    assert estimate.low == pytest.approx(expected.low - 0.5 / 32)  # and half a task


def test_a_few_agreeing_tasks_give_no_certainty(gain):
    same = gain("1 0 1 0", "1 0 1 0")
    assert same.low < -0.2 < 0.2 < same.high
    assert not gain("1 1 1", "0 0 0").conclusive
    assert not gain(f"{'1' * 50} " * 2, f"{'0' * 50} " * 2).conclusive


def test_where_only_seeds_differ_the_interval_is_students_on_their_means(table):
    won = {"0": 2, "1": 8, "2": 5, "3": 9}  # of the 10 tasks in each of 40 templates
    after, before = (
        pd.concat(
            table("m", f"{'1' * n * side}{'0' * (10 - n * side)} " * 40).assign(seed=seed)
            for seed, n in won.items()
        )
        for side in (1, 0)
    )
    pairs = paired(after, before)
    expected = stats.ttest_1samp([n / 10 for n in won.values()], 0).confidence_interval()
    assert pairs.estimate().low == pytest.approx(expected.low - 0.5 / 1600)
    assert pairs.estimate(other_seeds=False).low > 0.55


def test_a_gap_joins_two_wilson_intervals_as_in_newcombes_example():
    found = gap(wilson(56 / 70, 70), wilson(48 / 80, 80))
    assert (found.low, found.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def simulated(rng, sizes, seeds, by_template, by_seed, lifts=(0, 0)):
    """Checkpoints with strengths of their own on each template and seed, which average out."""
    template = np.tile(np.repeat(np.arange(len(sizes)), sizes), seeds)
    seed = np.repeat(np.arange(seeds), sum(sizes))
    ease = rng.normal(0, 1.5, len(sizes))[template]
    task = np.tile(np.arange(sum(sizes)), seeds).astype(str)
    rows = {"environment": "real", "slice": "s", "task": task, "seed": seed.astype(str)}
    rows = pd.DataFrame(rows | {"template": template.astype(str)})
    for lift in lifts:
        own = rng.normal(0, by_template, len(sizes))[template] + rng.normal(0, by_seed, seeds)[seed]
        yield rows.assign(score=1.0 * (rng.logistic(size=len(rows)) < ease + own + lift))


def at_most_one_in_twenty(hits):
    return stats.binomtest(sum(hits), len(hits), 0.05, alternative="greater").pvalue > 0.05


@pytest.mark.parametrize("runs", [300, pytest.param(4000, marks=pytest.mark.long)])
@pytest.mark.parametrize(
    "design",
    [
        ([1] * 150, 1, 0, 0),
        ([10] * 15, 1, 2, 0),
        ([60, 30, 20] + [4] * 10, 1, 2, 0),
        ([2] * 75, 2, 1, 0.5),
        ([2] * 75, 3, 1, 1),
        ([10] * 15, 5, 1, 0.5),
    ],
    ids=["independent", "templates", "uneven", "2 seeds", "3 seeds", "5 seeds"],
)
def test_equal_checkpoints_are_called_different_at_most_one_time_in_twenty(design, runs):
    rng = np.random.default_rng(0)
    hits = [paired(*simulated(rng, *design)).estimate().conclusive for _ in range(runs)]
    print(f"called different: {sum(hits) / runs:.1%}")
    assert at_most_one_in_twenty(hits)


@pytest.mark.parametrize("runs", [150, pytest.param(4000, marks=pytest.mark.long)])
def test_nor_is_any_of_three_equal_checkpoints(runs):
    rng, hits = np.random.default_rng(0), []
    for _ in range(runs):
        tables = zip("abc", simulated(rng, [3] * 50, 1, 1, 0, (0, 0, 0)), strict=True)
        hits.append(any(one.supported for one in findings(dict(tables))))
    print(f"called different: {sum(hits) / runs:.1%}")
    assert at_most_one_in_twenty(hits)


def test_a_real_difference_of_twenty_points_is_nearly_always_found():
    rng = np.random.default_rng(0)
    pairs = [paired(*simulated(rng, [2] * 75, 1, 0.5, 0, (1.2, 0))) for _ in range(50)]
    assert np.mean([one.gain for one in pairs]) == pytest.approx(0.2, abs=0.02)
    assert sum(one.estimate().low > 0 for one in pairs) >= 45
