"""Runs a policy on the workspace's held-out tasks, which are the same for every policy."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import phonebuddy
from phonebuddy.core.episode import Episode
from phonebuddy.core.files import fingerprint
from phonebuddy.core.protocols import Policy
from phonebuddy.core.settings import PromptFormat
from phonebuddy.core.values import digest
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.models.loading import load
from phonebuddy.pipeline import mock, paths, real
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.resuming import complete
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.rollout.loop import Job
from phonebuddy.system.progress import track

# The code that decides how a real episode goes.
_PACKAGES = ("core", "screens", "verify", "models", "devices", "policies", "rollout")
_ON_ANDROID = ("lab", "judge")


def model_policy(source: str, params: Params, prompt: PromptFormat | None = None) -> ModelPolicy:
    """Greedy. Its name changes with anything but the task that could change a real episode."""
    weights = [file for file in sorted(Path(source).glob("*")) if file.suffix != ".md"]
    identity = fingerprint(weights) if weights else source
    model, limit = load(source, prompt), params.model.reply_tokens
    return ModelPolicy(model, digest(identity, limit, model.form.model_dump()), limit)


def episodes(label: str, policy: Policy, params: Params, folder: Path) -> Iterator[Episode]:
    """Real episodes are kept in `folder`, and one that is there already is not run again."""
    settings, store = params.evaluate, EpisodeStore(folder)
    world = mock.written(params.pool, settings.split)
    jobs = list(map(Job, islice(world.tasks(settings.split), settings.mock_tasks)))
    yield from track(f"{label} in PhoneWorld", world.run(policy, jobs), len(jobs))

    library = Path(phonebuddy.__file__).parent
    equipment = fingerprint([paths.PINS, *(library / name for name in _PACKAGES)])
    equipment = digest(equipment, params.bench.apps)  # they are on the home screen
    if params.real == "android":  # where a task's checks are no part of its digest
        checks = fingerprint([paths.SUITES, *(library / name for name in _ON_ANDROID)])
        equipment = digest(equipment, checks, params.judge and params.judge.model_dump())
    with real.arena(params) as arena:
        tasks = islice(arena.tasks(settings.split), settings.real_tasks)
        jobs = [Job(task, digest(equipment, task.max_steps)) for task in tasks]
        kept, fresh = complete(f"{label} on {arena.name}", arena, policy, jobs, store)
        yield from chain(kept, fresh)
