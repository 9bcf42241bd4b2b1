"""Phonebuddy's own exchange form: one episode a line, with its screenshots as files beside it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, get_args

from phonebuddy.core.episode import Decision, Episode, Failure, Status
from phonebuddy.core.screen import Element, Role, Screen
from phonebuddy.core.task import AnySlice, Distance, Source
from phonebuddy.episodes.traces import gestures
from phonebuddy.episodes.traces.assembly import Moment, attempt, demonstration, header
from phonebuddy.episodes.traces.calls import paper_call
from phonebuddy.episodes.traces.documents import Damaged, flag, number, text
from phonebuddy.episodes.traces.folder import Folder
from phonebuddy.episodes.traces.splits import WORDS, Splits

VERSION = 1

_CHOICES = {
    "status": Status,
    "source": Source,
    "slice": AnySlice,
    "distance": Distance,
    "failure": Failure,
}
_NAMES = ("task", "template", "author")
_KEYS = {"version", "id", "goal", "split", "seed", "reasons", "credit", "steps", *_CHOICES, *_NAMES}
_STEP_KEYS = {"action", "thought", "image", "app", "elements", "detour", "reply", "error"}


def fits(record: dict[str, Any]) -> bool:
    steps = record.get("steps")
    calls = (
        (s.get("action") for s in steps if isinstance(s, dict)) if isinstance(steps, list) else ()
    )
    return any(isinstance(call, dict) and "name" in call for call in calls)


def read(
    rows: Iterable[tuple[str, dict[str, Any]]], path: Path, folder: Folder, splits: Splits
) -> Iterator[Episode]:
    for where, record in rows:
        yield from episodes_of(record, where, path, folder)


def episodes_of(
    record: dict[str, Any], where: str, path: Path, folder: Folder
) -> Iterator[Episode]:
    """A Damaged may stand in for a step's action."""
    if isinstance(head := attempt(_header, record), Damaged):
        steps = record.get("steps")
        for _ in steps if isinstance(steps, list) and steps else [record]:
            folder.skip(head, where)
        return
    steps = record["steps"]
    unknown = {key for step in steps if isinstance(step, dict) for key in step} - _STEP_KEYS
    for key in sorted(unknown | (record.keys() - _KEYS))[:10]:
        folder.note(f"episodes whose unknown key {text(key)[:40]!r} was ignored", where)
    moments = (_moment(s, f"{where}, step {n}", path, folder) for n, s in enumerate(steps, 1))
    yield from demonstration(head, moments, folder, pictured=True)


def record_of(episode: Episode, image: Callable[[str], str | None]) -> dict[str, Any]:
    """What `read` takes back. `image` gives the path of a screenshot, by its hash."""
    steps = []
    for step in episode.steps:
        decision = step.decision
        optional = {
            "image": step.image and image(step.image),
            "app": step.screen.app,
            **{key: getattr(decision, key) for key in ("thought", "detour", "reply", "error")},
            "elements": [asdict(element) for element in step.screen.elements],
        }
        call = decision.action and decision.action.to_json()
        steps.append({"action": call} | {key: value for key, value in optional.items() if value})
    keys = ("id", "goal", "split", *_CHOICES, *_NAMES, "seed", "reasons", "credit")
    return {"version": VERSION} | {key: getattr(episode, key) for key in keys} | {"steps": steps}


def _choice(value: Any, key: str, allowed: Iterable[str]) -> Any:
    if (word := text(value).strip().lower()) not in allowed:
        raise Damaged(f"`{key}` should be one of {', '.join(allowed)}", word[:40])
    return word


def _header(record: dict[str, Any]) -> Episode:
    if number(record.get("version") or VERSION) > VERSION:
        raise Damaged("the record is from a newer release", "upgrade phonebuddy")
    if not isinstance(record["steps"], list):
        raise TypeError("`steps` should be a list")
    given: dict[str, Any] = {key: text(record[key]) for key in _NAMES if record.get(key)}
    given |= {k: _choice(record[k], k, get_args(t)) for k, t in _CHOICES.items() if record.get(k)}
    given["credit"] = float(number(record.get("credit") or 0))
    if not 0 <= given["credit"] < 1:
        raise Damaged("`credit` should be from 0 to below 1", str(given["credit"]))
    split = WORDS[_choice(record.get("split") or "train", "split", WORDS)]
    head = header("jsonl", text(record.get("id")), text(record.get("goal")), split=split)
    reasons = record.get("reasons") or []
    reasons = tuple(map(text, reasons if isinstance(reasons, list) else [reasons]))
    return replace(head, seed=int(record.get("seed") or 0) % 2**63, reasons=reasons, **given)


def _moment(step: Any, where: str, path: Path, folder: Folder) -> Moment:
    named = isinstance(step, dict) and step.get("image")
    shot = attempt(lambda: folder.screenshot(text(named), path, anywhere=False)) if named else None
    return Moment(where, attempt(_screen, step), attempt(_decision, step), shot)


def _screen(step: dict[str, Any]) -> Screen:
    return Screen(text(step.get("app")), tuple(map(_element, step.get("elements") or ())))


def _element(item: dict[str, Any]) -> Element:
    left, top, right, bottom = item["bounds"]
    size, row = gestures.THOUSANDTHS, item.get("row")
    return Element(
        text(item["label"]),
        _choice(item.get("role") or "text", "role", get_args(Role)),
        (*gestures.point(left, top, size), *gestures.point(right, bottom, size)),
        text(item.get("value")),
        flag(item.get("focused")),
        None if row is None else int(row) % 2**31,
    )


def _decision(step: dict[str, Any]) -> Decision:
    if isinstance(call := step["action"], Damaged):
        raise call
    thought, reply, error = (text(step.get(key)) for key in ("thought", "reply", "error"))
    action = None if call is None else paper_call(call)
    return Decision(action, thought, reply, error, flag(step.get("detour")))
