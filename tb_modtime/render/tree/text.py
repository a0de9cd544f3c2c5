"""The module tree as text. Times are means per step."""

import math
from collections.abc import Iterator

from tb_modtime.analysis.tree.arrange import clock_of
from tb_modtime.analysis.tree.by_time import MINOR_SHARE, PartSizes, time_outline
from tb_modtime.analysis.tree.outline import Outline
from tb_modtime.analysis.tree.result import (
    BEFORE_RECORDING_NAME,
    ModuleRow,
    ModuleTree,
    PartRow,
    RowFigures,
)
from tb_modtime.analysis.tree.sums import Forest
from tb_modtime.model.measurements import PHASES
from tb_modtime.options.tree import TreeOptions
from tb_modtime.render.formats.layout import Block, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, page, verdict_lines
from tb_modtime.render.tree.outline import heading_rows, labelled, left_out, legend
from tb_modtime.render.tree.roof import roof_cells, roof_remarks, roof_titles
from tb_modtime.wording import (
    duration,
    flops,
    mean_calls,
    percentage,
    printable,
    quantity,
)

_FLOP_TITLES = {"forward": "Fwd FLOPs", "backward": "Bwd FLOPs", "recompute": "Recomputed"}
_SORT_TITLES = {
    "self": "Self",
    "critical": "Critical",
    "calls": "Calls",
    "parameters": "Params",
    "flops": "FLOPs",
    "headroom": "Headroom",
}
_BLANK_MARKS = ("–", "–²", "–³", "–⁴", "–⁵", "–⁶", "–⁷", "–⁸", "–⁹")  # one for each reason
_STANDS_OUT = (
    "! marks a module that took much longer than its repeats, so it is not in their sum. Only "
    "the slow modules inside it are listed. On a busy machine, record more steps to be sure."
)


def tree_text(tree: ModuleTree, options: TreeOptions) -> list[Block]:
    """Columns and outside rows with nothing in them are left out."""
    table, forest = _TreeTable(tree, options), Forest.of(tree, options.peak_tflops)
    outline = time_outline(tree, forest, options)
    modules = heading_rows(outline)
    for row in outline.rows:
        total = forest.sum(row.modules)
        unnamed = table.module_row("", total, "")
        modules.append(labelled(row, list(unnamed.cells[1:]), unnamed.style))
        modules += table.part_rows(total.parts, row.depth, row.indent)
    selected = []
    if tree.selected and tree.selected.sum and len(tree.selected.matches) > 1:
        label = f"All {len(tree.selected.matches):,} matches"
        selected.append(table.module_row(label, tree.selected.sum, "bold"))
    body = lay_out(
        table.header,
        [modules, *_outside_sections(tree, table, options, selected)],
        optional=table.optional,
        only_if_wide=table.only_if_wide,
    )
    title = f"{options.title(f'{table.clock.title()} time')}, {coverage(tree.steps, tree.notes)}"
    verdict = verdict_lines(None if tree.selected else tree.verdict)  # it is on the whole step
    remarks = list(_remarks(tree, outline, table, options))
    if forest.tops:
        remarks += _parameter_count(forest.sum(forest.tops))
    if tree.modules and not tree.has_shapes:
        remarks.append("FLOPs not counted: add record_shapes=True")
    remarks += roof_remarks(tree, options)
    return page(title, [*verdict, *body], tree.notes, remarks)


def _outside_sections(
    tree: ModuleTree, table: "_TreeTable", options: TreeOptions, selected: list[TextRow]
) -> list[list[TextRow]]:
    outside, loose, earlier = [], [], []
    for row in tree.outside:
        time_us = getattr(row, f"{table.clock}_us")
        if not time_us and not row.critical_us:
            continue
        if row.name == BEFORE_RECORDING_NAME:
            earlier.append(table.earlier_row(row.name, time_us, row.critical_us))
            continue
        outside.append(table.sum_row(row.name, time_us, row.critical_us, row))
        if not row.is_merged:
            outside += table.part_rows(row.parts)
    is_merged = any(row.is_merged for row in tree.outside)
    if is_merged and (parts := list(table.part_rows(tree.loose_parts))):
        loose = [
            TextRow(
                ["“Operators outside modules” and “other” above, by range and function:"], "dim"
            ),
            *parts,
        ]
    if options.range:
        name = "Range"
    else:
        name = "Step" if tree.is_step(table.clock) else f"All {table.clock} time"
    whole = table.sum_row(name, table.whole_us, tree.whole_us("critical"), tree.total, "bold")
    return [outside, loose, [*selected, whole], earlier]


