"""Runs a policy on one of the suites beside task success, and keeps the episodes."""

from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from phonebuddy.core.protocols import Policy
from phonebuddy.core.values import Split
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.marks import Marksheet, marksheet
from phonebuddy.pipeline import exams, suites
from phonebuddy.pipeline.mock_exams import SharedArena
from phonebuddy.pipeline.params import Params, SuiteName
from phonebuddy.pipeline.release import code_hash
from phonebuddy.pipeline.resuming import complete
from phonebuddy.rollout.arena import Arena


def score(label: str, model: Policy, name: SuiteName, params: Params, folder: Path) -> Marksheet:
    """On as many tasks as `suites` says, or all. An episode in `folder` is not run again."""
    suite, split, count = suites.named(name), params.evaluate.split, params.suites.get(name, "all")
    tasks = suite.tasks(split)[: None if count == "all" else count]
    arena = SharedArena.of(suite.arena(split), partial(_arena, name, split), params.scheduler)
    policy, jobs = suite.agent(model), exams.Exam(name, arena, tasks, code_hash("world", name)).jobs
    played = complete(f"{label} on {name}", arena, policy, jobs, EpisodeStore(folder), True)
    ended = {episode.id: replace(episode, images={}) for episode in chain(*played)}
    episodes = [ended[job.id(policy.name)] for job in jobs]
    scored = suite.marked([episode for episode in episodes if episode.status != "fault"])
    return marksheet(label, name, suite.marks, scored, len(episodes) - len(scored))


def _arena(name: SuiteName, split: Split, _root: Path) -> Arena:
    return suites.named(name).arena(split)
