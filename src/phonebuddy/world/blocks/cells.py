"""Controls that share a line: buttons, fields, toggles and steppers."""

from functools import lru_cache
from typing import NamedTuple, cast

from phonebuddy.core.language import say
from phonebuddy.core.screen import Role
from phonebuddy.world.blocks.pen import BLOCKS_KEPT, NOTHING, Block, Metrics, Pen, Rectangle

_BUTTONS = {  # fill, ink
    "primary": ("accent", "on_accent"),
    "tonal": ("tint", "link"),
    "danger": ("blush", "danger"),
    "text": ("", "link"),
}
_PICKERS = {"select": "arrow_drop_down", "date": "calendar_today", "time": "schedule"}
_HEIGHTS = {"tile": 116, "round": 104, "long": 150, "search": 76, "icon": 68}
_STEPPER = 164


class Cell(NamedTuple):
    kind: str
    label: str
    look: str = ""
    icon: str = ""
    value: str = ""
    focused: bool = False
    hint: str = ""  # drawn but not listed


def word(pen: Pen, text: str) -> str:
    return say(text, pen.m.language)


def natural_width(pen: Pen, cell: Cell, listed: bool) -> int:
    """What a cell needs. In a list's row, a toggle or a stepper shows no caption."""
    if cell.look == "icon" or (listed and cell.look == "check"):
        return 56
    if cell.kind == "button":
        return pen.wide(cell.label, 22, True) + (70 if cell.icon else 36)
    if cell.kind in ("toggle", "stepper"):
        control = 76 if cell.kind == "toggle" else _STEPPER
        return control + (0 if listed else pen.wide(cell.label, 24) + 12)
    return pen.wide(cell.label, 24) + 8 if cell.kind in ("text", "heading") else 190


@lru_cache(BLOCKS_KEPT)
def line(m: Metrics, inset: int, ground: str, cells: tuple[Cell, ...]) -> Block:
    """Cells side by side. The target of each is in the slot of its place."""
    pen = Pen(m, inset)
    pen.row = 0 if len(cells) > 1 or cells[0].kind == "stepper" else None
    height = m.line or max(_height(pen, cell) for cell in cells)
    gap = 10 if len(cells) < 6 else 2
    left, pad = pen.left, height // 11
    for slot, (cell, wide) in enumerate(zip(cells, _widths(pen, cells, gap), strict=True)):
        draw(pen, cell, (left, pad, left + wide, height - pad), slot)
        left += wide + gap
    if cells[0].kind in ("toggle", "stepper") or cells[0].look == "entry":
        pen.rule(height, pen.left)
    return pen.block(height, ground)


def _height(pen: Pen, cell: Cell) -> int:
    usual = 92 if cell.kind in ("field", *_PICKERS) else 60 if cell.kind == "text" else 76
    return round(_HEIGHTS.get(cell.look, usual) * max(1, pen.m.scale * 0.85))


