"""Names and walks log directories. Light enough for TensorBoard to import at start-up."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

# A URI, an absolute path or a drive letter has a colon that does not end a name.
_NAMED_PATH = re.compile(r"(?![a-zA-Z][\w.+-]*://|/|[a-zA-Z]:[\\/])([^:]+):(.*)", re.DOTALL)


def is_remote(location: str) -> bool:
    """Whether it is a URL for fsspec, such as `s3://bucket/run`, rather than a local path."""
    return "://" in location


def locate(path: str | os.PathLike[str]) -> str:
    """What the user typed, as a location that the rest of the store takes."""
    text = os.fsdecode(path)
    return text if is_remote(text) else os.path.expanduser(Path(text))  # noqa: PTH111 - never raises


def log_directories(logdir: str, logdir_spec: str) -> dict[str, str]:
    """TensorBoard's two flags as locations, by the name that starts the names of their runs."""
    if logdir:
        return {"": locate(logdir)}
    folders = {}
    for part in filter(None, logdir_spec.split(",")):
        named = _NAMED_PATH.fullmatch(part)
        name, path = named.groups() if named else (part, part)
        folders[name if name not in folders else f"{name} ({path})"] = locate(path)
    return folders


def walk(root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with its file names. Follows links, but enters no folder twice."""
    visited = set()
    for folder, subfolders, names in os.walk(root, followlinks=True):
        real = os.path.realpath(folder)
        if real in visited:
            subfolders.clear()
            continue
        visited.add(real)
        # Real folders first, so that a run keeps its own name and not that of a `latest` link.
        subfolders.sort(key=lambda name: (Path(folder, name).is_symlink(), name))
        yield Path(folder), names
