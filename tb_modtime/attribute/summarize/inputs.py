"""Tells which modules got the same inputs, where the trace does not count their parameters."""

from collections import defaultdict

import numpy as np
from msgspec import structs

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.model.arrays import Groups, distinct
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Rows
from tb_modtime.trace.columns import Category, Trace
from tb_modtime.trace.numbering import Numbering


def rows_with_inputs(trace: Trace, attribution: Attribution) -> Rows:
    """Sets `Row.inputs`, so that the summary alone is enough to fold such a model's repeats."""
    rows, spans = attribution.rows, trace.spans
    uncounted = [row for row, module in rows.modules.items() if module.parameters is None]
    if not uncounted:
        return rows
    has_shapes = np.array([detail.shapes is not None for detail in trace.details], bool)
    span = np.flatnonzero((spans.category == Category.OPERATOR) & has_shapes[spans.detail])
    if not len(span):
        return rows
    start = attribution.axis.start[span]
    owner, phase = attribution.locator.locate(start, np.zeros(len(span), bool))
    keys = [
        column[phase == Phase.FORWARD] for column in (owner, spans.name[span], spans.detail[span])
    ]
    shapes = {detail: repr(trace.details[detail].shapes) for detail in distinct(keys[2]).tolist()}
    operators = defaultdict(set)
    for row, name, detail in np.column_stack(keys)[Groups(*keys).first].tolist():
        operators[row].add((name, shapes[detail]))
    numbers, numbered = Numbering(), list(rows)
    for row in uncounted:
        numbered[row] = structs.replace(rows[row], inputs=numbers[frozenset(operators[row])])
    return Rows(numbered)
