"""Joins a recording's steps into episodes, in which each screen is what the last action led to."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from phonebuddy.core.episode import Decision, Episode, Status, Step
from phonebuddy.core.screen import Screen
from phonebuddy.core.values import Split, digest
from phonebuddy.episodes.traces.documents import MISSHAPEN, Damaged, damage
from phonebuddy.episodes.traces.folder import NO_SCREENSHOT, Folder
from phonebuddy.episodes.traces.pictures import Picture

MAX_STEPS = 1000  # a longer run goes on in a new episode
MAX_PICTURE_BYTES = 64_000_000  # and so does one with more screenshots than this

BLANK = Screen("", ())

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Moment:
    """A screen, and what was done on it. With no decision, the episode ends on this screen.

    A Damaged in a part's place says why that part is absent.
    """

    where: str
    screen: Screen | Damaged
    decision: Decision | Damaged | None
    picture: Picture | Damaged | None = None
    result: str = ""


def attempt(read: Callable[..., T], *arguments: object) -> T | Damaged:
    try:
        return read(*arguments)
    except (Damaged, *MISSHAPEN) as error:
        return damage(error)


def header(
    kind: str, name: str, goal: str = "", status: Status = "unjudged", split: Split = "train"
) -> Episode:
    """An episode with no steps yet. `name` is the recording's own, and never its location."""
    return Episode(
        id="",
        author=kind,
        task=f"{kind}:{name}",
        template=f"imported.{kind}",
        source="real",
        slice="single_app",
        split=split,
        distance="new_values",
        seed=0,
        goal=goal.strip(),
        steps=(),
        status=status,
    )


def demonstration(
    head: Episode, moments: Iterable[Moment], folder: Folder, *, pictured: bool = False
) -> Iterator[Episode]:
    """As `assemble`, where a screenshot may be all that a step has to show.

    Such a step is damaged without it, unless the episode came with no screenshots at all, as
    public datasets' annotations do. `pictured` allows no such exception.
    """
    listed = list(moments)
    pictured |= any(isinstance(moment.picture, Picture) for moment in listed)

    def checked(moment: Moment) -> Moment:
        lost, screen = moment.picture, moment.screen
        blind = isinstance(lost, Damaged) and isinstance(screen, Screen) and not screen.elements
        if blind and isinstance(lost, Damaged) and (pictured or str(lost) != NO_SCREENSHOT):
            return replace(moment, screen=lost)
        return moment

    return assemble(head, map(checked, listed), folder)


def assemble(head: Episode, moments: Iterable[Moment | None], folder: Folder) -> Iterator[Episode]:
    """Episodes like `head`, cut at each damaged step, which is counted, and at each None."""
    steps: list[Step] = []
    images: dict[str, bytes] = {}
    size, pieces, whole, index = 0, 0, True, -1

    def add(moment: Moment, screen: Screen, decision: Decision) -> None:
        nonlocal size
        key = None
        if isinstance(picture := moment.picture, Picture):
            key = picture.key
            size += 0 if key in images else len(picture.data)
            images[key] = picture.data
        if decision.under is not None:  # which counts from the start of the whole recording
            under = decision.under - (index - len(steps))
            decision = replace(decision, under=under if under >= 0 else None)
            decision = replace(decision, detour=decision.detour or under < 0)  # its goal is lost
        steps.append(Step(screen, decision, key, moment.result))

    def cut() -> Iterator[Episode]:
        nonlocal size, pieces
        if steps:
            pieces += 1
            # The verdict was on the whole recording, which a piece is not.
            status = "unjudged" if head.status == "success" and not whole else head.status
            task = head.task if pieces == 1 else f"{head.task}#{pieces}"
            # These are in no repr. They count in the id only if the recording has any.
            calls = [(step.screen.calls, step.result, step.decision.under) for step in steps]
            more = [calls] if set(calls) != {((), "", None)} else []
            name = digest(task, head.author, head.goal, head.split, status, steps, *more)
            piece = replace(head, id=name, task=task, status=status, steps=tuple(steps))
            yield replace(piece, images=dict(images), marks=head.marks if whole else ())
        steps.clear()
        images.clear()
        size = 0

    for moment in moments:
        if moment is None:
            yield from cut()
            continue
        index += 1
        screen, decision = moment.screen, moment.decision
        usable = isinstance(screen, Screen) and isinstance(decision, Decision)
        why = screen if isinstance(screen, Damaged) else decision
        if decision is not None and isinstance(why, Damaged):
            folder.skip(why, moment.where)
            whole = False
        if usable and (len(steps) + 1 >= MAX_STEPS or size >= MAX_PICTURE_BYTES):
            whole = usable = False
        if not usable:
            if steps and isinstance(screen, Screen):
                add(moment, screen, Decision(None))
            yield from cut()
        if isinstance(screen, Screen) and isinstance(decision, Decision):
            if isinstance(moment.picture, Damaged):
                folder.note(f"steps kept with no screenshot ({moment.picture})", moment.where)
            add(moment, screen, decision)
    yield from cut()
