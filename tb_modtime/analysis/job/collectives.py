"""Matches the collectives of all ranks, to tell waiting from transfer."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.job.result import CollectiveRow
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.ranks import RankDigest


class _Key(NamedTuple):
    """Equal on all ranks that take part in one collective."""

    step: int  # among the compared steps
    kind: str
    group: str | None
    number: object


class MatchedCollectives:
    """The Nth collective of a kind in a step is the same on all ranks of its process group.

    It ends on all at once. So the rank that came last has the shortest, and the others waited for
    the difference. This needs no agreement between the ranks' clocks. Sends and receives are not
    matched, as stages make different numbers of them. Tables are by rank and compared step, and
    ranks are indices into the digests.

    Collectives that name no group are matched across groups. That gives the right waits if the
    groups make the same calls with the same sizes, and approximate ones otherwise.
    """

    def __init__(self, job: SideBySide) -> None:
        digests, steps = job.digests, job.step_indices
        self.communication_us = np.zeros((len(digests), len(steps[0])))
        self.waiting_us = np.zeros_like(self.communication_us)
        self.has_partner = np.zeros(len(digests), bool)  # by rank: whether its waiting is known
        self.lacks_groups = False  # whether collectives of different groups may have been matched
        self._members: dict[str | None, set[int]] = defaultdict(set)
        self._stages: dict[str | None, set[int]] = defaultdict(set)
        by_kind_and_size: dict[tuple[str, int | None], list[Samples]] = defaultdict(list)
        for key, parts in self._match(digests, steps).items():
            ranks, durations_ns, sizes = zip(*parts, strict=True)
            if len(ranks) > 1:
                self.has_partner[list(ranks)] = True
                self._members[key.group].update(ranks)
            time_us = np.array(durations_ns) / 1000
            self.communication_us[ranks, key.step] += time_us
            self.waiting_us[ranks, key.step] += time_us - time_us.min()
            size = None if None in sizes else round(sum(sizes) / len(sizes))
            by_kind_and_size[key.kind, size].append(time_us)
        if len(stages := set().union(*self._stages.values())) > 1:
            self.has_partner[list(stages)] = True
        self.groups = self._groups(job, stages)  # of ranks that can wait for each other

        times_us = {key: np.concatenate(parts) for key, parts in by_kind_and_size.items()}
        self.rows = []
        for kind, size in sorted(times_us, key=lambda key: -times_us[key].sum()):
            time_us = times_us[kind, size]
            figures = (round(float(pick(time_us)), 3) for pick in (np.mean, np.min, np.max))
            self.rows.append(CollectiveRow(kind, size, len(time_us) / len(digests), *figures))

    def _match(
        self, digests: list[RankDigest], steps: list[list[int]]
    ) -> dict[_Key, list[tuple[int, int, int | None]]]:
        """For each collective: the rank, the duration and the size on each rank."""
        matched: dict[_Key, list[tuple[int, int, int | None]]] = defaultdict(list)
        for rank, (digest, own_steps) in enumerate(zip(digests, steps, strict=True)):
            compared_step = {index: position for position, index in enumerate(own_steps)}
            for step, kind, group, number, size, duration_ns in digest.collectives:
                if step not in compared_step:
                    continue
                place: object = number
                if number is None:
                    place = object()  # its place in the order is unknown, so it matches no other
                if digest.is_transfer(kind):
                    place = object()
                    self._stages[group].add(rank)
                key = _Key(compared_step[step], kind, group, place)
                matched[key].append((rank, duration_ns, size))
        return matched

    def _groups(self, job: SideBySide, stages: set[int]) -> list[list[int]]:
        groups = [*self._members.values(), *self._stages.values(), stages]
        if unnamed := self._members.get(None):  # they may be of any group that the job has
            index_of = {rank: index for index, rank in enumerate(job.ranks)}
            for ranks in {ranks for digest in job.digests for ranks in digest.subgroups}:
                groups.append({index_of[rank] for rank in ranks if rank in index_of} & unnamed)
                self.lacks_groups = True
        distinct = {tuple(sorted(group)) for group in groups if len(group) > 1}
        return list(map(list, sorted(distinct)))
