"""The phone's own blocks: bars, the keyboard, the launcher and the pickers."""

from calendar import monthrange
from datetime import date, timedelta
from functools import lru_cache

from phonebuddy.core.dates import NOW, TODAY, day_name, month_name, weekday_name
from phonebuddy.world.blocks.cells import Cell, word
from phonebuddy.world.blocks.pen import BLOCKS_KEPT, Block, Metrics, Pen

STATUS, BAR, GESTURE, FAB, TOAST = 40, 84, 28, 84, 62
ICONS_PER_LINE = 4
BACKSPACE, ENTER = "\b", "\n"
_KEYS = {
    False: ("qwertyuiop", "asdfghjkl", f"@zxcvbnm{BACKSPACE}", f",     .{ENTER}"),
    True: ("123-", "456:", f"789{BACKSPACE}", f",0.{ENTER}"),
}
_KEY_ICONS = {BACKSPACE: "backspace", ENTER: "keyboard_return"}


@lru_cache(BLOCKS_KEPT)
def status(m: Metrics, ground: str, alerts: bool) -> Block:
    pen, ink = Pen(m._replace(scale=1, line=0)), "on_bar" if ground == "bar" else "white"
    pen.text(NOW, (pen.left, 0, 90, STATUS), 19, ink, "b")
    if alerts:
        pen.icon("chat_bubble", 84, 21, 18, ink)
    for place, name in enumerate(("battery_full", "signal_cellular_alt", "wifi")):
        pen.icon(name, pen.right - 8 - 28 * place, 20, 22, ink)
    return pen.block(STATUS, ground)


@lru_cache(BLOCKS_KEPT)
def gesture(m: Metrics, ground: str) -> Block:
    pen, x = Pen(m), m.width // 2
    pen.box((x - 70, 13, x + 70, 18), "white" if ground == "wallpaper" else "muted", 2)
    return pen.block(GESTURE, ground)


@lru_cache(BLOCKS_KEPT)
def app_bar(
    m: Metrics,
    title: str,
    name: str,
    lead: str,
    actions: tuple[Cell, ...],
    capsule: bool,
    big: bool,
) -> Block:
    """Slot 0 is the leading button, 1 and 2 the capsule, and the actions follow."""
    pen = Pen(m._replace(line=0))
    left, right, y = pen.left, m.width - 12, BAR // 2
    if lead:
        pen.icon("arrow_back" if lead == "Back" else "menu", 40, y, 32, "on_bar")
        pen.spot(word(pen, lead), "button", (8, 10, 72, BAR - 10), 0)
        left = 80
    right -= 128 * capsule
    widths = [
        56 if cell.icon else min(pen.wide(cell.label, 22, True) + 24, 130) for cell in actions
    ]
    x = right - sum(widths)
    area = (left, 10, max(x - 6, left + 8), BAR - 10)
    pen.text(title or name, area, 38 if big and not lead else 28, "on_bar", "bs")
    pen.spot(title, "heading", area)
    for slot, (cell, wide) in enumerate(zip(actions, widths, strict=True), 3):
        area = (x, 10, x + wide, BAR - 10)
        if cell.icon:
            pen.icon(cell.icon, x + 28, y, 31, "dim_bar" if cell.value == "off" else "on_bar")
        else:
            pen.text(cell.label, area, 22, "on_bar", "bcs")
        pen.spot(cell.label, "toggle" if cell.value else "button", area, slot, "", cell.value)
        x += wide
    if capsule:
        pen.outline((right + 6, y - 22, right + 124, y + 22), "dim_bar", "bar", 22, 1)
        pen.box((right + 65, y - 12, right + 66, y + 12), "dim_bar")
        halves = (("Mini app menu", "more_horiz"), ("Close mini app", "radio_button_checked"))
        for slot, (label, icon) in enumerate(halves, 1):
            x = right + 6 + 59 * (slot - 1)
            pen.icon(icon, x + 30, y, 27, "on_bar")
            pen.spot(word(pen, label), "button", (x, y - 26, x + 59, y + 26), slot)
    return pen.block(BAR, "bar")


