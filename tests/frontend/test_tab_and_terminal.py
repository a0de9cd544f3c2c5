"""The tab, its CSV and the terminal give the same rows and figures. The trace is synthetic."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tb_modtime import load
from tb_modtime.wording import duration

from support.synthetic import events_of, write_trace
from support.tensorboard import tensorboard
from support.views import exported

LAYERS, FROZEN, SLOW, UNCALLED = 8, 0, 5, 7
STEP_US = 2000


def write_blocks(path):
    """In a usual block `a` takes 10 µs forward and `b` 20, and each twice that in backward."""
    modules, index_of, lines = [], {}, []

    def add(name, class_name, parameters, trainable):
        parent, _, own_name = name.rpartition(".")
        index_of[name] = len(modules)
        modules.append(
            {"path": name, "name": own_name, "parent": index_of.get(parent), "class": class_name}
            | {"parameters": parameters, "trainable_parameters": trainable}
        )

    add("Net", "Net", 30 * LAYERS, 30 * (LAYERS - 1))
    add("Net.layers", "ModuleList", 30 * LAYERS, 30 * (LAYERS - 1))
    for layer in range(LAYERS):
        for suffix, class_name, size in (
            ("", "Block", 30),
            (".a", "Norm", 10),
            (".b", "Dense", 20),
        ):
            add(f"Net.layers.{layer}{suffix}", class_name, size, 0 if layer == FROZEN else size)
    for step in range(2):
        start = now = step * STEP_US
        lines += [
            f"{start}..{start + STEP_US} ProfilerStep#{step}",
            f"{start}..{start + 400} module Net",
        ]
        backward = start + 500
        for layer in range(UNCALLED):
            times_us = {"a": 70 if layer == SLOW else 10, "b": 20}
            lines.append(f"{now}..{now + sum(times_us.values())} module Net.layers.{layer}")
            for name, time_us in times_us.items():
                lines.append(f"{now}..{now + time_us} module Net.layers.{layer}.{name}")
                if layer != FROZEN:
                    lines.append(f"{now + 1}..{now + 2} aten::mm #{now}")
                    lines.append(f"{backward}..{backward + 2 * time_us} node Mm #{now}")
                    backward += 2 * time_us
                now += time_us
        lines.append(f"{start + 1500}..{start + 1800} Optimizer.step#SGD.step")
    labels = {name: index for name, index in index_of.items() if f"layers.{UNCALLED}" not in name}
    del labels["Net.layers"]
    table = {"format_version": 1, "modules": modules, "labels": labels}
    return write_trace(path, events_of("\n".join(lines)), modtime=table)


@pytest.fixture(scope="module")
def logdir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logdir")
    write_blocks(folder / "w.pt.trace.json")
    return folder


@pytest.fixture(scope="module")
def server(logdir):
    with tensorboard(logdir, "--logdir", logdir) as running:
        yield running


def printed(logdir, *titles, **options):
    """The name and these columns of each module's row in the terminal. A blank is 0."""
    lines = str(load(logdir).tree(wide=True, **options)).splitlines()
    first, second = [number for number, line in enumerate([*lines, "─"]) if "─" in line][:2]
    header = lines[first - 1]
    ends = [re.search(rf"  {title}(?=  |$)", header).end() for title in titles]
    rows = []
    for line in lines[first + 1 : second]:
        if not line:
            break
        cells = [line.ljust(end)[:end].rpartition("  ")[2] for end in ends]
        name = line.split()[0].strip("():")
        rows.append([name, *("0" if cell.startswith("–") else cell for cell in cells)])
    return rows


def on_screen(tab, *columns):
    """The same of the tab, where a blank holds its reason."""
    return tab.frame.locator(".body .row:not(.kind-outside)").evaluate_all(
        """(rows, columns) => rows.map((row) => [
            row.querySelector(".label").textContent,
            ...columns.map((id) =>
                row.querySelector(`.${id} .quantity`)?.textContent.trim() ?? "0"),
        ])""",
        columns,
    )


def times(rows, *columns):
    return [[duration(float(row[column])) for column in columns] for row in rows]


