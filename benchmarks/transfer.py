"""Reconstructs a third-party app from exploration alone, and runs the mock's tasks on both.

The real verdict comes from the app's own database, which the reconstruction never sees.
An argument names an episode store that holds the exploration, or is to hold it.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from phonebuddy.core.cells import Cell, Row, State, as_text, number_in
from phonebuddy.core.episode import Episode
from phonebuddy.core.script import Instruction
from phonebuddy.core.task import Task
from phonebuddy.devices.bench.environment import Bench
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.reconstruct.build import reconstruct
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.exploration import explore
from phonebuddy.verify.verifier import diff
from phonebuddy.world import World, WorldEnvironment

ROOT = Path(__file__).parents[1]
APP, NAME, STEPS = "chef", "Chef", 900
EACH = 15  # tasks that enter new values, and as many others


def chosen(world: World) -> list[Task]:
    """The templates in turn, seed after seed. Storage can't show that a page was opened."""
    tasks = {task.goal: task for task in reversed(world.suite.tasks("train", range(EACH)))}
    usable = [task for task in reversed(tasks.values()) if task.expect and not task.expect.screen]
    usable.sort(key=lambda task: task.seed)
    new = [task for task in usable if any(name.startswith("new_") for name in task.values)]
    return new[:EACH] + [task for task in usable if task not in new][:EACH]


def runs(task: Task, rows: State) -> Iterator[tuple[str, Task]]:
    """The solver, and its near misses."""
    yield "solver", task
    assert task.expect is not None
    if task.expect.changes:
        yield "stop early", replace(task, solver=task.solver[:-1] or (Instruction(press="home"),))
    for name, value in task.values.items():
        if name.startswith("new_"):
            near = value[:-1] + ("8" if value[-1] == "7" else "7")
            yield "nearly right value", replace(task, values={**task.values, name: near})
            break
    for name, value in task.values.items():
        if name.startswith("row.") and (column := _column(rows, value)):
            other = column[(column.index(value) + 1) % len(column)]
            yield "wrong row", replace(task, values={**task.values, name: other})
            break


def _column(rows: State, value: str) -> list[str]:
    for table in rows.values():
        for row in table.values():
            for column in (column for column, cell in row.items() if cell == value):
                return [as_text(other[column]) for other in table.values()]
    return []


def _equal(cell: Cell, text: Cell) -> bool:
    stored, shown = as_text(cell).strip().casefold(), as_text(text).strip().casefold()
    number = number_in({"on": "1", "off": "0"}.get(shown, shown))
    return stored == shown or (number is not None and number_in(stored) == number)


def _holds(row: Row, text: Cell) -> bool:
    return any(_equal(cell, text) for column, cell in row.items() if column != "id")


def stored_verdict(task: Task, mock: State, before: State, after: State, answer: str) -> bool:
    """A mock table stands for the real one that has most of its rows' names. Just the wanted row
    may change, in the wanted way. A deletion may also take the row's id out of lists of ids."""
    assert task.expect is not None
    changes = diff(before, after)
    if not task.expect.changes:
        rows = (row for table in before.values() for row in table.values())
        named = [value for name, value in task.values.items() if name.startswith("row")]
        about = (row for row in rows if not named or _holds(row, named[-1]))
        return not changes and bool(answer) and any(_holds(row, answer) for row in about)
    (wanted,) = task.expect.changes
    names = {
        as_text(key): next(cell for column, cell in row.items() if column != "id")
        for key, row in mock[wanted.table].items()
    }
    table = max(
        before,
        key=lambda t: sum(_holds(row, n) for row in before[t].values() for n in names.values()),
    )
    if wanted.delete:
        changes = [one for one in changes if not _only_ids(one[2], one[3])]
    if len(changes) != 1 or changes[0][0] != table:
        return False
    _, _, old, new = changes[0]
    if (old is None, new is None) != (bool(wanted.insert), bool(wanted.delete)):
        return False
    if old and not _holds(old, names[str(wanted.id)]):
        return False
    fresh = {
        c: cell for c, cell in (new or {}).items() if not old or (old[c] or "") != (cell or "")
    }
    asked = all(any(_equal(cell, v) for v in wanted.values.values()) for cell in fresh.values())
    return all(_holds(fresh, value) for value in wanted.values.values()) and (asked or not old)


def _only_ids(old: Row | None, new: Row | None) -> bool:
    return bool(old and new and all(c.endswith("_ids") for c in old if old[c] != new[c]))


def _said(episode: Episode) -> str:
    if episode.status == "fault":
        raise SystemExit(f"The bench failed, which is no result: {episode.reasons}")
    action = episode.steps[-1].decision.action
    return action.text if action and action.name == "finish" else ""


def measure(bench: Bench, world: World) -> Iterator[dict[str, Any]]:
    for task in chosen(world):
        assert task.expect is not None
        rows = world.suite.rows(task.apps[0], task.split, task.seed)
        changes = task.expect.changes
        for kind, run in runs(task, rows):
            (mock,) = demonstrate([WorldEnvironment(world)], [run])
            # The mock holds the rows that the exploration saw, which are those of seed 0.
            (real,) = demonstrate([bench], [replace(run, source="real", expect=None, seed=0)])
            passed = stored_verdict(task, rows, bench.seeded, bench.tables(), _said(real))
            result = {"goal": task.goal, "job": changes[0].kind if changes else "question"}
            result |= {"template": task.template, "run": kind}
            yield result | {"mock": mock.status == "success", "real": passed}


def main() -> None:
    folder = ROOT / "reports" / "benchmarks"
    with (
        TemporaryDirectory() as scratch,
        closing(Bench(ROOT / "appium", Path(scratch) / "logs", apps=[APP])) as bench,
    ):
        store = EpisodeStore(Path(sys.argv[1]) if sys.argv[1:] else Path(scratch) / "store")
        walk = explore(bench, NAME, STEPS, done=store.finished_ids(), screenshots=True)
        for episode in store.record(walk, 1):
            print(f"Explored for {len(episode.steps)} steps.", flush=True)
        summary = reconstruct(store, folder / "transfer", store)
        results = []
        for result in measure(bench, World.load([], [folder / "transfer"])):
            results.append(result)
            print(json.dumps(result), flush=True)
    solvers = [one for one in results if one["run"] == "solver"]
    totals = {
        "tasks": Counter(one["job"] for one in solvers),
        "templates": len({one["template"] for one in solvers}),
        "solvers_that_transfer": [sum(one["real"] for one in solvers), len(solvers)],
        "verdicts_that_agree": [sum(one["real"] == one["mock"] for one in results), len(results)],
        "reconstruction": asdict(summary),
    }
    (folder / "transfer.json").write_text(json.dumps(totals | {"runs": results}, indent=2) + "\n")
    print(json.dumps(totals, indent=2))


if __name__ == "__main__":
    main()
