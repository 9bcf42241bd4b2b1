"""One reviewer's way through the episodes.

The page is told a goal, screens and actions. It is never told the model, the model's own words,
the automatic verdict or another reviewer's.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from filelock import FileLock

from phonebuddy.core.errors import InputError
from phonebuddy.core.values import digest
from phonebuddy.evaluation import replay
from phonebuddy.evaluation.gallery import Played
from phonebuddy.evaluation.verdicts import WORDS, likeness, read_verdicts, save_verdict

WIDTH, QUALITY = 720, 75


class Sitting:
    def __init__(self, played: Iterable[Played], sheet: Path, lock: Path) -> None:
        """The order is shuffled by the sheet's name, so a reviewer who returns finds the same."""
        self._sheet, self._lock = sheet, lock
        self._played: dict[str, list[Played]] = {}  # those that are alike, by the page's token
        for one in played:
            self._played.setdefault(digest(sheet.stem, likeness(one.episode)), []).append(one)
        self._order = sorted(self._played)
        self._at = self._next_open(0)

    def judge(self, posted: dict[str, Any]) -> None:
        """The verdict names its episode, so that of a page that is out of date can't go astray."""
        statuses = {word: status for status, word in WORDS.items()}
        if not (status := statuses.get(str(posted.get("verdict")))):
            raise InputError(f"a verdict is one of {', '.join(statuses)}")
        place = self._place(posted)
        alike = [one.episode for one in self._played[self._order[place]]]
        try:
            with FileLock(self._lock):
                save_verdict(self._sheet, alike, status)
        except OSError as error:
            raise InputError(f"not saved: {self._sheet} can't be written: {error}") from None
        self._at = self._next_open(place + 1)

    def move(self, posted: dict[str, Any]) -> None:
        place = self._place(posted) if posted.get("episode") else len(self._order)
        self._at = (place + (-1 if posted.get("back") else 1)) % len(self._order)

    def state(self) -> dict[str, Any]:
        given = self._given()
        found = {"reviewer": self._sheet.stem, "done": len(given), "total": len(self._order)}
        if self._at == len(self._order):
            return found | {"episode": None}
        episode, image = self._played[token := self._order[self._at]][0]
        steps = [
            words | {"picture": step.image and replay.picture(image(step.image), WIDTH, QUALITY)}
            for step, words in zip(episode.steps, replay.shown(episode), strict=True)
        ]
        about = {"episode": token, "number": self._at + 1, "verdict": given.get(token)}
        return found | about | {"goal": episode.goal, "steps": steps}

    def _place(self, posted: dict[str, Any]) -> int:
        if (token := str(posted.get("episode"))) not in self._played:
            raise InputError("that episode is not in this review. Load the page again.")
        return self._order.index(token)

    def _given(self) -> dict[str, str]:
        """Read each time, so that what another window saved counts too."""
        saved = read_verdicts(self._sheet) if self._sheet.exists() else {}
        return {
            token: WORDS[saved[alike[0].episode.id].status]
            for token, alike in self._played.items()
            if all(e.id in saved and saved[e.id].covers(e) for e, _ in alike)
        }

    def _next_open(self, start: int) -> int:
        given, count = self._given(), len(self._order)
        places = ((start + ahead) % count for ahead in range(count))
        return next((place for place in places if self._order[place] not in given), count)
