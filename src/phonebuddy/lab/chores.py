"""Steps and checks that run outside episodes: no policy sees them, and nothing stores them."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from phonebuddy.core.expressions import ExpressionError, fill
from phonebuddy.core.script import Target
from phonebuddy.core.text import fold
from phonebuddy.lab.hooks import Context, Hooks, TaskFault
from phonebuddy.lab.spec import Check, Chore, Pulled, Shown
from phonebuddy.policies.scripts import Run
from phonebuddy.screens.targets import matches
from phonebuddy.verify.answers import answer_is_right

MAX_ACTIONS = 200  # of one line


class NotFound(TaskFault):
    """A step's target is not on the screen."""


@dataclass(frozen=True)
class Chores:
    hooks: Hooks
    pull: Callable[[str], bytes | None]  # None for a file that is not there
    wipe: Callable[[str], None]
    has: Callable[[str], bool]

    def require(self, apps: Iterable[str], context: Context) -> None:
        for app in apps:
            if not self.has(app):
                raise TaskFault(f"{context.serial} has no app {app!r}. Check its name and package.")

    def do(self, steps: Sequence[Chore], context: Context) -> None:
        for step in steps:
            if app := step.open or step.wipe:
                self.require([fill(app, context.values)], context)
            if step.python:
                self.hooks.call(step.python, context)
            elif step.wipe:
                self.wipe(fill(step.wipe, context.values))
            else:
                _play(step, context)

    def failures(self, checks: Sequence[Check], context: Context) -> list[str]:
        """What does not hold. A rubric is left to the judge."""
        try:
            return [reason for check in checks if (reason := self._failure(check, context))]
        except ExpressionError as error:
            raise TaskFault(f"the check can't be made: {error}") from None

    def _failure(self, check: Check, context: Context) -> str:
        values = context.values
        if target := check.screen or check.absent:
            if _shows(target, context) != bool(check.screen):
                where = "is not on" if check.screen else "is still on"
                held = f" with {fill(target.value, values)!r}" if target.value else ""
                return f"{fill(target.label, values)!r}{held} {where} the screen"
        elif check.answer:
            expected = fill(check.answer, values)
            if not answer_is_right(context.answer, expected, (), context.task.goal):
                return f"the answer is {expected!r}, not {context.answer!r}"
        elif check.file and not self._holds(check.file, values):
            return f"{fill(check.file.path, values)} does not hold what is expected"
        elif check.python:
            if not isinstance(passed := self.hooks.call(check.python, context), bool):
                raise TaskFault(f"{check.python} should return True or False")
            return "" if passed else f"{check.python} returned False"
        return ""

    def _holds(self, file: Pulled, values: dict[str, str]) -> bool:
        path = fill(file.path, values)
        if (data := self.pull(path)) is None:
            return False
        if file.contains:
            return fill(file.contains, values) in data.decode("utf-8", "replace")
        with TemporaryDirectory() as folder:
            (copy := Path(folder) / "db").write_bytes(data)
            # Android keeps a database's newest rows in this file, for a long time.
            if recent := self.pull(f"{path}-wal"):
                copy.with_name("db-wal").write_bytes(recent)
            try:
                with closing(sqlite3.connect(copy)) as database:
                    row = database.execute(file.query or "", values).fetchone()
            except sqlite3.Error as error:
                raise TaskFault(f"{path} can't be queried: {error}") from None
        return row is not None and row not in ((0,), (None,))  # as COUNT(*) and MAX give for none


def _play(step: Chore, context: Context) -> None:
    task = replace(context.task, solver=(step,), values=context.values)
    run = Run(task, context.phone.observe(), None)
    moves = run.moves()
    decision = next(moves)
    for _ in range(MAX_ACTIONS):
        if not decision.action:
            raise NotFound(decision.error.replace("the solver", f"the step `{step.kind}`", 1))
        if decision.action.name == "finish":
            context.values.update(run.values)
            return
        context.phone.act(decision.action)
        decision = moves.send(context.phone.observe())
    raise TaskFault(f"the step `{step.kind}` took more than {MAX_ACTIONS} actions")


def _shows(shown: Shown, context: Context) -> bool:
    label, row = fill(shown.label, context.values), shown.row and fill(shown.row, context.values)
    target = Target(label=label, row=row, role=shown.role, nth=shown.nth)
    found = matches(context.phone.observe(), target)
    if shown.value is None:
        return bool(found)
    return fold(fill(shown.value, context.values)) in (fold(element.value) for element in found)
