"""The compact reply dialect: an optional `note …` line, then one command such as `tap Save`."""

import re

from phonebuddy.core.action import BUTTONS, CALL, SCROLLS, Action, Point
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Decision
from phonebuddy.core.screen import Screen
from phonebuddy.core.script import Target
from phonebuddy.screens.targets import TargetError, element_at, resolve, target_for
from phonebuddy.screens.text import caption, shorten

_TOUCHES = {"tap": "click", "double_tap": "double_click", "hold": "long_press"}
_STROKES = {"swipe": "scroll", "drag": "drag"}
_TEXTS = {
    "type": "type",
    "open": "open_app",
    "close": "close_app",
    "say": "output",
    "finish": "finish",
}
_VERBS = {name: verb for verb, name in (_TOUCHES | _STROKES | _TEXTS).items()}
_DIRECTIONS = {points: direction for direction, points in SCROLLS.items()}

_FENCE = re.compile(r"```\w*\n(.*?)(?:\n?```)?", re.DOTALL)
_POINT = r"\((\d{1,4}), ?(\d{1,4})\)"
_TARGET = re.compile(r"(?P<label>.+?)(?: @ (?P<row>.+?))?(?: #(?P<nth>[1-9]\d{0,3}))?")


def format_reply(decision: Decision, screen: Screen, goal: str = "") -> str:
    """The reply that `parse_reply` reads as this decision. Gestures lose their durations."""
    assert decision.action is not None
    command = _command(decision.action, screen, goal)
    return f"note {_escape(decision.thought)}\n{command}" if decision.thought else command


def parse_reply(reply: str, screen: Screen) -> Decision:
    """Never raises: a reply that can't be carried out is a decision without an action."""
    fenced = _FENCE.fullmatch(reply.strip())
    first, _, rest = (fenced[1] if fenced else reply).lstrip().partition("\n")
    noted = first.startswith("note ")
    thought = _unescape(first.removeprefix("note ")) if noted else ""
    command, _, rest = rest.partition("\n") if noted else (first, "", rest)
    try:
        if command.startswith("type ") and rest.strip():  # more of the text, or another command
            raise ValueError("write a line break as \\n")
        return Decision(_action(command, screen), thought, reply)
    except (ValueError, TargetError) as error:
        return Decision(None, thought, reply, str(error))


def _escape(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")


def _unescape(text: str) -> str:
    return re.sub(r"\\([\\n])", lambda found: "\n" if found[1] == "n" else "\\", text)


def _command(action: Action, screen: Screen, goal: str) -> str:
    verb = _VERBS.get(action.name, action.name)
    if action.name == "button_press":
        return action.text
    if action.name == CALL:
        return f"{CALL} {action.text}"
    if action.name == "wait":
        return f"wait {action.milliseconds}"
    if verb in _TOUCHES:
        return f"{verb} {_name(action.points[0], screen, goal)}"
    if action.name == "scroll" and (path := (action.points[0], action.points[1])) in _DIRECTIONS:
        return f"scroll {_DIRECTIONS[path]}"
    if verb in _STROKES:
        return f"{verb} {action.points[0]} {action.points[1]}"
    return f"{verb} {_escape(action.text)}" if action.text else verb


def _name(point: Point, screen: Screen, goal: str) -> str:
    """The target under the point, or the point itself where no name leads back to it."""
    element = element_at(screen, point)
    if element and (target := target_for(screen, element, goal, caption(screen, element))):
        row = f" @ {shorten(target.row)}" if target.row else ""
        name = target.label + row + (f" #{target.nth}" if target.nth else "")
        try:
            if _place(name, screen) == element.centre:
                return name
        except (ValueError, TargetError):
            pass  # the label itself holds an "@", a "#" or a line break
    return str(point)


def _place(name: str, screen: Screen) -> Point:
    if found := re.fullmatch(_POINT, name.strip()):
        return int(found[1]), int(found[2])
    if not (found := _TARGET.fullmatch(name.strip())):
        raise ValueError("no target")
    return resolve(screen, Target.model_validate(found.groupdict())).centre


def _action(command: str, screen: Screen) -> Action:
    verb, _, rest = command.partition(" ")
    if verb == CALL and screen.calls:
        return Call.read(rest).offered_on(screen).action
    if verb in _TEXTS:
        return Action(_TEXTS[verb], text=_unescape(rest))
    if verb in _TOUCHES:
        return Action(_TOUCHES[verb], (_place(rest, screen),))
    rest = rest.strip()
    if verb in BUTTONS and not rest:
        return Action("button_press", text=verb)
    if verb == "scroll" and rest in SCROLLS:
        return Action("scroll", SCROLLS[rest])
    if verb in _STROKES and (found := re.fullmatch(f"{_POINT} {_POINT}", rest)):
        x1, y1, x2, y2 = map(int, found.groups())
        return Action(_STROKES[verb], ((x1, y1), (x2, y2)))
    if verb == "wait" and re.fullmatch(r"\d{1,7}", rest):
        return Action("wait", milliseconds=int(rest))
    raise ValueError("not a command")
