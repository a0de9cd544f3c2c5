"""Finds the recordings that the other ranks of a job wrote, and reads them for a comparison."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

import numpy as np

from tb_modtime.attribute.summarize.summary import summarize
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.ranks import (
    Job,
    RankDigest,
    digest_rank,
    job_of_run,
    rank_in_name,
    self_times_us,
)
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.store.capture_search import with_captures
from tb_modtime.store.choice import Wanted, open_among, recordings_in
from tb_modtime.store.discovery import find_recordings, recording_of_file
from tb_modtime.store.file_names import is_beside_the_job
from tb_modtime.store.filesystem.access import is_folder
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.recordings import StoredRecording, open_events, open_recording
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.read import naming_failures
from tb_modtime.wording import counted

_PROBLEMS_TO_NAME = 3
_SAME_JOB_NS = 5 * 60 * 10**9  # writing a large trace can take minutes

Worker = TypeVar("Worker")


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
    current = _of_one_job(list(workers.values()), own, _rank_and_start)

    fewest, most = min(current, key=len), max(map(len, current))
    notes = _other_jobs(len(workers) - len(current))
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
    return found, [Note("uneven_cycles", message), *notes]


def _rank_and_start(cycles: list[StoredRecording]) -> tuple[object, int]:
    rank = rank_in_name(cycles[0].worker)
    return cycles[0].id if rank is None else rank, cycles[0].written_ns


def _rank_and_time(digest: RankDigest) -> tuple[object, int]:
    return digest.id if digest.rank is None else digest.rank, digest.written_ns


def _of_one_job(
    workers: list[Worker], own: Worker, rank_and_time: Callable[[Worker], tuple[object, int]]
) -> list[Worker]:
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


def _other_jobs(workers: int) -> list[Note]:
    message = f"Left out {counted(workers, 'worker')} of another job in the same folder."
    return [Note("other_jobs", message)] if workers else []


def first_rank(recordings: Iterable[StoredRecording], one: StoredRecording) -> StoredRecording:
    """Of the job that `one` is a part of, if the names of its files tell the ranks."""
    if rank_in_name(one.worker) is None:
        return one
    peers, _ = find_peers(recordings, one, one.cycle)
    return next((peer for peer in peers if rank_in_name(peer.worker) is not None), one)


def open_digest(
    recording: StoredRecording, read: Callable[[File], Summary]
) -> RankDigest | ModtimeError:
    """Returns its error instead of raising it, as the other ranks can still be compared."""
    try:
        summary = open_recording(recording, read, needs_critical_time=False)
    except ModtimeError as error:
        return ModtimeError(readable(str(error)))
    return digest_rank(summary, recording.id, recording.worker, recording.written_ns)


def open_digest_of_trace(
    recording: StoredRecording, read: Callable[[File], Trace], range_name: str | None
) -> RankDigest | ModtimeError:
    """A range narrows only the rows' self times. A rank waits for another in the whole step."""
    try:
        events = open_events(recording, read)
    except ModtimeError as error:
        return ModtimeError(readable(str(error)))
    whole = digest_rank(events.summary, recording.id, recording.worker, recording.written_ns)
    if not range_name:
        return whole
    if range_name not in events.summary.ranges:  # often only rank 0 logs or saves
        zeros = {clock: np.zeros_like(table) for clock, table in whole.self_us.items()}
        return replace(whole, self_us=zeros, lacks_range=True)
    return replace(whole, self_us=self_times_us(events.in_range(range_name).summary))


def peers_with_captures(
    peers: list[StoredRecording], opened: list[RankDigest | ModtimeError], named: str | None = None
) -> dict[int, StoredRecording]:
    """By index, those that are to be opened again, with the captures of their graphs."""
    completed = {
        index: with_captures(peer, digest, named)
        for index, (peer, digest) in enumerate(zip(peers, opened, strict=True))
        if isinstance(digest, RankDigest)
    }
    return {index: peer for index, peer in completed.items() if peer.captures}


