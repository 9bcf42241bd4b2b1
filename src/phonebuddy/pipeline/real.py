"""A workspace's real side: the bench or its own apps, and what was recorded there."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

from phonebuddy.core.episode import Episode
from phonebuddy.core.suite import Suite
from phonebuddy.core.task import Template
from phonebuddy.core.text import several
from phonebuddy.devices.bench.apps import load_suite
from phonebuddy.devices.bench.environment import Bench
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.lab.accounts import is_veiled
from phonebuddy.lab.spec import RealTask
from phonebuddy.lab.suite import RealSuite
from phonebuddy.pipeline import lab, paths
from phonebuddy.pipeline.params import Params
from phonebuddy.rollout.arena import Arena


def suite(params: Params) -> Suite | RealSuite:
    return bench_suite(params) if params.real == "bench" else lab.suite(params)


def bench_suite(params: Params) -> Suite:
    return load_suite(paths.PINS, paths.BENCH_TASKS, params.bench.apps)


def app_names(params: Params, *, held_out: bool = True) -> list[str]:
    apps = suite(params).apps.items()
    return [getattr(app, "name", key) for key, app in apps if held_out or app.split == "train"]


def held_out(params: Params) -> list[Template | RealTask]:
    found = suite(params)
    every = found.templates.values() if isinstance(found, RealSuite) else found.templates
    return [template for template in every if template.id in found.held_out()]


@contextmanager
def arena(params: Params, *, judged: bool = True) -> Iterator[Arena]:
    """Nothing starts before the first task. Unless `judged`, rubric tasks are left unjudged."""
    with bench(params) if params.real == "bench" else lab.arena(params, judged) as opened:
        yield opened


@contextmanager
def bench(params: Params) -> Iterator[Arena]:
    with ExitStack() as stack:
        benches = (
            Bench(paths.PINS, paths.LOGS / f"phone-{n}", params.bench.apps)
            for n in range(params.bench.phones)
        )
        phones = [stack.enter_context(closing(one)) for one in benches]
        yield Arena("the bench", bench_suite(params), phones)


def demonstrations(params: Params) -> Iterator[Episode]:
    """Every successful recording, less those whose template has since left the training set.

    One from another split is let through, so that the dataset's checks stop the run on it.
    Invalid and refused steps did nothing, and are left out. A screen that showed a secret has no
    screenshot, so its episode is left out too.
    """
    training = {template.id for template in suite(params).serving("train")}
    veiled = 0
    for episode in EpisodeStore(paths.COLLECTED):
        withdrawn = episode.split == "train" and episode.template not in training
        if episode.status != "success" or withdrawn:
            continue
        if any(map(is_veiled, episode.steps)):
            veiled += 1
        else:
            yield replace(episode, steps=tuple(s for s in episode.steps if s.decision.action))
    if veiled:
        print(
            f"Left out {several(veiled, 'recording')} in which a screen shows a login's value. "
            "Every value but `user` is a secret."
        )
