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


def gate(measures: list[Measure], limit_percent: float, *, has_shapes: bool) -> Gate:
    """Both the median and a fast step must be over the limit, beyond spread and allowance."""
    message = f"No slowdown over {limit_percent:g}% stands out from the noise."
    for name, base, new, allowance_us in measures:
        if min(len(base), len(new)) < noise.FEWEST_STEPS:
            raise ModtimeError(
                f"a gate needs {noise.FEWEST_STEPS} steps or more in each run, to tell a change "
                "from noise; give the profiler a schedule with active=5"
            )
        before, after = (np.array([np.median(it), noise.fast_step(it)]) for it in (base, new))
        least_us = before * limit_percent / 100
        if noise.directions(base, new, Floor(0, 0)) <= 0 or (after - before <= least_us).any():
            if (rise_us := new.mean() - base.mean()) > least_us[0] > 0:
                rise = f"The mean {name} time is up {rise_us / base.mean():.1%}"
                message = f"{rise}, but the steps vary too much to be sure."
            continue
        rise = f"The median {name} time is up {after[0] / max(before[0], 1e-3) - 1:.1%}"
        if (after - before - allowance_us > least_us).all():
            return Gate(limit_percent, True, f"{rise}, over the limit of {limit_percent:g}%.")
        message = (
            f"{rise}, but with the allowance for the same work it may be the machine. On a "
            "quiet one, lower --noise."
        ) + " With record_shapes=True, larger inputs are told apart." * (not has_shapes)
    return Gate(limit_percent, False, message)
