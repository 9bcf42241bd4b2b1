"""Online RL: fresh rollouts from the current weights, then one GRPO update, over and over."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import nan
from pathlib import Path
from statistics import fmean
from typing import Any

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import Fault
from phonebuddy.core.settings import RlSettings
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.judge.evidence import answer
from phonebuddy.judge.rubric import Judge
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.rollout.arena import Arena, mixture
from phonebuddy.rollout.loop import Job
from phonebuddy.system.progress import Progress
from phonebuddy.training import diagnosis, grpo
from phonebuddy.training.curriculum import Curriculum
from phonebuddy.training.groups import Agents, Journal, play
from phonebuddy.training.runs import Run
from phonebuddy.training.snapshots import Snapshots
from phonebuddy.training.team import team

# Demonstrations and evaluation use the seeds from 0. RL and its probe meet other values.
FIRST_SEED = 1_000_000


@dataclass
class _State:
    curriculum: Curriculum
    updates: int = 0
    real_steps: int = 0
    judged: tuple[int, int] = (0, 0)
    warned: set[str] = field(default_factory=set)


def train(
    policy: ModelPolicy,
    real: dict[Arena, float],
    mock: dict[Arena, float],
    mock_groups: int,
    settings: RlSettings,
    *,
    seed: int,
    store: EpisodeStore,
    run: Run,
    judge: Judge | None = None,
    probe: Arena | None = None,
    agents: Agents | None = None,
    halfway: Path | None = None,
) -> None:
    """Train the policy's model in place. Of each update's groups, `mock_groups` are mock.

    Real episodes are kept in `store`, with their phone's verdict. With a `judge`, their reward
    is its verdict instead. `probe` has validation tasks, which are scored and never trained on.
    In an arena of `agents`, the model plays inside that agent, as it does when it is scored.
    The folder `halfway` gets the model as it is after half of the updates, rounded down.
    """
    model, snapshots = policy.model, Snapshots(run.scratch)
    learner, journal = grpo.Learner(model, settings), Journal(store, run.scratch)
    state: _State = snapshots.restore(model, learner.optimizer) or _State(Curriculum(settings))
    curriculum, first = state.curriculum, FIRST_SEED * (seed + 1)
    sides = {"real": (real, settings.groups - mock_groups), "mock": (mock, mock_groups)}
    streams = {
        source: islice(mixture(shares, first), curriculum.drawn[source], None)
        for source, (shares, _) in sides.items()
    }
    progress = Progress("rl updates", settings.updates, state.updates, shown=team().leads)
    for number in range(state.updates + 1, settings.updates + 1):
        model.changed()  # as in a resumed run, which has not read the probe
        actor = replace(policy, name=f"{policy.name}:{number}", temperature=settings.temperature)
        chosen = [
            pair
            for source, (_, count) in sides.items()
            for pair in curriculum.draw(source, streams[source], count, number)
        ]
        pictures = bool(judge and judge.settings.screenshots)
        groups = play(actor, chosen, settings.group_size, number, journal, pictures, agents)
        verdicts, row = team().gather(_judged(groups, judge) if judge else ({}, {}))[0]
        groups = [[replace(e, **verdicts.get(e.id, {})) for e in group] for group in groups]
        episodes = [episode for group in groups for episode in group]
        state.real_steps += sum(len(e.steps) for e in episodes if e.source == "real")
        row |= {"update": number, "real_steps": state.real_steps, **diagnosis.figures(groups)}
        row |= {"kl": learner.drift(diagnosis.samples(groups)) if team().leads else nan}
        trained = curriculum.learn(groups, number)
        row |= {"replayed": sum(map(len, trained)) - len(episodes)}
        row |= {"resting": curriculum.resting(number), **learner.update(trained)}
        state.updates = number
        if team().leads:
            run.log(row | {"probe": _probed(policy, probe, settings.probe)})
            _report(policy, groups, state, run, bool(judge or any(a.judge for a in real)))
            if halfway and number == settings.updates // 2:
                model.save(halfway)  # before the snapshot, so that a kill in here is made good
            snapshots.save(model, learner.optimizer, state)
            journal.clear()
        progress.advance(f"reward {row['reward']:.2f}")


def _probed(policy: ModelPolicy, arena: Arena | None, count: int) -> float:
    if not (arena and count):
        return nan
    jobs = map(Job, islice(arena.tasks("validation", FIRST_SEED), count))
    greedy = replace(policy, temperature=0)
    return fmean(episode.status == "success" for episode in arena.run(greedy, jobs))


def _report(
    policy: ModelPolicy, groups: Sequence[grpo.Group], state: _State, run: Run, judged: bool
) -> None:
    pictures: dict[str, bytes] = {}
    text = json.dumps(diagnosis.examples(policy.model, groups, pictures), indent=1)
    for name, content in {"groups.json": text.encode(), **pictures}.items():
        run.keep(f"groups/{state.updates:04}/{name}", content)
    if judged:
        real = [e for group in groups for e in group if e.source == "real"]
        claims = [reward for e, reward in grpo.rewards(real) if answer(e) is not None]
        state.judged = state.judged[0] + int(sum(claims)), state.judged[1] + len(claims)
    found = diagnosis.warnings(groups, state.curriculum, policy.reply_tokens, state.judged)
    for kind, words in found:
        if kind not in state.warned:
            state.warned.add(kind)
            print(f"warning: {words}", file=sys.stderr)
            run.keep(f"warnings/{kind}.txt", words.encode())


def _judged(
    groups: list[list[Episode]], judge: Judge
) -> tuple[dict[str, dict[str, Any]], dict[str, float]]:
    """The judge's status and reasons for each real episode, by id, and what to log of that."""
    real = [e for group in groups for e in group if e.source == "real" and e.status != "fault"]
    verdicts = {episode.id: episode for episode in judge.judge(real)}
    lost = [e for e in verdicts.values() if e.status not in ("success", "failure")]
    # One that never finished fails unasked, and is no sign that the judge is alive.
    if lost and len(lost) >= sum(answer(episode) is not None for episode in real):
        raise Fault(f"the judge gave no verdict in an update: {lost[0].reasons[0]}")
    verdicts |= {episode.id: replace(episode, status="fault") for episode in lost}
    checked = [e for e in real if e.status != "unjudged" and verdicts[e.id].status != "fault"]
    row = {
        "judge_faults": len(lost),
        "judge_agreement": fmean([e.status == verdicts[e.id].status for e in checked] or [nan]),
        "judge_tokens": judge.chat.usage.tokens,
    }
    return {key: {"status": e.status, "reasons": e.reasons} for key, e in verdicts.items()}, row
