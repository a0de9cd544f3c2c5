"""A diff as text."""

from collections.abc import Iterator

from tb_modtime.analysis.compare.result import ModuleChange, OperatorChange, TimeChange
from tb_modtime.notes.catalogue import for_terminal
from tb_modtime.options.diff import DiffOptions
from tb_modtime.render.diff.result import Comparison
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import hidden_rows, page
from tb_modtime.wording import describe_steps, duration, mean_calls, printable

_OPTIONAL_COLUMNS = ("Interval", "Mostly in", "Self", "Forward", "Backward", "Calls")
_CHANGE_TITLES = ("Base", "New", "Change", "Interval")
_NOISE_REMARK = "~ marks a difference that is very small or may be noise. Intervals are for 95%."
_PARTS_REMARK = "A change also counts if the changed rows or phases inside it make up most of it."


def diff_text(result: Comparison, options: DiffOptions) -> list[Block]:
    body: list[Block] = []
    for title, side in (("Base:", result.base), ("New: ", result.new)):
        more = f", and {side.recordings - 1} more" if side.recordings > 1 else ""
        body.append(Line(f"{title} {printable(side.path)}, {describe_steps(side.steps)}{more}"))
    body += [Line(""), *(Line(printable(line), "bold") for line in _verdicts(result))]
    on_the_cost = [note for note in result.notes if note.code in ("as_recorded", "recording_cost")]
    warnings = (note for note in result.notes if note not in on_the_cost)
    body += [Line(f"Note: {printable(for_terminal(note))}", "yellow") for note in warnings]
    if result.causes:
        body += _causes_table(result, options)
    if not result.has_modules:
        body += _names_table("Operator", result.operators, options)
        body += _names_table("Kernel", result.kernels, options)
    else:
        body += _tree_table(result, options)
    title = f"{result.clock.title()} time, mean per step, before and after"
    on_columns = ["Backward includes recompute."] if result.has_modules else []
    return page(title, body, on_the_cost, [_NOISE_REMARK, _PARTS_REMARK, *on_columns])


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


def _causes_table(result: Comparison, options: DiffOptions) -> list[Block]:
    """There is no room for the operators beside a cause, so they go below it."""
    shown, rows = options.first(result.causes), []
    for cause in shown:
        status = cause.status if cause.is_sure else "unsure"
        cells = [printable(cause.module), status, cause.phase or "", *_before_and_after(cause.self)]
        rows.append(TextRow(cells))
        if shares := [f"{each.short_name} {_signed(each.change_us)}" for each in cause.operators]:
            rows.append(TextRow([f"  {printable(', '.join(shares))}"], "dim"))
    rest_us = result.rest_us + sum(cause.self.change_us for cause in result.causes[len(shown) :])
    rows.append(TextRow(["everything else", "", "", "", "", _signed(round(rest_us, 3)), ""]))
    header = ["Module", "Status", "Mostly in", *_CHANGE_TITLES]
    return _table("What changed, by self time", header, rows, len(rows))


def _tree_table(result: Comparison, options: DiffOptions) -> list[Block]:
    depths: dict[str | None, int] = {}
    rows = []
    for row in (*_modules_to_show(result.modules, options), *result.outside):
        depth = depths[row.path] = depths.get(row.parent, -1) + 1
        figures = _before_and_after(row.total) if row.total else ["", "", "not seen", ""]
        for change in (row.forward, row.backward, row.self):
            figures.append(_noise_mark(change) + _signed(change.change_us) if change else "")
        rows.append(TextRow(["  " * depth + printable(_label(row)), *figures]))
    header = ["Module", *_CHANGE_TITLES, "Forward", "Backward", "Self"]
    return _table("The tree", header, rows, len(result.modules) + len(result.outside))


def _label(row: ModuleChange) -> str:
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
    return f"{row.name} ({about})" if about else row.name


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
