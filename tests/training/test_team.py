"""This file is also the program that each process runs."""

import sys
import time
from datetime import timedelta
from pathlib import Path

import psutil
import pytest
import torch

from networks import trainable
from phonebuddy.core.settings import RlSettings, SftSettings
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.models import hardware
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.rollout import attempt
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.system.launching import launch
from phonebuddy.training import online, sft, team
from phonebuddy.training.runs import Run
from phonebuddy.world import World, WorldEnvironment

TIMEOUT = 3


def gradients(folder):
    """Of an SFT update, and of an RL update whose one real phone is slower than a collective."""
    from dataclasses import replace

    from torch.optim.optimizer import register_optimizer_step_pre_hook

    class Slow(WorldEnvironment):
        pause = TIMEOUT + 1 if team.team().size > 1 else 0

        def start(self, task):
            time.sleep(self.pause)
            self.pause = 0
            return super().start(task)

    def by_luck(self, reason, kind):
        return self._end("success" if self.steps[0].decision.sample.reply[0] % 2 else "failure")

    def watch(optimizer, *_):
        found.append(torch.cat([w.grad.flatten() for w in optimizer.param_groups[0]["params"]]))

    found, world = [], World.load(["contacts"])
    mock = Arena("mock", world.suite, WorldEnvironment.fleet(world, 8))
    real = Arena("real", replace(world.suite, source="real"), [Slow(world)])
    shown = list(demonstrate(mock.phones, world.suite.tasks("train", [0])))
    with register_optimizer_step_pre_hook(watch), pytest.MonkeyPatch.context() as patch:
        patch.setattr(attempt.Attempt, "_cut_short", by_luck)
        patch.setattr(hardware, "choose", lambda: (torch.device("cpu"), torch.float32))
        lesson = SftSettings(epochs=1, updates=1, learning_rate=0.01, packs_per_update=4)
        sft.train(ModelPolicy(trainable(), ""), shown, lesson, 0, Run())
        settings = RlSettings(updates=1, groups=3, group_size=4, learning_rate=0.01, temperature=1)
        given = {"seed": 0, "store": EpisodeStore(folder), "run": Run()}
        online.train(ModelPolicy(trainable(), "", 3), {real: 1}, {mock: 1}, 2, settings, **given)
    return found


@pytest.mark.servers
def test_two_processes_give_the_gradient_of_one_and_outwait_a_slow_phone(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "support"))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert launch([sys.executable, __file__, tmp_path], 2) == 0
    alone = gradients(tmp_path / "alone")
    assert len(alone) == 2
    for rank in range(2):
        for found, expected in zip(torch.load(tmp_path / f"{rank}.pt"), alone, strict=True):
            assert (found - expected).norm() < 1e-4 * expected.norm()
    assert len(list(EpisodeStore(tmp_path))) == 4


def test_the_first_process_to_fail_ends_the_others():
    program = "import os, sys, time; sys.exit(2) if os.environ['RANK'] == '1' else time.sleep(600)"
    before = set(psutil.Process().children(recursive=True))
    assert launch([sys.executable, "-c", program], 2) == 2
    assert set(psutil.Process().children(recursive=True)) <= before


if __name__ == "__main__":
    team.COLLECTIVE_TIMEOUT = timedelta(seconds=TIMEOUT)
    own = team.team()
    torch.save(gradients(Path(sys.argv[1])), Path(sys.argv[1], f"{own.rank}.pt"))
    sockets = psutil.Process().net_connections()
    assert {one.laddr.ip for one in sockets} <= {"127.0.0.1", "::1"}, sockets
