"""Steps and success on the harness's validation tasks, with routing and with the GUI alone.

The solvers always play. So does a checkpoint, given as the first argument or in CHECKPOINT. A
second argument, or TASKS, takes only that many tasks. Both ways have the same goals and budgets.
"""

import json
import os
import sys
from collections import Counter
from collections.abc import Iterable
from statistics import mean

from phonebuddy.core.action import CALL
from phonebuddy.core.episode import Episode
from phonebuddy.harness.router import plan
from phonebuddy.harness.routes import declared_in
from phonebuddy.harness.suite import SUITE
from phonebuddy.harness.tasks import mixed
from phonebuddy.rollout.demonstrations import solving
from phonebuddy.rollout.loop import Job, run
from phonebuddy.world import WorldEnvironment

REPLY_TOKENS, PHONES = 40, 64


def touches(episode: Episode) -> int:
    """The steps that the GUI carried out."""
    actions = (step.decision.action for step in episode.steps)
    return sum(action.name not in (CALL, "finish") for action in actions if action)


def compared(routed: Iterable[Episode], alone: Iterable[Episode], matched: set[str]) -> object:
    """A failure can be short, so steps are also given over the tasks that both ways solve."""
    ways = {"routing": list(routed), "gui_alone": list(alone)}
    solved = {
        way: {e.task for e in played if e.status == "success"} for way, played in ways.items()
    }
    both = set.intersection(*solved.values())

    def average(values: list[int]) -> float | None:
        return round(mean(values), 2) if values else None

    return {"solved_both_ways": len(both)} | {
        way: {
            "solved": len(solved[way]),
            "solved_where_a_route_fits": len(solved[way] & matched),
            "failures": Counter(e.failure or e.status for e in played if e.status != "success"),
            "steps": average([len(e.steps) for e in played]),
            "steps_where_both_solve": average([len(e.steps) for e in played if e.task in both]),
            "gui_steps_where_both_solve": average([touches(e) for e in played if e.task in both]),
        }
        for way, played in ways.items()
    }


def main(checkpoint: str = os.getenv("CHECKPOINT", ""), most: str = os.getenv("TASKS", "")) -> None:
    tasks = SUITE.tasks("validation")[: int(most) if most else None]
    world, arena = mixed().world.for_split("validation"), SUITE.arena("validation")
    plain, jobs = WorldEnvironment.fleet(world, PHONES), [Job(task) for task in tasks]
    routes = declared_in(world)
    matched = {task.id for task in tasks if any(part.route for part in plan(task.goal, routes))}
    solver, own = solving(tasks, "", 0)
    figures: dict[str, object] = {"tasks": len(tasks), "where_a_route_fits": len(matched)}
    routed = arena.run(SUITE.demonstrator(jobs), jobs)
    figures["solvers"] = compared(routed, run(solver, plain, own), matched)
    if checkpoint:
        from phonebuddy.pipeline.scoring import model_policy

        policy = model_policy(checkpoint, REPLY_TOKENS)
        routed = arena.run(SUITE.agent(policy), jobs)
        figures[checkpoint] = compared(routed, run(policy, plain, jobs), matched)
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main(*sys.argv[1:])
