"""The as-recorded mock: a goal that got no task in the main one gets one on its own screens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from phonebuddy.core.episode import Episode
from phonebuddy.reconstruct.mock import Files, Hide, Mock, Pictures, app_spec
from phonebuddy.reconstruct.pieces import Spec
from phonebuddy.reconstruct.suite import demonstrated, lifted_tasks


@dataclass(frozen=True)
class Fallback:
    """`tasks` go by their ids."""

    specs: dict[str, Spec] = field(default_factory=dict)
    files: Files = field(default_factory=dict)
    tasks: dict[str, Spec] = field(default_factory=dict)


def as_recorded(
    recordings: Sequence[Episode],
    ids: Mapping[str, str],
    names: Mapping[str, str],
    picture: Pictures,
    hide: Hide,
) -> Fallback:
    """A second mock, from one recording of each template that `ids` names a task for.

    Its pages are its own, so of the corrections it takes only the apps' new `names`.
    """
    straight = (e for e in recordings if not any(step.decision.detour for step in e.steps))
    groups = demonstrated(episode for episode in straight if episode.template in ids)
    if not groups:
        return Fallback()
    shortest = [min(group, key=lambda e: len(e.steps)) for group in groups.values()]
    mock = Mock(shortest, list(names), verbatim=True)
    specs, files = mock.drawn(picture, hide)
    for name, blueprint in mock.blueprints.items():
        specs[blueprint.app.id]["name"] = names[name]
    tasks, _ = lifted_tasks(mock, {key: app_spec(spec) for key, spec in specs.items()}, ids)
    return Fallback(specs, files, {task["id"]: task for task in tasks}) if tasks else Fallback()
