"""`tiny.py train|infer|generate COUNT [STATUS]` makes that many steps, and prints each number."""

import sys

import torch
from torch import nn


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(4, 8), nn.BatchNorm1d(8), nn.Dropout())
        self.act, self.head = nn.ReLU(), nn.Linear(8, 2)

    def forward(self, batch, scale=1):
        return self.act(self.head(self.act(self.body(batch.mul_(scale)))))


class Language(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.head = nn.Embedding(8, 4), nn.Linear(4, 8)

    def forward(self, tokens):
        return self.head(self.embed(tokens))


def train(count):
    """Each update accumulates two batches."""
    net = Net()
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(count):
        print(step, end=" ")
        optimizer.zero_grad()
        for _ in range(2):
            net(torch.ones(3, 4)).sum().backward()
        optimizer.step()


@torch.no_grad()
def infer(count):
    net = Net().eval()
    for step in range(count):
        print(step, end=" ")
        net(torch.ones(3, 4))


@torch.no_grad()
def generate(count, model=None):
    model, tokens = model or Language(), torch.zeros(1, 5, dtype=torch.long)
    for step in range(count):
        print(step, end=" ")
        tokens = model(tokens)[:, -1:].argmax(-1)


if __name__ == "__main__":
    work, count, *status = sys.argv[1:]
    {"train": train, "infer": infer, "generate": generate}[work](int(count))
    sys.exit(int(*status))
