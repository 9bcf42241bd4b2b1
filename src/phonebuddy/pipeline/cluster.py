"""Shares work among Dask's workers, which need this release but not the workspace.

Dask silently does a lost part again. So only mock episodes, which are seeded, come here.
"""

import errno
import pickle
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

from phonebuddy.core.errors import Fault, InputError, first_cause
from phonebuddy.pipeline.params import SUITES
from phonebuddy.pipeline.release import code_hash

if TYPE_CHECKING:
    from distributed import Client

P = TypeVar("P")
R = TypeVar("R")

MAX_BYTES = 100_000_000  # of a folder that travels with each part
CONNECT_SECONDS = 15
PATIENCE_SECONDS = 120  # with no worker
AHEAD = 3  # parts given out for each worker, which bounds the results that wait in memory

# On a worker: the work that it is ready for, by its brief's hash, with the folder of its files.
_ready: dict[str, tuple[Callable[[Any], Any], TemporaryDirectory[str]]] = {}
_turn = Lock()  # threads can't share phones


def share(
    scheduler: str,
    prepare: Callable[[Path], Callable[[P], R]],
    folders: Mapping[Path, Path],
    parts: Iterable[P],
) -> Generator[R, None, None]:
    """Each part's result, in order.

    A worker gets a copy of each of `folders`, at its key under a new root. It calls `prepare` with
    that root once, and what that returns on each of its parts.
    """
    import dask
    from distributed import KilledWorker
    from distributed.client import ClosedClientError

    brief, parts = pickle.dumps((prepare, _packed(folders))), iter(parts)
    key, given = sha256(brief).hexdigest(), deque[Any]()
    quiet = {"distributed.admin.large-graph-warning-threshold": "1TB"}
    with dask.config.set(quiet), _connect(scheduler) as client:
        try:
            while True:
                room = AHEAD * _count_workers(client, scheduler) - len(given)
                for part in islice(parts, max(room, 0)):
                    message = release(), key, brief, pickle.dumps(part)
                    given.append(client.submit(_work, *message, pure=False))
                if not given:
                    return
                try:
                    result = given[0].result(timeout=2)
                except TimeoutError:  # workers may have come or gone meanwhile
                    continue
                given.popleft()
                yield pickle.loads(result)
        except KilledWorker:
            raise Fault(
                "one part of the work ended each Dask worker that took it. "
                "They may lack memory, or phonebuddy: see their logs."
            ) from None
        except (OSError, CancelledError, ClosedClientError, ImportError) as error:
            raise Fault(f"the Dask cluster at {scheduler} failed: {error}") from None
        finally:
            if client.status == "running":
                with suppress(Exception):  # or a model would stay in their memory
                    client.cancel(list(given))
                    client.run(_forget, key, callback_timeout=CONNECT_SECONDS)


def check(scheduler: str) -> int:
    """The number of workers, which all have this release. It waits for none."""
    with _connect(scheduler) as client:
        releases = client.run(release, on_error="return")
    for worker, theirs in releases.items():
        if theirs != release():
            raise _another_release(worker)
    return len(releases)


def size_of(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def _connect(scheduler: str) -> "Client":
    from distributed import Client

    try:
        return Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise Fault(
            f"no Dask scheduler answers at {scheduler} ({first_cause(error)}). "
            "Start it, or leave `scheduler` empty in params.yaml."
        ) from None


def _count_workers(client: "Client", scheduler: str) -> int:
    start, told = time.monotonic(), False
    while True:
        if client.status != "running":
            raise ConnectionError("the scheduler has gone")
        if count := len(client.nthreads()):
            return count
        if time.monotonic() - start > PATIENCE_SECONDS:
            raise Fault(f"the Dask scheduler at {scheduler} has no worker. Start one.")
        if not told:
            print(f"Waiting for a Dask worker to join {scheduler}.", file=sys.stderr, flush=True)
            told = True
        time.sleep(0.5)


def _packed(folders: Mapping[Path, Path]) -> dict[Path, bytes]:
    for folder in folders.values():
        if size_of(folder) > MAX_BYTES:
            raise InputError(
                f"{folder} is over the limit of {MAX_BYTES:,} bytes that Dask's workers are sent. "
                "Move what they don't need out of it, or leave `scheduler` empty."
            )
    return {
        place / file.relative_to(folder): file.read_bytes()
        for place, folder in folders.items()
        for file in sorted(folder.rglob("*"))
        if file.is_file()
    }


@cache
def release() -> str:
    """A hash of the code that makes a mock episode."""
    return code_hash("world", "episodes", *SUITES, "evaluation/extra_suites.py", "pipeline")


def _another_release(worker: str) -> InputError:
    return InputError(
        f"the Dask worker {worker} has other phonebuddy code than this machine, and could give "
        "other results. Install the same release there, and start it again."
    )


def _work(wanted: str, key: str, brief: bytes, part: bytes) -> bytes:
    """Bytes go in and out, so that a scheduler opens none of it, and nor does another release."""
    from distributed import get_worker

    worker = get_worker()
    if wanted != release():
        raise _another_release(worker.address)
    try:
        with _turn:
            if not (ready := _ready.get(key)):
                _ready.clear()
                prepare, files = pickle.loads(brief)
                root = TemporaryDirectory(dir=worker.local_directory)
                for name, data in files.items():
                    (path := root.name / name).parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(data)
                ready = _ready[key] = prepare(Path(root.name)), root
            return pickle.dumps(ready[0](pickle.loads(part)))
    except InputError as error:
        raise InputError(f"on the Dask worker {worker.address}: {error}") from None
    except OSError as error:
        # `share` would wait for ever on a TimeoutError, and a full disk would pass for its own.
        trouble = "its disk is full" if error.errno == errno.ENOSPC else repr(error)
    raise Fault(f"on the Dask worker {worker.address}: {trouble}")


def _forget(key: str) -> None:
    _ready.pop(key, None)
