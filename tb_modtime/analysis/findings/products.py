"""The rules that look for matrix products which could be much faster."""

import re
from collections import Counter
from collections.abc import Iterator
from math import prod

import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.analysis.findings.attention import is_in_attention
from tb_modtime.analysis.findings.evidence import Fp32Products, Product, SlowProducts
from tb_modtime.analysis.findings.of_operators import SelectedOperators
from tb_modtime.analysis.findings.problem import Problem, Suspect
from tb_modtime.analysis.places import costliest, owner_as_holder
from tb_modtime.analysis.roof.roof import Floats, Roof
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.at_roof import at_least_times
from tb_modtime.analysis.whatif.replay import Change, faster
from tb_modtime.model.arrays import Groups, take
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING, Ints, Mask
from tb_modtime.trace.families import Family
from tb_modtime.trace.peaks import Precision
from tb_modtime.trace.tensor_cores import FP32_PRODUCT

_NOTABLE_SHARE = 0.05  # of the step
_FAR_FROM_ROOF = 0.25  # the best kernels reach 50 to 90% of a data sheet's peak
_ALIGNMENT = 8
_FEW_ROWS = 64  # a kernel's usual tile has at least as many
_FEW_COLUMNS = 32
_HALF_TYPES = (Precision.FLOAT16, Precision.BFLOAT16)
_LARGE_PRODUCT_NS = 100_000
_FIRST_WITH_TENSOR_CORES = 7  # compute capability
_MATRIX_PRODUCT = re.compile(r"^aten::((add|b|badd|addb)?mm_?|matmul|linear|_addmm_activation)\Z")


def slow_products(traced: SelectedCalls) -> Iterator[Suspect]:
    """Of those with one reason: the one that costs most. The fix is that they reach their roof."""
    operators = SelectedOperators(traced)
    each, roof = operators.all, operators.roof
    if roof is None:
        return
    # A CPU without instructions for a type of 16 bits is far quicker in float32.
    peaks = roof.flops_per_ns()
    is_emulated = np.isin(each.precision, _HALF_TYPES) & (
        2 * peaks[each.precision] < peaks[Precision.FLOAT32]
    )
    precision = np.where(is_emulated, Precision.FLOAT32, each.precision)
    least_ns = roof.least_ns(each.flops, each.moved, precision)
    is_product = np.isin(each.family, (Family.PRODUCT, Family.BATCHED_PRODUCT)) & (each.flops > 0)
    slow = np.flatnonzero(is_product & operators.is_selected & ~is_in_attention(operators))
    kinds = Groups(each.owner[slow], each.kind[slow])
    # The quickest call of a kind decides, so a slow first call or a busy moment does not.
    is_far = least_ns[slow[kinds.first]] < _FAR_FROM_ROOF * kinds.least(operators.time_ns[slow])
    if not len(slow := slow[is_far[kinds.of_entry]]):
        return

    example, slow = _with_the_costliest_reason(operators, slow, is_emulated)
    time_ns = operators.time_ns[slow]
    if operators.mean_us(time_ns) < _NOTABLE_SHARE * operators.step_us:
        return
    evidence = SlowProducts(
        calls=len(slow) / operators.steps,
        time_us=operators.mean_us(time_ns),
        least_us=operators.mean_us(least_ns[slow]),
        step_us=operators.step_us,
        example=example,
    )
    new_ns = np.full(len(least_ns), np.nan)
    new_ns[slow] = least_ns[slow]
    change = at_least_times(traced.events, new_ns)
    yield operators.suspect("slow_product", evidence, slow, change, is_at_roof=True)


def _with_the_costliest_reason(
    operators: SelectedOperators, slow: Ints, is_emulated: Mask
) -> tuple[Product, Ints]:
    """An example and those products. An owner's reason is that of its slowest forward product."""
    each, time_ns = operators.all, operators.time_ns
    slow = slow[np.lexsort((-time_ns[slow], each.phase[slow] == Phase.BACKWARD))]
    owners = Groups(each.owner[slow])
    examples = [
        _described(operators, first, is_emulated[first]) for first in slow[owners.first].tolist()
    ]
    owners_ns = owners.sum(time_ns[slow])
    by_reason: Counter[str | None] = Counter()
    for example, owner_ns in zip(examples, owners_ns.tolist(), strict=True):
        by_reason[example.reason] += owner_ns
    ((reason, _),) = by_reason.most_common(1)
    has_reason = np.array([example.reason == reason for example in examples])
    return examples[int((owners_ns * has_reason).argmax())], slow[has_reason[owners.of_entry]]


