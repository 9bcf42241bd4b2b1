"""`phonebuddy demonstrate`: a person works training tasks in the browser, and they are stored."""

import argparse
from contextlib import closing, nullcontext
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING, Any

from phonebuddy.cli.arguments import PHONES, check_goal
from phonebuddy.core.errors import InputError

if TYPE_CHECKING:
    from phonebuddy.pipeline.params import Params

FIRST_SEED = 500_000  # above the solvers' seeds, and below RL's


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("demonstrate", help="record your own episodes, in the browser")
    parser.add_argument("--phone", choices=PHONES, help="default: the workspace's `real`")
    own = parser.add_mutually_exclusive_group()
    own.add_argument("--goal", help="your own, in place of the suite's training tasks")
    own.add_argument("--new", action="store_true", help="make a task of each demonstration")
    parser.add_argument("--port", type=int, default=0, help="default: any free one")
    parser.add_argument("--open", action="store_true", help="open the page in your browser")
    parser.set_defaults(handler=_demonstrate)


def _demonstrate(args: argparse.Namespace) -> None:
    from phonebuddy.cli.desk import Desk
    from phonebuddy.cli.site import Site, serve
    from phonebuddy.core.task import Task
    from phonebuddy.episodes.store import EpisodeStore
    from phonebuddy.lab.accounts import private, read_secrets
    from phonebuddy.lab.suite import RealSuite
    from phonebuddy.pipeline import mock, paths, real, recordings
    from phonebuddy.pipeline.preflight import read_params

    if args.goal is not None:
        check_goal(args.goal)
    params = read_params()
    phone = args.phone or params.real
    if args.new:
        _draft(args, params.model_copy(update={"real": phone}))
        return
    collected = phone == params.real and not args.goal
    store = recordings.store() if collected else EpisodeStore(paths.IMPORTED / "demonstrations")
    with (
        nullcontext(mock.written(params.pool))
        if phone == "world"
        else real.arena(params.model_copy(update={"real": phone}), judged=False)
    ) as arena:
        tasks, source = arena.tasks("train", FIRST_SEED), arena.suite.source
        if args.goal:
            own = (Task.open_ended(args.goal, source, 1, seed) for seed in count(FIRST_SEED))
            tasks = (replace(task, split="train") for task in own)
        secrets = read_secrets(arena.suite.apps) if isinstance(arena.suite, RealSuite) else {}
        with closing(Desk(arena.phones, tasks, store, private(secrets))) as desk:
            hint = "" if collected else ", which `imported` in dataset.sources adds to SFT"
            print(f"Episodes go to {store.folder}{hint}.")
            routes = {"/start": desk.start, "/act": desk.act}
            serve(Site("The phone", "demonstrate.html", routes, desk.state), args.port, args.open)


def _draft(args: argparse.Namespace, params: "Params") -> None:
    from phonebuddy.cli.drafter import Drafter
    from phonebuddy.cli.site import Site, serve
    from phonebuddy.lab.accounts import private, read_secrets
    from phonebuddy.lab.suite import RealSuite
    from phonebuddy.pipeline import lab, own_apps

    if params.real not in ("web", "android") or not own_apps.is_editable(lab.task_file(params)):
        raise InputError("--new is for your own apps, in a YAML file. Run `phonebuddy app add`.")
    with lab.arena(params, judged=False) as arena:
        suite = arena.suite
        assert isinstance(suite, RealSuite)
        with closing(Drafter(arena, suite, private(read_secrets(suite.apps)))) as one:
            print(f"Tasks go to {suite.path}.")
            routes = {"/start": one.start, "/act": one.act, "/record": one.record}
            site = Site("The phone", "draft.html", routes | {"/confirm": one.confirm}, one.state)
            serve(site, args.port, args.open)
