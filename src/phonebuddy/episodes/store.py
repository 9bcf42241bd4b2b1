"""A folder of immutable Parquet shards: episodes in some, and their screenshots in others."""

import json
import os
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Episode, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.values import digest
from phonebuddy.core.writing import atomic

VERSION = 1
_VERSION_KEY = b"phonebuddy.version"
# Parquet's own checksums leave out page headers and the footer. So this mark and a CRC of all the
# rest stand just before the footer, where other readers don't look. Version 1 may lack them.
_SEAL = b"phonebuddy.crc32"
_EPISODES_AT_ONCE = 64
_IMAGES_PER_GROUP = 4  # a row group is the least that Parquet can read
_IMAGE_OPTIONS = {
    "row_group_size": _IMAGES_PER_GROUP,
    "use_dictionary": False,
    "write_statistics": False,
}

_ELEMENT = pa.struct(
    {
        "label": pa.string(),
        "role": pa.string(),
        "bounds": pa.list_(pa.int16()),
        "value": pa.string(),
        "focused": pa.bool_(),
        "row": pa.int32(),
    }
)
_STEP = pa.struct(
    dict.fromkeys(("app", "image", "action", "thought", "reply", "error"), pa.string())
    | {"detour": pa.bool_(), "elements": pa.list_(_ELEMENT)}
    | {"calls": pa.list_(pa.string()), "result": pa.string(), "under": pa.int32()}  # or absent
)
_EPISODES = pa.schema(
    {field.name: pa.string() for field in fields(Episode) if field.name != "images"}
    | {"seed": pa.int64(), "faults": pa.int32(), "credit": pa.float64()}
    | {"reasons": pa.list_(pa.string()), "steps": pa.list_(_STEP)}
    | {"versions": pa.map_(pa.string(), pa.string())}  # these two may be absent
    | {"marks": pa.map_(pa.string(), pa.float64())}
)
_IMAGES = pa.schema({"hash": pa.string(), "data": pa.binary()})


