"""Opens the job that a user named by a path, and waits for it."""

import math
import posixpath
from dataclasses import replace
from typing import Any

from tb_modtime.attribute.job.rank_graph import RankGraph
from tb_modtime.errors import ModtimeError
from tb_modtime.model.ranks import RankDigest, job_of_run, rank_in_name
from tb_modtime.notes.note import Note
from tb_modtime.store.filesystem.access import is_folder
from tb_modtime.store.finding.captures import CaptureSearch
from tb_modtime.store.finding.choice import Wanted, listed, open_among, recordings_in
from tb_modtime.store.finding.discovery import find_recordings, recording_of_file
from tb_modtime.store.finding.peers import find_peers
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.job import ReadJob, Recordings, open_digest, read_job
from tb_modtime.store.opening.ranks import QUICK_BYTES, Question, RankReader
from tb_modtime.store.opening.reading import TraceReader
from tb_modtime.store.opening.recordings import open_summary
from tb_modtime.trace.read import naming_failures


class WaitingSource:
    """A `RankSource`."""

    def __init__(self, wanted: Wanted, reader: TraceReader) -> None:
        most_bytes_here = QUICK_BYTES if reader.has_workers else math.inf
        self._reader, self._ranks = (
            reader,
            RankReader(wanted.scheduler, reader.count, most_bytes_here),
        )

    def graphs(self, recordings: Recordings) -> list[RankGraph | ModtimeError]:
        return list(self._ranks.graphs(recordings))

    def digests(self, recordings: Recordings) -> list[RankDigest | ModtimeError]:
        counted = self._reader.count(recordings, len(recordings))
        return [open_digest(recording, self._reader.summary) for recording in counted]

    def answers(self, question: Question, recordings: Recordings) -> list[Any]:
        return list(self._ranks.answers(question, recordings))


def names_one_rank(wanted: Wanted) -> bool:
    """By a file, a worker, or a run such as `rank1`."""
    if wanted.worker is not None or rank_in_name(posixpath.basename(wanted.run or "")) is not None:
        return True
    with naming_failures(wanted.path):
        return not is_folder(wanted.path)


def open_job(wanted: Wanted, range_name: str | None, reader: TraceReader) -> ReadJob:
    """A file stands for the job that it is a part of."""

    def open_peers(
        recordings: list[StoredRecording], one: StoredRecording, cycle: int | None
    ) -> ReadJob:
        peers, notes = find_peers(recordings, one, cycle)
        source, search = WaitingSource(wanted, reader), CaptureSearch(wanted.capture)
        return read_job(peers, one, notes, range_name, source, search)

    with naming_failures(wanted.path):
        is_file = not is_folder(wanted.path)
    if is_file:
        recordings, one = _recordings_around(wanted.path, reader)
        return open_peers(recordings, one, one.cycle)
    recordings = recordings_in(wanted.path)
    one, read, of_choice = open_among(
        recordings, wanted, lambda chosen: open_peers(recordings, chosen, wanted.cycle)
    )
    notes = [note for note in of_choice if note.code != "several_recordings"]
    jobs = {job_of_run(recording.run) for recording in recordings if not recording.is_capture}
    if wanted.run is None and jobs - {job_of_run(one.run)}:
        notes.append(Note("several_runs", f"Showing the newest run, {one.run}."))
    return read._replace(job=replace(read.job, notes=notes + read.job.notes))


def cycle_notes(wanted: Wanted, shown: StoredRecording) -> list[Note]:
    """If the rank that is shown has other cycles, and the user chose none."""
    cycles = [
        str(each.cycle)
        for each in recordings_in(wanted.path)
        if (each.run, each.worker) == (shown.run, shown.worker)
    ]
    message = f"Showing cycle {shown.cycle} of the job. The choices are cycle ({listed(cycles)})."
    return [Note("several_recordings", message)] if wanted.cycle is None and len(cycles) > 1 else []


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
