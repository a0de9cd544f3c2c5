"""Makes a DataFrame of a sheet. pandas is optional, and is imported only when it is needed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from tb_modtime.render.formats.sheet import Sheet

if TYPE_CHECKING:
    import pandas


def data_frame(sheet: Sheet) -> "pandas.DataFrame":
    try:
        import pandas
    except ImportError as error:
        raise ImportError("to_pandas() needs pandas: pip install pandas", name="pandas") from error
    columns = {
        name: [row[column] for row in sheet.rows] for column, name in enumerate(sheet.header)
    }
    return pandas.DataFrame(
        {name: _flat(values) for name, values in columns.items() if not _holds_tables(values)}
    )


def _holds_tables(values: Sequence[Any]) -> bool:
    """As a kernel's list of operators does. Those have figures of their own, which are sums."""
    return any(
        isinstance(value, list) and value and isinstance(value[0], msgspec.Struct)
        for value in values
    )


def _flat(values: Sequence[Any]) -> list[Any]:
    """A list becomes its JSON. A column that is unknown throughout is NaN, so it stays numeric."""
    if all(value is None for value in values):
        return [float("nan")] * len(values)
    return [
        msgspec.json.encode(value).decode() if isinstance(value, list) else value
        for value in values
    ]
