"""An Android view tree as the elements of a screen: controls, their labels, rows and order."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from phonebuddy.core.screen import Element, Role
from phonebuddy.core.text import fold
from phonebuddy.screens.labels import (
    field_parts,
    is_mere_part,
    lines_of,
    name_of,
    role_of,
    tidy,
    toggle_caption,
)
from phonebuddy.screens.node import Box, Node, hull
from phonebuddy.screens.visible import PAGE, View, visible_windows

TITLE_ZONE = 130  # how far below a window's top an unmarked title may start
CROWD = 7  # a view with this many controls is a part of the page, and no row or button
CAPTION_GAP = 40  # how far above its control a caption may end

_TITLE = re.compile(r"(tool_?bar|action_?bar|app_?bar|top_?bar|alert|dialog|page)_?title", re.I)
_BADGE = re.compile(r"\d{1,3}[+.]?|[\d.]+%|\W+|Ad|NEW|VIP|广告")


@dataclass(slots=True, eq=False)
class _Draft:
    """An element in the making. A control's label stays empty until a caption is found."""

    node: Node
    role: Role
    box: Box
    label: str
    value: str = ""
    row: object = None  # the same object throughout a row

    @property
    def is_text(self) -> bool:
        return self.role in ("text", "heading")


@dataclass(slots=True)
class _Block:
    """What one view gives, in reading order."""

    view: View
    drafts: list[_Draft]
    box: Box


def elements_of(roots: Sequence[Node], width: int, height: int) -> tuple[Element, ...]:
    """What a person sees of these windows on a screen of this size in pixels, in reading order.

    No label is empty, and a row's elements are next to each other. A tree that is past the
    limits in `node` raises InputError.
    """
    blocks = _blocks(visible_windows(roots, width, height), False)
    for block in blocks:
        _mark_title(block)
    drafts = [draft for line in _lines(blocks) for block in line for draft in block.drafts]
    elements, rows = list[Element](), 0
    for row, mates in groupby(_without_backdrops(drafts), lambda draft: draft.row):
        for draft in mates:
            label = draft.label or ("Password" if draft.node.password else name_of(draft.node))
            focused = draft.role == "field" and draft.node.focused
            bounds, number = (*draft.box,), None if row is None else rows
            elements.append(Element(label, draft.role, bounds, draft.value, focused, number))
        rows += row is not None
    return tuple(elements)


def _blocks(views: Sequence[View], tappable: bool) -> list[_Block]:
    blocks = []
    for view in views:
        if drafts := _read(view, tappable):
            blocks.append(_Block(view, drafts, hull(draft.box for draft in drafts)))
    return blocks


def _read(view: View, tappable: bool) -> list[_Draft]:
    """`tappable` is for the items of a list that takes their taps itself."""
    node = view.node
    lines = _lines(_blocks(view.children, node.is_list and node.clickable))
    _mark_rows(view, lines)
    inside = [draft for line in lines for block in line for draft in block.drafts]
    role = role_of(node) or ("button" if tappable else None)
    if role == "button" and _is_wrapper(view, inside):
        role = None
    if role != "button":
        inside = _attach_captions(inside)
    if "Toolbar" in node.kind or node.name in ("toolbar", "action_bar"):
        for draft in [draft for draft in inside if draft.is_text][:1]:
            draft.role = "heading"
    if not view.shows:
        return inside
    if role is None or not node.enabled:
        return _with_text(view, inside)
    return _button(view, inside) if role == "button" else _control(view, role, inside)


def _is_wrapper(view: View, inside: list[_Draft]) -> bool:
    """Whether a clickable view only holds the page or its parts, or stops taps falling through."""
    node = view.node
    if tidy(node.text):
        return node.kind == "WebView"
    if node.scrolls or view.box.area >= PAGE:
        return True
    controls = [draft for draft in inside if not draft.is_text]
    if not controls:
        return False
    # It has nothing of its own to say, unless it is described as none of a set of tabs is.
    named = {draft.label for draft in controls} if len(controls) >= 3 else set()
    silent = len(controls) == len(inside) and named.issuperset(lines_of(node))
    if view.fills_window or any(draft.role == "field" for draft in controls):
        return True
    return (silent and any(draft.label for draft in controls)) or _is_crowd(controls)


def _is_crowd(drafts: list[_Draft]) -> bool:
    return sum(bool(draft.label) and not draft.is_text for draft in drafts) >= CROWD


