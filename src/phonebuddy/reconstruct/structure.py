"""Works out an app's pages and tables from the visits to it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from phonebuddy.core.values import digest
from phonebuddy.reconstruct.binding import bind, bind_captions
from phonebuddy.reconstruct.contents import find_views, name_tables, restrict, tabulate
from phonebuddy.reconstruct.lists import Listing, find_lists
from phonebuddy.reconstruct.pages import App, Page, Rows
from phonebuddy.reconstruct.tables import RowId, Table
from phonebuddy.reconstruct.visits import INPUTS, Seen, Visit
from phonebuddy.reconstruct.words import commonest, mask, mentions, slug
from phonebuddy.screens.atlas import PageType
from phonebuddy.screens.guesses import RETREATS, SEARCHES, WAITS
from phonebuddy.screens.rows import lines_of
from phonebuddy.screens.sketch import BLANK

_TOP = 5  # elements
_DIALOG = 7  # elements, at most
_OPENED_SHARE = 0.6  # of the most pages that can be reached from anywhere


def infer(identifier: str, visits: Sequence[Visit], verbatim: bool = False) -> App:
    app = App(identifier, visits[0].app, verbatim)
    groups: dict[PageType, list[Visit]] = defaultdict(list)
    for visit in visits:
        groups[visit.type].append(visit)
    subjects, varies = _subjects(visits), len({visit.world for visit in visits}) > 1
    listings = {
        kind: [] if verbatim else find_lists(group, subjects) for kind, group in groups.items()
    }
    first = _first(groups, listings)
    groups = {first: groups[first]} | groups
    lists = {kind: [tabulate(app, found, varies) for found in listings[kind]] for kind in groups}
    name_tables(app, lists)
    carried, sure = _follow_rows(visits, lists, first)
    for kind, group in groups.items():
        for table, part in _parts(group, carried, sure):
            app.row_of |= {v: carried[v] for v in part if v in carried and carried[v][0] is table}
            _add_page(app, part, lists[kind], table)
    find_views(app, visits)
    for page in app.pages:
        _gather_lines(app, page)
        if page.table:
            bind(app, page, page.table)
    for page in app.pages:
        if page.table:
            bind_captions(page, page.table)
    for kind, group in groups.items():
        for rows in lists[kind]:
            restrict(app, app.page_of[group[0]], rows)
    return app


def _first(groups: dict[PageType, list[Visit]], lists: dict[PageType, list[Listing]]) -> PageType:
    """The page that the app opened on, unless most pages and columns can't be reached from it."""
    links = {
        kind: {v.following.type for v in group if v.button and v.button.interactive and v.following}
        & groups.keys()
        for kind, group in groups.items()
    }

    def reach(start: PageType) -> int:
        found, edge = {start}, [start]
        while edge:
            new = links[edge.pop()] - found
            found |= new
            edge += new
        return len(found) + sum(len(one.model.line) for kind in found for one in lists[kind])

    opened = {kind: sum(map(_opens_app, group)) for kind, group in groups.items()}
    reaches = {kind: reach(kind) for kind in groups}
    enough = _OPENED_SHARE * max(reaches.values())
    return max(groups, key=lambda k: (reaches[k] >= enough, opened[k], reaches[k], len(groups[k])))


def _opens_app(visit: Visit) -> bool:
    before = visit.previous
    return bool(before and before.app != visit.app)


def _shows(visit: Visit, name: str) -> bool:
    return any(mentions(text, name) for cell in visit.cells() for text in (cell.label, cell.value))


def _is_about(visit: Visit, name: str) -> bool:
    """Is the name at the top, or outside the page's lists?"""
    cells = (c for n, c in enumerate(visit.cells()) if n < _TOP or c.row is None)
    return any(mentions(cell.label, name) or mentions(cell.value, name) for cell in cells)


def _subjects(visits: Sequence[Visit]) -> dict[Visit, str]:
    """A first guess at the row that each visit is about, before lists are told from menus."""
    subjects: dict[Visit, str] = {}
    for visit in visits:
        before = visit.parent
        if visit.resumes:
            name = subjects.get(visit.resumes, "")
        elif before and (line := before.button_line) and line[0].row is not None:
            rows = (row for found in before.rows.values() for _, row in found.values())
            name = next((row.name for row in rows if row.line[0].label == line[0].label), "")
            name = subjects.get(before, name) if visit.type.fixed else name
            name = "" if visit.type.fixed and name.casefold() == visit.title.casefold() else name
        else:
            name = subjects.get(before, "") if before else ""
            name = name if _shows(visit, name) else ""
        if name:
            subjects[visit] = name
    return subjects


About = dict[Visit, tuple[Table, RowId]]


def _follow_rows(
    visits: Sequence[Visit], lists: dict[PageType, list[Rows]], first: PageType
) -> tuple[About, set[Visit]]:
    """The row that was opened last on the way to each visit, and the visits that surely show it."""
    carried: About = {}
    sure: set[Visit] = set()
    for visit in visits:
        source = visit.resumes or visit.parent
        if source is None or visit.type is first:
            continue
        line = () if visit.resumes else source.button_line
        if rows := next((r for r in lists[source.type] if r.listing.holds(source, line)), None):
            carried[visit] = rows.table, (visit.world, rows.listing.name(line))
            sure.add(visit)
        elif source in carried:
            table, row = carried[visit] = carried[source]
            listed = any(rows.table is table for rows in lists[visit.type])
            if source in sure if visit.resumes else not listed and _shows(visit, row[1]):
                sure.add(visit)
    return carried, sure


