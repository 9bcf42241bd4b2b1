"""The models `tiny` and `tiny-qwen3_5`: random weights and one token a byte, with no download."""

from collections.abc import Callable
from typing import Any

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

END = "<|end|>"

_VISION = ["<|vision_start|>", "<|image_pad|>", "<|vision_end|>", "<|video_pad|>"]
_CHAT = (
    "{% for m in messages %}{{ m.role }}: {% if m.content is string %}{{ m.content }}{% else %}"
    "{% for part in m.content %}{{ part.text if part.type == 'text' else '"
    + "".join(_VISION[:3])
    + "' }}{% endfor %}{% endif %}<|end|>{% endfor %}"
    "assistant: {{ '<think>\\n' if enable_thinking }}"
)


def build() -> tuple[LlamaForCausalLM, PreTrainedTokenizerFast]:
    tokenizer = _tokenizer()
    config = LlamaConfig(
        vocab_size=len(tokenizer),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=8192,
        bos_token_id=None,
        eos_token_id=0,
    )
    return _seeded(LlamaForCausalLM, config), tokenizer


def build_qwen() -> tuple[Any, PreTrainedTokenizerFast, Any]:
    """The paper's architecture: linear and full attention, and a picture on a grid of places."""
    from transformers import (
        Qwen2VLImageProcessorPil,
        Qwen3_5Config,
        Qwen3_5ForConditionalGeneration,
    )

    tokenizer = _tokenizer()
    tokenizer.add_tokens(_VISION, special_tokens=True)
    tokenizer.chat_template = _CHAT
    start, image, end, video = map(tokenizer.get_vocab().__getitem__, _VISION)
    rope = {"rope_type": "default", "rope_theta": 1e4, "partial_rotary_factor": 0.5}
    text = {
        "vocab_size": len(tokenizer),
        "hidden_size": 64,
        "intermediate_size": 128,
        "num_hidden_layers": 2,
        "layer_types": ["linear_attention", "full_attention"],
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "head_dim": 32,
        "linear_key_head_dim": 16,
        "linear_value_head_dim": 16,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 2,
        "rope_parameters": rope | {"mrope_section": [3, 3, 2], "mrope_interleaved": True},
        "eos_token_id": 0,
    }
    vision = {"depth": 1, "hidden_size": 32, "intermediate_size": 64, "num_heads": 2}
    config = Qwen3_5Config(
        text_config=text,
        vision_config=vision | {"out_hidden_size": 64, "num_position_embeddings": 64},
        image_token_id=image,
        video_token_id=video,
        vision_start_token_id=start,
        vision_end_token_id=end,
    )
    size = {"shortest_edge": 32 * 32, "longest_edge": 128 * 288}
    processor = Qwen2VLImageProcessorPil(patch_size=16, size=size)
    return _seeded(Qwen3_5ForConditionalGeneration, config), tokenizer, processor


MODELS: dict[str, Callable[[], tuple[Any, ...]]] = {"tiny": build, "tiny-qwen3_5": build_qwen}


def _tokenizer() -> PreTrainedTokenizerFast:
    symbols = [END, *sorted(pre_tokenizers.ByteLevel.alphabet())]
    backend = Tokenizer(models.BPE({symbol: n for n, symbol in enumerate(symbols)}, []))
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    return PreTrainedTokenizerFast(tokenizer_object=backend, eos_token=END)


def _seeded(architecture: Any, config: Any) -> Any:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        return architecture(config)
