"""`phonebuddy demonstrate`: a person works training tasks in the browser, and they are stored."""

import argparse
from contextlib import closing, nullcontext
from dataclasses import replace
from itertools import count
from typing import Any

from phonebuddy.cli.run import MAX_GOAL
from phonebuddy.core.errors import InputError

FIRST_SEED = 500_000  # above the solvers' seeds, and below RL's


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("demonstrate", help="record your own episodes, in the browser")
    parser.add_argument(
        "--phone", choices=("bench", "android", "world"), help="default: the workspace's `real`"
    )
    parser.add_argument("--goal", help="your own, in place of the suite's training tasks")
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

    if args.goal is not None and not 0 < len(args.goal.strip()) <= MAX_GOAL:
        raise InputError(f"the goal should have from 1 to {MAX_GOAL} characters")
    params = read_params()
    phone = args.phone or params.real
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
