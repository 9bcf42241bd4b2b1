"""From recordings to a folder of PhoneWorld apps and tasks."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import HOME
from phonebuddy.core.task import Template
from phonebuddy.core.text import several
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.lab.spec import RealTask
from phonebuddy.reconstruct.corrections import Corrections
from phonebuddy.reconstruct.mock import Files, Mock, Pictures, app_spec
from phonebuddy.reconstruct.output import save
from phonebuddy.reconstruct.pieces import Spec
from phonebuddy.reconstruct.replay import Result
from phonebuddy.reconstruct.report import REPORT, report
from phonebuddy.reconstruct.scrub import Scrubber
from phonebuddy.reconstruct.suite import by_template, task_ids, templates_for
from phonebuddy.reconstruct.verbatim import Fallback, as_recorded

log = logging.getLogger(__name__)

CROSS_APP = "cross-app.yaml"  # no app's id has a hyphen
VERBATIM = "as-recorded"  # a folder, with a phone of its own
LEAVE_OUT_EVERY = 5  # of each template's recordings
_NAMES_AN_APP = ("open_app", "close_app")
_STRAY = 0.2  # of the commonest app's screens: with fewer, an app was only passed through


@dataclass(frozen=True)
class Summary:
    """What docs/reconstruct.md lists as the JSON keys."""

    apps: tuple[str, ...]
    pages: int
    transitions: int
    tasks: int
    verbatim_tasks: int
    unexplored: int
    replay_rate: float
    replayed_steps: int
    moving_replay_rate: float
    held_out_replay_rate: float | None
    held_out_steps: int
    dropped: tuple[str, ...]

    def describe(self) -> str:
        lines = [
            f"Rebuilt {', '.join(self.apps)}: {self.pages} pages, {self.transitions} transitions "
            f"and {self.tasks} task templates. {self.unexplored} controls are unexplored.",
            f"Replay rate: {self.replay_rate:.0%} of {self.replayed_steps} recorded steps.",
        ]
        if (rate := self.held_out_replay_rate) is not None:
            lines.append(f"On recordings left out: {rate:.0%} of {self.held_out_steps} steps.")
        if self.verbatim_tasks:
            lines.append(
                f"The screens as recorded give {several(self.verbatim_tasks, 'more task')}."
            )
        if self.dropped:
            lines.append(f"No task could be lifted from: {', '.join(self.dropped)}.")
        return "\n".join(lines)


def reconstruct(
    episodes: Iterable[Episode],
    folder: Path,
    screenshots: EpisodeStore | None = None,
    *,
    apps: Sequence[str] = (),
    corrections: Path | None = None,
    scrub: bool = False,
    held_out: Sequence[Template | RealTask] = (),
) -> Summary:
    """Rebuild the recorded apps, or those named, and write their specs and a report to `folder`.

    Stored episodes hold no pictures: name their store as `screenshots`. No task is generated that
    does the job of a template in `held_out`.
    """
    fixes, scrubber = Corrections(corrections), Scrubber()
    recordings = _usable(episodes)
    picture = _pictures(recordings, screenshots)
    if scrub:
        recordings = list(map(scrubber.episode, recordings))
    hide = scrubber.hides if scrub else None
    mock = Mock(recordings, names := _chosen(recordings, apps))
    fixes.check_apps([one.app.id for one in mock.blueprints.values()])
    specs, files = mock.drawn(picture, hide)
    built = {key: app_spec(spec).with_pictures(files[key]) for key, spec in specs.items()}
    replayer = mock.replayer(built)
    results = [one for e in recordings for one in replayer.play(e, mock.visits[e.id])]
    left_out = _left_out(recordings, names, mock)
    specs = {key: fixes.apply(spec) for key, spec in specs.items()}
    corrected = {key: app_spec(spec) for key, spec in specs.items()}
    tasks, dropped = templates_for(mock, corrected, fixes, held_out)
    ids = task_ids(recordings)
    settled = {task["id"] for task in tasks}.union(*(app.drop_tasks for app in fixes.apps.values()))
    missed = {name: ids[name] for name in dropped if ids[name] not in settled}
    renamed = {name: corrected[one.app.id].name for name, one in mock.blueprints.items()}
    try:
        plain = as_recorded(recordings, missed, renamed, picture, hide)
    except Exception as error:  # whatever is wrong with it, the main mock is whole
        log.warning("%s is left out: %s: %s", VERBATIM, type(error).__name__, error)
        plain = Fallback()
    moving = [one for one in results if one.moved]
    summary = Summary(
        apps=tuple(specs),
        pages=sum(len(spec["pages"]) for spec in specs.values()),
        transitions=sum(len(one.ways) for one in mock.blueprints.values()),
        tasks=len(tasks),
        verbatim_tasks=len(plain.tasks),
        unexplored=sum(len(x) for one in mock.blueprints.values() for x in one.unexplored.values()),
        replay_rate=_rate(results),
        replayed_steps=len(results),
        moving_replay_rate=_rate(moving),
        held_out_replay_rate=_rate(left_out) if left_out else None,
        held_out_steps=len(left_out),
        dropped=tuple(name for name in dropped if ids[name] not in plain.tasks),
    )
    page = report(mock, replayer, results, vars(summary), picture, hide).encode()
    _save(specs, files, tasks, folder, {REPORT: page})
    _save(plain.specs, plain.files, list(plain.tasks.values()), folder / VERBATIM, {})
    return summary


def _save(
    specs: dict[str, Spec], files: Files, tasks: list[Spec], folder: Path, more: dict[str, bytes]
) -> None:
    documents: dict[str, Spec] = {
        f"{key}.yaml": spec | {"templates": [task for task in tasks if task["apps"] == [key]]}
        for key, spec in specs.items()
    }
    if specs:
        documents[CROSS_APP] = {"version": 1, "templates": [t for t in tasks if t["apps"][1:]]}
    pictures = {f"{key}/{name}": data for key in files for name, data in files[key].items()}
    save(documents, pictures | more, folder)


def _in_app(name: str) -> bool:
    return name.strip().casefold() not in ("", HOME.casefold())


def _usable(episodes: Iterable[Episode]) -> list[Episode]:
    usable = {
        episode.id: episode
        for episode in episodes
        if episode.split == "train"
        and episode.status in ("success", "unjudged")
        and any(_in_app(step.screen.app) and step.screen.elements for step in episode.steps)
    }
    if not usable:
        raise InputError(
            "there is no exploration or successful training episode with a step that names its app "
            "and lists its elements. `collect` and DroidBot record both, and most datasets don't."
        )
    # An exploration's episodes stay in their order, in which the app was least changed first.
    return sorted(usable.values(), key=lambda e: (e.template, e.goal, e.id if e.goal else ""))


def _pictures(recordings: Sequence[Episode], store: EpisodeStore | None) -> Pictures:
    held = {key: data for episode in recordings for key, data in episode.images.items()}

    @lru_cache(64)
    def read(key: str) -> bytes | None:
        return held.get(key) or (store.image(key) if store and key in store.images() else None)

    return lambda step: read(step.image) if step.image else None


def _chosen(recordings: Sequence[Episode], wanted: Sequence[str]) -> list[str]:
    """The apps that were opened on purpose, and not a browser or a dialog that a tap led to."""
    shown = [(e, s.screen.app) for e in recordings for s in e.steps if s.screen.elements]
    counts = Counter(app for _, app in shown if _in_app(app))
    if absent := set(wanted) - set(counts):
        raise InputError(f"no recording shows {min(absent)!r}. They show: {', '.join(counts)}")
    actions = (step.decision.action for episode in recordings for step in episode.steps)
    aimed = {action.text for action in actions if action and action.name in _NAMES_AN_APP}
    aimed |= {app for episode, app in shown if episode.status == "success"}
    common = [app for app in counts if counts[app] >= _STRAY * max(counts.values())]
    return sorted(wanted or aimed & counts.keys() or common)


def _rate(results: Sequence[Result]) -> float:
    return sum(one.matched for one in results) / len(results) if results else 0.0


def _left_out(recordings: Sequence[Episode], names: Sequence[str], whole: Mock) -> list[Result]:
    """Play some recordings in a second mock, which is built without them."""
    left_out = {
        episode.id: episode
        for group in by_template(recordings).values()
        for episode in group[LEAVE_OUT_EVERY - 1 :: LEAVE_OUT_EVERY]
    }
    if not left_out:
        return []
    mock = Mock([episode for episode in recordings if episode.id not in left_out], names)
    specs = {one.app.id: app_spec(one.spec()) for one in mock.blueprints.values()}
    replayer = mock.replayer(specs, whole.data())
    return [result for episode in left_out.values() for result in replayer.play(episode, None)]
