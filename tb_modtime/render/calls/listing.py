"""The table of single calls."""

from tb_modtime.analysis.calls.listing import CallList
from tb_modtime.options.calls import CallOptions
from tb_modtime.render.calls.times import missing_device_kinds, time_of
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block
from tb_modtime.render.formats.page import coverage
from tb_modtime.wording import moment

CALL_TABLE = RowTable(
    "Calls",
    "calls",
    [
        Column("Name", "name", "name"),
        Column("Module", "module"),
        Column("Phase", "phase"),
        Column("Step", "step", "figure"),
        Column("Thread", "thread", "figure"),
        Column("Start", lambda row, _: moment(row.start_us), "figure"),
        Column("Host", time_of("host_us"), "time"),
        Column("Self host", time_of("host_self_us"), "time"),
        Column("Device", "device_us", "time"),
        Column("Self device", "device_self_us", "time"),
        Column("Input shapes", "shapes"),
    ],
    optional=(
        "Module",
        "Phase",
        "Self host",
        "Self device",
        "Step",
        "Start",
        "Input shapes",
        "Thread",
    ),
)


def calls_text(result: CallList, options: CallOptions) -> list[Block]:
    covered = coverage(result.steps, result.notes, averaged=False)
    heading = f"{options.title('Calls')}, {covered}"
    remarks = [*_page_remarks(result), *missing_device_kinds(options.kinds, result.notes)]
    return CALL_TABLE.page(result, options, heading=heading, remarks=remarks)


def _page_remarks(result: CallList) -> list[str]:
    last = result.offset + len(result.calls)
    if len(result.calls) == result.count:
        return []
    if not result.calls:
        return [f"That offset is past the last of {result.count:,}."]
    remark = f"Calls {result.offset + 1:,} to {last:,} of {result.count:,}."
    return [f"{remark} --offset {last} shows the next." if last < result.count else remark]
