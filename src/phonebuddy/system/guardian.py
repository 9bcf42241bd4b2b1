"""Runs a command, and ends it and all its descendants when standard input closes.

The parent holds the other end of that pipe, so it closes however the parent dies.
"""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

GRACE_SECONDS = 8


def main(command: list[str]) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0)
    family: set[psutil.Process] = set()  # remembered, as an orphan can't be traced to us later

    def muster() -> list[psutil.Process]:
        family.update(psutil.Process().children(recursive=True))
        family.intersection_update([process for process in family if process.is_running()])
        return list(family)

    try:
        while child.poll() is None and not select.select([sys.stdin], [], [], 0.5)[0]:
            muster()
        return child.returncode or 0
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for number in (signal.SIGTERM, signal.SIGKILL):
            processes = muster()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, number)
            for process in processes:
                with suppress(psutil.Error, ProcessLookupError):
                    if os.getpgid(process.pid) != child.pid:
                        process.send_signal(number)
            # For all of them: DVC ends at once, while its stage has phones to let go of.
            deadline = time.monotonic() + GRACE_SECONDS
            while any(map(_alive, processes)) and time.monotonic() < deadline:
                time.sleep(0.02)
        child.poll()


def _alive(process: psutil.Process) -> bool:
    try:
        # Linux gives the main thread's status. Until the others end, files and ports stay open,
        # and the process can't be reaped.
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.Error:
        return False


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
