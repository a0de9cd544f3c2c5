"""Divides a model's calls into a generation's prefill and its tokens, or claims no tokens at all.

A call **decodes** if it gets one token after a prompt, or the last call's tokens and one more. The
**prefill** is all that `generate` does before that, such as detecting a language. A **side call**
gives a token that has been counted to a second sequence, as guidance does. Where a call may stand
for several tokens, as in speculative decoding, the generation is **unclear**.
"""

import inspect
from itertools import pairwise, takewhile
from typing import Any, Literal, NamedTuple

import torch

from tb_modtime.record.automatic.root_calls import Root
from tb_modtime.record.automatic.token_inputs import (
    CallSite,
    TokenInputs,
    needs_a_cache,
    token_inputs,
)
from tb_modtime.trace.module_table import StepKind

# Any call with tokens that does not continue the one before is a "prefill", as it may become one.
ModelCallKind = Literal["prefill", "decode"]

_DECODES_TO_BE_SURE = 2  # one could be a batch that is longer by chance
_MOST_PREFILL_CALLS = 8  # that are remembered
_UNCOUNTED_TOKENS = 2  # by which a result may differ, such as for its start and its end


class ModelCall(NamedTuple):
    begins_step: bool
    kind: ModelCallKind | None = None  # of the step that it begins


_WITHIN_THE_STEP = ModelCall(begins_step=False)


class _Generation:
    def __init__(self, prompt: TokenInputs, site: CallSite) -> None:
        self.decodes = 0
        self.site, self.sites = site, {site.inside}  # of its first call, and of its prefill's calls
        self.decode_site: CallSite | None = None
        self.prompts = [prompt]
        self.prompt = self.last = prompt  # of the sequence that decodes
        self.last_side: TokenInputs | None = None
        self.has_side_call = False  # in the step under way
        self.is_unclear = site.speculates

    def has_begun_at(self, site: CallSite) -> bool:
        """Whether that lies in the same call of `generate`, as far as the stack shows."""
        is_same_caller = site.outside is not None and site.outside == self.site.outside
        return is_same_caller and site.inside != self.site.inside


