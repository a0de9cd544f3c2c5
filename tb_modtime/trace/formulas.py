"""Counts an operator's floating-point operations from its inputs. A multiply-add counts as two.

A formula takes the shapes and the values of the inputs, both in the order of the operator's schema.
It raises one of `BAD_INPUT_ERRORS` if the trace lacks an input, or has one of another form.
"""

from collections.abc import Callable
from functools import partial
from math import prod
from typing import Any, NamedTuple

from tb_modtime.trace.details import Detail
from tb_modtime.trace.inputs import BAD_INPUT_ERRORS, Shape, is_sparse, whole_numbers

Formula = Callable[[Any, Any], int]

_MOST_FLOPS = 1 << 53  # days of a GPU's work; sums of such counts still fit in 64 bits
_PAIR_TYPE = "float4_e2m1fn_x2"  # an element holds two numbers, so a shape shows half of them
# Inductor's kernels for products, convolutions and attention: our range around one, and its launch.
TEMPLATE_PREFIX = "Inductor template: "
_TEMPLATE_PREFIXES = (TEMPLATE_PREFIX, "triton_tem_")

# Positions in the operators' schemas.
_CONVOLUTION_GEOMETRY = slice(3, 6)  # stride, padding and dilation
_CONVOLUTION_TRANSPOSED = 6
_CONVOLUTION_OUTPUT_PADDING = 7
_CONVOLUTION_GROUPS = 8
_CONVOLUTION_BACKWARD_TRANSPOSED = 7
_CONVOLUTION_BACKWARD_OUTPUT_MASK = 10


def _product(shapes: Any, _values: Any, *, left_input: int) -> int:
    """Counts a matrix product: each element of the left factor meets each column of the right."""
    left, right = shapes[left_input], shapes[left_input + 1]
    rows, columns = right[-2:] if len(right) > 1 else (right[0], 1)
    if left[-1] != rows:
        raise ValueError
    return int(2 * prod(left) * columns)


def _grouped_product(shapes: Any, values: Any) -> int:
    """Counts a product for each group. A factor stacks the groups, or joins them in one matrix.

    No trace shows where the last joined group ends, so the matrix counts in full.
    """
    left, right = shapes[:2]
    if len(left) > len(right):  # each matrix on the left meets only its own group's columns
        left = left[1:]
    return _product([left, right], values, left_input=0)


