"""Which imported episodes, and which of their steps, a model should imitate."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from phonebuddy.core.action import SCROLLS, Action, direction
from phonebuddy.core.episode import Episode, Step
from phonebuddy.episodes.indexes import Seen
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.episodes.unfolding import sequel_of

Objection = Callable[[Step, str], str | None]  # why a step can't be learnt, given the goal


def select(
    stores: Sequence[EpisodeStore],
    held_out: Collection[str],
    objection: Objection,
    longest_thought: int,
    dropped: Counter[str],
    sees: bool = False,
) -> Iterator[Episode]:
    """The episodes that have something to teach. `dropped` counts the other steps, by reason.

    A step that can't be learnt stays as a detour, so that later steps keep their history.
    """
    # An episode imported once with its dataset's split file and once without is still a test.
    tests = {(e.task, e.goal) for store in stores for e in store if e.split != "train"}
    seen = Seen()
    for episode in (episode for store in stores for episode in store):
        acted = _acted(episode.steps)
        if not seen.add(episode.id):
            continue
        if (episode.task, episode.goal) in tests:
            dropped["in a test or validation split"] += len(acted)
        elif episode.template in held_out:
            dropped["of a held-out template"] += len(acted)
        elif not episode.goal:
            dropped["with no goal"] += len(acted)
        elif episode.status in ("failure", "fault"):
            dropped["of a failed episode"] += len(acted)
        else:
            steps = tuple(_steps(acted, episode.goal, objection, longest_thought, dropped, sees))
            if not all(step.decision.detour for step in steps):
                yield replace(episode, steps=steps)


def _acted(steps: Sequence[Step]) -> list[Step]:
    """Without the steps that have no action. `under` follows its step to its new place."""
    places = {at: new for new, at in enumerate(n for n, s in enumerate(steps) if s.decision.action)}
    return [
        replace(step, decision=replace(step.decision, under=places.get(step.decision.under or 0)))
        if step.decision.under is not None
        else step
        for step in (steps[at] for at in places)
    ]


def _steps(
    steps: list[Step],
    goal: str,
    objection: Objection,
    longest_thought: int,
    dropped: Counter[str],
    sees: bool,
) -> Iterator[Step]:
    for number, step in enumerate(steps, 1):
        decision = step.decision
        assert decision.action is not None
        thought = decision.thought if len(decision.thought) <= longest_thought else ""
        action = decision.action if sees else _plain(decision.action)
        decision = replace(decision, action=action, thought=thought)
        why = "marked as a detour" if decision.detour else None
        if why := why or objection(replace(step, decision=decision), goal):
            dropped[why] += 1
        yield replace(step, decision=replace(decision, detour=bool(why)))
        if action.name == "finish" and not sequel_of(step) and number < len(steps):
            dropped["after a finish"] += len(steps) - number
            return


def _plain(action: Action) -> Action:
    """A scroll by its direction alone: an element list shows no coordinates to learn from."""
    if action.name != "scroll" or action.points[0] == action.points[1]:
        return action
    return Action("scroll", SCROLLS[direction(*action.points)])
