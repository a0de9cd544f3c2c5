"""What the rules about inefficient operators share."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from tb_modtime.analysis.findings.evidence import ElementwiseChain, SlowProducts, UnfusedAttention
from tb_modtime.analysis.findings.problem import FindingCode, Problem, Suspect
from tb_modtime.analysis.places import costliest, owner_as_holder
from tb_modtime.analysis.roof.roof import Floats, known_roof
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.at_roof import on_the_device, on_the_host
from tb_modtime.analysis.whatif.replay import Change
from tb_modtime.model.arrays import Groups, expand_runs
from tb_modtime.trace.columns import Ints, Mask
from tb_modtime.trace.details import Detail


class SelectedOperators:
    """`Events.operators`, with their times. Beside a device, those on the host are not selected."""

    def __init__(self, traced: SelectedCalls) -> None:
        self.events, self.selected = traced.events, traced.selected
        self.all = each = traced.events.operators
        self.roof = known_roof(traced.events.summary, traced.selected.selection)
        self.time_ns = each.time_ns(traced.events.summary.work_clock)
        self.is_selected: Mask = traced.contains(each.owner, each.phase, each.step, each.start)
        self.is_selected &= self.time_ns > 0
        self.steps = len(traced.selected.step_indices)
        self.step_us = float(traced.selected.step_ns.mean()) / 1000

    @cached_property
    def follows(self) -> Mask:
        """Whether each runs on the thread, and in the phase and step, of the one before it."""
        each = self.all
        columns = (self.events.attribution.axis.thread(each.start), each.phase, each.step)
        follows = np.zeros(len(each.span), bool)
        follows[1:] = np.all([np.diff(column) == 0 for column in columns], axis=0)
        return follows

    def name_of(self, operator: int) -> str:
        trace = self.events.trace
        return trace.names[int(trace.spans.name[self.all.span[operator]])]

    def detail_of(self, operator: int) -> Detail:
        trace = self.events.trace
        return trace.details[int(trace.spans.detail[self.all.span[operator]])]

    def shapes_of(self, operator: int) -> list[list[int]]:
        """Only for one whose bytes are known, like the next."""
        return self.detail_of(operator).shapes or []

    def factors_of(self, product: int) -> list[list[int]]:
        first = 1 if "add" in self.name_of(product) else 0
        return self.shapes_of(product)[first : first + 2]

    def per_kind(self, operators: Ints, figure: Callable[[int], float]) -> Floats:
        """Works a figure out once for each kind among these operators."""
        kinds = Groups(self.all.kind[operators])
        by_kind = np.array(list(map(figure, operators[kinds.first].tolist())), np.float64)
        return by_kind[kinds.of_entry]

    def runs_ns(self, first: Ints, after: Ints) -> Ints:
        """Of each run of operators: its kernels' time, or on a CPU from its start to its end."""
        if not self.events.summary.has_device:
            return self.all.end[after - 1] - self.all.start[first]
        running_ns = np.append(0, np.cumsum(self.time_ns))
        runs_ns: Ints = running_ns[after] - running_ns[first]
        return runs_ns

    def fused(self, first: Ints, after: Ints, least_ns: Floats) -> Change:
        """Each run of operators becomes one that takes its least time, or none if that is NaN.

        The calls between them go too. Beside a device, the host is left with one of the launches.
        """
        run, operator = expand_runs(first, after)
        start, end = self.all.start[first], self.all.end[after - 1]
        share = np.nan_to_num(least_ns) / self.runs_ns(first, after).clip(min=1)
        if not self.events.summary.has_device:
            return on_the_host(self.events, start, end, share)
        kept = np.ones(len(self.time_ns))
        kept[operator] = share[run]
        launches = on_the_host(self.events, start, end, 1 / (after - first))
        return on_the_device(self.events, kept) + launches

    def suspect(
        self,
        code: FindingCode,
        evidence: ElementwiseChain | UnfusedAttention | SlowProducts,
        operators: Ints,
        change: Change,
        *,
        is_at_roof: bool,
    ) -> Suspect:
        """Its place is the owner with most of these operators' time."""
        owner, worst = costliest(self.all.owner, operators, self.time_ns[operators])
        spans, span = self.events.as_recorded().trace.spans, self.all.span[worst]
        clock = self.events.summary.work_clock
        problem = Problem(
            code=code,
            evidence=evidence,
            cost_us=round(evidence.time_us * self.steps, 3),
            holder=owner_as_holder(self.selected, owner, clock),
            example_us=(int(spans.start_ns[span]) / 1000, int(spans.end_ns[span]) / 1000),
            is_at_roof=is_at_roof,
        )
        return Suspect(problem, lambda _: change)

    def mean_us(self, time_ns: Ints | Floats) -> float:
        """Their sum, per step."""
        return float(time_ns.sum()) / 1000 / self.steps
