"""Finds where the loop waits for a DataLoader's workers, which leave no event of their own."""

import re

import numpy as np

from tb_modtime.attribute.critical.graph import BatchWaits, host_points
from tb_modtime.attribute.critical.tasks import LONG_WAIT_NS
from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.time.intervals import Axis, Cover
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import distinct
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import Category, Ints, Mask, Role, Trace

_STARVING_SHARE = 0.1  # of the steps' time
# A worker hands over each tensor of a batch that is ready, for which it has to get a core and its
# GIL. A longer silence after the first tensor is a wait for a batch that was overtaken.
_LONGEST_HANDOVER_NS = 20_000_000

_FROM_WORKERS = re.compile("_MultiProcessingDataLoaderIter")
_DRAWS_A_SEED = re.compile(r"^aten::random_\Z")


def find_batch_waits(
    trace: Trace, axis: Axis, locator: Locator, steps: Steps, stretch_start_ns: Ints, edges: Ints
) -> BatchWaits:
    """The last two are those of the graph's nodes.

    The wait for an epoch's first batch is left out, as it says nothing about the workers' pace.
    Waits that are short on average may only be the time to fetch a batch that is ready.
    """
    spans = trace.spans
    asks = spans.with_role(Role.DATA_LOADING)
    asks = asks[trace.is_named(asks, _FROM_WORKERS) & (spans.thread[asks] == steps.thread)]
    asks = asks[steps.contains(spans.start_ns[asks])]
    if not len(asks):
        return BatchWaits(asks, asks, asks, asks, are_starving=False)
    asks = asks[np.argsort(spans.start_ns[asks], kind="stable")]
    asks = asks[~_begin_an_epoch(trace, axis, locator, steps, asks)]
    from_ns, until_ns = _silences(trace, steps, asks)
    stretch, start = host_points(stretch_start_ns, edges, from_ns)
    end = np.minimum(host_points(stretch_start_ns, edges, until_ns)[1], edges[stretch + 1])
    step = steps.nearest(from_ns)
    step, stretch, start, end = (column[start < end] for column in (step, stretch, start, end))
    least_ns = max(_STARVING_SHARE * steps.wall_ns().sum(), LONG_WAIT_NS * len(asks))
    return BatchWaits(step, stretch, start, end, are_starving=bool((end - start).sum() > least_ns))


def _silences(trace: Trace, steps: Steps, asks: Ints) -> tuple[Ints, Ints]:
    """The start and end of each long time without an operator inside these calls."""
    spans = trace.spans
    is_work = np.isin(spans.category, (Category.OPERATOR, Category.RUNTIME))
    is_work &= (spans.thread == steps.thread) & ~np.isin(spans.role, (Role.STEP, Role.DATA_LOADING))
    asking = Cover(spans.start_ns[asks], spans.end_ns[asks])
    is_work &= asking.contains(spans.start_ns)
    working = Cover(spans.start_ns[is_work], spans.end_ns[is_work])
    edges_ns = distinct(asking.start, asking.end, working.start, working.end)
    least_ns = np.where(np.isin(edges_ns[:-1], asking.start), LONG_WAIT_NS, _LONGEST_HANDOVER_NS)
    is_wait = (np.diff(edges_ns) > least_ns) & asking.contains(edges_ns[:-1])
    is_wait &= ~working.contains(edges_ns[:-1])
    return edges_ns[:-1][is_wait], edges_ns[1:][is_wait]


def _begin_an_epoch(trace: Trace, axis: Axis, locator: Locator, steps: Steps, asks: Ints) -> Mask:
    """A new iterator draws a seed outside the modules before its first batch.

    Persistent workers need none. There it shows that a step asks once more than usual: in vain,
    at the end of the epoch before.
    """
    spans = trace.spans
    draws = np.flatnonzero((spans.category == Category.OPERATOR) & (spans.thread == steps.thread))
    draws = draws[trace.is_named(draws, _DRAWS_A_SEED)]
    owner, _ = locator.locate(axis.start[draws], np.zeros(len(draws), bool))
    following = np.searchsorted(
        spans.start_ns[asks], spans.start_ns[draws[owner == Outside.FORWARD]]
    )
    is_first = np.isin(np.arange(len(asks)), following)
    if is_first[1:].all() and len(asks) > 2:  # the script draws such a number in every step
        is_first[:] = False
    window = steps.window(spans.start_ns[asks])
    asked = np.bincount(window)
    begins: Mask = is_first | (asked[window] > np.median(asked[asked > 0]))
    return begins
