"""`phonebuddy import` and `phonebuddy export`: recordings into and out of an episode store."""

import argparse
import json
from collections import Counter
from pathlib import Path

from phonebuddy.cli.arguments import screen_size, writing
from phonebuddy.core.errors import InputError
from phonebuddy.core.text import several

SHOWN = 20  # reasons


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "add other tools' recordings to an episode store, detecting their format"
    reader = commands.add_parser("import", help=summary, description=summary)
    reader.add_argument("source", metavar="SRC", type=Path, help="a file, or a folder to search")
    reader.add_argument("--out", metavar="DIR", type=Path, required=True, help="the store")
    size = "the screen that points refer to, where the recording doesn't tell"
    reader.add_argument("--screen", metavar="WxH", type=screen_size, help=size)
    reader.set_defaults(handler=_import)

    summary = "write a store's episodes as JSONL, or as ShareGPT for LLaMA-Factory"
    writer = commands.add_parser("export", help=summary, description=summary)
    writer.add_argument("store", metavar="STORE", type=Path, help="an episode store")
    writer.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new folder")
    writer.add_argument("--format", choices=("jsonl", "sharegpt"), default="jsonl")
    writer.set_defaults(handler=_export)
    for parser in (reader, writer):
        parser.add_argument("--json", action="store_true", help="print one JSON object")


def _import(args: argparse.Namespace) -> None:
    from phonebuddy.episodes.store import EpisodeStore
    from phonebuddy.episodes.traces.detection import Source
    from phonebuddy.episodes.traces.importing import add_episodes

    skipped: Counter[str] = Counter()
    source = Source(args.source, skipped, args.screen)
    with writing(args.out):
        tally = add_episodes(source.episodes(), EpisodeStore(args.out))
    notes, examples = source.folder.notes, source.folder.examples

    def lines(counts: Counter[str]) -> str:
        ranked = counts.most_common(SHOWN)
        return "".join(f"\n  {why}: {n}, first at {examples[why]}" for why, n in ranked)

    if not tally.steps:
        raise InputError(
            f"{args.source} holds no usable step. Mend it, or record it again.{lines(skipped)}"
        )
    if args.json:
        reasons = {"reasons": skipped, "notes": notes, "examples": examples}
        print(json.dumps(vars(tally) | {"skipped": skipped.total()} | reasons))
        return
    read = f"{several(tally.episodes, 'episode')} with {several(tally.steps, 'step')}"
    print(f"Read {read}, and added {tally.added}.")
    if tally.added < tally.episodes:
        print(f"{args.out} already held the other {tally.episodes - tally.added}.")
    if unseen := tally.episodes - tally.splits["train"]:
        print(f"{unseen} are from a test or validation split, and will not be trained on.")
    if skipped:
        print(f"Skipped {skipped.total()}:{lines(skipped)}")
    if notes:
        print(f"Notes:{lines(notes)}")


def _export(args: argparse.Namespace) -> None:
    from phonebuddy.episodes.store import EpisodeStore
    from phonebuddy.episodes.traces.export import export

    with writing(args.out):
        files = export(store := EpisodeStore(args.store), args.out, args.format)
    absent = len(
        {step.image for e in store for step in e.steps if step.image} - set(store.images())
    )
    if args.json:
        print(json.dumps({"episodes": files.total(), "files": files, "absent_screenshots": absent}))
        return
    for name, count in files.items():
        print(f"Wrote {several(count, 'episode')} to {args.out / name}.")
    if absent:
        print(f"This store lacks {several(absent, 'screenshot')}. Those steps have none.")
