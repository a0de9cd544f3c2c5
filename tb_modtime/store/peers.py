"""Finds the recordings that the other ranks of a job wrote, and reads them for a comparison."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from tb_modtime.analysis.compare.digest import RANK_IN_NAME, Digest, digest
from tb_modtime.analysis.compare.ranks import Job
from tb_modtime.analysis.summary import Summary
from tb_modtime.errors import ModtimeError
from tb_modtime.store.files import File, readable
from tb_modtime.store.recordings import Recording, open_recording
from tb_modtime.trace.notes import Note, counted

_FOLDER_OF_ONE_RANK = re.compile(r"(?<![^/])(rank|node)[-_]?\d+(?![^/])")
_PROBLEMS_TO_NAME = 3

Worker = TypeVar("Worker")


def find_peers(
    recordings: Iterable[Recording], one: Recording, cycle: int | None
) -> tuple[list[Recording], list[Note]]:
    """That cycle of each worker in the run. By default the last up to `one`'s that all have.

    Folders named `rank0`, `rank1` and so on, or `node0`, are one run.
    """
    run = _FOLDER_OF_ONE_RANK.sub("", one.run)
    workers: defaultdict[object, list[Recording]] = defaultdict(list)
    for recording in recordings:
        if _FOLDER_OF_ONE_RANK.sub("", recording.run) == run:
            workers[recording.run, recording.worker].append(recording)
    own = workers[one.run, one.worker]
    current = _of_one_job(list(workers.values()), own, _rank_and_start)

    fewest, most = min(current, key=len), max(map(len, current))
    notes = _other_jobs(len(workers) - len(current))
    if len(fewest) == most:
        return [cycles[(cycle or one.cycle) - 1] for cycles in current], notes

    # A worker may have lost any of its files, so uneven cycles are matched by time.
    def nearest(cycles: list[Recording], to: Recording) -> Recording:
        return min(cycles, key=lambda it: abs(it.written_ns - to.written_ns))

    leaders = own if cycle else fewest
    leader = nearest(leaders, one)
    found = [it for cycles in current if nearest(leaders, it := nearest(cycles, leader)) is leader]
    message = f"The workers have {len(fewest)} to {most} cycles, and {len(found):,} have this one."
    return found, [Note("uneven_cycles", message), *notes]


def _rank_and_start(cycles: list[Recording]) -> tuple[object, int]:
    rank = RANK_IN_NAME.match(cycles[0].worker)
    return rank[1] if rank else cycles[0].id, cycles[0].written_ns


def _of_one_job(
    workers: list[Worker], own: Worker, rank_and_time: Callable[[Worker], tuple[object, int]]
) -> list[Worker]:
    """A job that is run again into one folder repeats its ranks. Time tells the two apart."""
    rank, own_ns = rank_and_time(own)
    places = list(map(rank_and_time, workers))
    rivals_ns = [
        ns for it, (of, ns) in zip(workers, places, strict=True) if of == rank and it is not own
    ]
    nearest = {rank: own}
    for (of, ns), worker in sorted(
        zip(places, workers, strict=True), key=lambda it: abs(it[0][1] - own_ns)
    ):
        if all(abs(ns - own_ns) <= abs(ns - rival_ns) for rival_ns in rivals_ns):
            nearest.setdefault(of, worker)
    kept = set(map(id, nearest.values()))
    return [worker for worker in workers if id(worker) in kept]


def _other_jobs(workers: int) -> list[Note]:
    message = f"Left out {counted(workers, 'worker')} of another job in the same folder."
    return [Note("other_jobs", message)] * bool(workers)


def first_rank(recordings: Iterable[Recording], one: Recording) -> Recording:
    """Of the job that `one` is a part of, if the names of its files tell the ranks."""
    peers = [
        it for it in find_peers(recordings, one, one.cycle)[0] if RANK_IN_NAME.match(it.worker)
    ]
    return peers[0] if peers and RANK_IN_NAME.match(one.worker) else one


def open_digest(recording: Recording, read: Callable[[File], Summary]) -> Digest | str:
    """Text says why it cannot be read."""
    try:
        return digest(
            open_recording(recording, read), recording.id, recording.worker, recording.written_ns
        )
    except ModtimeError as error:
        return readable(str(error))


def job_of(opened: list[Digest | str], one: Recording, notes: list[Note]) -> Job:
    problems = [it for it in opened if isinstance(it, str)]
    if len(problems) == len(opened):
        raise ModtimeError(problems[0])
    if problems:
        named = " ".join(f"{it}." for it in problems[:_PROBLEMS_TO_NAME])
        message = f"Left out {counted(len(problems), 'recording')} that cannot be read. {named}"
        notes = [*notes, Note("unreadable_ranks", message)]
    digests = [it for it in opened if not isinstance(it, str)]
    own = next((it for it in digests if it.id == one.id), digests[-1])
    alike = [it for it in digests if it.world_size == own.world_size]
    kept = _of_one_job(
        alike, own, lambda it: (it.id if it.rank is None else it.rank, it.written_ns)
    )
    is_noted = any(note.code == "other_jobs" for note in notes)
    return Job(kept, notes + _other_jobs((len(digests) - len(kept)) * (not is_noted)))
