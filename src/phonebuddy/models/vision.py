"""A vision-language model's eyes: a picture becomes tokens, their places and their features."""

from collections import OrderedDict
from io import BytesIO
from pathlib import Path
from typing import Any

import torch
from PIL import Image

from phonebuddy.core.episode import Tokens

# Their pictures enter as embeddings alone, and are read in causal order.
TILED, GRIDDED = ("idefics3",), ("qwen3_5",)
FEATURE_BYTES = 256 << 20

Place = tuple[int, ...]


class Eyes:
    def __init__(self, network: Any, processor: Any) -> None:
        """`processor` is an image processor, or for TILED families, the combined one."""
        self._core = network.model
        self._processor, self.token = processor, int(network.config.image_token_id)
        self.gridded = network.config.model_type in GRIDDED
        self._shapes: dict[tuple[int, int], tuple[str, torch.Tensor | None]] = {}
        self._features: OrderedDict[bytes, torch.Tensor] = OrderedDict()
        self._held = 0

    def weights(self) -> list[torch.nn.Parameter]:
        """The encoder's and the connector's."""
        decoder = set(self._core.get_decoder().parameters())
        return [weight for weight in self._core.parameters() if weight not in decoder]

    def expand(self, frame: str, picture: bytes, tokenizer: Any) -> str:
        """A chat template has one token where the model reads many."""
        return frame.replace(tokenizer.convert_ids_to_tokens(self.token), self._shape(picture)[0])

    def places(self, tokens: Tokens, picture: bytes) -> list[Place]:
        """Each token's time, row and column, for a model with a grid."""
        if not picture:
            return [(place,) * 3 for place in range(len(tokens))]
        grid, kinds = self._shape(picture)[1], torch.zeros(1, len(tokens), dtype=torch.int)
        first, count = self.span(tokens, picture)
        kinds[0, first : first + count] = 1
        found, _ = self._core.get_rope_index(torch.tensor([tokens]), kinds, image_grid_thw=grid)
        return list(map(tuple, found[:, 0].T.tolist()))

    def span(self, tokens: Tokens, picture: bytes) -> tuple[int, int]:
        """Where the picture's tokens start, and how many there are."""
        return tokens.index(self.token), self._shape(picture)[0].count(self._name)

    def features(self, picture: bytes) -> torch.Tensor:
        """[picture token, channel]. They are kept for as long as the encoder stays as it is."""
        if torch.is_grad_enabled() and self._learns:
            return self._encode(picture)
        if picture not in self._features:
            with torch.no_grad():
                self._features[picture] = self._encode(picture)
            self._held += self._features[picture].nbytes + len(picture)
        self._features.move_to_end(picture)
        while self._held > FEATURE_BYTES and len(self._features) > 1:
            oldest, features = self._features.popitem(last=False)
            self._held -= features.nbytes + len(oldest)
        return self._features[picture]

    def forget(self) -> None:
        if self._learns:
            self._features, self._held = OrderedDict(), 0

    def save(self, folder: Path) -> None:
        self._processor.save_pretrained(folder)

    @property
    def _learns(self) -> bool:
        encoder = self._core.visual if self.gridded else self._core.vision_model
        return bool(next(encoder.parameters()).requires_grad)

    @property
    def _name(self) -> str:
        return "<|image_pad|>" if self.gridded else str(self._processor.image_token)

    def _encode(self, picture: bytes) -> torch.Tensor:
        processor = self._processor if self.gridded else self._processor.image_processor
        inputs = processor(images=[_opened(picture)], return_tensors="pt").to(self._core.device)
        return torch.cat(list(self._core.get_image_features(**inputs).pooler_output))

    def _shape(self, picture: bytes) -> tuple[str, torch.Tensor | None]:
        """The picture's place-holders and its grid, which depend on its size alone."""
        if (size := Image.open(BytesIO(picture)).size) not in self._shapes:
            image = _opened(picture)
            if self.gridded:
                grid = self._processor(images=[image], return_tensors="pt")["image_grid_thw"]
                count = int(grid.prod()) // self._processor.merge_size**2
                self._shapes[size] = self._name * count, grid
            else:
                (tokens,) = self._processor(images=[image], text=self._name)["input_ids"]
                names = self._processor.tokenizer.decode(tokens, clean_up_tokenization_spaces=False)
                self._shapes[size] = names, None
        return self._shapes[size]


def _opened(picture: bytes) -> Image.Image:
    return Image.open(BytesIO(picture)).convert("RGB")
