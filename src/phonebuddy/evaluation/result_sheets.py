"""Reads anyone's results file. What could mean two things is refused, with its row."""

import re
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

import pandas as pd

from phonebuddy.core.errors import InputError
from phonebuddy.core.sheets import records, unescaped
from phonebuddy.core.text import fold, plain
from phonebuddy.evaluation.results import COLUMNS, REQUIRED, TASK, USUAL_ORDER, table_of
from phonebuddy.evaluation.words import CHECKPOINTS, ENVIRONMENTS, FAILURES, status_in

MAX_BYTES = 20_000_000
MAX_NAME = 200  # characters, in the columns below
MAX_DISTINCT = {"checkpoint": 40, "slice": 40, "environment": 8, "distance": 40, "failure": 40}

_NUMBER = re.compile(r"\+?((?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)", re.ASCII)
_WHOLE = re.compile(r"0*(\d+?)(?:[.,]0{1,2})?", re.ASCII)
_SUMS = ("overall", "average", "mean", "total", "subtotal")
_RAN = ("", "ok", "done", "complete", "completed", "finished", "scored", "partial")  # statuses


def _letters(name: str) -> str:
    return re.sub(r"[\s_+-]", "", plain(name))


_OURS = {_letters(name): name for name in CHECKPOINTS}
_KNOWN = {_letters(name): name for name in (*USUAL_ORDER, *ENVIRONMENTS, *FAILURES)}


def read_results(path: Path) -> pd.DataFrame:
    """A CSV file that has at least the columns in REQUIRED.

    Names that differ only in letter case or spacing are one name, spelt as it first was.
    """
    spellings = defaultdict[str, dict[str, str]](dict)
    rows: dict[tuple[str, ...], tuple[int, dict[str, Any]]] = {}
    templates: dict[tuple[str, ...], tuple[int, str]] = {}
    for line, cells in records(path, REQUIRED, COLUMNS, limit=MAX_BYTES):
        try:
            row = _row(cells, spellings)
            task = (row["environment"], row["slice"], row["task"])
            first, template = templates.get(task) or (line, row["template"])
            if row["template"] and template != row["template"]:
                raise ValueError(f"line {first} gives this task another template. Keep one")
            if template:
                templates[task] = first, template
            key = (row["checkpoint"], *(row[name] for name in TASK))
            first, earlier = rows.get(key) or (line, {"score": None})
            if earlier["score"] is None:  # a fault gives way to the attempt that replaced it
                rows[key] = line, row
            elif row["score"] is not None:
                raise ValueError(
                    f"{row['checkpoint']!r} already has a score for the task {row['task'][:60]!r} "
                    f"on line {first}. Remove one, or tell them apart in a `seed` column"
                )
        except ValueError as error:
            raise InputError(f"{path}:{line}: {error}.") from None
    return table_of(
        row | {"template": templates.get(key[1:4], (0, ""))[1]} for key, (_, row) in rows.items()
    )


def checkpoint_named(cell: str) -> str:
    return _OURS.get(_letters(cell), cell)


def seed_named(cell: str) -> str:
    """A spreadsheet may save 1 as 1.0."""
    return whole[1] if (whole := _WHOLE.fullmatch(plain(cell)[:MAX_NAME])) else cell


def _row(cells: dict[str, str], spellings: dict[str, dict[str, str]]) -> dict[str, Any]:
    row = {name: unescaped(normalize("NFC", cells.get(name, ""))) for name in COLUMNS}
    for name in ("checkpoint", "slice", "task"):
        if not fold(row[name]):
            raise ValueError(f"the {name} is empty. Fill it in, or remove the line")
    for name in MAX_DISTINCT:
        if len(row[name]) > MAX_NAME:
            raise ValueError(f"the {name} is longer than the limit of {MAX_NAME} characters")
    for name in ("slice", "environment", "distance", "failure"):
        row[name] = _category(row[name])
    for name in ("slice", "task"):
        if (word := row[name].lower().rstrip(":")) in _SUMS:
            raise ValueError(f"{word} is computed, and is no {name}. Remove the line")
    row["environment"] = row["environment"] or "unspecified"
    row["checkpoint"] = checkpoint_named(row["checkpoint"])
    row["seed"] = seed_named(row["seed"])
    for name in {"task", "template", "seed", *MAX_DISTINCT}:
        row[name] = spellings[name].setdefault(fold(row[name]), row[name])
        if len(spellings[name]) > MAX_DISTINCT.get(name, MAX_BYTES):
            raise ValueError(f"a file may have {MAX_DISTINCT[name]} values of `{name}`. Split it")
    return row | _outcome(row["score"], row["status"])


@lru_cache(1024)
def _category(cell: str) -> str:
    return _KNOWN.get(_letters(cell)) or re.sub(r"[\s-]+", "_", plain(cell))


def _outcome(cell: str, said: str) -> dict[str, Any]:
    status, word = status_in(said), status_in(cell)
    if "fault" in (status, word):
        return {"score": None, "status": "fault"}
    if not status and plain(said) not in _RAN:  # "error" may be the model's or the phone's
        raise ValueError(f"the status is {said[:40]!r}. Give success, failure or fault")
    if not cell or word == "unjudged":
        if said and status != "unjudged":
            raise ValueError("the score is empty. Give one, or the status fault")
        return {"score": None, "status": "unjudged"}
    score = float(word == "success") if word else _share(cell)
    if status == "unjudged" or (status, score) in (("success", 0), ("failure", 1)):
        raise ValueError(f"the score is {cell[:40]!r}, but the status is {said!r}. Mend one")
    return {"score": score, "status": "success" if score == 1 else "failure"}


def _share(cell: str) -> float:
    if len(cell) <= MAX_NAME and (found := _NUMBER.fullmatch(plain(cell))):
        share = float(found[1].replace(",", ".")) / (100 if found[2] else 1)
        if share <= 1:
            return round(share, 15)
    raise ValueError(
        f"the score is {cell[:40]!r}. Give pass, fail, fault, a number from 0 to 1, or one with %"
    )
