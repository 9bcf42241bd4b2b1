import json
import os
import socket
import sqlite3
import threading
import time
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from mlflow import MlflowClient
from tracked import enter_empty_store, run, train

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.pipeline import mlflow_store, tracking
from phonebuddy.pipeline.mlflow_store import VARIABLE, Store
from phonebuddy.system.processes import LOOPBACK


@pytest.fixture
def local(tmp_path_factory, monkeypatch):
    enter_empty_store(tmp_path_factory, monkeypatch)


@pytest.fixture
def fault_at(tmp_path, monkeypatch, capfd):
    """What a user is told of the server on a port."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", LOOPBACK)

    def fault_at(port):
        monkeypatch.setenv(VARIABLE, f"http://ann:hunter2%21/@x@{LOOPBACK}:{port}")
        start = time.monotonic()
        with pytest.raises(Fault, match=f"MLflow at http://{LOOPBACK}:{port} can't") as fault:
            score(train("sft").name)
        assert time.monotonic() - start < 20
        assert "hunter2" not in str(fault.value) + "".join(capfd.readouterr())
        assert "MLFLOW_TRACKING_PASSWORD" not in os.environ
        assert not Path("mlruns").exists()
        return str(fault.value)

    return fault_at


def score(name):
    Path("index.html").write_text("report")
    tracking.log_scores(name, {"real/overall": 40.0}, "test", Path("index.html"))


def test_a_checkpoint_from_elsewhere_gets_one_run_with_its_curve_and_scores(local):
    train("sft")
    score("sft")
    score("sft")
    store = Store()
    (found,) = store.client.search_runs([store.experiment])
    assert (found.info.run_name, found.info.status) == ("sft", "FINISHED")
    assert (found.data.params, found.data.metrics["test/real/overall"]) == ({"seed": "0"}, 40)
    curve = store.client.get_metric_history(found.info.run_id, "train/loss")
    assert [(point.step, point.value) for point in curve] == [(1, 0.5), (3, 0.25)]


def test_the_comparison_links_the_runs_of_the_present_checkpoints(local):
    assert tracking.pages("http://ui") == {}
    train("unscored")
    assert tracking.pages("http://ui") == {}
    for name in ("real", "sft", "real"):
        score(train(name).name)
    pages = tracking.pages("http://ui")
    assert list(pages) == ["Scores", "Compare", "Traces"]
    runs = json.loads(parse_qs(pages["Compare"].partition("?")[2])["runs"][0])
    assert runs == [run(name).info.run_id for name in ("sft", "real")]


def test_a_closed_port_is_a_fault(fault_at):
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        assert "Connection refused" in fault_at(closed.getsockname()[1])


def test_a_silent_server_is_a_fault(fault_at, monkeypatch):
    monkeypatch.setattr(mlflow_store, "ANSWER_SECONDS", 1)
    with socket.create_server((LOOPBACK, 0)) as silent:
        assert "timed out" in fault_at(silent.getsockname()[1])


@pytest.mark.parametrize("status", [401, 503])
def test_a_server_that_refuses_the_login_or_the_work_is_a_fault(fault_at, status):
    logins = set()

    class Refuse(BaseHTTPRequestHandler):
        def do_GET(self):
            logins.add(self.headers["Authorization"])
            self.send_response(status)
            self.send_header("Retry-After", "30")
            self.end_headers()

    with HTTPServer((LOOPBACK, 0), Refuse) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        told = fault_at(server.server_port)
        server.shutdown()
    assert str(status) in told.partition("can't be used")[2]
    assert logins == {"Basic " + b64encode(b"ann:hunter2!/@x").decode()}


@pytest.mark.parametrize("uri", ["postgresql://ann:hunter2@db/x", "http://ann:hunter2@", "runs"])
def test_an_address_that_is_no_server_is_refused_without_being_shown(monkeypatch, uri):
    monkeypatch.setenv(VARIABLE, uri)
    with pytest.raises(InputError, match="should be a tracking server's address") as refusal:
        mlflow_store.server()
    assert "hunter2" not in str(refusal.value)


def test_a_database_whose_making_is_cut_short_is_not_left_behind(tmp_path, monkeypatch):
    def killed(engine):
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("mlflow.store.db.utils._upgrade_db", killed)
        with pytest.raises(KeyboardInterrupt):
            Store()
    assert list(Path("mlruns").iterdir()) == []


@pytest.mark.parametrize("call", range(4))
@pytest.mark.parametrize("arrives", [False, True])
def test_a_run_cut_off_at_any_call_is_one_run_with_each_point_once(
    local, monkeypatch, call, arrives
):
    calls, log_batch = count(), MlflowClient.log_batch

    def cut_off(*arguments):
        if (number := next(calls)) != call or arrives:
            log_batch(*arguments)
        if number == call:
            raise KeyboardInterrupt

    def trained():
        tracker = tracking.Tracker("sft", "key", {"seed": 0}, "tiny", [], Path("scratch"))
        for update in (1, 2, 3):
            tracker.log({"update": update, "loss": 1 / update})

    monkeypatch.setattr(MlflowClient, "log_batch", cut_off)
    with pytest.raises(KeyboardInterrupt):
        trained()
    trained()
    store = Store()
    (found,) = store.client.search_runs([store.experiment])
    assert (found.data.params, found.data.tags["checkpoint"]) == ({"seed": "0"}, "sft")
    curve = store.client.get_metric_history(found.info.run_id, "train/loss")
    assert sorted(point.step for point in curve) == [1, 2, 3]


def test_a_half_made_run_of_a_checkpoint_from_elsewhere_is_finished(local, monkeypatch):
    train("sft")
    with monkeypatch.context() as patch:
        patch.setattr(MlflowClient, "log_batch", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            run("sft")
    assert (run("sft").info.status, run("sft").data.params) == ("FINISHED", {"seed": "0"})
    assert len(Store().client.search_runs([Store().experiment])) == 1


def test_an_error_of_the_database_is_a_fault_and_no_traceback(local, capfd):
    store = Store()
    sqlite3.connect(mlflow_store.DATABASE).execute("DROP TABLE runs")
    with pytest.raises(Fault, match="no such table"), store.calls():
        store.client.get_run("absent")
    assert "Traceback" not in capfd.readouterr().err
