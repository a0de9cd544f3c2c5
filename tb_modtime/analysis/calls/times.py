"""What the tables of calls share: the kinds that they list, and each call's times."""

from typing import Literal, get_args

import numpy as np

from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.options.calls import KindChoice, ListedKind, chosen_kinds
from tb_modtime.trace.columns import Mask

KindName = Literal[ListedKind, "module"]
KIND_NAMES: tuple[KindName, ...] = get_args(KindName)  # indexed by CallKind
DEVICE_KINDS = ("kernel", "copy")  # these have no host time


def has_kind(traced: SelectedCalls, choice: KindChoice) -> Mask:
    """For each call, whether it is of a chosen kind."""
    is_chosen: Mask = np.isin(KIND_NAMES, chosen_kinds(choice))[traced.calls.kind]
    return is_chosen


class CallTimes:
    """Nanoseconds of each call. Only what is selected counts, as in the tree."""

    def __init__(self, traced: SelectedCalls) -> None:
        calls, is_selected = traced.calls, traced.is_selected
        self.host_self = np.where(is_selected, calls.host_self_ns, 0)
        self.all_host_ns = int(self.host_self.sum())  # also what is in no selected call
        self._leave_recompute_to_its_owner(traced)
        self.on_device = np.where(is_selected, calls.device_ns, 0)  # of device events only
        self.device_self = calls.device_self_ns(self.on_device)
        self.host = calls.totals(self.host_self)
        self.device = calls.totals(self.on_device)

    def _leave_recompute_to_its_owner(self, traced: SelectedCalls) -> None:
        attribution, (call, host_slice, length_ns) = (
            traced.events.attribution,
            traced.calls.recomputed,
        )
        host = attribution.host
        owner = attribution.rows.owner[host.row[host_slice]]
        keys = (column[host_slice] for column in (host.phase, host.step, host.position))
        has_time, has_call = traced.contains(owner, *keys), traced.is_selected[call]
        is_lost = has_call & ~has_time
        np.subtract.at(self.host_self, call[is_lost], length_ns[is_lost])
        self.all_host_ns += int(length_ns[has_time & ~has_call].sum() - length_ns[is_lost].sum())
