"""Removes private episodes from a workspace's stores, and knows where copies of them stay."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.writing import atomic
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, paths, stores
from phonebuddy.system.locks import alone

# The ids and hashes still to remove. Half-way through, the same search would not find them all.
_PENDING = paths.SCRATCH / "purging.txt"
# Each with the folder or file that shows that a workspace has it, in the order to clear them in.
_COPIES: tuple[tuple[str, Path | None, str], ...] = (
    (
        "Reconstructed apps",
        paths.RECONSTRUCTED,
        "They hold text and pictures from recordings. `dvc repro` builds them again, and the "
        "rollouts and the dataset from them.",
    ),
    (
        "Checkpoints",
        paths.CHECKPOINTS,
        "A model can repeat what it learnt. `dvc repro` trains again if the dataset changed. For "
        "an episode of RL, first delete checkpoints/BRANCH.",
    ),
    ("Unfinished training", paths.TRAINING, f"Delete {paths.TRAINING}."),
    ("Diverged training", paths.LAST_GOOD, f"Delete {paths.LAST_GOOD}."),
    (
        "Results and reports",
        paths.RESULTS,
        "`dvc repro` plays a purged evaluation episode again, since `compare` needs it, so first "
        "take what is private off the phone. It rewrites data/results and the comparison.",
    ),
    (
        "Other reports",
        paths.REPORTS,
        "Delete what the gate, `run`, `evaluate` and `app explore` left in reports.",
    ),
    ("The judge's cache", paths.JUDGE_CACHE, f"Delete {paths.JUDGE_CACHE}."),
    ("Logs", paths.LOGS, f"Delete {paths.LOGS}, and the flow runs in Prefect."),
    (
        "MLflow",
        None,
        "Runs hold traces, reports, RL's groups and weights. Delete mlruns/*, and with it all "
        "history and the champion. On a server, delete the runs, their traces and their model "
        "versions, and run `mlflow gc` there.",
    ),
    (
        "DVC's cache",
        None,
        "`dvc checkout` and `dvc exp run` bring the episodes back from it. After `dvc repro`, "
        "commit what has changed, and run `dvc gc --workspace`. That deletes every "
        "older version of all data and checkpoints.",
    ),
    (
        "DVC's remotes",
        None,
        "For each, run `dvc push -r NAME`, then `dvc gc --workspace --cloud -r NAME`. That deletes "
        "all that this workspace doesn't use, other people's data included.",
    ),
    (
        "Elsewhere",
        None,
        "Other clones and their caches, an import's source, exports, backups, goals and notes in "
        "git, and any endpoint that was sent the screens.",
    ),
)


@dataclass(frozen=True)
class Plan:
    goals: dict[str, str]  # of the episodes to remove, by id
    places: dict[str, list[str]]  # their stores
    images: set[str]  # that only they show
    shared: set[str]  # that stay, since other episodes show them too


def plan(ids: Collection[str], texts: Collection[str]) -> Plan:
    """It changes nothing. An id that was purged before is taken, so a purge can be run again."""
    if not (ids or texts):
        raise InputError("name the episodes: give their ids, or --containing TEXT.")
    every, before = stores.every(), excluded.purged()
    goals = {episode.id: episode.goal for _, episode in stores.find(every, ids, texts)}
    if unknown := set(ids) - goals.keys() - before:
        raise InputError(
            f"no store has the episode {min(unknown)!r}. `phonebuddy episodes` lists the ids."
        )
    places: dict[str, list[str]] = {key: [] for key in goals}
    shown = set[str]()
    for folder, episode in stores.find(every, goals, ()) if goals else ():
        places[episode.id] += {str(folder)}.difference(places[episode.id])
        shown.update(step.image for step in episode.steps if step.image)
    others = (e for store in every for e in store if e.id not in goals) if shown else ()
    shared = {step.image for e in others for step in e.steps if step.image in shown}
    return Plan(goals, places, shown - shared, shown & shared)


def carry_out(plan: Plan) -> None:
    """The list comes first, so that nothing trains on what an interruption leaves."""
    try:
        excluded.add_purged(plan.goals)
        keys = {*plan.goals, *plan.images}
        keys.update(_PENDING.read_text("utf-8").splitlines() if _PENDING.exists() else ())
        with atomic(_PENDING) as scratch:
            scratch.write_text("\n".join(sorted(keys)), "utf-8")
        for kept in paths.TRAINING.glob("*/episodes/*.pickle"):  # resumed RL would store it again
            if kept.stem in keys:
                kept.unlink()
        for store in stores.every():
            store.remove(ids=keys, images=keys)
        _PENDING.unlink()
    except OSError as error:
        raise Fault(f"the purge is unfinished: {error}. Mend that, and run it again.") from None


@contextmanager
def undisturbed() -> Iterator[None]:
    """No stage may run meanwhile: it could store an episode whose screenshot is being removed."""
    locks = paths.LOCKS
    names = {"collect", "reconstruct", "rollouts", "dataset", "sft", "baselines", "gate", "purge"}
    names |= {path.name for path in locks.glob("*") if path.is_file()}
    for store in stores.every():
        names |= _stages_of(store)
    with ExitStack() as stack:
        for name in sorted(names):
            stack.enter_context(alone(locks / name, f"{name} is running in this workspace"))
        yield


def _stages_of(store: EpisodeStore) -> set[str]:
    if store.folder.parent.parent == paths.SUITE_EPISODES:
        return {f"suite@{store.folder.name}@{store.folder.parent.name}"}
    writers = {paths.RL_EPISODES: ("rl",), paths.EVALUATION_EPISODES: ("evaluate", "endpoint")}
    return {f"{stage}@{store.folder.name}" for stage in writers.get(store.folder.parent, ())}


def copies() -> dict[str, str]:
    """Where a copy may remain, and how to clear it."""
    return {place: how for place, sign, how in _COPIES if sign is None or sign.exists()}
