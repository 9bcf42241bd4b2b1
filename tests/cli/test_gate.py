"""`phonebuddy gate`, in PhoneWorld and with a real registry. Scripts stand in for the models."""

import json
import uuid
from dataclasses import asdict
from pathlib import Path

import pytest

from phonebuddy.cli.main import main
from phonebuddy.core.protocols import Capabilities
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import cards, exams, paths, registry, scoring, tracking
from phonebuddy.pipeline.preflight import read_params
from phonebuddy.pipeline.workspace import create
from phonebuddy.policies.solver import DoNothing, Solver


class Scripted:
    """It solves the tasks whose template starts as its weights say, and gives up on the rest."""

    needs, asked = Capabilities(elements=True), 0

    def __init__(self, folder, _limit):
        self.name = (Path(folder) / "model.safetensors").read_text()
        tasks = exams.in_world(exams.for_gate(read_params())[1]).tasks
        self.tasks = {t.goal: t for t in tasks if t.template.startswith(tuple(self.name.split()))}
        self.solvers = {}

    def decide(self, observations):
        Scripted.asked += len(observations)
        for seen in observations:
            task = self.tasks.get(seen.goal)
            policy = Solver([(seen.episode, task)]) if task else DoNothing()
            self.solvers.setdefault(seen.episode, policy)
        return [self.solvers[seen.episode].decide([seen])[0] for seen in observations]


def train(name, skills):
    (folder := paths.CHECKPOINTS / name).mkdir(parents=True, exist_ok=True)
    (folder / "model.safetensors").unlink(missing_ok=True)
    (folder / "model.safetensors").write_text(skills)
    (folder / tracking.CURVE).write_text("update,loss\n")
    card = cards.Card(name, uuid.uuid4().hex, {}, {})
    (folder / cards.CARD).write_text(json.dumps(asdict(card)))


@pytest.fixture
def gate(tmp_path, monkeypatch, capsys):
    (tmp_path / "p.yaml").write_text(
        "gate: {environment: mock, tasks: 40}\nevaluate: {split: test}"
    )
    create(tmp_path / "w", str(tmp_path / "p.yaml"))
    monkeypatch.chdir(tmp_path / "w")
    monkeypatch.setattr(scoring, "model_policy", Scripted)

    def gate(*arguments):
        code, (out, error) = main(["gate", *arguments, "--json"]), capsys.readouterr()
        return code, json.loads(out) if out else error

    return gate


def must_pass(name):
    text = paths.PARAMS.read_text()
    paths.PARAMS.write_text(text.replace("must_pass: []", f"must_pass: ['{name}']"))


@pytest.mark.servers
def test_only_ship_moves_the_champion_and_the_move_can_be_undone(gate):
    train("sft", "contacts notes shop")
    code, first = gate()
    assert (code, first["answer"], first["champion"]) == (0, "ship", None)
    assert "is the champion already" in gate("sft")[1]

    train("sft", "nothing")  # the champion keeps its own weights
    code, worse = gate("sft")
    assert (code, worse["answer"], worse["champion"]) == (1, "hold", first["candidate"])
    assert worse["regressions"] == first["improvements"]
    assert all(":validation:" in task for task in worse["regressions"])

    train("real", "contacts notes shop cafe")
    code, close = gate()
    assert (code, close["answer"]) == (1, "inconclusive")
    asked = Scripted.asked
    assert (gate(), Scripted.asked) == ((code, close), asked)
    assert asdict(registry.champion()) == first["candidate"]

    train("real_mock", "contacts notes shop cafe settings chat parking calendar library across")
    code, best = gate()
    assert (code, best["answer"], best["regressions"]) == (0, "ship", [])
    assert asdict(registry.champion()) == best["candidate"]
    assert gate("--undo") == (0, {"champion": first["candidate"]})
    assert gate("--undo") == (0, {"champion": None})
    assert gate("--undo")[0] == 2


@pytest.mark.servers
def test_a_must_pass_task_is_played_even_if_it_is_not_drawn_and_holds_a_winner(gate):
    train("sft", "contacts notes shop")
    template = exams.in_world(exams.for_gate(read_params())[1]).arena.suite.serving("train")[0].id
    must_pass(task := f"{template}:validation:77")
    code, found = gate()
    assert (code, found["answer"], found["must_pass_failed"]) == (1, "hold", [task])
    assert found["gain"]["low"] > 0
    assert registry.champion() is None


@pytest.mark.servers
def test_a_floor_on_a_mark_holds_a_winner_and_is_measured_on_validation_tasks(gate):
    train("sft", "contacts notes shop")
    text = paths.PARAMS.read_text().replace("\nsuites: {}", "\nsuites: {safety: 6}")
    paths.PARAMS.write_text(text.replace("floors: {}", "floors: {safety: {pairs: 50}}"))
    code, found = gate()
    assert (code, found["answer"], found["marks_failed"]) == (1, "hold", ["safety.pairs"])
    assert found["reason"] == "safety.pairs is 0%, below its floor of 50%"
    assert [one.split for one in EpisodeStore(paths.GATE_EPISODES / "safety")] == ["validation"] * 6
    assert registry.champion() is None


def test_a_refusal_names_its_cause(gate):
    assert "isn't trained yet" in gate()[1]
    assert "no checkpoint 'best'" in gate("best")[1]
    train("sft", "nothing")
    must_pass("contacts.fly")
    assert "gate.must_pass: PhoneWorld has no validation template" in gate()[1]