class EpisodeStore:
    """Shards are added whole or not at all, and only `remove` changes one. A missing folder is
    empty. What is added goes to the `spare` store too."""

    def __init__(self, folder: Path, spare: "EpisodeStore | None" = None) -> None:
        self.folder, self.spare = folder, spare
        self._image_shards: dict[str, Path] | None = None
        self._opened: dict[Path, ImageShard] = {}

    def __iter__(self) -> Iterator[Episode]:
        for shard in self.shards("episodes"):
            with _opened(shard) as file:
                rows = 0
                for batch in file.iter_batches(_EPISODES_AT_ONCE, use_threads=False):
                    try:
                        episodes = list(map(_episode, batch.to_pylist()))
                    except (ValueError, KeyError, TypeError, AttributeError) as error:
                        raise _damaged(shard, error) from None
                    rows += len(episodes)
                    yield from episodes
                _check_count(shard, rows, file)

    def ids(self) -> set[str]:
        shards = self.shards("episodes")
        return {name for shard in shards for name in _read(shard, ["id"])["id"].to_pylist()}

    def count_by(self, column: str) -> dict[str, int]:
        columns = (_read(shard, [column])[column].to_pylist() for shard in self.shards("episodes"))
        return dict(Counter(value for values in columns for value in values))

    def finished_ids(self) -> set[str]:
        """The episodes that reached a verdict. One that ended in a fault is still missing."""
        return {
            row["id"]
            for shard in self.shards("episodes")
            for row in _read(shard, ["id", "status"]).to_pylist()
            if row["status"] != "fault"
        }

    def images(self) -> dict[str, Path]:
        """The shard that holds each screenshot, by hash."""
        if self._image_shards is None:
            self._image_shards = {
                key: shard
                for shard in self.shards("images")
                for key in _read(shard, ["hash"])["hash"].to_pylist()
            }
        return self._image_shards

    def image(self, key: str) -> bytes:
        if not (shard := self.images().get(key)):
            raise InputError(
                f"{self.folder} lacks the screenshot {key}. Name the store that it was recorded "
                "in, or run `dvc pull`."
            )
        if shard not in self._opened:
            self._opened[shard] = ImageShard(shard)
        return self._opened[shard].image(key)

    def append(self, episodes: Sequence[Episode]) -> None:
        """Add one shard. Screenshots go first, so no episode names one that is absent."""
        if not episodes:
            return
        if self.spare:
            self.spare.append(episodes)
        rows = list(map(_row, episodes))
        # The numbers give the order. They have gaps where a shard was removed.
        numbers = (shard.stem.split("-")[1] for shard in self.shards("episodes"))
        number = max(map(int, filter(str.isdecimal, numbers)), default=-1) + 1
        # The same episodes make the same files, so DVC sees that a rebuilt store is unchanged.
        name = f"{number:08}-{digest(rows)}.parquet"
        known = self.images()
        new = {k: data for e in episodes for k, data in e.images.items() if k not in known}
        if new:
            shard = self.folder / f"images-{name}"
            pictures = [{"hash": key, "data": data} for key, data in new.items()]
            _write(shard, pictures, _IMAGES, **_IMAGE_OPTIONS)
            known.update(dict.fromkeys(new, shard))
        _write(self.folder / f"episodes-{name}", rows, _EPISODES)

    def record(self, episodes: Iterable[Episode], shard_size: int = 16) -> Iterator[Episode]:
        """Pass episodes through while storing them. A kill loses the shard that is being filled,
        so real episodes go through an `Inbox`."""
        self.folder.mkdir(parents=True, exist_ok=True)
        pending: list[Episode] = []
        try:
            for episode in episodes:
                pending.append(episode)
                if len(pending) == shard_size:
                    full, pending = pending, []  # first, or an interruption could add it twice
                    self.append(full)
                yield episode
        finally:
            self.append(pending)

    def remove(self, ids: Collection[str], images: Collection[str]) -> None:
        """Drop these episodes, and then those of these screenshots that no other episode shows.

        A shard is replaced at once and keeps its name. So a kill doubles, reorders and loses no
        other episode, and the same call finishes the work.
        """
        for shard in self.shards("episodes"):
            _drop(shard, "id", ids)
        if unused := self.images().keys() & images:
            unused -= {step.image for episode in self for step in episode.steps}
        for shard in self.shards("images") if unused else ():
            _drop(shard, "hash", unused, **_IMAGE_OPTIONS)
        for half_written in self.folder.glob(".*.parquet.*.tmp"):
            half_written.unlink()
        self._image_shards, self._opened = None, {}

    def shards(self, kind: str) -> list[Path]:
        return sorted(self.folder.glob(f"{kind}-*.parquet"))


class ImageShard:
    def __init__(self, path: Path, *, checked: bool = False) -> None:
        """Unless it has been `checked` before, the whole file is read once."""
        with _opened(path, checked=checked) as file:
            footer, keys = file.metadata, file.read(["hash"])["hash"].to_pylist()
            _check_count(path, len(keys), file)
        sizes = (footer.row_group(group).num_rows for group in range(footer.num_row_groups))
        places = ((group, row) for group, size in enumerate(sizes) for row in range(size))
        self._path, self._footer = path, footer
        self.keys: dict[str, tuple[int, int]] = dict(zip(keys, places, strict=True))

    def image(self, key: str) -> bytes:
        """Only the few that are stored beside it are read with it."""
        group, row = self.keys[key]
        with _opened(self._path, self._footer, checked=True) as file:
            return bytes(file.read_row_group(group, ["data"], use_threads=False)[0][row].as_py())


def _write(shard: Path, rows: list[dict[str, Any]], schema: pa.Schema, **options: Any) -> None:
    table = pa.Table.from_pylist(rows, schema.with_metadata({_VERSION_KEY: str(VERSION)}))
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, compression="zstd", write_page_checksum=True, **options)
    data = memoryview(sink.getvalue())
    footer = len(data) - 8 - int.from_bytes(data[-8:-4], "little")
    with atomic(shard) as scratch, scratch.open("wb") as file:
        file.writelines((data[:footer], _SEAL, zlib.crc32(data).to_bytes(4), data[footer:]))


