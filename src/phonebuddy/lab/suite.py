"""Tasks for real apps, from a YAML file or a sheet of goals."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random

from phonebuddy.core.cells import as_text
from phonebuddy.core.errors import InputError
from phonebuddy.core.expressions import ExpressionError, fill, shown_in
from phonebuddy.core.files import load
from phonebuddy.core.task import Distance, Source, Task
from phonebuddy.core.text import names
from phonebuddy.core.values import Split, digest, draw, strictest
from phonebuddy.lab.hooks import Hooks, TaskFault
from phonebuddy.lab.sheet import read_sheet
from phonebuddy.lab.spec import App, RealTask, TaskFile, parts
from phonebuddy.screens.risks import Risk


class RealSuite:
    source: Source = "real"

    def __init__(self, path: Path, spare: Mapping[str, str | None] | None = None) -> None:
        """`spare` has more apps, with their packages, for the tasks that name none."""
        is_yaml = path.suffix.lower() in (".yaml", ".yml")
        file = load(path, TaskFile) if is_yaml else read_sheet(path, spare or ())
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
