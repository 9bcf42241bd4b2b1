"""Writes replies. Equal prompts share a row until their replies part, and an ended one is dropped.

Tokens are drawn from the plain distribution, which RL's gradient assumes, whatever settings the
model came with.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from random import Random

import torch

from phonebuddy.core.episode import Sample
from phonebuddy.core.errors import Diverged
from phonebuddy.models.network import Network
from phonebuddy.models.readers import RowReader, TreeReader, batches


@dataclass
class _Draft:
    rng: Random
    tokens: list[int] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    entropy: float = 0.0


class Sampler:
    """It holds what it has read, so it serves one version of the weights."""

    def __init__(self, network: Network, ends: Collection[int]) -> None:
        self._network, self._ends = network, ends
        self._reader = TreeReader(network) if network.follows_trees else RowReader(network)

    def replies(
        self, prompts: Sequence[Sample], seeds: Sequence[str], limit: int, temperature: float
    ) -> list[Sample]:
        drafts, alike = [_Draft(Random(seed)) for seed in seeds], dict[Sample, list[_Draft]]()
        for prompt, draft in zip(prompts, drafts, strict=True):
            alike.setdefault(prompt, []).append(draft)
        distinct = sorted(alike, key=lambda one: (one.picture, one.prompt))  # prefixes meet
        chains = list(map(self._network.nodes, distinct))
        for batch in batches(chains, self._network.device):
            logits = self._reader.start([chains[number] for number in batch])
            rows = [alike[distinct[number]] for number in batch]
            for left in reversed(range(limit)):
                going = self._draw(logits, rows, temperature)
                if not (going and left):
                    break
                rows = list(going.values())
                logits = self._reader.advance(*zip(*going, strict=True))
        return [
            replace(prompt, reply=tuple(d.tokens), chances=tuple(d.chances), entropy=d.entropy)
            for prompt, d in zip(prompts, drafts, strict=True)
        ]

    def _draw(
        self, logits: torch.Tensor, rows: list[list[_Draft]], temperature: float
    ) -> dict[tuple[int, int], list[_Draft]]:
        """Add a token to each draft. Those that go on are returned, by their row and token."""
        chances = (logits / (temperature or 1)).log_softmax(-1)
        shares = chances.exp()
        entropies = -(shares * chances.clamp(min=-1e4)).sum(-1)
        if not entropies.isfinite().all():
            raise Diverged("the model's output is not a finite number. Its weights are spoilt.")
        if temperature:
            widest, totals = max(map(len, rows)), shares.cumsum(-1)
            draws = [[d.rng.random() for d in row] + [0] * (widest - len(row)) for row in rows]
            marks = (1 - totals.new_tensor(draws)).clamp(min=1e-30) * totals[:, -1:]
            drawn = torch.searchsorted(totals, marks)
        else:
            drawn = logits.argmax(-1, keepdim=True).expand(-1, max(map(len, rows)))
        found = zip(drawn.tolist(), chances.gather(1, drawn).tolist(), strict=True)
        going: dict[tuple[int, int], list[_Draft]] = {}
        for number, (picks, entropy) in enumerate(zip(found, entropies.tolist(), strict=True)):
            for draft, token, chance in zip(rows[number], *picks, strict=False):
                draft.tokens.append(token)
                draft.chances.append(chance)
                draft.entropy += entropy
                if token not in self._ends:
                    going.setdefault((number, token), []).append(draft)
        return going
