"""Finds the recordings and ledgers in a folder. It opens only JSON files with unusual names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from tb_modtime.errors import ModtimeError, readable
from tb_modtime.store.files.names import (
    SUMMARY_SUFFIX,
    FileName,
    parse_file_name,
    parse_ledger_name,
    parse_other_name,
)
from tb_modtime.store.files.recognition import SUMMARY_START, is_trace
from tb_modtime.store.filesystem.access import find_files, look_at, look_for, read_bytes
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.stored import FoundLedger, StoredRecording
from tb_modtime.trace.read import naming_failures

_EARLIEST_STAMP_NS = 1_500_000_000 * 10**9  # 2017, before any version of the profiler
_NUMBERS = re.compile(r"([0-9]+)")


def find_recordings(root: str, root_name: str = "") -> list[StoredRecording]:
    """Sorted by run, worker and cycle. A run is a folder that holds recordings."""
    recordings, _ = find_recordings_and_ledgers(root, root_name)
    return recordings


def find_recordings_and_ledgers(
    root: str, root_name: str = ""
) -> tuple[list[StoredRecording], list[FoundLedger]]:
    """In one walk through the folder."""
    runs, ledgers = defaultdict(list), []
    with naming_failures(root):
        for folder, file in find_files(root, lambda name: name.endswith((".json", ".json.gz"))):
            if name := _name_of(file):
                runs[_join(root_name or ".", folder)].append((file, name))
            elif name := parse_ledger_name(file.name):
                ledgers.append(found_ledger(file, name, _join(root_name or ".", folder)))
    recordings = [
        recording
        for run in sorted(runs, key=_natural)
        for recording in _recordings(readable(run), runs[run])
    ]
    return recordings, sorted(ledgers, key=lambda ledger: _natural(ledger.id))


def found_ledger(file: File, name: FileName, run: str = ".") -> FoundLedger:
    run, worker = readable(run), readable(name.worker)
    return FoundLedger(_join(run, readable(name.stem)), run, worker, _written_ns(name, file), file)


def recording_of_file(location: str) -> StoredRecording:
    """A trace is paired with the summary next to it. A summary stands alone, under any name."""
    with naming_failures(location):
        file = look_at(location)
        if parse_ledger_name(file.name):
            raise ModtimeError(f"{location}: this is a ledger, which modtime ledger shows")
        name = parse_file_name(file.name)
        # A pipe has no size, and must not lose its first bytes to the look.
        start = read_bytes(file, 64) if file.size and not name else b""
        is_summary = name.is_summary if name else SUMMARY_START.match(start)
        trace, summary = (None, file) if is_summary else (file, None)
        name = name or parse_other_name(file.name)
        if name and trace:
            summary = look_for(location.removesuffix(file.name) + name.stem + SUMMARY_SUFFIX)
    name = name or FileName(file.name, file.name, None, is_summary=False)
    return StoredRecording(name.stem, ".", name.worker, 1, _written_ns(name, file), trace, summary)


def _name_of(file: File) -> FileName | None:
    """None unless the file is a trace or a summary."""
    if name := parse_file_name(file.name):
        return name
    other = parse_other_name(file.name)
    return other if other and is_trace(file) else None


def _recordings(run: str, files: list[tuple[File, FileName]]) -> Iterator[StoredRecording]:
    names: dict[str, FileName] = {}
    traces: dict[str, File] = {}
    summaries: dict[str, File] = {}
    for file, name in sorted(files, key=lambda pair: pair[0].location):  # a trace before its .gz
        names[name.stem] = name
        (summaries if name.is_summary else traces).setdefault(name.stem, file)

    cycles: Counter[str] = Counter()
    for name in sorted(names.values(), key=lambda name: (_natural(name.worker), name.stamp or 0)):
        cycles[name.worker] += 1
        yield StoredRecording(
            id=_join(run, readable(name.stem)),
            run=run,
            worker=readable(name.worker),
            cycle=cycles[name.worker],
            written_ns=_written_ns(name, traces.get(name.stem) or summaries[name.stem]),
            trace=traces.get(name.stem),
            summary=summaries.get(name.stem),
        )


def _join(first: str, second: str) -> str:
    return "/".join(part for part in (first.rstrip("/"), second) if part != ".") or "."


def _written_ns(name: FileName, file: File) -> int:
    """From the name, which survives copying. Old handlers wrote milliseconds there."""
    for unit_ns in (1, 10**6):
        if name.stamp and _EARLIEST_STAMP_NS <= name.stamp * unit_ns < 1 << 63:
            return name.stamp * unit_ns
    return file.modified_ns


def _natural(text: str) -> list[str | int]:
    """Sorts rank2 before rank10."""
    return [int(part) if index % 2 else part for index, part in enumerate(_NUMBERS.split(text))]
