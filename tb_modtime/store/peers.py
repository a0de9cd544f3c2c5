"""Finds the recordings that the other ranks of a job wrote, and reads them for a comparison."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable

from tb_modtime.analysis.compare.digest import RANK_IN_NAME, Digest, digest
from tb_modtime.analysis.compare.ranks import Job
from tb_modtime.analysis.summary import Summary
from tb_modtime.errors import ModtimeError
from tb_modtime.store.files import File, readable
from tb_modtime.store.recordings import Recording, open_recording
from tb_modtime.trace.notes import Note, counted

_FOLDER_OF_ONE_RANK = re.compile(r"(rank|node)[-_]?\d+")
_PROBLEMS_TO_NAME = 3


def find_peers(
    recordings: Iterable[Recording], one: Recording, cycle: int | None
) -> tuple[list[Recording], list[Note]]:
    """That cycle of each worker in the run. By default the last up to `one`'s that all have.

    Folders that differ only in a rank's or a node's number are one run.
    """
    run = _FOLDER_OF_ONE_RANK.sub("", one.run)
    workers: defaultdict[object, list[Recording]] = defaultdict(list)
    for recording in recordings:
        if _FOLDER_OF_ONE_RANK.sub("", recording.run) == run:
            workers[recording.run, recording.worker].append(recording)
    current = _of_one_job(list(workers.values()), one)

    fewest, most = min(map(len, current)), max(map(len, current))
    cycle = cycle or min(one.cycle, fewest)
    found = [cycles[cycle - 1] for cycles in current if 0 < cycle <= len(cycles)]
    notes = []
    if fewest < most:
        message = f"The workers have {fewest} to {most} cycles. This is cycle {cycle}, which"
        notes.append(Note("uneven_cycles", f"{message} {len(found):,} of {len(current):,} have."))
    if earlier := len(workers) - len(current):
        message = f"Left out {counted(earlier, 'worker')} of another job in the same folder."
        notes.append(Note("other_jobs", message))
    return found, notes


def _of_one_job(workers: list[list[Recording]], one: Recording) -> list[list[Recording]]:
    """A job that is run again has new worker names. For each rank, takes the nearest in time."""
    began_ns = next(
        it[0].written_ns for it in workers if (it[0].run, it[0].worker) == (one.run, one.worker)
    )
    nearest: dict[object, list[Recording]] = {}
    for cycles in sorted(workers, key=lambda it: abs(it[0].written_ns - began_ns)):
        rank = RANK_IN_NAME.match(cycles[0].worker)
        nearest.setdefault(rank[1] if rank else cycles[0].id, cycles)
    kept = set(map(id, nearest.values()))
    return [cycles for cycles in workers if id(cycles) in kept]


def open_digest(recording: Recording, read: Callable[[File], Summary]) -> Digest | str:
    """Text says why it cannot be read."""
    try:
        return digest(open_recording(recording, read), recording.worker, recording.written_ns)
    except ModtimeError as error:
        return readable(str(error))


def job_of(opened: list[Digest | str], notes: list[Note]) -> Job:
    problems = [it for it in opened if isinstance(it, str)]
    if len(problems) == len(opened):
        raise ModtimeError(problems[0])
    if problems:
        named = " ".join(f"{it}." for it in problems[:_PROBLEMS_TO_NAME])
        message = f"Left out {counted(len(problems), 'recording')} that cannot be read. {named}"
        notes = [*notes, Note("unreadable_ranks", message)]
    return Job([it for it in opened if not isinstance(it, str)], notes)
