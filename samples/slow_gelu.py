"""Trains a small GPT-2, whose GELU is written by hand. It is the tutorial's script.

Run `modtime run --shapes samples/slow_gelu.py`, after `pip install transformers`. An argument names
another activation, such as `gelu_pytorch_tanh`. Nothing is downloaded.
"""

import sys
from typing import Any

import torch
from transformers import GPT2Config, GPT2LMHeadModel

WORDS = 500


def make_model(activation: str = "gelu_new") -> Any:
    sizes = {"vocab_size": WORDS, "n_embd": 128, "n_layer": 2, "n_head": 4}
    no_dropout = dict.fromkeys(("attn_pdrop", "embd_pdrop", "resid_pdrop"), 0)
    tokens = {"bos_token_id": 0, "eos_token_id": 0}
    config = GPT2Config(**sizes, **no_dropout, **tokens, activation_function=activation)
    return GPT2LMHeadModel(config)


def train(model: Any, steps: int = 20, batch_size: int = 128) -> None:
    optimizer = torch.optim.AdamW(model.parameters())
    for _ in range(steps):
        words = torch.randint(WORDS, (batch_size, 128))
        optimizer.zero_grad()
        model(words, labels=words, use_cache=False).loss.backward()
        optimizer.step()


if __name__ == "__main__":
    train(make_model(*sys.argv[1:2]))
