"""Follows the references from a function and its inputs, and later puts back what has changed."""

import random
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.utils.weak import WeakIdKeyDictionary

from tb_modtime.record.automatic.devices import DevicesInUse, started_back_ends, uses_mps
from tb_modtime.record.automatic.snapshot import reach
from tb_modtime.record.automatic.snapshot.holders import Holder, those_that_go_back
from tb_modtime.record.automatic.snapshot.places import CONTAINERS, Place
from tb_modtime.record.automatic.snapshot.tensors import SavedTensor, SavedTensors, version_of
from tb_modtime.record.living import living
from tb_modtime.record.unobserved import unobserved

_ATOMS = {type(None), bool, int, float, complex, str, bytes, torch.dtype, torch.device, torch.Size}


class Snapshot:
    """Whatever is added, it has the random state and the gradient of every tensor."""

    def __init__(self, inputs: object) -> None:
        existing = living(torch.Tensor)
        self._holders: list[Holder] = []
        self._seen: dict[object, tuple[object, Holder | None]] = {}  # by id, or a variable's key
        self._pending: deque[tuple[Any, Holder | None]] = deque()
        self._restorers = list(_random_state_restorers())
        self._gradients: Any = WeakIdKeyDictionary()  # a `SavedTensor` or None, by leaf
        self._versions: list[tuple[weakref.ref[torch.Tensor], int | None]] = []
        self._beyond_inputs: list[object] | None = []  # while the inputs are followed
        with _on_plain_tensors():
            self._tensors = SavedTensors(keeps_addresses=bool(living(torch.cuda.CUDAGraph)))
            self._follow(inputs)
            self._input_holders = list(self._holders)
            self._input_tensors = list(self._tensors.in_order)
            self._alive = [each.living for each in self._input_tensors]  # their holders let go
            beyond_inputs, self._beyond_inputs = self._beyond_inputs, None
            self._follow(tuple(beyond_inputs))
            for tensor in existing:
                with suppress(RuntimeError):  # a tracer's stand-in
                    self._versions.append((weakref.ref(tensor), version_of(tensor)))
                    self._save_gradient(tensor)
        self._written_inputs: set[SavedTensor] | None = None  # known after the first call

    def add(self, root: object) -> None:
        """Saves all that it leads to, as far as that has not been done."""
        if id(root) not in self._seen:
            with _on_plain_tensors():
                self._follow(root)

    def leaves_without_gradient(self) -> list[weakref.ref[torch.Tensor]]:
        return [weakref.ref(leaf) for leaf, saved in self._gradients.items() if saved is None]

    @property
    def has_written_inputs(self) -> bool:
        return bool(self._written_inputs)

    def reset_inputs(self, stand_in: Callable[[torch.Tensor], torch.Tensor]) -> None:
        """Makes the inputs what they were, but with a stand-in for each tensor."""
        changed = set()
        self._tensors.store.round += 1
        if self._written_inputs is not None:
            suspects = [each for each in self._input_tensors if each.seems_written]
            if suspects := [*self._written_inputs.union(suspects)]:
                with _on_plain_tensors():
                    changed = {each for each in suspects if each.put_back()}
        for holder in those_that_go_back(self._input_holders, changed):
            holder.put_back(stand_in)

    def find_written_inputs(self) -> None:
        """After the first call. It compares all their bytes, as not every write is counted."""
        self._tensors.store.round += 1
        with _on_plain_tensors():
            self._written_inputs = {each for each in self._input_tensors if each.put_back()}

    def restore(self) -> int:
        """Returns how many tensors stay changed. The snapshot is of no use afterwards.

        A failure with one thing does not keep the others from going back.
        """
        failures: list[Exception] = []
        self._tensors.store.round += 1

        def attempt(restore: Callable[[], object]) -> object:
            try:
                return restore()
            except Exception as error:
                failures.append(error)
                return True

        with _on_plain_tensors():
            gradients = [
                (leaf, saved)
                for leaf, saved in self._gradients.items()
                if leaf.is_leaf
                and (leaf.grad is None or not saved or leaf.grad is not saved.living)
            ]
            for leaf, _ in gradients:  # first, to make room
                leaf.grad = None
            # Views share a version, of which the one that was saved first has the oldest.
            changed = {each for each in reversed(self._tensors.in_order) if attempt(each.put_back)}
            for holder in reversed(those_that_go_back(self._holders, changed)):
                attempt(holder.put_back)
            for leaf, saved in gradients:
                if saved:
                    attempt(partial(_set_gradient, leaf, saved))
            for restore in reversed(self._restorers):
                attempt(restore)
            self._tensors.store.close()
            still_there = [(reference(), then) for reference, then in self._versions]
            unrestored = len(failures) + sum(
                tensor is not None and version_of(tensor) != then for tensor, then in still_there
            )
        # An exception's traceback may keep us alive, and torch cannot swap a tensor that we know.
        vars(self).clear()
        return unrestored

    def _follow(self, root: object) -> None:
        """Nearest first, so that an object's holder is never one that only refers back to it."""
        self._pending.append((root, None))
        while self._pending:
            value, holder = self._pending.popleft()
            kind = type(value)  # isinstance would wake up a lazy proxy
            if kind in _ATOMS:
                continue
            if self._beyond_inputs is not None and _outlasts_a_call(value):
                self._beyond_inputs.append(value)
            elif issubclass(kind, torch.Tensor):
                self._save_tensor(value, holder)
            elif issubclass(kind, tuple | frozenset):
                self._pending += ((each, holder) for each in value)
            elif id(value) not in self._seen:
                self._seen[id(value)] = value, None
                self._save_object(value, holder)
            elif holder and (known := self._seen[id(value)][1]) and known.is_module:
                known.holders.append(holder)

    def _save_object(self, value: Any, holder: Holder | None) -> None:
        kind, is_input = type(value), self._beyond_inputs is not None
        if issubclass(kind, CONTAINERS):
            holder = holder or self._new_holder(is_input=is_input)
            for own_place in reach.places_of(value)[0]:
                self._save_place(own_place, holder)
        elif issubclass(kind, reach.CODE):
            for named, place in reach.named_by(value):
                if place is None:
                    self._pending.append((named, None))
                elif named not in self._seen:
                    self._seen[named] = place, None
                    self._save_place(place, self._new_holder())
        elif restorer := reach.random_state_restorer(value):
            self._restorers.append(restorer)
        elif kind is np.ndarray and is_input and value.flags.writeable:
            with suppress(TypeError, ValueError):  # torch has no such type or layout
                self._seen[id(value)] = (value, as_tensor := torch.from_numpy(value)), None
                self._tensors.of(as_tensor)
        elif reach.is_open(kind):
            own = self._new_holder()
            own.is_module = issubclass(kind, nn.Module)
            own.always_goes_back = reach.keeps_training_state(kind)
            own.holders += [holder] if holder else []
            self._seen[id(value)] = value, own
            places, others = reach.places_of(value)
            for place in places:
                self._save_place(place, own)
            self._pending += ((each, own) for each in others)
            if own.is_module:
                self._restorers.append(partial(_set_training, value, value.training))

    def _save_place(self, place: Place, holder: Holder) -> None:
        entries = place.read()
        for position, (key, value) in enumerate(entries):
            if type(key) not in _ATOMS:
                self._pending.append((key, holder))
            if type(value) not in _ATOMS:
                self._pending.append((value, holder))
                is_later = self._beyond_inputs is not None and _outlasts_a_call(value)
                if issubclass(type(value), torch.Tensor) and not is_later:
                    entries[position] = key, self._tensors.of(value)
        holder.saved.append((place, entries))

    def _save_tensor(self, tensor: torch.Tensor, holder: Holder | None) -> None:
        saved = self._tensors.of(tensor)
        self._save_gradient(tensor)
        if holder:
            holder.tensors.append(saved)
            holder.always_goes_back |= self._beyond_inputs is not None

    def _save_gradient(self, tensor: torch.Tensor) -> None:
        may_train = isinstance(tensor, nn.Parameter) or tensor.requires_grad  # a step may thaw it
        if (
            tensor.is_leaf
            and (may_train or tensor.grad is not None)
            and tensor not in self._gradients
        ):
            self._gradients[tensor] = None if tensor.grad is None else self._tensors.of(tensor.grad)

    def _new_holder(self, *, is_input: bool = False) -> Holder:
        self._holders.append(Holder(always_goes_back=is_input))
        return self._holders[-1]


