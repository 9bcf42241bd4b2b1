"""Turns a Hugging Face folder, name or adapter into a model, ready to run or to train."""

import re
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from peft import LoraConfig, PeftConfig, PeftModel, get_peft_model
from safetensors import SafetensorError
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForImageTextToText,
    AutoProcessor,
    AutoTokenizer,
    Qwen2VLImageProcessorPil,
)
from transformers.pytorch_utils import Conv1D
from transformers.utils.hub import cached_file
from transformers.utils.peft_utils import find_adapter_config_file

from phonebuddy.core.errors import InputError
from phonebuddy.core.settings import ModelSettings, PromptFormat
from phonebuddy.models import formats, hardware, tiny
from phonebuddy.models.causal import CausalModel
from phonebuddy.models.vision import GRIDDED, TILED, Eyes


class _Parts(NamedTuple):
    network: Any
    tokenizer: Any
    processor: Any = None
    form: PromptFormat | None = None


def load(name: str, prompt: PromptFormat | None = None) -> CausalModel:
    """A model that only generates. The keys given in `prompt` change its own format.

    In bfloat16 an adapter stays apart: merged, most of a short RL run would be rounded away.
    """
    parts, (device, dtype) = _read(name), hardware.choose()
    network = _merged(parts.network) if dtype == torch.float32 else parts.network
    form, eyes = _sight(name, parts, prompt)
    network = hardware.place(network.requires_grad_(False), device, dtype)
    return CausalModel(network, parts.tokenizer, dtype, form, eyes)


def load_merged(name: str) -> CausalModel:
    """A model to save whole: in float32 on the CPU, with any adapter merged in."""
    parts = _read(name)
    form, eyes = _sight(name, parts, None)
    return CausalModel(_merged(parts.network), parts.tokenizer, torch.float32, form, eyes)


def load_trainable(name: str, settings: ModelSettings, seed: int = 0) -> CausalModel:
    """With a rank of 0 every weight trains. Otherwise an adapter does: its own, or a new one."""
    parts = _read(name)
    network, (form, eyes) = parts.network, _sight(name, parts, settings.prompt)
    if not (rank := settings.lora_rank):
        network = _merged(network).requires_grad_(True)
        for weight in eyes.weights() if eyes and not form.sees else ():
            weight.requires_grad_(False)
    elif not isinstance(network, PeftModel):
        torch.manual_seed(seed)
        targets = _projections(network, settings)
        config = LoraConfig(
            task_type="CAUSAL_LM", r=rank, lora_alpha=2 * rank, target_modules=targets
        )
        network = get_peft_model(network, config)
    for module in network.modules():  # a trainer must score a reply as the sampler did
        if isinstance(module, torch.nn.Dropout):
            module.p = 0
    if settings.gradient_checkpointing:
        network.activation_checkpointing_enable()
    device, dtype = hardware.choose()
    network = hardware.place(network, device, dtype)
    return CausalModel(network, parts.tokenizer, dtype, form, eyes, settings.pack_tokens)


def _merged(network: Any) -> Any:
    return network.merge_and_unload() if isinstance(network, PeftModel) else network


def _projections(network: Any, settings: ModelSettings) -> str:
    """A pattern for the decoder's linear layers, whatever the architecture calls them.

    The backward pass ends at the lowest of them, so leaving layers out saves its time.
    """
    count = network.config.get_text_config().num_hidden_layers
    top = "|".join(map(str, range(count - ceil(count * settings.lora_depth), count)))
    decoder = set(network.get_decoder().modules()) - {network.get_output_embeddings()}
    names = {
        f"(?:{top})".join(map(re.escape, re.split(r"(?<=\.)\d+(?=\.)", name, maxsplit=1)))
        for name, module in network.named_modules()
        if module in decoder and isinstance(module, torch.nn.Linear | Conv1D)
    }
    attention = {name for name in names if re.search("attn|attention", name)}
    return "|".join(sorted(names if settings.lora_on == "all" else attention or names))


def _sight(
    name: str, parts: _Parts, prompt: PromptFormat | None
) -> tuple[PromptFormat, Eyes | None]:
    form = (prompt or PromptFormat()).over(parts.form)
    if not parts.processor:
        if form.sees:
            raise InputError(
                f"the model {name!r} can't be shown screenshots. Name one of the types "
                f"{', '.join(TILED + GRIDDED)}, or set the prompt's observation to elements."
            )
        return form, None
    images = getattr(parts.processor, "image_processor", parts.processor)
    if unknown := [key for key in form.processor if not hasattr(images, key)]:
        raise InputError(f"the image processor of {name!r} has no setting {unknown[0]!r}")
    images = type(images).from_dict(images.to_dict() | form.processor)
    if hasattr(parts.processor, "image_processor"):
        parts.processor.image_processor, images = images, parts.processor
    network = parts.network
    return form, Eyes(
        network.get_base_model() if isinstance(network, PeftModel) else network, images
    )


def _read(name: str) -> _Parts:
    transformers.logging.disable_progress_bar()
    if name in tiny.MODELS:
        parts = _Parts(*tiny.MODELS[name]())
        parts.network.name_or_path = name
        return parts
    folder = Path(name).expanduser()
    # An adapter records where its base is, and that must hold from any working directory.
    source = str(folder.resolve()) if folder.is_dir() else name
    try:
        form = _saved_format(source)  # first, since a newer release's weights may not load
        parts = _adapted(source) if find_adapter_config_file(source) else _whole(source)
    except (OSError, ValueError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"the model {name!r} can't be loaded: {cause}\n"
            "Name a Hugging Face causal language model: a folder, a hub name or a PEFT adapter."
        ) from None
    return parts._replace(form=form) if form else parts


def _saved_format(source: str) -> PromptFormat | None:
    if Path(source).is_dir():
        return formats.saved_with(source)
    if not (file := cached_file(source, formats.FILE, _raise_exceptions_for_missing_entries=False)):
        return None
    if card := cached_file(
        source,
        formats.CARD,
        _raise_exceptions_for_missing_entries=False,
        _raise_exceptions_for_connection_errors=False,
    ):
        formats.check_card(Path(card))
    return formats.read(Path(file))


def _adapted(source: str) -> _Parts:
    parts = _read(str(PeftConfig.from_pretrained(source).base_model_name_or_path))
    if (Path(source) / "tokenizer_config.json").exists():
        parts = parts._replace(tokenizer=AutoTokenizer.from_pretrained(source))
    network = PeftModel.from_pretrained(parts.network, source, is_trainable=True)
    return parts._replace(network=network)


def _whole(source: str) -> _Parts:
    kind = AutoConfig.from_pretrained(source).model_type
    family = AutoModelForImageTextToText if kind in TILED + GRIDDED else AutoModelForCausalLM
    network = family.from_pretrained(source, dtype=torch.float32)
    if kind in TILED:
        processor = AutoProcessor.from_pretrained(source)
        processor.tokenizer.chat_template = processor.chat_template
        return _Parts(network, processor.tokenizer, processor)
    # Qwen's combined processor needs torchvision, for video alone.
    images = Qwen2VLImageProcessorPil.from_pretrained(source) if kind in GRIDDED else None
    return _Parts(network, AutoTokenizer.from_pretrained(source), images)
