"""Sorts operators into families by their names, and gives each its formula for bytes."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from tb_modtime.trace import traffic
from tb_modtime.trace.formulas import ATTENTIONS, has_flops
from tb_modtime.trace.traffic import Formula

# Their inputs show the types that a list of tensors lacks: a parameter's, and those in a `cat`.
GRADIENT_ACCUMULATION, CUTTING = "torch::autograd::AccumulateGrad", "aten::narrow"


class Family(IntEnum):
    OTHER = 0
    PRODUCT = 1
    BATCHED_PRODUCT = 2
    ELEMENTWISE = 3
    REDUCTION = 4
    COPY = 5
    SOFTMAX = 6
    FOR_EACH = 7  # on a CPU it calls an operator for each tensor, and those are counted instead
    NORM_OF_EACH = 8  # the same; on a GPU it only calls one to clear its results
    OPTIMIZER = 9


class Rule(NamedTuple):
    family: Family
    formula: Formula | None  # None for an operator that only has FLOPs
    needs_values: bool = False  # of its inputs that are numbers


_UNARY = (
    "abs acos asin atan bitwise_not ceil celu cos cosh elu erf erfc erfinv exp exp2 expm1 floor "
    "frac gelu hardshrink hardsigmoid hardswish hardtanh leaky_relu log log10 log1p log2 "
    "log_sigmoid_forward logit mish nan_to_num neg reciprocal relu round rsqrt sgn sigmoid sign "
    "silu sin sinh softplus softshrink sqrt tan tanh threshold tril triu trunc"
)
_BINARY = (
    "add atan2 bitwise_and bitwise_or bitwise_xor clamp_max clamp_min copysign div floor_divide "
    "fmod logaddexp masked_fill maximum minimum mul pow remainder rsub sub xlogy _prelu_kernel"
)
_TERNARY = "addcdiv addcmul clamp lerp"
_UNARY_TESTS = "isinf isnan isneginf isposinf logical_not"
_BINARY_TESTS = "eq ge gt le lt ne logical_and logical_or logical_xor"
_GRADIENTS = (
    "elu gelu hardsigmoid hardswish hardtanh leaky_relu log_sigmoid mish mse_loss native_dropout "
    "sigmoid silu softplus tanh threshold"
)

# They only make views or empty tensors, or call other operators. The rest of their time is the
# cost of calling, like Python's. The names of torch's own backward nodes end in a number.
_DOES_NO_WORK = re.compile(
    r"aten::("
    r"(as_strided|detach|resize|squeeze|unsqueeze|t|transpose|set)_?|alias|chunk|diagonal|expand"
    r"|expand_as|flatten|lift_fresh|mT|movedim|narrow|numpy_T|permute|_?reshape(_alias|_as)?|select"
    r"|slice|(unsafe_)?split(_with_sizes)?|swapaxes|unbind|unflatten|unfold|(_unsafe_)?view(_as\w*)?"
    r"|broadcast_t\w+|(new_)?(empty|zeros|ones|full)(_like|_strided)?|scalar_tensor"
    r"|resolve_(conj|neg)|result_type|item|_local_scalar_dense|is_\w+|size|stride"
    r"|to|_to_copy|type_as|clone|contiguous|repeat|stack|concat|pad|constant_pad_nd|linear|matmul"
    r"|einsum|conv(_transpose)?\dd|(layer|rms|group|instance|batch)_norm|_batch_norm_impl_index"
    r"|(log_)?softmax|square|relu6|(max|adaptive_avg)_pool2d|scaled_dot_product_attention|dropout"
    r"|cross_entropy_loss|nll_loss(_nd)?|(embedding|select|slice)_backward"
    r")\Z|\w+Backward\d+\Z|torch::autograd::(AccumulateGrad|Copy\w+|GraphRoot)\Z"
    r"|CheckpointFunction(Backward)?\Z|detach_?\Z|inductor::_reinterpret_tensor\Z"
    r"|profiler::|modtime (?!compiled)"
)
_FOR_EACH = re.compile(r"aten::_foreach_(\w+?)_?\Z")
# A kernel that picks from a tensor does not read all of it.
_GENERATED = re.compile(
    r"triton_(poi|red|per|tem)_(?!.*(flex|embedding|index|gather|scatter|slice|select|split|cat|nll_loss))"
)


def _rules() -> Iterator[tuple[str, Rule]]:
    def each(
        names: str, family: Family, formula: Formula, values: bool = False
    ) -> Iterator[tuple[str, Rule]]:
        return ((f"aten::{name}", Rule(family, formula, values)) for name in names.split())

    product = partial(traffic.product, left_input=0)
    added_product = partial(traffic.product, left_input=1)
    yield from each("mm mv dot", Family.PRODUCT, product)
    yield from each("addmm addmm_ _addmm_activation addmv addmv_", Family.PRODUCT, added_product)
    yield from each("_int_mm", Family.PRODUCT, partial(product, result_size=4))
    # Their result is taken to have 16 bits, as it has in training.
    yield from each("_scaled_mm _scaled_mm_v2", Family.PRODUCT, partial(product, result_size=2))
    yield from each("_grouped_mm", Family.OTHER, traffic.grouped_product)
    yield from each(
        "_scaled_grouped_mm _scaled_grouped_mm_v2",
        Family.OTHER,
        partial(traffic.grouped_product, result_size=2),
    )
    yield from each("mkldnn_rnn_layer", Family.OTHER, traffic.recurrent_layer)
    yield from each("mkldnn_rnn_layer_backward", Family.OTHER, traffic.recurrent_layer_backward)
    yield from each("bmm", Family.BATCHED_PRODUCT, product)
    yield from each("baddbmm baddbmm_", Family.BATCHED_PRODUCT, added_product)
    yield from each("convolution _convolution", Family.OTHER, traffic.convolution, True)
    yield from each("convolution_backward", Family.OTHER, traffic.convolution_backward, True)
    for name in ATTENTIONS:
        formula = partial(traffic.attention, is_backward=name.endswith("_backward"))
        yield name, Rule(Family.OTHER, formula, True)

    for names, statistics in (("native_layer_norm", 2), ("_fused_rms_norm", 1)):
        yield from each(
            names, Family.OTHER, partial(traffic.layer_norm, statistics=statistics), True
        )
    batch_norms = "native_batch_norm cudnn_batch_norm miopen_batch_norm"
    yield from each(batch_norms, Family.OTHER, traffic.batch_norm)
    yield from each("native_group_norm", Family.OTHER, traffic.group_norm, True)
    for names, weight_input, parameters in (
        ("native_layer_norm_backward", 5, 2),
        ("_fused_rms_norm_backward", 4, 1),
        ("native_group_norm_backward", 4, 2),
        (" ".join(f"{name}_backward" for name in batch_norms.split()), 2, 2),
    ):
        formula = partial(traffic.norm_backward, weight_input=weight_input, parameters=parameters)
        yield from each(names, Family.OTHER, formula)
    softmax = "_softmax _safe_softmax _softmax_backward_data"
    yield from each(softmax, Family.SOFTMAX, traffic.same_size, True)
    yield from each(
        "_log_softmax _log_softmax_backward_data cumsum", Family.OTHER, traffic.same_size
    )

    for names, operands, result_size in (
        (_UNARY, 1, None),
        (_BINARY, 2, None),
        (_TERNARY, 3, None),
        (_UNARY_TESTS, 1, 1),
        (_BINARY_TESTS, 2, 1),
    ):
        formula = partial(traffic.elementwise, operands=operands, result_size=result_size)
        yield from each(names, Family.ELEMENTWISE, formula)
        yield from each(f"{names} ".replace(" ", "_ "), Family.ELEMENTWISE, traffic.same_size)
    gradients = f"{_GRADIENTS} ".replace(" ", "_backward ")
    yield from each(gradients, Family.ELEMENTWISE, partial(traffic.elementwise, operands=None))
    yield from each("where", Family.ELEMENTWISE, traffic.where)
    yield from each("native_dropout", Family.ELEMENTWISE, traffic.dropout)

    for names, dims_input, results in (
        ("sum mean amax amin prod var std logsumexp", 1, (None,)),
        ("var_mean std_mean", 1, (None, None)),
        ("norm linalg_vector_norm", 2, (None,)),
        ("argmax argmin", 1, (8,)),
        ("all any", 1, (1,)),
    ):
        formula = partial(traffic.reduction, dims_input=dims_input, results=results)
        yield from each(names, Family.REDUCTION, formula, True)
    yield from each("max min", Family.REDUCTION, traffic.extreme, True)
    for names, takes_largest in (("max_pool2d_with_indices", True), ("avg_pool2d", False)):
        yield from each(
            names, Family.OTHER, partial(traffic.pooling, takes_largest=takes_largest), True
        )
    gradients = "max_pool2d_with_indices_backward avg_pool2d_backward nll_loss_backward"
    yield from each(gradients, Family.OTHER, traffic.spread_gradient)

    yield from each("copy_", Family.COPY, traffic.copy)
    yield from each("fill_ zero_", Family.COPY, traffic.fill)
    yield from each("cat", Family.COPY, traffic.concatenation, True)
    yield from each("embedding", Family.OTHER, traffic.embedding)
    yield from each("embedding_dense_backward", Family.OTHER, traffic.embedding_backward, True)
    yield from each("index_select", Family.OTHER, traffic.index_select, True)
    yield from each("gather", Family.OTHER, traffic.gather)
    optimizers = "_fused_adam_ _fused_adamw_ _fused_sgd_ _fused_adagrad_"
    yield from each(optimizers, Family.OPTIMIZER, traffic.fused_optimizer)


_RULES = dict(_rules())
NEED_VALUES = frozenset(name for name, rule in _RULES.items() if rule.needs_values)


def rule_for(name: str) -> Rule | None:
    """None for an operator that has neither a formula for its bytes nor FLOPs."""
    if rule := _RULES.get(name):
        return rule
    if each := _FOR_EACH.match(name):
        if each[1] in ("norm", "max"):
            return Rule(Family.NORM_OF_EACH, partial(traffic.for_each, writes=False))
        reads_first = each[1] not in ("zero", "copy")
        return Rule(Family.FOR_EACH, partial(traffic.for_each, reads_first=reads_first))
    if _GENERATED.match(name):
        return Rule(Family.OTHER, traffic.generated)
    return Rule(Family.OTHER, None) if has_flops(name) else None


def does_no_work(name: str) -> bool:
    return bool(_DOES_NO_WORK.match(name))


def is_counted_from_details(name: str) -> bool:
    return name in (GRADIENT_ACCUMULATION, CUTTING) or rule_for(name) is not None