def _with_text(view: View, inside: list[_Draft]) -> list[_Draft]:
    """A description counts where it stands for a picture or, as in Flutter, for drawn text."""
    node, drawn = view.node, view.node.kind == "View" and view.node.focusable
    if node.is_field:
        lines = [line for line in map(tidy, field_parts(node)) if line]
    elif node.text or drawn or not (inside or view.box.area >= PAGE):
        lines = [] if node.kind == "WebView" else lines_of(node)
    else:
        lines = []
    if not lines:
        return inside
    said = {draft.label for draft in inside}
    role: Role = "heading" if node.heading or _TITLE.search(node.name) else "text"
    row = object() if len(lines) > 1 else None
    own = [_Draft(node, role, view.box, line, row=row) for line in lines if line not in said]
    # A whole page's text comes after the title bar that the page holds.
    bar = sum(draft.box.top <= TITLE_ZONE for draft in inside) if view.box.area >= PAGE else 0
    return inside[:bar] + own + inside[bar:]


def _button(view: View, inside: list[_Draft]) -> list[_Draft]:
    """One button, then its other texts and the controls within it, as one row."""
    node, lines = view.node, lines_of(view.node)
    kept = [d for d in inside if d.label or d.role != "button" or not is_mere_part(d.node)]
    first = None if tidy(node.text) else _first_text(kept, " ".join(lines))
    label = first.label if first else lines[0] if lines else ""
    own = _Draft(node, "button", view.box, label)
    if first:  # where parts were silent, the description is all that tells what they show
        lines = [line for line in lines if line != label and len(kept) < len(inside)]
    rest = [_Draft(node, "text", view.box, line) for line in lines if line != label]
    toggles = [draft for draft in kept if draft.role == "toggle"]
    if len(toggles) == 1 and not toggles[0].node.clickable:  # the whole row is the switch
        own.role, own.value, own.label = "toggle", toggles[0].value, label or toggles[0].label
        kept.remove(toggles[0])
    for draft in kept:
        if draft.role == "heading":
            draft.role = "text"
        elif draft.role != "button":
            draft.label = draft.label or label
        elif draft.label == label == tidy(draft.node.description) and not draft.node.text:
            draft.label = ""  # a second control of this name is told by its id
        echo = label and draft.role in ("text", "button") and fold(draft.label) == fold(label)
        if not echo:
            rest.append(draft)
    return _as_row([own, *rest])


def _as_row(drafts: list[_Draft]) -> list[_Draft]:
    row = object() if len(drafts) > 1 else None
    for draft in drafts:
        draft.row = row
    return drafts


def _first_text(inside: list[_Draft], description: str) -> _Draft | None:
    """Written words come before a description, and that before a badge or a rank."""
    written = [draft for draft in inside if draft.node.text and draft.label]
    words = [draft for draft in written if not _BADGE.fullmatch(draft.label)]
    choices = [draft for draft in words if draft.is_text or description.startswith(draft.label)]
    if not description:
        choices += [draft for draft in inside if draft.is_text and not draft.node.text]
        choices += [draft for draft in written if draft.is_text]
    return choices[0] if choices else None


def _control(view: View, role: Role, inside: list[_Draft]) -> list[_Draft]:
    node = view.node
    texts = [draft for draft in inside if draft.is_text]
    if role == "field":
        label, value = field_parts(node)
        if node.password:  # Compose can repeat the content in a child
            inside = [draft for draft in inside if draft.label != tidy(node.text)]
        texts = [draft for draft in inside if draft.is_text and draft.label != value]
    elif role == "toggle":
        label, value = toggle_caption(node), "on" if node.checked else "off"
    else:
        label, value = tidy(node.hint) or tidy(node.description), tidy(node.text)
        if role == "select" and texts and not value:
            value = texts.pop(0).label
    label = label or (texts[0].label if texts else "")
    rest = [draft for draft in inside if not (draft.is_text and draft.label in (label, value))]
    return _as_row([_Draft(node, role, view.box, label, value), *rest])


def _attach_captions(drafts: list[_Draft]) -> list[_Draft]:
    """A control with no caption takes the text beside it or just above it."""
    taken = set()
    for number, control in enumerate(drafts):
        if control.label or control.role == "button":
            continue
        before = drafts[max(number - 2, 0) : number]
        after = drafts[number + 1 : number + 2] if control.role == "toggle" else []
        near = [draft for draft in before + after if _side_by_side(draft.box, control.box)]
        near += [draft for draft in reversed(before) if _just_above(draft.box, control.box)]
        for text in near:
            if text.role == "text" and text not in taken and text.row is control.row:
                control.label = text.label.rstrip(":： ") or text.label
                if text.row is None:  # in a row, it is also the row's content
                    taken.add(text)
                break
    return [draft for draft in drafts if draft not in taken] if taken else drafts


