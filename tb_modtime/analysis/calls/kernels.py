"""Kernels added up by name, with how and from where they were launched."""

from collections.abc import Callable
from math import prod
from typing import Any, NamedTuple

import msgspec
import numpy as np

from tb_modtime.analysis.calls.names import distinct_short_names
from tb_modtime.analysis.selection import Result
from tb_modtime.analysis.subject import SelectedCalls, Subject
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.model.arrays import Groups, take
from tb_modtime.options.calls import KernelOptions, KernelSort
from tb_modtime.trace.columns import MISSING, Ints
from tb_modtime.trace.details import Detail
from tb_modtime.trace.tensor_cores import uses_tensor_cores

_THREADS_ABOVE_ZERO_OCCUPANCY = 4096  # over 1% of what an H100 holds


class Launcher(msgspec.Struct, frozen=True):
    """An operator or a module that launched the kernel."""

    name: str
    calls: int
    device_us: float


class Geometry(msgspec.Struct, frozen=True):
    grid: list[int] | None
    block: list[int] | None
    calls: int
    device_us: float


class KernelRow(msgspec.Struct, frozen=True):
    """Its lists have the most time first, except that an unknown geometry comes last."""

    name: str
    short_name: str
    calls: int
    device_us: float
    mean_us: float
    min_us: float
    max_us: float
    grid: list[int] | None  # of the first of `geometries`
    block: list[int] | None
    occupancy_percent: float | None  # the profiler's estimate, weighted by time
    tensor_cores: bool | None
    geometries: list[Geometry]
    operators: list[Launcher]
    modules: list[Launcher]


class KernelTotal(msgspec.Struct, frozen=True):
    calls: int | None
    device_us: float | None
    transfers_us: float | None  # copies and sets, which make up the rest of the tree's device time


class Kernels(Result, frozen=True):
    kernels: list[KernelRow]
    total: KernelTotal


class _Portion(NamedTuple):
    """The launches of one kernel that have the same key, such as their module."""

    key: int
    calls: int
    device_us: float


def kernel_rows(traced: SelectedCalls) -> list[KernelRow]:
    """The most time first."""
    events, calls, details = traced.events, traced.calls, traced.events.trace.details
    launched = np.flatnonzero(traced.is_selected & (calls.kind == CallKind.KERNEL))
    time_ns, detail = calls.device_ns[launched], events.detail(launched)
    groups = Groups(events.name[launched])

    first_alike: dict[str, int] = {}
    geometry_of_detail = [
        first_alike.setdefault(f"{described.grid}{described.block}", index)
        for index, described in enumerate(details)
    ]
    by_geometry = _portions(groups, np.array(geometry_of_detail)[detail], time_ns)
    by_operator = _portions(groups, take(events.name, calls.issuer[launched]), time_ns)
    by_module = _portions(groups, calls.owner[launched], time_ns)
    occupancies = _occupancies(details, groups, detail, time_ns)
    figures = (groups.count(), groups.sum(time_ns), groups.least(time_ns), groups.most(time_ns))

    names = list(map(events.name_of, launched[groups.first].tolist()))
    short_names = distinct_short_names(names)

    rows = []
    for group, (launches, sum_ns, least_ns, most_ns) in enumerate(
        np.column_stack(figures).tolist()
    ):
        name = names[group]
        geometries = [
            Geometry(details[key].grid, details[key].block, count, us)
            for key, count, us in by_geometry[group]
        ]
        geometries.sort(key=lambda geometry: geometry.grid is None)
        row = KernelRow(
            name=name,
            short_name=short_names[name],
            calls=launches,
            device_us=sum_ns / 1000,
            mean_us=round(sum_ns / launches) / 1000,
            min_us=least_ns / 1000,
            max_us=most_ns / 1000,
            grid=geometries[0].grid,
            block=geometries[0].block,
            occupancy_percent=occupancies[group],
            tensor_cores=uses_tensor_cores(name),
            geometries=geometries,
            operators=[
                Launcher("no launch recorded" if key == MISSING else events.names[key], count, us)
                for key, count, us in by_operator[group]
            ],
            modules=[
                Launcher(traced.selected.row_name(key), count, us)
                for key, count, us in by_module[group]
            ],
        )
        rows.append(row)
    return sorted(rows, key=lambda row: -row.device_us)


def _portions(by_kernel: Groups, key: Ints, time_ns: Ints) -> list[list[_Portion]]:
    """For each kernel, its launches split by the key, with the most time first."""
    split = Groups(by_kernel.of_entry, key)
    sum_ns = split.sum(time_ns)
    table = np.column_stack(
        (by_kernel.of_entry[split.first], key[split.first], split.count(), sum_ns)
    )
    portions: list[list[_Portion]] = [[] for _ in range(len(by_kernel))]
    for kernel, value, count, nanoseconds in table[np.argsort(-sum_ns)].tolist():
        portions[kernel].append(_Portion(value, count, nanoseconds / 1000))
    return portions


def _occupancies(
    details: tuple[Detail, ...], groups: Groups, detail: Ints, time_ns: Ints
) -> list[float | None]:
    percent = np.array(list(map(_occupancy, details)), float)[detail]
    weight = np.where(np.isfinite(percent), np.maximum(time_ns, 1), 0)
    weighted = np.bincount(groups.of_entry, np.nan_to_num(percent) * weight, len(groups))
    return [
        round(part / whole, 2) if whole else None
        for part, whole in zip(weighted.tolist(), groups.sum(weight).tolist(), strict=True)
    ]


def _occupancy(detail: Detail) -> float | None:
    """The profiler writes 0 when its estimate fails, as it does for the largest products."""
    threads = prod(detail.grid or ()) * prod(detail.block or ())
    has_failed = detail.occupancy_percent == 0 and threads >= _THREADS_ABOVE_ZERO_OCCUPANCY
    return None if has_failed else detail.occupancy_percent


def kernels(subject: Subject, options: KernelOptions) -> Kernels:
    traced = subject.in_trace()
    selected, calls = traced.selected, traced.calls
    total = KernelTotal(None, None, None)
    if selected.summary.has_device and not selected.is_unseen:
        kernel_ns, copy_ns = (
            calls.device_ns[traced.is_selected & (calls.kind == kind)]
            for kind in (CallKind.KERNEL, CallKind.COPY)
        )
        total = KernelTotal(len(kernel_ns), int(kernel_ns.sum()) / 1000, int(copy_ns.sum()) / 1000)
    keys: dict[KernelSort, Callable[[KernelRow], Any]] = {
        "total": lambda row: -row.device_us,
        "mean": lambda row: -row.mean_us,
        "max": lambda row: -row.max_us,
        "calls": lambda row: -row.calls,
        "name": lambda row: row.short_name,
    }
    rows = sorted(kernel_rows(traced), key=keys[options.sort])
    return Kernels(**selected.header(), kernels=rows, total=total)
