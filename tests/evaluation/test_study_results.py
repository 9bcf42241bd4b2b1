"""What the docs say of the study is what its committed rows give."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from phonebuddy.cli.main import main
from phonebuddy.evaluation.comparison import compare
from phonebuddy.evaluation.result_sheets import read_results

ROOT = Path(__file__).parents[2]
ROWS = ROOT / "data/study/results.csv"


def row(*cells):
    return "| " + " | ".join(map(str, cells)) + " |"


def percent(estimate):
    return f"{100 * estimate.value:.1f}"


def points(estimate):
    value, low, high = (f"{100 * x:+.1f}" for x in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low} to {high})".replace("-", "−")


def tables():
    bench, world = compare(read_results(ROWS), pd.DataFrame())
    assert bench.parts == ["overall", "single_app", "cross_app", "mini_app"]
    assert bench.distances == ["new_values", "new_templates", "new_apps"]
    rates = [
        row(
            one.label,
            bench.seeds[one],
            *map(percent, [*own.values(), *bench.distance_rates[one]]),
            percent(world.rates[one]["overall"]) if one in world.rates else "Not scored",
        )
        for one, own in bench.rates.items()
    ]
    gains = [
        row(f"{gain.after.label} over {gain.before.label}", *map(points, gain.estimates[::2]))
        for gain in bench.gains
    ]
    return "\n".join(rates), "\n".join(gains)


def lines_in(svg):
    """Each curve's points, scaled from 0 to 1, since the layout follows the machine's fonts."""
    for path in re.findall(r'<path d="([^"]+)" style="[^"]*width: 1.5', svg.read_text()):
        if len(xy := np.array(re.findall(r"[-\d.]+", path), float).reshape(-1, 2)) > 2:
            yield from ((xy - xy.min(0)) / np.ptp(xy, axis=0).clip(1)).flat


def test_the_tables_are_those_of_the_rows():
    page = (ROOT / "docs/results.md").read_text()
    for table in tables():
        assert f"---|\n{table}\n\n" in page


def test_the_report_redraws_the_curves(tmp_path):
    assert main(["report", str(ROWS), "--out", str(tmp_path)]) == 0
    drawn = list(lines_in(tmp_path / "curves.svg"))
    assert len(drawn) > 100
    assert list(lines_in(ROOT / "docs/study.svg")) == pytest.approx(drawn, abs=0.001)
