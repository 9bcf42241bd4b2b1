"""The training stages as commands: killed, resumed, diverged and rehearsed."""

import json
import runpy
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch
from mlflow import MlflowClient
from safetensors.torch import load_file

from phonebuddy.cli.main import main
from phonebuddy.core.errors import Diverged
from phonebuddy.core.files import read_yaml
from phonebuddy.core.writing import fingerprint
from phonebuddy.evaluation.curves import read_curves
from phonebuddy.pipeline import cards, tracking
from phonebuddy.pipeline.preflight import checked_params
from phonebuddy.training import grpo

MOCK_ONLY = {
    "pool": {"apps": ["contacts"], "reconstructed_share": 0, "tasks": "taps"},
    "collect.episodes": 0,
    "rollouts": {"episodes": 20, "detours": 0},
    "dataset.sources": ["mock"],
    "model.prompt": {"system": ""},
    "model.reply_tokens": 12,
    "branches": {"mock": {"mock_share": 1}},
    "checkpoints": ["sft", "mock"],
    "evaluate.real_tasks": 0,
}


def stage(name, *items):
    runpy.run_path(f"tasks/{name}.py")["main"](checked_params(), *items)


def runs(name):
    client = MlflowClient(f"sqlite:///{Path('mlruns/mlflow.db').resolve()}")
    experiment = client.get_experiment_by_name("phonebuddy").experiment_id
    return client, client.search_runs([experiment], f"tags.checkpoint = '{name}'")


@pytest.fixture
def prepared(workspace, edit):
    edit(workspace, MOCK_ONLY | {"sft.updates": 2})
    stage("rollouts")
    stage("dataset")
    return workspace


@pytest.mark.servers
@pytest.mark.long
def test_after_kill_9_rl_goes_on_in_the_same_run_to_the_weights_of_an_unbroken_one(prepared, edit):
    # A model that can write a tap, on tasks where some taps are right by luck.
    seeing = {"system": "", "user": "{{ image }}{{ goal }}", "observation": "screenshot"}
    remedies = {"rl.replay": True, "rl.rest": 1, "rl.kl": 0.1, "rl.passes": 2}
    model = {"model.name": "tiny-qwen3_5", "model.prompt": seeing, "model.reply_tokens": 16}
    edit(prepared, model | remedies | {"sft.updates": 60, "sft.learning_rate": 0.01})
    edit(prepared, {"rl.updates": 8, "rl.group_size": 8})
    stage("sft")
    stage("rl", "mock")
    unbroken, curve = load_file("checkpoints/mock/model.safetensors"), cards.read_curve("mock")
    assert (curve["gradient_norm"] > 0).all()
    assert curve["reward"].max() > 0
    shutil.rmtree("checkpoints/mock")

    process = subprocess.Popen([sys.executable, "-m", "phonebuddy.pipeline.stage", "rl", "mock"])
    while process.poll() is None and not Path(".phonebuddy/training/mock/snapshot.pt").exists():
        time.sleep(0.02)
    process.kill()
    assert process.wait() == -9
    stage("rl", "mock")

    resumed = load_file("checkpoints/mock/model.safetensors")
    torch.testing.assert_close(resumed, unbroken, atol=0, rtol=0)
    assert cards.read_curve("mock").equals(curve)
    client, found = runs("mock")
    assert [run.info.status for run in found] == ["FINISHED"] * 2
    history = client.get_metric_history(found[0].info.run_id, "train/reward")
    assert [point.step for point in history] == list(range(1, 9))
    assert len(client.list_artifacts(found[0].info.run_id, "groups")) == 8


def test_a_diverged_run_keeps_the_last_good_weights_and_changed_inputs_start_afresh(
    prepared, edit, monkeypatch, capsys
):
    stage("sft")
    stage("rl", "mock")
    before, calls = fingerprint([Path("checkpoints")]), []
    stage("rl", "mock")
    assert "is trained from these inputs" in capsys.readouterr().out
    edit(prepared, {"rl.learning_rate": 0.01})

    def diverge(self, groups):
        if (calls.append(1), len(calls))[1] == 2:
            raise Diverged("the loss is not a finite number.")
        return {}

    monkeypatch.setattr(grpo.Learner, "update", diverge)
    with pytest.raises(Diverged, match=r"last saved update are in \.phonebuddy/last_good/mock"):
        stage("rl", "mock")
    assert fingerprint([Path("checkpoints")]) == before
    assert load_file(".phonebuddy/last_good/mock/model.safetensors")

    edit(prepared, {"rl.learning_rate": 0.00001})
    stage("rl", "mock")
    assert len(calls) == 2 + 2
    assert "Resuming" not in capsys.readouterr().err
    assert [run.info.status for run in runs("mock")[1]] == ["FINISHED", "FAILED", "FINISHED"]
    assert "rl.learning_rate: 1e-05" in Path("checkpoints/mock/README.md").read_text().replace(
        "'", ""
    )


