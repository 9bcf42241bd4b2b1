"""Writes files whole or not at all, and tells when their contents change."""

import hashlib
import io
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ruamel.yaml import YAML


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = _scratch(path)
    try:
        yield scratch
        with scratch.open("rb") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        if error.errno and not error.filename:  # a failed write names no file
            error.filename = str(path)
        raise
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def scratch_folder(beside: Path) -> Iterator[Path]:
    """An empty folder, from which a rename is atomic. After a kill, the next one removes it."""
    sweep(beside.parent)
    shutil.rmtree(folder := _scratch(beside), ignore_errors=True)  # process ids come round again
    folder.mkdir(parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def sweep(folder: Path) -> None:
    """Remove the scratch files and folders that killed processes left in this one."""
    for path in folder.glob(".*.tmp"):
        if (name := re.fullmatch(r"\..+\.([0-9]{1,9})\.tmp", path.name)) and _is_gone(int(name[1])):
            shutil.rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink(True)


def _scratch(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.tmp")


def _is_gone(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def yaml_text(document: object) -> str:
    """With its comments and styles, lists indented, and no line wrapped."""
    writer, text = YAML(), io.StringIO()
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.width = 4096
    writer.dump(document, text)
    return text.getvalue()


def fingerprint(paths: Iterable[Path]) -> str:
    """A hash of the contents of these files, and of those in these folders."""
    total = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and "__pycache__" not in file.parts:
                with file.open("rb") as data:
                    total.update(hashlib.file_digest(data, "sha256").digest())
    return total.hexdigest()[:20]