@lru_cache(BLOCKS_KEPT)
def tab_bar(m: Metrics, tabs: tuple[tuple[str, str], ...], chosen: int) -> Block:
    pen, wide = Pen(m), m.width // len(tabs)
    height = 58 + pen.tall(17)
    pen.box((0, 0, m.width, 1), "rule")
    for slot, (label, icon) in enumerate(tabs):
        left, x, on = slot * wide, slot * wide + wide // 2, slot == chosen
        if on:
            pen.box((x - 38, 10, x + 38, 50), "tint", 20)
        pen.icon(icon, x, 30, 30, "link" if on else "muted")
        pen.text(label, (left, 52, left + wide, height - 4), 17, "link" if on else "muted", "bcs")
        pen.spot(label, "button", (left, 2, left + wide, height), slot)
    return pen.block(height, "surface")


@lru_cache(BLOCKS_KEPT)
def fab(m: Metrics, label: str, icon: str) -> Block:
    pen = Pen(m)
    area = (pen.right - FAB, 0, pen.right, FAB)
    pen.box(area, "accent", 26)
    pen.icon(icon or "add", pen.right - FAB // 2, FAB // 2, 38, "on_accent")
    pen.spot(label, "button", area, 0)
    return pen.block(FAB, "")


@lru_cache(BLOCKS_KEPT)
def toast(m: Metrics, text: str, ground: str = "paper") -> Block:
    pen = Pen(m._replace(line=0))
    pen.box((pen.left, 4, pen.right, 58), "slate", 12)
    pen.label(text, (pen.left + 20, 4, pen.right - 20, 58), 21, "white", "s")
    return pen.block(TOAST, ground)


@lru_cache(BLOCKS_KEPT)
def keyboard(m: Metrics, numeric: bool) -> Block:
    """Its keys work, but are not listed, as Android's are not."""
    pen, tall = Pen(m._replace(scale=1)), m.height // 19
    unit = (m.width - 8) // len(_KEYS[numeric][0])
    for number, keys in enumerate(_KEYS[numeric]):
        x, y = (m.width - unit * len(keys)) // 2, 10 + number * tall
        for key in dict.fromkeys(keys):
            wide = unit * keys.count(key)
            area = (x + 3, y + 4, x + wide - 3, y + tall - 4)
            pen.box(area, "tint" if key in _KEY_ICONS else "surface", 8)
            if key in _KEY_ICONS:
                pen.icon(_KEY_ICONS[key], x + wide // 2, y + tall // 2, 26, "link")
            else:
                pen.text(key, area, 26, "ink", "c")
            pen.spot("", None, (x, y, x + wide, y + tall), 0, key)
            x += wide
    return pen.block(4 * tall + 14, "field")


@lru_cache(BLOCKS_KEPT)
def clock(m: Metrics) -> Block:
    pen, language = Pen(m._replace(scale=1)), m.language
    today = f"{weekday_name(TODAY, language)} · {day_name(TODAY, language)}"
    pen.text(NOW, (pen.left, 10, pen.right, 100), 72, "white", "c")
    pen.text(today, (pen.left, 96, pen.right, 130), 22, "white", "c")
    return pen.block(148, "wallpaper")


@lru_cache(BLOCKS_KEPT)
def icons(m: Metrics, apps: tuple[tuple[str, str, str], ...]) -> Block:
    """One line of the launcher: each app's name, icon and colour."""
    pen, wide = Pen(m), (m.width - 24) // ICONS_PER_LINE
    for slot, (name, icon, colour) in enumerate(apps):
        left = 12 + slot * wide
        tile = (left + wide // 2 - 42, 8, left + wide // 2 + 42, 92)
        pen.box(tile, colour, 24)
        if icon:
            pen.icon(icon, left + wide // 2, 50, 48, "white")
        else:
            pen.text(name[:1], tile, 40, "white", "bc")
        pen.text(name, (left, 96, left + wide, 128), 19, "white", "cs")
        pen.spot(name, "button", (left + 2, 2, left + wide - 2, 134), slot)
    return pen.block(138, "wallpaper")


@lru_cache(BLOCKS_KEPT)
def panel(m: Metrics, left: int, right: int, height: int, radius: int) -> Block:
    """The ground of a sheet, a dialog or a drawer. A tap on it does not dismiss it."""
    pen = Pen(m)
    pen.box((left, 0, right, height), "surface", radius)
    pen.spot("", None, (left, 0, right, height), 0)
    return pen.block(height, "")


@lru_cache(BLOCKS_KEPT)
def loading(m: Metrics, text: str) -> Block:
    pen = Pen(m._replace(line=0))
    for y in range(20, 320, 100):
        pen.box((pen.left, y, pen.left + 72, y + 72), "field", 16)
        pen.box((pen.left + 92, y + 10, pen.right - 40, y + 32), "field", 11)
        pen.box((pen.left + 92, y + 44, pen.right - 180, y + 62), "field", 9)
    pen.label(text, (pen.left, 330, pen.right, 380), 22, "muted", "c")
    return pen.block(390)


def _grid(pen: Pen, keys: list[tuple[str, str]], across: int, y: int, chosen: str) -> int:
    """Buttons for slot 1, each a label and an argument. Returns where they end."""
    wide = (pen.right - pen.left) // across
    for place, (label, argument) in enumerate(keys):
        x, top = pen.left + place % across * wide, y + place // across * 62
        area, on = (x + 3, top + 3, x + wide - 3, top + 59), argument == chosen
        if label:
            if on or argument == TODAY.isoformat():
                pen.box(area, "accent" if on else "tint", 28)
            pen.text(label, area, 22, "on_accent" if on else "ink", "c")
            pen.spot(label, "button", area, 1, argument, "on" if on else "")
    return y + -(-len(keys) // across) * 62


@lru_cache(BLOCKS_KEPT)
def month(m: Metrics, first: date, chosen: str) -> Block:
    """Slot 0 turns to another month, and slot 1 picks a day."""
    pen, language = Pen(m._replace(line=0)), m.language
    name = month_name(first.year, first.month, language)
    pen.label(name, (pen.left + 4, 0, pen.right - 130, 60), 24, "ink", "b")
    turns = (("Previous month", "chevron_left", -1), ("Next month", "chevron_right", 31))
    for place, (label, icon, days) in enumerate(turns):
        x, other = pen.right - 124 + 62 * place, (first + timedelta(days)).replace(day=1)
        pen.icon(icon, x + 31, 30, 36)
        pen.spot(word(pen, label), "button", (x, 0, x + 62, 60), 0, other.isoformat())
    wide, (blank, length) = (pen.right - pen.left) // 7, monthrange(first.year, first.month)
    for place in range(7):
        x, day = pen.left + place * wide, first + timedelta(place - blank)
        pen.text(weekday_name(day, language), (x, 60, x + wide, 96), 17, "muted", "cs")
    keys = [(str(n), first.replace(day=n).isoformat()) for n in range(1, length + 1)]
    _grid(pen, [("", "")] * blank + keys, 7, 96, chosen)
    return pen.block(96 + 6 * 62, "surface")


@lru_cache(BLOCKS_KEPT)
def dial(m: Metrics, hour: str) -> Block:
    """The hours, or once one is picked, its minutes. Slot 1 takes "9" and then "9:30"."""
    pen = Pen(m._replace(line=0))
    pen.label(word(pen, "Minute" if hour else "Hour"), (pen.left, 0, pen.right, 44), 20, "muted")
    times = [f"{hour}:{n:02d}" for n in range(0, 60, 5)] if hour else map(str, range(24))
    return pen.block(_grid(pen, [(t, t) for t in times], 4 if hour else 6, 44, "") + 8, "surface")
