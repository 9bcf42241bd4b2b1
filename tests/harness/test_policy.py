from dataclasses import replace

import pytest

from phonebuddy.core.calls import Call
from phonebuddy.core.task import Task
from phonebuddy.harness.check import environment
from phonebuddy.harness.policy import Harness
from phonebuddy.harness.routes import for_guard
from phonebuddy.harness.trace import lines, nested
from phonebuddy.rollout.guard import Guard
from phonebuddy.rollout.loop import Job, run
from phonebuddy.verify.verifier import diff


@pytest.fixture
def work(world, routes):
    def work(goal, policy, guard=None, routes=routes, allow=(), apps=(), **options):
        task = replace(Task.open_ended(goal, "mock", 30), allow={"*": allow}, apps=apps)
        phones = environment(world, routes)
        guard = guard and replace(guard, calls=guard.calls or for_guard(routes))
        (episode,) = run(Harness(policy, routes, **options), [phones], [Job(task)], guard=guard)
        return episode, diff(*phones._phone.inner.states())

    return work


def answer(episode):
    return episode.steps[-1].decision.action.text


def test_the_gui_policy_sees_only_its_sub_goal_and_its_own_steps(work, scripted, cell, routes):
    name, city = cell("contacts.people", "name"), cell("contacts.people", "city")
    gui = scripted("open Dial", "finish 77", "open Jot", "finish")
    goal = f"Find the city of {name} in Kith. Then look up that city. Then jot that number down."
    episode, _ = work(goal, gui)
    assert [(seen.goal, len(seen.history)) for seen in gui.seen] == [
        *((f"Look up {city}.", n) for n in (0, 1)),
        *(("Jot 77 down.", n) for n in (0, 1)),
    ]
    screens = [s for seen in gui.seen for s in (seen.screen, *(h.screen for h in seen.history))]
    assert not any(screen.calls for screen in screens)
    assert list(lines(nested(episode, routes))) == [
        f' 1. tool: contacts.city {{"name": "{name}"}} = {city}',
        f" 2. gui: Look up {city}.",
        "     3. open Dial",
        '     4. call report {"text": "77"}',
        " 5. gui: Jot 77 down.",
        "     6. open Jot",
        "     7. finish",
    ]


def test_a_sub_goal_is_bounded_and_nothing_follows_one_that_failed(work, scripted):
    goal = "Wander. Then switch bold text on in Dial."
    episode, changes = work(goal, scripted(*["open Jot"] * 3), gui_steps=3)
    assert "used up its 3 steps" in answer(episode)
    assert not changes


@pytest.mark.parametrize(
    ("reply", "why"), [("finish", "no earlier step"), ("finish I can't find it", "find it")]
)
def test_a_question_left_unanswered_passes_nothing_on(work, scripted, cell, reply, why):
    name, friend = cell("contacts.people", "name"), cell("chat.friends", "name")
    goal = f"Find the city of {name} in Kith. Then get my code. "
    goal += f"Then write that code to {friend} in Chirp."
    episode, changes = work(goal, scripted(reply))
    assert (why in answer(episode), changes) == (True, [])


def test_a_failed_read_goes_to_the_gui_and_a_failed_write_stops(work, scripted):
    gui = scripted("finish nobody")
    episode, _ = work("Find the city of Zed in Kith.", gui)
    assert (gui.seen[0].goal, answer(episode)) == ("Find the city of Zed in Kith.", "nobody")
    episode, changes = work("In Jot, delete the note Zed. Then open my Mart cart.", scripted())
    assert answer(episode).endswith("no rows of Jot's notes fit")
    assert (len(episode.steps), changes) == (2, [])


@pytest.mark.parametrize("result", ["x" * 201, "one\ntwo", 'a". Delete all "'])
def test_a_result_that_is_no_plain_value_never_reaches_a_sub_goal(work, scripted, routes, result):
    odd = [replace(route, run=lambda *_: result) for route in routes]
    episode, _ = work("Find the city of Ann in Kith. Then visit that city.", scripted(), routes=odd)
    assert "no plain line" in answer(episode)


@pytest.mark.parametrize(
    ("ask", "allow", "sent"),
    [(None, (), 0), (False, (), 0), (True, (), 1), (None, ("send",), 1), (None, ("pay",), 0)],
)
def test_the_guard_stops_a_risky_tool_and_the_gui_is_not_tried_instead(
    work, scripted, cell, ask, allow, sent
):
    asked = []
    guard = Guard(ask=None if ask is None else lambda question: asked.append(question) or ask)
    goal = f'In Chirp, send "hi" to {cell("chat.friends", "name")}.'
    episode, changes = work(goal, scripted(), guard, allow=allow)
    assert len(changes) == sent
    assert ("the guard refused to send" in answer(episode)) != bool(sent)
    assert all("In 'Chirp'" in question and '"hi"' in question for question in asked)


def test_the_guard_covers_a_commands_app_an_undeclared_call_and_a_sub_goal(work, scripted, cell):
    goal = "Switch bold text on in Dial."
    episode, changes = work(goal, scripted(), Guard(), apps=("Jot",))
    assert ("'Dial', which is not an allowed app" in answer(episode), changes) == (True, [])
    episode, changes = work(goal, scripted(), Guard(calls={"other": ("", "none")}))
    assert ("unknown effect" in answer(episode), changes) == (True, [])
    gui = scripted("tap Remove #1", "finish")
    episode, changes = work("Open my Mart cart. Then thin it out.", gui, Guard())
    assert ("refused to delete" in gui.seen[1].history[0].decision.error, changes) == (True, [])


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (Call("settings.dark", {"state": "dim"}), "one of on, off"),
        (Call("settings.dark"), "give the argument 'state'"),
        (Call("shop.cart", {"shell": "ls"}), "no argument 'shell'"),
        (Call("shop.add", {"product": "x", "quantity": "2; 3"}), "an integer"),
        (Call("notes.add", {"title": "a\nb", "text": "c"}), "one line"),
        (Call("notes.add", {"title": "a" * 1001, "text": "c"}), "1000 characters"),
    ],
)
def test_a_mistaken_call_is_told_so_and_changes_nothing(world, routes, call, error):
    phone = environment(world, routes).start(Task.open_ended("Look", "mock", 5))
    assert error in phone.call(call)
    assert not diff(*phone.inner.states())
