"""The guard: it stands between a policy and a phone that holds real accounts."""

import json
import logging
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from phonebuddy.core.action import CALL, Action
from phonebuddy.core.calls import Call
from phonebuddy.core.declared import Impact
from phonebuddy.core.episode import REFUSED, Decision
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Observation
from phonebuddy.core.screen import HOME, Screen
from phonebuddy.core.task import Task
from phonebuddy.core.text import fold, names
from phonebuddy.policies.compact import format_reply
from phonebuddy.screens.risks import RISKS, Risk, risks_of
from phonebuddy.screens.targets import element_at

log = logging.getLogger(__name__)

ANY_APP = "*"
_PERMISSIONS = re.compile(r"\.(permissioncontroller|packageinstaller)$")  # Android's own dialogs


@dataclass(frozen=True)
class Guard:
    """The allowed apps are the task's, or else `spare` and any that the goal names.

    `aliases` gives an app's name by its other names and its packages.

    `allow` lists, by app or under "*", the acts that need no asking, as a task's may too. `ask`
    puts a question to a person; without it the answer is no. Each decision is added to the JSONL
    file `record`.

    `calls` gives the app, or "", and the effect of each call. Any other's effect is unknown, and
    only a person can let that through.
    """

    allow: Mapping[str, Collection[Risk]] = field(default_factory=dict)
    ask: Callable[[str], bool] | None = None
    record: Path | None = None
    spare: Collection[str] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)
    calls: Mapping[str, tuple[str, Impact]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if unknown := {act for acts in self.allow.values() for act in acts} - set(RISKS):
            raise InputError(f"the guard knows no act {min(unknown)!r}. Known: {', '.join(RISKS)}")

    def review(self, task: Task, seen: Observation, decision: Decision) -> Decision:
        """The decision, or one without an action if it is refused."""
        if not (action := decision.action):
            return decision
        if action.name == CALL:
            app, stops = self._call_stops(action, seen.screen, task)
        else:
            app, stops = seen.screen.app, self._stops(action, seen.screen, task)
        if not stops:
            return decision
        allowed = {
            act
            for name, acts in (*self.allow.items(), *task.allow.items())
            if name == ANY_APP or fold(name) == fold(app)
            for act in acts
        }
        doubts = " and ".join(why for act, why in stops.items() if act not in allowed)
        if not doubts:
            self._log(seen, app, stops, "allowed")
        elif self.ask and self.ask(
            f"{f'In {app!r}, the' if app else 'The'} agent is about to {doubts}."
        ):
            self._log(seen, app, stops, "approved")
        else:
            self._log(seen, app, stops, "declined" if self.ask else "refused")
            reply = decision.reply or format_reply(decision, seen.screen, seen.goal)
            return replace(decision, action=None, reply=reply, error=f"{REFUSED} to {doubts}")
        return decision

    def _stops(self, action: Action, screen: Screen, task: Task) -> dict[str, str]:
        """Labels are quoted with repr, so that none can write to the terminal that asks."""
        risks, app = risks_of(action, screen), _app_used(action, screen)
        stops: dict[str, str] = {risk: f"{risk} ({label[:80]!r})" for risk, label in risks.items()}
        if app is None:
            return stops
        if _PERMISSIONS.search(app) and action.points:
            return stops | {"grant": stops.get("grant", "answer a request for a permission")}
        if not self._may_use(app, task):
            return stops | {"app": f"use {app!r}, which is not an allowed app"}
        return stops

    def _call_stops(self, action: Action, screen: Screen, task: Task) -> tuple[str, dict[str, str]]:
        """A call acts in its own app, whichever is in front. A person is shown all of it."""
        try:
            call = Call.read(action.text).offered_on(screen)
        except ValueError:  # the loop carries out no such call
            return "", {}
        app, effect = self.calls.get(call.name, ("", "unknown"))
        stops: dict[str, str] = {}
        if effect not in ("none", "change"):
            act = "make a call of unknown effect" if effect == "unknown" else effect
            stops[effect] = f"{act} ({call.action.text!r})"
        if app and not self._may_use(app, task):
            stops["app"] = f"use {app!r}, which is not an allowed app"
        return app, stops

    def _may_use(self, app: str, task: Task) -> bool:
        name = next((to for alias, to in self.aliases.items() if fold(alias) == fold(app)), app)
        called = [name, *(alias for alias, to in self.aliases.items() if fold(to) == fold(name))]
        if task.apps:
            return not set(map(fold, called)).isdisjoint(map(fold, task.apps))
        return fold(name) in map(fold, self.spare) or any(names(task.goal, c) for c in called)

    def _log(self, seen: Observation, app: str, stops: dict[str, str], outcome: str) -> None:
        log.warning("guard: %s: %s", outcome, " and ".join(stops.values()))
        if not self.record:
            return
        entry = {
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "episode": seen.episode,
            "step": len(seen.history) + 1,
            "app": app,
            "stops": stops,
            "outcome": outcome,
        }
        try:
            self.record.parent.mkdir(parents=True, exist_ok=True)
            with self.record.open("a", encoding="utf-8") as file:
                file.write(json.dumps(entry) + "\n")
        except OSError as error:
            raise InputError(f"{self.record} can't be written: {error.strerror}") from None


def _app_used(action: Action, screen: Screen) -> str | None:
    """None for an act that is safe anywhere: leaving, waiting, talking, or paging through icons."""
    if action.name in ("open_app", "close_app"):
        return action.text
    leaves = action.name == "button_press" and action.text in ("back", "home")
    if leaves or action.name in ("wait", "output", "finish"):
        return None
    if screen.app != HOME:
        return screen.app
    if action.name == "scroll":
        return None
    icon = element_at(screen, action.points[0]) if action.name == "click" else None
    return icon.label if icon else HOME
