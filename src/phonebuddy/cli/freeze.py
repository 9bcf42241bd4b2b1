"""`phonebuddy freeze`: fixes a list of tasks as a protocol."""

import argparse
import json
import re
from collections import Counter
from typing import Any, get_args

from phonebuddy.cli.arguments import PHONES, writing
from phonebuddy.core.errors import InputError


def add_commands(commands: Any) -> None:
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
