"""A person's touches, as the lines of a solver."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from phonebuddy.core.episode import Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.core.script import Target
from phonebuddy.reconstruct.pieces import Spec
from phonebuddy.reconstruct.visits import focused, name_of, swiped, tapped
from phonebuddy.reconstruct.words import mentions
from phonebuddy.screens.targets import CUT, matches, target_for

_COUNTED = re.compile(r"(\D*[^\W\d])\W+\d+\W*")  # as in "Inbox (3)"


@dataclass(frozen=True)
class Line:
    spec: Spec  # with the recorded values, and no placeholder
    screen: Screen  # that it began on
    options: tuple[str, ...] = ()  # of a picker that it set


def transcribe(steps: Sequence[Step], goal: str) -> list[Line]:
    """The last step is the `finish`. A solver scrolls, and taps a field, as it needs to."""
    return list(_lines(steps, goal))


def _lines(steps: Sequence[Step], goal: str) -> Iterator[Line]:
    picked = 0  # the number of the step that chose from the last picker
    for number, (step, after) in enumerate(pairwise(steps), 1):
        action, screen, element = step.decision.action, step.screen, tapped(step)
        if number <= picked or action is None or action.name in ("wait", "output"):
            continue
        if screen.app == HOME:
            if after.screen.app != HOME:
                yield Line({"open": after.screen.app}, screen)
        elif action.name == "open_app":
            yield Line({"open": after.screen.app}, screen)
        elif action.name == "button_press":
            yield Line({"press": action.text}, screen)
        elif action.name == "type" and (field := focused(screen)):
            yield Line({"fill": {"field": field.label, "text": action.text}}, screen)
        elif action.name == "type":
            if after.screen != screen:
                raise InputError(
                    f"step {number} typed with no field in focus. Tap the field first."
                )
        elif action.name == "scroll":
            if swiped(step) and after.screen != screen:
                raise InputError(f"step {number} is a sideways swipe, which can't be drafted.")
        elif element is None or action.name not in ("click", "long_press"):
            if after.screen != screen:
                raise InputError(
                    f"step {number} changed the screen, but was no tap on anything with a name. "
                    "Tap a label, or give that control one in the app."
                )
        elif action.name == "long_press":
            yield Line({"hold": _target(screen, element, goal)}, screen)
        elif element.role == "select" and after.screen != screen and (pick := _pick(steps, number)):
            picked, option = pick
            spec = {"field": element.label, "to": option.label}
            yield Line({"set": spec}, screen, _options(steps[picked - 1].screen, option))
        elif element.role == "toggle" and _is_single(screen, element):
            to = "off" if element.value == "on" else "on"
            yield Line({"set": {"field": element.label, "to": to}}, screen)
        elif element.role != "field" and (element.interactive or after.screen != screen):
            yield Line({"tap": _target(screen, element, goal)}, screen)


def _pick(steps: Sequence[Step], opened: int) -> tuple[int, Element] | None:
    """The number of the step that chose from the picker of step `opened`, and its option."""
    for number, step in enumerate(steps[opened:], opened + 1):
        if name_of(step) not in ("scroll", "wait"):
            return (number, option) if (option := tapped(step)) else None
    return None


def _is_single(screen: Screen, element: Element) -> bool:
    return matches(screen, Target(label=element.label)) == [element]


def _options(picker: Screen, chosen: Element) -> tuple[str, ...]:
    alike = (e for e in picker.elements if (e.role, e.bounds[0]) == (chosen.role, chosen.bounds[0]))
    return tuple(dict.fromkeys(element.label for element in alike))


def _target(screen: Screen, element: Element, goal: str) -> Any:
    """A count at the end of a label will have changed by the next time."""
    counted = None if mentions(goal, element.label) else _COUNTED.fullmatch(element.label)
    if counted and matches(screen, Target(label=counted[1] + CUT)) == [element]:
        return counted[1] + CUT
    target = target_for(screen, element, goal) or Target(label=element.label, role=element.role)
    keys = target.model_dump(exclude_defaults=True)
    return keys if len(keys) > 1 else element.label
