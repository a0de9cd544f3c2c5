"""Whether a capture can be that of a replay with as many device events."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from tb_modtime.attribute.cuda_graphs.captures import Capture
from tb_modtime.trace.columns import MISSING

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
_KERNELS = [re.compile(words, re.IGNORECASE) for words in _FAMILIES.values()]
_INDUCTOR_KERNEL = re.compile(r"triton_(poi|red|per|tem|for)_")

# Strides and alignment, which are not compared, can make equal calls choose different kernels.
_MOST_ODD_KERNELS = 0.1
_LONGEST_NAME = 60


def objection(capture: Capture, events: Sequence[str]) -> str | None:
    """What speaks against it, given the names of the replay's events in their order."""
    for number, (launch, event) in enumerate(zip(capture.launches, events, strict=True), start=1):
        kernel = launch.kernel if _kind(launch.call) == "a kernel" else None
        if kernel is not None and kernel != event:
            return f"launch {number:,} is of {_quoted(kernel)}, but {_quoted(event)} ran"
        if kernel is None and _kind(launch.call) != _kind(event):
            return f"launch {number:,} is of {_kind(launch.call)}, but {_kind(event)} ran"
    if names_its_kernels(capture):
        return None
    return _wrong_operator(capture, events) or _unequal_repeats(capture, events)


def names_its_kernels(capture: Capture) -> bool:
    return all(each.kernel or _kind(each.call) != "a kernel" for each in capture.launches)


def _wrong_operator(capture: Capture, events: Sequence[str]) -> str | None:
    """An operator is wrong if it has a kernel of another family, and none of its own.

    So it may launch helpers besides, and a kernel with an unknown name proves nothing.
    """
    of_call = defaultdict(list)
    for launch, event in zip(capture.launches, events, strict=True):
        if launch.operator_span != MISSING and _kind(event) == "a kernel":
            of_call[launch.operator_span, launch.operator].append(event)
    for (_, operator), kernels in of_call.items():
        if _INDUCTOR_KERNEL.match(operator):  # it has the name of its kernel
            is_wrong = not any(kernel.startswith(operator) for kernel in kernels)
        else:
            family, found = _operator_family(operator), set().union(*map(_kernel_families, kernels))
            is_wrong = family is not None and bool(found) and family not in found
        if is_wrong:
            return f"{_quoted(operator)} was captured where {_quoted(kernels[0])} ran"
    return None


def _unequal_repeats(capture: Capture, events: Sequence[str]) -> str | None:
    """Layers of one class launch the same kernel at the same point, given the same inputs."""
    ran: defaultdict[object, Counter[str]] = defaultdict(Counter)
    owners = capture.rows.owner[capture.row].tolist()
    places = list(zip(owners, capture.phase.tolist(), strict=True))
    for (owner, phase), run in groupby(range(len(events)), places.__getitem__):
        for turn, index in enumerate(run):
            launch = capture.launches[index]
            if launch.inputs is not None:
                point = capture.rows[owner].class_name, phase, turn, launch.operator, launch.inputs
                ran[point][events[index]] += 1
    odd = sum(kernels.total() - max(kernels.values()) for kernels in ran.values())
    if odd > max(_MOST_ODD_KERNELS * len(events), 1):
        return f"{odd:,} launches ran other kernels than equal calls in other layers"
    return None


@lru_cache(maxsize=4096)
def _kind(name: str) -> str:
    """Of a runtime call or a device event."""
    if _COPY.search(name):
        return "a copy"
    return "a set" if _SET.search(name) else "a kernel"


@lru_cache(maxsize=4096)
def _operator_family(name: str) -> int | None:
    return next((index for index, names in enumerate(_OPERATORS) if names.fullmatch(name)), None)


@lru_cache(maxsize=4096)
def _kernel_families(name: str) -> frozenset[int]:
    return frozenset(index for index, words in enumerate(_KERNELS) if words.search(name))


def _quoted(name: str) -> str:
    name = name.removeprefix("void ")
    return f"“{name[:_LONGEST_NAME]}…”" if len(name) > _LONGEST_NAME else f"“{name}”"
