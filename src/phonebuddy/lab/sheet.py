"""A sheet of goals, read as a task file."""

import re
from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from phonebuddy.core.errors import InputError
from phonebuddy.core.sheets import records, unescaped
from phonebuddy.core.text import fold, plain
from phonebuddy.core.values import digest, split_of
from phonebuddy.lab.spec import App, RealTask, TaskFile

_COLUMNS = ("app", "package", "split", "slice", "allow")  # of a sheet, besides its goals
MAX_BREAKS = 1  # of lines, in one goal of a sheet


def read_sheet(path: Path, spare: Iterable[str]) -> TaskFile:
    """Ids and splits come from the goals' words, so sorting the rows or adding some moves none."""
    tasks: dict[str, RealTask] = {}
    apps: dict[str, App] = {}
    lines: dict[str, int] = {}
    spellings = {fold(name): name for name in spare}
    for line, cells in records(path, ["goal"], _COLUMNS, bare=True):
        goal = " ".join(unescaped(cells["goal"]).split())
        named = filter(None, (" ".join(name.split()) for name in cells.get("app", "").split("+")))
        if cells["goal"].count("\n") > MAX_BREAKS:
            raise InputError(f"{path}:{line}: a goal runs over many lines. Close its quotes.")
        given = {
            "id": f"sheet.{digest(fold(goal))[:10]}",
            "goal": goal.replace("{", "｛").replace("}", "｝"),
            "apps": [spellings.setdefault(fold(name), name) for name in named],
            "slice": re.sub("[ -]", "_", plain(cells.get("slice", ""))) or None,
            "split": plain(cells.get("split", "")) or split_of(fold(goal)),
            "allow": sorted(set(re.findall(r"[^\s,;+]+", plain(cells.get("allow", ""))))),
        }
        try:
            task = RealTask.model_validate(given)
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(f"{path}:{line}: {problem['loc'][0]}: {problem['msg']}") from None
        first, earlier = lines.setdefault(task.id, line), tasks.setdefault(task.id, task)
        for key in ("split", "apps", "slice", "allow"):
            if getattr(earlier, key) != getattr(task, key):
                raise InputError(
                    f"{path}:{line}: line {first} has this goal with another "
                    f"{key.removesuffix('s')}. Remove one."
                )
        apps |= {name: App() for name in task.apps if name not in apps}
        if package := cells.get("package"):
            if len(task.apps) != 1 or apps[task.apps[0]].package not in (None, package):
                raise InputError(f"{path}:{line}: give a package to one app, and one to each app")
            apps[task.apps[0]] = App(package=package)
    if not tasks:
        raise InputError(f"{path} has no goal. Write one on each line.")
    return TaskFile(version=1, apps=apps, tasks=sorted(tasks.values(), key=lambda task: task.id))
