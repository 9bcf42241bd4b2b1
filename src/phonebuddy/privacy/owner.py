"""The real user: their own profile and memory on any phone, and their word at the terminal."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

from phonebuddy.core.text import printable
from phonebuddy.privacy.desk import CALLS, Desk, WithUser
from phonebuddy.privacy.memory import MemoryFile
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.guard import Guard
from phonebuddy.screens.text import shorten
from phonebuddy.system.asking import agrees

log = logging.getLogger(__name__)

MAX_QUESTION = 300  # characters


@dataclass(frozen=True)
class Owner:
    """Without `ask` there is no terminal, so permission is denied and no question is answered."""

    ask: Callable[[str], str] | None

    def grants(self, field: str) -> bool:
        if not self.ask:
            log.warning("denied %r to the agent, since there is no terminal to ask at", field)
        return bool(self.ask and agrees(self.ask, f"The agent wants to read your {field!r}."))

    def answers(self, question: str) -> str:
        """The agent's words are quoted, so that they can't pass for ours or work the terminal."""
        asked = shorten(printable(question), MAX_QUESTION)
        return self.ask(f"The agent asks {asked!r}\nYour answer, or Enter: ") if self.ask else ""


def with_owner(arena: Arena, memory: MemoryFile, owner: Owner) -> Arena:
    """The guard lets these calls through, since they touch no app and do their own asking."""
    phones = [WithUser(phone, lambda: Desk(memory, owner)) for phone in arena.phones]
    guard = arena.guard
    if guard or any(phone.capabilities.accounts for phone in phones):
        guard = guard or Guard()
        guard = replace(guard, calls={**guard.calls, **dict.fromkeys(CALLS, ("", "none"))})
    return replace(arena, phones=phones, guard=guard)
