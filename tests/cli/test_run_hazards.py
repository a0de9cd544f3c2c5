"""Scripts that a profiler could harm. Each runs with and without `modtime run`, to the same end."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tb_modtime import load

from support.files import TESTS
from support.warm_python import Ended, warm_python

pytestmark = pytest.mark.slow

HAZARDS = Path(__file__).with_name("scripts") / "hazards"
ONE_PROCESS = ["launch", "--cpu", "--num_processes", "1"]


class Case(NamedTuple):
    command: list
    options: tuple = ()
    status: int = 0
    recordings: tuple = ([6, 7, 8],)  # the steps of each
    says: str = "Recorded into result."
    most_added_mb: int = 100


CASES = {
    "forks": Case(["forks.py"], options=("--memory",)),
    "raises from a signal's handler": Case(["preempted.py"], status=3),
    "fills the disk": Case(
        ["fills_the_disk.py"],
        options=("--every", "10"),
        recordings=([6, 7, 8], [16, 17, 18]),
        says="is the disk full",
    ),
    "leaves its loop": Case(["leaves_its_loop.py"], says="stopped in step 8", most_added_mb=600),
    "captures a graph": Case(
        ["captures_a_graph.py"], recordings=([6, 7],), says="captured its step in a CUDA graph"
    ),
    "pickles and warns": Case(["pickles_and_warns.py"]),
    "is on the second GPU": Case(["on_the_second_gpu.py"]),
    "accelerate launch": Case(["accelerate", *ONE_PROCESS, "training.py"]),
    "a shell script": Case(["bash", "launch.sh"], status=4),
}


def variables(folder):
    return {
        "OMP_NUM_THREADS": "1",
        "HF_HOME": str(folder.parent),
        "PYTHONPATH": os.pathsep.join([str(TESTS), os.environ["PYTHONPATH"]]),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    }


def run_plainly(folder, command):
    if not command[0].endswith(".py"):
        return run(folder, command)
    folder.mkdir()
    return warm_python(*command, cwd=folder, **variables(folder))


def run(folder, command):
    folder.mkdir()
    # A child's peak starts at its parent's size, so a small Python comes in between.
    measuring = (
        "import resource, subprocess, sys; status = subprocess.call(sys.argv[1:], timeout=200); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr); "
        "sys.exit(status)"
    )
    done = subprocess.run(
        [sys.executable, "-c", measuring, *command],
        cwd=folder,
        env=os.environ | variables(folder),
        capture_output=True,
        text=True,
    )
    errors, _, peak_kb = done.stderr.rstrip().rpartition("\n")
    return Ended(done.returncode, done.stdout, errors, int(peak_kb) / 1024)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_script_cannot_tell(tmp_path, case):
    command = [
        str(HAZARDS / word) if word.endswith((".py", ".sh")) else word for word in case.command
    ]
    plain = run_plainly(tmp_path / "plain", command)
    ours = run(tmp_path / "ours", ["modtime", "run", *case.options, *command])
    assert (plain.returncode, bool(plain.stdout)) == (case.status, True), plain.stderr
    assert (ours.returncode, ours.stdout) == (plain.returncode, plain.stdout), ours.stderr
    assert ours.peak_mb < plain.peak_mb + case.most_added_mb

    files = sorted((tmp_path / "ours" / "result").iterdir())
    files = [file for file in files if not file.name.endswith(".modtime-ledger.json")]
    assert [load(summary).steps for summary in files[::2]] == list(case.recordings)
    assert len(files) == 2 * len(case.recordings)
    assert case.says in ours.stderr
    assert ours.stderr.count("Host time") == 1
    for false_message in (
        "No step was found",
        "before recording began",
        "Traceback",
        "Broken pipe",
    ):
        assert false_message not in ours.stderr
    if case.options[:1] == ("--every",):
        assert ours.stderr.count("Recorded into") == len(case.recordings)
