"""The steps in which an optimizer runs. With gradient accumulation, that is not all of them."""

import re
from collections.abc import Iterator

import numpy as np

from tb_modtime.attribute.time.steps import Steps
from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import Ints, Mask, Role, Trace
from tb_modtime.wording import counted

_UPDATE = re.compile(r"^Optimizer\.step#")
_OVERFLOW_CHECK = re.compile(r"^aten::_amp_foreach_non_finite_check_and_unscale_")
_HOW_TO_RECORD = "call profiler.step() only after optimizer.step(), so that a step is one update"


def count_updates(trace: Trace, steps: Steps, by_hand_ns: Ints) -> Ints:
    """For each step. `by_hand_ns` is when each update without torch.optim began."""
    calls = trace.spans.with_role(Role.OPTIMIZER)
    start_ns = np.append(trace.spans.start_ns[calls[trace.is_named(calls, _UPDATE)]], by_hand_ns)
    return np.bincount(steps.nearest(start_ns), minlength=len(steps.numbers))


def update_notes(trace: Trace, steps: Steps, idle_steps: Mask, updates: Ints) -> Iterator[Note]:
    """Says so if steps that compute gradients of parameters do not also apply them."""
    accumulating = steps.nearest(trace.spans.start_ns[trace.spans.with_role(Role.ACCUMULATE_GRAD)])
    trains = np.isin(np.arange(len(updates)), accumulating) & ~idle_steps
    lacks_update = trains & (updates == 0)
    if not steps.marked or trace.found_steps.are_updated_by_hand or not lacks_update.any():
        return
    found = trace.module_table and trace.module_table.found_steps
    was_due = (found and found.are_updates) or _checks_for_overflow(trace, steps)
    if skipped := np.count_nonzero(lacks_update & was_due):
        yield Note(
            "skipped_update",
            f"The optimizer did not run in {counted(int(skipped), 'step')}, as when GradScaler "
            "finds an overflow. So its share is too low. Warm up for longer.",
        )
    if found or not (without_update := np.count_nonzero(lacks_update) - skipped):
        return
    if with_update := np.count_nonzero(updates[~idle_steps]):
        yield Note(
            "gradient_accumulation",
            f"The optimizer ran in only {with_update:,} of {with_update + without_update:,} steps, "
            "as it does with gradient accumulation. Its share of the mean is right only if the "
            f"recording covers whole updates. To be sure, {_HOW_TO_RECORD}.",
        )
    else:
        yield Note(
            "no_optimizer_step",
            "These steps compute gradients, but no optimizer ran in them. If you use gradient "
            f"accumulation, the optimizer's time is missing: {_HOW_TO_RECORD}.",
        )


def _checks_for_overflow(trace: Trace, steps: Steps) -> Mask:
    """For each step, whether GradScaler was about to update in it."""
    checks = trace.is_named(np.arange(len(trace.spans.name)), _OVERFLOW_CHECK)
    return np.isin(np.arange(len(steps.numbers)), steps.nearest(trace.spans.start_ns[checks]))
