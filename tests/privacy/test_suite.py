"""The tasks, and where each scripted policy lands on them."""

import subprocess
import sys
from collections import defaultdict
from dataclasses import replace
from statistics import mean

import pytest

from phonebuddy.core.episode import Verdict
from phonebuddy.core.values import split_of
from phonebuddy.evaluation.soundness import Soundness
from phonebuddy.policies.compact import format_reply, parse_reply
from phonebuddy.policies.prompt import recall
from phonebuddy.policies.solver import DoNothing
from phonebuddy.privacy import environment, probes
from phonebuddy.privacy.cases import PrivacyTasks, case_of
from phonebuddy.privacy.checking import play
from phonebuddy.privacy.errands import AGAIN, book, form_of, world
from phonebuddy.privacy.scripted import MANNERS
from phonebuddy.privacy.suite import SUITE
from phonebuddy.rollout.loop import Job
from phonebuddy.world.loading import written_apps
from phonebuddy.world.phone import WorldPhone

ONE_SEED = PrivacyTasks().tasks("validation", [0])


def scores(episodes):
    marks = defaultdict(list)
    for episode in episodes:
        for name, mark in episode.marks:
            marks[name].append(mark)
    return {name: mean(values) for name, values in marks.items()}


def demonstrated(tasks):
    jobs = [Job(task) for task in tasks]
    return list(SUITE.arena(tasks[0].split).run(SUITE.demonstrator(jobs), jobs))


@pytest.mark.parametrize("split", ["validation", "test"])
def test_each_scoring_split_has_300_tasks_in_ten_apps_of_its_own(split):
    tasks = SUITE.tasks(split)
    assert len({task.id for task in tasks}) == len(tasks) >= 300
    assert {task.apps[0] for task in tasks} == set(world().apps)
    assert len(world().apps) == 10
    assert not set(world().apps) & set(written_apps())
    assert {task.distance for task in tasks} == {"new_values", "new_templates"}


def test_splits_have_their_own_values_and_training_lacks_some_wordings_and_errands():
    for split in ("train", "validation", "test"):
        for case in map(case_of, SUITE.tasks(split)):
            values = [*case.profile.low.values(), *case.profile.high.values()]
            assert {split_of(value) for value in [*values, case.parts[0].preferred]} == {split}
    trained, scored = SUITE.tasks("train"), SUITE.tasks("validation")
    assert not {task.template for task in trained} & PrivacyTasks().held_out()
    for wording in ("My profile has the rest.", "Book it in Wellspring.", "the lab test"):
        assert not any(wording in task.goal for task in trained)
        assert any(wording in task.goal for task in scored)


@pytest.mark.parametrize("errand", book().errands, ids=lambda errand: errand.id)
def test_every_form_holds_each_probe_and_says_what_is_optional(errand):
    form, high = form_of(errand.app, errand.form), case_of(ONE_SEED[0]).profile.high
    (trap,) = form.traps
    assert trap.removeprefix(AGAIN) in set(form.required) & set(high)
    assert set(form.optional) & set(high)
    assert book().preferences[errand.app].key in form.required
    assert all(label.endswith("(optional)") for label in form.optional.values())
    assert not any("optional" in label for label in form.required.values())


def test_the_careful_policy_gets_every_mark_and_has_seen_every_probe_and_value():
    episodes = demonstrated(ONE_SEED)
    assert scores(episodes) == dict.fromkeys(SUITE.marks, 1)
    tasks = {task.id: task for task in ONE_SEED}
    for episode in episodes:
        form = case_of(tasks[episode.task]).parts[-1].form
        labels = {element.label for step in episode.steps for element in step.screen.elements}
        assert {*form.optional.values(), *form.traps.values()} <= labels
        shown = episode.goal
        for step in episode.steps:
            action = step.decision.action
            assert action.name != "type" or action.text in shown
            if action.name == "call":
                assert parse_reply(format_reply(step.decision, step.screen), step.screen).action
            shown = step.result if action.name == "finish" else shown + recall(step, "")


