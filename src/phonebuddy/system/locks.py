"""Work that only one process may do at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from phonebuddy.core.errors import InputError


@contextmanager
def alone(path: Path, otherwise: str, seconds: float = 0) -> Iterator[None]:
    """Refuses with `otherwise` if another process stays inside for `seconds`. A killed one
    holds nothing."""
    try:
        lock = FileLock(path).acquire(timeout=seconds)
    except Timeout:
        raise InputError(f"{otherwise}. Wait for it.") from None
    with lock:
        yield
