"""The sentence with which every account of a job begins."""

import msgspec

from tb_modtime.analysis.ledger.flags import JobPart, RunFlags
from tb_modtime.analysis.ledger.standing import Standing
from tb_modtime.analysis.ledger.subject import JOB_KINDS, OpenLedger
from tb_modtime.wording import counted, describe_steps, duration

_NAMES: dict[str, str] = {
    "training": "training",
    "inference": "inference",
    "data": "waiting for data",
    "saving": "saving",
    "other": "other work",
}
_WHERE_IT_LIES: dict[JobPart, str] = {
    "inference": "other calls take longer, so choose those with --skip",
    "saving": "writing checkpoints is no part of a step",
    "other": "that time lies outside the steps, so give its function to measure()",
}


class CommandInText(msgspec.Struct, frozen=True):
    """A text in pieces, so that the tab can set its command as code. Any may be empty."""

    before: str
    command: str
    after: str


def around_command(text: str, flags: RunFlags | None) -> CommandInText:
    return CommandInText(*(text.partition(command_with(flags)) if flags else (text, "", "")))


def as_words(flags: RunFlags) -> list[str]:
    words = ["--inference"] if flags.inference else []
    for name, count in (("--skip", flags.skip), ("--steps", flags.steps)):
        words += [] if count is None else [name, str(count)]
    return words


def command_with(flags: RunFlags) -> str:
    return " ".join(["modtime run", *as_words(flags)])


def share_of_job(ledger: OpenLedger, time_ns: float) -> str:
    share = time_ns / ledger.job_ns
    return "under 1%" if 0 < share < 0.005 else f"{share:.0%}"


def first_sentence(ledger: OpenLedger, standing: Standing | None) -> str:
    if not ledger.job_ns:
        return "The job has only just started."
    spent_ns = ledger.stored.spent_ns
    largest = max(JOB_KINDS, key=spent_ns.__getitem__)
    is_stopped = ledger.stored.state == "stopped"
    subject = "Until the ledger was stopped, the job" if is_stopped else "The job"
    text = (
        f"{subject} spent {share_of_job(ledger, spent_ns[largest])} of its "
        f"{duration(ledger.job_ns / 1000)} after start-up on {_NAMES[largest]}"
    )
    if standing is None or (is_stopped and standing.stands_for_the_job):
        return f"{text}."
    covered = share_of_job(ledger, standing.covered_ns)
    if standing.stands_for_the_job:
        return f"{text}, and the recorded steps stand for {covered} of the job."
    if standing.unlike and 2 * standing.covered_ns >= ledger.job_ns:
        recorded_ns, mean_ns = standing.unlike
        text += (
            f", but the recorded steps are unlike the others, at {duration(recorded_ns / 1000)} "
            f"with the profiler where the mean step takes {duration(mean_ns / 1000)}"
        )
        if standing.has_the_slow_step:
            share = share_of_job(ledger, ledger.stored.steps.slow_extra_ns)
            when = when_slow_steps_come(ledger)
            return (
                f"{text}: they hold the slow step that comes {when}, and adds {share} of the job."
            )
        how = standing.flags and f": record more typical ones with {command_with(standing.flags)}"
        return f"{text}{how or ''}."
    text += f", but the recorded steps stand for only {covered} of the job"
    if standing.missed != largest:
        missed = share_of_job(ledger, standing.missed_ns)
        text += f", as they miss {_missed_name(ledger, standing.missed)} ({missed})"
    if standing.flags:
        what = "that" if standing.missed != largest else f"the {_NAMES[largest]}"
        return f"{text}: record {what} with {command_with(standing.flags)}."
    where = _WHERE_IT_LIES.get(standing.missed)
    return f"{text}: {where}." if where else f"{text}."


def when_slow_steps_come(ledger: OpenLedger) -> str:
    """Completes the words "a slow step"."""
    if ledger.period:
        first = ledger.first_slow_step_after(0)
        start = f" from step {first:,} on" if first >= 2 * ledger.period else ""
        return f"every {counted(ledger.period, 'step')}{start}"
    numbers = [stretch.first_step for stretch in ledger.slowest]
    return f"in {describe_steps(numbers[:4])}{' and others' if numbers[4:] else ''}"


def _missed_name(ledger: OpenLedger, part: JobPart) -> str:
    if part == "slow_steps":
        waits = ", which may only be a wait for the device" if ledger.stored.uses_device else ""
        return f"the extra time of a slow step {when_slow_steps_come(ledger)}{waits}"
    return "the one-off work of the first steps" if part == "warm_up" else _NAMES[part]
