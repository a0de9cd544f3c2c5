"""Finds the recordings that the other ranks of a job wrote."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from tb_modtime.model.ranks import (
    job_of_run,
    rank_in_name,
)
from tb_modtime.notes.note import Note
from tb_modtime.store.files.names import is_beside_the_job
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.wording import counted

WorkerT = TypeVar("WorkerT")


def find_peers(
    recordings: Iterable[StoredRecording], one: StoredRecording, cycle: int | None
) -> tuple[list[StoredRecording], list[Note]]:
    """One cycle of every worker in the same job as `one`.

    Without `cycle`, it is the cycle of `one`, or if some worker lacks that, the nearest in time
    that all of them have.
    Folders named `rank0`, `rank1` and so on, or `node0`, are one run.
    """
    job = job_of_run(one.run)
    in_run = [recording for recording in recordings if job_of_run(recording.run) == job]
    of_ranks = [each for each in in_run if not is_beside_the_job(each.worker)] or in_run
    if is_beside_the_job(one.worker):
        beside_ns, cycle = one.written_ns, None
        one = min(of_ranks, key=lambda recording: abs(recording.written_ns - beside_ns))
    workers: defaultdict[object, list[StoredRecording]] = defaultdict(list)
    for recording in of_ranks:
        workers[recording.run, recording.worker].append(recording)
    own = workers[one.run, one.worker]
    current = of_one_job(list(workers.values()), own, _rank_and_start)

    fewest, most = min(current, key=len), max(map(len, current))
    notes = other_jobs_notes(len(workers) - len(current))
    if len(fewest) == most:
        return [cycles[(cycle or one.cycle) - 1] for cycles in current], notes

    # A worker may have lost any of its files, so uneven cycles are matched by time.
    def nearest(cycles: list[StoredRecording], to: StoredRecording) -> StoredRecording:
        return min(cycles, key=lambda recording: abs(recording.written_ns - to.written_ns))

    leaders = own if cycle else fewest
    leader = nearest(leaders, one)
    candidates = [nearest(cycles, leader) for cycles in current]
    found = [candidate for candidate in candidates if nearest(leaders, candidate) is leader]
    message = f"The workers have {len(fewest)} to {most} cycles, and {len(found):,} have this one."
    notes.insert(0, Note("uneven_cycles", message))
    if all(each is not one for each in found):
        message = f"Not all ranks have a recording like {one.id}, so an earlier cycle is shown."
        notes.insert(0, Note("incomplete_newest", message))
    return found, notes


def jobs_by_run(recordings: Iterable[StoredRecording]) -> dict[str, str]:
    """A name for the job of each run, unless that job has only one worker."""
    workers: defaultdict[tuple[str, ...], set[tuple[str, str]]] = defaultdict(set)
    for recording in recordings:
        workers[job_of_run(recording.run)].add((recording.run, recording.worker))
    return {
        run: "/".join(job) or "." for job, own in workers.items() if len(own) > 1 for run, _ in own
    }


def _rank_and_start(cycles: list[StoredRecording]) -> tuple[object, int]:
    rank = rank_in_name(cycles[0].worker)
    return cycles[0].id if rank is None else rank, cycles[0].written_ns


def of_one_job(
    workers: list[WorkerT], own: WorkerT, rank_and_time: Callable[[WorkerT], tuple[object, int]]
) -> list[WorkerT]:
    """A job that is run again into one folder repeats its ranks. Time tells the two jobs apart.

    For each rank this keeps the worker that is nearest in time to `own`, unless that worker is
    nearer to another with the rank of `own`.
    """
    own_rank, own_ns = rank_and_time(own)
    places = dict(enumerate(map(rank_and_time, workers)))
    own_index = next(index for index, worker in enumerate(workers) if worker is own)
    rivals_ns = [
        time_ns
        for index, (rank, time_ns) in places.items()
        if rank == own_rank and index != own_index
    ]
    nearest = {own_rank: own_index}
    for index in sorted(places, key=lambda index: abs(places[index][1] - own_ns)):
        rank, time_ns = places[index]
        if all(abs(time_ns - own_ns) <= abs(time_ns - rival_ns) for rival_ns in rivals_ns):
            nearest.setdefault(rank, index)
    return [workers[index] for index in sorted(nearest.values())]


def other_jobs_notes(workers: int) -> list[Note]:
    message = f"Left out {counted(workers, 'worker')} of another job in the same folder."
    return [Note("other_jobs", message)] if workers else []
