"""A screen as short text. Every token of it is paid for at each step."""

from itertools import groupby

from phonebuddy.core.screen import Element, Screen
from phonebuddy.screens.targets import CUT

LENGTH = 60  # characters of a label or a value
ECHO_LENGTH = 12  # of a toggle's label that only repeats its row, as "Select the group Art" does


def shorten(text: str, length: int = LENGTH) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + CUT


def caption(screen: Screen, element: Element) -> str:
    """The label as it is shown. It still matches its element as a target's label."""
    echo = element.role == "toggle" and any(
        mate.label != element.label and mate.label in element.label
        for mate in screen.row_of(element)
    )
    return shorten(element.label, ECHO_LENGTH if echo else LENGTH)


def describe(screen: Screen) -> str:
    """The rows on one line, then what the controls hold: that changes most, so it comes last.

    A field is marked with "_". A toggle that is not listed as on is off.
    """

    def row_key(number: int) -> tuple[int | None, int]:
        row = screen.elements[number].row
        return row, number if row is None else 0

    cells = [caption(screen, e) + (" _" if e.role == "field" else "") for e in screen.elements]
    rows = groupby(range(len(cells)), row_key)
    lines = [f"{screen.app}: " + " | ".join(", ".join(cells[n] for n in row) for _, row in rows)]
    held = [e for e in screen.elements if e.value and (e.role, e.value) != ("toggle", "off")]
    if held:
        lines.append("; ".join(f"{shorten(e.label)} = {shorten(e.value)}" for e in held))
    lines += [f"Cursor in {shorten(e.label)}" for e in screen.elements if e.focused]
    return "\n".join([*lines, *filter(None, [calls_of(screen)])])


def calls_of(screen: Screen) -> str:
    return f"Calls: {'; '.join(screen.calls)}" if screen.calls else ""
