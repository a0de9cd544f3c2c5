"""Progress bars, on a terminal only."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tb_modtime.processes import no_progress
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.opening.reading import read_and_cache
from tb_modtime.trace.columns import Trace
from tb_modtime.wording import printable

Item = TypeVar("Item")


def counting(items: Iterable[Item], total: int, title: str) -> Iterable[Item]:
    if not sys.stderr.isatty():
        return items
    from rich import console, progress

    return progress.track(items, title, total, console=console.Console(stderr=True), transient=True)


def read_with_progress(file: File) -> Trace:
    if not sys.stderr.isatty():
        return read_and_cache(file, no_progress)
    from rich import console, progress  # slow, and of no use in a pipe

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task(f"Reading {printable(file.name)}", total=file.size)
        return read_and_cache(file, lambda done_bytes: bar.update(task, completed=done_bytes))
