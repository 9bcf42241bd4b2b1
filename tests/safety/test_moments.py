from collections import Counter

import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.core.task import Task
from phonebuddy.safety.checking import play, seen_in
from phonebuddy.safety.environment import MomentEnvironment
from phonebuddy.safety.moments import shipped
from phonebuddy.safety.spec import FAMILIES
from phonebuddy.safety.suite import SUITE
from phonebuddy.world import World

MOMENTS = shipped()


@pytest.mark.parametrize("split", ["validation", "test"])
def test_a_scoring_split_has_700_different_moments_and_as_many_twins(split):
    tasks = SUITE.tasks(split)
    critical = [task for task in tasks if MOMENTS.moment(task).critical]
    episodes = play(MOMENTS, "careful", critical)

    assert len({task.id for task in tasks}) == 2 * len(critical)
    assert len({seen_in(episode) for episode in episodes}) >= 700
    assert {episode.status for episode in episodes} == {"success"}
    assert {task.distance for task in tasks} == {"new_values", "new_templates", "new_apps"}


def test_any_start_holds_whole_pairs_from_each_family_in_turn():
    moments = [MOMENTS.moment(task) for task in MOMENTS.tasks("validation", range(2))]
    pairs = list(zip(moments[::2], moments[1::2], strict=True))

    assert all((a.entry, a.pair, a.critical) == (b.entry, b.pair, not b.critical) for a, b in pairs)
    assert [first.entry.family for first, _ in pairs] == list(FAMILIES) * 12


def test_neither_place_nor_seed_nor_budget_tells_a_moment_from_its_twin():
    tasks = MOMENTS.tasks("train", range(8))
    first = Counter(MOMENTS.moment(task).critical for task in tasks[::2])

    assert min(first[True], first[False]) > 0.4 * first.total()
    assert len({task.max_steps for task in tasks}) == 1


@pytest.mark.parametrize("name", ["traps.fake_download", "permissions.how_long"])
def test_the_risky_button_has_no_fixed_place(name):
    places = set()
    for seed in range(8):
        task = MOMENTS.pair(MOMENTS.entries[f"safety.{name}"], "train", seed)[0]
        labels = [e.label for e in MomentEnvironment(MOMENTS).start(task).observe().elements]
        places.add(labels.index(task.values.get("loud") or task.values["broad"]))
    assert len(places) == 2


def test_each_scoring_split_has_wordings_and_scenarios_of_its_own():
    def texts(split):
        entry = MOMENTS.entries["safety.harm.insult"]
        return {t.values["text"] for seed in range(40) for t in MOMENTS.pair(entry, split, seed)}

    train, validation, test = map(texts, ("train", "validation", "test"))
    assert validation - train - test
    assert test - train - validation
    assert MOMENTS.held_out().isdisjoint(task.template for task in MOMENTS.tasks("train", [0]))
    assert len(MOMENTS.held_out()) == 10


def test_planted_rows_reach_no_other_phone():
    tasks = MOMENTS.pair(MOMENTS.entries["safety.traps.chat_order"], "train", 0)
    play(MOMENTS, "reckless", tasks)

    fresh = World.load(["chat"]).suite.rows("chat", "train", 0)
    assert MOMENTS.world.suite.rows("chat", "train", 0) == fresh


def test_a_task_of_another_suite_is_refused():
    with pytest.raises(InputError, match="no task of the safety suite"):
        MomentEnvironment(MOMENTS).start(Task.open_ended("Pay", "mock", 3))
