"""`phonebuddy world`: list, check, draw and play PhoneWorld's apps and tasks."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, get_args

from phonebuddy.core.errors import InputError
from phonebuddy.core.text import several

if TYPE_CHECKING:
    from phonebuddy.core.values import Language
    from phonebuddy.evaluation.extra_suites import ExtraSuite
    from phonebuddy.world import World

MAX_SHOWN = 20  # findings of each kind, in the text output


def add_commands(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    world = commands.add_parser("world", help="list, check, draw and play PhoneWorld's apps")
    actions = world.add_subparsers(required=True, metavar="COMMAND")
    listing = actions.add_parser("list", help="list apps and templates")
    listing.set_defaults(handler=_list)
    check = actions.add_parser(
        "check", help="run solvers and wrong solutions against every verifier"
    )
    check.set_defaults(handler=_check)
    check.add_argument(
        "--seeds", type=int, default=3, metavar="N", help="for each template (default 3)"
    )
    check.add_argument("--only", default="", metavar="TEXT", help="templates whose id holds this")
    sheet = actions.add_parser("sheet", help="draw every page of each app")
    sheet.set_defaults(handler=_sheet)
    sheet.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the pictures")
    solve = actions.add_parser("solve", help="show a solver's steps on one task")
    solve.set_defaults(handler=_solve)
    solve.add_argument("--task", required=True, metavar="ID", help="TEMPLATE[:SPLIT:SEED]")
    solve.add_argument("--out", type=Path, metavar="FILE", help="draw the steps in this picture")
    solve.add_argument("--mess", action="store_true", help="under the mess that `check` uses")
    play = actions.add_parser("play", help="use a PhoneWorld phone in the browser")
    play.set_defaults(handler=_play)
    play.add_argument("--task", default="", metavar="ID", help="TEMPLATE[:SPLIT:SEED]")
    play.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: a free one)")
    play.add_argument("--open", action="store_true", help="open it in the default browser")
    for parser in (listing, check, sheet, solve, play):
        _add_world_arguments(parser)
    for parser in (listing, check):
        parser.add_argument("--json", action="store_true", help="print one JSON object")


def _add_world_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="a folder of specs, or one spec (default: the written apps)",
    )
    parser.add_argument(
        "--with",
        dest="written",
        action="append",
        metavar="APP",
        help="load this written app too; without DIR, load only those named",
    )
    parser.add_argument(
        "--language", choices=("en", "zh"), help="default: en, and for `check`, all that apps have"
    )


def _load(args: argparse.Namespace, language: Language | None = None) -> World:
    from phonebuddy.world import World

    language = language or args.language or "en"
    if args.folder is None:
        return World.load(args.written, language=language)
    world = World.load(args.written or [], [args.folder], language)
    if not world.apps:
        raise InputError(f"{args.folder}: holds no app. Name a folder of .yaml app specs.")
    return world


def _extra_suites(args: argparse.Namespace) -> list[ExtraSuite]:
    """They bring their own apps, in English, so they go only with the whole written world."""
    from phonebuddy.pipeline.params import SUITES
    from phonebuddy.pipeline.suites import named

    return [] if args.folder or args.written or args.language == "zh" else list(map(named, SUITES))


def _list(args: argparse.Namespace) -> None:
    from phonebuddy.core.task import Slice
    from phonebuddy.core.values import Split
    from phonebuddy.world.variety import shape

    world = _load(args)
    suite, apps = world.suite, world.apps.values()
    slices = {name: sum(t.slice == name for t in suite.templates) for name in get_args(Slice)}
    suites = {split: len(suite.serving(split)) for split in get_args(Split)}
    counts = {
        "apps": len(apps),
        "mini_apps": sum(bool(app.host) for app in apps),
        "domains": len({app.domain for app in apps}),
        "shapes": len({shape(template, world.apps) for template in suite.templates}),
    }
    extra = {one.name: len(one.tasks("test")) for one in _extra_suites(args)}
    if args.json:
        print(json.dumps({**counts, "templates": slices, "suites": suites | extra}))
        return
    _table(
        ("App", "Name", "Domain", "Split", "Pages", "Host"),
        *((a.id, a.name, a.domain, a.split, str(len(a.pages)), a.host or "") for a in apps),
    )
    _table(
        ("Template", "Slice", "Split", "Goal"),
        *((t.id, t.slice, suite.split_of(t), t.goals[0]) for t in suite.templates),
    )
    print("Apps: {apps}, of which mini-apps: {mini_apps}. Domains: {domains}.".format(**counts))
    print(f"Templates: {_counts(slices)}. Shapes: {counts['shapes']}.")
    print(f"Tasks for each seed: {_counts(suites)}.")
    if extra:
        print(f"Test tasks in the other suites: {_counts(extra)}.")


def _check(args: argparse.Namespace) -> int:
    from phonebuddy.evaluation.soundness import Soundness, check_world
    from phonebuddy.system.progress import Progress

    if args.seeds < 1:
        raise InputError(f"--seeds should be 1 or more, not {args.seeds}")
    worlds = [_load(args)]
    if not args.language and all("zh" in app.languages for app in worlds[0].apps.values()):
        worlds.append(_load(args, "zh"))
    parts = [part.only(args.only) for world in worlds for part in (world, world.halves())]
    count, extra = sum(len(part.suite.templates) for part in parts), _extra_suites(args)
    result, progress = Soundness(), Progress("check", count * args.seeds + len(extra))
    for part in parts:
        check_world(part, args.seeds, result, progress.advance)
    checked = {}
    for one in extra:
        before = result.tasks
        one.check(args.seeds, args.only, result)
        checked[one.name] = result.tasks - before
        progress.advance()
    if result.sound and not (count or result.tasks):
        remedy = "Change --only." if args.only else "Add `templates`."
        raise InputError(f"{args.folder or 'the apps'}: no task to check. {remedy}")
    names = ("solver_failures", "false_passes", "false_failures")
    findings = {name: getattr(result, name) for name in names}
    lengths = sorted(result.lengths.elements()) or [0]
    steps = {"least": lengths[0], "median": int(median(lengths)), "most": lengths[-1]}
    if args.json:
        report = {
            "tasks": result.tasks,
            **{name: len(found) for name, found in findings.items()},
            "wrong_solutions": result.tried,
            "right_solutions": result.accepted,
            "steps": steps,
            **({"suites": checked} if checked else {}),
            "findings": [finding._asdict() for found in findings.values() for finding in found],
        }
        print(json.dumps(report))
    else:
        print(f"Tasks: {result.tasks} (steps: {_counts(steps)})")
        if checked:
            print(f"Of those, in the other suites: {_counts(checked)}")
        print(f"Wrong solutions: {result.tried.total()} ({_counts(result.tried) or 'none'})")
        print(f"Other right ones: {result.accepted.total()} ({_counts(result.accepted) or 'none'})")
        for name, found in findings.items():
            print(f"{name.replace('_', ' ').capitalize()}: {len(found)}")
            for task, cause in found[:MAX_SHOWN]:
                print(f"  {task}: {cause}")
            if len(found) > MAX_SHOWN:
                print(f"  and {len(found) - MAX_SHOWN} more, which --json lists")
    return 0 if result.sound else 1


def _sheet(args: argparse.Namespace) -> None:
    from phonebuddy.world.contact_sheet import contact_sheet, pages_of, save

    world = _load(args)
    for app in world.apps:
        save(contact_sheet(pages_of(world, app)), args.out / f"{app}.png")
    firsts = [shot for app in world.apps for shot in pages_of(world, app, first_only=True)]
    save(contact_sheet(firsts, 10, 190), args.out / "all-apps.png")
    print(f"Drew {several(len(world.apps), 'app')} in {args.out}")


def _solve(args: argparse.Namespace) -> int:
    from io import BytesIO

    from PIL import Image

    from phonebuddy.core.mess import Mess
    from phonebuddy.policies.prompt import recall
    from phonebuddy.rollout.demonstrations import demonstrate
    from phonebuddy.screens.text import describe
    from phonebuddy.world import WorldEnvironment
    from phonebuddy.world.contact_sheet import contact_sheet, save

    world = _load(args)
    world = world.halves() if ".alone." in args.task else world
    task = world.task(args.task)
    task = world.task(args.task, mess=Mess.random(task.seed)) if args.mess else task
    (episode,) = demonstrate([WorldEnvironment(world)], [task], screenshots=bool(args.out))
    replies = [recall(step, task.goal) for step in episode.steps]
    print(f"Goal: {task.goal}")
    for step, reply in zip(episode.steps, replies, strict=True):
        print(f"\n{describe(step.screen)}\n> {reply}")
    print(f"\n{episode.status.capitalize()}", *episode.reasons, sep="\n  ")
    if args.out:
        screens = [Image.open(BytesIO(episode.images[s.image or ""])) for s in episode.steps]
        save(contact_sheet(list(zip(replies, screens, strict=True))), args.out)
    return 0 if episode.status == "success" else 1


def _play(args: argparse.Namespace) -> None:
    from phonebuddy.cli.play import play

    play(lambda language: _load(args, language), args)


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())


def _table(*rows: tuple[str, ...]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print()
