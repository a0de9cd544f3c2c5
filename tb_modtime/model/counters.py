"""Counters: amounts of work that follow from an operator's arguments, whatever time it took.

To add one, name it here and give it a rule in `attribute/calls/counting.py`. Summaries then hold
and store it. One that was written earlier lacks it, as does a recording without shapes.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from tb_modtime.model.measurements import Clock, Measurements
from tb_modtime.trace.columns import Ints

CounterName = Literal["flops"]
COUNTERS: tuple[CounterName, ...] = get_args(CounterName)


@dataclass(frozen=True)
class Counts(Measurements):
    """One counter's sums, over the operators that it applies to."""

    amount: Ints  # without the unknown ones, so it is only a lower bound where there are any
    unknown: Ints  # how many operators should count, but have no arguments in the trace
    time_ns: dict[Clock, Ints]  # of those operators, on the work clocks
