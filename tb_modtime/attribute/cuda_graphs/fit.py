"""Whether a capture can be that of a replay with as many device events.

The Nth event belongs to the Nth launch, so copies and sets must be at the same positions. On ROCm
each launch names its kernel. On NVIDIA it does not, and two weaker checks apply: no operator got
only kernels of another kind, and equal calls in layers of one class ran the same kernel.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tb_modtime.attribute.cuda_graphs.captures import Capture

_KERNEL = "a kernel"
# A graph may run a copy or a set as a kernel of the driver's.
_COPY = re.compile(r"Memcpy|^memcpy\d*(_\w+)?\Z|^__amd_rocclr_copy")
_SET = re.compile(r"Memset|^memset\d*\Z|^__amd_rocclr_fill")

# Kinds of work that can be told both from an `aten::` operator's name and from a kernel's.
_FAMILIES = {
    r"(add|b|badd)?b?mm|_scaled_mm|(cudnn_|miopen_)?convolution(_backward)?": (
        r"gemm|gemv|Cijk_|nvjet|xmma|cutlass|conv(?!ert)|[dw]grad|fprop|winograd|\dcudnn|[sh]cudnn|fft"
    ),
    r"_(flash|efficient|cudnn)_attention_\w+": r"flash|fmha|attention|attn|sdpa|cutlass",
    r"_(log_)?softmax(_backward_data)?": r"softmax",
    r"native_layer_norm(_backward)?": r"layer_?norm|GammaBeta|RowwiseMoments",
    r"(native|cudnn|miopen)_batch_norm(_backward)?": r"batch_?norm|\bbn_[fb]w",
    r"sum|mean": r"native::reduce_kernel",
    r"add_?|sub_?": r"Functor\w*_add",
    r"mul_?|div_?": r"MulFunctor|DivFunctor",
    r"gelu(_backward)?": r"gelu",
    r"silu_?|silu_backward": r"silu",
    r"relu_?|clamp_min_?|threshold_backward": r"relu|clamp|threshold",
    r"copy_": r"copy_kernel",
    r"fill_": r"FillFunctor",
}
_OPERATORS = [re.compile(f"aten::({names})") for names in _FAMILIES]
_KERNEL_WORDS = [re.compile(words, re.IGNORECASE) for words in _FAMILIES.values()]
_INDUCTOR_KERNEL = re.compile(r"triton_(poi|red|per|tem|for)_")

# Strides and alignment, which are not compared, can make equal calls choose different kernels.
_MOST_ODD_KERNELS = 0.1
_LONGEST_NAME = 60


class Pattern(NamedTuple):
    """All that a replay is compared with. A launch is named by its index."""

    kinds: tuple[str, ...]  # of each launch
    kernels: tuple[str | None, ...]  # the kernel that each launch names
    # Both are empty if every kernel is named, as that decides.
    operators: tuple[tuple[str, tuple[int, ...]], ...] = ()  # of a known kind, with their launches
    repeats: tuple[tuple[int, ...], ...] = ()  # launches that should run the same kernel

    @property
    def named_events(self) -> tuple[str, ...] | None:
        """`name_or_kind` of each event of a replay that fits. None unless every kernel is named."""
        events = zip(self.kernels, self.kinds, strict=True)
        named = tuple(name_or_kind(kernel) if kernel else kind for kernel, kind in events)
        return None if _KERNEL in named else named

    @property
    def inductor_operators(self) -> list[str]:
        return [name for name, _ in self.operators if _INDUCTOR_KERNEL.match(name)]


def pattern_of(capture: Capture) -> Pattern:
    kinds = tuple(_kind(launch.call) for launch in capture.launches)
    kernels = tuple(
        launch.kernel if kind == _KERNEL else None
        for launch, kind in zip(capture.launches, kinds, strict=True)
    )
    if names_its_kernels(capture):
        return Pattern(kinds, kernels)
    return Pattern(kinds, kernels, _known_operators(capture), _repeats(capture))


def objection(pattern: Pattern, events: Sequence[str]) -> str | None:
    """What speaks against it, given the names of the replay's events in their order."""
    launches = zip(pattern.kinds, pattern.kernels, events, strict=True)
    for number, (kind, kernel, event) in enumerate(launches, start=1):
        if kernel is not None and kernel != event:
            return f"launch {number:,} is of {_quoted(kernel)}, but {_quoted(event)} ran"
        if kernel is None and kind != _kind(event):
            return f"launch {number:,} is of {kind}, but {_kind(event)} ran"
    return _wrong_operator(pattern, events) or _unequal_repeats(pattern, events)


