"""`phonebuddy merge`: a checkpoint as one whole Hugging Face folder, which servers can load."""

import argparse
import json
import shlex
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from phonebuddy.cli.arguments import writing
from phonebuddy.core.errors import InputError


def add_commands(commands: Any) -> None:
    summary = "write a checkpoint as a whole model, with any adapter merged in"
    merge = commands.add_parser("merge", help=summary, description=summary)
    merge.add_argument("checkpoint", metavar="CHECKPOINT", help="such as real_mock, or a folder")
    merge.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new folder")
    merge.add_argument("--json", action="store_true", help="print one JSON object")
    merge.set_defaults(handler=_merge)


def _merge(args: argparse.Namespace) -> None:
    from phonebuddy.pipeline.paths import CHECKPOINTS

    choices = (Path(args.checkpoint).expanduser(), CHECKPOINTS / args.checkpoint)
    if not (source := next(filter(Path.is_dir, choices), None)):
        raise InputError(f"there is no checkpoint {args.checkpoint!r}, here or in {CHECKPOINTS}/")
    out: Path = args.out.resolve()
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{args.out} is not empty. Name a new folder.")

    from phonebuddy.models.loading import load_merged
    from phonebuddy.pipeline import cards, model_card

    model = load_merged(str(source))
    card = cards.card_in(source) if (source / cards.CARD).exists() else None
    with writing(args.out):
        out.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=out.parent) as scratch:
            model.save(made := Path(scratch) / "model")
            model_card.write(made, source.resolve().name, card, model.form)
            if card:
                shutil.copy(source / cards.CARD, made)
            made.replace(out)
    serve = f"transformers serve {shlex.quote(str(out))} --host 127.0.0.1"
    print(json.dumps({"folder": str(out)}) if args.json else f"Wrote {args.out}. Next: {serve}")
