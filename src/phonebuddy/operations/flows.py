"""The three flows. Their docstrings and parameters are what Prefect's form shows.

DVC decides the order and what is out of date. Prefect adds retries and the operator's view.
"""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC
from pathlib import Path
from typing import Any

from prefect import flow, get_run_logger
from prefect.context import FlowRunContext
from prefect.runtime import flow_run
from prefect.states import Failed, State

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load
from phonebuddy.core.values import digest
from phonebuddy.operations import summary
from phonebuddy.operations.commands import LIMIT, REFUSED
from phonebuddy.operations.notifying import notify
from phonebuddy.operations.run import Run, Stopped
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.params import Params

EVALUATIONS = paths.REPORTS / "evaluations"
STOPPED_BATCH = paths.SCRATCH / "stopped-batch"  # of a night that reached a limit
_ANSWERS = {"ship": "Shipped", "hold": "Held", "inconclusive": "Inconclusive"}

_notifying = flow(on_completion=[notify], on_failure=[notify], on_crashed=[notify])


@_notifying
def recipe(workspace: str = ".", overrides: tuple[str, ...] = ()) -> State[Any]:
    """Bring every stage of dvc.yaml up to date. Stages that haven't changed are skipped.

    Args:
        workspace: The folder to run in.
        overrides: Each is KEY=VALUE, as in rl.updates=5. They stay in params.yaml.
    """

    def work(run: Run) -> State[Any]:
        run.stages()
        return run.conclude(paths.REPORTS)

    return _carry_out(work, workspace, overrides)


@_notifying
def nightly(workspace: str = ".", overrides: tuple[str, ...] = ()) -> State[Any]:
    """Collect a new batch, retrain, and ship the last checkpoint if it passes the gate.

    Args:
        workspace: The folder to run in.
        overrides: Each is KEY=VALUE, as in rl.updates=5. They stay in params.yaml.
    """

    def work(run: Run) -> State[Any]:
        params = load(paths.PARAMS, Params)
        if params.evaluate.split != "validation":
            raise InputError(
                "Scoring on test every night would wear the test tasks out. "
                "Set evaluate.split to validation."
            )
        STOPPED_BATCH.unlink(missing_ok=True)
        try:
            run.stages()
            answer = run.command("gate")
        except Stopped as stopped:
            if stopped.state.name == LIMIT:
                quoted = json.dumps(params.collect.batch, ensure_ascii=False)
                STOPPED_BATCH.write_text(quoted, "utf-8")
            raise
        return run.conclude(paths.REPORTS, summary.gate(answer), name=_ANSWERS[answer["answer"]])

    # A retry of this run has the same scheduled time, so it completes the batch that it began.
    batch = f"nightly-{flow_run.scheduled_start_time.astimezone(UTC):%Y%m%d-%H%M%S}"
    # With a new batch each time, nights that need more than a limit allows would never end.
    with suppress(OSError):
        batch = (Path(workspace.strip()).expanduser() / STOPPED_BATCH).read_text("utf-8") or batch
    return _carry_out(work, workspace, [f"collect.batch={batch}", *overrides])


@_notifying
def evaluation(
    checkpoint: str = "", workspace: str = ".", overrides: tuple[str, ...] = ()
) -> State[Any]:
    """Score one checkpoint, and leave the pipeline's results as they are.

    Args:
        checkpoint: A name from params.yaml, or a Hugging Face folder, name or adapter.
            With none, the last of `checkpoints` that is trained.
        workspace: The folder to run in.
        overrides: Each is KEY=VALUE, as in evaluate.mock_tasks=200. They last for this run only.
    """
    source = checkpoint.strip()
    # A name is its own folder. A path becomes one folder, which no other path shares.
    plain = re.sub(r"\W+", "-", source)[-60:].strip("-")
    out = EVALUATIONS / (source or "latest" if plain == source else f"{plain}-{digest(source)[:8]}")

    def work(run: Run) -> State[Any]:
        run.command("evaluate", f"--out={out}", *([f"--checkpoint={source}"] if source else []))
        return run.conclude(out)

    return _carry_out(work, workspace, overrides, keep=False)


def _carry_out(
    work: Callable[[Run], State[Any]], workspace: str, overrides: Sequence[str], keep: bool = True
) -> State[Any]:
    try:
        state = Run(workspace).carry_out(work, overrides, keep=keep)
    except InputError as error:
        state = Failed(name=REFUSED, message=str(error))
    (get_run_logger().error if state.is_failed() else get_run_logger().info)("%s", state.message)
    # Prefect has no hook for a run that cancels itself, and a skipped night should be heard of.
    if state.is_cancelled() and (now := FlowRunContext.get()) and now.flow and now.flow_run:
        notify(now.flow, now.flow_run, state)
    return state
