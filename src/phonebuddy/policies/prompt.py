"""What a model reads: the screen, the goal and its own earlier replies, and nothing else."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from phonebuddy.core.action import Action
from phonebuddy.core.episode import CUT_OFF, REFUSED, Decision, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.screen import Screen
from phonebuddy.core.settings import PromptFormat
from phonebuddy.models.chat import Request
from phonebuddy.policies import pictures
from phonebuddy.policies.calls import Space, arguments_of, name_of
from phonebuddy.policies.compact import format_reply
from phonebuddy.policies.dialects import View, dialect_named
from phonebuddy.screens.text import calls_of, describe, shorten

RESULT_LENGTH = 400  # characters
_IMAGE = "\0"
_UNSEEN = Screen("", ())
_JINJA = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
_JINJA.filters["tojson"] = lambda value: json.dumps(value, ensure_ascii=False)


def recall(step: Step, goal: str) -> str:
    """A step on one line. Its note stays: that is how a value travels between apps."""
    if step.decision.action is None:
        refused = step.decision.error.startswith(REFUSED)
        return f"{shorten(step.decision.reply)} ({'refused' if refused else 'failed'})"
    line = format_reply(step.decision, step.screen, goal).replace("\n", "; ")
    return f"{line} = {shorten(step.result, RESULT_LENGTH)}" if step.result else line


class Prompter:
    """A prompt format at work. One that can't work raises InputError here."""

    def __init__(self, form: PromptFormat) -> None:
        self.form, self._dialect = form, dialect_named(form.dialect)
        self.needs = Capabilities(form.observation != "screenshot", form.sees)
        if form.dialect == "compact" and form.coordinates != 1000:
            raise InputError("the compact dialect's coordinates are always 1000")
        if (form.dialect in ("json", "xml") or form.coordinates == "pixels") and not form.sees:
            raise InputError("replies with points need a screenshot: change the observation")
        system = self._dialect.system if form.system is None else form.system
        self._system = _compiled("system", system)
        self._user = _compiled("user", form.user or self._dialect.user)
        self._try()

    def picture(self, screenshot: bytes | None) -> bytes:
        """A screen that may not be photographed is blank."""
        return (
            pictures.resized(screenshot or pictures.blank(), self.form) if self.form.sees else b""
        )

    def view(self, goal: str, screen: Screen, picture: bytes) -> View:
        side = self.form.coordinates
        space = Space(*pictures.size_of(picture)) if side == "pixels" else Space(side, side)
        shown = screen if self.needs.elements else replace(_UNSEEN, calls=screen.calls)
        return View(shown, goal, space)

    def request(
        self,
        view: View,
        history: Sequence[Step],
        picture: bytes,
        fits: Callable[[Request], bool] = lambda _: True,
    ) -> Request:
        """Until it fits, the oldest steps lose all but their notes. Nothing else is ever lost."""
        steps = [_Past(number, step, view, self) for number, step in enumerate(history, 1)]

        def without(oldest: int) -> Request:
            notes = [replace(step, whole=False) for step in steps[:oldest] if step.thought]
            return self._render(view, notes + steps[oldest:], picture)

        if fits(whole := without(0)):
            return whole
        fewest, most = 1, len(steps)
        while fewest < most:
            middle = (fewest + most) // 2
            fewest, most = (fewest, middle) if fits(without(middle)) else (middle + 1, most)
        return without(most)

    def write(self, decision: Decision, view: View) -> str:
        return self._dialect.write(decision, view)

    def read(self, reply: str, view: View, cut_off: bool = False) -> Decision:
        if cut_off:  # half of a text to type would read as a whole one
            return Decision(None, reply=reply, error=CUT_OFF)
        try:
            return replace(self._dialect.read(reply, view), reply=reply)
        except ValueError as error:
            return Decision(None, reply=reply, error=str(error) or "the reply can't be read")

    def _render(self, view: View, history: list["_Past"], picture: bytes) -> Request:
        values = {
            "goal": view.goal,
            "screen": (describe if self.needs.elements else calls_of)(view.screen),
            "history": history,
            "width": view.space.width,
            "height": view.space.height,
        }
        mark = _IMAGE * 2  # longer than any run that a goal, a screen or a reply holds
        try:
            system = self._system.render(values)
            while mark in (self._user.render(values, image="") if picture else ""):
                mark *= 2
            mark = f"<{mark}>" if picture else ""
            user = self._user.render(values, image=mark)
        except Exception as error:  # a template can raise whatever Python does
            raise InputError(f"the prompt's template fails: {error}") from None
        request = Request(system, user, verbatim=True, thinking=self.form.thinking)
        if not picture:
            return request
        if user.count(mark) != 1:
            raise InputError("the prompt's `user` template must show {{ image }} once")
        lead, _, text = user.partition(mark)
        return replace(request, text=text, pictures=(picture,), lead=lead)

    def _try(self) -> None:
        picture, goal = self.picture(None), "a goal to look for"
        steps = [Decision(Action("finish"), "a note"), Decision(None, error="garbled")]
        history = [Step(_UNSEEN, decision) for decision in steps]
        request = self.request(self.view(goal, _UNSEEN, picture), history, picture)
        if goal not in request.system + request.lead + request.text:
            raise InputError("the prompt's templates must show {{ goal }}")


@dataclass(frozen=True)
class _Past:
    """An earlier step, as a template sees it. Unless `whole`, only its thought is left."""

    number: int
    _step: Step
    _view: View
    _prompter: Prompter
    whole: bool = True

    @property
    def thought(self) -> str:
        return self._step.decision.thought

    @property
    def error(self) -> str:
        return self._step.decision.error if self.whole else ""

    @property
    def name(self) -> str:
        action = self._step.decision.action
        return name_of(action) if action and self.whole else ""

    @property
    def result(self) -> str:
        return shorten(self._step.result, RESULT_LENGTH) if self.whole else ""

    @property
    def arguments(self) -> dict[str, Any]:
        action = self._step.decision.action
        return arguments_of(action, self._view.space) if action and self.whole else {}

    @property
    def line(self) -> str:
        if not self.whole:
            return f"note {self.thought}"
        screen = self._step.screen if self._prompter.needs.elements else _UNSEEN
        return recall(replace(self._step, screen=screen), self._view.goal)


def _compiled(key: str, text: str) -> Template:
    try:
        return _JINJA.from_string(text)
    except TemplateSyntaxError as error:
        raise InputError(f"line {error.lineno} of the prompt's `{key}`: {error.message}") from None