@pytest.mark.long
def test_one_parameter_makes_the_stages_run_as_two_processes(prepared, edit):
    edit(prepared, {"sft.packs_per_update": 2})
    stage("sft")
    alone = load_file("checkpoints/sft/model.safetensors")
    edit(prepared, {"processes": 2})
    shutil.rmtree("checkpoints")
    for name in (["sft"], ["rl", "mock"]):
        subprocess.run([sys.executable, "-m", "phonebuddy.pipeline.stage", *name], check=True)
    torch.testing.assert_close(
        load_file("checkpoints/sft/model.safetensors"), alone, atol=1e-3, rtol=0
    )
    assert cards.read_curve("mock")["mock_rollouts"].tolist() == [4, 4]
    assert len(runs("mock")[1]) == 1


def test_the_doctor_tries_an_update_of_each_kind_and_keeps_nothing(workspace, edit, capsys):
    seeing = {"observation": "screenshot", "dialect": "xml", "system": ""}
    edit(workspace, {"model.name": "tiny-qwen3_5", "model.prompt": seeing, "model.lora_rank": 2})
    assert main(["doctor", "--train", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert "loss 5." in found["sft"]
    assert float(found["rl"].split("gradient norm ")[1].partition(",")[0]) > 0
    assert not Path("checkpoints").exists()


def test_a_checkpoint_that_cannot_be_written_leaves_the_last_and_a_failed_run(
    prepared, edit, monkeypatch
):
    stage("sft")
    before = fingerprint([Path("checkpoints")])
    edit(prepared, {"sft.updates": 3})
    with monkeypatch.context() as patch:
        patch.setattr(tracking.Tracker, "write", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            stage("sft")
    assert fingerprint([Path("checkpoints")]) == before
    assert [run.info.status for run in runs("sft")[1]] == ["FAILED", "FINISHED"]

    saves = Path(".phonebuddy/training/sft")
    left = shutil.copytree(saves, "left")
    stage("sft")
    shutil.move(left, saves)  # as a kill leaves them, once the checkpoint is in place
    stage("sft")
    assert not saves.exists()
    assert [run.info.status for run in runs("sft")[1]] == ["FINISHED"] * 2


def test_a_branch_keeps_its_halfway_model_and_another_goes_on_with_sft(prepared, edit, monkeypatch):
    def update(self, groups):  # a random model wins nothing, so its weights would never move
        for weight in self._weights:
            weight.data += 1
        return {}

    monkeypatch.setattr(grpo.Learner, "update", update)
    branches = {"mock": {"mock_share": 1, "halfway": True}, "more": {"sft_packs": 2}}
    edit(prepared, {"branches": branches, "checkpoints": ["sft", *branches], "rl.updates": 3})
    edit(prepared, {"rl.probe": 0, "evaluate.mock_tasks": 2})
    stage("sft")
    for name in branches:
        stage("rl", name)
    start, halfway, end, more = (
        load_file(f"checkpoints/{name}/model.safetensors")["model.norm.weight"]
        for name in ("sft", "mock/halfway", "mock", "more")
    )
    torch.testing.assert_close((halfway, end), (start + 1, start + 3))
    assert not more.equal(start)
    assert cards.read_curve("more")["update"].tolist() == [1, 2, 3]
    for name in ("sft", *branches):
        stage("evaluate", name)
    stage("baselines")
    stage("compare")
    scored = json.loads(Path("reports/metrics.json").read_text())["mock"]["checkpoints"]
    assert list(scored) == ["sft", "mock", "mock_halfway", "more"]
    assert set(read_curves(Path("reports/curves.csv"))["checkpoint"]) == {"sft", "mock", "more"}


def test_a_run_that_trains_nothing_still_writes_all_that_dvc_expects_of_compare(prepared, edit):
    stage("sft")
    outside = shutil.copytree("checkpoints/sft", "outside")
    edit(Path(), {"sft.checkpoint": outside, "branches": {}, "checkpoints": ["sft"]})
    edit(Path(), {"evaluate.mock_tasks": 1})
    for name, *items in (["sft"], ["evaluate", "sft"], ["baselines"], ["compare"]):
        stage(name, *items)
    assert read_curves(Path("reports/curves.csv")).empty
    outs = read_yaml(Path("dvc.yaml"))["stages"]["compare"]["outs"]
    assert [path for (path,) in outs if not Path(path).exists()] == []
