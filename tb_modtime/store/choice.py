"""Picks one recording from what the user named."""

from tb_modtime.errors import ModtimeError
from tb_modtime.store.logdir import find_recordings, recording_of_file
from tb_modtime.store.recordings import Recording, default_recording
from tb_modtime.store.storage import is_folder, look_at
from tb_modtime.trace.notes import Note
from tb_modtime.trace.read import naming_failures

_CHOICES_TO_LIST = 12


def choose_recording(
    path: str, run: str | None, worker: str | None, cycle: int | None
) -> tuple[Recording, list[Note]]:
    """Returns a note as well if there was a choice."""
    if "\0" in path:
        raise ModtimeError(f"{path!r}: a path cannot hold a null character")
    with naming_failures(path):
        is_listed = is_folder(path)
    recordings = recordings_in(path) if is_listed else [recording_of_file(path)]
    return choose_among(recordings, path, run, worker, cycle)


def recordings_in(folder: str) -> list[Recording]:
    """At least one."""
    with naming_failures(folder):
        if not is_folder(folder):
            look_at(folder)
            raise ModtimeError(f"{folder}: not a folder")
    if recordings := find_recordings(folder):
        return recordings
    raise ModtimeError(
        f"{folder}: no traces (*.pt.trace.json[.gz]) or summaries (*.modtime.json) here. "
        "Give a trace with another name by its own path. If there should be one, check that "
        "the loop calls the profiler's step() often enough for its schedule."
    )


def choose_among(
    matching: list[Recording], path: str, run: str | None, worker: str | None, cycle: int | None
) -> tuple[Recording, list[Note]]:
    for field, wanted in (("run", run), ("worker", worker), ("cycle", cycle)):
        if wanted is not None:
            narrowed = [it for it in matching if getattr(it, field) == wanted]
            if not narrowed and field == "worker":  # `rank1` for `rank1_host_pid`
                narrowed = [it for it in matching if it.worker.startswith(f"{wanted}_")]
            if not narrowed:
                choices = _choices(matching, field)
                raise ModtimeError(f"{path}: there is no {field} {wanted!r}; it has {choices}")
            matching = narrowed
    chosen = default_recording(matching)
    if len(matching) == 1:
        return chosen, []

    said, options = [], []
    for field in ("run", "worker", "cycle"):
        if len({getattr(it, field) for it in matching}) > 1:
            said.append(f"{field} {getattr(chosen, field)}")
            options.append(f"--{field} ({_choices(matching, field)})")
        matching = [it for it in matching if getattr(it, field) == getattr(chosen, field)]
    message = f"Showing the newest recording: {', '.join(said)}. Choose with {', '.join(options)}."
    return chosen, [Note("several_recordings", message)]


def _choices(recordings: list[Recording], field: str) -> str:
    values = list(dict.fromkeys(str(getattr(it, field)) for it in recordings))
    more = len(values) - _CHOICES_TO_LIST
    return ", ".join(values[:_CHOICES_TO_LIST]) + (f" and {more:,} more" if more > 0 else "")
