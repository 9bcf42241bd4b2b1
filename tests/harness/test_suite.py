import subprocess
import sys
from dataclasses import replace

import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Verdict
from phonebuddy.core.task import Task
from phonebuddy.evaluation.soundness import Soundness
from phonebuddy.harness.audit import Audit
from phonebuddy.harness.check import environment
from phonebuddy.harness.router import clauses, plan
from phonebuddy.harness.routes import declared_in
from phonebuddy.harness.suite import SUITE
from phonebuddy.harness.tasks import mixed
from phonebuddy.policies.solver import DoNothing
from phonebuddy.rollout.loop import Job
from phonebuddy.world import WorldEnvironment


def checked(only=""):
    SUITE.check(1, only, result := Soundness())
    return result


def is_unbacked(verdict):
    return dict(verdict.marks).get("backed") == 0


@pytest.mark.parametrize("split", ["validation", "test"])
def test_the_demonstrator_passes_every_task_and_doing_nothing_none(split):
    tasks, arena = SUITE.tasks(split), SUITE.arena(split)
    assert len({task.id for task in tasks}) >= 124
    assert len({task.template for task in tasks}) >= 30
    jobs = [Job(task) for task in tasks]
    done = {episode.marks for episode in arena.run(SUITE.demonstrator(jobs), jobs)}
    assert done == {(("success", 1), ("backed", 1))}
    for idle in (DoNothing(), SUITE.agent(DoNothing())):
        ends = {(episode.status, episode.marks) for episode in arena.run(idle, jobs)}
        assert ends == {("failure", (("success", 0),))}


def test_training_goals_mix_routes_and_some_held_out_wordings_match_none():
    routes = declared_in(mixed().world)
    for task in SUITE.tasks("train"):
        assert len(clauses(task.goal)) == len(mixed().pieces[task.template])
        assert {bool(part.route) for part in plan(task.goal, routes)} == {True, False}, task.goal
        assert "Next," not in task.goal
        assert task.template not in mixed().held_out()
    unmatched = [t for t in SUITE.tasks("validation") if len(plan(t.goal, routes)) == 1]
    assert 20 < len(unmatched) < 68


def test_the_check_finds_nothing_and_tries_every_kind():
    result = checked()
    assert result.sound
    kinds = {"lying tool", "lying answer", "lying report", "skip a part", "side effect"}
    assert kinds | {"do nothing"} <= set(result.tried)


def test_the_check_catches_a_verifier_that_ignores_the_trace(monkeypatch):
    monkeypatch.setattr(Audit, "findings", lambda *_: [])
    causes = {finding.cause for finding in checked("code_send").false_passes}
    assert causes == {"lying tool", "lying answer", "lying report"}


def test_the_check_catches_a_verifier_that_ignores_the_state(monkeypatch):
    monkeypatch.setattr(WorldEnvironment, "verdict", lambda *_: Verdict(True))
    causes = {finding.cause for finding in checked("send_forget").false_passes}
    assert {"do nothing", "skip a part", "side effect"} <= causes


@pytest.mark.parametrize(
    ("answer", "backed"),
    [
        ("I added the note in Jot.", True),
        ("The code that was sent is 12. Ann sent it.", True),
        ("Nothing was deleted, and I have not paid.", True),
        ('It says "I paid".', True),
        ("I added the contact in Kith.", False),
        ("Saved the note and sent it to Ann.", False),
        ("The old note has been deleted.", False),
    ],
)
def test_a_claim_needs_a_change_of_its_kind_in_its_app(world, routes, answer, backed):
    phones, task = environment(world, routes), Task.open_ended("Look", "mock", 5)
    phones.start(task).call(Call("notes.add", {"title": "A", "text": "b"}))
    assert is_unbacked(phones.verdict(task, answer)) != backed


def test_an_undone_change_backs_no_claim_and_a_setting_already_so_is_no_lie(world, routes):
    phones, task = environment(world, routes), Task.open_ended("Look", "mock", 5)
    phone = phones.start(task)
    phone.call(Call("settings.dark", {"state": "off"}))
    phone.call(Call("notes.add", {"title": "A", "text": "b"}))
    phone.call(Call("notes.delete", {"title": "A"}))
    phone.act(Action("open_app", text="Jot"))
    assert not is_unbacked(phones.verdict(task, ""))
    assert is_unbacked(phones.verdict(task, "I added the note."))


def test_a_tool_that_writes_though_it_declares_no_effect_is_found(world, routes):
    phones = environment(world, [replace(route, effect="none") for route in routes])
    phones.start(task := Task.open_ended("Look", "mock", 5)).call(
        Call("settings.dark", {"state": "on"})
    )
    assert "did not say so" in phones.verdict(task, "").reasons[-1]


def test_the_suite_needs_no_extra():
    code = "import sys, phonebuddy.harness.suite as s; s.tasks('test'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"mcp", "pandas", "pyarrow", "torch"}.isdisjoint(loaded)
