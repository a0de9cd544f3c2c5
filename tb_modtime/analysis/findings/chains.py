"""The rule that looks for modules which run one elementwise operator after another."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from tb_modtime.analysis.findings.attention import is_in_attention
from tb_modtime.analysis.findings.evidence import ElementwiseChain
from tb_modtime.analysis.findings.of_operators import SelectedOperators
from tb_modtime.analysis.findings.problem import Suspect
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.attribute.calls.loads import spans_without_formula
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.model.arrays import Groups, expand_runs
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import Ints, Mask, Role
from tb_modtime.trace.families import Family

_SHORTEST_CHAIN = 3  # elementwise operators
_SMALL_SHARE = 1 / 8  # of the bytes that a chain's largest operator moves
_LONGEST_CALL_NS = 200_000  # of the Python that only calls the next operator
_OF_TORCH = re.compile(r"^aten::")


def elementwise_chains(traced: SelectedCalls) -> Iterator[Suspect]:
    """Of the class of modules whose chains take longest, as one edit changes all its instances.

    The fix is that each chain reads its inputs and writes its result once.
    """
    operators = SelectedOperators(traced)
    each, rows = operators.all, traced.selected.rows
    first, after = _chains(operators)
    if not len(first):
        return
    classes = [rows[row].class_name or rows[row].path for row in each.owner[first].tolist()]
    by_class: Counter[str] = Counter()
    for name, time_ns in zip(classes, operators.runs_ns(first, after).tolist(), strict=True):
        by_class[name] += time_ns
    (name, _), *others = by_class.most_common(2)
    next_path = rows[each.owner[first[classes.index(others[0][0])]]].path if others else None
    is_theirs = np.array(classes) == name
    first, after = first[is_theirs], after[is_theirs]

    (chain, members), chains_ns = expand_runs(first, after), operators.runs_ns(first, after)
    are_counted = bool((each.moved[members] > 0).all())
    fused_bytes = _fused_bytes(operators, chain, members)
    least_ns = np.full(len(first), np.nan)
    if operators.roof and are_counted:
        least_ns = operators.roof.least_ns(np.zeros_like(first), fused_bytes, np.zeros_like(first))
    example = np.lexsort((chains_ns, each.phase[first] != Phase.BACKWARD))[-1]
    names = map(operators.name_of, range(first[example], after[example]))
    evidence = ElementwiseChain(
        class_name=name,
        modules=len(set(each.owner[first].tolist())),
        operators=[each_name.removeprefix("aten::") for each_name in names],
        time_us=operators.mean_us(chains_ns),
        step_us=operators.step_us,
        bytes_ratio=float(each.moved[members].sum() / fused_bytes.sum().clip(min=1))
        if are_counted
        else None,
        next_path=next_path,
        next_us=others[0][1] / 1000 / operators.steps if others else 0,
    )
    change, is_at_roof = operators.fused(first, after, least_ns), not np.isnan(least_ns).any()
    yield operators.suspect("elementwise_chain", evidence, members, change, is_at_roof=is_at_roof)


def _fused_bytes(operators: SelectedOperators, chain: Ints, members: Ints) -> Ints:
    """What the first operator of each chain reads and its last writes, small operators aside.

    No trace shows which tensors are the same, so further inputs and results are missed.
    """
    each, moved = operators.all, operators.all.moved[members]
    is_large = moved >= _SMALL_SHARE * Groups(chain).most(moved)[chain]
    chains, large = Groups(chain[is_large]), members[is_large]
    return each.read[chains.least(large)] + each.written[chains.most(large)]


def _chains(operators: SelectedOperators) -> tuple[Ints, Ints]:
    """The first operator of each selected chain, and the one after its last.

    A chain is a module's own operators with nothing else in between. Reductions and copies may be
    among them. One in backward counts only if that module has one in forward.
    """
    each, events = operators.all, operators.events
    axis, other = events.attribution.axis, spans_without_formula(events.trace)
    is_link = np.isin(each.family, (Family.ELEMENTWISE, Family.REDUCTION, Family.COPY))
    is_link &= events.summary.rows.is_module[each.owner] & ~is_in_attention(operators)
    is_link &= ~_are_torchs_own(operators, other)
    others_before = np.searchsorted(np.sort(axis.start[other]), each.start)
    goes_on = operators.follows & is_link & np.roll(is_link, 1)
    goes_on[1:] &= (np.diff(each.owner) == 0) & (np.diff(others_before) == 0)
    # A pause that outlasts both its neighbours is other work, such as numpy's, or a wait.
    host_ns, pause_ns = each.time_ns("host"), each.start[1:] - each.end[:-1]
    goes_on[1:] &= pause_ns <= np.maximum(host_ns[1:] + host_ns[:-1], _LONGEST_CALL_NS)

    # Beside a device, work on the host neither counts nor interrupts.
    links = np.flatnonzero(is_link & (operators.time_ns > 0))
    chains = Groups(np.cumsum(~goes_on, dtype=np.int64)[links])
    is_long = (
        chains.sum((each.family[links] == Family.ELEMENTWISE).astype(np.int64)) >= _SHORTEST_CHAIN
    )
    first, after = chains.least(links)[is_long], chains.most(links)[is_long] + 1
    in_forward = each.owner[first][each.phase[first] != Phase.BACKWARD]
    is_meant = np.isin(each.owner[first], in_forward) & operators.is_selected[first]
    return first[is_meant], after[is_meant]


def _are_torchs_own(operators: SelectedOperators, without_formula: Ints) -> Mask:
    """Those inside another of torch's operators, and those that add to a parameter's gradient."""
    trace, axis = operators.events.trace, operators.events.attribution.axis
    span = without_formula[trace.is_named(without_formula, _OF_TORCH)]
    span = np.append(span, trace.spans.with_role(Role.ACCUMULATE_GRAD))
    return Cover(axis.start[span], axis.end[span]).contains(operators.all.start)
