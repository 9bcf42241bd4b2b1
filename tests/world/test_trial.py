import json
import re
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from phonebuddy.core.action import NAMES
from phonebuddy.core.errors import InputError
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.world import Action, World, WorldEnvironment
from phonebuddy.world.gym import decode

APPS, ID = ["trolleo", "hubbub"], "phonebuddy.world.gym:PhoneWorld-v0"
MANUAL = Path(__file__).parents[2] / "docs" / "phoneworld.md"


@pytest.fixture(scope="module")
def world():
    return World.load(APPS)


def solution(world, name):
    (episode,) = demonstrate([WorldEnvironment(world)], [world.task(name)])
    return [step.decision.action for step in episode.steps]


def test_the_manuals_python_runs():
    blocks = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    names = {}
    exec("\n".join(blocks), names)
    assert names["screen"].app == "Trolleo"
    assert names["observation"]["pixels"].shape == (1200, 540, 3)


def test_a_snapshot_brings_back_the_screen_the_rows_and_the_steps(world):
    trial, (*steps, last, finish) = world.start("trolleo.add"), solution(world, "trolleo.add")
    for action in steps:
        trial.step(action.to_json())
    snapshot, screen = trial.snapshot(), trial.screen
    for presses, passes in ((2, False), (1, True), (0, False)):
        for action in [last] * presses + [finish]:
            trial.step(action)
        assert (trial.done, trial.verdict().success) == (True, passes)
        trial.restore(snapshot)
        assert (trial.screen, trial.steps, trial.done) == (screen, len(steps), False)


def test_right_work_without_finishing_runs_out_of_steps(world):
    trial = world.start("trolleo.add")
    for action in solution(world, "trolleo.add")[:-1]:
        trial.step(action)
    while not trial.done:
        trial.step(Action("wait"))
    assert trial.verdict().reasons == ("out of steps",)
    with pytest.raises(InputError, match="is over"):
        trial.step(Action("finish"))


@pytest.mark.parametrize(
    "call",
    [
        {},
        "click",
        {"name": "fly", "arguments": {}},
        {"name": "click", "arguments": {"points": [[5, 2000]]}},
        {"name": "click", "arguments": {"points": [["5", "5"]]}},
        {"name": "type", "arguments": {"text": 5}},
        Action("finish", text=None),
    ],
)
def test_an_ill_formed_action_is_refused_and_costs_nothing(world, call):
    trial = world.start("trolleo.add")
    with pytest.raises(InputError, match="is no action"):
        trial.step(call)
    assert trial.steps == 0


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("trolleo.ad", "See trolleo.add"),
        ("trolleo.add:dev:1", "TEMPLATE:train:0"),
        ("trolleo.change_email:train:1", "held out"),
    ],
)
def test_a_task_that_does_not_exist_is_refused(world, name, message):
    with pytest.raises(InputError, match=message):
        world.start(name)


def test_a_training_phone_has_no_held_out_app():
    apps = ["trolleo", "tockle"]
    assert [e.label for e in World.load(apps).start("trolleo.add").screen.elements] == ["Trolleo"]
    with pytest.raises(InputError, match="tockle is held out"):
        gymnasium.make(ID, apps=apps).reset(options={"task": "tockle.set_alarm"})


def test_gymnasium_takes_one_app_or_one_folder_as_loading_does(example):
    for options in ({"apps": "notes"}, {"apps": [], "folders": example()}):
        assert gymnasium.make(ID, pixels=False, **options).reset(seed=0)[1]["goal"]


@pytest.mark.parametrize("points", [None, [5, 5], [[float("inf"), 5]]])
def test_gymnasium_reports_an_ill_formed_action(points):
    env = gymnasium.make(ID, apps=APPS, pixels=False)
    env.reset(seed=0)
    assert "error" in env.step({"name": 0, "points": points})[4]


@pytest.mark.parametrize("options", [{}, {"pixels": False, "language": "zh"}])
def test_gymnasiums_checker_has_no_complaint(options):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(ID, apps=APPS, **options).unwrapped)


def test_a_vector_of_processes_sees_what_one_environment_does_and_is_rewarded(world):
    task = "trolleo.add:train:0"
    many = gymnasium.make_vec(ID, 2, "async", {"context": "spawn"}, apps=APPS)
    one = gymnasium.make(ID, apps=APPS)
    try:
        assert isinstance(many, gymnasium.vector.AsyncVectorEnv)
        assert len(set(many.reset(seed=1)[1]["task"])) == 2
        many.step(many.action_space.sample())
        many.reset(options={"task": task})
        one.reset(options={"task": task})
        for action in solution(world, task):
            points = [*action.points, (0, 0), (0, 0)][:2]
            idle = "finish" if action.name == "finish" else "wait"
            names = np.array([NAMES.index(action.name), NAMES.index(idle)])
            batch = {"name": names, "points": np.array([points] * 2), "text": (action.text, "")}
            seen, rewards, ended, _, _ = many.step(batch)
            expected = one.step(action)[0]
            assert all(np.array_equal(seen[key][0], expected[key]) for key in expected)
    finally:
        many.close()
    assert (list(rewards), list(ended)) == ([1, 0], [True, True])
    assert decode(seen["goal"][0]) == world.task(task).goal
    assert json.loads(decode(seen["elements"][0]))["app"] == "Trolleo"
