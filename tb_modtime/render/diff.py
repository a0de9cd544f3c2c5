"""A diff as text, Markdown and CSV."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tb_modtime.analysis.compare.changes import Change, Diff, ModuleChange, OperatorChange
from tb_modtime.analysis.steps import describe_steps
from tb_modtime.analysis.values import duration, mean_calls, printable
from tb_modtime.render.csv import to_csv
from tb_modtime.render.listings import Listing
from tb_modtime.render.page import page
from tb_modtime.render.table import Line, Row, lay_out

_FIGURES = ("forward", "backward", "total", "self")
_NOISE_REMARK = "~ marks a difference that may be noise."

Quote = Callable[[str], str]


class _Section(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    left: tuple[int, ...]
    all_rows: int


def diff_lines(result: Diff, listing: Listing) -> list[Line]:
    body = [Line(line) for line in _sides(result, printable)] + [Line("")]
    body += [Line(line, "bold") for line in _verdicts(result)]
    body += [Line(f"Note: {printable(note.message)}", "yellow") for note in result.notes]
    for title, header, rows, left, count in _sections(result, listing, printable, "  "):
        body += [Line(""), Line(title, "bold"), *lay_out(header, [list(map(Row, rows))], left)]
        body += [Line(remark, "dim") for remark in listing.hidden(len(rows), count)]
    return page(
        f"{result.clock.title()} time, mean per step, before and after",
        body,
        [],
        [_NOISE_REMARK],
    )


def diff_markdown(result: Diff, listing: Listing) -> str:
    lines = [f"### {result.clock.title()} time, mean per step, before and after", ""]
    lines += [f"**{line}**  " for line in _verdicts(result)]
    notes = [re.sub(r"([\\`*_<>\[\]|&@#])", r"\\\1", printable(it.message)) for it in result.notes]
    lines += ["", *(f"- {note}" for note in notes)] * bool(notes)
    for title, header, rows, left, count in _sections(result, listing, _code, "&emsp;"):
        rule = [":--" if column in left else "--:" for column in range(len(header))]
        lines += [
            "",
            f"#### {title}",
            "",
            *(f"| {' | '.join(it)} |" for it in (header, rule, *rows)),
        ]
        lines += ["", f"And {count - len(rows):,} more."] * (count > len(rows))
    lines += ["", *(f"- {line}" for line in (*_sides(result, _code), "\\" + _NOISE_REMARK))]
    return "\n".join(lines) + "\n"


def diff_csv(result: Diff) -> str:
    def cells(change: Change | None) -> list[object]:
        return [change.base_us, change.new_us, change.change_us] if change else [None] * 3

    rows: list[list[object]] = [
        [kind, row.path, row.status, *(it for name in _FIGURES for it in cells(getattr(row, name)))]
        for kind, these in (("module", result.modules), ("outside", result.outside))
        for row in these
    ]
    rows += [
        [kind, row.name, row.status, *[None] * 9, *cells(row.self)]
        for kind, these in (("operator", result.operators), ("kernel", result.kernels))
        for row in these
    ]
    figures = [f"{name}_{side}_us" for name in _FIGURES for side in ("base", "new", "change")]
    return to_csv(["kind", "name", "status", *figures], rows)


def _sides(result: Diff, quote: Quote) -> Iterator[str]:
    for title, side in (("Base:", result.base), ("New: ", result.new)):
        yield f"{title} {quote(side.path)}, {describe_steps(side.steps)}"


def _verdicts(result: Diff) -> Iterator[str]:
    measures = {"Step": result.step} | (
        {"Device": result.total} if result.clock == "device" else {}
    )
    for title, it in measures.items():
        verdict: str = "within noise" if it.status == "same" else it.status
        verdict = verdict if result.has_enough_steps else "too few steps to know"
        change = _signed(it.change_us) + _percent(it)
        yield f"{title}: {_time(it.base_us)} → {_time(it.new_us)}, {change}: {verdict}"
    if result.gate:
        yield f"Gate {'failed' if result.gate.failed else 'passed'}. {result.gate.message}"


def _sections(result: Diff, listing: Listing, quote: Quote, indent: str) -> Iterator[_Section]:
    def name(row: OperatorChange) -> str:
        return quote(row.name if listing.full_names else row.short_name)

    causes = [
        [
            *(
                quote(it.module),
                it.status if it.status != "same" and result.has_enough_steps else "unsure",
                it.phase or "",
                *_before_and_after(it.self),
            ),
            ", ".join(
                f"{quote(part.short_name)} {_signed(part.change_us)}" for part in it.operators
            ),
        ]
        for it in result.causes
    ]
    if causes:
        header = ["Module", "Status", "Mostly in", "Base", "New", "Change", "Behind it"]
        yield _Section(
            "What changed, by self time", header, causes[: listing.limit], (0, 1, 2, 6), len(causes)
        )

    depths: dict[str | None, int] = {}
    modules = []
    for row in _worth_showing(result, listing):
        depth = depths[row.path] = depths.get(row.parent, -1) + 1
        label = indent * depth + quote(row.name)
        if row.total is None:
            modules.append([label, "", "", "", "", "", "not seen"])
        else:
            changes = map(_change, (row.forward, row.backward))
            modules.append([label, *_before_and_after(row.total), *changes, _change(row.self)])
    lacks_modules = "no_modules" in [it.code for it in result.notes]
    if not lacks_modules:
        header = ["Module", "Base", "New", "Change", "Forward", "Backward", "Self"]
        yield _Section("The tree", header, modules, (0,), len(result.modules) + len(result.outside))

    by_name = (("Operator", result.operators), ("Kernel", result.kernels))
    for title, rows in by_name if lacks_modules else ():
        cells = [
            [
                name(it),
                *_before_and_after(it.self),
                f"{mean_calls(it.base_calls)} → {mean_calls(it.new_calls)}",
            ]
            for it in rows[: listing.limit]
        ]
        if rows:
            header = [title, "Base", "New", "Change", "Calls"]
            yield _Section(f"{title}s, by self time", header, cells, (0,), len(rows))


def _worth_showing(result: Diff, listing: Listing) -> list[ModuleChange]:
    """The roots, the outside rows, and the rows that changed most with all above them."""
    if listing.limit is None:
        return [*result.modules, *result.outside]
    changed = [
        it
        for it in result.modules
        if it.status != "same" or (it.total and it.total.status != "same")
    ]
    changed.sort(key=lambda it: -abs(it.total.change_us if it.total else 0))
    shown: set[str | None] = {it.path for it in changed[: listing.limit]}
    for row in reversed(result.modules):
        if row.path in shown:
            shown.add(row.parent)
    return [it for it in result.modules if it.path in shown or it.parent is None] + result.outside


def _before_and_after(change: Change) -> list[str]:
    return [_time(change.base_us), _time(change.new_us), _change(change) + _percent(change)]


def _time(microseconds: float | None) -> str:
    return "–" if microseconds is None else duration(microseconds)


def _change(change: Change | None) -> str:
    if change is None or not change.change_us:
        return "0" if change else ""
    return "~ " * (change.status == "same") + _signed(change.change_us)


def _signed(microseconds: float) -> str:
    return ("+" if microseconds > 0 else "-" if microseconds else "") + duration(abs(microseconds))


def _percent(change: Change) -> str:
    if not change.base_us or change.new_us is None:
        return ""
    return f" ({change.change_us / change.base_us:+,.0%})"


def _code(text: str) -> str:
    """Nothing in a code span is Markdown or HTML. Only a table still reads its bars."""
    text = printable(text).replace("|", "\\|")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
