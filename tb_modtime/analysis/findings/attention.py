"""The rule that looks for attention which is computed as separate operators."""

import re
from collections.abc import Iterator
from math import prod

import numpy as np

from tb_modtime.analysis.findings.evidence import UnfusedAttention
from tb_modtime.analysis.findings.of_operators import SelectedOperators
from tb_modtime.analysis.findings.problem import Suspect
from tb_modtime.analysis.roof.roof import Floats
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import expand_runs
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import Category, Ints, Mask
from tb_modtime.trace.families import Family
from tb_modtime.trace.inputs import NUMBER_TYPES

_FALLBACK = re.compile(r"^aten::_scaled_dot_product_attention_math\Z")


def unfused_attention(traced: SelectedCalls) -> Iterator[Suspect]:
    """The fix is one kernel that does the same products, and never stores the scores."""
    operators = SelectedOperators(traced)
    first, softmax, after = _attentions(operators)
    is_meant = operators.is_selected[softmax]
    first, softmax, after = first[is_meant], softmax[is_meant], after[is_meant]
    if not len(first):
        return
    _, members = expand_runs(first, after)
    least_ns = _least_ns(operators, first, softmax, after)
    evidence = UnfusedAttention(
        time_us=operators.mean_us(operators.runs_ns(first, after)),
        step_us=operators.step_us,
        is_fallback=bool(_are_fallbacks(operators, softmax).any()),
    )
    change, is_at_roof = operators.fused(first, after, least_ns), not np.isnan(least_ns).any()
    yield operators.suspect("unfused_attention", evidence, members, change, is_at_roof=is_at_roof)


def is_in_attention(operators: SelectedOperators) -> Mask:
    first, _, after = _attentions(operators)
    return Cover(first, after).contains(np.arange(len(operators.time_ns)))


def _attentions(operators: SelectedOperators) -> tuple[Ints, Ints, Ints]:
    """The first operator of each, its softmax, and the operator after its last.

    A softmax has a batched product on each side, and no other layer's work in between. Its
    backward has up to two on each side, one for each factor's gradient.
    """
    family = operators.all.family
    is_between = np.isin(family, (Family.ELEMENTWISE, Family.REDUCTION, Family.COPY))
    marks = np.flatnonzero(~is_between)
    run = np.cumsum(~operators.follows)[marks]
    product_run = np.where(family[marks] == Family.BATCHED_PRODUCT, run, 0)
    at = np.flatnonzero(family[marks] == Family.SOFTMAX)

    def has_product(offset: int) -> Mask:
        is_there: Mask = np.pad(product_run, 2)[at + 2 + offset] == run[at]
        return is_there

    at = at[has_product(-1) & has_product(1)]
    is_backward = operators.all.phase[marks[at]] == Phase.BACKWARD
    first = marks[at - 1 - (is_backward & has_product(-2))]
    after = marks[at + 1 + (is_backward & has_product(2))] + 1
    first = np.maximum(first, np.append(0, after)[:-1])  # two may share a product
    return first, marks[at], after


def _least_ns(operators: SelectedOperators, first: Ints, softmax: Ints, after: Ints) -> Floats:
    """Each of its products reads or writes the scores once, and a fused kernel does not."""
    each, trace = operators.all, operators.events.trace
    if operators.roof is None:
        return np.full(len(first), np.nan)
    run, product = expand_runs(first, after)
    run, product = (
        column[each.family[product] == Family.BATCHED_PRODUCT] for column in (run, product)
    )

    def score_elements(operator: int) -> float:
        shapes = trace.details[trace.spans.detail[each.span[operator]]].shapes
        return prod(shapes[0]) if shapes and each.moved[operator] else 0

    def element_size(operator: int) -> float:
        types = trace.details[trace.spans.detail[each.span[operator]]].types
        return NUMBER_TYPES[types[1]].size if types and each.moved[operator] else 0

    scores = operators.per_kind(softmax, score_elements)[run] * operators.per_kind(
        product, element_size
    )
    moved = np.bincount(run, np.maximum(each.moved[product] - scores, 0), len(first))
    flops = np.bincount(run, each.flops[product], len(first))
    return operators.roof.least_ns(
        flops.astype(np.int64), moved.astype(np.int64), each.precision[after - 1]
    )


def _are_fallbacks(operators: SelectedOperators, softmax: Ints) -> Mask:
    """Whether torch's own attention ran them, because no fused kernel takes its arguments."""
    trace, axis = operators.events.trace, operators.events.attribution.axis
    span = np.flatnonzero(trace.spans.category == Category.OPERATOR)
    span = span[trace.is_named(span, _FALLBACK)]
    return Cover(axis.start[span], axis.end[span]).contains(operators.all.start[softmax])
