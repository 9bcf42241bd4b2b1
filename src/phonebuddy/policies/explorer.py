"""A policy with no goal. It walks one app, and prefers what it has not tried."""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from random import Random

from phonebuddy.core.action import SCROLLS, Action
from phonebuddy.core.episode import Decision
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Capabilities, Observation
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.core.text import fold
from phonebuddy.policies.hands import Moves
from phonebuddy.policies.survey import Move, Notes, Survey
from phonebuddy.screens import guesses
from phonebuddy.screens.atlas import PageType, Walk
from phonebuddy.screens.guesses import DELETES, FINISHES, RETREATS, RISKY, SEARCHES, SUBMITS
from phonebuddy.screens.rows import Row, with_rows

_SCROLLS, _ATTEMPTS, _TRAIL = 6, 3, 3
_USED = ("button", "toggle", "field")
_BACK = Action("button_press", text="back")


class Explorer:
    """What it learns in one episode serves the next. It never taps a label that `avoid` finds."""

    name = "explorer"
    needs = Capabilities(elements=True)

    def __init__(self, app: str, seed: int = 0, avoid: re.Pattern[str] | None = RISKY) -> None:
        self.app, self.avoid, self.survey = app, avoid, Survey(Random(f"{app} {seed}"))
        self._runs: dict[str, Moves[None]] = {}

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        return [self._next(observation) for observation in observations]

    def _next(self, observation: Observation) -> Decision:
        screen = with_rows(observation.screen)
        if observation.history:
            return self._runs[observation.episode].send(screen)
        self._runs[observation.episode] = _Outing(self, screen).moves()
        return next(self._runs[observation.episode])


def _takes_data(element: Element) -> bool:
    return element.role == "field" and not SEARCHES.search(element.label)


