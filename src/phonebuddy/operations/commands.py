"""Prefect tasks that each run one command in the current folder, which is a workspace."""

import json
import os
import re
import shutil
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, cast
from uuid import UUID

from httpx import HTTPError
from prefect import get_run_logger, task
from prefect.artifacts import create_progress_artifact, update_progress_artifact
from prefect.cache_policies import NO_CACHE
from prefect.states import Completed, Failed, State

from phonebuddy.operations.markdown import text
from phonebuddy.operations.settings import Limits
from phonebuddy.pipeline import paths
from phonebuddy.system import meter
from phonebuddy.system.meter import LimitReached, Meter
from phonebuddy.system.processes import Service

# The names of a task's last state, which Prefect's UI shows.
CACHED, REFUSED, FAULT, DIED, LIMIT = "Cached", "Refused", "Fault", "Died", "LimitReached"
_PROGRESS = re.compile(r"(.+?): (\d+)/([1-9]\d*) in \d+:\d\d")
_LAST_LINES = 200
_RWLOCK = Path(".dvc/tmp/rwlock")

_retried = task(
    task_run_name="{name}",
    cache_policy=NO_CACHE,
    retries=2,
    retry_delay_seconds=[5, 60],  # a phone that has dropped off may need the minute
    retry_condition_fn=lambda _task, _run, state: state.name in (FAULT, DIED),
)


class Ended(NamedTuple):
    status: int
    lines: list[str]  # the last ones
    log: Path


@_retried
def stage(name: str, limits: Limits) -> State[Any]:
    _mend_rwlock()
    try:
        ended = _run(name, [sys.executable, "-m", "dvc", "repro", "--single-item", name], limits)
    except LimitReached as limit:
        return Failed(name=LIMIT, message=f"{name}: {limit}")
    if ended.status == 0:
        skipped = (f"Stage '{name}' didn't change", f"Stage '{name}' is cached")
        cached = any(line.startswith(skipped) for line in ended.lines)
        return Completed(name=CACHED, message="DVC had it up to date.") if cached else Completed()
    # DVC's own exit status is the same for every failure, so the stage's is read from its words.
    said = "\n".join(ended.lines)
    if found := re.search(r"^ERROR: failed to reproduce .*exited with (-?\d+)", said, re.M | re.S):
        return _failure(name, ended._replace(status=int(found[1])))
    refused = re.search("^ERROR: ", said, re.M)  # otherwise DVC itself was killed
    return _failure(name, ended._replace(status=2) if refused else ended)


@_retried
def command(name: str, arguments: Sequence[str], limits: Limits) -> State[Any]:
    """`phonebuddy NAME … --json`. The task's result is the object that it prints."""
    own = Path(".venv/bin/phonebuddy")  # as the stages use the workspace's own Python
    program = own.absolute() if own.exists() else "phonebuddy"
    try:
        ended = _run(name, [program, name, *arguments, "--json"], limits)
    except LimitReached as limit:
        return Failed(name=LIMIT, message=f"{name}: {limit}")
    # Status 1 is a check's "no", but also Python's for a crash. Only the first has an answer.
    if ended.status in (0, 1):
        for line in reversed(ended.lines):
            with suppress(ValueError):
                if isinstance(answer := json.loads(line), dict) and "report" in answer:
                    return Completed(data=answer)
    return _failure(name, ended)


def _mend_rwlock() -> None:
    """A DVC that is ended while it writes this file, by a cancel too, refuses every later run."""
    from dvc.lock import LockError, make_lock

    # A live DVC writes it only inside this lock.
    with suppress(OSError, LockError), make_lock(f"{_RWLOCK}.lock"):
        try:
            json.loads(_RWLOCK.read_bytes())
        except ValueError:
            _RWLOCK.unlink()


def _failure(name: str, ended: Ended) -> State[Any]:
    lines = ended.lines
    for prefix in ("error: ", "ERROR: "):  # the stage's own words, or else DVC's
        if starts := [n for n, line in enumerate(lines) if line.startswith(prefix)]:
            first, *rest = lines[starts[-1] :]
            lines = [first.removeprefix(prefix), *(x for x in rest if not x.startswith("ERROR: "))]
            break
    else:
        lines = [f"it ended with status {ended.status}", *lines[-1:]]
    kind = {2: REFUSED, 3: FAULT}.get(ended.status, DIED)
    return Failed(name=kind, message=f"{name}: " + "\n".join([*lines[:12], f"See {ended.log}"]))


def _run(name: str, arguments: Sequence[str | Path], limits: Limits) -> Ended:
    """However this is left, by a cancel too, the command and all that it started have ended."""
    _check(limits)
    log = (paths.LOGS / "stages" / f"{name}.log").absolute()
    start = log.stat().st_size if log.exists() else 0
    # A stage's `python` is the first on PATH, wherever DVC itself runs from.
    path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    last, bars = deque[str](maxlen=_LAST_LINES), dict[str, UUID]()
    env, metered = {"PATH": path, "PYTHONUNBUFFERED": "1"}, paths.METER.exists()
    if metered:
        env[meter.VARIABLE] = str(paths.METER.absolute())
    with Service(name, arguments, log, env) as service:
        for line in filter(str.strip, _output(service, log, start, limits)):
            get_run_logger().info("%s", line)
            last.append(line)
            _show_progress(line, bars)
        status = service.wait() or 0
    if status and metered and (reason := Meter.read(paths.METER).stopped):
        raise LimitReached(reason)
    return Ended(status, list(last), log)


def _output(service: Service, log: Path, start: int, limits: Limits) -> Iterator[str]:
    """The lines that are added to the log from byte `start`, as they come, until the end."""
    with log.open(encoding="utf-8", errors="replace") as file:
        file.seek(start)
        unfinished = ""
        while service.wait(0.5) is None:
            *lines, unfinished = (unfinished + file.read()).split("\n")
            yield from lines
            _check(limits)
        yield from (unfinished + file.read()).split("\n")


def _check(limits: Limits) -> None:
    if (free := shutil.disk_usage(".").free / 1e9) < (limits.free_disk_gb or 0):
        raise LimitReached(
            f"the disk has {free:.1f} GB free, and limits.free_disk_gb is "
            f"{limits.free_disk_gb:g}. Make room, and launch again to resume."
        )


def _show_progress(line: str, bars: dict[str, UUID]) -> None:
    if not (found := _PROGRESS.match(line)):
        return
    label, percent = found[1], min(100, 100 * int(found[2]) / int(found[3]))
    with suppress(HTTPError):  # hours of training are worth more than a bar
        if label in bars:
            update_progress_artifact(bars[label], percent, text(line))
        else:
            bars[label] = cast(UUID, create_progress_artifact(percent, description=text(line)))
