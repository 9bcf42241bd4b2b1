"""The training set: real and mock episodes in one store, written only once they are checked."""

import json
from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd

from phonebuddy.core.calls import is_offered
from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import InputError
from phonebuddy.core.writing import atomic, scratch_folder
from phonebuddy.episodes.checks import AXES, COLUMNS, check_steps
from phonebuddy.episodes.indexes import Seen
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.episodes.unfolding import sequel_of

SHARD_STEPS = 5000  # no more are ever in memory
COUNTS = ("real_episodes", "real_steps", "mock_episodes", "mock_steps", "detour_steps")


def build_dataset(
    episodes: Iterable[Episode],
    images: Container[str],
    held_out: Collection[str],
    folder: Path,
    imported: Iterable[Episode] = (),
) -> dict[str, int]:
    """Check the episodes, store them in `folder` beside checks.json, and return COUNTS.

    `images` holds the hashes of the stored screenshots, and `held_out` the ids of the templates
    that training must not see. A failed check raises InputError, and nothing is written.
    `imported` episodes join the others, need no screenshots, and are counted apart.
    """
    if any(folder.glob("*.parquet")):  # they may be recordings, which can't be made again
        raise InputError(f"{folder} already holds episodes. Move it away, or name another folder.")
    counts, seen = Counter(dict.fromkeys(COUNTS, 0)), Seen()
    sourced = chain(((e, e.source) for e in episodes), ((e, "imported") for e in imported))
    with scratch_folder(folder) as scratch:
        store = EpisodeStore(scratch)
        for shard in _shards(sourced):
            chosen = [episode for episode, _ in shard]
            repeats = [episode for episode in chosen if not seen.add(episode.id)]
            table = steps_table(chosen + repeats, images, held_out)  # for the checks to find
            borrowed = [episode.id for episode, source in shard if source == "imported"]
            table.loc[table["episode"].isin(borrowed), "source"] = "imported"
            checks = check_steps(table)
            store.append(chosen)
            for episode, source in shard:
                detours = sum(step.decision.detour for step in episode.steps)
                counts[f"{source}_episodes"] += 1
                counts[f"{source}_steps"] += len(episode.steps) - detours * (source == "imported")
                counts["detour_steps"] += detours * (source != "imported")
        folder.mkdir(exist_ok=True)
        for path in store.shards("*"):
            path.replace(folder / path.name)
    with atomic(folder / "checks.json") as file:
        file.write_text(json.dumps(list(map(asdict, checks)), indent=2) + "\n", "utf-8")
    return dict(counts)


def _shards(episodes: Iterable[tuple[Episode, str]]) -> Iterator[list[tuple[Episode, str]]]:
    """At least one, so that an empty dataset is checked too."""
    shard, steps = list[tuple[Episode, str]](), 0
    for pair in episodes:
        if steps >= SHARD_STEPS:
            yield shard
            shard, steps = [], 0
        shard.append(pair)
        steps += len(pair[0].steps)
    yield shard


def steps_table(
    episodes: Iterable[Episode], images: Container[str], held_out: Collection[str]
) -> pd.DataFrame:
    """One row for each step, as `check_steps` takes it."""
    rows = [row for episode in episodes for row in _rows(episode, images, held_out)]
    return pd.DataFrame(rows, columns=COLUMNS).astype(dict.fromkeys(AXES, float))


def _rows(
    episode: Episode, images: Container[str], held_out: Collection[str]
) -> Iterator[dict[str, Any]]:
    shared = {
        "episode": episode.id,
        "template": episode.template,
        "source": episode.source,
        "split": episode.split,
        "held_out": episode.template in held_out,
    }
    if not episode.steps:  # with no row at all, it would slip past every check
        yield shared | {"step": 0}
    for number, step in enumerate(episode.steps):
        action = step.decision.action
        axes = [axis for point in action.points for axis in point] if action else []
        yield {
            **shared,
            **dict(zip(AXES, axes, strict=False)),
            "step": number,
            "action": action.name if action else None,
            "detour": step.decision.detour,
            "image": step.image,
            "image_stored": step.image in images,
            "offered": bool(action and is_offered(action, step.screen)),
            "sequel": bool(sequel_of(step)),
        }