def _described(operators: SelectedOperators, operator: int, is_emulated: bool) -> Product:
    each, roof, (left, right) = operators.all, operators.roof, operators.factors_of(operator)
    assert roof
    rows, inner, columns = prod(left[-2:-1]), left[-1], right[-1] if len(right) > 1 else 1
    precision, has_device = Precision(each.precision[operator]), operators.events.summary.has_device
    product = Product(rows, inner, columns, precision.label, None)
    if is_emulated:
        return product._replace(reason="emulated type")
    if precision == Precision.FLOAT32 and _has_faster_half_types(roof) and has_device:
        return product._replace(reason="float32")
    if (
        has_device
        and precision != Precision.FLOAT32
        and (inner % _ALIGNMENT or columns % _ALIGNMENT)
    ):
        return product._replace(reason="alignment")
    is_a_batch = each.family[operator] == Family.PRODUCT and each.phase[operator] != Phase.BACKWARD
    if is_a_batch and rows < _FEW_ROWS:
        return product._replace(reason="batch")
    return product._replace(reason="thin") if min(inner, columns) < _FEW_COLUMNS else product


def _has_faster_half_types(roof: Roof) -> bool:
    peaks = roof.flops_per_ns()
    return bool(peaks[Precision.FLOAT16] > peaks[Precision.FLOAT32])


def fp32_products(traced: SelectedCalls) -> Iterator[Suspect]:
    """The fix is that they run at the roof of float16, or without a roof that they are free."""
    events, selected, calls = traced.events, traced.selected, traced.calls
    trace = events.trace
    if (trace.environment.compute_major or _FIRST_WITH_TENSOR_CORES) < _FIRST_WITH_TENSOR_CORES:
        return
    is_large = (calls.device_ns >= _LARGE_PRODUCT_NS) & (calls.issuer != MISSING)
    products = np.flatnonzero(traced.is_selected & is_large)
    products = products[trace.is_named(calls.span[products], FP32_PRODUCT)]
    products = products[trace.is_named(take(calls.span, calls.issuer[products]), _MATRIX_PRODUCT)]
    time_ns, whole_ns = calls.device_ns[products], int(selected.step_ns.sum())
    if not len(products) or time_ns.sum() < _NOTABLE_SHARE * whole_ns:
        return
    owner, worst = costliest(calls.owner, products, time_ns)
    steps, at_roof = len(selected.step_indices), _in_half_precision(traced, products)
    problem = Problem(
        code="fp32_matmul",
        evidence=Fp32Products(
            kernels=len(products) / steps,
            example=short_name(events.name_of(worst)),
            time_us=int(time_ns.sum()) / 1000 / steps,
            step_us=whole_ns / 1000 / steps,
        ),
        cost_us=int(time_ns.sum()) / 1000,
        holder=owner_as_holder(selected, owner, "device"),
        example_us=events.time_range_us(worst),
        is_at_roof=at_roof is not None,
    )
    graph = events.attribution.graph
    change = at_roof or faster(graph.pieces, np.isin(graph.pieces.span, calls.span[products]))
    yield Suspect(problem, lambda _: change, stands_without_gain=True)


def _in_half_precision(traced: SelectedCalls, kernels: Ints) -> Change | None:
    """The operators of these kernels at the roof of float16. None if that is not known for all."""
    operators, launches = SelectedOperators(traced), traced.events.attribution.launches
    each, roof = operators.all, operators.roof
    if roof is None or not _has_faster_half_types(roof):
        return None
    meant = each.of_event[np.isin(launches.event, traced.calls.span[kernels])]
    new_ns: Floats = np.full(len(each.span) + 1, np.nan)
    half = np.full(len(meant), Precision.FLOAT16)
    new_ns[meant] = roof.least_ns(take(each.flops, meant), take(each.moved, meant) // 2, half)
    return None if np.isnan(new_ns[meant]).any() else at_least_times(traced.events, new_ns[:-1])
