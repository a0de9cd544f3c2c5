"""What the tables of rows share: their limit, their title's subject, and their CSV."""

from collections.abc import Callable

import msgspec

from tb_modtime.analysis.selection import Result, Selection
from tb_modtime.api.results import Table
from tb_modtime.errors import ModtimeError
from tb_modtime.render.csv import rows_csv
from tb_modtime.render.listings import Listing
from tb_modtime.render.table import Line


def check_count(name: str, count: object) -> None:
    if not isinstance(count, int) or count < 0:
        raise ModtimeError(f"{name} must be a whole number from 0, not {count!r}")


def rows_table(
    result: Result,
    field: str,
    kind: type[msgspec.Struct],
    limit: int | None,
    lines: Callable[[], list[Line]],
) -> Table:
    """For a result whose CSV is the one list of rows in this field."""
    rows = getattr(result, field)[: limit or None]
    data = msgspec.structs.replace(result, **{field: rows})
    return Table(lambda: data, lambda: rows_csv(kind, rows, len(result.steps)), lines)


def subject_of(selection: Selection) -> str:
    of_module = "".join(f" of {module}" for module in selection.modules)
    return f"{of_module}, {selection.phase}" if selection.phase else of_module


def listing_of(
    selection: Selection, limit: int | None, default: int | None, full_names: bool
) -> Listing:
    return Listing(subject_of(selection), default if limit is None else limit or None, full_names)
