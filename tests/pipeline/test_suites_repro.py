"""All three suites in training and in scoring, through the real DVC and MLflow."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline.params import SUITES
from phonebuddy.pipeline.workspace import create

pytestmark = [pytest.mark.long, pytest.mark.servers]

PROFILE = """
model: {name: tiny, lora_rank: 0, reply_tokens: 8}
pool:
  apps: [contacts]
  reconstructed_share: 0
  suites: {harness: 0.25, privacy: 0.25, safety: 0.25}
collect: {episodes: 0}
rollouts: {episodes: 12}
dataset: {sources: [mock]}
sft: {updates: 4}
rl: {updates: 1, groups: 4, group_size: 2, probe: 0}
branches: {mock: {mock_share: 1}}
checkpoints: [sft, mock]
evaluate: {real_tasks: 0, mock_tasks: 2}
suites: {harness: 2, privacy: 2}
gate: {tasks: 2, floors: {privacy: {success_private: 50}}}
"""


def test_the_suites_are_trained_on_scored_and_gated(tmp_path, edit):
    from mlflow import MlflowClient

    (tmp_path / "profile.yaml").write_text(PROFILE)
    create(folder := tmp_path / "work", str(tmp_path / "profile.yaml"))

    def call(program, *words, code=0):
        command = [Path(sys.executable).parent / program, *words]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout

    call("dvc", "repro")
    trained = {
        episode.template.partition(".")[0] for episode in EpisodeStore(folder / "data/dataset")
    }
    assert trained == {"contacts", *SUITES}

    edit(folder, {"suites.safety": 4})
    ran = re.findall(r"Running stage '(.+)'", call("dvc", "repro"))
    assert sorted(ran) == ["compare", "suite@mock-safety", "suite@sft-safety"]

    figures = json.loads((folder / "reports/metrics.json").read_text())["suites"]
    client = MlflowClient(f"sqlite:///{folder}/mlruns/mlflow.db")
    runs = client.search_runs([client.get_experiment_by_name("phonebuddy").experiment_id])
    assert {run.info.run_name for run in runs} == {"sft", "mock"}
    for run, name in ((run, name) for run in runs for name in SUITES):
        mark, rate = next(iter(figures[name]["checkpoints"][run.info.run_name]["marks"].items()))
        assert run.data.metrics[f"validation/{name}/{mark}"] == rate["value"]

    answer = json.loads(call("phonebuddy", "gate", "--json", code=1))
    assert (answer["answer"], answer["marks_failed"]) == ("hold", ["privacy.success_private"])
