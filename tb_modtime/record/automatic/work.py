"""The model or function that `measure` was given, with its inputs."""

import sys
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

import torch
from torch import nn

from tb_modtime.record.automatic.generation import Generations, ModelCallKind
from tb_modtime.record.automatic.gradients import (
    Backward,
    OwnPasses,
    outside_the_users_graph,
    uses_an_older_graph,
)
from tb_modtime.record.automatic.root_calls import Root, RootCalls
from tb_modtime.record.automatic.rounds import CallRounds
from tb_modtime.record.automatic.snapshot.snapshot import Snapshot
from tb_modtime.record.eager.internals import find_internals


class Work:
    """Call `prepare` before each `run`, outside the step. At the end, `undo` all of them."""

    def __init__(self, model: Callable[..., object], inputs: Any, backward: bool) -> None:
        self.replays_graph = False  # of the user's own, known after the first run
        self.has_unclear_tokens = False  # also known then
        self._calls = RootCalls(find_internals(), self._on_call)
        self._model = model
        self._backward = Backward() if backward else None
        self._is_first_run = True
        self._own_passes: OwnPasses | None = None
        self._args: list[Any] = []
        self._kwargs: dict[str, Any] = {}
        if isinstance(inputs, Mapping):
            self._kwargs.update(inputs)
        else:
            self._args += inputs if type(inputs) is tuple else (inputs,)
        self.snapshot = Snapshot(model, (self._args, self._kwargs))
        self._zeroed: list[weakref.ref[torch.Tensor]] = []  # the leaves whose gradient we clear
        self._has_grad = torch.is_grad_enabled()
        if isinstance(model, nn.Module):
            self._has_grad = backward
            self._zeroed += map(weakref.ref, model.parameters())
        self._zeroed += self.snapshot.leaves_without_gradient()

    def prepare(self) -> None:
        """Makes the next run like one in a loop: with fresh inputs, gradients and casts."""
        stand_ins: dict[int, torch.Tensor] = {}  # one each, as attention has a fast path for that

        def stand_in(tensor: torch.Tensor) -> torch.Tensor:
            if id(tensor) not in stand_ins:
                stand_ins[id(tensor)] = outside_the_users_graph(tensor)
            return stand_ins[id(tensor)]

        self.snapshot.reset_inputs(stand_in)
        torch.clear_autocast_cache()
        if self._backward:
            for reference in self._zeroed:
                if (leaf := reference()) is not None:
                    leaf.grad = None

    def run(self) -> None:
        output = self._call()
        if self._backward:
            self._backward.run_from(output)

    def first_run(self) -> bool:
        """Learns which modules it calls and whether it runs backward. Returns if it generates."""
        passes = self._own_passes = OwnPasses()
        self.prepare()
        with self.token_by_token(lambda _: None), self._noticing_replays():
            output = self._call()
        passes.stop_counting()
        if passes.count:
            self._backward = None
        if self._backward:
            self._backward.retains_graph = uses_an_older_graph(output, passes.first_number)
            self._backward.run_from(output)
        self._is_first_run = False
        self.snapshot.find_written_inputs()
        generations = self._generations
        generates = generations.is_known and not passes.count
        self.has_unclear_tokens |= generations.has_unclear_tokens or (
            generates and not generations.fits(output)
        )
        return generates and not self.has_unclear_tokens

    def undo(self) -> int:
        """Returns how many tensors could not be put back."""
        if self._own_passes:
            self._own_passes.close()
        self._backward = None
        torch.clear_autocast_cache()  # its casts are of the weights that we are about to change
        self._zeroed.clear()
        return self.snapshot.restore()

    @property
    def roots(self) -> list[nn.Module]:
        """Those that it has called."""
        return self._calls.living_roots()

    @contextmanager
    def token_by_token(self, on_step: Callable[[ModelCallKind | None], None]) -> Iterator[None]:
        """In the block, calls `on_step` before each step after the first, which is the prefill."""
        self._rounds, self._on_step = CallRounds(), on_step
        self._generations = Generations(is_one_function=True)
        self._has_decoded = False
        with closing(self._calls):
            self._calls.watch()
            yield

    def _on_call(self, root: Root, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if self._is_first_run:
            self.snapshot.add(args[0])
        if not root.parameters:
            return
        self._rounds.replaces_model(root)
        may_begin_step = self._rounds.begins_step(root)
        call = self._generations.follow(root, args, kwargs, may_begin_step=may_begin_step)
        self._has_decoded |= call.kind == "decode"
        if call.begins_step and self._has_decoded:
            self._on_step(call.kind)

    def _call(self) -> object:
        with torch.set_grad_enabled(self._has_grad):
            return self._model(*self._args, **self._kwargs)

    @contextmanager
    def _noticing_replays(self) -> Iterator[None]:
        """Those of torch.compile do not count, as they write only to the tensors they are given."""
        graphs: Any = torch.cuda.CUDAGraph
        replay = graphs.replay
        self.replays_graph = isinstance(getattr(self._model, "__self__", None), graphs)

        def notice(graph: object) -> None:
            self.replays_graph |= "_inductor" not in sys._getframe(1).f_globals["__name__"]
            replay(graph)

        graphs.replay = notice
        try:
            yield
        finally:
            graphs.replay = replay
