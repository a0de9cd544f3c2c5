"""Computes the overview from the summary."""

from typing import get_args

import msgspec
import numpy as np

from tb_modtime.analysis.critical import CriticalTime, Verdict
from tb_modtime.analysis.recording_cost import RecordingCost, recording_cost
from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.analysis.stages import STAGES, Stage, stage_of
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import Clock
from tb_modtime.model.summary import Activity
from tb_modtime.trace.columns import Environment, Ints, Mask

_FEWEST_STEPS_FOR_OUTLIERS = 3
_OUTLIER_DEVIATIONS = 5.0  # median absolute deviations: about 3.4 standard ones
_OUTLIER_SHARE = 0.25  # of the median, so that steady steps do not make every ripple an outlier


class DeviceTime(msgspec.Struct, frozen=True):
    """Of the whole device, whichever module is selected. Busy and idle add up to elapsed.

    Unlike the step time, that includes work which was launched before recording.
    """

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
    host_us: dict[Stage, float] | None
    device_us: dict[Stage, float] | None
    critical_us: dict[Stage, float] | None
    device: DeviceTime | None
    critical: CriticalTime | None
    idle: bool  # means leave it out, unless it is chosen
    step_us: float  # the step time
    earlier_wait_us: float | None  # for work launched before recording; not in the step time


class Spread(msgspec.Struct, frozen=True):
    """Of the selection's time per step."""

    median_us: float
    min_us: float
    max_us: float
    outliers: list[int]  # step numbers


class Overview(Result, frozen=True):
    environment: Environment
    per_step: list[StepRow]
    spread: dict[Clock, Spread | None]
    own_spread: dict[Clock, Spread | None]  # without work that was launched before recording
    device: DeviceTime | None
    critical: CriticalTime | None
    verdict: Verdict | None
    recording_cost: RecordingCost | None


def overview(selected: Selected, verdict: Verdict | None) -> Overview:
    summary, indices, times = selected.summary, selected.step_indices, selected.times
    stage = stage_of(times.row, times.phase)
    tables_ns: dict[Clock, Ints] = {}  # by selected step and stage; only those that are known
    if not selected.is_unseen:
        for clock, time_ns in times.time_ns.items():
            table = np.zeros((len(summary.steps), len(STAGES)), np.int64)
            np.add.at(table, (times.step, stage), time_ns)
            tables_ns[clock] = table[indices]

    def by_stage(clock: Clock, position: int) -> dict[Stage, float] | None:
        if clock not in tables_ns:
            return None
        return dict(zip(STAGES, (tables_ns[clock][position] / 1000).tolist(), strict=True))

    def device_time(steps: list[int]) -> DeviceTime | None:
        activity = summary.activity
        return _device_time([activity[step] for step in steps]) if activity else None

    causes_ns = None  # by step and cause
    if "critical" in tables_ns:
        own = times.where(selected.has_row_of_the_steps[times.row])
        by_cause = own.by_cause().values()
        causes_ns = np.column_stack([sum_by(own.step, ns, len(summary.steps)) for ns in by_cause])
    step_ns, earlier_ns = summary.step_ns, summary.earlier_wait_ns

    def critical_time(steps: list[int]) -> CriticalTime | None:
        if causes_ns is None:
            return None
        sums_ns = np.append(step_ns[steps].sum(), causes_ns[steps].sum(axis=0))
        return CriticalTime(*(sums_ns / 1000).tolist())

    def spreads(is_counted: Mask) -> dict[Clock, Spread | None]:
        sums_ns = {clock: table[:, is_counted].sum(axis=1) for clock, table in tables_ns.items()}
        return {
            clock: _spread(selected, sums_ns[clock]) if clock in sums_ns else None
            for clock in get_args(Clock)
        }

    return Overview(
        **selected.header(),
        environment=summary.environment,
        per_step=[
            StepRow(
                step=summary.steps[index].number,
                wall_us=summary.steps[index].wall_ns / 1000,
                host_us=by_stage("host", position),
                device_us=by_stage("device", position),
                critical_us=by_stage("critical", position),
                device=device_time([index]),
                critical=critical_time([index]),
                idle=summary.steps[index].idle,
                step_us=int(step_ns[index]) / 1000,
                earlier_wait_us=int(earlier_ns[index]) / 1000
                if summary.has_critical_time
                else None,
            )
            for position, index in enumerate(indices)
        ],
        spread=spreads(np.ones(len(STAGES), bool)),
        own_spread=spreads(np.array(STAGES) != "before_recording"),
        device=device_time(indices),
        critical=critical_time(indices),
        verdict=verdict,
        recording_cost=recording_cost(summary, indices),
    )


def _device_time(steps: list[Activity]) -> DeviceTime:
    elapsed_ns = sum(step.elapsed_ns for step in steps)
    compute_ns = sum(step.compute_ns for step in steps)
    communication_ns = sum(step.exposed_communication_ns for step in steps)
    copy_ns = sum(step.exposed_copy_ns for step in steps)
    busy_ns = compute_ns + communication_ns + copy_ns
    edges = (edge for step in steps for edge in (step.first_event_ns, step.last_event_ns))
    edges_ns = [edge for edge in edges if edge is not None]
    return DeviceTime(
        elapsed_us=elapsed_ns / 1000,
        busy_us=busy_ns / 1000,
        compute_us=compute_ns / 1000,
        exposed_communication_us=communication_ns / 1000,
        exposed_copy_us=copy_ns / 1000,
        idle_us=(elapsed_ns - busy_ns) / 1000,
        idle_loading_data_us=sum(step.starved_ns for step in steps) / 1000,
        first_to_last_event_us=(max(edges_ns, default=0) - min(edges_ns, default=0)) / 1000,
    )


def _spread(selected: Selected, time_ns: Ints) -> Spread:
    is_outlier = np.zeros(len(time_ns), bool)
    for alike in selected.alike_steps:
        if len(alike) >= _FEWEST_STEPS_FOR_OUTLIERS:
            median = float(np.median(time_ns[alike]))
            distance = np.abs(time_ns[alike] - median)
            limit = max(_OUTLIER_DEVIATIONS * float(np.median(distance)), _OUTLIER_SHARE * median)
            is_outlier[alike] = distance > limit
    outliers = np.array(selected.step_numbers)[is_outlier].tolist()
    median_us, min_us, max_us = (
        float(pick(time_ns)) / 1000 for pick in (np.median, np.min, np.max)
    )
    return Spread(median_us, min_us, max_us, outliers)
