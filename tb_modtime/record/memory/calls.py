"""Reads what a checkpoint of a module's call would keep, and whether it could repeat the call."""

import weakref
from typing import Any

import torch
from torch import Tensor

from tb_modtime.record.memory.savers import last_saver
from tb_modtime.record.memory.tensors import address_of, plain_parts, tensors_in
from tb_modtime.trace.memory_table import CallEnded

_Seen = tuple["weakref.ref[torch.UntypedStorage]", int, list[CallEnded]]  # also its version


class CallReader:
    def __init__(self) -> None:
        self._earlier_inputs: dict[int, _Seen] = {}  # the activations, by address

    def note_on(
        self, arguments: tuple[Any, ...], outputs: list[Tensor], sequences: range
    ) -> CallEnded:
        """`sequences` are the numbers of the autograd nodes that the call made."""
        saver, inputs = last_saver(outputs, sequences), tensors_in(arguments)
        note = CallEnded(
            list(map(address_of, plain_parts(inputs))),
            list(map(address_of, plain_parts(outputs))),
            *(saver or (None, False)),
        )
        for argument in arguments:
            kind = type(argument)
            if kind is list or kind is dict:
                note.has_container |= bool(tensors_in([argument]))
            elif kind is not Tensor and kind.__name__.endswith("Cache"):
                note.has_cache |= any(
                    each.__module__ == "transformers.cache_utils" for each in kind.__mro__
                )
        for tensor in inputs:
            if (node := tensor.grad_fn) is not None:
                note.changes_input |= node._sequence_nr() in sequences
                if type(tensor) is Tensor and tensor.layout is torch.strided:
                    self._remember(tensor, note)
        return note

    def _remember(self, activation: Tensor, note: CallEnded) -> None:
        """Notices if it was changed since an earlier call had it, as by `x += layer(x)`."""
        storage, address = activation.untyped_storage(), address_of(activation)
        if (seen := self._earlier_inputs.get(address)) and seen[0]() is storage:
            _, version, earlier_notes = seen
            if version == activation._version:
                earlier_notes.append(note)
                return
            for earlier in earlier_notes:
                earlier.changes_input = True
        self._earlier_inputs[address] = weakref.ref(storage), activation._version, [note]
