"""A diff as text: the whole page, and a brief one for a pull request."""

from collections.abc import Iterator
from dataclasses import replace

from tb_modtime.analysis.compare.result import (
    BlamedRow,
    Breakdown,
    ModuleChange,
    OperatorChange,
    PeakChange,
    Side,
    TimeChange,
)
from tb_modtime.notes.catalogue import for_terminal
from tb_modtime.notes.note import Note
from tb_modtime.options.diff import DiffOptions
from tb_modtime.render.diff.result import Comparison, first_few
from tb_modtime.render.formats.layout import Block, Grid, Line, TextRow, lay_out
from tb_modtime.render.formats.page import hidden_rows, page
from tb_modtime.wording import describe_steps, duration, mean_calls, printable, size

_PRINTED_ROWS, _BRIEF_ROWS = 16, 6  # of each table, unless the user sets a limit
_OPTIONAL_COLUMNS = ("Interval", "Mostly in", "Self", "Forward", "Backward", "Calls")
_CHANGE_TITLES = ("Base", "New", "Change", "Interval")
_NOISE_REMARK = "~ marks a difference that is very small or may be noise. Intervals are for 95%."
_FOLD_REMARK = "×N is the sum of N alike modules. --unfold lists each."


def diff_text(result: Comparison, options: DiffOptions) -> list[Block]:
    if options.limit is None:
        options = replace(options, limit=_PRINTED_ROWS)
    breakdown = _breakdown(result, options)
    body: list[Block] = [Line(f"Base: {_run(result.base)}"), Line(f"New:  {_run(result.new)}")]
    body += [Line(""), *_summary(result)]
    if breakdown.causes:
        body += _causes_table(breakdown, options)
    body += _figures(result, breakdown, options)
    remarks = [_NOISE_REMARK, *(["Backward includes recompute."] if result.has_modules else [])]
    if breakdown is result.folded:
        remarks.append(_FOLD_REMARK)
    return page(_title(result), body, _on_the_cost(result), remarks)


def brief_text(result: Comparison, options: DiffOptions) -> list[Block]:
    """Fits a screen as Markdown: the largest causes, or the other tables if there is no cause."""
    breakdown, options = _breakdown(result, options), replace(options, limit=_BRIEF_ROWS)
    body: list[Block] = [
        Line(f"Base: {_run(result.base)}; new: {_run(result.new)}"),
        *_summary(result),
    ]
    if labels := list(_new_structure(breakdown.modules)) if result.has_modules else []:
        body.append(Line(printable(f"Modules that differ: {first_few(labels)}.")))
    if breakdown.causes and result.has_modules:
        body += _brief_causes_table(breakdown, options)
    else:
        body += (each for each in _figures(result, breakdown, options) if isinstance(each, Grid))
    remarks = [_NOISE_REMARK, *([_FOLD_REMARK] if breakdown is result.folded else [])]
    remark = " ".join([*remarks, "--limit 0 shows all rows and tables."])
    return page(_title(result), body, _on_the_cost(result), [remark])


def _breakdown(result: Comparison, options: DiffOptions) -> Breakdown:
    if result.folded and not options.unfold:
        return result.folded
    return Breakdown(result.causes, result.rest_us, result.modules)


def _title(result: Comparison) -> str:
    return f"{result.clock.title()} time, mean per step, before and after"


def _run(side: Side) -> str:
    more = f", and {side.recordings - 1} more" if side.recordings > 1 else ""
    return f"{printable(side.path)}, {describe_steps(side.steps)}{more}"


def _on_the_cost(result: Comparison) -> list[Note]:
    return [note for note in result.notes if note.code in ("as_recorded", "recording_cost")]


def _summary(result: Comparison) -> Iterator[Line]:
    yield from (Line(printable(line), "bold") for line in _verdicts(result))
    if result.memory:
        yield Line(printable(_on_the_peak(result.memory)))
    yield from (Line(printable(sentence)) for sentence in result.on_recomputation)
    for note in result.notes:
        if note not in _on_the_cost(result):
            yield Line(f"Note: {printable(for_terminal(note))}", "yellow")


def _on_the_peak(peak: PeakChange) -> str:
    change = peak.new_bytes - peak.base_bytes
    amount = f"{'+' if change > 0 else ''}{size(change)}" if change else "the same"
    if change and peak.base_bytes:
        amount += f" ({change / peak.base_bytes:+,.0%})"
    return (
        f"Peak memory on {peak.device}: {size(peak.base_bytes)} → {size(peak.new_bytes)}, {amount}"
    )


def _figures(result: Comparison, breakdown: Breakdown, options: DiffOptions) -> list[Block]:
    if result.has_modules:
        return _tree_table(breakdown.modules, result.outside, options)
    operators = _names_table("Operator", result.operators, options)
    return operators + _names_table("Kernel", result.kernels, options)


def _verdicts(result: Comparison) -> Iterator[str]:
    for line in result.headline:
        base, new, _, interval = _before_and_after(line.change)
        verdict = f"{line.verdict} (interval {interval})" if interval else line.verdict
        yield f"{line.title}: {base} → {new}, {_amount(line.change)}: {verdict}"
    if result.gate:
        outcome = "undecided" if result.gate.undecided else "passed"
        yield f"Gate {'failed' if result.gate.failed else outcome}. {result.gate.message}"


def _table(title: str, header: list[str], rows: list[TextRow], all_rows: int) -> list[Block]:
    grid = lay_out(header, [rows], left=range(header.index("Base")), optional=_OPTIONAL_COLUMNS)
    remarks = [Line(remark, "dim") for remark in hidden_rows(len(rows), all_rows)]
    return [Line(""), Line(title, "bold"), *grid, *remarks]


