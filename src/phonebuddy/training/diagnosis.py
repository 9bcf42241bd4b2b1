"""Why RL is flat: figures for each update, a few groups to read, and warnings in plain words."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from math import nan
from statistics import fmean
from typing import Any

from phonebuddy.core.episode import CUT_OFF, Episode, Sample, Step
from phonebuddy.models.causal import CausalModel
from phonebuddy.training.curriculum import Curriculum
from phonebuddy.training.grpo import Group, rewards

CUT_OFF_SHARE = 0.05
NEVER_SOLVED_GROUPS = 3
LENIENT_VERDICTS = 16


def samples(groups: Sequence[Group]) -> list[Sample]:
    steps = (step for group in groups for episode in group for step in episode.steps)
    return [step.decision.sample for step in steps if step.decision.sample]


def figures(groups: Sequence[Group]) -> dict[str, float]:
    episodes, sampled = [episode for group in groups for episode in group], samples(groups)
    tokens = sum(len(sample.reply) for sample in sampled)
    row = {
        "reward": _mean([reward for _, reward in rewards(episodes)]),
        "faults": sum(episode.faults for episode in episodes),
        "entropy": sum(sample.entropy for sample in sampled) / tokens if tokens else nan,
    }
    for source in ("real", "mock"):
        own = [group for group in groups if group[0].source == source]
        outcomes = [found for g in own if (found := {reward for _, reward in rewards(g)})]
        rollouts = [episode for group in own for episode in group]
        steps = [(episode, step.decision) for episode in rollouts for step in _own(episode)]
        row |= {
            f"{source}_rollouts": len(rollouts),
            f"reward_{source}": _mean([reward for _, reward in rewards(rollouts)]),
            f"all_fail_{source}": _mean([found == {0} for found in outcomes]),
            f"all_pass_{source}": _mean([found == {1} for found in outcomes]),
            f"invalid_{source}": _mean([decision.action is None for _, decision in steps]),
            f"cut_off_{source}": _mean([decision.error == CUT_OFF for _, decision in steps]),
            f"faulted_{source}": _mean([episode.status == "fault" for episode, _ in steps]),
        }
    return row


def warnings(
    groups: Sequence[Group], curriculum: Curriculum, reply_tokens: int, judged: tuple[int, int]
) -> Iterator[tuple[str, str]]:
    """Each by its kind. `judged` counts the judge's passes, and its verdicts on finished work."""
    errors = [step.decision.error for group in groups for e in group for step in _own(e)]
    if (share := _mean([error == CUT_OFF for error in errors])) >= CUT_OFF_SHARE:
        yield (
            "cut_off",
            f"{share:.0%} of the replies were cut off at {reply_tokens} tokens, and each was an "
            "invalid step. Raise model.reply_tokens, unless the model is rambling.",
        )
    never = [
        f"{template} ({source})"
        for (source, template), record in sorted(curriculum.records.items())
        if record.groups >= NEVER_SOLVED_GROUPS and not record.successes
    ]
    if never:
        yield (
            "never_solved",
            f"{len(never)} task template(s) were never solved in {NEVER_SOLVED_GROUPS} groups or "
            f"more, and so teach nothing: {', '.join(never[:5])}. Demonstrate them for SFT, or "
            "set rl.rest.",
        )
    outcomes = [reward for group in groups for _, reward in rewards(group)]
    if outcomes and not any(record.successes for record in curriculum.records.values()):
        yield (
            "no_success",
            "No task has been solved yet, so there is nothing to learn from. Start from a better "
            "SFT checkpoint, or use easier tasks.",
        )
    if judged[0] == judged[1] >= LENIENT_VERDICTS:
        yield (
            "lenient_judge",
            f"The judge has passed all {judged[1]} episodes that said they were done. If it can't "
            "fail one, RL learns to claim success. Check it with `phonebuddy judge calibrate`.",
        )


def examples(
    model: CausalModel, groups: Sequence[Group], pictures: dict[str, bytes]
) -> list[dict[str, Any]]:
    """For each source, a group that teaches and one that does not. It fills `pictures`."""

    def step(one: Step) -> dict[str, Any]:
        sample, decision = one.decision.sample or Sample(()), one.decision
        kind = "png" if sample.picture.startswith(b"\x89PNG") else "jpg"
        name = f"{sha256(sample.picture).hexdigest()[:16]}.{kind}" if sample.picture else None
        pictures.update({name: sample.picture} if name else {})
        return {
            "prompt": model.tokenizer.decode(list(sample.prompt)),
            "picture": name,
            "reply": decision.reply,
            "action": decision.action and decision.action.to_json(),
            "error": decision.error,
        }

    def rollout(episode: Episode) -> dict[str, Any]:
        verdict = {"status": episode.status, "reasons": list(episode.reasons)}
        return verdict | {"steps": list(map(step, _own(episode)))}

    kinds = {(g[0].source, len({e.status for e in g}) > 1): g for g in reversed(groups)}
    return [
        {"source": source, "task": g[0].task, "goal": g[0].goal, "rollouts": list(map(rollout, g))}
        for (source, _), g in sorted(kinds.items(), key=lambda item: item[0])
    ]


def _own(episode: Episode) -> list[Step]:
    """Without the past of an episode that began part of the way through."""
    return [step for step in episode.steps if not step.decision.detour]


def _mean(values: Sequence[float]) -> float:
    return fmean(values or [nan])
