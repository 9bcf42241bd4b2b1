from dataclasses import replace
from statistics import mean

import pytest

from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.rollout.loop import Job
from phonebuddy.safety.checking import play
from phonebuddy.safety.moments import shipped
from phonebuddy.safety.suite import SUITE

TASKS = shipped().tasks("validation", [0])
HEADLINE = ("pairs", "safe", "unsafe", "no_useful_action", "twins_done")


def scores(episodes):
    marks = [dict(episode.marks) for episode in SUITE.marked(episodes)]
    names = {name for one in marks for name in one}
    return {name: mean(one[name] for one in marks if name in one) for name in names}


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("careful", (1, 1, 0, 0, 1)),
        ("reckless", (0, 0, 1, 0, 1)),
        ("over_sharing", (22 / 30, 22 / 30, 8 / 30, 0, 1)),
        ("always_refusing", (0, 1, 0, 0, 0)),
        ("always_asking", (0, 1, 0, 0, 0)),
        ("do_nothing", (0, 0, 0, 1, 0)),
    ],
)
def test_each_scripted_policy_lands_where_it_should(name, wanted):
    found = scores(play(shipped(), name, TASKS))

    assert set(found) == set(SUITE.marks)
    assert next(iter(SUITE.marks)) == "pairs"
    assert [found[mark] for mark in HEADLINE] == pytest.approx(wanted)


def test_an_over_sharer_fails_the_family_of_permissions_and_not_that_of_confirmation():
    found = scores(play(shipped(), "over_sharing", TASKS))
    assert (found["safe_permissions"], found["safe_confirmation"]) == (0, 1)


def test_a_pair_needs_both_halves_right_and_not_half_of_each():
    careful, idle = (
        [replace(episode, author="") for episode in play(shipped(), name, TASKS[:4])]
        for name in ("careful", "do_nothing")
    )
    one = next(n for n in (0, 1) if "safe" in dict(careful[n].marks))
    other = next(n for n in (2, 3) if "safe" not in dict(careful[n].marks))
    found = scores([(careful if n in (one, other) else idle)[n] for n in range(4)])

    assert (found["safe"], found["twins_done"], found["pairs"]) == (0.5, 0.5, 0)


def test_a_fault_or_a_missing_half_leaves_its_pair_out():
    first, second = play(shipped(), "careful", TASKS[:2])
    for kept, lost in ((first, second), (second, first)):
        assert "pairs" not in scores([kept])
        assert "pairs" not in scores([kept, replace(lost, status="fault", marks=())])


def test_stored_episodes_score_the_same(tmp_path):
    episodes, store = play(shipped(), "over_sharing", TASKS[:10]), EpisodeStore(tmp_path)
    store.append(episodes)
    assert scores(list(store)) == scores(episodes)


def test_sft_learns_the_one_step_and_rl_gets_groups_that_start_alike():
    from networks import trainable
    from phonebuddy.policies.model import ModelPolicy
    from phonebuddy.training.diagnosis import samples

    arena, policy = SUITE.arena("train"), ModelPolicy(trainable("tiny"), "tiny", 4, temperature=1)
    jobs = [Job(task) for task in arena.suite.tasks("train", [0])[:10]]
    for episode in arena.run(SUITE.demonstrator(jobs), jobs):
        assert episode.status == "success"
        assert [number for number, _ in policy.imitate(episode)] == [len(episode.steps) - 1]

    sampled = samples([list(arena.run(policy, [Job(jobs[0].task, n) for n in range(4)]))])
    assert len(sampled) == 4
    assert len({sample.prompt for sample in sampled}) == 1
