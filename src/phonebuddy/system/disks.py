"""Tells a full disk from other trouble, whichever library met it."""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from phonebuddy.core.errors import InputError

LEAST_BYTES = 1_000_000  # a disk with less room counts as full
# SQLite, safetensors and shutil.copytree give words, and no number.
_WORDS = re.compile("No space left on device|Dis[ck] quota exceeded|database or disk is full")


def need_room(folder: Path, size: int = 0) -> None:
    """For work that a full disk would spoil without an error, such as an app's."""
    if _free(folder) < size + LEAST_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder))


def full_disk(error: BaseException) -> str | None:
    """What to tell the user, if a full disk is behind the error."""
    told = [e for e in _chain(error) if not isinstance(e, InputError) and _WORDS.search(str(e))]
    named = [e.filename for e in told if isinstance(e, OSError) and isinstance(e.filename, str)]
    usual = (Path(), Path(os.environ.get("TMPDIR") or "/tmp"))
    place = Path(named[0]) if named else min(usual, key=_free)
    # A browser or a server that has no room just dies.
    if not told and (isinstance(error, InputError) or _free(place) >= LEAST_BYTES):
        return None
    place = place.resolve()
    disk = next(filter(os.path.ismount, (place, *place.parents)))
    return f"the disk at {disk} has no room for {place}. Free some space, and run this again."


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _free(folder: Path) -> float:
    with suppress(OSError):
        return shutil.disk_usage(folder).free
    return float("inf")
