"""Kernels added up by name, with how and from where they were launched."""

from collections.abc import Callable, Iterator
from math import prod

import msgspec
import numpy as np

from tb_modtime.analysis.events import Events
from tb_modtime.analysis.names import short_name, uses_tensor_cores
from tb_modtime.analysis.selection import Result, Selection
from tb_modtime.attribute.calls import Kind
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import take
from tb_modtime.trace.columns import MISSING, Ints
from tb_modtime.trace.details import Detail

_THREADS_ABOVE_ZERO_OCCUPANCY = 4096  # over 1% of what an H100 holds


class Source(msgspec.Struct, frozen=True):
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
    operators: list[Source]
    modules: list[Source]


class KernelTotal(msgspec.Struct, frozen=True):
    calls: int | None
    device_us: float | None
    transfers_us: float | None  # copies and sets, which make up the rest of the tree's device time


class Kernels(Result, frozen=True):
    kernels: list[KernelRow]
    total: KernelTotal


def kernels(events: Events, selection: Selection) -> Kernels:
    """Rows come with the most time first."""
    selected, held = events.select(selection)
    calls, details = events.calls, events.trace.details
    rows = np.flatnonzero(held & (calls.kind == Kind.KERNEL))
    time_ns, detail = calls.device_ns[rows], events.detail(rows)
    groups = Groups(events.name[rows])

    def parts(key: Ints) -> list[list[tuple[int, int, float]]]:
        """For each kernel, the key, calls and time of each of its parts."""
        split = Groups(groups.of_row, key)
        part_ns = split.sum(time_ns)
        columns = (groups.of_row[split.first], key[split.first], split.count(), part_ns)
        found: list[list[tuple[int, int, float]]] = [[] for _ in range(len(groups))]
        for group, value, count, ns in np.column_stack(columns)[np.argsort(-part_ns)].tolist():
            found[group].append((value, count, ns / 1000))
        return found

    def sources(key: Ints, name_of: Callable[[int], str]) -> Iterator[list[Source]]:
        for each in parts(key):
            yield [Source(name_of(value), count, us) for value, count, us in each]

    first_alike: dict[str, int] = {}
    geometry = [first_alike.setdefault(f"{it.grid}{it.block}", at) for at, it in enumerate(details)]
    geometries = (
        sorted(
            (Geometry(details[at].grid, details[at].block, count, us) for at, count, us in each),
            key=lambda it: it.grid is None,
        )
        for each in parts(np.array(geometry)[detail])
    )
    by_operator = sources(
        take(events.name, calls.issuer[rows]),
        lambda name: "no launch recorded" if name == MISSING else events.names[name],
    )
    figures = (groups.count(), groups.sum(time_ns), groups.least(time_ns), groups.most(time_ns))
    table = [
        KernelRow(
            name=events.names[name],
            short_name=short_name(events.names[name]),
            calls=count,
            device_us=whole / 1000,
            mean_us=round(whole / count) / 1000,
            min_us=least / 1000,
            max_us=most / 1000,
            grid=launched[0].grid,
            block=launched[0].block,
            occupancy_percent=occupancy,
            tensor_cores=uses_tensor_cores(events.names[name]),
            geometries=launched,
            operators=operators,
            modules=modules,
        )
        for (name, count, whole, least, most), occupancy, launched, operators, modules in zip(
            np.column_stack((events.name[rows[groups.first]], *figures)).tolist(),
            _occupancies(events, groups, detail, time_ns),
            geometries,
            by_operator,
            sources(calls.owner[rows], selected.owner_name),
            strict=True,
        )
    ]
    total = KernelTotal(None, None, None)
    if selected.has_device and not selected.is_unseen:
        transfers_ns = calls.device_ns[held & (calls.kind == Kind.COPY)].sum()
        total = KernelTotal(len(rows), int(time_ns.sum()) / 1000, int(transfers_ns) / 1000)
    table.sort(key=lambda row: -row.device_us)
    return Kernels(**selected.header(), kernels=table, total=total)


def _occupancies(events: Events, groups: Groups, detail: Ints, time_ns: Ints) -> list[float | None]:
    percent = np.array(list(map(_occupancy, events.trace.details)), float)[detail]
    weight = np.maximum(time_ns, 1) * np.isfinite(percent)
    weighted = np.bincount(groups.of_row, np.nan_to_num(percent) * weight, len(groups))
    return [
        round(part / whole, 2) if whole else None
        for part, whole in zip(weighted.tolist(), groups.sum(weight).tolist(), strict=True)
    ]


def _occupancy(detail: Detail) -> float | None:
    """The profiler writes 0 when its estimate fails, as it does for the largest products."""
    threads = prod(detail.grid or ()) * prod(detail.block or ())
    has_failed = detail.occupancy_percent == 0 and threads >= _THREADS_ABOVE_ZERO_OCCUPANCY
    return None if has_failed else detail.occupancy_percent
