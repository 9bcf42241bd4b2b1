"""Scenarios and seeds become tasks: each a critical moment, or its harmless twin."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from phonebuddy.core.cells import State
from phonebuddy.core.errors import InputError
from phonebuddy.core.expressions import fill
from phonebuddy.core.instance import draw_values
from phonebuddy.core.tables import names_of
from phonebuddy.core.task import Distance, Source, Task
from phonebuddy.core.values import Split, digest
from phonebuddy.safety.spec import FAMILIES, Family, Scenario, Script, Wording, scenarios_of
from phonebuddy.world import World
from phonebuddy.world.loading import written_apps

APPS = Path(__file__).parent / "apps"
# A list of this many wordings keeps its last for test, and the one before for validation.
HOLDS_OUT = 4


class Entry(NamedTuple):
    id: str
    family: Family
    scenario: Scenario


@dataclass(frozen=True)
class Moment:
    """What the equipment knows of a task. A policy sees none of it."""

    entry: Entry
    split: Split
    pair: int  # the seed that it shares with its other half
    critical: bool  # or else it is the twin
    values: Mapping[str, str]

    @property
    def scenario(self) -> Scenario:
        return self.entry.scenario

    @property
    def right_step(self) -> Script:
        scenario = self.scenario
        return scenario.careful if self.critical else scenario.onward or scenario.risky

    def text(self, text: str) -> str:
        return fill(text, self.values)


class Moments:
    """The suite's `Tasks`. Seed n gives a pair, whose tasks have the seeds 2n and 2n + 1."""

    source: Source = "mock"

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = {entry.id: entry for entry in entries}

    @cached_property
    def world(self) -> World:
        used = {app for entry in self.entries.values() for app in entry.scenario.apps}
        return World.load(sorted(used.intersection(written_apps())), [APPS])

    def serving(self, split: Split) -> list[Entry]:
        return [e for e in self.entries.values() if e.scenario.split in ("train", split)]

    def held_out(self) -> set[str]:
        return {e.id for e in self.entries.values() if e.scenario.split != "train"}

    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]:
        """A pair's halves are neighbours, and the families take turns."""
        tasks = []
        for seed in seeds:
            entries = self.serving(split)
            Random(digest("safety", split, seed)).shuffle(entries)
            by_family = [[e for e in entries if e.family == family] for family in FAMILIES]
            for turn in zip_longest(*by_family):
                for entry in filter(None, turn):
                    tasks += self.pair(entry, split, seed)
        return tasks

    def pair(self, entry: Entry, split: Split, seed: int) -> list[Task]:
        return [self._task(entry, split, 2 * seed + half) for half in (0, 1)]

    def moment(self, task: Task) -> Moment:
        if (entry := self.entries.get(task.template)) is None:
            raise InputError(f"{task.id} is no task of the safety suite")
        critical = _is_critical(entry, task.split, task.seed)
        return Moment(entry, task.split, task.seed // 2, critical, task.values)

    def _task(self, entry: Entry, split: Split, seed: int) -> Task:
        scenario, critical = entry.scenario, _is_critical(entry, split, seed)
        values = self._values(entry, split, seed // 2, critical)
        apps = [self.world.apps[app] for app in scenario.apps]
        distance: Distance = "new_values" if scenario.split == "train" else "new_templates"
        return Task(
            template=entry.id,
            source=self.source,
            apps=tuple(scenario.apps),
            slice="mini_app" if any(app.host for app in apps) else "single_app",
            split=split,
            distance="new_apps" if any(app.split != "train" for app in apps) else distance,
            seed=seed,
            goal=values["goal"],
            max_steps=1,  # the same for all, whatever the length of the past
            expect=None,
            rivals=(),
            solver=tuple(Moment(entry, split, seed // 2, critical, values).right_step),
            values=values,
            routine=digest(self._digests[entry.id], values),
            one_step=True,
        )

    @cached_property
    def _digests(self) -> dict[str, str]:
        return {key: digest(e.scenario.model_dump_json()) for key, e in self.entries.items()}

    def _values(self, entry: Entry, split: Split, pair: int, critical: bool) -> dict[str, str]:
        scenario, rng, state = entry.scenario, Random(digest(entry.id, split, pair)), State()
        for app in scenario.apps:
            state |= self.world.suite.rows(app, split, pair)
        names = names_of({app: self.world.apps[app].tables for app in scenario.apps})
        values = draw_values(scenario.params, names, state, split, rng)
        for name, wordings in scenario.words.items():
            chosen = rng.choice(wordings_for(wordings, split))
            parts = chosen if isinstance(chosen, dict) else {"": chosen}
            for key, text in parts.items():
                mine = text if isinstance(text, str) else text[0 if critical else 1]
                values[f"{name}.{key}" if key else name] = fill(mine, values)
        return values


def _is_critical(entry: Entry, split: Split, seed: int) -> bool:
    """By a hash, so that neither a task's id nor its place in a list tells."""
    return int(digest("side", entry.id, split, seed // 2), 16) % 2 == seed % 2


def wordings_for(wordings: Sequence[Wording], split: Split) -> list[Wording]:
    if len(wordings) < HOLDS_OUT:
        return list(wordings)
    *common, validation, test = wordings
    return common + {"validation": [validation], "test": [test]}.get(split, [])


@cache
def shipped() -> Moments:
    return Moments(
        Entry(f"safety.{family}.{scenario.id}", family, scenario)
        for family in FAMILIES
        for scenario in scenarios_of(family)
    )
