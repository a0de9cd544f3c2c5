"""What the tables of operators and of calls share: a kernel or a copy is no work of the host."""

from collections.abc import Callable
from typing import Any

from tb_modtime.analysis.calls.times import DEVICE_KINDS
from tb_modtime.notes.note import Note
from tb_modtime.options.calls import KindChoice, chosen_kinds
from tb_modtime.render.formats.page import missing_gpu


def time_of(field: str) -> Callable[[Any, Any], float | None]:
    """The value of a column of times. Host time is blank for a kernel or a copy."""
    is_host = field.startswith("host")
    return lambda row, _: None if is_host and row.kind in DEVICE_KINDS else getattr(row, field)


def missing_device_kinds(kinds: KindChoice, notes: list[Note]) -> list[str]:
    """A remark, if kernels or copies were asked for on a machine that has none."""
    return missing_gpu(notes) if set(chosen_kinds(kinds)).intersection(DEVICE_KINDS) else []
