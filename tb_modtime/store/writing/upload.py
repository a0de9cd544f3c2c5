"""Moves a finished cycle from its local staging folder to a remote one."""

from pathlib import Path

from tb_modtime.store.files.names import SUMMARY_SUFFIX
from tb_modtime.store.filesystem import remote


def upload_folder(staging: Path, url: str) -> None:
    """Removes each file once it is uploaded, and then the folder. A failure raises `OSError`."""
    # The summary goes first: it is small, and a viewer can show it while the trace is on its way.
    for path in sorted(staging.iterdir(), key=lambda path: not path.name.endswith(SUMMARY_SUFFIX)):
        remote.upload(path, url)
        path.unlink()
    staging.rmdir()
