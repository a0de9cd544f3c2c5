"""The figures of a comparison of ranks, which are also the layout of its JSON."""

import msgspec

from tb_modtime.analysis.selection import Result
from tb_modtime.model.measurements import WorkClock
from tb_modtime.model.places import Place


class RankRow(msgspec.Struct, frozen=True, gc=False):
    """Communication is the sum of the collectives' times. Overlap is part of it."""

    rank: int
    worker: str
    elapsed_us: float  # the step time and the wait for work that was launched before recording
    compute_us: float
    communication_us: float
    overlap_us: float
    waiting_us: float | None  # None without another rank to compare with
    recording: str  # its id in the log directory
    bubble_us: float | None  # the part of waiting that is for other stages of a pipeline
    step_us: float


class Straggler(msgspec.Struct, frozen=True):
    rank: int
    module: str | None  # None if no module explains it
    outside: str | None  # the outside row that does instead
    late_us: float  # how much longer a typical other rank waits
    excess_us: float | None  # how much longer that module or row takes than on the others
    place: Place | None  # of that module or row, in this rank's tree


class Difference(msgspec.Struct, frozen=True):
    """Where each step's slowest rank differs most from the average rank."""

    rank: int  # that is the slowest most often
    module: str | None
    outside: str | None  # the outside row, if it is no module
    excess_us: float
    place: Place


class CollectiveRow(msgspec.Struct, frozen=True):
    kind: str
    bytes: int | None  # that a rank puts in, on average
    calls: float  # on one rank
    mean_us: float
    min_us: float  # the nearest to the transfer alone
    max_us: float
    transfer_us: float | None  # the mean of each call's shortest time on any rank
    bus_gbps: float | None  # GB/s in the transfer, as nccl-tests counts; None if that is unknown


class HeatRow(msgspec.Struct, frozen=True):
    module: str  # or the name of an outside row
    median_us: float
    self_us: list[float | None]  # in the order of `ranks`; None where a rank lacks the module
    key: str  # what selects it in a rank's tree


class RankFigures(Result, frozen=True):
    clock: WorkClock  # of the heat map
    imbalance_us: float | None  # what balancing would gain, per step; None if no ranks meet
    is_imbalance_a_bound: bool  # the job could not be replayed, so it would gain at most that
    straggler: Straggler | None
    tied_ranks: list[int]  # nearly as slow as the straggler
    difference: Difference | None  # if the imbalance is notable, but no single rank causes it
    bubble_us: float | None  # of the average stage; None without a pipeline
    ranks: list[RankRow]
    missing_ranks: list[int]
    collectives: list[CollectiveRow]
    heat_map: list[HeatRow]  # the rows that differ most between ranks
    selected: HeatRow | None  # the sum of all rows that `module` selects, if it selects any
