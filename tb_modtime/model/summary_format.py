"""A summary as JSON. Every version that a release wrote is read; only the newest is written.

The file has the fields of `Summary`, except for `counters`. Each counter has a field of its own
instead, which is null or absent if it was not counted, and its name is also that of its column of
amounts. So a new counter needs no new version: a reader skips the fields that it does not know.

Its times are as recorded. Where the recording's cost is known, the field `corrected` has the
`TimedFigures` again, with that cost taken off.
"""

from array import array
from collections.abc import Iterator, Sized
from contextlib import suppress
from typing import Annotated, Any

import msgspec
import numpy as np

from tb_modtime.model import version_1
from tb_modtime.model.counters import COUNTERS, TABLE_TYPES, CounterName, Counts
from tb_modtime.model.measurements import Phase, Purpose
from tb_modtime.model.rows import Row, Rows
from tb_modtime.model.summary import FORMAT_VERSION, DeviceMemory, Summary, TimedFigures
from tb_modtime.model.summary_limits import AMOUNT_LIMIT, check_nesting, check_numbers, check_sum
from tb_modtime.trace.peaks import Precision
from tb_modtime.trace.source import UnreadableError

_NULL = msgspec.Raw(b"null")

# The first pass over a file reads its version, and only finds the fields that are decoded apart.
_Outline: Any = msgspec.defstruct(
    "_Outline",
    [
        ("format_version", Annotated[int, msgspec.Meta(ge=1)]),
        *((name, msgspec.Raw, _NULL) for name in ("corrected", *COUNTERS)),
    ],
)


def encode_summary(summary: Summary) -> bytes:
    fields = _stored_fields(summary.as_recorded())
    del fields["recorded"], fields["cost_ns"]
    if summary.is_corrected:
        fields["corrected"] = _stored_fields(summary.timed_figures)
    return msgspec.json.encode(fields, enc_hook=_as_list)


def _stored_fields(figures: Summary | TimedFigures) -> dict[str, Any]:
    fields = msgspec.structs.asdict(figures) | dict.fromkeys(COUNTERS)
    del fields["counters"]
    for name, counts in figures.counters.items():
        fields[name] = _renamed(vars(counts), "amount", name)
    return fields


def decode_summary(text: bytes, *, with_correction: bool = True) -> Summary:
    try:
        outline = msgspec.json.decode(text, type=_Outline)
        version = outline.format_version
        if version > FORMAT_VERSION:
            raise UnreadableError(
                f"the summary has format version {version}, and this tb_modtime reads up to "
                f"{FORMAT_VERSION}; upgrade tb_modtime"
            )
        corrected = None
        if version == FORMAT_VERSION:
            summary = msgspec.json.decode(text, type=Summary, dec_hook=_from_list)
            counters = _counters({name: getattr(outline, name) for name in COUNTERS})
            summary = msgspec.structs.replace(
                summary, counters=dict(counters), recorded=None, cost_ns=None
            )
            if with_correction and outline.corrected != _NULL:
                corrected = _corrected(outline.corrected)
        else:
            old = msgspec.json.decode(text, type=version_1.OldSummary, dec_hook=_from_list)
            summary = version_1.migrate(old)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UnreadableError(f"the summary is damaged ({error})") from error
    _check(summary)
    check_nesting(summary.rows)
    if corrected is None:
        return summary
    _check(msgspec.structs.replace(summary, **msgspec.structs.asdict(corrected)))
    if _unchanging(corrected) != _unchanging(summary.timed_figures):
        raise UnreadableError(version_1.DOES_NOT_FIT)
    return summary.corrected_to(corrected)


def _check(summary: Summary) -> None:
    if not _is_consistent(summary):
        raise UnreadableError(version_1.DOES_NOT_FIT)
    check_numbers(summary)


def _unchanging(figures: TimedFigures) -> object:
    """What no correction changes."""
    return [step.number for step in figures.steps], set(figures.times.time_ns)


