"""Gathers a mock's task templates: those lifted from goals, the generated, and the user's."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from phonebuddy.core.episode import Episode
from phonebuddy.core.task import Template
from phonebuddy.lab.spec import RealTask
from phonebuddy.reconstruct.corrections import Corrections
from phonebuddy.reconstruct.lifting import lift
from phonebuddy.reconstruct.mock import Mock
from phonebuddy.reconstruct.pieces import Spec
from phonebuddy.reconstruct.tasks import Tasks, handovers
from phonebuddy.reconstruct.vetting import does_the_job_of, sound
from phonebuddy.reconstruct.words import reworded, slug
from phonebuddy.world import AppSpec

_LIFTS = 3  # of one template, that are tried
_QUOTED = re.compile(  # or a placeholder
    r"""("[^"]*"|“[^”]*”|‘[^’]*’|「[^」]*」|『[^』]*』|(?<![A-Za-z0-9}])'.*?'(?![A-Za-z0-9])|\{[^{}]*\})"""
)


def templates_for(
    mock: Mock,
    apps: dict[str, AppSpec],
    fixes: Corrections,
    held_out: Sequence[Template | RealTask],
) -> tuple[list[Spec], list[str]]:
    """`apps` are the corrected specs. Also gives the recorded templates that gave no task."""
    for app in (blueprint.app for blueprint in mock.blueprints.values()):
        order = list(apps[app.id].pages)
        app.pages.sort(key=lambda page: page.name != order[0])
    lifted, dropped = lifted_tasks(mock, apps, task_ids(mock.recordings))
    return _corrected_tasks(lifted + _generated(mock, apps, held_out), apps, fixes), dropped


def _renamed(spec: Spec, mock: Mock, apps: dict[str, AppSpec]) -> Spec:
    """With the names that corrections gave the apps."""
    names = {name: apps[one.app.id].name for name, one in mock.blueprints.items()}
    taps = (line["tap"] for line in spec["solver"] if "tap" in line)
    labels = [tap if isinstance(tap, str) else tap["label"] for tap in taps]
    goals = [renamed_in(goal, names, labels) for goal in spec["goals"]]
    solver = [{"open": names[x["open"]]} if x.get("open") in names else x for x in spec["solver"]]
    return spec | {"goals": goals, "solver": solver}


def renamed_in(goal: str, names: Mapping[str, str], labels: Iterable[str]) -> str:
    """Whole names only, outside quotes and placeholders.

    No space ends a Chinese word, so it takes the app's `labels` to tell 邮件箱 from 邮件.
    """
    changes = {label: label for label in labels if label.startswith(tuple(names))} | dict(names)
    parts = _QUOTED.split(goal)
    parts[::2] = [reworded(part, changes) for part in parts[::2]]
    return "".join(parts)


def by_template(episodes: Iterable[Episode]) -> dict[str, list[Episode]]:
    groups: dict[str, list[Episode]] = {}
    for episode in episodes:
        groups.setdefault(episode.template, []).append(episode)
    return groups


def demonstrated(episodes: Iterable[Episode]) -> dict[str, list[Episode]]:
    """The recordings that a task could be lifted from, by template."""
    return by_template(e for e in episodes if e.goal and e.status == "success")


def task_ids(episodes: Iterable[Episode]) -> dict[str, str]:
    """The id of the task that each recorded template would give."""
    ids: dict[str, str] = {}
    for name in demonstrated(episodes):
        head, _, tail = name.rpartition(".")
        prefix = f"rebuilt.{slug(head, 'tasks')}."
        ids[name] = prefix + slug(tail, "task", [one.removeprefix(prefix) for one in ids.values()])
    return ids


def lifted_tasks(
    mock: Mock, apps: dict[str, AppSpec], ids: Mapping[str, str]
) -> tuple[list[Spec], list[str]]:
    """For each recorded template, its commonest lift that is sound, with each of its wordings."""
    groups = demonstrated(mock.recordings)
    candidates: dict[str, list[Spec]] = {}
    for name, group in groups.items():
        goals: dict[str, list[str]] = {}
        for episode in group:
            if lifted := lift(mock.visits[episode.id], mock.blueprints):
                goals.setdefault(json.dumps(lifted[1]), []).append(lifted[0])
        candidates[name] = [
            {"id": ids[name], "apps": [], "goals": sorted(set(goals[body]))} | json.loads(body)
            for body in sorted(goals, key=lambda body: -len(goals[body]))
        ]
    kept: dict[str, Spec] = {}
    for choice in range(_LIFTS):
        tried = {
            n: _renamed(c[choice], mock, apps)
            for n, c in candidates.items()
            if n not in kept and c[choice:]
        }
        passed = sound(list(tried.values()), apps)
        kept |= {name: spec for name, spec in tried.items() if spec in passed}
    return [kept[name] for name in groups if name in kept], [n for n in groups if n not in kept]


def _generated(
    mock: Mock, apps: dict[str, AppSpec], held_out: Sequence[Template | RealTask]
) -> list[Spec]:
    """An app that only has demonstrations gets their tasks, and no others."""
    explored = {s.screen.app for e in mock.recordings if e.status == "unjudged" for s in e.steps}
    found = [Tasks(blueprint) for name, blueprint in mock.blueprints.items() if name in explored]
    templates: dict[str, Spec] = {}
    for spec in (*(spec for tasks in found for spec in tasks.templates()), *handovers(found)):
        if not does_the_job_of(spec, held_out):
            names = (spec["id"] + (f"_{number}" if number > 1 else "") for number in count(1))
            spec["id"] = next(name for name in names if name not in templates)
            templates[spec["id"]] = spec
    by_goal: dict[str, list[Spec]] = {}
    for spec in templates.values():
        by_goal.setdefault(spec["goals"][0], []).append(spec)
    # A goal that could mean two things is dropped. Of two ways to one end, the shorter is kept.
    clear = [
        min(specs, key=lambda spec: len(spec["solver"]))
        for specs in by_goal.values()
        if all(spec["expect"] == specs[0]["expect"] for spec in specs)
    ]
    return sound([_renamed(spec, mock, apps) for spec in clear], apps)


def _corrected_tasks(tasks: list[Spec], apps: dict[str, AppSpec], fixes: Corrections) -> list[Spec]:
    for app, own in fixes.apps.items():
        tasks = [task for task in tasks if task["id"] not in own.drop_tasks]
        for number, template in enumerate(own.templates):
            template = {"id": "", "apps": [app]} | template
            tasks = [task for task in tasks if task["id"] != template["id"]]
            if not sound([template], apps):
                cause = "this template is ill-formed, or fails `world check` in the mock"
                raise fixes.error(cause, app, "templates", number)
            tasks.append(template)
    return tasks
