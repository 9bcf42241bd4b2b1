import shutil
from dataclasses import replace

import pytest

from phonebuddy.core.episode import MAY_HAVE_ACTED, Verdict
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline.resuming import complete
from phonebuddy.policies.solver import DoNothing
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.loop import MAX_LOST, Job
from phonebuddy.world import World, WorldEnvironment

WORLD = World.load(["contacts"])
JOBS = [Job(task) for task in WORLD.suite.tasks("train", [0])]


class Unreadable(WorldEnvironment):
    played = 0

    def verdict(self, task, answer):
        self.played += 1
        return Verdict(False, open=True)


def attempt(phone, store, judge):
    arena = Arena("lab", WORLD.suite, [phone], judge=judge)
    kept, fresh = complete("lab", arena, DoNothing(), JOBS, store, screenshots=True)
    return [episode.status for episode in (*kept, *fresh)]


def passes(episode):
    assert episode.images
    return replace(episode, status="success")


def is_down(episode):
    return replace(episode, status="fault", reasons=("status 503",))


def refuses_the_key(episode):
    raise InputError("wrong key")


@pytest.mark.parametrize(
    ("judge", "error", "played"), [(is_down, Fault, MAX_LOST), (refuses_the_key, InputError, 1)]
)
def test_a_dead_judge_stops_the_run_and_costs_no_phone_step(tmp_path, judge, error, played):
    phone, store = Unreadable(WORLD), EpisodeStore(tmp_path)
    with pytest.raises(error):
        attempt(phone, store, judge)
    assert phone.played == played
    for _ in range(2):
        assert attempt(phone, store, passes) == ["success"] * len(JOBS)
    assert phone.played == len(JOBS)


def test_only_a_fault_that_may_have_acted_is_not_played_again(tmp_path):
    phone = Unreadable(WORLD)
    first, second = Arena("lab", WORLD.suite, [phone]).run(DoNothing(), JOBS[:2])
    acted = replace(first, status="fault", reasons=("no answer", MAY_HAVE_ACTED))
    (store := EpisodeStore(tmp_path)).append([acted, is_down(second)])
    assert attempt(phone, store, passes) == ["fault"] + ["success"] * (len(JOBS) - 1)


def test_a_kill_while_the_judge_thinks_costs_no_phone_step(tmp_path):
    phone, left = Unreadable(WORLD), tmp_path / "left"

    def killed(episode):
        shutil.copytree(tmp_path / "store", left)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        attempt(phone, EpisodeStore(tmp_path / "store"), killed)
    assert attempt(phone, EpisodeStore(left), passes) == ["success"] * len(JOBS)
    assert phone.played == len(JOBS)
