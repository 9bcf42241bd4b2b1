"""The comparison of checkpoints: metrics.json, results.csv, curves.svg and one offline page."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd

from phonebuddy.core.writing import atomic
from phonebuddy.evaluation import charts, marks, published
from phonebuddy.evaluation.comparison import Comparison, Series, compare, heading, series_of
from phonebuddy.evaluation.curves import COLUMNS, mean_curve, runs_of
from phonebuddy.evaluation.gallery import Played, gallery
from phonebuddy.evaluation.marks import Marksheet
from phonebuddy.evaluation.results import write_results
from phonebuddy.evaluation.statistics import MIN_TEMPLATES, gap
from phonebuddy.evaluation.verdicts import Review

PAGES = Path(__file__).parent / "pages"
CURVES = {
    "reward_real": "Reward on real apps",
    "reward_mock": "Reward in mock apps",
    "probe": "Success on the validation probe",
}


@dataclass(frozen=True)
class Context:
    """What a workspace knows besides the rows. Someone's bare results have none of it."""

    baselines: pd.DataFrame = field(default_factory=pd.DataFrame)
    curves: pd.DataFrame = field(default_factory=lambda: pd.DataFrame(columns=COLUMNS))
    played: Mapping[str, Played] = field(default_factory=dict)  # by episode id
    review: Review | None = None
    marks: Sequence[Marksheet] = ()
    split: str = ""
    real: str = ""  # `bench`, `web` or `android`
    facts: Mapping[str, str] = field(default_factory=dict)


def write_report(
    results: pd.DataFrame, folder: Path, context: Context, *, with_rows: bool = True
) -> list[Comparison]:
    """results.csv holds no baseline, so that it gives the same `checkpoints` when read back."""
    comparisons, checkpoints = compare(results, context.baselines), series_of(results)
    script = "".join((PAGES / name).read_text("utf-8") for name in ("replay.js", "tasks.js"))
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(PAGES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    jinja.filters |= {"heading": heading, "data_uri": charts.data_uri}
    tasks = gallery(results, [one.name for one in checkpoints], context.played)
    page = jinja.get_template("report.html").render(
        context=context,
        comparisons=comparisons,
        charts={one.name: _charts(one) for one in comparisons},
        suites=marks.by_suite(context.marks),
        series={one.name: one for one in checkpoints},
        ours=marks.OURS,
        gap=_gap(comparisons),
        training=(training := _training(checkpoints, context.curves)),
        tasks=tasks | {"checkpoints": [one.label for one in checkpoints]},
        published=published,
        min_templates=MIN_TEMPLATES,
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    metrics = {one.name: one.metrics() for one in comparisons} | marks.metrics(context.marks)
    texts = {"index.html": page, "metrics.json": json.dumps(metrics, indent=2, allow_nan=False)}
    if with_rows:
        write_results(results, folder / "results.csv")
    if training["chart"]:
        texts["curves.svg"] = training["chart"]
    else:
        (folder / "curves.svg").unlink(missing_ok=True)  # an earlier report's
    for name, text in texts.items():
        with atomic(folder / name) as scratch:
            scratch.write_text(text + "\n", "utf-8", errors="replace")
    return comparisons


def _charts(found: Comparison) -> dict[str, Any]:
    parts, slices = (list(map(heading, names)) for names in (found.parts, found.slices))
    spokes = {one: [found.rates[one][name] for name in found.slices] for one in found.trained}
    return {
        "bars": charts.bars(parts, {one: list(own.values()) for one, own in found.rates.items()}),
        "radar": charts.radar(slices, spokes),
        "deltas": list(zip(found.deltas, charts.deltas(parts, found.deltas), strict=True)),
        "failures": charts.failures(found.failures) if found.failures else None,
    }


def _gap(comparisons: Sequence[Comparison]) -> dict[str, Any] | None:
    """PhoneWorld's rate less the real one, for each checkpoint and slice that has both."""
    named = {one.name: one for one in comparisons}
    if not ((real := named.get("real")) and (mock := named.get("mock"))):
        return None
    parts = [part for part in real.parts if part in mock.parts]
    rates = {
        one: [(mock.rates[one][part], real.rates[one][part]) for part in parts]
        for one in real.trained
        if one in mock.trained
    }
    if not (parts and rates):
        return None
    return {
        "parts": parts,
        "rows": {one: [a and b and gap(a, b) for a, b in own] for one, own in rates.items()},
        "chart": charts.dumbbells(list(map(heading, parts)), rates),
    }


def _training(checkpoints: Sequence[Series], table: pd.DataFrame) -> dict[str, Any]:
    runs = {one: own for one in checkpoints if len(own := runs_of(table, one.name))}
    logged = {one: mean_curve(own) for one, own in runs.items()}
    branches = {one: curve for one, curve in logged.items() if "real_steps" in curve}
    on_phones = {one: curve for one, curve in branches.items() if curve["real_steps"].any()}
    wanted = [("Supervised loss", "update", "loss", logged)]
    wanted += [(title, "update", column, logged) for column, title in CURVES.items()]
    wanted += [
        (CURVES[column], "real_steps", column, on_phones) for column in ("reward_real", "probe")
    ]
    panels = []
    for title, x, y, frames in wanted:
        lines = {one: own.dropna(subset=[x, y]) for one, own in frames.items() if y in own}
        if lines := {one: own for one, own in lines.items() if len(own)}:
            panels.append(charts.Panel(title, x, y, lines))
    efforts = {
        one: {
            "updates": int(curve["update"].max()),
            "real_steps": int(max(curve["real_steps"].dropna(), default=0)),
        }
        for one, curve in branches.items()
    }
    seeds = {one: own["seed"].nunique() for one, own in runs.items()}
    chart = charts.curves(panels, seeds) if panels else ""
    return {"chart": chart, "efforts": efforts, "averaged": any(n > 1 for n in seeds.values())}
