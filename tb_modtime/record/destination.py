"""Moves a cycle's files from a temporary folder to a remote one, and removes old cycles."""

import os
import posixpath
import shutil
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tb_modtime.record.warn import warn
from tb_modtime.store.files.names import SUMMARY_SUFFIX, TRACE_SUFFIX
from tb_modtime.store.filesystem import remote
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.store.writing.upload import upload_folder

_MOST_FAILED_UPLOADS = 3  # cycles that stay in the temporary folder, for each process

_failed_uploads: deque[Path] = deque()


@dataclass
class WrittenCycle:
    """What became of a cycle. It is "stored" once its trace is in the destination."""

    stem: str  # the start of the files' names
    state: Literal["failed", "uploading", "stored"] = "failed"


def upload_staged(staging: Path, destination: str, written: WrittenCycle) -> None:
    """A file that cannot be uploaded, or whose upload is interrupted, stays in the local folder."""
    try:
        upload_folder(staging, destination)
    except KeyboardInterrupt:
        warn(f"The upload to {destination} was interrupted. The files are kept in {staging}.")
        raise
    except OSError as error:
        keep_failed_upload(staging, destination, str(error), written)
    else:
        if written.state == "uploading":
            written.state = "stored"


def keep_failed_upload(staging: Path, destination: str, cause: str, written: WrittenCycle) -> None:
    written.state = "failed"
    for path in sorted(staging.glob("*")):
        warn(
            f"The handler could not upload to {destination}, so the file is kept as {path}: "
            f"{cause.rstrip('.')}. Copy it there yourself. Only the last {_MOST_FAILED_UPLOADS} "
            "cycles are kept."
        )
    _failed_uploads.append(staging)
    if len(_failed_uploads) > _MOST_FAILED_UPLOADS:
        shutil.rmtree(_failed_uploads.popleft(), ignore_errors=True)


def remove_cycle(destination: str, stem: str) -> None:
    for suffix in (SUMMARY_SUFFIX, TRACE_SUFFIX):
        with suppress(FileNotFoundError):
            if is_remote(destination):
                remote.remove(posixpath.join(destination, stem + suffix))
            else:
                Path(destination, stem + suffix).unlink()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_failed_uploads.clear)
