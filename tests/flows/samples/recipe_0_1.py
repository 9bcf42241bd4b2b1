"""The workspace's DVC graph as a Prefect flow, with one task for each stage.

DVC decides the order and what is out of date. Prefect adds retries and the operator's view.
Run as a script, this serves the flow as a deployment; `phonebuddy ui` does that.
"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout
from prefect import flow, get_run_logger, task
from prefect.cache_policies import NO_CACHE
from prefect.states import Cancelled, State

from phonebuddy.system.processes import Service
from phonebuddy.system.telemetry import switch_off

WORKSPACE = Path(__file__).resolve().parents[1]
HOME = WORKSPACE / ".phonebuddy"
REFUSED = "2"  # a stage's exit status when its input is bad


class StageCrashed(Exception):
    """The stage's command died, as it does when equipment fails. Another try may succeed."""


class StageRefused(Exception):
    """DVC or the stage refused its input, and would again."""


def graph() -> dict[str, list[str]]:
    """Each stage with the stages that it needs, in the order that `dvc repro` takes them."""
    from dvc.repo import Repo
    from dvc.repo.reproduce import plan_repro

    with Repo(str(WORKSPACE)) as repo:
        needs = repo.index.graph
        own = [stage for stage in repo.index.stages if Path(stage.path) == WORKSPACE / "dvc.yaml"]
        return {
            stage.name: [other.name for other in needs.successors(stage) if other in own]
            for stage in plan_repro(needs, own)
            if stage in own
        }


def output(stage: Service, log: Path, start: int) -> Iterator[str]:
    """The lines that a stage adds to its log from byte `start`, as they come, until it ends."""
    with log.open(encoding="utf-8", errors="replace") as file:
        file.seek(start)
        unfinished = ""
        while stage.wait(0.5) is None:
            *lines, unfinished = (unfinished + file.read()).split("\n")
            yield from lines
        yield from (unfinished + file.read()).split("\n")


@task(
    task_run_name="{name}",
    cache_policy=NO_CACHE,
    retries=1,
    retry_delay_seconds=5,
    retry_condition_fn=lambda _task, _run, state: isinstance(state.data, StageCrashed),
)
def stage(name: str) -> None:
    log = HOME / "logs" / "stages" / f"{name}.log"
    start = log.stat().st_size if log.exists() else 0
    command = [sys.executable, "-m", "dvc", "repro", "--single-item", name]
    # A stage's `python` is the first on PATH, wherever DVC itself runs from.
    path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    error = ""
    with Service(name, command, log, {"PATH": path, "PYTHONUNBUFFERED": "1"}, WORKSPACE) as dvc:
        for line in filter(str.strip, output(dvc, log, start)):
            get_run_logger().info("%s", line)
            error = line if line.startswith("ERROR") else error
        if dvc.wait() == 0:
            return
    # DVC's own exit status is the same for every failure, so the stage's is read from its words.
    status = re.search(r"exited with (-?\d+)", error)
    failure = StageCrashed if status and status[1] != REFUSED else StageRefused
    raise failure(f"{error or name + ' failed'}. See {log}")


@flow(name="recipe")
def recipe() -> State | None:
    """Bring every stage of dvc.yaml up to date. Stages that haven't changed are skipped."""
    switch_off()
    HOME.mkdir(exist_ok=True)
    # Unlike a concurrency slot on the server, a file lock is freed however its holder dies.
    try:
        lock = FileLock(HOME / "recipe.lock").acquire(blocking=False)
    except Timeout:
        return Cancelled(message="Another run is under way in this workspace.")
    with lock:
        done: dict[str, State] = {}
        for name, needs in graph().items():
            done[name] = stage(name, wait_for=[done[need] for need in needs], return_state=True)
            done[name].result()  # raises, so that a failed stage ends the run
    return None


if __name__ == "__main__":
    recipe.serve(name="workspace", pause_on_shutdown=False)
