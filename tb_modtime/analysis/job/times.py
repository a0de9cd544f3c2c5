"""What each rank did in each step, and how long it waited for the others."""

import numpy as np

from tb_modtime.analysis.job.collectives import MatchedCollectives
from tb_modtime.analysis.job.job import SideBySide


class JobTimes:
    """Tables by rank and compared step.

    Compute is the time in which a kernel ran that is no collective. Without a device, it is the
    time in modules, operators and the optimizer. Waiting is how much longer the rank's collectives
    took than on the rank that came last, plus its bubble. Collectives can run at the same time, so
    their part is at most the time in which any of them ran.
    """

    def __init__(self, job: SideBySide) -> None:
        self.collectives = MatchedCollectives(job)
        self.step_us = job.table_us(lambda digest: digest.step_ns)
        self.elapsed_us = job.table_us(lambda digest: digest.elapsed_ns)
        self.compute_us = job.table_us(lambda digest: digest.compute_ns)
        self.overlap_us = job.table_us(lambda digest: digest.overlap_ns)
        self.bubble_us = job.table_us(lambda digest: digest.bubble_ns)  # NaN if it is no stage
        self._active_us = job.table_us(lambda digest: digest.active_ns)
        self.waiting_us = np.minimum(self.collectives.waiting_us, self._active_us)
        self.waiting_us += np.nan_to_num(self.bubble_us)
        self.waiting_us[~self.collectives.has_partner] = np.nan

    @property
    def mean_bubble_us(self) -> float | None:
        """Per step, of the average stage. None without a pipeline."""
        of_stages_us = self.bubble_us[~np.isnan(self.bubble_us)]
        return float(of_stages_us.mean()) if len(of_stages_us) else None

    @property
    def has_concurrent_collectives(self) -> bool:
        """Whether so many ran at once that their sum is longer than a step."""
        longest_us = np.maximum(self.elapsed_us, self._active_us + 1)
        return bool((self.collectives.communication_us > longest_us).any())
