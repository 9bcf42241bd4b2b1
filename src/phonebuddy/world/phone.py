"""The mock phone: the 12 actions go in, and screens come out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from phonebuddy.core.action import SCALE, Action, Point
from phonebuddy.core.cells import State
from phonebuddy.core.mess import CALM, Mess
from phonebuddy.core.screen import Screen
from phonebuddy.core.text import fold
from phonebuddy.core.values import Language
from phonebuddy.world import pages, system, touches
from phonebuddy.world.layout import Layout, scrolled
from phonebuddy.world.scene import Scene
from phonebuddy.world.session import Draft, Installed, Session

if TYPE_CHECKING:
    from phonebuddy.world.render import Frame

SHADE_EDGE = 40  # of 1000: a swipe down from above this pulls the notifications
MIN_SWIPE = 60  # pixels sideways


def _screenshot(layout: Layout) -> bytes:
    from phonebuddy.world.render import jpeg  # text-only runs never load NumPy

    return jpeg(layout)


class WorldPhone:
    """`rows` gives an app's seeded rows, and `seed` decides when the mess strikes."""

    def __init__(
        self,
        installed: Installed,
        rows: Callable[[str], State],
        language: Language = "en",
        mess: Mess = CALM,
        seed: int = 0,
    ) -> None:
        self._session = Session(installed, rows, language, mess, seed)

    def fork(self) -> WorldPhone:
        """A phone in the very same state. Neither affects the other from now on."""
        twin = object.__new__(WorldPhone)
        twin._session = self._session.fork()
        return twin

    def observe(self) -> Screen:
        layout = self._session.layout()
        return Screen(layout.app, tuple(layout.elements), partial(_screenshot, layout))

    def frame(self) -> Frame:
        """The screen's pixels: a new array of height × width × RGB."""
        from phonebuddy.world.render import render

        return render(self._session.layout())

    def states(self) -> tuple[State, State]:
        """The rows of every app that was opened, as seeded and as now, less their bookkeeping."""
        session = self._session
        before, after = session.store.seeded.copy(), session.store.tables.copy()
        for app in session.opened:
            session.installed.program(app).judged(before, after)
        return before, after

    def drafts(self) -> tuple[Draft, ...]:
        """All that was typed into any field, in order. No policy sees it."""
        return self._session.drafts

    def clipboard(self) -> str:
        return self._session.clipboard

    def place(self) -> tuple[str, str] | None:
        """The ids of the app and the page in front. It is for measuring, and no policy sees it."""
        visit = self._session.visit
        return (visit.sheet.program.id, visit.sheet.name) if visit else None

    def jump(self, app: str, stack: Sequence[tuple[str, int]]) -> None:
        """Open these pages over the app's first, each with the id of its row."""
        session = self._session
        session.launch(app, afresh=True)
        program = session.installed.program(app)
        for name, key in stack:
            sheet = program.sheets[name]
            rows = session.store.tables[sheet.table] if sheet.table else {}
            session.push(sheet, key if key in rows else next(iter(rows), None), {})
        session.settle()
        session.shown = session.backdrop = None

    def invoke(self, app: str, name: str, arguments: Mapping[str, str]) -> str:
        """Run an app's command or tool. One that raises ValueError has changed nothing."""
        session = self._session.fork()
        result = session.installed.program(app).callees[name].run(session, arguments)
        self._session = session
        return result

    def act(self, action: Action) -> None:
        session, name = self._session, action.name
        if name in ("output", "finish"):
            return
        if name == "double_click":
            self.act(tap := Action("click", action.points))
            self.act(tap)
            return
        visit, shown = session.visit, session.layout()  # laid out whether or not anyone looked
        loading, session.loading, session.arrived = session.loading, False, False
        if loading and (action.points or name == "type" or action.text == "enter"):
            pass  # nothing is there yet to touch
        elif name in ("click", "long_press"):
            self._touch(action.points[0], name == "long_press")
        elif name in ("scroll", "drag"):
            self._swipe(*action.points)
        elif name == "type":
            touches.write(session, action.text)
        elif name == "button_press":
            self._press(action.text)
        elif name == "wait":
            session.toast = ""
        elif app := session.installed.by_name.get(fold(action.text)):
            if name == "close_app":
                session.overlay = None if session.front is None else session.overlay
                session.close(app.id)
            elif not app.host:
                session.launch(app.id, afresh=True)
        session.settle()
        if session.arrived and session.mess is not CALM:
            system.interrupt(session)
        session.shown, session.backdrop = None, shown if session.visit is visit else None

    def _press(self, button: str) -> None:
        session = self._session
        if button == "back":
            touches.back(session)
        elif button == "enter":
            touches.enter(session)
        elif button == "home":
            session.front, session.overlay, session.toast = None, None, ""
        elif not (session.overlay and session.overlay.modal):
            system.recents(session)

    def _pixels(self, point: Point) -> tuple[int, int]:
        m, half = self._session.metrics, SCALE // 2
        return (point[0] * m.width + half) // SCALE, (point[1] * m.height + half) // SCALE

    def _touch(self, point: Point, long: bool) -> None:
        session, (x, y) = self._session, self._pixels(point)
        if not long and session.chance(session.mess.dropped_taps):
            return
        layout = session.layout()
        if touch := layout.touch(x, y):
            (touches.hold if long else touches.tap)(session, touch, x)
        elif session.overlay:
            if not session.overlay.modal:
                touches.back(session)
        elif (visit := session.visit) and visit.sheet.spec.look != "page":
            session.pop(1)

    def _swipe(self, start: Point, end: Point) -> None:
        session, (x, y), (x2, y2) = self._session, self._pixels(start), self._pixels(end)
        layout, visit, overlay = session.layout(), session.visit, session.overlay
        if abs(x2 - x) >= abs(y2 - y):
            if not (visit and (touch := layout.touch(x, y))):
                return
            verb, subject, row = touch.target
            if verb == "input" and subject.kind == "slider":
                touches.tap(session, touch, x2)
            elif abs(x2 - x) >= MIN_SWIPE:
                reveals = x2 < x and verb == "item" and subject.swipe
                visit.swiped = (subject, row.get("id")) if reveals else None
        elif overlay:
            first = scrolled(layout, lambda n: overlay.lines[n][0].height, y - y2)
            closes = overlay.style == "shade" and y2 < y and not layout.more
            session.overlay = None if closes else overlay._replace(scroll=first)
        elif start[1] <= SHADE_EDGE and y2 > y:
            system.shade(session)
        elif visit and isinstance(layout, Scene):
            visit.scroll = layout.swiped(start[1] - end[1])
        elif visit:
            line = pages.source(session.view(visit), session.metrics)[0] if y2 > y else None
            visit.scroll = scrolled(layout, lambda n: line(n)[0].height if line else 0, y - y2)
            visit.pinned = visit.swiped = None
        else:
            icons, _ = pages.launcher_source(session.installed.icons[None], session.metrics)
            session.launcher_scroll = scrolled(layout, lambda n: icons(n)[0].height, y - y2)
