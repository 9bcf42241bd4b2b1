"""Lays out an app's page with all that frames it, and the launcher."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from phonebuddy.core.expressions import NO_ROW
from phonebuddy.core.language import say
from phonebuddy.core.mess import LOADING
from phonebuddy.core.screen import HOME
from phonebuddy.world.blocks import content, shell
from phonebuddy.world.blocks.pen import Metrics
from phonebuddy.world.controls import NUMERIC, shown
from phonebuddy.world.layout import Layout, Theme, add_panel, frame_of, spacer, window
from phonebuddy.world.lists import Line, Pending, built
from phonebuddy.world.scene import scene
from phonebuddy.world.spec import AppSpec
from phonebuddy.world.state import Icons, View

Source = tuple[Callable[[int], Line], int]  # the lines that scroll, and how many there are

_CAPSULE = (("capsule", None, NO_ROW), ("leave", None, NO_ROW))
_KEYS = (("key", None, NO_ROW),)
_BARS = shell.STATUS + shell.BAR + shell.GESTURE + shell.TOAST
_ABOVE_FOOTER = _BARS + 60
_ABOVE_FAB = shell.FAB + 20


def theme_of(app: AppSpec | None, dark: bool) -> Theme:
    if app is None:
        return Theme("#3f6fd8", False, dark)
    return Theme(app.colour, app.bar == "solid", dark or app.dark)


def _body(view: View, m: Metrics) -> Sequence[Pending]:
    """It also sets the view's frame."""
    sheet = view.visit.sheet
    if lines := sheet.program.plain and (sheet.spec.lines or sheet.program.app.lines):
        m = m._replace(line=(m.height - _BARS) // lines)
    look = sheet.spec.look
    view.frame = (m, 0, "paper") if look == "page" else frame_of(look, m)
    pending: Sequence[Pending] = sheet.body(view)
    if sheet.fab and look == "page":
        pending = [*pending, (built, spacer(m, _ABOVE_FAB))]
    return pending


def source(view: View, m: Metrics) -> Source:
    pending = _body(view, m)
    return lambda number: pending[number][0](view, pending[number][1]), len(pending)


def page(
    view: View, m: Metrics, dark: bool, lead: str, toast: str, alerts: bool, loading: bool
) -> Layout:
    visit, row = view.visit, view.page
    sheet, program = visit.sheet, visit.sheet.program
    if sheet.spec.placed:
        return scene(view, m, _body(view, m), toast, loading)
    app, title = program.app, sheet.title(view, row)
    layout = Layout(app.name, m, theme_of(app, dark))
    line, count = source(view, m)
    view.covered = False
    foot = [make(view, what) for make, what in sheet.footer(view)]
    if loading:
        waiting = shell.loading(m, say(LOADING, view.language)), ()
        line, count, foot = lambda number: waiting, 1, []
    below: list[Line] = []
    if visit.focus and not program.plain and not loading:
        field = sheet.inputs.get(visit.focus)
        below.append((shell.keyboard(m, bool(field and field.look in NUMERIC)), _KEYS))
    elif sheet.tab is not None:
        links = tuple([("link", tab, NO_ROW) for tab in app.tabs])
        below.append((shell.tab_bar(m, program.tabs, sheet.tab), links))
    spare = m.height - _ABOVE_FOOTER - sum([block.height for block, _ in below])
    while foot and sum([block.height for block, _ in foot]) > spare:
        del foot[0]  # a footer that is too tall loses its top, and never covers the app bar
    if sheet.spec.look == "page":
        ground = below[-1][0].ground if below else "paper"
        below = [*foot, *below, (shell.gesture(m, ground), ())]
    if toast:
        below.insert(0, (shell.toast(m, toast), ()))
    bottom = m.height - sum([block.height for block, _ in below])
    lines = partial(window, line, count, visit.scroll, pinned=visit.pinned if visit.focus else None)
    if sheet.spec.look != "page":
        layout.under = visit.under
        head = [(content.text(*view.frame, title, "heading"), (("nothing", None, row),))]
        add_panel(layout, sheet.spec.look, head if title else [], lines, foot, bottom)
    else:
        actions = [] if loading else shown(sheet.actions, view, row)
        cells = tuple([action.cell(view, row) for action in actions])
        capsule = bool(app.host) and not program.plain
        bar = shell.app_bar(m, title, app.name, lead, cells, capsule, app.bar == "large")
        targets = ((lead, None, row), *_CAPSULE, *[action.target(row) for action in actions])
        top = layout.add((bar, targets), layout.add((shell.status(m, "bar", alerts), ()), 0))
        end = bottom
        if height := view.frame[0].line:
            end = min(end, top + height * (sheet.spec.lines or app.lines or 0))
        fab = sheet.fab if sheet.fab and not (visit.focus or visit.swiped or loading) else None
        fab = fab if fab and fab.is_shown(view) else None
        y = bottom - _ABOVE_FAB
        cover = (m.width - 24 - shell.FAB, y, m.width, y + shell.FAB) if fab else None
        first, found = lines(max(end - top, 0))
        layout.flow(found, first, top, max(end, top), cover)
        if fab:
            block = shell.fab(m, fab.label(view, row), fab.icon(view, row))
            layout.add((block, (fab.target(row),)), y)
    for one in below:
        bottom = layout.add(one, bottom)
    return layout


def launcher_source(apps: Icons, m: Metrics) -> Source:
    def line(number: int) -> Line:
        found = apps[number * shell.ICONS_PER_LINE :][: shell.ICONS_PER_LINE]
        targets = tuple(("launch", app[0], NO_ROW) for app in found)
        return shell.icons(m, tuple(app[1:] for app in found)), targets

    return line, -(-len(apps) // shell.ICONS_PER_LINE)


@lru_cache(256)
def launcher(apps: Icons, m: Metrics, dark: bool, scroll: int, alerts: bool) -> Layout:
    layout = Layout(HOME, m, theme_of(None, dark), "wallpaper")
    top = layout.add(
        (shell.clock(m), ()), layout.add((shell.status(m, "wallpaper", alerts), ()), 0)
    )
    bottom = m.height - shell.GESTURE
    first, lines = window(*launcher_source(apps, m), scroll, bottom - top)
    layout.flow(lines, first, top, bottom, None)
    layout.add((shell.gesture(m, "wallpaper"), ()), bottom)
    return layout
