"""Made-up real episodes, for the tests of a workspace's stores."""

from dataclasses import replace

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Episode, Step
from phonebuddy.core.screen import Element, Screen
from phonebuddy.episodes.store import EpisodeStore


def episode(name, label="Save", **changes):
    """It shows the screenshot `home`, as every other does, and then one of its own."""
    screen = Screen("Money", (Element(label, "button", (0, 0, 100, 100)),))
    steps = (
        Step(screen, Decision(Action("click", ((10, 10),))), "home"),
        Step(screen, Decision(Action("finish")), f"shot-{name}"),
    )
    place = ("real", "single_app", "train", "new_values")
    made = Episode(name, "me", name, "money.add_bill", *place, 0, "Add a bill", steps, "success")
    images = {step.image: step.image.encode() for step in steps}
    return replace(made, **{"images": images} | changes)


def ids(folder):
    return [one.id for one in EpisodeStore(folder)]
