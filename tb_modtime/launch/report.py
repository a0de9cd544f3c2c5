"""What `modtime run` prints when the script has ended."""

import os
import re
import shlex
import sys
from pathlib import Path

import psutil

from tb_modtime.api.profile import load
from tb_modtime.errors import ModtimeError
from tb_modtime.launch_settings import RunSettings, say
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.store.finding.discovery import find_recordings

_NO_STEP = (
    "No step was found in {program}, and no process that it started left a recording. A step is an "
    "update of a torch.optim optimizer, or else a call of a module with parameters, on the main "
    "thread."
)


def print_report(settings: RunSettings, *, is_explained: bool, has_trained: bool) -> None:
    """`is_explained` means that the recorder has already said why there may be nothing to show."""
    try:
        if report := _report(settings, has_trained):
            say(report)
        elif not is_explained:
            say(_NO_STEP.format(program=_program()))
    except ModtimeError as error:
        say(str(error))
    except KeyboardInterrupt:  # the script is ending anyway
        pass


def _program() -> str:
    return Path(sys.argv[0]).name


def _still_runs(worker: str) -> bool:
    process = worker.rpartition("_")[2]
    return process.isdecimal() and psutil.pid_exists(int(process))


def _report(settings: RunSettings, has_trained: bool) -> str | None:
    """Of the last recording of this process if it trained, or else of one that it started."""
    if not (is_remote(settings.folder) or Path(settings.folder).exists()):
        return None
    recordings = [
        recording
        for recording in find_recordings(settings.folder)
        if recording.run == "." and recording.written_ns >= settings.started_ns
    ]
    own = [each for each in recordings if each.worker.endswith(f"_{os.getpid()}")]
    others = [each for each in recordings if each not in own]
    of_first_rank = [each for each in others if each.worker.startswith("rank0_")]
    others = of_first_rank or [each for each in others if not re.match(r"rank\d+_", each.worker)]
    # One that still runs may be another job, which writes to the same folder.
    of_ended = [each for each in others if not _still_runs(each.worker)]
    candidates = (has_trained and own) or of_ended or own or others
    if not candidates:
        return None
    last = max(candidates, key=lambda recording: recording.written_ns)
    folder = shlex.quote(settings.shown_folder)
    subject = _program() if settings.is_under_shell else "The script"
    commands = [f"modtime overview {folder}"]
    if last.worker.startswith("rank0_"):
        subject, commands = "Rank 0", [f"{commands[0]} --worker rank0", f"modtime ranks {folder}"]
    elif len({each.worker for each in recordings}) > 1:
        commands[0] += f" --worker {shlex.quote(last.worker)}"
    commands.append(f"tensorboard --logdir {folder}")
    if not (settings.shapes or settings.memory or settings.stacks):
        commands.append("modtime run --record-shapes --profile-memory --with-stack ...")
    return "\n".join(
        [f"{subject} has ended.", "", repr(load(last.location)), "", "To see more:"]
        + [f"  {command}" for command in commands]
    )
