"""The `phonebuddy` command."""

import argparse
import io
import sys
from collections.abc import Sequence

from phonebuddy.cli import (
    app,
    data,
    demonstrate,
    estimate,
    evaluate,
    freeze,
    gate,
    inspect,
    judge,
    memory,
    merge,
    phones,
    reconstruct,
    report,
    review,
    run,
    traces,
    ui,
    workspace,
    world,
)
from phonebuddy.system import extras, telemetry
from phonebuddy.system.exits import exit_code

# Any other command is refused at the import that fails. These would have done some work by then,
# or would name too small an extra.
NEEDS = dict.fromkeys(("setup", "estimate", "merge", "gate", "provenance"), "train") | {"ui": "ui"}


def parser() -> argparse.ArgumentParser:
    whole = argparse.ArgumentParser(prog="phonebuddy", description="Train agents to use phones.")
    commands = whole.add_subparsers(
        title="commands", metavar="COMMAND", dest="command", required=True
    )
    for module in (
        *(workspace, app, demonstrate, estimate, run, merge, ui, world, phones, judge, traces),
        *(reconstruct, evaluate, freeze, review, report, gate, data, memory, inspect),
    ):
        module.add_commands(commands)
    return whole


def main(argv: Sequence[str] | None = None) -> int:
    telemetry.switch_off()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack a name's letters
        sys.stdout.reconfigure(errors="replace")
    args = parser().parse_args(argv)
    return exit_code(lambda: _run(args))


def _run(args: argparse.Namespace) -> int | None:
    needs = [NEEDS[args.command]] if args.command in NEEDS else []
    local_model = args.command in ("run", "evaluate") and not args.url
    if local_model or (args.command == "doctor" and args.train):
        needs.append("train")
    with extras.needing(f"`phonebuddy {args.command}`", *needs):
        code: int | None = args.handler(args)
    return code
