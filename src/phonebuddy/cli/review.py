"""`phonebuddy review`: a person judges the evaluated episodes, blind to whose they are."""

import argparse
import getpass
import json
import re
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from phonebuddy.core.errors import InputError
from phonebuddy.core.text import printable

if TYPE_CHECKING:
    from phonebuddy.evaluation.verdicts import Review


def add_commands(commands: Any) -> None:
    review = commands.add_parser("review", help="judge the evaluated episodes blind, in a browser")
    review.add_argument("--reviewer", metavar="NAME", help="default: your login name")
    review.add_argument(
        "--environment",
        choices=("real", "mock"),
        help="whose episodes are shown (default: real, if there are any)",
    )
    review.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: a free one)")
    review.add_argument("--open", action="store_true", help="open the page in a browser")
    review.add_argument(
        "--agreement", action="store_true", help="serve nothing, and say how far reviewers agree"
    )
    review.add_argument("--json", action="store_true", help="the same, as one JSON object")
    review.set_defaults(handler=_review)


def _review(args: argparse.Namespace) -> None:
    from phonebuddy.cli.site import Site, serve
    from phonebuddy.evaluation.reviewing import Sitting
    from phonebuddy.evaluation.verdicts import read_reviews, review_of
    from phonebuddy.pipeline import evaluated, paths
    from phonebuddy.pipeline.preflight import read_params

    params = read_params()
    models = evaluated.episodes_of([*params.checkpoints, *params.endpoints])
    played = [one for own in models.values() for one in own.values()]
    reviews = read_reviews(paths.VERDICTS)
    if args.agreement or args.json:
        episodes = [one.episode for one in played]
        chosen = [episode for episode in episodes if args.environment in (None, episode.source)]
        found = replace(review_of(chosen, reviews), stale=review_of(episodes, reviews).stale)
        print(json.dumps(asdict(found)) if args.json else _described(found))
        return
    name = (args.reviewer or getpass.getuser()).lower()  # as some file systems would
    if not re.fullmatch(r"\w[\w.-]{0,39}", name):
        raise InputError("give --reviewer a name of up to 40 letters, digits, dots and dashes")
    real = any(one.episode.source == "real" for one in played)
    source = args.environment or ("real" if real else "mock")
    shown = [
        one for one in played if one.episode.source == source and one.episode.status != "fault"
    ]
    if not shown:
        raise InputError(f"no {source} episode was played to its end, so none can be reviewed")
    sitting = Sitting(shown, paths.VERDICTS / f"{name}.csv", paths.LOCKS / "verdicts")
    routes = {"/verdict": sitting.judge, "/move": sitting.move}
    serve(Site(f"{name}'s review", "review.html", routes, sitting.state), args.port, args.open)


def _described(found: "Review") -> str:
    lines = [
        f"{found.reviewed} of {found.episodes} episodes are reviewed, and {found.overruled} "
        "automatic verdicts are overruled."
    ]
    if found.stale:
        lines += [f"{found.stale} verdicts are on other episodes, and are not used."]
    for pair in found.agreements:
        kappa = "undefined" if pair.kappa is None else f"{pair.kappa:.2f}"
        share = f"{pair.agreed} of {pair.episodes} ({pair.agreed / pair.episodes:.0%})"
        lines += [printable(f"{pair.one} and {pair.other} agree on {share}, kappa {kappa}")]
    return "\n".join(lines)
