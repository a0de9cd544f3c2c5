"""The peak memory of both sides. Bytes are counted, so they need no interval."""

from statistics import fmean

from tb_modtime.analysis.compare.result import PeakChange
from tb_modtime.analysis.compare.runs import Run, Sides
from tb_modtime.analysis.memory.devices import choose_device, memory_on
from tb_modtime.options.diff import DiffOptions


def compared_device(sides: Sides) -> str | None:
    return choose_device(sides.base[0].whole, None)


def peak_change(sides: Sides, options: DiffOptions) -> PeakChange | None:
    """None unless every recording has memory on the device, counted in the same way."""
    device = compared_device(sides)
    base, new = ([peak_bytes(run, device, options) for run in runs] for runs in sides)
    if device is None or None in (*base, *new) or partial_peak(sides):
        return None
    return PeakChange(device, *(fmean(peak or 0 for peak in side) for side in (base, new)))


def partial_peak(sides: Sides) -> Run | None:
    """One whose peak leaves out what existed before the recording, if another's does not."""
    device = compared_device(sides)
    by_run = [(run, memory) for run in sides.runs if (memory := memory_on(device, run.whole))]
    partial = [run for run, memory in by_run if not memory.counts_earlier_tensors]
    return partial[0] if 0 < len(partial) < len(by_run) else None


def peak_bytes(run: Run, device: str | None, options: DiffOptions) -> int | None:
    """Of all steps, unless some were chosen: a step that means leave out can hold the peak."""
    in_all_steps = options.steps is None and options.base_steps is None
    steps = range(len(run.whole.steps)) if in_all_steps else run.selected.step_indices
    memory = memory_on(device, run.whole)
    peaks = [memory.peaks[step] for step in steps] if memory else []
    return max((peak.allocated for peak in peaks if peak), default=None)
