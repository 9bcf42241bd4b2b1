import pytest

from phonebuddy.core.action import Action
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.world import World, WorldEnvironment
from phonebuddy.world.pointing import Pointing, PointingEnvironment


@pytest.fixture(scope="module")
def suite():
    return Pointing(World.load(["contacts", "settings", "calendar"]))


def test_the_solver_passes_in_one_step_and_every_other_tap_fails(suite):
    phone, tasks = PointingEnvironment(suite), suite.tasks("validation", range(3))
    assert len({task.id for task in tasks}) == len(tasks) > 30
    for task, episode in zip(tasks, demonstrate([phone], tasks), strict=True):
        assert (episode.status, len(episode.steps)) == ("success", 1)
        for element in phone.start(task).observe().elements:
            assert not phone.start(task).verdict(task, "").success
            phone.act(Action("click", (element.centre,)))
            assert phone.verdict(task, "").success == (task.goal == f"Tap {element.label}")


def test_validation_asks_for_nothing_that_training_did(suite):
    train, validation = (suite.tasks(split, range(10)) for split in ("train", "validation"))
    assert not {task.goal for task in train} & {task.goal for task in validation}
    assert not {task.template for task in train} & suite.held_out()
    assert {task.template for task in validation if task.distance == "new_apps"} == suite.held_out()
    assert suite.held_out()


def test_a_groups_phones_are_forks_of_one_start_and_part_ways(monkeypatch):
    from phonebuddy.world import environment

    world, starts, start = World.load(["contacts"]), [], environment.start
    monkeypatch.setattr(environment, "start", lambda *given: starts.append(1) or start(*given))
    task = world.suite.tasks("train", [0])[0]
    first, second = (one.start(task) for one in WorldEnvironment.fleet(world, 2))
    first.act(Action("open_app", text="Kith"))
    assert (len(starts), first.observe().app, second.observe().app) == (1, "Kith", "Home")
