"""A progress bar for reading a trace, on a terminal only."""

import sys

from tb_modtime.analysis.summary import Summary
from tb_modtime.processes import no_progress
from tb_modtime.render.values import printable
from tb_modtime.store.files import File
from tb_modtime.store.recordings import summarize_trace


def read_with_progress(file: File) -> Summary:
    if not sys.stderr.isatty():
        return summarize_trace(file, no_progress)
    from rich import console, progress  # slow, and of no use in a pipe

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task(f"Reading {printable(file.name)}", total=file.size)
        return summarize_trace(file, lambda done_bytes: bar.update(task, completed=done_bytes))
