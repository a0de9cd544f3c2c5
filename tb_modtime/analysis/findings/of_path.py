"""The rules that look for one kind of work holding the step up. They need only the summary."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from tb_modtime.analysis.critical import HeldUp, inflation_caveat, place_name
from tb_modtime.analysis.findings.finding import Finding, Suspect
from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.subject import SelectedCalls
from tb_modtime.analysis.whatif.replay import Change, faster
from tb_modtime.analysis.whatif.targets import selected_pieces
from tb_modtime.model.measurements import Cause
from tb_modtime.model.rows import LOOSE_ROWS, Outside
from tb_modtime.model.summary import Summary
from tb_modtime.trace.columns import Ints, Mask
from tb_modtime.wording import describe_steps, duration, percentage

_OWN_WORK = (Cause.HOST, Cause.COMPUTE, Cause.COPY, Cause.GAP)


class _Rule(NamedTuple):
    code: str
    title: str
    subject: str  # of the sentence "... holds the step up for"
    least_share: float  # of the step
    matches: Callable[[Summary, Ints, Ints], Mask]  # of rows and causes
    advice: Callable[[Summary], str]


def _is_launching(summary: Summary, row: Ints, cause: Ints) -> Mask:
    has_own_rule = np.isin(summary.rows.owner[row], (Outside.DATA_LOADING, Outside.COMPILING))
    is_launching: Mask = (cause == Cause.HOST) & ~has_own_rule & summary.has_device
    return is_launching


def _is_unnamed(summary: Summary, row: Ints, cause: Ints) -> Mask:
    """Where there are no modules at all, operators are name enough."""
    rows = LOOSE_ROWS if summary.rows.modules else (Outside.OTHER,)
    return np.isin(row, rows) & np.isin(cause, _OWN_WORK)


def _how_to_name(summary: Summary) -> str:
    advice = "Find out what it is, as only making that faster gains anything. "
    if not summary.rows.modules and Outside.FORWARD not in summary.times_by_owner.row:
        return f"{advice}The trace has no operators, so add ProfilerActivity.CPU."
    advice += "Wrap parts of your loop in torch.profiler.record_function"
    if "with_stack" in summary.environment.options:
        return f"{advice}, to see which of them it is."
    return f"{advice}, or record with with_stack=True to see which of your functions it is in."


_RULES = (
    _Rule(
        "host_bound",
        "The host cannot keep the device busy",
        "Host work other than data loading",
        1 / 3,
        _is_launching,
        lambda summary: (
            "Give the host less to do: use torch.compile (mode='reduce-overhead' adds CUDA graphs) "
            "or a larger batch, and move other Python out of the loop. A faster GPU would not help "
            f"this part. {inflation_caveat(summary)}"
        ),
    ),
    _Rule(
        "exposed_communication",
        "Communication is not hidden behind computation",
        "Communication",
        0.1,
        lambda summary, row, cause: cause == Cause.COMMUNICATION,
        lambda summary: (
            "A collective also waits for the slowest rank, so compare the ranks first. Then "
            "communicate less or earlier: a larger batch, no_sync() while accumulating gradients, "
            "DDP's bucket_cap_mb or bf16_compress_hook, FSDP's prefetching, or async_op=True."
        ),
    ),
    _Rule(
        "heavy_optimizer",
        "The optimizer takes much of the step",
        "The optimizer",
        0.1,
        lambda summary, row, cause: (
            (summary.rows.owner[row] == Outside.OPTIMIZER) & np.isin(cause, _OWN_WORK)
        ),
        lambda summary: (
            "Pass fused=True or foreach=True to the optimizer. A larger batch, or accumulating "
            "gradients, spreads its cost over more samples."
        ),
    ),
    _Rule(
        "unnamed_time",
        "Much of the step has no name",
        "Work that is in no module, range or function",
        0.25,
        _is_unnamed,
        _how_to_name,
    ),
    _Rule(
        "unexplained_wait",
        "The step waits for something that the trace does not explain",
        "Waiting that no recorded event accounts for",
        0.1,
        lambda summary, row, cause: cause == Cause.UNEXPLAINED,
        lambda summary: (
            "The device may be busy with work that was not recorded: kernels that began before the "
            "recording, some kernels of a CUDA graph, or another process. Call "
            "torch.cuda.synchronize() before recording begins, record once without CUDA graphs, "
            "and look for other processes in nvidia-smi."
        ),
    ),
)


def held_up(selected: Selected, left_out: list[int]) -> Iterator[Suspect]:
    """`left_out` are the numbers of steps that a one-off delay distorts."""
    summary = selected.summary
    if not summary.has_critical_time:
        return
    numbers = sorted(set(selected.step_numbers) - set(left_out)) or selected.step_numbers
    usual = Selected(summary, replace(selected.selection, steps=numbers))
    times = summary.times
    is_earlier = usual.has_step[times.step] & (times.row == Outside.BEFORE_RECORDING)
    whole_ns = int(usual.elapsed_ns.sum() - times.time_ns["critical"][is_earlier].sum())
    held = HeldUp.of(usual.narrow(times)).of_the_steps_own_work()
    for rule in _RULES:
        found = held.where(rule.matches(summary, held.row, held.cause))
        time_ns = int(found.time_ns.sum())
        if not time_ns or time_ns < rule.least_share * whole_ns:
            continue
        row, row_ns = found.main_place(summary.rows)
        evidence = (
            f"{rule.subject} holds the step up for {duration(time_ns / 1000 / len(numbers))}: "
            f"{percentage(time_ns, whole_ns)} of the step"
        )
        if numbers != selected.step_numbers:
            evidence += f" in {describe_steps(numbers)}"
        if row != Outside.OPTIMIZER:
            place = place_name(summary.rows, row)
            part = "All" if row_ns == time_ns else f"{row_ns / time_ns:.0%}"
            evidence += f". {part} of that is in {place}"
        finding = Finding(
            code=rule.code,
            title=rule.title,
            evidence=f"{evidence}.",
            advice=rule.advice(summary),
            cost_us=round(time_ns / len(numbers) * len(selected.step_numbers)) / 1000,
            module=selected.row_key(int(summary.rows.owner[row])),
        )
        yield Suspect(finding, partial(_without, rule), numbers, rule.code == "unexplained_wait")


def _without(rule: _Rule, traced: SelectedCalls) -> Change:
    graph, summary = traced.events.attribution.graph, traced.events.summary
    pieces, is_selected = graph.pieces, selected_pieces(traced)
    change = faster(graph, is_selected & rule.matches(summary, pieces.row, pieces.cause))
    if rule.code == "unexplained_wait":
        return replace(change, punctual_pieces=tuple(np.flatnonzero(is_selected).tolist()))
    return change
