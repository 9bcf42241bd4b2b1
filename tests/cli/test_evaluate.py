"""`phonebuddy evaluate` and the AndroidWorld slice, with stand-ins for its server and a model."""

import json
import runpy
from pathlib import Path

import pytest

import android_world
from phonebuddy.cli.main import main
from phonebuddy.core.action import Action
from phonebuddy.devices.androidworld.suite import AndroidWorldSuite
from phonebuddy.evaluation.result_sheets import read_results
from phonebuddy.evaluation.results import percentages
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