def _remarks(
    tree: ModuleTree, outline: Outline, table: "_TreeTable", options: TreeOptions
) -> Iterator[str]:
    if not options.range and not tree.is_step(table.clock):
        step = duration(tree.total.step_us / len(tree.steps))
        yield f"The step takes {step}. Shares are of the {table.clock} time."
    yield from legend(outline, _STANDS_OUT)
    if table.blanks:
        yield "   ".join(f"{mark} {reason}" for reason, mark in table.blanks.items())
    if "Critical" in table.header and tree.total.device_us is not None:
        yield "Critical is how long a row holds the step up. --clock critical has more."
    yield from left_out(outline, "depth or threshold")
    if table.has_ranges and not options.range:
        yield (
            "A range's row has only its part of the row above. --range NAME has all that it runs."
        )
    if table.has_hidden_functions:
        yield (
            f"Not shown: functions with a share under {MINOR_SHARE:.0%}. A lower --threshold, "
            "such as 0.1%, shows more."
        )


def _parameter_count(row: ModuleRow) -> Iterator[str]:
    if row.parameters and row.trainable_parameters is not None:
        share = percentage(row.trainable_parameters, row.parameters)
        yield f"Trainable parameters: {row.trainable_parameters:,} of {row.parameters:,} ({share})"


