"""Times and weighs a few episodes of a workspace. None is kept."""

import tempfile
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import Fault
from phonebuddy.core.protocols import Observation, Policy
from phonebuddy.core.script import Instruction
from phonebuddy.core.task import Task
from phonebuddy.core.values import Split
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.judge import evidence
from phonebuddy.models.loading import load_trainable
from phonebuddy.pipeline import mock, real
from phonebuddy.pipeline.params import Params
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.policies.solver import DoNothing
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.attempt import Job
from phonebuddy.rollout.demonstrations import solving

SEED = 300_000  # of the sample's tasks, which no stage plays
EPISODES, MOCK_EPISODES, TIMED_STEPS, TIMED_TOKENS = 5, 16, 6, 6
STAND_IN = "contacts"  # for a pool that trains on reconstructed apps alone


@dataclass(frozen=True)
class Pace:
    """As measured. An episode's own seconds are its set-up, check and clean-up."""

    episode_seconds: float
    step_seconds: float
    model_seconds: float
    steps: float  # of an episode that goes well
    step_bytes: float  # with its screenshot
    mock_episode_bytes: float
    checkpoint_bytes: int
    step_characters: float  # that a judge reads


def measure(params: Params, blocked: Collection[str] = ()) -> Pace:
    """It plays a few training tasks on one phone, with their solvers if they have them."""
    model = load_trainable(params.sft.checkpoint or params.model.name, params.model)
    if not (world := mock.with_goals(params.pool)).suite.serving("train"):
        world = mock.fixed([STAND_IN], "train")
    mocked = _solved(world, list(islice(world.tasks("train", SEED), MOCK_EPISODES)))
    played, idle, busy = mocked, 0.0, 0.0
    if params.uses_real:
        with real.arena(params, judged=False) as arena:
            played, idle, busy = _timed(replace(arena, phones=arena.phones[:1]), blocked)
    steps = sum(len(episode.steps) for episode in played)
    return Pace(
        episode_seconds=idle,
        step_seconds=max(busy - idle * len(played), 0) / max(steps - len(played), 1),
        model_seconds=_thinking(ModelPolicy(model, "estimate", TIMED_TOKENS), played),
        steps=steps / len(played),
        step_bytes=_stored_bytes(played) / steps,
        mock_episode_bytes=_stored_bytes(mocked) / len(mocked),
        checkpoint_bytes=4 * sum(weight.numel() for weight in model.trainable.values()),
        step_characters=sum(len(evidence.record(e, 10**9)) for e in played) / steps,
    )


def _timed(arena: Arena, blocked: Collection[str]) -> tuple[list[Episode], float, float]:
    """The episodes, the seconds of one that finishes at once, and the seconds of them all."""
    split: Split = next((s for s in ("train", "validation") if arena.suite.serving(s)), "test")
    tasks = list(islice(arena.tasks(split, SEED), 100))
    scripted = [task for task in tasks if task.solver and task.template not in blocked]
    for _ in range(2):  # the first also starts the phone
        start = time.monotonic()
        _played(arena, DoNothing(), [Job(tasks[0])])
    idle = time.monotonic() - start
    played = _solved(arena, scripted[:EPISODES] or [_glancing(tasks[0])])
    return played, idle, time.monotonic() - start - idle


def _glancing(task: Task) -> Task:
    """With no solver, going into its app and out again stands in, for half of its steps."""
    lines = [*(Instruction(open=app) for app in task.apps[:1]), Instruction(press="home")]
    return replace(task, solver=tuple(islice(cycle(lines), task.max_steps // 2)))


def _solved(arena: Arena, tasks: list[Task]) -> list[Episode]:
    return _played(arena, *solving(tasks, "", 0))


def _played(arena: Arena, policy: Policy, jobs: list[Job]) -> list[Episode]:
    """It waits for no phone or app, since the wait would count as an episode's time."""
    episodes = list(arena.run(policy, jobs, screenshots=True, patience=0))
    for episode in (episode for episode in episodes if episode.status == "fault"):
        raise Fault(f"{episode.task} could not be timed: {episode.reasons[0]}")
    return episodes


def _thinking(policy: ModelPolicy, played: Sequence[Episode]) -> float:
    episode = max(played, key=lambda one: len(one.steps))
    seconds = []
    for number, step in enumerate(episode.steps[:TIMED_STEPS]):
        picture = partial(episode.images.__getitem__, step.image) if step.image else None
        screen, start = replace(step.screen, screenshot=picture), time.monotonic()
        policy.decide([Observation(episode.id, episode.goal, screen, episode.steps[:number])])
        seconds.append(time.monotonic() - start)
    return fmean(seconds[1:] or seconds)  # the first also lays the weights out


def _stored_bytes(episodes: Sequence[Episode]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        EpisodeStore(Path(folder)).append(episodes)
        return sum(file.stat().st_size for file in Path(folder).iterdir())
