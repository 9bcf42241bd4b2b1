"""The smoke profile, through the real DVC, Appium, Chromium and MLflow."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from PIL import Image

from phonebuddy.core.files import read_yaml
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.result_sheets import read_results
from phonebuddy.pipeline.workspace import create
from phonebuddy.system.telemetry import switch_off

pytestmark = pytest.mark.servers

BIN = Path(sys.executable).parent
NAMES = ["sft", "real", "real_mock"]


def call(folder, program, *arguments, ok=True, env=None):
    done = subprocess.run(
        [BIN / program, *arguments],
        cwd=folder,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
    )
    assert (done.returncode == 0) == ok, done.stdout + done.stderr
    return done


def git(folder, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=folder, text=True).strip()


def runs(folder):
    switch_off()
    from mlflow import MlflowClient

    client = MlflowClient(f"sqlite:///{folder}/mlruns/mlflow.db")
    found = client.search_runs([client.get_experiment_by_name("phonebuddy").experiment_id])
    assert len(found) == len({run.info.run_name for run in found})
    return client, {run.info.run_name: run for run in found}


def shards(folder):
    return {path.name: path.read_bytes() for path in (folder / "data/episodes/collect").iterdir()}


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    folder = tmp_path_factory.mktemp("smoke") / "work space"
    create(folder, "smoke")
    git(folder, "add", ".")
    git(
        folder, "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Start"
    )
    call(folder, "phonebuddy", "setup")
    call(folder, "dvc", "repro")
    return folder


@pytest.fixture
def edited(done, edit):
    @contextmanager
    def edited(changes):
        original = (done / "params.yaml").read_bytes()
        edit(done, changes)
        try:
            yield
        finally:
            (done / "params.yaml").write_bytes(original)

    return edited


def test_three_checkpoints_are_scored_on_the_same_tasks(done):
    metrics = json.loads(call(done, "dvc", "metrics", "show", "--json").stdout)
    figures = metrics[""]["data"]["reports/metrics.json"]["data"]
    assert list(figures["real"]["checkpoints"]) == list(figures["mock"]["checkpoints"]) == NAMES
    rows = [line.split(",") for line in (done / "reports/results.csv").read_text().splitlines()]
    sft, real, real_mock = ({row[2] for row in rows if row[0] == name} for name in NAMES)
    assert sft == real == real_mock
    assert len(sft) == 16
    assert all(":validation:" in task for task in sft)
    assert "Real+Mock" in (done / "reports/index.html").read_text()


def test_dvc_keeps_all_of_the_report(done):
    outs = read_yaml(done / "dvc.lock")["stages"]["compare"]["outs"]
    assert {done / out["path"] for out in outs} == set((done / "reports").iterdir())


def test_mlflow_has_each_checkpoints_episodes_and_alias(done):
    client, found = runs(done)
    for name, run in found.items():
        assert client.get_model_version_by_alias("phonebuddy", name).run_id == run.info.run_id
        traces = client.search_traces(locations=[run.info.experiment_id], run_id=run.info.run_id)
        assert len(traces) == 16


def test_dvc_plots_the_curves(done):
    plots = json.loads(call(done, "dvc", "plots", "show", "--json").stdout)
    assert "errors" not in plots
    assert len(plots["data"]) == 3


def test_mlflow_has_one_run_for_each_checkpoint_with_its_lineage(done):
    client, found = runs(done)
    lock = read_yaml(done / "dvc.lock")["stages"]
    assert set(found) == set(NAMES)
    for run in found.values():
        assert run.info.status == "FINISHED"
        assert {"validation/real/overall", "validation/mock/overall"} <= set(run.data.metrics)
        assert run.data.tags["dvc/data/dataset"] == lock["dataset"]["outs"][0]["md5"]
        assert run.data.params["model.name"] == "tiny"
        assert run.data.tags["mlflow.source.git.commit"] == git(done, "rev-parse", "HEAD")
    for name, mock in (("real", 0), ("real_mock", 2)):
        assert found[name].data.tags["parent_run_id"] == found["sft"].info.run_id
        history = client.get_metric_history(found[name].info.run_id, "train/mock_rollouts")
        assert [point.value for point in history] == [mock, mock]
        steps = sum(len(e.steps) for e in EpisodeStore(done / "data/episodes/rl" / name))
        assert found[name].data.metrics["train/real_steps"] == steps > 0


def test_a_second_repro_runs_nothing_and_loads_no_torch(done):
    again = call(done, "dvc", "repro", env={"PYTHONPROFILEIMPORTTIME": "1"})  # in children too
    assert "Running stage" not in again.stdout
    assert set(re.findall(r"\| +(dvc|torch)$", again.stderr, re.M)) == {"dvc"}


@pytest.mark.long
def test_rebuilding_the_same_data_retrains_nothing(done):
    call(done, "dvc", "repro", "--force", "--single-item", "reconstruct", "rollouts", "dataset")
    assert json.loads(call(done, "dvc", "status", "--json").stdout) == {}


def test_an_rl_parameter_outdates_nothing_before_rl(done, edited):
    with edited({"rl.learning_rate": 0.002}):
        outdated = json.loads(call(done, "dvc", "status", "--json").stdout)
    assert set(outdated) == {"rl@real", "rl@real_mock", "compare"}


@pytest.mark.parametrize("key", ["sft.epocs", "rl.updaets"])
def test_a_refused_parameter_costs_nothing(done, edited, key):
    with edited({key: 3}):
        assert f"{key}: unknown key" in call(done, "dvc", "repro", ok=False).stderr
    assert json.loads(call(done, "dvc", "status", "--json").stdout) == {}


def test_a_reviewers_verdict_reruns_only_the_comparison_and_changes_its_score(done):
    rows = read_results(done / "reports/results.csv").query("checkpoint == 'real'")
    row = rows.query("environment == 'real' and status == 'failure'").iloc[0]
    before = runs(done)[1]["real"].data.metrics["validation/real/overall"]
    (done / "data/verdicts/first.csv").write_text(f"episode,verdict\n{row.episode},pass\n")
    assert re.findall("Running stage '(.*)'", call(done, "dvc", "repro").stdout) == ["compare"]
    metrics = json.loads((done / "reports/metrics.json").read_text())
    assert metrics["real"]["checkpoints"]["real"]["overall"] == before + 25
    assert runs(done)[1]["real"].data.metrics["validation/real/overall"] == before + 25
    assert "Reviewers judged 1 of 48" in (done / "reports/index.html").read_text()


def test_a_checkpoint_works_a_goal_and_its_steps_are_drawn(done):
    output = call(done, "phonebuddy", "run", "In Money, add Ann", "--max-steps", "2", "--json")
    result = json.loads(output.stdout)
    assert (result["phone"], result["checkpoint"]) == ("bench", "checkpoints/real_mock")
    assert len(Image.open(done / result["picture"]).getcolors(2**24)) > 100


@pytest.mark.long
def test_a_mock_only_run_from_an_outside_checkpoint_needs_no_browser(done, tmp_path):
    outside = shutil.copytree(done / "checkpoints/sft", tmp_path / "outside")
    profile = {
        "model": {"name": "tiny", "reply_tokens": 8},
        "pool": {"apps": ["contacts"], "reconstructed_share": 0},
        "collect": {"episodes": 0},
        "rollouts": {"episodes": 0},
        "dataset": {"sources": []},
        "sft": {"checkpoint": str(outside)},
        "rl": {"updates": 1},
        "branches": {"mock": {"mock_share": 1}},
        "checkpoints": ["sft", "mock"],
        "evaluate": {"real_tasks": 0, "mock_tasks": 4},
    }
    (tmp_path / "profile.yaml").write_text(json.dumps(profile))
    create(folder := tmp_path / "mock", str(tmp_path / "profile.yaml"))
    call(folder, "dvc", "repro", env={"PHONEBUDDY_CHROMIUM": "absent"})  # a bench would refuse
    metrics = json.loads((folder / "reports/metrics.json").read_text())
    assert list(metrics["mock"]["checkpoints"]) == ["sft", "mock"]
    assert runs(folder)[1]["sft"].data.tags["parent"] == str(outside)


def test_collecting_again_adds_what_is_missing_and_deletes_nothing(done, edited):
    before = shards(done)
    with edited({"collect.episodes": 2, "collect.batch": "second"}):
        call(done, "dvc", "repro", "--single-item", "collect")
    assert len(EpisodeStore(done / "data/episodes/collect").finished_ids()) == 17 + 2
    assert before.items() < shards(done).items()


@pytest.mark.parametrize("ending", ["ctrl-c", "kill -9 of dvc"])
def test_no_process_outlives_an_interrupted_stage(done, edited, ending):
    def alive():
        with suppress(psutil.Error):
            family.update(psutil.Process(dvc.pid).children(recursive=True))
        names = []
        for process in family:
            with suppress(psutil.Error):
                if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                    names.append(" ".join(process.cmdline()))
        return names

    def wait_for(condition, seconds):
        deadline = time.monotonic() + seconds
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.2)
        return condition()

    before, family = shards(done), set()
    with edited({"collect.episodes": 500}):
        command = [BIN / "dvc", "repro", "--single-item", "collect"]
        dvc = subprocess.Popen(
            command,
            cwd=done,
            env=os.environ | {"SHELL": "/bin/sh"},  # dash, unlike bash, stays as a command's parent
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it
        )
        try:
            assert wait_for(lambda: any("--type=renderer" in name for name in alive()), 120)
            time.sleep(4)
            alive()
            if ending == "ctrl-c":
                os.killpg(dvc.pid, signal.SIGINT)
                assert dvc.wait(60) != 0
                assert alive() == []
        finally:
            dvc.kill()
            dvc.wait()
        assert wait_for(lambda: not alive(), 60), alive()
    assert before.items() <= shards(done).items()
