"""Drafts a real task from one demonstration: its parameters, its solver and its check."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, Literal

from phonebuddy.core.episode import Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.core.script import Target
from phonebuddy.core.text import fold
from phonebuddy.reconstruct.pieces import Spec
from phonebuddy.reconstruct.transcribing import Line, transcribe
from phonebuddy.reconstruct.words import kind_of, mask, mentions, reworded, slug, substitute
from phonebuddy.screens.guesses import AGREES, FINISHES, SEARCHES, SUBMITS
from phonebuddy.screens.risks import RISKS, risks_of
from phonebuddy.screens.targets import CUT, matches

Part = Literal["solver", "inspect", "cleanup"]

SPARE_STEPS = 6
SAME_PAGE = 0.6  # the Dice coefficient of two screens' controls
_FILLERS = {"in", "a", "an", "the", "my", "to", "for", "of", "named", "called", "titled", "with"}
_SHAPES = {  # of a value that no word list has
    "email": r"\S+@\S+\.\w+",
    "domain": r"([a-z][\w-]*\.)+(com|org|net|edu|gov|info|io|dev|app|co|cn|uk|de|example|test)",
    "time": r"\d\d?:\d\d",
    "price": r"\d+\.\d\d?",
    "amount": r"\d{1,3}",
    "phone": r"\+?\d{3}[\d -]{4,}(?<!-\d\d-\d\d)",
    "username": r"[a-z][\w-]*",
    "person": r"[A-Z][a-z]+ [A-Z][a-z]+",
    "topic": r"[^\W\d][\w-]*",
    "phrase": r"(?!.*://)[^\W\d](.*[\s，、].*|[\w'’-]*[.!?。！？]?)",
}
_FRAMES = {  # of a value of which one part is drawn, by that part's kind
    "domain": r"(https?://)[\w.-]+((?:[:/?#][^\s{}]*)?)",
    "username": r"()[\w-]+(\.(?i:pdf|txt|md|csv|json|ya?ml|html|zip|png|jpe?g|mp[34]|docx?|xlsx?))",
}
_CODES = re.compile(r"\b(code|pin|otp|passcode)\b|验证码|密码", re.IGNORECASE)
_PHONES = re.compile(r"\b(phone|mobile|tel)\b|电话|手机", re.IGNORECASE)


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
    _slots: dict[str, str] = field(default_factory=dict)  # what stands for each of those values
    _own: set[tuple[str, object]] = field(default_factory=set)  # a value, and a touch before it

    def task(self) -> Spec:
        """As an entry of a task file."""
        steps = self.parts["solver"]
        lines, last = transcribe(steps, self.goal), steps[-1]
        if not (apps := list(dict.fromkeys(x.spec["open"] for x in lines if "open" in x.spec))):
            raise InputError("no app was opened, so there is nothing to draft.")
        answer = last.decision.action.text if last.decision.action else ""
        self._find_params(lines, draws=not answer)  # an answer holds only for the recorded values
        said = [_filled({"answer": answer}, self._slots)] if answer else []
        goal = _filled(self.goal, self._slots)
        task: Spec = {"id": self._id(apps), "goal": goal, "apps": apps, "params": self._params}
        task["max_steps"] = min(len(steps) + len(lines) // 2 + SPARE_STEPS, 200)
        risks = {
            r for s in steps if s.decision.action for r in risks_of(s.decision.action, s.screen)
        }
        if risks:
            task["allow"] = [risk for risk in RISKS if risk in risks]
            self.doubts.append(f"Every run of it may {' and '.join(task['allow'])}, unasked.")
        if not answer or risks or any(map(_writes, lines)):
            task |= self._outcome(lines, last.screen)
        else:
            self.doubts.append("Only the answer is checked, and nothing that was done on the way.")
        if answer:
            task["check"] = [*task.get("check", ()), *said]
        task |= {"cleanup": self._route("cleanup"), "solver": self._script(lines) + said}
        return {key: value for key, value in task.items() if value}

    def _id(self, apps: Sequence[str]) -> str:
        said = substitute(self.goal, dict.fromkeys([*self._names, *apps], "")).casefold()
        words = [word for word in re.findall(r"\w+", said) if word not in _FILLERS]
        head = slug(apps[0], "app") + "."
        return head + slug(" ".join(words[:3]), "task", [t.removeprefix(head) for t in self.taken])

    def _find_params(self, lines: Sequence[Line], draws: bool) -> None:
        for line in lines:
            if not (entry := _entry(line)) or entry[1] in ("", *self._names):
                continue
            label, text = entry
            if "set" in line.spec:
                if draws and len(line.options) > 1 and mentions(self.goal, text):
                    self._add(label, text, {"choice": list(line.options)}, lines)
            elif not mentions(self.goal, text):
                self.doubts.append(f"The goal doesn't say {text!r}, so no agent could know it.")
            elif not draws or SEARCHES.search(label) or not (drawn := _drawn(label, text)):
                self.doubts.append(f"{text!r} stays the same in every run.")
            else:
                self._add(label, text, drawn, lines)
        if not any("new" in parameter for parameter in self._params.values()):
            self.doubts.append("It has no new value, so it is trained on and never scored.")

    def _add(self, label: str, text: str, parameter: Spec, lines: Sequence[Line]) -> None:
        name = self._names[text] = slug(" ".join(label.split()[:2]), "value", self._params)
        self._params[name] = parameter
        frame = _FRAMES.get(parameter.get("new", ""))
        head, tail = found.groups() if frame and (found := re.fullmatch(frame, text)) else ("", "")
        self._slots[text] = f"{head}{{{name}}}{tail}"
        before = takewhile(lambda line: (_entry(line) or ("", ""))[1] != text, lines)
        self._own |= {(text, touch) for line in before if (touch := _touch(line))}
        if head or tail:
            self.doubts.append(f"{text!r} becomes {self._slots[text]}, and the rest of it stays.")
        if span := parameter.get("number"):
            self.doubts.append(f"{text!r} becomes any number from {span[0]} to {span[1]}.")
        if substitute(self.goal, {text: name}).count(f"{{{name}}}") > 1:
            self.doubts.append(
                f"The goal says {text!r} more than once, and each becomes the new value. "
                "If one is the app's own word, record it again with another value."
            )

    def _route(self, part: Part) -> list[Spec]:
        return self._script(transcribe(self.parts.get(part, ()), self.goal))

    def _script(self, lines: Sequence[Line]) -> list[Spec]:
        """What was touched before a value was entered is the app's own, whatever it reads."""
        script = []
        for line in lines:
            touch = _touch(line)
            slots = {text: s for text, s in self._slots.items() if (text, touch) not in self._own}
            script.append(_filled(line.spec, slots))
        return script

    def _outcome(self, lines: Sequence[Line], last: Screen) -> Spec:
        """With a way back to the outcome, the check reads what was saved, and not what is left."""
        if shown := self.parts.get("inspect"):
            last = shown[-1].screen
        gone = self._gone(lines, last)
        route = self._route("inspect") if shown else self._script(_way_to(last, lines, gone))
        targets = _filled(self._evidence(lines, last, saved=bool(route)), self._slots)
        if route and targets:
            route.append({"scroll_to": {"label": targets[0]["label"], "nth": 1}})
        checks: list[Spec] = [{"screen": one if len(one) > 1 else one["label"]} for one in targets]
        if route and (checks or not any("fill" in x.spec and _writes(x) for x in lines)):
            checks += [{"absent": _filled(row, self._slots)} for row in sorted(gone)]
        if not checks:
            self.doubts.append("No screen shows an outcome, so only a judge could check it.")
            return {"check": [{"rubric": True}]}
        if not route:
            self.doubts.append(
                "The check sees only the agent's last screen. To be surer, show where to check."
            )
        return {"inspect": route, "check": checks}

    def _evidence(self, lines: Sequence[Line], last: Screen, saved: bool) -> list[Spec]:
        """Targets for what was entered. The others are tied to the first one's row, if in it."""
        typed, picked = dict[str, str](), dict[str, str]()  # a label by its text, and the reverse
        for line in lines:
            if not (entry := _entry(line)):
                continue
            if "set" in line.spec:
                picked[entry[0]] = entry[1]
            elif _writes(line) and mentions(self.goal, entry[1]):
                typed[entry[1]] = entry[0]
        entries = [
            (typed[text], text) for text in sorted(typed, key=lambda t: t not in self._names)
        ]
        targets: list[Spec] = []
        for label, text in (*entries, *picked.items()):
            if not (found := _showing(label, text, last, saved)):
                self.doubts.append(f"The last screen doesn't show {text!r}, so it is not checked.")
                continue
            if "value" not in found and fold(text) not in fold(self.goal):
                continue  # any other option would have done
            beside = found | {"row": targets[0]["label"]} if targets else None
            if (
                beside
                and len(found) == 1
                and beside["row"] != found["label"]
                and _has(last, beside)
            ):
                targets.append(beside)
            elif _proves(found, text in typed, lines, last, saved):
                targets.append(found)
            else:
                self.doubts.append(f"{text!r} could show with nothing saved, so it is not checked.")
        return targets

    def _gone(self, lines: Sequence[Line], last: Screen) -> set[str]:
        """The rows that the goal names, and that were deleted, or renamed in a field."""
        seen = {e.label for x in lines if x.screen.app != HOME for e in x.screen.elements}
        touched = [line.spec["tap"] for line in lines if "tap" in line.spec]
        rows = {one if isinstance(one, str) else one.get("row", "") for one in touched} & seen
        if forms := [line.screen for line in lines if _entry(line) and _writes(line)]:
            rows &= {element.value for form in forms for element in form.elements}
        rows -= {element.label for element in last.elements} | self._names.keys()
        return {row for row in rows if mentions(self.goal, row)}


