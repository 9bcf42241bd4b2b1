"""Child processes that never outlive the process that started them."""

import http.client
import os
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from phonebuddy.core.errors import Fault

LOOPBACK = "127.0.0.1"
THIS_MACHINE = ("localhost", LOOPBACK, "::1")


def is_free(port: int) -> bool:
    with socket.socket() as probe:
        # As the servers do, so that a port that was closed a moment ago counts as free.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, port))
        except OSError:
            return False
    return True


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


class Service:
    """Starts at once, under a guardian. `env` adds to this process's environment.

    Output is appended to `log`, or is this process's own if there is none.
    """

    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        log: Path | None,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
    ) -> None:
        self.name, self.log = name, log
        if log:
            log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("ab") if log else nullcontext() as output:
            self._guardian = subprocess.Popen(
                [sys.executable, "-m", "phonebuddy.system.guardian", *command],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                env={**os.environ, **(env or {})},
                cwd=cwd,
                start_new_session=True,
            )

    @property
    def pid(self) -> int:
        """The guardian's. Everything that the service started descends from it."""
        return self._guardian.pid

    @property
    def running(self) -> bool:
        return self._guardian.poll() is None

    def wait_until_up(self, url: str, seconds: float) -> None:
        """Wait for an HTTP answer that is no error."""
        address, deadline = urlsplit(url), time.monotonic() + seconds
        while self.running and time.monotonic() < deadline:
            connection = http.client.HTTPConnection(address.netloc, timeout=10)
            with suppress(OSError, http.client.HTTPException), closing(connection):
                connection.request("GET", address.path or "/")
                if connection.getresponse().status < 400:
                    return
            time.sleep(0.1)
        problem = f"did not answer in {seconds:.0f} s" if self.running else "stopped"
        raise Fault(f"{self.name} {problem}" + (f". See {self.log}" if self.log else ""))

    def wait(self, seconds: float | None = None) -> int | None:
        """The exit status, or None if the service still runs after `seconds`."""
        with suppress(subprocess.TimeoutExpired):
            self._guardian.wait(seconds)
        return self._guardian.returncode

    def stop(self) -> None:
        assert self._guardian.stdin is not None
        self._guardian.stdin.close()
        self._guardian.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
