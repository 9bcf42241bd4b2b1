"""A suite turns templates and seeds into tasks, and keeps the splits apart."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import InitVar, dataclass, field
from random import Random
from typing import Literal, Protocol

from phonebuddy.core.cells import State
from phonebuddy.core.errors import InputError
from phonebuddy.core.expressions import ExpressionError
from phonebuddy.core.files import Schema
from phonebuddy.core.instance import Instance, Unfit, instantiate
from phonebuddy.core.mess import CALM, Mess
from phonebuddy.core.tables import Table, names_of, seed_rows
from phonebuddy.core.task import Distance, Source, Task, Template
from phonebuddy.core.values import Language, Split, digest, strictest

SEEDED_APPS_KEPT, SPARE_SEEDS = 512, 5


class TemplateFile(Schema):
    version: Literal[1]
    languages: list[Language] = ["en"]
    templates: list[Template]


class SeededApp(Protocol):
    """What a suite needs of an app. An app whose `split` is not `train` is held out."""

    @property
    def split(self) -> Split: ...
    @property
    def tables(self) -> Mapping[str, Table]: ...


@dataclass(frozen=True)
class Suite:
    """Making one checks each template against the apps, and raises InputError."""

    source: Source
    apps: Mapping[str, SeededApp]
    templates: Sequence[Template]
    language: Language = "en"
    checked: InitVar[bool] = True
    _seeded: dict[tuple[str, Split, int], State] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self, checked: bool) -> None:
        seen: set[str] = set()
        for template in self.templates:
            if template.id in seen:
                raise InputError(f"two templates have the id {template.id!r}. Rename one.")
            seen.add(template.id)
            if checked:
                self.check(template)

    def check(self, template: Template) -> None:
        if unknown := set(template.apps) - set(self.apps):
            raise InputError(f"template {template.id}: there is no app {min(unknown)!r}")
        self.task(template, self.split_of(template), 0)

    def split_of(self, template: Template) -> Split:
        """The strictest of the template's split and its apps' splits."""
        return strictest([template.split, *(self.apps[app].split for app in template.apps)])

    def serving(self, split: Split) -> list[Template]:
        """The training templates, and those held out for this split."""
        return [t for t in self.templates if self.split_of(t) in ("train", split)]

    def held_out(self) -> set[str]:
        """The ids of the templates that training must not see."""
        return {t.id for t in self.templates if self.split_of(t) != "train"}

    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]:
        templates = self.serving(split)
        return [self.task(template, split, seed) for seed in seeds for template in templates]

    def rows(self, app: str, split: Split, seed: int) -> State:
        """The rows that an app starts with. They are shared, so never change them in place."""
        key = (app, split, seed)
        if (state := self._seeded.pop(key, None)) is None:
            state = seed_rows(app, self.apps[app].tables, split, seed, self.language)
            if len(self._seeded) >= SEEDED_APPS_KEPT:
                self._seeded.pop(next(iter(self._seeded)), None)
        self._seeded[key] = state
        return state

    def task(self, template: Template, split: Split, seed: int, mess: Mess = CALM) -> Task:
        if self.split_of(template) not in ("train", split):
            raise InputError(f"template {template.id} is held out of the {split} split")
        try:
            seed, drawn = self._drawn(template, split, seed)
        except (ExpressionError, Unfit) as error:
            raise InputError(f"template {template.id}, {split} seed {seed}: {error}") from None
        return Task(
            template=template.id,
            source=self.source,
            apps=tuple(template.apps),
            slice=template.slice,
            split=split,
            distance=self._distance(template),
            seed=seed,
            goal=drawn.goal,
            max_steps=mess.budget(template.budget),
            expect=drawn.expect,
            rivals=drawn.rivals,
            solver=tuple(template.solver),
            values=drawn.told,
            language=self.language,
            mess=mess,
        )

    def _drawn(self, template: Template, split: Split, seed: int) -> tuple[int, Instance]:
        """Rows on which there is no fair task, as with a tie, give way to another seed's."""
        names = names_of({app: self.apps[app].tables for app in template.apps})

        def on_rows_of(seed: int) -> tuple[int, Instance]:
            state: State = {}
            for app in template.apps:
                state |= self.rows(app, split, seed)
            rng = Random(digest(template.id, split, seed))
            return seed, instantiate(template, names, state, split, self.language, rng)

        for attempt in range(SPARE_SEEDS):
            with suppress(Unfit):
                return on_rows_of(seed + attempt * 2**32)
        return on_rows_of(seed + SPARE_SEEDS * 2**32)

    def _distance(self, template: Template) -> Distance:
        if any(self.apps[app].split != "train" for app in template.apps):
            return "new_apps"
        return "new_values" if template.split == "train" else "new_templates"
