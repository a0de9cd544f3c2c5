"""Questions about intervals, checked by counting instants."""

from collections import Counter

import numpy as np
from hypothesis import given, strategies

from tb_modtime.attribute.time.intervals import Nesting, overlaps

INSTANTS = strategies.integers(0, 30)
EDGES = strategies.lists(strategies.tuples(INSTANTS, INSTANTS))


@given(
    EDGES,
    EDGES,
)
def test_overlaps_finds_every_shared_instant(first_edges, second_edges):
    first, second = (
        np.sort(np.array(edges, np.int64).ravel()).reshape(-1, 2)
        for edges in (first_edges, second_edges)
    )
    expected = Counter(
        (one, other)
        for one, (start, end) in enumerate(first)
        for other, (other_start, other_end) in enumerate(second)
        for instant in range(start, end)
        if other_start <= instant < other_end
    )
    found = zip(*overlaps(*first.T, *second.T), strict=True)
    assert {(one, other): length for one, other, length in found if length} == expected


@given(EDGES, strategies.integers(0, 100))
def test_the_innermost_is_the_last_to_start_however_deep_the_nesting(edges, depth):
    intervals = [(10 * min(pair), 10 * max(pair)) for pair in edges]
    intervals += [(level, 250 - level) for level in range(depth)]
    nesting = Nesting(*np.array(intervals, np.int64).reshape(-1, 2).T)
    instants = np.arange(310)
    expected = [
        np.flatnonzero((nesting.start <= instant) & (instant < nesting.end)).max(initial=-1)
        for instant in instants
    ]
    assert nesting.innermost(instants).tolist() == expected
