"""A table of rows, declared by its columns."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, cast, get_args, get_type_hints

import msgspec

from tb_modtime.options.common import LimitOptions, ListOptions, TableOptions
from tb_modtime.render.formats.layout import Block, Line, TextRow, lay_out
from tb_modtime.render.formats.page import coverage, hidden_rows, page
from tb_modtime.render.formats.sheet import Sheet, sheet_of
from tb_modtime.wording import duration, mean_calls, percentage, printable, size

# A "name" is the row's `name` or `short_name`, indented by its `depth` if it has one. A "figure" is
# text that aligns right. A "share" is a part and a whole.
Unit = Literal["name", "text", "figure", "count", "time", "size", "share"]

AnyResult = TypeVar("AnyResult")

_DEEPEST_INDENT = 40
_NAME_UNITS = ("name", "text")
_FORMATS: dict[Unit, Callable[[Any], str]] = {
    "count": mean_calls,
    "time": duration,
    "size": size,
    "share": lambda part_and_whole: percentage(*part_and_whole),
}


@dataclass(frozen=True)
class Column:
    title: str
    value: str | Callable[[Any, Any], Any]  # a field of the row, or `function(row, result)`
    unit: Unit = "text"
    per_step: bool = False  # whether the value is a sum over the steps, and is shown as a mean
    unknown: str = ""  # shown for None. Without it, a column that is None throughout is left out.

    def cell(self, row: Any, result: Any, options: ListOptions) -> str | None:
        if self.unit == "name":
            indent = "  " * min(getattr(row, "depth", 0), _DEEPEST_INDENT)
            return indent + printable(options.name_of(row))
        value = getattr(row, self.value) if isinstance(self.value, str) else self.value(row, result)
        if value is None:
            return self.unknown or None
        if self.per_step:
            value /= len(result.steps)
        return printable(_FORMATS.get(self.unit, str)(value))


@dataclass(frozen=True)
class RowTable:
    title: str
    rows_field: str  # the result's list of rows
    columns: Sequence[Column]
    optional: Sequence[str] = ()  # the titles that a narrow terminal can do without, the best first
    # Where the columns do not show them: more fields that are sums, and that tell rows apart.
    other_sums: Sequence[str] = ()
    other_keys: Sequence[str] = ()
    only_in_json: Sequence[str] = ()  # fields of the rows that get no column in the CSV

    def rows(self, result: Any) -> list[Any]:
        rows: list[Any] = getattr(result, self.rows_field)
        return rows

    def limited(self, result: AnyResult, options: LimitOptions) -> AnyResult:
        changes = {self.rows_field: options.first(self.rows(result))}
        limited: AnyResult = msgspec.structs.replace(cast(Any, result), **changes)
        return limited

    def csv(self, result: Any) -> Sheet:
        """A column for each field of the rows, and the number of steps that they are sums over."""
        (row_type,) = get_args(get_type_hints(type(result))[self.rows_field])
        fields = {column.value: column for column in self.columns if isinstance(column.value, str)}
        sums = [field for field, column in fields.items() if column.per_step]
        key = [field for field, column in fields.items() if column.unit in _NAME_UNITS]
        return sheet_of(
            row_type,
            self.rows(result),
            after={"steps": len(result.steps)},
            sums=[*sums, *self.other_sums],
            key=[*key, *self.other_keys],
            without=self.only_in_json,
        )

    def lines(self, result: Any, options: ListOptions) -> list[Block]:
        rows = options.first(self.rows(result))
        if not rows:
            return [Line("There are no rows.")]
        filled = [
            (column, cells)
            for column in self.columns
            if any(cells := [column.cell(row, result, options) or "" for row in rows])
        ]
        left = [index for index, (column, _) in enumerate(filled) if column.unit in _NAME_UNITS]
        text_rows = map(TextRow, zip(*(cells for _, cells in filled), strict=True))
        header = [column.title for column, _ in filled]
        return lay_out(header, [list(text_rows)], left, self.optional)

    def remarks(self, result: Any, options: ListOptions) -> list[str]:
        """What the text leaves out, and how to see it."""
        rows = options.first(self.rows(result))
        remarks = hidden_rows(len(rows), len(self.rows(result)))
        has_names = any(column.unit == "name" for column in self.columns)
        if has_names and any(options.name_of(row) != row.name for row in rows):
            remarks.append("Long names are shortened. --full-names shows them whole.")
        return remarks

    def heading(self, result: Any, options: TableOptions) -> str:
        return f"{options.title(self.title)}, {coverage(result.steps, result.notes)}"

    def page(
        self,
        result: Any,
        options: TableOptions,
        *,
        heading: str | None = None,
        footer: Sequence[str] = (),
        remarks: Iterable[str] = (),
    ) -> list[Block]:
        body = self.lines(result, options)
        if footer:
            body += map(Line, ("", *footer))
        remarks = [*self.remarks(result, options), *remarks]
        return page(heading or self.heading(result, options), body, result.notes, remarks)
