"""Plays an update's groups. Mock rollouts fill the time that real phones take."""

import pickle
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from phonebuddy.core.episode import MAY_HAVE_ACTED, Episode
from phonebuddy.core.protocols import Policy
from phonebuddy.core.task import Task
from phonebuddy.core.writing import atomic
from phonebuddy.episodes.inbox import Inbox, saved
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.loop import Job, rounds
from phonebuddy.training.team import team

Plan = Sequence[tuple[Arena, list[Job]]]  # a group in each
Agents = Mapping[Arena, Callable[[Policy], Policy]]  # what plays in a mock arena, given the model


class Journal:
    """Real episodes go into the store. Until their update is saved, each is also kept in `folder`
    with its tokens, so that a resumed run can train on it and need not play it again."""

    def __init__(self, store: EpisodeStore, folder: Path | None) -> None:
        self._store, self._folder = store, folder and folder / "episodes"

    def run(
        self,
        arena: Arena,
        policy: Policy,
        jobs: list[Job],
        screenshots: bool,
        filler: Iterator[None],
    ) -> list[Episode]:
        """Only the jobs that it lacks are played. It keeps an episode from before its judge."""
        inbox = Inbox(self._store)
        wanted = {job.id(policy.name): job for job in jobs}
        paths = [path for path in self._kept() if path.stem in wanted]
        kept = list(arena.judged(pickle.loads(path.read_bytes()) for path in paths))
        if kept:
            stored, finished = self._store.ids(), self._store.finished_ids()
            self._store.append(
                [e for e in kept if e.id not in (stored if e.status == "fault" else finished)]
            )
        missing = [job for key, job in wanted.items() if key not in {e.id for e in kept}]
        played = replace(arena, judge=None).run(policy, missing, screenshots, meanwhile=filler)
        if self._folder:
            played = saved(played, self._keep, self._folder)
        return kept + list(inbox.record(arena.judged(played)))

    def _kept(self) -> list[Path]:
        return sorted(self._folder.glob("*.pickle")) if self._folder else []

    def _keep(self, episode: Episode) -> None:
        if self._folder and (episode.status != "fault" or MAY_HAVE_ACTED in episode.reasons):
            with atomic(self._folder / f"{episode.id}.pickle") as scratch:
                scratch.write_bytes(pickle.dumps(episode))

    def clear(self) -> None:
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)


def play(
    policy: Policy,
    chosen: Sequence[tuple[Arena, Task]],
    size: int,
    update: int,
    journal: Journal,
    screenshots: bool = False,
    agents: Agents | None = None,
) -> list[list[Episode]]:
    """The groups in the order of their tasks, the same in every process.

    The leader has the real ones. Mock ones are dealt out, to the others if the leader is busy.
    """
    plan = [
        (arena, [Job(task, f"{update}.{group}.{number}") for number in range(size)])
        for group, (arena, task) in enumerate(chosen)
    ]
    real = [part for part in plan if part[0].suite.source == "real"]
    mock = [part for part in plan if part[0].suite.source != "real"]
    spared = int(bool(real) and team().size > 1)
    own = mock[team().rank - spared :: team().size - spared] if team().rank >= spared else []
    ended: list[Episode] = []
    players = {arena: policy for arena, _ in plan}
    players |= {arena: agent(policy) for arena, agent in (agents or {}).items()}
    filler = _in_turns(players, own, ended)
    for arena, jobs in _by_arena(real if team().leads else []):
        ended += journal.run(arena, policy, jobs, screenshots, filler)
    for _ in filler:
        pass
    found = {episode.id: episode for part in team().gather(ended) for episode in part}
    return [[found[job.id(players[arena].name)] for job in jobs] for arena, jobs in plan]


def _in_turns(players: Mapping[Arena, Policy], plan: Plan, ended: list[Episode]) -> Iterator[None]:
    for arena, jobs in _by_arena(plan):
        for episode in rounds(players[arena], arena.phones, jobs, guard=arena.guard):
            if episode:
                ended.append(episode)
            else:
                yield None


def _by_arena(plan: Plan) -> Iterator[tuple[Arena, list[Job]]]:
    for arena in dict.fromkeys(arena for arena, _ in plan):
        yield arena, [job for home, jobs in plan if home is arena for job in jobs]
