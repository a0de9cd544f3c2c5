"""Follows the references from a function or its inputs, and saves what it finds."""

from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import nn

from tb_modtime.record.automatic.snapshot import reach
from tb_modtime.record.automatic.snapshot.holders import Holder
from tb_modtime.record.automatic.snapshot.places import CONTAINERS, PythonPlace
from tb_modtime.record.automatic.snapshot.tensors import SavedTensors

_ATOMS = {type(None), bool, int, float, complex, str, bytes, torch.dtype, torch.device, torch.Size}
_MOST_FOLLOWED = 5000  # entries of one container. More are a data set, unless a model holds them.


class Search:
    def __init__(self, tensors: SavedTensors) -> None:
        self.holders: list[Holder] = []
        self.restorers: list[Callable[[], object]] = []  # of generators of random numbers
        self._tensors = tensors
        self._of_other_threads = reach.used_by_other_threads()
        self._seen: dict[object, object] = {}  # by id, or by a variable's key
        self._trained: dict[int, Holder] = {}  # of modules and the like of optimizers, by their id
        self._pending: deque[tuple[Any, Holder | None]] = deque()
        self._is_in_inputs = False
        self._put_off: list[tuple[Any, Holder | None]] = []

    def has_seen(self, value: object) -> bool:
        return id(value) in self._seen

    def follow_inputs(self, inputs: object) -> None:
        """It stops at code and at what is being trained. The next `follow` goes on from there."""
        self._is_in_inputs = True
        self.follow(inputs)
        self._is_in_inputs = False
        self._pending += self._put_off

    def follow(self, root: object) -> None:
        """Nearest first, so that an object's holder is never one that only refers back to it."""
        self._pending.append((root, None))
        while self._pending:
            value, holder = self._pending.popleft()
            kind = type(value)  # isinstance would wake up a lazy proxy
            if kind in _ATOMS:
                continue
            if self._puts_off(value):
                self._put_off.append((value, holder))
            elif issubclass(kind, torch.Tensor):
                self._tensors.of(value)
                self._tensors.save_gradient(value)
                if holder:
                    holder.has_state = True
            elif id(value) not in self._seen:
                self._seen[id(value)] = value
                self._save(value, holder)
            elif holder and id(value) in self._trained:
                self._trained[id(value)].holders.append(holder)

    def _save(self, value: Any, holder: Holder | None) -> None:
        kind = type(value)
        if issubclass(kind, tuple | frozenset):
            if self._may_follow(len(value), holder):
                self._pending += ((each, holder) for each in value)
        elif issubclass(kind, reach.CODE):
            is_the_users = reach.is_the_users(value)
            for named, place in reach.named_by(value):
                if place is None:
                    self._pending.append((named, None))
                elif named not in self._seen:
                    self._seen[named] = place
                    self._save_place(place, self._new_holder(named, is_the_users=is_the_users))
        elif restorer := reach.random_state_restorer(value):
            self.restorers.append(restorer)
        elif kind is np.ndarray:
            if not (holder and holder.is_shared) and (tensor := reach.as_tensor(value)) is not None:
                self._seen[id(tensor)] = tensor
                self._pending.append((tensor, holder))
        elif issubclass(kind, CONTAINERS):
            if holder is None or id(value) in self._of_other_threads:
                holder = self._new_holder(id(value), is_the_users=True)
            for place in reach.places_of(value)[0]:
                self._save_place(place, holder)
        elif reach.is_open(kind):
            self._save_object(value, holder)

    def _save_object(self, value: object, holder: Holder | None) -> None:
        is_trained = _is_trained(type(value))
        own = self._new_holder(
            None if is_trained else id(value), is_the_users=reach.is_the_users(type(value))
        )
        if holder:
            own.holders.append(holder)
            own.is_shared |= holder.is_shared and not is_trained
        if is_trained:
            own.has_state = own.is_trained = True
            own.may_be_large = issubclass(type(value), (nn.Module, *reach.TRAINING_STATE))
            self._trained[id(value)] = own
        places, others = reach.places_of(value)
        for place in places:
            self._save_place(place, own)
        self._pending += ((each, own) for each in others)

    def _save_place(self, place: PythonPlace, holder: Holder) -> None:
        keys, values = entries = place.read()
        holder.saved.append((place, entries))
        if not self._may_follow(len(values), holder) or _ATOMS.issuperset(map(type, keys + values)):
            return
        self._pending += ((each, holder) for each in keys + values)
        for position, value in enumerate(values):
            if issubclass(type(value), torch.Tensor) and not self._puts_off(value):
                values[position] = self._tensors.of(value)

    def _may_follow(self, entries: int, holder: Holder | None) -> bool:
        return entries <= _MOST_FOLLOWED or bool(holder and holder.may_be_large)

    def _new_holder(self, key: object, *, is_the_users: bool) -> Holder:
        self.holders.append(Holder(is_the_users, self._is_in_inputs, key in self._of_other_threads))
        return self.holders[-1]

    def _puts_off(self, value: Any) -> bool:
        kind = type(value)
        if not self._is_in_inputs:
            return False
        if issubclass(kind, torch.Tensor):
            return issubclass(kind, nn.Parameter) or bool(value.is_leaf and value.requires_grad)
        return issubclass(kind, reach.CODE) or _is_trained(kind)


def _is_trained(kind: type) -> bool:
    return issubclass(kind, nn.Module) or reach.keeps_training_state(kind)