class _Outing:
    """One episode."""

    def __init__(self, explorer: Explorer, screen: Screen) -> None:
        self.app, self.avoid, self.survey = explorer.app, explorer.avoid, explorer.survey
        self.rng, self.walk = self.survey.rng, Walk(self.survey.atlas, screen)
        self.inside = ""  # the app's name as the phone gives it
        self.trail: deque[PageType] = deque(maxlen=_TRAIL)
        self.last_label = ""

    @property
    def notes(self) -> Notes:
        return self.survey.notes[self.walk.page]

    def moves(self) -> Moves[None]:
        yield from self._open()
        self.inside = self.walk.screen.app
        if self.inside == HOME:
            known = ", ".join(e.label for e in self.walk.screen.elements if e.role == "button")
            raise InputError(f"the app {self.app!r} did not open. The phone shows: {known}")
        self.survey.first = self.survey.first or self.walk.page
        self._note()
        while True:
            if self.walk.screen.app != self.inside:
                yield from self._open()
            elif not self.notes.scrolled:
                self.notes.scrolled = True
                yield from self._seek(self._own_row, ("down",))
            elif moves := self.survey.untried(self.walk.page, keen=True):
                yield from self._make(min(moves, key=self._lateness))
            elif not (yield from self._travel(keen=True)):
                if moves := self.survey.untried(self.walk.page):
                    yield from self._make(min(moves, key=self._lateness))
                elif not (yield from self._travel(keen=False)):
                    yield from self._wander()

    def _do(self, action: Action) -> Moves[None]:
        self.walk.step(action, (yield Decision(action)))
        if fold(self.walk.screen.app) == fold(self.app):  # a system dialog may have come first
            self.inside = self.walk.screen.app
        if self.walk.screen.app == self.inside and not self.walk.picker:
            self._note()

    def _open(self) -> Moves[None]:
        yield from self._do(Action("open_app", text=self.app))

    def _tap(self, element: Element) -> Moves[None]:
        yield from self._do(Action("click", (element.centre,)))

    def _own_row(self) -> Element | None:
        """A row that the explorer made, and has not opened yet."""
        untried = {
            move.control.row for move in self.survey.untried(self.walk.page)
        } & self.survey.written
        return next((row.line[0] for row in self.walk.rows if row.name in untried), None)

    def _offered(self) -> Iterator[tuple[Move, Element]]:
        for element in self.walk.screen.elements:
            if element.role not in _USED or (self.avoid and self.avoid.search(element.label)):
                continue
            control = self.walk.control(element)
            if element.role == "field":
                yield Move("enter" if _takes_data(element) else "search", control), element
                continue
            yield Move("tap", control), element
            if (
                element.role == "button"
                and (row := self._listed(element))
                and element == row.line[0]
            ):
                yield Move("hold", control), element

    def _listed(self, element: Element) -> Row | None:
        row = self.walk.row_of(element)
        if row and sum(other.kind == row.kind for other in self.walk.rows) > 1:
            return row if all(cell.role != "field" for cell in row.line) else None
        return None

    def _note(self) -> None:
        notes, screen = self.notes, self.walk.screen
        if self.walk.page not in self.trail:
            self.trail.append(self.walk.page)
        inputs = [e for e in screen.elements if e.role == "select" or _takes_data(e)]
        notes.has_rows |= any(not inputs or row.kind[0] != "stacked" for row in self.walk.rows)
        buttons = (e.label for e in screen.elements if e.role == "button")
        notes.guarded |= bool(self.avoid and any(map(self.avoid.search, buttons)))
        form = inputs or any(move.how == "enter" for move in notes.labels)
        for move, element in self._offered():
            notes.labels.setdefault(move, element.label)
            leaves = RETREATS.fullmatch(element.label) or DELETES.search(element.label)
            plain = element.role == "button" and not (element.value or leaves)
            if form and plain and not self._listed(element):
                notes.in_form.add(move)
                row = screen.row_of(element)
                if any(map(_takes_data, row)) and SUBMITS.search(element.label):
                    notes.beside_field.add(move)
                elif all(e.bounds[1] <= element.bounds[3] for e in inputs) and element.row is None:
                    notes.below_form.add(move)

    def _lateness(self, move: Move) -> tuple[int, bool]:
        """What sends a form comes first, and what destroys or leaves comes last."""
        label = self.notes.labels[move]
        confirms = DELETES.search(label) or FINISHES.search(label)
        if confirms and DELETES.search(self.last_label) and label != self.last_label:
            return -2, False
        late = 3 if RETREATS.fullmatch(label) else 2 if DELETES.search(label) else 0
        late = late or (1 if move.how != "tap" else -self.notes.fills(move))
        return late, self._find(move) is None

    def _find(self, move: Move, any_row: bool = False) -> Element | None:
        controls = {e: self.walk.control(e) for e in self.walk.screen.elements if e.interactive}
        found = [e for e, control in controls.items() if control == move.control]
        page, slot = self.walk.page, move.control.slot
        menu, avoid = page.menu_entries(slot), self.avoid
        listed = len(page.ways.get(slot, ())) > 1 or move.how == "hold"
        if any_row and listed and move.control.row not in ("", *menu):
            found = [e for e, c in controls.items() if c.slot == slot and c.row not in menu]
            found = [e for e in found if not (avoid and avoid.search(e.label))]
        return self.rng.choice(found) if found else None

    def _seek(
        self, look: Callable[[], Element | None], directions: Sequence[str] = ("down", "up")
    ) -> Moves[Element | None]:
        for direction in directions:
            for _ in range(_SCROLLS):
                if found := look():
                    return found
                before = self.walk.screen
                yield from self._do(Action("scroll", SCROLLS[direction]))
                if self.walk.screen == before:
                    break
        return look()

    def _make(self, move: Move, any_row: bool = False) -> Moves[bool]:
        """False if the control is not there."""
        notes, page = self.notes, self.walk.page
        typed: dict[str, str] = {}
        if fills := notes.fills(move):
            typed = yield from self._fill()
        if self.walk.page is not page:
            notes.misses[move] += 1
            return False
        met: set[Move] = set()

        def look() -> Element | None:
            met.update(offered for offered, _ in self._offered())
            return self._find(move, any_row)

        if not (element := (yield from self._seek(look))):
            # One search of the page does for every control that is gone.
            notes.misses.update({move, *self.survey.untried(page)} - (met - {move}))
            return False
        notes.tries[move] += 1
        notes.again.discard(move)
        if move.how == "hold":
            yield from self._do(Action("long_press", (element.centre,), milliseconds=800))
        elif move.how in ("enter", "search"):
            yield from self._enter(element, move.how == "search")
        else:
            if (row := self.walk.row_of(element)) and len(page.ways[move.control.slot]) > 1:
                self.survey.names[row.name] = None
            yield from self._tap(element)
        notes.led[move] = self.walk.page
        self.survey.tried[move, self.walk.page].add(page)
        refused = self.walk.page is page and self._refused(move, typed)
        if move.how == "enter" or (fills and not refused):
            notes.tries.update(m for m in notes.labels if m.how == "enter" and m != move)
        deletes = DELETES.search(element.label) or DELETES.search(self.last_label)
        if (deletes or (typed and not refused)) and notes.tries[move] <= _ATTEMPTS:
            self.survey.written |= {v for v in typed.values() if guesses.flavour_of(v) == "words"}
            shown = any(row.name in typed.values() for row in self.walk.rows)
            anywhere = typed and not shown and notes.tries[move] == 1
            pages = list(self.survey.notes) if anywhere else (*self.trail, self.walk.page)
            for seen in pages:  # to see what changed in their lists
                self.survey.notes[seen].scrolled &= not self.survey.notes[seen].has_rows
        self.last_label = element.label
        return True

    def _enter(self, field: Element, search: bool) -> Moves[None]:
        if not field.focused:
            yield from self._tap(field)
        page, listed = self.walk.page, bool(self.walk.rows)
        if search:
            starts = [name.strip()[:3] for name in self.survey.names if name.strip()[:1].isalpha()]
            text = self.rng.choice(starts) if starts and self.rng.random() < 0.5 else "e"
            yield from self._do(Action("type", text=text))
        yield from self._do(Action("button_press", text="enter"))
        typing = any(e.focused and e.label == field.label for e in self.walk.screen.elements)
        if search and listed and typing and self.walk.page is page:
            yield from self._do(Action("type", text=""))  # brings the other rows back

    def _fill(self) -> Moves[dict[str, str]]:
        """Give each field a new value and each empty select a choice. Returns what was typed."""
        page, notes = self.walk.page, self.notes
        typed: dict[str, str] = {}
        done: set[str] = set()
        wanted = {label for move, label in notes.labels.items() if move.how == "enter"}

        def open_input() -> Element | None:
            for e in self.walk.screen.elements if self.walk.page is page else ():
                blank = e.role == "select" and not any(map(str.isalnum, e.value))
                if e.label not in done and (blank or _takes_data(e)):
                    return e
            return None

        while found := open_input() or (
            wanted - done and self.walk.page is page and (yield from self._seek(open_input))
        ):
            done.add(found.label)
            flavour = notes.flavours.get(found.label) or guesses.flavour_for(found)
            if found.role == "select":
                yield from self._tap(found)
            elif not (flavour == "date" and found.value):
                if not found.focused:
                    yield from self._tap(found)
                if not self.walk.picker:
                    typed[found.label] = guesses.invent(flavour, self.rng)
                    yield from self._do(Action("type", text=typed[found.label]))
            yield from self._choose()
        return typed

    def _choose(self) -> Moves[None]:
        """Take an option, if a picker is open."""
        for _ in range(_ATTEMPTS):
            buttons = [e for move, e in self._offered() if (move.how, e.role) == ("tap", "button")]
            if self.walk.picker and buttons:
                yield from self._tap(self.rng.choice(buttons[len(buttons) // 2 :]))
        if self.walk.picker:
            yield from self._do(_BACK)

    def _refused(self, move: Move, typed: dict[str, str]) -> bool:
        """If the form is still there and names a field, plan another kind of value for it."""
        notes, elements = self.notes, self.walk.screen.elements
        if {e.value for e in elements if e.role == "field"}.isdisjoint(typed.values()):
            return False
        words = " ".join(fold(e.label) for e in elements if e.role == "text")
        for label in (label for label in typed if fold(label) in words):
            after = guesses.FLAVOURS.index(guesses.flavour_of(typed[label])) + 1
            notes.flavours[label] = guesses.FLAVOURS[after % len(guesses.FLAVOURS)]
            if notes.tries[move] < _ATTEMPTS:
                notes.again.add(move)
        return True

    def _travel(self, keen: bool) -> Moves[bool]:
        """Towards the nearest page with something untried. False if there is none."""
        survey, here = self.survey, self.walk.page

        def wanted(page: PageType) -> bool:
            return bool(survey.untried(page, keen)) or not survey.notes[page].scrolled

        near, far = survey.route(here, wanted), survey.route(survey.first or here, wanted)
        if near is None and far is None:
            return False
        if near is None or (far is not None and len(far) + 1 < len(near)):
            if self.rng.random() < 0.3:  # to learn where going back leads
                yield from self._do(_BACK)
                return True
            yield from self._open()
            near = far if self.walk.page is survey.first else []
            survey.first = self.walk.page
        for move in near or ():
            expected = self.notes.led.get(move)
            if not (yield from self._make(move, any_row=True)) or self.walk.page is not expected:
                break
        return True

    def _wander(self) -> Moves[None]:
        """All is tried, so repeat the rarest moves: other rows may have other controls."""
        notes = self.notes
        moves = [m for m, _ in self._offered() if m in notes.labels and m.how in ("tap", "search")]
        moves = [m for m in moves if not notes.fills(m) or notes.tries[m] < 2 * _ATTEMPTS]
        moves = [m for m in moves if notes.led.get(m) is not self.walk.page or m.how == "search"]
        if not moves or self.rng.random() < 0.1:
            yield from self._open()
        else:
            slots = Counter[object]()
            for move, count in notes.tries.items():
                slots[move.control.slot] += count if move.control.row else 3 * count
            move = min(
                moves,
                key=lambda m: (notes.tries[m] + slots[m.control.slot] / 3) * self.rng.random(),
            )
            yield from self._make(move)
