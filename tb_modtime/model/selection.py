"""The modules, phase, steps and range that a question is about."""

from collections.abc import Iterable
from dataclasses import dataclass

from tb_modtime.model.measurements import PhaseName

StepChoice = str | int | Iterable[int] | None


TimeRange = tuple[float, float]  # a start and an end, in microseconds from the trace's first event


@dataclass(frozen=True)
class Selection:
    """A module stands for itself and all below it. No modules means everything."""

    modules: tuple[str, ...] = ()
    phase: PhaseName | None = None
    steps: StepChoice = None
    range: str | None = None
    as_recorded: bool = False  # with the recording's cost left in
    peak_tflops: float | None = None  # these two replace the device's own peaks
    peak_gbps: float | None = None
