"""Many samples in one forward pass, each with the log-probabilities that it would get by itself.

Where a network can follow one, a pack is a prefix tree, so what samples share is computed once:
each token attends to its ancestors alone. Otherwise a pack is a batch, with a row for each sample.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch

from phonebuddy.core.episode import Sample
from phonebuddy.models.network import Network, Node

Pack = list[Sample]

ROOT = -1
ALIGN = 16  # a CPU compiles its kernels anew for each length that it has not seen


class Tree:
    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._numbers: dict[tuple[int, Node], int] = {}

    def find(self, chain: Sequence[Node]) -> list[int]:
        """The numbers of as much of the chain's start as is here."""
        path, last = [], ROOT
        for node in chain:
            if (last := self._numbers.get((last, node), ROOT)) == ROOT:
                break
            path.append(last)
        return path

    def add(self, chain: Sequence[Node], last: int = ROOT) -> list[int]:
        path = []
        for node in chain:
            if (last, node) not in self._numbers:
                self._numbers[last, node] = len(self.nodes)
                self.nodes.append(node)
            path.append(last := self._numbers[last, node])
        return path


def pack(network: Network, samples: Iterable[Sample], limit: int) -> Iterator[Pack]:
    """Fill packs of up to `limit` tokens, in order. A longer sample gets a pack to itself."""
    current, tree, width = Pack(), Tree(), 0
    for sample in samples:
        if network.follows_trees:
            chain = _chain(network, sample)
            size = len(tree.nodes) + len(chain) - len(tree.find(chain))
        else:
            chain, length = [], len(sample.prompt) + len(sample.reply) - 1
            size = (len(current) + 1) * (width := max(width, length))
        if current and size > limit:
            yield current
            current, tree, width = [], Tree(), len(sample.prompt) + len(sample.reply) - 1
        current.append(sample)
        tree.add(chain)
    if current:
        yield current


def log_probs(
    network: Network, samples: Pack, temperature: float = 1.0, wrapper: Any = None
) -> torch.Tensor:
    """The log-probability of each reply token, sample after sample."""
    chains, inputs = [_chain(network, sample) for sample in samples], dict[str, Any]()
    if network.follows_trees:
        tree = Tree()
        paths: Sequence[Sequence[int]] = [tree.add(chain) for chain in chains]
        rows = [_padded(tree.nodes, len(tree.nodes))]
        inputs = network.sight(range(len(rows[0])), paths)
    else:  # padding on the right, which no earlier token sees
        rows = [_padded(chain, max(map(len, chains))) for chain in chains]
        paths = [range(n * len(rows[0]), n * len(rows[0]) + len(c)) for n, c in enumerate(chains)]
    ends = zip(paths, samples, strict=True)
    sources = torch.tensor([n for path, sample in ends for n in path[len(sample.prompt) - 1 :]])
    wanted, which = sources.unique(return_inverse=True)
    logits = network.logits(rows, wanted.tolist(), wrapper, **inputs)
    logits = logits if temperature == 1 else logits / temperature
    targets = [token for sample in samples for token in sample.reply]
    return logits.log_softmax(-1)[which.tolist(), targets]


def _chain(network: Network, sample: Sample) -> list[Node]:
    chain = network.nodes(sample)
    for token in sample.reply[:-1]:
        chain.append(chain[-1].then(token))
    return chain


def _padded(nodes: list[Node], length: int) -> list[Node]:
    row = list(nodes)
    while len(row) < length + -length % ALIGN:
        row.append(row[-1].then(0))
    return row
