"""Reads what a checkpoint of a module's call would keep, and whether it could repeat the call."""

import weakref
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch

from tb_modtime.record.memory.savers import last_saver
from tb_modtime.record.memory.tensors import address_of, addresses_of, plain_parts, tensors_in
from tb_modtime.trace.memory_table import CallEnded


def note_on(
    arguments: tuple[object, ...],
    inputs: list[torch.Tensor],
    outputs: list[torch.Tensor],
    sequences: range,
) -> CallEnded:
    """`sequences` are the numbers of the autograd nodes that the call made."""
    saver = last_saver(outputs, sequences)
    made_by: list[Any] = [tensor.grad_fn for tensor in inputs]
    return CallEnded(
        inputs=addresses_of(inputs),
        outputs=addresses_of(outputs),
        last_saver=saver.sequence if saver else None,
        saves_result=bool(saver and saver.saves_result),
        changes_input=any(node and node._sequence_nr() in sequences for node in made_by),
        has_cache=any(map(_is_key_value_cache, arguments)),
        has_container=any(type(each) in (list, dict) and tensors_in(each) for each in arguments),
    )


def _is_key_value_cache(argument: object) -> bool:
    names = ((kind.__module__, kind.__name__) for kind in type(argument).__mro__)
    return ("transformers.cache_utils", "Cache") in names


class _Seen(NamedTuple):
    storage: "weakref.ref[torch.UntypedStorage]"
    version: int
    calls: list[int]


class EarlierInputs:
    """Notices an activation that is changed in place after a call, as in `x += layer(x)`."""

    def __init__(self) -> None:
        self._by_address: dict[int, _Seen] = {}

    def add(self, call: int, inputs: list[torch.Tensor]) -> Iterator[int]:
        """Yields the earlier calls that had one of these inputs before it changed."""
        for part in (part for each in inputs if each.grad_fn for part in plain_parts(each)):
            storage, seen = part.untyped_storage(), self._by_address.get(address_of(part))
            is_same = seen is not None and seen.storage() is storage
            if seen and is_same and seen.version == part._version:
                seen.calls.append(call)
                continue
            yield from seen.calls if seen and is_same else ()
            self._by_address[address_of(part)] = _Seen(weakref.ref(storage), part._version, [call])
