"""Clears the hidden files that a process leaves behind if it is killed while it writes."""

import re
import socket
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tb_modtime.record.export import keep_if_complete
from tb_modtime.store.files.names import TRACE_SUFFIX, parse_file_name, parse_ledger_name
from tb_modtime.store.filesystem.local import partial_path

# torch adds ".tmp" or ".gz" to the name that we give it.
_PARTIAL = re.compile(r"\.(?P<name>.+)\.partial(?:\.tmp|\.gz)?", re.DOTALL)
_ABANDONED_AFTER_SECONDS = 3600


def clear_leftovers(folder: Path) -> None:
    """A trace that lacks nothing but its name gets that name. Other files of ours are removed."""
    with suppress(OSError):  # the folder is gone or cannot be listed, which writing will report
        for path in sorted(folder.glob(".*.partial*")):
            with suppress(OSError):  # another rank was quicker
                _clear(path)


def _clear(path: Path) -> None:
    match = _PARTIAL.fullmatch(path.name)
    name = match and (parse_file_name(match["name"]) or parse_ledger_name(match["name"]))
    if not (match and name and _is_abandoned(path, name.worker)):
        return
    final_path = path.with_name(match["name"])
    if final_path.name.endswith(TRACE_SUFFIX):
        keep_if_complete(partial_path(final_path), final_path)
    else:
        path.unlink()


def _is_abandoned(path: Path, worker: str) -> bool:
    """A default worker's name tells its host and process. Of any other, only the age can tell."""
    ours = re.fullmatch(rf"(?:rank\d+_)?{re.escape(socket.gethostname())}_(\d{{1,9}})", worker)
    if ours and not psutil.pid_exists(int(ours[1])):
        return True
    return time.time() - path.lstat().st_mtime > _ABANDONED_AFTER_SECONDS
