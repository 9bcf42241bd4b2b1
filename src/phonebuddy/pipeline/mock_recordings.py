"""Solver episodes in PhoneWorld, a shard at a time. No shard depends on another, or on who made it.

So any worker can make any, memory stays flat, and a stopped run makes only those that it lacks.
"""

import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from phonebuddy.core.task import Task
from phonebuddy.core.writing import atomic, scratch_folder
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import paths, suites
from phonebuddy.pipeline.params import Pool
from phonebuddy.rollout.arena import mixture
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job

SHARD = 256  # episodes
UNFINISHED = paths.SCRATCH / "rollouts"


class Part(NamedTuple):
    number: int
    arena: int
    tasks: list[Task]


class Shard(NamedTuple):
    played: int
    files: dict[str, bytes]  # screenshots first, so that no stored episode names an absent one


def parts(pool: Pool, episodes: int) -> Iterator[Part]:
    shares, _ = suites.mix(pool)
    waiting = {arena: list[Task]() for arena in shares}

    def groups() -> Iterator[tuple[int, list[Task]]]:
        for arena, task in islice(mixture(shares), episodes):
            waiting[arena].append(task)
            if len(waiting[arena]) == SHARD:
                yield list(shares).index(arena), waiting[arena]
                waiting[arena] = []
        yield from ((index, tasks) for index, tasks in enumerate(waiting.values()) if tasks)

    return (Part(number, *group) for number, group in enumerate(groups()))


@dataclass(frozen=True)
class Recorder:
    """Given the root of the apps, it gives a function that plays a part and keeps what passes."""

    pool: Pool
    detours: float
    purged: frozenset[str]

    def __call__(self, root: Path) -> Callable[[Part], Shard]:
        shares, extra = suites.mix(self.pool, root)

        def record(part: Part) -> Shard:
            if (arena := list(shares)[part.arena]) in extra:
                jobs = list(map(Job, part.tasks))
                played = arena.run(extra[arena].demonstrator(jobs), jobs, screenshots=True)
            else:
                played = demonstrate(
                    arena.phones, part.tasks, detours=self.detours, screenshots=True
                )
            verified = [e for e in played if e.status == "success" and e.id not in self.purged]
            with TemporaryDirectory() as folder:
                (store := EpisodeStore(Path(folder))).append(verified)
                made = [*store.shards("images"), *store.shards("episodes")]
                files = {_numbered(file, part.number): file.read_bytes() for file in made}
            return Shard(len(part.tasks), files)

        return record


def _numbered(shard: Path, number: int) -> str:
    kind, _, rest = shard.name.split("-")
    return f"{kind}-{number:08}-{rest}"


class Unfinished:
    """The shards so far of the run with this key. Those of any other are dropped."""

    def __init__(self, key: str) -> None:
        self._store = EpisodeStore(UNFINISHED / key)
        for other in set(UNFINISHED.glob("*")) - {self._store.folder}:
            shutil.rmtree(other)
        self._store.folder.mkdir(parents=True, exist_ok=True)
        for half_written in self._store.folder.glob(".*"):  # `sweep` spares one whose pid is taken
            half_written.unlink()
        self.numbers = {int(shard.name.split("-")[1]) for shard in self._store.shards("episodes")}

    def add(self, shard: Shard) -> None:
        for name, data in shard.files.items():
            with atomic(self._store.folder / name) as file:
                file.write_bytes(data)

    def count(self) -> int:
        return sum(self._store.count_by("status").values())

    def move_to(self, folder: Path) -> None:
        folder.parent.mkdir(parents=True, exist_ok=True)
        shutil.rmtree(folder := folder.resolve(), ignore_errors=True)
        try:
            self._store.folder.rename(folder)
        except OSError:  # on another disk
            shutil.copytree(self._store.folder, folder)
            _remove(self._store.folder)


def _remove(shards: Path) -> None:
    """At once, or a kill could leave episodes to resume from, without their screenshots."""
    with scratch_folder(shards) as bin:
        shards.rename(bin / shards.name)