def job_of(opened: list[RankDigest | ModtimeError], one: StoredRecording, notes: list[Note]) -> Job:
    """Of the recordings that `find_peers` gave, with its notes. Raises if none could be read."""
    errors = [outcome for outcome in opened if isinstance(outcome, ModtimeError)]
    digests = [outcome for outcome in opened if isinstance(outcome, RankDigest)]
    if not digests:
        raise errors[0]
    notes = list(notes)
    if errors:
        named = " ".join(f"{error}." for error in errors[:_PROBLEMS_TO_NAME])
        message = f"Left out {counted(len(errors), 'recording')} that cannot be read. {named}"
        notes.append(Note("unreadable_ranks", message))
    own = next((digest for digest in digests if digest.id == one.id), digests[-1])
    own = _rank_for_front_end(own, digests)
    alike = [digest for digest in digests if digest.world_size == own.world_size]
    kept = _of_one_job(alike, own, _rank_and_time)
    if all(note.code != "other_jobs" for note in notes):
        notes += _other_jobs(len(digests) - len(kept))
    return Job(kept, notes)


def _rank_for_front_end(own: RankDigest, digests: list[RankDigest]) -> RankDigest:
    """A process that is no rank, and that wrote its trace when a job did, stands for that job."""
    if own.rank is not None or own.collectives:
        return own

    def distance_ns(digest: RankDigest) -> int:
        return abs(digest.written_ns - own.written_ns)

    of_jobs = (digest for digest in digests if (digest.world_size or 0) > 1)
    nearest = min(of_jobs, key=distance_ns, default=own)
    return nearest if distance_ns(nearest) <= _SAME_JOB_NS else own


def open_job(
    wanted: Wanted,
    range_name: str | None,
    read: Callable[[File], Trace],
    watch: Callable[[list[StoredRecording]], Iterable[StoredRecording]] = iter,
) -> Job:
    """A file stands for the job that it is a part of. `watch` can show the progress."""

    def open_peers(
        recordings: list[StoredRecording], one: StoredRecording, cycle: int | None
    ) -> Job:
        peers, notes = find_peers(recordings, one, cycle)
        if range_name:
            opened = [open_digest_of_trace(peer, read, range_name) for peer in watch(peers)]
        else:
            opened = [
                open_digest(peer, lambda file: summarize(read(file))) for peer in watch(peers)
            ]
        for index, peer in peers_with_captures(peers, opened, wanted.capture).items():
            opened[index] = open_digest_of_trace(peer, read, range_name)
        return job_of(opened, one, notes)

    with naming_failures(wanted.path):
        is_file = not is_folder(wanted.path)
    if is_file:
        recordings, one = _recordings_around(wanted.path, read)
        return open_peers(recordings, one, one.cycle)
    recordings = recordings_in(wanted.path)
    one, job, of_choice = open_among(
        recordings, wanted, lambda chosen: open_peers(recordings, chosen, wanted.cycle)
    )
    notes = [note for note in of_choice if note.code != "several_recordings"]
    jobs = {job_of_run(recording.run) for recording in recordings if not recording.is_capture}
    if wanted.run is None and jobs - {job_of_run(one.run)}:
        message = f"Showing the newest run, {one.run}. Choose with --run."
        notes.append(Note("several_runs", message))
    return Job(job.digests, notes + job.notes)


def _recordings_around(
    path: str, read: Callable[[File], Trace]
) -> tuple[list[StoredRecording], StoredRecording]:
    """Those in the file's folder, and the file's own."""
    folder, name = posixpath.split(path)
    recordings = find_recordings(folder or ".")
    for recording in recordings:
        if recording.run == "." and any(file.name == name for file in recording.files):
            return recordings, recording
    # If the file is missing or is no trace, that is the better error.
    open_recording(recording_of_file(path), lambda file: summarize(read(file)))
    raise ModtimeError(f"{path}: ranks are found by their files' names; give the run's folder")
