"""Trains on the last GPU. Prints a step's microseconds, and the GPUs that have a context."""

import torch

device = torch.device("cuda", torch.cuda.device_count() - 1)
model = torch.nn.Linear(4096, 4096, device=device)
optimizer = torch.optim.SGD(model.parameters(), lr=1e-6)
inputs = torch.randn(8192, 4096, device=device)
start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
stream = torch.cuda.current_stream(device)
for step in range(12):
    if step in (2, 5):
        (start if step == 2 else end).record(stream)
    optimizer.zero_grad()
    model(inputs).square().mean().backward()
    if step == 7:
        stream.synchronize()
    optimizer.step()
end.synchronize()
print(start.elapsed_time(end) * 1000 / 3)
print(*filter(torch._C._cuda_hasPrimaryContext, range(torch.cuda.device_count())))