def _causes_table(breakdown: Breakdown, options: DiffOptions) -> list[Block]:
    """There is no room for the operators beside a cause, so they go below it."""
    rows = []
    for cause in options.first(breakdown.causes):
        rows.append(TextRow(_cause_cells(cause)))
        if cause.operators:
            rows.append(TextRow([f"  {_operators(cause)}"], "dim"))
    rows.append(TextRow(_rest_cells(breakdown, options)))
    header = ["Module", "Status", "Mostly in", *_CHANGE_TITLES]
    return _table("What changed, by self time", header, rows, len(rows))


def _brief_causes_table(breakdown: Breakdown, options: DiffOptions) -> list[Block]:
    rows = [
        TextRow([*_cause_cells(each), _operators(each)]) for each in options.first(breakdown.causes)
    ]
    rows.append(TextRow([*_rest_cells(breakdown, options), ""]))
    header = ["Self time of", "Status", "Mostly in", *_CHANGE_TITLES, "Operators"]
    return lay_out(header, [rows], left=(0, 1, 2, len(header) - 1))


def _cause_cells(cause: BlamedRow) -> list[str]:
    name, status = cause.module + _times(cause.count), cause.status if cause.is_sure else "unsure"
    return [printable(name), status, cause.phase or "", *_before_and_after(cause.self)]


def _operators(cause: BlamedRow) -> str:
    return printable(
        ", ".join(f"{each.short_name} {_signed(each.change_us)}" for each in cause.operators)
    )


def _rest_cells(breakdown: Breakdown, options: DiffOptions) -> list[str]:
    hidden = breakdown.causes[len(options.first(breakdown.causes)) :]
    rest_us = breakdown.rest_us + sum(cause.self.change_us for cause in hidden)
    return ["everything else", "", "", "", "", _signed(round(rest_us, 3)), ""]


def _new_structure(modules: list[ModuleChange]) -> Iterator[str]:
    """The modules that were added, removed or replaced, but not those inside them."""
    inside: list[str] = []  # the path down to the row before, from such a module
    for row in modules:
        while inside and inside[-1] != row.parent:
            inside.pop()
        is_other = bool(row.remark) or row.status in ("added", "removed")
        if is_other and not inside:
            yield _label(row, row.path)
        if is_other or inside:
            inside.append(row.path)


def _tree_table(
    modules: list[ModuleChange], outside: list[ModuleChange], options: DiffOptions
) -> list[Block]:
    depths: dict[str | None, int] = {}
    rows = []
    for row in (*_modules_to_show(modules, options), *outside):
        depth = depths[row.path] = depths.get(row.parent, -1) + 1
        figures = _before_and_after(row.total) if row.total else ["", "", "not seen", ""]
        for change in (row.forward, row.backward, row.self):
            figures.append(_noise_mark(change) + _signed(change.change_us) if change else "")
        rows.append(TextRow(["  " * depth + printable(_label(row, row.name)), *figures]))
    header = ["Module", *_CHANGE_TITLES, "Forward", "Backward", "Self"]
    return _table("The tree", header, rows, len(modules) + len(outside))


def _label(row: ModuleChange, name: str) -> str:
    """Such as `3 (Linear, was 2)`. A name such as `Linear_0` already tells the class."""
    old_name = (row.base_path or row.path).rpartition(".")[2]
    facts = [
        None if row.name.startswith(row.class_name or "") else row.class_name,
        f"replaced {row.base_class}" if row.remark == "replaced" else row.remark,
        row.status if row.status in ("added", "removed") else None,
        None if row.is_in_total else "not in the total",
        f"was {old_name}" if row.base_path and old_name != row.name else None,
    ]
    about = ", ".join(filter(None, facts))
    return name + _times(row.count) + (f" ({about})" if about else "")


def _times(count: int) -> str:
    return f" ×{count:,}" if count > 1 else ""


def _names_table(noun: str, changes: list[OperatorChange], options: DiffOptions) -> list[Block]:
    rows = []
    for row in options.first(changes):
        calls = f"{mean_calls(row.base_calls)} → {mean_calls(row.new_calls)}"
        rows.append(TextRow([printable(options.name_of(row)), *_before_and_after(row.self), calls]))
    header = [noun, *_CHANGE_TITLES, "Calls"]
    return _table(f"{noun}s, by self time", header, rows, len(changes)) if rows else []


def _modules_to_show(modules: list[ModuleChange], options: DiffOptions) -> list[ModuleChange]:
    """The roots, and the rows that changed most with all above them."""
    if not options.limit:
        return modules
    changed = [
        row
        for row in sorted(modules, key=lambda row: -abs(row.total.change_us if row.total else 0))
        if row.has_changed
    ]
    shown: set[str | None] = {row.path for row in options.first(changed)}
    for row in reversed(modules):
        if row.path in shown:
            shown.add(row.parent)
    return [row for row in modules if row.path in shown or row.parent is None]


def _before_and_after(change: TimeChange) -> list[str]:
    times = ("–" if us is None else duration(us) for us in (change.base_us, change.new_us))
    return [*times, _noise_mark(change) + _amount(change), _interval(change)]


def _amount(change: TimeChange) -> str:
    if not change.base_us or change.new_us is None:
        return _signed(change.change_us)
    return f"{_signed(change.change_us)} ({change.change_us / change.base_us:+,.0%})"


def _interval(change: TimeChange) -> str:
    if change.low_us is None or change.high_us is None:
        return ""
    return f"{_signed(change.low_us)} to {_signed(change.high_us)}"


def _noise_mark(change: TimeChange) -> str:
    return "~ " if change.change_us and change.status == "same" else ""


def _signed(microseconds: float) -> str:
    sign = "+" if microseconds > 0 else "-"
    return sign + duration(abs(microseconds)) if microseconds else "0"
