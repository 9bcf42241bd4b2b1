"""Learning curves as rows, which travel beside a results file."""

import re
from collections.abc import Mapping
from math import nan
from pathlib import Path

import pandas as pd

from phonebuddy.core.errors import InputError
from phonebuddy.core.sheets import records, unescaped, write_sheet
from phonebuddy.core.text import fold
from phonebuddy.evaluation.result_sheets import MAX_BYTES, checkpoint_named, seed_named

FILE = "curves.csv"
COUNTS, SHARES = ("update", "real_steps"), ("reward_real", "reward_mock", "probe")
FIGURES = (*COUNTS, "loss", *SHARES)
COLUMNS = ("checkpoint", "seed", *FIGURES)


def curves_table(curves: Mapping[str, pd.DataFrame], seed: str) -> pd.DataFrame:
    """Every run has the same columns, so that several runs' files can be joined with `cat`."""
    named = (curve.assign(checkpoint=name, seed=seed) for name, curve in curves.items())
    return pd.concat(named).reindex(columns=list(COLUMNS))


def write_curves(table: pd.DataFrame, path: Path) -> None:
    cells = table[list(FIGURES)].map(lambda x: "" if pd.isna(x) else f"{x:.10g}")
    names = table[["checkpoint", "seed"]].itertuples(index=False)
    rows = zip(names, cells.itertuples(index=False), strict=True)
    write_sheet(path, COLUMNS, ((*name, *figures) for name, figures in rows))


def read_curves(path: Path) -> pd.DataFrame:
    rows: dict[tuple[str, str, float], tuple[object, ...]] = {}
    for line, given in records(path, ("checkpoint", "update"), COLUMNS, limit=MAX_BYTES):
        cells = {name.replace(" ", "_"): cell for name, cell in given.items()}
        try:
            figures = [_figure(name, cells.get(name, "")) for name in FIGURES]
            if not (name := checkpoint_named(unescaped(cells["checkpoint"]))):
                raise ValueError("the checkpoint is empty. Fill it in, or remove the line")
            seed = fold(seed_named(cells.get("seed", "")))
            if (key := (fold(name), seed, figures[0])) in rows:
                raise ValueError("this update is there twice. Remove one, or give each its `seed`")
            rows[key] = (name, seed, *figures)
        except ValueError as error:
            raise InputError(f"{path}:{line}: {error}.") from None
    return pd.DataFrame(list(rows.values()), columns=list(COLUMNS))


def runs_of(table: pd.DataFrame, checkpoint: str) -> pd.DataFrame:
    """Names that differ only in letter case or spacing are one name, as in a results file."""
    return table[table["checkpoint"].map(fold) == fold(checkpoint)]


def mean_curve(runs: pd.DataFrame) -> pd.DataFrame:
    """Over the seeds, and with only the columns that have a figure."""
    figures = runs[list(FIGURES)].astype(float)
    return figures.groupby("update", as_index=False).mean().dropna(axis=1, how="all")


def _figure(name: str, cell: str) -> float:
    if not cell and name != "update":
        return nan
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        number = nan
    fits, wanted = 0 <= number < 1e12, "a number, from 0"
    if name in SHARES:
        fits, wanted = 0 <= number <= 1, "a number from 0 to 1"
    elif name in COUNTS:  # 25,000 must not pass for 25
        fits &= number.is_integer() and not re.search(r"[.,]\d{3}$", cell)
        wanted = "a whole number, in digits alone"
    if not fits:
        raise ValueError(f"{name} is {cell[:40]!r}. Give {wanted}")
    return number
