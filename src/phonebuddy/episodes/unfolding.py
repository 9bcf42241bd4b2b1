"""One record may hold several goals. A model meets each as an episode, and learns it as one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from phonebuddy.core.action import Action
from phonebuddy.core.calls import SUB_GOAL, Call, is_offered, offered
from phonebuddy.core.episode import Episode, Step


def sequel_of(step: Step) -> str:
    """The later goal that follows this step, if it is a `finish` that has one."""
    action = step.decision.action
    return step.result if action and action.name == "finish" else ""


def unfolded(episode: Episode) -> Iterator[Episode]:
    """Each goal that the model was given, with the screens and the history that it was shown.

    In a harness, those are the sub-goals alone: the calls around them are the router's.
    """
    goal, first = episode.goal, 0
    for end, step in enumerate(episode.steps, 1):
        if end == len(episode.steps) or sequel_of(step):
            steps = episode.steps[first:end]
            routed = any(SUB_GOAL in offered(one.screen) for one in steps)
            for words, own in _sub_goals(steps) if routed else [(goal, steps)]:
                yield replace(episode, goal=words, steps=own)
            goal, first = sequel_of(step), end


def _sub_goals(steps: Sequence[Step]) -> Iterator[tuple[str, tuple[Step, ...]]]:
    values = set[str]()
    for at, step in enumerate(steps):
        given = _arguments(step) or {}
        own = tuple(_as_shown(one, values) for one in steps if one.decision.under == at)
        if own and given.get("goal"):
            yield given["goal"], own
        values.add(step.result if step.decision.under is None else given.get("text", "").strip())


def _as_shown(step: Step, values: set[str]) -> Step:
    """The harness stores a sub-goal's `finish` as a call that reports. And where the last one says
    nothing, it answers with one of the earlier `values`, which the model may never have seen."""
    action = step.decision.action
    if (given := _arguments(step)) is not None:
        action = Action("finish", text=given.get("text", ""))
    elif action and action.name == "finish" and action.text in values:
        action = Action("finish")
    decision = replace(step.decision, action=action, under=None)
    return Step(replace(step.screen, calls=()), decision, step.image)


def _arguments(step: Step) -> dict[str, str] | None:
    action = step.decision.action
    called = action and is_offered(action, step.screen)
    return dict(Call.read(action.text).arguments) if action and called else None
