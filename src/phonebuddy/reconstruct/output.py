"""Saves specs as YAML that a person can read, and replaces only what it wrote itself."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_text
from phonebuddy.core.values import digest
from phonebuddy.core.writing import atomic, yaml_text

_STAMP = "# Rebuilt from recordings by `phonebuddy reconstruct`. Checksum: "
_BACKDROP = re.compile(r"\bbackdrop: ([\w-]+\.\w+)")
_ONE_LINE = 120  # characters of a value that is written without line breaks


def save(documents: Mapping[str, Any], others: Mapping[str, bytes], folder: Path) -> None:
    """Write each document and each of the other files, and remove those of an earlier run.

    A file that was edited since, or that someone else wrote, is never touched.
    """
    try:
        for name in documents:
            path = folder / name
            if (path.exists() or path.is_symlink()) and not _untouched(path):
                raise InputError(
                    f"{path} is not from `reconstruct`, or was edited since. "
                    "Move it away, or choose another folder."
                )
        stale = [
            path.with_suffix("") / name
            for path in folder.glob("*.yaml")
            if _untouched(path)
            for name in _BACKDROP.findall(read_text(path))
        ]
        for name, data in others.items():
            with atomic(folder / name) as scratch:
                scratch.write_bytes(data)
        for name, document in documents.items():
            text = yaml_text(_styled(document, 0))
            with atomic(folder / name) as scratch:
                scratch.write_text(f"{_STAMP}{digest(name, text)}\n{text}", "utf-8")
        for path in folder.glob("*.yaml"):
            if path.name not in documents and _untouched(path):
                path.unlink()
        for path in set(stale) - {folder / name for name in others}:
            path.unlink(missing_ok=True)
            with suppress(OSError):  # it still holds pictures
                path.parent.rmdir()
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}. Name a folder you can write to.") from None


def _untouched(path: Path) -> bool:
    try:
        stamp, _, text = read_text(path).replace("\r\n", "\n").partition("\n")
    except InputError:
        return False
    return not path.is_symlink() and stamp == _STAMP + digest(path.name, text)


def _styled(value: Any, depth: int) -> Any:
    node: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        node = CommentedMap((key, _styled(item, depth + 1)) for key, item in value.items())
    elif isinstance(value, list):
        node = CommentedSeq(_styled(item, depth + 1) for item in value)
    elif isinstance(value, str) and (value.startswith(("?", ":")) or not value.isprintable()):
        return DoubleQuotedScalarString(value)  # else ruamel writes what it can't read back
    else:
        return value
    flat = isinstance(value, list) and all(isinstance(v, str) and len(v) < 20 for v in value)
    if depth > 2 and (flat or len(repr(value)) <= _ONE_LINE):
        node.fa.set_flow_style()
    return node
