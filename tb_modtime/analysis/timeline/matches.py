"""Steps through the calls that a search of the timeline finds."""

import msgspec
import numpy as np

from tb_modtime.analysis.calls.search import matches
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.timeline.lanes import lanes_of
from tb_modtime.analysis.timeline.links import Link, link_to_call
from tb_modtime.options.timeline import MatchOptions
from tb_modtime.trace.columns import MISSING


class Matches(msgspec.Struct, frozen=True):
    """They are in the order they began, and go round at the ends."""

    count: int
    number: int | None  # of the picked call, from 1, if it is a match
    next: Link | None  # the first, unless the picked call is a match
    previous: Link | None


def find_matches(subject: Subject, options: MatchOptions) -> Matches:
    traced = subject.in_trace()
    events = traced.events
    is_found = traced.is_selected & (lanes_of(events).lane_of_call != MISSING)
    is_found &= matches(events, options.search, events.name, events.calls.owner)
    found = np.flatnonzero(is_found)
    found = found[np.argsort(events.start_ns(found), kind="stable")]
    if not len(found):
        return Matches(0, None, None, None)
    number, following, preceding = None, 0, -1
    for index in np.flatnonzero(found == options.call).tolist():
        number, following, preceding = index + 1, (index + 1) % len(found), index - 1
    return Matches(
        count=len(found),
        number=number,
        next=link_to_call(events, found[following]),
        previous=link_to_call(events, found[preceding]),
    )
