from copy import deepcopy

import pytest
import torch
from peft import LoraConfig, get_peft_model

from phonebuddy.models import kernels


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("bias", [False, True])
@pytest.mark.parametrize(
    "kind", [{}, {"use_rslora": True}, {"use_dora": True}, {"lora_bias": True}], ids=str
)
@pytest.mark.filterwarnings("ignore:`lora_bias=True` was passed")
def test_the_faster_layers_give_the_outputs_and_gradients_of_torch_and_peft(kind, bias, dtype):
    torch.manual_seed(0)
    layers = torch.nn.Sequential(*(torch.nn.Linear(8, 8, bias) for _ in range(4)))
    config = LoraConfig(r=2, target_modules=["1", "3"], init_lora_weights=False, **kind)
    plain = get_peft_model(layers, config)
    for weight in plain.parameters():
        weight.data = weight.data if weight.requires_grad else weight.data.to(dtype)
    kernels.install(fast := deepcopy(plain), dtype)
    inputs = torch.randn(2, 5, 8)

    def results(network):
        with torch.autocast("cpu", enabled=dtype == torch.bfloat16):
            outputs = network(inputs)
            with network.disable_adapter():
                bare = network(inputs)
        outputs.square().sum().backward()
        gradients = [weight.grad for weight in network.parameters() if weight.requires_grad]
        return outputs, bare, *gradients

    found, expected = results(fast), results(plain)
    if dtype == torch.float32:
        torch.testing.assert_close(found, expected, atol=1e-4, rtol=1e-4)
    rounding = 1e-5 if dtype == torch.float32 else 0.03
    for ours, theirs in zip(found, expected, strict=True):
        assert (ours - theirs).norm() <= rounding * theirs.norm()
