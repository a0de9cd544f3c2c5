"""Matches the collectives of all ranks, to tell waiting from transfer."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.job.result import CollectiveRow
from tb_modtime.analysis.steps import Samples
from tb_modtime.trace.collective_kernels import kind_of_kernel


class Key(NamedTuple):
    """Equal on all ranks that take part in one collective."""

    step: int  # among the compared steps
    kind: str
    group: str | None
    number: object


def match_collectives(job: SideBySide) -> dict[Key, list[tuple[int, int]]]:
    """For each collective: the ranks that take part, each with its index among their collectives.

    The Nth collective of a kind in a step is the same on all ranks of its process group. Those that
    name no group are matched across groups. That is right if the groups make the same calls with
    the same sizes, and approximate otherwise. A send or a receive matches no other here.
    """
    matched: dict[Key, list[tuple[int, int]]] = defaultdict(list)
    for rank, (digest, own_steps) in enumerate(zip(job.digests, job.step_indices, strict=True)):
        compared_step = {index: position for position, index in enumerate(own_steps)}
        for index, (step, kind, group, number, _, _) in enumerate(digest.collectives):
            if step in compared_step:
                place = object() if number is None or digest.is_transfer(kind) else number
                matched[Key(compared_step[step], kind, group, place)].append((rank, index))
    return matched


class _Call(NamedTuple):
    time_us: Samples  # on each rank
    bus_bytes: float | None


class MatchedCollectives:
    """A collective ends on all its ranks at once.

    So the rank that came last has the shortest, which is the transfer, and the others waited for
    the difference. This needs no agreement between the ranks' clocks. Tables are by rank and
    compared step, and ranks are indices into the digests.
    """

    def __init__(self, job: SideBySide) -> None:
        digests = job.digests
        self.communication_us = np.zeros((len(digests), len(job.step_numbers)))
        self.waiting_us = np.zeros_like(self.communication_us)
        self.transfer_us = np.zeros_like(self.communication_us)  # without sends and receives
        self.has_partner = np.zeros(len(digests), bool)  # by rank: whether its waiting is known
        self.lacks_groups = False  # whether collectives of different groups may have been matched
        self._members: dict[str | None, set[int]] = defaultdict(set)
        self._stages: dict[str | None, set[int]] = defaultdict(set)
        by_kind_and_size: dict[tuple[str, int | None], list[_Call]] = defaultdict(list)
        for key, parts in match_collectives(job).items():
            ranks = [rank for rank, _ in parts]
            own = [digests[rank].collectives[index] for rank, index in parts]
            time_us = np.array([each.duration_ns for each in own]) / 1000
            if len(ranks) > 1:
                self.has_partner[ranks] = True
                self._members[key.group].update(ranks)
                self.transfer_us[ranks, key.step] += time_us.min()
            elif digests[ranks[0]].is_transfer(key.kind):
                self._stages[key.group].update(ranks)
            self.communication_us[ranks, key.step] += time_us
            self.waiting_us[ranks, key.step] += time_us - time_us.min()
            sizes = [each.size for each in own if each.size is not None]
            size = round(sum(sizes) / len(sizes)) if len(sizes) == len(own) else None
            by_kind_and_size[key.kind, size].append(
                _Call(time_us, _bus_bytes(key.kind, size, len(ranks)))
            )
        if len(stages := set().union(*self._stages.values())) > 1:
            self.has_partner[list(stages)] = True
        self.groups = self._groups(job, stages)  # of ranks that can wait for each other

        are_groups_whole = not (self.lacks_groups or job.missing_ranks)
        rows = (
            _row(kind, size, calls, len(digests), are_groups_whole=are_groups_whole)
            for (kind, size), calls in by_kind_and_size.items()
        )
        self.rows = sorted(rows, key=lambda row: -row.mean_us * row.calls)

    def _groups(self, job: SideBySide, stages: set[int]) -> list[list[int]]:
        groups = [*self._members.values(), *self._stages.values(), stages]
        if unnamed := self._members.get(None):  # they may be of any group that the job has
            index_of = {rank: index for index, rank in enumerate(job.ranks)}
            for ranks in {ranks for digest in job.digests for ranks in digest.subgroups}:
                groups.append({index_of[rank] for rank in ranks if rank in index_of} & unnamed)
                self.lacks_groups = True
        distinct = {tuple(sorted(group)) for group in groups if len(group) > 1}
        return list(map(list, sorted(distinct)))


def _bus_bytes(kind: str, size: int | None, ranks: int) -> float | None:
    """What crosses the busiest link, as nccl-tests counts it, if each rank puts `size` bytes in."""
    others = (ranks - 1) / ranks
    factor = {
        "all_reduce": 2 * others,
        "all_gather": ranks - 1,
        "reduce_scatter": others,
        "all_to_all": others,
        "broadcast": 1,
        "reduce": 1,
    }.get(kind_of_kernel(kind))
    return size * factor if size and factor and ranks > 1 else None


def _row(
    kind: str, size: int | None, calls: list[_Call], ranks: int, *, are_groups_whole: bool
) -> CollectiveRow:
    time_us = np.concatenate([call.time_us for call in calls])
    mean_us, min_us, max_us = (round(float(pick(time_us)), 3) for pick in (np.mean, np.min, np.max))
    matched = [call for call in calls if len(call.time_us) > 1]
    transfers_us = sum(float(call.time_us.min()) for call in matched)
    bus_bytes = sum(call.bus_bytes or 0 for call in matched)
    has_bandwidth = are_groups_whole and bus_bytes and transfers_us
    return CollectiveRow(
        kind=kind,
        bytes=size,
        calls=len(time_us) / ranks,
        mean_us=mean_us,
        min_us=min_us,
        max_us=max_us,
        transfer_us=round(transfers_us / len(matched), 3) if matched else None,
        bus_gbps=bus_bytes / transfers_us / 1000 if has_bandwidth else None,
    )
