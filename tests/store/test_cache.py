"""When a trace is read again, and what the cache keeps."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

import tb_modtime
from tb_modtime import load
from tb_modtime.store.files.cache import cached_trace, reader_sources
from tb_modtime.store.filesystem.access import look_at
from tb_modtime.store.opening import reading
from tb_modtime.trace.read import read_trace

from support.recording import trace_file
from support.synthetic import write_calls
from support.trees import Result

MB = 1 << 20


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("MODTIME_CACHE_DIR", "~/cache")
    return tmp_path / "cache"


@pytest.fixture
def reads(monkeypatch):
    """The names of the traces that were really read."""
    names = []

    def noting(path, *arguments, **options):
        names.append(path.name)
        return read_trace(path, *arguments, **options)

    monkeypatch.setattr(reading, "read_trace", noting)
    return names


def test_a_summary_spares_the_trace(resnet_run, reads):
    assert len(Result(trace_file(resnet_run)).modules) == 69
    assert reads == []


def test_the_columns_are_in_the_cache_by_the_time_the_summary_is_made(tmp_path, cache):
    file = look_at(str(write_calls(tmp_path / "t.json", 6000)))
    reading.TraceReader().summary(file)
    assert len(cached_trace(file).spans.name) == 6000


def test_the_cache_gives_the_same_tree_and_holds_no_pickle(large_gpu_trace, cache, reads):
    path, _ = large_gpu_trace
    assert Result(path).json == Result(path).json
    assert len(reads) == 1
    (entry,) = cache.iterdir()
    with np.load(entry, allow_pickle=False) as arrays:
        assert {arrays[name].dtype.kind for name in arrays} == {"i", "u"}


def flip_a_byte(entry):
    content = bytearray(entry.read_bytes())
    with zipfile.ZipFile(entry) as archive:
        content[archive.getinfo("spans.end_ns.npy").header_offset + 1000] ^= 1
    entry.write_bytes(content)


@pytest.mark.parametrize(
    "harm",
    [
        os.unlink,
        flip_a_byte,
        lambda entry: os.truncate(entry, 999),
        lambda entry: entry.write_text("x"),
    ],
)
def test_a_deleted_or_damaged_entry_is_made_again(tmp_path, cache, reads, harm):
    path = write_calls(tmp_path / "t.json", 6000)
    load(path)
    harm(*cache.iterdir())
    assert [Result(path).owned() for _ in range(2)] == [{"Net forward": 6000}] * 2
    assert len(reads) == 2


def test_a_rewritten_trace_is_read_again_even_with_its_size_and_date(tmp_path, cache):
    path = write_calls(tmp_path / "t.json", 6000, "Old")
    before = path.stat()
    load(path)
    write_calls(path, 6000, "New")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert list(Result(path).modules) == ["New"]
    assert len(list(cache.iterdir())) == 1


def test_a_half_written_trace_is_not_final(tmp_path, cache):
    path = write_calls(tmp_path / "t.json", 20_000)
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    assert "cut_off" in Result(path).notes
    with path.open("ab") as file:
        file.write(whole[len(whole) // 2 :])
    result = Result(path)
    assert (result["Net"]["calls"], "cut_off" in result.notes) == (20_000, False)


def test_the_cache_is_bounded_and_drops_the_least_recently_used(
    tmp_path, cache, reads, monkeypatch
):
    monkeypatch.setenv("MODTIME_CACHE_MB", "1")  # room for two of these
    cache.mkdir()
    (cache / "not ours").write_bytes(bytes(2 * MB))
    paths = {name: write_calls(tmp_path / name, 8000) for name in "abc"}
    for name in "abacab":
        load(paths[name])
        for entry in cache.iterdir():  # file times are too coarse to order quick uses
            os.utime(entry, (0, entry.stat().st_mtime - 10))
    assert reads == ["a", "b", "c", "b"]
    assert sum(entry.stat().st_size for entry in cache.glob("*.npz")) <= MB
    assert (cache / "not ours").exists()


def test_a_cache_that_cannot_be_written_or_is_off(tmp_path, cache, monkeypatch):
    path = write_calls(tmp_path / "t.json", 6000)
    cache.touch()
    assert Result(path)["Net"]["calls"] == 6000
    cache.unlink()
    monkeypatch.setenv("MODTIME_CACHE_MB", "0")
    assert Result(path)["Net"]["calls"] == 6000
    assert not cache.exists()


def test_the_version_key_covers_every_file_that_reading_imports():
    script = (
        "import sys, tb_modtime.trace.read\n"
        "for name, module in sys.modules.items():\n"
        "    if name.startswith('tb_modtime.'): print(module.__file__)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    uncovered = set(imported) - set(map(str, reader_sources()))
    # These hold limits and plumbing, which cannot change a column.
    package = Path(tb_modtime.__file__).parent
    assert {Path(path).relative_to(package).parts[0] for path in uncovered} == {
        "errors.py",
        "processes",
        "settings.py",
    }
