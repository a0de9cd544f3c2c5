"""What a call of a model shows about tokens: its inputs' lengths, its cache, and its caller."""

import functools
import inspect
import sys
import traceback
import weakref
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import nn

from tb_modtime.record.unobserved import unobserved

_TOKEN_TYPES = (torch.int32, torch.int64)
_CACHE = "past_key_values"
_MOST_KEPT_BYTES = 1 << 20  # of a tensor's storage, which a slice keeps alive whole
# Their frames differ between two calls from one place, such as while the profiler is on.
_BETWEEN_CALLER_AND_MODEL = ("tb_modtime.", "torch.nn.modules.module")
_SPECULATION = "_assisted_decoding"  # in transformers, for every kind of draft

Frames = tuple[tuple[int, int], ...]  # the id of the code and the position in it, innermost first


class TokenInputs:
    """It keeps small integer inputs alive, and nothing else."""

    def __init__(self, sequences: list[torch.Tensor], cache: object) -> None:
        self.lengths = tuple(each.shape[1] for each in sequences)  # such as of ids and their mask
        self.length, self.rows = min(self.lengths), sequences[0].shape[0]
        self.has_ids = sequences[0].dtype in _TOKEN_TYPES
        self._ids = sequences if all(map(_are_ids_to_keep, sequences)) else []
        self.has_cache = cache is not None
        can_be_followed = self.has_cache and hasattr(cache, "__weakref__")  # a tuple cannot
        self.cache = weakref.ref(cache) if can_be_followed else None
        self._writes = [0 if each.is_inference() else each._version for each in self._ids]
        self._text = self._ids[0]._base if self._ids and not self._ids[0].is_inference() else None

    def is_one_longer_than(self, last: "TokenInputs") -> bool:
        growth = {now - then for now, then in zip(self.lengths, last.lengths, strict=False)}
        return growth - {0} == {1}

    def shares_its_cache_with(self, other: "TokenInputs") -> bool:
        return bool(self.cache and other.cache and self.cache() is other.cache() is not None)

    def is_the_same_token_as(self, last: "TokenInputs") -> bool:
        """The very tensor, with no sign of a write. In inference mode, a write leaves none."""
        if not (self.length == 1 and self._ids and last._ids and self._ids[0] is last._ids[0]):
            return False
        return self._writes[0] == last._writes[0]

    def was_at_hand_for(self, last: "TokenInputs") -> bool:
        """Both are slices of one tensor that was not written to, so nothing was generated."""
        is_same_text = self._text is not None and self._text is last._text
        return is_same_text and self._writes[0] == last._writes[0]

    def begins_with(self, last: "TokenInputs") -> bool:
        """Reads the first row's values, and so waits for their device. No operator is recorded."""
        torch.autograd._enable_record_function(False)  # type: ignore[attr-defined]
        try:
            with unobserved():
                return bool(self._ids and last._ids) and all(
                    now[:1, : then.shape[1]].tolist() == then[:1].tolist()
                    for now, then in zip(self._ids, last._ids, strict=False)
                    if now.shape[1] > then.shape[1] and not now.is_meta
                )
        finally:
            torch.autograd._enable_record_function(True)  # type: ignore[attr-defined]


def _are_ids_to_keep(tensor: torch.Tensor) -> bool:
    if tensor.dtype not in _TOKEN_TYPES or not torch._C._has_storage(tensor):
        return False
    return tensor.untyped_storage().nbytes() <= _MOST_KEPT_BYTES


def token_inputs(args: tuple[Any, ...], kwargs: dict[str, Any]) -> TokenInputs | None:
    """Of integer matrices, or else of embeddings. None if the call is no part of a generation."""
    if torch.is_grad_enabled():
        return None
    inputs = (*args, *kwargs.values())
    tensors = [each for each in inputs if isinstance(each, torch.Tensor)]
    cache = kwargs.get(_CACHE)
    if cache is None:
        cache = next((each for each in inputs if type(each).__name__.endswith("Cache")), None)
    with torch._C.DisableTorchFunction():
        tensors = [each for each in tensors if not each.is_nested]
        sequences = [each for each in tensors if each.dim() == 2 and each.dtype in _TOKEN_TYPES]
        sequences = sequences or [each for each in tensors if each.dim() == 3]
        return TokenInputs(sequences, cache) if sequences else None


@functools.lru_cache(maxsize=16)
def needs_a_cache(forward: Callable[..., object]) -> bool:
    """Whether a single token means nothing to that model without one, as in transformers."""
    return inspect.isfunction(forward) and _CACHE in inspect.signature(forward).parameters


class CallSite(NamedTuple):
    """Where the running call comes from, relative to the outermost function named `generate`."""

    inside: Frames
    outside: Frames | None  # None if there is no such function
    speculates: bool

    @classmethod
    def now(cls) -> "CallSite":
        stack = traceback.walk_stack(sys._getframe(1))
        frames = [
            (frame.f_code, frame.f_lasti)
            for frame, _ in stack
            if not str(frame.f_globals.get("__name__")).startswith(_BETWEEN_CALLER_AND_MODEL)
        ]
        names = [code.co_name for code, _ in frames]
        if "generate" not in names:
            return cls((), None, speculates=False)
        end = len(names) - names[::-1].index("generate")
        places = tuple((id(code), position) for code, position in frames)
        return cls(places[:end], places[end:], _SPECULATION in names)


def seems_like_a_prefill(model: nn.Module) -> bool:
    """A guess at a first call, when the shapes cannot tell yet: by a function named `generate`."""
    callers = (frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe(1)))
    return hasattr(type(model), "generate") or any("generate" in name for name in callers)
