"""torch's recipe for a whole network, on a stand-in for a GPU."""

import torch
from training import train

from support.stand_in_devices import StandInDevices

StandInDevices().install()
train(7)
graph = torch.cuda.CUDAGraph()
graph.capture_begin()
train(1)
graph.capture_end()
for _ in range(100):
    graph.replay()
print("profiling:", torch.autograd._profiler_enabled())
