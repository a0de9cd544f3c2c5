"""The arguments that only describe a span: input shapes, launch geometry and old call stacks.

Few of them differ, so they are told apart by their undecoded text and decoded once each.
"""

from typing import Any

import msgspec

from tb_modtime.trace.events import Arguments

DetailText = tuple[bytes, ...]


class Detail(msgspec.Struct, frozen=True):
    """None where the trace does not say, or says something unusable."""

    shapes: list[Any] | None = None  # one for each input; empty for what is not a tensor
    types: list[str] | None = None
    grid: list[int] | None = None
    block: list[int] | None = None
    occupancy_percent: float | None = None
    stack: str | None = None  # innermost frame first, separated by semicolons; until late 2021
    values: list[Any] | None = None  # of the inputs that are numbers, flags or lists of them
    message_elements: int | None = None  # of a collective
    message_type: str | None = None


def detail_text(it: Arguments, with_values: bool) -> DetailText:
    """Values can differ with every call, so they are kept only where they are needed."""
    inputs = bytes(it.dims or it.early_dims), bytes(it.types)
    if not (
        it.grid or it.stack or it.elements or with_values
    ):  # most operators, so it pays to be brief
        return inputs
    values = bytes(it.values) if with_values else b""
    return (
        *inputs,
        *map(bytes, (it.grid, it.block, it.occupancy, it.stack, it.elements, it.dtype)),
        values,
    )


def parse_detail(text: DetailText) -> Detail:
    dims, types, grid, block, occupancy, stack, elements, dtype, values = (*text, *[b""] * 7)[:9]
    return Detail(
        shapes=_decode(dims, list[list[int | list[int]]]),
        types=_decode(types, list[str]),
        grid=_decode(grid, list[int]),
        block=_decode(block, list[int]),
        occupancy_percent=_decode(occupancy, float),
        stack=_decode(stack, str),
        message_elements=_decode(elements, int),
        message_type=_decode(dtype, str),
        values=[_decode(it.lower().encode(), Any) for it in _decode(values, list[str]) or ()]
        or None,
    )


def _decode(text: bytes, kind: object) -> Any:
    try:
        return msgspec.json.decode(text, type=kind) if text else None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
