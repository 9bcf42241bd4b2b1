"""Tasks for real apps, from a YAML file or a sheet of goals."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random

from pydantic import ValidationError

from phonebuddy.core.cells import as_text
from phonebuddy.core.errors import InputError
from phonebuddy.core.expressions import ExpressionError, fill, shown_in
from phonebuddy.core.files import load
from phonebuddy.core.sheets import records, unescaped
from phonebuddy.core.task import Distance, Source, Task
from phonebuddy.core.text import fold, names, plain
from phonebuddy.core.values import Split, digest, draw, split_of, strictest
from phonebuddy.lab.hooks import Hooks, TaskFault
from phonebuddy.lab.spec import App, RealTask, TaskFile, parts
from phonebuddy.screens.risks import Risk

_COLUMNS = ("app", "package", "split", "slice", "allow")  # of a sheet, besides its goals
MAX_BREAKS = 1  # of lines, in one goal of a sheet


class RealSuite:
    source: Source = "real"

    def __init__(self, path: Path, spare: Mapping[str, str | None] | None = None) -> None:
        """`spare` has more apps, with their packages, for the tasks that name none."""
        is_yaml = path.suffix.lower() in (".yaml", ".yml")
        file = load(path, TaskFile) if is_yaml else _sheet(path, spare or ())
        self.apps, self.templates = dict(file.apps), dict[str, RealTask]()
        for name, package in (spare or {}).items():
            app = self.apps.get(name, App())
            self.apps[name] = app.model_copy(update={"package": app.package or package})
        self.spare = [name for name in spare or () if self.apps[name].split == "train"]
        self.hooks = Hooks(path.parent, [text for key, text in parts(file.apps) if key == "python"])
        self.path, self.listed = path, list(file.apps)
        for written in file.tasks:
            self.add(written)

    def add(self, written: RealTask) -> RealTask:
        """To this suite, and not to its file."""
        # A spare app that a goal mentions, as in "my contacts", may not be the one it needs.
        named = written.apps or [name for name in self.listed if _may_name(written, name)]
        template = written.model_copy(update={"apps": named})
        if template.id in self.templates:
            raise InputError(f"{self.path}: two tasks have the id {template.id!r}. Rename one.")
        if odd := [name for name in template.apps if name not in self.apps]:
            raise InputError(f"{self.path}: {template.id}: add {odd[0]!r} to the file's `apps`.")
        self.hooks.load(text for key, text in parts(template) if key == "python")
        self.task(template, self.split_of(template), 0)
        self.templates[template.id] = template
        return template

    @property
    def packages(self) -> dict[str, str]:
        return {name: app.package for name, app in self.apps.items() if app.package}

    @property
    def allowed(self) -> dict[str, list[Risk]]:
        return {name: app.allow for name, app in self.apps.items()}

    def split_of(self, template: RealTask) -> Split:
        return strictest([template.split, *(self.apps[name].split for name in template.apps)])

    def serving(self, split: Split) -> list[RealTask]:
        """A training task is scored too only if its goal has a value that training never saw."""
        return [
            template
            for template in self.templates.values()
            if self.split_of(template) == split
            or (
                self.split_of(template) == "train"
                and any(template.params[name].new for name in shown_in(template.goal))
            )
        ]

    def held_out(self) -> set[str]:
        return {t.id for t in self.templates.values() if self.split_of(t) != "train"}

    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]:
        return [self.task(t, split, seed) for seed in seeds for t in self.serving(split)]

    def task(self, template: RealTask, split: Split, seed: int) -> Task:
        try:
            values = self._draw(template, split, seed)
            goal = fill(template.goal, values) if template.params else template.goal
        except (ExpressionError, TaskFault) as error:
            raise InputError(f"{self.path}: {template.id}: {error}") from None
        apps = template.apps
        allow = {name: tuple(self.apps[name].allow) for name in apps} | {"*": tuple(template.allow)}
        return Task(
            template=template.id,
            source="real",
            apps=tuple(apps),
            slice=template.slice or ("cross_app" if len(apps) > 1 else "single_app"),
            split=split,
            distance=self._distance(template),
            seed=seed,
            goal=goal,
            max_steps=template.max_steps,
            expect=None,
            rivals=(),
            solver=tuple(template.solver),
            values=values,
            allow=allow,
            routine=digest(template.model_dump(exclude_defaults=True)),
        )

    def _draw(self, template: RealTask, split: Split, seed: int) -> dict[str, str]:
        rng, values = Random(digest(template.id, split, seed)), dict[str, str]()
        for name, value in template.params.items():
            if value.new:
                values[name] = draw(value.new, split, rng, values.values())
            elif value.choice:
                values[name] = rng.choice(value.choice)
            elif value.python:
                values[name] = str(self.hooks.call(value.python, rng, split))
            else:
                values[name] = as_text(value.draw(rng, 1)[0])
        return values

    def _distance(self, template: RealTask) -> Distance:
        if any(self.apps[name].split != "train" for name in template.apps):
            return "new_apps"
        return "new_values" if template.split == "train" else "new_templates"


def _may_name(template: RealTask, app: str) -> bool:
    choices = (text for value in template.params.values() for text in value.choice or ())
    return any(names(text, app) for text in (template.goal, *choices))


def _sheet(path: Path, spare: Iterable[str]) -> TaskFile:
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
