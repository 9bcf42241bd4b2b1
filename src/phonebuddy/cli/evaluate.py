"""`phonebuddy evaluate`, which scores any one model, and `phonebuddy freeze`, which fixes tasks."""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from phonebuddy.cli.models import settings_from
from phonebuddy.cli.policies import add_policy_flags, policy_from
from phonebuddy.cli.report import show, writing
from phonebuddy.cli.run import PHONES
from phonebuddy.core.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

MAX_TRIES = 1000


def add_commands(commands: Any) -> None:
    evaluate = commands.add_parser("evaluate", help="score any one model, outside the pipeline")
    add_policy_flags(evaluate)
    evaluate.add_argument(
        "--androidworld", metavar="URL", help="run that server's tasks, and not the workspace's"
    )
    evaluate.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="run again, it goes on from there"
    )
    evaluate.add_argument(
        "--tries", type=int, metavar="K", help="sample each task K times, for pass@1 and pass@K"
    )
    evaluate.add_argument("--json", action="store_true", help="print one JSON object")
    evaluate.set_defaults(handler=_evaluate)

    freeze = commands.add_parser(
        "freeze", help="fix a list of this workspace's tasks as a protocol"
    )
    freeze.add_argument("name", metavar="NAME", help="it becomes data/protocols/NAME.yaml")
    freeze.add_argument("--phone", choices=PHONES, help="default: the workspace's `real`")
    freeze.add_argument("--tasks", type=int, default=50, help="in each slice (default: 50)")
    freeze.add_argument(
        "--split", choices=("validation", "test"), default="test", help="default: test"
    )
    freeze.add_argument("--json", action="store_true", help="print one JSON object")
    freeze.set_defaults(handler=_freeze)


def _evaluate(args: argparse.Namespace) -> None:
    from phonebuddy.evaluation.report import Context, write_report
    from phonebuddy.pipeline import evaluated, paths, scoring, suite_scoring
    from phonebuddy.pipeline.params import AndroidWorldParams, Evaluate
    from phonebuddy.pipeline.preflight import read_params
    from phonebuddy.system.locks import alone

    params = read_params()
    if args.out.resolve() == paths.REPORTS.resolve():
        raise InputError(f"{args.out} has the pipeline's comparison. Name a folder inside it.")
    if args.tries is not None and not 2 <= args.tries <= MAX_TRIES:
        raise InputError(f"--tries should be from 2 to {MAX_TRIES}")
    if args.androidworld:
        given = argparse.Namespace(url=args.androidworld)
        server = settings_from(given, AndroidWorldParams, params.evaluate.androidworld)
        only = Evaluate(split="test", real_tasks=0, mock_tasks=0, androidworld=server)
        params = params.model_copy(update={"evaluate": only, "suites": {}})
    store = args.out / "episodes"
    with writing(args.out):
        store.mkdir(parents=True, exist_ok=True)
    with alone(store / ".lock", f"another evaluation is writing to {args.out}"):
        with policy_from(args, params) as (source, policy):
            label = Path(source).name if Path(source).parent == paths.CHECKPOINTS else source
            if args.tries:
                _passes(scoring.sampled(label, policy, params, store, args.tries), args)
                return
            rows = scoring.results(label, policy, params, store)
            sheets = [
                suite_scoring.score(label, policy, name, params, args.out / "suites" / name)
                for name in params.suites
            ]
        played, split = evaluated.played(rows, store), params.evaluate.split
        context = Context(played=played, marks=sheets, split=split, real=params.real)
        with writing(args.out):
            comparisons = write_report(rows, args.out, context)
    show(comparisons, args.out, args.json, sheets)


def _passes(rows: "pd.DataFrame", args: argparse.Namespace) -> None:
    """It makes no report, whose intervals would take a task's tries for training runs."""
    from phonebuddy.evaluation.results import passes, write_results
    from phonebuddy.evaluation.words import ENVIRONMENTS

    with writing(args.out):
        write_results(rows, args.out / "tries.csv")
    found = {str(name): passes(own) for name, own in rows.groupby("environment")}
    if args.json:
        print(json.dumps(found))
        return
    for name, figures in found.items():
        rates = [f"{key} {share:.1f}%" for key, share in figures.items() if key != "tasks"]
        print(f"{ENVIRONMENTS[name]}:", ", ".join([f"{figures['tasks']} tasks", *rates]))


def _freeze(args: argparse.Namespace) -> None:
    from phonebuddy.core.task import Slice
    from phonebuddy.devices.bench.apps import load_suite
    from phonebuddy.evaluation import protocol
    from phonebuddy.pipeline import lab, mock, paths, real
    from phonebuddy.pipeline.params import PROTOCOL_NAME
    from phonebuddy.pipeline.preflight import read_params

    if not re.fullmatch(PROTOCOL_NAME, args.name):
        raise InputError("NAME may have up to 64 small letters, digits, - and _, as in lab-150-v1")
    if not 1 <= args.tasks <= protocol.MAX_TASKS:
        raise InputError(f"--tasks should be from 1 to {protocol.MAX_TASKS}")
    params = read_params()
    if (path := paths.PROTOCOLS / f"{args.name}.yaml").exists():
        raise InputError(f"{path} exists, and a protocol never changes. Give a new name.")
    phone = args.phone or params.real
    suite: Any
    if phone == "world":
        suite = mock.with_goals(params.pool).suite
    elif phone != "bench":
        suite = lab.suite(params.model_copy(update={"real": phone}))
    else:  # a protocol names its apps, and that also brings the templates of bench-*.yaml
        suite = load_suite(paths.PINS, paths.BENCH_TASKS, list(real.bench_suite(params).apps))
    tasks = protocol.choose(suite, args.split, args.tasks)
    made = protocol.ProtocolFile(
        version=1, phone=phone, split=args.split, apps=list(suite.apps), tasks=tasks
    )
    with writing(path):
        protocol.write(made, path)
    counts = Counter(task.slice for task in tasks)
    slices = {name: counts[name] for name in get_args(Slice)}
    templates = len({task.template for task in tasks})
    if args.json:
        print(json.dumps({"protocol": str(path), "tasks": slices, "templates": templates}))
        return
    key = "mock_protocol" if phone == "world" else "real_protocol"
    sizes = ", ".join(f"{count} {name}" for name, count in slices.items())
    print(f"{path} has {sizes} tasks, from {templates} templates.")
    print(f"To score on it, set evaluate.{key} to {args.name}, and evaluate.split to {args.split}.")