class _TreeTable:
    """Chooses the columns for a tree, and fills them in for each kind of row."""

    def __init__(self, tree: ModuleTree, options: TreeOptions) -> None:
        self.clock = clock_of(tree, options)
        self.whole_us = tree.whole_us(self.clock)
        self._steps = len(tree.steps)
        self._depth = options.depth
        self._least_share = options.threshold / 100
        self._sizes = PartSizes(tree, self.clock)
        self.has_hidden_functions = self.has_ranges = False  # among the rows made so far
        self.blanks: dict[str, str] = {}  # the mark of each reason in those rows
        outside_parts = [part for row in tree.outside for part in row.parts]
        self._phases = [
            phase
            for phase in PHASES
            if phase in ("forward", "backward")
            or any(row.phase_us(phase, self.clock) for row in tree.modules)
            or any(getattr(getattr(part, phase), f"{self.clock}_us") for part in outside_parts)
        ]
        self._flop_phases = [phase for phase in self._phases if phase in _FLOP_TITLES]
        self.header = ["Module", *map(str.title, self._phases), "Total", "Self", "Share"]
        if tree.total.critical_us is not None and self.clock != "critical":
            self.header.append("Critical")
        self.header.append("Calls")
        if any(row.parameters is not None for row in tree.modules):
            self.header.append("Params")
        if any(row.trainable_parameters not in (None, row.parameters) for row in tree.modules):
            self.header.append("Trainable")
        if tree.total.flops or any(row.count("flops") for row in tree.modules):
            self.header += [_FLOP_TITLES[phase] for phase in self._flop_phases]
            self.header += ["FLOPs", "FLOP/s", "Covered"]
            if options.peak_tflops:
                self.header.append("Of peak")
        of_the_roof, self.only_if_wide = roof_titles(tree, options)
        self.header += of_the_roof
        parts = [*outside_parts, *(part for row in tree.modules for part in row.parts)]
        needs_critical = tree.total.device_us is not None or any(
            part.kind == "other_ranks" for part in parts
        )
        self.optional = _optional_columns(options, needs_critical=needs_critical)

    def module_row(self, label: str, row: ModuleRow, style: str) -> TextRow:
        counts = {
            title: "unknown" if count is None else quantity(count)
            for title, count in (
                ("Params", row.parameters),
                ("Trainable", row.trainable_parameters),
            )
        }
        if row.is_blank:
            blanks = dict.fromkeys(
                ("Forward", "Backward", "Total"), self._blank(row, "forward") or ""
            )
            return self._row({"Module": label, **blanks, **counts}, "dim")
        cells = self._total_cells(label, row.total_us(self.clock), row.total_us("critical"))
        cells |= self._flop_cells(row)
        cells |= roof_cells(row, self._steps)
        for phase in self._phases:
            time_us = row.phase_us(phase, self.clock)
            cells[phase.title()] = self._blank(row, phase) or self._mean(time_us)
        cells["Self"] = self._mean(row.self_us(self.clock))
        cells["Calls"] = "" if row.calls is None else mean_calls(row.calls / self._steps)
        return self._row(cells | counts, style)

    def _blank(self, row: ModuleRow, phase: str) -> str | None:
        """The mark that stands for the reason why the phase has no time, if it has none."""
        if (reason := row.reasons.get(phase)) is None:
            return None
        return self.blanks.setdefault(reason, _BLANK_MARKS[len(self.blanks)])

    def part_rows(self, parts: list[PartRow], depth: int = 0, indent: int = 0) -> Iterator[TextRow]:
        """They are a part of the self time of the row above, which has this depth and indent."""
        hidden_level = math.inf  # a part inside a hidden one is hidden too
        for part in parts:
            level = depth + 1 + len(part.parents)
            if level > hidden_level:
                continue
            times = {phase.title(): getattr(part, phase) for phase in self._phases}
            totals_us = {
                title: time_us
                for title, each in times.items()
                if (time_us := getattr(each, f"{self.clock}_total_us")) is not None
            }
            total_us, critical_us = sum(totals_us.values()), part.total_us("critical")
            share = self._sizes.share(part)
            hidden_level = level
            if (
                not share
                or share < self._least_share
                or (self._depth is not None and level > self._depth)
            ):
                continue
            if not self._least_share and self._sizes.is_minor(part):
                self.has_hidden_functions = True
                continue
            hidden_level = math.inf
            self.has_ranges |= part.kind == "range"
            label = "  " * (indent + level - depth) + f"[{printable(part.label)}]"
            cells = self._total_cells(label, total_us, critical_us)
            cells |= {title: self._mean(time_us) for title, time_us in totals_us.items()}
            if not totals_us:
                del cells["Total"], cells["Share"]
            if part.is_code:
                cells["Self"] = self._mean(
                    sum(getattr(each, f"{self.clock}_us") for each in times.values())
                )
            yield self._row(cells, "italic")

    def earlier_row(self, name: str, time_us: float, critical_us: float | None) -> TextRow:
        """It is no part of the step, so it has no share."""
        return self._row(self._total_cells(name, time_us, critical_us) | {"Share": ""}, "dim")

    def sum_row(
        self,
        name: str,
        time_us: float,
        critical_us: float | None,
        figures: RowFigures,
        style: str = "",
    ) -> TextRow:
        cells = self._total_cells(name, time_us, critical_us)
        cells |= roof_cells(figures, self._steps)
        if (count := figures.flops) != 0:
            cells["FLOPs"] = "unknown" if count is None else flops(count / self._steps)
        return self._row(cells, style)._replace(short_label=name.removeprefix("operators "))

    def _total_cells(self, label: str, time_us: float, critical_us: float | None) -> dict[str, str]:
        return {
            "Module": label,
            "Total": self._mean(time_us),
            "Share": percentage(time_us, self.whole_us),
            "Critical": "" if critical_us is None else self._mean(critical_us),
        }

    def _flop_cells(self, row: ModuleRow) -> dict[str, str]:
        """Nothing is shown where nothing is counted."""
        total = row.count("flops")
        if total is None:
            return {_FLOP_TITLES["forward"]: "unknown"}
        if not total:
            return {}
        cells = {"FLOPs": flops(total / self._steps)}
        for phase in self._flop_phases:
            cells[_FLOP_TITLES[phase]] = flops(getattr(row, phase).flops / self._steps)
        if row.rate:
            cells["FLOP/s"] = flops(row.rate.flops_per_second or 0)
            cells["Covered"] = percentage(row.rate.covered_percent or 0, 100)
            if row.rate.utilisation_percent is not None:
                cells["Of peak"] = percentage(row.rate.utilisation_percent, 100)
        return cells

    def _mean(self, time_us: float) -> str:
        return duration(time_us / self._steps)

    def _row(self, cells: dict[str, str], style: str = "") -> TextRow:
        return TextRow([cells.get(title, "") for title in self.header], style)


def _optional_columns(options: TreeOptions, *, needs_critical: bool) -> list[str]:
    """The most useful first. A column that the options ask about is never left out."""
    titles = [
        "Communication",
        "Self",
        "Of roof",
        "Calls",
        "Params",
        "Trainable",
        "FLOPs",
        "FLOP/s",
        "Covered",
    ]
    titles += _FLOP_TITLES.values()
    if needs_critical:
        titles.insert(1, "Share")
    else:  # critical time is then much the same as host time
        titles.append("Critical")
    return [title for title in titles if title != _SORT_TITLES.get(options.sort)]
