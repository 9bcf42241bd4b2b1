"""The paper's actions as the server's JSONActions.

The server answers 500 whenever a command of adb fails. So that a policy can't bring a fault
about, nothing that the phone's shell would trip over is sent.
"""

import math
import re
import unicodedata
from typing import Any

from phonebuddy.core.action import SCALE, Action, Point, direction
from phonebuddy.devices.androidworld import apps

MAX_CHARACTERS = 2000  # of a text or an answer
MAX_WORD = 200  # the server gives adb 10 seconds to type one
MAX_MILLISECONDS = 5000

JsonAction = dict[str, Any]

# `status` does nothing, so only a server that takes no end point refuses this.
PATH_PROBE: JsonAction = {"action_type": "status", "x2": 0, "y2": 0}

_TOUCHES = {"click": "click", "double_click": "double_tap", "long_press": "long_press"}
_BUTTONS = {"back": "navigate_back", "home": "navigate_home", "enter": "keyboard_enter"}
_NO_KEY = "\u200b"  # the server ignores an empty text, but for this it clears and types nothing
_LOOKALIKES = str.maketrans('"`$\\', "”‘＄＼")


def translate(action: Action, size: tuple[int, int], paths: bool = False) -> list[JsonAction]:
    """For a screen of this width and height. With `paths`, the server takes a finger's path."""
    match action.name:
        case "click" | "double_click" | "long_press":
            x, y = _pixel(action.points[0], size)
            return [{"action_type": _TOUCHES[action.name], "x": x, "y": y}]
        case "scroll" | "drag":
            return [_swipe(action, size)] if paths else _scroll(action, size)
        case "type":
            text = _typable(action.text) or _NO_KEY
            return [{"action_type": "input_text", "text": text, "clear_text": True}]
        case "button_press" if action.text in _BUTTONS:
            return [{"action_type": _BUTTONS[action.text]}]
        case "open_app" if name := apps.named(action.text):
            return [{"action_type": "open_app", "app_name": name}]
        case "close_app" if apps.named(action.text):
            return [{"action_type": "navigate_home"}]
        case "wait":  # the server's lasts a second
            seconds = math.ceil(min(action.milliseconds, MAX_MILLISECONDS) / 1000)
            return [{"action_type": "wait"}] * max(seconds, 1)
        case "output" | "finish":
            return answer(action.text)
    return []


def answer(text: str) -> list[JsonAction]:
    """The server puts it in a shell command, between double quotes and unescaped.

    An escape would be scored too. A lookalike leaves an answer as far from the right one as it was.
    """
    text = re.sub("[\0\ud800-\udfff]", "\ufffd", text[:MAX_CHARACTERS]).translate(_LOOKALIKES)
    return [{"action_type": "answer", "text": text}] if text else []


def _pixel(point: Point, size: tuple[int, int]) -> Point:
    x, y = (min(axis * side // SCALE, side - 1) for axis, side in zip(point, size, strict=True))
    return x, y


def _swipe(action: Action, size: tuple[int, int]) -> JsonAction:
    (x, y), (x2, y2) = (_pixel(point, size) for point in action.points)
    time = min(action.milliseconds, MAX_MILLISECONDS)
    swipe = {"action_type": "swipe", "x": x, "y": y, "x2": x2, "y2": y2}
    return swipe | ({"duration": time} if time > 0 else {})


def _scroll(action: Action, size: tuple[int, int]) -> list[JsonAction]:
    """The direction is where new content comes from: the reverse of the finger's."""
    start, end = (_pixel(point, size) for point in action.points)
    return [] if start == end else [{"action_type": "scroll", "direction": direction(start, end)}]


def _typable(text: str) -> str:
    """The server reduces a text to ASCII only after escaping it, so "（" would arrive bare."""
    text = unicodedata.normalize("NFKD", text).replace("\t", " ")
    text = re.sub(r"[^ -~\n]", "", text)[:MAX_CHARACTERS]
    return re.sub(rf"(\S{{{MAX_WORD}}})\S+", r"\1", text)
