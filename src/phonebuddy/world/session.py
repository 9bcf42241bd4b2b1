"""Everything that one phone holds, and the moves between its apps and pages."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self
from zlib import crc32

from phonebuddy.core.cells import Cell, State
from phonebuddy.core.expressions import NO_ROW
from phonebuddy.core.language import say
from phonebuddy.core.mess import Mess
from phonebuddy.core.text import fold
from phonebuddy.core.values import Language
from phonebuddy.world import overlays, pages
from phonebuddy.world.blocks.entries import Entry
from phonebuddy.world.blocks.pen import Metrics
from phonebuddy.world.layout import Layout
from phonebuddy.world.overlays import Overlay
from phonebuddy.world.program import Program, Sheet
from phonebuddy.world.spec import AppSpec
from phonebuddy.world.state import Icons, Store, View, Visit

SIGN_UPS = "_phone.sign_ups"  # the table in which a pop-up's offer is taken up
MAX_STACK, MAX_POSTED = 64, 8
END = 10**9  # a scroll position past any list


class Installed:
    """The apps of a phone. Each is compiled once, when it is first needed."""

    def __init__(self, apps: Mapping[str, AppSpec]) -> None:
        self.apps = apps
        self._programs: dict[str, Program] = {}

    def program(self, app: str) -> Program:
        if (program := self._programs.get(app)) is None:
            program = self._programs[app] = Program(self.apps[app])
        return program

    @cached_property
    def by_name(self) -> dict[str, AppSpec]:
        return {fold(app.name): app for app in self.apps.values()}

    @cached_property
    def icons(self) -> dict[str | None, Icons]:
        """By host, and under None, the launcher's."""
        found: dict[str | None, Icons] = {None: ()}
        for app in self.apps.values():
            found[app.host] = (*found.get(app.host, ()), (app.id, app.name, app.icon, app.colour))
        return found


class Posted(NamedTuple):
    app: str
    text: str


class Draft(NamedTuple):
    """What a field held after typing, a key or a paste, whether or not it was ever submitted."""

    app: str
    page: str
    field: str  # an input's key
    text: str


