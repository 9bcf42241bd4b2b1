"""The study's tables, curves and headline are what its committed rows give."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from phonebuddy.cli.main import main
from phonebuddy.evaluation.comparison import compare
from phonebuddy.evaluation.result_sheets import read_results
from phonebuddy.evaluation.results import PAPER_ORDER

ROOT = Path(__file__).parents[2]
ROWS = ROOT / "data/study/results.csv"


def row(*cells):
    return "| " + " | ".join(map(str, cells)) + " |"


def percent(estimate):
    return f"{100 * estimate.value:.1f}"


def points(estimate):
    value, low, high = (f"{100 * x:+.1f}" for x in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low} to {high})".replace("-", "−")


def solved(rows):
    return ", ".join(f"{count:.0f}" for count in rows.groupby("seed")["score"].sum())


def gain_cells(gain):
    return map(points, gain.estimates[::2])  # overall and cross-app


def main_tables(rows):
    bench, world = compare(rows[rows["checkpoint"].isin(PAPER_ORDER)], pd.DataFrame())
    assert bench.parts == ["overall", "single_app", "cross_app", "mini_app"]
    assert bench.distances == ["new_values", "new_templates", "new_apps"]
    yield [
        row(
            one.label,
            *map(percent, [*own.values(), *bench.distance_rates[one]]),
            percent(world.rates[one]["overall"]),
            solved(bench.rows[one]),
        )
        for one, own in bench.rates.items()
    ]
    yield [row(f"{g.after.label} over {g.before.label}", *gain_cells(g)) for g in bench.gains]


def controls_table(rows):
    bench, world = compare(rows[rows["seed"] == "1"], pd.DataFrame())
    lead = {gain.before: gain for gain in bench.gains if gain.after.name == "real_mock"}
    return [
        row(
            one.label if one.name in PAPER_ORDER else f"`{one.name}`",
            solved(own),
            solved(own[own["slice"] == "cross_app"]),
            *(gain_cells(lead[one]) if one in lead else "––"),
            solved(world.rows[one]),
        )
        for one, own in bench.rows.items()
    ]


def tables():
    rows = read_results(ROWS)
    return ["\n".join(lines) for lines in (*main_tables(rows), controls_table(rows))]


def lines_in(svg):
    """Each curve's points, scaled from 0 to 1, since the layout follows the machine's fonts."""
    for path in re.findall(r'<path d="([^"]+)" style="[^"]*width: 1.5', svg.read_text()):
        if len(xy := np.array(re.findall(r"[-\d.]+", path), float).reshape(-1, 2)) > 2:
            yield from ((xy - xy.min(0)) / np.ptp(xy, axis=0).clip(1)).flat


def test_the_tables_are_those_of_the_rows():
    page = (ROOT / "docs/results.md").read_text()
    for table in tables():
        assert f"---|\n{table}\n\n" in page


def test_the_readmes_headline_is_that_of_the_rows():
    page = " ".join((ROOT / "README.md").read_text().split())
    bench = compare(read_results(ROWS), pd.DataFrame())[0]
    rates = [percent(own["overall"]) for own in bench.rates.values()]
    assert "SFT solves {}%, Real {}% and Real+Mock {}%".format(*rates) in page
    (gain,) = [g for g in bench.gains if (g.after.name, g.before.name) == ("real_mock", "sft")]
    value, interval = points(gain.estimates[0]).rstrip(")").split(" (")
    assert f"{value} points, with a 95% interval of {interval}" in page


def test_the_report_redraws_the_curves(tmp_path):
    assert main(["report", str(ROWS), "--out", str(tmp_path)]) == 0
    drawn = list(lines_in(tmp_path / "curves.svg"))
    assert len(drawn) > 100
    assert list(lines_in(ROOT / "docs/study.svg")) == pytest.approx(drawn, abs=0.001)
