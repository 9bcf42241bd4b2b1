"""Lifts a task template from one recording, by putting parameters where its values were."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from phonebuddy.core.episode import Step
from phonebuddy.core.screen import Element, Screen
from phonebuddy.reconstruct.pages import App
from phonebuddy.reconstruct.pieces import Spec
from phonebuddy.reconstruct.specs import Blueprint
from phonebuddy.reconstruct.tables import RowId, Table
from phonebuddy.reconstruct.visits import Visit, focused, name_of, pressed, swiped, tapped
from phonebuddy.reconstruct.words import kind_of, mask, mentions, slug, substitute
from phonebuddy.reconstruct.writes import Write, says_delete
from phonebuddy.screens.guesses import SEARCHES
from phonebuddy.screens.targets import CUT, target_for

SPARE_STEPS = 5  # of a task's budget, beyond the steps that the recording needed


class _Unexplained(Exception):
    """The recording did something that no verifier in the mock could check."""


def lift(visits: Sequence[Visit], blueprints: Mapping[str, Blueprint]) -> tuple[str, Spec] | None:
    """The goal and the rest of its template, less the id. `blueprints` go by the apps' names."""
    try:
        inside = [visit for visit in visits if visit.app in blueprints]
        return _Lift(inside, visits, blueprints).result()
    except _Unexplained:
        return None


