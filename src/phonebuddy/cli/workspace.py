"""`phonebuddy init`, `phonebuddy setup` and `phonebuddy doctor`."""

import argparse
import json
import shlex
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system import extras

if TYPE_CHECKING:
    from phonebuddy.pipeline.params import Params


def add_commands(commands: Any) -> None:
    init = commands.add_parser("init", help="make a workspace, in which `dvc repro` works")
    init.add_argument(
        "folder",
        metavar="DIR",
        type=Path,
        help="a new or empty folder, or a workspace to join to this install",
    )
    init.add_argument(
        "--profile",
        default="default",
        help="default, smoke, study, mock_only, vision, paper, or a YAML file of changes",
    )
    init.add_argument("--json", action="store_true", help="print one JSON object")
    init.set_defaults(handler=_init)
    setup = commands.add_parser(
        "setup", help="check this workspace's files, and install its phones' tools and its model"
    )
    setup.add_argument("--json", action="store_true", help="print one JSON object")
    setup.set_defaults(handler=_setup)
    doctor = commands.add_parser(
        "doctor", help="check tools, disks, phones, models and keys, and say how to mend each"
    )
    doctor.add_argument(
        "--android",
        nargs="?",
        const="",
        metavar="SERIAL",
        help="open Settings, scroll, and go back and home, on this phone or on each one found",
    )
    doctor.add_argument(
        "--server", metavar="URL", help="the Appium server that has the phone (default: start one)"
    )
    doctor.add_argument(
        "--train", action="store_true", help="try one SFT and one RL update on the model, alone"
    )
    doctor.add_argument("--json", action="store_true", help="print one JSON object")
    doctor.set_defaults(handler=_doctor)


def _doctor(args: argparse.Namespace) -> int:
    if args.train:
        if args.android is not None or args.server is not None:
            raise InputError("give --train or --android, and not both")
        from phonebuddy.pipeline.preflight import read_params

        params = read_params()

        from phonebuddy.pipeline.rehearsal import rehearse

        _show(rehearse(params), args.json)
        return 0
    if args.android is not None:
        from phonebuddy.cli.doctor import examine

        return examine(args.android or None, args.server, args.json)
    if args.server is not None:
        raise InputError("--server is for Android phones. Add --android.")
    from phonebuddy.cli.doctor import check_up

    return check_up(args.json)


def _init(args: argparse.Namespace) -> None:
    from phonebuddy.pipeline.workspace import create

    changed = create(args.folder, args.profile)
    install = extras.install_command(["train"]) if extras.lacking("train") else None
    if args.json:
        made = {"workspace": str(args.folder.resolve()), "profile": args.profile}
        print(json.dumps(made | {"changed": changed, "install": install}))
        return
    folder, on_path = shlex.quote(str(args.folder)), shutil.which("phonebuddy")
    active = on_path and Path(on_path).parent == Path(sys.executable).parent
    at = "" if active or not (args.folder / ".venv/bin/phonebuddy").exists() else ".venv/bin/"
    print(f"Updated {', '.join(changed)} in {folder}." if changed else f"Made {folder}.")
    if install:
        print(f"`dvc repro` needs the extra train. Run: {install}")
    print(f"Next: cd {folder} && {at}phonebuddy setup && {at}dvc repro")


def _setup(args: argparse.Namespace) -> None:
    from phonebuddy.pipeline import lab, paths
    from phonebuddy.pipeline.preflight import read_params
    from phonebuddy.pipeline.stage import ready

    try:
        params = ready()
    except lab.NoTaskYet:  # recording the first one needs these tools
        params = read_params()
    found: dict[str, str] = {}
    if params.uses_real and params.real == "android":
        from phonebuddy.devices.android.server import ensure_driver

        if not params.android.server:
            ensure_driver(paths.PINS)
        found = {"phones": ", ".join(lab.serials(params))}
    elif params.uses_real:
        from phonebuddy.devices.bench.tools import ensure_tools

        tools = ensure_tools(paths.PINS)
        found = {key: str(getattr(tools, key)) for key in ("node", "appium", "chromium")}
        _try_the_bench(params)

    from phonebuddy.models.loading import load

    for key, name in (("model", params.model.name), ("checkpoint", params.sft.checkpoint)):
        if name:
            model = load(name, params.model.prompt)
            found[key] = f"{name} on {model.network.device.type}, in {model.dtype}"
    _show(found, args.json)


def _show(found: dict[str, str], as_json: bool) -> None:
    lines = (f"{key}: {value}" for key, value in found.items())
    print(json.dumps(found) if as_json else "\n".join(lines))


def _try_the_bench(params: "Params") -> None:
    from phonebuddy.devices.bench.browser import open_browser
    from phonebuddy.pipeline import paths, real

    with ExitStack() as stack:
        try:
            if params.real == "web":
                open_browser(paths.PINS.resolve(), paths.LOGS / "web", stack)
            else:
                bench = stack.enter_context(real.bench(params))
                bench.phones[0].start(next(bench.tasks("train"))).observe()
        except Fault as fault:
            raise Fault(
                f"the bench can't start: {fault}\n"
                "Where the system denies the browser a sandbox, as some containers do, "
                'add "--no-sandbox" to its args in appium/capabilities.json.'
            ) from None
