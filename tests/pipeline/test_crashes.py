"""Kills, a full disk and a lost tracking server, through the real DVC, bench and MLflow.

PHONEBUDDY_CRASH_SEED chooses other points. With `-s`, each accident is printed.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections import Counter
from itertools import takewhile
from random import Random
from tempfile import TemporaryDirectory

import pytest
from accidents import DVC, Accidents
from mlflow import MlflowClient

from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline.workspace import create
from phonebuddy.system.processes import LOOPBACK, Service, free_port

pytestmark = [
    pytest.mark.long,
    pytest.mark.servers,
    pytest.mark.skipif(
        sys.platform != "linux" or not shutil.which("cc"), reason="the shim needs Linux and cc"
    ),
]

SEED = os.environ.get("PHONEBUDDY_CRASH_SEED", "0")
NAMES = ["sft", "real", "real_mock"]
PROFILE = {
    "model": {"name": "tiny", "lora_rank": 0, "reply_tokens": 8},
    "bench": {"phones": 1, "apps": ["money"]},
    "pool": {"apps": ["contacts"], "reconstructed_share": 0.5},
    "collect": {"episodes": 6},
    "rollouts": {"episodes": 8},
    "sft": {"updates": 8, "save_every": 2},
    "rl": {"updates": 2, "groups": 2, "group_size": 2, "probe": 0},
    "evaluate": {"real_tasks": 3, "mock_tasks": 2},
}
STORES = {
    "collect": "episodes/collect",
    "reconstruct": None,
    "rollouts": "episodes/rollouts",
    "dataset": "dataset",
    "sft": None,
    **{f"rl@{name}": f"episodes/rl/{name}" for name in NAMES[1:]},
    **{f"evaluate@{name}": f"episodes/evaluate/{name}" for name in NAMES},
    "baselines": "episodes/evaluate/baselines",
    "compare": None,
}
AFRESH = ("reconstruct", "dataset")  # the others go on where they stopped


@pytest.fixture(scope="module")
def accidents(tmp_path_factory):
    with TemporaryDirectory() as temporary:  # short, for Chromium's socket
        yield Accidents(tmp_path_factory.mktemp("accidents"), temporary)


class Workspace:
    """Its stages are finished only as far as a test needs."""

    def __init__(self, parent, accidents):
        self.folder, self._accidents, self._moves = parent / "work space", accidents, {}
        (parent / "profile.yaml").write_text(json.dumps(PROFILE))
        create(self.folder, str(parent / "profile.yaml"))
        git(self.folder, "add", ".")

    def finish(self, stage):
        """The number of moves that it took."""
        if stage not in self._moves:
            self._moves[stage] = finished(self._accidents.repro(self.folder, "-s", stage)).moves
        return self._moves[stage]

    def before(self, stage=None):
        for earlier in takewhile(lambda name: name != stage, STORES):
            self.finish(earlier)
        return self.folder


@pytest.fixture(scope="module")
def unbroken(accidents, tmp_path_factory):
    made = Workspace(tmp_path_factory.mktemp("unbroken"), accidents)
    subprocess.run([DVC.with_name("phonebuddy"), "setup"], cwd=made.folder, check=True)
    return made


@pytest.fixture(scope="module")
def battered(accidents, tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("battered"), accidents)


@pytest.fixture
def copy(unbroken, tmp_path):
    return lambda before=None: shutil.copytree(
        unbroken.before(before), tmp_path / "work space", symlinks=True
    )


def git(folder, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=folder, text=True)


def finished(outcome):
    assert outcome.code == 0, outcome.said
    return outcome


def stopped_cleanly(outcome, words):
    assert "exited with 3" in outcome.said, outcome.said
    assert "Traceback" not in outcome.said, outcome.said
    (error,) = (line for line in outcome.said.splitlines() if line.startswith("error: "))
    assert words in error


def tasks_in(folder, store):
    return Counter((e.task, e.status == "fault") for e in EpisodeStore(folder / "data" / store))


def check_episodes(folder, store, outcomes):
    """Each real episode that the witness saw end is stored once, and got no further step, unless
    it was killed in the middle of its own first write."""
    ended, safe = set(), set()
    first_write = ".pickle." if "/rl/" in store else "/.inbox/."
    for outcome in outcomes:
        for event, episode in outcome.events:
            assert episode not in safe, f"{episode} was played again in {outcome.log}"
            if event == "end":
                ended.add(episode)
                safe.add(episode)
        if "exited with -9" in outcome.said and first_write in outcome.struck:
            safe.remove(outcome.events[-1][1])
    stored = [e for e in EpisodeStore(folder / "data" / store) if e.status != "fault"]
    assert len(stored) == len({e.id for e in stored})
    if ended:
        assert ended == {e.id for e in stored if e.source == "real"}
    return len(ended)


def check_mlflow(uri, names, updates):
    client = MlflowClient(uri, uri)
    experiment = client.get_experiment_by_name("phonebuddy").experiment_id
    runs = client.search_runs([experiment])
    found = sorted((run.info.run_name, run.info.status) for run in runs)
    assert found == sorted((name, "FINISHED") for name in names)
    assert len(client.search_model_versions()) == len(names)
    for run in runs:
        curve = client.get_metric_history(run.info.run_id, "train/learning_rate")
        curve = curve or client.get_metric_history(run.info.run_id, "train/reward")
        wanted = updates.get(run.info.run_name, PROFILE["rl"]["updates"])
        assert sorted(point.step for point in curve) == list(range(1, wanted + 1))
        assert client.get_model_version_by_alias("phonebuddy", run.info.run_name)
    return client, experiment, runs


@pytest.mark.parametrize("stage", STORES)
def test_kills_and_a_full_disk_lose_and_double_no_episode(accidents, battered, unbroken, stage):
    other, folder, moves = unbroken.before(stage), battered.before(stage), unbroken.finish(stage)
    random, outcomes, done = Random(f"{SEED} {stage}"), [], 0
    for third, kind in enumerate(random.sample(["stage", "dvc", "full"], 3)):
        # One in each third of the work. Resuming skips some moves, so the end is left out.
        point = max(done + 1, round((third + random.random()) / 3 * moves * 0.9))
        at, done = point if stage in AFRESH else point - done, point
        if stage not in AFRESH and any("exited with" not in one.said for one in outcomes):
            at = (at + 1) // 2  # a stage works on for a moment after its DVC has ended
        outcomes.append(outcome := accidents.repro(folder, "-s", stage, accident=kind, at=at))
        print(f"{stage}: {kind} at move {point} of {moves}: {outcome.struck}")
        assert outcome.struck, outcome.said
        assert outcome.code, outcome.said
        if kind == "full" and "exited with" in outcome.said:  # or else DVC met it first
            stopped_cleanly(outcome, "has no room for")
    outcomes.append(finished(accidents.repro(folder, "-s", stage)))
    if store := STORES[stage]:
        assert check_episodes(folder, store, outcomes) or stage in ("rollouts", "dataset")
        assert tasks_in(folder, store) == tasks_in(other, store)


def test_those_accidents_leave_no_scrap_and_nothing_twice_in_mlflow(accidents, battered):
    folder = battered.before()
    assert "Running stage" not in finished(accidents.repro(folder)).said
    assert git(folder, "ls-files", "--others", "--exclude-standard").split() == ["dvc.lock"]
    left = [*(folder / "data").rglob(".*"), *(folder / "checkpoints").rglob(".*")]
    assert [path for path in left if path.name != ".gitkeep"] == []
    uri = f"sqlite:///{folder}/mlruns/mlflow.db"
    client, experiment, runs = check_mlflow(uri, NAMES, {"sft": 8})
    for run in runs:
        traces = client.search_traces(locations=[experiment], run_id=run.info.run_id)
        assert [bool(trace.data.spans) for trace in traces] == [True] * 5


def test_a_new_mlflow_database_and_a_checkpoint_are_whole_or_absent(accidents, copy):
    folder = copy("sft")
    for made in ("checkpoints", "mlruns"):  # by another test's stages
        shutil.rmtree(folder / made, ignore_errors=True)
    for only, at, whole in (
        ("mlflow.db", 3, "mlruns/mlflow.db"),
        ("/new/.tmp", 1, "checkpoints/sft"),
    ):
        for accident in ("stage", "full"):
            outcome = accidents.repro(folder, "-s", "sft", accident=accident, at=at, only=only)
            assert outcome.struck, outcome.said
            assert not (folder / whole).exists()
        stopped_cleanly(outcome, "has no room for")
    finished(accidents.repro(folder, "-s", "sft"))
    assert [path.name for path in (folder / "checkpoints").iterdir()] == ["sft"]


@pytest.mark.parametrize("accident", ["dvc", "full"])
@pytest.mark.parametrize("place", [".dvc/cache/files", ".dvc/cache/runs"])
def test_dvc_can_be_stopped_while_it_handles_a_stages_outputs(accidents, copy, accident, place):
    folder, stage = copy("dataset"), "collect" if place == ".dvc/cache/files" else "rollouts"
    before = {name: tasks_in(folder, STORES[name]) for name in ("collect", "rollouts")}
    shutil.rmtree(folder / ".dvc/cache")
    at = Random(f"{SEED} {accident}").randint(1, 2)
    outcome = accidents.repro(
        folder, "-f", "-s", stage, accident=accident, at=at, only=place, mover="dvc"
    )
    assert outcome.struck, outcome.said
    assert finished(accidents.repro(folder, "-s", stage)).events == []
    assert {name: tasks_in(folder, STORES[name]) for name in before} == before


def test_the_two_files_that_dvc_can_leave_half_written_can_be_deleted_at_no_cost(accidents, copy):
    def kept():
        files = [*folder.glob("checkpoints/*/*"), *folder.glob("data/episodes/**/*.parquet")]
        return {path: path.read_bytes() for path in files}

    folder = copy()
    before = kept()
    for file, at in ((".dvc/tmp/rwlock", 2), ("dvc.lock", 1)):
        outcome = accidents.repro(
            folder, "-f", "-s", "collect", accident="dvc", at=at, only=file, mover="dvc"
        )
        assert outcome.struck.endswith(file), outcome.said
        assert accidents.repro(folder).code, "DVC now mends it, so change docs/recovery.md"
        (folder / file).unlink()
    assert finished(accidents.repro(folder)).events == []
    assert kept() == before


def test_a_tracking_server_that_is_down_or_goes_away_costs_no_episode(
    accidents, copy, edit, tmp_path, monkeypatch
):
    def serving():
        command = [sys.executable, "-m", "mlflow", "server", f"--host={LOOPBACK}", f"--port={port}"]
        command += ["--workers=1", f"--backend-store-uri=sqlite:///{tmp_path}/server.db"]
        env = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
        return Service("MLflow", command, tmp_path / "server.log", env, tmp_path)

    def goes_away(dvc):
        while (
            dvc.poll() is None and not (folder / ".phonebuddy/training/real/snapshot.pt").exists()
        ):
            time.sleep(0.02)
        server.stop()

    folder = copy("rl@real")
    monkeypatch.setenv("no_proxy", LOOPBACK)
    edit(folder, {"rl.updates": 4})
    edit(folder, {"branches": {"real": {"mock_share": 0}}, "checkpoints": NAMES[:2]})
    for made in ("data/episodes/rl", "data/results"):  # by another test's stages
        shutil.rmtree(folder / made, ignore_errors=True)
    env = {"MLFLOW_TRACKING_URI": (uri := f"http://{LOOPBACK}:{(port := free_port())}")}
    with socket.socket() as closed:
        closed.bind((LOOPBACK, port))
        outcomes = [accidents.repro(folder, env=env)]
    with serving() as server:
        server.wait_until_up(f"{uri}/health", 240)
        outcomes.append(accidents.repro(folder, env=env, meanwhile=goes_away))
    for outcome in outcomes:
        stopped_cleanly(outcome, f"MLflow at {uri} can't be used")
    assert outcomes[1].events
    with serving() as server:
        server.wait_until_up(f"{uri}/health", 240)
        outcomes.append(finished(accidents.repro(folder, "-s", "rl@real", env=env)))
        finished(accidents.repro(folder, env=env))
        check_mlflow(uri, NAMES[:2], {"sft": 8, "real": 4})
    assert check_episodes(folder, STORES["rl@real"], outcomes) == 16
