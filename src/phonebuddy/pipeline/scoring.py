"""Runs a policy on the workspace's held-out tasks, and keeps the episodes."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pandas as pd

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Policy
from phonebuddy.core.settings import PromptFormat
from phonebuddy.core.values import digest
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.results import results_table
from phonebuddy.models.chat import Chat
from phonebuddy.pipeline import exams
from phonebuddy.pipeline.mock_exams import LoadedPolicy, SharedArena, identity_of
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.resuming import complete
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.policies.prompt import Prompter
from phonebuddy.policies.served import ServedPolicy
from phonebuddy.policies.teacher import Teacher


def model_policy(source: str, reply_tokens: int, prompt: PromptFormat | None = None) -> ModelPolicy:
    """Greedy. Its name changes with anything but the task that could change an episode."""
    from phonebuddy.models.loading import load

    identity, model = identity_of(source), load(source, prompt)
    name = digest(identity, reply_tokens, model.form.model_dump())
    return LoadedPolicy(model, name, reply_tokens, source=source, identity=identity)


def chat_policy(chat: Chat, form: PromptFormat | None) -> Policy:
    return ServedPolicy(chat, Prompter(form)) if form else Teacher(chat)


def results(
    label: str, policy: Policy, params: Params, folder: Path, screenshots: bool = True
) -> pd.DataFrame:
    """Episodes are kept in `folder`, and one that is there already is not run again."""
    return results_table(label, _episodes(label, policy, params, EpisodeStore(folder), screenshots))


def sampled(label: str, policy: Policy, params: Params, folder: Path, tries: int) -> pd.DataFrame:
    """Each task so many times, at RL's temperature. A row's `seed` is the number of its try."""
    if not isinstance(policy, ModelPolicy):
        raise InputError("only a local model can be sampled. Name one with --checkpoint.")
    heat = params.rl.temperature
    policy = replace(policy, name=digest(policy.name, heat), temperature=heat)
    rows = results_table(label, _episodes(label, policy, params, EpisodeStore(folder), True, tries))
    return rows.assign(seed=[str(number % tries) for number in range(len(rows))])


def _episodes(
    label: str,
    policy: Policy,
    params: Params,
    store: EpisodeStore,
    screenshots: bool,
    tries: int = 0,
) -> Iterator[Episode]:
    """In the tasks' order, however the phones shared them and wherever a run was interrupted."""
    with closing(exams.every(params)) as every:
        for exam in every:
            name, arena = f"{label} on {exam.place}", exam.arena
            jobs = exam.tries(tries) if tries else exam.jobs
            if exam.remake:
                arena = SharedArena.of(arena, exam.remake, params.scheduler)
            episodes = chain(*complete(name, arena, policy, jobs, store, screenshots))
            ended = {episode.id: replace(episode, steps=(), images={}) for episode in episodes}
            yield from (ended[job.id(policy.name)] for job in jobs)
