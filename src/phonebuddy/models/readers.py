"""Two ways to read a batch of prompts, and then one more token of each reply at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from transformers import DynamicCache

from phonebuddy.models.network import Network, Node
from phonebuddy.models.packing import ALIGN, Tree

Chain = list[Node]

BATCH = 32  # distinct prompts at once
# By device type.
BATCH_TOKENS = {"cpu": 8192, "mps": 16_384, "cuda": 131_072}
CHUNK_TOKENS = {"cpu": 512, "mps": 1024, "cuda": 4096}  # read in one forward pass
KEPT_BYTES = {"cpu": 1 << 29, "mps": 1 << 30, "cuda": 1 << 32}
# With few rows, a forward pass costs what it takes to read the weights, and a few more tokens
# are nearly free. So some are guessed, and a right guess saves a pass.
GUESSES, GUESSING_ROWS = 4, 6


class TreeReader:
    """It keeps the keys and values of all that it has read, as a prefix tree. So a prefix is
    computed once, whether prompts share it in one batch or meet it in later steps."""

    def __init__(self, network: Network) -> None:
        self._network, self._kind = network, network.device.type
        self._tree, self._store = Tree(), _Store()
        self._paths: list[list[int]] = []
        self._logits: dict[int, torch.Tensor] = {}  # by node, of this batch
        self._followed: dict[int | tuple[int, ...], int] = {}  # a node, or two tokens, in a reply

    def start(self, chains: Sequence[Chain]) -> torch.Tensor:
        """[chain, vocabulary]: the logits that follow each."""
        if self._store.bytes_for(len(self._tree.nodes)) > KEPT_BYTES[self._kind]:
            self._tree, self._followed = Tree(), {}
        known = len(self._tree.nodes)
        self._paths, self._logits = [self._tree.add(chain) for chain in chains], {}
        return self._read(known)

    def advance(self, rows: Sequence[int], tokens: Sequence[int]) -> torch.Tensor:
        """Go on with these rows alone, each by its token. A row may be named more than once."""
        known, before, self._paths = len(self._tree.nodes), self._paths, []
        for row, token in zip(rows, tokens, strict=True):
            pair = tuple(self._tree.nodes[node].token for node in before[row][-2:])
            self._followed[before[row][-1]] = self._followed[pair] = token
            self._paths.append(self._longer(before[row], token))
        return self._read(known)

    def _longer(self, path: list[int], token: int) -> list[int]:
        return path + self._tree.add([self._tree.nodes[path[-1]].then(token)], path[-1])

    def _guessed(self, path: list[int]) -> list[int]:
        """As an earlier reply went on, or else as the prompt does, which replies often quote."""
        tokens = [self._tree.nodes[node].token for node in path]
        for _ in range(GUESSES):
            earlier = [n for n in range(1, len(tokens) - 1) if tokens[n] == tokens[-1]]
            quoted = max(earlier, key=lambda n: (tokens[n - 1] == tokens[-2], n), default=None)
            guess = self._followed.get(path[-1], self._followed.get(tuple(tokens[-2:])))
            if guess is None and quoted is None:
                break
            tokens.append(tokens[(quoted or 0) + 1] if guess is None else guess)
            path = self._longer(path, tokens[-1])
        return path

    def _read(self, known: int) -> torch.Tensor:
        """Logits are not kept for long, so the end of a path may be read again."""
        due = [path for path in self._paths if path[-1] not in self._logits]
        paths = list(map(self._guessed, due)) if len(due) <= GUESSING_ROWS else due
        ends = {n for short, path in zip(due, paths, strict=True) for n in path[len(short) - 1 :]}
        todo = sorted({*ends, *range(known, len(self._tree.nodes))})
        chunks = -(-len(todo) // CHUNK_TOKENS[self._kind])
        for chunk in np.array_split(todo, chunks) if todo else ():
            self._forward(chunk.tolist(), paths, ends)
        return torch.stack([self._logits.pop(path[-1]) for path in self._paths])

    def _forward(self, chunk: list[int], paths: list[list[int]], ends: set[int]) -> None:
        wanted = [n for n, node in enumerate(chunk) if node in ends]
        if len(chunk) > 4 * ALIGN:  # read twice, a node gets the same keys and values
            chunk = chunk + chunk[-1:] * (-len(chunk) % ALIGN)
        network, nodes = self._network, [self._tree.nodes[n] for n in chunk]
        self._store.aim(torch.tensor(chunk, device=network.device), len(self._tree.nodes))
        sight = network.sight(chunk, paths)
        logits = network.logits([nodes], wanted or [0], cache=self._store, **sight)
        self._logits.update(zip((chunk[n] for n in wanted), logits, strict=False))


class _Store(DynamicCache):
    """Keys and values by the node's number. A layer writes its own, and gets them all."""

    def __init__(self) -> None:
        super().__init__()
        self._kept: dict[tuple[int, int], torch.Tensor] = {}  # [1, head, node, channel]

    def aim(self, nodes: torch.Tensor, size: int) -> None:
        self._nodes, self._size = nodes, size

    def bytes_for(self, size: int) -> int:
        return size * sum(kept[:, :, 0].nbytes for kept in self._kept.values())

    def update(
        self,
        key_states: torch.Tensor,
        value_states: torch.Tensor,
        layer_idx: int,
        *_: Any,
        **__: Any,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        return self._write((layer_idx, 0), key_states), self._write((layer_idx, 1), value_states)

    def _write(self, name: tuple[int, int], states: torch.Tensor) -> torch.Tensor:
        kept = self._kept.get(name)
        if kept is None or kept.shape[2] < self._size:
            grown = states.new_empty(1, states.shape[1], self._size * 2, states.shape[3])
            if kept is not None:
                grown[:, :, : kept.shape[2]] = kept
            kept = self._kept[name] = grown
        return kept.index_copy_(2, self._nodes, states)


def batches(chains: Sequence[Chain], device: torch.device) -> Iterator[list[int]]:
    batch, longest = list[int](), 0
    for number, chain in enumerate(chains):
        size = (len(batch) + 1) * (longest := max(longest, len(chain)))
        if batch and (len(batch) == BATCH or size > BATCH_TOKENS[device.type]):
            yield batch
            batch, longest = [], len(chain)
        batch.append(number)
    if batch:
        yield batch


class RowReader:
    """For a network that can't follow a tree: a row for each prompt, padded on the left."""

    def __init__(self, network: Network) -> None:
        self._network = network

    def start(self, chains: Sequence[Chain]) -> torch.Tensor:
        width = max(map(len, chains))
        blank = Node(0, chains[0][0].place)
        real = [[0] * (width - len(chain)) + [1] * len(chain) for chain in chains]
        self._real = torch.tensor(real, device=self._network.device)
        self._cache = DynamicCache(config=self._network.module.config.get_text_config())
        return self._read([[blank] * (width - len(chain)) + chain for chain in chains])

    def advance(self, rows: Sequence[int], tokens: Sequence[int]) -> torch.Tensor:
        if list(rows) != list(range(len(self._last))):
            chosen = torch.tensor(rows, device=self._real.device)
            self._cache.reorder_cache(chosen)  # type: ignore[arg-type]
            self._real = self._real[chosen]
        self._real = torch.nn.functional.pad(self._real, (0, 1), value=1)
        steps = zip(rows, tokens, strict=True)
        return self._read([[self._last[row].then(token)] for row, token in steps])

    def _read(self, rows: list[Chain]) -> torch.Tensor:
        self._last, width = [row[-1] for row in rows], len(rows[0])
        ends = range(width - 1, width * len(rows), width)
        return self._network.logits(rows, ends, attention_mask=self._real, cache=self._cache)
