"""Picks one recording from what the user named."""

import os
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from tb_modtime.errors import ModtimeError, readable
from tb_modtime.notes.note import Note
from tb_modtime.store.filesystem.access import find_files, is_folder, look_at
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.store.finding.default import MOST_DAMAGED_TO_SKIP, default_recording
from tb_modtime.store.finding.discovery import find_recordings_and_ledgers, recording_of_file
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.trace.read import naming_failures
from tb_modtime.wording import counted

_FIELDS = ("run", "worker", "cycle")
_CHOICES_TO_LIST = 12
_ARCHIVES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2", ".tar.zst", ".7z")

Opened = TypeVar("Opened")


class Wanted(NamedTuple):
    """The recording that the user asked for."""

    path: str
    run: str | None = None
    worker: str | None = None
    cycle: int | None = None
    capture: str | None = None  # a file or folder with the captures of its CUDA graphs
    scheduler: str | None = None  # of the Dask cluster that reads the ranks of its job


def open_chosen(
    wanted: Wanted, open_one: Callable[[StoredRecording], Opened]
) -> tuple[StoredRecording, Opened, list[Note]]:
    """Returns a note as well if there was a choice."""
    path = wanted.path
    if "\0" in path:
        raise ModtimeError(f"{path!r}: a path cannot hold a null character")
    with naming_failures(path):
        is_listed = is_folder(path)
    recordings = recordings_in(path) if is_listed else [recording_of_file(path)]
    return open_among(recordings, wanted, open_one)


def open_among(
    recordings: list[StoredRecording], wanted: Wanted, open_one: Callable[[StoredRecording], Opened]
) -> tuple[StoredRecording, Opened, list[Note]]:
    """Opens the newest that can be read, with a note about any newer. Else raises its error."""
    errors: list[ModtimeError] = []
    matching = _matching(recordings, wanted)
    while matching and len(errors) < MOST_DAMAGED_TO_SKIP:
        chosen, notes = _choose(matching)
        try:
            opened = open_one(chosen)
        except ModtimeError as error:
            errors.append(error)
            matching = [each for each in matching if each is not chosen]
            continue
        errors += (
            ModtimeError(f"{each.location}: the file is empty")
            for each in matching
            if each.written_ns > chosen.written_ns and not any(file.size for file in each.files)
        )
        if errors:
            message = (
                f"Passed over {counted(len(errors), 'newer recording')} that cannot be read, and "
                f"took {chosen.id}. {errors[0]}."
            )
            notes.insert(0, Note("unreadable_newest", readable(message)))
        return chosen, opened, notes
    raise errors[0]


def recordings_in(folder: str) -> list[StoredRecording]:
    """At least one."""
    with naming_failures(folder):
        if not is_folder(folder):
            look_at(folder)
            raise ModtimeError(f"{folder}: not a folder")
    recordings, ledgers = find_recordings_and_ledgers(folder)
    if recordings:
        return recordings
    if ledgers:
        raise ModtimeError(
            f"{folder}: no steps were recorded here, but modtime ledger shows the job"
        )
    with naming_failures(folder):
        archive = next(find_files(folder, lambda name: name.endswith(_ARCHIVES)), None)
    if archive:
        raise ModtimeError(
            f"{folder}: no traces here. If they are in {archive[1].location}, unpack it first."
        )
    raise ModtimeError(
        f"{folder}: no traces (*.json[.gz]) or summaries (*.modtime.json) here. "
        "Give a trace with another name by its own path. If there should be one, check that "
        "the loop calls the profiler's step() often enough for its schedule."
    )


def _matching(matching: list[StoredRecording], wanted: Wanted) -> list[StoredRecording]:
    for field in _FIELDS:
        if (value := getattr(wanted, field)) is None:
            continue
        narrowed = _having(matching, field, value)
        if not narrowed and field == "worker":  # `rank1` for `rank1_host_pid`
            narrowed = [found for found in matching if found.worker.startswith(f"{value}_")]
        if not narrowed:
            choices = _choices(matching, field)
            raise ModtimeError(f"{wanted.path}: there is no {field} {value!r}; it has {choices}")
        matching = narrowed
    if wanted.capture is not None:
        matching = _apart_from(wanted.capture, matching) or matching
    return matching


def _choose(matching: list[StoredRecording]) -> tuple[StoredRecording, list[Note]]:
    chosen = default_recording(matching)
    if len(matching) == 1:
        return chosen, []

    said, options = [], []
    for field in _FIELDS:
        alike = _having(matching, field, getattr(chosen, field))
        if len(alike) < len(matching):
            value = getattr(chosen, field)
            said.append("the top folder" if (field, value) == ("run", ".") else f"{field} {value}")
            options.append(f"{field} ({_choices(matching, field)})")
        matching = alike
    message = (
        f"Showing the newest recording: {', '.join(said)}. The choices are {', '.join(options)}."
    )
    return chosen, [Note("several_recordings", message)]


def _apart_from(location: str, recordings: list[StoredRecording]) -> list[StoredRecording]:
    """Those that are neither this file nor in this folder."""

    def resolved(location: str) -> str:
        return f"{location.rstrip('/') if is_remote(location) else os.path.realpath(location)}/"

    if "\0" in location:
        return recordings
    start = resolved(location)
    return [each for each in recordings if not resolved(each.location).startswith(start)]


def _having(recordings: list[StoredRecording], field: str, value: object) -> list[StoredRecording]:
    return [recording for recording in recordings if getattr(recording, field) == value]


def _choices(recordings: list[StoredRecording], field: str) -> str:
    return listed([str(getattr(recording, field)) for recording in recordings])


def listed(names: list[str]) -> str:
    """Each once, and not too many."""
    names = list(dict.fromkeys(names))
    first, more = ", ".join(names[:_CHOICES_TO_LIST]), len(names) - _CHOICES_TO_LIST
    return f"{first} and {more:,} more" if more > 0 else first
