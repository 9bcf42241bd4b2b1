"""What a run has spent, in a file that its stages add to and its flow reads.

The flow names the file in a variable. Without it nothing is counted, and there is no limit.
"""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal, get_args

from filelock import FileLock

from phonebuddy.core.errors import InputError
from phonebuddy.core.writing import atomic

VARIABLE = "PHONEBUDDY_METER"
Cost = Literal["phone_hours", "judge_tokens"]
COSTS: tuple[Cost, ...] = get_args(Cost)


class LimitReached(InputError):
    """The work stopped where a later run can resume it."""


@dataclass
class Meter:
    limits: dict[Cost, float | None]
    spent: dict[Cost, float] = field(default_factory=lambda: dict.fromkeys(COSTS, 0))
    stopped: str = ""  # why a stage was refused more, if one was

    @classmethod
    def read(cls, path: Path) -> "Meter":
        return cls(**json.loads(path.read_bytes()))

    def write(self, path: Path) -> None:
        with atomic(path) as scratch:
            scratch.write_text(json.dumps(asdict(self)), "utf-8")

    def __str__(self) -> str:
        hours, tokens = self.spent["phone_hours"], self.spent["judge_tokens"]
        return f"{hours:,.{4 if hours < 1 else 1}f} phone-hours and {tokens:,.0f} judge tokens"


def spend(cost: Cost, amount: float) -> None:
    if name := os.environ.get(VARIABLE):
        with FileLock(f"{name}.lock"):
            meter = Meter.read(Path(name))
            meter.spent[cost] += amount
            meter.write(Path(name))


def check(*costs: Cost) -> None:
    """Call it before new work. It raises LimitReached if one of these is used up."""
    if name := os.environ.get(VARIABLE):
        with FileLock(f"{name}.lock"):
            meter = Meter.read(Path(name))
            for cost in costs:
                if (limit := meter.limits.get(cost)) and meter.spent[cost] >= limit:
                    meter.stopped = f"limits.{cost} is {limit:,.15g}. Launch again to resume."
                    meter.write(Path(name))
                    raise LimitReached(meter.stopped)
