"""The options of a view. Each field is a flag, a keyword argument and a route's parameter."""

from dataclasses import dataclass, replace
from typing import (
    Annotated,
    Protocol,
    TypeVar,
)

from tb_modtime.errors import ModtimeError
from tb_modtime.model.measurements import Clock, PhaseName, WorkClock
from tb_modtime.model.selection import Selection, StepChoice, TimeRange
from tb_modtime.options.base import Help, Options, check_count
from tb_modtime.trace.peaks import FASTEST, SLOWEST

_MOST_PIXELS = 16_384

Item = TypeVar("Item")
ClockT = TypeVar("ClockT", bound=Clock)


def choose_clock(
    wanted: ClockT | None, *, has_device: bool, has_critical: bool = True
) -> ClockT | WorkClock:
    if wanted == "critical" and not has_critical:
        raise ModtimeError("critical time needs the trace, as an earlier release wrote the summary")
    if wanted == "device" and not has_device:
        raise ModtimeError("device time not recorded, so there is only the host's")
    return wanted or ("device" if has_device else "host")


@dataclass(kw_only=True)
class StepOptions(Options):
    steps: Annotated[
        StepChoice,
        Help(
            "step numbers such as 3,5-8, or a generation's prefill or decode (default: all, but "
            "printed means leave out steps in which the model did not run in full, and a prefill)",
            "LIST",
        ),
    ] = None

    def selection(self) -> Selection:
        return replace(super().selection(), steps=self.steps)


RangeChoice = Annotated[
    str | None,
    Help("only what ran in this record_function range, with its backward; needs the trace", "NAME"),
]


@dataclass(kw_only=True)
class RangeOptions(StepOptions):
    range: RangeChoice = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.range, str | None):
            raise ModtimeError(f"range must be a name, not {type(self.range).__name__}")

    def selection(self) -> Selection:
        return replace(super().selection(), range=self.range or None)

    def title(self, noun: str) -> str:
        return f"{noun} in the range “{self.range}”" if self.range else noun


@dataclass(kw_only=True)
class ModuleOptions(RangeOptions):
    """For a view that applies `module` itself, so that it is no part of the selection."""

    module: Annotated[
        str | None,
        Help(
            "only this module and those below it, all that match a pattern such as '*.lora_A*', "
            "or an outside row such as optimizer",
            "PATH",
        ),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.module, str | None):
            raise ModtimeError(f"module must be a path, not {type(self.module).__name__}")

    def title(self, noun: str) -> str:
        return super().title(f"{noun} of {self.module}" if self.module else noun)


@dataclass(kw_only=True)
class SelectionOptions(ModuleOptions):
    phase: Annotated[PhaseName | None, Help("only this phase")] = None

    def selection(self) -> Selection:
        modules = (self.module,) if self.module else ()
        return replace(super().selection(), modules=modules, phase=self.phase)

    def title(self, noun: str) -> str:
        """Such as `Kernels of Net.fc, backward`."""
        title = super().title(noun)
        return f"{title}, {self.phase}" if self.phase else title


@dataclass(kw_only=True)
class PeakOptions(Options):
    peak_tflops: Annotated[
        float | None,
        Help("the device's peak in TFLOP/s, for all types (default: looked up or measured)", "N"),
    ] = None
    peak_gbps: Annotated[
        float | None,
        Help("the bandwidth of its memory in GB/s (default: looked up or measured)", "N"),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for peak, unit in ((self.peak_tflops, "TFLOP/s"), (self.peak_gbps, "GB/s")):
            if peak is not None and not SLOWEST <= peak <= FASTEST:
                raise ModtimeError(
                    f"the peak is a positive number of {unit} "
                    f"from {SLOWEST:g} to {FASTEST:g}, not {peak}"
                )

    def selection(self) -> Selection:
        return replace(super().selection(), peak_tflops=self.peak_tflops, peak_gbps=self.peak_gbps)


@dataclass(kw_only=True)
class RoofOptions(PeakOptions, SelectionOptions):
    """For a view that compares the selected work with the device's peaks."""


@dataclass(kw_only=True)
class LimitOptions(Options):
    limit: Annotated[
        int | None,
        Help("at most N rows; 0 means all (default: a screenful as text, all otherwise)", "N"),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_count("limit", self.limit or 0)

    def first(self, rows: list[Item]) -> list[Item]:
        return rows[: self.limit or None]


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def short_name(self) -> str: ...


@dataclass(kw_only=True)
class ListOptions(LimitOptions):
    full_names: Annotated[bool, Help("do not shorten long names in text")] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.wide = self.wide or self.full_names

    def name_of(self, row: Named) -> str:
        return row.name if self.full_names else row.short_name


@dataclass(kw_only=True)
class TableOptions(ListOptions, SelectionOptions):
    """What every table of one recording takes."""


@dataclass(kw_only=True)
class ChartOptions(SelectionOptions):
    """The stretch of time that a chart draws."""

    from_us: Annotated[float | None, Help("its start, from the trace's first event")] = None
    to_us: Annotated[float | None, Help("its end")] = None
    pixels: Annotated[int, Help("the chart's width")] = 1000

    def __post_init__(self) -> None:
        super().__post_init__()
        self.pixels = min(max(self.pixels, 1), _MOST_PIXELS)

    def range_us(self) -> TimeRange | None:
        if self.from_us is None or self.to_us is None:
            return None
        return self.from_us, max(self.from_us, self.to_us)
