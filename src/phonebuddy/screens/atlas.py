"""Tells which type of page a screen shows, whatever its content, clock or scroll position.

Looks alone can't do it: two chats differ in every word, and two mail folders in one. So the way
that a screen was reached counts too. The explorer and reconstruction both use this.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from phonebuddy.core.action import TOUCHES, Action
from phonebuddy.core.screen import Element, Screen
from phonebuddy.screens.guesses import SECTIONS
from phonebuddy.screens.rows import Row, rows_of
from phonebuddy.screens.sketch import BLANK, Sketch, blanked, title_text
from phonebuddy.screens.targets import element_at

# The likeness that makes two screens one page, by what else they have in common.
_SAME_TITLE, _SAME_WAY, _NO_TITLE = 0.34, 0.55, 0.66
_OVERLAY = 2  # a tap that adds this many controls has opened a menu, which is a page of its own
_SKETCHES, _PICKER_STEPS, _SUBJECTS = 12, 8, 12


class Control(NamedTuple):
    """A control as it is known on every visit. Those of like rows differ only in `row`."""

    slot: Hashable
    row: str = ""


@dataclass(eq=False)
class PageType:
    app: str
    fixed: bool  # no row led to it, so its title is the app's own wording
    sketches: list[Sketch] = field(default_factory=list)
    # Where each slot was seen to lead, by the row that it was in.
    ways: dict[Hashable, dict[str, "PageType"]] = field(default_factory=lambda: defaultdict(dict))

    def likeness(self, sketch: Sketch, wary: bool = False) -> float:
        return max((sketch.likeness(known, wary) for known in self.sketches), default=0.0)

    def menu_entries(self, slot: Hashable) -> set[str]:
        """The rows that lead to a page of their own. The rows of a list lead to one type."""
        ways = self.ways.get(slot, {})
        counts = Counter(ways.values())
        least = 2 if len(ways) < 5 else 3
        return {row for row, to in ways.items() if counts[to] < least} if len(ways) > 1 else set()


class Atlas:
    """The page types met so far. `wording` holds labels known to be an app's own words."""

    def __init__(self, wording: Iterable[str] = ()) -> None:
        self.pages: list[PageType] = []
        self.wording = set(wording)
        self._titled: dict[tuple[str, str], dict[PageType, None]] = defaultdict(dict)
        self._met: dict[Screen, PageType] = {}

    def menu_entries(self) -> set[str]:
        return {row for page in self.pages for slot in page.ways for row in page.menu_entries(slot)}

    def merge(self, kept: PageType, gone: PageType) -> None:
        self.pages.remove(gone)
        kept.sketches += gone.sketches
        kept.fixed = kept.fixed and gone.fixed and kept.sketches[0].title == gone.sketches[0].title
        for slot, rows in gone.ways.items():
            kept.ways[slot] = rows | kept.ways[slot]
        for rows in (rows for page in self.pages for rows in page.ways.values()):
            rows.update({row: kept for row, to in rows.items() if to is gone})
        for pages in self._titled.values():
            if gone in pages:
                del pages[gone]
                pages[kept] = None
        self._met.update({screen: kept for screen, page in self._met.items() if page is gone})

    def find(
        self, screen: Screen, sketch: Sketch, expected: Iterable[PageType], but: PageType | None
    ) -> PageType | None:
        """The best fit, if any is good enough. The same way has led to those `expected`."""
        if (page := self._met.get(screen)) and page is not but:
            return page
        scores: dict[PageType, float] = {}

        def consider(pages: Iterable[PageType], needed: float, wary: bool, bonus: float) -> None:
            for page in pages:
                if page is not but and (score := page.likeness(sketch, wary)) >= needed:
                    scores[page] = max(scores.get(page, 0), score + bonus)

        for title in {sketch.title, title_text(screen)}:
            alike = self._titled.get((screen.app, title), ())
            if title.strip(BLANK + " "):
                consider(alike, _SAME_TITLE, False, 0.2)
            else:
                consider(alike, _NO_TITLE, True, 0)
        if not self.is_wording(title_text(screen)):
            open_titled = (p for p in expected if p.app == screen.app and not p.fixed)
            consider(open_titled, _SAME_WAY, False, 0.1)
        return max(scores, key=scores.__getitem__, default=None)

    def is_wording(self, label: str) -> bool:
        return label in self.wording or bool(SECTIONS.fullmatch(label))

    def add(
        self, screen: Screen, sketch: Sketch, page: PageType | None, by_row: bool = False
    ) -> PageType:
        title = title_text(screen)
        if page is None:
            fixed = self.is_wording(title) or (sketch.title == title and not by_row)
            self.pages.append(page := PageType(screen.app, fixed and bool(title)))
        if len(page.sketches) < _SKETCHES and page.likeness(sketch) < 0.9:
            page.sketches.append(sketch)
        for one in (title,) if page.fixed else (sketch.title, title):
            self._titled[screen.app, one][page] = None
        self._met.setdefault(screen, page)
        return page


def _is_named_after(title: str, entry: str) -> bool:
    """An app repeats data to the letter. "Select site" is its own wording for the entry "Sites"."""
    stem = entry.removesuffix("s").casefold()
    return entry.endswith("s") and entry not in title and stem in title.casefold().split()


def is_vertical(action: Action) -> bool:
    (x, y), (x2, y2) = action.points
    return abs(y2 - y) > abs(x2 - x)


