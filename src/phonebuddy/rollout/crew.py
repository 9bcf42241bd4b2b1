"""Who does the phones' work: a thread for each remote phone, or else the caller."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.pool import ThreadPool
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

T = TypeVar("T")

# How long a phone that is ready waits for the others, so that a model answers them in one batch.
GRACE_SECONDS = 0.5


class Crew(Generic[T]):
    def __init__(self, threads: int, meanwhile: Iterator[object] | None = None) -> None:
        """While it waits for a thread, it takes the next of `meanwhile`, as long as that lasts."""
        # An executor's threads would keep an interrupted process alive.
        self._pool = ThreadPool(threads) if threads else None
        self._meanwhile = meanwhile or iter(())
        self._queued: list[Callable[[], T]] = []
        self._done: SimpleQueue[T | BaseException] = SimpleQueue()
        self.at_work = 0

    def give(self, work: Iterable[Callable[[], T]]) -> None:
        for one in work:
            if self._pool:
                self.at_work += 1
                self._pool.apply_async(one, callback=self._done.put, error_callback=self._done.put)
            else:
                self._queued.append(one)

    def collect(self) -> Iterator[T]:
        """The first result, and those that soon follow it."""
        while self._queued:
            yield self._queued.pop(0)()
        if not self.at_work:
            return
        with suppress(StopIteration):
            while self._done.empty():
                next(self._meanwhile)
        result, deadline = self._done.get(), time.monotonic() + GRACE_SECONDS
        while True:
            self.at_work -= 1
            if isinstance(result, BaseException):
                raise result
            yield result
            try:
                left = max(0, deadline - time.monotonic()) if self.at_work else 0
                result = self._done.get(timeout=left)
            except Empty:
                return

    def close(self) -> None:
        if self._pool:
            self._pool.terminate()
