"""Faster linear layers for a CPU. They change no result beyond rounding."""

from functools import partial
from typing import Any

import torch
from peft.tuners import lora

# Above this many weights, a second copy costs more memory than a laptop has to spare.
MAX_REPACKED = 1_000_000_000


def install(network: Any, dtype: torch.dtype) -> None:
    """Merge no adapter afterwards: that changes a frozen weight unseen, and its copy stays."""
    x86 = torch.cpu.get_capabilities().get("avx2", False) and torch.backends.mkldnn.is_available()
    native = x86 and (dtype == torch.float32 or torch.ops.mkldnn._is_mkldnn_bf16_supported())
    repack = native and sum(weight.numel() for weight in network.parameters()) <= MAX_REPACKED
    for layer in network.modules():
        if repack and type(layer) is torch.nn.Linear and not layer.weight.requires_grad:
            layer.forward = partial(_repacked_linear, layer, {})  # type: ignore[method-assign]
        elif type(layer) is lora.Linear and _is_plain(layer):
            layer.forward = partial(_adapted_linear, layer)  # type: ignore[method-assign]


def _is_plain(layer: Any) -> bool:
    """It has one adapter, with no bias, that is no variant such as DoRA."""
    return len(layer.lora_A) == 1 and not layer.lora_variant and not any(layer.lora_bias.values())


def _adapted_linear(layer: Any, inputs: torch.Tensor) -> Any:
    """PEFT makes the adapter's whole output, scales it and then adds it. One product does that."""
    if layer.disable_adapters:
        return lora.Linear.forward(layer, inputs)
    (name,), rows = layer.lora_A, inputs.flatten(0, -2)
    low = layer.lora_A[name](layer.lora_dropout[name](rows)) * layer.scaling[name]
    output = layer.base_layer(rows)
    output.addmm_(low, layer.lora_B[name].weight.to(output.dtype).T)  # in place, so not autocast
    return output.view(*inputs.shape[:-1], -1)


def _repacked_linear(
    layer: torch.nn.Linear, kept: dict[int, torch.Tensor], inputs: torch.Tensor
) -> torch.Tensor:
    """Torch's own kernel lays a matrix out anew in every call. With the few rows of a decoding
    step, that takes longer than the product. A frozen one can be laid out once."""
    weight = layer.weight
    if weight.requires_grad:
        return torch.nn.functional.linear(inputs, weight, layer.bias)
    if (version := hash((weight.data_ptr(), weight._version))) not in kept:
        kept.clear()
        kept[version] = torch.ops.mkldnn._reorder_linear_weight(weight.detach(), 64)
    multiply = _Product.apply if inputs.requires_grad else _Product.forward
    product: torch.Tensor = multiply(inputs.to(weight.dtype), weight, kept[version])
    return product if layer.bias is None else product + layer.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(inputs: torch.Tensor, weight: torch.Tensor, laid_out: torch.Tensor) -> Any:
        return torch.ops.mkldnn._linear_pointwise(inputs, laid_out, None, "none", [], "")

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None:
        ctx.weight = inputs[1]

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return gradients[0] @ ctx.weight, None, None
