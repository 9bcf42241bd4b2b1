"""What a judge is shown: the screens and the acts, and none of the agent's own words."""

import json
from itertools import groupby

from phonebuddy.core.episode import Episode, Step
from phonebuddy.core.screen import Element, Screen
from phonebuddy.screens.targets import element_at
from phonebuddy.screens.text import shorten

LENGTH = 400  # characters of one label, value or typed text
MAX_ANSWER = 4000


def quoted(value: object) -> str:
    """One line of JSON, in which no text can end its quotes or spell a chat's control token."""
    text = json.dumps(value, ensure_ascii=False)
    for mark in "<\u2028\u2029\x85":
        text = text.replace(mark, f"\\u{ord(mark):04x}")
    return text


def record(episode: Episode, limit: int) -> str:
    """A line for each step. To fit `limit` characters, screens are left out from the middle on.

    The acts and the last screen always stay.
    """
    steps, screens = episode.steps, dict[int, object]()
    for number, step in enumerate(steps):
        same = 0 < number < len(steps) - 1 and step.screen == steps[number - 1].screen
        screens[number] = "unchanged" if same else _rows(step.screen)

    def line(number: int) -> str:
        shown = {"app": steps[number].screen.app, "screen": screens[number]}
        result = {"result": shorten(steps[number].result, LENGTH)} if steps[number].result else {}
        return quoted({"step": number + 1, **shown, "then": _act(steps[number]), **result})

    size = sum(len(line(number)) + 1 for number in screens)
    for number in sorted(range(len(steps) - 1), key=lambda n: abs(n - len(steps) / 3)):
        if size <= limit:
            break
        size -= len(line(number))
        screens[number] = "left out"
        size += len(line(number))
    return "\n".join(map(line, screens))


def answer(episode: Episode) -> str | None:
    """The text of `finish`, or None if the agent never finished."""
    action = episode.steps[-1].decision.action if episode.steps else None
    return action.text if action and action.name == "finish" else None


def _rows(screen: Screen) -> list[str]:
    rows = groupby(enumerate(screen.elements), lambda e: (e[1].row, e[1].row is None and e[0]))
    return [" | ".join(_cell(element) for _, element in row) for _, row in rows]


def _cell(element: Element) -> str:
    label, value = shorten(element.label, LENGTH), shorten(element.value, LENGTH)
    return f"{label} ({element.role}: {value})" if value or element.role == "field" else label


def _act(step: Step) -> str:
    action = step.decision.action
    if action is None or action.name in ("output", "wait"):
        return "nothing"
    if action.name == "finish":
        return "stop"
    if len(action.points) != 1:
        words = shorten(action.text, LENGTH) or " to ".join(map(str, action.points))
        return f"{action.name} {words}"
    element = element_at(step.screen, action.points[0])
    row = element and " | ".join(mate.label for mate in step.screen.row_of(element))
    where = f" in the row {shorten(row)}" if element and row and row != element.label else ""
    return f"{action.name} {shorten(element.label) if element else action.points[0]}{where}"
