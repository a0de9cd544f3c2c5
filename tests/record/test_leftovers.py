"""The hidden files of a process that was killed while it wrote."""

import os
import socket
import time

import pytest

from tb_modtime import load, modtime_handler

from support.warm_python import warm_python

KILLED = """
import os, sys, torch, tb_modtime
from pathlib import Path

def export(profiler, path, export=torch.profiler.profile.export_chrome_trace):
    export(profiler, path)
    if sys.argv[1] == "midway":
        os.truncate(path, 1000)
        os.rename(path, path + ".tmp")
    os.kill(os.getpid(), 9)

torch.profiler.profile.export_chrome_trace = export
with torch.profiler.profile(on_trace_ready=tb_modtime.modtime_handler(".")):
    torch.nn.Linear(2, 2)(torch.ones(2))
"""


@pytest.mark.slow
@pytest.mark.parametrize(("moment", "kept"), [("midway", 0), ("at the end", 1)])
def test_the_next_handler_keeps_a_whole_trace_and_removes_a_part(tmp_path, moment, kept):
    warm_python("-c", KILLED, moment, cwd=tmp_path)
    assert [path.name[0] for path in tmp_path.iterdir()] == ["."]
    modtime_handler(tmp_path)
    assert ["Linear" in str(load(path)) for path in tmp_path.glob("[!.]*")] == [True] * kept
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    ("name", "hours_old", "stays"),
    [
        (".rank3_HERE.1.pt.trace.json.partial.tmp", 0, True),
        (".elsewhere_999999999.1.pt.trace.json.partial.tmp", 0, True),
        (".elsewhere_999999999.1.pt.trace.json.partial.tmp", 2, False),
        (".w.1.modtime.json.partial", 2, False),
        (".w.1.pt.trace.json.gz.partial", 2, False),
        (".checkpoint.pt.partial", 2, True),
    ],
)
def test_only_our_own_abandoned_files_are_removed(tmp_path, name, hours_old, stays):
    path = tmp_path / name.replace("HERE", f"{socket.gethostname()}_{os.getpid()}")
    path.write_text("{")
    os.utime(path, (time.time() - 3600 * hours_old,) * 2)
    modtime_handler(tmp_path)
    assert path.exists() == stays
