"""Tells a generation's prefill from its decode steps, by the shapes of a root module's inputs.

No value of a tensor is read, so the device is never waited for. The price is that batches which
each happen to be one token longer pass for a generation. An encoder's call is part of the prefill.
"""

import traceback
from collections.abc import Iterable
from itertools import pairwise, takewhile
from typing import Literal

import torch

from tb_modtime.trace.module_table import StepKind

# Any call with tokens that does not continue the one before is a "prefill", as it may become one.
ModelCallKind = Literal["prefill", "decode"]

_TOKEN_TYPES = (torch.int32, torch.int64)
_DECODES_TO_BE_SURE = 2  # one could be a batch that is longer by chance

Tokens = tuple[int, ...]  # the length of each sequence among the inputs, such as ids and their mask


def tokens_of(inputs: Iterable[object]) -> Tokens | None:
    """Of integer matrices, or else of embeddings. None if the call is no part of a generation."""
    if torch.is_grad_enabled():
        return None
    tensors = [each for each in inputs if isinstance(each, torch.Tensor) and not each.is_nested]
    sequences = [each for each in tensors if each.dim() == 2 and each.dtype in _TOKEN_TYPES]
    sequences = sequences or [each for each in tensors if each.dim() == 3]
    return tuple(each.shape[1] for each in sequences) or None


class GenerationTracker:
    """A call decodes if it gets one token after a longer prompt, or one more than the last."""

    def __init__(self) -> None:
        self.decodes = 0  # in a row, the latest call included
        self.is_known = False  # whether the model has been seen to generate
        self._last: Tokens | None = None

    def kind_of_next(self, tokens: Tokens | None) -> ModelCallKind | None:
        last, self._last = self._last, tokens
        if tokens is None:
            self.decodes = 0
            return None
        continues = last is not None and (
            (min(tokens) == 1 and (min(last) > 1 or self.decodes > 0))
            or {now - then for now, then in zip(tokens, last, strict=False)} - {0} == {1}
        )
        self.decodes = self.decodes + 1 if continues else 0
        self.is_known |= self.decodes >= _DECODES_TO_BE_SURE
        return "decode" if continues else "prefill"


def step_kinds(calls: dict[int, ModelCallKind | None]) -> dict[int, StepKind]:
    """For recorded steps by number. The last generation counts, and those before it warmed up."""
    if set(calls.values()) == {"decode"}:
        return dict.fromkeys(calls, "decode")
    starts = [
        first
        for first, second in pairwise(calls)
        if (calls[first], calls[second]) == ("prefill", "decode")
    ]
    if not starts:
        return {}
    later = [number for number in calls if number > starts[-1]]
    kinds: dict[int, StepKind] = {
        number: "warm-up" if number < starts[-1] else "unfinished" for number in calls
    }
    kinds[starts[-1]] = "prefill"
    kinds |= dict.fromkeys(takewhile(lambda number: calls[number] == "decode", later), "decode")
    return kinds


def seems_like_a_prefill(model: torch.nn.Module) -> bool:
    """A guess at a first call, when the shapes cannot tell yet: by a function named `generate`."""
    callers = (frame.f_code.co_name for frame, _ in traceback.walk_stack(None))
    return hasattr(type(model), "generate") or any("generate" in name for name in callers)
