"""The tables that cover more than one recording."""

import posixpath
from collections.abc import Callable, Iterable

from tb_modtime.analysis.compare import changes
from tb_modtime.analysis.compare.ranks import RankRow, ranks
from tb_modtime.analysis.selection import Selection
from tb_modtime.analysis.steps import StepChoice
from tb_modtime.analysis.summary import summarize
from tb_modtime.api.listings import check_count, listing_of
from tb_modtime.api.results import Table
from tb_modtime.errors import ModtimeError
from tb_modtime.render.csv import rows_csv
from tb_modtime.render.diff import diff_csv, diff_lines, diff_markdown
from tb_modtime.render.listings import Listing
from tb_modtime.render.ranks import rank_lines
from tb_modtime.store.choice import choose_among, recordings_in
from tb_modtime.store.files import File
from tb_modtime.store.peers import find_peers, job_of, open_digest
from tb_modtime.store.recordings import Recording
from tb_modtime.store.storage import is_folder
from tb_modtime.trace.columns import Trace
from tb_modtime.trace.notes import Note
from tb_modtime.trace.read import naming_failures

_PRINTED_ROWS = 16


class Diff(Table):
    """Two runs side by side, per step in every format. Made by `Profile.diff`."""

    def __init__(self, result: changes.Diff, limit: int | None, full_names: bool) -> None:
        self._result, self._listing = result, _listing(limit, full_names)
        super().__init__(
            lambda: result, lambda: diff_csv(result), lambda: diff_lines(result, self._listing)
        )

    @property
    def failed(self) -> bool:
        """Whether `fail_above` was given, and a real slowdown exceeds it."""
        return bool(self._result.gate and self._result.gate.failed)

    def to_markdown(self) -> str:
        return diff_markdown(self._result, self._listing)


def ranks_table(
    path: str,
    run: str | None,
    worker: str | None,
    cycle: int | None,
    steps: StepChoice,
    module: str | None,
    limit: int | None,
    read: Callable[[File], Trace],
    watch: Callable[[list[Recording]], Iterable[Recording]] = iter,
) -> Table:
    """A file stands for the job that it is a part of."""
    with naming_failures(path):
        is_file = not is_folder(path)
    folder, name = posixpath.split(path) if is_file else (path, None)
    recordings = recordings_in(folder or ".")
    named = [
        it
        for it in recordings
        if it.run == "." and name in (it.trace and it.trace.name, it.summary and it.summary.name)
    ]
    if is_file and not named:
        raise ModtimeError(f"{path}: ranks are found by their files' names; give the run's folder")
    one = named[0] if is_file else choose_among(recordings, path, run, worker, cycle)[0]
    peers, notes = find_peers(recordings, one, one.cycle if is_file else cycle)
    if not is_file and run is None and {it.run for it in recordings} - {it.run for it in peers}:
        notes.insert(
            0, Note("several_runs", f"Showing the newest run, {one.run}. Choose with --run.")
        )
    job = job_of(
        [open_digest(it, lambda file: summarize(read(file))) for it in watch(peers)], one, notes
    )
    try:
        result, listing = ranks(job, steps, module), _listing(limit, False)
    except ModtimeError as error:
        raise ModtimeError(f"{path}: {error}") from None
    return Table(
        lambda: result,
        lambda: rows_csv(RankRow, result.ranks, len(result.steps)),
        lambda: rank_lines(result, listing),
    )


def _listing(limit: int | None, full_names: bool) -> Listing:
    check_count("limit", limit or 0)
    return listing_of(Selection(), limit, _PRINTED_ROWS, full_names)
