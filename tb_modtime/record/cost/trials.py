"""Small pieces of work whose time is mostly that of the events which they make.

They use no random numbers, no autograd, no thread pool and no memory on a device. All that they
allocate is freed when they return, which the profiler's total of the CPU's memory relies on.
"""

import inspect

import torch
from torch import nn

from tb_modtime.record.eager.internals import Internals
from tb_modtime.record.eager.markers import marking_only

MODULES, ALLOCATIONS, LAUNCHES = 10, 30, 5  # in one trial


def is_of_the_operators(name: str) -> bool:
    """Whether an event is one of `Trials.operators`, and of no other trial."""
    return name.startswith("aten::") and name != "aten::neg"


class Trials:
    def __init__(self, internals: Internals) -> None:
        self._matrix = torch.ones(4, 16, dtype=torch.float32, device="cpu")
        self._number = torch.ones((), dtype=torch.float32, device="cpu")
        self._modules = [nn.Module() for _ in range(MODULES)]
        self._marked_call = marking_only(self._modules, _forward, internals)

    def operators(self) -> None:
        """Views, casts and arithmetic with scalars, which make most of a real model's events."""
        matrix = self._matrix
        for _ in range(3):
            result = (matrix * 0.5 + matrix).reshape(8, 8).t().contiguous()
            result = result.narrow(0, 0, 4).flatten().double().clone().mul_(0.9)
            (torch.empty_like(result).copy_(result) / 0.3).add_(1e-8).reshape(4, 8).t().t()
            torch.zeros_like(matrix).transpose(0, 1).unsqueeze(0)[0][1:].expand(15, 4)
            self._number.item()

    def marked_calls(self) -> None:
        for module in self._modules:
            self._marked_call(module, self._matrix, mask=None)

    def plain_calls(self) -> None:
        for module in self._modules:
            _forward(module, self._matrix, mask=None)

    def python(self) -> None:
        """Tracing slows every instruction, so this has as many to a call as real code has."""
        for _ in range(2):
            inspect.signature(_forward).bind(self._modules[0], self._matrix, mask=None)

    def allocations(self, elements: int = 16) -> list[torch.Tensor]:
        """They are all alive at once, as a model's activations are."""
        return [
            torch.empty(elements, dtype=torch.float32, device="cpu") for _ in range(ALLOCATIONS)
        ]

    def empty_tensors(self) -> list[torch.Tensor]:
        """The twin of `allocations`, which takes no memory."""
        return self.allocations(0)

    def launches(self) -> None:
        """Of a kernel that does nothing."""
        for _ in range(LAUNCHES):
            torch.cuda._sleep(0)  # type: ignore[no-untyped-call]


def _forward(module: nn.Module, features: torch.Tensor, mask: object) -> torch.Tensor:
    return features.neg()
