"""`phonebuddy app`: add your own app to a workspace, and explore it."""

import argparse
import json
import sys
from typing import Any

from phonebuddy.core.errors import Fault, InputError


def add_commands(commands: Any) -> None:
    app = commands.add_parser("app", help="train on your own app").add_subparsers(
        metavar="COMMAND", required=True
    )
    add = app.add_parser("add", help="make this workspace's real side your app")
    add.add_argument("name", metavar="NAME", help="what goals call it")
    add.add_argument("where", metavar="URL|PACKAGE", help="its first page, or its Android package")
    add.add_argument(
        "--split",
        choices=("train", "validation", "test"),
        default="train",
        help="hold the whole app out of training",
    )
    add.add_argument("--json", action="store_true", help="print one JSON object")
    add.set_defaults(handler=_add)
    explore = app.add_parser(
        "explore", help="walk the apps in collect.explore now, and draw their mocks"
    )
    explore.add_argument("--json", action="store_true", help="print one JSON object")
    explore.set_defaults(handler=_explore)


def _add(args: argparse.Namespace) -> None:
    from phonebuddy.pipeline import lab, own_apps, paths
    from phonebuddy.pipeline.preflight import load_params

    name = " ".join(args.name.split())
    path, changes = own_apps.add_app(load_params(), name, args.where.strip(), args.split)
    params = load_params()
    for site in (site for site in lab.sites(lab.suite(params)) if site.name == name):
        try:
            site.require_up()
        except Fault as fault:
            print(f"warning: {fault}. Start it before you go on.", file=sys.stderr)
    if args.json:
        print(json.dumps({"tasks": str(path), "real": params.real, "changed": changes}))
        return
    kind = "web" if params.real == "web" else "Android"  # a bare host reads as a package
    print(f"Added the {kind} app {name} to {path}. Give it a login and a reset there, if any.")
    if changes:
        print(f"Changed in {paths.PARAMS}: {', '.join(changes)}.")
    explore = ["app explore"] * any(params.collect.explore.values())
    commands = ("setup", *explore, "demonstrate --new --open")
    print("Next:", " && ".join(f"phonebuddy {command}" for command in commands))


def _explore(args: argparse.Namespace) -> None:
    from dataclasses import asdict

    from phonebuddy.pipeline import collecting, paths, real, rebuilding, recordings
    from phonebuddy.pipeline.preflight import read_params
    from phonebuddy.reconstruct.report import REPORT
    from phonebuddy.system.locks import alone

    params = read_params()
    if not any(params.collect.explore.values()):
        raise InputError(f"{paths.PARAMS}: collect.explore names no app. Add one, with its steps.")
    busy = "collect is already running in this workspace"
    with alone(paths.LOCKS / "collect", busy), real.arena(params, judged=False) as arena:
        recordings.recover()
        added = dict(collecting.explorations(arena, params.collect))
    folder = paths.REPORTS / "explored"
    built = rebuilding.rebuild(params, folder)
    if args.json:
        print(json.dumps({"added_steps": added, "mocks": str(folder), **asdict(built)}))
        return
    print(f"{built.describe()}\nSee what was found in {folder / REPORT}.")
