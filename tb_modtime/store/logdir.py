"""Finds the recordings in log directories, by file name alone."""

import os
import re
import stat
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from tb_modtime.errors import ModtimeError
from tb_modtime.store.files import SUMMARY_SUFFIX, FileName, parse_file_name
from tb_modtime.store.folders import walk
from tb_modtime.store.recordings import File, Recording

_EARLIEST_STAMP_NS = 1_500_000_000 * 10**9  # 2017, before any version of the profiler


def find_recordings(root: Path, root_name: str = "") -> list[Recording]:
    """Sorted by run, worker and cycle. A run is a folder that holds recordings."""
    recordings: list[Recording] = []
    for folder, names in walk(root):
        run = str(PurePosixPath(root_name, *folder.relative_to(root).parts))
        recordings.extend(_recordings_in(folder, names, readable(run)))
    return sorted(recordings, key=lambda it: (_natural(it.run), _natural(it.worker), it.cycle))


def recording_of_file(path: Path) -> Recording:
    """A trace is paired with the summary next to it. A summary stands alone."""
    try:
        file = _stat(path)
    except OSError as error:
        raise ModtimeError(f"{path}: {error.strerror}") from error
    name = parse_file_name(path.name) or FileName(path.name, path.name, None, is_summary=False)
    trace, summary = (
        (None, file)
        if name.is_summary
        else (file, _regular_file(path.with_name(name.stem + SUMMARY_SUFFIX)))
    )
    return Recording(name.stem, ".", name.worker, 1, _written_ns(name, file), trace, summary)


def readable(name: str) -> str:
    """Bytes of a file name that are not UTF-8 become escapes, which JSON can carry."""
    return os.fsencode(name).decode(errors="backslashreplace")


def _recordings_in(folder: Path, names: list[str], run: str) -> Iterator[Recording]:
    pairs: defaultdict[str, dict[bool, tuple[FileName, File]]] = defaultdict(dict)
    for text in sorted(names):
        if (name := parse_file_name(text)) and (file := _regular_file(folder / text)):
            pairs[name.stem].setdefault(name.is_summary, (name, file))

    cycles: Counter[str] = Counter()
    for stem in sorted(pairs, key=_natural):
        files = {is_summary: file for is_summary, (_, file) in pairs[stem].items()}
        name, any_file = next(iter(pairs[stem].values()))
        cycles[name.worker] += 1
        yield Recording(
            id=str(PurePosixPath(run, readable(stem))),
            run=run,
            worker=readable(name.worker),
            cycle=cycles[name.worker],
            written_ns=_written_ns(name, any_file),
            trace=files.get(False),
            summary=files.get(True),
        )


def _written_ns(name: FileName, file: File) -> int:
    """From the name, which survives copying. Old handlers wrote milliseconds there."""
    for unit_ns in (1, 10**6):
        if name.stamp and _EARLIEST_STAMP_NS <= name.stamp * unit_ns < 1 << 63:
            return name.stamp * unit_ns
    return file.modified_ns


def _stat(path: Path) -> File:
    status = path.stat()
    return File(path, status.st_size, status.st_mtime_ns)


def _regular_file(path: Path) -> File | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return File(path, status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


def _natural(text: str) -> list[str | int]:
    """Sorts rank2 before rank10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"([0-9]+)", text))]
