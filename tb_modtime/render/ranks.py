"""The ranks of a job as text."""

import textwrap

from tb_modtime.analysis.compare.ranks import HeatRow, RankRow, Ranks
from tb_modtime.analysis.values import duration, mean_calls, printable, size
from tb_modtime.render.listings import Listing
from tb_modtime.render.page import coverage, page
from tb_modtime.render.table import Line, Row, lay_out

_TEXT_WIDTH = 100
_MODULES = 8


def rank_lines(result: Ranks, listing: Listing) -> list[Line]:
    steps = len(result.steps)

    def rank_row(row: RankRow) -> Row:
        times = (
            row.elapsed_us,
            row.compute_us,
            row.communication_us,
            row.overlap_us,
            row.waiting_us,
        )
        cells = ["unknown" if it is None else duration(it / steps) for it in times]
        is_late = result.straggler and result.straggler.rank == row.rank
        return Row([str(row.rank), printable(row.worker), *cells], "yellow" if is_late else "")

    def module_row(row: HeatRow) -> Row:
        known = [
            (us, it.rank)
            for us, it in zip(row.self_us, result.ranks, strict=True)
            if us is not None
        ]
        extremes = [
            text
            for us, rank in (min(known), max(known))
            for text in (duration(us / steps), str(rank))
        ]
        return Row([printable(row.module), duration(row.median_us / steps), *extremes])

    shown = result.ranks
    if listing.limit and len(shown) > listing.limit:  # those that wait least and most
        by_wait = sorted(shown, key=lambda row: row.waiting_us or 0)
        half = listing.limit // 2
        shown = by_wait[: listing.limit - half] + by_wait[len(by_wait) - half :]
    header = ["Rank", "Worker", "Step", "Compute", "Communication", "Overlap", "Waiting"]
    body = [Line(it, "bold") for it in textwrap.wrap(printable(result.verdict), _TEXT_WIDTH)]
    body += [Line(""), *lay_out(header, [list(map(rank_row, shown))], left=(1,))]
    if len(result.ranks) > 1 and result.heat_map:
        header = [f"Self {result.clock} time", "Median", "Least", "On rank", "Most", "On rank"]
        modules = result.heat_map[: listing.limit and min(listing.limit, _MODULES)]
        body += [Line(""), *lay_out(header, [list(map(module_row, modules))])]
        body += [Line(it, "dim") for it in listing.hidden(len(modules), len(result.heat_map))]
    if result.collectives:
        rows = [
            Row(
                [
                    *(printable(it.kind), "unknown" if it.bytes is None else size(it.bytes)),
                    *(
                        mean_calls(it.calls / steps),
                        *map(duration, (it.mean_us, it.min_us, it.max_us)),
                    ),
                ]
            )
            for it in result.collectives[: listing.limit]
        ]
        body += [Line(""), *lay_out(["Collective", "Size", "Calls", "Mean", "Min", "Max"], [rows])]
    remarks = listing.hidden(len(shown), len(result.ranks))
    remarks += listing.hidden(len(result.collectives[: listing.limit]), len(result.collectives))
    if any(row.waiting_us for row in result.ranks):
        remarks.append(
            "A rank that waits long is the victim. The straggler is the one that waits least."
        )
    return page(f"Ranks, {coverage(result.steps, result.notes)}", body, result.notes, remarks)
