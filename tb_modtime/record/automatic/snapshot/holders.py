"""The things that are put back as a whole: an object with its containers, or a variable."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

import torch
from torch import nn

from tb_modtime.record.automatic.snapshot import reach
from tb_modtime.record.automatic.snapshot.places import CONTAINERS, Entries, Place
from tb_modtime.record.automatic.snapshot.tensors import SavedTensor

_ABSENT = (None, object())


@dataclass(eq=False)
class Holder:
    is_module: bool = False
    always_goes_back: bool = False
    holders: list["Holder"] = field(default_factory=list)  # those that hold this one
    tensors: list[SavedTensor] = field(default_factory=list)  # also those in its containers
    saved: list[tuple[Place, Entries]] = field(default_factory=list)  # with `SavedTensor`s

    def has_other_tensors(self) -> bool:
        """Whether it has gained, lost or replaced one, or something that holds one."""
        pending = [value for place, then in self.saved for value in _differing(place, then)]
        seen = {}
        while pending:
            kind = type(value := pending.pop())
            if issubclass(kind, torch.Tensor | SavedTensor | nn.Module):
                return True
            if id(value) in seen or issubclass(kind, reach.CODE):
                continue
            seen[id(value)] = value
            if issubclass(kind, tuple):
                pending += value  # type: ignore[arg-type]
            elif issubclass(kind, CONTAINERS) or reach.is_open(kind):
                pending += (each for place in reach.places_of(value)[0] for _, each in place.read())
        return False

    def put_back(self, stand_in: Callable[[torch.Tensor], torch.Tensor] | None = None) -> None:
        """With `stand_in`, it gets what that makes of each tensor."""
        for place, then in self.saved:
            if _differing(place, then) or (stand_in and self.tensors):
                place.write((key, _revived(value, stand_in)) for key, value in then)


def those_that_go_back(holders: Iterable[Holder], changed: set[SavedTensor]) -> list[Holder]:
    """The holders of a changed tensor, however far up. A module answers only for its own.

    Its other attributes may describe that tensor, as a cache's length or an average's count do.
    Whatever holds no changed tensor may be a log, or agree with something that we cannot see.
    """
    holders = list(holders)
    pending = [each for each in holders if changed & set(each.tensors) or each.has_other_tensors()]
    going_back, affected = set(pending), set(pending)
    while pending:
        part = pending.pop()
        going_back.update(each for each in part.holders if not (each.is_module and part.is_module))
        pending += set(part.holders) - affected
        affected.update(part.holders)
    return [each for each in holders if each.always_goes_back or each in going_back]


def _differing(place: Place, then: Entries) -> list[object]:
    """The old and the new value of each entry that differs."""
    values = []
    for (old_key, old), (key, value) in zip_longest(then, place.read(), fillvalue=_ABSENT):
        is_same = value is old or (value is not None and _stands_for(old, value))
        if not is_same or key is not old_key:
            values += [old, value]
    return values


def _stands_for(saved: object, value: object) -> bool:
    return issubclass(type(saved), SavedTensor) and value is saved.living  # type: ignore[attr-defined]


def _revived(value: Any, stand_in: Callable[[torch.Tensor], torch.Tensor] | None) -> object:
    kind = type(value)
    if issubclass(kind, SavedTensor):
        value, kind = value.tensor(), torch.Tensor
    if stand_in and issubclass(kind, torch.Tensor):
        return stand_in(value)
    if stand_in and (kind is tuple or (issubclass(kind, tuple) and hasattr(kind, "_fields"))):
        return tuple.__new__(kind, [_revived(each, stand_in) for each in value])
    return value
