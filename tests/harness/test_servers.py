"""Against a real MCP server in another process."""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from phonebuddy.core.calls import Call
from phonebuddy.core.episode import MAY_HAVE_ACTED
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.task import Change, Expectation, Task
from phonebuddy.harness.equipment import Equipment
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.guard import Guard
from phonebuddy.rollout.loop import Job
from phonebuddy.system.processes import Service, free_port
from phonebuddy.world import WorldEnvironment

SERVER = Path(__file__).parents[1] / "support/mcp_server.py"


def play(equipment, routes, world, policy, goal, expect=None, ask=None):
    arena = Arena("test", world.suite, [WorldEnvironment(world)])
    arena, policy = equipment.around(arena, Guard(ask=ask), policy, routes, world)
    task = replace(Task.open_ended(goal, "mock", 20), expect=expect)
    (episode,) = arena.run(policy, [Job(task)])
    return episode


def calls(folder):
    return [line.split() for line in (folder / "calls.log").read_text().splitlines()]


def are_gone(folder):
    def lives(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = [int(pid) for call in calls(folder) for pid in call[1:]]
    for _ in range(50):  # a signal takes a moment
        if not any(map(lives, pids)):
            return os.getpid() not in pids
        time.sleep(0.1)
    return False


class Mover:
    """It types whatever city its sub-goal ends with, so only the tool can have told it."""

    def __init__(self, scripted, name):
        self.inner = scripted("open Kith", f"tap {name}", "tap Edit", "tap City")
        self.name, self.needs = self.inner.name, self.inner.needs

    def decide(self, observations):
        if len(observations[0].history) == 4:
            city = observations[0].goal.split()[-1].rstrip(".")
            self.inner.replies = iter([f"type {city}", "tap Save", "finish"])
        return self.inner.decide(observations)


def test_a_tool_and_the_gui_complete_a_task_and_errors_and_risks_are_handled(
    depot, world, scripted, cell, tmp_path
):
    name, equipment = cell("contacts.people", "name"), Equipment(depot())
    goal = f"Find where parcel 4711 is. Then in Kith, change the city of {name} to that city."
    moved = Change(update="contacts.people", id="1", values={"city": "Zanzibar"})
    with equipment.routes(world) as routes:
        episode = play(
            equipment, routes, world, Mover(scripted, name), goal, Expectation(changes=[moved])
        )
        assert episode.status == "success"
        assert [step.decision.under for step in episode.steps] == [None, None, *[1] * 7]

        episode = play(equipment, routes, world, scripted(), "Find where parcel 1 is.")
        assert "no parcel has the number 1" in episode.steps[-1].decision.action.text

        episode = play(equipment, routes, world, scripted(), "Shred parcel 1.")
        assert "refused to make a call of unknown effect" in episode.steps[0].decision.error
        assert [call[0] for call in calls(tmp_path)] == ["track", "track"]
        episode = play(equipment, routes, world, scripted(), "Shred parcel 1.", ask=lambda _: True)
        assert episode.steps[0].result == "shredded"

        wrong, right = (Call("depot.track", {"parcel": n, "loudly": "true"}) for n in ("1", "4711"))
        planner = scripted(f"call {wrong.action.text}", f"call {right.action.text}", "finish")
        play(Equipment(depot("model")), routes, world, planner, "Where is my parcel?")
        assert "depot.track(parcel, loudly?: true|false)" in planner.seen[0].screen.calls
        first, second = (step.result for step in planner.seen[-1].history)
        assert (first[:7], "no parcel has" in first, second) == ("error: ", True, "ZANZIBAR")
    assert are_gone(tmp_path)


@pytest.mark.parametrize(
    ("goal", "seconds", "words"),
    [
        ("Wait for the depot.", 2, "depot failed in the tool hang: it gave no answer in 2 s"),
        (
            "Upset the depot.",
            60,
            "crash: it stopped, or closed the connection. Its last words: 'the depot is on fire'",
        ),
    ],
)
def test_a_tool_that_hangs_or_crashes_is_a_fault_once_and_leaves_no_process(
    depot, world, scripted, tmp_path, goal, seconds, words
):
    equipment = Equipment(depot(seconds=seconds))
    with equipment.routes(world) as routes:
        episode = play(equipment, routes, world, scripted(), goal)
        assert are_gone(tmp_path)
    assert (episode.status, episode.reasons[1], episode.marks) == ("fault", MAY_HAVE_ACTED, ())
    assert words in episode.reasons[0]
    assert len(calls(tmp_path)) == 1


@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"run": ["./no-such-program"]}, Fault, "depot did not start: .*No such file"),
        ({"run": [sys.executable, "-c", "exit('no key')"]}, Fault, "last words: 'no key'"),
        ({"run": ["sleep", "599"], "start_seconds": 0.3}, Fault, "no answer in 0.3 s"),
        ({"env": ["NO_SUCH_VARIABLE"]}, InputError, "needs the variable NO_SUCH_VARIABLE"),
        ({"tools": {"trak": {}}}, InputError, "no tool 'trak'. Known: track"),
    ],
)
def test_a_server_that_cannot_serve_is_named(depot, changes, error, words):
    earlier = set(psutil.Process().children())
    with pytest.raises(error, match=words), Equipment(depot(**changes)).routes(None):
        pass
    assert set(psutil.Process().children()) <= earlier


@pytest.mark.long
def test_a_server_at_a_url_answers_and_is_a_fault_once_it_is_gone(depot, world, scripted, tmp_path):
    port = free_port()
    equipment = Equipment(depot(url=f"http://127.0.0.1:{port}/mcp"))
    command = [sys.executable, SERVER, str(port)]
    with Service("depot", command, tmp_path / "log", cwd=tmp_path) as service:
        while service.running and "running on" not in (tmp_path / "log").read_text():
            service.wait(0.1)
        with equipment.routes(world) as routes:
            goal = "Find where parcel 4711 is."
            assert play(equipment, routes, world, scripted(), goal).steps[0].result == "Zanzibar"
            service.stop()
            episode = play(equipment, routes, world, scripted(), goal)
            assert "depot failed in the tool track" in episode.reasons[0]
