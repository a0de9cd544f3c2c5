"""Decides whether a slowdown is real and large enough to fail a build."""

from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.compare import noise
from tb_modtime.analysis.compare.changes import Gate
from tb_modtime.analysis.compare.noise import Floor, Samples
from tb_modtime.errors import ModtimeError


class Measure(NamedTuple):
    name: str
    base: Samples
    new: Samples
    allowance_us: float  # by how much the machine alone may have changed it


def gate(measures: list[Measure], limit_percent: float) -> Gate:
    """Both the median and the fastest step must be over the limit, and beyond the spread."""
    message = f"No slowdown over {limit_percent:g}% stands out from the noise."
    for name, base, new, allowance_us in measures:
        if min(len(base), len(new)) < noise.FEWEST_STEPS:
            raise ModtimeError(
                f"a gate needs {noise.FEWEST_STEPS} steps or more in each run, to tell a change "
                "from noise; give the profiler a schedule with active=5"
            )
        before, after = (np.array([np.median(it), it.min()]) for it in (base, new))
        least_us = before * limit_percent / 100
        if noise.directions(base, new, Floor(0, 0)) <= 0 or (after - before <= least_us).any():
            continue
        rise = f"The median {name} time is up {after[0] / max(before[0], 1e-3) - 1:.1%}"
        if (after - before > allowance_us).all():
            return Gate(limit_percent, True, f"{rise}, over the limit of {limit_percent:g}%.")
        message = (
            f"{rise}, but the same operators ran as often, so it may be the machine. On a quiet "
            "one, lower --noise."
        )
    return Gate(limit_percent, False, message)
