"""The things that go back as a whole: an object with its containers, or a variable."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from io import IOBase
from itertools import zip_longest
from threading import Thread
from typing import Any

import torch
from torch import nn

from tb_modtime.record.automatic.snapshot import reach
from tb_modtime.record.automatic.snapshot.places import CONTAINERS, Entries, PythonPlace
from tb_modtime.record.automatic.snapshot.tensors import SavedTensor

StandIn = Callable[[torch.Tensor], torch.Tensor]


@dataclass(eq=False)
class Holder:
    is_the_users: bool  # a variable, or of a class that no installed library defines
    is_input: bool = False
    is_shared: bool = False  # another thread uses it, whose work must not be undone
    may_be_large: bool = False  # its longest containers are no data sets
    is_trained: bool = False  # a module, or the like of an optimizer
    has_state: bool = False  # it is trained, or holds a tensor
    holders: list["Holder"] = field(default_factory=list)  # those that hold this one
    saved: list[tuple[PythonPlace, Entries]] = field(default_factory=list)  # with `SavedTensor`s

    def changes(self) -> list[object]:
        """The old and the new of each entry that differs."""
        return [each for place, then in self.saved for each in _differing(then, place.read())]

    def has_only_grown(self) -> bool:
        """Whether all that differs is what was appended to its lists."""
        for place, then in self.saved:
            keys, values = place.read()
            if _differing(
                then, Entries(keys, values[: len(then.values)] if place.is_list else values)
            ):
                return False
        return True

    def put_back(self, stand_in: StandIn | None = None) -> None:
        """With `stand_in`, it gets what that makes of each tensor."""
        for place, then in self.saved:
            if (stand_in and self.has_state) or _differing(then, place.read()):
                place.write(then.keys, (_revived(value, stand_in) for value in then.values))


def those_that_go_back(holders: list[Holder], *, has_changed_tensors: bool) -> list[Holder]:
    """All that hold a tensor, however far down, as their other attributes have to agree with it.

    So do the user's own variables and objects if a tensor has changed, as a training step's count
    does. A library's other objects stay, such as a connection. So do logs, and what has opened
    another file or thread, because the old one would be closed.
    """
    changes = {each: each.changes() for each in holders}
    with_other_tensors = {each for each in holders if _hold_a_tensor(changes[each])}
    pending = [each for each in holders if each.has_state or each in with_other_tensors]
    with_tensors = set(pending)
    while pending:
        further_up = set(pending.pop().holders) - with_tensors
        with_tensors |= further_up
        pending += further_up
    takes_all = has_changed_tensors or bool(with_other_tensors)
    # A list of rewards is no log if a list of states or a count beside it goes back.
    changed = [each for each in holders if each.is_the_users and changes[each]]
    are_logs = all(each not in with_other_tensors and each.has_only_grown() for each in changed)

    def goes_back(holder: Holder) -> bool:
        if holder.is_shared or not (holder in with_tensors or (holder.is_the_users and takes_all)):
            return False
        if are_logs and holder.is_the_users and not holder.is_input:
            return False
        kinds = set(map(type, changes[holder]))
        return holder.is_trained or not any(issubclass(kind, IOBase | Thread) for kind in kinds)

    return list(filter(goes_back, holders))


def _differing(then: Entries, now: Entries) -> list[object]:
    """The old and the new of each key and value that differs."""
    differing = []
    for old_ones, new_ones in zip(then, now, strict=True):
        if len(old_ones) != len(new_ones) or not all(map(operator.is_, old_ones, new_ones)):
            for old, new in zip_longest(old_ones, new_ones, fillvalue=Ellipsis):
                is_saved = issubclass(type(old), SavedTensor) and new is not None
                if new is not (old.living if is_saved else old):  # type: ignore[union-attr]
                    differing += [old, new]
    return differing


def _hold_a_tensor(values: Iterable[Any]) -> bool:
    pending, seen = list(values), {}
    while pending:
        kind = type(value := pending.pop())
        if issubclass(kind, torch.Tensor | SavedTensor | nn.Module):
            return True
        if id(value) in seen or issubclass(kind, reach.CODE):
            continue
        seen[id(value)] = value
        if issubclass(kind, tuple):
            pending += value
        elif issubclass(kind, CONTAINERS) or reach.is_open(kind):
            pending += (each for place in reach.places_of(value)[0] for each in place.read().values)
    return False


def _revived(value: Any, stand_in: StandIn | None) -> object:
    kind = type(value)
    if issubclass(kind, SavedTensor):
        value, kind = value.tensor(), torch.Tensor
    if stand_in and issubclass(kind, torch.Tensor):
        return stand_in(value)
    if stand_in and (kind is tuple or (issubclass(kind, tuple) and hasattr(kind, "_fields"))):
        return tuple.__new__(kind, [_revived(each, stand_in) for each in value])
    return value
