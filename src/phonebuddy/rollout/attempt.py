"""One episode in progress: what it has seen and done, and how it ends."""

import hashlib
import logging
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from phonebuddy.core.action import CALL, Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import (
    MAY_HAVE_ACTED,
    OUT_OF_STEPS,
    REFUSED,
    Decision,
    Episode,
    Failure,
    Status,
    Step,
)
from phonebuddy.core.errors import Fault
from phonebuddy.core.protocols import (
    Caller,
    Committing,
    Environment,
    Observation,
    Phone,
    Serial,
    Underway,
    Versioned,
)
from phonebuddy.core.task import Task
from phonebuddy.core.text import fold
from phonebuddy.core.values import digest
from phonebuddy.screens.risks import risks_of

log = logging.getLogger(__name__)

RETRIES = 2  # of one episode, after faults
MAX_INVALID = 3  # invalid steps in a row that fail an episode
LOOP = 3  # times that one action is taken on one screen, in an episode that goes in circles


@dataclass(frozen=True, slots=True)
class Job:
    """One episode to run. `rollout` tells apart attempts at the same task."""

    task: Task
    rollout: int | str = 0

    def id(self, author: str) -> str:
        return digest(self.task.digest, author, self.rollout)


@dataclass(eq=False)
class Attempt:
    job: Job
    author: str
    environment: Environment
    screenshots: bool
    faults: int = 0
    seen: Observation | None = None
    phone: Phone | None = None
    steps: list[Step] = field(default_factory=list)
    images: dict[str, bytes] = field(default_factory=dict)
    image: str | None = None
    committed: bool = False  # it may have paid, sent or deleted on a real account
    versions: Mapping[str, str] = field(default_factory=dict)
    later: tuple[str, int] | None = None  # a sequel's goal, and the index of its first step
    began: float = field(default_factory=time.monotonic)

    def look(self) -> None:
        if not self.phone:
            self.phone = self.environment.start(self.job.task)
            if isinstance(self.environment, Versioned):
                self.versions = self.environment.versions()
            if isinstance(self.environment, Underway):  # as history, and never to be learnt
                past = self.environment.past()
                self.steps = [replace(s, decision=replace(s.decision, detour=True)) for s in past]
        screen, self.image = self.phone.observe(), None
        if self.screenshots and screen.screenshot:
            picture = screen.screenshot()
            self.image = hashlib.sha256(picture).hexdigest()
            self.images[self.image] = picture
            screen = replace(screen, screenshot=lambda: picture)  # a policy sees the stored one
        goal, first = self.later or (self.job.task.goal, 0)
        job, history = self.job, tuple(self.steps[first:])
        self.seen = Observation(job.id(self.author), goal, screen, history, job.id(""))

    def advance(self, decision: Decision) -> Episode | None:
        """Carry out the decision and look again, or return the episode if that ended it."""
        assert self.phone is not None
        assert self.seen is not None
        task, screen = self.job.task, self.seen.screen
        call = None
        if decision.action and decision.action.name == CALL:
            try:
                call = Call.read(decision.action.text).offered_on(screen)
            except ValueError as error:
                decision = replace(decision, action=None, error=str(error))
        action = decision.action
        self.steps.append(Step(replace(screen, screenshot=None), decision, self.image))
        if action and action.name == "finish":
            return None if self._goes_on(action.text) else self._judged(action.text)
        if action and task.one_step:
            self._act(call or action)
            return self._judged("")
        if task.one_step and isinstance(self.environment, Underway):
            return self._cut_short(f"invalid step: {decision.error}", "invalid_reply")
        if len(self.steps) >= task.max_steps:
            moves = Counter(map(_move, self.steps))
            circles = max(moves.values()) >= LOOP
            return self._cut_short(OUT_OF_STEPS, "loop" if circles else "out_of_steps")
        if sum(step.decision.action is None for step in self.steps[-MAX_INVALID:]) == MAX_INVALID:
            kind: Failure | None = None if decision.error.startswith(REFUSED) else "invalid_reply"
            return self._cut_short(f"invalid steps: {decision.error}", kind)
        if action:
            if self.environment.capabilities.accounts and risks_of(action, screen):
                self.committed = True
            self._act(call or action)
        self.look()
        return None

    def _goes_on(self, answer: str) -> bool:
        """With a sequel, whose goal is kept as the result of the `finish` before it."""
        if len(self.steps) >= self.job.task.max_steps or not isinstance(self.environment, Serial):
            return False
        if not (sequel := self.environment.sequel(answer)):
            return False
        goal, self.phone = sequel
        self.steps[-1], self.later = replace(self.steps[-1], result=goal), (goal, len(self.steps))
        self.look()
        return True

    def _act(self, act: Action | Call) -> None:
        if isinstance(act, Call):
            assert isinstance(self.phone, Caller)
            self.steps[-1] = replace(self.steps[-1], result=self.phone.call(act))
        else:
            assert self.phone is not None
            self.phone.act(act)

    def _judged(self, answer: str) -> Episode:
        verdict = self.environment.verdict(self.job.task, answer)
        status: Status = "success" if verdict.success else "failure"
        episode = self._end("unjudged" if verdict.open else status, *verdict.reasons)
        return replace(episode, failure=verdict.failure, credit=verdict.credit, marks=verdict.marks)

    def _cut_short(self, reason: str, kind: Failure | None) -> Episode:
        # Asking for the verdict also exposes equipment that died on the way.
        marks = self.environment.verdict(self.job.task, "").marks
        marks = tuple((name, 0.0 if name.startswith("success") else mark) for name, mark in marks)
        return replace(self._end("failure", reason), failure=kind, marks=marks)

    def recover(self, fault: Fault) -> Episode | None:
        """Shut the equipment down, so that it starts afresh. None means that a retry is due."""
        log.warning("fault in %s, restarting the phone: %s", self.job.task.id, fault)
        self.environment.close()
        self.faults += 1
        beyond = (
            self.phone and isinstance(self.environment, Committing) and self.environment.committed
        )
        if self.committed or beyond:
            return self._end("fault", str(fault), MAY_HAVE_ACTED)
        return self._end("fault", str(fault)) if self.faults > RETRIES else None

    def _end(self, status: Status, *reasons: str) -> Episode:
        task = self.job.task
        # The rest of a phone's apps are its owner's business.
        used = set(map(fold, {*task.apps, *(step.screen.app for step in self.steps)}))
        return Episode(
            id=self.job.id(self.author),
            author=self.author,
            task=task.id,
            template=task.template,
            source=task.source,
            slice=task.slice,
            split=task.split,
            distance=task.distance,
            seed=task.seed,
            goal=task.goal,
            steps=tuple(self.steps),
            status=status,
            reasons=reasons,
            faults=self.faults,
            versions=tuple(sorted(pair for pair in self.versions.items() if fold(pair[0]) in used)),
            images=self.images,
        )


def _move(step: Step) -> object:
    """Pixels tell screens apart only where elements can't, since a clock changes them."""
    return step.screen, None if step.screen.elements else step.image, step.decision.action
