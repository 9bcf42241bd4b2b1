"""The report's list of tasks, with each checkpoint's episode where there is one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from phonebuddy.core.episode import Episode
from phonebuddy.evaluation import replay
from phonebuddy.evaluation.results import TASK
from phonebuddy.evaluation.words import ENVIRONMENTS, FAILURES, GROUPS

MAX_TASKS = 5000
MAX_PICTURE_BYTES = 12_000_000  # so that the page can still be mailed
WIDTH, QUALITY = 264, 60
MAX_TEXT = 300  # characters of a model's words, or of a reason


class Played(NamedTuple):
    episode: Episode
    image: Callable[[str], bytes]  # a screenshot, by its hash


def gallery(
    results: pd.DataFrame, checkpoints: Sequence[str], played: Mapping[str, Played]
) -> dict[str, Any]:
    """`played` is by episode id. Tasks on which the checkpoints differ come first, and then those
    that all failed, so these keep their pictures when there are too many."""
    tasks: dict[tuple[str, ...], dict[str, Any]] = {}
    for row in results.itertuples():
        tasks.setdefault(tuple(getattr(row, name) for name in TASK), {})[row.checkpoint] = row
    ranked = sorted(tasks, key=lambda key: (_outcome(tasks[key]), key[0] != "real", key))
    pictures, several = _Pictures(), results["seed"].nunique() > 1
    listed = []
    for key in ranked[:MAX_TASKS]:
        (environment, part, task, seed), rows = key, tasks[key]
        known = [played[row.episode] for row in rows.values() if row.episode in played]
        facts = [ENVIRONMENTS.get(environment, environment), GROUPS.get(part, part)]
        facts += [task] * bool(known) + [f"seed {seed}"] * several
        room = pictures.size < MAX_PICTURE_BYTES
        listed.append(
            {
                "goal": known[0].episode.goal if known else task,
                "facts": " · ".join(facts),
                "outcome": _outcome(rows),
                "attempts": [
                    _attempt(rows[name], played, pictures if room else None)
                    if name in rows
                    else None
                    for name in checkpoints
                ],
            }
        )
    return {"tasks": listed, "pictures": pictures.uris, "left_out": len(ranked) - len(listed)}


def _outcome(rows: Mapping[str, Any]) -> str:
    scores = {row.score for row in rows.values() if pd.notna(row.score)}
    if len(scores) > 1:
        return "differ"
    return "unscored" if not scores else "solved" if scores == {1} else "failed"


class _Pictures:
    """Each screenshot once."""

    def __init__(self) -> None:
        self.uris, self.size = list[str](), 0
        self._numbers: dict[str, int] = {}

    def number(self, key: str, image: Callable[[str], bytes]) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self.uris)
            self.uris.append(replay.picture(image(key), WIDTH, QUALITY))
            self.size += len(self.uris[-1])
        return self._numbers[key]


def _attempt(row: Any, played: Mapping[str, Played], pictures: _Pictures | None) -> dict[str, Any]:
    kind = FAILURES.get(row.failure, row.failure) if row.status == "failure" else ""
    found = {"status": row.status, "failure": kind, "reasons": [], "steps": []}
    if 0 < row.score < 1:
        found["reasons"] = [f"scored {row.score:g}"]
    if row.episode in played:
        episode, image = played[row.episode]
        found["reasons"] += [reason[:MAX_TEXT] for reason in episode.reasons]
        for step, words in zip(episode.steps, replay.shown(episode), strict=True):
            said = step.decision
            note = said.thought if said.action else f"{said.reply} ({said.error})"
            number = pictures.number(step.image, image) if pictures and step.image else None
            found["steps"].append(words | {"note": note[:MAX_TEXT], "picture": number})
    return found
