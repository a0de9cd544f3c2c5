"""The summary's figures of operators and kernels, which let a diff do without the traces."""

import msgspec
import numpy as np

from tb_modtime.attribute.calls import Calls, Kind
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import sum_by
from tb_modtime.trace.columns import MISSING, Amount, Ints, Mask, Trace
from tb_modtime.trace.dialects import listed_name


class ByOwner(msgspec.Struct, frozen=True):
    """Self times of operators, summed over the steps that are not idle."""

    owner: list[int]
    phase: list[int]
    name: list[int]
    calls: list[Amount]
    host_ns: list[Amount]
    device_ns: list[Amount]


class ByStep(msgspec.Struct, frozen=True):
    """Self times."""

    name: list[int]
    step: list[int]
    calls: list[Amount]
    host_ns: list[Amount]
    device_ns: list[Amount]


class OperatorSums(msgspec.Struct, frozen=True):
    """By owner and step at once they would be a large part of the trace, so they are by each."""

    names: list[str]
    by_owner: ByOwner
    operators: ByStep
    kernels: ByStep  # and copies


def sum_operators(trace: Trace, calls: Calls, idle_steps: Mask) -> OperatorSums:
    is_operator = calls.kind == Kind.OPERATOR
    name, numbers = trace.spans.name[calls.span], dict[str, int]()
    number_of = np.zeros(len(trace.names), np.int64)
    for used in np.flatnonzero(np.bincount(name[is_operator | calls.is_device])):
        number_of[used] = numbers.setdefault(listed_name(trace.names[used]), len(numbers))
    name = number_of[name]
    issued = np.flatnonzero(calls.issuer != MISSING)
    device_ns = calls.device_ns + sum_by(calls.issuer[issued], calls.device_ns[issued], len(name))

    def table(these: Mask, *keys: Ints) -> list[list[int]]:
        keys = tuple(key[these] for key in keys)
        groups = Groups(*keys)
        sums = [groups.sum(amount[these]) for amount in (calls.host_self_ns, device_ns)]
        columns = [*(key[groups.first] for key in keys), groups.count(), *sums]
        return [column.tolist() for column in columns]

    is_working = is_operator & (~idle_steps | idle_steps.all())[calls.step]
    phase = calls.phase.astype(np.int64)
    return OperatorSums(
        names=list(numbers),
        by_owner=ByOwner(*table(is_working, calls.owner, phase, name)),
        operators=ByStep(*table(is_operator, name, calls.step)),
        kernels=ByStep(*table(calls.is_device, name, calls.step)),
    )
