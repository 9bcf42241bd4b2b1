"""A causal model with its tokenizer and its prompt format: requests in, and replies out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch

from phonebuddy.core.episode import Sample, Tokens
from phonebuddy.core.errors import InputError
from phonebuddy.core.settings import PromptFormat
from phonebuddy.models import formats, packing
from phonebuddy.models.chat import Request
from phonebuddy.models.network import Network
from phonebuddy.models.sampling import Sampler
from phonebuddy.models.vision import Eyes

# For a model that has no chat template of its own.
PLAIN_CHAT = "{% for message in messages %}{{ message.content }}\n{% endfor %}Next:{{ '\\n' }}"
_SLOT = "\0"


class CausalModel:
    def __init__(
        self,
        network: Any,
        tokenizer: Any,
        dtype: torch.dtype,
        form: PromptFormat | None = None,
        eyes: Eyes | None = None,
        pack_tokens: int = 512,
    ) -> None:
        """`dtype` is what arithmetic is done in, whatever the weights are kept in."""
        self.network, self.tokenizer, self.dtype = network, tokenizer, dtype
        self.form, self._pack_tokens = form or PromptFormat(), pack_tokens
        config = network.config.get_text_config()
        self.context: int = getattr(config, "max_position_embeddings", None) or 10**9
        ends = network.generation_config.eos_token_id
        self._ends = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {
            None
        }
        tokenizer.chat_template = tokenizer.chat_template or PLAIN_CHAT
        controls = (t.content for t in tokenizer.added_tokens_decoder.values() if t.special)
        self._control = re.compile("|".join(map(re.escape, controls)) or "(?!)")
        self._frame = lru_cache(64)(self._chat_frame)
        self._core = Network(network, eyes)
        self._sampler: Sampler | None = None

    @property
    def trainable(self) -> dict[str, torch.nn.Parameter]:
        return {name: w for name, w in self.network.named_parameters() if w.requires_grad}

    def changed(self) -> None:
        """Call it whenever the weights change: what was computed from them is kept until then."""
        self._sampler = None
        if self._core.eyes:
            self._core.eyes.forget()

    def prompt(self, request: Request) -> Sample:
        eyes, picture = self._core.eyes, b"".join(request.pictures)
        if len(request.pictures) > bool(eyes):
            raise InputError("this local model can't read these screenshots. Serve one that can.")
        frame = self._frame(request.system, bool(picture), bool(request.lead))
        if eyes and picture:
            frame = eyes.expand(frame, picture, self.tokenizer)
        parts, texts = frame.split(_SLOT), [*filter(None, [request.lead]), request.text, ""]
        pairs = list(zip(parts, texts, strict=True))
        if not any(map(self._control.search, texts)):  # in one piece, as a server would read it
            return Sample(self._tokens("".join(a + b for a, b in pairs)), picture=picture)
        pieces = (self._tokens(part) + self._tokens(text, plain=True) for part, text in pairs)
        return Sample(sum(pieces, ()), picture=picture)

    def reply_tokens(self, reply: str) -> Tokens:
        if self._frame("", False, False).rstrip().endswith("<think>"):  # the template opens it
            reply = reply.removeprefix("<think>").lstrip("\n")
        return (*self._tokens(reply, plain=True), self.tokenizer.eos_token_id)

    def text(self, tokens: Tokens) -> str:
        words = tokens[:-1] if self.ends(tokens) else tokens
        return str(self.tokenizer.decode(list(words), clean_up_tokenization_spaces=False))

    def ends(self, reply: Tokens) -> bool:
        """Whether the model stopped by itself."""
        return bool(reply) and reply[-1] in self._ends

    def generate(
        self, prompts: Sequence[Sample], limit: int, temperature: float, seeds: Sequence[str]
    ) -> list[Sample]:
        """Each prompt with a reply of at most `limit` tokens. A temperature of 0 is greedy."""
        sampler, self._sampler = self._sampler or Sampler(self._core, self._ends), None
        with torch.inference_mode(), self._autocast():
            samples = sampler.replies(prompts, seeds, limit, temperature)
        self._sampler = sampler  # one that was interrupted holds nodes that it never computed
        return samples

    def pack(self, samples: Iterable[Sample]) -> Iterator[packing.Pack]:
        return packing.pack(self._core, samples, self._pack_tokens)

    def log_probs(
        self, pack: packing.Pack, temperature: float = 1.0, wrapper: Any = None
    ) -> torch.Tensor:
        with self._autocast():
            return packing.log_probs(self._core, pack, temperature, wrapper)

    def save(self, folder: Path) -> None:
        # Left to decide for itself, PEFT asks the hub whether the vocabulary has changed.
        adapter = {"save_embedding_layers": False} if hasattr(self.network, "peft_config") else {}
        self.network.save_pretrained(folder, **adapter)
        self.tokenizer.save_pretrained(folder)
        if self._core.eyes:
            self._core.eyes.save(folder)
        formats.write(self.form, folder)

    def _autocast(self) -> torch.autocast:
        device = self._core.device.type
        return torch.autocast(device, torch.bfloat16, enabled=self.dtype == torch.bfloat16)

    def _tokens(self, text: str, plain: bool = False) -> Tokens:
        """If `plain`, none is a control token, whatever an app's text holds."""
        encoded = self.tokenizer(text, add_special_tokens=False, split_special_tokens=plain)
        return tuple(encoded["input_ids"])

    def _chat_frame(self, system: str, picture: bool, lead: bool) -> str:
        """The chat template's text, with a slot for each of the user's."""
        slot = {"type": "text", "text": _SLOT}
        content = [*[slot] * lead, {"type": "image"}, slot] if picture else _SLOT
        system = self._control.sub("", system).replace(_SLOT, "")
        messages = [{"role": "system", "content": system}, {"role": "user", "content": content}]
        return str(
            self.tokenizer.apply_chat_template(
                messages,
                tokenize=False,
                add_generation_prompt=True,
                enable_thinking=self.form.thinking,
            )
        )
