"""Operators, kernels and calls as text. Times and calls are means per step, except in `calls`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tb_modtime.analysis.calls import CallList, CallRow
from tb_modtime.analysis.kernels import KernelRow, Kernels, Source
from tb_modtime.analysis.operators import OperatorRow, Operators
from tb_modtime.analysis.values import duration, mean_calls, percentage, printable
from tb_modtime.render.page import coverage, page
from tb_modtime.render.table import Line, Row, lay_out
from tb_modtime.trace.notes import counted

_GROUP_TITLES = {"shape": "Input shapes", "module": "Module", "site": "Call site"}
_ON_DEVICE = ("kernel", "copy")


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def short_name(self) -> str: ...


@dataclass(frozen=True)
class Listing:
    """How to print a table."""

    subject: str  # such as " of Net.fc, backward"
    limit: int | None
    full_names: bool

    def name(self, row: Named) -> str:
        return printable(row.name if self.full_names else row.short_name)

    def hidden(self, shown: int, count: int) -> list[str]:
        return [f"Not shown: {counted(count - shown, 'row')}. --limit 0 shows all."] * (
            count > shown
        )

    def remarks(self, rows: Sequence[Named], count: int) -> list[str]:
        remarks = self.hidden(len(rows), count)
        if not self.full_names and any(row.name != row.short_name for row in rows):
            remarks.append("Long names are shortened. --full-names shows them whole.")
        return remarks


def operator_lines(result: Operators, listing: Listing) -> list[Line]:
    rows, total, steps = result.operators[: listing.limit], result.total, len(result.steps)
    title = f"Operators{listing.subject}, {coverage(result.steps, result.notes)}"
    if (whole_us := total.host_us) is None:
        return page(title, [Line("Its operators are unknown.")], result.notes)
    group = [_GROUP_TITLES[result.group_by]] if result.group_by != "name" else []
    header = ["Name", *group, "Self host %", "Self host", "Host %", "Host total", "Host/call"]
    if total.device_us is not None:
        header += ["Self device %", "Self device", "Device total", "Device/call"]

    def cells(row: OperatorRow) -> list[str]:
        key = {"shape": _shapes(row.shapes), "module": row.module, "site": row.site}
        host = [
            *(percentage(row.host_self_us, whole_us), duration(row.host_self_us / steps)),
            *(percentage(row.host_us, whole_us), duration(row.host_us / steps)),
            duration(row.host_us / row.calls),
        ]
        found = [listing.name(row), *(printable(key[result.group_by] or "") for _ in group)]
        found += [""] * len(host) if row.kind in _ON_DEVICE else host
        if row.device_us is not None and row.device_self_us is not None:
            found += [percentage(row.device_self_us, total.device_us or 0)]
            found += [duration(it / steps) for it in (row.device_self_us, row.device_us)]
            found += [duration(row.device_us / row.calls)]
        return [*found, mean_calls(row.calls / steps)]

    body = lay_out(
        [*header, "Calls"], [[Row(cells(it)) for it in rows]], left=range(1 + len(group))
    )
    body += [Line(""), Line(f"Self host time total: {duration(whole_us / steps)}")]
    if total.device_us is not None:
        body.append(Line(f"Self device time total: {duration(total.device_us / steps)}"))
    return page(title, body, result.notes, listing.remarks(rows, len(result.operators)))


def kernel_lines(result: Kernels, listing: Listing) -> list[Line]:
    rows, total, steps = result.kernels[: listing.limit], result.total, len(result.steps)
    title = f"Kernels{listing.subject}, {coverage(result.steps, result.notes)}"
    if total.device_us is None or total.transfers_us is None:
        return page(title, [Line("No kernels were recorded here.")], result.notes)
    header = ["Kernel", "Calls", "Total", "Share", "Mean", "Min", "Max", "Grid", "Block"]
    header += ["Occupancy", "Tensor cores", "Operator", "Module"]

    def cells(row: KernelRow) -> list[str]:
        more = f" +{len(row.geometries) - 1}" * (len(row.geometries) > 1)
        return [
            *(listing.name(row), mean_calls(row.calls / steps), duration(row.device_us / steps)),
            percentage(row.device_us, total.device_us or 0),
            *map(duration, (row.mean_us, row.min_us, row.max_us)),
            *(_geometry(row.grid) + more, _geometry(row.block)),
            "unknown" if row.occupancy_percent is None else f"{row.occupancy_percent:.0f}%",
            {True: "yes", False: "no", None: "unknown"}[row.tensor_cores],
            *(_sources(row.operators), _sources(row.modules)),
        ]

    body = lay_out(header, [[Row(cells(row)) for row in rows]], left=(0, 11, 12))
    calls = mean_calls((total.calls or 0) / steps)
    body += [
        Line(""),
        Line(f"Kernel time total: {duration(total.device_us / steps)} in {calls} calls"),
        Line(f"Copies and sets: {duration(total.transfers_us / steps)}"),
    ]
    remarks = listing.remarks(rows, len(result.kernels))
    if any(len(it.geometries) + len(it.operators) + len(it.modules) > 3 for it in rows):
        remarks.append("+N counts further values with less time. --format json lists them.")
    return page(title, body, result.notes, remarks)


def call_lines(result: CallList, listing: Listing) -> list[Line]:
    rows = result.calls
    has_device = any(row.device_us is not None for row in rows)
    has_shapes = any(row.shapes for row in rows)
    header = ["Name", "Module", "Phase", "Step", "Thread", "Start", "Host", "Self host"]
    header += ["Device", "Self device"] * has_device + ["Input shapes"] * has_shapes

    def cells(row: CallRow) -> list[str]:
        host = [duration(row.host_us), duration(row.host_self_us)]
        return [
            *(
                "  " * min(row.depth, 40) + listing.name(row),
                printable(row.module),
                row.phase or "",
            ),
            *(str(row.step), printable(row.thread), f"{row.start_us / 1000:,.3f} ms"),
            *(["", ""] if row.kind in _ON_DEVICE else host),
            *(duration(it or 0) for it in (row.device_us, row.device_self_us) if has_device),
            *[_shapes(row.shapes)] * has_shapes,
        ]

    left = (0, 1, 2, len(header) - 1) if has_shapes else (0, 1, 2)
    body = lay_out(header, [[Row(cells(row)) for row in rows]], left=left)
    remarks, last = listing.remarks(rows, len(rows)), result.offset + len(rows)
    if len(rows) < result.count:
        shown = (
            f"Calls {result.offset + 1:,} to {last:,}" if rows else "That offset is past the last"
        )
        onward = f" --offset {last} shows the next." * (last < result.count)
        remarks.insert(0, f"{shown} of {result.count:,}.{onward}")
    title = f"Calls{listing.subject}, {coverage(result.steps, result.notes, averaged=False)}"
    return page(title, body, result.notes, remarks)


def _shapes(shapes: list[Any] | None) -> str:
    return "" if shapes is None else str(shapes)


def _geometry(sizes: list[int] | None) -> str:
    return "unknown" if sizes is None else "×".join(map(str, sizes))


def _sources(sources: list[Source]) -> str:
    return printable(sources[0].name) + f" +{len(sources) - 1}" * (len(sources) > 1)
