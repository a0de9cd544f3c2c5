"""Kernels added up by name, with how and from where they were launched."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from tb_modtime.analysis.calls.kernels import (
    KernelRow,
    Kernels,
    KernelTotal,
    _sizes,
    kernel_rows,
)
from tb_modtime.analysis.subject import Subject
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.options.base import Help
from tb_modtime.options.common import TableOptions
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.render.formats.page import page
from tb_modtime.views.view import Command, View
from tb_modtime.wording import duration, mean_calls

KernelSort = Literal["total", "mean", "max", "calls", "name"]


@dataclass(kw_only=True)
class KernelOptions(TableOptions):
    sort: Annotated[KernelSort, Help("the order of the rows")] = "total"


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


def _and_more(first: str, values: Sequence[object]) -> str:
    return f"{first} +{len(values) - 1}" if len(values) > 1 else first


def _occupancy_text(row: KernelRow, _: Kernels) -> str | None:
    return None if row.occupancy_percent is None else f"{row.occupancy_percent:.0f}%"


_YES_OR_NO = {True: "yes", False: "no", None: "unknown"}

_TABLE = RowTable(
    "Kernels",
    "kernels",
    [
        Column("Kernel", "name", "name"),
        Column("Calls", "calls", "count", per_step=True),
        Column("Total", "device_us", "time", per_step=True),
        Column("Share", lambda row, result: (row.device_us, result.total.device_us), "share"),
        Column("Mean", "mean_us", "time"),
        Column("Min", "min_us", "time"),
        Column("Max", "max_us", "time"),
        Column("Grid", lambda row, _: _and_more(_sizes(row.grid), row.geometries), "figure"),
        Column("Block", lambda row, _: _sizes(row.block), "figure"),
        Column("Occupancy", _occupancy_text, "figure", unknown="unknown"),
        Column("Tensor cores", lambda row, _: _YES_OR_NO[row.tensor_cores], "figure"),
        Column("Operator", lambda row, _: _and_more(row.operators[0].name, row.operators)),
        Column("Module", lambda row, _: _and_more(row.modules[0].name, row.modules)),
    ],
    optional=(
        "Module",
        "Operator",
        "Max",
        "Min",
        "Tensor cores",
        "Occupancy",
        "Grid",
        "Block",
    ),
)


def _text(result: Kernels, options: KernelOptions) -> list[Block]:
    total, steps = result.total, len(result.steps)
    if total.calls is None or total.device_us is None or total.transfers_us is None:
        body = [Line("No kernels were recorded here.")]
        return page(_TABLE.heading(result, options), body, result.notes)
    calls = mean_calls(total.calls / steps)
    footer = [
        f"Kernel time total: {duration(total.device_us / steps)} in {calls} calls",
        f"Copies and sets: {duration(total.transfers_us / steps)}",
    ]
    remarks = []
    rows = options.first(result.kernels)
    if any(max(len(row.geometries), len(row.operators), len(row.modules)) > 1 for row in rows):
        remarks.append("+N means N more values, each with less time. --format json lists them.")
    return _TABLE.page(result, options, footer=footer, remarks=remarks)


KERNELS = View(
    name="kernels",
    command=Command("kernels, with the operators and modules that launched them"),
    options=KernelOptions,
    compute=kernels,
    table=_TABLE,
    text=_text,
)