class _Lift:
    def __init__(
        self, visits: list[Visit], everything: Sequence[Visit], blueprints: Mapping[str, Blueprint]
    ) -> None:
        self.visits, self.blueprints, self.goal = visits, blueprints, everything[0].goal
        self.steps = _without_detours([step for visit in everything for step in visit.steps])
        used = dict.fromkeys(step.screen.app for step in self.steps)
        self.apps = [blueprints[name].app for name in used if name in blueprints]
        self.params: dict[str, Spec] = {}
        self.rows: dict[tuple[Table, RowId], str] = {}  # the parameter that stands for each
        self.holders: dict[str, str] = {}  # for a row's parameter, that of the row it belongs to
        self.given: dict[str, str] = {}  # the goal's values, and their placeholders
        self.noted: dict[str, str] = {}  # the values read, and the solver's variables
        self.truth: dict[str, tuple[str, str]] = {}  # for each of those: its cell, a placeholder

    def result(self) -> tuple[str, Spec]:
        if not self.apps:
            raise _Unexplained
        self._check_swipes()
        self._find_rows()
        self._tie_rows()
        self._find_values()
        solver = [line for step in self.steps for line in self._instructions(step)]
        template: Spec = {"apps": [app.id for app in self.apps]}
        if any(self.blueprints[app.name].host for app in self.apps):
            template["slice"] = "mini_app"
        elif len(self.apps) > 1:
            template["slice"] = "cross_app"
        if self.params:
            template["params"] = self._ordered_params()
        template |= {"max_steps": len(self.steps) + SPARE_STEPS, "expect": self._expectation()}
        self._check_rows_matter(template["expect"])
        return substitute(self.goal, self.given), template | {"solver": solver}

    def _writes(self) -> list[tuple[App, Visit, Write]]:
        return [
            (blueprint.app, visit, blueprint.writes[visit])
            for visit in self.visits
            if visit in (blueprint := self.blueprints[visit.app]).writes
        ]

    def _check_swipes(self) -> None:
        """A sideways swipe may have dismissed or archived something, which nothing would check."""
        for number, step in enumerate(self.steps[:-1]):
            inside, later = step.screen.app in self.blueprints, self.steps[number + 1 :]
            moved = swiped(step) and later[0].screen != step.screen
            if inside and moved and not _uncovers(step, later):
                raise _Unexplained

    def _find_rows(self) -> None:
        """The rows that the goal names, and that were tapped or noted."""
        for app in self.apps:
            used = [
                text
                for step in self.steps
                if step.screen.app == app.name
                for text in (step.decision.thought, *_row_labels(step))
            ]
            for table in app.tables:
                for row in table.records:
                    name = row[1]
                    named = row[0] == self.visits[0].world and mentions(self.goal, name)
                    if named and name not in self.given and any(mentions(t, name) for t in used):
                        parameter = self._add("row", {"row": f"{app.id}.{table.name}"})
                        self.rows[table, row] = parameter
                        self.given[name] = f"{parameter}.{table.key}"

    def _tie_rows(self) -> None:
        """A task that was found in a list's page must be drawn from that list."""
        for (table, row), parameter in self.rows.items():
            for column, owner in table.owners.items():
                holder = self.rows.get((owner, (row[0], table.records[row].get(column, ""))))
                if holder:
                    self.holders[parameter] = holder
                    self._require(parameter, f"{column} == {holder}.id")

    def _require(self, parameter: str, test: str) -> None:
        tests = [*filter(None, self.params[parameter].get("where", "").split(" and ")), test]
        self.params[parameter]["where"] = " and ".join(dict.fromkeys(tests))

    def _ordered_params(self) -> Spec:
        """Each is drawn after those that it reads."""

        def depth(name: str, seen: tuple[str, ...] = ()) -> int:
            holder = self.holders.get(name)
            return 1 + depth(holder, (*seen, name)) if holder and name not in seen else 0

        return {name: self.params[name] for name in sorted(sorted(self.params), key=depth)}

    def _check_rows_matter(self, expect: Spec) -> None:
        """A rename that was taken for an insert would pass on any row."""
        checked = {name for name in self.params if f"{{{name}." in json.dumps(expect)}
        for _ in self.holders:
            checked |= {self.holders[name] for name in checked if name in self.holders}
        if set(self.rows.values()) - checked:
            raise _Unexplained

    def _find_values(self) -> None:
        """The values that the goal gives, and that were typed or picked."""
        columns = {
            (visit, label): write.table.kind(column)
            for _, visit, write in self._writes()
            for column, label in write.inputs.items()
            if write.table
        }
        for visit in self.visits:
            for label, text in visit.entered.items():
                fixed = text in ("on", "off", *self.blueprints)
                if fixed or text in self.given or not mentions(self.goal, text):
                    continue
                if options := visit.options.get(label):
                    self.given[text] = self._add(label, {"choice": options})
                elif kind := columns.get((visit, label)) or kind_of([text]):
                    self.given[text] = self._add(label, {"new": kind})
                else:
                    page = self.blueprints[visit.app].app.page_of[visit]
                    texts = {v.entered[label] for v in page.visits if label in v.entered}
                    self.given[text] = self._add(label, {"choice": sorted(texts)})

    def _add(self, words: str, parameter: Spec) -> str:
        name = slug(words, "value", self.params)
        self.params[name] = parameter
        return name

    def _text(self, text: str) -> str:
        return substitute(text, self.noted | self.given)

    def _instructions(self, step: Step) -> list[Spec]:
        """Scrolls, and taps on fields, are left to the solver, which makes them as needed."""
        action, element = step.decision.action, tapped(step)
        notes = step.decision.thought.split("; ")
        lines = [read for note in notes if note and (read := self._read(note, step.screen))]
        if action is None or action.name in ("scroll", "wait"):
            return lines
        if action.name == "open_app":
            return [*lines, {"open": action.text}]
        if action.name == "button_press":
            return [*lines, {"press": action.text}]
        if action.name == "finish":
            return lines + ([{"answer": self._text(action.text)}] if self._answer() else [])
        if action.name == "type" and (field := focused(step.screen)):
            return [*lines, {"fill": {"field": field.label, "text": self._text(action.text)}}]
        if element is None:
            raise _Unexplained
        if action.name == "long_press":
            return [*lines, {"hold": self._target(step, element)}]
        return lines if element.role == "field" else [*lines, {"tap": self._target(step, element)}]

    def _target(self, step: Step, element: Element) -> Any:
        target = target_for(step.screen, element, self.goal)
        if target is None:
            raise _Unexplained
        keys = target.model_dump(exclude_defaults=True)
        keys = {key: self._text(v) if isinstance(v, str) else v for key, v in keys.items()}
        return keys if len(keys) > 1 else keys["label"]

    def _read(self, note: str, screen: Screen) -> Spec | None:
        """A note such as "Ferry, Tim" retraces a row from a label to a value.

        The value must be a cell of a row that the goal names: else nothing could check it.
        """
        parts = note.split(", ")
        label, value = parts[0], parts[-1]
        for (table, row), parameter in self.rows.items():
            for cell, path in table.placeholders(row).items():
                if value in (cell, f"{cell}.00"):
                    self.truth.setdefault(value, (cell, f"{parameter}.{path}"))
                    if "" in table.columns.get(path, ()):
                        self._require(parameter, f"{path} != ''")
        for holder in screen.elements if value in self.truth else ():
            text, line = holder.value or holder.label, screen.row_of(holder)
            anchor = next((cell for cell in line if cell.label == label), None)
            if not mentions(text, value) or (len(parts) > 1 and anchor is None):
                continue
            column = self.truth[value][1].split(".")[1]
            self.noted[value] = slug(column, "value", [*self.params, *self.noted.values()])
            read: Spec = {"into": self.noted[value]}
            if anchor and len(parts) > 1:
                read["at"] = self._text(label)
                if offset := line.index(holder) - line.index(anchor):
                    read["offset"] = offset
            if text != value:
                head, _, tail = text.partition(value)
                read["match"] = f"{self._text(head)}*" + re.sub(r"\d.*", CUT, tail)
            return {"read": read}
        return None

    def _answer(self) -> str | None:
        """The placeholder of the cell that the last step reported."""
        action = self.steps[-1].decision.action
        said = action.text if action and action.name == "finish" else ""
        return next((self.truth[value][1] for value in self.noted if mentions(said, value)), None)

    def _expectation(self) -> Spec:
        writes = self._writes()
        saved = {item for _, visit, _ in writes for item in visit.entered.items()}
        entered = {item for visit in self.visits for item in visit.entered.items()}
        if any(not SEARCHES.search(label) for label, _ in entered - saved):
            raise _Unexplained
        if any(v.commits and says_delete(v) for v in self.visits) and not writes:
            raise _Unexplained
        expect: Spec = {"changes": [self._change(*write) for write in writes]} if writes else {}
        if answer := self._answer():
            expect["answer"] = f"{{{answer}}}"
        return expect or {"screen": [self._landmark()]}

    def _change(self, app: App, visit: Visit, write: Write) -> Spec:
        if write.table is None:
            return self._setting(app, visit, write)
        if write.kind == "update" and write.fixed:
            raise _Unexplained
        change: Spec = {write.kind: f"{app.id}.{write.table.name}"}
        if write.kind != "insert":
            change["id"] = self._id(write.table, write.row)
        values = {
            column: self._cell(write.table, column, visit, visit.entered[label])
            for column, label in write.inputs.items()
            if label in visit.entered
        }
        if not set(visit.entered) <= set(write.inputs.values()):
            raise _Unexplained
        for column in (column for column, text in write.fixed.items() if text == "{page.id}"):
            if visit not in app.row_of:
                raise _Unexplained
            values[column] = self._id(*app.row_of[visit])
        inputs = app.page_of[visit].inputs()
        preset = [c for c, label in write.inputs.items() if c not in values and inputs[label].value]
        free = sorted({*write.fixed, *preset} - {*values}) if write.kind == "insert" else []
        return change | ({"values": values} if values else {}) | ({"free": free} if free else {})

    def _setting(self, app: App, visit: Visit, write: Write) -> Spec:
        """An inferred setting may be a row that was missed, so only a whole form counts."""
        if not (write.vouched and write.direct):
            raise _Unexplained
        values = {column: self._given(visit.entered[key]) for column, key in write.inputs.items()}
        return {"update": f"{app.id}.settings", "id": "1", "values": values}

    def _id(self, table: Table, row: RowId) -> str:
        if (table, row) not in self.rows:
            raise _Unexplained
        return f"{{{self.rows[table, row]}.id}}"

    def _cell(self, table: Table, column: str, visit: Visit, text: str) -> str:
        if column in table.refs:
            return self._id(table.refs[column], (visit.world, text))
        return self._given(text)

    def _given(self, text: str) -> str:
        """By the goal, or by a screen that it was noted from."""
        if read := [value for value in self.noted if mentions(text, value)]:
            return substitute(text, self.given | dict(self.truth[value] for value in read))
        if text not in ("on", "off") and not mentions(self.goal, text):
            raise _Unexplained
        return substitute(text, self.given)

    def _landmark(self) -> str:
        """For a task that only opens a page: a label that no other page has."""
        app = self.blueprints[self.visits[-1].app].app
        last = app.page_of[self.visits[-1]]
        finish = self.steps[-1].decision.action
        if self.params or last is app.pages[0] or (finish and finish.text):
            raise _Unexplained
        others = {c.label.casefold() for p in app.pages if p is not last for c in p.model.cells()}
        cells = sorted(last.model.screen.elements, key=lambda cell: cell.role != "heading")
        for cell in cells:
            if cell.label.casefold() not in others and mask(cell.label) == cell.label:
                return cell.label
        raise _Unexplained


