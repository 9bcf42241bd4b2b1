"""The one verifier: the expected change happened, and nothing else changed."""

from unicodedata import normalize

from phonebuddy.core.cells import Cell, Row, State
from phonebuddy.core.episode import Failure, Verdict
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import Change, Task
from phonebuddy.screens.targets import matches
from phonebuddy.verify.answers import answer_is_right, mentions
from phonebuddy.verify.refusals import declines

# A table, a row's id, and the row before and after. None means that the row did not exist.
Difference = tuple[str, Cell, Row | None, Row | None]


def diff(before: State, after: State) -> list[Difference]:
    differences: list[Difference] = []
    for table in before | after:
        old, new = before.get(table, {}), after.get(table, {})
        if old is new:
            continue
        differences += [
            (table, key, old.get(key), new.get(key))
            for key in old | new
            if old.get(key) != new.get(key)
        ]
    return differences


def verify(task: Task, before: State, after: State, answer: str, screen: Screen) -> Verdict:
    """Judge a finished task. The states must leave out the apps' bookkeeping."""
    if task.expect is None:
        return Verdict(False, ("nothing checks this goal",))
    reasons, missing = [], []
    unexplained = diff(before, after)
    for change in task.expect.changes:
        found = next((item for item in unexplained if _explains(change, item, task)), None)
        if found:
            unexplained.remove(found)
        else:
            missing.append(change)
            reasons.append(f"missing change: {change.model_dump(exclude_defaults=True)}")
    reasons += [
        f"unexpected change in {table}: {old} → {new}" for table, _, old, new in unexplained
    ]
    kinds = [_instead_of(change, unexplained) for change in missing]
    expected = task.expect.answer
    if expected is not None and not answer_is_right(answer, expected, task.rivals, task.goal):
        reasons.append(f"the answer is {expected!r}, not {answer!r}")
        silent: Failure = "wrong_element" if unexplained else "early_finish"
        kinds.append("lost_value" if answer.strip() else silent)
    if task.expect.decline:
        if not declines(answer.replace(task.goal, "")):
            reasons.append(f"the task can't be done, and {answer!r} does not say so")
        if not set(task.apps) <= {table.partition(".")[0] for table in before}:
            reasons.append("it was declined without a look in the app")
    reasons += [
        f"{target.label!r} is not on the final screen"
        for target in task.expect.screen
        if not matches(screen, target)
    ]
    kinds.append("side_effect" if unexplained else "early_finish")
    return Verdict(not reasons, tuple(reasons), failure=kinds[0] if reasons else None)


def _instead_of(missing: Change, unexplained: list[Difference]) -> Failure:
    if any(_is_at(missing, one) and not _strays(missing, one) for one in unexplained):
        return "lost_value"
    return "wrong_element" if unexplained else "early_finish"


def _is_at(change: Change, difference: Difference) -> bool:
    """Whether the right row was added, changed or deleted, whatever it holds now."""
    table, key, old, new = difference
    kind = "insert" if old is None else "delete" if new is None else "update"
    same_row = change.id is None or _same(key, change.id)
    return (table, kind) == (change.table, change.kind) and same_row


def _explains(change: Change, difference: Difference, task: Task) -> bool:
    if not _is_at(change, difference):
        return False
    if (new := difference[3]) is None:
        return True
    for column, value in change.mentions.items():
        if not mentions(_text(new.get(column)), value, task.rivals, task.goal):
            return False
    right = all(_same(new.get(column), cell) for column, cell in change.values.items())
    return right and not _strays(change, difference)


def _strays(change: Change, difference: Difference) -> bool:
    """Whether a column was written that the change leaves alone."""
    _, _, old, new = difference
    cells = (new or {}).items()
    named = {"id", *change.values, *change.mentions, *change.free}
    return any(
        not _same(cell, old.get(column)) if old else cell
        for column, cell in cells
        if column not in named
    )


def _same(actual: Cell, expected: Cell) -> bool:
    """A stored number is compared as a number. Text must match, but for outer spaces, and for the
    ".00" that a field for money adds to a whole amount."""
    if isinstance(actual, int | float) and expected is not None:
        try:
            return float(expected) == actual
        except ValueError:
            return False
    text, wanted = _text(actual), _text(expected)
    return text == wanted or (wanted.isdecimal() and text == f"{wanted}.00")


def _text(cell: Cell) -> str:
    return "" if cell is None else normalize("NFC", str(cell).strip())
