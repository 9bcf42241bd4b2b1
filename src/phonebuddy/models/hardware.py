"""Where a network runs, and in what precision."""

import ctypes
import platform
from typing import Any

import torch
from accelerate import PartialState

from phonebuddy.models import kernels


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
        kernels.install(network, dtype)
    return network


def _keep_freed_memory() -> None:
    """glibc would give each activation back to the system, and fault its pages in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold, libc = -1, -3, ctypes.CDLL(None)
        libc.mallopt(mmap_threshold, 1 << 25)
        libc.mallopt(trim_threshold, 2**31 - 1)
