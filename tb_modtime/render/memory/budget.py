"""The peak by purpose, and its largest tensors."""

import msgspec

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.memory.budget import LargeTensor, MemoryBudget
from tb_modtime.render.formats.layout import Block, TextRow, lay_out
from tb_modtime.trace.memory_table import PURPOSES, PurposeName
from tb_modtime.wording import percentage, printable, size

PURPOSE_TITLES: dict[PurposeName, str] = {name: name.capitalize() for name in PURPOSES} | {
    "optimizer": "Optimizer state",
    "temporary": "Temporaries",
}


def amounts_of(budget: MemoryBudget) -> dict[PurposeName, int | None]:
    return dict(zip(PURPOSES, msgspec.structs.astuple(budget), strict=True))


def size_or_unknown(amount: int | None) -> str:
    return "unknown" if amount is None else size(amount)


def budget_table(budget: MemoryBudget, peak_bytes: int) -> list[Block]:
    rows = [
        TextRow(
            [
                PURPOSE_TITLES[name],
                size_or_unknown(amount),
                "" if amount is None else percentage(amount, peak_bytes),
            ]
        )
        for name, amount in amounts_of(budget).items()
    ]
    return lay_out(["Purpose", "Size", "Share"], [rows])


def largest_table(tensors: list[LargeTensor]) -> list[Block]:
    rows = [
        TextRow([printable(_described(tensor)), PURPOSE_TITLES[tensor.purpose], size(tensor.bytes)])
        for tensor in tensors
    ]
    return lay_out(["Largest tensors", "Purpose", "Size"], [rows], left=(0, 1))


def _described(tensor: LargeTensor) -> str:
    return f"{tensor.module}: {short_name(tensor.name)}" if tensor.name else tensor.module
