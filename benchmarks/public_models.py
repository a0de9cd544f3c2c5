"""Steps of models that others wrote, with random weights."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import nn

# Importing these takes seconds, so a benchmark does it once for all its processes.
LIBRARIES = [
    "torch._inductor.config",
    "diffusers.models.unets.unet_2d",
    *(
        f"transformers.models.{name}.modeling_{name}"
        for name in ("llama", "gpt2", "bert", "resnet")
    ),
]


class Workload(NamedTuple):
    model: nn.Module
    step: Callable[[], object]


def training(model: nn.Module, loss_of: Callable[[], torch.Tensor]) -> Workload:
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-6)

    def step() -> None:
        optimizer.zero_grad()
        loss_of().backward()
        optimizer.step()

    return Workload(model.train(), step)


def one_token(model: Any) -> Workload:
    """After a prompt of 16 tokens, whose keys and values are cached."""
    model.eval()
    with torch.no_grad():
        cache = model(torch.zeros(1, 16, dtype=torch.long), use_cache=True).past_key_values
    token = torch.zeros(1, 1, dtype=torch.long)

    def step() -> None:
        with torch.no_grad():
            model(token, past_key_values=cache)
            cache.crop(-1)

    return Workload(model, step)


def llama(width: int, layers: int) -> Any:
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"hidden_size": width, "intermediate_size": 2 * width, "vocab_size": 4 * width}
    return LlamaForCausalLM(LlamaConfig(num_hidden_layers=layers, num_attention_heads=4, **sizes))


def llama_training(width: int, layers: int, tokens: int) -> Workload:
    model, ids = llama(width, layers), torch.zeros(2, tokens, dtype=torch.long)
    return training(model, lambda: model(ids, labels=ids).loss)


def gpt2_token() -> Workload:
    from transformers import GPT2Config, GPT2LMHeadModel

    return one_token(GPT2LMHeadModel(GPT2Config()))


def bert_training() -> Workload:
    from transformers import BertConfig, BertForMaskedLM

    sizes = {"hidden_size": 128, "intermediate_size": 512, "vocab_size": 2048}
    model = BertForMaskedLM(BertConfig(num_hidden_layers=2, num_attention_heads=2, **sizes))
    ids = torch.zeros(2, 32, dtype=torch.long)
    return training(model, lambda: model(ids, labels=ids).loss)


def resnet_training() -> Workload:
    from transformers import ResNetConfig, ResNetForImageClassification

    sizes = {"embedding_size": 16, "hidden_sizes": [16, 32, 64, 128], "depths": [2, 2, 2, 2]}
    model = ResNetForImageClassification(ResNetConfig(layer_type="basic", **sizes))
    images, labels = torch.randn(4, 3, 64, 64), torch.zeros(4, dtype=torch.long)
    return training(model, lambda: model(images, labels=labels).loss)


def unet_training() -> Workload:
    from diffusers import UNet2DModel

    model = UNet2DModel(
        block_out_channels=(16, 32),
        down_block_types=("DownBlock2D", "AttnDownBlock2D"),
        up_block_types=("AttnUpBlock2D", "UpBlock2D"),
        layers_per_block=1,
        norm_num_groups=8,
    )
    images = torch.randn(2, 3, 8, 8)
    return training(model, lambda: model(images, 10).sample.square().mean())


WORKLOADS: dict[str, Callable[[], Workload]] = {
    "Llama of width 64, training": partial(llama_training, 64, 8, 16),
    "Llama of width 64, one token": lambda: one_token(llama(64, 8)),
    "Llama of width 512, training": partial(llama_training, 512, 4, 64),
    "GPT-2 of 124M, one token": gpt2_token,
    "BERT-tiny, training": bert_training,
    "Narrow ResNet-18, training": resnet_training,
    "Small UNet, training": unet_training,
}
