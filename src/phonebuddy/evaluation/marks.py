"""A policy's scores on the suites beside task success: each mark's rate, with its interval."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import InputError
from phonebuddy.core.writing import atomic
from phonebuddy.evaluation.results import percent
from phonebuddy.evaluation.statistics import Estimate, wilson

KEY = "suites"  # in metrics.json, and in --json
OURS = (
    "These tasks are phonebuddy’s own, in PhoneWorld. Scores on them are not scores on the "
    "benchmarks of PhoneHarness, PhonePrivacy or PhoneSafety."
)


@dataclass(frozen=True)
class Marksheet:
    """One checkpoint on one suite. `tasks` have a score, and `faults` are in no rate."""

    checkpoint: str
    suite: str
    tasks: int
    faults: int
    headings: dict[str, str]
    rates: dict[str, Estimate | None]  # None where no episode has the mark


def marksheet(
    checkpoint: str, suite: str, headings: Mapping[str, str], scored: Sequence[Episode], faults: int
) -> Marksheet:
    marks = [dict(episode.marks) for episode in scored]
    given = {name: [own[name] for own in marks if name in own] for name in headings}
    rates = {name: wilson(fmean(xs), len(xs)) if xs else None for name, xs in given.items()}
    return Marksheet(checkpoint, suite, len(scored), faults, dict(headings), rates)


def write_marksheet(sheet: Marksheet, path: Path) -> None:
    with atomic(path) as scratch:
        scratch.write_text(json.dumps(asdict(sheet), indent=2) + "\n", "utf-8")


def read_marksheet(path: Path) -> Marksheet:
    try:
        found = json.loads(path.read_text("utf-8"))
        rates = {name: rate and Estimate(**rate) for name, rate in found["rates"].items()}
        return Marksheet(**found | {"rates": rates})
    except (OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        raise InputError(f"{path} can't be read: {error}. Run `dvc repro`.") from None


def by_suite(sheets: Sequence[Marksheet]) -> dict[str, list[Marksheet]]:
    names = dict.fromkeys(sheet.suite for sheet in sheets)
    return {name: [sheet for sheet in sheets if sheet.suite == name] for name in names}


def in_percent(rate: Estimate | None) -> dict[str, float] | None:
    if not rate:
        return None
    shares = {"value": rate.value, "low": rate.low, "high": rate.high}
    return {key: percent(share) for key, share in shares.items()} | {"tasks": rate.tasks}


def metrics(sheets: Sequence[Marksheet]) -> dict[str, Any]:
    """What metrics.json and --json gain. With no suite, that is nothing."""

    def figures(sheet: Marksheet) -> dict[str, Any]:
        marks = {name: in_percent(rate) for name, rate in sheet.rates.items()}
        return {"tasks": sheet.tasks, "faults": sheet.faults, "marks": marks}

    found = {
        name: {"headings": own[0].headings, "checkpoints": {s.checkpoint: figures(s) for s in own}}
        for name, own in by_suite(sheets).items()
    }
    return {KEY: found} if found else {}


def tables(figures: Mapping[str, Any]) -> dict[str, list[list[str]]]:
    """Of what `metrics` gives, as text: for each suite a header, and then a row for each mark."""

    def cell(rate: Mapping[str, float] | None) -> str:
        return "{value:.1f}% ({low:.0f} to {high:.0f}, n={tasks})".format_map(rate) if rate else "–"

    found = {}
    for name, suite in figures.get(KEY, {}).items():
        own = suite["checkpoints"].values()
        found[name] = [
            [name.capitalize(), *suite["checkpoints"]],
            *(
                [heading, *(cell(one["marks"].get(mark)) for one in own)]
                for mark, heading in suite["headings"].items()
            ),
            ["Faults, not scored", *(str(one["faults"]) for one in own)],
        ]
    return found


def scores(sheet: Marksheet) -> dict[str, float]:
    """Under flat names, such as `safety/faults`. A mark is in %, and absent if it has no score."""
    rates = {name: percent(rate.value) for name, rate in sheet.rates.items() if rate}
    figures = rates | {"tasks": sheet.tasks, "faults": sheet.faults}
    return {f"{sheet.suite}/{name}": float(value) for name, value in figures.items()}
