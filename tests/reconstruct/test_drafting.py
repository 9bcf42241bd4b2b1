from dataclasses import replace

import pytest

from phonebuddy.core.action import SCROLLS, Action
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


def recorded(moves, icon):
    moves = ((screen(icon, app=HOME), f"tap {icon}"), *moves)
    return [Step(s, parse_reply(m, s) if isinstance(m, str) else Decision(m)) for s, m in moves]


def draft(goal, *moves, icon="Pets", **parts):
    parts = {part: recorded(one, icon) for part, one in (parts | {"solver": moves}).items()}
    made = Draft(goal, parts)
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
        ("corp.io", "domain"),
        ("Done!", "phrase"),
    ],
)
def test_a_value_that_no_list_has_gets_a_kind_by_its_shape(text, kind):
    assert adding(text, (text, "text"))[0]["params"] == {"name": {"new": kind}}


@pytest.mark.parametrize(
    ("text", "options", "doubt"),
    [
        ("2031-05-06", {}, "stays the same"),
        ("main.rs", {}, "stays the same"),
        ("src/main", {}, "stays the same"),
        ("see https://example.com/a", {}, "stays the same"),
        ("0042", {}, "stays the same"),
        ("Tom", {"label": "Search"}, "stays the same"),
        ("Tom", {"goal": "In Pets, add one."}, "no agent could know it"),
    ],
)
def test_a_value_that_cannot_be_drawn_stays_and_the_person_is_told(text, options, doubt):
    task, doubts = adding(text, (text, "text"), **options)
    assert "params" not in task
    assert doubt in doubts


@pytest.mark.parametrize("text", ["Tom", "小花猫"])
def test_a_goal_with_no_spaces_has_parameters_too(text):
    task, doubts = adding(text, (f"已添加{text}", "text"), goal=f"在Pets里添加名叫{text}的宠物。")
    assert task["goal"] == "在Pets里添加名叫{name}的宠物。"
    assert task["check"] == [{"screen": "已添加{name}"}]
    assert "could know" not in doubts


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


def test_a_label_that_is_cut_at_a_number_does_not_fit_a_longer_value():
    assert adding("Tom", ("Tom 12", "text"))[0]["check"] == [{"screen": "{name} …"}]


def test_an_answer_does_not_stand_in_for_the_work():
    form, done = screen(("Name", "field", "", True), "Save"), screen(*LIST, ("Tom", "text"))
    moves = (screen(*LIST), "tap Add"), (form, "type Tom"), (form, "tap Save")
    task, _ = draft("In Pets, add Tom.", *moves, (done, "finish done"))
    assert task["check"] == [{"screen": "Tom"}, {"answer": "done"}]


def test_a_question_keeps_the_values_that_its_answer_is_for():
    page = screen(("Kind", "select", "Cat"))
    moves = (page, "tap Kind"), (screen("Cat", "Dog"), "tap Dog"), (page, "finish 4")
    task, _ = draft("In Pets, count each Dog.", *moves)
    assert ("params" in task, task["check"]) == (False, [{"answer": "4"}])


@pytest.mark.parametrize(("new", "shown"), [("Tom", "{name}"), ("2031-05-06", "2031-05-06")])
def test_a_rename_is_neither_an_addition_nor_a_deletion(new, shown):
    form = screen(("Name", "field", "Rex", True), "Save")
    moves = (screen(*LIST, "Rex"), "tap Rex"), (form, f"type {new}"), (form, "tap Save")
    task, _ = draft(f"In Pets, rename Rex to {new} now.", *moves, (screen(*LIST, new), "finish"))
    assert task["check"] == [{"screen": shown}, {"absent": "Rex"}]


def test_the_way_to_the_check_does_not_do_the_task():
    after = screen(*LIST)
    moves = (screen(*LIST, "Rex"), "tap Rex"), (screen("Archive"), "tap Archive")
    task, _ = draft("In Pets, put Rex away.", *moves, (after, "tap Sort"), (after, "finish"))
    assert (task["inspect"], task["check"]) == ([{"open": "Pets"}], [{"absent": "Rex"}])


