"""What the evaluation stages left: each model's rows, and the episodes behind them."""

from collections.abc import Mapping
from itertools import product
from pathlib import Path

import pandas as pd

from phonebuddy.core.errors import InputError
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.gallery import Played
from phonebuddy.evaluation.marks import Marksheet, read_marksheet
from phonebuddy.evaluation.result_sheets import read_results
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.params import BLIND, Params


def rows_of(name: str) -> pd.DataFrame:
    """All that the stage wrote, which for `sft` may include its blind twin."""
    if not (path := paths.RESULTS / f"{name}.csv").exists():
        raise InputError(f"{name} has not been evaluated yet. Run `dvc repro`, or `dvc pull`.")
    return read_results(path)


def marksheets(params: Params) -> list[Marksheet]:
    """Of the suites that are switched on. Those of an earlier run's other suites are not used."""
    sheets = []
    for suite, name in product(params.suites, params.checkpoints):
        if not (path := paths.MARKS / suite / f"{name}.json").exists():
            raise InputError(
                f"{name} has not been scored on {suite} yet. Run `dvc repro`. If dvc.yaml has no "
                "stage `suite`, first copy it from a new `phonebuddy init` folder."
            )
        sheets.append(read_marksheet(path))
    return sheets


def played(rows: pd.DataFrame, folder: Path) -> dict[str, Played]:
    """By id, in the rows' order. An episode that was tried again is there as its last attempt."""
    store, wanted = EpisodeStore(folder), dict.fromkeys(rows["episode"])
    found = {episode.id: Played(episode, store.image) for episode in store if episode.id in wanted}
    if absent := wanted.keys() - found.keys():
        raise InputError(
            f"{folder} lacks {len(absent)} of the episodes that were scored. "
            "Run `dvc pull`, or `dvc repro`."
        )
    return {key: found[key] for key in wanted}


def episodes_of(names: list[str]) -> Mapping[str, dict[str, Played]]:
    """These models', each followed by its halfway checkpoint's if that was scored."""
    return {
        str(label): played(rows, paths.EVALUATION_EPISODES / name)
        for name in names
        for label, rows in rows_of(name).groupby("checkpoint", sort=False)
        if label != BLIND
    }
