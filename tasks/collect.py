"""Record demonstrations and explorations on real apps. Only those that the store lacks are run."""

from collections.abc import Iterator
from itertools import islice

from phonebuddy.core.episode import Episode
from phonebuddy.core.protocols import Policy
from phonebuddy.core.values import digest
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.models.connecting import connect
from phonebuddy.pipeline import excluded, real, recordings
from phonebuddy.pipeline.params import Collect, Params
from phonebuddy.pipeline.resuming import complete
from phonebuddy.policies.teacher import Teacher
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.demonstrations import solving
from phonebuddy.rollout.exploration import explore, outings
from phonebuddy.rollout.loop import Job
from phonebuddy.system.progress import track

BATCH_SEEDS = range(2**41, 2**46, 2**20)  # far apart, and above those of RL and demonstrations


def main(params: Params) -> None:
    if recovered := recordings.recover():
        print(f"Put back {recovered} recordings from their spare copies.")
    settings, store, seed = params.collect, recordings.store(), _first_seed(params.collect.batch)
    stored, unwanted = store.finished_ids(), excluded.ids()  # a purged one is not recorded again
    with real.arena(params) as arena:
        new = [e.status for e in _demonstrations(arena, settings, store, unwanted)]
        solved = new.count("success")
        print(f"Kept {len(stored)} recordings and added {len(new)}, of which {solved} succeeded.")
        for app, steps in settings.explore.items():
            jobs = outings(app, steps, "real", seed, settings.batch, stored | unwanted)
            if not jobs:
                continue
            walk = explore(
                arena.phones[0],
                app,
                steps,
                seed=seed,
                batch=settings.batch,
                done=stored | unwanted,
                screenshots=True,
                guard=arena.guard,
            )
            added = sum(
                len(e.steps) for e in track(f"explore {app}", store.record(walk, 1), len(jobs))
            )
            print(f"Explored {app} for {added} more steps.")


def _first_seed(batch: str) -> int:
    """The same seeds would give each batch the same goals on the same rows."""
    return BATCH_SEEDS[int(digest(batch), 16) % len(BATCH_SEEDS)] if batch else 0


def _demonstrations(
    arena: Arena, settings: Collect, store: EpisodeStore, unwanted: set[str]
) -> Iterator[Episode]:
    def missing(policy: Policy, jobs: list[Job]) -> Iterator[Episode]:
        jobs = [job for job in jobs if job.id(policy.name) not in unwanted]
        return complete("collect", arena, policy, jobs, store, screenshots=True)[1]

    drawn = arena.tasks("train", _first_seed(settings.batch))
    tasks = (task for task in drawn if task.solver or settings.teacher)
    wanted = list(islice(tasks, settings.episodes))
    if not settings.teacher:
        yield from missing(*solving(wanted, settings.batch, settings.detours))
        return
    with connect(settings.teacher) as chat:
        yield from missing(Teacher(chat), [Job(task, settings.batch) for task in wanted])
        print(f"The teacher: {chat.usage}")
