"""Records on real apps what the store lacks: demonstrations, and explorations."""

from collections.abc import Iterator
from itertools import islice

from phonebuddy.core.episode import Episode
from phonebuddy.core.protocols import Policy
from phonebuddy.core.task import Task
from phonebuddy.core.text import several
from phonebuddy.core.values import digest
from phonebuddy.models.connecting import connect
from phonebuddy.pipeline import excluded, recordings
from phonebuddy.pipeline.params import Collect
from phonebuddy.pipeline.resuming import complete
from phonebuddy.policies.teacher import Teacher
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.demonstrations import solving
from phonebuddy.rollout.exploration import explore, outings
from phonebuddy.rollout.loop import Job
from phonebuddy.system.progress import track

BATCH_SEEDS = range(2**41, 2**46, 2**20)  # far apart, and above those of RL and demonstrations


def tasks(arena: Arena, settings: Collect) -> list[Task]:
    """The batch's. Without a teacher, only one that has a solver can be demonstrated."""
    drawn = arena.tasks("train", _first_seed(settings.batch))
    return list(islice((t for t in drawn if t.solver or settings.teacher), settings.episodes))


def demonstrations(arena: Arena, settings: Collect) -> Iterator[Episode]:
    """The new ones. A purged one is not recorded again."""
    store, unwanted = recordings.store(), excluded.ids()

    def missing(policy: Policy, jobs: list[Job]) -> Iterator[Episode]:
        jobs = [job for job in jobs if job.id(policy.name) not in unwanted]
        kept, new = complete("collect", arena, policy, jobs, store, screenshots=True)
        if failed := [episode for episode in kept if episode.status == "failure"]:
            print(
                f"{several(len(failed), 'recording')} failed before, and no real episode is played "
                "twice. If you have mended the app's settings, give collect.batch a new name."
            )
        return new

    wanted = tasks(arena, settings)
    if not settings.teacher:
        yield from missing(*solving(wanted, settings.batch, settings.detours))
        return
    with connect(settings.teacher) as chat:
        yield from missing(Teacher(chat), [Job(task, settings.batch) for task in wanted])
        print(f"The teacher: {chat.usage}")


def explorations(arena: Arena, settings: Collect) -> Iterator[tuple[str, int]]:
    """Each app that had steps left to explore, with the count that was added."""
    store, seed = recordings.store(), _first_seed(settings.batch)
    done = store.finished_ids() | excluded.ids()
    for app, steps in settings.explore.items():
        if not (jobs := outings(app, steps, "real", seed, settings.batch, done)):
            continue
        walk = explore(
            arena.phones[0],
            app,
            steps,
            seed=seed,
            batch=settings.batch,
            done=done,
            screenshots=True,
            guard=arena.guard,
        )
        added = track(f"explore {app}", store.record(walk, 1), len(jobs))
        yield app, sum(len(episode.steps) for episode in added)


def _first_seed(batch: str) -> int:
    """The same seeds would give each batch the same goals on the same rows."""
    return BATCH_SEEDS[int(digest(batch), 16) % len(BATCH_SEEDS)] if batch else 0
