"""`phonebuddy episodes`, `phonebuddy purge` and `phonebuddy provenance`."""

import argparse
import json
import textwrap
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phonebuddy.core.errors import InputError
from phonebuddy.core.text import plain, printable, several

if TYPE_CHECKING:
    from phonebuddy.pipeline.purging import Plan


def add_commands(commands: Any) -> None:
    episodes = commands.add_parser(
        "episodes", help="list this workspace's episodes, with their ids"
    )
    episodes.add_argument("--store", type=Path, metavar="DIR", help="only those under this folder")
    episodes.set_defaults(handler=_episodes)
    purge = commands.add_parser("purge", help="remove private episodes, and say where copies stay")
    purge.add_argument("ids", nargs="*", type=plain, metavar="ID", help="an episode's id")
    purge.add_argument("--yes", action="store_true", help="remove them (default: only show them)")
    purge.set_defaults(handler=_purge)
    for parser in (episodes, purge):
        parser.add_argument(
            "--containing",
            action="append",
            default=[],
            metavar="TEXT",
            help="those with this in their goal, elements, actions or replies. It can be repeated",
        )
    provenance = commands.add_parser(
        "provenance", help="say how to get back an MLflow run's code, parameters and data"
    )
    provenance.add_argument("run", metavar="RUN_ID", help="or its first characters")
    provenance.set_defaults(handler=_provenance)
    for parser in (episodes, purge, provenance):
        parser.add_argument("--json", action="store_true", help="print one JSON object")


def _episodes(args: argparse.Namespace) -> None:
    from phonebuddy.pipeline import excluded, paths, stores

    chosen = [store for store in stores.every() if store.folder != paths.SPARE]
    if args.store:
        chosen = [s for s in chosen if s.folder.resolve().is_relative_to(args.store.resolve())]
        if not chosen:
            raise InputError(f"{args.store} holds no store of this workspace. Try data/episodes.")
    listed = excluded.ids()
    rows = [
        {"id": e.id, "store": str(folder), "status": e.status, "excluded": e.id in listed}
        | {"task": e.task, "steps": len(e.steps), "versions": dict(e.versions), "goal": e.goal}
        for folder, e in stores.find(chosen, (), args.containing)
    ]
    if args.json:
        print(json.dumps({"episodes": rows}))
        return
    for row in rows:
        status = f"{row['status']}{', excluded' if row['excluded'] else ''}"
        print(printable(f"{row['id']}  {row['store']}  {status}  {row['goal'] or row['task']}"))
    if not rows:
        print("No episode was found.")


def _purge(args: argparse.Namespace) -> None:
    from phonebuddy.pipeline import purging

    with purging.undisturbed() if args.yes else nullcontext():
        plan = purging.plan(args.ids, args.containing)
        if not args.json:
            _show(plan, bool(args.containing))
        if args.yes:
            purging.carry_out(plan)
    copies = purging.copies()
    if args.json:
        counts = {"screenshots": len(plan.images), "shared_screenshots": len(plan.shared)}
        print(
            json.dumps({"removed": args.yes, "episodes": plan.places, **counts, "copies": copies})
        )
    elif args.yes:
        print("No store has them now. Copies may remain in these places. Clear them in this order:")
        for place, how in copies.items():
            print(textwrap.fill(f"- {place}: {how}", 100, subsequent_indent="  "))
    elif plan.goals:
        print("Nothing was changed. To remove them, add --yes.")


def _show(plan: "Plan", by_text: bool) -> None:
    for key, goal in plan.goals.items():
        print(printable(f"{key}  {', '.join(plan.places[key])}  {goal}"))
    episodes = several(len(plan.goals), "episode")
    print(f"To remove: {episodes} and {several(len(plan.images), 'screenshot')}.")
    if plan.shared:
        print(f"To stay, being in other episodes too: {several(len(plan.shared), 'screenshot')}.")
    if by_text:
        print("Text that is only in a screenshot's pixels is not found.")


def _provenance(args: argparse.Namespace) -> None:
    from phonebuddy.pipeline.retracing import way_to

    way = way_to(args.run)
    if args.json:
        print(json.dumps(asdict(way)))
        return
    clean = ", with no changes" if way.changed == [] else ""
    lines = [f"Run {way.run} trained {way.checkpoint}, from {way.parent}."]
    lines += [
        f"Code and parameters: {f'commit {way.commit}' if way.commit else 'no commit'}{clean}"
    ]
    lines += [f"Data: {path} {md5}" for path, md5 in way.data.items()]
    lines += [f"These hashes are in commit {way.data_commit}."] if way.data_commit else []
    if way.commands:
        lines += ["", "To get them back, in a new folder:"]
        lines += [f"  {command} &&" for command in way.commands[:-1]] + [f"  {way.commands[-1]}"]
    print(*map(printable, [*lines, "", *way.notes]), sep="\n")