def _row_labels(step: Step) -> list[str]:
    element = tapped(step)
    return [cell.label for cell in step.screen.row_of(element)] if element else []


def _uncovers(swipe: Step, later: Sequence[Step]) -> bool:
    """Did it bring into view what is next tapped or noted, as a wide table's last column?"""
    rest = next((step for step in later if not swiped(step)), later[-1])
    new = Counter(cell.value or cell.label for cell in rest.screen.elements)
    new -= Counter(cell.value or cell.label for cell in swipe.screen.elements)
    for step in later:
        noted = (note.split(", ")[-1] for note in step.decision.thought.split("; "))
        if any(mentions(text, value) for value in noted for text in new):
            return True
        if name_of(step) not in ("scroll", "wait"):
            return bool((cell := tapped(step)) and (cell.value or cell.label) in new)
    return False


def _without_detours(steps: Sequence[Step]) -> list[Step]:
    """Drop each wrong tap, and the going back and opening the app again that undid it."""
    kept: list[Step] = []
    astray = ""
    for step in steps:
        action = step.decision.action
        reopens = action is not None and (action.name, action.text) == ("open_app", astray)
        if step.decision.detour:
            astray = step.screen.app
        elif not (astray and (pressed(step, "back") or reopens)):
            astray = ""
            kept.append(step)
    return kept
