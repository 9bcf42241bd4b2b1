"""Clones, experiments, a purge and a move, through the real DVC. The tests share a workspace."""

import csv
import io
import json
import os
import re
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pytest
from mlflow import MlflowClient
from recorded import episode, ids

from phonebuddy.core.writing import fingerprint
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import paths, recordings
from phonebuddy.pipeline.workspace import create

pytestmark = [pytest.mark.servers, pytest.mark.long]

PROFILE = {
    "model": {"name": "tiny", "lora_rank": 0, "reply_tokens": 4},
    "pool": {"apps": ["contacts"], "reconstructed_share": 0, "tasks": "taps"},
    "collect": {"episodes": 0},
    "rollouts": {"episodes": 4, "detours": 0},
    "dataset": {"sources": ["mock", "imported"]},
    "sft": {"updates": 1},
    "rl": {"updates": 1, "groups": 1, "group_size": 2, "probe": 1},
    "branches": {"mock": {"mock_share": 1}},
    "checkpoints": ["sft", "mock"],
    "evaluate": {"real_tasks": 0, "mock_tasks": 2},
}
WHO = {f"GIT_{who}_{what}": "t" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
SAVE = "git add . && git commit --allow-empty -m Run"


def sh(folder, command, ok=True):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | WHO | {"PATH": path}
    done = subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode == 0) == ok, done.stdout + done.stderr
    return done.stdout if ok else done.stderr


def runs(folder, name):
    client = MlflowClient(f"sqlite:///{folder}/mlruns/mlflow.db")
    experiment = client.get_experiment_by_name("phonebuddy").experiment_id
    return client, client.search_runs([experiment], f"tags.checkpoint = '{name}'")


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    top = tmp_path_factory.mktemp("versioned")
    (top / "profile.yaml").write_text(json.dumps(PROFILE))
    create(folder := top / "work space", str(top / "profile.yaml"))
    EpisodeStore(folder / paths.IMPORTED / "mine").append([episode("a"), episode("b", "Private")])
    sh(folder, f"dvc remote add -d shared '{top}/remote' && dvc add data/imported/mine && {SAVE}")
    sh(folder, f"dvc repro && {SAVE} && dvc push")
    return folder


def test_a_clone_pulls_data_checkpoints_and_reports_and_has_nothing_to_run(done, tmp_path):
    sh(tmp_path, f"git clone '{done}' clone && cd clone && phonebuddy init . && dvc pull")
    assert json.loads(sh(clone := tmp_path / "clone", "dvc status --json")) == {}
    assert "Running stage" not in sh(clone, "dvc repro")
    for name in ("data", "checkpoints", "reports"):
        assert fingerprint([clone / name]) == fingerprint([done / name])


def test_an_experiment_is_compared_and_loses_no_recording(done):
    with chdir(done):
        recordings.store().append([episode("unsaved")])  # as an interrupted `collect` leaves it
    assert "leave out --temp" in sh(done, "dvc exp run --temp -C src -f -s collect", ok=False)
    sh(done, "dvc exp run -n fast -S rl.learning_rate=0.01 -S collect.batch=new")
    assert ids(done / paths.COLLECTED) == ["unsaved"]
    table = {
        row["Experiment"]: row
        for row in csv.DictReader(io.StringIO(sh(done, "dvc exp show --csv")))
    }
    assert float(table["fast"]["rl.learning_rate"]) == 0.01
    assert table["fast"]["mock.checkpoints.mock.overall"]
    assert len(runs(done, "mock")[1]) == 2
    sh(done, "dvc repro -f -s collect")
    assert not any((done / paths.SPARE).rglob("*"))


def test_provenance_gives_back_an_earlier_runs_parameters_and_data(done):
    before = {name: fingerprint([done / name]) for name in ("params.yaml", "data/dataset")}
    run = runs(done, "mock")[1][0].info.run_id
    sh(done, f"sed -i.old 's/episodes: 4/episodes: 3/' params.yaml && dvc repro dataset && {SAVE}")
    assert fingerprint([done / "data/dataset"]) != before["data/dataset"]
    way = json.loads(sh(done, f"phonebuddy provenance {run} --json"))
    sh(done, " && ".join(way["commands"]))
    assert {name: fingerprint([Path(way["folder"], name)]) for name in before} == before
    assert way["data_commit"]


def test_after_a_purge_its_advice_clears_the_cache_and_the_remote(done):
    (shard,) = (done / paths.IMPORTED / "mine").glob("episodes-*")
    private, scored = shard.read_bytes(), ids(done / paths.EVALUATION_EPISODES / "sft")[0]

    def copies():
        places = (done / ".dvc/cache", done.parent / "remote")
        return sum(f.is_file() and f.read_bytes() == private for p in places for f in p.rglob("*"))

    sh(done, "phonebuddy purge b --yes && dvc checkout --force && dvc repro dataset")
    assert "b" in ids(shard.parent)
    assert {"a", "b"} & set(ids(done / paths.DATASET)) == {"a"}
    assert copies() == 2
    sh(done, f"phonebuddy purge b {scored} --yes && dvc repro && {SAVE}")
    sh(done, "dvc gc --workspace -f && dvc push && dvc gc --workspace --cloud -f")
    assert copies() == 0
    assert json.loads(sh(done, "dvc status --json")) == {}


def test_a_moved_workspace_keeps_its_artifacts_and_writes_nothing_where_it_was(done):
    sh(done, "dvc repro")
    moved = done.rename(done.with_name("moved"))
    try:
        assert json.loads(sh(moved, "dvc status --json")) == {}
        run = runs(moved, "sft")[1][-1].info.run_id
        assert json.loads(sh(moved, f"phonebuddy provenance {run} --json"))["changed"] == []
        assert re.findall("Running stage '(.*)'", sh(moved, "dvc repro -f -s compare"))
        client = runs(moved, "sft")[0]
        kept = {artifact.path for artifact in client.list_artifacts(run)}
        assert kept >= {"checkpoint", "index.html", "provenance"}
        assert not done.exists()
    finally:
        moved.rename(done)
