"""Which of several recordings is shown if the user names none."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tb_modtime.errors import ModtimeError
from tb_modtime.store.files.names import is_beside_the_job
from tb_modtime.store.files.recognition import begins_like_a_trace
from tb_modtime.store.files.summaries import read_summary
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.stored import StoredRecording

MOST_DAMAGED_TO_SKIP = 16
_IDLE_RECORDINGS_TO_SKIP = 64


def default_recording(recordings: Sequence[StoredRecording]) -> StoredRecording:
    """The newest, passing over empty files and summaries in which the model did not run in full.

    A loop that ends right after `prof.step()` can leave such a cycle behind. The captures of
    CUDA graphs give way to the run that replays them, and a front end to its job. Opens no trace.
    """
    runs = [each for each in recordings if not each.is_capture] or recordings
    runs = [each for each in runs if not is_beside_the_job(each.worker)] or runs
    newest_first = sorted(runs, key=lambda recording: -recording.written_ns)
    if len(newest_first) == 1:  # no choice, so no reason to read its summary twice
        return newest_first[0]
    working = filter(_may_hold_work, newest_first[:_IDLE_RECORDINGS_TO_SKIP])
    newest = next(working, newest_first[0])
    if _outline(newest.summary).only_captures:
        cycles = (
            each for each in working if (each.run, each.worker) == (newest.run, newest.worker)
        )
        return next((each for each in cycles if _outline(each.summary).wants_captures), newest)
    return newest


def default_undamaged_recording(recordings: Sequence[StoredRecording]) -> StoredRecording:
    """Also passes over what is plainly damaged, for a caller that cannot try one after another."""
    remaining = list(recordings)
    for _ in range(min(len(remaining), MOST_DAMAGED_TO_SKIP)):
        chosen = default_recording(remaining)
        if not _outline(chosen.summary).is_unreadable or (
            chosen.trace and begins_like_a_trace(chosen.trace)
        ):
            return chosen
        remaining = [each for each in remaining if each is not chosen]
    return default_recording(recordings)


def _may_hold_work(recording: StoredRecording) -> bool:
    if recording.summary is not None:
        return not _outline(recording.summary).is_idle
    return recording.trace is not None and recording.trace.size > 0


class _Outline(NamedTuple):
    is_unreadable: bool = False
    is_idle: bool = False
    only_captures: bool = False  # it captures graphs, and replays none
    wants_captures: bool = False


@lru_cache(maxsize=4 * _IDLE_RECORDINGS_TO_SKIP)  # the tab asks with every listing
def _outline(file: File | None) -> _Outline:
    if file is None:
        return _Outline(is_unreadable=True)
    try:
        summary = read_summary(file)
    except ModtimeError:
        return _Outline(is_unreadable=True)
    replays = summary.has_note("graph_matched") or summary.has_note("graph_launch")
    return _Outline(
        is_idle=all(step.idle for step in summary.steps),
        only_captures=summary.has_note("graph_capture") and not replays,
        wants_captures=summary.wants_captures,
    )
