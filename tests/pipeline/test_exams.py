"""Protocols, and the evaluation's stages on PhoneWorld, called as DVC would call them."""

import json
import runpy
from collections import Counter
from pathlib import Path

import pytest

from phonebuddy.cli.main import main
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.writing import fingerprint
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.result_sheets import read_results
from phonebuddy.pipeline import exams, paths, scoring
from phonebuddy.pipeline.preflight import checked_params
from phonebuddy.policies.solver import DoNothing
from phonebuddy.rollout.demonstrations import demonstrate

FIFTIES = {"single_app": 50, "cross_app": 50, "mini_app": 50}
TEST = {"evaluate.split": "test"}
MOCK = {"evaluate.real_tasks": 0}


def test_the_shipped_protocols_never_change(workspace):
    names = ["bench-150-v1", "phoneworld-150-v1"]
    found = [fingerprint([paths.PROTOCOLS / f"{name}.yaml"]) for name in names]
    assert found == ["e8d078bc5a025ceda7b5", "d0c8735f0e34b0355218"]


def test_the_benchs_protocol_brings_its_apps_and_measures_distance_from_the_workspaces(
    workspace, edit
):
    edit(workspace, TEST | {"evaluate.real_protocol": "bench-150-v1"})
    with exams.on_real(checked_params()) as exam:
        assert Counter(task.slice for task in exam.tasks) == FIFTIES
        assert len({task.id for task in exam.tasks}) == 150
        for task in exam.tasks:
            assert (task.distance == "new_apps") == bool(set(task.apps) - {"money", "admin"})


@pytest.mark.slow
def test_solvers_do_all_of_phoneworlds_protocol_within_its_budgets(workspace, edit):
    edit(workspace, TEST | {"evaluate.mock_protocol": "phoneworld-150-v1"})
    exam = exams.in_world(checked_params())
    assert Counter(task.slice for task in exam.tasks) == FIFTIES
    assert Counter(e.status for e in demonstrate(exam.arena.phones, exam.tasks)) == {"success": 150}


@pytest.fixture
def frozen(workspace, edit, capsys):
    assert main(["freeze", "mine", "--phone", "world", "--tasks", "6", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["tasks"] == dict.fromkeys(FIFTIES, 6)
    edit(workspace, TEST | MOCK | {"evaluate.mock_protocol": "mine"})
    return paths.PROTOCOLS / "mine.yaml"


def test_a_protocol_outlasts_the_pool_and_a_draw_changes_only_its_values(frozen, workspace, edit):
    tasks = exams.in_world(checked_params()).tasks
    edit(workspace, {"pool.apps": ["contacts"]})
    assert [t.digest for t in exams.in_world(checked_params()).tasks] == [t.digest for t in tasks]
    edit(workspace, {"evaluate.draw": 1})
    drawn = exams.in_world(checked_params()).tasks
    assert [(t.template, t.max_steps) for t in drawn] == [(t.template, t.max_steps) for t in tasks]
    assert sum(a.goal != b.goal for a, b in zip(drawn, tasks, strict=True)) > 12


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"goal": "', '"goal": "Now ', "the goal of .* has changed since it was frozen"),
        ('"check": "h', '"check": "x', "the check of"),
        ('"template": "', '"template": "x', "no test template"),
        ("version: 1", "version: 2", "mine.yaml has format version 2"),
    ],
)
def test_a_task_that_is_no_longer_the_frozen_one_is_refused(frozen, old, new, message):
    frozen.write_text(frozen.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        checked_params()


def test_freezing_never_replaces_a_protocol_or_repeats_a_task(frozen, capsys):
    assert main(["freeze", "mine", "--phone", "world"]) == 2
    assert "never changes" in capsys.readouterr().err
    Path("data/suites/android.yaml").write_text(
        "version: 1\ntasks: [{id: a, goal: A, split: test}]"
    )
    assert main(["freeze", "lab", "--phone", "android", "--tasks", "2"]) == 2
    assert "single_app has only 1 different test tasks" in capsys.readouterr().err


class Tiring(DoNothing):
    def __init__(self, calls):
        self.calls, self.asked = calls, 0

    def decide(self, observations):
        if not self.calls:
            raise KeyboardInterrupt
        self.calls, self.asked = self.calls - 1, self.asked + len(observations)
        return super().decide(observations)


def test_an_interrupted_evaluation_plays_only_what_is_missing(workspace, edit):
    edit(workspace, MOCK | {"evaluate.mock_tasks": 100})
    params, folder = checked_params(), Path("store")
    first, second = Tiring(1), Tiring(9)
    with pytest.raises(KeyboardInterrupt):
        scoring.results("m", first, params, folder)
    rows = scoring.results("m", second, params, folder)
    assert 0 < first.asked == 100 - second.asked < 100
    assert len(list(EpisodeStore(folder))) == 100
    assert rows.equals(scoring.results("m", DoNothing(), params, Path("afresh")))


def test_an_endpoint_gets_the_checkpoints_tasks_and_its_outage_is_no_score(
    workspace, edit, chat_server
):
    server = chat_server(lambda request: request.respond(503))
    edit(workspace, MOCK | {"endpoints": {"big": {"model": "m", "url": server.url}}})
    stage, params = runpy.run_path("tasks/endpoint.py")["main"], checked_params()
    with pytest.raises(Fault):
        stage(params, "big")
    assert not (paths.RESULTS / "big.csv").exists()
    server.answer = lambda _: "finish"
    stage(params, "big")
    rows = read_results(paths.RESULTS / "big.csv")
    assert list(rows["task"]) == [task.id for task in exams.in_world(params).tasks]
    assert set(rows["failure"]) == {"early_finish"}