def _corrected(text: msgspec.Raw) -> TimedFigures:
    figures = msgspec.json.decode(text, type=TimedFigures, dec_hook=_from_list)
    fields = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    return msgspec.structs.replace(figures, counters=dict(_counters(fields)))


def _counters(fields: dict[str, msgspec.Raw]) -> Iterator[tuple[CounterName, Counts]]:
    for name in COUNTERS:
        stored = msgspec.json.decode(fields.get(name, _NULL), type=dict[str, Any] | None)
        if stored is not None:
            columns = _renamed(stored, name, "amount")
            yield name, msgspec.convert(columns, TABLE_TYPES[name], dec_hook=_from_list)


def _renamed(columns: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    return {new if name == old else name: column for name, column in columns.items()}


def _as_list(value: Any) -> Any:
    return list(value) if isinstance(value, Rows) else value.tolist()


def _from_list(wanted: type, value: Any) -> object:
    """Makes the two types that msgspec does not know: the rows, and a column of numbers."""
    if wanted is Rows:
        return Rows(msgspec.convert(value, list[Row]))
    with suppress(OverflowError):  # `array` checks and copies in a fifth of numpy's time
        column = np.frombuffer(array("Q", value), np.uint64)
        if column.sum(dtype=np.float64) < AMOUNT_LIMIT:
            return column.view(np.int64)
    raise ValueError("a number is negative, or the numbers are too large")


def _is_consistent(summary: Summary) -> bool:
    tables: list[object] = [summary.times]
    tables += [memory.bytes for memory in summary.memory]
    by_step: list[Sized | None] = [summary.activity, *(memory.peaks for memory in summary.memory)]
    counts = {"row": len(summary.rows), "phase": len(Phase), "step": len(summary.steps)}
    counts |= {"purpose": len(Purpose), "precision": len(Precision)}
    for memory in summary.memory:
        if budget := memory.budget:
            tables.append(budget.bytes)
        if not _memory_fits(memory, counts):
            return False
    if communication := summary.communication:
        tables.append(communication.collectives)
        by_step += [communication.active_ns, communication.overlap_ns, communication.bubble_ns]
        groups = communication.groups
        if groups is not None and len(groups) != len(communication.collectives.kind):
            return False
    if sums := summary.operators:
        tables += [sums.by_row, sums.operators, sums.kernels]
        counts["name"] = len(sums.names)
    clocks: set[str] = set(summary.times.time_ns)
    work_clocks = clocks - {"critical"}
    return (
        summary.rows.is_well_formed()
        and len(summary.times.row) > 0
        and "host" in clocks
        and all(_fits(vars(table), counts, clocks) for table in tables)
        and all(
            _fits(vars(table), counts, work_clocks if name == "flops" else {summary.work_clock})
            for name, table in summary.counters.items()
        )
        and _causes_fit(summary)
        and all(len(column) == len(summary.steps) for column in by_step if column is not None)
    )


def _memory_fits(memory: DeviceMemory, counts: dict[str, int]) -> bool:
    if failure := memory.failure:
        is_known = all(getattr(failure, name) < counts[name] for name in ("row", "phase", "step"))
        if not (is_known and any(memory.peaks[failure.step : failure.step + 1])):
            return False
    return memory.budget is None or _fits(vars(memory.budget.largest), counts, set())


def _causes_fit(summary: Summary) -> bool:
    times = summary.times
    if not summary.has_critical_time:
        return not times.cause_ns
    check_sum("cause_ns", [int(column.sum()) for column in times.cause_ns.values()])
    return "host" not in times.cause_ns and bool((times.by_cause()["host"] >= 0).all())


def _fits(table: dict[str, Any], counts: dict[str, int], clocks: set[str]) -> bool:
    """Whether the table has the summary's clocks, columns of one length, and indices in range."""
    return (
        set(table.get("time_ns", clocks)) == clocks
        and len({len(column) for column in _columns(table)}) == 1
        and all((table[name] < count).all() for name, count in counts.items() if name in table)
    )


def _columns(table: dict[str, Any]) -> Iterator[Sized]:
    for column in table.values():
        yield from column.values() if isinstance(column, dict) else [column]
