"""The `phonebuddy` command."""

import argparse
import io
import sys
from collections.abc import Sequence

from phonebuddy.cli import (
    data,
    demonstrate,
    evaluate,
    gate,
    inspect,
    judge,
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
from phonebuddy.system import telemetry
from phonebuddy.system.exits import exit_code


def main(argv: Sequence[str] | None = None) -> int:
    telemetry.switch_off()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack a name's letters
        sys.stdout.reconfigure(errors="replace")
    parser = argparse.ArgumentParser(prog="phonebuddy", description="Train agents to use phones.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    modules = (workspace, run, merge, ui, world, phones, demonstrate, judge, traces, reconstruct)
    for module in (*modules, evaluate, review, report, gate, data, inspect):
        module.add_commands(commands)
    args = parser.parse_args(argv)
    return exit_code(lambda: args.handler(args))
