"""The options of a what-if, and how its targets and sizes are read."""

import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

import msgspec

from tb_modtime.errors import ModtimeError
from tb_modtime.options.base import Help, check_count
from tb_modtime.options.common import RoofOptions
from tb_modtime.options.memory import MemoryChangeOptions

ROOF: Final = "roof"
_SMALLEST_FACTOR = 0.001
_SIZE = re.compile(r"\s*(\d{1,15}(?:\.\d*)?)\s*(?:([kmgt])(i?b|i|)|b|)\s*", re.IGNORECASE)


class Target(msgspec.Struct, frozen=True):
    name: str
    factor: float | Literal["roof"] | None  # None for work that becomes free


def parse_targets(choice: Iterable[str] | Mapping[str, float | str] | str) -> list[Target]:
    if isinstance(choice, Mapping):
        return [_target(name, factor) for name, factor in choice.items()]
    if not isinstance(choice, Iterable):
        raise ModtimeError(f"faster must be such as {{'layer4': 2}}, not {choice!r}")
    targets = []
    for text in [choice] if isinstance(choice, str) else choice:
        name, _, factor = str(text).rpartition("=")
        if not name:
            raise ModtimeError(
                f"{text!r} is not TARGET=FACTOR, such as layer4=2 or 'data loading=inf'"
            )
        targets.append(_target(name, "inf" if factor == "free" else factor.removesuffix("x")))
    factors = (target.factor for target in targets if isinstance(target.factor, float))
    if math.prod(min(factor, 1) for factor in factors) < _SMALLEST_FACTOR:
        raise ModtimeError(f"the factors together must be at least {_SMALLEST_FACTOR}")
    return targets


def _target(name: object, written: float | str) -> Target:
    if not isinstance(name, str) or not name:
        raise ModtimeError(f"a target must be a name, not {name!r}")
    if isinstance(written, str) and written == ROOF:
        return Target(name, ROOF)
    with suppress(TypeError, ValueError, OverflowError):
        if (factor := float(written)) >= _SMALLEST_FACTOR:
            return Target(name, None if factor == math.inf else factor)
    raise ModtimeError(
        f"the factor for {name} must be a number from {_SMALLEST_FACTOR}, inf or roof, "
        f"not {written!r}"
    )


def parse_size(written: object) -> int:
    """Such as `20GiB`, or a number of bytes. GB is 10⁹ bytes, and G or GiB is 2³⁰."""
    lacks_unit = isinstance(written, str) and re.fullmatch(r"\d{1,3}(\.\d*)?", written)
    if (match := _SIZE.fullmatch(str(written))) and float(match[1]) and not lacks_unit:
        base = 1000 if (match[3] or "").lower() == "b" else 1024
        return min(
            round(float(match[1]) * base ** " kmgt".index((match[2] or " ").lower())), 1 << 62
        )
    raise ModtimeError(f"fit must be a size such as 20GiB or 500MB, not {written!r}")


@dataclass(kw_only=True)
class WhatIfOptions(MemoryChangeOptions, RoofOptions):
    faster: Annotated[
        str | Iterable[str] | Mapping[str, float | str],
        Help(
            "what to speed up: a module's path or a pattern, an outside row, a range, a function, "
            "or host, device, communication or all. FACTOR is such as 2, inf for free, or roof "
            "for the least time that the device allows. A selected "
            "module, phase or range narrows every target.",
            "TARGET=FACTOR",
            repeats=True,
        ),
    ] = field(default=(), kw_only=False)
    fit: Annotated[
        str | int | None,
        Help(
            "find the blocks whose checkpointing fits this much memory at the least cost in time, "
            "and the largest batch that fits. A selected module names the blocks to choose from.",
            "SIZE",
        ),
    ] = None
    rank: Annotated[
        int | None,
        Help(
            "speed up only this rank of a job, and give its memory and not the fullest one's", "N"
        ),
    ] = None
    balanced: Annotated[
        bool, Help("in each step, let every rank's own work take the mean over the ranks")
    ] = False

    def __post_init__(self) -> None:
        self.faster = [
            f"{target.name}={target.factor or 'inf'}" for target in parse_targets(self.faster)
        ]
        super().__post_init__()
        check_count("rank", self.rank or 0)
        if self.fit is not None:
            parse_size(self.fit)
        if self.device and not self.is_about_memory:
            raise ModtimeError("a device goes with checkpoint, batch or fit")
        narrows = self.phase or self.range or (self.module and not self.fit)
        if self.is_about_memory and narrows and not self.faster:
            raise ModtimeError("the peak is of all work, so choose no module, phase or range")
        if self.rank is not None and not (self.faster or self.is_about_memory):
            raise ModtimeError("a rank goes with something to make faster, such as all=2")
        if self.balanced and self.selects_work and not self.faster:
            raise ModtimeError("balancing is of all work, so choose no module, phase or range")

    @property
    def is_about_memory(self) -> bool:
        return bool(self.checkpoint or self.batch or self.fit)

    @property
    def selects_work(self) -> bool:
        return bool(self.module or self.phase or self.range)
