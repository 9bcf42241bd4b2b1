"""The harness as a suite: tasks that mix the GUI with commands and tools."""

from itertools import islice

from phonebuddy.core.protocols import Policy
from phonebuddy.core.task import Task
from phonebuddy.core.values import Split
from phonebuddy.evaluation.extra_suites import ExtraSuite
from phonebuddy.harness.check import check, environment
from phonebuddy.harness.environment import MARKS
from phonebuddy.harness.policy import Harness
from phonebuddy.harness.routes import declared_in
from phonebuddy.harness.solving import demonstrator
from phonebuddy.harness.tasks import mixed
from phonebuddy.rollout.arena import Arena

PHONES, SEEDS = 64, 4


def arena(split: Split) -> Arena:
    world = mixed().world.for_split(split)
    routes = declared_in(world)
    return Arena("harness", mixed(), [environment(world, routes) for _ in range(PHONES)])


def tasks(split: Split) -> list[Task]:
    return list(islice(arena(split).tasks(split), SEEDS * len(mixed().serving(split))))


def agent(policy: Policy) -> Policy:
    return Harness(policy, declared_in(mixed().world))


SUITE = ExtraSuite("harness", MARKS, arena, tasks, demonstrator, check, agent)
