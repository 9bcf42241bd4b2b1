"""A real `mlflow server`, as the remote that `MLFLOW_TRACKING_URI` names."""

import sys
from pathlib import Path

import pytest
from tracked import aliases, episode, run, screenshot, traced, train

from phonebuddy.core.errors import InputError
from phonebuddy.pipeline import registry, tracking
from phonebuddy.pipeline.mlflow_store import VARIABLE
from phonebuddy.pipeline.traces import log_episodes
from phonebuddy.system.processes import LOOPBACK, Service, free_port

pytestmark = pytest.mark.servers


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home, port = tmp_path_factory.mktemp("server"), free_port()
    command = [sys.executable, "-m", "mlflow", "server", f"--host={LOOPBACK}", f"--port={port}"]
    command += ["--workers=1", f"--backend-store-uri=sqlite:///{home}/server.db"]
    env = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    with Service("MLflow", command, home / "log", env, home) as service:
        service.wait_until_up(f"http://{LOOPBACK}:{port}/health", 240)
        yield home, f"{LOOPBACK}:{port}"


@pytest.fixture(autouse=True)
def artifacts(server, tmp_path, monkeypatch, capfd):
    home, place = server
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", LOOPBACK)
    monkeypatch.setenv(VARIABLE, f"http://ann:hunter2@{place}/")
    yield home / "mlartifacts"
    assert not list(tmp_path.glob("ml*"))
    assert "hunter2" not in "".join(capfd.readouterr())


def test_a_run_goes_to_the_server_with_its_curve_scores_and_files(server, artifacts):
    made = train("sft")
    tracker = tracking.Tracker("sft", "key", {"sft": {"updates": 1}}, "tiny", [], Path("scratch"))
    tracker.log({"update": 1, "loss": 0.5})
    tracker.keep("groups/1.json", b"[]")
    tracker.write(made)
    tracker.end("FINISHED")
    Path("index.html").write_text("report")
    tracking.log_scores("sft", {"real/overall": 40.0}, "test", Path("index.html"))
    found = run("sft")
    assert found.data.metrics == {"train/loss": 0.5, "test/real/overall": 40}
    kept = artifacts.glob(f"*/{found.info.run_id}/**/*.*")
    assert {file.name for file in kept} == {"1.json", "index.html"}


def test_another_workspace_gets_the_champion_and_can_undo_it(tmp_path, monkeypatch):
    old = registry.register(train("real", b"old").name)
    new = registry.register(train("real", b"new").name)
    assert registry.register("real") == new
    registry.promote(old, None)
    registry.promote(new, old)
    registry.note(new, {"gate": "passed"})
    assert aliases() == {"real": new.number, "champion": new.number}

    (tmp_path / "other").mkdir()
    monkeypatch.chdir(tmp_path / "other")
    assert registry.undo() == old
    with registry.files(registry.champion()) as folder:
        assert (folder / "model.safetensors").read_bytes() == b"old"
    assert not folder.exists()
    assert registry.undo() is None
    with pytest.raises(InputError, match="no promotion"):
        registry.undo()


def test_traces_go_to_the_server_once_and_follow_a_changed_verdict():
    train("sft")
    log_episodes("sft", [episode("a"), episode("b")], screenshot)
    log_episodes("sft", [episode("a")], lambda _: pytest.fail("it was traced again"))
    log_episodes("sft", [episode("a"), episode("b", status="failure")], screenshot)
    assert set(traced("sft")) == {"a", "b"}
    (overruled,) = traced("sft", "tags.status = 'failure'").values()
    root, tap, *_ = overruled.data.spans
    assert root.outputs == {"result": {"status": "failure", "answer": "五 5"}}
    assert tap.inputs["messages"][0]["content"][0]["image_url"]["url"].startswith("data:image/")
