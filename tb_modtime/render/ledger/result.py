"""A ledger as the JSON and the tab have it."""

from collections.abc import Iterator

import msgspec

from tb_modtime.analysis.ledger.problems import find_job_problems
from tb_modtime.analysis.ledger.standing import standing_of
from tb_modtime.analysis.ledger.subject import OpenLedger
from tb_modtime.analysis.selection import RESULT_VERSION, Result
from tb_modtime.model.ledger import TIME_KINDS, JobState, TimeKind
from tb_modtime.model.ranks import rank_in_name
from tb_modtime.notes.note import Note
from tb_modtime.render.ledger.findings import JobFinding, worded
from tb_modtime.render.ledger.sentences import (
    CommandInText,
    around_command,
    as_words,
    first_sentence,
)


class KindOfTime(msgspec.Struct, frozen=True):
    name: TimeKind
    time_us: float


class StepPoint(msgspec.Struct, frozen=True):
    """One step, or in a long job several. Its time is with data, and without saving."""

    first_step: int
    steps: int
    mean_us: float
    longest_us: float


class MemorySample(msgspec.Struct, frozen=True):
    step: int
    allocated_bytes: int  # in tensors on the devices, at its end


class Caveat(msgspec.Struct, frozen=True):
    """About a recording that does not stand for the job."""

    first_step: int  # of the recording
    sentence: str
    sentence_pieces: CommandInText


class Ledger(Result, frozen=True):
    """One process's whole time. Its `steps` are those that were recorded."""

    worker: str
    rank: int | None
    state: JobState  # a job that was killed stays "running"
    written_ms: int  # since the epoch
    sentence: str  # what the job spent its time on, and what the recorded steps stand for
    sentence_pieces: CommandInText
    elapsed_us: float
    kinds: list[KindOfTime]  # they add up to `elapsed_us`
    job_us: float  # without start-up and the profiler; the sentences give shares of this
    recorded_us: float | None  # how much of that the newest recording stands for
    stands_for_the_job: bool | None  # it covers half, and is like the other steps
    flags: list[str]  # if not: those of `modtime run` that record what matters
    caveats: list[Caveat]  # for all such recordings, and not only the newest
    step_count: int
    steps_are_updates: bool  # or else calls of the model; updates are timed without inference
    usual_step_us: float | None  # without data, slow steps and the profiler
    step_times: list[StepPoint]
    device_memory: list[MemorySample]
    findings: list[JobFinding]


def described(ledger: OpenLedger) -> Ledger:
    stored, steps = ledger.stored, ledger.stored.steps
    standing = standing_of(ledger, stored.recordings[-1]) if stored.recordings else None
    sentence, flags = first_sentence(ledger, standing), standing.flags if standing else None
    marked = [each for each in stored.recordings if not each.has_own_numbers]
    points = zip(steps.total_ns, steps.longest_ns, ledger.point_steps, strict=True)
    usual_ns = ledger.usual_step_ns
    return Ledger(
        format_version=RESULT_VERSION,
        steps=[number for each in marked for number in each.numbers],
        notes=[*ledger.notes, *_notes(ledger)],
        worker=ledger.worker,
        rank=rank_in_name(ledger.worker),
        state=stored.state,
        written_ms=stored.written_ns // 10**6,
        sentence=sentence,
        sentence_pieces=around_command(sentence, flags),
        elapsed_us=sum(stored.spent_ns.values()) / 1000,
        kinds=[KindOfTime(kind, stored.spent_ns[kind] / 1000) for kind in TIME_KINDS],
        job_us=ledger.job_ns / 1000,
        recorded_us=round(standing.covered_ns) / 1000 if standing else None,
        stands_for_the_job=standing.stands_for_the_job if standing else None,
        flags=as_words(flags) if flags else [],
        caveats=caveats(ledger),
        step_count=steps.count,
        steps_are_updates=steps.are_updates,
        usual_step_us=None if usual_ns is None else round(usual_ns) / 1000,
        step_times=[
            StepPoint(index * steps.steps_per_point, count, total // count / 1000, longest / 1000)
            for index, (total, longest, count) in enumerate(points)
        ],
        device_memory=[MemorySample(*sample) for sample in stored.device_memory],
        findings=[worded(ledger, problem) for problem in find_job_problems(ledger)],
    )


def caveats(ledger: OpenLedger) -> list[Caveat]:
    """Of recordings that begin with the same step, the newest counts."""
    recordings = {each.numbers[0]: each for each in ledger.stored.recordings}
    found = []
    for step, recorded in recordings.items():
        if not (standing := standing_of(ledger, recorded)).stands_for_the_job:
            sentence = first_sentence(ledger, standing)
            found.append(Caveat(step, sentence, around_command(sentence, standing.flags)))
    return found


def _notes(ledger: OpenLedger) -> Iterator[Note]:
    if ledger.stored.state == "running":
        yield Note("job_not_ended", "The job had not ended. It still runs, or it was killed.")
    if ledger.stored.state == "crashed":
        yield Note("job_crashed", "The script died of an exception, so this is not the whole job.")
    if ledger.stored.state == "stopped":
        yield Note(
            "ledger_stopped",
            "The ledger was stopped early, so it lacks whatever the script does later, such as "
            "evaluation and saving.",
        )
    if ledger.stored.uses_device:
        yield Note(
            "host_clock",
            "These are the host's times. The device's work counts for whatever next waits for it.",
        )
