"""A task's life on the server: set up, answered, scored and torn down."""

import logging
from contextlib import suppress

from phonebuddy.core.episode import Verdict
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.task import FREE_GOAL, Task
from phonebuddy.devices.androidworld import actions
from phonebuddy.devices.androidworld.client import Client, Raised
from phonebuddy.devices.androidworld.phone import AndroidWorldPhone

log = logging.getLogger(__name__)


# Its check reads a table that the app makes only once the agent has used it.
_RAISES_IF_UNDONE = "RetroPlayingQueue"


class AndroidWorld:
    """One server has one emulator, and serves one of these at a time."""

    # Every action is taken, some only roughly, since a model may reply with any.
    capabilities = Capabilities(screenshots=True, remote=True)

    def __init__(self, url: str, seed: int = 30) -> None:
        self._client, self._seed = Client(url), seed
        self._untidy: str | None = None  # the task to tear down
        self._running: tuple[str, str] | None = None  # its type, and its goal once set up

    def start(self, task: Task) -> AndroidWorldPhone:
        self.close()
        if task.template != FREE_GOAL:
            self._set_up(task)
        self._client.go_home()  # last, since setting up may open an app
        return AndroidWorldPhone(self._client)

    def verdict(self, task: Task, answer: str) -> Verdict:
        """An empty answer leaves the last `output` as the answer."""
        if task.template == FREE_GOAL:
            return Verdict(False, ("nothing checks this goal",))
        try:
            score = self._score(task.template, answer)
        finally:
            self.close()
        if score == 1:
            return Verdict(True)
        return Verdict(False, (f"AndroidWorld scored it {score:g}",), credit=score)

    def close(self) -> None:
        """It never raises. A tear-down that fails is tried again by the next call."""
        self._running = None
        if self._untidy:
            try:
                self._client.tear_down(self._untidy)
                self._untidy = None
            except Fault as fault:
                log.warning("%s was not torn down: %s", self._untidy, fault)

    def _set_up(self, task: Task) -> None:
        name = task.template
        if task.slice != "androidworld" or task.seed != self._seed:
            raise InputError(f"{task.id} is no task of AndroidWorld with the seed {self._seed}")
        # Only when it must, since reseeding changes the one goal that holds the time.
        if not self._holds(name, task.goal):
            self._client.reseed(self._seed)
            if (goal := self._client.goal(name)) != task.goal:
                raise Fault(
                    f"AndroidWorld's {name} now has another goal: {goal[:200]!r}. "
                    "Run again, which lists the tasks anew."
                )
        # A task can't be set up twice, and a run that was killed has left its apps open.
        with suppress(Raised):
            self._client.tear_down(name)
        self._untidy = name  # even a set-up that fails may have changed the phone
        self._client.set_up(name)
        self._running = name, self._client.goal(name)  # setting up rewords a goal's dates

    def _holds(self, name: str, goal: str) -> bool:
        """The goal alone would not tell, since many are the same for every seed."""
        return self._client.is_reseeded(name) and self._client.goal(name) == goal

    def _score(self, name: str, answer: str) -> float:
        if not self._running or self._running[0] != name:
            raise Fault(f"AndroidWorld's {name} was not started, so it has no score")
        if not self._holds(*self._running):
            raise Fault(
                f"AndroidWorld's server lost {name}: it was restarted, or has another client"
            )
        for action in actions.answer(answer):
            self._client.execute(action)
        try:
            return self._client.score(name)
        except Raised:
            if name != _RAISES_IF_UNDONE:
                raise
        self._client.screenshot()  # a dead emulator raises here too
        with suppress(Raised):  # and a passing trouble does not raise twice
            return self._client.score(name)
        return 0.0
