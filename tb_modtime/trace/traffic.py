"""Counts the bytes that an operator moves: each input once, and each output once.

A formula raises one of `BAD_INPUT_ERRORS` if the trace says too little. It returns None for a call
that it does not cover, which is then like an operator without a formula.
"""

from collections.abc import Callable, Mapping
from itertools import zip_longest
from math import prod
from typing import NamedTuple

from tb_modtime.trace.details import Detail
from tb_modtime.trace.formulas import (
    convolution_sides,
    for_each_side,
    wanted_gradients,
)
from tb_modtime.trace.inputs import (
    BAD_INPUT_ERRORS,
    Inputs,
    NumberType,
    Shape,
    Tensor,
    whole_numbers,
)

_MOST_BYTES = 1 << 48  # minutes of a GPU's work; sums of such counts still fit in 64 bits
_FLOAT32_SIZE = 4  # of statistics, such as a row's mean, whatever the input's type
_INDEX_SIZE = 8
_ROWS_FOR_A_GROUP = 8


class Moved(NamedTuple):
    read: int
    written: int


Formula = Callable[[Inputs], Moved | None]


def moved_by(
    formula: Formula, detail: Detail, list_types: Mapping[Shape, NumberType]
) -> Moved | None:
    """One call's bytes. Nothing if the formula does not cover it, and None if they are unknown."""
    try:
        moved = formula(Inputs(detail, list_types)) or Moved(0, 0)
        return moved if min(moved) >= 0 and sum(moved) < _MOST_BYTES else None
    except BAD_INPUT_ERRORS:
        return None


def product(inputs: Inputs, *, left_input: int, result_size: int | None = None) -> Moved:
    """An input before the factors is added to the result."""
    left, right = inputs[left_input], inputs[left_input + 1]
    elements = prod(left.shape[:-1]) * (right.shape[-1] if len(right.shape) > 1 else 1)
    read = inputs.read(left_input + 2) if elements else 0
    return Moved(read, elements * (result_size or left.number_type.size))


def grouped_product(inputs: Inputs, *, result_size: int | None = None) -> Moved | None:
    """Rows that are each sent to one of several stacked weights, or the gradient of those weights.

    With few rows some weights may get none, and no trace shows how many are read.
    """
    left, right = inputs[0], inputs[1]
    if len(left.shape) != 2 or (
        len(right.shape) == 3 and left.shape[0] < _ROWS_FOR_A_GROUP * right.shape[0]
    ):
        return None
    groups = 1
    if len(right.shape) == 2:
        offsets, *_ = (each for each in inputs.tensors()[2:] if not each.number_type.is_float)
        groups = offsets.elements
    elements = groups * left.shape[0] * right.shape[-1]
    return Moved(inputs.read(2), elements * (result_size or left.number_type.size))


def recurrent_layer(inputs: Inputs) -> Moved:
    """It writes a hidden state for each token. What it keeps for backward is left out."""
    features, hidden_weight = inputs[0], inputs[2]
    states = prod(features.shape[:-1]) * hidden_weight.shape[1]
    return Moved(inputs.read(), states * features.number_type.size)


def recurrent_layer_backward(inputs: Inputs) -> Moved:
    return Moved(inputs.read(), sum(inputs[position].written for position in range(3)))


def convolution(inputs: Inputs) -> Moved:
    features = inputs[0]
    channels, sides = convolution_sides([features.shape, inputs[1].shape], inputs.values)
    return Moved(
        inputs.read(), features.shape[0] * channels * prod(sides) * features.number_type.size
    )


def convolution_backward(inputs: Inputs) -> Moved:
    """The input's gradient needs the weight, and the weight's needs the input."""
    gradient, features, weight = inputs[0], inputs[1], inputs[2]
    for_input, for_weight, for_bias = wanted_gradients(inputs.values)
    bias = gradient.shape[1] * weight.number_type.size
    return Moved(
        gradient.read + weight.read * for_input + features.read * for_weight,
        features.written * for_input + weight.written * for_weight + bias * for_bias,
    )


def attention(inputs: Inputs, *, is_backward: bool) -> Moved:
    """It never stores its scores. Forward also writes one statistic for each query."""
    if is_backward:
        return Moved(inputs.read(), sum(inputs[position].written for position in (1, 2, 3)))
    query, value = inputs[0], inputs[2]
    per_query = value.shape[-1] * query.number_type.size + _FLOAT32_SIZE
    return Moved(inputs.read(), prod(query.shape[:-1]) * per_query)


def layer_norm(inputs: Inputs, *, statistics: int) -> Moved:
    features = inputs[0]
    normalised = inputs.shapes[2] or inputs.values[1]  # the weight's shape, or else the argument
    rows = features.elements // prod(whole_numbers(normalised))
    return Moved(inputs.read(), features.written + statistics * rows * _FLOAT32_SIZE)


def batch_norm(inputs: Inputs) -> Moved:
    features = inputs[0]
    return Moved(inputs.read(), features.written + 2 * features.shape[1] * _FLOAT32_SIZE)


def group_norm(inputs: Inputs) -> Moved:
    features, groups = inputs[0], int(inputs.values[6])
    return Moved(inputs.read(), features.written + 2 * features.shape[0] * groups * _FLOAT32_SIZE)


def norm_backward(inputs: Inputs, *, weight_input: int, parameters: int = 2) -> Moved:
    """The parameters are a weight, and a bias of its size."""
    weight = inputs[weight_input].written if inputs.shapes[weight_input] else 0
    return Moved(inputs.read(), inputs[0].written + parameters * weight)


def same_size(inputs: Inputs) -> Moved:
    """Its result is like its first input, or is written over that."""
    return Moved(inputs.read(), inputs[0].written)


