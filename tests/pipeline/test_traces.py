import json
from base64 import b64decode
from io import BytesIO

import pytest
from mlflow.tracing.client import TracingClient
from PIL import Image
from tracked import STEPS, enter_empty_store, episode, screenshot, traced, train

from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Decision, Step
from phonebuddy.pipeline import traces
from phonebuddy.pipeline.mlflow_store import Store
from phonebuddy.pipeline.traces import log_episodes


@pytest.fixture(autouse=True)
def folder(tmp_path_factory, monkeypatch):
    enter_empty_store(tmp_path_factory, monkeypatch)
    train("sft")


def log(*episodes, name="sft"):
    log_episodes(name, iter(episodes), screenshot)


def test_a_trace_holds_the_goal_the_outcome_and_each_step_with_its_touch():
    log(episode("a", status="failure", failure="loop", reasons=("no call",)))
    root, tap, invalid, finish = traced("sft")["a"].data.spans
    assert root.inputs == {"task": {"goal": "Call Ann"}}
    outcome = {"status": "failure", "failure": "loop", "reasons": ["no call"], "answer": "五 5"}
    assert root.outputs == {"result": outcome}
    assert [span.name for span in (tap, invalid, finish)] == ["1. click", "2. invalid", "3. finish"]
    assert tap.outputs["step"]["reply"] == "tap Ann"
    assert json.loads(tap.outputs["step"]["action"])["arguments"] == {"points": [[500, 250]]}
    assert (invalid.inputs, invalid.outputs["step"]["error"]) == ({}, "no target")
    url = tap.inputs["messages"][0]["content"][0]["image_url"]["url"]
    picture = Image.open(BytesIO(b64decode(url.removeprefix("data:image/jpeg;base64,"))))
    assert picture.size == (270, 600)
    ring = picture.getchannel("G").point(lambda green: green < 128).getbbox()
    assert ring == pytest.approx((135 - 14, 150 - 14, 135 + 14, 150 + 14), abs=2)


def test_a_sub_goals_steps_are_nested_and_results_and_marks_are_shown():
    screen, hand_over = STEPS[0].screen, Call("gui", {"goal": "Call"}).action
    steps = Step(screen, Decision(hand_over), result="ok"), Step(screen, Decision(None, under=0))
    log(episode("a", steps=steps, marks=(("safe", 0.0),)))
    root, call, under = traced("sft")["a"].data.spans
    assert (call.parent_id, under.parent_id) == (root.span_id, call.span_id)
    assert (call.outputs["step"]["result"], root.outputs["result"]["marks"]) == ("ok", {"safe": 0})


def test_traces_are_filtered_by_run_and_by_tag():
    odd = {"status": "failure", "failure": "loop", "slice": "cross_app", "source": "real"}
    log(episode("a"), episode("b", **odd), episode("c", steps=(), status="fault"))
    log(episode("a", goal="x" * 5000), name=train("real").name)
    assert (set(traced("sft")), set(traced("real"))) == ({"a", "b", "c"}, {"a"})
    tags = ("status = 'failure'", "failure = 'loop'", "slice = 'cross_app'")
    for where in (*tags, "environment = 'real'", "task = 'task-b'"):
        assert set(traced("sft", f"tags.{where}")) == {"b"}


def test_an_episode_is_traced_once():
    log(episode("a"))
    log_episodes("sft", [episode("a")], lambda _: pytest.fail("it was traced again"))
    assert set(traced("sft")) == {"a"}


def test_an_overruled_verdict_shows_in_the_same_trace_which_keeps_its_notes():
    log(episode("a", status="failure", failure="loop", reasons=("no call",)))
    before = traced("sft")["a"].info
    Store().client.set_trace_tag(before.trace_id, "note", "it did call")
    log(episode("a"))
    after = traced("sft", "tags.status = 'success' AND tags.failure = 'none'")["a"]
    assert (before.state, after.info.state) == ("ERROR", "OK")
    assert (after.info.response_preview, after.info.tags["note"]) == ("sft: success", "it did call")
    assert after.data.spans[0].outputs == {"result": {"status": "success", "answer": "五 5"}}
    assert len(after.data.spans) == 4


def test_a_fault_that_was_played_again_gives_way_with_all_its_steps():
    fault = episode("a", status="fault")
    log(fault)
    log(episode("a", steps=STEPS[2:]), fault)
    trace = traced("sft", "tags.status = 'success'")["a"]
    assert [span.name for span in trace.data.spans] == ["kith.call", "1. finish"]


def test_traces_that_a_kill_left_bare_are_finished(monkeypatch):
    def kill(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(TracingClient, "log_spans", kill)
        with pytest.raises(KeyboardInterrupt):
            log(episode("a"), episode("b"))
    monkeypatch.setattr(traces, "SPANS_AT_ONCE", 5)
    log(*map(episode, "abcde"))
    assert [len(trace.data.spans) for trace in traced("sft").values()] == [4] * 5


def test_a_run_never_passes_the_limit_and_real_episodes_come_first(monkeypatch, capsys):
    monkeypatch.setattr(traces, "LIMIT", 3)
    log(*map(episode, "abc"))
    assert "left out" not in capsys.readouterr().err
    log(*map(episode, "abc"), episode("y", source="real"), episode("z", source="real"))
    assert "2 of 5 episodes are left out" in capsys.readouterr().err
    assert sorted(traced("sft"))[1:] == ["y", "z"]
