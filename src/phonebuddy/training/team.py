"""The processes of one training stage, joined through accelerate. Alone, a process is a team too.

Every wait for another process goes through a CPU group that never times out. A GPU's collective,
which does, is entered only once all have arrived. A dead process closes its sockets, so nobody
waits for that one.
"""

import os
from collections.abc import Iterable
from datetime import timedelta
from functools import cache
from typing import Any, TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import reduce
from torch import distributed

from phonebuddy.core.errors import InputError
from phonebuddy.system.launching import MEETING

T = TypeVar("T")

FOREVER = timedelta(days=365)
COLLECTIVE_TIMEOUT = timedelta(minutes=30)


class Team:
    def __init__(self) -> None:
        self.rank, self.size = 0, 1
        if meeting := os.environ.get(MEETING):
            self.rank, self.size = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
            gpus = torch.cuda.device_count()
            if torch.backends.mps.is_available() or 0 < gpus < self.size:
                raise InputError(f"processes is {self.size}, but there are {gpus or 1} GPU(s)")
            store = distributed.FileStore(meeting, self.size)  # type: ignore[attr-defined]
            store.set_timeout(FOREVER)
            joining = {"store": store, "rank": self.rank, "world_size": self.size}
            PartialState(cpu=not gpus, timeout=COLLECTIVE_TIMEOUT, **joining)
            self._patient = distributed.new_group(backend="gloo", timeout=FOREVER)

    @property
    def leads(self) -> bool:
        """The leader has the real phones, and writes every file."""
        return self.rank == 0

    def gather(self, own: T) -> list[T]:
        """What each process gave, in their order."""
        found: list[Any] = [own] * self.size
        if self.size > 1:
            distributed.all_gather_object(found, own, group=self._patient)
        return found

    def add_gradients(self, weights: Iterable[torch.nn.Parameter]) -> None:
        if self.size == 1:
            return
        self.gather(None)
        for weight in weights:
            own = torch.zeros_like(weight) if weight.grad is None else weight.grad
            weight.grad = reduce(own, "sum")


@cache
def team() -> Team:
    return Team()
