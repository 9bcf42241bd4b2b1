"""Runs a policy on the workspace's held-out tasks, and keeps the episodes."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pandas as pd

from phonebuddy.core.episode import Episode
from phonebuddy.core.files import fingerprint
from phonebuddy.core.protocols import Policy
from phonebuddy.core.settings import PromptFormat
from phonebuddy.core.values import digest
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.results import results_table
from phonebuddy.models.chat import Chat
from phonebuddy.pipeline import exams
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.resuming import complete
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.policies.prompt import Prompter
from phonebuddy.policies.served import ServedPolicy
from phonebuddy.policies.teacher import Teacher


def model_policy(source: str, reply_tokens: int, prompt: PromptFormat | None = None) -> ModelPolicy:
    """Greedy. Its name changes with anything but the task that could change an episode."""
    from phonebuddy.models.loading import load

    files = sorted(Path(source).expanduser().glob("*"))
    weights = [file for file in files if file.suffix != ".md"]
    identity, model = fingerprint(weights) if weights else source, load(source, prompt)
    return ModelPolicy(model, digest(identity, reply_tokens, model.form.model_dump()), reply_tokens)


def chat_policy(chat: Chat, form: PromptFormat | None) -> Policy:
    return ServedPolicy(chat, Prompter(form)) if form else Teacher(chat)


def results(
    label: str, policy: Policy, params: Params, folder: Path, screenshots: bool = True
) -> pd.DataFrame:
    """Episodes are kept in `folder`, and one that is there already is not run again."""
    return results_table(label, _episodes(label, policy, params, EpisodeStore(folder), screenshots))


def _episodes(
    label: str, policy: Policy, params: Params, store: EpisodeStore, screenshots: bool
) -> Iterator[Episode]:
    """In the tasks' order, however the phones shared them and wherever a run was interrupted."""
    with closing(exams.every(params)) as every:
        for exam in every:
            name, jobs = f"{label} on {exam.place}", exam.jobs
            episodes = chain(*complete(name, exam.arena, policy, jobs, store, screenshots))
            ended = {episode.id: replace(episode, steps=(), images={}) for episode in episodes}
            yield from (ended[job.id(policy.name)] for job in jobs)
