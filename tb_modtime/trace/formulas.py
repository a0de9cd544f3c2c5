"""Floating-point operations of an operator, from its inputs. A multiply and an add are two.

Each formula raises one of `_UNFIT` if the trace lacks an argument, or has one of another form.
"""

from collections.abc import Callable
from functools import partial
from math import prod
from typing import Any

from tb_modtime.trace.details import Detail

_UNFIT = (TypeError, ValueError, IndexError, ZeroDivisionError)
_MOST_FLOPS = 1 << 53  # days of a GPU's work; sums of such counts still fit in 64 bits


def _product(first: int, shapes: Any, _: Any) -> int:
    """Each element of the left factor meets each column of the right one."""
    left, right = shapes[first], shapes[first + 1]
    if left[-1] != right[max(len(right) - 2, 0)]:
        raise ValueError
    return int(2 * prod(left) * (right[-1] if len(right) > 1 else 1))


def _convolution(shapes: Any, values: Any) -> int:
    """Each weight is used once at each position. With groups there are just fewer weights."""
    (batch, _, *sides), weight = shapes[:2]
    stride, padding, dilation = (_for_each_side(it, len(sides)) for it in values[3:6])
    if not _flag(values[6]):  # a transposed one has a position for each input instead
        sides = [
            (side + 2 * pad - spread * (size - 1) - 1) // step + 1
            for side, size, step, pad, spread in zip(
                sides, weight[2:], stride, padding, dilation, strict=True
            )
        ]
    return int(2 * batch * prod(sides) * prod(weight))


def _convolution_backward(shapes: Any, values: Any) -> int:
    """The gradients of the input and of the weight each cost as much as the forward pass."""
    gradient, features, weight = shapes[:3]
    batch, _, *sides = features if _flag(values[7]) else gradient
    of_input, of_weight, _ = map(_flag, values[10])
    return int(2 * batch * prod(sides) * prod(weight) * (of_input + of_weight))


def _attention(shapes: Any, _: Any, *, is_backward: bool, heads_first: bool) -> int:
    """Backward computes the scores again, and then two gradients for each of the two products."""
    (batch, heads, queries, width), (_, _, keys, _), (_, _, _, value_width) = (
        shape if heads_first else (shape[0], shape[2], shape[1], shape[3])
        for shape in shapes[is_backward:][:3]
    )
    widths = 3 * width + 2 * value_width if is_backward else width + value_width
    return int(2 * batch * heads * queries * keys * widths)


def _unless_packed(offsets: int, formula: Callable[[Any, Any], int], shapes: Any, _: Any) -> int:
    """Sequences that are packed into one have their lengths in a tensor, which no trace shows."""
    if any(shapes[offsets : offsets + 1]):
        raise ValueError
    return formula(shapes, None)


def _recurrent_layer(passes: int, shapes: Any, _: Any) -> int:
    """Each token meets the input's and the hidden state's weights. Backward does so twice."""
    features, of_input, of_hidden = shapes[:3]
    return int(2 * passes * prod(features[:-1]) * (prod(of_input) + prod(of_hidden)))


def _for_each_side(value: list[int], sides: int) -> list[int]:
    return value * sides if len(value) == 1 else value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


_PRODUCTS = {
    0: ("mm", "bmm", "mv", "dot", "_scaled_mm", "_int_mm"),
    1: ("addmm", "addmm_", "_addmm_activation", "baddbmm", "baddbmm_", "addbmm", "addmv", "addmv_"),
}
_ATTENTIONS = (
    "flash_attention",
    "flash_attention_for_cpu",
    "efficient_attention",
    "cudnn_attention",
    "fused_attention_overrideable",
)

# These need `Detail.values`. Older torch calls the last ones instead, with too few arguments shown.
CONVOLUTIONS: dict[str, Callable[[Any, Any], int] | None] = {
    "aten::convolution": _convolution,
    "aten::_convolution": _convolution,
    "aten::convolution_backward": _convolution_backward,
    "aten::cudnn_convolution_backward": None,
    "aten::cudnn_convolution_transpose_backward": None,
    "aten::mkldnn_convolution_backward": None,
}
FORMULAS: dict[str, Callable[[Any, Any], int] | None] = {
    **CONVOLUTIONS,
    **{
        f"aten::{it}": partial(_product, first)
        for first, names in _PRODUCTS.items()
        for it in names
    },
    **{
        f"aten::_scaled_dot_product_{kind}{suffix}": partial(
            _attention, is_backward=bool(suffix), heads_first=True
        )
        for kind in _ATTENTIONS
        for suffix in ("", "_backward")
    },
    **{
        f"aten::_{kind}_attention_{phase}": partial(
            _unless_packed,
            offsets,
            partial(_attention, is_backward=phase == "backward", heads_first=False),
        )
        for kind, phase, offsets in (
            ("flash", "forward", 3),
            ("flash", "backward", 6),
            ("efficient", "forward", 4),
            ("efficient", "backward", 6),
        )
    },
    "aten::mkldnn_rnn_layer": partial(_recurrent_layer, 1),
    "aten::mkldnn_rnn_layer_backward": partial(_recurrent_layer, 2),
}


def flops_of(name: str, detail: Detail) -> int | None:
    """None without a formula, or if the trace does not say enough."""
    formula = FORMULAS.get(name)
    try:
        flops = formula(detail.shapes, detail.values) if formula else None
    except _UNFIT:
        return None
    return flops if flops is not None and 0 <= flops < _MOST_FLOPS else None
