"""What a solver can do on a screen: find things, tap them, work the pickers, and bear the mess."""

from collections.abc import Callable, Generator
from typing import TypeVar

from phonebuddy.core.action import SCROLLS, Action, Point
from phonebuddy.core.cells import as_number
from phonebuddy.core.dates import dates_in, parse_month
from phonebuddy.core.episode import Decision
from phonebuddy.core.language import say
from phonebuddy.core.mess import LOADING, NOT_NOW, WHILE_IN_USE
from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.script import Target
from phonebuddy.core.task import Task
from phonebuddy.screens.targets import matches

T = TypeVar("T")
Moves = Generator[Decision, Screen, T]  # yields a decision, and is sent the next screen

MAX_SCROLLS, MAX_REPEATS, MAX_RETAPS = 12, 30, 6


class Stuck(Exception):
    """Its words name what the solver can't find."""


class Hands:
    def __init__(self, task: Task, screen: Screen) -> None:
        self.task, self.screen = task, screen
        self.thought = ""

    def word(self, text: str) -> Target:
        """One of the phone's own labels."""
        return Target(label=say(text, self.task.language))

    def do(self, action: Action, detour: bool = False) -> Moves[None]:
        thought, self.thought, before = self.thought, "", self.screen
        self.screen = yield Decision(action, thought, detour=detour)
        if not self.task.mess.interrupts:
            return
        for _ in range(MAX_RETAPS if action.name == "click" and self.task.mess.dropped_taps else 0):
            if self.screen == before:
                self.screen = yield Decision(action, detour=detour)
        for _ in range(MAX_REPEATS):
            if found := [e for w in (NOT_NOW, WHILE_IN_USE) for e in self.seen(self.word(w))]:
                self.screen = yield Decision(Action("click", (found[0].centre,)))
            elif any(e.label == self.word(LOADING).label for e in self.screen.elements):
                self.screen = yield Decision(Action("wait", milliseconds=1000))
            else:
                break

    def click(self, point: Point) -> Moves[None]:
        yield from self.do(Action("click", (point,)))

    def seen(self, target: Target) -> list[Element]:
        return matches(self.screen, target)

    def tap(self, target: Target) -> Moves[None]:
        yield from self.click((yield from self.find(target)).centre)

    def find(self, target: Target) -> Moves[Element]:
        def look() -> Element | None:
            found = self.seen(target)
            return found[0] if len(found) == 1 else None

        return (yield from self.scroll_until(look, f"one {target.label!r}"))

    def scroll_until(self, look: Callable[[], T | None], what: str) -> Moves[T]:
        for direction in ("down", "up"):
            previous = None
            for _ in range(MAX_SCROLLS):
                if (found := look()) is not None:
                    return found
                if self.screen == previous:
                    break
                previous = self.screen
                yield from self.do(Action("scroll", SCROLLS[direction]))
        raise Stuck(what)

    def set(self, field: Target, to: str) -> Moves[None]:
        """What kind of control it is shows on the screen, before or after a tap on it."""

        def look() -> Element | None:
            found = [e for e in self.seen(field) if e.value or e.role != "button"]
            return found[0] if len(found) == 1 else None

        control = yield from self.scroll_until(look, f"one {field.label!r}")
        if control.value == to:
            return
        if control.role == "toggle":
            yield from self.click(control.centre)
        elif control.role == "slider":
            row = self.screen.row_of(control)
            if (low := as_number(row[0].label)) == (high := as_number(row[-1].label)):
                raise Stuck(f"the ends of {control.label!r}")
            left, _, right, _ = control.bounds
            x = left + (right - left) * (as_number(to) - low) / (high - low)
            yield from self.click((max(left, min(round(x), right)), control.centre[1]))
        elif control.role == "select":
            yield from self.click(control.centre)
            yield from self._pick(to)
        elif control.value:
            yield from self._step(look, as_number(to))
        else:  # the caption of options that are all on the page
            option = yield from self.find(Target(label=to, role="button"))
            if not option.value:
                yield from self.click(option.centre)

    def _step(self, look: Callable[[], Element | None], to: float) -> Moves[None]:
        for _ in range(MAX_REPEATS):
            if (shown := look()) is None or as_number(shown.value) == to:
                return
            row = self.screen.row_of(shown)
            beside = row.index(shown) + (1 if as_number(shown.value) < to else -1)
            if not 0 <= beside < len(row):
                raise Stuck(f"a button that steps {shown.label!r}")
            yield from self.click(row[beside].centre)

    def _pick(self, to: str) -> Moves[None]:
        if self.seen(self.word("Next month")) and (days := dates_in(to)):
            wanted, to = (days[0].year, days[0].month), str(days[0].day)
            for _ in range(MAX_REPEATS):
                months = (parse_month(e.label) for e in self.screen.elements)
                if not (shown := next(filter(None, months), None)):
                    raise Stuck("the calendar's month")
                if shown == wanted:
                    break
                yield from self.tap(self.word("Next month" if shown < wanted else "Previous month"))
        elif ":" in to and self.seen(self.word("Hour")):
            yield from self.tap(Target(label=to.partition(":")[0]))
        yield from self.tap(Target(label=to, role="button"))
