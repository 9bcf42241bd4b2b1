"""Arguments that several commands take."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from phonebuddy.core.errors import InputError

MAX_GOAL = 2000  # characters
MAX_STEPS = 200
PHONES = ("bench", "web", "android", "world")


def check_goal(goal: str) -> None:
    if not 0 < len(goal.strip()) <= MAX_GOAL:
        raise InputError(f"the goal should have from 1 to {MAX_GOAL} characters")


def screen_size(given: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([1-9]\d{0,3})[xX×]([1-9]\d{0,3})", given)):
        raise argparse.ArgumentTypeError("give a width and a height, as in 1080x2400")
    return int(found[1]), int(found[2])


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path} can't be written: {error.strerror or error}") from None
