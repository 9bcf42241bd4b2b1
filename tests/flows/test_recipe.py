"""`phonebuddy ui` and the flow, on a toy pipeline, through Prefect's API."""

import argparse
import runpy
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from urllib3 import PoolManager, Retry

from phonebuddy.cli.ui import add_commands
from phonebuddy.core.errors import InputError
from phonebuddy.system.processes import LOOPBACK, free_port
from phonebuddy.system.telemetry import switch_off

# Not in dependency order. `collect` crashes on its first try; `compare` obeys the file `orders`.
PIPELINE = """
stages:
  compare:
    cmd: . ./orders && cat real real_mock > report
    deps: [real, real_mock, orders]
    outs: [report]
  rl:
    foreach: [real, real_mock]
    do:
      cmd: echo ${item} > ${item}
      deps: [demos]
      outs: ["${item}"]
  collect:
    cmd: test -e tried || { touch tried; exit 1; }; python -c "import phonebuddy" && date > demos
    outs: [demos]
"""
UI = """
import argparse
from phonebuddy.cli.ui import add_commands
parser = argparse.ArgumentParser()
add_commands(parser.add_subparsers())
args = parser.parse_args()
raise SystemExit(args.handler(args))
"""


def until(probe, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.3)
    return found


def processes_in(folder):
    found = psutil.process_iter(["cwd", "name"])
    return [process for process in found if process.info["cwd"] == str(folder)]


class Prefect:
    def __init__(self, url):
        self.api = url.replace("/v2/deployments", "/api")
        # Prefect answers 503 while SQLite is busy, and expects its clients to ask again.
        retries = Retry(8, allowed_methods=None, status_forcelist=[503], backoff_factor=0.1)
        self.http = PoolManager(retries=retries, timeout=60)

    def call(self, path, body=None):
        response = self.http.request("GET" if body is None else "POST", self.api + path, json=body)
        assert response.status < 300, response.data
        return response.json()

    def launch(self):
        deployment = self.call("/deployments/name/recipe/workspace")["id"]
        return self.call(f"/deployments/{deployment}/create_flow_run", {})["id"]

    def outcome(self, run):
        ends = {"COMPLETED", "FAILED", "CANCELLED", "CRASHED"}
        return until(lambda: ends & {self.call(f"/flow_runs/{run}")["state_type"]}).pop()

    def tasks(self, run):
        query = {"flow_runs": {"id": {"any_": [run]}}, "sort": "EXPECTED_START_TIME_ASC"}
        return self.call("/task_runs/filter", query)

    def log(self, run):
        query = {"logs": {"flow_run_id": {"any_": [run]}}}
        return [line["message"] for line in self.call("/logs/filter", query)]


@pytest.fixture
def workspace(tmp_path):
    switch_off()
    folder = tmp_path.resolve() / "my workspace"
    shutil.copytree(Path(__file__).parents[2] / "flows", folder / "flows")
    (folder / "dvc.yaml").write_text(PIPELINE)
    subprocess.run([sys.executable, "-m", "dvc", "init", "-q", "--no-scm"], cwd=folder, check=True)
    return folder


@pytest.fixture
def ui(workspace, tmp_path, monkeypatch):
    """The running command, which found Prefect's port busy and its scratch folder unwritable."""
    (tmp_path / "runner_storage").touch()
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with socket.create_server((LOOPBACK, 0)) as busy:
        ports = [f"--prefect-port={busy.getsockname()[1]}", f"--mlflow-port={free_port()}"]
        command = [sys.executable, "-c", UI, "ui", "--no-browser", *ports]
        with subprocess.Popen(command, cwd=workspace, stdout=subprocess.PIPE, text=True) as process:
            yield process
            process.terminate()


