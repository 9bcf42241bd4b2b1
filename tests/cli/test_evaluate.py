"""`phonebuddy evaluate` and the AndroidWorld slice, with stand-ins for its server and a model."""

import json
import runpy
from pathlib import Path

import pytest

import android_world
from phonebuddy.cli.main import main
from phonebuddy.core.action import Action
from phonebuddy.devices.androidworld.suite import AndroidWorldSuite
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.result_sheets import read_results
from phonebuddy.evaluation.results import passes, percentages, table_of
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.preflight import checked_params
from phonebuddy.pipeline.workspace import create

FORMAT = {
    "observation": "screenshot",
    "dialect": "json",
    "user": "{{ image }}{{ goal }}|{{ history | length }}",
}


@pytest.fixture
def model(chat_server):
    """It takes the first two steps of AndroidWorld's tasks, which does half of one of them."""

    def answer(request):
        goal, _, step = "".join(part.get("text", "") for part in request.text).partition("|")
        *moves, finish = android_world.solution(goal) if goal in goals else [Action("finish")]
        return f"<tool_call>{json.dumps([*moves[:2], finish][int(step)].to_json())}</tool_call>"

    with android_world.serve() as phone:
        goals = {task.goal for task in AndroidWorldSuite(phone.url).tasks("test", [0])}
        yield chat_server(answer), phone


def test_a_served_model_is_scored_with_partial_credit_and_never_twice(
    model, tmp_path, monkeypatch, capsys
):
    chat, phone = model
    create(tmp_path, "smoke")
    monkeypatch.chdir(tmp_path)
    Path("format.yaml").write_text(json.dumps(FORMAT))
    served = ["--model", "m", "--url", chat.url, "--androidworld", phone.url, "--out", "out"]
    assert main(["evaluate", *served]) == 2
    assert "needs elements" in capsys.readouterr().err
    asked = []
    for _ in range(2):
        assert main(["evaluate", *served, "--format", "format.yaml", "--json"]) == 0
        found = json.loads(capsys.readouterr().out)["checkpoints"]
        assert found == {"m": {"androidworld": 62.5, "average": 62.5}}
        asked.append(len(chat.seen))
    assert asked[0] == asked[1] > 0
    assert "not a physical phone" not in Path("out/index.html").read_text()


def test_in_the_pipeline_it_is_one_more_slice_and_one_more_phone(model, tmp_path, monkeypatch):
    chat, phone = model
    evaluate = {"split": "test", "real_tasks": 0, "mock_tasks": 2}
    profile = {
        "model": {"name": "tiny", "prompt": FORMAT},
        "evaluate": evaluate | {"androidworld": {"url": phone.url}},
        "endpoints": {"big": {"model": "m", "url": chat.url, "prompt": FORMAT}},
    }
    (tmp_path / "p.yaml").write_text(json.dumps(profile))
    create(tmp_path / "w", str(tmp_path / "p.yaml"))
    monkeypatch.chdir(tmp_path / "w")
    runpy.run_path("tasks/endpoint.py")["main"](checked_params(), "big")
    rows = read_results(paths.RESULTS / "big.csv")
    assert percentages(rows[rows["environment"] == "real"])["androidworld"] == 62.5
    assert list(rows["environment"]).count("mock") == 2
    Path("format.yaml").write_text(json.dumps(FORMAT))
    served = ["--model", "m", "--url", chat.url, "--format", "format.yaml"]
    assert main(["run", "Look around", "--phone", "androidworld", *served]) == 0
    assert Path("reports/run.png").exists()


def test_each_try_of_a_task_has_its_own_luck_and_is_played_once(tmp_path, monkeypatch, capsys):
    profile = {"model": {"name": "tiny"}, "evaluate": {"real_tasks": 0, "mock_tasks": 2}}
    (tmp_path / "p.yaml").write_text(json.dumps(profile))
    create(tmp_path / "w", str(tmp_path / "p.yaml"))
    monkeypatch.chdir(tmp_path / "w")
    command = ["evaluate", "--checkpoint", "tiny", "--out", "out", "--reply-tokens", "4", "--tries"]
    assert main([*command, "1"]) == 2
    assert main([*command, "2"]) == 0
    capsys.readouterr()
    assert main([*command, "3", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"mock": {"tasks": 2, "pass@1": 0, "pass@3": 0}}
    rows, episodes = read_results(Path("out/tries.csv")), list(EpisodeStore(Path("out/episodes")))
    assert rows.groupby("task")["seed"].agg("".join).tolist() == ["012", "012"]
    assert len({episode.steps[0].decision.reply for episode in episodes}) == len(episodes) == 6


def test_pass_at_k_leaves_out_a_task_that_lost_a_try_to_a_fault():
    tries = {"a": [1, 0, 0, 0], "b": [0, 0.5, 0, 0], "c": [1, 1, 1, None], "d": [1, 1, 0, 0]}
    rows = table_of({"slice": "s", "task": t, "score": x} for t, own in tries.items() for x in own)
    assert passes(rows) == {"tasks": 3, "pass@1": 25, "pass@4": 66.67}
