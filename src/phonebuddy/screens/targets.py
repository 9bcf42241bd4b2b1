"""The one way to find an element by name, and to name an element so that it is found."""

from unicodedata import normalize

from phonebuddy.core.action import Point
from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.script import Target
from phonebuddy.core.text import fold

CUT = "…"


class TargetError(LookupError):
    """No element, or more than one, fits the target."""


def _fits(label: str, wanted: str) -> bool:
    """`wanted` is already folded."""
    label = fold(label)
    return label == wanted or (wanted[1:].endswith(CUT) and label.startswith(wanted[:-1]))


def matches(screen: Screen, target: Target) -> list[Element]:
    """A shortened label ends in "…". Controls win over text, then the same letter case wins."""
    label = fold(target.label)
    found = [
        element
        for element in screen.elements
        if _fits(element.label, label) and target.role in (None, element.role)
    ]
    if target.row is not None:
        row = fold(target.row)
        found = [e for e in found if any(_fits(mate.label, row) for mate in screen.row_of(e))]
    found = [element for element in found if element.interactive] or found
    exact = normalize("NFC", target.label)
    found = [element for element in found if normalize("NFC", element.label) == exact] or found
    return found if target.nth is None else found[target.nth - 1 : target.nth]


def resolve(screen: Screen, target: Target) -> Element:
    found = matches(screen, target)
    if len(found) != 1:
        raise TargetError("ambiguous" if found else "not on screen")
    return found[0]


def element_at(screen: Screen, point: Point) -> Element | None:
    """The element centred on the point, else the smallest one under it. Controls come first."""
    x, y = point

    def rank(element: Element) -> tuple[bool, bool, int]:
        left, top, right, bottom = element.bounds
        return element.centre != point, not element.interactive, (right - left) * (bottom - top)

    under = [
        element
        for element in screen.elements
        if element.bounds[0] <= x <= element.bounds[2]
        and element.bounds[1] <= y <= element.bounds[3]
    ]
    return min(under, key=rank, default=None)


def target_for(screen: Screen, element: Element, goal: str = "", label: str = "") -> Target | None:
    """The shortest target that resolves to this element, if any does.

    Of the labels that single out its row, one that the goal mentions is preferred. `label`
    is a shortened label to use in place of the element's own.
    """
    label = label or element.label
    twins = matches(screen, Target(label=label))
    if element not in twins:
        return None
    if len(twins) == 1:
        return Target(label=label)
    mates = [mate.label for mate in screen.row_of(element) if mate.label and mate != element]
    for row in sorted(mates, key=lambda label: fold(label) not in fold(goal)):
        target = Target(label=label, row=row)
        if matches(screen, target) == [element]:
            return target
    return Target(label=label, nth=twins.index(element) + 1)
