"""The stages of a step, as the overview and the memory curve colour them."""

from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside
from tb_modtime.trace.columns import Ints, Mask

Stage = Literal[
    "data",
    "forward",
    "recompute",
    "backward",
    "optimizer",
    "communication",
    "other",
    "before_recording",
]
STAGES: tuple[Stage, ...] = get_args(Stage)


def stage_of(owner: Ints, phase: NDArray[Any]) -> Ints:
    """Indices into `STAGES`. The first rule that applies decides."""
    rules: dict[Stage, Mask] = {
        "before_recording": owner == Outside.BEFORE_RECORDING,
        "communication": (phase == Phase.COMMUNICATION) | (owner == Outside.GRADIENT_SYNC),
        "data": owner == Outside.DATA_LOADING,
        "optimizer": owner == Outside.OPTIMIZER,
        "forward": phase == Phase.FORWARD,
        "recompute": phase == Phase.RECOMPUTE,
        "backward": phase == Phase.BACKWARD,
    }
    return np.select(list(rules.values()), list(map(STAGES.index, rules)), STAGES.index("other"))
