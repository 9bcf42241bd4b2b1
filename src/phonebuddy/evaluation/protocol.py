"""A protocol: a list of tasks that is fixed once, with their seeds and step budgets."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any, Literal, Protocol, Self, get_args

from pydantic import Field, model_validator

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import Schema
from phonebuddy.core.task import Distance, Slice, Task
from phonebuddy.core.values import Split, digest
from phonebuddy.core.writing import atomic

MAX_TASKS = 1000  # in a slice
MAX_SEEDS = 1000  # tried for each template, so each later draw starts past them

Phone = Literal["bench", "web", "android", "world"]


class Templates(Protocol):
    def serving(self, split: Split) -> Sequence[Any]: ...
    def task(self, template: Any, split: Split, seed: int) -> Task: ...


class Entry(Schema):
    template: str
    seed: int = Field(ge=0, lt=2**62)
    slice: Slice
    max_steps: int = Field(ge=1, le=1000)
    check: str  # a hash of what it expects
    goal: str


class ProtocolFile(Schema):
    version: Literal[1]
    phone: Phone
    split: Literal["validation", "test"]
    apps: list[str]
    tasks: list[Entry] = Field(min_length=1)

    @model_validator(mode="after")
    def _lists_each_task_once(self) -> Self:
        seen = set()
        for entry in self.tasks:
            if (key := (entry.template, entry.seed)) in seen:
                raise ValueError(f"{entry.template} is listed twice with the seed {entry.seed}")
            seen.add(key)
        return self


def _entry(task: Task) -> Entry:
    expect = task.expect and task.expect.model_dump(exclude_defaults=True)
    return Entry(
        template=task.template,
        seed=task.seed,
        slice=task.slice,
        max_steps=task.max_steps,
        check=f"h{digest(expect, task.routine)[:10]}",
        goal=task.goal,
    )


def choose(suite: Templates, split: Split, count: int) -> list[Entry]:
    """`count` different tasks of each slice that the suite has. No template comes twice before
    all have come once, and the three distances take turns."""
    firsts = [(template, suite.task(template, split, 0)) for template in suite.serving(split)]
    firsts.sort(key=lambda pair: digest(pair[0].id))
    chosen: list[Entry] = []
    for name in get_args(Slice):
        queues = (
            [template for template, task in firsts if (task.slice, task.distance) == (name, far)]
            for far in get_args(Distance)
        )
        if templates := [one for turn in zip_longest(*queues) for one in turn if one]:
            chosen += _different(suite, templates, split, count, name)
    if not chosen:
        raise InputError(f"there is no {split} task to choose. Add some.")
    return chosen


def _different(
    suite: Templates, templates: Sequence[Any], split: Split, count: int, name: str
) -> Iterable[Entry]:
    found: dict[tuple[str, str], Entry] = {}
    for seed in range(min(MAX_SEEDS, 4 * count)):
        for template in templates:
            entry = _entry(suite.task(template, split, seed))
            found.setdefault((entry.goal, entry.check), entry)
            if len(found) == count:
                return found.values()
    raise InputError(
        f"{name} has only {len(found)} different {split} tasks, and not {count}. "
        "Add templates or parameters, or ask for fewer."
    )


def write(protocol: ProtocolFile, path: Path) -> None:
    """A task on each line, so that two protocols can be compared with diff."""
    head = protocol.model_dump(exclude={"tasks"})
    lines = ["# Made by `phonebuddy freeze`. To change it, freeze another under a new name."]
    lines += [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in head.items()]
    lines += ["tasks:"]
    lines += [f"  - {json.dumps(one.model_dump(), ensure_ascii=False)}" for one in protocol.tasks]
    with atomic(path) as scratch:
        scratch.write_text("\n".join(lines) + "\n", "utf-8")


def tasks_of(protocol: ProtocolFile, suite: Templates, draw: int = 0) -> list[Task]:
    """It is refused if a task is no longer the one that was frozen. Each `draw` above 0 gives the
    same templates and budgets other values."""
    templates = {template.id: template for template in suite.serving(protocol.split)}
    tasks = []
    for entry in protocol.tasks:
        if not (template := templates.get(entry.template)):
            raise InputError(f"there is no {protocol.split} template {entry.template!r} any more")
        task = suite.task(template, protocol.split, entry.seed)
        if (now := _entry(replace(task, max_steps=entry.max_steps))) != entry:
            key = next(key for key, value in now if value != getattr(entry, key))
            raise InputError(f"the {key} of {task.id} has changed since it was frozen")
        if draw:
            task = suite.task(template, protocol.split, entry.seed + draw * MAX_SEEDS)
        tasks.append(replace(task, max_steps=entry.max_steps))
    return tasks
