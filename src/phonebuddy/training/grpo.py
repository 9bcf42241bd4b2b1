"""The GRPO update, over whole episodes.

A group is several rollouts of one task. An episode's advantage is its reward, less the group's
mean, over the group's deviation, and it weighs every reply token of the episode. The loss is the
clipped objective with an optional KL term, averaged over all reply tokens, as in TRL's
`GRPOTrainer`. Unlike there, an episode is many prompts.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import isfinite, nan
from random import Random
from statistics import fmean, stdev

import torch

from phonebuddy.core.episode import Episode, Sample
from phonebuddy.core.errors import Diverged
from phonebuddy.core.settings import RlSettings
from phonebuddy.models.causal import CausalModel
from phonebuddy.models.packing import Pack
from phonebuddy.training.team import team

Group = Sequence[Episode]

MAX_GRADIENT_NORM = 1.0
DRIFT_STEPS = 8  # on which the logged KL is estimated


def rewards(episodes: Sequence[Episode], discount: float = 0.0) -> list[tuple[Episode, float]]:
    """A fault says nothing about the policy, so it has no reward, not a reward of 0.

    A success loses `discount` times the share of its steps that the shortest one did without
    (MobileRL, arXiv 2509.18119).
    """
    scored = [e for e in episodes if e.status in ("success", "failure")]
    fewest = min((len(e.steps) for e in scored if e.status == "success"), default=0)
    return [
        (e, 1 - discount * (1 - fewest / max(len(e.steps), 1)) if e.status == "success" else 0.0)
        for e in scored
    ]


def advantages(group: Group, discount: float = 0.0) -> list[tuple[Episode, float]]:
    scored = rewards(group, discount)
    values = [reward for _, reward in scored]
    if len(set(values)) < 2:
        return [(episode, 0.0) for episode, _ in scored]
    mean, deviation = fmean(values), stdev(values) + 1e-4
    return [(episode, (reward - mean) / deviation) for episode, reward in scored]


@dataclass
class _Row:
    """Identical steps, merged. Clipping treats gains and losses apart, so they are summed apart."""

    gain: float = 0.0
    loss: float = 0.0
    count: int = 0
    chances: tuple[float, ...] = ()  # the sampler's


class Learner:
    """Make it before any update: the model as it is now is the KL term's reference."""

    def __init__(self, model: CausalModel, settings: RlSettings) -> None:
        self._model, self._settings = model, settings
        self._weights = list(model.trainable.values())
        self._reference = [weight.detach().to("cpu", copy=True) for weight in self._weights]
        self.optimizer = torch.optim.AdamW(self._weights, settings.learning_rate, weight_decay=0.0)

    def update(self, groups: Sequence[Group]) -> dict[str, float]:
        """Take a step for each pass over the groups, and return what to log."""
        rows, tokens = self._rows(groups)
        found = {"replies_trained": len(rows), "clip_fraction": 0.0, "gradient_norm": 0.0}
        if not rows:
            return found | {"mismatch": nan}
        ordered = sorted(rows, key=lambda one: (one.picture, one.prompt))  # prefixes meet
        packs = list(self._model.pack(ordered))[team().rank :: team().size]
        reference = self._reference_log_probs(packs) if self._settings.kl else None
        old: list[torch.Tensor] = []
        clipped, norms = 0.0, []
        for _ in range(self._settings.passes):
            clipped += self._backward(packs, rows, tokens, old, reference)
            team().add_gradients(self._weights)
            norms.append(float(torch.nn.utils.clip_grad_norm_(self._weights, MAX_GRADIENT_NORM)))
            if not isfinite(norms[-1]):
                raise Diverged("the loss is not a finite number. Lower rl.learning_rate.")
            self.optimizer.step()
            self.optimizer.zero_grad()
            self._model.changed()
        gaps = [gap for own in team().gather(_gaps(packs, old, rows)) for gap in own]
        return found | {
            "clip_fraction": sum(team().gather(clipped)) / tokens / len(norms),
            "gradient_norm": fmean(norms),
            "mismatch": fmean(gaps or [nan]),
        }

    def drift(self, samples: Sequence[Sample]) -> float:
        """The KL divergence of the sampler from the reference for each token, on a few steps."""
        few = Random(0).sample(samples, min(len(samples), DRIFT_STEPS))
        if not few:
            return nan
        reference = torch.cat(self._reference_log_probs(list(self._model.pack(few))))
        sampled = reference.new_tensor([chance for sample in few for chance in sample.chances])
        return float(_kl(sampled, reference).mean())

    def _rows(self, groups: Sequence[Group]) -> tuple[dict[Sample, _Row], int]:
        """The rows that have a gradient, and the count of all reply tokens."""
        settings, rows, tokens = self._settings, dict[Sample, _Row](), 0
        for group in groups:
            for episode, advantage in advantages(group, settings.length_discount):
                for sample in filter(None, (step.decision.sample for step in episode.steps)):
                    row = rows.setdefault(sample, _Row())
                    row.gain += max(advantage, 0)
                    row.loss += min(advantage, 0)
                    row.count += 1
                    row.chances = row.chances or sample.chances
                    tokens += len(sample.reply)

        def pulls(row: _Row) -> bool:
            """In the first pass nothing is clipped, so what winners and losers share cancels."""
            pull = abs(row.gain + row.loss) if settings.passes == 1 else row.gain - row.loss
            return bool(settings.kl) or pull > 1e-6

        return {sample: row for sample, row in rows.items() if pulls(row)}, tokens

    def _backward(
        self,
        packs: list[Pack],
        rows: dict[Sample, _Row],
        tokens: int,
        old: list[torch.Tensor],
        reference: list[torch.Tensor] | None,
    ) -> float:
        """Returns how many tokens were clipped. The first pass fills `old`."""
        settings, clipped = self._settings, 0.0
        self._model.network.train()
        for number, pack in enumerate(packs):
            chances = self._model.log_probs(pack, settings.temperature)
            if number == len(old):
                old.append(chances.detach())
            each = [rows[sample] for sample in pack for _ in sample.reply]
            gain, loss, count = chances.new_tensor([(r.gain, r.loss, r.count) for r in each]).T
            ratio, low, high = (chances - old[number]).exp(), 1 - settings.clip, 1 + settings.clip
            objective = gain * ratio.clamp(max=high) + loss * ratio.clamp(min=low)
            if reference:
                objective = objective - settings.kl * count * ratio * _kl(
                    chances, reference[number]
                )
            torch.autograd.backward(-objective.sum() / tokens)
            held = ((ratio > high) & (gain > 0)) | ((ratio < low) & (loss < 0))
            clipped += float(count[held].sum())
        self._model.network.eval()
        return clipped

    def _reference_log_probs(self, packs: list[Pack]) -> list[torch.Tensor]:
        with torch.no_grad(), self._as_reference():
            return [self._model.log_probs(pack, self._settings.temperature) for pack in packs]

    @contextmanager
    def _as_reference(self) -> Iterator[None]:
        def put(values: list[torch.Tensor]) -> None:
            for weight, value in zip(self._weights, values, strict=True):
                weight.data = value.to(weight.device)
            self._model.changed()

        current = [weight.data.cpu() for weight in self._weights]  # a GPU never holds both
        put(self._reference)
        try:
            yield
        finally:
            put(current)


def _kl(chances: torch.Tensor, reference: torch.Tensor) -> torch.Tensor:
    """Schulman's estimate, which is never negative."""
    return (reference - chances).exp() - (reference - chances) - 1


def _gaps(packs: list[Pack], trained: list[torch.Tensor], rows: dict[Sample, _Row]) -> list[float]:
    """How far the trainer's log-probabilities are from the sampler's. A replay has none."""
    gaps = []
    for pack, chances in zip(packs, trained, strict=True):
        for sample, own in zip(pack, chances.split([len(s.reply) for s in pack]), strict=True):
            gaps += [abs(a - b) for a, b in zip(rows[sample].chances, own.tolist(), strict=False)]
    return gaps
