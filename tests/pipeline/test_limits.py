"""Real stages under a run's limits, on the stand-in's phones and with a stand-in judge."""

import shutil
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from phonebuddy.core.action import Action
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.judge.prompts import WRITE_RUBRIC
from phonebuddy.operations.settings import Limits
from phonebuddy.pipeline import paths
from phonebuddy.system.meter import Meter
from stand_in.lab import BRISK

pytestmark = [pytest.mark.long, pytest.mark.servers]

TASKS = """
version: 1
apps:
  Kith: {package: org.phoneworld.contacts}
tasks:
  - id: kith.open
    goal: Open Kith for {name}.
    params: {name: {new: first_name}}
    max_steps: 3
    solver: [open: Kith]
"""
EPISODES, UPDATES, ROLLOUTS = 5, 2, 4
TOKENS = 12  # of each reply


@pytest.fixture
def judge(workspace, edit, vault_secrets, stand_in, chat_server):
    server = chat_server(lambda r: "- Open." if r.system == WRITE_RUBRIC else "Verdict: yes")
    Path("data/suites/own.yaml").write_text(TASKS)
    changes = {
        "real": "android",
        "android.tasks": "data/suites/own.yaml",
        "android.server": stand_in.url,
        "android.patience": BRISK,
        "judge": {"model": "m", "url": server.url},
        "collect.episodes": EPISODES,
        "collect.detours": 0,
        "pool.reconstructed_share": 0,
        "dataset.sources": ["real"],
        "sft.updates": 100,
        "rl.reward": "judge",
        "rl.temperature": 0.2,
    }
    edit(workspace, changes)
    return server


@pytest.fixture
def launch(workspace, monkeypatch, judge):
    """Runs a stage as a new run of a flow would, and gives its state's name."""
    monkeypatch.setenv("PREFECT_HOME", str(workspace / "prefect"))
    from prefect.logging import disable_run_logger

    from phonebuddy.operations import commands

    monkeypatch.setattr(commands, "_show_progress", lambda *_: None)  # it needs a server

    def launch(stage, counted=True, **limits):
        Meter(limits).write(paths.METER)
        before, state = len(judge.seen), commands.stage.fn(stage, Limits(free_disk_gb=1))
        assert not commands.stage.retry_condition_fn(None, None, state), state.message
        tokens = Meter.read(paths.METER).spent["judge_tokens"]
        assert not counted or tokens == TOKENS * (len(judge.seen) - before)
        return state.name

    with disable_run_logger():
        yield launch


def played(stand_in):
    opening = Action("open_app", text="org.phoneworld.contacts")
    return sum(phone.actions.count(opening) for phone in stand_in.phones.values())


def finished(folder):
    return [episode.id for episode in EpisodeStore(folder) if episode.status != "fault"]


def test_stages_stop_at_each_limit_and_resume_with_nothing_played_or_paid_twice(
    launch, judge, stand_in
):
    assert launch("collect", phone_hours=1e-6) == "LimitReached"
    assert len(finished(paths.COLLECTED)) == played(stand_in) == 2  # one on each phone
    assert Meter.read(paths.METER).spent["phone_hours"] > 1e-6
    assert launch("collect", judge_tokens=1) == "LimitReached"
    assert len(finished(paths.COLLECTED)) < played(stand_in)  # some wait for the judge
    assert launch("collect") == "Completed"
    assert len(finished(paths.COLLECTED)) == played(stand_in) == EPISODES

    for stage in ("reconstruct", "rollouts", "dataset", "sft"):
        assert launch(stage, phone_hours=1e-6, judge_tokens=1) == "Completed"

    assert launch("rl@real", phone_hours=1e-6) == "LimitReached"
    assert len(finished(paths.RL_EPISODES / "real")) == 2
    assert launch("rl@real", judge_tokens=1) == "LimitReached"
    assert len(finished(paths.RL_EPISODES / "real")) == ROLLOUTS
    assert launch("rl@real") == "Completed"
    episodes = list(EpisodeStore(paths.RL_EPISODES / "real"))
    assert len(episodes) == len({episode.id for episode in episodes}) == UPDATES * ROLLOUTS
    steps = (step.decision.action for episode in episodes for step in episode.steps)
    assert played(stand_in) == EPISODES + list(steps).count(Action("open_app", text="Kith"))
    assert max(Counter((seen.system, seen.text) for seen in judge.seen).values()) == 1


def test_a_stage_that_is_stopped_as_by_a_cancel_has_time_to_end_its_sessions(
    launch, stand_in, monkeypatch
):
    def usage(_path):
        return SimpleNamespace(free=0 if played(stand_in) else 9e9)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    assert launch("collect", counted=False) == "LimitReached"
    assert stand_in.sessions() == []
    assert "Interrupted." in (paths.LOGS / "stages/collect.log").read_text()
