"""Cuts recordings into visits: runs of steps that end when a button is pressed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from phonebuddy.core.action import TOUCHES
from phonebuddy.core.episode import Episode, Step
from phonebuddy.core.expressions import SLOT
from phonebuddy.core.screen import Element, Role, Screen
from phonebuddy.screens.atlas import Atlas, PageType, Walk, is_vertical
from phonebuddy.screens.guesses import RETREATS, SEARCHES
from phonebuddy.screens.merging import merge_alike
from phonebuddy.screens.rows import Kind, Line, Row, labels, lines_of, with_rows
from phonebuddy.screens.sketch import BLANK, blanked, title_of, title_text
from phonebuddy.screens.targets import element_at, target_for

Shape = tuple[Role, ...]

INPUTS = ("field", "select", "toggle")
_REMEMBERED = 60  # typed values, in one recording
_DEPTH = 32  # pages that going back may return through


def shape(line: Line) -> Shape:
    return tuple(cell.role for cell in line)


def name_of(step: Step) -> str:
    return step.decision.action.name if step.decision.action else ""


def tapped(step: Step) -> Element | None:
    action = step.decision.action
    return element_at(step.screen, action.points[0]) if action and action.name in TOUCHES else None


def focused(screen: Screen) -> Element | None:
    return next((e for e in screen.elements if e.focused and e.role == "field"), None)


def pressed(step: Step, button: str) -> bool:
    action = step.decision.action
    return bool(action and (action.name, action.text) == ("button_press", button))


def swiped(step: Step) -> bool:
    """Whether it is a sideways scroll."""
    action = step.decision.action
    return bool(action and action.name == "scroll" and not is_vertical(action))


class Seen(NamedTuple):
    """A line, and the step whose screen showed it."""

    step: Step
    line: Line


@dataclass(eq=False)
class Visit:
    """Recordings with one `world` started from the same rows."""

    episode: str
    world: str
    goal: str
    type: PageType
    previous: "Visit | None"
    made: tuple[str, ...]  # typed before this visit, and so no part of the app's own rows
    following: "Visit | None" = None
    resumes: "Visit | None" = None  # it stays on that visit's page, or comes back to it
    parent: "Visit | None" = None  # the page that lies under it
    returned: int = 0  # how many pages closed on the way here
    steps: list[Step] = field(default_factory=list)
    descent: list[Step] = field(default_factory=list)  # the first screen, and each further down
    seen: list[Seen] = field(default_factory=list)  # the descent's lines
    rows: dict[Kind, dict[tuple[str, ...], tuple[Step, Row]]] = field(default_factory=dict)
    entered: dict[str, str] = field(default_factory=dict)  # by the input's label
    typed: dict[str, str] = field(default_factory=dict)  # the fields among those
    flips: list[Seen] = field(default_factory=list)  # the lines in which a toggle was tapped
    options: dict[str, list[str]] = field(default_factory=dict)  # by the select's label
    button: Element | None = None  # whose touch ended it

    @property
    def screen(self) -> Screen:
        return self.steps[0].screen

    @property
    def app(self) -> str:
        return self.screen.app

    @property
    def title(self) -> str:
        return title.label if (title := title_of(self.screen)) else ""

    @property
    def opener(self) -> str:
        """The label of the button that led here, less its numbers."""
        button = self.parent.button if self.parent else None
        return blanked(button.label).strip(BLANK) if button else ""

    @property
    def lines(self) -> list[Line]:
        return [line for _, line in self.seen]

    @property
    def button_line(self) -> Line:
        lines = lines_of(self.steps[-1].screen) if self.button else ()
        return next((line for line in lines if self.button in line), ())

    @property
    def held(self) -> bool:
        return name_of(self.steps[-1]) == "long_press"

    @property
    def retreats(self) -> bool:
        by_button = self.button and RETREATS.fullmatch(self.button.label)
        return bool(by_button) or pressed(self.steps[-1], "back")

    @property
    def commits(self) -> bool:
        """Whether it ended in a way that could have written something."""
        last = self.steps[-1]
        acts = bool(self.button and not self.held) or pressed(last, "enter")
        return acts and not self.retreats and not last.decision.detour

    @property
    def query(self) -> str:
        """What a search field held when the visit began."""
        fields = (e for e in self.screen.elements if e.role == "field")
        return next((e.value for e in fields if SEARCHES.search(e.label)), "")

    def cells(self) -> Iterator[Element]:
        return (cell for _, line in self.seen for cell in line)

    def is_made(self, text: str) -> bool:
        return any(value in text for value in self.made)

    def ahead(self, most: int) -> Iterator["Visit"]:
        visit = self.following
        for _ in range(most):
            if visit is None:
                return
            yield visit
            visit = visit.following


def visits_of(
    episodes: Sequence[Episode], verbatim: bool = False
) -> tuple[Atlas, list[list[Visit]]]:
    """For each recording. A first reading finds the menus, whose entries are no data.

    If `verbatim`, two screens are of one page only if the same taps led to them.
    """
    episodes = list(map(inert_episode, episodes))
    first = Atlas()
    for episode in episodes:
        _read(episode, first)
    merge_alike(first)
    atlas = Atlas(first.menu_entries())
    readings = [_read(episode, atlas) for episode in episodes]
    became = merge_alike(atlas)
    found: list[list[Visit]] = []
    paths: dict[tuple[object, ...], PageType] = {}
    for episode, reading in zip(episodes, readings, strict=True):
        last = found[-1][-1] if found else None
        # A trace that broke off goes on in the same app, with what was typed in it.
        goes_on = last and not episode.goal and last.app == episode.steps[0].screen.app
        merged = [one._replace(page=became[one.page]) for one in reading]
        merged = list(_by_path(episode, merged, paths)) if verbatim else merged
        found.append(list(_cut(episode, merged, last.made if last and goes_on else ())))
        if last:
            _bridge(last, found[-1][0])
    return atlas, found


class _Reading(NamedTuple):
    """Of one step's screen."""

    screen: Screen
    page: PageType
    rows: list[Row]
    picker: Element | None


