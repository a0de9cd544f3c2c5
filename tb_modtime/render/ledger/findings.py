"""Every kind of finding about a whole job, declared once, and its sentences."""

from typing import NamedTuple

import msgspec

from tb_modtime.analysis.ledger.problems import JobFindingCode, JobProblem
from tb_modtime.analysis.ledger.subject import OpenLedger
from tb_modtime.model.ranks import rank_in_name
from tb_modtime.render.ledger.sentences import (
    CommandInText,
    around_command,
    command_with,
    share_of_job,
    when_slow_steps_come,
)
from tb_modtime.wording import counted, duration, size

_NOTABLE_PART = 0.1


class JobFindingKind(NamedTuple):
    code: JobFindingCode
    title: str
    meaning: str  # when it is reported
    advice: str


_KINDS = (
    JobFindingKind(
        "heavy_inference",
        "Evaluation or rollouts take much of the job",
        "The job trains, and calls without gradients and the work after them take a tenth of it.",
        "If it is evaluation, evaluate less often, on fewer samples or in larger batches. If it is "
        "rollouts or generation, run more of them in each call.",
    ),
    JobFindingKind(
        "heavy_saving",
        "Saving takes much of the job",
        "Writing checkpoints takes a tenth of the job.",
        "Save less often or to a faster disk, or let training go on meanwhile with "
        "torch.distributed.checkpoint.async_save.",
    ),
    JobFindingKind(
        "epoch_start",
        "Each epoch waits for its workers to start",
        "A DataLoader starts its workers anew, and the wait takes a twentieth of the job.",
        "Pass persistent_workers=True to the DataLoader, and keep it from epoch to epoch. The "
        "time to load one batch will remain.",
    ),
    JobFindingKind(
        "starved_job",
        "The job waits for its data",
        "Other waits for a DataLoader take a tenth of the job.",
        "If samples are read or decoded, raise the DataLoader's num_workers and pass "
        "persistent_workers=True, or prepare them ahead of time. If they are tensors in memory, "
        "workers only add to the wait: slice whole batches from the tensors instead.",
    ),
    JobFindingKind(
        "recurring_slow_step",
        "A slow step keeps coming back",
        "Several steps take twice as long as those around them, and the extra time is a tenth of "
        "the job.",
        "Find out what is in it, such as a second optimizer, logging or a larger batch. Then make "
        "that faster or rarer.",
    ),
    JobFindingKind(
        "slowing_down",
        "Steps get slower as the job goes on",
        "The last fifth of the steps is a quarter slower than the first, and that has cost a tenth "
        "of the job.",
        "Compare a late step with an early one, using modtime diff. Usual causes are longer "
        "inputs, a list or a graph that grows, layers that were unfrozen, and a busier machine.",
    ),
    JobFindingKind(
        "growing_memory",
        "Device memory keeps growing",
        "The memory in tensors at the end of a step rises through the job, by 1% and 16 MiB.",
        "Look for tensors that are kept from step to step, such as a list of losses or outputs. "
        "Keep loss.item() or a detached copy on the CPU instead.",
    ),
)
JOB_FINDING_KINDS = {kind.code: kind for kind in _KINDS}


class JobFinding(msgspec.Struct, frozen=True, kw_only=True):
    """`code` is stable and meant for programs. The sentences are for people."""

    code: str
    title: str
    evidence: str
    advice: str
    advice_pieces: CommandInText
    gain_us: float | None  # the most that a fix would have saved in the whole job
    gain_bytes: int | None  # the same, of device memory


def worded(ledger: OpenLedger, problem: JobProblem) -> JobFinding:
    kind, gain_ns = JOB_FINDING_KINDS[problem.code], problem.gain_ns
    how = f" To record it: {command_with(problem.flags)}" if problem.flags else ""
    return JobFinding(
        code=problem.code,
        title=kind.title,
        evidence=_evidence(ledger, problem),
        advice=kind.advice + how,
        advice_pieces=around_command(kind.advice + how, problem.flags),
        gain_us=None if gain_ns is None else round(gain_ns) / 1000,
        gain_bytes=round(problem.late - problem.early) if gain_ns is None else None,
    )


def _evidence(ledger: OpenLedger, problem: JobProblem) -> str:
    stored, count, gain_ns = ledger.stored, problem.times, problem.gain_ns or 0
    in_all = f"{duration(gain_ns / 1000)}, {share_of_job(ledger, gain_ns)} of the job"
    each = duration(gain_ns / max(count, 1) / 1000)
    match problem.code:
        case "heavy_inference":
            calls = counted(count, "call")
            text = f"{calls} without gradients, and the time between and after them, took {in_all}."
            if stored.after_inference_ns < _NOTABLE_PART * gain_ns:
                return text
            after = duration(stored.after_inference_ns / 1000)
            return f"{text} Of that, {after} is other work after the last calls, such as metrics."
        case "heavy_saving":
            return f"Writing {counted(count, 'file')} took {in_all}.{_may_be_queued(ledger)}"
        case "epoch_start":
            times = "once" if count == 1 else f"{count:,} times"
            return f"Workers were started again {times}, with a wait of {each}. That is {in_all}."
        case "starved_job":
            overlaps = " The device may have been busy for some of that." * stored.uses_device
            return f"The loop waited {each} for each batch. That is {in_all}.{overlaps}"
        case "recurring_slow_step":
            is_rank = rank_in_name(ledger.worker) is not None
            other_rank = " It may be a wait for another rank, so see their ledgers too." * is_rank
            usual = duration((ledger.usual_step_ns or 0) / 1000)
            # The profiler's own cost can hide that a recorded step was slow.
            at_least = "at least " * bool(stored.recordings)
            return (
                f"A slow step came {when_slow_steps_come(ledger)}. In all, {at_least}{count:,} of "
                f"{stored.steps.count:,} steps were slow, where the others take {usual} on "
                f"average. Their extra time is {in_all}.{_may_be_queued(ledger)}{other_rank}"
            )
        case "slowing_down":
            attached = " The profiler's tracing may have stayed attached." * stored.uses_device
            return (
                f"The first {count:,} steps took {duration(problem.early / 1000)} each, and the "
                f"last fifth {duration(problem.late / 1000)}. That has cost {in_all}.{attached}"
            )
        case "growing_memory":
            growth = size((problem.late - problem.early) / max(count, 1))
            return (
                f"It rose by {growth} a step on average, to {size(problem.late)} in step {count:,}."
            )


def _may_be_queued(ledger: OpenLedger) -> str:
    caveat = " Some or all of it may be a wait for the device's earlier work, which no fix saves."
    return caveat if ledger.stored.uses_device else ""
