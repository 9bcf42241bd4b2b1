"""Actions written as JSON: the paper's tool call, AndroidControl's, and Qwen's `mobile_use`."""

from typing import Any

from phonebuddy.core.action import ACTIONS, CALL, Action, Point, point_count
from phonebuddy.episodes.traces import gestures
from phonebuddy.episodes.traces.documents import number, text, unquoted
from phonebuddy.episodes.traces.pictures import Size


def paper_call(call: Any) -> Action:
    """Stricter than `Action.from_json`, which trusts the types that it is given."""
    call = unquoted(call)
    name, given = text(call["name"]).strip(), unquoted(call.get("arguments") or {})
    if name == CALL and "text" in given:
        return Action(CALL, text=text(given["text"]))
    if name not in ACTIONS:
        raise gestures.unsupported(name)
    if name == "button_press":
        return gestures.press(given["type"])
    points = unquoted(given["points"]) if point_count(name) else []
    points = [points] if points and not isinstance(points[0], list) else points
    placed = tuple(gestures.point(x, y, gestures.THOUSANDTHS) for x, y in points)
    arguments = Action(name, placed).to_json()["arguments"]
    words, time = "", 0
    for key, blank in arguments.items():
        if blank == "":
            if given.get(key) is None and name != "finish":
                raise KeyError(key)
            words = text(given.get(key))
        elif blank == 0:
            time = gestures.milliseconds(given.get(key))
    return Action(name, placed, words, time)


def control_call(call: dict[str, Any], size: Size) -> Action:
    """AndroidControl's own form. A scroll names the side that content comes from."""
    match kind := call["action_type"]:
        case "click" | "long_press":
            return Action(kind, (gestures.point(call["x"], call["y"], size),))
        case "scroll":
            return gestures.scroll(call["direction"])
        case "input_text" | "type":
            return Action("type", text=text(call["text"]))
        case "open_app":
            return Action("open_app", text=text(call["app_name"]))
        case "navigate_back" | "navigate_home" | "keyboard_enter":
            return gestures.press(kind.partition("_")[2])
        case "wait":
            return Action("wait")
        case "status":
            failed = call.get("goal_status") in ("infeasible", "impossible")
            return gestures.IMPOSSIBLE if failed else Action("finish")
    raise gestures.unsupported(kind)


def mobile_use_call(call: dict[str, Any], size: Size) -> Action:
    """Times are in seconds, and a swipe is the finger's own path."""

    def point(key: str = "coordinate") -> Point:
        x, y = unquoted(call[key])
        return gestures.point(x, y, size)

    duration = gestures.milliseconds(number(call.get("time") or 0) * 1000)
    match kind := call["action"]:
        case "click":
            return Action("click", (point(),))
        case "long_press":
            return Action("long_press", (point(),), milliseconds=duration)
        case "swipe" if call.get("coordinate2") is None:
            return gestures.scroll(call["direction"], of_finger=True)
        case "swipe":
            return Action("scroll", (point(), point("coordinate2")))
        case "type" | "open" | "answer":
            name = {"open": "open_app", "answer": "finish"}.get(kind, kind)
            return Action(name, text=text(call["text"]))
        case "system_button" | "key":
            return gestures.press(call.get("button") or call["text"])
        case "wait":
            return Action("wait", milliseconds=duration)
        case "terminate":
            failed = text(call.get("status")).startswith("fail")
            return gestures.IMPOSSIBLE if failed else Action("finish")
    raise gestures.unsupported(kind)
