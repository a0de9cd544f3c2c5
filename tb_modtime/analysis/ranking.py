"""Sorts the rows of a table for the terminal. The tab does the same in the browser."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from tb_modtime.analysis.kernels import KernelRow
from tb_modtime.analysis.memory import MemoryRow
from tb_modtime.analysis.operators import OperatorRow
from tb_modtime.errors import check_choice

OperatorSort = Literal["self", "total", "mean", "calls", "name"]
KernelSort = Literal["total", "mean", "max", "calls", "name"]
MemorySort = Literal["model", "retained", "peak", "allocated", "parameters"]
_Row = TypeVar("_Row", OperatorRow, KernelRow)


def rank_operators(rows: list[OperatorRow], sort: str, clock: str) -> list[OperatorRow]:
    figures: dict[OperatorSort, Callable[[OperatorRow], float]] = {
        "self": lambda row: getattr(row, f"{clock}_self_us"),
        "total": lambda row: getattr(row, f"{clock}_us"),
        "mean": lambda row: getattr(row, f"{clock}_us") / row.calls,
        "calls": lambda row: row.calls,
    }
    return _ranked(rows, sort, figures, OperatorSort)


def rank_kernels(rows: list[KernelRow], sort: str) -> list[KernelRow]:
    figures: dict[KernelSort, Callable[[KernelRow], float]] = {
        "total": lambda row: row.device_us,
        "mean": lambda row: row.mean_us,
        "max": lambda row: row.max_us,
        "calls": lambda row: row.calls,
    }
    return _ranked(rows, sort, figures, KernelSort)


def rank_memory(rows: list[MemoryRow], sort: MemorySort) -> list[MemoryRow]:
    """Retained and peak go by self bytes, so that the layers come first and not their parents."""
    fields = {
        "retained": "retained_self_bytes",
        "peak": "peak_self_bytes",
        "allocated": "allocated_bytes",
        "parameters": "parameter_bytes",
    }
    return (
        rows
        if sort == "model"
        else sorted(rows, key=lambda row: -(getattr(row, fields[sort]) or 0))
    )


def _ranked(
    rows: list[_Row], sort: str, figures: dict[Any, Callable[[_Row], float]], known: object
) -> list[_Row]:
    check_choice("sort", sort, known)
    if sort == "name":
        return sorted(rows, key=lambda row: row.short_name)
    return sorted(rows, key=figures[sort], reverse=True)
