"""Finds tensors, and where they lie, without reading their values."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from itertools import islice

import torch

_MOST_ITEMS = 256  # of one container. A longer one holds data, and would slow each call down.
_DEEPEST = 4
_ALLOCATED_TYPES = ("cpu", "cuda", "xpu", "mps", "hpu", "mtia")


def tensors_in(value: object, depth: int = _DEEPEST) -> list[torch.Tensor]:
    """It looks into tuples, lists, dicts and dataclasses."""
    kind = type(value)  # `isinstance` would wake a lazy proxy
    if issubclass(kind, torch.Tensor):
        return [value]  # type: ignore[list-item]
    items: object
    if issubclass(kind, tuple | list):
        items = value
    elif issubclass(kind, dict):
        items = dict.values(value)  # type: ignore[arg-type]
    else:
        items = getattr(value, "__dict__", {}).values() if is_dataclass(kind) else ()
    within = islice(items, _MOST_ITEMS if depth else 0)  # type: ignore[call-overload]
    return [tensor for item in within for tensor in tensors_in(item, depth - 1)]


def plain_parts(tensor: torch.Tensor) -> Iterator[torch.Tensor]:
    """Those that hold its bytes: itself, or the tensors inside a sharded or sparse one.

    A tracer's stand-in has none. Reading a symbolic size of it would fix that size for good.
    """
    if flatten := getattr(type(tensor), "__tensor_flatten__", None):
        for name in flatten(tensor)[0]:
            if isinstance(inner := getattr(tensor, name), torch.Tensor):
                yield from plain_parts(inner)
    elif tensor.is_sparse:
        yield from (*plain_parts(tensor._indices()), *plain_parts(tensor._values()))
    elif (
        tensor.layout == torch.strided
        and tensor.device.type in _ALLOCATED_TYPES
        and address_of(tensor)
    ):
        yield tensor


def address_of(plain: torch.Tensor) -> int:
    """Of its storage, or 0. Unlike `data_ptr`, it leaves a lazy clone uncopied."""
    address: int = torch._C._data_address(plain)  # type: ignore[attr-defined]
    return address


def addresses_of(tensors: list[torch.Tensor]) -> list[int]:
    return [address_of(part) for tensor in tensors for part in plain_parts(tensor)]
