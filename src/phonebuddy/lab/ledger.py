"""What this user's processes know of each phone, and which of them holds each account."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from phonebuddy.core.values import Split, digest
from phonebuddy.core.writing import atomic
from phonebuddy.system.installs import cache_folder

FOLDER_VARIABLE = "PHONEBUDDY_LEDGER"
STRIKES = 3  # faults in a row, before a phone rests
QUARANTINE_SECONDS = 1800


class Record(BaseModel):
    serial: str
    strikes: int = 0
    until: float = 0  # the end of its quarantine
    parked: bool = False  # until a person releases it
    reason: str = ""
    accounts: dict[str, str] = {}  # by app, the one that it was last logged in to
    # The template, split, seed and digest of a task that is not cleaned up yet.
    untidy: tuple[str, Split, int, str] | None = None

    @property
    def unavailable(self) -> str:
        if self.parked:
            return f"parked: {self.reason}. Then run `phonebuddy phones --release {self.serial}`"
        if (left := self.until - time.time()) > 0:
            return f"in quarantine for {left // 60 + 1:.0f} more minutes, after: {self.reason}"
        return ""

    def struck(self, reason: str) -> "Record":
        if self.strikes + 1 < STRIKES:
            return self.model_copy(update={"strikes": self.strikes + 1})
        until = time.time() + QUARANTINE_SECONDS  # and one more fault sends it back
        return self.model_copy(update={"until": until, "reason": reason})


def _folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or cache_folder() / "ledger")


def read(serial: str) -> Record:
    with suppress(FileNotFoundError, ValidationError):
        return Record.model_validate_json((_folder() / f"{digest(serial)}.json").read_bytes())
    return Record(serial=serial)


def write(record: Record) -> None:
    with atomic(_folder() / f"{digest(record.serial)}.json") as scratch:
        scratch.write_text(json.dumps(record.model_dump()), "utf-8")


def release(serial: str) -> None:
    """End a phone's parking or quarantine."""
    write(read(serial).model_copy(update={"strikes": 0, "until": 0, "parked": False, "reason": ""}))


def lease_account(app: str, account: str) -> FileLock | None:
    """None if it is held. However its holder ends, the lease ends too."""
    _folder().mkdir(parents=True, exist_ok=True)
    lock = FileLock(_folder() / f"{digest(app, account)}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    return lock