class Generations:
    """Follows the calls of root modules, in order."""

    def __init__(self, *, is_one_function: bool = False) -> None:
        """In `is_one_function`, everything before the first decode step is the prefill."""
        self.is_known = False  # whether the model has been seen to generate
        self.has_unclear_tokens = False
        self._is_one_function = is_one_function
        self._current: _Generation | None = None
        self._has_decoded = False
        self._tokens = 0  # of all generations that got to decode

    def follow(
        self, root: Root, args: tuple[Any, ...], kwargs: dict[str, Any], *, may_begin_step: bool
    ) -> ModelCall:
        """A call that is not `may_begin_step` is of a further model in the step under way."""
        inputs, current = token_inputs(args[1:], kwargs), self._current
        if not may_begin_step:
            if current and inputs and current.decodes:
                if inputs.has_ids and inputs.length > 1 == current.last.length:
                    self._doubt(current)  # as when one model checks the drafts of another
            elif current and inputs and inputs.has_ids:
                current.prompts = [*current.prompts, inputs][-_MOST_PREFILL_CALLS:]
            return _WITHIN_THE_STEP
        if inputs is None:
            if self._is_one_function and current and not self._has_decoded:
                return _WITHIN_THE_STEP
            self._current = None
            return ModelCall(begins_step=True)
        if current and not current.is_unclear:
            if self._decodes(current, inputs, root):
                return ModelCall(begins_step=True, kind="decode")
            if self._is_side_call(current, inputs):
                return ModelCall(begins_step=current.is_unclear)
        return self._without_a_new_token(inputs)

    def fits(self, result: object) -> bool:
        """Whether the tokens that a function returned are as many as were seen, if that shows."""
        current, tokens = self._current, getattr(result, "sequences", result)
        if not (current and isinstance(tokens, torch.Tensor) and tokens.dim() == 2):
            return True
        if tokens.is_floating_point() or len(tokens) != current.last.rows:  # as with beams
            return True
        length = tokens.shape[1]
        return any(
            abs(returned - seen) <= _UNCOUNTED_TOKENS
            for returned in (length, length - current.prompt.length)
            for seen in (current.decodes + 1, self._tokens)
        )

    def _decodes(self, current: _Generation, inputs: TokenInputs, root: Root) -> bool:
        earlier = [current.last] if current.decodes else current.prompts[::-1]
        if any(each.cache for each in earlier):
            earlier = [each for each in earlier if inputs.shares_its_cache_with(each)]
        last = next((each for each in earlier if _continues(inputs, each, current, root)), None)
        if last is None:
            return False
        if not current.decodes:
            others = [each for each in current.prompts if each is not last]
            current.prompt, current.last_side = last, others[-1] if others else None
            current.decode_site = CallSite.now()
            self._tokens += 1
        current.decodes += 1
        current.last, current.has_side_call = inputs, False
        self._tokens += 1
        self._has_decoded = True
        self.is_known |= current.decodes >= _DECODES_TO_BE_SURE
        return True

    def _is_side_call(self, current: _Generation, inputs: TokenInputs) -> bool:
        if not current.decodes or current.has_side_call:
            return False
        side = current.last_side
        is_one_token = inputs.length == 1 == current.last.length and inputs.has_ids
        if not (is_one_token or (side and inputs.is_one_longer_than(side))):
            return False
        site = CallSite.now()
        is_first_place = site.outside is not None and site == current.site
        begins_anew = is_first_place and (inputs.length > 1 or site != current.decode_site)
        if site.outside != current.site.outside or begins_anew:
            return False
        if side is None:  # its prompt was read before what we took for the prefill
            self._doubt(current)
        current.last_side, current.has_side_call = inputs, True
        return True

    def _without_a_new_token(self, inputs: TokenInputs) -> ModelCall:
        current, site = self._current, CallSite.now()
        if current:
            is_same_caller = site.outside == current.site.outside
            is_new_start = current.decodes and site.inside == current.site.inside != ()
            earlier = [current.last, *current.prompts]
            has_same_cache = any(map(inputs.shares_its_cache_with, earlier))
            if site.speculates or (has_same_cache and is_same_caller and not is_new_start):
                self._doubt(current)
                return ModelCall(begins_step=True)
            if current.is_unclear and inputs.length == 1:
                return ModelCall(begins_step=True)
            is_further_part = current.has_begun_at(site) and site.inside not in current.sites
            if not current.decodes and (
                is_further_part or (self._is_one_function and not self._has_decoded)
            ):
                if len(current.sites) < _MOST_PREFILL_CALLS:
                    current.sites.add(site.inside)
                current.prompts = [*current.prompts, inputs][-_MOST_PREFILL_CALLS:]
                return _WITHIN_THE_STEP
        self._current = _Generation(inputs, site)
        if site.speculates:
            self._doubt(self._current)
        return ModelCall(begins_step=True, kind=None if site.speculates else "prefill")

    def _doubt(self, current: _Generation) -> None:
        current.is_unclear = self.has_unclear_tokens = True
        self.is_known = False


def _continues(inputs: TokenInputs, last: TokenInputs, current: _Generation, root: Root) -> bool:
    if inputs.length == 1 and (inputs.has_cache or not needs_a_cache(root.inner_kind.forward)):
        if inputs.shares_its_cache_with(last):
            return True
        if inputs.is_the_same_token_as(last):
            return False
        return last.length > 1 or current.decodes > 0 or inputs.is_one_longer_than(last)
    if not inputs.is_one_longer_than(last) or inputs.was_at_hand_for(last):
        return False
    if current.site.outside is not None or current.decodes >= _DECODES_TO_BE_SURE:
        return True
    # Batches that are sorted by their length grow too. A class of transformers knows what it is.
    can_generate = getattr(root.inner_kind, "can_generate", None)
    return not (inspect.ismethod(can_generate) and not can_generate()) and inputs.begins_with(last)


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
