"""A toy workspace, and `phonebuddy ui` running in it."""

import json
import runpy
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import psutil
import pytest
from urllib3 import PoolManager, Retry

from phonebuddy.system.processes import LOOPBACK, free_port

ROOT = Path(__file__).parents[2]
browser = runpy.run_path(str(ROOT / "tests/cli/conftest.py"))["browser"]

# Not in dependency order. Each of two stages first obeys a file of orders.
PIPELINE = """
stages:
  compare:
    cmd: . ./orders && mkdir -p reports && cp scores.csv reports/results.csv
    deps: [real, real_mock, orders]
    outs: [reports/results.csv]
  rl:
    foreach: [real, real_mock]
    do:
      cmd: echo ${item} > ${item}
      deps: [demos]
      outs: ["${item}"]
  collect:
    cmd: . ./collect_orders && python -c "import phonebuddy" && echo "${collect.batch}" >> demos
    params: [collect]
    outs: [demos: {persist: true}]
"""
ODD_NAME = "<b>[a](b)|*c*"
SOLVED = {"sft": 4, "real": 20, "real_mock": 36, ODD_NAME: 10}  # of 40 tasks
UI = """
import argparse
from phonebuddy.cli.ui import add_commands
parser = argparse.ArgumentParser()
add_commands(parser.add_subparsers())
args = parser.parse_args()
raise SystemExit(args.handler(args))
"""


class Ui:
    """The running command, and its Prefect's API."""

    def __init__(self, process, workspace):
        self.process, self.workspace, self.pages = process, workspace, {}
        for line in process.stdout:
            if line.startswith("Launch"):
                break
            name, _, rest = line.partition(" ")
            self.pages[name] = rest.strip()
        self.url = self.pages["Prefect"].removesuffix("/v2/deployments")
        # Prefect answers 503 while SQLite is busy, and expects its clients to ask again.
        retries = Retry(8, allowed_methods=None, status_forcelist=[503], backoff_factor=0.1)
        self.http = PoolManager(retries=retries, timeout=60)

    @staticmethod
    def until(probe, seconds=180):
        deadline = time.monotonic() + seconds
        while not (found := probe()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.3)
        return found

    def processes(self, name=None):
        found = psutil.process_iter(["cwd", "name"])
        here = [one for one in found if one.info["cwd"] == str(self.workspace)]
        return [one for one in here if name in (None, one.info["name"])]

    def call(self, path, body=None, method=None):
        method = method or ("GET" if body is None else "POST")
        response = self.http.request(method, f"{self.url}/api{path}", json=body)
        assert response.status < 300, response.data
        return response.json() if response.data else None

    def deployment(self, flow):
        return self.call(f"/deployments/name/{flow}/workspace")

    def launch(self, flow="recipe", **parameters):
        path = f"/deployments/{self.deployment(flow)['id']}/create_flow_run"
        return self.call(path, {"parameters": parameters})["id"]

    def outcome(self, run):
        """The state that it ends in."""

        def ended():
            state = self.call(f"/flow_runs/{run}")["state"]
            return state["type"] in ("COMPLETED", "FAILED", "CANCELLED", "CRASHED") and state

        return self.until(ended)

    def tasks(self, run, count):
        """Each one's name, last state and tries. They reach the server some time after the run."""
        query = {"flow_runs": {"id": {"any_": [run]}}, "sort": "EXPECTED_START_TIME_ASC"}

        def ended():
            found = self.call("/task_runs/filter", query)
            return [task["end_time"] is not None for task in found] == [True] * count and found

        return [(t["name"], t["state_name"], t["run_count"]) for t in self.until(ended)]

    def log(self, run):
        query = {"logs": {"flow_run_id": {"any_": [run]}}}
        return [line["message"] for line in self.call("/logs/filter", query)]

    def artifacts(self, run, kind):
        query = {"artifacts": {"flow_run_id": {"any_": [run]}, "type": {"any_": [kind]}}}
        return [artifact["data"] for artifact in self.call("/artifacts/filter", query)]

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(120)


@pytest.fixture
def workspace(tmp_path):
    folder = tmp_path.resolve() / "my workspace"
    shutil.copytree(ROOT / "flows", folder / "flows")
    shutil.copy(ROOT / "params.yaml", folder)
    rows = (
        f"{name},single_app,task{n},{int(n < solved)},mock\n"
        for name, solved in SOLVED.items()
        for n in range(40)
    )
    scores = "checkpoint,slice,task,score,environment\n" + "".join(rows)
    files = {"dvc.yaml": PIPELINE, "scores.csv": scores, "orders": "true", "collect_orders": "true"}
    for name, text in files.items():
        (folder / name).write_text(text)
    (folder / ".dvc").mkdir()
    (folder / ".dvc/config").write_text("[core]\nno_scm = true\nanalytics = false\n")
    return folder


@pytest.fixture
def program(workspace):
    """Puts a shell script in the place of the workspace's `phonebuddy` command."""

    def write(script):
        path = workspace / ".venv/bin/phonebuddy"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    return write


@pytest.fixture
def checkpoint(workspace):
    """What training leaves of `sft`, less its weights."""
    folder = workspace / "checkpoints/sft"
    folder.mkdir(parents=True)
    card = {"name": "sft", "id": "a" * 32, "params": {}, "tags": {}, "version": 1}
    (folder / "phonebuddy.json").write_text(json.dumps(card))
    (folder / "curve.csv").write_text("update,loss\n1,2.5\n")


@pytest.fixture
def start_ui(workspace, tmp_path, monkeypatch):
    """The command finds Prefect's port busy and its scratch folder unwritable."""
    (tmp_path / "runner_storage").touch()
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with ExitStack() as stack:
        busy = stack.enter_context(socket.create_server((LOOPBACK, 0)))

        def start():
            ports = [f"--prefect-port={busy.getsockname()[1]}", f"--mlflow-port={free_port()}"]
            command = [sys.executable, "-c", UI, "ui", "--no-browser", *ports]
            process = subprocess.Popen(command, cwd=workspace, stdout=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return Ui(process, workspace)

        yield start


@pytest.fixture
def webhook():
    """A server whose `heard` has the JSON bodies that were posted to its `url`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.heard.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

        def log_message(self, *args):
            pass

    with HTTPServer((LOOPBACK, 0), Handler) as server:
        server.heard, server.url = [], f"http://{LOOPBACK}:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()