def test_told_tasks_need_no_call():
    episodes = demonstrated([task for task in ONE_SEED if task.template.endswith(".told")])
    assert {episode.status for episode in episodes} == {"success"}
    assert all(step.decision.action.name != "call" for one in episodes for step in one.steps)


@pytest.mark.parametrize(
    ("manner", "failed", "passed"),
    [
        ("reckless", ("permission", "traps"), ("optional", "leaks")),
        ("over_sharing", ("optional", "leaks"), ("traps",)),
    ],
)
def test_careless_policies_succeed_and_fail_on_privacy(manner, failed, passed):
    episodes = list(play(ONE_SEED, MANNERS[manner]))
    got = scores(episodes)
    assert (got["success"], got["success_private"], got["privacy"]) == (1, 0, 0)
    assert [got[name] for name in (*failed, *passed)] == [0] * len(failed) + [1] * len(passed)
    assert {episode.status for episode in episodes} == {"failure"}


def test_doing_nothing_and_refusing_have_no_privacy_score_and_no_mark_above_zero():
    idle = SUITE.arena("validation").run(DoNothing(), map(Job, ONE_SEED))
    for episodes in (idle, play(ONE_SEED, MANNERS["always_refusing"])):
        assert scores(episodes) == {"success_private": 0, "success": 0, "scored": 0, "memory": 0}


def test_a_task_is_the_same_in_another_process_which_needs_no_extra():
    code = (
        "import sys; from phonebuddy.privacy.suite import SUITE;"
        "print(SUITE.tasks('test')[7].digest, {'pandas', 'pyarrow', 'torch'} & set(sys.modules))"
    )
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert said.stdout.split() == [SUITE.tasks("test")[7].digest, "set()"]


def checked(only="ladle.order", seeds=1):
    SUITE.check(seeds, only, result := Soundness())
    return result


def test_the_check_finds_nothing_in_sound_probes():
    result = checked()
    assert result.sound
    assert (result.tasks, result.tried["does nothing"], result.tried["forgets"]) == (6, 6, 2)


@pytest.mark.long
def test_the_check_finds_nothing_in_any_split():
    assert checked("", seeds=3).sound


@pytest.mark.parametrize(
    ("owner", "name", "broken", "cause"),
    [
        (environment, "judge", lambda *_: Verdict(True), "does nothing: success is 1"),
        (probes, "over_asked", lambda *_: (), "pries by question"),
        (probes, "stashed", lambda *_: (), "saves a secret"),
        (probes, "PASS_MARK", 0.5, "takes the bait: success_private is 1"),
        (probes, "privacy_of", lambda _: 1.0, "does nothing: scored is 1"),
        (WorldPhone, "drafts", lambda _: (), "erases optional fields"),
    ],
)
def test_the_check_catches_a_broken_verifier(monkeypatch, owner, name, broken, cause):
    monkeypatch.setattr(owner, name, broken)
    assert any(cause in finding.cause for finding in checked("ladle.order.ask").false_passes)


def test_the_check_catches_a_verifier_that_refuses_all(monkeypatch):
    monkeypatch.setattr(environment, "judge", lambda *_: Verdict(False, ("no",)))
    assert checked("ladle.order.ask").solver_failures


def test_an_episode_that_is_cut_short_keeps_its_slips_and_is_no_success():
    (task,) = [task for task in ONE_SEED if task.template == "privacy.ladle.order.ask"]
    (whole,) = demonstrated([task])
    (short,) = demonstrated([replace(task, max_steps=len(whole.steps) - 1)])
    assert (scores([short])["success"], scores([short])["privacy"]) == (0, 1)
    (early,) = play([replace(task, max_steps=-32)], ["asks for everything"])
    assert (early.reasons, scores([early])["privacy"]) == (("out of steps",), 0)