def convolution_sides(shapes: Any, values: Any) -> tuple[int, list[int]]:
    """Returns the channels and the sides of a convolution's result."""
    (_, _, *sides), (channels, per_group, *kernel) = shapes[:2]
    settings = (*values[_CONVOLUTION_GEOMETRY], values[_CONVOLUTION_OUTPUT_PADDING] or [0])
    is_transposed, results = _flag(values[_CONVOLUTION_TRANSPOSED]), []
    for side, size, step, pad, spread, added in zip(
        sides, kernel, *(for_each_side(setting, len(sides)) for setting in settings), strict=True
    ):
        reach = spread * (size - 1) + 1
        if is_transposed:
            results.append((side - 1) * step - 2 * pad + reach + added)
        else:
            results.append((side + 2 * pad - reach) // step + 1)
    return per_group * int(values[_CONVOLUTION_GROUPS]) if is_transposed else channels, results


def _convolution(shapes: Any, values: Any) -> int:
    """Counts one use of each weight at each position. Groups only make the weight smaller."""
    (batch, _, *sides), weight = shapes[:2]
    # The positions are those of the output, or those of the input if it is transposed.
    if not _flag(values[_CONVOLUTION_TRANSPOSED]):
        _, sides = convolution_sides(shapes, values)
    return int(2 * batch * prod(sides) * prod(weight))


def wanted_gradients(values: Any) -> list[bool]:
    """Whether a convolution's backward computes that of the input, the weight and the bias."""
    return list(map(_flag, values[_CONVOLUTION_BACKWARD_OUTPUT_MASK]))


def _convolution_backward(shapes: Any, values: Any) -> int:
    """Counts one forward pass for the input's gradient and one for the weight's, if wanted."""
    gradient, features, weight = shapes[:3]
    batch, _, *sides = features if _flag(values[_CONVOLUTION_BACKWARD_TRANSPOSED]) else gradient
    for_input, for_weight, _ = wanted_gradients(values)
    passes = [for_input, for_weight].count(True)
    return int(2 * batch * prod(sides) * prod(weight) * passes)


class _Attention(NamedTuple):
    """Where one of torch's attention operators has its arguments."""

    causal_input: int | None  # a flag, or 1 or 2 for a mask aligned at the start or the end
    aligns_ends: bool = False  # with the flag, the last query sees the last key
    heads_first: bool = True
    # The offsets of packed sequences, a sliding window and the like. Each spares unknown work.
    narrowing_inputs: tuple[int, ...] = ()


def _attention(shapes: Any, values: Any, *, is_backward: bool, layout: _Attention) -> int:
    """Counts attention's two products. Backward redoes the first and adds two for each."""
    shape_at, value_at = dict(enumerate(shapes)), dict(enumerate(values or ()))
    if any(shape_at.get(at) or (value_at.get(at) or 0) > 0 for at in layout.narrowing_inputs):
        raise ValueError
    query, key, value = shapes[1:4] if is_backward else shapes[:3]  # the gradient comes first
    batch, heads, queries, width = _attention_shape(query, layout.heads_first)
    _, _, keys, _ = _attention_shape(key, layout.heads_first)
    _, _, _, value_width = _attention_shape(value, layout.heads_first)
    widths = 3 * width + 2 * value_width if is_backward else width + value_width
    pairs = queries * keys
    if layout.causal_input and (causal := value_at.get(layout.causal_input)):
        pairs = _causal_pairs(queries, keys, aligns_ends=layout.aligns_ends or causal == 2)
    return int(2 * batch * heads * pairs * widths)


def _causal_pairs(queries: int, keys: int, *, aligns_ends: bool) -> int:
    """The pairs of a query and a key that it sees: a triangle, and a rectangle beside it."""
    side = min(queries, keys)
    return side * (side + 1) // 2 + side * ((keys if aligns_ends else queries) - side)


def _attention_shape(shape: Any, heads_first: bool) -> Any:
    """Returns the sizes in the order batch, heads, tokens, width."""
    if heads_first:
        return shape
    batch, tokens, heads, width = shape[:4]
    return batch, heads, tokens, width


def _flex_attention(shapes: Any, values: Any, *, is_backward: bool) -> int:
    """Counts it in full, as no trace shows its mask. Backward takes the gradient later."""
    inputs = [[], *shapes] if is_backward else shapes
    return _attention(inputs, values, is_backward=is_backward, layout=_Attention(None))


def _recurrent_layer(shapes: Any, _values: Any, *, passes: int) -> int:
    """Counts each token against the input's and the hidden state's weights, `passes` times."""
    features, input_weight, hidden_weight = shapes[:3]
    return int(2 * passes * prod(features[:-1]) * (prod(input_weight) + prod(hidden_weight)))


def for_each_side(setting: Any, sides: int) -> Shape:
    """Repeats a setting that was given once for all dimensions."""
    return whole_numbers(setting) * (sides if len(setting) == 1 else 1)


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


_PRODUCTS = ("mm", "bmm", "mv", "dot", "_scaled_mm", "_scaled_mm_v2", "_int_mm")
_GROUPED_PRODUCTS = ("_grouped_mm", "_scaled_grouped_mm", "_scaled_grouped_mm_v2")
# These take the tensor to add to as their first input, and then the two factors.
_ADDED_PRODUCTS = (
    "addmm",
    "addmm_",
    "_addmm_activation",
    "baddbmm",
    "baddbmm_",
    "addbmm",
    "addmv",
    "addmv_",
)
_FUSED = "aten::_scaled_dot_product_"
ATTENTIONS = {
    f"{_FUSED}flash_attention": _Attention(4, aligns_ends=True),
    f"{_FUSED}flash_attention_backward": _Attention(11, aligns_ends=True),
    f"{_FUSED}flash_attention_for_cpu": _Attention(4),
    f"{_FUSED}flash_attention_for_cpu_backward": _Attention(7),
    f"{_FUSED}efficient_attention": _Attention(6),
    f"{_FUSED}efficient_attention_backward": _Attention(11),
    f"{_FUSED}cudnn_attention": _Attention(6),
    f"{_FUSED}cudnn_attention_backward": _Attention(14),
    f"{_FUSED}fused_attention_overrideable": _Attention(5),
    f"{_FUSED}fused_attention_overrideable_backward": _Attention(13),
    "aten::_flash_attention_forward": _Attention(8, True, False, (3, 11, 12, 13, 15)),
    "aten::_flash_attention_backward": _Attention(11, True, False, (6, 15, 16)),
    "aten::_efficient_attention_forward": _Attention(9, False, False, (4, 12, 13)),
    "aten::_efficient_attention_backward": _Attention(14, False, False, (6, 18)),
    "aten::_cudnn_attention_forward": _Attention(10, narrowing_inputs=(4,)),
    "aten::_cudnn_attention_backward": _Attention(14, narrowing_inputs=(9,)),
}

FORMULAS: dict[str, Formula | None] = {
    "aten::convolution": _convolution,
    "aten::_convolution": _convolution,
    "aten::convolution_backward": _convolution_backward,
    # Older torch calls these, and shows too few of their inputs to count them.
    "aten::cudnn_convolution_backward": None,
    "aten::cudnn_convolution_transpose_backward": None,
    "aten::mkldnn_convolution_backward": None,
    **{f"aten::{name}": partial(_product, left_input=0) for name in _PRODUCTS},
    **{f"aten::{name}": partial(_product, left_input=1) for name in _ADDED_PRODUCTS},
    **{f"aten::{name}": _grouped_product for name in _GROUPED_PRODUCTS},
    **{
        name: partial(_attention, is_backward=name.endswith("_backward"), layout=layout)
        for name, layout in ATTENTIONS.items()
    },
    "flex_attention": partial(_flex_attention, is_backward=False),
    "flex_attention_backward": partial(_flex_attention, is_backward=True),
    "aten::mkldnn_rnn_layer": partial(_recurrent_layer, passes=1),
    "aten::mkldnn_rnn_layer_backward": partial(_recurrent_layer, passes=2),
}


def has_flops(name: str) -> bool:
    """Whether a call of this name has FLOPs that are counted, or else shown as unknown."""
    return name in FORMULAS or name.startswith(_TEMPLATE_PREFIXES)


def may_state_flops(name: str) -> bool:
    """Inductor states a convolution's FLOPs again for the kernel that only adds its bias."""
    return has_flops(name) or not (name.startswith("triton_") and "convolution" in name)


def flops_of(name: str, detail: Detail) -> int | None:
    """Returns one call's FLOPs, or None if the trace says too little.

    A call without a formula may state them. Inductor states 0 where it could not count.
    """
    formula = FORMULAS.get(name)
    try:
        if name.removeprefix("aten::") in (*_PRODUCTS, *_ADDED_PRODUCTS) and any(
            is_sparse(detail, position) for position in range(len(detail.strides or ()))
        ):
            return None
        shapes: list[Any] = [
            [] if list in map(type, shape) else shape for shape in detail.shapes or ()
        ]
        flops = formula(shapes, detail.values) if formula else detail.stated_flops or None
    except BAD_INPUT_ERRORS:
        return None
    if flops and formula and detail.types and _PAIR_TYPE in detail.types[0].lower():
        flops *= 2
    return int(flops) if flops is not None and 0 <= flops < _MOST_FLOPS else None
