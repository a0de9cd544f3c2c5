"""Prints how many megabytes `measure` adds to the peak of a training step."""

import random
from pathlib import Path

import torch

from tb_modtime import measure

FLOATS = 32 << 20


def peak_mb():
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def step(x):
    optimizer.zero_grad()
    torch.dot(weight, x.clamp_(-1, 1).neg_()).backward()
    optimizer.step()


weight, x = torch.ones(FLOATS, requires_grad=True), torch.ones(FLOATS)
optimizer = torch.optim.SGD([weight], lr=0.1)
for _ in range(2):
    step(x)
before = peak_mb()
random_state = random.getstate()
assert "Step" in str(measure(step, x))
assert random.getstate() == random_state, "the first printing in a process drew a number"
print(peak_mb() - before)
