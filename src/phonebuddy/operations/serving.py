"""Serves the flows as deployments, with the schedules of flows/schedules.yaml."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import UUID

from prefect import Flow, get_client
from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.actions import DeploymentScheduleCreate
from prefect.client.schemas.schedules import CronSchedule
from prefect.deployments.runner import RunnerDeployment
from prefect.exceptions import ObjectNotFound
from prefect.runner import Runner
from prefect.types.entrypoint import EntrypointType

from phonebuddy.operations.flows import evaluation, nightly, recipe
from phonebuddy.operations.settings import read_settings
from phonebuddy.system.telemetry import switch_off

NAME = "workspace"


def serve(workspace: Path) -> None:
    """Runs until it is interrupted. `phonebuddy ui` starts it beside a Prefect server."""
    switch_off()
    os.chdir(workspace)  # runs inherit it, and find the settings there
    settings, runner = read_settings(Path()), Runner(pause_on_shutdown=False)
    with get_client(sync_client=True) as client:
        for flow in (evaluation, nightly, recipe):  # `phonebuddy ui` waits for the last
            deployment = runner.add_deployment(_deployment(client, flow))
            assert isinstance(deployment, UUID)
            cron = getattr(settings.schedules, flow.name)
            wanted = CronSchedule(cron=cron, timezone=settings.timezone) if cron else None
            _schedule(client, deployment, wanted)
    with suppress(KeyboardInterrupt):
        asyncio.run(runner.start())


def _deployment(client: SyncPrefectClient, flow: Flow[..., Any]) -> RunnerDeployment:
    """Prefect would by itself undo what an operator has paused or scheduled in the UI."""
    paused = False
    with suppress(ObjectNotFound):
        paused = client.read_deployment_by_name(f"{flow.name}/{NAME}").paused
    deployment = RunnerDeployment.from_flow(
        flow,
        NAME,
        paused=paused,
        parameters={"workspace": str(Path.cwd())},
        description=(flow.description or "").partition("\n")[0],
        entrypoint_type=EntrypointType.MODULE_PATH,
    )
    deployment.model_fields_set.discard("schedules")  # an empty list would delete them all
    return deployment


def _schedule(client: SyncPrefectClient, deployment: UUID, wanted: CronSchedule | None) -> None:
    """The file decides when. Whether the schedule is on is the operator's choice."""
    slug = "schedules-yaml"
    own = [one for one in client.read_deployment_schedules(deployment) if one.slug == slug]
    if own and not wanted:
        client.delete_deployment_schedule(deployment, own[0].id)
    elif own and wanted:
        client.update_deployment_schedule(deployment, own[0].id, schedule=wanted)
    elif wanted:
        new = DeploymentScheduleCreate(schedule=wanted, active=False, slug=slug)
        client.create_deployment_schedules(deployment, [new])