def test_the_tree_folded_and_unfolded(tab, logdir):
    titles, ids = ("Forward", "Backward", "Total"), ("forward", "backward", "total")
    columns = ("forward_host_us_per_step", "backward_host_us_per_step", "host_us_per_step")
    tab.open(recording="w", open="O:")
    expect(tab.labels).to_have_count(2 + 3 * LAYERS + 3)
    unfolded = printed(logdir, *titles, unfold=True)
    assert on_screen(tab, *ids) == unfolded
    rows = [row for row in exported(tab)[1] if row["kind"] == "module"]
    commands = csv.DictReader(load(logdir).tree().to_csv().splitlines())
    commands = [row for row in commands if row["kind"] == "module"]
    means = [name for name in rows[0] if name.endswith("_per_step")]
    for ours, theirs in zip(rows, commands, strict=True):
        assert (ours["path"], ours["note"]) == (theirs["path"], theirs["note"])
        for name in means:
            assert (ours[name] and float(ours[name])) == (theirs[name] and float(theirs[name]))

    tab.button("Fold repeats").click()
    expect(tab.row("Net.layers.1-4,6").locator(".count")).to_have_text("×5")
    folded = printed(logdir, *titles)
    assert folded[2:] == [
        ["0", "30.0 µs", "0", "30.0 µs"],
        ["a", "10.0 µs", "0", "10.0 µs"],
        ["b", "20.0 µs", "0", "20.0 µs"],
        ["1-4,6", "150 µs", "300 µs", "450 µs"],
        ["a", "50.0 µs", "100 µs", "150 µs"],
        ["b", "100 µs", "200 µs", "300 µs"],
        ["5", "90.0 µs", "180 µs", "270 µs"],
        ["a", "70.0 µs", "140 µs", "210 µs"],
        ["7", "0", "0", "0"],
    ]
    assert on_screen(tab, *ids) == folded
    expect(tab.row(f"Net.layers.{SLOW}").locator(".stands-out")).to_be_visible()
    expect(tab.row(f"Net.layers.{UNCALLED}")).to_contain_text("not called")
    rows = [row for row in exported(tab)[1] if row["kind"] in ("module", "fold")]
    assert [row["path"].rpartition(".")[2] for row in rows] == [row[0] for row in folded]
    assert times(rows, *columns) == [row[1:] for row in folded]
    assert tab.accessibility_violations() == []


def test_by_class_and_in_one_phase(tab, logdir):
    tab.open(recording="w", group="class")
    classes = printed(logdir, "Self", "Forward", "Backward", "Total", group_by="class")
    assert on_screen(tab, "self", "forward", "backward", "total") == classes
    rows = [row for row in exported(tab)[1] if row["kind"] == "class"]
    assert [row["path"] for row in rows] == [row[0] for row in classes]
    assert times(rows, "host_self_us_per_step", "host_us_per_step") == [
        row[1::3] for row in classes
    ]

    tab.frame.get_by_label("Search modules").fill(f"layers.{SLOW}")
    expect(tab.row("Norm").locator(".count, .total")).to_have_text(["×1", "210 µs"])

    tab.open(recording="w", flat=1, phase="backward")
    expect(tab.frame.get_by_role("row", name="All backward")).to_contain_text("480 µs24.0%")
    backward = printed(logdir, "Self", "Total", flat=True, phase="backward", limit=0)
    assert on_screen(tab, "self", "backward") == backward
    expect(tab.row(f"Net.layers.{SLOW}.a").locator(".share")).to_have_text("7.0%")
    *rows, total = exported(tab)[1]
    assert [row["path"] for row in rows] == [row[0] for row in backward]
    assert times(rows, "host_self_us_per_step", "host_us_per_step") == [row[1:] for row in backward]
    assert {(row["phase"], row["forward_host_us_per_step"]) for row in rows} == {("backward", "")}
    assert (rows[0]["share_percent"], total["host_us_per_step"]) == ("7", "480")


def test_the_slowest_layer_is_in_sight_after_a_change_of_phase(tab):
    tab.page.set_viewport_size({"width": 1280, "height": 520})
    tab.open(recording="w", flat=1, selected="Net", details=0)
    tab.frame.get_by_label("Phase").select_option("backward")
    expect(tab.labels.first).to_have_text(f"Net.layers.{SLOW}.a")
    expect(tab.row("Net")).not_to_be_in_viewport()
    expect(tab.grid).to_have_js_property("scrollTop", 0)
    tab.grid.evaluate("grid => { grid.scrollTop = grid.scrollHeight }")
    tab.frame.get_by_label("Phase").select_option("forward")
    expect(tab.grid).to_have_js_property("scrollTop", 0)
