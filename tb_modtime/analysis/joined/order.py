"""Finds an order in which the ranks can take turns, so that none passes a meeting too soon."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tb_modtime.trace.columns import Ints, Mask


class Stops(NamedTuple):
    """Columns, rank by rank, in the order in which each rank comes to them."""

    rank: Ints
    meeting: Ints
    is_arrival: Mask  # or else the rank needs the meeting to have ended


def take_turns(stops: Stops, ranks: int, meetings: int) -> tuple[Ints, Mask]:
    """The turn of each stop, and for each meeting whether it can be kept.

    If all ranks wait for each other, the meetings at which they stand were matched wrongly.
    """
    bounds = np.searchsorted(stops.rank, np.arange(ranks + 1)).tolist()
    at, meeting_of, is_arrival = bounds[:-1], stops.meeting.tolist(), stops.is_arrival.tolist()
    absent = np.bincount(stops.meeting[stops.is_arrival], minlength=meetings).tolist()
    is_kept, in_turn = np.ones(meetings, bool), []
    ready, standing = list(range(ranks)), defaultdict[int, list[int]](list)
    while ready or standing:
        if not ready:
            is_kept[list(standing)] = False
            while standing:
                meeting, waiting = standing.popitem()
                absent[meeting] = 0
                ready += waiting
        rank = ready.pop()
        while (stop := at[rank]) < bounds[rank + 1]:
            meeting = meeting_of[stop]
            if is_arrival[stop]:
                absent[meeting] -= 1
                if not absent[meeting]:
                    ready += standing.pop(meeting, ())
            elif absent[meeting] > 0:
                standing[meeting].append(rank)
                break
            in_turn.append(stop)
            at[rank] += 1
    turn = np.empty(len(in_turn), np.int64)
    turn[in_turn] = np.arange(len(in_turn))
    return turn, is_kept