def _outlasts_a_call(value: Any) -> bool:
    """Whether this, among the inputs, is what is being trained, or code. It is not reset."""
    kind = type(value)
    if issubclass(kind, torch.Tensor):
        return issubclass(kind, nn.Parameter) or bool(value.is_leaf and value.requires_grad)
    return issubclass(kind, (nn.Module, *reach.CODE)) or reach.keeps_training_state(kind)


@contextmanager
def _on_plain_tensors() -> Iterator[None]:
    """Once the devices are idle, as other streams may still write. No subclass or mode sees us."""
    DevicesInUse().wait()
    with unobserved(), torch._C.DisableTorchFunctionSubclass(), torch.inference_mode(False):
        yield


def _random_state_restorers() -> Iterator[Callable[[], object]]:
    """A device's generator lives on the host, so reading it does not touch the device."""
    yield partial(random.setstate, random.getstate())
    yield partial(np.random.set_state, np.random.get_state())
    yield partial(torch.set_rng_state, torch.get_rng_state())
    for back_end in started_back_ends():
        yield partial(back_end.set_rng_state_all, back_end.get_rng_state_all())
    if uses_mps():
        yield partial(torch.mps.set_rng_state, torch.mps.get_rng_state())


def _set_gradient(leaf: torch.Tensor, saved: SavedTensor) -> None:
    leaf.grad = saved.tensor()


def _set_training(module: nn.Module, is_training: bool) -> None:
    if module.training != is_training:
        module.training = is_training
