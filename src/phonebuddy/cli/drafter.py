"""One person's new tasks: a recording, its draft, and the trial that comes before it is saved."""

from base64 import b64encode
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from phonebuddy.cli.arguments import MAX_STEPS, check_goal
from phonebuddy.cli.desk import checked_action
from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Step
from phonebuddy.core.errors import Busy, Fault, InputError
from phonebuddy.core.files import parse_yaml, validate
from phonebuddy.core.protocols import Phone
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import Task
from phonebuddy.core.text import names
from phonebuddy.core.values import strictest
from phonebuddy.lab.hooks import TaskFault
from phonebuddy.lab.spec import RealTask
from phonebuddy.lab.suite import RealSuite
from phonebuddy.pipeline.own_apps import add_task, as_yaml
from phonebuddy.policies.prompt import recall
from phonebuddy.policies.solver import Solver
from phonebuddy.reconstruct.drafting import Draft, Part
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.attempt import Attempt, Job

TRIAL_SEED = 400_000  # above the solvers' seeds, and below those of a person's episodes
_DRAFT = Path("the draft")


class Drafter:
    """The recording itself is never trained on, since a person's values belong to any split."""

    def __init__(self, arena: Arena, suite: RealSuite, secrets: Collection[str]) -> None:
        self._device, self._guard = arena.phones[0], arena.guard and replace(arena.guard, ask=None)
        self._suite, self._secrets = suite, secrets
        self._task: Task | None = None
        self._phone: Phone | None = None
        self._parts: dict[Part, list[Step]] = {}
        self._recording: Part | None = None
        self._screen, self._picture = Screen("", ()), b""
        self._draft, self._doubts, self._outcome, self._trials = "", list[str](), "", 0

    def start(self, posted: dict[str, Any]) -> None:
        check_goal(goal := " ".join(str(posted.get("goal", "")).split()))
        self.close()
        # A held-out app is on the home screen only for a task of its own split.
        # The spare apps are left out, since a phone need not have them.
        splits = {name: self._suite.apps[name].split for name in self._suite.listed}
        split = strictest(split for name, split in splits.items() if names(goal, name))
        apps = tuple(name for name in splits if splits[name] in ("train", split))
        self._task = replace(Task.open_ended(goal, "real", MAX_STEPS), split=split, apps=apps)
        self._parts, self._draft, self._doubts, self._outcome = {}, "", [], ""
        self._begin("solver")

    def record(self, posted: dict[str, Any]) -> None:
        """A further part, from the home screen of the phone as the task left it."""
        part: Any = posted.get("part")
        if part not in get_args(Part)[1:] or not self._draft:
            raise InputError("do the task first. Then record its `inspect` or its `cleanup`.")
        if not self._phone:
            raise InputError("the trial has changed the app. Edit the draft, or start over.")
        self._begin(part)

    def act(self, posted: dict[str, Any]) -> None:
        if not (self._recording and self._phone and self._task):
            raise InputError("nothing is being recorded. Write a goal, and start.")
        action = checked_action(posted, self._screen, self._secrets)
        if len(steps := self._parts[self._recording]) >= MAX_STEPS:
            raise InputError(f"a recording has at most {MAX_STEPS} steps. Start over.")
        steps.append(Step(replace(self._screen, screenshot=None), Decision(action)))
        if action.name != "finish":
            self._do(action)
            return
        part, self._recording = self._recording, None
        draft = Draft(self._task.goal, self._parts, self._suite.templates)
        try:
            self._draft, self._doubts = as_yaml(draft.task()), draft.doubts
        except InputError as error:
            del self._parts[part]
            self._outcome = f"Not drafted: {error}"

    def confirm(self, posted: dict[str, Any]) -> None:
        """It is saved if its solver passes twice on the same new values, as RL needs."""
        if self._recording or not self._draft:
            raise InputError("finish the recording first")
        document = parse_yaml(text := str(posted.get("draft", "")), _DRAFT)
        written = validate(document, RealTask, _DRAFT)
        self.close()
        template, self._draft = self._suite.add(written), text
        self._trials += 1
        try:
            split = self._suite.split_of(template)
            task = self._suite.task(template, split, TRIAL_SEED + self._trials)
            if not (problem := self._trial(task, "With new values") or self._trial(task, "Again")):
                add_task(self._suite.path, document)
                self._draft, self._doubts = "", []
        finally:
            if self._draft:
                del self._suite.templates[template.id]
        went = "ran twice, with no judge," if template.by_rubric else "passed twice"
        self._outcome = problem or f"Saved as {template.id}. It {went} on: {task.goal}"

    def state(self) -> dict[str, Any]:
        goal = self._task.goal if self._task else ""
        return {
            "recording": self._recording,
            "steps": [
                recall(step, goal) for step in self._parts.get(self._recording or "solver", ())
            ],
            "draft": self._draft,
            "doubts": self._doubts,
            "outcome": self._outcome,
            "tasks": list(self._suite.templates),
            "picture": b64encode(self._picture).decode(),
        }

    def close(self) -> None:
        """Asking for the verdict frees the phone's accounts."""
        if self._phone and self._task:
            with suppress(Fault):
                self._device.verdict(self._task, "")
        self._phone = self._recording = None

    def _begin(self, part: Part) -> None:
        self._parts[part], self._recording, self._outcome = [], part, ""
        self._do(Action("button_press", text="home"))

    def _do(self, action: Action) -> None:
        assert self._task is not None
        try:
            self._phone = self._phone or self._device.start(self._task)
            self._phone.act(action)
            self._screen = self._phone.observe()
            self._picture = self._screen.screenshot() if self._screen.screenshot else b""
        except (Busy, Fault) as trouble:
            self._phone = self._recording = None
            self._outcome = self._stopped(trouble)

    def _trial(self, task: Task, when: str) -> str:
        """Why it failed, if it did."""
        job = Job(task)
        solver = Solver([(job.id(Solver.name), task)])
        attempt, episode = Attempt(job, Solver.name, self._device, screenshots=True), None
        try:
            attempt.look()
            while attempt.seen and not episode:
                (decision,) = solver.decide([attempt.seen])
                if self._guard:
                    decision = self._guard.review(task, attempt.seen, decision)
                episode = attempt.advance(decision)
        except TaskFault as fault:
            remedy = "Show how to undo it, or give the app a `reset`."
            return f"Not saved. {when}, {fault}. {remedy}"
        except (Busy, Fault) as trouble:
            return self._stopped(trouble)
        self._picture = attempt.images.get(attempt.image or "", b"")
        assert episode is not None
        if episode.status == "failure":
            return f"Not saved. {when}, on “{task.goal}”: {'; '.join(episode.reasons)}."
        return ""

    def _stopped(self, trouble: Exception) -> str:
        self._device.close()
        return f"The phone can't go on: {str(trouble) or 'another run is using the app'}"
