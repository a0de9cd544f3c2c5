"""The ranks of a job as text, with means per step, and as CSV."""

from msgspec.structs import replace

from tb_modtime.analysis.job.result import CollectiveRow, HeatRow, RankRow
from tb_modtime.options.ranks import RankOptions
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, hidden_rows, page
from tb_modtime.render.formats.sheet import Sheet, sheet_of
from tb_modtime.render.ranks.verdict import Ranks
from tb_modtime.wording import duration, mean_calls, printable, size

_MOST_MODULES = 8


def ranks_text(result: Ranks, options: RankOptions) -> list[Block]:
    shown = _ranks_to_show(result.ranks, options.limit)
    body: list[Block] = [Line(printable(result.verdict), "bold")]
    body += [Line(""), *_rank_table(result, shown)]
    if len(result.ranks) > 1 and result.heat_map:
        modules = result.heat_map[: min(options.limit, _MOST_MODULES) if options.limit else None]
        body += [Line(""), *_module_table(result, modules)]
        body += [Line(remark, "dim") for remark in hidden_rows(len(modules), len(result.heat_map))]
    if collectives := options.first(result.collectives):
        body += [Line(""), *_collective_table(collectives, len(result.steps))]
    remarks = hidden_rows(len(shown), len(result.ranks))
    remarks += hidden_rows(len(collectives), len(result.collectives))
    if any(row.waiting_us for row in result.ranks):
        remarks.append("A rank that waits long is not the slow one: it waits for another.")
    if result.bubble_us is not None:
        remarks.append("The bubble is the part of waiting in which a stage is idle for another.")
    return page(f"Ranks, {coverage(result.steps, result.notes)}", body, result.notes, remarks)


def ranks_csv(result: Ranks) -> Sheet:
    sums = [name for name in RankRow.__struct_fields__ if name.endswith("_us")]
    return sheet_of(RankRow, result.ranks, after={"steps": len(result.steps)}, sums=sums)


def _ranks_to_show(ranks: list[RankRow], limit: int | None) -> list[RankRow]:
    """Past the limit, those that wait least and those that wait most."""
    if not limit or len(ranks) <= limit:
        return ranks
    by_wait, half = sorted(ranks, key=lambda row: row.waiting_us or 0), limit // 2
    return by_wait[: limit - half] + by_wait[len(by_wait) - half :]


def _rank_table(result: Ranks, shown: list[RankRow]) -> list[Block]:
    steps, rows = len(result.steps), []
    for row in shown:
        times = (
            row.step_us,
            row.compute_us,
            row.communication_us,
            row.overlap_us,
            row.waiting_us,
        )
        cells = ["unknown" if time_us is None else duration(time_us / steps) for time_us in times]
        if result.bubble_us is not None:
            cells.append("-" if row.bubble_us is None else duration(row.bubble_us / steps))
        is_late = result.straggler and result.straggler.rank == row.rank
        rows.append(
            TextRow([str(row.rank), printable(row.worker), *cells], "yellow" if is_late else "")
        )
    header = ["Rank", "Worker", "Step", "Compute", "Communication", "Overlap", "Waiting"]
    if result.bubble_us is not None:
        header.append("Bubble")
    return lay_out(header, [rows], left=(1,), optional=("Worker",))


def _module_table(result: Ranks, modules: list[HeatRow]) -> list[Block]:
    steps = len(result.steps)

    def text_row(row: HeatRow, style: str = "") -> TextRow:
        by_rank = zip(row.self_us, result.ranks, strict=True)
        known = [(time_us, rank.rank) for time_us, rank in by_rank if time_us is not None]
        cells = [printable(row.module), duration(row.median_us / steps)]
        for time_us, rank in (min(known), max(known)):
            cells += [duration(time_us / steps), str(rank)]
        return TextRow(cells, style)

    selected = []
    if whole := result.selected:
        selected.append(text_row(replace(whole, module=f"All of {whole.module}"), "bold"))
    header = [f"Self {result.clock} time", "Median", "Least", "On rank", "Most", "On rank"]
    return lay_out(header, [list(map(text_row, modules)), selected])


def _collective_table(collectives: list[CollectiveRow], steps: int) -> list[Block]:
    rows = []
    for row in collectives:
        cells = [printable(row.kind), "unknown" if row.bytes is None else size(row.bytes)]
        cells += [
            mean_calls(row.calls / steps),
            *map(duration, (row.mean_us, row.min_us, row.max_us)),
        ]
        cells.append("-" if row.transfer_us is None else duration(row.transfer_us))
        cells.append("-" if row.bus_gbps is None else f"{row.bus_gbps:.3g}")
        rows.append(TextRow(cells))
    header = ["Collective", "Size", "Calls", "Mean", "Min", "Max", "Transfer", "Bus GB/s"]
    return lay_out(header, [rows], optional=("Min", "Max"))
