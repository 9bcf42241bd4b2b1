"""The rollout loop. Phones step side by side, and a model decides for those that are ready."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import Busy, Fault, InputError
from phonebuddy.core.protocols import Environment, Policy
from phonebuddy.rollout.attempt import Attempt, Job
from phonebuddy.rollout.crew import Crew
from phonebuddy.rollout.guard import Guard
from phonebuddy.system import meter

__all__ = ["MAX_LOST", "PATIENCE_SECONDS", "Job", "rounds", "run"]

log = logging.getLogger(__name__)

MAX_LOST = 3  # tasks in a row lost to faults, before the equipment counts as broken
PATIENCE_SECONDS = 3600  # with no phone at work, which outlasts a quarantine
PAUSE_SECONDS = 1.0


class _Waiting(NamedTuple):
    job: Job
    faults: int = 0
    last: Environment | None = None  # where it met its last fault


class _Retry:
    """What became of an attempt that a fault spoiled, and that gets another."""


Outcome = tuple[Attempt, Episode | Busy | _Retry | None]
Work = Callable[[], Outcome]


def run(
    policy: Policy,
    environments: Sequence[Environment],
    jobs: Iterable[Job],
    *,
    screenshots: bool = False,
    guard: Guard | None = None,
    patience: float = PATIENCE_SECONDS,
    meanwhile: Iterator[object] | None = None,
) -> Iterator[Episode]:
    """Yield one episode for each job, as each ends. The caller closes the environments.

    A phone with real accounts always has a guard: this one, or else one that asks nobody.
    When no phone has been able to work for `patience` seconds, it raises Fault. While it waits
    for remote phones, it works through `meanwhile`. At a limit of the run's, real phones end
    the episodes that they are in, and then it raises LimitReached.
    """
    for ended in rounds(policy, environments, jobs, screenshots, guard, patience, meanwhile):
        if ended:
            yield ended


def rounds(
    policy: Policy,
    environments: Sequence[Environment],
    jobs: Iterable[Job],
    screenshots: bool = False,
    guard: Guard | None = None,
    patience: float = PATIENCE_SECONDS,
    meanwhile: Iterator[object] | None = None,
) -> Iterator[Episode | None]:
    """As `run`, with None after each batch of decisions, where other work can take a turn."""
    for environment in environments:
        if lacking := environment.capabilities.lacking(policy.needs):
            raise InputError(f"the policy needs {', '.join(lacking)}, which this phone lacks")
    screenshots |= policy.needs.screenshots
    rollouts = _Rollouts(policy, environments, jobs, screenshots, guard)
    if rollouts.waiting and not environments:
        raise InputError("there are tasks to run, but no phone. Give at least one.")
    remote = all(environment.capabilities.remote for environment in environments)
    threads = len(environments) if remote and (len(environments) > 1 or meanwhile) else 0
    with closing(Crew[Outcome](threads, meanwhile)) as crew:

        def settled() -> Iterator[Episode]:
            for outcome in crew.collect():
                yield from rollouts.settle(*outcome)
            if rollouts.broken:
                raise rollouts.broken

        try:
            while rollouts.waiting or rollouts.active:
                crew.give(rollouts.starts())
                if not threads:
                    yield from settled()
                crew.give(rollouts.steps())
                yield from settled()
                rollouts.bide(patience)
                yield None
        except Exception:  # a phone that is at work may be ending its episode
            while crew.at_work:
                with suppress(Exception):
                    yield from settled()
            raise
        finally:
            for attempt in rollouts.active:
                _charge(attempt)


def _charge(attempt: Attempt) -> None:
    if attempt.environment.capabilities.remote:
        meter.spend("phone_hours", (time.monotonic() - attempt.began) / 3600)


def _do(attempt: Attempt, step: Callable[[], Episode | None]) -> Outcome:
    try:
        return attempt, step()
    except Busy as busy:
        return attempt, busy
    except Fault as fault:
        return attempt, attempt.recover(fault) or _Retry()


class _Rollouts:
    """Which job is on which phone."""

    def __init__(
        self,
        policy: Policy,
        environments: Sequence[Environment],
        jobs: Iterable[Job],
        screenshots: bool,
        guard: Guard | None,
    ) -> None:
        self._policy, self._screenshots, self._guard = policy, screenshots, guard
        self.waiting = deque(map(_Waiting, jobs))
        self.active: dict[Attempt, _Waiting] = {}
        self._idle = list(environments)  # the last is taken first
        self.broken: Fault | None = None  # raised once this step's episodes are out
        self._lost: set[str] = set()
        self._excuses: dict[int, str] = {}  # of the phones that were busy when last asked
        self._worked = time.monotonic()
        self._ready: set[Attempt] = set()  # for a decision
        self._metered = any(phone.capabilities.remote for phone in environments)

    def starts(self) -> list[Work]:
        if self._metered and self.waiting and self._idle:
            try:
                meter.check(*meter.COSTS)
            except meter.LimitReached:
                if self.active:
                    return []
                raise
        work, held = list[Work](), list[_Waiting]()
        while self.waiting and self._idle:
            next_up = self.waiting.popleft()
            others = [e for e in self._idle if e is not next_up.last]
            willing = [e for e in others if id(e) not in self._excuses]
            if next_up.last and not willing and self._working_elsewhere(next_up.last):
                held.append(next_up)  # for a phone that has not failed it
                continue
            phone = (willing or self._idle)[-1]
            self._idle = [other for other in self._idle if other is not phone]
            name = self._policy.name
            attempt = Attempt(next_up.job, name, phone, self._screenshots, next_up.faults)
            self.active[attempt] = next_up
            work.append(partial(_do, attempt, attempt.look))
        self.waiting.extendleft(reversed(held))
        return work

    def _working_elsewhere(self, phone: Environment) -> bool:
        return any(a.seen and a.environment is not phone for a in self.active)

    def steps(self) -> list[Work]:
        ready, self._ready = [attempt for attempt in self.active if attempt in self._ready], set()
        seen = [attempt.seen for attempt in ready if attempt.seen]
        decisions = self._policy.decide(seen) if seen else []
        work: list[Work] = []
        for attempt, observation, decision in zip(ready, seen, decisions, strict=True):
            if self._guard or attempt.environment.capabilities.accounts:
                decision = (self._guard or Guard()).review(attempt.job.task, observation, decision)
            work.append(partial(_do, attempt, partial(attempt.advance, decision)))
        return work

    def settle(
        self, attempt: Attempt, outcome: Episode | Busy | _Retry | None
    ) -> Iterator[Episode]:
        phone = attempt.environment
        if isinstance(outcome, Busy):
            if str(outcome) and str(outcome) != self._excuses.get(id(phone)):
                log.warning("%s", outcome)
            self._excuses[id(phone)] = str(outcome)
            # Without a reason it waits for an account, and other tasks can go first.
            (self.waiting.appendleft if str(outcome) else self.waiting.append)(
                self.active.pop(attempt)
            )
            self._idle.insert(0, phone)
            return
        self._excuses.pop(id(phone), None)
        self._worked = time.monotonic()
        if outcome is None:
            self._ready.add(attempt)
            return
        del self.active[attempt]
        if isinstance(outcome, _Retry):
            _charge(attempt)
            self.waiting.appendleft(_Waiting(attempt.job, attempt.faults, phone))
            self._idle.insert(0, phone)
            return
        self._idle.append(phone)
        try:
            yield outcome
        finally:  # once it is stored, since a full disk fails this too
            _charge(attempt)
        self._lost = self._lost | {outcome.task} if outcome.status == "fault" else set()
        if len(self._lost) == MAX_LOST:
            self.broken = Fault(f"{MAX_LOST} tasks in a row were lost: {outcome.reasons[0]}")

    def bide(self, patience: float) -> None:
        """While every phone is busy."""
        if not self.active and self._excuses and self.waiting:
            asked = all(id(phone) in self._excuses for phone in self._idle)
            if asked and time.monotonic() - self._worked >= patience:
                reasons = "; ".join(filter(None, self._excuses.values())) or "no account is free"
                raise Fault(f"no phone can work: {reasons}")
            time.sleep(PAUSE_SECONDS if asked else 0)
