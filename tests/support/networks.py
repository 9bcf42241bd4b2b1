"""Tiny models whose replies depend on their prompts, so that a wrong place or ancestor shows."""

from io import BytesIO
from random import Random

import torch
from PIL import Image
from transformers import (
    GPT2Config,
    GPT2LMHeadModel,
    Idefics3Config,
    Idefics3ForConditionalGeneration,
    Idefics3ImageProcessorPil,
    Idefics3Processor,
)

from phonebuddy.core.settings import ModelSettings, PromptFormat
from phonebuddy.models import tiny
from phonebuddy.models.loading import load_trainable

SEEING = PromptFormat(observation="screenshot")


def trainable(name="tiny", rank=0, **settings):
    return load_trainable(str(name), ModelSettings(lora_rank=rank, **settings))


def save_lively(kind, folder):
    torch.manual_seed(0)
    network, *parts = BUILDERS[kind]()
    with torch.no_grad():
        for weight in network.parameters():
            weight *= 5 if weight.dim() > 1 else 1
    for part in (network, *parts):
        part.save_pretrained(folder)
    return folder


def picture(seed, size=(64, 128)):
    image = Image.frombytes("RGB", size, Random(seed).randbytes(size[0] * size[1] * 3))
    image.save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()


def _gpt2():
    config = GPT2Config(vocab_size=257, n_embd=16, n_layer=1, n_head=1, bos_token_id=0)
    config.eos_token_id = 0
    return GPT2LMHeadModel(config), tiny.build()[1]


def _idefics():
    text, tokenizer = tiny.build()
    tokenizer.add_tokens(["<global-img>"], special_tokens=True)
    side = {"longest_edge": 32}
    images = Idefics3ImageProcessorPil(size=side, max_image_size=side, do_image_splitting=False)
    chat = tiny.build_qwen()[1].chat_template
    chat = chat.replace("<|vision_start|><|image_pad|><|vision_end|>", "<image>")
    processor = Idefics3Processor(images, tokenizer, image_seq_len=4, chat_template=chat)
    vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    config = Idefics3Config(
        text_config=text.config.to_dict() | {"vocab_size": len(tokenizer)},
        vision_config=vision | {"num_attention_heads": 1, "image_size": 32, "patch_size": 8},
        image_token_id=processor.image_token_id,
        scale_factor=2,
        pad_token_id=0,
    )
    return Idefics3ForConditionalGeneration(config), processor


BUILDERS = {"llama": tiny.build, "gpt2": _gpt2, "idefics3": _idefics, "qwen3_5": tiny.build_qwen}
