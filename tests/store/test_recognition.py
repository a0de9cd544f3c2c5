"""Which recordings the start of their files shows to be unreadable."""

import gzip

import pytest

from tb_modtime.cli.main import main
from tb_modtime.store.files.recognition import is_plainly_unreadable
from tb_modtime.store.finding.discovery import recording_of_file

from support.synthetic import write_calls


def is_marked(path):
    recording = recording_of_file(str(path))
    return is_plainly_unreadable(recording.trace, recording.summary)


@pytest.mark.parametrize(
    ("change", "is_unreadable"),
    [
        (lambda whole: whole, False),
        (gzip.compress, False),
        (lambda whole: whole[: len(whole) // 2], False),
        (lambda whole: whole[whole.index(b"[") : -1], False),
        (lambda _: b"", True),
        (lambda _: b'{"loss": [1, 2]}', True),
        (lambda whole: gzip.compress(whole)[:10] + b"\xff" * 99, True),
    ],
    ids=["whole", "gzip", "cut off", "bare array", "empty", "other JSON", "broken gzip"],
)
def test_only_a_file_that_cannot_be_opened_is_marked(tmp_path, change, is_unreadable):
    path = write_calls(tmp_path / "w.pt.trace.json", 1000)
    path.write_bytes(change(path.read_bytes()))
    assert is_marked(path) == is_unreadable
    assert (main(["tree", str(path)]) != 0) == is_unreadable


def test_a_summary_makes_up_for_its_trace(tmp_path):
    path = write_calls(tmp_path / "w.pt.trace.json", 3)
    assert main(["summarize", str(tmp_path)]) == 0
    path.write_bytes(b"")
    assert not is_marked(path)
