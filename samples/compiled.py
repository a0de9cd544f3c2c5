"""The layers inside torch.compile. Inductor needs a C++ compiler on the CPU."""

import torch
from torch import nn

from tb_modtime.samples.loop import profile_training


def make_model() -> nn.Module:
    layer = nn.TransformerEncoderLayer(128, 4, 512, dropout=0, batch_first=True)
    return nn.TransformerEncoder(layer, 2)


def train(logdir: str = "result") -> None:
    model, tokens = make_model(), torch.randn(8, 64, 128)
    compiled = torch.compile(model)  # it compiles at its first call, after the handler is made
    profile_training(logdir, model, lambda: compiled(tokens).square().mean(), compiled=True)


if __name__ == "__main__":
    train()
