"""Joins the page types that a first sight kept apart, once all recordings have been read."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from phonebuddy.screens.atlas import Atlas, PageType
from phonebuddy.screens.guesses import SECTIONS
from phonebuddy.screens.sketch import BLANK, Sketch, Token

_RICH = 3  # controls in common that make two pages of one list alike, whatever else they show
_SHARE, _LIKE, _SAME = 0.6, 0.6, 0.7

Pair = tuple[PageType, PageType]


def merge_alike(atlas: Atlas) -> dict[PageType, PageType]:
    """Returns the type that each of the former ones now is."""
    became = {page: page for page in atlas.pages}
    for finder in (_same_title, _siblings, _named_by_a_row, _same_controls):
        for pair in list(finder(atlas)):
            kept, gone = sorted((became[page] for page in pair), key=atlas.pages.index)
            if kept is not gone:
                atlas.merge(kept, gone)
                became |= {old: kept for old, new in became.items() if new is gone}
    return became


def _stacks(sketch: Sketch) -> set[object]:
    return {token for token in sketch.frame if token[0] == "stacked row"}


def _same_title(atlas: Atlas) -> Iterator[Pair]:
    """With the same controls too. A menu over a page would add some."""
    first: dict[object, PageType] = {}
    for page in atlas.pages:
        for one in page.sketches:
            if one.title.strip(BLANK + " "):
                key = page.app, one.title, one.controls, frozenset(_stacks(one))
                yield first.setdefault(key, page), page


def _siblings(atlas: Atlas) -> Iterator[Pair]:
    """The pages that one list's rows open, if they have controls or a list in common."""
    for source in atlas.pages:
        shared = frozenset().union(*(sketch.controls for sketch in source.sketches))
        for rows in source.ways.values():
            if any(map(SECTIONS.fullmatch, rows)):
                continue
            opened = {to: row for row, to in rows.items() if to is not source and _of_data(to, row)}
            for a, b in combinations(opened, 2):
                same = a.sketches[0].controls == b.sketches[0].controls and _leads(a) & _leads(b)
                if a.app == b.app and (same or _agree(a, b, shared, _SHARE)):
                    yield a, b


def _same_controls(atlas: Atlas) -> Iterator[Pair]:
    """Pages whose titles are data, and whose controls agree, apart from those of most pages."""
    usual = _usual(atlas)
    for a, b in combinations(_details(atlas), 2):
        if a.app == b.app and _agree(a, b, usual, _SAME):
            yield a, b


def _details(atlas: Atlas) -> list[PageType]:
    return [page for page in atlas.pages if any(one.title == BLANK for one in page.sketches)]


def _usual(atlas: Atlas) -> frozenset[Token]:
    counts = Counter((page.app, c) for page in atlas.pages for c in page.sketches[0].controls)
    sizes = Counter(page.app for page in atlas.pages)
    return frozenset(c for (app, c), count in counts.items() if count > max(sizes[app] / 3, 3))


def _agree(a: PageType, b: PageType, ignored: frozenset[Token], share: float) -> bool:
    ours, theirs = ({sketch.controls - ignored for sketch in page.sketches} for page in (a, b))
    return any(len(x & y) >= max(_RICH, share * len(x | y)) for x in ours for y in theirs)


def _of_data(page: PageType, row: str) -> bool:
    """Is its title something that the row showed?"""
    return any(sketch.title in (BLANK, row) for sketch in page.sketches)


def _leads(page: PageType) -> set[object]:
    """Where its rows lead."""
    return {(slot, to) for slot, rows in page.ways.items() for row, to in rows.items() if row}


def _named_by_a_row(atlas: Atlas) -> Iterator[Pair]:
    """A row's page that was reached by another way, so that its title was taken for wording."""
    names = {name for page in atlas.pages for sketch in page.sketches for name in sketch.entries}
    details = _details(atlas)
    for page in atlas.pages:
        sketch = page.sketches[0]
        if page not in details and sketch.title in names and not SECTIONS.fullmatch(sketch.title):
            own = (other for other in details if other.app == page.app)
            best = max(own, key=lambda other: other.likeness(sketch), default=None)
            like = best and best.likeness(sketch) >= _LIKE and len(sketch.frame) > _RICH
            if best and (like or _agree(best, page, _usual(atlas), _SAME)):
                yield best, page
