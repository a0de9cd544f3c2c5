"""The tree's flat lists as text and CSV."""

from tb_modtime.analysis.tree.ranking import RankedRow, Ranking
from tb_modtime.options.tree import TreeOptions, TreeSort
from tb_modtime.render.formats.columns import Column, RowTable
from tb_modtime.render.formats.layout import Block, Line
from tb_modtime.render.formats.page import coverage, page
from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.wording import duration, percentage, quantity


def _table(result: Ranking, sort: TreeSort = "model") -> RowTable:
    def time(title: str, field: str, unknown: str = "") -> Column:
        return Column(title, field, "time", per_step=True, unknown=unknown)

    def count(title: str, field: str) -> Column:
        def text(row: RankedRow, _: Ranking) -> str | None:
            return None if getattr(row, field) is None else quantity(getattr(row, field))

        return Column(title, text, "figure")

    def share(row: RankedRow, _: Ranking) -> tuple[float, float] | None:
        self_us = getattr(row, f"{result.clock}_self_us")
        return None if self_us is None else (self_us, result.whole_us)

    if result.group_by:
        names = [Column("Class", "name"), Column("Modules", "modules", "count")]
        phases = [time("Forward", "forward_us"), time("Backward", "backward_us")]
    else:
        names = [Column("Module", "name"), Column("Class", "class_name")]
        phases = [time("Self fwd", "forward_self_us"), time("Self bwd", "backward_self_us")]
    columns = [
        *names,
        time("Self", f"{result.clock}_self_us", "unknown"),
        Column("Share", share, "share"),
        *phases,
        time("Total", f"{result.clock}_us"),
        Column("Calls", "calls", "count", per_step=True),
        count("Params", "parameters"),
        count("Trainable", "trainable_parameters"),
    ]
    optional = ["Calls", "Params", "Trainable"]
    if not result.group_by:
        optional[:0] = ["Self fwd", "Self bwd", "Class", "Total"]
    if any(row.headroom_self_us is not None for row in result.rows):
        columns.insert(len(names) + 2, time("Headroom", "headroom_self_us"))
        optional += ["Headroom"] if sort != "headroom" else []
    times = [field for field in RankedRow.__struct_fields__ if field.endswith("_us")]
    return RowTable("Modules", "rows", columns, optional, other_sums=times)


def ranking_text(result: Ranking, options: TreeOptions) -> list[Block]:
    table = _table(result, options.sort)
    title = options.title(f"{result.clock.title()} time")
    title += " by class" if result.group_by else " by module"
    if result.phase:
        title += f", {result.phase}"
    body = table.lines(result, options)
    remarks = table.remarks(result, options)
    whole = "step" if result.is_step else f"{result.clock} time"
    if result.self_us is not None:
        body += [
            Line(""),
            Line(
                f"Self time of all {'selected ' if options.module else ''}modules: "
                f"{duration(result.self_us / len(result.steps))}, "
                f"{percentage(result.self_us, result.whole_us)} of the "
                f"{'range' if options.range else whole}"
            ),
        ]
    if result.group_by and not result.phase:
        remarks.append("Total also holds any recompute and communication.")
    if options.sort == "headroom":
        remarks.append(
            "Headroom is the most that the step gains if a row's own work is at its roof."
        )
    remarks.append("Share is of self time, which leaves out the modules inside.")
    return page(f"{title}, {coverage(result.steps, result.notes)}", body, result.notes, remarks)


def ranking_csv(result: Ranking) -> Sheet:
    return _table(result).csv(result).ending_with(["headroom_self_us"])


def first_rows(result: Ranking, options: TreeOptions) -> Ranking:
    return _table(result).limited(result, options)