def _check_seal(shard: Path) -> None:
    with shard.open("rb") as file:
        end = file.seek(-8, os.SEEK_END)
        left = end - int.from_bytes(file.read(4), "little") - len(_SEAL) - 4
        file.seek(max(left, 0))
        if file.read(len(_SEAL)) != _SEAL:
            return
        wanted, footer, found = int.from_bytes(file.read(4)), file.read(), 0
        file.seek(0)
        while block := file.read(min(left, 1 << 20)):
            found, left = zlib.crc32(block, found), left - len(block)
    if zlib.crc32(footer, found) != wanted:
        raise OSError("its checksum is wrong")


def _drop(shard: Path, column: str, keys: Collection[str], **options: Any) -> None:
    kept = [key not in keys for key in _read(shard, [column])[column].to_pylist()]
    if not any(kept):
        shard.unlink()
    elif not all(kept):
        table = _read(shard)
        _write(shard, table.filter(kept).to_pylist(), table.schema, **options)


@contextmanager
def _opened(shard: Path, footer: Any = None, *, checked: bool = False) -> Iterator[pq.ParquetFile]:
    try:
        if not checked:
            _check_seal(shard)
        with pq.ParquetFile(shard, metadata=footer, page_checksum_verification=True) as file:
            version = (file.metadata.metadata or {}).get(_VERSION_KEY, b"").decode()
            if not version:
                raise InputError(f"{shard} was not written by phonebuddy. Move it away.")
            if version != str(VERSION):
                raise InputError(
                    f"{shard} has format version {version}, and this release reads {VERSION}. "
                    "Upgrade phonebuddy."
                )
            yield file
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise _damaged(shard, error) from None


def _read(shard: Path, columns: list[str] | None = None) -> pa.Table:
    with _opened(shard) as file:
        table = file.read(columns)
        _check_count(shard, table.num_rows, file)
        return table


def _check_count(shard: Path, rows: int, file: pq.ParquetFile) -> None:
    """Only the seal covers a page's header, and the reader skips a page that it can't place."""
    if rows != file.metadata.num_rows:
        raise _damaged(shard, ValueError(f"it gave {rows} of {file.metadata.num_rows} rows"))


def _damaged(shard: Path, error: Exception) -> InputError:
    return InputError(f"{shard} is damaged ({error}). Restore it or move it away.")


def _row(episode: Episode) -> dict[str, Any]:
    keys = _ELEMENT.names
    steps = [
        {
            "app": step.screen.app,
            "elements": [{key: getattr(e, key) for key in keys} for e in step.screen.elements],
            "image": step.image,
            "action": step.decision.action and json.dumps(step.decision.action.to_json()),
            "thought": step.decision.thought,
            "reply": step.decision.reply,
            "error": step.decision.error,
            "detour": step.decision.detour,
            "calls": step.screen.calls,
            "result": step.result,
            "under": step.decision.under,
        }
        for step in episode.steps
    ]
    return {name: getattr(episode, name) for name in _EPISODES.names} | {"steps": steps}


def _episode(row: dict[str, Any]) -> Episode:
    row = row | {"steps": tuple(map(_step, row["steps"])), "reasons": tuple(row["reasons"])}
    row |= {name: tuple(row.get(name) or ()) for name in ("versions", "marks")}
    return Episode(**row)


def _step(row: dict[str, Any]) -> Step:
    elements = (Element(**item | {"bounds": tuple(item["bounds"])}) for item in row["elements"])
    action = Action.from_json(json.loads(row["action"])) if row["action"] else None
    decision = Decision(
        action, row["thought"], row["reply"], row["error"], row["detour"], row.get("under")
    )
    screen = Screen(row["app"], tuple(elements), calls=tuple(row.get("calls") or ()))
    return Step(screen, decision, row["image"], row.get("result") or "")
