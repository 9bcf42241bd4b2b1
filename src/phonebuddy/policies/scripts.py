"""Runs a task's solver through the screen alone, with seeded detours."""

import re
from collections.abc import Sequence
from random import Random

from phonebuddy.core.action import SCROLLS, Action
from phonebuddy.core.cells import as_number, as_text, rank
from phonebuddy.core.episode import Decision
from phonebuddy.core.expressions import ExpressionError, fill
from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.script import Gather, Instruction, Read, Target
from phonebuddy.core.task import Task
from phonebuddy.policies.hands import MAX_REPEATS, MAX_SCROLLS, Hands, Moves, Stuck
from phonebuddy.screens.risks import risks_of
from phonebuddy.screens.targets import CUT

# A detour must be something that going back undoes. That rules out these, and every risk.
_COMMITS = re.compile(
    r"\b(save|submit|send|delete|remove|pay|buy|order|confirm|yes|sure|log ?out|deactivate)\b"
    "|保存|提交|确[定认]|確[定認]|^是的?$",
    re.IGNORECASE,
)
_PULL = ((500, 10), (500, 600))


class Run(Hands):
    """One episode's progress through a solver."""

    def __init__(self, task: Task, screen: Screen, detour: Random | None) -> None:
        super().__init__(task, screen)
        self.detour, self.values = detour, dict(task.values)
        self.last_tap: Target | None = None

    def moves(self) -> Moves[None]:
        try:
            yield from self._script(self.task.solver)
            yield from self.do(Action("finish"))
        except (Stuck, ExpressionError) as stuck:
            while True:
                yield Decision(None, error=f"the solver can't find {stuck}")

    def _script(self, script: Sequence[Instruction]) -> Moves[None]:
        for line in script:
            yield from self._line(line)

    def _line(self, line: Instruction) -> Moves[None]:
        if line.open:
            yield from self.do(Action("open_app", text=self._text(line.open)))
        elif line.switch:
            yield from self.do(Action("button_press", text="menu"))
            yield from self.tap(Target(label=self._text(line.switch)))
        elif line.tap:
            yield from self._wander(target := self._target(line.tap))
            yield from self.tap(target)
            self.last_tap = target
        elif line.hold:
            element = yield from self.find(self._target(line.hold))
            yield from self.do(Action("long_press", (element.centre,), milliseconds=800))
        elif line.swipe:
            y = (yield from self.find(self._target(line.swipe))).centre[1]
            yield from self.do(Action("scroll", ((700, y), (200, y))))
        elif line.fill:
            field = yield from self._field(line.fill.field)
            if not field.focused:
                yield from self.click(field.centre)
            yield from self.do(Action("type", text=self._text(line.fill.text)))
            if line.fill.enter:
                yield from self.do(Action("button_press", text="enter"))
        elif line.paste:
            field = yield from self._field(line.paste)
            yield from self.do(Action("long_press", (field.centre,), milliseconds=800))
            yield from self.tap(self.word("Paste"))
        elif line.set:
            self.detour, field_name = None, Target(label=line.set.field, row=line.set.row)
            yield from self.set(self._target(field_name), self._text(line.set.to))
        elif line.press:
            yield from self.do(Action("button_press", text=line.press))
        elif line.pull:
            yield from self.do(Action("scroll", _PULL))
        elif line.scroll_to:
            yield from self.find(self._target(line.scroll_to))
        elif line.read:
            yield from self._read(line.read)
        elif line.gather:
            yield from self._gather(line.gather)
        elif branch := line.branch:
            if branch.visible:
                holds = bool(self.seen(self._target(branch.visible)))
            else:
                holds = self._text(f"{{=not ({branch.when})}}") == "off"
            yield from self._script(branch.then if holds else branch.otherwise)
        elif line.repeat:
            for _ in range(MAX_REPEATS):
                if self.seen(self._target(line.repeat.visible)):
                    yield from self._script(line.repeat.do)
        elif line.answer is not None:
            yield from self.do(Action("finish", text=self._text(line.answer)))

    def _text(self, text: str) -> str:
        return fill(text, self.values, self.task.language)

    def _target(self, target: Target) -> Target:
        filled = {"label": self._text(target.label), "row": target.row and self._text(target.row)}
        return target.model_copy(update=filled)

    def _field(self, label: str) -> Moves[Element]:
        self.detour = None  # leaving a form would lose what was typed
        return (yield from self.find(Target(label=self._text(label), role="field")))

    def _pattern(self, match: str) -> re.Pattern[str]:
        def literal(part: str) -> str:
            return ".*".join(re.escape(self._text(piece)) for piece in part.split(CUT))

        head, star, tail = re.split(r"(\*(?![^{}]*\}))|$", match, maxsplit=1)
        head = literal(head).replace(".*", ".*?") if CUT in head else literal(head)
        return re.compile(f"{head}{'(.+?)' if star else '()'}{literal(tail)}", re.DOTALL)

    def _keep(self, name: str, value: str, note: str) -> None:
        self.values[name] = value
        self.thought = f"{self.thought}; {note}" if self.thought else note

    def _read(self, read: Read) -> Moves[None]:
        pattern, name = self._pattern(read.match), read.at or read.row
        place = Target(label=self._text(name or ""))

        def look() -> tuple[str, str] | None:
            for anchor in self.seen(place) if name else self.screen.elements:
                row = self.screen.row_of(anchor)
                start = row.index(anchor)
                ends = set(range(len(row))) - {start} if read.row else {start + read.offset}
                for end in sorted(ends.intersection(range(len(row)))):
                    if found := pattern.fullmatch(row[end].value or row[end].label):
                        # Retracing the row from the label that the goal names to the value is far
                        # easier for a small model than producing the value cold.
                        path = row[start:end] or ([anchor] if end != start or anchor.value else [])
                        return found[1], ", ".join([*(cell.label for cell in path), found[1]])
            return None

        if read.at and look() is None:
            yield from self._uncover(place, read.offset)
        self._keep(read.into, *(yield from self.scroll_until(look, f"a value for {read.into!r}")))

    def _gather(self, gather: Gather) -> Moves[None]:
        pattern, having = self._pattern(gather.match), self._pattern(gather.having or CUT)
        found: dict[tuple[str, str], None] = {}  # each row's first label, and its value
        previous = None
        for _ in range(MAX_SCROLLS):
            if self.screen == previous:
                break
            for row in dict.fromkeys(map(self.screen.row_of, self.screen.elements)):
                texts = [cell.value or cell.label for cell in row]
                value = next(filter(None, map(pattern.fullmatch, texts)), None)
                if value and row[0].row is not None and any(map(having.fullmatch, texts)):
                    found[row[0].label, value[0] if gather.reduce == "count" else value[1]] = None
            previous = self.screen
            yield from self.do(Action("scroll", SCROLLS["down"]))
        ordered = sorted(found, key=lambda pair: rank(pair[1]))
        if gather.reduce in ("count", "sum"):
            total = sum(as_number(value) for _, value in found)
            result = as_text(total if gather.reduce == "sum" else len(found))
        elif not ordered:
            raise Stuck(f"a row for {gather.into!r}")
        else:
            label, result = ordered[0 if gather.reduce in ("min", "least") else -1]
            result = label if gather.reduce in ("least", "most") else result
        self._keep(gather.into, result, result)

    def _uncover(self, target: Target, offset: int) -> Moves[None]:
        """Swipe a row that ends too soon. A wide table scrolls only under the finger."""
        for anchor in self.seen(target)[:1]:
            row = self.screen.row_of(anchor)
            if 1 < len(row) <= row.index(anchor) + offset:
                path = tuple((x, anchor.centre[1]) for x, _ in SCROLLS["right"])
                yield from self.do(Action("scroll", path))

    def _wander(self, target: Target) -> Moves[None]:
        """Perhaps tap a wrong button, once an episode, and go back if the target is lost."""
        right = self.seen(target)
        if not (self.detour and right) or self.thought or self.detour.random() < 0.4:
            return
        wrong = [
            element
            for element in self.screen.elements
            if element.role == "button"
            and element not in right
            and not _commits(element, self.screen)
        ]
        if not wrong or any(_commits(element, self.screen) for element in right):
            return
        element, self.detour, before = self.detour.choice(wrong), None, self.screen
        yield from self.do(Action("click", (element.centre,)), detour=True)
        if not self.seen(target) or _headings(self.screen) != _headings(before):
            yield from self.do(Action("button_press", text="back"))
            if self.screen.app != before.app:  # what the tap opened was no page of its own
                yield from self.do(Action("open_app", text=before.app))
            if self.last_tap and not self.seen(target) and self.seen(self.last_tap):
                yield from self.tap(self.last_tap)  # going back from a tab leads to the first one


def _commits(element: Element, screen: Screen) -> bool:
    tap = Action("click", (element.centre,))
    return bool(_COMMITS.search(element.label) or risks_of(tap, screen))


def _headings(screen: Screen) -> list[str]:
    return [element.label for element in screen.elements if element.role == "heading"]
