"""CSV in which a name from a trace can never be a spreadsheet formula."""

import csv
import io

import msgspec

from tb_modtime.render.formats.sheet import Sheet
from tb_modtime.wording import printable


def to_csv(sheet: Sheet) -> str:
    """None is an empty field. Lists and booleans are written as in JSON."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(sheet.header)
    writer.writerows(map(_field, row) for row in sheet.rows)
    return output.getvalue()


def _field(value: object) -> object:
    if isinstance(value, list | bool):
        value = msgspec.json.encode(value).decode()
    if not isinstance(value, str):
        return value
    text = printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
