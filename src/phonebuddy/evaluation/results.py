"""The results table: one row for each checkpoint, task and seed, and its figures as percentages."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import fmean
from typing import get_args

import pandas as pd

from phonebuddy.core.episode import Episode
from phonebuddy.core.sheets import write_sheet
from phonebuddy.core.task import AnySlice, Distance

REQUIRED = ("checkpoint", "slice", "task", "score")
COLUMNS = (*REQUIRED, "seed", "template", "environment", "distance", "status", "failure", "episode")
# Together, these name a task. `seed` is the run's: a task's own is a part of its name.
TASK = ["environment", "slice", "task", "seed"]
OUTSIDE_OVERALL = "androidworld"  # the paper gives it beside its own 150 tasks
PAPER_ORDER = ("sft", "real", "real_mock")
USUAL_ORDER = (*get_args(AnySlice), *get_args(Distance))


def results_table(checkpoint: str, episodes: Iterable[Episode], seed: str = "") -> pd.DataFrame:
    """The score of a fault is empty, and so is that of an episode that waits for a reviewer."""
    return table_of(
        {
            "checkpoint": checkpoint,
            "slice": episode.slice,
            "task": episode.task,
            "score": {"success": 1.0, "failure": episode.credit}.get(episode.status),
            "seed": seed,
            "template": episode.template,
            "environment": episode.source,
            "distance": episode.distance,
            "status": episode.status,
            "failure": (episode.status == "failure" and episode.failure) or "",
            "episode": episode.id,
        }
        for episode in episodes
    )


def table_of(rows: Iterable[Mapping[str, object]]) -> pd.DataFrame:
    table = pd.DataFrame(list(rows), columns=list(COLUMNS))
    return table.astype(dict.fromkeys(COLUMNS, "str") | {"score": "float64"})


def write_results(table: pd.DataFrame, path: Path) -> None:
    cells = table[list(COLUMNS)].astype(object).fillna("")
    write_sheet(path, COLUMNS, cells.itertuples(index=False))


def scored(table: pd.DataFrame) -> pd.DataFrame:
    return table.dropna(subset="score")


def unscored(table: pd.DataFrame) -> dict[str, int]:
    faults = int((table["status"] == "fault").sum())
    return {"faults": faults, "unjudged": int(table["score"].isna().sum()) - faults}


def groups(table: pd.DataFrame, column: str) -> list[str]:
    """The slices or distances in a table, in the paper's order."""
    present = set(table[column]) - {""}
    return [name for name in USUAL_ORDER if name in present] + sorted(present - {*USUAL_ORDER})


def pooled(table: pd.DataFrame) -> pd.DataFrame:
    """The rows that `overall` covers."""
    return table[table["slice"] != OUTSIDE_OVERALL]


def shares(table: pd.DataFrame) -> dict[str, float]:
    """One checkpoint in one environment: each slice, `overall` and `average`, from 0 to 1.

    `overall` weighs tasks equally and `average` slices. A figure with no task is left out.
    """
    tasks = scored(table)
    figures = {
        name: tasks["score"][tasks["slice"] == name].mean() for name in groups(tasks, "slice")
    }
    slices = list(figures.values())
    if len(pooled(tasks)):
        figures["overall"] = pooled(tasks)["score"].mean()
    if slices:
        figures["average"] = fmean(slices)
    return figures


def percentages(table: pd.DataFrame) -> dict[str, float]:
    return {name: percent(share) for name, share in shares(table).items()}


def by_distance(table: pd.DataFrame) -> dict[str, float]:
    tasks = scored(pooled(table))
    means = tasks.groupby("distance")["score"].mean()
    return {name: percent(means[name]) for name in groups(tasks, "distance")}


def passes(table: pd.DataFrame) -> dict[str, float]:
    """Of one checkpoint's tries in one environment, in %: the chance that one try of a task passes,
    and the share of tasks that any did. A task with an unscored try is left out of both."""
    tries = table.groupby(["slice", "task"])["score"]
    if not (whole := [own == 1 for _, own in tries if own.notna().all()]):
        return {"tasks": 0}
    one, some = fmean(own.mean() for own in whole), fmean(own.any() for own in whole)
    return {"tasks": len(whole), "pass@1": percent(one), f"pass@{len(whole[0])}": percent(some)}


def percent(share: float) -> float:
    return round(100 * float(share), 2)


def scores(table: pd.DataFrame) -> dict[str, float]:
    """One checkpoint's figures under flat names, such as `real/overall` and `mock/faults`.

    `tasks` counts the scored tasks, and `faults` and `unjudged` the others. The rest are in %.
    """
    if table["checkpoint"].nunique() > 1:
        raise ValueError("the table holds several checkpoints")
    flat = {}
    for environment, rows in table.groupby("environment"):
        counts = {"tasks": len(scored(rows)), **unscored(rows)}
        for name, value in (percentages(rows) | by_distance(rows) | counts).items():
            flat[f"{environment}/{name}"] = float(value)
    return flat
