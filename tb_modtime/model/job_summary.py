"""The summary of one rank, with the step time and the critical time of its whole job."""

from dataclasses import dataclass

import msgspec
import numpy as np

from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import Measurements
from tb_modtime.model.rows import Outside
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints


@dataclass(frozen=True)
class PathTimes(Measurements):
    """The critical time of a job."""

    rank: Ints
    cause: Ints
    guess: Ints  # index into `GUESSES`, or MISSING for what the traces state
    time_ns: Ints


class JobSummary(Summary, frozen=True, kw_only=True):
    """It is never stored. A step that not all ranks have keeps this rank's own critical time."""

    path: PathTimes  # `times` has it too, without the ranks
    recorded_path: PathTimes
    shared_steps: list[int]  # indices
    waiting_ns: Ints | None  # by step, for other ranks, on the average rank; None if unknown
    transfer_ns: Ints  # by step, in collectives, on the average rank
    mean_flops: Ints | None  # `model_flops` of the average rank; None if their devices differ

    @property
    def model_flops(self) -> Ints | None:
        return self.mean_flops

    def as_recorded(self) -> "JobSummary":
        recorded = super().as_recorded()
        assert isinstance(recorded, JobSummary)
        return msgspec.structs.replace(recorded, path=self.recorded_path)

    @property
    def step_ns(self) -> Ints:
        times = self.times
        own_ns = np.where(times.row == Outside.BEFORE_RECORDING, 0, times.time_ns["critical"])
        return sum_by(times.step, own_ns, len(self.steps))

    @property
    def working_steps(self) -> dict[int, int]:
        return {self.steps[index].number: index for index in self.shared_steps}
