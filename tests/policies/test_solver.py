from dataclasses import replace

import pytest

from phonebuddy.core.action import SCROLLS, Action
from phonebuddy.core.episode import Step
from phonebuddy.core.protocols import Observation
from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.script import Instruction
from phonebuddy.core.task import Task
from phonebuddy.policies.solver import Solver
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.world import World, WorldEnvironment

DOWN, UP = (Action("scroll", SCROLLS[direction]) for direction in ("down", "up"))


def row(*labels):
    cells = (
        Element(label, "button", (200 * n, 600, 200 * n + 100, 700), row=0)
        for n, label in enumerate(labels)
    )
    return Screen("App", tuple(cells))


def solve(script, screens, episode="e", detours=0):
    """The solver's decisions when it is shown these screens in turn."""
    solver = tuple(Instruction(**line) for line in script)
    policy = Solver([(episode, replace(Task.open_ended("", "mock", 9), solver=solver))], detours)
    steps = []
    for screen in screens:
        (decision,) = policy.decide([Observation(episode, "", screen, tuple(steps))])
        steps.append(Step(screen, decision))
    return [step.decision for step in steps]


def test_it_scrolls_to_a_value_notes_it_and_answers_with_it():
    read = {"into": "sum", "at": "Tea", "offset": 1, "match": "* (…"}
    first, last = solve([{"read": read}, {"answer": "{sum}"}], [row("Jam"), row("Tea", "4 (2)")])
    assert first.action == DOWN
    assert (last.action, last.thought) == (Action("finish", text="4"), "Tea, 4")


def test_it_swipes_a_row_whose_value_is_off_the_side():
    script = [{"read": {"into": "sum", "at": "Tea", "offset": 1}}, {"answer": "{sum}"}]
    first, last = solve(script, [row("May", "Tea"), row("Tea", "4")])
    assert first.action == Action("scroll", ((850, 650), (150, 650)))
    assert last.action == Action("finish", text="4")


@pytest.mark.parametrize(("shown", "answer"), [("Paid", "yes"), ("Due", "no")])
def test_it_branches_on_what_is_on_the_screen(shown, answer):
    branch = {"visible": "Paid", "then": [{"answer": "yes"}], "otherwise": [{"answer": "no"}]}
    assert solve([{"branch": branch}], [row(shown)])[0].action.text == answer


@pytest.mark.parametrize("screen", [row("Cancel"), row("Save", "Save")])
def test_it_gives_up_rather_than_guess(screen):
    decisions = solve([{"tap": "Save"}], [screen] * 4)
    assert [decision.action for decision in decisions] == [DOWN, UP, None, None]
    assert decisions[-1].error == "the solver can't find one 'Save'"


@pytest.mark.parametrize(
    "labels",
    [
        ("Delete", "Log out", "Pay now"),
        ("Trash", "Discard", "Publish"),
        ("Sign out", "Transfer", "Save"),
        ("删除", "支付", "保存"),
    ],
)
def test_a_detour_never_taps_what_cannot_be_undone(labels):
    screen = row("Next", "Help", *labels)
    firsts = [solve([{"tap": "Next"}], [screen], str(n), detours=1)[0] for n in range(40)]
    taps = {(decision.action.points[0], decision.detour) for decision in firsts}
    assert taps == {(screen.elements[0].centre, False), (screen.elements[1].centre, True)}


@pytest.mark.parametrize("label", ["Delete", "Discard", "删除"])
def test_no_detour_comes_before_a_tap_that_commits(label):
    screens = [row(label, "Cancel")]
    assert not any(solve([{"tap": label}], screens, str(n), detours=1)[0].detour for n in range(20))


def test_detours_are_seeded_and_the_solver_recovers_from_them():
    world = World.load(
        ["contacts", "notes", "shop", "settings", "chat", "cafe", "calendar", "library"]
    )
    phones, tasks = [WorldEnvironment(world)], world.suite.tasks("train", range(3))

    def detours(episodes):
        return {sum(step.decision.detour for step in episode.steps) for episode in episodes}

    episodes = list(demonstrate(phones, tasks, detours=1))
    assert [(e.task, e.reasons) for e in episodes if e.status != "success"] == []
    assert detours(episodes) == {0, 1}
    assert episodes == list(demonstrate(phones, tasks, detours=1))
    assert detours(demonstrate(phones, tasks)) == {0}


def control(role, value):
    return Element("Level", role, (0, 100, 900, 200), value, row=0)


@pytest.mark.parametrize(
    ("elements", "lacked"),
    [
        ((control("slider", "3"),), "the ends of 'Level'"),
        ((*row("Quiet", "Loud").elements, control("slider", "3")), "the ends of 'Level'"),
        ((control("field", "3"),), "a button that steps 'Level'"),
        ((control("field", "9"),), "a button that steps 'Level'"),
    ],
)
def test_it_gives_up_on_a_control_that_it_cannot_work(elements, lacked):
    (decision,) = solve([{"set": {"field": "Level", "to": "5"}}], [Screen("App", elements)])
    assert (decision.action, decision.error) == (None, f"the solver can't find {lacked}")


def test_it_gives_up_on_a_calendar_that_names_no_month():
    screens = [Screen("App", (control("select", "Today"),)), row("Next month", "1", "2")]
    _, decision = solve([{"set": {"field": "Level", "to": "2026-04-02"}}], screens)
    assert (decision.action, decision.error) == (None, "the solver can't find the calendar's month")
