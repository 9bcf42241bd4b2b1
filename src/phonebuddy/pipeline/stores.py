"""Finds episodes, in whichever of a workspace's stores they are."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import InputError
from phonebuddy.core.text import fold
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import paths

_NO_STORES = (".git", ".dvc", ".venv", "appium", "mlruns", "src", "tests")  # at the top


def every() -> list[EpisodeStore]:
    """Those of a workspace inside this one are its own. Links are followed in `data` only."""
    paths.require_workspace()
    found, visited = [], set[Path]()
    for name, folders, files in os.walk(".", followlinks=True):
        folder = Path(name)
        foreign = folder.is_symlink() and folder.parts[0] not in ("data", paths.SCRATCH.name)
        nested = bool(folder.parts) and "dvc.yaml" in files
        if foreign or nested or str(folder) in _NO_STORES or folder.resolve() in visited:
            folders.clear()
            continue
        visited.add(folder.resolve())
        folders.sort(key=lambda child: (child.startswith("."), child))
        if any(file.startswith(("episodes-", "images-")) and ".parquet" in file for file in files):
            found.append(EpisodeStore(folder))
    return found


def find(
    stores: list[EpisodeStore], ids: Collection[str], texts: Collection[str]
) -> Iterator[tuple[Path, Episode]]:
    """The episodes that have one of the ids or one of the texts. With neither, all."""
    folded = list(map(fold, texts))
    if not all(folded):
        raise InputError("--containing is empty, and would match every episode. Give it a text.")
    for store in stores:
        if ids and not texts and store.ids().isdisjoint(ids):
            continue
        for episode in store:
            if not (ids or texts) or episode.id in ids or (texts and _has(episode, folded)):
                yield store.folder, episode


def _has(episode: Episode, texts: list[str]) -> bool:
    parts = [episode.goal, episode.task, *episode.reasons]
    for step in episode.steps:
        said = step.decision
        parts += [step.screen.app, said.thought, said.reply, said.error, step.result]
        parts += step.screen.calls
        parts += [said.action.text] if said.action else []
        parts += [text for one in step.screen.elements for text in (one.label, one.value)]
    whole = "\n".join(map(fold, set(filter(None, parts))))
    return any(text in whole for text in texts)
