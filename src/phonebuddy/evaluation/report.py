"""The comparison of checkpoints: metrics.json, results.csv and one offline page."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from itertools import cycle, pairwise
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import atomic
from phonebuddy.evaluation import charts
from phonebuddy.evaluation.charts import Series
from phonebuddy.evaluation.results import (
    by_distance,
    groups,
    percentages,
    pooled,
    scored,
    write_results,
)
from phonebuddy.evaluation.statistics import MIN_TEMPLATES, Estimate, difference, rate

PAPER_ORDER = ("sft", "real", "real_mock")
CHECKPOINTS = {
    "sft": "SFT",
    "real": "Real",
    "real_mock": "Real+Mock",
    "untrained": "Untrained",
    "do_nothing": "Do nothing",
    "blind": "SFT, blank screens",
}
ENVIRONMENTS = {"real": "Real apps", "mock": "PhoneWorld"}
GROUPS = {
    "single_app": "Single-app",
    "cross_app": "Cross-app",
    "mini_app": "Mini-app",
    "androidworld": "AndroidWorld",
    "new_values": "New values",
    "new_templates": "New templates",
    "new_apps": "New apps",
}
CURVES = {
    "loss": "Supervised loss",
    "reward": "RL reward, all rollouts",
    "reward_real": "RL reward on real apps",
    "reward_mock": "RL reward in PhoneWorld",
}
COLOURS = ("#5b8fd6", "#e8993a", "#2f9e7d", "#b874b8", "#d9604c", "#9c8a3c", "#4bb5cf")
GREYS = ("#9aa3ae", "#c9ced6", "#6b7480")


@dataclass(frozen=True, slots=True)
class Gain:
    """One checkpoint over another: overall, then in each slice."""

    after: Series
    before: Series
    estimates: list[Estimate | None]


def write_report(
    results: pd.DataFrame,
    folder: Path,
    *,
    baselines: pd.DataFrame,
    curves: Mapping[str, pd.DataFrame],
    split: str,
    facts: Mapping[str, str],
    android: bool = False,
) -> None:
    """The first checkpoint in `results` is the one that the others started from.

    results.csv holds `results` alone, so that it gives the same `checkpoints` when read back.
    """
    if results.empty:
        raise InputError("there are no results to compare. Evaluate at least one checkpoint.")
    checkpoints, references = _series(results, baseline=False), _series(baselines, baseline=True)
    if clash := {one.name for one in checkpoints} & {one.name for one in references}:
        raise InputError(f"the checkpoint {min(clash)!r} has a baseline's name. Rename it.")
    everything = pd.concat([results, baselines]) if references else results
    present = results["environment"].unique()
    names = [name for name in dict.fromkeys([*ENVIRONMENTS, *present]) if name in present]
    tables = {name: everything[everything["environment"] == name] for name in names}
    series = references + checkpoints

    logged = {one: curves[one.name] for one in checkpoints if one.name in curves}
    jinja = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    page = jinja.from_string((files(__package__) / "report.html").read_text("utf-8")).render(
        split=split,
        facts=facts,
        android=android,
        checkpoints=checkpoints,
        sections=[_section(name, table, series) for name, table in tables.items()],
        branches={one: _effort(curve) for one, curve in logged.items() if "real_steps" in curve},
        curves=[
            {
                "title": title,
                "chart": chart,
                "series": [one for one, curve in logged.items() if charts.logs(curve, column)],
            }
            for column, title in CURVES.items()
            if (chart := charts.curve(logged, column))
        ],
        min_templates=MIN_TEMPLATES,
    )
    metrics = {name: _metrics(table, series) for name, table in tables.items()}
    texts = {"index.html": page, "metrics.json": json.dumps(metrics, indent=2, allow_nan=False)}
    write_results(results, folder / "results.csv")
    for name, text in texts.items():
        with atomic(folder / name) as scratch:
            scratch.write_text(text + "\n", "utf-8")


def _series(table: pd.DataFrame, *, baseline: bool) -> list[Series]:
    names = [] if table.empty else table["checkpoint"].unique()
    return [
        Series(name, CHECKPOINTS.get(name, name), colour, baseline)
        for name, colour in zip(names, cycle(GREYS if baseline else COLOURS))
    ]


def _rows(table: pd.DataFrame, series: list[Series]) -> dict[Series, pd.DataFrame]:
    tables = {one: table[table["checkpoint"] == one.name] for one in series}
    return {one: rows for one, rows in tables.items() if len(rows)}


def _metrics(table: pd.DataFrame, series: list[Series]) -> dict[str, object]:
    """Each figure is a column of `dvc metrics show`, so the page alone has the finer ones."""
    rows = _rows(table, series)
    trained = {one.name: own for one, own in rows.items() if not one.baseline}
    overall = {
        one.name: percentages(own).get("overall") for one, own in rows.items() if one.baseline
    }
    return {
        "checkpoints": {name: percentages(own) for name, own in trained.items()},
        "distances": {name: by_distance(own) for name, own in trained.items()},
        "baselines": {name: {"overall": x} for name, x in overall.items() if x is not None},
        "faults": sum(int(own["score"].isna().sum()) for own in trained.values()),
    }


def _section(environment: str, table: pd.DataFrame, series: list[Series]) -> dict[str, Any]:
    """All that the page says of one environment."""
    rows = _rows(table, series)
    tasks = {one: scored(own) for one, own in rows.items()}
    slices, distances = groups(table, "slice"), groups(table, "distance")
    parts = {
        one: [pooled(own), *(own[own["slice"] == name] for name in slices)]
        for one, own in tasks.items()
    }
    headings = ["Overall", *(GROUPS.get(name, name) for name in slices)]
    rates = {one: [rate(part) for part in own] for one, own in parts.items()}
    gains = [
        Gain(after, before, list(map(difference, parts[after], parts[before])))
        for before, after in _pairs(list(rows))
    ]
    return {
        "name": environment,
        "title": ENVIRONMENTS.get(environment, f"Environment: {environment}"),
        "slices": headings,
        "by_slice": rates,
        "chart": charts.bars(headings, rates),
        "averages": {one: percentages(own).get("average") for one, own in rows.items()},
        "faults": {one: int(own["score"].isna().sum()) for one, own in rows.items()},
        "distances": [GROUPS.get(name, name) for name in distances],
        "by_distance": {
            one: [rate(own[own["distance"] == name]) for name in distances]
            for one, own in tasks.items()
        },
        "gains": gains,
        "ordering": _ordering(gains),
    }


def _pairs(series: list[Series]) -> list[tuple[Series, Series]]:
    """The start over the untrained model, each branch over the start, and the paper's steps."""
    named = {one.name: one for one in series}
    trained = [one.name for one in series if not one.baseline]
    pairs = [("untrained", trained[0]), *((trained[0], name) for name in trained[1:])]
    pairs += [*pairwise(trained), *pairwise(PAPER_ORDER)]
    return [(named[a], named[b]) for a, b in dict.fromkeys(pairs) if a in named and b in named]


def _ordering(gains: list[Gain]) -> str:
    """How far the paired gains bear out SFT < Real < Real+Mock."""
    overall = {(gain.before.name, gain.after.name): gain.estimates[0] for gain in gains}
    steps = [step for pair in pairwise(PAPER_ORDER) if (step := overall.get(pair))]
    if len(steps) < len(PAPER_ORDER) - 1:
        return "untested"
    if any(step.high < 0 for step in steps):
        return "contradicted"
    if any(round(step.value, 9) <= 0 for step in steps):
        return "absent"
    return "confirmed" if all(step.conclusive for step in steps) else "suggested"


def _effort(curve: pd.DataFrame) -> dict[str, int]:
    steps = curve["real_steps"].dropna()
    return {"updates": len(curve), "real_steps": int(steps.max()) if len(steps) else 0}
