"""The host time that two runs spent on the very same work.

On a shared machine that work can take twice as long in one process as in the next, steadily, so
the spread across steps does not show it. A change in the code nearly always changes the work.
"""

import re
from collections import Counter

import numpy as np

from tb_modtime.analysis.compare.alignment import Pair
from tb_modtime.analysis.compare.noise import Samples
from tb_modtime.analysis.parts import has_compiled_code
from tb_modtime.analysis.summary import Summary
from tb_modtime.attribute.owners import Outside
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.module_table import Module

_ADDRESS = re.compile(r"0x[0-9a-fA-F]+")
_GLUE_US_PER_CALL = 10  # the Python and autograd around an operator
_PYTHON_US_PER_ROW = 1000  # and what a module or the loop does besides


def same_work_us(
    summaries: list[Summary], rows: list[Ints], pairs: list[Pair], own_us: Samples
) -> Samples:
    """By row, the part of the base's self time per step in operators that are called as often.

    None of it counts if a module's parameters, arguments or FLOPs differ, or one run is compiled.
    """
    base, new = summaries
    same = np.zeros(len(pairs) + len(Outside))
    if base.operators is None or new.operators is None or only_one_is_compiled(base, new):
        return same
    before, after = (_calls_per_step(*it) for it in zip(summaries, rows, strict=True))
    table = base.operators.by_owner
    keys = _keys(base, rows[0])
    is_same = [key[1].startswith("aten::") and before[key] == after[key] for key in keys]
    time_us = np.array(table.host_ns) / 1000 + _GLUE_US_PER_CALL * np.array(table.calls)
    np.add.at(same, rows[0][table.owner], time_us * is_same / len(base.working_steps))
    same += _PYTHON_US_PER_ROW

    if base.flops and new.flops:
        flops = np.zeros((2, len(same)))
        for side, summary in enumerate(summaries):
            assert summary.flops is not None
            counts = np.array(summary.flops.flops) / len(summary.working_steps)
            np.add.at(flops[side], rows[side][summary.flops.owner], counts)
        same *= np.isclose(flops[0], flops[1], rtol=0.01)
    for row, pair in enumerate(pairs):
        same[row] *= _is_unchanged(*pair.sides)
    return np.minimum(same, own_us)


def _is_unchanged(*sides: Module | None) -> bool:
    """An `extra_repr` can show an object's address, which is another in each process."""
    arguments = {_ADDRESS.sub("", it.extra_repr) for it in sides if it and it.extra_repr}
    return len({it and it.parameters for it in sides}) == 1 and len(arguments) < 2


def within_allowance_us(own_us: list[Samples], allowance_us: Samples) -> float:
    """How much of the slower run's median step is excused. A row excuses only its own change.

    It goes step by step, as stalls that hit another row each time move no row's median. What the
    faster run shows of such noise is taken off, or noise in both would excuse a real slowdown.
    """
    faster, slower = sorted(own_us, key=lambda it: float(np.median(it.sum(axis=0))))
    usual_us = np.median(faster, axis=1, keepdims=True)
    before, after = (
        float(np.median(np.minimum(it - usual_us, allowance_us[:, np.newaxis]).sum(axis=0)))
        for it in (faster, slower)
    )
    return max(after - before, 0)


def only_one_is_compiled(base: Summary, new: Summary) -> bool:
    return has_compiled_code(base.parts) != has_compiled_code(new.parts)


def _keys(summary: Summary, row_of_owner: Ints) -> list[tuple[int, str]]:
    assert summary.operators is not None
    table, names = summary.operators.by_owner, summary.operators.names
    rows = row_of_owner[table.owner].tolist()
    return [(row, names[name]) for row, name in zip(rows, table.name, strict=True)]


def _calls_per_step(summary: Summary, row_of_owner: Ints) -> Counter[tuple[int, str]]:
    assert summary.operators is not None
    calls: Counter[tuple[int, str]] = Counter()
    for key, count in zip(
        _keys(summary, row_of_owner), summary.operators.by_owner.calls, strict=True
    ):
        calls[key] += count
    steps = len(summary.working_steps)
    return Counter({key: round(count / steps) for key, count in calls.items()})
