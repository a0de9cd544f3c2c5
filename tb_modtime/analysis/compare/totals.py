"""How each row's total changed, without a table of all rows by all steps.

An interval needs a row's total in each step. A step that runs one deep module has a total in every
row above it, so all totals together can outgrow the measurements by the depth of the tree. One
level of the tree cannot. So the levels are added up from the deepest, and dropped once judged.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from tb_modtime.analysis.compare.interval import Estimate, Observed, changes
from tb_modtime.model.arrays import depths
from tb_modtime.trace.columns import Ints

_ENTRIES_TO_JUDGE_AT_ONCE = 1 << 14  # at least; judging each thin level alone would be slow


def changes_of_totals(
    parent: Ints, by_run: Sequence[Observed], base_runs: int, picked_among: int = 1
) -> list[Estimate]:
    """Like `changes`, for items that form a forest: each together with all below it."""
    depth = depths(parent)
    levels = _deepest_first(depth, depth.max())
    totals = zip(*(_totals_by_level(own, parent, depth) for own in by_run), strict=True)
    found: dict[int, Estimate] = {}
    waiting: list[tuple[Ints, tuple[Observed, ...]]] = []
    entries = 0
    for level, totals_by_run in zip(levels, totals, strict=True):
        waiting.append((level, totals_by_run))
        entries += sum(len(run.item) for run in totals_by_run)
        if entries >= _ENTRIES_TO_JUDGE_AT_ONCE or level is levels[-1]:
            found |= _judge(waiting, base_runs, picked_among)
            waiting, entries = [], 0
    return [found[item] for item in range(len(parent))]


def _totals_by_level(own: Observed, parent: Ints, depth: Ints) -> Iterator[Observed]:
    from_below: list[Observed] = []
    for entries in _deepest_first(depth[own.item], depth.max()):
        totals = Observed.joined([own.at(entries), *from_below]).added_up()
        yield totals
        # The last child is added first, as in `Rows.totals`, so that both round alike.
        from_below = [totals._replace(item=parent[totals.item]).at(slice(None, None, -1))]


def _deepest_first(depth: Ints, deepest: int) -> list[Ints]:
    """The positions in `depth` of each level, down to 0."""
    ends = np.cumsum(np.bincount(depth, minlength=deepest + 1))
    return np.split(np.argsort(depth, kind="stable"), ends[:-1])[::-1]


def _judge(
    levels: list[tuple[Ints, tuple[Observed, ...]]], base_runs: int, picked_among: int
) -> dict[int, Estimate]:
    """By item. Each level comes with its totals in each run."""
    items = np.sort(np.concatenate([level for level, _ in levels]))
    by_run = map(Observed.joined, zip(*(totals for _, totals in levels), strict=True))
    renumbered = [run._replace(item=np.searchsorted(items, run.item)) for run in by_run]
    return dict(
        zip(items.tolist(), changes(renumbered, base_runs, len(items), picked_among), strict=True)
    )
