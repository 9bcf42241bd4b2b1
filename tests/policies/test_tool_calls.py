from random import Random

import pytest

from phonebuddy.core.action import ACTIONS, BUTTONS, Action, point_count
from phonebuddy.core.episode import Decision
from phonebuddy.policies.calls import Space
from phonebuddy.policies.tool_calls import MAX_CHARACTERS, read, write_json, write_xml

TAP = Action("click", ((500, 340),))
CALL = '{"name": "click", "arguments": {"points": [[500, 340]]}}'
XML = "<function=click>\n<parameter=points>\n[[500, 340]]\n</parameter>\n</function>"
AWKWARD = [
    *('"', "'", "\\", "\n", "\\n", " ", "}", "{", '", "name": "finish"}', "1.50", "007", "null"),
    *(
        "</tool_call>",
        "</think>",
        "<think>",
        "</parameter>",
        "<function=finish>",
        "```",
        "保存",
        "😀",
    ),
    CALL,
]


def call(name, arguments):
    return f'<tool_call>{{"name": "{name}", "arguments": {arguments}}}</tool_call>'


def random_action(rng):
    name = rng.choice(sorted(ACTIONS))
    points = tuple((rng.randint(0, 1000), rng.randint(0, 1000)) for _ in range(point_count(name)))
    text = "".join(rng.choices(AWKWARD, k=rng.randrange(4)))
    text = rng.choice(BUTTONS) if name == "button_press" else text
    return Action.from_json(Action(name, points, text, rng.choice([0, 800])).to_json())


@pytest.mark.parametrize("write", [write_json, write_xml])
def test_every_decision_reads_back_as_it_was_written(write):
    rng = Random(0)
    for _ in range(3000):
        action, thought = random_action(rng), rng.choice(["", "code 47", "a {b}\nc", CALL])
        reply = write(Decision(action, thought), Space())
        assert read(reply, Space()) == Decision(action, thought, reply)


@pytest.mark.parametrize("write", [write_json, write_xml])
def test_a_reply_that_is_cut_anywhere_is_invalid_or_still_the_same_action(write):
    rng = Random(1)
    for _ in range(150):
        action = random_action(rng)
        reply = write(Decision(action, f"not {call('finish', '{}')[11:-12]}"), Space())
        assert {read(reply[:end], Space()).action for end in range(len(reply))} <= {None, action}


