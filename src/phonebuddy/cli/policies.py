"""The flags that name a policy: a checkpoint, or a model at an endpoint."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from phonebuddy.cli.models import add_chat_flags, settings_from
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Policy

if TYPE_CHECKING:
    from phonebuddy.pipeline.params import Params


def add_policy_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--checkpoint",
        help="a name from params.yaml, or a Hugging Face folder, name or adapter "
        "(default: the last of `checkpoints` that is trained)",
    )
    add_chat_flags(parser)
    parser.add_argument(
        "--format",
        type=Path,
        metavar="PATH",
        help="a prompt format's file, or a checkpoint that has one (default: the model's own)",
    )


@contextmanager
def policy_from(args: argparse.Namespace, params: "Params") -> Iterator[tuple[str, Policy]]:
    """The policy, and what the user calls it."""
    from phonebuddy.core.settings import ChatSettings
    from phonebuddy.models import formats
    from phonebuddy.models.connecting import connect
    from phonebuddy.pipeline.scoring import chat_policy, model_policy

    given = formats.read(args.format) if args.format else None
    if args.model or args.url:
        if args.checkpoint:
            raise InputError("give --checkpoint or --model, and not both")
        settings = settings_from(args, ChatSettings)
        saved = formats.saved_with(settings.model)
        form = given.over(saved) if given else saved
        if form and form.sees and not settings.url:
            raise InputError("name a local model that reads screenshots with --checkpoint")
        with connect(settings) as chat:
            yield args.model, chat_policy(chat, form)
        return
    for key in ("key_env", "parallel", "timeout"):
        if getattr(args, key) is not None:
            raise InputError(f"--{key.replace('_', '-')} goes with --model")
    if args.reply_tokens is not None and args.reply_tokens < 1:
        raise InputError("--reply-tokens should be 1 or more")
    source = checkpoint_from(args.checkpoint, params.checkpoints)
    form = given or (None if formats.saved_with(source) else params.model.prompt)
    yield source, model_policy(source, args.reply_tokens or params.model.reply_tokens, form)


def checkpoint_from(choice: str | None, trained: list[str]) -> str:
    from phonebuddy.pipeline.paths import CHECKPOINTS

    if choice and choice not in trained:
        return choice
    for name in [choice] if choice else reversed(trained):
        if (CHECKPOINTS / name).is_dir():
            return str(CHECKPOINTS / name)
    raise InputError(
        f"{choice or 'a checkpoint'} isn't trained yet in {Path.cwd()}. Run `dvc repro`, or name "
        "another. A profile's checkpoints are in its own workspace, such as workspaces/smoke."
    )
