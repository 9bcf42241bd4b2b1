from copy import deepcopy

import pytest
import torch
from peft import LoraConfig, get_peft_model

from phonebuddy.models import kernels


@pytest.mark.parametrize("bias", [False, True])
@pytest.mark.parametrize(
    "kind", [{}, {"use_rslora": True}, {"use_dora": True}, {"lora_bias": True}], ids=str
)
@pytest.mark.filterwarnings("ignore:`lora_bias=True` was passed")
def test_the_faster_layers_give_the_outputs_and_gradients_of_torch_and_peft(kind, bias):
    torch.manual_seed(0)
    layers = torch.nn.Sequential(*(torch.nn.Linear(8, 8, bias) for _ in range(4)))
    config = LoraConfig(r=2, target_modules=["1", "3"], init_lora_weights=False, **kind)
    plain = get_peft_model(layers, config)
    kernels.install(fast := deepcopy(plain))
    inputs = torch.randn(2, 5, 8)

    def results(network):
        (outputs := network(inputs)).square().sum().backward()
        gradients = [weight.grad for weight in network.parameters() if weight.requires_grad]
        with network.disable_adapter():
            bare = network(inputs)
        return outputs, gradients, bare

    torch.testing.assert_close(results(fast), results(plain), atol=1e-4, rtol=1e-4)
