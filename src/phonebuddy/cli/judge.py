"""`phonebuddy judge`: a model's verdicts on stored episodes, and how often they are wrong."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from phonebuddy.cli.arguments import writing
from phonebuddy.cli.models import add_chat_flags, settings_from
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.pipeline import paths
from phonebuddy.system.progress import track

if TYPE_CHECKING:
    from phonebuddy.core.episode import Episode
    from phonebuddy.episodes.store import EpisodeStore
    from phonebuddy.judge.rubric import Judge

MAX_TASKS = 10_000
DEFAULT_TASKS = 50


def add_commands(commands: Any) -> None:
    judge = commands.add_parser("judge", help="judge episodes by rubric, or score a judge")
    actions = judge.add_subparsers(required=True, metavar="COMMAND")
    again = actions.add_parser("episodes", help="judge stored episodes, with no phone")
    again.add_argument("store", type=Path, metavar="STORE")
    again.add_argument("--out", type=Path, required=True, metavar="FILE.csv")
    again.set_defaults(handler=_episodes)
    score = actions.add_parser("calibrate", help="count a judge's false passes and false failures")
    score.add_argument("store", type=Path, nargs="?", metavar="STORE", help="with known verdicts")
    score.add_argument("--verdicts", type=Path, metavar="FILE.csv", help="yours, for STORE")
    for flag, place in (("--world", "in PhoneWorld"), ("--bench", "on the bench")):
        text = f"solve N tasks {place}, and nearly solve them"
        score.add_argument(flag, type=int, default=0, metavar="N", help=text)
    score.set_defaults(handler=_calibrate)
    for parser in (again, score):
        add_chat_flags(parser)
        parser.add_argument("--votes", type=int, metavar="N", help="on each item")
        parser.add_argument("--screenshots", type=int, metavar="N", help="show the last N")
        parser.add_argument("--characters", type=int, metavar="N", help="of an episode's record")
        parser.add_argument("--json", action="store_true", help="print one JSON object")


@contextmanager
def _judge(args: argparse.Namespace) -> Iterator[Judge]:
    from phonebuddy.core.settings import JudgeSettings
    from phonebuddy.judge.rubric import Judge
    from phonebuddy.models.connecting import connect
    from phonebuddy.pipeline.preflight import read_params

    base = read_params().judge if not args.model and paths.PARAMS.exists() else None
    if not (base or args.model):
        raise InputError("no judge is named. Give --model, or fill in `judge` in params.yaml.")
    settings = settings_from(args, JudgeSettings, base)
    with connect(settings) as chat:
        yield Judge(chat, settings, paths.JUDGE_CACHE)


def _stored(folder: Path) -> tuple[EpisodeStore, list[Episode]]:
    """A retried episode is there twice, and its last attempt counts."""
    from phonebuddy.core.episode import AWAITS_JUDGE
    from phonebuddy.episodes.store import EpisodeStore

    store = EpisodeStore(folder)
    if not (episodes := {episode.id: episode for episode in store}):
        raise InputError(f"{folder} holds no episodes. Name a folder of episodes-*.parquet files.")
    return store, [e.reopened() if AWAITS_JUDGE in e.reasons else e for e in episodes.values()]


def _episodes(args: argparse.Namespace) -> None:
    from phonebuddy.core.sheets import write_sheet
    from phonebuddy.evaluation.verdicts import WORDS

    if args.out.suffix.lower() != ".csv" or args.out.exists():
        raise InputError(f"--out should name a new .csv file, not {args.out}")
    store, episodes = _stored(args.store)
    with _judge(args) as judge:
        judged = list(track("judge", judge.judge(episodes, store.image), len(episodes)))
    _require_a_verdict(judged)
    words = WORDS | {"unjudged": "unjudged"}
    rows = [
        (old.id, words[new.status], words[old.status], old.task, old.goal, "\n".join(new.reasons))
        for old, new in zip(episodes, judged, strict=True)
    ]
    columns = ["episode", "verdict", "stored", "task", "goal", "reasons"]
    with writing(args.out):
        write_sheet(args.out, columns, rows)
    counts = dict.fromkeys(words.values(), 0) | Counter(row[1] for row in rows)
    if args.json:
        print(json.dumps({"verdicts": counts, "usage": asdict(judge.chat.usage)}))
    else:
        print(f"Wrote {args.out}: {', '.join(f'{n} {word}' for word, n in counts.items())}.")
        print(f"The judge: {judge.chat.usage}")


def _require_a_verdict(judged: Iterable[Episode]) -> None:
    causes = Counter[str]()
    for episode in judged:
        if episode.status in ("success", "failure"):
            return
        causes.update(episode.reasons[:1])
    raise Fault(
        f"the judge gave no verdict at all: {max(causes, key=causes.__getitem__, default='')}"
    )


def _calibrate(args: argparse.Namespace) -> None:
    from phonebuddy.evaluation.calibration import Calibration, Case

    if not (0 <= args.world <= MAX_TASKS and 0 <= args.bench <= MAX_TASKS):
        raise InputError(f"--world and --bench should be from 0 to {MAX_TASKS:,}")
    if args.verdicts and not args.store:
        raise InputError("--verdicts needs the STORE that holds their episodes")
    store, known = _with_truth(args.store, args.verdicts) if args.store else (None, [])
    with _judge(args) as judge:
        known += _played(args, bool(judge.settings.screenshots))
        verdicts = judge.judge((episode for _, episode in known), store.image if store else None)
        judged = list(track("judge", verdicts, len(known)))
    pairs = zip(known, judged, strict=True)
    result = Calibration(Case(kind, old.status, new.status) for (kind, old), new in pairs)
    causes = Counter(
        e.reasons[0].partition(": ")[0] for e in judged if e.status in ("fault", "unjudged")
    )
    if args.json:
        print(json.dumps(result.as_json() | {"causes": causes, "usage": asdict(judge.chat.usage)}))
    else:
        print(result.describe())
        for cause, count in causes.most_common(3):
            print(f"No verdict on {count}: {cause}")
        print(f"The judge: {judge.chat.usage}")
    _require_a_verdict(judged)


def _with_truth(folder: Path, path: Path | None) -> tuple[EpisodeStore, list[tuple[str, Episode]]]:
    from phonebuddy.evaluation.verdicts import read_verdicts

    store, episodes = _stored(folder)
    if path:
        given = read_verdicts(path).items()
        verdicts = {key: one.status for key, one in given if one.status != "fault"}
        if unknown := verdicts.keys() - {episode.id for episode in episodes}:
            raise InputError(
                f"{path}: {folder} has no episode {min(unknown)[:40]!r}. Name the store that it "
                "came from, and keep the column as text in a spreadsheet."
            )
        episodes = [replace(e, status=verdicts[e.id]) for e in episodes if e.id in verdicts]
    known = [(f"stored {e.status}", e) for e in episodes if e.status in ("success", "failure")]
    if not known:
        raise InputError(f"{path or folder} has no pass or fail to compare with. Give --verdicts.")
    return store, known


def _played(args: argparse.Namespace, screenshots: bool) -> Iterator[tuple[str, Episode]]:
    """Validation tasks, since a judge may be chosen by its score."""
    from phonebuddy.evaluation.near_misses import known_cases
    from phonebuddy.pipeline import real
    from phonebuddy.pipeline.preflight import read_params
    from phonebuddy.rollout.arena import Arena
    from phonebuddy.world import World, WorldEnvironment

    def cases(arena: Arena, count: int) -> Iterator[tuple[str, Episode]]:
        tasks = list(islice(arena.tasks("validation"), count))
        return track(arena.name, known_cases(arena, tasks, screenshots), 2 * count)

    if args.bench:
        with real.bench(read_params()) as bench:
            yield from cases(bench, args.bench)
    if count := args.world or (0 if args.bench or args.store else DEFAULT_TASKS):
        world = World.load().for_split("validation")
        yield from cases(Arena("PhoneWorld", world.suite, [WorldEnvironment(world)]), count)
