"""How fast a device can compute and move memory, and the number types that it computes in."""

from enum import IntEnum
from typing import Annotated

import msgspec

SLOWEST, FASTEST = 1e-12, 1e15  # of any peak, so that no time or share overflows
Speed = Annotated[float, msgspec.Meta(ge=SLOWEST, le=FASTEST)]


class Precision(IntEnum):
    """Which of a device's peaks applies to some FLOPs. Summaries store these numbers."""

    UNKNOWN = 0
    FLOAT64 = 1
    FLOAT32 = 2
    TF32 = 3
    FLOAT16 = 4
    BFLOAT16 = 5
    FLOAT8 = 6
    FLOAT4 = 7
    INT8 = 8
    MASKED = 9  # a mask that no trace shows may spare any part of them, so no peak applies

    @property
    def label(self) -> str:
        return self.name.lower()


class Peaks(msgspec.Struct, frozen=True):
    """Of one device, without sparsity."""

    tflops: dict[str, Speed]  # 10¹² FLOP/s, by type such as "bfloat16"; unknown ones are absent
    gbps: Speed | None  # 10⁹ bytes per second, read and written together
