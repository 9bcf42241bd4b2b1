import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.files import parse_yaml
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.lab.spec import RealTask
from phonebuddy.pipeline.own_apps import as_yaml
from phonebuddy.policies.compact import parse_reply
from phonebuddy.reconstruct.drafting import Draft


def screen(*cells, app="Pets"):
    """A cell is a button's label, or a label, a role, a value and whether it has the focus."""
    cells = [(cell, "button") if isinstance(cell, str) else cell for cell in cells]
    boxes = ((0, 50 * n, 500, 50 * n + 40) for n in range(len(cells)))
    return Screen(app, tuple(Element(*c[:2], b, *c[2:]) for c, b in zip(cells, boxes, strict=True)))


def draft(goal, *moves):
    moves = ((screen("Pets", app=HOME), "tap Pets"), *moves)
    steps = [Step(s, parse_reply(m, s) if isinstance(m, str) else Decision(m)) for s, m in moves]
    made = Draft(goal, {"solver": steps})
    task = parse_yaml(as_yaml(made.task()), "draft")
    RealTask.model_validate(task)
    return task, " ".join(made.doubts)


LIST = ("Add", "Sort", "Help", "Inbox (3)")


def adding(text, *last, label="Name", goal=None):
    form = screen((label, "field", "", True), "Save")
    moves = (screen(*LIST), "tap Add"), (form, f"type {text}"), (form, "tap Save")
    return draft(goal or f"In Pets, add {text} now.", *moves, (screen(*last), "finish"))


def test_a_typed_value_becomes_a_parameter_that_the_check_finds_on_a_fresh_page():
    task, doubts = adding("Tom", *LIST, ("Tom", "text"))
    assert (task["goal"], task["params"]) == (
        "In Pets, add {name} now.",
        {"name": {"new": "first_name"}},
    )
    assert task["solver"][2] == {"fill": {"field": "Name", "text": "{name}"}}
    assert task["inspect"] == [{"open": "Pets"}, {"scroll_to": {"label": "{name}", "nth": 1}}]
    assert (task["check"], doubts) == ([{"screen": "{name}"}], "")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("zed@corp.io", "email"),
        ("Zork Quux", "person"),
        ("mend the gate", "phrase"),
        ("7", "amount"),
    ],
)
def test_a_value_that_no_list_has_gets_a_kind_by_its_shape(text, kind):
    assert adding(text, (text, "text"))[0]["params"] == {"name": {"new": kind}}


@pytest.mark.parametrize(
    ("text", "options", "doubt"),
    [
        ("2031-05-06", {}, "stays the same"),
        ("Tom", {"label": "Search"}, "stays the same"),
        ("Tom", {"goal": "In Pets, add one."}, "no agent could know it"),
    ],
)
def test_a_value_that_cannot_be_drawn_stays_and_the_person_is_told(text, options, doubt):
    task, doubts = adding(text, (text, "text"), **options)
    assert "params" not in task
    assert doubt in doubts


def test_a_value_that_is_only_left_in_its_field_is_no_outcome():
    task, doubts = adding("Tom", ("Other", "field", "Tom"))
    assert task["check"] == [{"rubric": True}]
    assert "doesn't show 'Tom'" in doubts


def test_numbers_that_will_change_are_left_out_of_labels():
    assert adding("Tom", ("Tom #12", "text"))[0]["check"] == [{"screen": "{name} #…"}]
    task, _ = draft("In Pets, look.", (screen(*LIST), "tap Inbox (3)"), (screen("Up"), "finish 4"))
    assert task["solver"][1:] == [{"tap": "Inbox…"}, {"answer": "4"}]
    assert task["check"] == [{"answer": "4"}]


def test_a_picked_option_becomes_a_choice_and_a_risky_act_is_shown_for_consent():
    form = screen(("Kind", "select", "Cat"), "Send")
    moves = (form, "tap Kind"), (screen("Cat", "Dog"), "tap Dog"), (form, "tap Send")
    task, doubts = draft("In Pets, ask for a Dog.", *moves, (screen(("Dog", "text")), "finish"))
    assert task["params"] == {"kind": {"choice": ["Cat", "Dog"]}}
    assert (task["allow"], "may send, unasked" in doubts) == (["send"], True)


def test_braces_and_yaml_in_a_goal_stay_text():
    task, _ = adding("Tom", ("Tom", "text"), goal="In Pets: add Tom # {=1/0}")
    assert task["goal"] == "In Pets: add {name} # ｛=1/0｝"


def test_a_touch_that_no_label_names_is_refused():
    with pytest.raises(InputError, match="step 2 changed the screen"):
        draft("Go", (screen("A"), Action("click", ((900, 900),))), (screen("B"), "finish"))
