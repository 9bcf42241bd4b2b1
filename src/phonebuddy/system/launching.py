"""Runs a command as several processes, with the variables by which accelerate joins them.

`accelerate launch` would listen on every interface. These meet in a file, and talk on loopback.
"""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from phonebuddy.system.processes import Service

MEETING = "PHONEBUDDY_MEETING"


def launched() -> bool:
    return MEETING in os.environ


def launch(command: Sequence[str | Path], count: int) -> int:
    """The exit code of the first to fail, which ends the others, or 0."""
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with TemporaryDirectory() as folder, ExitStack() as stack:
        shared = {
            MEETING: f"{folder}/meeting",
            "WORLD_SIZE": str(count),
            "LOCAL_WORLD_SIZE": str(count),
            "GLOO_SOCKET_IFNAME": loopback,
            "NCCL_SOCKET_IFNAME": loopback,
            "OMP_NUM_THREADS": os.environ.get("OMP_NUM_THREADS", str(max(1, cores // count))),
        }
        running = []
        for rank in map(str, range(count)):
            own = shared | {"RANK": rank, "LOCAL_RANK": rank}
            running.append(stack.enter_context(Service(f"process {rank}", command, None, own)))
        while None in (codes := [one.wait(0) for one in running]) and not any(codes):
            time.sleep(0.1)
        return next(filter(None, codes), 0)
