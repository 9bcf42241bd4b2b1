"""Compiles each widget of a page into a function that gives its lines."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from phonebuddy.core.cells import Row, as_number
from phonebuddy.core.expressions import unknown
from phonebuddy.core.language import say
from phonebuddy.core.text import fold
from phonebuddy.world.blocks import content, entries
from phonebuddy.world.compiling import Place
from phonebuddy.world.controls import Input, control, controls
from phonebuddy.world.lists import Item, Line, List, Pending, Query, built, cells_line, words_line
from phonebuddy.world.state import Icon, View
from phonebuddy.world.strips import Strip, groups_of
from phonebuddy.world.widgets import CELLS, Widget

Lines = Callable[[View], Sequence[Pending]]

MAX_SUGGESTIONS, MAX_BARS, MAX_RECENT = 6, 12, 4


def lines_of(widgets: Iterable[Widget], place: Place, key: str) -> Lines:
    parts = []
    for index, widget in enumerate(widgets):
        here = place.down(key, index)
        if holds := here.test(widget.when, "if"):
            here = replace(here, conditions=(*here.conditions, holds))
        parts.append((holds, _lines(widget, here)))

    def lines(view: View) -> list[Pending]:
        found: list[Pending] = []
        for holds, part in parts:
            if not view.covered and (holds is None or holds(view, view.page)):
                found += part(view)
        return found

    return lines


def _lines(widget: Widget, place: Place) -> Lines:
    match widget.kind:
        case "group":
            return lines_of(widget.group or (), place, "group")
        case "list":
            return List(widget, place)
        case "strip":
            strip = Strip(widget, groups_of(widget.strip or (), place, "strip"), place)
            return lambda view: ((strip, (view.page,)),)
        case "mini_apps":
            return _mini_apps(widget, place)
        case "select" if widget.style != "menu":
            return _choices(Input(widget, place))
        case "field" if widget.suggest:
            return _suggesting(Input(widget, place))
    line = _line(widget, place)
    return lambda view: ((line, view.page),)


def _line(widget: Widget, place: Place) -> Callable[[View, Row], Line]:
    kind = widget.kind
    if kind == "item":
        return Item(widget, place).line
    if kind == "chart":
        return _chart(widget, place)
    if kind == "slider":
        slider = Input(widget, place)

        def slide(view: View, row: Row) -> Line:
            label, value = slider.label(view, row), int(slider.value(view, row))
            block = content.slider(*view.frame, label, value, slider.low, slider.high)
            return block, (slider.target(row),)

        return slide
    if widget.row:
        parts = controls(widget.row, place, "row", listed=False)
    elif kind in CELLS and (place.app.lines or kind not in ("text", "heading")):
        parts = [control(widget, place)]
    else:
        return _still(widget, place)
    return lambda view, row: cells_line(view, row, parts)


def _still(widget: Widget, place: Place) -> Callable[[View, Row], Line]:
    """A line that only shows something."""
    place.picture(widget.picture or "", "picture")
    kind, look = widget.kind, widget.style or widget.kind
    caption, icon = place.words(widget.caption, kind), place.words(place.icon(widget.icon, "icon"))
    value, subtitle, trailing, whole = (
        place.words(getattr(widget, key), key) for key in ("value", "subtitle", "trailing", "of")
    )

    def still(view: View, row: Row) -> Line:
        frame, text = view.frame, caption(view, row)
        if kind in ("text", "heading"):
            block = content.text(*frame, text, look)
        elif kind == "fact":
            block = content.fact(*frame, text, value(view, row), icon(view, row))
        elif kind == "banner":
            block = content.banner(
                *frame, text, value(view, row), subtitle(view, row), icon(view, row)
            )
        elif kind == "avatar_of":
            block = content.profile(*frame, text, subtitle(view, row))
        elif kind == "progress":
            share = as_number(value(view, row)) / (as_number(whole(view, row)) or 1)
            block = content.progress(*frame, text, trailing(view, row), max(0, min(share, 1)))
        else:
            # A detail page's picture is seeded as its row's is in a list that has the same title.
            block = content.art(*frame, kind, text, view.visit.sheet.title(view, row), look)
        return block, (("words", None, row),)

    return still


def _chart(widget: Widget, place: Place) -> Callable[[View, Row], Line]:
    query = Query(widget, place, widget.chart or "")
    label, value = (query.inside.words(getattr(widget, k) or "", k) for k in ("label", "value"))

    def chart(view: View, row: Row) -> Line:
        bars = [(label(view, one), value(view, one)) for one in query.rows(view)[:MAX_BARS]]
        top = max((as_number(height) for _, height in bars), default=0)
        shares = [max(as_number(height), 0) / top if top > 0 else 0 for _, height in bars]
        made = tuple((*bar, share) for bar, share in zip(bars, shares, strict=True))
        return content.chart(*view.frame, made), ()

    return chart


def _choices(select: Input) -> Lines:
    def lines(view: View) -> list[Pending]:
        row = view.page
        label, options = select.label(view, row), select.options(view, row)
        blocks = content.choices(*view.frame, label, select.look, options, select.value(view, row))
        return [(built, (block, (("choose", select, row),))) for block in blocks]

    return lines


def _suggesting(field: Input) -> Lines:
    def own(view: View, row: Row) -> Line:
        return cells_line(view, row, [field])

    def suggestion(view: View, text: str) -> Line:
        block = entries.row(*view.frame, entries.Entry(text, icon="search"))
        return block, (("suggestion", field, view.page),)

    def lines(view: View) -> list[Pending]:
        typed = fold(field.value(view, view.page))
        found = [t for t in field.suggestions(view, view.page) if typed in fold(t)] if typed else []
        view.covered = bool(found)
        return [(own, view.page), *((suggestion, text) for text in found[:MAX_SUGGESTIONS])]

    return lines


def _mini_apps(widget: Widget, place: Place) -> Lines:
    if widget.filter and widget.filter not in place.names.inputs:
        raise place.fail(unknown("input named", widget.filter, place.names.inputs), "filter")

    def line(view: View, app: Icon) -> Line:
        entry = entries.Entry(app[1], icon=app[2], colour=app[3])
        return entries.row(*view.frame, entry), (("launch", app[0], view.page),)

    def lines(view: View) -> list[Pending]:
        apps = list(view.hosted)
        if widget.mini_apps == "recent":  # those that were used, then a few from before the task
            apps.sort(key=lambda app: view.recent.index(app[0]) if app[0] in view.recent else 99)
            del apps[MAX_RECENT:]
        if widget.filter:
            apps = [app for app in apps if fold(view.form(widget.filter)) in fold(app[1])]
            if not apps:
                return [(words_line, (say("No results", view.language), "centred"))]
        return [(line, app) for app in apps]

    return lines
