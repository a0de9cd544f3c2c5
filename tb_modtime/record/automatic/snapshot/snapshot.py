"""What `measure` saves before the first call, resets between calls, and restores at the end."""

import random
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import numpy as np
import torch
from torch import nn

from tb_modtime.record.automatic.devices import DevicesInUse, started_back_ends, uses_mps
from tb_modtime.record.automatic.snapshot.holders import StandIn, those_that_go_back
from tb_modtime.record.automatic.snapshot.reach import TRAINING_STATE
from tb_modtime.record.automatic.snapshot.search import Search
from tb_modtime.record.automatic.snapshot.tensors import SavedTensor, SavedTensors, version_of
from tb_modtime.record.living import living
from tb_modtime.record.unobserved import unobserved


class Snapshot:
    """It also has the random state, and every gradient and optimizer, however those are reached."""

    def __init__(self, function: object, inputs: object) -> None:
        found = living((torch.Tensor, torch.cuda.CUDAGraph, *TRAINING_STATE))  # one slow search
        has_graph = any(isinstance(each, torch.cuda.CUDAGraph) for each in found)
        self._restorers = list(_random_state_restorers())
        self._versions: list[tuple[weakref.ref[torch.Tensor], int | None]] = []
        self._written_inputs: set[SavedTensor] = set()  # in the first call
        with _on_plain_tensors():
            self._tensors = SavedTensors(keeps_addresses=has_graph)
            self._search = Search(self._tensors)
            self._search.follow_inputs(inputs)
            self._input_holders = list(self._search.holders)
            # The tensors themselves too, because their holders will have only stand-ins.
            self._inputs = {each: each.living for each in self._tensors.in_order}
            for root in (function, *(each for each in found if isinstance(each, TRAINING_STATE))):
                self._search.follow(root)
            for tensor in (each for each in found if isinstance(each, torch.Tensor)):
                with suppress(RuntimeError):  # a tracer's stand-in
                    self._tensors.save_gradient(tensor)
                    if not nn.parameter.is_lazy(tensor):
                        self._versions.append((weakref.ref(tensor), version_of(tensor)))

    def add(self, root: object) -> None:
        """Saves all that it leads to, as far as that has not been done."""
        if not self._search.has_seen(root):
            with _on_plain_tensors():
                self._search.follow(root)

    def leaves_without_gradient(self) -> list[weakref.ref[torch.Tensor]]:
        return [weakref.ref(leaf) for leaf, saved in self._tensors.gradients.items() if not saved]

    @property
    def has_written_inputs(self) -> bool:
        return bool(self._written_inputs)

    def find_written_inputs(self) -> None:
        """After the first call. It compares all their bytes, as not every write is counted."""
        self._tensors.store.round += 1
        with _on_plain_tensors():
            self._written_inputs = {each for each in self._inputs if each.put_back()}

    def reset_inputs(self, stand_in: StandIn) -> None:
        """Makes the inputs what they were, but with a stand-in for each tensor."""
        self._tensors.store.round += 1
        if written := self._written_inputs | {each for each in self._inputs if each.seems_written}:
            with _on_plain_tensors():
                for each in written:
                    each.put_back()
        for holder in those_that_go_back(self._input_holders, has_changed_tensors=True):
            holder.put_back(stand_in)

    def restore(self) -> int:
        """Returns how many tensors stay changed. The snapshot is of no use afterwards.

        A failure with one thing does not keep the others from going back.
        """
        failures = 0

        def attempt(restore: Callable[[], object]) -> object:
            nonlocal failures
            try:
                return restore()
            except Exception:
                failures += 1
                return True

        self._tensors.store.round += 1
        with _on_plain_tensors():
            # Such as DDP's buckets, which are written anew in each step.
            scratch = {id(leaf.grad) for leaf in self._tensors.gradients if leaf.is_leaf}
            replaced = self._tensors.drop_other_gradients()  # first, to make room
            # Views share a version, of which the one that was saved first has the oldest.
            changed = [attempt(each.put_back) for each in reversed(self._tensors.in_order)]
            # The inputs are judged apart, because their stand-ins are no change by the function.
            others = [each for each in self._search.holders if not each.is_input]
            going_back = those_that_go_back(self._input_holders, has_changed_tensors=True)
            going_back += those_that_go_back(others, has_changed_tensors=any(changed))
            for holder in reversed(going_back):
                attempt(holder.put_back)
            for leaf, saved in replaced:
                attempt(partial(_set_gradient, leaf, saved))
            for restore in (*self._search.restorers, *self._restorers):
                attempt(restore)
            for reference, version in self._versions:
                if (tensor := reference()) is not None and id(tensor) not in scratch:
                    failures += version_of(tensor) != version
        self._tensors.store.close()
        # torch cannot swap a tensor that we know, and a cycle or a traceback may keep us alive.
        for holder in self._search.holders:
            holder.saved.clear()
        vars(self).clear()
        return failures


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
