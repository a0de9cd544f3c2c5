"""Tells from a kernel's name whether it is a collective, and of which kind."""

import re

from tb_modtime.errors import ModtimeError
from tb_modtime.settings import COLLECTIVES

TRANSFER_KINDS = ("send", "recv", "recvAnySource", "send_recv")  # between two ranks

_ALL = r"(?-i:(?<![A-Za-z])all|All|ALL)_?"  # and not the end of `small`
# A kernel is a collective by these words alone. `reduce` and `broadcast` also name computation.
_TELLING_KINDS = {
    "all_reduce": rf"{_ALL}reduce|cross_device_reduce|quick_?reduce",
    "all_gather": rf"{_ALL}gather",
    "reduce_scatter": r"reduce_?scatter",
    "all_to_all": rf"{_ALL}(to|2)_?all|deep_ep.*(dispatch|combine)",
}
_KINDS = {
    **_TELLING_KINDS,
    "broadcast": r"broadcast",
    "send_recv": r"SendRecv",
    "reduce": r"reduce",
}
# torch's symmetric memory, vLLM, SGLang and FlashInfer name a kernel after what it does.
_COLLECTIVE = re.compile(
    "|".join(_TELLING_KINDS.values())
    + r"|^(nccl|rccl|msccl|nvshmem)|deep_ep|symmetric_memory::|^multimem_",
    re.IGNORECASE,
)
# Inductor names a kernel after the operators near it. DeepEP works its layout out locally.
_LOOK_ALIKE = re.compile(r"^triton_(poi|red|per|tem|for)_|get_dispatch_layout")
_FUNCTION = re.compile(r"(?:void )?(?:\(anonymous namespace\)|[^<(])*")


def users_pattern() -> str:
    return COLLECTIVES.value


def is_collective_kernel(name: str) -> bool:
    try:
        if users_pattern() and re.search(users_pattern(), name):
            return True
    except re.error as error:
        raise ModtimeError(f"{COLLECTIVES.variable} is not a regular expression: {error}") from None
    function = _function(name)
    return bool(_COLLECTIVE.search(function)) and not _LOOK_ALIKE.search(function)


def kind_of_kernel(name: str) -> str:
    function = _function(name)
    kinds = (kind for kind, text in _KINDS.items() if re.search(text, function, re.IGNORECASE))
    return next(kinds, "unknown")


def _function(name: str) -> str:
    """Without its arguments, in which any kernel may mention a reduction among its own threads."""
    match = _FUNCTION.match(name)
    return match[0].removeprefix("void ") if match else name
