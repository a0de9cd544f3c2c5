"""The options of a diff."""

import math
from dataclasses import dataclass
from typing import Annotated

from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Clock
from tb_modtime.model.selection import StepChoice
from tb_modtime.options.base import Help, percent
from tb_modtime.options.common import ListOptions, RangeChoice


@dataclass(kw_only=True)
class DiffOptions(ListOptions):
    steps: Annotated[StepChoice, Help("step numbers such as 3,5-8, in both runs", "LIST")] = None
    base_steps: Annotated[StepChoice, Help("other steps for the base", "LIST")] = None
    range: RangeChoice = None
    clock: Annotated[Clock | None, Help("default: device if both runs have it")] = None
    fail_above: Annotated[
        float | None,
        Help(
            "fail on a real slowdown of the step by more than this percentage", "PERCENT", percent
        ),
    ] = None
    gate_module: Annotated[
        str | None,
        Help(
            "apply --fail-above to this module, pattern or outside row, and not to the step",
            "PATH",
            once=True,
        ),
    ] = None
    fail_memory_above: Annotated[
        float | None,
        Help("fail if peak memory grew by more than this percentage", "PERCENT", percent),
    ] = None
    noise: Annotated[
        float, Help("how much longer the same operators may take on the host", "PERCENT", percent)
    ] = 0.0
    unfold: Annotated[bool, Help("give every module a row of its own in text")] = False
    limit: Annotated[int | None, Help("print at most N rows of each table; 0 means all", "N")] = (
        None
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.range and (self.fail_above, self.fail_memory_above) != (None, None):
            raise ModtimeError("the gate is on the whole step, so it cannot be used with a range")
        if not isinstance(self.gate_module, str | None):
            raise ModtimeError(f"gate_module must be a path, not {self.gate_module!r}")
        if self.gate_module is not None and self.fail_above is None:
            raise ModtimeError("a gate on a module needs a limit, such as --fail-above 10%")
        for name in ("fail_above", "fail_memory_above", "noise"):
            if not 0 <= (value := getattr(self, name) or 0) < math.inf:
                raise ModtimeError(f"{name} is a percentage from 0, not {value}")

    @property
    def steps_of_base(self) -> StepChoice:
        return self.steps if self.base_steps is None else self.base_steps
