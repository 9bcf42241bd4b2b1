"""What every flow does around its work: the lock, the overrides, and the last word."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, chdir
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from prefect import get_run_logger
from prefect.artifacts import create_markdown_artifact
from prefect.runtime import flow_run
from prefect.states import Cancelled, Completed, Failed, State

from phonebuddy.core.errors import InputError
from phonebuddy.operations import commands, graph, summary
from phonebuddy.operations.overrides import Overrides
from phonebuddy.operations.settings import read_settings
from phonebuddy.pipeline import paths
from phonebuddy.system.meter import COSTS, Meter
from phonebuddy.system.telemetry import switch_off


class Stopped(Exception):
    """A task failed for good, and the run ends as that task did."""

    def __init__(self, state: State[Any]) -> None:
        self.state = state


class Run:
    """Make it in the workspace that `phonebuddy ui` serves, whose settings apply."""

    def __init__(self, workspace: str) -> None:
        self._home = Path.cwd()
        self._workspace = Path(workspace.strip()).expanduser().resolve()
        self._limits = read_settings(self._home).limits
        self._worked = False

    def carry_out(
        self,
        work: Callable[["Run"], State[Any]],
        overrides: Sequence[str],
        *,
        keep: bool = True,
    ) -> State[Any]:
        """Unless `keep`, params.yaml is put back at the end. So it is if the run is refused before
        any stage has run, or one mistake in a form would fail every later run too."""
        switch_off()
        if not (self._workspace / "dvc.yaml").is_file():
            raise InputError(f"{self._workspace} is not a workspace: it has no dvc.yaml.")
        with chdir(self._workspace), ExitStack() as stack:
            # Unlike a concurrency slot on the server, a file lock is freed however its holder
            # dies, and holds against the runs of other servers.
            lock = FileLock(paths.SCRATCH / "recipe.lock")
            try:
                stack.enter_context(lock.acquire(blocking=False))
            except Timeout:
                return Cancelled(message="Another run is under way in this workspace.")
            Meter({cost: getattr(self._limits, cost) for cost in COSTS}).write(paths.METER)
            changes = [change for change in overrides if change.strip()]
            edit = Overrides(paths.PARAMS, changes) if changes else None
            if edit:
                if not keep:
                    stack.callback(edit.undo)
                edit.apply()
                get_run_logger().info("Set in params.yaml: %s", ", ".join(changes))
            try:
                state = work(self)
            except InputError as error:
                state = Failed(name=commands.REFUSED, message=str(error))
            except Stopped as stopped:
                said = f"{stopped.state.message}\n{summary.spending().sentence}".strip()
                state = Failed(name=stopped.state.name, message=said)
            if edit and state.name == commands.REFUSED and not self._worked:
                edit.undo()
                get_run_logger().info("No stage ran, so the overrides are taken back.")
            return state

    def stages(self) -> None:
        done: dict[str, State[Any]] = {}
        for name, needs in graph.stages(self._workspace).items():
            before = [done[need] for need in needs]
            done[name] = commands.stage(name, self._limits, wait_for=before, return_state=True)
            if not done[name].is_completed():
                raise Stopped(done[name])
            self._worked |= done[name].name != commands.CACHED

    def command(self, name: str, *arguments: str) -> dict[str, Any]:
        state: State[Any] = commands.command(name, arguments, self._limits, return_state=True)
        if not state.is_completed():
            raise Stopped(state)
        return dict(state.result())

    def conclude(
        self, report: Path, *first: summary.Section, name: str = "Completed"
    ) -> State[Any]:
        """Publishes the report in that folder, if the pipeline wrote one, and links to MLflow."""
        sections = list(first)
        if (report / "results.csv").exists():
            sections.append(summary.comparison(report))
        sections += [summary.spending(), summary.mlflow(served=self._workspace == self._home)]
        if page := "\n\n".join(section.markdown for section in sections).strip():
            key = "comparison" if report == paths.REPORTS else flow_run.flow_name
            create_markdown_artifact(page, key, "The figures, and links to MLflow.")
        said = "\n".join(section.sentence for section in sections).strip()
        return Completed(name=name, message=said or "Every stage is up to date.")
