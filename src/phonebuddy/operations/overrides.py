"""Changes to params.yaml that come with a run, written KEY=VALUE as for `dvc exp run -S`."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_text, read_yaml, validate
from phonebuddy.core.writing import atomic
from phonebuddy.pipeline.params import Params


class Overrides:
    """Checked when it is made. Nothing is written before `apply`."""

    def __init__(self, path: Path, changes: Sequence[str]) -> None:
        if not isinstance(read_yaml(path), dict):  # which also applies the limits on size
            raise InputError(f"{path}: should hold lines of `key: value`")
        self._path, self._before = path, path.read_bytes()
        document, text = _yaml().load(read_text(path)), io.StringIO()
        for change in changes:
            _set(document, change)
        _yaml().dump(document, text)
        self._after = text.getvalue().encode()
        try:
            validate(_yaml().load(text.getvalue()), Params, path)
        except InputError as error:
            raise InputError(f"With {', '.join(changes)}: {error}") from None

    def apply(self) -> None:
        self._write(self._after)

    def undo(self) -> None:
        """An edit that someone has made since `apply` is theirs, so the file then stays."""
        if self._path.read_bytes() == self._after:
            self._write(self._before)

    def _write(self, content: bytes) -> None:
        with atomic(self._path.resolve()) as scratch:
            scratch.write_bytes(content)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096  # so that no other line changes
    return yaml


def _set(document: Any, change: str) -> None:
    name, equals, text = change.partition("=")
    *sections, key = keys = name.strip().split(".")
    if not (equals and all(keys)):
        raise InputError(f"The override {change!r} should be KEY=VALUE, as in rl.updates=5.")
    try:
        value = _yaml().load(text.strip())
    except (YAMLError, ValueError):
        raise InputError(f"The override {change!r} has a value that is not valid YAML.") from None
    for section in sections:
        if document.get(section) is None:
            document[section] = CommentedMap()
            document[section].fa.set_flow_style()  # on its key's line, where the comment is
        if not isinstance(document := document[section], dict):
            raise InputError(f"The override {change!r} looks inside {section}, which has no keys.")
    document[key] = value
