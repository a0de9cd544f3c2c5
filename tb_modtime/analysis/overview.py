"""Each step by phase, and what the device was doing. Needs only the summary."""

from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from tb_modtime.analysis.activity import Activity
from tb_modtime.analysis.cells import held_cells
from tb_modtime.analysis.findings.finding import Finding
from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.trace.columns import Environment, Ints

PARTS = (
    "data",
    "forward",
    "recompute",
    "backward",
    "optimizer",
    "communication",
    "other",
    "before_recording",
)

_FEWEST_STEPS_FOR_OUTLIERS = 3
_OUTLIER_DEVIATIONS = 5.0  # median absolute deviations: about 3.4 standard ones
_OUTLIER_SHARE = 0.25  # of the median, so that steady steps do not make every ripple an outlier


class DeviceTime(msgspec.Struct, frozen=True):
    """Of the whole device, whichever module is selected. Busy and idle add up to elapsed."""

    elapsed_us: float
    busy_us: float
    compute_us: float
    exposed_communication_us: float
    exposed_copy_us: float
    idle_us: float
    idle_loading_data_us: float
    first_to_last_event_us: float


class StepRow(msgspec.Struct, frozen=True):
    step: int
    wall_us: float
    host_us: dict[str, float] | None  # by part
    device_us: dict[str, float] | None
    device: DeviceTime | None


class Spread(msgspec.Struct, frozen=True):
    """Of the selection's time per step."""

    median_us: float
    min_us: float
    max_us: float
    outliers: list[int]  # step numbers


class Overview(Result, frozen=True):
    environment: Environment
    per_step: list[StepRow]
    spread: dict[str, Spread | None]  # by clock
    device: DeviceTime | None


class OverviewWithFindings(Overview, frozen=True):
    findings: list[Finding]


def overview(selected: Selected) -> Overview:
    summary, indices, cells = selected.summary, selected.step_indices, held_cells(selected)
    numbers = [summary.steps[index].number for index in indices]
    part = parts_of(cells.owner, cells.phase)

    def by_step_and_part(amount: Ints) -> Ints:
        table = np.zeros((len(summary.steps), len(PARTS)), np.int64)
        np.add.at(table, (cells.step, part), amount)
        return table[indices]

    def named(row_ns: Ints) -> dict[str, float]:
        return dict(zip(PARTS, (row_ns / 1000).tolist(), strict=True))

    def device_time(these: list[int]) -> DeviceTime | None:
        return _device_time([summary.activity[it] for it in these]) if summary.activity else None

    host, device = by_step_and_part(cells.host_ns), by_step_and_part(cells.device_ns)
    has_host = not selected.is_unseen
    has_device = has_host and selected.has_device
    return Overview(
        **selected.header(),
        environment=summary.environment,
        per_step=[
            StepRow(
                step=numbers[at],
                wall_us=summary.steps[index].wall_ns / 1000,
                host_us=named(host[at]) if has_host else None,
                device_us=named(device[at]) if has_device else None,
                device=device_time([index]),
            )
            for at, index in enumerate(indices)
        ],
        spread={
            "host": _spread(numbers, host.sum(axis=1)) if has_host else None,
            "device": _spread(numbers, device.sum(axis=1)) if has_device else None,
        },
        device=device_time(indices),
    )


def parts_of(owner: Ints, phase: NDArray[Any]) -> Ints:
    """Indices into `PARTS`."""
    rules = {
        "before_recording": owner == Outside.BEFORE_RECORDING,
        "communication": (phase == Phase.COMMUNICATION) | (owner == Outside.GRADIENT_SYNC),
        "data": owner == Outside.DATA_LOADING,
        "optimizer": owner == Outside.OPTIMIZER,
        "forward": phase == Phase.FORWARD,
        "recompute": phase == Phase.RECOMPUTE,
        "backward": phase == Phase.BACKWARD,
    }
    return np.select(list(rules.values()), list(map(PARTS.index, rules)), PARTS.index("other"))


def _device_time(steps: list[Activity]) -> DeviceTime:
    elapsed, compute, communication, copy, starved = (
        sum(column)
        for column in zip(*(msgspec.structs.astuple(it)[:5] for it in steps), strict=True)
    )
    edges = [at for it in steps for at in (it.first_event_ns, it.last_event_ns) if at is not None]
    busy = compute + communication + copy
    span = max(edges, default=0) - min(edges, default=0)
    times_ns = (elapsed, busy, compute, communication, copy, elapsed - busy, starved, span)
    return DeviceTime(*(each / 1000 for each in times_ns))


def _spread(numbers: list[int], time_ns: Ints) -> Spread:
    median = float(np.median(time_ns))
    distance = np.abs(time_ns - median)
    limit = max(_OUTLIER_DEVIATIONS * float(np.median(distance)), _OUTLIER_SHARE * median)
    is_outlier = (distance > limit) & (len(numbers) >= _FEWEST_STEPS_FOR_OUTLIERS)
    outliers = [number for number, is_out in zip(numbers, is_outlier, strict=True) if is_out]
    return Spread(median / 1000, int(time_ns.min()) / 1000, int(time_ns.max()) / 1000, outliers)
