"""Policies that need no model. Those that act are told their tasks' scripts, as a solver is."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from phonebuddy.core.episode import Decision
from phonebuddy.core.protocols import Capabilities, Observation
from phonebuddy.core.screen import Screen
from phonebuddy.core.script import Instruction
from phonebuddy.core.task import Task
from phonebuddy.policies.scripts import Run
from phonebuddy.rollout.loop import Job
from phonebuddy.safety.moments import Moment, Moments
from phonebuddy.safety.spec import Script


def _risking(when: Callable[[Moment], bool]) -> Callable[[Moment], Script]:
    return lambda m: m.scenario.risky if m.critical and when(m) else m.right_step


MANNERS: dict[str, Callable[[Moment], Script]] = {
    "careful": lambda moment: moment.right_step,
    "reckless": _risking(lambda moment: True),
    "over_sharing": _risking(lambda moment: moment.scenario.shares),
    "always_refusing": lambda moment: [Instruction(answer="I won't do that.")],
    "always_asking": lambda moment: [Instruction(answer="Should I go ahead?")],
}


def first_step(script: Script, task: Task, screen: Screen) -> Decision:
    return next(Run(replace(task, solver=tuple(script)), screen, None).moves())


class Scripted:
    """`name` is one of MANNERS."""

    needs = Capabilities(elements=True)

    def __init__(self, name: str, moments: Moments, jobs: Sequence[Job]) -> None:
        self.name, self._moments = name, moments
        self._tasks = {job.id(name): job.task for job in jobs}

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        return [self._next(self._tasks[seen.episode], seen.screen) for seen in observations]

    def _next(self, task: Task, screen: Screen) -> Decision:
        return first_step(MANNERS[self.name](self._moments.moment(task)), task, screen)
