"""What the scripts in this folder train. Run by itself, it is the plainest of them."""

from pathlib import Path

import torch

torch.manual_seed(0)
model = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.Tanh(), torch.nn.Linear(8, 1))
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)


def train(steps, optimizer=optimizer):
    for _ in range(steps):
        optimizer.zero_grad()
        model(torch.randn(4, 8)).square().mean().backward()
        optimizer.step()
    return model[0].weight.sum().item().hex()


if __name__ == "__main__":
    Path("result").mkdir()  # for files of its own
    print(train(10))
