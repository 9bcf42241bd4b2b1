import hashlib
import threading
import time

import pytest

from phonebuddy.core.action import ACTIONS, Action
from phonebuddy.core.episode import Decision, Verdict
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import Task
from phonebuddy.rollout import crew
from phonebuddy.rollout.attempt import MAX_INVALID, RETRIES
from phonebuddy.rollout.loop import MAX_LOST, Job, run
from phonebuddy.system.meter import LimitReached

WAIT, FINISH = Action("wait"), Action("finish", text="right")


class Rig:
    """An environment and its phone. The named call breaks it, at these uses, until it is closed."""

    capabilities = Capabilities(elements=True, screenshots=True)

    def __init__(self, breaks="", uses=()):
        self.breaks, self.uses, self.broken, self.calls = breaks, uses, False, []

    def _call(self, name):
        self.calls.append(name)
        self.broken |= name == self.breaks and self.calls.count(name) in self.uses
        if self.broken:
            raise Fault("unplugged")

    def start(self, task):
        self._call("start")
        self.goal = task.goal
        return self

    def observe(self):
        self._call("observe")
        return Screen(self.goal, (), lambda: self._call("screenshot") or b"picture")

    def act(self, action):
        self._call("act")

    def verdict(self, task, answer):
        self._call("verdict")
        return Verdict(True) if answer == "right" else Verdict(False, ("wrong",))

    def close(self):
        self.calls.append("close")
        self.broken = False


class Script:
    name, needs = "script", Capabilities(elements=True)

    def __init__(self, *actions):
        self.actions, self.batches = actions, []

    def decide(self, observations):
        self.batches.append(len(observations))
        actions = (self.actions[len(seen.history)] for seen in observations)
        return [Decision(action, error="" if action else "gibberish") for action in actions]


def jobs(count=1, max_steps=9):
    return [Job(Task.open_ended(f"goal {n}", "mock", max_steps, n)) for n in range(count)]


@pytest.mark.parametrize(
    ("actions", "max_steps", "status", "reasons"),
    [
        ([WAIT, FINISH], 2, "success", ()),
        ([Action("finish")], 9, "failure", ("wrong",)),
        ([WAIT, WAIT], 2, "failure", ("out of steps",)),
        ([None, None], 2, "failure", ("out of steps",)),
        ([None] * MAX_INVALID, 9, "failure", ("invalid steps: gibberish",)),
        ([None, None, WAIT, None, None, FINISH], 9, "success", ()),
    ],
)
def test_an_episode_ends_by_verdict_budget_or_invalid_steps(actions, max_steps, status, reasons):
    rig = Rig()
    (episode,) = run(Script(*actions), [rig], jobs(1, max_steps))
    assert (episode.status, episode.reasons, episode.faults) == (status, reasons, 0)
    assert [step.decision.action for step in episode.steps] == actions
    assert rig.calls.count("act") == actions[:-1].count(WAIT)


@pytest.mark.parametrize("call", ["start", "observe", "screenshot", "act", "verdict"])
def test_a_fault_restarts_the_phone_and_the_episode(call):
    rig = Rig(call, [1])
    (episode,) = run(Script(WAIT, FINISH), [rig], jobs(), screenshots=True)
    assert (episode.status, episode.faults, len(episode.steps)) == ("success", 1, 2)
    assert rig.calls[rig.calls.index("close") + 1] == "start"


@pytest.mark.parametrize("actions", [[WAIT] * 4, [None] * MAX_INVALID])
def test_an_episode_cut_short_on_dead_equipment_is_a_fault_not_a_failure(actions):
    (episode,) = run(Script(*actions), [Rig("verdict", range(99))], jobs(1, 4))
    assert (episode.status, episode.reasons) == ("fault", ("unplugged",))
    assert episode.faults == RETRIES + 1


def test_scattered_losses_do_not_stop_a_run():
    lose_then_work = [use for use in range(99) if use % (RETRIES + 2)]
    episodes = run(Script(FINISH), [Rig("start", lose_then_work)], jobs(2 * MAX_LOST))
    assert [episode.status for episode in episodes] == ["fault", "success"] * MAX_LOST


