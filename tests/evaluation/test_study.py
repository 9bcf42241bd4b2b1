"""The figures that docs/study.md fixed before any test task was run."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

from phonebuddy.evaluation.statistics import paired

ROOT = Path(__file__).parents[2]
PROTOCOL = yaml.safe_load((ROOT / "data/protocols/bench-150-v1.yaml").read_text())
SEEDS, CHURN, SEED_DEVIATION = 3, 0.04, 0.01


def found(gain, rng):
    """Whether one simulated study's interval is above zero."""
    names, template = np.unique([t["template"] for t in PROTOCOL["tasks"]], return_inverse=True)
    seed, task = np.divmod(np.arange(SEEDS * len(template)), len(template))
    weight = rng.exponential(1, len(names))[template[task]]
    wins = CHURN + gain * weight + rng.normal(0, SEED_DEVIATION, SEEDS)[seed]
    chance = rng.random(len(task))
    rows = {"environment": "real", "slice": "s", "task": task, "seed": seed}
    rows = pd.DataFrame(rows | {"template": template[task]}).astype(str)
    after, before = (rows.assign(score=1.0 * won) for won in (chance < wins, chance > 1 - CHURN))
    return paired(after, before).estimate().low > 0


@pytest.mark.parametrize(("points", "power"), [(5, 0.31), (12, 0.83)])
def test_the_study_finds_a_gain_as_often_as_it_says(points, power):
    rng = np.random.default_rng(0)
    share = np.mean([found(points / 100, rng) for _ in range(400)])
    assert share == pytest.approx(power, abs=0.04)
