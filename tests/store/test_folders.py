"""Folders as frameworks and people leave them. Device events are synthetic."""

import gzip
import os
import shutil

import pytest

from tb_modtime import ModtimeError, load
from tb_modtime.cli.main import main
from tb_modtime.store.finding.default import default_undamaged_recording
from tb_modtime.store.finding.discovery import find_recordings

from support.jobs import write_job
from support.synthetic import write_calls
from support.trees import notes

STAMP = 1_700_000_000_000


def write_renamed_job(folder, name):
    for rank, path in enumerate(sorted(write_job(folder).iterdir())):
        renamed = folder / name.format(rank)
        renamed.write_bytes(gzip.compress(path.read_bytes()))
        os.utime(renamed, (STAMP / 1000, STAMP / 1000))
        path.unlink()


@pytest.mark.parametrize(
    ("name", "beside"),
    [
        ("rank{}_trace.json.gz", None),
        ("1700000000.5-TP-{}.trace.json.gz", "merged-1700000000.5.trace.json"),
        (
            f"dp0_tp{{0}}_rank{{0}}.{STAMP}.pt.trace.json.gz",
            f"h_7.async_llm.{STAMP + 9}.pt.trace.json",
        ),
        ("profile_{}.json.gz", f"server.{STAMP + 9}.pt.trace.json"),
    ],
)
def test_a_job_is_found_under_its_frameworks_names(tmp_path, name, beside):
    write_renamed_job(tmp_path / "iteration_10", name)
    if beside:
        write_calls(tmp_path / "iteration_10" / beside, 1)
    data = load(tmp_path).ranks().to_dict()
    assert (len(data["ranks"]), data["straggler"]["rank"]) == (4, 2)
    if beside and not beside.startswith("server"):
        assert not load(tmp_path).path.endswith(beside)


def test_only_traces_are_listed_and_each_is_paired_with_its_summary(tmp_path):
    write_calls(tmp_path / "trace.json", 1)
    (tmp_path / "config.json").write_text('{"schemaVersion": 1, "about": "traceEvents"}')
    (tmp_path / "data.json.gz").write_bytes(gzip.compress(b'[{"cat": "tabby"}]'))
    (tmp_path / "broken.json.gz").write_bytes(b"\x1f\x8b nonsense, and more of it")
    for name in ("._w.1.pt.trace.json", "._w.1.modtime.json"):
        (tmp_path / name).write_bytes(b"\0\5\x16\7")
    assert main(["summarize", str(tmp_path)]) == 0
    (found,) = find_recordings(str(tmp_path))
    assert [file.name for file in found.files] == ["trace.json", "trace.json.modtime.json"]


def test_a_capture_under_any_name_is_not_the_default(tmp_path):
    os.utime(write_calls(tmp_path / "trace.json", 1), (1, 1))
    write_calls(tmp_path / "capture_traces/bs_8.json", 1)
    assert load(tmp_path).path == str(tmp_path / "trace.json")


def test_a_damaged_newest_file_does_not_hide_the_rest(tmp_path):
    good = write_calls(tmp_path / f"w.{STAMP}.pt.trace.json", 1)
    damaged = tmp_path / f"w.{STAMP + 1}.pt.trace.json"
    damaged.write_bytes(b"\0" * 99)
    profile = load(tmp_path)
    assert profile.path == str(good)
    assert damaged.name in notes(profile.tree())["unreadable_newest"]
    assert default_undamaged_recording(find_recordings(str(tmp_path))).location == str(good)
    with pytest.raises(ModtimeError, match=damaged.name):
        load(tmp_path, cycle=2)


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar"])
def test_an_archive_is_to_be_unpacked(tmp_path, capsys, kind):
    archive = shutil.make_archive(tmp_path / "sent/job", kind, write_job(tmp_path / "job"))
    for command in ("tree", "ranks"):
        for path in (archive, tmp_path / "sent"):
            assert main([command, str(path)]) == 2
            assert "unpack it" in capsys.readouterr().err