def names_its_kernels(capture: Capture) -> bool:
    return all(each.kernel or _kind(each.call) != _KERNEL for each in capture.launches)


def name_or_kind(event: str) -> str:
    """Only a kernel's name is compared. That of a copy or a set is not."""
    return event if _kind(event) == _KERNEL else _kind(event)


def _known_operators(capture: Capture) -> tuple[tuple[str, tuple[int, ...]], ...]:
    of_call = defaultdict(list)
    for index, launch in enumerate(capture.launches):
        name = launch.operator
        is_known = _operator_family(name) is not None or _INDUCTOR_KERNEL.match(name)
        if is_known and _kind(launch.call) == _KERNEL:
            of_call[launch.operator_span, name].append(index)
    return tuple((name, tuple(launches)) for (_, name), launches in of_call.items())


def _wrong_operator(pattern: Pattern, events: Sequence[str]) -> str | None:
    """An operator is wrong if it has a kernel of another family, and none of its own.

    So it may launch helpers besides, and a kernel with an unknown name proves nothing.
    """
    for operator, launches in pattern.operators:
        kernels = [events[launch] for launch in launches]
        if _INDUCTOR_KERNEL.match(operator):  # it has the name of its kernel
            is_wrong = not any(kernel.startswith(operator) for kernel in kernels)
        else:
            found = set().union(*map(_kernel_families, kernels))
            is_wrong = bool(found) and _operator_family(operator) not in found
        if is_wrong:
            return f"{_quoted(operator)} was captured where {_quoted(kernels[0])} ran"
    return None


def _repeats(capture: Capture) -> tuple[tuple[int, ...], ...]:
    """Layers of one class launch the same kernel at the same point, given the same inputs."""
    at_point = defaultdict(list)
    owners = capture.rows.owner[capture.row].tolist()
    layers = list(zip(owners, capture.phase.tolist(), strict=True))
    for (owner, phase), run in groupby(range(len(layers)), layers.__getitem__):
        for turn, index in enumerate(run):
            launch = capture.launches[index]
            if launch.inputs is not None:
                point = capture.rows[owner].class_name, phase, turn, launch.operator, launch.inputs
                at_point[point].append(index)
    return tuple(tuple(launches) for launches in at_point.values() if len(launches) > 1)


def _unequal_repeats(pattern: Pattern, events: Sequence[str]) -> str | None:
    ran = (Counter(events[launch] for launch in launches) for launches in pattern.repeats)
    odd = sum(kernels.total() - max(kernels.values()) for kernels in ran)
    if odd > max(_MOST_ODD_KERNELS * len(events), 1):
        return f"{odd:,} launches ran other kernels than equal calls in other layers"
    return None


@lru_cache(maxsize=4096)
def _kind(name: str) -> str:
    """Of a runtime call or a device event."""
    if _COPY.search(name):
        return "a copy"
    return "a set" if _SET.search(name) else _KERNEL


@lru_cache(maxsize=4096)
def _operator_family(name: str) -> int | None:
    return next((index for index, names in enumerate(_OPERATORS) if names.fullmatch(name)), None)


@lru_cache(maxsize=4096)
def _kernel_families(name: str) -> frozenset[int]:
    return frozenset(index for index, words in enumerate(_KERNEL_WORDS) if words.search(name))


def _quoted(name: str) -> str:
    name = name.removeprefix("void ")
    return f"“{name[:_LONGEST_NAME]}…”" if len(name) > _LONGEST_NAME else f"“{name}”"
