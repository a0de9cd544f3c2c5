"""The peaks that apply to a recording, and the least time that they allow for some work."""

from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from tb_modtime.errors import ModtimeError
from tb_modtime.model.device_peaks import DEVICE_PEAKS
from tb_modtime.model.selection import Selection
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.peaks import Peaks, Precision

Floats = NDArray[np.float64]
Limit = Literal["compute", "memory"]
Source = Literal["table", "measured", "given"]

ANY_TYPE = "any"
_LONG_ENOUGH_TO_TELL_NS = 1_000_000


class Roof(msgspec.Struct, frozen=True):
    """The peaks in use. A source is None where that peak is unknown."""

    device: str | None  # None for a CPU, and where the trace has no name for it
    tflops: dict[str, float]  # by number type, or under "any" for all types
    tflops_source: Source | None
    gbps: float | None
    gbps_source: Source | None

    @property
    def is_known(self) -> bool:
        return bool(self.tflops and self.gbps)

    def flops_per_ns(self) -> Floats:
        """By `Precision`. NaN where there is no peak."""
        for_any = self.tflops.get(ANY_TYPE, np.nan)
        peaks = np.array([self.tflops.get(each.label, for_any) for each in Precision])
        peaks[Precision.MASKED] = np.nan
        per_ns: Floats = 1000 * peaks
        return per_ns

    def times_ns(self, flops: Ints, moved: Ints, precision: Ints) -> tuple[Floats, Floats]:
        """To compute, and to move the bytes. The larger is NaN for work that has no least time."""
        compute_ns = np.where(flops > 0, flops / self.flops_per_ns()[precision], 0)
        return compute_ns, np.where(moved > 0, moved / (self.gbps or np.nan), np.nan)

    def least_ns(self, flops: Ints, moved: Ints, precision: Ints) -> Floats:
        """NaN for work without a formula, or without a peak for its type."""
        least_ns: Floats = np.maximum(*self.times_ns(flops, moved, precision))
        return least_ns


def roof_of(summary: Summary, selection: Selection) -> Roof | None:
    """None if nothing was counted, or if the times are only those of launching the work."""
    if summary.loads is None or summary.has_only_launch_times:
        return None
    source: Source = "table" if summary.has_device else "measured"
    own = DEVICE_PEAKS.get(summary.device or "") if summary.has_device else _cpu_peaks(summary)
    own, tflops, gbps = own or Peaks({}, None), selection.peak_tflops, selection.peak_gbps
    return Roof(
        device=summary.device,
        tflops={ANY_TYPE: float(tflops)} if tflops else own.tflops,
        tflops_source="given" if tflops else source if own.tflops else None,
        gbps=float(gbps) if gbps else own.gbps,
        gbps_source="given" if gbps else source if own.gbps else None,
    )


def _cpu_peaks(summary: Summary) -> Peaks | None:
    """Other work on the machine can spoil the trials. No peak is below what was recorded."""
    measured, loads = summary.measured_peaks, summary.as_recorded().loads
    if measured is None or loads is None:
        return None
    loads = loads.where((loads.flops > 0) & (loads.time_ns["host"] >= _LONG_ENOUGH_TO_TELL_NS))
    reached = np.zeros(len(Precision))
    np.maximum.at(reached, loads.precision, loads.flops / loads.time_ns["host"] / 1000)
    by_type = {each.label: float(f"{reached[each]:.3g}") for each in Precision}
    tflops = {name: max(peak, by_type.get(name, 0)) for name, peak in measured.tflops.items()}
    return Peaks(tflops, measured.gbps)


def known_roof(summary: Summary, selection: Selection) -> Roof | None:
    roof = roof_of(summary, selection)
    return roof if roof and roof.is_known else None


def why_no_roof(summary: Summary) -> str:
    """A clause, for a summary without a `known_roof`."""
    if not summary.counters:
        return "the roof needs shapes; record with record_shapes=True or modtime run --shapes"
    if summary.loads is None:
        return "the roof needs the trace, as an earlier release wrote the summary"
    if summary.has_only_launch_times:
        return "the roof needs the device's times, which were not recorded"
    if not summary.has_device:
        return (
            "this CPU's peaks were not measured; give its TFLOP/s and GB/s, or record with "
            "modtime run --shapes or measure"
        )
    device = summary.device or "this device"
    return f"the peaks of {device} are not known; give its TFLOP/s and GB/s"


def required_roof(summary: Summary, selection: Selection) -> Roof:
    if (roof := known_roof(summary, selection)) is None:
        raise ModtimeError(why_no_roof(summary))
    return roof


def mfu_percent(summary: Summary, roof: Roof, steps: list[int]) -> float | None:
    """Of the steps with these indices. None unless all their FLOPs are known and have a peak."""
    if (by_step := summary.model_flops) is None:
        return None
    flops, step_ns = by_step[steps].sum(axis=0, dtype=np.float64), summary.step_ns[steps].sum()
    at_peak_ns = float((flops / roof.flops_per_ns())[flops > 0].sum())
    return 100 * at_peak_ns / float(step_ns) if at_peak_ns > 0 and step_ns else None