def _filled(node: Any, slots: Mapping[str, str], key: str = "") -> Any:
    """Braces of the app's or the person's become wide, so that none reads as a placeholder."""
    if isinstance(node, dict):
        return {name: _filled(value, slots, name) for name, value in node.items()}
    if isinstance(node, list):
        return [_filled(value, slots, key) for value in node]
    if not isinstance(node, str) or key in ("field", "open", "press", "role"):
        return node
    return reworded(node.replace("{", "｛").replace("}", "｝"), slots)


def _drawn(label: str, text: str) -> Spec | None:
    """A parameter whose values could stand where this one was typed, if there is one."""
    if re.fullmatch(r"\d{4,9}", text):  # only the label tells a code from a quantity
        if _CODES.search(label) and len(text) in (4, 6):
            return {"new": "code" if len(text) == 4 else "otp"}
        if _PHONES.search(label):
            return {"new": "phone"}
        least = 10 ** (len(text) - 1)
        return {"number": [least, 10 * least - 1]} if int(text) >= least else None
    forms = (*_FRAMES.items(), *_SHAPES.items())
    kind = kind_of([text]) or next((kind for kind, form in forms if re.fullmatch(form, text)), None)
    return {"new": kind} if kind else None


def _touch(line: Line) -> object:
    """What a tap or a hold was on, in a form that is equal when it is touched again."""
    if not (spec := line.spec.get("tap") or line.spec.get("hold")):
        return None
    target = Target.model_validate(spec)
    return target.label, target.row, tuple(e.bounds for e in matches(line.screen, target))


