"""Decides what each control does, from the visits that it ended."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from phonebuddy.core.screen import Element, Screen
from phonebuddy.reconstruct.pages import App, Page, Rows
from phonebuddy.reconstruct.tables import Table
from phonebuddy.reconstruct.visits import INPUTS, Visit, focused, pressed, tapped
from phonebuddy.reconstruct.words import commonest
from phonebuddy.reconstruct.writes import Write, says_delete
from phonebuddy.screens.guesses import DELETES, RETREATS, SEARCHES, SUBMITS
from phonebuddy.screens.rows import lines_of


@dataclass(frozen=True)
class Link:
    """A control leads to `to`, closes `back` pages, chooses a `view`, or `opens` an app."""

    visits: list[Visit]
    to: Page | None = None
    back: int = 0
    replaces: bool = False
    view: str = ""
    opens: str = ""
    wrote: list[Visit] = field(default_factory=list)
    write: Write | None = None


class Links(dict[tuple[Page, Hashable], Link]):
    """By page and control. A list's control is its list and place; a held one is wrapped in
    ("hold", …), and Enter in a field is ("enter", label). `ids` has the mock's apps, by name."""

    def __init__(self, app: App, writes: Mapping[Visit, Write], ids: Mapping[str, str]) -> None:
        self.app, self.writes, self._ids = app, writes, ids
        uses: dict[tuple[Page, Hashable], list[Visit]] = defaultdict(list)
        for visit, page in app.page_of.items():
            if visit.following and (control := self._control(page, visit)):
                uses[page, control].append(visit)
        idle = Counter(key for visit in app.page_of for key in self._idle_taps(visit))
        for (page, control), visits in uses.items():
            # A page that opened after one of many taps on a text was late, and not the tap's doing.
            if idle[page, control] <= len(visits):
                self[page, control] = self._link(page, visits)
        self._mend_returns()
        self._shared: dict[Hashable, list[Link]] = defaultdict(list)
        for (_, control), link in self.items():
            if link.to or link.write or link.back or link.opens:
                for bounds in {visit.button.bounds for visit in link.visits if visit.button}:
                    self._shared[control, bounds].append(link)

    def shared(self, page: Page, control: Hashable, cell: Element) -> Link | None:
        """A control with one label and place on several pages, such as a tab, is one control."""
        tried = self._shared.get((control, cell.bounds), [])
        if tried and len(opened := {link.opens for link in tried}) == 1 and all(opened):
            return Link([], opens=tried[0].opens)
        if RETREATS.fullmatch(cell.label):
            return Link([], back=1) if any(link.back for link in tried) else None
        targets = {None if link.write else link.to for link in tried}
        acts = SUBMITS.search(cell.label) or DELETES.search(cell.label)
        to = targets.pop() if len(targets) == 1 and not acts else None
        return Link([], to) if to and to is not page and not to.table else None

    def _idle_taps(self, visit: Visit) -> Iterator[tuple[Page, Hashable]]:
        page = self.app.page_of[visit]
        for step in visit.steps[:-1]:
            if (cell := tapped(step)) and cell.role in ("text", "heading", "toggle"):
                yield page, self._key(page, visit, step.screen, cell)

    def _mend_returns(self) -> None:
        """A page that was replaced can't be gone back to, so it is opened anew."""
        replaced = {(page, link.to) for (page, _), link in self.items() if link.replaces}
        for (page, control), link in self.items():
            after = [self.app.page_of.get(v.following) for v in link.visits if v.following]
            if link.back and after and (to := commonest(after), page) in replaced:
                self[page, control] = replace(link, back=0, to=to, replaces=True)

    def _key(self, page: Page, visit: Visit, screen: Screen, button: Element) -> Hashable:
        line = next(line for line in lines_of(screen) if button in line)
        if (rows := page.list_of(visit, line)) is None:
            return self.app.control(visit, line, button, screen)
        if button not in (cells := rows.listing.cells(line)):
            return None
        place = cells.index(button)
        # All of a row's data is one thing to tap.
        data = "{" in rows.cells[place] and button.role not in INPUTS
        return rows, rows.listing.key if data else place

    def _control(self, page: Page, visit: Visit) -> Hashable:
        """The button that ended a visit. Enter stands for the form's submit button."""
        last = visit.steps[-1]
        if visit.button:
            control = self._key(page, visit, last.screen, visit.button)
            return ("hold", control) if visit.held and control else control
        if not ((typed_in := focused(last.screen)) and pressed(last, "enter")):
            return None
        below = False
        for step, line in page.seen if not SEARCHES.search(typed_in.label) else ():
            for cell in line:
                below = below or (cell.role, cell.label) == ("field", typed_in.label)
                if below and cell.role == "button" and SUBMITS.fullmatch(cell.label):
                    return self.app.control(page.model, line, cell, step.screen)
        return "enter", typed_in.label

    def _link(self, page: Page, visits: list[Visit]) -> Link:
        rows = page.list_of(visits[0], visits[0].button_line)
        wrote = self._agreeing(visits, rows, page.table)
        write = self.writes[wrote[0]] if wrote else None
        entered = commonest(visit.following.app for visit in visits if visit.following)
        if entered != self.app.name and entered in self._ids and not rows:
            return Link(visits, opens=self._ids[entered])
        after = [v.following for v in wrote or visits if v.following in self.app.page_of]
        moved = [one for one in after if one and self.app.page_of[one] is not page]
        # A form that refused its values, or a tap that was lost, says little about the control.
        if not moved or (len(moved) < len(after) / 2 and not any(v.entered for v in visits)):
            views = [self.app.views[one] for one in after if one in self.app.views]
            chooses = any(
                v.following and self.app.view_of(v) != self.app.view_of(v.following) for v in visits
            )
            view = commonest(views) if chooses and views and not rows and not write else ""
            return Link(visits, view=view, wrote=wrote, write=write)
        to, depths = commonest(self.app.page_of[one] for one in moved), [m.returned for m in moved]
        if any(v.retreats for v in visits) and (any(depths) or not any(v.parent for v in visits)):
            return Link(visits, back=1)
        varies = len({self.app.page_of[one] for one in moved}) > 1
        finishes = write or any(v.entered or _finishes(v) for v in visits) or to.table or varies
        if finishes and sum(map(bool, depths)) > 0.7 * len(depths):
            depth = commonest(filter(None, depths))
            if (
                depth == 1
                or (to.table not in (None, page.table) and not rows)
                or (write and write.kind == "delete")
            ):
                return Link(visits, back=depth, wrote=wrote, write=write)
        replaces = bool(write) or _no_way_back(visits)
        return Link(visits, to, replaces=replaces and not rows, wrote=wrote, write=write)

    def _agreeing(self, visits: list[Visit], rows: Rows | None, own: Table | None) -> list[Visit]:
        """The visits that made a button's commonest write, of those that it has a row for."""
        groups: dict[tuple[str, Table | None], list[Visit]] = {}
        for visit in visits:
            write = self.writes.get(visit)
            if write and (
                write.kind == "insert" or write.table in (None, rows.table if rows else own)
            ):
                groups.setdefault((write.kind, write.table), []).append(visit)
        best = max(groups.values(), key=len, default=[])
        if best and self.writes[best[0]].kind == "delete" and not says_delete(best[0]):
            return best if len(best) > max(len(visits) / 2, 1) else []
        return best if best and (best[0].entered or len(best) >= len(visits) / 4) else []


def _finishes(visit: Visit) -> bool:
    small = len(visit.screen.elements) < 8
    return small or bool(visit.button and SUBMITS.fullmatch(visit.button.label))


def _no_way_back(visits: list[Visit]) -> bool:
    """Did going back skip this page, as it does from a menu or a tab?"""
    returns = [
        after.following.type is visit.type
        for visit in visits
        if (after := visit.following) and after.following and after.retreats
    ]
    return bool(returns) and sum(returns) < len(returns) / 2
