"""The options and exit status of `modtime diff`. Device events are synthetic."""

import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tb_modtime.cli.main import main

from support.jobs import write_rank
from support.runs import run_of, steps


def test_a_chosen_folder_of_one_rank_is_the_one_compared(tmp_path):
    for name, slow_us in (("a", 0), ("b", 8000)):
        for stamp in (1_700_000_000_000, 1_700_000_009_000):
            write_rank(tmp_path / name / "rank0", 0, stamp=stamp)
            write_rank(tmp_path / name / "rank1", 1, slow_us, stamp=stamp)
    command = ["diff", str(tmp_path / "a"), str(tmp_path / "b"), "--fail-above=10"]
    assert [main([*command, f"--run=rank{rank}"]) for rank in (0, 1)] == [0, 1]


def test_more_recordings_are_named_as_a_shell_expands_a_pattern(tmp_path, capsys):
    base, new = (
        [run_of(tmp_path / str(us), *steps(fc=[us] * 3)).path for us in side]
        for side in ((100, 120, 80), (130, 150, 110))
    )
    command = ["diff", base[0], new[0], "--fail-above=10"]
    assert main(command) == 1
    assert main([*command, "--also-base", *base, "--also-new", *new]) == 3
    printed = capsys.readouterr().out
    assert (printed.count("and 2 more"), printed.count("Gate undecided")) == (2, 1)


@pytest.mark.slow
@pytest.mark.parametrize("output_format", ["text", "json"])
def test_the_exit_status_survives_output_that_cannot_be_written(tmp_path, output_format):
    paths = [run_of(tmp_path / str(us), *steps(fc=[us] * 3)).path for us in (100, 200)]
    command = [sys.executable, "-m", "tb_modtime", "diff", *paths, "--fail-above=10"]
    command += ["--format", output_format]
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as unread, Path(paths[0]).open("rb") as read_only:
        cut, failed = (
            subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, check=False)
            for output in (unread, read_only)
        )
    assert (cut.returncode, cut.stderr) == (1, "")
    assert (failed.returncode, failed.stderr) == (
        2,
        "modtime: standard output: Bad file descriptor\n",
    )


def test_a_second_module_to_gate_is_refused_and_not_taken_in_place_of_the_first(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["diff", "a", "b", "--fail-above=10", "--gate-module=fc", "--gate-module=act"])
    assert "--gate-module can be given only once" in capsys.readouterr().err


@pytest.mark.parametrize("kept_bytes", [0, 5, 30])
def test_a_gate_sees_a_damaged_newest_trace_under_another_name(tmp_path, capsys, kept_bytes):
    old = write_rank(tmp_path / "iteration_1", 0, ranks=1)
    (tmp_path / "iteration_2").mkdir()
    damaged = gzip.compress(old.read_bytes())[:kept_bytes]
    (tmp_path / "iteration_2/rank0_trace.json.gz").write_bytes(damaged)
    (tmp_path / "iteration_2/stack_trace.json").write_text('{"frames": []}')
    assert main(["diff", str(old), str(tmp_path), "--fail-above=10"]) == 2
    assert "Passed over 1 newer recording" in capsys.readouterr().err