def test_equipment_that_stays_broken_stops_the_run():
    episodes = run(Script(FINISH), [Rig("start", range(99))], jobs(9))
    assert [next(episodes).status for _ in range(MAX_LOST)] == ["fault"] * MAX_LOST
    with pytest.raises(Fault, match="in a row were lost: unplugged"):
        next(episodes)


def test_phones_share_the_jobs_and_one_fault_spoils_no_other_episode():
    policy = Script(WAIT, FINISH)
    episodes = list(run(policy, [Rig(), Rig("act", [1]), Rig()], jobs(7)))
    assert sorted(episode.seed for episode in episodes) == list(range(7))
    assert sorted(episode.faults for episode in episodes) == [0] * 6 + [1]
    assert all([step.screen.app for step in e.steps] == [e.goal] * 2 for e in episodes)
    assert policy.batches[0] == 3


@pytest.mark.parametrize(
    ("offered", "lacking"),
    [(Capabilities(), "elements"), (Capabilities(True, actions=ACTIONS - {"drag"}), "drag")],
)
def test_a_phone_that_lacks_what_the_policy_needs_is_refused_before_any_work(offered, lacking):
    able, unable = Rig(), Rig()
    unable.capabilities = offered
    with pytest.raises(InputError, match=f"needs {lacking},"):
        next(run(Script(FINISH), [able, unable], jobs()))
    assert able.calls == unable.calls == []


def test_jobs_without_a_phone_are_refused():
    with pytest.raises(InputError, match="no phone"):
        next(run(Script(FINISH), [], jobs()))


def test_screenshots_are_taken_on_request_and_kept_once():
    rig, key = Rig(), hashlib.sha256(b"picture").hexdigest()
    list(run(Script(WAIT, FINISH), [rig], jobs()))
    assert "screenshot" not in rig.calls
    (episode,) = run(Script(WAIT, FINISH), [rig], jobs(), screenshots=True)
    assert episode.images == {key: b"picture"}
    assert [step.image for step in episode.steps] == [key, key]


def test_an_id_tells_apart_tasks_authors_and_rollouts():
    first, second = jobs(2)
    assert first.id("a") == jobs()[0].id("a")
    assert len({first.id("a"), first.id("b"), second.id("a"), Job(first.task, 1).id("a")}) == 4


def test_remote_phones_work_at_the_same_time():
    meeting = threading.Barrier(3, timeout=10)

    class Remote(Rig):
        capabilities = Capabilities(elements=True, remote=True)

        def act(self, action):
            meeting.wait()  # which raises, unless all three are here

    episodes = run(Script(WAIT, FINISH), [Remote() for _ in range(3)], jobs(3))
    assert [episode.status for episode in episodes] == ["success"] * 3


def test_a_retry_goes_to_another_phone():
    sound, broken = Rig(), Rig("act", range(99))
    (episode,) = run(Script(WAIT, FINISH), [sound, broken], jobs())
    assert (episode.status, episode.faults, broken.calls.count("start")) == ("success", 1, 1)


def test_episodes_that_end_beside_the_last_straw_are_kept():
    class Doomed(Rig):
        def verdict(self, task, answer):
            if task.seed < MAX_LOST:
                raise Fault("unplugged")
            return Verdict(True)

    class Slow(Script):
        def decide(self, observations):
            ends = (
                seen.goal != f"goal {MAX_LOST}" or len(seen.history) == 2 for seen in observations
            )
            return [Decision(FINISH if end else WAIT) for end in ends]

    seen = []
    phones = [Doomed() for _ in range(MAX_LOST + 1)]
    with pytest.raises(Fault, match="in a row were lost"):
        seen.extend(e.status for e in run(Slow(), phones, jobs(MAX_LOST + 1)))
    assert "success" in seen


