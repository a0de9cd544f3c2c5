"""Lists the tensors that exist now, with what each is for."""

import weakref
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import torch
from torch import nn
from torch.optim import Optimizer

from tb_modtime.record.living import living
from tb_modtime.record.memory.tensors import address_of, plain_parts, tensors_in
from tb_modtime.record.unobserved import unobserved
from tb_modtime.trace.memory_table import PurposeName

_UNREADABLE = (RuntimeError, AttributeError, TypeError)  # as a tracer's stand-in for a tensor is


class Claim(NamedTuple):
    purpose: PurposeName
    module: "weakref.ref[nn.Module] | None" = None
    name: str = ""


class Piece(NamedTuple):
    """A storage, or a part of one. Each byte is in one piece."""

    device: str
    address: int  # of the storage
    size_bytes: int
    length: int  # of the tensor's first dimension
    claim: Claim
    storage: "weakref.ref[torch.UntypedStorage]"


class Census(NamedTuple):
    pieces: list[Piece]
    has_optimizer: bool


def take_census(known: Iterable[nn.Module] = ()) -> Census:
    """Of all that Python can reach. `known` are modules that `gc.freeze()` may have hidden."""
    found: list[Any] = living((torch.Tensor, nn.Module, Optimizer))
    modules = [*known, *(each for each in found if issubclass(type(each), nn.Module))]
    optimizers = [each for each in found if issubclass(type(each), Optimizer)]
    storages = _Storages()
    with unobserved(), torch._C.DisableTorchFunction():
        for tensor, claim in _claims(modules, optimizers):
            storages.add(tensor, claim)
        for tensor in found:
            if issubclass(type(tensor), torch.Tensor):
                storages.add_unclaimed(tensor)
    return Census(storages.pieces(), bool(optimizers))


def _claims(
    modules: list[nn.Module], optimizers: list[Optimizer]
) -> Iterator[tuple[torch.Tensor | None, Claim]]:
    """The first claim to a tensor's bytes holds."""
    parameters: dict[int, tuple[torch.Tensor, Claim]] = {}
    for module in modules:
        for name, tensor in _registered(module, "_parameters"):
            parameters.setdefault(
                id(tensor), (tensor, Claim("parameters", weakref.ref(module), name))
            )
    for optimizer in optimizers:
        for tensor in (
            each for group in _own(optimizer, "param_groups") for each in group["params"]
        ):
            parameters.setdefault(id(tensor), (tensor, Claim("parameters", name="parameter")))
    yield from parameters.values()
    for tensor, (_, module_of, name) in parameters.values():
        yield tensor.grad if tensor.is_leaf else None, Claim("gradients", module_of, f"{name}.grad")
    for optimizer in optimizers:
        for tensor, state in dict(_own(optimizer, "state")).items():
            _, (_, module_of, name) = parameters.get(id(tensor), (None, Claim("optimizer")))
            for key, value in state.items() if isinstance(state, dict) else [("state", state)]:
                claim = Claim("optimizer", module_of, f"{name}.{key}")
                yield from ((part, claim) for part in tensors_in([value]))
    for module in modules:
        for name, tensor in _registered(module, "_buffers"):
            yield tensor, Claim("other", weakref.ref(module), name)


def _own(holder: object, attribute: str) -> Any:
    """Empty if its `__init__` has not got that far."""
    return vars(holder).get(attribute, {})


def _registered(module: nn.Module, attribute: str) -> list[tuple[str, torch.Tensor]]:
    items = _own(module, attribute).items()
    return [(name, each) for name, each in items if isinstance(each, torch.Tensor)]


class _Storages:
    """Shares each storage out among the tensors that lie in it, as a flat buffer's do."""

    def __init__(self) -> None:
        self._claimed: dict[tuple[int, int], Piece] = {}  # by address and offset
        self._left: dict[int, Piece] = {}  # by address: what no claim has taken

    def pieces(self) -> list[Piece]:
        """Storages can overlap, as those of slices of one NumPy array do."""
        pieces, reach = list(self._claimed.values()), 0
        for address, left in sorted(self._left.items()):
            end = address + left.size_bytes
            pieces.append(left._replace(size_bytes=max(end - max(reach, address), 0)))
            reach = max(reach, end)
        return [each for each in pieces if each.size_bytes]

    def add(self, tensor: torch.Tensor | None, claim: Claim) -> None:
        with suppress(*_UNREADABLE):
            for part in () if tensor is None else plain_parts([tensor]):
                left = self._left_of(part)
                key = left.address, int(part.storage_offset()) * part.element_size()
                if key not in self._claimed:
                    size = min(part.nbytes, left.size_bytes)
                    self._claimed[key] = left._replace(size_bytes=size, claim=claim, length=0)
                    self._left[left.address] = left._replace(size_bytes=left.size_bytes - size)

    def add_unclaimed(self, tensor: torch.Tensor) -> None:
        with suppress(*_UNREADABLE):
            for part in plain_parts([tensor]):
                self._left_of(part)
            if tensor.is_leaf and tensor.grad is not None:
                self.add(tensor.grad, Claim("gradients"))

    def _left_of(self, part: torch.Tensor) -> Piece:
        if (address := address_of(part)) not in self._left:
            storage = part.untyped_storage()
            self._left[address] = Piece(
                str(part.device),
                address,
                storage.nbytes(),
                int(part.size(0)) if part.dim() else 0,
                Claim("activations" if part.requires_grad and not part.is_leaf else "other"),
                weakref.ref(storage),
            )
        return self._left[address]
