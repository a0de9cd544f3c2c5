"""Where ranks meet: in a collective, or in a send and its receive."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.job.collectives import match_collectives
from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.attribute.critical.tasks import REACTION_NS
from tb_modtime.attribute.job.rank_graph import RankGraph
from tb_modtime.trace.columns import MISSING, Ints, Mask

Part = tuple[int, int]  # a rank's index, and the index of one of its collectives


class Parts(NamedTuple):
    """Columns with an entry for each rank of each meeting, rank by rank."""

    meeting: Ints
    rank: Ints
    collective: Ints  # among the rank's
    waits: Mask  # false for a sender that goes on without its receiver

    def at(self, index: Ints | Mask) -> "Parts":
        return Parts(
            self.meeting[index], self.rank[index], self.collective[index], self.waits[index]
        )


class Meetings(NamedTuple):
    """A meeting ends at the latest arrival plus its transfer."""

    parts: Parts
    transfer_ns: Ints  # by meeting
    has_loose_messages: bool  # some sends or receives found no partner


def find_meetings(job: SideBySide, graphs: list[RankGraph]) -> Meetings:
    nodes = [graph.collective_node.tolist() for graph in graphs]
    times_ns = [graph.collective_ns.tolist() for graph in graphs]

    def have_nodes(parts: list[Part]) -> bool:
        return len(parts) > 1 and all(nodes[rank][index] != MISSING for rank, index in parts)

    def shortest_ns(parts: list[Part]) -> int:
        return int(min(times_ns[rank][index] for rank, index in parts))

    collectives = list(filter(have_nodes, match_collectives(job).values()))
    pairs = list(filter(have_nodes, _match_messages(job, graphs)))
    transfer_ns = list(map(shortest_ns, collectives + pairs))
    sends_wait = any(
        times_ns[sender][send] > 2 * times_ns[receiver][receive] + REACTION_NS
        for (sender, send), (receiver, receive) in pairs
    )
    if any(nodes[rank][index] < graphs[rank].work.stretches for (rank, index), _ in pairs):
        # gloo's spans last until they are waited for, so only the shortest of all is a transfer.
        sizes = [job.digests[rank].collectives[index].size for (rank, index), _ in pairs]
        by_size: dict[int | None, int] = {}
        for size, time_ns in zip(sizes, transfer_ns[len(collectives) :], strict=True):
            by_size[size] = min(time_ns, by_size.get(size, time_ns))
        transfer_ns[len(collectives) :], sends_wait = map(by_size.__getitem__, sizes), True

    counts = list(map(len, collectives + pairs))
    parts = [part for meeting in collectives + pairs for part in meeting]
    rank, collective = np.array(parts, np.int64).reshape(-1, 2).T
    waits = np.ones(len(parts), bool)
    waits[len(parts) - 2 * len(pairs) :: 2] = sends_wait
    paired = {part for pair in pairs for part in pair}
    meeting = np.repeat(np.arange(len(counts)), np.array(counts, np.int64))
    return Meetings(
        parts=Parts(meeting, rank, collective, waits).at(np.argsort(rank, kind="stable")),
        transfer_ns=np.array(transfer_ns, np.int64),
        has_loose_messages=not paired.issuperset(_carriers(job)),
    )


def _carriers(job: SideBySide) -> Iterator[Part]:
    """The sends and receives that the compared steps launch."""
    for rank, (digest, steps) in enumerate(zip(job.digests, job.step_indices, strict=True)):
        compared = set(steps)
        for index, each in enumerate(digest.collectives if digest.bubble_ns is not None else ()):
            if each.step in compared and each.number is not None and digest.is_transfer(each.kind):
                yield rank, index


def _match_messages(job: SideBySide, graphs: list[RankGraph]) -> Iterator[list[Part]]:
    """Each send with its receive. Traces seldom name the other rank, so it is found by order.

    Of the ranks that send with one stride in a group, the Nth sends to the Nth of those that
    receive with it. That holds however the stages of several pipelines are numbered. Where all of
    them do both, they are a ring. Messages arrive in the order they were sent, and two ranks are
    paired only if their counts agree.
    """
    if job.missing_ranks:
        return
    # By group and stride, by whether they are sends, and by rank.
    posted: dict[tuple[str | None, int], dict[bool, dict[int, list[int]]]] = defaultdict(
        lambda: {True: defaultdict(list), False: defaultdict(list)}
    )
    for rank, (graph, steps) in enumerate(zip(graphs, job.step_indices, strict=True)):
        messages, compared = graph.messages, set(steps)
        columns = (messages.collective, messages.is_send, messages.stride)
        for index, is_send, stride in zip(*(column.tolist() for column in columns), strict=True):
            if (collective := graph.digest.collectives[index]).step in compared:
                posted[collective.group, stride][is_send][rank].append(index)
    for (_, stride), by_side in posted.items():
        sends, receives = by_side[True], by_side[False]
        senders, receivers = list(sends), list(receives)
        if senders == receivers:
            receivers = np.roll(receivers, -stride).tolist()
        if len(senders) != len(receivers):
            continue
        for sender, receiver in zip(senders, receivers, strict=True):
            if sender != receiver and len(sends[sender]) == len(receives[receiver]):
                for send, receive in zip(sends[sender], receives[receiver], strict=True):
                    yield [(sender, send), (receiver, receive)]
