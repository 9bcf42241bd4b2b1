"""`phonebuddy memory`: view, edit and delete what agents may know of you."""

import argparse
import json
import sys
from getpass import getpass
from typing import TYPE_CHECKING, Any

from phonebuddy.core.errors import InputError
from phonebuddy.core.text import printable

if TYPE_CHECKING:
    from phonebuddy.privacy.memory import MemoryFile
    from phonebuddy.privacy.profile import Profile

HEADINGS = {
    "low": "LOW: agents may read these",
    "high": "HIGH: agents must ask you first",
    "saved": "Saved by agents, who may read and replace these",
}


def add_commands(commands: Any) -> None:
    memory = commands.add_parser("memory", help="view and edit your profile and agents' memory")
    memory.add_argument("--json", action="store_true", help="print one JSON object")
    memory.set_defaults(handler=_show)
    verbs = memory.add_subparsers(title="commands", metavar="COMMAND")
    put = verbs.add_parser("set", help="add a field, or change one")
    put.add_argument("field", metavar="FIELD")
    put.add_argument(
        "value", nargs="?", metavar="VALUE", help="default: read it, out of the shell's history"
    )
    put.add_argument(
        "--level", choices=("low", "high"), help="default: the field's own, or high for a new one"
    )
    put.set_defaults(handler=_set)
    delete = verbs.add_parser("delete", help="delete a field, or everything")
    which = delete.add_mutually_exclusive_group(required=True)
    which.add_argument("field", nargs="?", metavar="FIELD")
    which.add_argument("--all", action="store_true", help="delete the whole file")
    delete.set_defaults(handler=_delete)


def memory_file() -> "MemoryFile":
    """Only in a workspace is its folder kept out of git and DVC."""
    from phonebuddy.pipeline import paths
    from phonebuddy.privacy.memory import MemoryFile

    if not paths.PARAMS.is_file():
        raise InputError(f"there is no {paths.PARAMS} here. Run this in a workspace's root.")
    return MemoryFile(paths.MEMORY)


def _show(args: argparse.Namespace) -> None:
    fields = memory_file().read().model_dump()
    if args.json:
        print(json.dumps(fields))
    elif not any(fields[level] for level in HEADINGS):
        print("Nothing is stored. Add a field with `phonebuddy memory set FIELD`.")
    for level, heading in HEADINGS.items():
        if fields[level] and not args.json:
            lines = (f"  {name}: {printable(value)}" for name, value in fields[level].items())
            print(heading, *lines, sep="\n")


def _set(args: argparse.Namespace) -> None:
    from phonebuddy.privacy.profile import MAX_VALUE

    memory, value = memory_file(), args.value

    def edit(profile: "Profile") -> "Profile":
        args.level = args.level or (profile.find(args.field) or ("high",))[0]
        return profile.holding(args.level, args.field, value.strip())

    try:
        if value is None:
            value = getpass("Value: ") if sys.stdin.isatty() else sys.stdin.read(4 * MAX_VALUE)
        memory.change(edit)
    except (ValueError, EOFError) as error:
        raise InputError(f"nothing was changed: {str(error) or 'no value was given'}") from None
    print(f"Set {args.field!r} ({HEADINGS[args.level]}).")


def _delete(args: argparse.Namespace) -> None:
    def edit(profile: "Profile") -> "Profile":
        if not profile.find(args.field):
            raise InputError(f"there is no field {args.field!r}. See `phonebuddy memory`.")
        return profile.without(args.field)

    memory = memory_file()
    memory.erase() if args.all else memory.change(edit)
    print(f"Deleted {memory.path if args.all else repr(args.field)}.")
