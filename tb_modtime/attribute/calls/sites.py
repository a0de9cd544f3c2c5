"""The line of Python that each call came from."""

import re

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.calls.tree import Calls
from tb_modtime.attribute.time.intervals import Nesting
from tb_modtime.model.arrays import take
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING, Category, Ints, Role, Trace
from tb_modtime.trace.dialects import is_users_frame
from tb_modtime.trace.numbering import Numbering

_SOURCE_FRAME = re.compile(r"^(?!<built-in|<frozen|nn\.Module: )")


def find_sites(trace: Trace, attribution: Attribution, calls: Calls) -> tuple[list[str], Ints]:
    """The sites, and each call's index into them or MISSING.

    A site is the innermost of the user's frames, or failing that the innermost with a source file.
    Backward takes the site of its forward operator, and a device event that of its launch.
    """
    spans, axis, scopes = trace.spans, attribution.axis, attribution.scopes
    host_call = calls.nearest(~calls.is_device)
    span = take(calls.span, host_call)
    scope = scopes.nesting.innermost(take(axis.start, span))
    span = np.where(take(scopes.phase, scope) == Phase.BACKWARD, take(scopes.creator, scope), span)

    frames = np.flatnonzero(spans.category == Category.PYTHON)
    if not len(frames):
        return _from_stack_arguments(trace, take(spans.detail.astype(np.int64), span, 0))
    site = np.full(len(span), MISSING, np.int64)
    for these in (frames[trace.is_named(frames, _SOURCE_FRAME)], spans.with_role(Role.FUNCTION)):
        nesting = Nesting(axis.start[these], axis.end[these])
        name = take(spans.name[these[nesting.order]], nesting.innermost(take(axis.start, span)))
        site = np.where(name == MISSING, site, name)
    return list(trace.names), site


def _from_stack_arguments(trace: Trace, detail: Ints) -> tuple[list[str], Ints]:
    sites = Numbering()
    site_of_detail = np.full(len(trace.details), MISSING, np.int64)
    for index, each in enumerate(trace.details):
        if each.stack:
            frames = each.stack.split(";")
            site = next(filter(is_users_frame, frames), frames[0])
            site_of_detail[index] = sites[site]
    return list(sites), site_of_detail[detail]
