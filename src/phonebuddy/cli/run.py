"""`phonebuddy run`: a checkpoint, or a model at an endpoint, works one goal."""

import argparse
import json
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from phonebuddy.cli.arguments import MAX_STEPS, PHONES, check_goal, writing
from phonebuddy.cli.memory import memory_file
from phonebuddy.cli.policies import add_policy_flags, policy_from
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.text import names, printable
from phonebuddy.screens.risks import RISKS

STEPS, ROUTED_STEPS = 15, 40
OWN = "world"


def add_commands(commands: Any) -> None:
    run = commands.add_parser("run", help="let a checkpoint work one goal, and draw its steps")
    run.add_argument("goal", metavar="GOAL")
    add_policy_flags(run)
    run.add_argument(
        "--phone",
        choices=(*PHONES, "androidworld"),
        help="default: PhoneWorld if the goal names only its apps, else the workspace's `real`",
    )
    run.add_argument(
        "--allow",
        action="append",
        default=[],
        choices=RISKS,
        help="an act that the guard lets through without asking; may be repeated",
    )
    run.add_argument(
        "--harness",
        metavar="FILE",
        help="route steps to the commands and MCP tools that a YAML file lists; "
        f"`{OWN}` has only those of PhoneWorld's apps",
    )
    run.add_argument(
        "--memory",
        action="store_true",
        help="let the agent use what `phonebuddy memory` shows, save to it, and ask you",
    )
    run.add_argument("--seed", type=int, default=0, help="chooses the apps' rows (default: 0)")
    run.add_argument(
        "--max-steps", type=int, help=f"default: {STEPS}, or {ROUTED_STEPS} with --harness"
    )
    run.add_argument(
        "--out", type=Path, default=Path("reports/run.png"), help="default: reports/run.png"
    )
    run.add_argument("--json", action="store_true", help="print one JSON object")
    run.set_defaults(handler=_run)


def _run(args: argparse.Namespace) -> None:
    from phonebuddy.core.task import Task
    from phonebuddy.core.writing import atomic
    from phonebuddy.evaluation.filmstrip import filmstrip
    from phonebuddy.harness import trace
    from phonebuddy.harness.equipment import Equipment
    from phonebuddy.harness.policy import GAVE_UP
    from phonebuddy.pipeline import exams, mock, paths, real
    from phonebuddy.pipeline.preflight import read_params
    from phonebuddy.policies.prompt import recall
    from phonebuddy.privacy.owner import Owner, with_owner
    from phonebuddy.rollout.arena import Arena
    from phonebuddy.rollout.guard import Guard
    from phonebuddy.rollout.loop import Job
    from phonebuddy.system.asking import person, respondent

    check_goal(args.goal)
    if args.max_steps is None:
        args.max_steps = STEPS if args.harness is None else ROUTED_STEPS
    if not 1 <= args.max_steps <= MAX_STEPS:
        raise InputError(f"--max-steps should be from 1 to {MAX_STEPS}")
    if args.out.suffix.lower() != ".png" or args.out.is_dir():
        raise InputError(f"--out should name a .png file, not {args.out}")
    equipment, saved = None, args.out.with_suffix(".json")
    if args.harness is not None:
        if saved.exists() and not _is_a_trace(saved):
            raise InputError(f"the trace would replace {saved}, which is none. Give another --out.")
        equipment = Equipment(None if args.harness == OWN else Path(args.harness))
    if args.memory:
        if equipment and equipment.file.router != "model":
            raise InputError(
                "a sub-goal has no calls, so --memory needs a harness's `router: model`"
            )
        memory_file().read()  # a faulty file is refused before a model loads
    params = read_params()
    world = mock.with_goals(params.pool, "validation")
    named = _names_a_mock_app(args.goal, world.suite, real.app_names(params))
    named |= args.harness == OWN
    phone = args.phone or ("world" if named or not params.uses_real else params.real)
    if args.harness == OWN and phone != "world":
        raise InputError(f"--harness {OWN} is for PhoneWorld. On {phone}, name a file.")
    if equipment and equipment.file.commands and phone != "android":
        raise InputError(f"{args.harness}: its `commands` need --phone android, not {phone}")
    opened: AbstractContextManager[Arena] = nullcontext(world)
    if phone == "androidworld":
        if not params.evaluate.androidworld:
            raise InputError("give the server's url in params.yaml, under evaluate.androidworld")
        opened = exams.androidworld(params.evaluate.androidworld)
    elif phone != "world":
        opened = real.arena(params.model_copy(update={"real": phone}), judged=False)
    with policy_from(args, params) as (source, policy), opened as arena, ExitStack() as stack:
        if equipment:
            apps = mock.pooled(params.pool, "validation") if phone == "world" else None
            routes = stack.enter_context(equipment.routes(apps))
            guard = arena.guard or Guard(ask=person(), record=paths.GUARD_LOG)
            arena, policy = equipment.around(arena, guard, policy, routes, apps)
        if args.memory:
            arena = with_owner(arena, memory_file(), Owner(respondent()))
        task = Task.open_ended(args.goal, arena.suite.source, args.max_steps, args.seed)
        task = replace(task, allow={"*": tuple(args.allow)})
        (episode,) = arena.run(policy, [Job(task)], screenshots=True, patience=0)
    traced: dict[str, Any] = {}
    if equipment:  # after a fault too, when it matters most what was done
        traced = trace.record(episode, routes)
        with writing(saved), atomic(saved) as scratch:
            scratch.write_text(json.dumps(traced, indent=2) + "\n", "utf-8")
    if episode.status == "fault":
        raise Fault(episode.reasons[0] + (f" See {saved}" if traced else ""))
    steps = [recall(step, args.goal) for step in episode.steps]
    last = episode.steps[-1].decision.action
    answer = last.text if last and last.name == "finish" else None
    with writing(args.out):
        args.out.parent.mkdir(parents=True, exist_ok=True)
        filmstrip(episode, steps).save(args.out)
    if args.json:
        facts: dict[str, Any] = {
            "checkpoint": source,
            "phone": phone,
            "steps": steps,
            "answer": answer,
        }
        facts |= {key: traced[key] for key in ("trace", "unbacked") if traced}
        print(json.dumps(facts | {"finished": answer is not None, "picture": str(args.out)}))
        return
    numbered = (f"{number:2}. {step}" for number, step in enumerate(steps, 1))
    print("\n".join(trace.lines(traced["trace"]) if traced else numbered))
    for claim in traced.get("unbacked", ()):
        print(f"Warning: {printable(claim)}")
    ending = f"gave up: {episode.reasons[0]}" if answer is None else "says that it is done"
    if traced and answer and answer.startswith(GAVE_UP):
        ending = "gave up"
    also = f" and {saved}" if traced else ""
    print(f"{source} {ending}. Nothing checks a free goal: see {args.out}{also}")


def _is_a_trace(path: Path) -> bool:
    try:
        found = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return False
    return isinstance(found, dict) and {"trace", "unbacked"} <= found.keys()


def _names_a_mock_app(goal: str, suite: Any, real_apps: list[str]) -> bool:
    mock = any(names(goal, app.name) for app in suite.apps.values())
    return mock and not any(names(goal, name) for name in real_apps)
