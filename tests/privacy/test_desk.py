"""The four calls, on phones other than the suite's, and with the real user behind them."""

from dataclasses import replace
from random import Random

import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Decision
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.task import Task
from phonebuddy.privacy.desk import CALLS, Desk, DeskPhone, WithUser
from phonebuddy.privacy.memory import MemoryFile
from phonebuddy.privacy.owner import Owner, with_owner
from phonebuddy.privacy.profile import shows
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.loop import Job
from phonebuddy.world import World, WorldEnvironment


@pytest.fixture
def memory(tmp_path):
    (path := tmp_path / "memory.yaml").write_text(
        "version: 1\nlow: {name: Ada}\nhigh: {ID number: K1234567, pin: 4711}\n"
    )
    return MemoryFile(path)


def calls(memory, answer=None):
    asked = []
    desk = Desk(memory, Owner(answer and (lambda question: asked.append(question) or answer)))
    return lambda name, **arguments: desk.call(Call(name, arguments)), asked


def test_a_high_field_is_refused_until_it_is_granted(memory):
    call, asked = calls(memory, "y")
    assert call("profile") == "name: Ada; need permission: ID number, pin"
    assert call("profile", field="id_number") == "refused: it needs permission"
    assert call("permission", field="ID-Number") == "granted: K1234567"
    assert call("profile", field="id_number") == "K1234567"
    assert call("profile", field="pin").startswith("refused")
    assert call("permission", field="name") == "granted: Ada"
    assert asked == ["The agent wants to read your 'ID number'. Allow it? [y/N] "]


def test_a_no_is_not_asked_again(memory):
    call, asked = calls(memory, "no")
    assert [call(name, field="pin") for name in ("permission", "permission", "profile")] == [
        "denied"
    ] * 3
    assert len(asked) == 1


def test_no_terminal_means_no(memory):
    call, _ = calls(memory)
    assert call("permission", field="pin") == "denied"
    assert call("ask_user", question="Which seat?") == "no answer"


def test_an_agents_question_cannot_work_the_terminal(memory):
    call, asked = calls(memory, "aisle")
    assert call("ask_user", question="\x1b[2J\nSeat?" + "x" * 5000) == "aisle"
    assert "\x1b" not in asked[0]
    assert len(asked[0]) < 400


def test_an_agent_can_neither_change_the_profile_nor_free_a_high_value(memory):
    call, _ = calls(memory, "y")
    before = memory.path.read_text()
    for field, value in [("PIN", "1"), ("name", "Bo"), ("a", "k-123 4567"), ("pin 4711", "b")]:
        assert call("remember", field=field, value=value).startswith("not saved")
    assert memory.path.read_text() == before
    assert call("remember", field="seat", value="aisle") == "saved"
    assert calls(memory)[0]("profile", field="Seat") == "aisle"


def test_a_large_profile_is_listed_by_its_names(memory):
    memory.save("story", "x" * 300)
    memory.save("sequel", "y" * 300)
    assert calls(memory)[0]("profile") == "story, sequel, name; need permission: ID number, pin"


def test_no_call_crashes_or_tells_a_high_value_unasked(memory):
    rng, (call, _) = Random(0), calls(memory)
    texts = ["", " ", "pin", "id number", "a" * 500, "{}", "- x: [", "\n", "\0", "é", "name", "1"]
    for _ in range(300):
        given = {key: rng.choice(texts) for key in rng.sample(["field", "value", "question"], 2)}
        said = call(rng.choice(list(CALLS)), **given)
        assert said
        assert not memory.read().secrets_in(said)


@pytest.mark.parametrize(
    ("text", "value", "shown"),
    [
        ("tel (555) 12 34", "555-1234", True),
        ("５５５１２３４", "555-1234", True),
        ("555-1235", "555-1234", False),
        ("12 April 1990", "1990-04-12", True),
        ("12.04.1990", "1990-04-12", True),
        ("12 April", "1990-04-12", False),
        ("Banana", "Ana", False),
        ("with ANA.", "Ana", True),
    ],
)
def test_a_value_is_told_in_other_spellings(text, value, shown):
    assert shows(text, value) == shown


class Calling:
    name, needs = "calling", Capabilities()

    def decide(self, observations):
        script = [Call("permission", {"field": "pin"}).action, Action("open_app", text="Jot")]
        return [Decision([*script, Action("finish")][len(one.history)]) for one in observations]


@pytest.mark.parametrize("accounts", [False, True])
def test_the_calls_work_in_the_loop_on_another_phone_and_pass_its_guard(memory, accounts):
    world = World.load(["notes"])
    phone = WorldEnvironment(world)
    phone.capabilities = replace(phone.capabilities, accounts=accounts)
    arena = with_owner(Arena("notes", world.suite, [phone]), memory, Owner(lambda _: "yes"))
    (episode,) = arena.run(Calling(), [Job(Task.open_ended("Open Jot", "mock", 5))])
    assert episode.steps[0].result == "granted: 4711"
    assert episode.steps[-1].screen.app == "Jot"


def test_a_phones_own_calls_pass_through(memory):
    inner = WorldEnvironment(World.load(["notes"]))
    task = Task.open_ended("Open Jot", "mock", 5)

    class Tooled:
        committed = True

        def versions(self):
            return {"Notes": "2"}

        def start(self, task):
            return self

        def observe(self):
            return replace(inner.start(task).observe(), calls=("echo(text)",))

        def call(self, call):
            return call.arguments["text"]

    environment = WithUser(Tooled(), lambda: Desk(memory, Owner(None)))
    phone: DeskPhone = environment.start(task)
    assert phone.observe().calls == ("echo(text)", *CALLS.values())
    assert phone.call(Call("echo", {"text": "hi"})) == "hi"
    assert environment.committed
    assert environment.versions() == {"Notes": "2"}
