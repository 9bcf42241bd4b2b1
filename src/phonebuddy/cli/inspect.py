"""`phonebuddy inspect`: how a page source and a model's reply are read."""

import argparse
import json
import re
from dataclasses import asdict
from pathlib import Path

from phonebuddy.cli.arguments import screen_size
from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_text
from phonebuddy.core.screen import Screen
from phonebuddy.core.settings import PromptFormat
from phonebuddy.screens.sources import read_source
from phonebuddy.screens.text import describe, shorten


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "show how a file is read"
    parser = commands.add_parser("inspect", help=summary, description=summary)
    kinds = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    summary = "show what a policy would see of an Android page source"
    screen = kinds.add_parser("screen", help=summary, description=summary)
    screen.add_argument("file", metavar="FILE", type=Path, help="XML from Appium or uiautomator")
    screen.add_argument("--json", action="store_true", help="print one JSON object")
    screen.set_defaults(handler=_screen)

    summary = "show how a model's reply is read"
    reply = kinds.add_parser("reply", help=summary, description=summary)
    reply.add_argument("file", metavar="FILE", type=Path, help="the reply's text")
    reply.add_argument(
        "--format",
        type=Path,
        metavar="PATH",
        help="a prompt format's file, or a checkpoint (default: any dialect that ships, 0 to 1000)",
    )
    reply.add_argument("--screen", type=Path, metavar="FILE", help="a page source, for labels")
    reply.add_argument(
        "--size", type=screen_size, metavar="WxH", help="the screenshot's, for points in pixels"
    )
    reply.add_argument("--json", action="store_true", help="print one JSON object")
    reply.set_defaults(handler=_reply)


def _reply(args: argparse.Namespace) -> None:
    """An invalid reply is a finding, and no refusal."""
    from phonebuddy.models import formats
    from phonebuddy.policies import pictures
    from phonebuddy.policies.prompt import Prompter

    text = read_text(args.file).replace("\r\n", "\n")
    compact = re.match(r"\s*(?:```\w*\s*)?(?:note|type|finish|say) ", text)
    called = not compact and re.search(r"[{<]", text)
    guess = PromptFormat(dialect="json", observation="both") if called else PromptFormat()
    form = formats.read(args.format) if args.format else guess
    if not args.size and form.coordinates == "pixels":
        raise InputError("give the screenshot's size, as in --size 1080x2400")
    screen = read_source(args.screen).screen() if args.screen else Screen("", ())
    prompter = Prompter(form)
    picture = prompter.picture(pictures.blank(args.size) if args.size else None)
    decision = prompter.read(text, prompter.view("", screen, picture))
    call = decision.action and decision.action.to_json()
    if args.json:
        print(json.dumps({"action": call, "thought": decision.thought, "error": decision.error}))
        return
    if decision.thought:
        print(f"thought: {decision.thought!r}")
    print(
        f"action: {json.dumps(call, ensure_ascii=False)}" if call else f"invalid: {decision.error}"
    )
    if decision.error == "not on screen" and not args.screen:
        print("A label needs its screen: give --screen.")


def _screen(args: argparse.Namespace) -> None:
    source = read_source(args.file)
    screen = source.screen()
    if args.json:
        elements = [asdict(element) for element in screen.elements]
        size = [source.width, source.height]
        print(json.dumps({"app": screen.app, "size": size, "elements": elements}))
        return
    print(f"{len(screen.elements)} elements, on a screen of {source.width}x{source.height} pixels")
    print("\nrow  role     left  top right bottom  label")
    for element in screen.elements:
        row = "" if element.row is None else element.row
        bounds = "{:4} {:4} {:5} {:6}".format(*element.bounds)
        value = f" = {shorten(element.value)}" if element.value else ""
        print(f"{row:>3}  {element.role:8} {bounds}  {shorten(element.label)}{value}")
    print(f"\nIn a prompt:\n{describe(screen)}")
