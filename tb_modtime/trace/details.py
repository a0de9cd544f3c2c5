"""The arguments that only describe a span: shapes, FLOPs, launch geometry and old call stacks.

Few of them differ, so they are told apart by their undecoded text and decoded once each.
"""

from typing import Any, NamedTuple

import msgspec

from tb_modtime.trace.events import ABSENT, Arguments

# The leading fields of a `_DetailFields`, joined, because one is made for every span.
DetailText = bytes
_SEPARATOR = b"\0"  # the decoder accepts this byte nowhere, not even in a string


class _DetailFields(NamedTuple):
    """The undecoded JSON of each argument. It is empty if the span lacks that argument."""

    dims: bytes
    types: bytes
    strides: bytes
    grid: bytes = b""
    block: bytes = b""
    occupancy: bytes = b""
    stack: bytes = b""
    elements: bytes = b""
    dtype: bytes = b""
    values: bytes = b""
    kernel: bytes = b""
    graph_id: bytes = b""
    group_name: bytes = b""
    group_ranks: bytes = b""
    flops: bytes = b""


class Detail(msgspec.Struct, frozen=True):
    """Describes a span. A field is None if the trace lacks it or its value is unusable."""

    shapes: list[Any] | None = None  # one for each input; empty for what is not a tensor
    types: list[str] | None = None
    grid: list[int] | None = None
    block: list[int] | None = None
    occupancy_percent: float | None = None
    stack: str | None = None  # innermost frame first, separated by semicolons; until late 2021
    values: list[Any] | None = None  # of the inputs that are numbers, flags or lists of them
    message_elements: int | None = None  # of a collective
    message_type: str | None = None
    kernel: str | None = None  # what a launch starts; only ROCm says so
    graph_id: int | None = None  # of the CUDA graph that a kernel is in, or 0; since 2026
    group: str | None = None  # a collective's process group: its name, and its ranks as written
    stated_flops: float | None = None
    strides: list[Any] | None = None  # like `shapes`; since torch 2.4


def detail_text(args: Arguments, with_values: bool) -> DetailText:
    """Returns a key that is equal for spans with equal details, and that `parse_detail` decodes.

    The inputs' values can differ with every call, so ask for them only where they are needed.
    """
    dims = args.dims or args.early_dims
    # Absent arguments are all the same object, so `is` tells whether any is present.
    if (
        ABSENT is args.grid is args.stack is args.elements is args.kernel
        and ABSENT is args.group_name is args.group_ranks is args.flops
        and not with_values
    ):
        return _SEPARATOR.join((dims, args.types, args.strides))  # most operators have no more
    return _SEPARATOR.join(
        (
            dims,
            args.types,
            args.strides,
            args.grid,
            args.block,
            args.occupancy,
            args.stack,
            args.elements,
            args.dtype,
            args.values if with_values else b"",
            args.kernel,
            args.graph_id,
            args.group_name,
            args.group_ranks,
            args.flops,
        )
    )


def parse_detail(text: DetailText) -> Detail:
    fields = _DetailFields(*text.split(_SEPARATOR))
    # Each value is a string with Python's spelling, such as "True". In lower case it is JSON.
    written_values = _decode(fields.values, list[str]) or ()
    values = [_decode(value.lower().encode(), Any) for value in written_values]
    # Groups that were split off together can share a name, and two groups can have the same ranks.
    group = (_decode(part, str) for part in (fields.group_name, fields.group_ranks))
    return Detail(
        shapes=_decode(fields.dims, list[list[int | list[int]]]),
        types=_decode(fields.types, list[str]),
        grid=_decode(fields.grid, list[int]),
        block=_decode(fields.block, list[int]),
        occupancy_percent=_decode(fields.occupancy, float),
        stack=_decode(fields.stack, str),
        message_elements=_decode(fields.elements, int),
        message_type=_decode(fields.dtype, str),
        values=values or None,
        kernel=_decode(fields.kernel, str),
        graph_id=_decode(fields.graph_id, int),
        group=" ".join(filter(None, group)) or None,
        strides=_decode(fields.strides, list[list[int | list[int]]]),
        stated_flops=_decode(fields.flops, float),
    )


def _decode(text: bytes, kind: object) -> Any:
    """Returns None if the text is empty, or is not JSON of this type."""
    try:
        return msgspec.json.decode(text, type=kind) if text else None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
