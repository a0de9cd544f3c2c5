"""Infers where the host waits for gloo's threads. Such a wait leaves no event in the trace."""

import numpy as np

from tb_modtime.attribute.critical.tasks import REACTION_NS, Links, Tasks
from tb_modtime.attribute.critical.waits import Waits
from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.time.intervals import Axis
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import Groups, distinct, expand_runs, take
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import MISSING, Category, Ints, Role, Trace

# The host may go on this much sooner or later than a collective ends, as a part of the time that it
# waited. On a busy machine, waking a thread can take milliseconds.
_LEEWAY = 0.25


def gloo_waits(trace: Trace, axis: Axis, locator: Locator, steps: Steps, tasks: Tasks) -> Waits:
    """The host waited for a collective if it fell silent, and went on when the collective ended.

    It also waited if it was silent from the call that started the collective until that ended. Any
    other collective is needed by the next optimizer step, or else by the end of the step.
    """
    spans, work = trace.spans, np.flatnonzero(~tasks.is_on_device)
    if not len(work):
        return Waits(work, work, work, Links.inferred(work, work))
    ended_ns = tasks.end_ns[work]
    from_ns, until_ns = _silences(trace, axis, locator, steps, tasks.call[work])
    called_ns = take(spans.end_ns, tasks.call[work])
    silence = _best_silences(from_ns, until_ns, called_ns, tasks.start_ns[work], ended_ns)
    was_awaited = silence != MISSING
    waits, wait = np.unique(silence[was_awaited], return_inverse=True)
    last_end_ns = np.zeros(len(waits), np.int64)
    np.maximum.at(last_end_ns, wait, ended_ns[was_awaited])
    seen = Waits(
        start_ns=from_ns[waits],
        end_ns=np.minimum(until_ns[waits], last_end_ns),
        call=np.full(len(waits), MISSING),
        awaited=Links.inferred(work[was_awaited], wait),
    )

    by_hand_ns = axis.time_ns(locator.hand_updates.first_start)
    needs_ns = distinct(spans.start_ns[spans.with_role(Role.OPTIMIZER)], by_hand_ns, steps.end_ns)
    need = np.searchsorted(needs_ns, ended_ns)
    is_needed = ~was_awaited & (need < len(needs_ns))
    needs, wait = np.unique(need[is_needed], return_inverse=True)
    assumed = Waits(
        needs_ns[needs],
        needs_ns[needs],
        np.full(len(needs), MISSING),
        Links.inferred(work[is_needed], wait),
    )
    return Waits.joined(seen, assumed)


def _best_silences(
    from_ns: Ints, until_ns: Ints, called_ns: Ints, started_ns: Ints, ended_ns: Ints
) -> Ints:
    """For each collective, the silence whose end fits its own best, or MISSING if none does.

    That need not be the last. gloo's thread may record the end long after it has woken the host.
    """
    first = np.searchsorted(until_ns, started_ns)
    work, silence = expand_runs(first, np.searchsorted(from_ns, ended_ns))
    waited_ns = np.minimum(until_ns[silence], ended_ns[work]) - from_ns[silence]
    misfit = np.abs(until_ns[silence] - ended_ns[work]) / waited_ns
    misfit[(from_ns[silence] <= called_ns[work]) & (ended_ns[work] <= until_ns[silence])] = 0
    fitting = np.flatnonzero(misfit <= _LEEWAY)
    fitting = fitting[np.argsort(misfit[fitting], kind="stable")]
    fitting = fitting[Groups(work[fitting]).first]
    best = np.full(len(ended_ns), MISSING, np.int64)
    best[work[fitting]] = silence[fitting]
    return best


def _silences(
    trace: Trace, axis: Axis, locator: Locator, steps: Steps, calls: Ints
) -> tuple[Ints, Ints]:
    """The start and end of each time in which the threads that use gloo record no event.

    Data loading is work. So is time inside an operator, unless that starts a collective.
    """
    spans = trace.spans
    threads = np.append(spans.thread[calls[calls != MISSING]], steps.thread)
    is_event = np.isin(spans.thread, threads) & (spans.category != Category.PYTHON)
    is_event &= spans.role != Role.COLLECTIVE_WORK
    edges = np.append(axis.start[is_event], axis.end[is_event])
    edges = edges[np.argsort(axis.time_ns(edges), kind="stable")]
    edges_ns = axis.time_ns(edges)
    long = np.flatnonzero(np.diff(edges_ns) > REACTION_NS)
    is_idle = ~locator.busy_operators.contains(edges[long])
    is_idle |= locator.collectives.contains(edges[long])
    owner, _ = locator.locate(edges[long], np.zeros(len(long), bool))
    is_idle &= owner != Outside.DATA_LOADING
    return edges_ns[long[is_idle]], edges_ns[long[is_idle] + 1]
