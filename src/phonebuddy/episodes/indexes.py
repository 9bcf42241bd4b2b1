"""Sets and indexes that live on disk, so that a million steps need no more memory than a few."""

import sqlite3
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.episodes.store import EpisodeStore, ImageShard


class Seen:
    def __init__(self) -> None:
        self._database = sqlite3.connect("")  # a temporary file, once it outgrows a small cache
        self._database.execute("CREATE TABLE seen (key TEXT PRIMARY KEY) WITHOUT ROWID")

    def add(self, key: str) -> bool:
        """Whether it is new."""
        return bool(self._database.execute("INSERT OR IGNORE INTO seen VALUES (?)", [key]).rowcount)


class Gallery:
    """The screenshots of several stores, by hash."""

    def __init__(self, stores: Iterable[EpisodeStore]) -> None:
        self._database = sqlite3.connect("")
        self._database.execute(
            "CREATE TABLE images (key TEXT PRIMARY KEY, shard INT) WITHOUT ROWID"
        )
        self._shards: list[Path] = [path for store in stores for path in store.shards("images")]
        for number, path in enumerate(self._shards):
            rows = ((key, number) for key in ImageShard(path).keys)
            self._database.executemany("INSERT OR IGNORE INTO images VALUES (?, ?)", rows)
        self._opened = lru_cache(16)(partial(ImageShard, checked=True))

    def __contains__(self, key: object) -> bool:
        return self._shard(key) is not None

    def image(self, key: str) -> bytes:
        if (shard := self._shard(key)) is None:
            raise InputError(f"no store holds the screenshot {key}. Run `dvc pull` or `dvc repro`.")
        return self._opened(shard).image(key)

    def _shard(self, key: object) -> Path | None:
        row = self._database.execute("SELECT shard FROM images WHERE key = ?", [key]).fetchone()
        return self._shards[row[0]] if row else None
