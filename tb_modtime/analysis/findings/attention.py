"""The rule that looks for attention which is computed as separate operators."""

import re
from collections.abc import Iterator
from math import prod

import numpy as np

from tb_modtime.analysis.findings.evidence import AttentionPath, UnfusedAttention
from tb_modtime.analysis.findings.of_operators import SelectedOperators
from tb_modtime.analysis.findings.problem import Suspect
from tb_modtime.analysis.roof.roof import Floats
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import Groups, expand_runs
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import Category, Ints, Mask
from tb_modtime.trace.families import Family
from tb_modtime.trace.inputs import NUMBER_TYPES

_PATHS: dict[AttentionPath, re.Pattern[str]] = {
    "fallback": re.compile(r"^aten::_scaled_dot_product_attention_math\Z"),
    "fast path": re.compile(r"^aten::_native_multi_head_attention\Z"),
}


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
        has_shapes=bool(operators.all.moved[softmax].all()),
        inside=_path_around(operators, softmax),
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
    around = (first, marks[at - 1], marks[at], marks[at + 1])
    alike = Groups(*(operators.all.kind[column] for column in around))
    fits = [_shapes_fit(operators, *four) for four in np.column_stack(around)[alike.first].tolist()]
    first, softmax, after = (
        column[np.array(fits, bool)[alike.of_entry]] for column in (first, marks[at], after)
    )
    return np.maximum(first, np.append(0, after)[:-1]), softmax, after  # two may share a product


def _shapes_fit(
    operators: SelectedOperators, first: int, before: int, softmax: int, following: int
) -> bool:
    """Whether the softmax is over the rows of one product's result, and a factor of the next.

    True where the shapes are not known.
    """
    if not operators.all.moved[[first, before, softmax, following]].all():
        return True
    scores, values = operators.shapes_of(softmax)[0], operators.detail_of(softmax).values
    dims = [value for value in values or () if type(value) is int]
    if dims and dims[0] not in (-1, len(scores) - 1):
        return False
    results = (
        prod(left[:-1]) * right[-1] for left, right in map(operators.factors_of, (first, before))
    )
    return prod(scores) in results and prod(scores) in map(prod, operators.factors_of(following))


def _least_ns(operators: SelectedOperators, first: Ints, softmax: Ints, after: Ints) -> Floats:
    """Each of its products reads or writes the scores once, and a fused kernel does not."""
    each = operators.all
    if operators.roof is None:
        return np.full(len(first), np.nan)
    run, product = expand_runs(first, after)
    run, product = (
        column[each.family[product] == Family.BATCHED_PRODUCT] for column in (run, product)
    )

    def score_elements(operator: int) -> float:
        return prod(operators.shapes_of(operator)[0]) if each.moved[operator] else 0

    def element_size(operator: int) -> float:
        types = operators.detail_of(operator).types
        return NUMBER_TYPES[types[1]].size if types and each.moved[operator] else 0

    scores = operators.per_kind(softmax, score_elements)[run] * operators.per_kind(
        product, element_size
    )
    moved = np.bincount(run, np.maximum(each.moved[product] - scores, 0), len(first))
    flops = np.bincount(run, each.flops[product], len(first))
    return operators.roof.least_ns(
        flops.astype(np.int64), moved.astype(np.int64), each.precision[after - 1]
    )


def _path_around(operators: SelectedOperators, softmax: Ints) -> AttentionPath | None:
    """If torch's own attention ran any of them."""
    trace, axis = operators.events.trace, operators.events.attribution.axis
    spans = np.flatnonzero(trace.spans.category == Category.OPERATOR)
    for path, pattern in _PATHS.items():
        span = spans[trace.is_named(spans, pattern)]
        if Cover(axis.start[span], axis.end[span]).contains(operators.all.start[softmax]).any():
            return path
    return None
