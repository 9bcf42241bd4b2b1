"""PhoneWorld for Gymnasium: `gymnasium.make("phonebuddy.world.gym:PhoneWorld-v0")`."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from string import ascii_letters, digits, punctuation
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from phonebuddy.core.action import NAMES, SCALE, Action, point_count
from phonebuddy.core.errors import InputError
from phonebuddy.core.mess import CALM, Mess
from phonebuddy.core.values import Language, Split
from phonebuddy.screens.text import shorten
from phonebuddy.world.catalogue import World
from phonebuddy.world.trial import Trial, as_action

Observation = dict[str, NDArray[np.uint8]]

GOAL_BYTES, ELEMENT_BYTES = 2048, 32_768
_LABEL_LENGTH = 300


@lru_cache(4)
def _written(apps: tuple[str, ...] | str | None, language: Language) -> World:
    return World.load(apps, language=language)


def decode(data: NDArray[np.uint8]) -> str:
    """The text in an observation's `goal`, or the JSON in its `elements`."""
    return data.tobytes().rstrip(b"\0").decode(errors="ignore")


def _encode(text: str, size: int) -> NDArray[np.uint8]:
    return np.frombuffer(bytearray(text.encode()[:size].ljust(size, b"\0")), np.uint8)


class PhoneWorldEnv(gymnasium.Env[Observation, Any]):
    """The reward is 1 for a `finish` that the verifier passes, and otherwise 0.

    Text is observed as padded UTF-8, which a vector environment's shared memory can hold. An action
    is one of `action_space`, an Action, or the paper's tool call. An ill-formed one costs its step,
    and `info["error"]` says why.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 2}

    def __init__(
        self,
        split: Split = "train",
        templates: str = "",
        apps: Sequence[str] | None = None,
        folders: Sequence[Path | str] | Path = (),
        language: Language = "en",
        mess: Mess = CALM,
        pixels: bool = True,
        render_mode: str | None = None,
    ) -> None:
        names = apps if apps is None or isinstance(apps, str) else tuple(apps)
        # A user's files may have been edited since the last environment read them.
        world = World.load(names, folders, language) if folders else _written(names, language)
        self._world = world.for_split(split)
        self._templates = [t for t in self._world.suite.serving(split) if templates in t.id]
        if not self._templates:
            raise InputError(f"no template of the split {split!r} has {templates!r} in its id")
        self._split, self._mess, self._pixels, self.render_mode = split, mess, pixels, render_mode
        self._trial: Trial | None = None
        sizes = {"goal": (GOAL_BYTES,), "elements": (ELEMENT_BYTES,)}
        shapes = {**sizes, **({"pixels": (mess.height, mess.width, 3)} if pixels else {})}
        self.observation_space = spaces.Dict(  # type: ignore[assignment]
            {key: spaces.Box(0, 255, shape, np.uint8) for key, shape in shapes.items()}
        )
        letters = ascii_letters + digits + punctuation + " "
        self.action_space = spaces.Dict(
            name=spaces.Discrete(len(NAMES)),
            points=spaces.MultiDiscrete(np.full((2, 2), SCALE + 1)),
            text=spaces.Text(200, min_length=0, charset=letters),
        )

    @property
    def trial(self) -> Trial:
        """The running trial, to fork, snapshot or restore."""
        if self._trial is None:
            raise gymnasium.error.ResetNeeded("call reset first")
        return self._trial

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options={"task": id}` starts that task, in place of a random one."""
        super().reset(seed=seed)
        if options and "task" in options:
            task = self._world.task(options["task"], mess=self._mess)
        else:
            template = self._templates[self.np_random.integers(len(self._templates))]
            rows = int(self.np_random.integers(2**31))
            task = self._world.suite.task(template, self._split, rows, self._mess)
        if missing := set(task.apps) - set(self._world.apps):
            raise InputError(f"{min(missing)} is held out of the {self._split} split")
        self._trial = Trial(self._world, task)
        return self._observe(), {"task": task.id, "goal": task.goal}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        trial, info = self.trial, {}
        try:
            action = _action(action)
        except (InputError, ValueError, TypeError, OverflowError) as error:
            action, info["error"] = Action("output"), str(error)
        reward = 0.0
        if not trial.done:
            trial.step(action)
            if trial.done:
                verdict = trial.verdict()
                reward, info["reasons"] = float(verdict.success), "\n".join(verdict.reasons)
        return self._observe(), reward, trial.finished, trial.done and not trial.finished, info

    def render(self) -> Any:
        return np.ascontiguousarray(self.trial.frame()) if self.render_mode else None

    def _observe(self) -> Observation:
        screen = self.trial.screen
        elements = [
            {
                "label": shorten(e.label, _LABEL_LENGTH),
                "role": e.role,
                "bounds": e.bounds,
                "value": shorten(e.value, _LABEL_LENGTH),
                "focused": e.focused,
                "row": e.row,
            }
            for e in screen.elements
        ]
        listing = {"app": screen.app, "elements": elements}
        while len((text := json.dumps(listing, ensure_ascii=False)).encode()) > ELEMENT_BYTES:
            elements.pop()
        found = {"goal": _encode(self.trial.goal, GOAL_BYTES)}
        found["elements"] = _encode(text, ELEMENT_BYTES)
        return found | ({"pixels": self.trial.frame()} if self._pixels else {})


def _action(action: Any) -> Action:
    if isinstance(action, dict) and isinstance(action.get("name"), int | np.integer):
        if not 0 <= action["name"] < len(NAMES):
            raise ValueError(f"`name` should be from 0 to {len(NAMES) - 1}")
        name, points = NAMES[action["name"]], action.get("points", ())
        path = tuple((int(x), int(y)) for x, y in points[: point_count(name)])
        return Action(name, path, str(action.get("text", "")))
    return as_action(action)


gymnasium.register("PhoneWorld-v0", f"{__name__}:PhoneWorldEnv")
