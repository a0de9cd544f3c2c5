"""Recognises an error that says memory ran out, and reads what torch wrote in it."""

import re
from typing import NamedTuple

import torch

# The CPU's allocator raises a plain RuntimeError, and so do some calls into a GPU's libraries.
_SAYS_SO = re.compile(
    r"CPUAllocator: (can't allocate|not enough) memory|(CUDA|HIP|XPU|MPS)[\w :]{0,9} out of memory"
    r"|_STATUS_ALLOC_FAILED|std::bad_alloc"
)
_ASKED = re.compile(r"(?:[Tt]ried|Unable) to allocate (\d+\.?\d*) (bytes|[KMGTPE]i?B)")
_CAPACITY = re.compile(r"total capaci?ty of (\d+(?:\.\d+)?) ([MGT]iB)")
_ACCELERATOR = re.compile(r"\b(CUDA|HIP|CUBLAS|CUDNN|XPU|MPS)(?:.*?\bGPU (\d+))?")


class Shortage(NamedTuple):
    error: BaseException
    device: str  # such as `cuda:0`, or only `cuda`
    asked_bytes: int | None
    capacity: str | None  # of the device, such as `79.15GiB`


def shortage_behind(error: BaseException) -> Shortage | None:
    """It may be the stated cause of the error. One that was only being handled does not count."""
    seen: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and not any(cause is each for each in seen):
        seen.append(cause)
        cause = cause.__cause__
    return next((_described(each) for each in reversed(seen) if _is_shortage(each)), None)


def _is_shortage(error: BaseException) -> bool:
    says_so = isinstance(error, RuntimeError) and _SAYS_SO.search(str(error))
    return isinstance(error, MemoryError | torch.cuda.OutOfMemoryError) or bool(says_so)


def _described(error: BaseException) -> Shortage:
    message, device, asked_bytes = str(error), "cpu", None
    if named := _ACCELERATOR.search(message):
        kind = named[1].lower() if named[1] in ("XPU", "MPS") else "cuda"
        device = f"{kind}:{named[2]}" if named[2] else kind
    if asked := _ASKED.search(message):
        asked_bytes = round(float(asked[1]) * 1024 ** "bKMGTPE".index(asked[2][0]))
    capacity = _CAPACITY.search(message)
    return Shortage(error, device, asked_bytes, capacity[1] + capacity[2] if capacity else None)
