"""Tells which modules are alike by their inputs, for a trace that counts no parameters."""

from collections import defaultdict

import msgspec
import numpy as np

from tb_modtime.analysis.subject import Subject
from tb_modtime.attribute.calls.tree import CallKind
from tb_modtime.model.arrays import Groups
from tb_modtime.model.measurements import Phase
from tb_modtime.options.base import Options
from tb_modtime.trace.numbering import Numbering


class ModuleShapes(msgspec.Struct, frozen=True):
    # By path. Two modules have the same number if their own forward operators have the same names
    # and input shapes, those of the weights included. Empty if the trace has no shapes.
    numbers: dict[str, int]


def module_shapes(subject: Subject, options: Options) -> ModuleShapes:
    events = subject.in_trace().events
    calls, (shapes, shape_of_detail) = events.calls, events.shapes
    if not shapes:
        return ModuleShapes({})
    forward = np.flatnonzero((calls.kind == CallKind.OPERATOR) & (calls.phase == Phase.FORWARD))
    keys = (calls.owner[forward], events.name[forward], shape_of_detail[events.detail(forward)])
    operators = defaultdict(list)
    for owner, name, shape in np.column_stack(keys)[Groups(*keys).first].tolist():
        operators[owner].append((name, shape))
    numbers = Numbering()
    return ModuleShapes(
        {
            module.path: numbers[frozenset(operators[row])]
            for row, module in events.summary.rows.modules.items()
        }
    )
