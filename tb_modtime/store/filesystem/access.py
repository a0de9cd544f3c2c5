"""Looks at files and folders, local or remote. Failures are `OSError`s either way."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO

from tb_modtime.store.filesystem import remote
from tb_modtime.store.filesystem.local import walk
from tb_modtime.store.filesystem.locations import File, is_remote


def is_folder(location: str) -> bool:
    return remote.is_folder(location) if is_remote(location) else Path(location).is_dir()


def look_at(location: str) -> File:
    if is_remote(location):
        return remote.look_at(location)
    return _local_file(location, Path(location).stat())


def look_for(location: str) -> File | None:
    """Like `look_at`, but None if there is no such file."""
    try:
        return look_at(location)
    except (FileNotFoundError, NotADirectoryError):
        return None


def open_file(file: File) -> "closing[remote.Reader | BinaryIO]":
    location = file.location
    return closing(remote.Reader(location) if is_remote(location) else Path(location).open("rb"))


def read_bytes(file: File, at_most: int = -1) -> bytes:
    with open_file(file) as reader:
        return reader.read(at_most)


def read_start(file: File, size: int) -> bytes:
    """Unlike `read_bytes`, it does not read ahead in a remote file."""
    if is_remote(file.location):
        return remote.read_start(file.location, min(size, file.size)) if file.size else b""
    return read_bytes(file, size)


def find_files(root: str, is_wanted: Callable[[str], object]) -> Iterator[tuple[str, File]]:
    """The files below a folder whose name is wanted, each with its folder's path from there."""
    if is_remote(root):
        yield from ((run, file) for run, file in remote.find_files(root) if is_wanted(file.name))
        return
    with suppress(FileNotFoundError):  # the first cycle may be yet to come
        os.scandir(root).close()  # the walk would pass over a folder that it may not read
    for folder, names in walk(Path(root)):
        run = folder.relative_to(root).as_posix()
        for name in filter(is_wanted, names):
            location = f"{folder}{os.sep}{name}"
            with suppress(OSError):  # gone since the listing, or a broken link
                status = os.stat(location)  # noqa: PTH116 - a Path for each of 10,000 files is slow
                if stat.S_ISREG(status.st_mode):
                    yield run, _local_file(location, status)


def files_in(folder: str, is_wanted: Callable[[str], object]) -> Iterator[File]:
    """The files directly in a folder whose name is wanted."""
    if is_remote(folder):
        yield from (file for run, file in find_files(folder, is_wanted) if run == ".")
        return
    with os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # gone since the listing
                if is_wanted(entry.name) and entry.is_file():
                    yield _local_file(entry.path, entry.stat())


def _local_file(location: str, status: os.stat_result) -> File:
    return File(location, status.st_size, status.st_mtime_ns, f"{status.st_ctime_ns:x}")
