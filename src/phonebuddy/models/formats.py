"""The files in which a checkpoint keeps its formats. Reading them needs no torch."""

import json
from contextlib import suppress
from pathlib import Path

from phonebuddy.core.files import load, refuse_newer
from phonebuddy.core.settings import PromptFormat

FILE, CARD = "prompt_format.json", "phonebuddy.json"


def check_card(path: Path) -> None:
    """Refuses a newer release's checkpoint. A model runs without a card, or with a damaged one."""
    with suppress(OSError, ValueError):
        refuse_newer(path, json.loads(path.read_text("utf-8")))


def read(path: Path) -> PromptFormat:
    """A checkpoint's folder, or a YAML or JSON file."""
    check_card(path / CARD)
    return load(path / FILE if path.is_dir() else path, PromptFormat)


def saved_with(name: str) -> PromptFormat | None:
    path = Path(name).expanduser() / FILE
    check_card(path.with_name(CARD))
    return read(path) if path.is_file() else None


def write(form: PromptFormat, folder: Path) -> None:
    (folder / FILE).write_text(form.model_dump_json(indent=2) + "\n", "utf-8")
