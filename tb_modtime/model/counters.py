"""Counters: amounts of work that follow from an operator's arguments, whatever time it took.

A summary that was written earlier may lack one, and a recording without shapes lacks all.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from tb_modtime.model.measurements import Clock, Measurements
from tb_modtime.trace.columns import Ints

CounterName = Literal["flops", "bytes"]
COUNTERS: tuple[CounterName, ...] = get_args(CounterName)


@dataclass(frozen=True)
class Counts(Measurements):
    """One counter's sums, over the operators that it applies to."""

    amount: Ints  # without the unknown ones, so it is only a lower bound where there are any
    unknown: Ints  # how many operators should count, but have no arguments in the trace
    time_ns: dict[Clock, Ints]  # of those operators, on the work clocks


@dataclass(frozen=True)
class Loads(Counts):
    """The bytes, with what it takes to find the least time for any peaks.

    So an entry adds up only calls that are alike. One without bytes is of work that has no formula.
    """

    flops: Ints
    precision: Ints  # of those FLOPs


TABLE_TYPES: dict[CounterName, type[Counts]] = {"flops": Counts, "bytes": Loads}
