"""CSV in which a name from a trace can never be a spreadsheet formula."""

import csv
import io
from collections.abc import Iterable, Sequence

import msgspec

from tb_modtime.analysis.values import printable


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """None is an empty field."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([_as_text(it) if isinstance(it, str) else it for it in row] for row in rows)
    return output.getvalue()


def _as_text(text: str) -> str:
    text = printable(text)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def rows_csv(kind: type[msgspec.Struct], rows: Iterable[msgspec.Struct], steps: int | None) -> str:
    """A column for each field of the JSON. A list stays JSON. `steps` are those summed over."""
    extra = {} if steps is None else {"steps": steps}

    def field(value: object) -> object:
        return msgspec.json.encode(value).decode() if isinstance(value, list | bool) else value

    return to_csv(
        [*kind.__struct_fields__, *extra],
        ([*map(field, msgspec.structs.astuple(row)), *extra.values()] for row in rows),
    )
