"""Where a network runs, in what precision, and with which kernels."""

import ctypes
import platform
from functools import partial
from typing import Any

import torch
from accelerate import PartialState

# Above this many weights, a second copy costs more memory than a laptop has to spare.
MAX_REPACKED = 1_000_000_000


def choose() -> tuple[torch.device, torch.dtype]:
    """bfloat16 halves the time where the hardware has it, and is far slower where not."""
    if torch.cuda.is_available():
        index = PartialState().local_process_index if torch.distributed.is_initialized() else 0
        device = torch.device("cuda", index)
        fast = torch.cuda.is_bf16_supported(including_emulation=False)
    elif torch.backends.mps.is_available():
        device, fast = torch.device("mps"), False
    else:
        device, fast = torch.device("cpu"), torch.cpu.get_capabilities().get("avx512_bf16", False)
    return device, torch.bfloat16 if fast else torch.float32


def place(network: Any, device: torch.device, dtype: torch.dtype) -> Any:
    # Weights that train stay in float32, where a small update isn't rounded away. So do buffers:
    # rotary frequencies in bfloat16 blur positions.
    for weight in network.parameters():
        if not weight.requires_grad:
            weight.data = weight.data.to(dtype)
    network.to(device).eval()
    if device.type == "cpu":
        _keep_freed_memory()
    x86 = torch.cpu.get_capabilities().get("avx2", False) and torch.backends.mkldnn.is_available()
    small = sum(weight.numel() for weight in network.parameters()) <= MAX_REPACKED
    if (device.type, dtype) == ("cpu", torch.float32) and x86 and small:
        for layer in network.modules():
            if type(layer) is torch.nn.Linear and not layer.weight.requires_grad:
                layer.forward = partial(_repacked_linear, layer, {})  # type: ignore[method-assign]
    return network


def _keep_freed_memory() -> None:
    """glibc would give each activation back to the system, and fault its pages in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold, libc = -1, -3, ctypes.CDLL(None)
        libc.mallopt(mmap_threshold, 1 << 25)
        libc.mallopt(trim_threshold, 2**31 - 1)


def _repacked_linear(
    layer: torch.nn.Linear, kept: dict[int, torch.Tensor], inputs: torch.Tensor
) -> torch.Tensor:
    """Torch's own kernel lays a matrix out anew in every call. With the few rows of a decoding
    step, that takes longer than the product. A frozen one can be laid out once."""
    weight = layer.weight
    if weight.requires_grad or torch.is_autocast_enabled("cpu"):
        return torch.nn.functional.linear(inputs, weight, layer.bias)
    if (version := hash((weight.data_ptr(), weight._version))) not in kept:
        kept.clear()
        kept[version] = torch.ops.mkldnn._reorder_linear_weight(weight.detach(), 64)
    multiply = _Product.apply if inputs.requires_grad else _Product.forward
    product: torch.Tensor = multiply(inputs, weight, kept[version])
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
