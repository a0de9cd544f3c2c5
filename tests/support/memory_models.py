"""Small training jobs, mostly of others' models, whose peak can be predicted and then measured."""

import gc
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import nn
from torch.nn import functional


class Job(NamedTuple):
    build: Callable
    inputs: Callable  # of a batch size
    run: Callable  # of the model and its inputs; gives the loss, or an output that has it
    blocks: str  # a pattern


def llama(**settings):
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"vocab_size": 256, "hidden_size": 64, "intermediate_size": 128}
    config = LlamaConfig(num_hidden_layers=3, num_attention_heads=2, **sizes, **settings)
    return LlamaForCausalLM(config)


def lora():
    from peft import LoraConfig, get_peft_model

    targets = ["q_proj", "v_proj", "down_proj"]
    return get_peft_model(llama(use_cache=False), LoraConfig(r=4, target_modules=targets))


def gpt2():
    from transformers import GPT2Config, GPT2LMHeadModel

    sizes = {"vocab_size": 2048, "n_embd": 32, "n_layer": 3, "n_head": 2, "n_positions": 64}
    tokens = {"bos_token_id": 0, "eos_token_id": 0}
    return GPT2LMHeadModel(GPT2Config(use_cache=False, **sizes, **tokens))


def vit():
    from transformers import ViTConfig, ViTForImageClassification

    sizes = {"hidden_size": 64, "intermediate_size": 256, "image_size": 32, "patch_size": 4}
    return ViTForImageClassification(ViTConfig(num_hidden_layers=3, num_attention_heads=2, **sizes))


def resnet():
    from transformers import ResNetConfig, ResNetForImageClassification

    sizes = {"embedding_size": 8, "hidden_sizes": [16, 32], "depths": [2, 2]}
    return ResNetForImageClassification(ResNetConfig(layer_type="basic", **sizes))


def unet():
    from diffusers import UNet2DModel

    return UNet2DModel(
        block_out_channels=(8, 16),
        down_block_types=("DownBlock2D", "AttnDownBlock2D"),
        up_block_types=("UpBlock2D", "UpBlock2D"),
        layers_per_block=1,
        norm_num_groups=4,
    )


class ClassicUNet(nn.Module):
    """Each block ends in a ReLU, which saves an output that upsampling does not need."""

    def __init__(self):
        super().__init__()
        widths = {
            "down1": (3, 8),
            "down2": (8, 16),
            "down3": (16, 32),
            "up2": (48, 16),
            "up1": (24, 3),
        }
        for name, (narrow, wide) in widths.items():
            layers = nn.Conv2d(narrow, wide, 3, padding=1), nn.BatchNorm2d(wide), nn.ReLU(True)
            self.add_module(name, nn.Sequential(*layers))

    def forward(self, image):
        fine = self.down1(image)
        coarse = self.down2(functional.max_pool2d(fine, 2))
        features = self.down3(functional.max_pool2d(coarse, 2))
        for block, skipped in ((self.up2, coarse), (self.up1, fine)):
            features = block(
                torch.cat([skipped, functional.interpolate(features, scale_factor=2.0)], 1)
            )
        return features


def encoder():
    """With a batch of 2 it has as many tokens as features, so inputs have the weights' sizes."""
    layer = nn.TransformerEncoderLayer(64, 2, 256, batch_first=True)
    return nn.TransformerEncoder(layer, 3, enable_nested_tensor=False)


def tokens(batch):
    return [torch.randint(256, (batch, 64))]


def images(batch):
    return [torch.randn(batch, 3, 32, 32), torch.zeros(batch, dtype=torch.long)]


def predict_tokens(model, given):
    return model(input_ids=given, labels=given)


def classify(model, image, label):
    return model(image, labels=label)


def squared(model, features, *_):
    return model(features).float().square().mean()


JOBS = {
    "llama": Job(lambda: llama(use_cache=False), tokens, predict_tokens, "layers.*"),
    "llama with a cache": Job(llama, tokens, predict_tokens, "layers.*"),
    "lora": Job(lora, tokens, predict_tokens, "layers.*"),
    "gpt2": Job(gpt2, tokens, predict_tokens, "h.*"),
    "vit": Job(vit, images, classify, "layers.*"),
    "resnet": Job(resnet, lambda batch: images(8 * batch), classify, "*.layers.?"),
    "unet": Job(unet, images, lambda model, x, _: model(x, 5).sample.float().mean(), "*.resnets.?"),
    "classic unet": Job(ClassicUNet, images, squared, "[du]*"),
    "encoder": Job(encoder, lambda batch: [torch.randn(batch, 32, 64)], squared, "layers"),
}


def training_step(job, batch=2, *, code="", autocast=False, passes=1, device="cpu"):
    """`code` is pasted after the model is made. A step keeps its output, as loops do."""
    gc.collect()
    model = job.build().to(device).train()
    exec(code or "", {"model": model})
    optimizer = torch.optim.AdamW(each for each in model.parameters() if each.requires_grad)
    inputs, output = [each.to(device) for each in job.inputs(batch)], None

    def step():
        nonlocal output
        optimizer.zero_grad()
        for _ in range(passes):
            with torch.autocast(device, torch.bfloat16, enabled=autocast):
                output = job.run(model, *inputs)
            getattr(output, "loss", output).backward()
        optimizer.step()

    return step
