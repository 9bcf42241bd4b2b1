"""Made-up checkpoints and episodes for the tests of MLflow."""

import json
import shutil
import uuid
from contextlib import chdir
from dataclasses import asdict, replace
from io import BytesIO
from pathlib import Path

from mlflow.tracing.client import TracingClient
from PIL import Image

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Episode, Step
from phonebuddy.core.screen import Screen
from phonebuddy.pipeline import cards, registry, tracking
from phonebuddy.pipeline.mlflow_store import Store, opened

STEPS = (
    Step(Screen("Kith", ()), Decision(Action("click", ((500, 250),)), reply="tap Ann"), "home"),
    Step(Screen("Kith", ()), Decision(None, reply="tap", error="no target")),
    Step(Screen("Kith", ()), Decision(Action("finish", text="五 5"), reply="finish 五 5"), "home"),
)


def enter_empty_store(tmp_path_factory, monkeypatch):
    """A copy of one database, since MLflow takes seconds to make one."""
    if not (first := tmp_path_factory.getbasetemp() / "empty store").exists():
        first.mkdir()
        with chdir(first):
            Store()
    folder = tmp_path_factory.mktemp("tracked") / "work space"
    shutil.copytree(first, folder, symlinks=True)
    monkeypatch.chdir(folder)
    return folder


def train(name, weights=b"weights"):
    shutil.rmtree(folder := Path("checkpoints", name), ignore_errors=True)
    folder.mkdir(parents=True)
    card = cards.Card(name, uuid.uuid4().hex, {"seed": "0"}, {"parent": "tiny"})
    (folder / cards.CARD).write_text(json.dumps(asdict(card)))
    (folder / tracking.CURVE).write_text("update,loss\n1,0.5\n2,\n3,0.25\n")
    (folder / "model.safetensors").write_bytes(weights)
    return folder


def episode(name, **changes):
    place = ("mock", "single_app", "validation", "new_values")
    made = Episode(name, "me", f"task-{name}", "kith.call", *place, 0, "Call Ann", STEPS, "success")
    return replace(made, **changes)


def screenshot(key):
    assert key == "home"
    Image.new("RGB", (1080, 2400), "white").save(data := BytesIO(), "PNG")
    return data.getvalue()


def run(name):
    with opened() as store:
        return store.client.get_run(tracking.run_of(store, name))


def aliases():
    with opened() as store:
        found = store.client.get_registered_model(registry.MODEL).aliases
    return {alias: int(number) for alias, number in found.items()}


def traced(name, where=None):
    """The run's traces, by episode."""
    run_id = run(name).info.run_id
    with opened() as store:
        found = TracingClient(store.uri).search_traces(
            locations=[store.experiment], run_id=run_id, filter_string=where
        )
    by_episode = {trace.info.tags["episode"]: trace for trace in found}
    assert len(by_episode) == len(found)
    return by_episode
