"""What each rank did in each step, and how long it waited for the others."""

import numpy as np

from tb_modtime.analysis.job.collectives import MatchedCollectives
from tb_modtime.analysis.job.job import SideBySide
from tb_modtime.analysis.steps import Samples
from tb_modtime.trace.columns import Ints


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
        has_partner = self.collectives.has_partner
        self.is_compared = has_partner | ~has_partner.any()  # by rank
        # The step without the waiting. It is 0 for a rank whose waiting alone is unknown.
        self.own_us = np.maximum(self.step_us - np.nan_to_num(self.waiting_us), 0)
        self.own_us[~self.is_compared] = 0
        self.slowest: Ints = self.own_us.argmax(axis=0)  # by step

    @property
    def most_imbalance_us(self) -> Samples:
        """By step, the most that balancing can gain: no step is shorter than the mean own work.

        A pipeline's bubble stays, and so does the wait for a rank that began to record later.
        """
        own_us, step_us = self.own_us[self.is_compared], self.step_us[self.is_compared]
        busy_us = step_us.min(axis=0) - np.nan_to_num(self.bubble_us[self.is_compared]).min(axis=0)
        most_us: Samples = np.maximum(own_us.max(axis=0), busy_us) - own_us.mean(axis=0)
        return most_us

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
