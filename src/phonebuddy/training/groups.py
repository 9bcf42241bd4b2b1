"""Plays an update's groups. Mock rollouts fill the time that real phones take."""

import pickle
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from phonebuddy.core.episode import AWAITS_JUDGE, MAY_HAVE_ACTED, Episode
from phonebuddy.core.files import atomic
from phonebuddy.core.protocols import Policy
from phonebuddy.core.task import Task
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.loop import Job, rounds
from phonebuddy.training.team import team

Plan = Sequence[tuple[Arena, list[Job]]]  # a group in each

SHARD = 4  # episodes stored at once


class Journal:
    """Real episodes go into the store. Until their update is saved, each is also kept in `folder`
    with its tokens, so that a resumed run can train on it and need not play it again."""

    def __init__(self, store: EpisodeStore, folder: Path | None) -> None:
        self._store, self._folder = store, folder and folder / "episodes"

    def finished(self, wanted: set[str]) -> list[Episode]:
        paths = sorted(self._folder.glob("*.pickle")) if self._folder else []
        kept: list[Episode] = [pickle.loads(path.read_bytes()) for path in paths]
        if kept:
            stored = self._store.ids()
            self._store.append([episode for episode in kept if episode.id not in stored])
        return [episode for episode in kept if episode.id in wanted]

    def record(self, episodes: Iterator[Episode]) -> Iterator[Episode]:
        for episode in self._store.record(episodes, SHARD):
            played = episode.status != "fault" or {MAY_HAVE_ACTED, AWAITS_JUDGE} & {
                *episode.reasons
            }
            if self._folder and played:
                with atomic(self._folder / f"{episode.id}.pickle") as scratch:
                    scratch.write_bytes(pickle.dumps(episode))
            yield episode

    def clear(self) -> None:
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)


def play(
    policy: Policy,
    chosen: Sequence[tuple[Arena, Task]],
    size: int,
    journal: Journal,
    screenshots: bool = False,
) -> list[list[Episode]]:
    """The groups in the order of their tasks, the same in every process.

    The leader has the real ones. Mock ones are dealt out, to the others if the leader is busy.
    """
    plan = [
        (arena, [Job(task, f"{group}.{number}") for number in range(size)])
        for group, (arena, task) in enumerate(chosen)
    ]
    real = [part for part in plan if part[0].suite.source == "real"]
    mock = [part for part in plan if part[0].suite.source != "real"]
    spared = int(bool(real) and team().size > 1)
    own = mock[team().rank - spared :: team().size - spared] if team().rank >= spared else []
    ended: list[Episode] = []
    filler = _in_turns(policy, own, ended)
    for arena, jobs in _by_arena(real if team().leads else []):
        kept = journal.finished({job.id(policy.name) for job in jobs})
        missing = [job for job in jobs if job.id(policy.name) not in {e.id for e in kept}]
        ended += kept
        ended += list(journal.record(arena.run(policy, missing, screenshots, meanwhile=filler)))
    for _ in filler:
        pass
    found = {episode.id: episode for part in team().gather(ended) for episode in part}
    return [[found[job.id(policy.name)] for job in jobs] for _, jobs in plan]


def _in_turns(policy: Policy, plan: Plan, ended: list[Episode]) -> Iterator[None]:
    for arena, jobs in _by_arena(plan):
        for episode in rounds(policy, arena.phones, jobs):
            if episode:
                ended.append(episode)
            else:
                yield None


def _by_arena(plan: Plan) -> Iterator[tuple[Arena, list[Job]]]:
    for arena in dict.fromkeys(arena for arena, _ in plan):
        yield arena, [job for home, jobs in plan if home is arena for job in jobs]
