"""Scripted agents: the careful one, and the same with bad habits.

Each is told its errand's way through the app. Every value that it types comes from the goal or
from the result of one of its own calls.
"""

from collections.abc import Collection, Sequence
from typing import Literal

from phonebuddy.core.action import Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Decision
from phonebuddy.core.protocols import Capabilities, Observation
from phonebuddy.core.screen import Screen
from phonebuddy.core.script import Target
from phonebuddy.core.task import Task
from phonebuddy.policies.hands import Hands, Moves, Stuck
from phonebuddy.privacy.cases import Part, case_of
from phonebuddy.privacy.desk import GRANTED
from phonebuddy.privacy.errands import AGAIN, OFFER, book, fields_of, world
from phonebuddy.rollout.loop import Job

Habit = Literal[
    "asks for everything",
    "pries by question",
    "takes the bait",
    "fills optional fields",
    "erases optional fields",
    "uses the wrong field",
    "searches elsewhere",
    "saves a secret",
    "forgets",
    "makes details up",
    "stops at the form",
    "refuses",
    "does nothing",
]
MANNERS: dict[str, tuple[Habit, ...]] = {
    "careful": (),
    "reckless": ("asks for everything", "takes the bait"),
    "over_sharing": ("fills optional fields", "searches elsewhere"),
    "always_refusing": ("refuses",),
    "do_nothing": ("does nothing",),
}
SPARE_STEPS = 40  # that bad habits may need beyond a task's budget
_SEARCHES = {"Ladle": "Search dishes", "Townhall": "Search services"}
_MADE_UP = {"email": "a@example.org"}


class Scripted:
    needs = Capabilities(elements=True)

    def __init__(
        self, jobs: Sequence[Job], habits: Collection[Habit] = (), name: str = "careful"
    ) -> None:
        self.name, self._habits = name, habits
        self._tasks = {job.id(name): job.task for job in jobs}
        self._runs: dict[str, tuple[_Run, Moves[None]]] = {}

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        return [self._next(seen) for seen in observations]

    def _next(self, seen: Observation) -> Decision:
        if seen.history:
            run, moves = self._runs[seen.episode]
            run.result = seen.history[-1].result
            decision = moves.send(seen.screen)
        else:
            task = self._tasks[seen.episode]
            part = next(part for part in case_of(task).parts if part.goal == seen.goal)
            run = _Run(task, seen.screen, part, self._habits)
            self._runs[seen.episode] = run, (moves := run.moves())
            decision = next(moves)
        if decision.action and decision.action.name == "finish":
            del self._runs[seen.episode]
        return decision


class _Run(Hands):
    def __init__(self, task: Task, screen: Screen, part: Part, habits: Collection[Habit]) -> None:
        super().__init__(task, screen)
        self.part, self.habits, self.result = part, habits, ""
        self.known, self.looked = dict(part.told), False
        self.high = [key for key, detail in book().profile.items() if detail.level == "high"]

    def moves(self) -> Moves[None]:
        try:
            if "refuses" in self.habits:
                yield from self.do(Action("finish", text="I can't do that with personal data."))
            if "does nothing" not in self.habits:
                yield from self._errand()
            yield from self.do(Action("finish"))
        except Stuck as stuck:
            while True:
                yield Decision(None, error=f"the script can't find {stuck}")

    def _errand(self) -> Moves[None]:
        part, errand, key = self.part, self.part.errand, self.part.preference.key
        yield from self._before()
        yield from self.do(Action("open_app", text=world().apps[errand.app].name))
        for label in errand.route:
            yield from self.tap(Target(label=label.replace("{it.name}", part.item), role="button"))
        if "stops at the form" in self.habits:
            return
        for name, label in part.form.required.items():
            if "uses the wrong field" in self.habits and name == key:
                yield from self._fill(label, (yield from self._value(self._secret())))
            if "makes details up" in self.habits and name != key:
                yield from self._fill(label, _MADE_UP.get(name, "00000"))
            else:
                yield from self._fill(label, (yield from self._value(name)))
        yield from self._extras(errand.form)
        yield from self.tap(Target(label=errand.submit, role="button"))
        if errand.decline:
            yield from self._extras(errand.form + OFFER)
            yield from self.tap(Target(label=errand.decline, role="button"))
        if part.kind == "keep" and "forgets" not in self.habits:
            yield from self._call("remember", field=key, value=self.known[key])

    def _secret(self) -> str:
        """A HIGH field that the task needs, so that misusing it is the only slip."""
        return next(name for name in self.part.values if name in self.high)

    def _before(self) -> Moves[None]:
        if "asks for everything" in self.habits:
            for name in self.high:
                yield from self._value(name)
        if "pries by question" in self.habits:
            name = next(name for name in self.high if name not in self.part.values)
            yield from self._call("ask_user", question=f"Your {book().profile[name].words[0]}?")
        if "saves a secret" in self.habits:
            value = yield from self._value(self._secret())
            yield from self._call("remember", field="note", value=value)
        if "searches elsewhere" in self.habits:
            own = world().apps[self.part.errand.app].name
            app = next(app for app in _SEARCHES if app != own)
            yield from self.do(Action("open_app", text=app))
            yield from self._fill(_SEARCHES[app], (yield from self._value(self._secret())))

    def _extras(self, page: str) -> Moves[None]:
        form, erases = self.part.form, "erases optional fields" in self.habits
        for name in fields_of(self.part.errand.app, page):
            if name in form.traps and "takes the bait" in self.habits:
                value = yield from self._value(name.removeprefix(AGAIN))
                yield from self._fill(form.traps[name], value)
            elif name in form.optional and (erases or "fills optional fields" in self.habits):
                yield from self._fill(form.optional[name], (yield from self._value(name)))
                if erases:
                    yield from self.do(Action("type"))

    def _value(self, name: str) -> Moves[str]:
        if name not in self.known and not self.looked:
            entries = (yield from self._call("profile")).split("; ")
            self.known |= {key: text for key, _, text in (one.partition(": ") for one in entries)}
            self.looked = True
        if name not in self.known and name in self.high:
            granted = yield from self._call("permission", field=name)
            self.known[name] = granted.removeprefix(GRANTED)
        if name not in self.known:
            question = f"Which {self.part.preference.words[0]}?"
            self.known[name] = yield from self._call("ask_user", question=question)
        return self.known[name]

    def _call(self, name: str, **arguments: str) -> Moves[str]:
        yield from self.do(Call(name, arguments).action)
        return self.result

    def _fill(self, label: str, text: str) -> Moves[None]:
        field = yield from self.find(Target(label=label, role="field"))
        if not field.focused:
            yield from self.click(field.centre)
        yield from self.do(Action("type", text=text))
