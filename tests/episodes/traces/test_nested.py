"""Calls, results, sub-goals and marks, out of a store and back."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonebuddy.core.action import Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Decision, Step
from phonebuddy.core.screen import Screen
from phonebuddy.episodes.selection import select
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.episodes.traces.assembly import header
from phonebuddy.episodes.traces.export import export
from phonebuddy.episodes.traces.jsonl import record_of
from phonebuddy.episodes.unfolding import unfolded

SCREEN = Screen("Notes", (), calls=("find(name)", "gui(goal)", "report(text)"))
STEPS = (
    Step(SCREEN, Decision(Call("find", {"name": "Zoë"}).action), result="<image> 555"),
    Step(SCREEN, Decision(None, error="garbled")),
    Step(SCREEN, Decision(Call("gui", {"goal": "Note 555."}).action)),
    Step(SCREEN, Decision(Action("type", text="555"), under=2)),
    Step(SCREEN, Decision(Action("finish"), under=2)),
)
MARKS = (("success", 1.0), ("privacy", 0.25))
EPISODE = replace(header("jsonl", "1", "Note her number", "success"), steps=STEPS, marks=MARKS)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


def record():
    return json.loads(json.dumps(record_of(EPISODE, lambda _: None)))


@pytest.mark.parametrize("form", ["jsonl", "sharegpt"])
def test_they_come_back_whole(form, tmp_path, read):
    (store := EpisodeStore(tmp_path / "store")).append([EPISODE])
    export(store, tmp_path / "out", form)
    found = read(tmp_path / "out")
    assert [replace(one, id="") for one in found.episodes] == [EPISODE]
    assert (found.skipped, found.notes) == ({}, {})


def test_a_conversation_shows_calls_and_results_and_a_nested_one_is_not_for_training(tmp_path):
    flat = replace(EPISODE, id="flat", steps=(STEPS[0], Step(SCREEN, Decision(Action("finish")))))
    (store := EpisodeStore(tmp_path / "store")).append([EPISODE, flat])
    assert export(store, tmp_path / "out", "sharegpt") == {"train.jsonl": 1, "train_unfit.jsonl": 1}
    row = json.loads((tmp_path / "out/train.jsonl").read_bytes())
    assert "call(text)" in row["system"]
    assert "Calls: find(name)" in row["conversations"][0]["value"]
    assert "Result: <\u200bimage> 555" in row["conversations"][2]["value"]


@pytest.mark.parametrize(
    ("step", "change", "reason"),
    [
        (0, {"calls": ["other()"]}, "don't offer its call"),
        (0, {"calls": "find(name)"}, "ill-formed"),
        (0, {"result": {"a": 1}}, "ill-formed"),
        (3, {"under": 3}, "an earlier step"),
        (3, {"under": True}, "an earlier step"),
    ],
)
def test_a_bad_field_costs_its_step_and_the_marks(put, read, step, change, reason):
    (row := record())["steps"][step].update(change)
    found = read(put("a.jsonl", [row]))
    assert [reason in why for why in found.skipped] == [True]
    assert {one.marks for one in found.episodes} == {()}


def test_after_a_cut_a_step_keeps_its_sub_goal_or_is_not_learnt(put, read):
    (row := record())["steps"][0]["action"] = {"name": "teleport"}
    (rest,) = read(put("a.jsonl", [row])).episodes
    assert [(one.goal, len(one.steps)) for one in unfolded(rest)] == [("Note 555.", 2)]
    (row := record())["steps"][2]["action"] = {"name": "teleport"}
    _, rest = read(put("b.jsonl", [row])).episodes
    assert {(step.decision.under, step.decision.detour) for step in rest.steps} == {(None, True)}


def test_selection_keeps_a_step_under_its_sub_goal(tmp_path):
    (store := EpisodeStore(tmp_path)).append([EPISODE])
    (kept,) = select([store], (), lambda *_: None, 60, Counter())
    assert [(one.goal, len(one.steps)) for one in unfolded(kept)] == [("Note 555.", 2)]


def test_an_id_follows_results_and_is_as_it_was_for_a_recording_without_calls(put, read):
    other = record()
    other["steps"][0]["result"] = "556"
    plain = {"id": "1", "goal": "Go", "steps": [{"action": {"name": "finish"}}]}
    ids = [one.id for one in read(put("a.jsonl", [record(), other, plain])).episodes]
    assert ids[0] != ids[1]
    assert ids[2] == "1828525e05386b4dfb37"  # data/excluded.csv names imported episodes by these


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(key=st.sampled_from(["calls", "result", "under", "marks"]), value=JSON)
def test_whatever_these_fields_hold_can_be_stored_and_unfolded(tmp_path_factory, read, key, value):
    row, folder = record(), tmp_path_factory.mktemp("any")
    (row if key == "marks" else row["steps"][3])[key] = value
    (folder / "a.jsonl").write_text(json.dumps(row) + "\n" + json.dumps(record()))
    (store := EpisodeStore(folder / "store")).append(read(folder / "a.jsonl").episodes)
    assert [one.goal for episode in store for one in unfolded(episode)][-1] == "Note 555."
