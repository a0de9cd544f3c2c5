"""What a range holds when it is selected."""

import difflib

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.owners.trails import range_spans
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.errors import ModtimeError
from tb_modtime.model.arrays import follow_to_end, take
from tb_modtime.model.measurements import Phase
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role, Trace

_NAMES_TO_LIST = 12


def range_names(trace: Trace) -> list[str]:
    """In the order in which they first open."""
    ranges = range_spans(trace)
    names = trace.spans.name[ranges[np.argsort(trace.spans.start_ns[ranges], kind="stable")]]
    _, first = np.unique(names, return_index=True)
    return [trace.names[name] for name in names[np.sort(first)]]


class OpenRange:
    """All the times that one range is open.

    It holds what runs on its thread meanwhile, what autograd's or gloo's threads run for that
    thread, and the backward of the operators in it.
    """

    def __init__(self, trace: Trace, attribution: Attribution, name: str) -> None:
        ranges = range_spans(trace)
        numbers = [number for number, text in enumerate(trace.names) if text == name]
        ranges = ranges[np.isin(trace.spans.name[ranges], numbers)]
        if not len(ranges):
            raise ModtimeError(f"there is no range {name!r}; {_hint(name, range_names(trace))}")
        axis, scopes = attribution.axis, attribution.scopes
        self._attribution = attribution
        self._cover = Cover(axis.start[ranges], axis.end[ranges])

        # A node that was made inside another node, as under a reentrant checkpoint, also follows
        # the forward operator of that one.
        is_node = np.isin(scopes.role, (Role.NODE, Role.ACCUMULATE_GRAD))
        itself = np.arange(len(is_node))
        node = follow_to_end(np.where(is_node, itself, scopes.nesting.parents()))
        made_at = take(axis.start, take(scopes.creator, node))
        outer_node = take(node, scopes.nesting.innermost(made_at))
        first_node = follow_to_end(np.where(outer_node == MISSING, itself, outer_node))
        first_made_at = take(made_at, first_node)
        self._follows_forward = self._cover.contains(made_at) | self._cover.contains(first_made_at)
        # A range inside a checkpointed function opens again, and holds only that much of it.
        reopens_in = take(node, scopes.nesting.innermost(axis.start[ranges]))
        self._follows_forward &= ~((scopes.phase == Phase.RECOMPUTE) & np.isin(node, reopens_in))
        # By scope: the thread that called `backward()`, if the scope is a part of that pass.
        self._caller = np.where(
            first_made_at == MISSING, attribution.steps.thread, axis.thread(first_made_at)
        )
        self._caller[node == MISSING] = MISSING

    def contains(self, position: Ints) -> Mask:
        """MISSING lies in no range."""
        attribution = self._attribution
        axis, locator = attribution.axis, attribution.locator
        position = locator.on_behalf_of(position)
        scope = attribution.scopes.nesting.innermost(position)
        caller = take(self._caller, scope)
        is_between_nodes = (caller == MISSING) & np.isin(
            axis.thread(position), locator.backward_threads
        )
        caller[is_between_nodes] = attribution.steps.thread
        on_caller = np.where(
            caller == MISSING, MISSING, axis.position(caller, axis.time_ns(position))
        )
        is_inside = self._cover.contains(position) | self._cover.contains(on_caller)
        is_inside |= np.append(self._follows_forward, False)[scope]
        return is_inside


def _hint(name: str, names: list[str]) -> str:
    if not names:
        return "this trace has none. Mark one with torch.profiler.record_function"
    near = [known for known in names if name in known][:_NAMES_TO_LIST]
    if near := near or difflib.get_close_matches(name[:500], names[:2000]):
        return f"did you mean {' or '.join(map(repr, near))}?"
    more = len(names) - _NAMES_TO_LIST
    listed = ", ".join(map(repr, names[:_NAMES_TO_LIST]))
    return f"it has {listed} and {more:,} more" if more > 0 else f"it has {listed}"
