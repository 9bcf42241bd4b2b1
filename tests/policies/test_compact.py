from random import Random

import pytest

from phonebuddy.core.action import ACTIONS, BUTTONS, SCROLLS, Action
from phonebuddy.core.episode import Decision
from phonebuddy.core.screen import Element, Screen
from phonebuddy.policies.compact import format_reply, parse_reply

AWKWARD = [
    *("Save", "save", "Save", "Edit", "@", "#2", "Edit #2", "Edit @ Save", "a@b.org", "(5, 5)"),
    *("", " ", " Save ", "two\nlines", "end\n", "\nstart", "cr\r\nlf", "\\n", "\\", "\u2028"),
    *("…", "Sa…", "long " * 30, "long " * 30 + "er", "note x", "finish", "Straße", "保存", "#٣"),
]
ROLES = ["text", "heading", "button", "button", "field", "select", "toggle"]
PAGE = Screen(
    "App",
    (
        Element("Ann", "text", (0, 0, 400, 100), row=0),
        Element("Edit", "button", (600, 0, 1000, 100), row=0),
        Element("Edit", "button", (600, 200, 1000, 300)),
        Element("Save", "button", (0, 400, 1000, 500)),
    ),
)


def random_screen(rng):
    labels = rng.sample(AWKWARD, 5)

    def element():
        x, y = rng.randrange(800), rng.randrange(900)
        bounds = (x, y, x + rng.randint(4, 200), y + rng.randint(4, 100))
        return Element(rng.choice(labels), rng.choice(ROLES), bounds, row=rng.choice([None, 0, 1]))

    return Screen("App", tuple(element() for _ in range(rng.randint(1, 10))))


def every_action(rng, screen):
    for element in screen.elements:
        yield Action(rng.choice(["click", "double_click", "long_press"]), (element.centre,))
    for name in ("type", "open_app", "close_app", "output", "finish"):
        yield Action(name, text="".join(rng.choices(AWKWARD, k=rng.randrange(3))))
    for name in ("scroll", "drag"):
        yield Action(name, rng.choice([*SCROLLS.values(), ((0, 1000), (rng.randrange(999), 3))]))
    yield Action("button_press", text=rng.choice(BUTTONS))
    yield Action("wait", milliseconds=rng.randrange(9999))


def test_every_decision_reads_back_as_it_was_written():
    rng, names = Random(0), set()
    for _ in range(400):
        screen = random_screen(rng)
        for action in every_action(rng, screen):
            thought = rng.choice(["", *AWKWARD])
            reply = format_reply(Decision(action, thought), screen, rng.choice(AWKWARD))
            assert parse_reply(reply, screen) == Decision(action, thought, reply), screen
            names.add(action.name)
    assert names == ACTIONS


def test_any_text_gives_an_action_or_a_reason():
    rng, outcomes = Random(0), set()
    verbs = ["tap ", "hold ", "swipe ", "scroll ", "wait ", "type ", "note ", "back", "\n", ""]
    words = [*AWKWARD, *verbs, " @ ", " #", "0", "9" * 5000, "(9999, 1)", "(٣, ²)", "\0", "\ud800"]
    for _ in range(4000):
        parts = rng.choices([*words, chr(rng.randrange(0x110000))], k=rng.randrange(5))
        decision = parse_reply(rng.choice(verbs) + "".join(parts), random_screen(rng))
        assert (decision.action is None) == bool(decision.error)
        outcomes.add(decision.action is None)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("point", "reply"),
    [
        ((10, 410), "tap Save"),
        ((800, 50), "tap Edit @ Ann"),
        ((800, 250), "tap Edit #2"),
        ((5, 900), "tap (5, 900)"),
    ],
)
def test_a_tap_is_written_by_name_wherever_there_is_one(point, reply):
    assert format_reply(Decision(Action("click", (point,))), PAGE) == reply


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        ("tap Edit", "ambiguous"),
        ("tap Delete", "not on screen"),
        ("tap (1001, 5)", "the point is off the screen"),
        ("tap", "no target"),
        ("note only a thought", "not a command"),
        ("back to the list", "not a command"),
        ("", "not a command"),
    ],
)
def test_a_reply_that_cannot_be_carried_out_says_why(reply, error):
    decision = parse_reply(reply, PAGE)
    assert (decision.action, decision.error, decision.reply) == (None, error, reply)


def test_only_the_first_command_counts():
    assert parse_reply("\n tap Save\nfinish", PAGE).action == Action("click", ((500, 450),))


def test_typed_text_is_neither_cut_at_a_line_break_nor_given_a_fence():
    assert parse_reply("type Dear Ann,\nsee you", PAGE).action is None
    for reply in ("```\ntype Ann```", "```text\nnote x\ntype Ann\n```\n"):
        assert parse_reply(reply, PAGE).action == Action("type", text="Ann")


def test_a_count_from_zero_names_nothing_on_the_screen():
    screen = Screen("A", (Element("Edit", "button", (0, 0, 9, 9)),))
    assert "not on screen" in parse_reply("tap Edit #0", screen).error