def spread_gradient(inputs: Inputs) -> Moved:
    """It takes the forward's input only to learn the shape of its result."""
    like = inputs[1]
    return Moved(inputs.read() - like.read, like.written)


def elementwise(inputs: Inputs, *, operands: int | None, result_size: int | None = None) -> Moved:
    """A tensor after the operands is where the result goes."""
    tensors = inputs.tensors(operands)
    by_dimension = zip_longest(*(reversed(tensor.shape) for tensor in tensors), fillvalue=1)
    elements = prod(min(sides) and max(sides) for sides in by_dimension)  # as they broadcast
    read = sum(tensor.read for tensor in tensors)
    return Moved(read, elements * (result_size or _promoted_size(tensors)))


def _promoted_size(tensors: list[Tensor]) -> int:
    """Floats outrank whole numbers, and a tensor with dimensions outranks a single number."""
    best = max(
        tensors,
        key=lambda each: (each.number_type.is_float, bool(each.shape), each.number_type.size),
    )
    is_number = best.number_type.is_float and not best.shape
    return min(best.number_type.size, _FLOAT32_SIZE) if is_number else best.number_type.size


def where(inputs: Inputs) -> Moved | None:
    """With only a condition it finds indices, of which no trace has the number."""
    return elementwise(inputs, operands=3) if len(inputs.tensors()) > 1 else None


def dropout(inputs: Inputs) -> Moved:
    return Moved(inputs[0].read, inputs[0].written + inputs[0].elements)  # and a byte of mask each


def reduction(inputs: Inputs, *, dims_input: int = 1, results: tuple[int | None, ...]) -> Moved:
    """`results` has the element size of each, with None for the input's."""
    tensor, kept = inputs[0], 1
    if len(inputs) > 2 and (dims := inputs.values[dims_input]) not in (None, []):
        reduced = {
            dim % max(len(tensor.shape), 1) for dim in ([dims] if isinstance(dims, int) else dims)
        }
        kept = prod(side for dim, side in enumerate(tensor.shape) if dim not in reduced)
    return Moved(tensor.read, kept * sum(size or tensor.number_type.size for size in results))


def extreme(inputs: Inputs) -> Moved:
    """`max` and `min` are of two tensors, of one, or along a dimension and then with indices."""
    if len(inputs) == 2:
        return elementwise(inputs, operands=2)
    return reduction(inputs, results=(None, _INDEX_SIZE) if len(inputs) > 2 else (None,))


def pooling(inputs: Inputs, *, takes_largest: bool) -> Moved:
    """Over the last two dimensions. Taking the largest has a dilation, and gives indices too."""
    tensor, values = inputs[0], inputs.values
    dilation, rounds_up = values[4:6] if takes_largest else ([1], values[4])
    settings = (values[1], values[2] or values[1], values[3], dilation)
    elements = prod(tensor.shape[:-2])
    for side, size, step, pad, spread in zip(
        tensor.shape[-2:], *(for_each_side(setting, 2) for setting in settings), strict=True
    ):
        windows = (
            side + 2 * pad - spread * (size - 1) - 1 + (step - 1) * bool(rounds_up)
        ) // step + 1
        elements *= min(windows, (side + pad - 1) // step + 1)  # none begins in the end's padding
    return Moved(tensor.read, elements * (tensor.number_type.size + _INDEX_SIZE * takes_largest))


def copy(inputs: Inputs) -> Moved:
    return Moved(inputs[1].read, inputs[0].written)


def fill(inputs: Inputs) -> Moved:
    return Moved(0, inputs[0].written)


def concatenation(inputs: Inputs) -> Moved | None:
    """Only where other operators show the type of the result or of a piece."""
    pieces, result = list(filter(prod, map(whole_numbers, inputs.shapes[0]))), []
    if pieces and inputs.values:
        result, dim = list(pieces[0]), inputs.values[1]
        result[dim] = sum(piece[dim] for piece in pieces)
    known = filter(None, map(inputs.type_in_list, filter(None, (tuple(result), *pieces))))
    if (number_type := next(known, None)) is None:
        return None
    size = sum(map(prod, pieces)) * number_type.size
    return Moved(size, size)


def embedding(inputs: Inputs) -> Moved:
    """It reads only the rows that it looks up."""
    table, indices = inputs[0], inputs[1]
    rows = indices.elements * table.shape[1] * table.number_type.size
    return Moved(indices.read + rows, rows)


def embedding_backward(inputs: Inputs) -> Moved:
    """It writes a gradient for every row of the table."""
    gradient, rows = inputs[0], int(inputs.values[2])
    return Moved(inputs.read(), rows * gradient.shape[-1] * gradient.number_type.size)


def index_select(inputs: Inputs) -> Moved:
    tensor, indices = inputs[0], inputs[2]
    chosen = tensor.written // max(tensor.shape[inputs.values[1]], 1) * indices.elements
    return Moved(indices.read + chosen, chosen)


def gather(inputs: Inputs) -> Moved:
    chosen = inputs[2].elements * inputs[0].number_type.size
    return Moved(inputs[2].read + chosen, chosen)


def for_each(inputs: Inputs, *, reads_first: bool = True, writes: bool = True) -> Moved:
    """An elementwise operator or a norm, on each tensor of some lists."""
    first, *others = inputs.list_sizes()
    return Moved(first * reads_first + sum(others), first * writes)


def fused_optimizer(inputs: Inputs) -> Moved:
    """It reads parameters, gradients and states, and writes all but the gradients."""
    parameters, gradients, *states = inputs.list_sizes()
    return Moved(parameters + gradients + sum(states), parameters + sum(states))


def generated(inputs: Inputs) -> Moved:
    """Inductor's kernels take their results as arguments too, and do not say which those are."""
    return Moved(inputs.read(), 0)
