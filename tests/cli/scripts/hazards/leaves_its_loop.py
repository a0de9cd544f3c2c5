"""Recording all that follows the loop would take over 2 GB."""

import torch
from training import train

train(8)
total = torch.zeros(4)
for _ in range(300_000):
    total = total + 1
print(total)
