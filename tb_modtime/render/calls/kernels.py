"""The table of kernels."""

from collections.abc import Sequence

from tb_modtime.analysis.calls.kernels import KernelRow, Kernels
from tb_modtime.options.calls import KernelOptions
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.render.formats.page import missing_gpu, page
from tb_modtime.wording import duration, mean_calls


def _sizes(sizes: list[int] | None) -> str:
    return "unknown" if sizes is None else "×".join(map(str, sizes))


def _and_more(first: str, values: Sequence[object]) -> str:
    return f"{first} +{len(values) - 1}" if len(values) > 1 else first


def _occupancy_text(row: KernelRow, _: Kernels) -> str | None:
    return None if row.occupancy_percent is None else f"{row.occupancy_percent:.0f}%"


_YES_OR_NO = {True: "yes", False: "no", None: "unknown"}

KERNEL_TABLE = RowTable(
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


def kernels_text(result: Kernels, options: KernelOptions) -> list[Block]:
    total, steps = result.total, len(result.steps)
    if total.calls is None or total.device_us is None or total.transfers_us is None:
        body = [Line("No kernels were recorded here.")]
        return page(
            KERNEL_TABLE.heading(result, options), body, result.notes, missing_gpu(result.notes)
        )
    calls = mean_calls(total.calls / steps)
    footer = [
        f"Kernel time total: {duration(total.device_us / steps)} in {calls} calls",
        f"Copies and sets: {duration(total.transfers_us / steps)}",
    ]
    remarks = []
    rows = options.first(result.kernels)
    if any(max(len(row.geometries), len(row.operators), len(row.modules)) > 1 for row in rows):
        remarks.append("+N means N more values, each with less time. --format json lists them.")
    return KERNEL_TABLE.page(result, options, footer=footer, remarks=remarks)
