"""Where a trainer reports, and keeps what it needs to resume."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    log: Callable[[dict[str, float]], None] = lambda _: None  # a row of the curve, with `update`
    keep: Callable[[str, bytes], None] = lambda *_: None  # a file to look at, by its name
    scratch: Path | None = None  # a folder that outlives the process, for as long as the inputs do
