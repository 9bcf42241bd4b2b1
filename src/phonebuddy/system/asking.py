"""Questions for the person at the terminal, if there is one."""

import os
import select
import sys
import termios
from collections.abc import Callable

SECONDS = 60


def person(seconds: float = SECONDS) -> Callable[[str], bool] | None:
    """A yes-or-no question, or None without a terminal."""
    ask = respondent(seconds)
    return ask and (lambda question: agrees(ask, question))


def agrees(ask: Callable[[str], str], question: str) -> bool:
    return ask(f"{question} Allow it? [y/N] ").lower() in ("y", "yes")


def respondent(seconds: float = SECONDS) -> Callable[[str], str] | None:
    """None without a terminal. Whoever leaves a question unanswered is not asked again."""
    try:
        terminal = sys.stdin.fileno()
        if os.tcgetpgrp(terminal) != os.getpgrp():  # reading would stop a background job
            return None
    except (OSError, ValueError, AttributeError):
        return None
    present = True

    def ask(question: str) -> str:
        nonlocal present
        if not present:
            return ""
        termios.tcflush(terminal, termios.TCIFLUSH)  # what was typed before is no answer to this
        print(question, end="", file=sys.stderr, flush=True)
        ready = select.select([terminal], [], [], seconds)[0]
        answer = os.read(terminal, 1024) if ready else b""
        if not (present := bool(answer)):
            print("\nNobody answered, so from now on the answer is no.", file=sys.stderr)
        return answer.decode(errors="replace").strip()

    return ask
