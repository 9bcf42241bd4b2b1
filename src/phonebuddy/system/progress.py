"""Progress as plain lines, which read the same in a terminal and in Prefect's log."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

INTERVAL_SECONDS = 15


def clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02d}"


class Progress:
    def __init__(self, label: str, total: int, done: int = 0, shown: bool = True) -> None:
        self._label, self._total, self._done = label, total, done
        self._first, self._silent = done, not shown
        self._start = self._shown = time.monotonic()

    def advance(self, note: str = "", by: int = 1) -> None:
        self._done += by
        if self._silent:
            return
        now = time.monotonic()
        if self._done == self._total or now - self._shown >= INTERVAL_SECONDS:
            self._shown, spent = now, now - self._start
            left = spent / (self._done - self._first) * (self._total - self._done)
            parts = [f"{self._label}: {self._done}/{self._total} in {clock(spent)}"]
            parts += [f"about {clock(left)} left" if left else "", note]
            print(", ".join(filter(None, parts)), file=sys.stderr, flush=True)


def track(label: str, items: Iterable[T], total: int) -> Iterator[T]:
    progress = Progress(label, total)
    for item in items:
        progress.advance()
        yield item
