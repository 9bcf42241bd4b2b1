"""One holder for each phone, among all of this user's processes on this machine."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from filelock import FileLock, Timeout

from phonebuddy.core.errors import Fault
from phonebuddy.core.values import digest
from phonebuddy.system.installs import cache_folder


@contextmanager
def lease(serials: Sequence[str], host: str = "") -> Iterator[str]:
    """Hold the first of these phones that is free. However the holder ends, its lease ends too."""
    folder = cache_folder() / "leases"
    folder.mkdir(parents=True, exist_ok=True)
    for serial in serials:
        # An emulator has the same serial on every machine.
        lock = FileLock(folder / f"{digest(host, serial)}.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            continue
        try:
            yield serial
        finally:
            lock.release()
        return
    raise Fault(f"another run holds {', '.join(serials)}. Wait for it, or attach another phone.")
