"""CSV in which a name from a trace can never be a spreadsheet formula."""

import csv
import io
from collections.abc import Iterable, Sequence

from tb_modtime.render.values import printable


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
