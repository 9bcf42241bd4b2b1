"""One person's demonstrations: the task at hand, its steps, and the store that keeps them."""

import re
from base64 import b64encode
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any
from uuid import uuid4

from phonebuddy.cli.arguments import MAX_STEPS
from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Episode
from phonebuddy.core.errors import Busy, Fault, InputError
from phonebuddy.core.protocols import Environment
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import FREE_GOAL, Task
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.policies.prompt import recall
from phonebuddy.rollout.attempt import Attempt, Job
from phonebuddy.world.trial import as_action

AUTHOR = "person"
MAX_NOTE = 500  # characters
_ASKS_A_SECRET = re.compile(r"pass(word|code|phrase)|\bpin\b|密码|密碼", re.IGNORECASE)


def checked_action(
    posted: dict[str, Any], screen: Screen, secrets: Collection[str], note: str = ""
) -> Action:
    action, fields = as_action(posted), [e.label for e in screen.elements if e.focused]
    if (action.name == "type" and any(map(_ASKS_A_SECRET.search, fields))) or any(
        secret in f"{action.text}\n{note}" for secret in secrets
    ):
        raise InputError("that would store a password. Give the app a login routine instead.")
    return action


class Desk:
    """Only successes are stored. Where no rule can tell, the person's word counts."""

    def __init__(
        self,
        phones: Sequence[Environment],
        tasks: Iterator[Task],
        store: EpisodeStore,
        secrets: Collection[str] = (),
    ) -> None:
        self._phones, self._store, self._secrets = phones, store, secrets
        done = {(episode.task, episode.goal) for episode in store if episode.author == AUTHOR}
        self._tasks = (task for task in tasks if (task.id, task.goal) not in done)
        self._task, self._kept = next(self._tasks), 0
        self._attempt: Attempt | None = None
        self._open, self._outcome, self._unsaved = False, "", list[Episode]()
        self.start({"again": True})

    def start(self, wanted: dict[str, Any]) -> None:
        """Drop what is unfinished, and begin the next task, or the same one `again`."""
        self._save()
        self.close()
        self._task = self._task if wanted.get("again") else next(self._tasks)
        job = Job(replace(self._task, max_steps=MAX_STEPS), uuid4().hex)
        for phone in self._phones:
            self._attempt, self._outcome = Attempt(job, AUTHOR, phone, screenshots=True), ""
            with self._watched(phone):
                self._attempt.look()
                self._open = True
                return

    def act(self, posted: dict[str, Any]) -> None:
        if not (self._open and (attempt := self._attempt) and attempt.seen):
            raise InputError("this episode has ended. Start another.")
        if len(note := " ".join(str(posted.pop("note", "")).split())) > MAX_NOTE:
            raise InputError(f"a note has at most {MAX_NOTE} characters")
        action = checked_action(posted, attempt.seen.screen, self._secrets, note)
        episode = None
        with self._watched(attempt.environment):
            episode = attempt.advance(Decision(action, note))
        if episode:
            self._open = False
            self._keep(episode, action.name == "finish")

    def state(self) -> dict[str, Any]:
        attempt, goal = self._attempt, self._task.goal
        assert attempt is not None
        return {
            "goal": goal,
            "steps": [recall(step, goal) for step in attempt.steps],
            "done": not self._open,
            "outcome": self._outcome,
            "kept": self._kept,
            "picture": b64encode(attempt.images.get(attempt.image or "", b"")).decode(),
        }

    def close(self) -> None:
        """Asking for the verdict cleans a real phone up, and frees its accounts."""
        if self._open and (attempt := self._attempt):
            self._open = False
            with suppress(Fault):
                attempt.environment.verdict(attempt.job.task, "")

    def _keep(self, episode: Episode, finished: bool) -> None:
        unchecked = self._task.template == FREE_GOAL or episode.status == "unjudged"
        if finished and unchecked:
            episode = replace(episode, status="success", reasons=("by the person's word",))
        if episode.status != "success":
            self._outcome = f"Not kept: {'; '.join(episode.reasons)}."
            return
        self._unsaved.append(episode)
        self._save()
        self._outcome = "Kept, on your word." if unchecked else "Passed, and kept."

    def _save(self) -> None:
        try:
            self._store.append(self._unsaved)
        except OSError as error:
            raise Fault(f"Not saved yet: {error}. Mend that, and press Next task.") from None
        self._kept += len(self._unsaved)
        self._unsaved.clear()

    @contextmanager
    def _watched(self, phone: Environment) -> Iterator[None]:
        try:
            yield
        except (Busy, Fault) as trouble:
            self._open = False
            self._outcome = f"The phone can't go on: {str(trouble) or 'its account is in use'}"
            phone.close()
