"""`modtime tree` and `load`, on a synthetic trace whose figures are known."""

import csv
import io
import json
import subprocess
import sys

import pytest

from tb_modtime import load
from tb_modtime.cli.main import main

from support.drawings import TWO_STEPS
from support.synthetic import events_of, span, write_trace
from support.text import table_rows, unwrapped


@pytest.fixture
def trace(tmp_path):
    return write_trace(tmp_path / "w.1.pt.trace.json", events_of(TWO_STEPS))


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(["tree", *map(str, arguments)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_text_shows_the_mean_per_step_nested_like_the_model(run, trace):
    text = run(trace, "--clock", "host")
    table, _, note = text.partition("Note: ")
    assert note.startswith("43.3% of the host time is in no module")
    assert table_rows(table) == [
        "Host time, mean of steps 3-4, as recorded",
        "The step waits longest for the device's kernels (50% of 5.00 ms), above all in",
        "Net.body.fc (50%).",
        "Module Forward Backward Total Self Share Critical Calls",
        "Net 300 µs 250 µs 550 µs 55.0 µs 36.7% 5.00 ms 1",
        "frozen 100 µs – 100 µs 100 µs 6.7% 2.52 ms 1",
        "body 145 µs 250 µs 395 µs 10.0 µs 26.3% 2.48 ms 0.5",
        "fc 135 µs 250 µs 385 µs 385 µs 25.7% 2.48 ms 0.5",
        "optimizer 300 µs 20.0% 0",
        "other 650 µs 43.3% 0",
        "All host time 1.50 ms 100.0% 5.00 ms",
        "The step takes 5.00 ms. Shares are of the host time.",
        "– no gradient needed",
        "Critical is how long a row holds the step up. --clock critical has more.",
        "FLOPs not counted: add record_shapes=True",
    ]
    assert "\n  body " in text
    assert "\n    fc " in text


def test_print_of_load_is_the_same_tree_with_device_time_first(run, trace):
    assert run(trace) == f"{load(trace)}\n"
    assert table_rows(run(trace))[4] == "Net 1.52 ms 2.50 ms 4.02 ms 0 100.0% 5.00 ms 1"


def test_real_modules_show_their_class_and_parameters(run, resnet_run):
    (line,) = (
        line
        for line in run(resnet_run, "--wide").splitlines()
        if line.startswith("  (fc): Linear ")
    )
    assert " 513K " in line


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ([], ["Net", "frozen", "body", "fc"]),
        (["--depth", 0], ["Net"]),
        (["--depth", 1, "--sort", "total"], ["Net", "body", "frozen"]),
        (["--sort", "self"], ["Net", "frozen", "body", "fc"]),
        (["--threshold", "1%"], ["Net", "body", "fc"]),
        (["--threshold", 26, "--clock", "host"], ["Net", "body"]),
    ],
)
def test_depth_sort_and_threshold(run, trace, options, names):
    modules = json.loads(run(trace, "--format", "json", *options))["modules"]
    assert [module["name"] for module in modules] == names


def test_json_sums_over_the_chosen_steps(run, trace):
    # All kernels start at 5000 µs, so step 3 lasts until they have ended and step 4 has no time.
    for steps, host_us, device_us, critical_us in (
        ("3", 100, 10, 5030),
        ("4", 100, 30, 0),
        ("3-9", 200, 40, 5030),
    ):
        tree = json.loads(run(trace, "--format", "json", "--steps", steps))
        assert tree["format_version"] == 1
        assert tree["modules"][1]["forward"] == {
            **{"host_us": host_us, "host_self_us": host_us, "flops": None},
            **{"device_us": device_us, "device_self_us": device_us},
            **{"counted_host_us": None, "counted_device_us": None},
            **{"critical_us": critical_us, "critical_self_us": critical_us},
            **dict.fromkeys(("bytes", "without_formula_us", "least_us", "formula_us")),
            **dict.fromkeys(("compute_bound_us", "memory_bound_us")),
            **dict.fromkeys(("headroom_us", "headroom_self_us")),
        }
    assert "not called" in run(trace, "--steps", 4)


def test_csv(run, trace):
    table = {row["path"]: row for row in csv.DictReader(io.StringIO(run(trace, "--format", "csv")))}
    assert table["Net.body"]["backward_device_us"] == "5000.0"
    assert table["Net.frozen"]["note"] == "no gradient needed"
    assert [table[name]["host_us"] for name in ("Net", "optimizer", "other", "total")] == [
        *("1100.0", "600.0", "1300.0", "3000.0")
    ]


def test_names_are_only_ever_text(run, tmp_path):
    names = ["=1+1", " @SUM(A1)", "-2", "\x1b[2J[red]\r\u202e"]
    events = [span(f"modtime: {name}", at, at + 1) for at, name in enumerate(names)]
    trace = write_trace(tmp_path / "t.json", events)
    assert r"\x1b[2J[red]\r\u202e" in run(trace)
    table = list(csv.DictReader(io.StringIO(run(trace, "--format", "csv"))))
    assert [row["path"] for row in table[:3]] == ["'=1+1", "' @SUM(A1)", "'-2"]
    assert {row["device_us"] for row in table} == {""}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--steps", 9], "there is no step 9; it has steps 3-4"),
        (["--steps", "x"], "'x' is not a step number"),
        (["--depth", -1], "depth must be 0 or more"),
        (["--threshold", 101], "from 0 to 100"),
        (["--worker", "z"], "there is no worker 'z'; it has w"),
    ],
)
def test_a_bad_option_exits_with_2(run, trace, options, message):
    error = run(trace, *options, status=2)
    assert error.startswith(f"modtime: {trace}: ")
    assert message in error


def test_a_missing_file_and_an_empty_folder(run, tmp_path):
    assert "nothing.json: No such file" in run(tmp_path / "nothing.json", status=2)
    assert f"{tmp_path}: no traces" in run(tmp_path, status=2)


def test_a_folder_with_several_traces_states_its_default(run, tmp_path):
    now = 1_800_000_000 * 10**9
    for name, stamp in (("a/w2", 1), ("a/w2", 4), ("a/w10", 2), ("b/w2", 3)):
        events = [span(f"modtime: M{stamp}", 0, 1)]
        write_trace(tmp_path / f"{name}.{now + stamp}.pt.trace.json", events)
    (tmp_path / f"b/w2.{now + 9}.pt.trace.json").touch()  # newer, but still empty
    text = run(tmp_path)
    assert "M4" in text
    assert (
        "run a, worker w2, cycle 2. The choices are run (a, b), worker (w2, w10), cycle (1, 2). "
        "Choose with --run, --worker or --cycle."
    ) in unwrapped(text)
    assert "M3" in run(tmp_path, "--run", "b")
    assert "M2" in run(tmp_path, "--worker", "w10")
    assert "M1" in run(tmp_path, "--run", "a", "--worker", "w2", "--cycle", 1)


def test_python_dash_m_does_not_import_torch(trace):
    command = [sys.executable, "-X", "importtime", "-m", "tb_modtime", "tree", trace]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == f"{load(trace)}\n"
    assert " torch" not in done.stderr
