"""torch's recipe for capturing a whole training step, after eight eager ones."""

import torch

torch.manual_seed(0)
model = torch.nn.Linear(64, 64, device="cuda")
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
inputs = torch.randn(8, 64, device="cuda")


def step():
    optimizer.zero_grad()
    model(inputs).square().mean().backward()
    optimizer.step()


stream = torch.cuda.Stream()
stream.wait_stream(torch.cuda.current_stream())
with torch.cuda.stream(stream):
    for _ in range(8):
        step()
torch.cuda.current_stream().wait_stream(stream)
graph = torch.cuda.CUDAGraph()
with torch.cuda.graph(graph):
    step()
for _ in range(100):
    graph.replay()
print(model.weight.sum().item().hex(), torch.autograd._profiler_enabled())
