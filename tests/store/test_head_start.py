"""The command begins to decode a trace before it has imported the views."""

import json
import os
import subprocess
import sys

import pytest

from tb_modtime import load
from tb_modtime.store.opening.head_start import begin_reading
from tb_modtime.store.writing.summaries import summarize_new_trace

from support.synthetic import write_calls

# Reports what was imported when the trace was cut, and whether the scan that began then was used.
COMMAND = """
import os, sys
from tb_modtime.cli.main import main
from tb_modtime.trace import parallel
os.sched_getaffinity, parallel.SMALLEST_STRETCH_BYTES = lambda _: range(2), 1000
scan = parallel.ParallelScan
hand_out, finish = scan._hand_out, scan.finish
def say(*words): print(*words, file=sys.stderr)
scan._hand_out = lambda *given: (say("numpy" in sys.modules), hand_out(*given))
scan.finish = lambda *given: (scanned := finish(*given), say(bool(scanned)))[0]
status = main()
say("OPENBLAS_NUM_THREADS" in os.environ)
sys.exit(status)
"""


@pytest.mark.slow
def test_the_command_begins_before_its_imports_and_reads_the_trace_once(tmp_path):
    path = write_calls(tmp_path / "t.json", 6000)
    environment = {**os.environ, "MODTIME_WORKERS": "2"}
    environment.pop("OPENBLAS_NUM_THREADS", None)
    command = [sys.executable, "-c", COMMAND, "tree", "--format", "json", path]
    ended = subprocess.run(command, capture_output=True, text=True, check=True, env=environment)
    assert ended.stderr.split() == ["False", "True", "False"]
    assert json.loads(ended.stdout)["modules"][0]["calls"] == 6000


@pytest.mark.parametrize("spare_the_read", [load, summarize_new_trace])
def test_nothing_begins_if_the_cache_or_a_summary_has_the_trace(tmp_path, spare_the_read):
    path = write_calls(tmp_path / "w.pt.trace.json", 6000)
    assert begin_reading(str(path)).file.size == path.stat().st_size
    spare_the_read(path)
    assert begin_reading(str(path)) is None
