"""Finds the ledger of a recording, or the one that the user named."""

import re
from collections import defaultdict
from collections.abc import Iterable

from tb_modtime.errors import ModtimeError
from tb_modtime.model.ranks import job_of_run, rank_in_name
from tb_modtime.notes.note import Note
from tb_modtime.store.files.names import FileName, parse_file_name, parse_ledger_name
from tb_modtime.store.filesystem.access import files_in, is_folder, look_at
from tb_modtime.store.finding.choice import listed
from tb_modtime.store.finding.discovery import (
    find_recordings_and_ledgers,
    found_ledger,
    recording_of_file,
)
from tb_modtime.store.finding.peers import of_one_job
from tb_modtime.store.finding.stored import FoundLedger, StoredRecording
from tb_modtime.trace.read import naming_failures

NO_LEDGER = "there is no ledger. modtime run writes one beside its recordings"

_RANK = re.compile(r"\Arank[0-9]+_")


class LedgerIndex:
    def __init__(self, ledgers: Iterable[FoundLedger]) -> None:
        self._by_process: defaultdict[tuple[str, str], list[FoundLedger]] = defaultdict(list)
        for ledger in ledgers:
            self._by_process[ledger.run, _process(ledger.worker)].append(ledger)

    def of(self, recording: StoredRecording) -> FoundLedger | None:
        """In a container each job may have the same process id, so the time decides."""
        named = self._by_process.get((recording.run, _process(recording.worker)), [])
        rank = rank_in_name(recording.worker)
        own = (each for each in named if rank is None or rank_in_name(each.worker) in (None, rank))
        earlier = (ledger for ledger in own if ledger.began_ns <= recording.written_ns)
        return max(earlier, key=lambda ledger: ledger.began_ns, default=None)


def ledger_beside(recording: StoredRecording) -> FoundLedger | None:
    location = recording.location
    folder = location.removesuffix(recording.files[0].name) or "."
    with naming_failures(folder):
        files = list(files_in(folder, lambda name: _process(recording.worker) in name))
    named = ((file, parse_ledger_name(file.name)) for file in files)
    ledgers = (found_ledger(file, name, recording.run) for file, name in named if name)
    return LedgerIndex(ledgers).of(recording)


def choose_ledger(path: str, run: str | None, worker: str | None) -> tuple[FoundLedger, list[Note]]:
    """Of a folder's newest job, the first rank's. Returns a note as well if there was a choice."""
    if "\0" in path:
        raise ModtimeError(f"{path!r}: a path cannot hold a null character")
    with naming_failures(path):
        is_listed = is_folder(path)
    if not is_listed:
        return _of_file(path), []
    _, ledgers = find_recordings_and_ledgers(path)
    if not ledgers:
        raise ModtimeError(f"{path}: {NO_LEDGER}")
    for field, value in (("run", run), ("worker", worker)):
        names = [getattr(ledger, field) for ledger in ledgers]
        is_start = field == "worker" and value not in names  # `rank1` for `rank1_host_pid`
        ledgers = [
            ledger
            for ledger, name in zip(ledgers, names, strict=True)
            if value in (None, name) or (is_start and name.startswith(f"{value}_"))
        ]
        if not ledgers:
            raise ModtimeError(f"{path}: no ledger has {field} {value!r}; it has {listed(names)}")
    chosen = _first_rank(ledgers, max(ledgers, key=lambda ledger: ledger.began_ns))
    choices = [
        f"{field} ({listed(names)})"
        for field in ("run", "worker")
        if len(set(names := [getattr(ledger, field) for ledger in ledgers])) > 1
    ]
    message = f"Showing the ledger {chosen.id}. The choices are {', '.join(choices)}."
    if not choices:
        message = f"Showing the newest ledger, {chosen.id}. To see another, name its file."
    return chosen, [Note("several_ledgers", message)] if ledgers[1:] else []


def _of_file(path: str) -> FoundLedger:
    """Any file that is not named like a recording is taken for a ledger."""
    with naming_failures(path):
        file = look_at(path)
    if not parse_file_name(file.name):
        name = parse_ledger_name(file.name) or FileName(file.name, file.name, None, False)
        return found_ledger(file, name)
    if found := ledger_beside(recording_of_file(path)):
        return found
    raise ModtimeError(f"{path}: {NO_LEDGER}")


def _first_rank(ledgers: list[FoundLedger], one: FoundLedger) -> FoundLedger:
    if rank_in_name(one.worker) is None:
        return one
    ranks = [
        ledger
        for ledger in ledgers
        if job_of_run(ledger.run) == job_of_run(one.run) and rank_in_name(ledger.worker) is not None
    ]
    job = of_one_job(ranks, one, lambda ledger: (rank_in_name(ledger.worker), ledger.began_ns))
    return min(job, key=lambda ledger: rank_in_name(ledger.worker) or 0)


def _process(worker: str) -> str:
    """A process may have become a rank after it had named its ledger."""
    return _RANK.sub("", worker)