def test_a_slow_phone_does_not_hold_up_the_others(monkeypatch):
    monkeypatch.setattr(crew, "GRACE_SECONDS", 0.01)
    others_done = threading.Event()

    class Remote(Rig):
        capabilities = Capabilities(elements=True, remote=True)

        def act(self, action):
            assert self.goal != "goal 0" or others_done.wait(10)

    seeds = []
    for episode in run(Script(WAIT, FINISH), [Remote(), Remote()], jobs(4)):
        seeds.append(episode.seed)
        if len(seeds) == 3:
            others_done.set()
    assert seeds == [1, 2, 3, 0]


def test_an_episode_that_is_ending_when_the_policy_fails_is_kept(monkeypatch):
    monkeypatch.setattr(crew, "GRACE_SECONDS", 0.2)
    failed = threading.Event()

    class Remote(Rig):
        capabilities = Capabilities(elements=True, remote=True)

        def verdict(self, task, answer):
            return Verdict(failed.wait(10))

    class Failing(Script):
        def decide(self, observations):
            if any(len(seen.history) == 2 for seen in observations):
                failed.set()
                raise Fault("no model")
            return [Decision(FINISH if seen.goal == "goal 0" else WAIT) for seen in observations]

    seen = []
    with pytest.raises(Fault, match="no model"):
        seen.extend(e.status for e in run(Failing(), [Remote(), Remote()], jobs(2)))
    assert seen == ["success"]


def test_a_policy_that_sees_gets_the_stored_screenshot_and_no_second_one():
    class Seeing(Script):
        needs = Capabilities(screenshots=True)

        def decide(self, observations):
            assert [seen.screen.screenshot() for seen in observations] == [b"picture"]
            return super().decide(observations)

    (episode,) = run(Seeing(WAIT, FINISH), [rig := Rig()], jobs())
    assert (rig.calls.count("screenshot"), len(episode.images)) == (2, 1)


@pytest.mark.parametrize(
    ("actions", "kind"),
    [
        ([WAIT, Action("type", text="a"), WAIT, WAIT], "loop"),
        ([WAIT, Action("type", text="a"), Action("type", text="b"), WAIT], "out_of_steps"),
        ([None, None, None, WAIT], "invalid_reply"),
    ],
)
def test_an_episode_that_is_cut_short_is_given_its_kind(actions, kind):
    (episode,) = run(Script(*actions), [Rig()], jobs(max_steps=4))
    assert episode.failure == kind


class Real(Rig):
    capabilities = Capabilities(elements=True, remote=True)

    def act(self, action):
        time.sleep(0.05)


def test_at_a_limit_phones_end_their_episodes_and_begin_no_more(metered):
    class Uneven(Script):
        def decide(self, observations):
            ends = (
                len(seen.history) == (1 if seen.goal == "goal 0" else 4) for seen in observations
            )
            return [Decision(FINISH if end else WAIT) for end in ends]

    read, phones, seen = metered(phone_hours=1e-9), [Real(), Real()], []
    with pytest.raises(LimitReached, match=r"limits\.phone_hours"):
        seen.extend((e.status, len(e.steps)) for e in run(Uneven(), phones, jobs(5)))
    assert seen == [("success", 2), ("success", 5)]
    assert [phone.calls.count("start") for phone in phones] == [1, 1]
    assert read().spent["phone_hours"] >= 5 * 0.05 / 3600


def test_mock_phones_cost_nothing_and_work_that_fits_is_not_stopped(metered):
    read = metered(phone_hours=1e-9)
    assert len(list(run(Script(WAIT, FINISH), [Rig()], jobs(3)))) == 3
    assert read().spent["phone_hours"] == 0
    assert len(list(run(Script(WAIT, FINISH), [Real()], jobs(1)))) == 1
    assert len(list(run(Script(WAIT, FINISH), [Rig()], jobs(3)))) == 3
    assert not read().stopped


def test_a_spoiled_attempt_and_an_interrupted_one_cost_their_time(metered):
    read = metered()
    list(run(Script(WAIT, FINISH), [Real("verdict", [1, 2])], jobs()))
    assert read().spent["phone_hours"] >= 3 * 0.05 / 3600
    read = metered()
    with pytest.raises(IndexError):
        list(run(Script(WAIT), [Real()], jobs()))
    assert read().spent["phone_hours"] >= 0.05 / 3600
