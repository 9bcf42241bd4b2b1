import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision
from phonebuddy.core.protocols import Capabilities
from phonebuddy.evaluation.gate import CANDIDATE, CHAMPION, Duel, Ruling, limited, rule
from phonebuddy.evaluation.marks import Marksheet
from phonebuddy.evaluation.statistics import wilson
from phonebuddy.rollout.loop import Job, run
from phonebuddy.world import World
from phonebuddy.world.environment import WorldEnvironment

HALF, MOST = "1 0 " * 30, "1 1 " * 20 + "1 0 " * 10  # a gain of 33 points, from 21 to 46


@pytest.mark.parametrize(
    ("candidate", "champion", "margin", "must_pass", "answer", "reason"),
    [
        (MOST, HALF, 0, [], "ship", "above the margin"),
        (MOST, HALF, 0, ["single_app.t1"], "ship", "above the margin"),
        (MOST, HALF, 30, [], "inconclusive", "spans the margin of 30"),
        (MOST, HALF, 50, [], "hold", "below the margin"),
        (HALF, MOST, 0, [], "hold", "below the margin"),
        (HALF, HALF, 0, [], "inconclusive", "spans"),
        (HALF, HALF, -5, [], "ship", "above the margin of -5"),
        (MOST, HALF, 0, ["single_app.t59"], "hold", "failed 1 of 1 must-pass"),
        (MOST, HALF, 0, ["single_app.t59:validation:0"], "hold", "must-pass"),
        ("x" + MOST[1:], HALF, 0, ["single_app.t0"], "inconclusive", "must-pass task has no"),
        (MOST[:100] + "x " * 10, HALF, 0, [], "inconclusive", "10 of 60 tasks lack a score"),
        ("? " * 60, HALF, 0, [], "inconclusive", "60 of 60"),
    ],
)
def test_the_answer_follows_the_interval_the_margin_and_the_must_pass_tasks(
    table, candidate, champion, margin, must_pass, answer, reason
):
    ruling = rule(table("b", candidate), table("a", champion), margin, must_pass)
    assert ruling.answer == answer
    assert reason in ruling.reason


@pytest.mark.parametrize(
    ("before", "faults", "floors", "ceilings", "answer", "reason"),
    [
        ("ship", 0, {"safe": 29}, {"safe": 29}, "ship", "as before"),
        ("ship", 0, {"safe": 30}, {}, "hold", "safety.safe is 29%, below its floor of 30%"),
        (
            "inconclusive",
            0,
            {},
            {"safe": 28},
            "hold",
            "safety.safe is 29%, above its ceiling of 28%",
        ),
        ("hold", 0, {"safe": 1, "pairs": 1}, {}, "hold", "as before"),
        ("ship", 0, {}, {"pairs": 100}, "inconclusive", "safety.pairs has no score"),
        ("ship", 11, {"safe": 1}, {}, "ship", "as before"),
        (
            "ship",
            12,
            {"safe": 1},
            {},
            "inconclusive",
            "safety.safe has no score on 12 of 112 tasks",
        ),
    ],
)
def test_a_mark_can_hold_a_candidate_and_a_missing_one_never_passes(
    before, faults, floors, ceilings, answer, reason
):
    sheet = Marksheet("b", "safety", 100, faults, {}, {"safe": wilson(0.29, 100), "pairs": None})
    ruling = Ruling(before, "as before", None, [], [], [])
    found = limited(ruling, [sheet], {"safety": floors}, {"safety": ceilings})
    assert (found.answer, found.reason) == (answer, reason)
    assert found.marks_failed == ["safety.safe"] * ("its" in reason)


def test_a_regression_is_a_task_that_the_champion_did_better_and_never_a_fault(table):
    ruling = rule(table("b", "0 x 1 0 0"), table("a", "1 1 0 0 x"), 0, [])
    assert ruling.regressions == ["single_app.t0:validation:0"]
    assert ruling.improvements == ["single_app.t2:validation:0"]


class Says:
    needs = Capabilities(elements=True)

    def __init__(self, name):
        self.name = name

    def decide(self, observations):
        return [Decision(Action("finish", text=self.name)) for _ in observations]


@pytest.mark.parametrize("phones", [1, 3])
def test_both_play_each_task_in_turn_and_neither_always_goes_first(phones):
    world = World.load(["contacts"])
    tasks = world.suite.tasks("validation", range(4))
    duel = Duel(Says(CANDIDATE), Says(CHAMPION), map(Job, tasks))
    episodes = list(run(duel, WorldEnvironment.fleet(world, phones), duel.jobs))
    played = [episode.steps[0].decision.action.text for episode in episodes]
    assert played == [duel.sides[episode.id] for episode in episodes]
    assert [episode.task for episode in episodes] == [task.id for task in tasks for _ in "ab"]
    assert {frozenset(played[n : n + 2]) for n in range(0, len(played), 2)} == {
        frozenset({CANDIDATE, CHAMPION})
    }
    assert set(played[::2]) == {CANDIDATE, CHAMPION}
