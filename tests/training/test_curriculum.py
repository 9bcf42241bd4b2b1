from dataclasses import replace
from itertools import cycle

from phonebuddy.core.episode import Decision, Episode, Sample, Step
from phonebuddy.core.screen import Screen
from phonebuddy.core.settings import RlSettings
from phonebuddy.core.task import Task
from phonebuddy.training.curriculum import Curriculum

PLAIN = RlSettings(updates=1, groups=1, group_size=2, learning_rate=1e-3, temperature=1)
STEP = Step(Screen("App", ()), Decision(None, sample=Sample((1,), (2,), chances=(-1.0,))))
OUTCOMES = {"never": "ff", "always": "ss", "mixed": "sf", "broken": "xx"}


def group(template, outcomes, source="mock"):
    statuses = ({"s": "success", "f": "failure", "x": "fault"}[one] for one in outcomes)
    facts = ("", "", "", template, source, "single_app", "train", "new_values", 0, "")
    return [Episode(*facts, (STEP,), status) for status in statuses]


def tried(names, updates, **changes):
    curriculum, task = Curriculum(PLAIN.model_copy(update=changes)), Task.open_ended("", "mock", 1)
    stream, history = cycle([(None, replace(task, template=name)) for name in names]), []
    for update in range(1, updates + 1):
        chosen = [t.template for _, t in curriculum.draw("mock", stream, len(names), update)]
        curriculum.learn([group(name, OUTCOMES[name]) for name in chosen], update)
        assert len(chosen) == len(names)
        history.append(set(chosen))
    return history


def test_templates_that_are_always_or_never_solved_rest_and_come_back():
    every, others = set(OUTCOMES), {"mixed", "broken"}
    assert tried(OUTCOMES, 6, rest=2) == [every, every, others, others, every, others]
    assert tried(OUTCOMES, 6) == [every] * 6


def test_when_every_template_rests_they_are_tried_all_the_same():
    assert tried(["never"], 5, rest=9) == [{"never"}] * 5


def test_a_group_that_all_failed_gains_a_success_of_its_own_template_and_source():
    for replay, sizes in ((True, [3, 2, 2, 2, 2]), (False, [2] * 5)):
        curriculum = Curriculum(PLAIN.model_copy(update={"replay": replay}))
        curriculum.learn([group("a", "sf")], 1)
        groups = [group("a", "ff"), group("b", "ff"), group("a", "ff", "real")]
        trained = curriculum.learn([*groups, group("a", "xx"), group("a", "fs")], 2)
        assert list(map(len, trained)) == sizes
        if replay:
            assert trained[0][-1].status == "success"
            assert trained[0][-1].steps[0].decision.sample.chances == ()
