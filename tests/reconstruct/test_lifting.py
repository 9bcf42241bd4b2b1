from dataclasses import replace

import pytest

from phonebuddy.core.action import SCROLLS, Action
from phonebuddy.core.episode import Decision, Step
from phonebuddy.core.screen import Element, Screen
from phonebuddy.reconstruct.build import reconstruct
from phonebuddy.world import World

SWIPE = Decision(Action("scroll", SCROLLS["right"]))
HOLDING = """
version: 1
id: post
name: Post
pages:
  start: {title: Post, body: [{button: Letters, hold: [go: options]}, {button: Help}]}
  options: {title: Options, body: [{button: Close, do: [back]}]}
templates:
  - id: options
    goals: ["In Post, open the options."]
    expect: {screen: [Options]}
    solver: [open: Post, hold: Letters]
"""


def test_a_long_press_is_lifted_as_one(record, tmp_path):
    (tmp_path / "post.yaml").write_text(HOLDING)
    reconstruct(record(World.load([], [tmp_path / "post.yaml"]), 1), tmp_path / "out")
    (template,) = World.load([], [tmp_path / "out"]).suite.templates
    assert template.solver[1].hold.label == "Letters"


def swiping(episode, number, cells):
    """With a sideways swipe before this step, from a screen of these cells."""
    swipe = Step(Screen(episode.steps[number].screen.app, tuple(cells)), SWIPE)
    return replace(episode, steps=(*episode.steps[:number], swipe, *episode.steps[number:]))


@pytest.mark.parametrize("effect", ["none", "dismisses", "uncovers", "pages through icons"])
def test_a_sideways_swipe_that_may_have_done_something_gives_no_task(effect, bench, tmp_path):
    episode = next(e for e in bench if (e.template, e.seed) == ("money.add_bill", 0))
    number = 0 if effect == "pages through icons" else 1
    step = episode.steps[number]
    cells = step.screen.elements
    if effect == "uncovers":
        cells = [cell for cell in cells if cell.centre != step.decision.action.points[0]]
    elif effect != "none":
        cells = (*cells, Element("Reminder", "text", (0, 950, 500, 990)))
    built = reconstruct([swiping(episode, number, cells)], tmp_path)
    assert bool(built.dropped) == (effect == "dismisses")


def test_a_swipe_to_the_value_that_is_noted_keeps_its_task(bench, tmp_path):
    def narrowed(episode):
        number, step = next((n, s) for n, s in enumerate(episode.steps) if s.decision.thought)
        value = step.decision.thought.split(", ")[-1]
        cells = [cell for cell in step.screen.elements if not cell.label.startswith(value)]
        assert len(cells) < len(step.screen.elements)
        return swiping(episode, number, cells)

    episodes = [e for e in bench if e.template.startswith("money.")]
    episodes = [narrowed(e) if e.template == "money.how_much" else e for e in episodes]
    reconstruct(episodes, tmp_path)
    ids = [template.id for template in World.load([], [tmp_path]).suite.templates]
    assert "rebuilt.money.how_much" in ids
