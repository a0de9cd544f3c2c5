"""What `modtime run` prints when the script has ended."""

import os
import re
import shlex
import sys
from pathlib import Path

from tb_modtime.api.profile import load
from tb_modtime.errors import ModtimeError
from tb_modtime.launch_settings import RunSettings, say
from tb_modtime.store.discovery import find_recordings

_NO_STEP = (
    "No step was found in {program}, and no process that it started left a recording. A step is an "
    "update of a torch.optim optimizer, or else a call of a module with parameters, on the main "
    "thread."
)


def print_report(settings: RunSettings, *, is_explained: bool) -> None:
    """`is_explained` means that the recorder has already said why there may be nothing to show."""
    try:
        if report := _report(settings):
            say(report)
        elif not is_explained:
            say(_NO_STEP.format(program=Path(sys.argv[0]).name))
    except ModtimeError as error:
        say(str(error))
    except KeyboardInterrupt:  # the script is ending anyway
        pass


def _report(settings: RunSettings) -> str | None:
    """Of this process's last recording, or else of the first rank's or any other process's."""
    recordings = [
        recording
        for recording in find_recordings(settings.folder)
        if recording.run == "." and recording.written_ns >= settings.started_ns
    ]
    own = [each for each in recordings if each.worker.endswith(f"_{os.getpid()}")]
    of_first_rank = [each for each in recordings if each.worker.startswith("rank0_")]
    without_rank = [each for each in recordings if not re.match(r"rank\d+_", each.worker)]
    candidates = own or of_first_rank or without_rank
    if not candidates:
        return None
    last = max(candidates, key=lambda recording: recording.written_ns)
    folder = shlex.quote(settings.shown_folder)
    subject, commands = "The script", [f"modtime overview {folder}"]
    if last.worker.startswith("rank0_"):
        subject, commands = "Rank 0", [f"{commands[0]} --worker rank0", f"modtime ranks {folder}"]
    commands.append(f"tensorboard --logdir {folder}")
    if not (settings.shapes or settings.memory or settings.stacks):
        commands.append("modtime run --record-shapes --profile-memory --with-stack ...")
    return "\n".join(
        [f"{subject} has ended.", "", repr(load(last.location)), "", "To see more:"]
        + [f"  {command}" for command in commands]
    )
