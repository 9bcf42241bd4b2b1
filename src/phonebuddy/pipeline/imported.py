"""A workspace's imported episodes, as far as its model can learn from them."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial

from phonebuddy.core.episode import Decision, Episode, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.settings import PromptFormat
from phonebuddy.episodes.selection import select
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.params import Params
from phonebuddy.policies.compact import format_reply, parse_reply

_ENDS_IN_A_POINT = re.compile(r"\(\d+, \d+\)$")


def stores() -> list[EpisodeStore]:
    folders = {shard.parent for shard in paths.IMPORTED.rglob("episodes-*.parquet")}
    return [EpisodeStore(folder) for folder in sorted(folders)]


def demonstrations(params: Params, held_out: Collection[str]) -> Iterator[Episode]:
    """What there is to imitate. The steps left out are printed, and counted in dropped.json."""
    if not (found := stores()):
        raise InputError(
            f"dataset.sources has imported, but {paths.IMPORTED} holds no episodes. "
            f"Run `phonebuddy import SRC --out {paths.IMPORTED}/NAME`."
        )
    settings, form, dropped, kept = params.dataset, params.prompt_format(), Counter[str](), 0
    unfit = partial(objection, form)
    for episode in select(found, held_out, unfit, settings.longest_thought, dropped, form.sees):
        kept += 1
        yield episode
    reasons = ", ".join(f"{count} {why}" for why, count in dropped.most_common())
    if not kept and set(settings.sources) == {"imported"}:
        raise InputError(
            f"no step in {paths.IMPORTED} can be trained on ({reasons}). Import train episodes "
            f"that have a goal and {'screenshots' if form.sees else 'elements'}, or add real or "
            "mock to dataset.sources."
        )
    print(f"Dropped {dropped.total()} imported steps{': ' if dropped else ''}{reasons}.")
    (paths.DATASET / "dropped.json").write_text(json.dumps(dropped, indent=2) + "\n", "utf-8")


def objection(form: PromptFormat, step: Step, goal: str) -> str | None:
    """Why a model with this prompt format can't learn the step."""
    if form.observation != "screenshot" and not step.screen.elements:
        return "with no elements"
    if form.sees:
        return None if step.image else "with no screenshot"
    action = step.decision.action
    reply = format_reply(Decision(action), step.screen, goal)
    read = parse_reply(reply, step.screen).action
    same = action and read and (read.name, read.text) == (action.name, action.text)
    if not same or (action and action.points and _ENDS_IN_A_POINT.search(reply)):
        return "that a reply can't name"
    return None