def _is_dialog(visit: Visit) -> bool:
    elements = visit.screen.elements
    cancels = (
        e.label.casefold() not in ("back", "返回") and RETREATS.fullmatch(e.label) for e in elements
    )
    return len(elements) <= _DIALOG and any(cancels)


def _parts(
    group: list[Visit], carried: About, sure: set[Visit]
) -> list[tuple[Table | None, list[Visit]]]:
    """One type of page may be a form that both adds and edits, or a dialog for several jobs."""
    votes = Counter(carried[visit][0] for visit in group if visit in sure)
    table = commonest(votes.elements()) if votes else None
    form = any(c.role == "field" and not SEARCHES.search(c.label) for c in group[0].cells())
    dialog = _is_dialog(group[0])
    arrivals = [visit for visit in group if visit.parent and not visit.resumes]
    shown = any(_is_about(visit, carried[visit][1][1]) for visit in group if visit in sure)
    if not shown and sum(visit in sure for visit in arrivals) <= len(arrivals) / 2:
        table = None  # a page that many ways lead to, such as a sign-in
    if (form or dialog) and arrivals and all(visit in carried for visit in arrivals):
        table = table or commonest(carried[visit][0] for visit in arrivals)
    parts: dict[tuple[Table | None, object], list[Visit]] = {}
    edits = form and any(
        _holds_text(visit) for visit in group[:20] if visit in sure and not visit.resumes
    )
    keys: dict[Visit, tuple[Table | None, object]] = {}
    for visit in group:
        own = carried[visit][0] if visit in carried else None
        if visit.resumes in keys:
            key = keys[visit.resumes]
        elif dialog and not form:
            key = own, visit.parent and visit.parent.type
        elif edits and own is not table and visit.parent and not _holds_text(visit):
            key = None, None
        else:
            key = table, None
        parts.setdefault(keys.setdefault(visit, key), []).append(visit)
    return [(key[0], visits) for key, visits in parts.items()]


def _holds_text(visit: Visit) -> bool:
    """A form that adds may start with a date or a number, but with no words."""
    return any(char.isalpha() for c in visit.cells() if c.role == "field" for char in c.value)


def _add_page(app: App, visits: list[Visit], lists: list[Rows], table: Table | None) -> None:
    model = _model(visits)
    titled = (words for visit in (model, *visits[:20]) if (words := visit.title or visit.opener))
    words = next(titled, None) or next((cell.label for cell in model.cells()), "")
    if table and not model.type.fixed:
        words = app.generic(model, words).replace("{row}", table.name)
        words = f"{table.name} detail" if words.strip(BLANK) in ("", table.name) else words
    fallback = f"page_{digest(words)[:4]}" if app.pages else "start"
    name = slug(words, fallback, [page.name for page in app.pages])
    page = Page(name, visits, model, lists, table)
    app.pages.append(page)
    app.page_of |= dict.fromkeys(visits, page)


def _model(visits: list[Visit]) -> Visit:
    """Of the visits with the usual first screen, the one that scrolled furthest."""
    loaded = [v for v in visits if not any(WAITS.search(e.label) for e in v.screen.elements)]
    arrivals = [visit for visit in loaded if not visit.resumes] or loaded or visits
    clean = [v for v in arrivals if not any(v.is_made(c.label + c.value) for c in v.cells())]
    outlines = {
        visit: frozenset(
            mask(cell.label)
            for cell in visit.screen.elements
            if cell.row is None and cell.interactive
        )
        for visit in clean or arrivals
    }
    usual = commonest(outlines.values())
    alike = [visit for visit in outlines if outlines[visit] == usual]
    return max(
        alike, key=lambda v: (len(v.descent), not v.made, not (v.previous and v.previous.entered))
    )


def _gather_lines(app: App, page: Page) -> None:
    model = page.model
    page.seen = [one for one in model.seen if not page.list_of(model, one.line)]
    page.seen = [one for one in page.seen if not _passing(app, page, one)]
    known = {app.control(model, line, c, step.screen)[:2] for step, line in page.seen for c in line}
    for visit in page.visits:
        wanted = [Seen(visit.steps[-1], visit.button_line)] if visit.button else []
        for step in visit.steps if visit.entered else ():
            lines = lines_of(step.screen)
            wanted += [
                Seen(step, line)
                for line in lines
                if any(cell.role in INPUTS and cell.label in visit.entered for cell in line)
            ]
        for step, line in wanted:
            keys = {app.control(visit, line, c, step.screen)[:2] for c in line if c.interactive}
            if keys - known and not page.list_of(visit, line) and not visit.is_made(line[0].label):
                known |= keys
                page.seen.append(Seen(step, line))


def _passing(app: App, page: Page, one: Seen) -> bool:
    """Is it a message that came and went, or what is left of a list that is mostly covered?"""
    if any(cell.interactive or cell.role == "heading" for cell in one.line) or page.table:
        return False
    if any((page.model.world, c.label) in table.records for c in one.line for table in app.tables):
        return one.line[0].row is not None
    others = [visit for visit in page.visits[:30] if not visit.resumes]
    text = mask(one.line[0].label)
    shown = sum(any(mask(cell.label) == text for cell in visit.cells()) for visit in others)
    follows = page.model.previous and page.model.previous.commits
    return bool(follows) and one.step is page.model.steps[0] and shown < len(others) / 2
