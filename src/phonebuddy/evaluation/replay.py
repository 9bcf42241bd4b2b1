"""An episode's steps as the pages show them. `pages/replay.js` draws these."""

from base64 import b64encode
from io import BytesIO
from typing import Any

from PIL import Image

from phonebuddy.core.action import CALL, Action, direction
from phonebuddy.core.episode import OUT_OF_STEPS, REFUSED, Episode, Step
from phonebuddy.core.screen import Screen
from phonebuddy.screens.targets import element_at
from phonebuddy.screens.text import shorten

RESULT_LENGTH = 200  # characters
_TOUCHES = {"click": "Tap", "double_click": "Double-tap", "long_press": "Hold", "drag": "Drag"}
_TEXTS = {
    "type": "Type",
    "button_press": "Press",
    "open_app": "Open",
    "close_app": "Close",
    "output": "Say",
    "finish": "Finish",
    "wait": "Wait",
    CALL: "Call",
}


def shown(episode: Episode) -> list[dict[str, Any]]:
    """What was done at each step, in words that are the same for every model."""
    steps = list(map(_step, episode.steps))
    if OUT_OF_STEPS in episode.reasons and steps:
        steps[-1] = {"text": f"Out of steps, so not done: {steps[-1]['text']}", "points": []}
    return steps


def _step(step: Step) -> dict[str, Any]:
    if not (action := step.decision.action):
        refused = step.decision.error.startswith(REFUSED)
        return {"text": "Stopped by the guard" if refused else "No valid action", "points": []}
    words = _words(action, step.screen)
    if step.result:
        link = ". The next goal:" if action.name == "finish" else " →"
        words += f"{link} {shorten(step.result, RESULT_LENGTH)}"
    if step.decision.under is not None:
        words += f" (for step {step.decision.under + 1})"
    return {"text": words, "points": action.points}


def _words(action: Action, screen: Screen) -> str:
    if action.name == "scroll":
        return f"Scroll {direction(*action.points)}"
    touched = element_at(screen, action.points[0]) if action.points else None
    text = touched.label if touched else action.text
    return (_TOUCHES | _TEXTS)[action.name] + (f" “{text}”" if text else "")


def picture(screenshot: bytes, width: int, quality: int) -> str:
    """A data URI, at most `width` pixels wide."""
    image, file = Image.open(BytesIO(screenshot)), BytesIO()
    image.thumbnail((width, 4 * width))
    image.convert("RGB").save(file, "WEBP", quality=quality, method=2)
    return "data:image/webp;base64," + b64encode(file.getvalue()).decode()