class Walk:
    """Follows one recording, or one phone, from screen to screen.

    While an input's picker is open, `picker` is that input and the page stays the same.
    """

    def __init__(self, atlas: Atlas, screen: Screen) -> None:
        self.atlas, self.screen, self.rows = atlas, screen, rows_of(screen)
        self.picker: Element | None = None
        self._picker_steps, self._entered = 0, False
        self._values: list[str] = []  # of the rows that were opened last, and what was typed
        self._sketch = Sketch.of(screen, self.rows, ())
        self.page = atlas.add(screen, self._sketch, atlas.find(screen, self._sketch, (), None))

    def row_of(self, element: Element) -> Row | None:
        return next((row for row in self.rows if element in row.line), None)

    def control(self, element: Element) -> Control:
        if (row := self.row_of(element)) and element.role in ("button", "toggle"):
            place = [cell for cell in row.line if cell.interactive].index(element)
            return Control((row.kind, element.role, place), row.name)
        label = blanked(element.label, self._values)
        twins = [
            e for e in self.screen.elements if (e.role, e.label) == (element.role, element.label)
        ]
        return Control((element.role, label, twins.index(element)))

    def touched(self, action: Action | None) -> Element | None:
        if action and action.name in TOUCHES:
            return element_at(self.screen, action.points[0])
        return None

    def step(self, action: Action | None, screen: Screen) -> None:
        """Take in the screen that the action led to."""
        element, before, source = self.touched(action), self._sketch, self.page
        button = element if element and element.role == "button" and not self.picker else None
        way = self.control(button) if button else None
        if way and action and action.name == "long_press":
            way = way._replace(slot=("hold", way.slot))
        if way and way.row and _is_named_after(title_text(screen), way.row):
            self.atlas.wording |= {title_text(screen), way.row}
        self._remember(action, button)
        old, rows = self.screen, rows_of(screen)
        sketch = Sketch.of(screen, rows, self._values)
        if screen.app == old.app and self._picks(element, screen, sketch):
            self.screen, self.rows = screen, rows
            return
        like = sketch.title == before.title and sketch.likeness(before, True) >= _NO_TITLE
        chosen = button and sketch.title == before.title and _is_chosen(button, screen)
        if screen.app == old.app and (screen == old or chosen or _stays(action, element, like)):
            page: PageType | None = source
        elif button and not (button.value or self._entered) and _adds(old, screen, before, sketch):
            page = self.atlas.find(screen, sketch, source.ways[way and way.slot].values(), source)
        else:
            known = source.ways[way.slot] if way else {}
            menu = bool(way and self.atlas.is_wording(way.row))
            expected = [to for row, to in known.items() if not menu or (way and row == way.row)]
            expected = [to for to in dict.fromkeys(expected) if to is not source]
            page = self.atlas.find(screen, sketch, expected, None)
            page = page or (source if like and screen.app == old.app else None)
        self.page = self.atlas.add(screen, sketch, page, bool(way and way.row))
        self.screen, self.rows, self._sketch, self.picker = screen, rows, sketch, None
        self._entered = self._entered and self.page is source
        if way:
            source.ways[way.slot][way.row] = self.page

    def _remember(self, action: Action | None, button: Element | None) -> None:
        values: Iterable[str] = ()
        if action and action.name == "open_app":
            self._values = []
        elif action and action.name == "type":
            values, self._entered = [action.text], True
        elif button and (row := self.row_of(button)):
            alone = sum(other.kind == row.kind for other in self.rows) == 1
            slot = self.control(button).slot
            known = self.atlas.is_wording(row.name) or row.name in self.page.menu_entries(slot)
            listed = len(self.page.ways.get(slot, ())) > 1 or len(row.line) > 1
            values = () if known or (alone and not listed) else row.own
        new = [value for value in values if len(value) > 1 and any(map(str.isalpha, value))]
        self._values = [*sorted(new, key=len, reverse=True), *self._values][:_SUBJECTS]

    def _picks(self, element: Element | None, screen: Screen, sketch: Sketch) -> bool:
        if not self.picker and element and element.role in ("select", "field"):
            self.picker, self._picker_steps = element, 0
        self._picker_steps += 1
        if not self.picker or self._picker_steps > _PICKER_STEPS:
            return False
        closed = any(cell.role in ("select", "field") for cell in screen.elements)
        titled = self.picker.role == "field" and sketch.title
        return not (closed or titled) and sketch.likeness(self._sketch) < _SAME_WAY


def _stays(action: Action | None, element: Element | None, like: bool) -> bool:
    if action is None or action.name == "type":
        return action is not None or like
    if action.name in ("scroll", "drag"):
        return is_vertical(action) or like
    return like and element is not None and element.role != "button"


def _is_chosen(button: Element, screen: Screen) -> bool:
    """Is it a tab or a chip, now shown as the selected one?"""
    return any(
        e.value and (e.label, e.bounds) == (button.label, button.bounds) for e in screen.elements
    )


def _adds(old: Screen, new: Screen, before: Sketch, after: Sketch) -> bool:
    """Does the new screen have controls that the old one lacks, other than more of its rows?"""
    had, kinds = {e.label for e in old.elements}, {row.kind for row in rows_of(old)}
    listed = {cell for row in rows_of(new) if row.kind in kinds for cell in row.line}
    added = [e for e in new.elements if e.interactive and e.label not in had and e not in listed]
    fields = [{e.label for e in screen.elements if e.role == "field"} for screen in (old, new)]
    grows = len(fields[0]) > 1 and fields[0] & fields[1] and fields[1] - fields[0]  # by a line
    return len(added) >= _OVERLAY and before.title == after.title and not grows