class Session:
    """An app is seeded when it is first opened, so a task pays only for the apps it touches."""

    def __init__(
        self,
        installed: Installed,
        rows: Callable[[str], State],
        language: Language,
        mess: Mess,
        seed: int,
    ) -> None:
        self.installed, self.rows, self.language, self.mess = installed, rows, language, mess
        self.metrics = Metrics(mess.width, mess.height, mess.font_scale, language)
        self.store = Store({SIGN_UPS: {}}, {SIGN_UPS: {}})
        self.stacks: dict[str, list[Visit]] = {}  # the most recent app comes last
        self.front: str | None = None
        self.overlay: Overlay | None = None
        self.opened: frozenset[str] = frozenset()
        self.allowed: frozenset[str] = frozenset()  # mini-apps
        self.asked: frozenset[str] = frozenset()  # apps that have asked for a permission
        self.posted: tuple[Posted, ...] = ()
        self.drafts: tuple[Draft, ...] = ()  # replaced and never changed, so forks share it
        self.toast = self.clipboard = ""
        self.launcher_scroll, self.seed, self.rolls = 0, seed, 0
        self.arrived = self.loading = False
        self.shown: Layout | None = None
        self.backdrop: Layout | None = None  # for an overlay that opened on the same page

    def fork(self) -> Self:
        twin = copy(self)
        twin.store = self.store.fork()
        twin.stacks = {app: [v.fork() for v in stack] for app, stack in self.stacks.items()}
        return twin

    def say(self, text: str, *values: object) -> str:
        return say(text, self.language).format(*values)

    def chance(self, share: float) -> bool:
        """Seeded, and with no generator's state for a fork to copy."""
        if not share:
            return False
        self.rolls += 1
        return crc32(str(crc32(f"{self.seed} {self.rolls}".encode())).encode()) < share * 2**32

    @property
    def visit(self) -> Visit | None:
        return self.stacks[self.front][-1] if self.front else None

    def view(self, visit: Visit) -> View:
        view = View(visit, self.store.tables, self.language)
        if hosted := self.installed.icons.get(visit.sheet.program.id):
            view.hosted, view.recent = hosted, tuple(reversed(self.stacks))
        return view

    def layout(self) -> Layout:
        if self.shown is None:
            self.shown = (self.overlay and self.backdrop) or self._base()
            if self.overlay:
                self.shown = self.overlay.over(self.shown)
        return self.shown

    def _base(self) -> Layout:
        m, dark, alerts = self.metrics, self.mess.dark, bool(self.posted)
        if (visit := self.visit) is None:
            return pages.launcher(self.installed.icons[None], m, dark, self.launcher_scroll, alerts)
        program = visit.sheet.program
        top = len(self.stacks[program.id]) == 1 or visit.sheet.tab is not None
        lead = "" if program.plain else "Back" if not top else "Menu" if program.app.drawer else ""
        return pages.page(self.view(visit), m, dark, lead, self.toast, alerts, self.loading)

    def seed_app(self, app: str) -> None:
        if app not in self.opened:
            self.opened |= {app}
            self.store.load(self.rows(app))

    def launch(self, app: str, afresh: bool = False) -> None:
        """Bring an app to the front, as it was left or on its first page."""
        program = self.installed.program(app)
        self.seed_app(app)
        if afresh:
            self.close(app)
        self.front, self.overlay, self.toast = app, None, ""
        self.stacks[app] = self.stacks.pop(app, [])
        if not self.stacks[app]:
            self.push(program.first, None, {})
        if program.app.asks_for and app not in self.allowed:
            leave = ("leave", None, NO_ROW)
            buttons = [(self.say("Deny"), leave), (self.say("Allow"), ("allow", app, NO_ROW))]
            title = self.say("{} asks for", program.app.name)
            prompt = overlays.dialog(self.metrics, title, program.app.asks_for, buttons)
            self.overlay = prompt._replace(on_back=leave, modal=True)

    def leave(self) -> None:
        """From a mini-app to its host, and from any other app to the launcher."""
        host = self.front and self.installed.apps[self.front].host
        self.front, self.overlay, self.toast = None, None, ""
        if host:
            self.launch(host)

    def close(self, app: str) -> None:
        guests = [guest[0] for guest in self.installed.icons.get(app, ())]
        for one in (*guests, app):
            if self.front == one:
                self.leave()
            self.stacks.pop(one, None)

    def push(
        self,
        sheet: Sheet,
        key: Cell,
        entered: dict[str, str],
        replace: bool = False,
        clear: bool = False,
    ) -> None:
        self.front, stack = sheet.program.id, self.stacks.setdefault(sheet.program.id, [])
        if clear:
            del stack[sheet is not sheet.program.first :]
        elif replace:
            del stack[-1:]
        del stack[1:-MAX_STACK]
        visit = Visit(sheet, sheet.spec.id or key, entered, sheet.autofocus)
        visit.scroll = END if sheet.spec.from_end else 0
        if sheet.spec.look != "page" and self.shown:
            visit.under = self.shown.under or self.shown
        stack.append(visit)
        self.arrived = True
        if sheet.on_open and ((view := self.view(visit)).page or not sheet.table):
            sheet.on_open.run(self, view, view.page)

    def pop(self, pages: int) -> None:
        """An emptied stack stays until `settle`, since the next effect may fill it again."""
        del self.stacks[self.front or ""][-pages:]

    def settle(self) -> None:
        """Close the pages whose rows are gone, and leave an app that has no page left."""
        while self.front:
            stack = self.stacks[self.front]
            if not stack:
                del self.stacks[self.front]
                self.leave()
            elif (table := stack[-1].sheet.table) and stack[-1].key not in self.store.tables[table]:
                stack.pop()
            else:
                break

    def copy(self, text: str) -> None:
        self.clipboard, self.toast = text, self.say("Copied")

    def notify(self, text: str) -> None:
        self.posted = (Posted(self.front or "", text), *self.posted[: MAX_POSTED - 1])

    def share(self, text: str) -> None:
        choices = [(Entry(self.say("Copy"), icon="content_copy"), ("copy", text, NO_ROW))]
        apps = (app for app in self.installed.apps.values() if app.receives and not app.host)
        targets = [(self.entry(app), ("receive", (app.id, text), NO_ROW)) for app in apps]
        self.overlay = overlays.menu(self.metrics, self.say("Share with"), [*choices, *targets])

    @staticmethod
    def entry(app: AppSpec) -> Entry:
        return Entry(app.name, icon=app.icon, colour=app.colour)
