"""Each collective, with its kind and size: kernels, or else gloo's work on the host."""

import re
from dataclasses import dataclass
from math import prod

import numpy as np

from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.time.intervals import Nesting, everywhere
from tb_modtime.model.arrays import take
from tb_modtime.trace.collective_kernels import kind_of_kernel
from tb_modtime.trace.columns import MISSING, Category, Ints, Role, Trace
from tb_modtime.trace.details import Detail

# Types are named as in C++ on operators, and as in `ScalarType` on collectives.
_ELEMENT_BYTES = {
    **dict.fromkeys(("double", "long", "long int"), 8),
    **dict.fromkeys(("float", "int"), 4),
    **dict.fromkeys(("half", "bfloat16", "short", "short int"), 2),
    **dict.fromkeys(("bool", "byte", "char", "unsigned char", "signed char"), 1),
}


@dataclass(frozen=True)
class CollectiveSpans:
    """In the order they began."""

    span: Ints
    launcher: Ints  # the back end's span around a kernel's launch, such as `nccl:send`, or MISSING
    start_ns: Ints  # of gloo's send or receive, when the thread began to wait for it
    end_ns: Ints
    owner: Ints
    step: Ints
    kind: list[str]
    size: list[int | None]  # bytes that this rank puts in
    group: list[str | None]  # the process group, where the trace names it


def find_collectives(trace: Trace, attribution: Attribution) -> CollectiveSpans:
    spans, axis, launches = trace.spans, attribution.axis, attribution.launches
    is_kernel = spans.role[launches.event] == Role.COLLECTIVE_WORK
    is_on_device = is_kernel.any()
    if is_on_device:
        span, position = launches.event[is_kernel], take(axis.start, launches.call[is_kernel])
        owner = attribution.rows.owner[attribution.device.row[is_kernel]]
        step, start_ns = attribution.device.step[is_kernel], spans.start_ns[span]
    else:
        locator = attribution.locator
        work, waits = locator.background_collectives, locator.transfers
        waiter, _ = locator.locate(waits.start, everywhere(waits.start))
        span, owner = np.append(work, waits.span), np.append(locator.background_owners, waiter)
        start_ns = axis.time_ns(np.append(axis.start[work], waits.start))
        position, step = axis.start[span], attribution.steps.nearest(start_ns)
    order = np.argsort(start_ns, kind="stable")
    span, position = span[order], position[order]

    def around(role: Role) -> list[int]:
        these = spans.with_role(role)
        these = these[spans.category[these] != Category.DEVICE]
        nesting = Nesting(axis.start[these], axis.end[these])
        found: list[int] = take(these[nesting.order], nesting.innermost(position)).tolist()
        return found

    gloo_groups = trace.module_table.gloo_groups if trace.module_table else {}
    # Spans of gloo that are open at once have nothing in common.
    launchers = around(Role.COLLECTIVE_WORK) if is_on_device else [MISSING] * len(span)
    kinds, sizes, groups = [], [], []
    for itself, launcher, call in zip(span, launchers, around(Role.COLLECTIVE_CALL), strict=True):
        sources = [source for source in (call, launcher, itself) if source != MISSING]
        kind = _kind(trace.names[spans.name[itself if launcher == MISSING else launcher]])
        if kind == "coalesced" and _kind(trace.names[spans.name[itself]]) == "send_recv":
            kind = "send_recv"  # of `batch_isend_irecv`
        kinds.append(kind)
        details = [trace.details[spans.detail[source]] for source in sources]
        sizes.append(next((size for size in map(_size, details) if size is not None), None))
        _, thread = trace.threads[spans.thread[itself]]
        named = (detail.group for detail in details if detail.group)
        groups.append(next(named, None if is_on_device else gloo_groups.get(thread)))
    return CollectiveSpans(
        span=span,
        launcher=np.array(launchers, np.int64),
        start_ns=start_ns[order],
        end_ns=spans.end_ns[span],
        owner=owner[order],
        step=step[order],
        kind=kinds,
        size=sizes,
        group=groups,
    )


def _kind(name: str) -> str:
    if named := re.match(r"[a-z]+:_?(\w+)", name):
        return named[1]
    return kind_of_kernel(name)


def _size(detail: Detail) -> int | None:
    elements, element_type = detail.message_elements, detail.message_type
    if elements is None and detail.shapes and detail.types:
        shape, element_type = detail.shapes[0], detail.types[0]
        elements = prod(shape) if all(isinstance(side, int) for side in shape) else None
    name = (element_type or "").removeprefix("c10::").lower()
    each = 1 if name.startswith("float8") else _ELEMENT_BYTES.get(name)
    return elements * each if each and elements is not None and 0 <= elements < 1 << 50 else None
