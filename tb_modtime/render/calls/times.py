"""What the columns of times of operators and of calls share."""

from collections.abc import Callable
from typing import Any

from tb_modtime.analysis.calls.times import DEVICE_KINDS


def time_of(field: str) -> Callable[[Any, Any], float | None]:
    """The value of a column of times. Host time is blank for a kernel or a copy."""
    is_host = field.startswith("host")
    return lambda row, _: None if is_host and row.kind in DEVICE_KINDS else getattr(row, field)
