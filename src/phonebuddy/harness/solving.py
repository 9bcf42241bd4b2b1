"""The demonstrator: the harness itself, with solvers in the place of the GUI policy."""

from collections.abc import Sequence
from dataclasses import replace

from phonebuddy.core.episode import Decision
from phonebuddy.core.protocols import Capabilities, Observation
from phonebuddy.core.task import Task
from phonebuddy.harness.policy import Harness
from phonebuddy.harness.router import plan, reference_in
from phonebuddy.harness.routes import Route, declared_in
from phonebuddy.harness.tasks import mixed, script
from phonebuddy.policies.solver import Solver
from phonebuddy.rollout.loop import Job


def demonstrator(jobs: Sequence[Job]) -> Harness:
    routes = declared_in(mixed().world)
    return Harness(_SubSolvers(jobs, routes), routes)


class _SubSolvers:
    name = Solver.name
    needs = Capabilities(elements=True)

    def __init__(self, jobs: Sequence[Job], routes: Sequence[Route]) -> None:
        author = Harness(self, routes).name
        self._tasks, self._routes = {job.id(author): job.task for job in jobs}, routes
        self._solvers: dict[str, Solver] = {}

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        for seen in observations:
            if not seen.history:
                self._solvers[seen.episode] = Solver([(seen.episode, self._task(seen))])
        return [self._solvers[seen.episode].decide([seen])[0] for seen in observations]

    def _task(self, seen: Observation) -> Task:
        """A value that was handed over is read from the sub-goal, where a model would find it."""
        episode, _, number = seen.episode.rpartition("/")
        task = self._tasks[episode]
        part, values = plan(task.goal, self._routes)[int(number)], dict(task.values)
        if found := reference_in(part.text):
            end = len(seen.goal) - len(part.text) + found.end()
            values["value"] = seen.goal[found.start() : end].strip('"')
        pieces = mixed().pieces[task.template][part.clauses.start : part.clauses.stop]
        return replace(task, solver=script(pieces), values=values)
