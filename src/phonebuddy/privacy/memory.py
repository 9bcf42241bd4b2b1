"""A real user's profile and memory: one small YAML file, which only they can read."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_text, read_yaml, validate
from phonebuddy.core.writing import atomic, sweep
from phonebuddy.privacy.desk import remembering
from phonebuddy.privacy.profile import LEVELS, Profile
from phonebuddy.system.locks import alone

MAX_BYTES, LOCK_SECONDS = 500_000, 10
EMPTY = Profile(version=1)


@dataclass(frozen=True)
class MemoryFile:
    """It is read at each use, so an edit holds at once, even for an agent that is at work."""

    path: Path

    def read(self) -> Profile:
        return self._load()[0]

    def save(self, field: str, value: str) -> None:
        self.change(lambda profile: remembering(profile, field, value))

    def change(self, edit: Callable[[Profile], Profile]) -> None:
        """The user's comments stay. If `edit` raises, so does the whole file."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with alone(self._lock, f"another process is writing {self.path}", LOCK_SECONDS):
                profile, document = self._load()
                _put(edit(profile), document)
                writer = YAML()
                writer.width = MAX_BYTES
                with atomic(self.path) as scratch:
                    scratch.touch(0o600)
                    writer.dump(document, scratch)
        except OSError as error:
            raise InputError(f"{self.path} can't be written: {error.strerror}") from None

    def erase(self) -> None:
        """Even a file that can't be read, and any copy that a killed writer left."""
        if not self.path.parent.is_dir():
            return
        try:
            with alone(self._lock, f"another process is writing {self.path}", LOCK_SECONDS):
                self.path.unlink(missing_ok=True)
                sweep(self.path.parent)
        except OSError as error:
            raise InputError(f"{self.path} can't be deleted: {error.strerror}") from None

    @property
    def _lock(self) -> Path:
        return self.path.with_suffix(".lock")

    def _load(self) -> tuple[Profile, Any]:
        text = read_text(self.path, MAX_BYTES) if self.path.exists() else ""
        if not text or (document := read_yaml(self.path)) is None:
            return EMPTY, CommentedMap(version=EMPTY.version)
        # Every value is text as it was typed: +4420, 007, 1990-04-12 and `no` are no other type.
        try:
            given = yaml.load(text, yaml.BaseLoader)
        except yaml.YAMLError as error:
            raise InputError(f"{self.path}: not valid YAML: {error}") from None
        if isinstance(given, dict) and isinstance(document, dict):
            given = {key: value for key, value in given.items() if key not in LEVELS or value}
            given |= {"version": document["version"]} if "version" in document else {}
        return validate(given, Profile, self.path, document), document


def _put(profile: Profile, document: Any) -> None:
    for level in LEVELS:
        fields, written = profile.at(level), document.get(level) or CommentedMap()
        for name in [name for name in written if name not in fields]:
            del written[name]
        for name, value in fields.items():
            written[name] = value
        if fields:
            document[level] = written
        else:
            document.pop(level, None)
