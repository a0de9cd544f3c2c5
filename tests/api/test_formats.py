"""Every table as text, CSV, Markdown and a DataFrame. Device events are synthetic."""

import csv
import io
import json
import sys
from html import escape

import pandas as pd
import pytest
from markdown_it import MarkdownIt
from rich.cells import cell_len

from tb_modtime import load
from tb_modtime.analysis.subject import Subject
from tb_modtime.cli.main import main
from tb_modtime.views.registry import VIEWS

from support.files import FIXTURES
from support.synthetic import drawn, span
from support.text import table_rows, unwrapped

TRAINING = FIXTURES / "version-1-synthetic-training"
JOB = FIXTURES / "version-1-all-fields" / "synthetic-job"
OF_ONE_RECORDING = [
    name for name, view in VIEWS.items() if view.command and view.subject_type is Subject
]
TABLES = {
    **{name: lambda profile, name=name: getattr(profile, name)() for name in OF_ONE_RECORDING},
    "generation": lambda _: load(FIXTURES / "version-2-generation").generation(),
    "classes": lambda profile: profile.tree(group_by="class"),
    "flat": lambda profile: profile.tree(flat=True),
    "shapes": lambda profile: profile.ops(group_by="shape"),
    "live": lambda profile: profile.memory(show="live"),
    "allocations": lambda profile: profile.memory(show="operators"),
    "diff": lambda profile: profile.diff(TRAINING / "after"),
    "ranks": lambda _: load(JOB).ranks(),
}
# The last step is idle, as under Lightning, and yet holds some time.
WITH_AN_IDLE_STEP = """
    0..1000 ProfilerStep#1
      0..300 module Net
        10..110 aten::mm
          20..30 launch 40@30 gemm
    1000..2000 ProfilerStep#2
      1000..1500 module Net
        1010..1210 aten::mm
          1020..1030 launch 80@1030 gemm
    2000..2100 ProfilerStep#3
      2010..2040 aten::mm
      2050..2060 aten::zero_
"""


def html_of(markdown):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)


@pytest.mark.parametrize("name", TABLES)
def test_every_table_has_every_format(name, monkeypatch):
    table = TABLES[name](load(TRAINING / "before"))
    for width in (80, 50):
        monkeypatch.setenv("COLUMNS", str(width))
        assert max(map(cell_len, str(table).splitlines())) <= width
    assert "<table>" in html_of(table.to_markdown())
    frame = table.to_pandas()
    header, *rows = csv.reader(table.to_csv().splitlines())
    idle_rows = 1 if name == "overview" else 0  # it has a row for each step
    assert len(frame) == len(rows) - idle_rows > 0
    assert set(frame.columns) <= set(header)
    assert all(map(pd.api.types.is_scalar, frame.to_numpy().flat))


@pytest.fixture
def with_an_idle_step(tmp_path):
    profile = drawn(tmp_path, WITH_AN_IDLE_STEP)
    assert profile.tree().to_dict()["idle_steps"] == [3]
    return profile


def test_pandas_and_csv_have_the_means_of_the_terminal(with_an_idle_step):
    tree = with_an_idle_step.tree(clock="host")
    assert any(row.startswith("Net 400 µs ") for row in table_rows(tree))
    frame = tree.to_pandas().set_index("path")
    assert frame.loc["Net", ["forward_host_us", "device_us", "calls"]].tolist() == [400, 60, 1]
    assert frame.loc["total", "host_us"] == 1000
    assert frame["flops"].isna().all()

    sheet = pd.read_csv(io.StringIO(tree.to_csv()), index_col="path")
    columns = ["host_us", "steps", "host_us_per_step", "steps_in_mean"]
    assert sheet.loc["Net", columns].tolist() == [800, 3, 400, 2]
    assert sheet.loc["total", columns].tolist() == [2100, 3, 1000, 2]
    assert sheet["flops_per_step"].isna().all()


def test_operators_of_an_idle_step_are_in_the_sums_but_not_in_the_means(with_an_idle_step):
    ops = with_an_idle_step.ops()
    sheet = pd.read_csv(io.StringIO(ops.to_csv()), index_col="name")
    assert sheet["host_us"].to_dict() == {"aten::mm": 330, "aten::zero_": 10}
    assert sheet["host_us_per_step"].to_dict() == {"aten::mm": 150, "aten::zero_": 0}
    assert ops.to_pandas()[["name", "host_us", "calls"]].values.tolist() == [["aten::mm", 150, 1]]
    assert with_an_idle_step.ops(steps="1-3").to_pandas()["host_us"][0] == 110


def test_a_figure_that_is_no_sum_is_not_divided(with_an_idle_step):
    kernels = with_an_idle_step.kernels().to_pandas()
    assert kernels.loc[0, ["device_us", "min_us", "max_us"]].tolist() == [60, 40, 80]
    overview = with_an_idle_step.overview()
    assert overview.to_pandas()["wall_us"].tolist() == [1000, 1000]
    assert pd.read_csv(io.StringIO(overview.to_csv()))["idle"].tolist() == [False, False, True]


def test_pandas_has_the_calls_of_all_pages(tmp_path):
    profile = drawn(tmp_path, "", [span("aten::mm", at, at + 1) for at in range(150)])
    assert len(profile.calls().to_pandas()) == 150


def test_without_pandas_the_error_says_what_to_install(with_an_idle_step, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        with_an_idle_step.tree().to_pandas()


@pytest.mark.parametrize("name", ["<img src=x>", "a|b", "`c` **d** ~~e~~", "[f](g)", "=1+1"])
def test_names_stay_text(tmp_path, capsys, name):
    profile = drawn(tmp_path, "", [span(f"modtime: {name}", 0, 9)])
    assert main(["tree", profile.path, "--format", "markdown"]) == 0
    html = html_of(capsys.readouterr().out)
    assert f"<code>{escape(name)}</code></td>" in html
    assert f"above all in {escape(name)} (100%)" in html
    assert profile.tree().to_pandas()["path"][0] == name


@pytest.mark.parametrize("output_format", ["text", "json", "csv", "markdown"])
def test_no_format_prints_a_character_that_drives_the_terminal(tmp_path, capsys, output_format):
    name = "層é\x1b\x7f\x85\x9b\u2028\u202e\u2066\U000e0001"
    path = drawn(tmp_path, "", [span(name, 0, 9)]).path
    assert main(["ops", path, "--wide", "--format", output_format]) == 0
    printed = capsys.readouterr().out
    assert printed.replace("\n", "").isprintable()
    assert "層é" in printed
    if output_format == "json":
        assert json.loads(printed)["operators"][0]["name"] == name


def test_a_machine_without_a_gpu_is_told_so_only_when_asked_for_device_work(tmp_path):
    drawing = "0..9 module Net \n 1..8 aten::mm"
    profile = drawn(tmp_path, drawing)
    for table in (profile.tree(), profile.overview(), profile.ops(), profile.calls()):
        assert "device time not recorded" not in unwrapped(table)
        assert "no_device_time" in [note["code"] for note in table.to_dict()["notes"]]
    for table in (profile.kernels(), profile.ops(kinds="kernel"), profile.calls(kinds="copy")):
        assert unwrapped(table).count("the trace has no GPU") == 1
    beside_a_gpu = drawn(tmp_path / "gpu", drawing, deviceProperties=[{"id": 0, "name": "H100"}])
    assert "device time not recorded" in unwrapped(beside_a_gpu.ops())