def _side_by_side(one: Box, other: Box) -> bool:
    shared = one.within(other)
    level = 2 * shared.height >= min(one.height, other.height)
    return level and 2 * shared.width < min(one.width, other.width)


def _just_above(text: Box, control: Box) -> bool:
    aligned = text.left - CAPTION_GAP <= control.left < text.right
    return aligned and -text.height <= control.top - text.bottom <= CAPTION_GAP


def _without_backdrops(drafts: list[_Draft]) -> list[_Draft]:
    """Drop a silent, clickable picture that only lies behind other buttons, as a dock's does."""

    def is_backdrop(number: int, draft: _Draft) -> bool:
        near = drafts[max(number - CROWD, 0) : number + CROWD]
        boxes = [other.box for other in near if other.label and not other.is_text]
        return sum(box.within(draft.box).area >= 0.8 * box.area for box in boxes) >= 2

    return [
        draft
        for number, draft in enumerate(drafts)
        if draft.label or draft.role != "button" or not is_backdrop(number, draft)
    ]


def _lines(blocks: list[_Block]) -> list[list[_Block]]:
    """From the top down, and from left to right where blocks are side by side."""
    lines: list[list[_Block]] = []
    for block in sorted(blocks, key=lambda block: (block.box.top, block.box.left)):
        if lines and _side_by_side(lines[-1][0].box, block.box):
            lines[-1].append(block)
        else:
            lines.append([block])
    return [sorted(line, key=lambda block: block.box.left) for line in lines]


def _mark_rows(view: View, lines: list[list[_Block]]) -> None:
    blocks = [block for line in lines for block in line]
    if view.node.is_list:
        items = [block.drafts for block in blocks]
    else:
        shapes = [_shape(block.view) for block in blocks]
        alike = Counter(shapes)
        items = [
            block.drafts
            for block, shape in zip(blocks, shapes, strict=True)
            if _is_item(block, alike[shape], len(lines))
        ]
        items = items or _flat_rows(lines)
    for item in items:
        menu = len(item) >= 4 and all(d.role == "button" and d.row is None for d in item)
        if menu or _is_crowd(item):
            continue
        inner = Counter(draft.row for draft in item if draft.row is not None)
        row = object()
        for draft in item:
            if draft.row is None or len(inner) == 1:  # several inner rows are a list of its own
                draft.row = row


def _shape(view: View) -> object:
    """Items may differ in their later children, as when only some have a second line."""
    node = view.node
    first = [(child.kind, child.name) for child in node.children[:1]]
    return node.kind, node.name, (node.bounds[2] - node.bounds[0]) // 8, *first


def _is_item(block: _Block, alike: int, lines: int) -> bool:
    """Whether a view with this many like siblings is an item, and not a part of the page."""
    if alike < 2 or block.box.area > PAGE / 2:
        return False
    if len(block.drafts) > 1:
        return all(draft.role != "field" for draft in block.drafts)
    return alike >= 3 and lines >= 3 and block.drafts[0].role in ("button", "toggle")


def _flat_rows(lines: list[list[_Block]]) -> list[list[_Draft]]:
    """Compose leaves out a row's container, so that only like lines, one after another, remain."""
    cells = [[draft for block in line for draft in block.drafts] for line in lines]
    shapes = [
        (drafts[0].box.left, *(d.role for d in drafts)) if len(drafts) == len(line) > 1 else None
        for drafts, line in zip(cells, lines, strict=True)
    ]
    like = {n for n, (one, other) in enumerate(pairwise(shapes)) if one and one == other}
    return [cells[n] for n in sorted(like | {n + 1 for n in like})]


def _mark_title(window: _Block) -> None:
    """Where no view says that it is the title, it is the first loose text near the top."""
    if any(draft.role == "heading" for draft in window.drafts):
        return
    written = (d for d in window.drafts if d.label and (d.node.text or d.node.kind == "View"))
    for number, draft in enumerate(written):
        zone = TITLE_ZONE if number else 1.5 * TITLE_ZONE  # under a bar of icons alone
        loose = draft.role == "text" and draft.row is None and draft.box.height <= TITLE_ZONE
        if loose and draft.box.top - window.view.box.top <= zone:
            draft.role = "heading"
            return
