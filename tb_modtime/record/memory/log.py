"""Keeps the notes of one recording with memory, and makes its `MemoryTable`."""

import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import compress
from operator import methodcaller
from typing import Any

import torch
from torch import nn

from tb_modtime.record.eager.internals import Internals
from tb_modtime.record.memory.calls import CallReader
from tb_modtime.record.memory.census import Piece, take_census
from tb_modtime.record.memory.tensors import address_of, plain_parts, tensors_in
from tb_modtime.record.signals import is_from_signal_handler
from tb_modtime.record.unobserved import is_observed, unobserved
from tb_modtime.trace.memory_table import (
    MARK,
    CallEnded,
    Freed,
    Held,
    MemoryNote,
    MemoryTable,
    ParameterSize,
    Released,
)

_MOST_UNCLAIMED = 10_000  # tensors that are listed singly. The smaller ones are added up.
_AS_IT_IS = nullcontext()
_is_thread_recorded = torch._C._autograd._profiler_enabled
_next_sequence: Callable[[], int] = torch._C._autograd._get_sequence_nr


class MemoryLog:
    """Make it just before recording begins, and close it when that ends."""

    def __init__(self, internals: Internals, known: Iterable[nn.Module]) -> None:
        self._open_range, self._set_eval_frame = internals.open_range, internals.set_eval_frame
        for method in (MemoryLog.call_begins, MemoryLog.call_ended):
            internals.never_compile(method.__code__)
        self._notes: list[MemoryNote | None] = []  # None while one is being made, or if that failed
        self._batch_size: int | None = None
        self._reader = CallReader()
        self._batch_bytes: set[int] = set()
        pieces, self._has_optimizer = take_census(known)
        pieces.sort(key=lambda piece: (not piece.claim.name, -piece.size_bytes))
        listed = sum(bool(piece.claim.name) for piece in pieces) + _MOST_UNCLAIMED
        self._pieces, self._small_bytes = pieces[:listed], Counter[str]()
        for piece in pieces[listed:]:
            self._small_bytes[piece.device] += piece.size_bytes
        on_cpu = {piece.address: piece.storage() for piece in self._pieces if piece.device == "cpu"}
        self._watched: list[object] = [
            self._watch(storage, Freed(address))
            for address, storage in on_cpu.items()
            if storage is not None
        ]

    def close(self) -> None:
        self._watched.clear()

    def call_begins(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> int:
        """`args` begin with the module. Returns the sequence number of the next autograd node."""
        if self._batch_size is None:
            paused_compiler = self._set_eval_frame(None)
            try:
                self._batch_size = _batch_size(args, kwargs)
            except Exception as error:
                if is_from_signal_handler(error):
                    raise
            finally:
                self._set_eval_frame(paused_compiler)
        return _next_sequence()

    def call_ended(
        self, args: tuple[Any, ...], kwargs: dict[str, Any], result: object, first_sequence: int
    ) -> None:
        paused_compiler = self._set_eval_frame(None)
        try:
            sequences = range(first_sequence, _next_sequence())
            if sequences and _is_thread_recorded() and torch._C._current_graph_task_id() == -1:
                with self._open_range(MARK):
                    index = len(self._notes)
                    self._notes.append(None)
                    with (
                        unobserved() if is_observed() else _AS_IT_IS,
                        torch._C.DisableTorchFunction(),
                    ):
                        self._notes[index] = self._note_on(
                            (*args[1:], *kwargs.values()), result, sequences
                        )
        except Exception as error:  # such as for a tensor under `vmap`, which has no storage
            if is_from_signal_handler(error):
                raise
        finally:
            self._set_eval_frame(paused_compiler)

    def _note_on(
        self, arguments: tuple[object, ...], result: object, sequences: range
    ) -> CallEnded | None:
        outputs = tensors_in([result])
        followed = [output for output in outputs if output.grad_fn is not None]
        if not followed:
            return None
        note = self._reader.note_on(arguments, outputs, sequences)
        for output in plain_parts(followed):
            if output.dim() and output.size(0) == self._batch_size:
                self._batch_bytes.add(output.nbytes)
            if note.saves_result:
                base = output if output._base is None else output._base
                self._watched.append(self._watch(base, Released(address_of(base))))
        return note

    def _watch(self, watched: object, note: MemoryNote) -> object:
        """Makes the note when that dies, if the result is still there and the thread is recorded.

        The callback runs no Python code. Python would run signal handlers in that, and drop what
        they raise, such as a Ctrl+C. So it is `next` on a chain of calls that all return None.
        """
        mark = self._open_range(MARK)
        steps = (
            mark.__enter__,
            partial(self._notes.append, note),
            partial(mark.__exit__, None, None, None),
        )
        if_recorded = compress(steps, iter(_is_thread_recorded, None))
        run_all = filter(None, map(methodcaller("__call__"), if_recorded))
        return weakref.ref(watched, partial(next, run_all))

    def table(self, modules: list[tuple[nn.Module, int]]) -> MemoryTable:
        """Takes the modules of the module table that are still there, with their indices."""
        index_of = {id(module): index for module, index in modules}
        with unobserved(), torch._C.DisableTorchFunction():
            sizes = {index: list(_parameter_sizes(module)) for module, index in modules}
            own = (each for module, _ in modules for _, each in module._parameters.items())
            gradients = [each.grad for each in own if each is not None and each.is_leaf]
            last_gradients = list(map(address_of, plain_parts(tensors_in(gradients))))
        has_models = any(sizes.values())
        held = [_held(piece, index_of, has_models) for piece in self._pieces]
        held += (
            Held(device, 0, size, "other", None, "", 0)
            for device, size in self._small_bytes.items()
        )
        return MemoryTable(
            held=held,
            notes=self._notes,
            parameters={index: own for index, own in sizes.items() if own},
            has_optimizer=self._has_optimizer,
            batch_size=self._batch_size,
            may_be_sequence_first=any(
                vars(each).get("batch_first") is False for each, _ in modules
            ),
            batch_bytes=sorted(self._batch_bytes),
            last_gradients=last_gradients,
        )


def _batch_size(args: tuple[Any, ...], kwargs: dict[str, Any]) -> int | None:
    """Only from a module with parameters, as a data set may call others on single samples."""
    if next(nn.Module.parameters(args[0]), None) is None:
        return None
    with unobserved(), torch._C.DisableTorchFunction():
        dense = [each for each in tensors_in((args[1:], kwargs)) if not each.is_sparse]
        shaped = [part for part in plain_parts(dense) if part.dim()]
        return int(shaped[0].size(0)) if shaped else None


def _held(piece: Piece, index_of: dict[int, int], has_models: bool) -> Held:
    """What belongs to a model that did not run, such as an average of the weights, is other."""
    purpose, reference, name = piece.claim
    index = index_of.get(id(reference())) if reference else None
    if reference and index is None and has_models:
        purpose = "other"
    name = name.encode(errors="backslashreplace").decode()
    return Held(piece.device, piece.address, piece.size_bytes, purpose, index, name, piece.length)


def _parameter_sizes(module: nn.Module) -> Iterator[ParameterSize]:
    """A sharded one is listed whole, and as its shard."""
    for _, parameter in module._parameters.items():
        if parameter is not None and not isinstance(parameter, nn.UninitializedParameter):
            parts = plain_parts([parameter])
            forms = (parameter, *parts) if parts else ()
            for elements, element_bytes in {(each.numel(), each.element_size()) for each in forms}:
                yield ParameterSize(elements, element_bytes, parameter.requires_grad)
