"""Drafts a real task from one demonstration: its parameters, its solver and its check."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from phonebuddy.core.episode import Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.reconstruct.pieces import Spec
from phonebuddy.reconstruct.transcribing import Line, transcribe
from phonebuddy.reconstruct.words import kind_of, mask, mentions, slug, substitute
from phonebuddy.screens.guesses import SEARCHES
from phonebuddy.screens.risks import RISKS, risks_of
from phonebuddy.screens.targets import CUT

Part = Literal["solver", "inspect", "cleanup"]

SPARE_STEPS = 6
SAME_PAGE = 0.6  # the Dice coefficient of two screens' controls
_FILLERS = {"in", "a", "an", "the", "my", "to", "for", "of", "named", "called", "titled", "with"}
_SHAPES = {  # of a value that no word list has
    "email": r"\S+@\S+\.\w+",
    "domain": r"[a-z][\w-]*(\.[a-z][\w-]*)+",
    "time": r"\d\d?:\d\d",
    "price": r"\d+\.\d\d?",
    "amount": r"\d{1,3}",
    "code": r"\d{4,6}",
    "phone": r"\+?\d{3}[\d -]{4,}(?<!-\d\d-\d\d)",
    "username": r"[a-z][\w-]*",
    "person": r"[A-Z][a-z]+ [A-Z][a-z]+",
    "topic": r"[^\W\d][\w-]*",
    "phrase": r"[^\W\d].*",
}


@dataclass
class Draft:
    """`parts` has the recording of the task, and perhaps of the way to its outcome and its undoing.

    Each ends with a `finish`.
    """

    goal: str
    parts: Mapping[Part, Sequence[Step]]
    taken: Collection[str] = ()  # ids
    doubts: list[str] = field(default_factory=list)  # for the person who confirms it
    _params: dict[str, Spec] = field(default_factory=dict)
    _names: dict[str, str] = field(default_factory=dict)  # of parameters, by recorded value

    def task(self) -> Spec:
        """As an entry of a task file."""
        steps = self.parts["solver"]
        lines, last = transcribe(steps, self.goal), steps[-1]
        if not (apps := list(dict.fromkeys(x.spec["open"] for x in lines if "open" in x.spec))):
            raise InputError("no app was opened, so there is nothing to draft.")
        self._find_params(lines)
        answer = last.decision.action.text if last.decision.action else ""
        solver = [line.spec for line in lines] + ([{"answer": answer}] if answer else [])
        task: Spec = {"id": self._id(apps), "goal": self.goal, "apps": apps, "params": self._params}
        task["max_steps"] = min(len(steps) + len(lines) // 2 + SPARE_STEPS, 200)
        risks = {
            r for s in steps if s.decision.action for r in risks_of(s.decision.action, s.screen)
        }
        if risks:
            task["allow"] = [risk for risk in RISKS if risk in risks]
            self.doubts.append(f"Every run of it may {' and '.join(task['allow'])}, unasked.")
        task |= {"check": [{"answer": answer}]} if answer else self._outcome(lines, last.screen)
        task |= {"cleanup": self._route("cleanup"), "solver": solver}
        return {
            key: value if key in ("id", "apps", "params") else self._filled(value)
            for key, value in task.items()
            if value
        }

    def _id(self, apps: Sequence[str]) -> str:
        said = substitute(self.goal, dict.fromkeys([*self._names, *apps], "")).casefold()
        words = [word for word in re.findall(r"\w+", said) if word not in _FILLERS]
        head = slug(apps[0], "app") + "."
        return head + slug(" ".join(words[:3]), "task", [t.removeprefix(head) for t in self.taken])

    def _find_params(self, lines: Sequence[Line]) -> None:
        for line in lines:
            entry = line.spec.get("fill") or line.spec.get("set")
            if not entry or (text := entry.get("text", entry.get("to"))) in ("", *self._names):
                continue
            if "set" in line.spec:
                if len(line.options) > 1 and mentions(self.goal, text):
                    self._add(entry["field"], text, {"choice": list(line.options)})
            elif not mentions(self.goal, text):
                self.doubts.append(f"The goal doesn't say {text!r}, so no agent could know it.")
            elif SEARCHES.search(entry["field"]) or not (kind := _kind(text)):
                self.doubts.append(f"{text!r} stays the same in every run.")
            else:
                self._add(entry["field"], text, {"new": kind})
        if not any("new" in parameter for parameter in self._params.values()):
            self.doubts.append("It has no new value, so it is trained on and never scored.")

    def _add(self, label: str, text: str, parameter: Spec) -> None:
        self._names[text] = slug(" ".join(label.split()[:2]), "value", self._params)
        self._params[self._names[text]] = parameter

    def _route(self, part: Part) -> list[Spec]:
        return [line.spec for line in transcribe(self.parts.get(part, ()), self.goal)]

    def _outcome(self, lines: Sequence[Line], last: Screen) -> Spec:
        """With a way back to the outcome, the check reads what was saved, and not what is left."""
        if shown := self.parts.get("inspect"):
            route, last = self._route("inspect"), shown[-1].screen
        else:
            route = _way_to(last, lines)
        checks = list(self._evidence(lines, last, saved=bool(route)))
        if not checks:
            self.doubts.append("No screen shows an outcome, so only a judge could check it.")
            return {"check": [{"rubric": True}]}
        if not route:
            self.doubts.append(
                "The check sees only the agent's last screen. To be surer, show where to check."
            )
        elif isinstance(wanted := checks[0].get("screen"), str | dict):
            label = wanted if isinstance(wanted, str) else wanted["label"]
            route.append({"scroll_to": {"label": label, "nth": 1}})
        return {"inspect": route, "check": checks}

    def _evidence(self, lines: Sequence[Line], last: Screen, saved: bool) -> Iterator[Spec]:
        for text in self._names:
            if found := _showing(text, last, saved):
                yield {"screen": found}
            else:
                self.doubts.append(f"The last screen doesn't show {text!r}, so it is not checked.")
        held = {(e.label, e.value) for e in last.elements}
        for entry in (line.spec["set"] for line in lines if "set" in line.spec):
            if entry["to"] not in self._names and (entry["field"], entry["to"]) in held:
                yield {"screen": {"label": entry["field"], "value": entry["to"]}}
        if not self._names:  # such as a deletion
            seen = {e.label for x in lines if x.screen.app != HOME for e in x.screen.elements}
            touched = [line.spec["tap"] for line in lines if "tap" in line.spec]
            rows = {one if isinstance(one, str) else one.get("row") for one in touched} & seen
            gone = rows - {element.label for element in last.elements}
            yield from ({"absent": x} for x in sorted(gone) if saved and mentions(self.goal, x))

    def _filled(self, node: Any, key: str = "") -> Any:
        """Braces of the app's or the person's become wide, so that none reads as a placeholder."""
        if isinstance(node, dict):
            return {name: self._filled(value, name) for name, value in node.items()}
        if isinstance(node, list):
            return [self._filled(value, key) for value in node]
        if not isinstance(node, str) or key in ("field", "open", "press", "role"):
            return node
        return substitute(node.replace("{", "｛").replace("}", "｝"), self._names)


def _kind(text: str) -> str | None:
    shapes = (kind for kind, shape in _SHAPES.items() if re.fullmatch(shape, text))
    return kind_of([text]) or next(shapes, None)


def _showing(text: str, screen: Screen, saved: bool) -> Any:
    """A target for the value. In a field it proves nothing, unless the page was loaded anew."""
    labels = [e.label for e in screen.elements if e.role != "field" and mentions(e.label, text)]
    fields = [e for e in screen.elements if saved and e.value == text]
    if text in labels:
        return text
    if fields:
        return {"label": fields[0].label, "value": text}
    for label in sorted(labels, key=len):
        head, _, tail = label.partition(text)
        if not re.search(r"\d", head):  # a number, such as an id, differs in the next run
            return head + text + re.sub(r"\s*\d.*", CUT, tail)
    return None


def _way_to(last: Screen, lines: Sequence[Line]) -> list[Spec]:
    """The lines that led to a page like the last one, before anything was entered."""
    entries = [bool({"fill", "set"} & set(line.spec)) for line in lines]
    form = entries.index(True) if any(entries) else len(lines)
    sent = next((n for n in range(form, len(lines)) if not entries[n]), len(lines))
    likeness = [_likeness(line.screen, last) for line in lines[: sent + 1]]
    best = likeness.index(max(likeness))
    return [line.spec for line in lines[: min(best, form)]] if max(likeness) >= SAME_PAGE else []


def _likeness(one: Screen, other: Screen) -> float:
    def controls(elements: Sequence[Element]) -> set[str]:
        return {mask(element.label) for element in elements if element.interactive}

    first, second = controls(one.elements), controls(other.elements)
    return 2 * len(first & second) / (len(first) + len(second) or 1) * (one.app == other.app)
