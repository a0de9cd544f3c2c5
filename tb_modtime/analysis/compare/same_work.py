"""The host time that two runs spent on the very same work.

On a shared machine that work can take twice as long in one process as in the next, steadily, so
the spread across steps does not show it. A change in the code nearly always changes the work.
"""

from collections import Counter

import numpy as np

from tb_modtime.analysis.compare.alignment import Pair
from tb_modtime.analysis.compare.noise import Samples
from tb_modtime.analysis.summary import Summary
from tb_modtime.attribute.owners import Outside
from tb_modtime.trace.columns import Ints

_GLUE_US_PER_CALL = 10  # the Python and autograd around an operator


def same_work_us(
    summaries: list[Summary], rows: list[Ints], pairs: list[Pair], own_us: Samples
) -> Samples:
    """By row, the part of the base's self time per step in operators that are called as often.

    None of it counts in a module whose parameters or FLOPs differ.
    """
    base, new = summaries
    same = np.zeros(len(pairs) + len(Outside))
    if base.operators is None or new.operators is None:
        return same
    before, after = map(_calls_per_step, summaries)
    names, table = base.operators.names, base.operators.by_owner
    is_same = np.array([it.startswith("aten::") and before[it] == after[it] for it in names], bool)
    time_us = np.array(table.host_ns) / 1000 + _GLUE_US_PER_CALL * np.array(table.calls)
    np.add.at(same, rows[0][table.owner], time_us * is_same[table.name] / working_steps(base))

    if base.flops and new.flops:
        flops = np.zeros((2, len(same)))
        for side, summary in enumerate(summaries):
            assert summary.flops is not None
            counts = np.array(summary.flops.flops) / working_steps(summary)
            np.add.at(flops[side], rows[side][summary.flops.owner], counts)
        same *= np.isclose(flops[0], flops[1], rtol=0.01)
    for row, pair in enumerate(pairs):
        same[row] *= len({side and side.parameters for side in pair.sides}) == 1
    return np.minimum(same, own_us)


def working_steps(summary: Summary) -> int:
    """How many steps `OperatorSums.by_owner` is summed over."""
    return sum(not step.idle for step in summary.steps) or len(summary.steps)


def _calls_per_step(summary: Summary) -> Counter[str]:
    assert summary.operators is not None
    calls: Counter[str] = Counter()
    for name, count in zip(
        summary.operators.by_owner.name, summary.operators.by_owner.calls, strict=True
    ):
        calls[summary.operators.names[name]] += count
    return Counter({name: round(count / working_steps(summary)) for name, count in calls.items()})
