"""People's verdicts on episodes: a sheet for each reviewer, what they overrule, and who agrees."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from phonebuddy.core.episode import Episode, Status
from phonebuddy.core.errors import InputError
from phonebuddy.core.sheets import records, unescaped, write_sheet
from phonebuddy.core.text import plain
from phonebuddy.core.values import digest
from phonebuddy.evaluation.words import status_in

VERSION = 1
MAX_BYTES = 20_000_000
COLUMNS = ("episode", "verdict", "seen", "version")
AUTOMATIC = "the automatic verdict"
WORDS: dict[Status, str] = {"success": "pass", "failure": "fail", "fault": "fault"}
_NUMBERS: dict[str, Status] = {"1": "success", "1.0": "success", "0": "failure", "0.0": "failure"}


class Given(NamedTuple):
    status: Status
    seen: str = ""  # what was shown. The same task, played again, keeps its episode's id.

    def covers(self, episode: Episode) -> bool:
        return self.seen in ("", content(episode))


Reviews = Mapping[str, Mapping[str, Given]]  # by reviewer, then by episode


def content(episode: Episode) -> str:
    steps = [(s.image, s.decision.action and s.decision.action.to_json()) for s in episode.steps]
    return f"h{digest(steps)}"  # with a letter first, no spreadsheet takes it for a number


def likeness(episode: Episode) -> str:
    """Checkpoints that did the very same in a task share it, and share a reviewer's verdict."""
    return digest(episode.source, episode.task, episode.goal, content(episode))


def _rows(path: Path) -> Iterable[tuple[int, dict[str, str]]]:
    return records(path, COLUMNS[:2], COLUMNS, limit=MAX_BYTES)


def _id(cells: Mapping[str, str]) -> str:
    return plain(cells["episode"].removeprefix("'"))


def read_verdicts(path: Path) -> dict[str, Given]:
    """A CSV file with the columns `episode` and `verdict`. Blank verdicts are left out."""
    verdicts: dict[str, Given] = {}
    for line, cells in _rows(path):
        episode, word = _id(cells), plain(cells["verdict"])
        if (version := cells.get("version", "")) not in ("", f"{VERSION}", f"{VERSION}.0"):
            raise InputError(
                f"{path}:{line} has format version {version[:20]}, and this release reads "
                f"{VERSION}. Upgrade phonebuddy."
            )
        if (status := status_in(word) or _NUMBERS.get(word)) == "unjudged" or not word:
            continue
        if not status:
            raise InputError(f"{path}:{line}: the verdict is {word[:40]!r}. Give pass or fail.")
        if not episode:
            raise InputError(
                f"{path}:{line}: the episode is empty. Fill it in, or remove the line."
            )
        given = Given(status, plain(cells.get("seen", "")))
        if verdicts.setdefault(episode, given) != given:
            raise InputError(f"{path}:{line}: {episode[:40]} has both verdicts. Keep one.")
    return verdicts


def read_reviews(folder: Path) -> dict[str, dict[str, Given]]:
    sheets = (path for path in sorted(folder.glob("[!.~]*")) if path.suffix.lower() == ".csv")
    return {path.stem: read_verdicts(path) for path in sheets}


def save_verdict(path: Path, episodes: Sequence[Episode], status: Status) -> None:
    """It is on disk when this returns. Columns that the reviewer added stay."""
    old = [cells for _, cells in _rows(path)] if path.exists() else []
    own, ids = {_id(cells): cells for cells in old}, {episode.id for episode in episodes}
    header = list(dict.fromkeys([*COLUMNS, *(name for cells in old for name in cells)]))
    rows = [cells for cells in old if _id(cells) not in ids]
    for episode in episodes:
        values = episode.id, WORDS[status], content(episode), str(VERSION)
        rows.append(own.get(episode.id, {}) | dict(zip(COLUMNS, values, strict=True)))
    write_sheet(path, header, ([unescaped(r.get(name, "")) for name in header] for r in rows))


def votes(episode: Episode, reviews: Reviews) -> dict[str, Status]:
    given = {reviewer: own.get(episode.id) for reviewer, own in reviews.items()}
    return {reviewer: one.status for reviewer, one in given.items() if one and one.covers(episode)}


def reviewed(episode: Episode, reviews: Reviews) -> Episode:
    """The reviewers' commonest verdict overrules the automatic one, which only breaks a tie."""
    counts = Counter(votes(episode, reviews).values())
    most = [status for status, count in counts.items() if count == max(counts.values())]
    if not most or episode.status in (*most, "fault"):
        return episode
    status = most[0] if len(most) == 1 else "unjudged"
    reason = f"reviewers said {' or '.join(sorted(WORDS[one] for one in most))}"
    reasons = (reason, *episode.reasons)
    return replace(episode, status=status, reasons=reasons, failure=None, credit=0.0)


@dataclass(frozen=True, slots=True)
class Agreement:
    one: str
    other: str
    episodes: int  # that both judged
    agreed: int
    kappa: float | None  # Cohen's. It has no value if both always said the same one thing.


def agreements(episodes: Iterable[Episode], reviews: Reviews) -> list[Agreement]:
    """Of each two reviewers, then of each with the verifier or the judge. Likes count once."""
    said = [
        votes(e, reviews) | ({AUTOMATIC: e.status} if e.status in ("success", "failure") else {})
        for e in {likeness(e): e for e in episodes if votes(e, reviews)}.values()
    ]
    found = []
    for one, other in (*combinations(reviews, 2), *((name, AUTOMATIC) for name in reviews)):
        if both := [(each[one], each[other]) for each in said if one in each and other in each]:
            count, agreed = len(both), sum(a == b for a, b in both)
            first, second = Counter(a for a, _ in both), Counter(b for _, b in both)
            chance = sum(first[status] * second[status] for status in first) / count
            kappa = round((agreed - chance) / (count - chance), 4) if chance < count else None
            found.append(Agreement(one, other, count, agreed, kappa))
    return found


@dataclass(frozen=True, slots=True)
class Review:
    episodes: int  # that could be reviewed
    reviewed: int
    overruled: int
    stale: int  # verdicts on other episodes, such as an earlier checkpoint's
    agreements: list[Agreement]


def review_of(episodes: Sequence[Episode], reviews: Reviews) -> Review:
    """`episodes` have their automatic verdicts."""
    open_ = [episode for episode in episodes if episode.status != "fault"]
    counts = [len(votes(episode, reviews)) for episode in open_]
    return Review(
        episodes=len(open_),
        reviewed=sum(map(bool, counts)),
        overruled=sum(e.status not in ("unjudged", reviewed(e, reviews).status) for e in open_),
        stale=sum(map(len, reviews.values())) - sum(counts),
        agreements=agreements(open_, reviews),
    )
