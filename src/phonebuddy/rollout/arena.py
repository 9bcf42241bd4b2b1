"""Where tasks come from and are run: a suite with its phones, and a mixture of those."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Protocol

from phonebuddy.core.episode import AWAITS_JUDGE, Episode
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.protocols import Environment, Policy
from phonebuddy.core.task import Slice, Source, Task
from phonebuddy.core.values import Split, digest
from phonebuddy.rollout.guard import Guard
from phonebuddy.rollout.loop import MAX_LOST, PATIENCE_SECONDS, Job, run
from phonebuddy.system.meter import LimitReached


class Named(Protocol):
    @property
    def id(self) -> str: ...


class Tasks(Protocol):
    @property
    def source(self) -> Source: ...
    def serving(self, split: Split) -> Sequence[Named]: ...
    def held_out(self) -> set[str]: ...
    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]: ...


@dataclass(frozen=True)
class _Sliced:
    whole: Tasks
    slices: Collection[Slice]

    @property
    def source(self) -> Source:
        return self.whole.source

    def serving(self, split: Split) -> Sequence[Named]:
        kept = {task.template for task in self.tasks(split, [0])}
        return [template for template in self.whole.serving(split) if template.id in kept]

    def held_out(self) -> set[str]:
        return self.whole.held_out()

    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]:
        return [task for task in self.whole.tasks(split, seeds) if task.slice in self.slices]


@dataclass(frozen=True, eq=False)
class Arena:
    name: str
    suite: Tasks
    phones: Sequence[Environment]
    guard: Guard | None = None
    judge: Callable[[Episode], Episode] | None = None  # for episodes that no rule can decide
    screenshots: bool = False  # the judge needs them

    def run(
        self,
        policy: Policy,
        jobs: Iterable[Job],
        screenshots: bool = False,
        patience: float = PATIENCE_SECONDS,
        meanwhile: Iterator[object] | None = None,
    ) -> Iterator[Episode]:
        screenshots |= self.screenshots
        if not (jobs := list(jobs)):  # and no phone is looked for
            return
        yield from self.judged(
            run(
                policy,
                self.phones,
                jobs,
                screenshots=screenshots,
                guard=self.guard,
                patience=patience,
                meanwhile=meanwhile,
            )
        )

    def judged(self, episodes: Iterable[Episode]) -> Iterator[Episode]:
        """One with no verdict becomes a fault, and is passed on before anything is raised."""
        misses, limit = 0, None
        for episode in episodes:
            if not (self.judge and episode.status == "unjudged"):
                yield episode
                continue
            try:
                marked = self.judge(episode)
            except InputError as error:
                yield replace(episode, status="fault", reasons=(str(error), AWAITS_JUDGE))
                if not isinstance(error, LimitReached):
                    raise
                limit = error  # other phones may be in the middle of an episode
                continue
            misses = 0 if marked.status in ("success", "failure") else misses + 1
            if misses:
                marked = replace(marked, status="fault", reasons=(*marked.reasons, AWAITS_JUDGE))
            yield marked
            if misses == MAX_LOST:
                raise Fault(
                    f"the judge gave no verdict {misses} times in a row: {marked.reasons[0]}"
                )
        if limit:
            raise limit

    def only(self, slices: Collection[Slice]) -> "Arena":
        return replace(self, suite=_Sliced(self.suite, slices))

    def tasks(self, split: Split, first_seed: int = 0) -> Iterator[Task]:
        """Endless: each of the split's templates with one seed, shuffled, then with the next."""
        if not self.suite.serving(split):
            raise InputError(f"{self.name} has no {split} task. Add some, or leave it out.")
        for seed in count(first_seed):
            tasks = self.suite.tasks(split, [seed])
            Random(digest(self.name, seed)).shuffle(tasks)
            yield from tasks


def mixture(shares: dict[Arena, float], first_seed: int = 0) -> Iterator[tuple[Arena, Task]]:
    """Training tasks, each from the arena that is furthest behind its share."""
    streams = {arena: arena.tasks("train", first_seed) for arena in shares if shares[arena]}
    drawn = dict.fromkeys(streams, 0)
    while True:
        arena = min(streams, key=lambda arena: (drawn[arena] + 0.5) / shares[arena])
        drawn[arena] += 1
        yield arena, next(streams[arena])
