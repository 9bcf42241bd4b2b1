"""A real Dask scheduler and its workers, on loopback, started as docs/scale.md starts them."""

import sys
import time
from contextlib import ExitStack

import psutil
from distributed import Client

from phonebuddy.system.processes import Service, free_port

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster(ExitStack):
    """Its workers run in `folder`, and so can't see a workspace's files by their relative paths."""

    def __init__(self, folder):
        super().__init__()
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, port = folder, free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self._start("scheduler", "--port", str(port))
        self.client = self.enter_context(Client(self.address, timeout=60, set_as_default=False))

    def _start(self, *words, env=None):
        command = [sys.executable, "-m", "dask", *words, *LOOPBACK]
        env = {"OMP_NUM_THREADS": "1", "DASK_TEMPORARY_DIRECTORY": str(self._folder)} | (env or {})
        log = self._folder / f"{words[0]}.log"
        return self.enter_context(Service(words[0], command, log, env, self._folder))

    def add_worker(self, env=None):
        """Its process. It has no nanny, so once killed it stays dead."""
        count, deadline = len(self.client.nthreads()), time.monotonic() + 60
        worker = self._start("worker", self.address, "--nthreads", "1", "--no-nanny", env=env)
        while len(self.client.nthreads()) == count:
            assert time.monotonic() < deadline, worker.log.read_text()
            time.sleep(0.1)
        return psutil.Process(worker.pid).children()[0]
