"""Learning curves as rows, which travel beside a results file."""

from collections.abc import Mapping
from math import isfinite, nan
from pathlib import Path

import pandas as pd

from phonebuddy.core.errors import InputError
from phonebuddy.core.sheets import records, unescaped, write_sheet
from phonebuddy.evaluation.result_sheets import MAX_BYTES, checkpoint_named

FILE = "curves.csv"
FIGURES = ("update", "real_steps", "loss", "reward_real", "reward_mock", "probe")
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
    rows: dict[tuple[str, str, float], list[float]] = {}
    for line, cells in records(path, ("checkpoint", "update"), COLUMNS, limit=MAX_BYTES):
        try:
            figures = [_figure(name, cells.get(name, "")) for name in FIGURES]
            if not (name := checkpoint_named(unescaped(cells["checkpoint"]))):
                raise ValueError("the checkpoint is empty. Fill it in, or remove the line")
            if (key := (name, cells.get("seed", ""), figures[0])) in rows:
                raise ValueError("this update is there twice. Remove one, or give each its `seed`")
            rows[key] = figures
        except ValueError as error:
            raise InputError(f"{path}:{line}: {error}.") from None
    return pd.DataFrame([(*key[:2], *own) for key, own in rows.items()], columns=list(COLUMNS))


def mean_curve(table: pd.DataFrame, checkpoint: str) -> pd.DataFrame:
    """Over its seeds, and with only the columns that it has a figure in."""
    own = table.loc[table["checkpoint"].str.casefold() == checkpoint.casefold(), list(FIGURES)]
    return own.astype(float).groupby("update", as_index=False).mean().dropna(axis=1, how="all")


def _figure(name: str, cell: str) -> float:
    if not cell and name != "update":
        return nan
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        number = nan
    if not (isfinite(number) and 0 <= number < 1e12):
        raise ValueError(f"{name} is {cell[:40]!r}. Give a number, from 0")
    return number
