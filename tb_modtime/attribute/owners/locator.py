"""Answers who owns any instant of any host thread."""

import re

import numpy as np

from tb_modtime.attribute.owners.hand_updates import find_hand_updates
from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.time.intervals import Axis, Cover, Nesting
from tb_modtime.attribute.time.transfers import find_transfer_waits
from tb_modtime.model.arrays import distinct, expand_runs, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Category, Ints, Mask, Role, Trace

_QUEUES_WORK = re.compile("^c10d::(?!send|recv)")
_RANGE_OWNERS = {
    Role.DATA_LOADING: Outside.DATA_LOADING,
    Role.OPTIMIZER: Outside.OPTIMIZER,
    Role.GRADIENT_SYNC: Outside.GRADIENT_SYNC,
}


class Locator:
    """A module call or node decides. Failing that a known range does, and then any operator."""

    def __init__(self, trace: Trace, axis: Axis, scopes: Scopes) -> None:
        spans = trace.spans
        self._scopes, self._axis = scopes, axis
        self.backward_threads = _backward_threads(trace, scopes)
        operators = (spans.category == Category.OPERATOR) & np.isin(
            spans.role, (Role.NONE, Role.COLLECTIVE_CALL, Role.COMPILED_REGION, Role.COMPILED_CALL)
        )
        calls = spans.with_role(Role.COLLECTIVE_CALL)
        work = spans.with_role(Role.COLLECTIVE_WORK)
        work = work[spans.category[work] != Category.DEVICE]
        # A back end's span that opens inside its call can stay open while the thread moves on.
        is_in_call = Cover(axis.start[calls], axis.end[calls]).contains(axis.start[work])
        self.transfers = waits = find_transfer_waits(trace, axis, work[is_in_call])
        work = work[~is_in_call]

        def with_waits(these: Ints | Mask) -> Cover:
            """Waiting for a send or a receive counts like the operator that started it."""
            start = np.append(axis.start[these], waits.start)
            return Cover(start, np.append(axis.end[these], waits.end))

        self.operators = with_waits(operators)
        self.collectives = with_waits(np.concatenate([calls, work]))
        self.background_collectives = work

        ranges = spans.with_role(*_RANGE_OWNERS)
        owners = np.array([_RANGE_OWNERS[Role(role)] for role in spans.role[ranges]], np.int64)
        start, end = axis.start[ranges], axis.end[ranges]
        is_optimizer = owners == Outside.OPTIMIZER
        start[is_optimizer] = _after_closure(
            trace, axis, scopes, start[is_optimizer], end[is_optimizer]
        )
        self.hand_updates = by_hand = find_hand_updates(trace, axis, scopes)
        start, end = np.append(start, by_hand.start), np.append(end, by_hand.end)
        owners = np.append(owners, np.full(len(by_hand.start), Outside.OPTIMIZER))
        self._set_ranges(start, end, owners)
        # gloo works on threads of its own, on behalf of whoever started the collective.
        self.starting_calls = _starting_calls(trace, work)
        started_at = axis.start[self.starting_calls]
        # In these a silent thread is at work. An operator that starts one of gloo's collectives,
        # such as a custom autograd function, is Python that may wait for it.
        self.busy_operators = self.operators
        if len(work):
            before, until = np.searchsorted(np.sort(started_at), [axis.start, axis.end])
            has_call = (before < until) & (spans.role == Role.NONE)
            self.busy_operators = with_waits(operators & ~has_call)
        self.background_owners, _ = self.locate(started_at, np.ones(len(work), bool))
        self._background = Nesting(axis.start[work], axis.end[work])
        self._started_at = started_at[self._background.order]
        self._set_ranges(
            np.append(start, axis.start[work]),
            np.append(end, axis.end[work]),
            np.append(owners, self.background_owners),
        )

    def locate(self, position: Ints, is_collective: Mask) -> tuple[Ints, Ints]:
        """The owner and the phase at each position."""
        scopes = self._scopes
        scope = scopes.nesting.innermost(position)
        known_range = self._ranges.innermost(position)
        cases = [scope != MISSING, known_range != MISSING, self.operators.contains(position)]
        owner = np.select(
            cases,
            [take(scopes.owner, scope), take(self._range_owner, known_range), Outside.FORWARD],
            Outside.OTHER,
        )
        phase = np.select(cases, [take(scopes.phase, scope), Phase.NONE, Phase.FORWARD], Phase.NONE)
        if len(self.backward_threads):  # such as DDP's callback after the last node
            is_loose = (scope == MISSING) & (owner == Outside.FORWARD)
            is_loose[is_loose] = np.isin(
                self._axis.thread(position[is_loose]), self.backward_threads
            )
            owner[is_loose], phase[is_loose] = Outside.BACKWARD, Phase.BACKWARD
        phase[is_collective] = Phase.COMMUNICATION
        reduces_bucket = is_collective & (take(scopes.role, scope) == Role.ACCUMULATE_GRAD)
        owner[reduces_bucket] = Outside.GRADIENT_SYNC
        return owner, phase

    def on_behalf_of(self, position: Ints) -> Ints:
        """The same positions, except that a collective in the background gets its caller's."""
        if not len(self._started_at):
            return position
        work = self._background.innermost(position)
        return np.where(work == MISSING, position, self._started_at[work])

    def edges(self, *, of_every_operator: bool = False) -> Ints:
        """Sorted positions between which the owner and the phase stay the same.

        Operators inside a module call or node change neither, and they are most of a trace.
        """
        nesting, operators = self._scopes.nesting, self.operators
        matters = np.ones(len(operators.start), bool)
        if not of_every_operator:
            matters = ~Cover(nesting.start, nesting.end).encloses(operators.start, operators.end)
        parts = (nesting, self._ranges, self.collectives, self.transfers)
        others = (edge for part in parts for edge in (part.start, part.end))
        return distinct(operators.start[matters], operators.end[matters], *others)

    def at_work(self, edges: Ints, times_ns: Ints) -> tuple[Ints, Ints]:
        """Pairs each of some ascending instants with every thread that then has an owner.

        Returns the last of the `edges` on that thread up to the instant, and the instant's index.
        Threads that are in "other" cost nothing, however many there are.
        """
        passed = np.searchsorted(times_ns, self._axis.time_ns(edges))
        stretch = np.flatnonzero(passed[:-1] < passed[1:])
        owner, _ = self.locate(edges[stretch], np.zeros(len(stretch), bool))
        stretch = stretch[owner != Outside.OTHER]  # as it is from one thread's end to the next
        run, instant = expand_runs(passed[stretch], passed[stretch + 1])
        return edges[stretch[run]], instant

    def _set_ranges(self, start: Ints, end: Ints, owners: Ints) -> None:
        self._ranges = Nesting(start, end)
        self._range_owner = owners[self._ranges.order]