def _read(episode: Episode, atlas: Atlas) -> list[_Reading]:
    walk = Walk(atlas, episode.steps[0].screen)
    readings = [_Reading(walk.screen, walk.page, walk.rows, walk.picker)]
    for step, after in pairwise(episode.steps):
        walk.step(step.decision.action, after.screen)
        readings.append(_Reading(walk.screen, walk.page, walk.rows, walk.picker))
    return readings


def _by_path(
    episode: Episode, readings: Sequence[_Reading], pages: dict[tuple[object, ...], PageType]
) -> Iterator[_Reading]:
    path: tuple[object, ...] = ()
    for number, reading in enumerate(readings):
        app, step, before = reading.screen.app, episode.steps[number - 1], readings[number - 1]
        element, action = tapped(step), step.decision.action
        if not number or app != step.screen.app or name_of(step) == "open_app":
            path = (app,)
        elif before.picker or reading.picker:
            pass
        elif element and (element.role == "button" or reading.page is not before.page):
            path += (target_for(step.screen, element),)
        elif name_of(step) == "button_press":
            path += (action,)
        yield reading._replace(page=pages.setdefault(path, PageType(app, fixed=True)))


def _bridge(last: Visit, first: Visit) -> None:
    """A trace breaks where a screen was lost. It is joined if the last tap names the next page."""
    button = tapped(last.steps[-1])
    if button is None or last.goal or (last.app, last.world) != (first.app, first.world):
        return
    titles = [e.label for e in first.screen.elements if not e.interactive][:2]
    if last.type is not first.type and any(
        2 * len(t) > len(button.label) and t in button.label for t in titles
    ):
        last.button, last.following, first.previous, first.parent = button, first, last, last


def _cut(episode: Episode, readings: Sequence[_Reading], made: tuple[str, ...]) -> Iterator[Visit]:
    walk, world = readings[0], f"{episode.source} {episode.seed}"
    visit = Visit(episode.id, world, inert(episode.goal), walk.page, None, made)
    shown: set[tuple[str, str]] = set()
    descends = climbed = False
    for number, step in enumerate(episode.steps):
        picker, element, action = walk.picker, tapped(step), step.decision.action
        if not picker:
            _look(visit, step, walk.rows, descends or not visit.steps)
            shown.update((step.screen.app, e.label) for e in step.screen.elements)
        visit.steps.append(step)
        _enter(visit, step, picker, element)
        if number + 1 == len(episode.steps):
            break
        walk = readings[number + 1]
        scrolls = action is not None and action.name in ("scroll", "drag") and is_vertical(action)
        down = bool(action and scrolls and action.points[1][1] < action.points[0][1])
        climbed = climbed or (scrolls and not down)
        descends = down and not climbed and not picker
        button = element if element and element.role == "button" and not picker else None
        acts = name_of(step) in ("button_press", "open_app", "close_app") and not picker
        if button or acts or walk.page is not visit.type:
            visit.button, climbed = button or (None if picker else _used(element)), False
            yield visit
            new = [v for v in _traces(visit) if (visit.app, v) not in shown and v not in visit.made]
            visit = _next(visit, walk, (*visit.made, *new)[-_REMEMBERED:])
    yield visit


