"""Times a host-bound step with CUDA events before any profiler has run, and then records it."""

import sys
from pathlib import Path
from statistics import median

import torch
from torch import nn

from gpu.recording import record

model = nn.Sequential(*(each for _ in range(100) for each in (nn.Linear(16, 16), nn.GELU()))).cuda()
inputs = torch.ones(4, 16, device="cuda")


def step():
    model.zero_grad()
    model(inputs).sum().backward()


def timed_us():
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    step()
    end.record()
    end.synchronize()
    return 1000 * start.elapsed_time(end)


print(median([timed_us() for _ in range(30)][10:]))
record(Path(sys.argv[1]), step)