def _backward_threads(trace: Trace, scopes: Scopes) -> Ints:
    """Autograd's threads for devices: they run the nodes of other threads, and no forward pass."""
    spans, nodes = trace.spans, np.flatnonzero(scopes.creator != MISSING)
    runs, made = spans.thread[scopes.span[nodes]], spans.thread[scopes.creator[nodes]]
    forward = np.append(scopes.span[scopes.phase == Phase.FORWARD], spans.with_role(Role.STEP))
    is_borrowed = runs != made
    return np.setdiff1d(runs[is_borrowed], np.append(spans.thread[forward], made[is_borrowed]))


def _after_closure(trace: Trace, axis: Axis, scopes: Scopes, start: Ints, end: Ints) -> Ints:
    """Where the optimizer's own work begins: `step(closure)` first runs forward and backward.

    If recording ends between the two, as it does under Lightning, that work never begins.
    """
    nesting = scopes.nesting
    calls_module = np.searchsorted(nesting.start, start) < np.searchsorted(nesting.start, end)
    outermost = np.flatnonzero(scopes.is_outermost)  # on any thread
    outermost = outermost[np.argsort(axis.time_ns(nesting.end[outermost]), kind="stable")]
    ends_ns = axis.time_ns(nesting.end[outermost])
    last = np.searchsorted(ends_ns, axis.time_ns(end), "right") - 1
    after_last = np.maximum(axis.position(axis.thread(start), take(ends_ns, last, 0)), start)
    steps_end_ns = trace.spans.end_ns[trace.spans.with_role(Role.STEP)]
    is_cut_short = take(scopes.phase[outermost], last) == Phase.FORWARD
    is_cut_short &= axis.time_ns(end) >= (steps_end_ns.max() if len(steps_end_ns) else np.inf)
    return np.where(calls_module, np.where(is_cut_short, end, after_last), start)


def _starting_calls(trace: Trace, work: Ints) -> Ints:
    """The call that started each piece of background work, or the work itself if none is known.

    The trace has no link between them. Work is queued, so where every call has its work they pair
    off in order; otherwise the latest call is taken.
    """
    spans = trace.spans
    calls = spans.with_role(Role.COLLECTIVE_CALL)
    calls = calls[trace.is_named(calls, _QUEUES_WORK)]
    calls = calls[np.argsort(spans.start_ns[calls], kind="stable")]
    latest = np.searchsorted(spans.start_ns[calls], spans.start_ns[work], "right") - 1
    if len(calls) == len(work):
        latest = np.minimum(latest, np.argsort(np.argsort(spans.start_ns[work], kind="stable")))
    return np.where(latest == MISSING, work, take(calls, latest))
