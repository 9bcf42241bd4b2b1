"""Puts each real episode on disk as it ends, and still gives its store few and large shards."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Sized
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile

from phonebuddy.core.episode import MAY_HAVE_ACTED, Episode
from phonebuddy.core.writing import scratch_folder, sweep
from phonebuddy.episodes.store import EpisodeStore

FOLDER = ".inbox"
SHARD = 16  # episodes
RESERVE_BYTES = 32_000_000  # for the episode that ends as the disk fills


class Inbox:
    """A small store inside another, or inside its spare, with a shard for each episode.

    It takes in what a killed process left, so only one process may have a store's inbox.
    """

    def __init__(self, store: EpisodeStore) -> None:
        self._store, self._own = store, EpisodeStore((store.spare or store).folder / FOLDER)
        for folder in (store.folder, self._own.folder.parent):
            sweep(folder)
        self._settle()

    def put(self, episode: Episode) -> None:
        """It takes the place of an earlier one with its id."""
        self._own.append([episode])

    def record(self, episodes: Iterable[Episode]) -> Iterator[Episode]:
        """Pass episodes through. Each is on disk before the next is asked for."""
        pending: list[Episode] = []
        self._store.folder.mkdir(parents=True, exist_ok=True)
        try:
            for episode in saved(episodes, self.put, self._own.folder.parent):
                pending.append(episode)
                if len(pending) == SHARD:
                    self._store.append(pending)
                    self._clear()
                    pending = []
                yield episode
        finally:
            self._settle()

    def _settle(self) -> None:
        if self._own.folder.exists():
            self._store.append(list(lacking(self._store, self._own)))
            self._clear()

    def _clear(self) -> None:
        with scratch_folder(self._own.folder) as bin:  # at once, or an older try could outlast one
            self._own.folder.rename(bin / FOLDER)
        self._own = EpisodeStore(self._own.folder)


def saved(
    episodes: Iterable[Episode], save: Callable[[Episode], None], folder: Path
) -> Iterator[Episode]:
    """Room on `folder`'s disk is held back, so that a `save` that fails can be tried once more.

    It is taken before the first episode is played, so only an empty collection is spared it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    if isinstance(episodes, Sized) and not len(episodes):
        return
    with TemporaryFile(dir=folder) as reserve:
        reserve.write(os.urandom(RESERVE_BYTES // 32) * 32)  # a disk may compress zeros away
        reserve.flush()
        for episode in episodes:
            try:
                save(episode)
            except (OSError, KeyboardInterrupt):
                reserve.truncate(0)
                save(episode)
                raise
            yield episode


def lacking(
    store: EpisodeStore, source: EpisodeStore, unwanted: Container[str] = ()
) -> Iterator[Episode]:
    """The last try of each episode in `source` that `store` lacks, with its screenshots."""
    done = store.finished_ids()
    wanted = {e.id: e for e in source if e.id not in done and e.id not in unwanted}
    faults = {e.id: e for e in store if e.id in wanted} if wanted.keys() & store.ids() else {}
    for episode in wanted.values():
        fault = faults.get(episode.id)
        if not (fault and (fault == episode or MAY_HAVE_ACTED in fault.reasons)):
            keys = [key for step in episode.steps if (key := step.image or "") in source.images()]
            yield replace(episode, images={key: source.image(key) for key in keys})
