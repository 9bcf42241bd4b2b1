"""The file in which a checkpoint keeps its prompt format. Reading it needs no torch."""

from pathlib import Path

from phonebuddy.core.files import load
from phonebuddy.core.settings import PromptFormat

FILE = "prompt_format.json"


def read(path: Path) -> PromptFormat:
    """A checkpoint's folder, or a YAML or JSON file."""
    return load(path / FILE if path.is_dir() else path, PromptFormat)


def saved_with(name: str) -> PromptFormat | None:
    path = Path(name).expanduser() / FILE
    return read(path) if path.is_file() else None


def write(form: PromptFormat, folder: Path) -> None:
    (folder / FILE).write_text(form.model_dump_json(indent=2) + "\n", "utf-8")
