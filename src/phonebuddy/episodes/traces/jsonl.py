"""Phonebuddy's own exchange form: one episode a line, with its screenshots as files beside it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, get_args

from phonebuddy.core.action import CALL
from phonebuddy.core.calls import is_offered
from phonebuddy.core.episode import Decision, Episode, Failure, Marks, Status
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
_KEYS |= {"marks", "versions", "faults"}
_STEP_KEYS = {"action", "thought", "image", "app", "elements", "detour", "reply", "error"}
_STEP_KEYS |= {"calls", "result", "under"}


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
    moments = (_moment(s, n, f"{where}, step {n + 1}", path, folder) for n, s in enumerate(steps))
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
            "calls": list(step.screen.calls),
            "result": step.result,
        }
        call = decision.action and decision.action.to_json()
        steps.append({"action": call} | {key: value for key, value in optional.items() if value})
        if decision.under is not None:
            steps[-1]["under"] = decision.under
    keys = ("id", "goal", "split", *_CHOICES, *_NAMES, "seed", "reasons", "credit")
    head = {"version": VERSION} | {key: getattr(episode, key) for key in keys}
    more = {
        "marks": dict(episode.marks),
        "versions": dict(episode.versions),
        "faults": episode.faults,
    }
    return head | {key: value for key, value in more.items() if value} | {"steps": steps}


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
    given["marks"] = _marks(record.get("marks") or {})
    given["versions"] = tuple((text(a), text(v)) for a, v in (record.get("versions") or {}).items())
    given["faults"] = int(number(record.get("faults") or 0))
    if not 0 <= given["faults"] < 2**31:
        raise Damaged("`faults` should be a count", str(given["faults"])[:40])
    split = WORDS[_choice(record.get("split") or "train", "split", WORDS)]
    head = header("jsonl", text(record.get("id")), text(record.get("goal")), split=split)
    reasons = record.get("reasons") or []
    reasons = tuple(map(text, reasons if isinstance(reasons, list) else [reasons]))
    return replace(head, seed=int(record.get("seed") or 0) % 2**63, reasons=reasons, **given)


def _marks(given: dict[str, Any]) -> Marks:
    marks = tuple((text(name), number(mark)) for name, mark in given.items())
    if not all(0 <= mark <= 1 for _, mark in marks):
        raise Damaged("`marks` should each be from 0 to 1")
    return marks


def _moment(step: Any, index: int, where: str, path: Path, folder: Folder) -> Moment:
    named = isinstance(step, dict) and step.get("image")
    shot = attempt(lambda: folder.screenshot(text(named), path, anywhere=False)) if named else None
    screen, decision = attempt(_screen, step), attempt(_decision, step, index)
    result = text(step.get("result")) if isinstance(decision, Decision) else ""
    return Moment(where, screen, decision, shot, result)


def _screen(step: dict[str, Any]) -> Screen:
    elements = tuple(map(_element, step.get("elements") or ()))
    return Screen(text(step.get("app")), elements, calls=_calls(step))


def _calls(step: dict[str, Any]) -> tuple[str, ...]:
    if not isinstance(calls := step.get("calls") or [], list):
        raise TypeError("`calls` should be a list")
    return tuple(map(text, calls))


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


def _decision(step: dict[str, Any], index: int) -> Decision:
    if isinstance(call := step["action"], Damaged):
        raise call
    keys = ("thought", "reply", "error", "result")  # a result that is no text spoils the step too
    thought, reply, error, _ = (text(step.get(key)) for key in keys)
    action = None if call is None else paper_call(call)
    if (
        action
        and action.name == CALL
        and not is_offered(action, Screen("", (), calls=_calls(step)))
    ):
        raise Damaged("the step's `calls` don't offer its call", action.text[:40])
    if (under := step.get("under")) is not None and not (type(under) is int and 0 <= under < index):
        raise Damaged("`under` should be the index of an earlier step, from 0")
    return Decision(action, thought, reply, error, flag(step.get("detour")), under)
