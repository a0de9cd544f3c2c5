"""The own work of each layer against the roof. The same layer in repeated blocks counts as one."""

import re
from collections import defaultdict

import msgspec
import numpy as np

from tb_modtime.analysis.roof.roof import Floats, Limit, Roof, known_roof, roof_of, why_no_roof
from tb_modtime.analysis.roof.sums import RoofSums, bound_of, roof_sums
from tb_modtime.analysis.selection import Result, Selected
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.trace.peaks import Precision

_INDEX = re.compile(r"(?<=\.)\d+(?=\.)")
_LEADS = 3


class Layer(msgspec.Struct, frozen=True):
    """Without the modules inside it. FLOPs and bytes are of the operators with a least time."""

    name: str  # a path, a pattern such as `Net.blocks.*.fc`, or the name of an outside row
    class_name: str | None = msgspec.field(name="class")
    rows: list[str]  # what `--module` takes for each; the one with the most to gain comes first
    critical_us: float
    time_us: float  # the device's, or else the host's
    flops: float
    bytes: float
    formula_us: float  # the time of the operators with a least time
    least_us: float
    assumed_us: float  # the part of that in the other operators, which count as measured
    bound: Limit
    number_types: list[str]  # of its FLOPs
    headroom_us: float


class Roofline(Result, frozen=True):
    roof: Roof | None
    missing: str | None  # why no least time is known
    layers: list[Layer]  # the most headroom first


class Lead(msgspec.Struct, frozen=True):
    """A row with much to gain, without the modules inside it."""

    name: str  # as in `Layer`, like the next
    rows: list[str]
    gain_us: float
    is_at_roof: bool  # most of the gain is headroom, and not work that is taken to be free


def roofline(selected: Selected) -> Roofline:
    summary = selected.summary
    roof = roof_of(summary, selected.selection)
    if roof is None or not roof.is_known:
        return Roofline(**selected.header(), roof=roof, missing=why_no_roof(summary), layers=[])
    return Roofline(**selected.header(), roof=roof, missing=None, layers=_layers(selected, roof))


def leads(selected: Selected) -> list[Lead]:
    """The three rows with the most to gain. Work without a least time counts as if it were free."""
    if not selected.summary.has_critical_time:
        return []
    times, found = selected.times, []
    gain_ns = sum_by(times.row, times.time_ns["critical"], len(selected.rows)).astype(np.float64)
    headroom_ns = np.zeros_like(gain_ns)
    if roof := known_roof(selected.summary, selected.selection):
        sums = roof_sums(selected, roof)
        if sums.most_gain_ns.any():
            gain_ns, headroom_ns = sums.most_gain_ns.sum(axis=1), sums.headroom_ns.sum(axis=1)
    for name, members in _repeats(selected.rows, gain_ns):
        most_ns, keys = float(gain_ns[members].sum()), list(map(selected.row_key, members))
        is_at_roof = bool(2 * headroom_ns[members].sum() > most_ns)
        found.append(Lead(name, keys, round(most_ns) / 1000, is_at_roof))
    return sorted(found, key=lambda lead: -lead.gain_us)[:_LEADS]


def _layers(selected: Selected, roof: Roof) -> list[Layer]:
    times, rows = selected.times, selected.rows
    by_row = np.stack(roof_sums(selected, roof)).sum(axis=2)
    critical_ns, time_ns = (
        sum_by(times.row, times.time_ns[clock], len(rows))
        for clock in ("critical", selected.summary.work_clock)
    )
    own, types, layers = RoofSums(*by_row), _number_types(selected, roof), []
    for name, members in _repeats(rows, own.headroom_ns + (own.formula_ns > 0)):
        sums = RoofSums(*by_row[:, members].sum(axis=1))
        layers.append(
            Layer(
                name=name,
                class_name=rows[members[0]].class_name,
                rows=list(map(selected.row_key, members)),
                critical_us=int(critical_ns[members].sum()) / 1000,
                time_us=int(time_ns[members].sum()) / 1000,
                flops=float(sums.flops),
                bytes=float(sums.moved),
                formula_us=float(sums.formula_ns) / 1000,
                least_us=float(sums.least_ns) / 1000,
                assumed_us=float(sums.without_formula_ns) / 1000,
                number_types=sorted({name for row in members for name in types[row]}),
                bound=bound_of(float(sums.compute_bound_ns), float(sums.memory_bound_ns)),
                headroom_us=round(float(sums.headroom_ns)) / 1000,
            )
        )
    return sorted(layers, key=lambda layer: -layer.headroom_us)


def _number_types(selected: Selected, roof: Roof) -> dict[int, set[str]]:
    """By row, those that have a peak."""
    assert selected.summary.loads
    loads, types = selected.narrow(selected.summary.loads), defaultdict(set)
    loads = loads.where((loads.flops > 0) & (roof.flops_per_ns()[loads.precision] > 0))
    for row, precision in set(zip(loads.row.tolist(), loads.precision.tolist(), strict=True)):
        types[row].add(Precision(precision).label)
    return types


def _repeats(rows: Rows, weight: Floats) -> list[tuple[str, list[int]]]:
    """The rows with a weight, each with its repeats and the heaviest first.

    Repeats have one class, and their paths differ only in the numbers of the blocks around them.
    """
    groups = defaultdict(list)
    for row in np.argsort(-weight, kind="stable")[: np.count_nonzero(weight)].tolist():
        if row != Outside.BEFORE_RECORDING:
            groups[_INDEX.sub("*", rows[row].path), rows[row].class_name].append(row)
    return [
        (pattern if len(members) > 1 else rows[members[0]].path, members)
        for (pattern, _), members in groups.items()
    ]