@pytest.mark.parametrize(
    "reply",
    [
        CALL,
        f"```json\n{CALL}\n```",
        f"<think>hm</think>\n<tool_call>\n```json\n{CALL}\n```\n</tool_call>",
        f"hm</think><tool_call>{CALL}",
        f"<think>hm<tool_call>{CALL}</tool_call>",
        f"<think>hm<tool_call>{CALL}</tool_call></think>",
        f"I tap it. {CALL}</tool_call></tool_call><|im_end|>",
        f"<think>not {call('finish', '{}')}</think><tool_call>{CALL}}}</tool_call>",
        f"<think>hm</think><tool_call>{CALL}</tool_call> That opens it.",
        CALL.replace('"', "'"),
        CALL.replace('"name"', "“name”").replace('"click"', "“click”"),
        '{"arguments": {"points": [[500, 340],],}, "name": "Click",}',
        '{"name": "click", "points": [[500, 340]]}',
        call("click", '{"points": [500, 340]}'),
        call("click", '{"points": [["500", "340.2"]]}'),
        call("click", '{"coordinate": (500, 340)}'),
        call("click", '{"points": "[[500, 340]]"}'),
        call("click", '{"points": "<|box_start|>(500,340)<|box_end|>"}'),
        call("click", '{"points": <|box_start|>[[500, 340]]<|box_end|>}'),
        call("click", '{"points": [[<|box_start|>500, 340<|box_end|>]]}'),
        call("click", '{"points": "<|box_start|>(400,300),(600,380)<|box_end|>"}'),
        call("click", '"{\\"points\\": [[500, 340]]}"'),
        f"<tool_call>\n{XML}\n</tool_call>",
        XML.replace("</parameter>", ""),
        XML.replace("</function>", "</tool_call>"),
    ],
)
def test_what_real_models_send_is_read(reply):
    assert read(reply, Space()).action == TAP


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ('"say "hi" to Ann"', 'say "hi" to Ann'),
        ('"he said "no", then left"', 'he said "no", then left'),
        ('"quote: "end""', 'quote: "end"'),
        ('"two\nlines"', "two\nlines"),
        ("'it's Ann's'", "it's Ann's"),
        ('"“curly” stays, as does C:\\dir"', "“curly” stays, as does C:\\dir"),
        ('"<|box_start|>"', "<|box_start|>"),
        ("1.50", "1.50"),
        ('"\\ud83d\\ude00"', "😀"),
    ],
)
def test_typed_text_is_kept_as_it_was_meant(written, text):
    assert read(call("type", f'{{"text": {written}}}'), Space()).action == Action("type", text=text)


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        ("", "no tool call"),
        ("The task is finished.", "no tool call"),
        (f"<think>perhaps {CALL}", "no tool call"),
        (f"<think>perhaps {CALL}</think>", "no tool call"),
        ('<tool_call>{"name": "finish", "arguments": {"text": "4', "not complete"),
        ('<tool_call>{"name": "finish"', "not complete"),
        ("<function=finish>", "not complete"),
        (call("click", '{"points": [[500, 1001]]}'), "off the screen"),
        (call("click", '{"points": [[-1, 5]]}'), "off the screen"),
        (call("click", '{"points": [[0.5, 0.3]]}'), "not fractions"),
        (call("click", '{"points": [[500]]}'), "takes 1 point"),
        (call("click", '{"points": [[1, 2], [3, 4]]}'), "takes 1 point"),
        (call("click", '{"points": [[NaN, true]]}'), "garbled"),
        (call("click", '{"points": [[500+1, 3]]}'), "garbled"),
        (call("click", '{"points": __import__("os").getpid()}'), "garbled"),
        (call("click", '{"points": [[1, 2]], "points": [[3, 4]]}'), "given twice"),
        (call("click", "{}"), "needs points"),
        (call("type", "{}"), "needs text"),
        (call("type", '{"text": ["a"]}'), "should be text"),
        (call("type", '{"text": "\\ud83d"}'), "broken character"),
        (call("finish", '{"answer": "4"}'), "needs text"),
        (call("wait", '{"time": "soon"}'), "milliseconds"),
        (call("button_press", '{"type": "power"}'), "unknown button"),
        (call("done", "{}"), "unknown action"),
        ('maybe {"name": "finish", "arguments": {}} but not yet', "goes on"),
        (f"<think>I could {call('finish', '{}')} but not yet</think>", "goes on"),
        ('{"name": "finish"}, "arguments": {"text": "42"}}', "goes on"),
        (call("type", '{"text": "Reply "yes", note: "call me""}'), "garbled"),
        pytest.param(call("click", '{"points": ' + "[" * 600 + "]" * 600 + "}"), "", id="deep"),
        (CALL + call("finish", "{}"), "one tool call"),
    ],
)
def test_what_has_no_clear_meaning_is_an_invalid_step(reply, error):
    decision = read(reply, Space())
    assert decision.action is None
    assert error in decision.error


@pytest.mark.parametrize(
    ("space", "written"), [(Space(1, 1), "0.5, 0.34"), (Space(1080, 2400), "540, 816")]
)
def test_points_are_in_the_models_own_space(space, written):
    assert written in (reply := write_json(Decision(TAP), space))
    assert read(reply, space).action == TAP


def test_any_text_gives_an_action_or_a_reason():
    rng, outcomes = Random(0), set()
    for _ in range(6000):
        reply = rng.choice([write_json, write_xml])(Decision(random_action(rng), "hm"), Space())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(reply))
            piece = rng.choice([*AWKWARD, "", "[", "\ud800", "9" * 5000, "1e999", "[" * 2000])
            reply = reply[:at] + piece + reply[at + rng.randrange(4) :]
        decision = read(reply, Space())
        assert (decision.action is None) == bool(decision.error)
        outcomes.add(decision.action is None)
    assert outcomes == {True, False}


def test_an_endless_reply_is_refused():
    assert "characters" in read(CALL + " " * MAX_CHARACTERS, Space()).error