def _widths(pen: Pen, cells: tuple[Cell, ...], gap: int) -> list[int]:
    """Icons, and buttons beside a field, keep their own width. The rest share what is left."""
    room = pen.right - pen.left - gap * (len(cells) - 1)
    if pen.m.line:  # equal shares keep a list's columns in line
        weights = [1 if number or len(cells) > 4 else 1.5 for number in range(len(cells))]
        return [int(room * weight / sum(weights)) for weight in weights]
    needs = [natural_width(pen, cell, False) for cell in cells]
    typing = any(cell.kind == "field" for cell in cells)
    fixed = [cell.look == "icon" or (typing and cell.kind == "button") for cell in cells]
    rest, sharers = (
        room - sum(n for n, f in zip(needs, fixed, strict=True) if f),
        fixed.count(False),
    )
    if not sharers or rest < 80 * sharers:
        return [room // len(cells)] * len(cells)
    weights = [0 if f else min(max(n, 60), 300) for n, f in zip(needs, fixed, strict=True)]
    if max(weights) <= rest // sharers or cells[0].look in ("tile", "round"):
        weights = [min(weight, 1) for weight in weights]
    return [int(rest * w / sum(weights)) or need for w, need in zip(weights, needs, strict=True)]


def draw(pen: Pen, cell: Cell, area: Rectangle, slot: int, listed: bool = False) -> None:
    kind, label = cell.kind, cell.label
    if kind == "stepper":
        _stepper(pen, cell, area, slot, listed)
        return
    if kind in ("text", "heading"):
        how = "sb" if kind == "heading" or cell.look == "title" else "s"
        trailing = area[0] > pen.left and area[2] > pen.right - 12
        colour = "muted" if cell.look == "muted" else "ink"
        pen.text(label, area, 24, colour, how + "r" * trailing)
        slot = NOTHING
    elif kind == "button":
        _button(pen, cell, area)
    elif kind == "toggle":
        _toggle(pen, cell, area, listed)
    else:
        _input(pen, cell, area)
    role = cast(Role, "select" if kind in _PICKERS else kind)
    pen.spot(label, role, area, slot, "", cell.value, cell.focused)


def _button(pen: Pen, cell: Cell, area: Rectangle) -> None:
    left, top, right, bottom = area
    x, y = (left + right) // 2, (top + bottom) // 2
    if cell.look == "entry":
        pen.text(cell.label, area, 25, "ink", "s")
    elif cell.look == "icon":
        pen.icon(cell.icon, x, y, 32, "link")
    elif cell.look == "round":
        radius = min(40, (bottom - top) // 2, (right - left) // 2)
        pen.box((x - radius, y - radius, x + radius, y + radius), "accent", radius)
        pen.icon(cell.icon, x, y, radius + 6, "on_accent")
    elif cell.look == "tile":
        pen.box((x - 32, top, x + 32, top + 64), "tint", 20)
        pen.icon(cell.icon, x, top + 32, 34, "link")
        pen.text(cell.label, (left - 4, top + 66, right + 4, bottom + 4), 19, "ink", "cs")
    else:
        fill, ink = _BUTTONS[cell.look]
        if fill:
            pen.box(area, fill, (bottom - top) // 2)
        wide = pen.wide(cell.label, 22, True)
        if cell.icon and wide + 56 < right - left:
            pen.icon(cell.icon, x - wide // 2 - 4, y, 26, ink)
            left += 34
        pen.text(cell.label, (left + 6, top, right - 6, bottom), 22, ink, "bcs")


def _toggle(pen: Pen, cell: Cell, area: Rectangle, listed: bool) -> None:
    left, top, right, bottom = area
    y, on = (top + bottom) // 2, cell.value == "on"
    if cell.look == "icon":
        pen.icon(cell.icon, (left + right) // 2, y, 32, "link" if on else "faint")
        return
    if cell.look == "check":
        name = "check_box" if on else "check_box_outline_blank"
        pen.icon(name, right - 22, y, 34, "link" if on else "muted")
    else:
        radius = max(min(18, (bottom - top) // 2, (right - left) // 4), 2)
        start, knob = right - radius * 7 // 2, radius * 3 // 4
        pen.box((start, y - radius, right, y + radius), "accent" if on else "faint", radius)
        x = right - radius if on else start + radius
        pen.box((x - knob, y - knob, x + knob, y + knob), "white", knob)
    if not listed:
        if cell.icon:
            pen.icon(cell.icon, left + 18, y)
        pen.text(cell.label, (left + 54 * bool(cell.icon), top, right - 72, bottom), 24, "ink", "s")


def _stepper(pen: Pen, cell: Cell, area: Rectangle, slot: int, listed: bool) -> None:
    left, top, right, bottom = area
    start, y = max(left, right - _STEPPER), (top + bottom) // 2
    third = (right - start) // 3
    if not listed:
        pen.text(cell.label, (left, top, start - 8, bottom), 24, "ink", "s")
    for place, (name, icon) in enumerate((("Decrease", "remove"), ("", ""), ("Increase", "add"))):
        part = (start + place * third, top, start + (place + 1) * third, bottom)
        if name:
            x = part[0] + third // 2
            pen.box((x - 22, y - 22, x + 22, y + 22), "tint", 22)
            pen.icon(icon, x, y, 26, "link")
            pen.spot(word(pen, name), "button", part, slot, str(place - 1))
        else:
            pen.text(cell.value, part, 24, "ink", "bcs")
            pen.spot(cell.label, "text", part, value=cell.value)


def _input(pen: Pen, cell: Cell, area: Rectangle) -> None:
    left, top, right, bottom = area
    y, shown = (top + bottom) // 2, cell.value or cell.hint
    if search := cell.look == "search":
        pen.box(area, "field", (bottom - top) // 2)
        pen.icon("search", left + 32, y, 30)
        left += 42
    else:
        pen.outline(area, "link" if cell.focused else "faint", "surface", 14, 2 + cell.focused)
    left, right = left + 16, right - 16
    if cell.kind in _PICKERS:
        pen.icon(_PICKERS[cell.kind], right - 12, y, 32 if cell.kind == "select" else 24)
        right -= 30
    if search or not (shown or cell.focused):
        shown = shown or cell.label
    else:
        split = top + min((bottom - top) * 2 // 5, pen.tall(16) + 10)
        caption = "link" if cell.focused else "muted"
        pen.text(cell.label, (left, top + 5, right, split + 2), 16, caption)
        top, bottom = split, min(bottom - 5, split + pen.tall(24) + 10)
    colour = "ink" if cell.value else "muted"
    if cell.look == "long" and pen.wide(shown, 24) > right - left:
        pen.paragraph(shown, (left, top + 4, right, bottom), 22, colour, "", 2)
        return
    pen.text(shown, (left, top, right, bottom), 24, colour, "" if cell.kind == "field" else "s")
    if cell.focused:
        x, y = min(left + pen.wide(cell.value, 24), right), (top + bottom) // 2
        pen.box((x, y - 14, x + 2, y + 14), "link")
