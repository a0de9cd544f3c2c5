"""Writes one cycle's files. A stage that fails gives a warning, and earlier stages' files stay."""

import json
import mmap
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

import msgspec
import numpy.ma  # noqa: F401 - or np.unique imports it while training waits
from isal import igzip
from torch.profiler import profile

from tb_modtime.record.background import (
    WITHOUT_SUMMARY,
    can_work_in_background,
    summarize_in_background,
)
from tb_modtime.record.destination import WrittenCycle, upload_staged
from tb_modtime.record.warn import warning_on_failure
from tb_modtime.store.files.names import SUMMARY_SUFFIX, TRACE_SUFFIX
from tb_modtime.store.filesystem.local import partial_path, write_atomically
from tb_modtime.store.filesystem.locations import is_remote
from tb_modtime.store.writing.summaries import summarize_new_trace
from tb_modtime.trace.module_table import TABLE_KEY, ModuleTable

_TAIL_BYTES = 1 << 16
CHECK_THE_FOLDER = "Check that the folder can be written and has free space."


def write_cycle(
    profiler: profile,
    table: Callable[[], ModuleTable | None],
    destination: str,
    stem: str,
    *,
    use_gzip: bool,
    background: bool,
) -> WrittenCycle:
    """Writes the trace and its summary. Each appears under its name only when it is complete.

    The table is asked for once the trace is on the disk.
    """
    written = WrittenCycle(stem)
    with (
        warning_on_failure(f"The handler could not write to {destination}", CHECK_THE_FOLDER),
        ExitStack() as uploading,
    ):
        folder = Path(destination)
        if is_remote(destination):
            folder = Path(tempfile.mkdtemp(prefix="tb_modtime-"))
            uploading.callback(upload_staged, folder, destination, written)  # even after Ctrl+C
        trace_path = folder / (stem + TRACE_SUFFIX)
        with warning_on_failure(
            f"The handler could not write {trace_path}", "This cycle is lost, but training goes on."
        ):
            trace_path = _write_trace(profiler, table, trace_path, use_gzip=use_gzip)
            written.state = "uploading" if is_remote(destination) else "stored"
            summary_path = folder / (stem + SUMMARY_SUFFIX)
            with warning_on_failure(
                f"The handler could not write {summary_path}, but the trace is kept",
                WITHOUT_SUMMARY,
            ):
                if background and can_work_in_background():
                    summarize_in_background(trace_path, destination, written)
                    uploading.pop_all()
                else:
                    summarize_new_trace(trace_path)
    return written


def mark_as_before_capture(trace_path: Path) -> None:
    """Sets `precede_capture` in a plain trace that is already written, and renews its summary."""
    unset, is_set = b'"precede_capture":false', b'"precede_capture":true '
    with trace_path.open("r+b") as file:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            position = content.rfind(unset)
        if position < 0:
            return
        file.seek(position)
        file.write(is_set)
    summarize_new_trace(trace_path)


def _write_trace(
    profiler: profile, table: Callable[[], ModuleTable | None], plain_path: Path, *, use_gzip: bool
) -> Path:
    """Writes the trace, and returns the path at which it ended up. Ctrl+C may come at any line."""
    gzip_path = plain_path.with_name(plain_path.name + ".gz")
    exported, final_name = partial_path(plain_path), (gzip_path if use_gzip else plain_path).name
    try:
        try:
            _export(profiler, exported)
        finally:  # Ctrl+C during torch's export is raised only once that has finished
            if _is_complete(exported):
                with warning_on_failure(
                    f"The handler could not add the module table to {plain_path}, so the trace is "
                    "kept as torch wrote it",
                    CHECK_THE_FOLDER,
                ):
                    _add_module_table(exported, final_name, table())
        if use_gzip:
            with warning_on_failure(
                f"The handler could not write {gzip_path}, so the trace is kept uncompressed",
                CHECK_THE_FOLDER,
            ):
                _compress(exported, gzip_path)
                exported.unlink()
                return gzip_path
        exported.replace(plain_path)
    except BaseException:  # not `finally`, which Ctrl+C could itself cut short
        keep_if_complete(exported, plain_path)
        raise
    return plain_path


def keep_if_complete(exported: Path, final_path: Path) -> None:
    """Gives a complete export its real name, and removes an incomplete one.

    torch may leave part of a file under any of three names. Keeping that would leave the disk
    full for the training's own files.
    """
    if _is_complete(exported):
        exported.replace(final_path)
    for suffix in ("", ".tmp", ".gz"):
        exported.with_name(exported.name + suffix).unlink(missing_ok=True)


def _export(profiler: profile, path: Path) -> None:
    """Has torch write the trace, and raises `OSError` if it is not complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        profiler.export_chrome_trace(str(path))
        # From torch 2.14 on, the cupti_monitor back end may put off the writing until this call.
        if wait_for_exports := getattr(profiler, "wait_for_exports", None):
            wait_for_exports()
    finally:  # as for a plain export, Ctrl+C keeps a trace that is complete
        _unpack_if_compressed(path)
    if not _is_complete(path):  # when the exporter cannot write, it only logs
        raise OSError(
            "torch could not export it (is the disk full, or the folder read-only? If not, see "
            "torch's own warning)"
        )


def _unpack_if_compressed(path: Path) -> None:
    """Moves the trace to `path` if torch compressed it, as cupti_monitor does unasked."""
    compressed_path = path.with_name(path.name + ".gz")
    if not compressed_path.exists():
        return
    with (
        suppress(EOFError),  # it is cut short, so there is no trace
        igzip.IGzipFile(compressed_path, "rb") as compressed,  # type: ignore[no-untyped-call]
        write_atomically(path) as plain,
    ):
        shutil.copyfileobj(compressed, plain, 1 << 20)
    compressed_path.unlink()


def _is_complete(path: Path) -> bool:
    if not path.exists():
        return False
    _, tail = _read_tail(path)
    return tail.rstrip().endswith(b"}")


def _read_tail(path: Path) -> tuple[int, bytes]:
    """Returns the offset at which the file's last bytes start, and those bytes."""
    with path.open("rb") as file:
        start = file.seek(max(path.stat().st_size - _TAIL_BYTES, 0))
        return start, file.read()


def _add_module_table(path: Path, final_name: str, table: ModuleTable | None) -> None:
    """Adds the module table and corrects `traceName`, by rewriting only the end of the file.

    Metadata cannot be given to the profiler once it has stopped. `traceName` holds the temporary
    path unescaped, which is invalid JSON if the folder's name has a quote.
    """
    start, old_tail = _read_tail(path)
    tail, written_name = old_tail.rstrip(), os.fsencode(path).replace(b"\\", b"/")
    for suffix in (b"", b".gz"):
        tail = tail.replace(b'"' + written_name + suffix + b'"', json.dumps(final_name).encode())
    if table is not None:
        entry = json.dumps({TABLE_KEY: msgspec.to_builtins(table)}, separators=(",", ":"))
        tail = tail[:-1] + b",\n" + entry.removeprefix("{").encode()  # replaces the closing brace
    with path.open("r+b", buffering=0) as file:
        try:
            file.seek(start)
            if file.write(tail) != len(tail):
                raise OSError("the disk is full")
        except BaseException:
            file.seek(start)
            file.write(old_tail)
            raise
        finally:
            file.truncate()


def _compress(source: Path, target: Path) -> None:
    with (
        source.open("rb") as plain,
        write_atomically(target) as file,
        igzip.IGzipFile(target.name, "wb", fileobj=file) as compressed,  # type: ignore[no-untyped-call]
    ):
        shutil.copyfileobj(plain, compressed, 1 << 20)
