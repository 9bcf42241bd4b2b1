"""Solver episodes, through the one loop."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from phonebuddy.core.episode import Episode
from phonebuddy.core.protocols import Environment
from phonebuddy.core.task import Task
from phonebuddy.policies.solver import Solver
from phonebuddy.rollout.loop import Job, run

DETOUR_STEPS = 3  # a wrong tap, going back, and perhaps opening the app again


def demonstrate(
    environments: Sequence[Environment],
    tasks: Sequence[Task],
    *,
    detours: float = 0.0,
    screenshots: bool = False,
) -> Iterator[Episode]:
    """Run each task's solver."""
    solver, jobs = solving(tasks, "", detours)
    return run(solver, environments, jobs, screenshots=screenshots)


def solving(tasks: Sequence[Task], batch: str, detours: float) -> tuple[Solver, list[Job]]:
    """A detour's steps don't count against the task's budget."""
    spare = DETOUR_STEPS if detours else 0
    jobs = [Job(replace(task, max_steps=task.max_steps + spare), batch) for task in tasks]
    return Solver(((job.id(Solver.name), job.task) for job in jobs), detours), jobs
