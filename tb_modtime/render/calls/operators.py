"""The table of operators."""

from collections.abc import Callable

from tb_modtime.analysis.calls.operators import OperatorRow, Operators
from tb_modtime.options.calls import OperatorOptions
from tb_modtime.render.calls.times import missing_device_kinds, time_of
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.render.formats.page import page
from tb_modtime.wording import duration


def _share(field: str, whole: str) -> Callable[[OperatorRow, Operators], object]:
    def part_and_whole(row: OperatorRow, result: Operators) -> object:
        time_us = time_of(field)(row, result)
        return None if time_us is None else (time_us, getattr(result.total, whole))

    return part_and_whole


def _per_call(field: str) -> Callable[[OperatorRow, Operators], float | None]:
    def mean(row: OperatorRow, result: Operators) -> float | None:
        time_us = time_of(field)(row, result)
        return None if time_us is None else time_us / row.calls

    return mean


OPERATOR_TABLE = RowTable(
    "Operators",
    "operators",
    [
        Column("Name", "name", "name"),
        Column("Input shapes", "shapes"),
        Column("Module", "module"),
        Column("Call site", "site"),
        Column("Self host %", _share("host_self_us", "host_us"), "share"),
        Column("Self host", time_of("host_self_us"), "time", per_step=True),
        Column("Host %", _share("host_us", "host_us"), "share"),
        Column("Host total", time_of("host_us"), "time", per_step=True),
        Column("Host/call", _per_call("host_us"), "time"),
        Column("Self device %", _share("device_self_us", "device_us"), "share"),
        Column("Self device", "device_self_us", "time", per_step=True),
        Column("Device total", "device_us", "time", per_step=True),
        Column("Device/call", _per_call("device_us"), "time"),
        Column("Calls", "calls", "count", per_step=True),
    ],
    optional=(
        *("Self device %", "Device total", "Self host %", "Host total"),
        *("Device/call", "Host/call", "Host %"),
    ),
    other_sums=("host_us", "host_self_us"),
    other_keys=("kind",),
    only_in_json=("example",),
)


def operators_text(result: Operators, options: OperatorOptions) -> list[Block]:
    total, steps = result.total, len(result.steps)
    if total.host_us is None:
        body = [Line("Its operators are unknown.")]
        return page(OPERATOR_TABLE.heading(result, options), body, result.notes)
    footer = [f"Self host time total: {duration(total.host_us / steps)}"]
    if total.device_us is not None:
        footer.append(f"Self device time total: {duration(total.device_us / steps)}")
    remarks = missing_device_kinds(options.kinds, result.notes)
    return OPERATOR_TABLE.page(result, options, footer=footer, remarks=remarks)
