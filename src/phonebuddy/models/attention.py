"""Attention over a prefix tree. A node sees few of the others, so each block of nodes is scored
against only the keys that one of them sees."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

NAME = "phonebuddy_tree"
BLOCK = {"cpu": 48, "mps": 256, "cuda": 512}  # nodes, by device type


def sight(
    nodes: Sequence[int], paths: Sequence[Sequence[int]], device: torch.device, dtype: torch.dtype
) -> dict[str, torch.Tensor]:
    """The network's arguments, by which each node sees itself and its ancestors.

    Nodes are given by the numbers of their keys. Each is on one of the paths, or else is padding.
    """
    blocks = -(-len(nodes) // BLOCK[device.type])
    size = -(-len(nodes) // blocks)
    chains = {
        node: (path, depth)
        for path in map(np.array, paths)
        for depth, node in enumerate(path.tolist())
    }
    own = [chains[n][0][: chains[n][1] + 1] if n in chains else np.zeros(1, int) for n in nodes]
    own += own[:1] * (blocks * size - len(nodes))
    seen = [np.unique(np.concatenate(own[n : n + size])) for n in range(0, len(own), size)]
    width = max(map(len, seen))
    width += -width % 16
    keys, mask = np.zeros((blocks, width), int), np.full((len(own), width), -np.inf, np.float32)
    for block, numbers in enumerate(seen):
        keys[block, : len(numbers)] = numbers
    for row, numbers in enumerate(own):
        mask[row, seen[row // size].searchsorted(numbers)] = 0
    return {
        "attention_mask": torch.from_numpy(mask).view(blocks, 1, size, width).to(device, dtype),
        "tree_keys": torch.from_numpy(keys).to(device),
    }


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor,
    scaling: float | None = None,
    tree_keys: torch.Tensor | None = None,
    **rest: Any,
) -> tuple[torch.Tensor, None]:
    if tree_keys is None:
        return sdpa_attention_forward(
            module, query, key, value, attention_mask, scaling=scaling, **rest
        )
    blocks, _, size, width = attention_mask.shape
    _, heads, length, channels = query.shape
    shared = key.shape[1]  # several heads of queries share a head of keys
    query = torch.nn.functional.pad(query[0], (0, 0, 0, blocks * size - length))
    query = query.view(shared, -1, blocks, size, channels).transpose(1, 2).flatten(2, 3)
    key, value = (
        states[0].index_select(1, tree_keys.flatten()).view(shared, blocks, width, -1)
        for states in (key, value)
    )
    mask = attention_mask.transpose(0, 1).repeat(1, 1, heads // shared, 1)  # [1, block, query, key]
    if query.device.type == "cpu" and query.requires_grad:  # the fused backward pass is slower
        scores = (query * (scaling or channels**-0.5)) @ key.mT + mask
        output = scores.softmax(-1) @ value
    else:
        output = torch.nn.functional.scaled_dot_product_attention(
            query, key, value, mask, scale=scaling
        )
    output = output.view(shared, blocks, heads // shared, size, -1).permute(1, 3, 0, 2, 4)
    return output.reshape(1, blocks * size, heads, -1)[:, :length], None


AttentionInterface.register(NAME, _attend)
AttentionMaskInterface.register(NAME, sdpa_mask)
