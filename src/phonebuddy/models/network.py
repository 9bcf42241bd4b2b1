"""A Hugging Face network, run on tokens that have places and features of their own."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

import torch

from phonebuddy.core.episode import Sample
from phonebuddy.models import attention
from phonebuddy.models.vision import Eyes, Place


class Node(NamedTuple):
    """A token in its context. One that stands for a part of a picture names that part."""

    token: int
    place: Place
    picture: bytes = b""
    part: int = 0

    def then(self, token: int) -> "Node":
        """The text token that follows this one."""
        return Node(token, (max(self.place) + 1,) * len(self.place))


class Network:
    def __init__(self, module: Any, eyes: Eyes | None = None) -> None:
        self.module, self.eyes = module, eyes
        config = module.config.get_text_config()
        kinds = set(getattr(config, "layer_types", None) or ["full_attention"])
        # Recurrent, windowed and ALiBi layers go by a token's place in the row, not in its tree.
        self.follows_trees = (
            kinds == {"full_attention"}
            and hasattr(config, "rope_parameters")
            and not getattr(config, "sliding_window", None)
        )
        if self.follows_trees:
            module.get_decoder().set_attn_implementation(attention.NAME)
            self.follows_trees = config._attn_implementation == attention.NAME
        self._embed = module.get_input_embeddings()
        last = getattr(module.get_decoder(), "layers", [None])[-1]
        mlp = getattr(last, "mlp", None)
        self._last_mlp: Any = mlp if hasattr(mlp, "down_proj") else None

    @property
    def device(self) -> torch.device:
        return torch.device(self._embed.weight.device)

    @property
    def dtype(self) -> torch.dtype:
        """Of activations."""
        kind = self.device.type
        mixed = torch.is_autocast_enabled(kind)
        return torch.get_autocast_dtype(kind) if mixed else self._embed.weight.dtype

    def nodes(self, sample: Sample) -> list[Node]:
        """The prompt's."""
        tokens, eyes = sample.prompt, self.eyes
        if eyes and eyes.gridded:
            nodes = list(map(Node, tokens, eyes.places(tokens, sample.picture)))
        else:
            nodes = [Node(token, (place,)) for place, token in enumerate(tokens)]
        if eyes and sample.picture:
            parts = (number for number, token in enumerate(tokens) if token == eyes.token)
            for part, number in enumerate(parts):
                nodes[number] = nodes[number]._replace(picture=sample.picture, part=part)
        return nodes

    def logits(
        self,
        rows: Sequence[Sequence[Node]],
        wanted: Sequence[int],
        wrapper: Any = None,
        **inputs: Any,
    ) -> torch.Tensor:
        """[wanted, vocabulary], for the nodes with these numbers when the rows are laid end to end.

        No other logits are computed. `wrapper` is what a trainer has put around the module.
        """
        nodes = [node for row in rows for node in row]
        tokens = torch.tensor([node.token for node in nodes], device=self.device)
        embedded = self._with_pictures(self._embed(tokens), nodes).view(len(rows), len(rows[0]), -1)
        places = torch.tensor([node.place for node in nodes], device=self.device)
        places = places.T.reshape(-1, *embedded.shape[:2])  # [axis, row, token]
        with self._only(torch.tensor(wanted, device=self.device), embedded.shape):
            output = (wrapper or self.module)(
                inputs_embeds=embedded,
                position_ids=places if len(places) > 1 else places[0],
                use_cache="cache" in inputs,
                **inputs,
            )
        logits: torch.Tensor = output.logits[0].float()
        return logits

    def sight(self, nodes: Sequence[int], paths: Sequence[Sequence[int]]) -> dict[str, Any]:
        return attention.sight(nodes, paths, self.device, self.dtype)

    @contextmanager
    def _only(self, kept: torch.Tensor, shape: torch.Size) -> Iterator[None]:
        """After the last layer's attention, no token needs another, so the rest are left out."""

        def keep(_: Any, arguments: tuple[torch.Tensor, ...]) -> torch.Tensor:
            return arguments[0].flatten(0, 1)[kept][None]

        def spread(_: Any, __: Any, output: torch.Tensor) -> torch.Tensor:
            return output.new_zeros(shape).flatten(0, 1).index_copy(0, kept, output[0]).view(shape)

        with ExitStack() as hooks:
            hooks.enter_context(self.module.get_output_embeddings().register_forward_pre_hook(keep))
            # A checkpointed layer runs again in the backward pass, when the hooks are gone.
            if self._last_mlp and not self.module.is_activation_checkpointing:
                hooks.enter_context(self._last_mlp.register_forward_pre_hook(keep))
                hooks.enter_context(self._last_mlp.register_forward_hook(spread))
            yield

    def _with_pictures(self, embedded: torch.Tensor, nodes: list[Node]) -> torch.Tensor:
        parts: dict[bytes, list[int]] = {}
        for number, node in enumerate(nodes):
            if node.picture:
                parts.setdefault(node.picture, []).append(number)
        for picture, numbers in parts.items():
            assert self.eyes is not None
            features = self.eyes.features(picture)[[nodes[number].part for number in numbers]]
            where = torch.tensor(numbers, device=self.device)
            embedded = embedded.index_copy(0, where, features.to(embedded.dtype))
        return embedded
