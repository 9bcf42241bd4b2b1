"""Tells how a run ended, through the Prefect block that flows/schedules.yaml names."""

from pathlib import Path
from typing import Any

from prefect import Flow
from prefect.blocks.core import Block
from prefect.client.schemas.objects import FlowRun
from prefect.logging.loggers import flow_run_logger
from prefect.settings import get_current_settings
from prefect.states import State

from phonebuddy.operations.settings import read_settings


def notify(flow: Flow[..., Any], flow_run: FlowRun, state: State[Any]) -> None:
    """A hook of Prefect's. Trouble is logged, and leaves the run's state as it is."""
    log, lines = flow_run_logger(flow_run, flow), [state.message]
    if ui := get_current_settings().ui_url:
        lines.append(f"{ui}/v2/runs/flow-run/{flow_run.id}")
    try:
        if not (name := read_settings(Path.cwd()).notify):
            return
        block = Block.load(name)
        if not hasattr(block, "notify"):
            raise TypeError(f"{name} is not a notification block")
        block.notify("\n".join(filter(None, lines)), f"phonebuddy {flow.name}: {state.name}")
    except Exception as error:  # each kind of block has errors of its own
        log.error("Nobody was notified: %s", error)
    else:
        log.info("Notified %s.", name)