@pytest.mark.servers
def test_an_operator_runs_the_recipe_cancels_a_run_and_leaves_no_process(workspace, ui):
    lines = (line.split() for line in ui.stdout)
    prefect = Prefect(next(words[1] for words in lines if words[0] == "Prefect"))
    assert (workspace / "mlruns" / "mlflow.db").exists()
    addresses = set()
    for process in processes_in(workspace):
        with suppress(psutil.NoSuchProcess):
            addresses |= {one.laddr for one in process.net_connections() if one.status == "LISTEN"}
    assert {address.ip for address in addresses} == {LOOPBACK}
    second = subprocess.run(ui.args, cwd=workspace, capture_output=True, text=True, timeout=60)
    assert "already runs" in second.stderr

    (workspace / "orders").write_text("true")
    run = prefect.launch()
    assert prefect.outcome(run) == "COMPLETED"
    until(lambda: [task["state_type"] for task in prefect.tasks(run)] == ["COMPLETED"] * 4)
    tries = [(task["name"], task["run_count"]) for task in prefect.tasks(run)]
    assert (tries[0], tries[3]) == (("collect", 2), ("compare", 1))
    assert sorted(tries[1:3]) == [("rl@real", 1), ("rl@real_mock", 1)]
    assert (workspace / "report").read_text() == "real\nreal_mock\n"

    def sleepers():
        return [process for process in processes_in(workspace) if process.info["name"] == "sleep"]

    (workspace / "orders").write_text("echo halfway; sleep 600")
    run = prefect.launch()
    until(lambda: "halfway" in prefect.log(run) and sleepers())
    assert prefect.outcome(prefect.launch()) == "CANCELLED"
    assert len(sleepers()) == 1
    prefect.call(f"/flow_runs/{run}/set_state", {"state": {"type": "CANCELLING"}})
    assert prefect.outcome(run) == "CANCELLED"
    until(lambda: not sleepers())

    ui.send_signal(signal.SIGINT)
    assert ui.wait(120) == 0
    assert processes_in(workspace) == []


@pytest.mark.servers
@pytest.mark.long
def test_with_a_remote_mlflow_only_prefect_starts_and_stages_get_its_address(
    workspace, monkeypatch, request
):
    place = f"{LOOPBACK}:{free_port()}"
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://ann:hunter2@{place}")
    lines = (line.split() for line in request.getfixturevalue("ui").stdout)
    prefect = Prefect(next(words[1] for words in lines if words[0] == "Prefect"))
    assert next(lines) == ["MLflow", f"http://{place}"]
    assert not (workspace / "mlruns").exists()
    (workspace / "tried").touch()
    (workspace / "orders").write_text("echo $MLFLOW_TRACKING_URI > seen")
    assert prefect.outcome(prefect.launch()) == "COMPLETED"
    assert (workspace / "seen").read_text() == f"http://ann:hunter2@{place}\n"


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ([], [], "not a workspace"),
        (["dvc.yaml"], [], "no flows/recipe.py"),
        (["dvc.yaml", "flows/recipe.py"], ["--prefect-port=70000"], "from 1 to 65535"),
    ],
)
def test_bad_input_is_refused_before_anything_starts(
    tmp_path, monkeypatch, files, options, message
):
    (tmp_path / "flows").mkdir()
    for name in files:
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    parser = argparse.ArgumentParser()
    add_commands(parser.add_subparsers())
    args = parser.parse_args(["ui", *options])
    with pytest.raises(InputError, match=message):
        args.handler(args)
    assert not (tmp_path / ".phonebuddy").exists()


@pytest.mark.servers
@pytest.mark.parametrize("orders", ["exit 2", None], ids=["by the stage", "by DVC"])
def test_a_refusal_is_not_retried(workspace, monkeypatch, orders):
    monkeypatch.setenv("PREFECT_HOME", str(workspace / "prefect"))
    from prefect.logging import disable_run_logger
    from prefect.states import Failed

    for name in ("real", "real_mock"):
        (workspace / name).write_text(name)
    if orders:
        (workspace / "orders").write_text(orders)
    flow = runpy.run_path(str(workspace / "flows" / "recipe.py"))
    with disable_run_logger(), pytest.raises(flow["StageRefused"], match="orders") as refusal:
        flow["stage"].fn("compare")
    assert not flow["stage"].retry_condition_fn(None, None, Failed(data=refusal.value))
