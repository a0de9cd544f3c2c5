"""Moves a finished cycle or a ledger from its local staging folder to a remote one."""

import shutil
from pathlib import Path

from tb_modtime.errors import readable
from tb_modtime.store.files.names import SUMMARY_SUFFIX
from tb_modtime.store.filesystem import remote


def upload_folder(staging: Path, url: str) -> None:
    """Removes each file once it is uploaded, and then the folder. A failure raises `OSError`."""
    # The summary goes first: it is small, and a viewer can show it while the trace is on its way.
    for path in sorted(staging.iterdir(), key=lambda path: not path.name.endswith(SUMMARY_SUFFIX)):
        remote.upload(path, url)
        path.unlink()
    staging.rmdir()


def upload_and_remove(path: str, url: str) -> None:
    """A process's whole task. It prints the cause of a failure, and removes the file's folder."""
    try:
        remote.upload(Path(path), url)
    except OSError as error:
        print(readable(str(error)), end="")
    finally:
        shutil.rmtree(Path(path).parent, ignore_errors=True)