def _entry(line: Line) -> tuple[str, str] | None:
    """The label of the input that it works, and the value that it gives."""
    entry = line.spec.get("fill") or line.spec.get("set")
    return (entry["field"], entry.get("text", entry.get("to"))) if entry else None


def _button(line: Line) -> str:
    target = line.spec.get("tap", "")
    return str(target if isinstance(target, str) else target["label"])


def _writes(line: Line) -> bool:
    """A search or a picker may only choose what is shown."""
    if entry := _entry(line):
        return not (line.options or SEARCHES.search(entry[0]))
    return bool(FINISHES.search(_button(line)))


def _sends(line: Line) -> bool:
    label = _button(line)
    return bool(SUBMITS.search(label) or AGREES.search(label)) or line.spec.get("press") == "enter"


def _has(screen: Screen, target: Spec) -> bool:
    return bool(matches(screen, Target(label=target["label"], row=target.get("row"))))


def _showing(label: str, text: str, screen: Screen, saved: bool) -> Spec | None:
    """A target for an input's value. In an input it proves nothing, unless loaded anew."""
    inputs = [e.label for e in screen.elements if saved and e.value == text]
    if label in inputs:
        return {"label": label, "value": text}
    if text in ("on", "off"):  # any other toggle could say so
        return None
    labels = [e.label for e in screen.elements if e.role != "field" and mentions(e.label, text)]
    if text in labels:
        return {"label": text}
    if inputs:
        return {"label": inputs[0], "value": text}
    for shown in sorted(labels, key=len):
        head, _, tail = shown.partition(text)
        if not re.search(r"\d", head):  # a number, such as an id, differs in the next run
            return {"label": head + text + re.sub(r"\d.*", CUT, tail)}
    return None


def _proves(target: Spec, typed: bool, lines: Sequence[Line], last: Screen, saved: bool) -> bool:
    """An open picker shows every option, a list other rows', and a preview what was typed."""
    if not saved:
        return typed and not any(_has(line.screen, target) for line in lines if _sends(line))
    before = takewhile(lambda line: not _entry(line), lines)
    alike = (line.screen for line in before if _likeness(line.screen, last) >= SAME_PAGE)
    return typed or "value" in target or not any(_has(screen, target) for screen in alike)


def _way_to(last: Screen, lines: Sequence[Line], gone: set[str]) -> Sequence[Line]:
    """The lines that led to a page like the last one, before anything was entered or removed."""
    entries = [bool(_entry(line)) for line in lines]
    form = entries.index(True) if any(entries) else len(lines)
    sent = next((n for n in range(form, len(lines)) if not entries[n]), len(lines))
    likeness = [
        _likeness(line.screen, last)
        * (not gone or any(element.label in gone for element in line.screen.elements))
        for line in lines[: sent + 1]
    ]
    best = likeness.index(max(likeness))
    return lines[: min(best, form)] if max(likeness) >= SAME_PAGE else []


def _likeness(one: Screen, other: Screen) -> float:
    def controls(elements: Sequence[Element]) -> set[str]:
        return {mask(element.label) for element in elements if element.interactive}

    first, second = controls(one.elements), controls(other.elements)
    return 2 * len(first & second) / (len(first) + len(second) or 1) * (one.app == other.app)
