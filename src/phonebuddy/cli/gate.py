"""`phonebuddy gate`: whether a checkpoint should replace the champion."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phonebuddy.cli.policies import checkpoint_from
from phonebuddy.cli.report import in_points
from phonebuddy.core.errors import InputError
from phonebuddy.core.text import printable

if TYPE_CHECKING:
    from phonebuddy.pipeline.registry import Version


def add_commands(commands: Any) -> None:
    gate = commands.add_parser("gate", help="run a checkpoint against the champion: ship or hold")
    gate.add_argument(
        "candidate",
        nargs="?",
        metavar="CHECKPOINT",
        help="a name from params.yaml (default: the last of `checkpoints` that is trained)",
    )
    gate.add_argument("--undo", action="store_true", help="give the last champion its alias back")
    gate.add_argument("--json", action="store_true", help="print one JSON object")
    gate.set_defaults(handler=_gate)


def _gate(args: argparse.Namespace) -> int:
    from phonebuddy.pipeline.preflight import read_params

    params = read_params()
    if args.undo and args.candidate:
        raise InputError("--undo takes no checkpoint")
    if args.candidate and args.candidate not in params.checkpoints:
        known = ", ".join(params.checkpoints)
        raise InputError(f"there is no checkpoint {args.candidate!r}. Known: {known}")
    if args.undo:
        from phonebuddy.pipeline import registry

        now = registry.undo()
        said = f"The champion is {_named(now)} again." if now else "There is no champion now."
        print(json.dumps({"champion": now and asdict(now)}) if args.json else said)
        return 0
    name = Path(checkpoint_from(args.candidate, params.checkpoints)).name

    from phonebuddy.evaluation import marks
    from phonebuddy.pipeline.shipping import contest

    found = contest(name, params)
    ruling, gain = found.ruling, found.ruling.gain
    if args.json:
        sides = {"candidate": found.candidate, "champion": found.champion}
        facts: dict[str, Any] = {
            side: version and asdict(version) for side, version in sides.items()
        }
        facts |= asdict(ruling) | {"gain": gain and in_points(asdict(gain))}
        print(json.dumps(facts | {"report": str(found.report)} | marks.metrics(found.marks)))
        return int(ruling.answer != "ship")
    rival = _named(found.champion) if found.champion else "doing nothing, as there is no champion"
    print(f"{_named(found.candidate)} against {rival}")
    if gain:
        points = [f"{100 * x:+.1f}" for x in (gain.value, gain.low, gain.high)]
        print("{} points (95% interval {} to {})".format(*points), f"on {gain.tasks} tasks")
    lists = {"Regressions": ruling.regressions, "Must-pass, failed": ruling.must_pass_failed}
    print(f"It did better on {len(ruling.improvements)} and worse on {len(ruling.regressions)}.")
    for title, tasks in lists.items():
        if tasks:
            print(f"{title}:", *(printable(f"  {t}  {found.goals[t]}") for t in tasks), sep="\n")
    print(f"The episodes are in {found.report}")
    moved = " It is the champion now. `--undo` takes that back." * (ruling.answer == "ship")
    print(f"{ruling.answer.upper()}: {ruling.reason}.{moved}")
    return int(ruling.answer != "ship")


def _named(version: "Version") -> str:
    return f"{version.name} (version {version.number})"
