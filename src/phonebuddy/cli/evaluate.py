"""`phonebuddy evaluate`, which scores any one model."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phonebuddy.cli.arguments import writing
from phonebuddy.cli.models import settings_from
from phonebuddy.cli.policies import add_policy_flags, policy_from
from phonebuddy.cli.report import show
from phonebuddy.core.errors import InputError
from phonebuddy.core.text import several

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
        print(f"{ENVIRONMENTS[name]}:", ", ".join([several(int(figures["tasks"]), "task"), *rates]))
