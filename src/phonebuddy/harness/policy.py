"""The harness as a policy: a call where a route fits, and else a sub-goal for the GUI policy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from phonebuddy.core.action import CALL, Action
from phonebuddy.core.calls import Call, offered
from phonebuddy.core.declared import ERROR, OK
from phonebuddy.core.episode import Decision, Step
from phonebuddy.core.protocols import Capabilities, Observation, Policy
from phonebuddy.core.text import printable
from phonebuddy.harness.router import Part, plan, reference_in
from phonebuddy.harness.routes import GUI, REPORT, Route
from phonebuddy.verify.refusals import declines

GUI_STEPS = 15  # for each clause of a sub-goal
GAVE_UP = "I could not do"
MAX_VALUE = 200  # characters of a result that can be written into a sub-goal


@dataclass(frozen=True)
class _Turn:
    """It is the GUI policy's."""

    seen: Observation
    under: int
    last: bool  # its `finish` ends the episode
    answer: str  # of an earlier part


@dataclass(frozen=True)
class Harness:
    """It keeps nothing between steps: where it stands is read from the history."""

    gui: Policy
    routes: Sequence[Route]
    gui_steps: int = GUI_STEPS

    @property
    def name(self) -> str:
        return f"harness:{self.gui.name}"

    @property
    def needs(self) -> Capabilities:
        return self.gui.needs

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        nexts = [self._next(seen) for seen in observations]
        asked = [turn.seen for turn in nexts if isinstance(turn, _Turn)]
        answers = iter(self.gui.decide(asked) if asked else ())
        return [_nested(next(answers), one) if isinstance(one, _Turn) else one for one in nexts]

    def _next(self, seen: Observation) -> Decision | _Turn:
        names, history = offered(seen.screen), seen.history
        parts = plan(seen.goal, [route for route in self.routes if route.name in names])
        taken = (at for at, step in enumerate(history) if step.decision.under is None)
        value = answer = ""  # the latest value, and the same until a later part has used it
        for number, part in enumerate(parts):
            uses = bool(reference_in(part.text))
            answer = "" if uses else answer
            if route := part.route:
                if (at := next(taken, None)) is None:
                    return _call(part, route, value)
                step = history[at]
                if not step.decision.action:  # the guard's no is not to be got round by the GUI
                    return _give_up(part, step.decision.error)
                if not step.result.startswith(ERROR):
                    if step.result != OK or (route.kind, route.effect) == ("tool", "none"):
                        value = answer = step.result
                    continue
                if route.effect != "none" or not route.app:  # it may have done half of its work
                    return _give_up(part, step.result.removeprefix(ERROR))
            if (at := next(taken, None)) is None:
                return _hand_over(part, value)
            if not history[at].decision.action:
                return _give_up(part, history[at].decision.error)
            steps = [step for step in history if step.decision.under == at]
            if steps and (end := call_of(steps[-1])) and end.name == REPORT:
                if declines(report := end.arguments["text"].strip()):
                    return _give_up(part, report)
                # After a question with no answer, an older value must not stand in for it.
                value, answer = report or (value if uses else ""), report or answer
                continue
            if len(steps) >= (limit := self.gui_steps * len(part.clauses)):
                return _give_up(part, f"the GUI policy used up its {limit} steps")
            return _Turn(_view(seen, at, number, steps), at, part is parts[-1], answer)
        return Decision(Action("finish", text=answer))


def call_of(step: Step) -> Call | None:
    action = step.decision.action
    return Call.read(action.text) if action and action.name == CALL else None


def _call(part: Part, route: Route, value: str) -> Decision:
    if not value and any(text is None for _, text in part.arguments):
        return _give_up(part, "no earlier step gave a value")
    try:
        return Decision(
            Call.of(route.name, {k: text or value for k, text in part.arguments}).action
        )
    except ValueError as error:
        return _give_up(part, str(error))


def _hand_over(part: Part, value: str) -> Decision:
    """A result goes in as one short value, in quotation marks if it could pass for an order."""
    goal = part.text
    if part.clauses.start and (found := reference_in(goal)) and value:
        if len(value) > MAX_VALUE or printable(value) != value or set(value) & set('"“”'):
            return _give_up(part, f"the value is no plain line of up to {MAX_VALUE} characters")
        value = f'"{value}"' if len(value.split()) > 1 else value
        goal = goal[: found.start()] + value + goal[found.end() :]
    return Decision(Call(GUI, {"goal": goal}).action)


def _give_up(part: Part, why: str) -> Decision:
    return Decision(Action("finish", text=f"{GAVE_UP} “{part.text}”: {why}"))


def _view(seen: Observation, at: int, number: int, steps: Sequence[Step]) -> Observation:
    """The sub-goal, as an episode of its own on a phone that offers no call."""
    call = call_of(seen.history[at])
    assert call is not None
    history = tuple(
        Step(replace(step.screen, calls=()), replace(step.decision, under=None), step.image)
        for step in steps
    )
    screen, goal = replace(seen.screen, calls=()), call.arguments["goal"]
    return Observation(f"{seen.episode}/{number}", goal, screen, history, f"{seen.luck}/{number}")


def _nested(decision: Decision, turn: _Turn) -> Decision:
    decision, action = replace(decision, under=turn.under), decision.action
    if action and action.name == CALL:
        return replace(decision, action=None, error="a sub-goal has no calls")
    if not action or action.name != "finish":
        return decision
    if turn.last:
        return replace(decision, action=Action("finish", text=action.text or turn.answer))
    return replace(decision, action=Call(REPORT, {"text": action.text}).action)