def _used(element: Element | None) -> Element | None:
    """Text that led to another page is a button, whatever the recording calls it."""
    return element if element and element.role != "select" else None


def _traces(visit: Visit) -> Iterator[str]:
    """The typed values that could be known again elsewhere."""
    for label, text in visit.typed.items():
        if not SEARCHES.search(label) and len(text) > 2 and not re.fullmatch(r"[\d.,]{1,5}", text):
            yield text


def _next(old: Visit, walk: _Reading, made: tuple[str, ...]) -> Visit:
    new = old.following = Visit(old.episode, old.world, old.goal, walk.page, old, made)
    if walk.screen.app != old.app or name_of(old.steps[-1]) in ("open_app", "close_app"):
        return new
    under: Visit | None = old
    by_row = len(old.button_line) > 0 and old.button_line[0].row is not None and not old.retreats
    for depth in range(_DEPTH):
        if under is None:
            break
        same = title_text(under.screen) == title_text(walk.screen)
        if depth and by_row and not (walk.page.fixed or (depth == 1 and same)):
            break
        if under.type is walk.page:
            new.resumes, new.parent, new.returned = under, under.parent, depth
            break
        under = under.parent
    if new.resumes is None and not pressed(old.steps[-1], "back"):
        new.parent = old
    if new.resumes is old:
        values = {e.label: e.value for e in walk.screen.elements if e.role in INPUTS}
        kept = {k: v for k, v in old.entered.items() if values.get(k, v) == v}
        if not old.commits or any(values.get(label) for label in kept):
            new.entered, new.typed = kept, {k: v for k, v in old.typed.items() if k in kept}
    return new


def _look(visit: Visit, step: Step, rows: list[Row], descends: bool) -> None:
    for row in rows:
        known, texts = visit.rows.setdefault(row.kind, {}), labels(row.line)
        cut = [old for old in known if old != texts and _is_part(old, texts)]
        if not any(_is_part(texts, old) for old in known):
            known[texts] = step, row
        for old in cut:
            del known[old]
    if descends and not (visit.descent and visit.descent[-1].screen == step.screen):
        had = [labels(line) for line in visit.lines]
        visit.descent.append(step)
        for line in lines_of(step.screen):
            texts = labels(line)
            if not any(_is_part(texts, old) or _is_part(old, texts) for old in had):
                visit.seen.append(Seen(step, line))


def _is_part(part: tuple[str, ...], whole: tuple[str, ...]) -> bool:
    """Is it the same row, perhaps cut by the screen's edge?"""
    return part[0] == whole[0] and set(part) <= set(whole)


def _enter(visit: Visit, step: Step, picker: Element | None, element: Element | None) -> None:
    action = step.decision.action
    if picker:
        known = visit.options.setdefault(picker.label, [])
        known += [e.label for e in step.screen.elements if e.interactive and e.label not in known]
        if element:
            visit.entered[picker.label] = element.label
    elif element and element.role == "toggle":
        visit.entered[element.label] = "off" if element.value == "on" else "on"
        line = step.screen.row_of(element)
        visit.flips.append(Seen(step, line))
    elif action and action.name == "type" and (target := focused(step.screen)):
        visit.entered[target.label] = visit.typed[target.label] = inert(action.text)


def inert(text: str) -> str:
    """A spec has no way to escape `{name}`, so recorded text of that form gets wide braces."""
    return SLOT.sub(r"｛\1｝", text)


def inert_episode(episode: Episode) -> Episode:
    return replace(episode, steps=tuple(map(_inert, episode.steps)))


def _inert(step: Step) -> Step:
    screen = with_rows(step.screen)
    if any("{" in e.label + e.value for e in screen.elements):
        cells = (replace(e, label=inert(e.label), value=inert(e.value)) for e in screen.elements)
        screen = Screen(screen.app, tuple(cells))
    return step if screen is step.screen else replace(step, screen=screen)
