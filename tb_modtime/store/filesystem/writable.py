"""Checks the folder that recordings are to go to, before anything is recorded."""

import os
import tempfile
from pathlib import Path

from tb_modtime.errors import ModtimeError
from tb_modtime.store.filesystem import remote
from tb_modtime.store.filesystem.locations import is_remote, locate


def writable_folder(dir_name: object, argument: str = "dir_name", *, creates: bool = True) -> str:
    """Creates the folder, checks that it can be written, and returns its absolute path or URL.

    The path is absolute so that the program may change its working directory afterwards.
    `argument` is what errors call it. Without `creates`, a local folder is left to be made later.
    """
    if not isinstance(dir_name, str | os.PathLike):
        raise TypeError(f"{argument} must be a path, not {type(dir_name).__name__}")
    if not (text := os.fsdecode(dir_name)):
        raise ModtimeError(f"{argument} is empty; pass the folder to write to, such as 'result'")
    try:
        if is_remote(text):
            remote.check_writable(text)
            return text
        folder = Path(locate(text)).absolute()
        checked = folder if creates else next(filter(os.path.lexists, (folder, *folder.parents)))
        checked.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=checked).close()
    except FileExistsError as error:
        raise ModtimeError(
            f"cannot write to {text}: it is a file, not a folder; pass another {argument}"
        ) from error
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ModtimeError(
            f"cannot write to {text}: {cause}; fix that, or pass another {argument}"
        ) from error
    return str(folder)
