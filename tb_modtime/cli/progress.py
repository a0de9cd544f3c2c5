"""Progress bars, on a terminal only."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from tb_modtime.processes import Progress, no_progress
from tb_modtime.store.filesystem.locations import File
from tb_modtime.wording import printable

Item = TypeVar("Item")


def counting(items: Iterable[Item], total: int, title: str) -> Iterable[Item]:
    if not sys.stderr.isatty():
        return items
    from rich import console, progress

    return progress.track(items, title, total, console=console.Console(stderr=True), transient=True)


def counting_ranks(ranks: Iterable[Item], total: int) -> Iterable[Item]:
    return counting(ranks, total, "Reading ranks")


@contextmanager
def watch_reading(file: File) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield no_progress
        return
    from rich import console, progress  # slow, and of no use in a pipe

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task(f"Reading {printable(file.name)}", total=file.size)
        yield lambda done_bytes: bar.update(task, completed=done_bytes)
