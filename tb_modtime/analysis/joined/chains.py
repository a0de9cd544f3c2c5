"""Finds when each node of a large graph starts, with a loop over only a few of its links.

Most kernels hold up nothing but the next one on their stream. A *chain* is a row of such nodes, and
the node that follows them, its *end*. A link to any node of a chain delays the end by an amount
that is known beforehand, so the loop needs only the ends. The rest follows for all chains at once.
"""

import numpy as np

from tb_modtime.trace.columns import Ints


class Chains:
    def __init__(self, source: Ints, target: Ints, turn: Ints, nodes: int, wanted: Ints) -> None:
        """By `turn`, all links to a node come before any from it. `wanted` are all to be ends."""
        is_inner = (target == source + 1) & (np.bincount(source, minlength=nodes) == 1)[source]
        is_end = np.ones(nodes, bool)
        is_end[source[is_inner]] = False
        is_end[wanted] = True
        is_inner &= ~is_end[source]
        self.nodes, self.ends = nodes, np.flatnonzero(is_end)
        self.chain: Ints = np.cumsum(is_end) - is_end  # by node
        self.inner, self.outer = np.flatnonzero(is_inner), np.flatnonzero(~is_inner)  # links
        self.inner_target = target[self.inner]

        # The outer links between two chains are one *jump*.
        pair = self.chain[target[self.outer]] * len(self.ends) + self.chain[source[self.outer]]
        order = np.argsort(pair, kind="stable")
        self.outer, pair = self.outer[order], pair[order]
        self.outer_source, self.outer_target = self.chain[source[self.outer]], target[self.outer]
        self.first_of_jump = np.flatnonzero(np.diff(pair, prepend=-1))
        to_chain, from_chain = np.divmod(pair[self.first_of_jump], len(self.ends))
        last_turn = np.zeros(len(self.ends), np.int64)
        np.maximum.at(
            last_turn, to_chain, np.maximum.reduceat(turn[self.outer], self.first_of_jump)
        )
        self.jumps_in_turn = np.argsort(last_turn[to_chain], kind="stable")
        self.jumps = from_chain[self.jumps_in_turn].tolist(), to_chain[self.jumps_in_turn].tolist()


class Starts:
    """`after_ns` is by link: how long after its source's start it lets its target start."""

    def __init__(self, chains: Chains, after_ns: Ints) -> None:
        self._chains = chains
        along_ns = np.zeros(chains.nodes, np.int64)
        along_ns[chains.inner_target] = after_ns[chains.inner]
        along_ns = np.cumsum(along_ns)
        self._to_end_ns = along_ns[chains.ends][chains.chain] - along_ns  # by node
        # By outer link: how long after its source's start it lets its chain's end start.
        self._outer_ns = after_ns[chains.outer] + self._to_end_ns[chains.outer_target]
        jump_ns = np.maximum.reduceat(self._outer_ns, chains.first_of_jump)
        self._jump_ns = jump_ns[chains.jumps_in_turn].tolist()
        self._end_ns = np.zeros(len(chains.ends), np.int64)

    def run(self, roots: Ints, start_ns: Ints) -> None:
        """The roots are ends to which no link leads. They start at these times, none below 0."""
        first_ns = np.zeros(len(self._chains.ends), np.int64)
        first_ns[self._chains.chain[roots]] = start_ns
        end_ns = first_ns.tolist()
        for source, target, later_ns in zip(*self._chains.jumps, self._jump_ns, strict=True):
            if (time_ns := end_ns[source] + later_ns) > end_ns[target]:
                end_ns[target] = time_ns
        self._end_ns = np.array(end_ns)

    def of_ends(self, nodes: Ints) -> Ints:
        return self._end_ns[self._chains.chain[nodes]]

    def of_all(self) -> Ints:
        chains = self._chains
        # When the chain's end could start, given only the links to each node itself.
        allowed_ns = self._to_end_ns.copy()
        allowed_ns[chains.ends] = self._end_ns
        np.maximum.at(
            allowed_ns, chains.outer_target, self._end_ns[chains.outer_source] + self._outer_ns
        )
        # Each chain is lifted above the one before it, so that one running maximum serves all.
        first = np.append(0, chains.ends[:-1] + 1)
        lift_ns = np.cumsum(np.append(0, self._end_ns[:-1]) - allowed_ns[first])[chains.chain]
        start_ns: Ints = np.maximum.accumulate(allowed_ns + lift_ns) - lift_ns - self._to_end_ns
        return start_ns