@pytest.mark.parametrize("in_a_row", [True, False])
def test_an_option_that_another_row_has_counts_only_in_the_new_row(in_a_row):
    form = screen(("Name", "field", "", True), ("Kind", "select", "Cat"), "Save")
    old, new = screen(*LIST, ("Dog", "text")), screen(*LIST, ("Tom", "text"), ("Dog", "text"))
    if in_a_row:
        cells = (replace(e, row=0) if e.role == "text" else e for e in new.elements)
        new = Screen(new.app, tuple(cells))
    picking = (
        (screen("Cat", "Eel"), Action("scroll", SCROLLS["down"])),
        (screen("Eel", "Dog"), "tap Dog"),
    )
    moves = (old, "tap Add"), (form, "type Tom"), (form, "tap Kind"), *picking, (form, "tap Save")
    task, doubts = draft("In Pets, add Tom, a Dog.", *moves, (new, "finish"))
    tied = [{"screen": {"label": "{kind}", "row": "{name}"}}] * in_a_row
    assert task["check"] == [{"screen": "{name}"}, *tied]
    assert ("not checked" in doubts) != in_a_row


def test_what_a_preview_or_an_open_picker_shows_is_no_outcome():
    form = screen(("Name", "field", "", True), ("Kind", "select", "Cat"), "Next")
    moves = (form, "type Tom"), (form, "tap Kind"), (screen("Cat", "Dog"), "tap Dog")
    moves += (form, "tap Next"), (screen(("Tom", "text"), "Confirm"), "tap Confirm")
    last = screen(("Tom", "text"), ("Dog", "text"))
    task, _ = draft("In Pets, add Tom, a Dog.", *moves, (last, "finish"))
    assert task["check"] == [{"rubric": True}]


def test_a_toggle_is_read_on_a_fresh_page():
    off, on = (screen(("Mute", "toggle", state), "Save") for state in ("off", "on"))
    task, _ = draft("In Pets, mute it.", (off, "tap Mute"), (on, "tap Save"), (on, "finish"))
    assert task["inspect"][0] == {"open": "Pets"}
    assert task["check"] == [{"screen": {"label": "Mute", "value": "on"}}]


def test_the_name_on_an_icon_is_no_risky_act():
    task, _ = draft(
        "In City Pay, look.", (screen("Up", app="City Pay"), "finish 4"), icon="City Pay"
    )
    assert "allow" not in task


@pytest.mark.parametrize(
    ("text", "kind", "slot"),
    [
        ("https://example.com/a", "domain", "https://{name}/a"),
        ("report.pdf", "username", "{name}.pdf"),
    ],
)
def test_an_address_or_a_file_keeps_its_form_around_the_new_value(text, kind, slot):
    task, doubts = adding(text, (text, "text"))
    assert (task["goal"], task["params"]) == (f"In Pets, add {slot} now.", {"name": {"new": kind}})
    assert (task["solver"][2]["fill"]["text"], task["check"]) == (slot, [{"screen": slot}])
    assert f"becomes {slot}" in doubts


@pytest.mark.parametrize(
    ("label", "text", "parameter"),
    [
        ("Rent", "1500", {"number": [1000, 9999]}),
        ("Price", "1500000", {"number": [1000000, 9999999]}),
        ("PIN", "1500", {"new": "code"}),
        ("Code", "150000", {"new": "otp"}),
        ("Phone", "5550123", {"new": "phone"}),
    ],
)
def test_digits_are_a_number_unless_their_label_says_otherwise(label, text, parameter):
    task, doubts = adding(text, (text, "text"), label=label)
    assert task["params"] == {label.lower(): parameter}
    assert ("any number" in doubts) == ("number" in parameter)


@pytest.mark.parametrize("goal", ["In Pets, add Notes.", "In Pets, under Notes, add Notes."])
def test_a_tab_that_reads_like_the_typed_value_keeps_its_label(goal):
    tab, form = (screen("Notes", "Pets"), "tap Notes"), screen(("Title", "field", "", True), "Save")
    saved, page = screen(*LIST, "Notes"), screen("Edit")
    moves = tab, (screen(*LIST), "tap Add"), (form, "type Notes"), (form, "tap Save")
    undoing = tab, (saved, "tap Notes"), (page, "finish")
    task, doubts = draft(goal, *moves, (saved, "finish"), cleanup=undoing)
    assert task["solver"][1] == task["inspect"][1] == {"tap": "Notes"}
    assert task["solver"][3] == {"fill": {"field": "Title", "text": "{title}"}}
    assert task["cleanup"][1:] == [{"tap": "Notes"}, {"tap": "{title}"}]
    assert ("more than once" in doubts) == ("under" in goal)


def test_typing_into_no_field_is_refused_with_what_to_do():
    with pytest.raises(InputError, match=r"step 2 typed .* Tap the field first"):
        draft("Go", (screen("A"), Action("type", text="Tom")), (screen("B"), "finish"))
