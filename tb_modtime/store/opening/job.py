"""Reads the ranks of a job for a comparison."""

import posixpath
from collections.abc import Callable, Iterable

from tb_modtime.analysis.compare.step_times import common_measure
from tb_modtime.analysis.job.job import Job
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.ranks import RankDigest, digest_rank, job_of_run
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.store.filesystem.access import is_folder
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.captures import CaptureSearch
from tb_modtime.store.finding.choice import Wanted, open_among, recordings_in
from tb_modtime.store.finding.discovery import find_recordings, recording_of_file
from tb_modtime.store.finding.peers import (
    find_peers,
    of_one_job,
    other_jobs_notes,
)
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.reading import TraceReader
from tb_modtime.store.opening.recordings import open_events, open_summary
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.read import naming_failures
from tb_modtime.wording import counted

_PROBLEMS_TO_NAME = 3
_SAME_JOB_NS = 5 * 60 * 10**9  # writing a large trace can take minutes


def _rank_and_time(digest: RankDigest) -> tuple[object, int]:
    return digest.id if digest.rank is None else digest.rank, digest.written_ns


def open_digest(
    recording: StoredRecording, read: Callable[[File], Summary]
) -> RankDigest | ModtimeError:
    """Returns its error instead of raising it, as the other ranks can still be compared."""
    try:
        summary = open_summary(recording, read, needs_critical_time=False, needs_correction=False)
        if common_measure([summary]) != "step":  # only its trace can tell the step time
            summary = open_summary(recording, read)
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
    has_range = range_name in events.summary.ranges  # often only rank 0 logs or saves
    return whole.in_range(events.as_recorded().in_range(range_name).summary if has_range else None)


def peers_with_captures(
    peers: list[StoredRecording], opened: list[RankDigest | ModtimeError], search: CaptureSearch
) -> dict[int, StoredRecording]:
    """By index, those that are to be opened again, with the captures of their graphs."""
    completed = {
        index: search.with_captures(peer, digest)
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
    kept = of_one_job(alike, own, _rank_and_time)
    if all(note.code != "other_jobs" for note in notes):
        notes += other_jobs_notes(len(digests) - len(kept))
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
    reader: TraceReader,
    watch: Callable[[list[StoredRecording]], Iterable[StoredRecording]] = iter,
) -> Job:
    """A file stands for the job that it is a part of. `watch` can show the progress."""

    def open_peers(
        recordings: list[StoredRecording], one: StoredRecording, cycle: int | None
    ) -> Job:
        peers, notes = find_peers(recordings, one, cycle)
        if range_name:
            opened = [open_digest_of_trace(peer, reader.trace, range_name) for peer in watch(peers)]
        else:
            opened = [open_digest(peer, reader.summary) for peer in watch(peers)]
        for index, peer in peers_with_captures(
            peers, opened, CaptureSearch(wanted.capture)
        ).items():
            opened[index] = open_digest_of_trace(peer, reader.trace, range_name)
        return job_of(opened, one, notes)

    with naming_failures(wanted.path):
        is_file = not is_folder(wanted.path)
    if is_file:
        recordings, one = _recordings_around(wanted.path, reader)
        return open_peers(recordings, one, one.cycle)
    recordings = recordings_in(wanted.path)
    one, job, of_choice = open_among(
        recordings, wanted, lambda chosen: open_peers(recordings, chosen, wanted.cycle)
    )
    notes = [note for note in of_choice if note.code != "several_recordings"]
    jobs = {job_of_run(recording.run) for recording in recordings if not recording.is_capture}
    if wanted.run is None and jobs - {job_of_run(one.run)}:
        message = f"Showing the newest run, {one.run}."
        notes.append(Note("several_runs", message))
    return Job(job.digests, notes + job.notes)


def _recordings_around(
    path: str, reader: TraceReader
) -> tuple[list[StoredRecording], StoredRecording]:
    """Those in the file's folder, and the file's own."""
    folder, name = posixpath.split(path)
    recordings = find_recordings(folder or ".")
    for recording in recordings:
        if recording.run == "." and any(file.name == name for file in recording.files):
            return recordings, recording
    # If the file is missing or is no trace, that is the better error.
    open_summary(recording_of_file(path), reader.summary)
    raise ModtimeError(f"{path}: ranks are found by their files' names; give the run's folder")
