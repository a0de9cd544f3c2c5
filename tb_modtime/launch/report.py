"""What `modtime run` prints when the script has ended."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import TypeVar

import msgspec
import psutil

from tb_modtime.analysis.memory.by_module import Memory
from tb_modtime.api.profile import Profile
from tb_modtime.errors import ModtimeError
from tb_modtime.launch_settings import RunSettings, say
from tb_modtime.render.formats.layout import Line
from tb_modtime.render.formats.terminal import terminal_lines
from tb_modtime.render.ledger.result import described
from tb_modtime.render.ledger.text import findings_text, kinds_in_a_line, notes_text
from tb_modtime.render.memory.by_module import peak_blocks
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.store.finding.choice import Wanted
from tb_modtime.store.finding.discovery import find_recordings_and_ledgers
from tb_modtime.store.finding.ledgers import LedgerIndex
from tb_modtime.store.finding.stored import FoundLedger, StoredRecording
from tb_modtime.store.opening.ledger import open_ledger
from tb_modtime.store.opening.ranks import text_bytes
from tb_modtime.store.opening.reading import TraceReader

Found = TypeVar("Found", StoredRecording, FoundLedger)

_LARGEST_JOB_BYTES = 256 << 20  # of all ranks' traces, which then take a few seconds to join

_NO_STEP = (
    "No step was found in {program}, and no process that it started left a recording. A step is an "
    "update of parameters, or else a call of a module with parameters, on the main thread."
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
    """Of this process if it trained, or else of one that it started."""
    if not (is_remote(settings.folder) or Path(settings.folder).exists()):
        return None
    all_recordings, all_ledgers = find_recordings_and_ledgers(settings.folder)
    recordings = [
        each
        for each in all_recordings
        if each.run == "." and each.written_ns >= settings.started_ns
    ]
    ledgers = [
        each for each in all_ledgers if each.run == "." and each.began_ns >= settings.started_ns
    ]
    recording = max(_ours(recordings, has_trained), key=lambda each: each.written_ns, default=None)
    ledger = max(_ours(ledgers, has_trained), key=lambda each: each.began_ns, default=None)
    if recording:
        ledger = LedgerIndex(ledgers).of(recording)
    if not (shown := recording or ledger):
        return None
    is_rank = shown.worker.startswith("rank0_")
    subject = "Rank 0" if is_rank else _program() if settings.is_under_shell else "The script"
    lines = _job(ledger, subject)
    if recording:
        # A rank cannot know that the others have written theirs. Their launcher can.
        as_job = not has_trained and text_bytes(recordings) <= _LARGEST_JOB_BYTES
        wanted, reader = Wanted(recording.location), TraceReader(has_workers=False)
        profile = Profile(wanted, reader, reads_ledger=False, as_job=as_job)
        lines += ["", repr(profile), *(_budget(profile) if settings.memory else ())]
    has_others = len({each.worker for each in recordings or ledgers}) > 1
    worker = "rank0" if is_rank else shown.worker if has_others else None
    commands = _commands(settings, worker, ledger, has_recording=bool(recording))
    return "\n".join([*lines, "", "To see more:", *(f"  {command}" for command in commands)])


def _ours(found: list[Found], has_trained: bool) -> list[Found]:
    own = [each for each in found if each.worker.endswith(f"_{os.getpid()}")]
    others = [each for each in found if each not in own]
    of_first_rank = [each for each in others if each.worker.startswith("rank0_")]
    of_no_rank = [each for each in others if not re.match(r"rank\d+_", each.worker)]
    # A rank reports only itself. A launcher takes any rank, as rank 0 may have crashed.
    others = of_first_rank or of_no_rank or ([] if has_trained else others)
    # One that still runs may be another job, which writes to the same folder.
    of_ended = [each for each in others if not _still_runs(each.worker)]
    return (own if has_trained else []) or of_ended or own or others


def _budget(profile: Profile) -> list[str]:
    memory = msgspec.convert(profile.memory().to_dict(), Memory)
    lines = terminal_lines(peak_blocks(memory), shutil.get_terminal_size().columns)
    return ["", f"Memory on {memory.device}", *(line.text for line in lines)] if lines else []


def _job(ledger: FoundLedger | None, subject: str) -> list[str]:
    """The first sentence is not wrapped, so that its command can be copied."""
    has_ended = f"{subject} has ended."
    if ledger is None:
        return [has_ended]
    try:
        job = described(open_ledger(ledger))
    except ModtimeError as error:
        return [f"{has_ended} {error}"]
    if job.state == "crashed":
        has_ended = f"{subject} crashed."
    blocks = [Line(f"{has_ended} {kinds_in_a_line(job)}"), *notes_text(job), *findings_text(job)]
    lines = terminal_lines(blocks, shutil.get_terminal_size().columns)
    return [job.sentence, "", *(line.text for line in lines)]


def _commands(
    settings: RunSettings, worker: str | None, ledger: FoundLedger | None, *, has_recording: bool
) -> list[str]:
    folder = shlex.quote(settings.shown_folder)
    chosen = f"{folder} --worker {shlex.quote(worker)}" if worker and worker != "rank0" else folder
    # A ledger may have been named before its process became a rank.
    of_ledger = f"{folder} --worker {shlex.quote(ledger.worker)}" if ledger and worker else folder
    wanted = {
        f"modtime ledger {of_ledger}": ledger is not None,
        f"modtime overview {chosen}": has_recording,
        f"modtime memory {chosen}": has_recording and settings.memory,
        f"modtime whatif {chosen} --fit SIZE": has_recording and settings.memory,
        f"modtime ranks {folder}": has_recording and worker == "rank0",
        f"tensorboard --logdir {folder}": True,
        "modtime run --record-shapes --profile-memory --with-stack ...": has_recording
        and not (settings.shapes or settings.memory or settings.stacks),
    }
    return [command for command, is_wanted in wanted.items() if is_wanted]
