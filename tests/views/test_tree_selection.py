"""`--module` and the tree's flat lists. Device events are synthetic."""

import csv

import pytest
from torch import nn

from tb_modtime import ModtimeError, load

from support.drawings import TWO_STEPS
from support.files import FIXTURES
from support.jobs import write_job
from support.recording import Spin, record, training
from support.stacks import drawn_stack
from support.synthetic import drawn
from support.text import table_rows
from support.trees import Result


@pytest.fixture
def stack(tmp_path):
    return drawn_stack(tmp_path, [(10, 30), (11, 31), (12, 32)])


def test_a_pattern_shows_and_sums_its_matches(stack):
    tree = stack.tree(module="*.a")
    paths = [f"Net.layers.{layer}.a" for layer in range(3)]
    data = tree.to_dict()
    assert [row["path"] for row in data["modules"]] == data["selected"]["matches"] == paths
    assert data["selected"]["sum"]["forward"]["host_us"] == 33
    assert data["total"]["host_us"] == 126
    assert "All 3 matches 33.0 µs – 33.0 µs 33.0 µs 26.2% 33.0 µs 3 30" in table_rows(
        stack.tree(module="*.a", wide=True)
    )
    (row,) = (row for row in csv.DictReader(tree.to_csv().splitlines()) if row["path"] == "*.a")
    assert (row["kind"], row["host_us"]) == ("selected", "33.0")


def test_a_match_inside_a_match_counts_once(stack):
    selected = stack.tree(module="layers.[01]*").to_dict()["selected"]
    assert selected["matches"] == ["Net.layers.0", "Net.layers.1"]
    assert (selected["sum"]["forward"]["host_us"], selected["sum"]["parameters"]) == (82, 40)


def test_depth_counts_from_the_selected_module(stack):
    modules = stack.tree(module="layers", depth=1).to_dict()["modules"]
    assert [row["name"] for row in modules] == ["layers", "0", "1", "2"]


def test_an_outside_row_can_be_selected(tmp_path):
    rows = table_rows(drawn(tmp_path, TWO_STEPS).tree(module="optimizer", clock="host"))
    assert rows[2:5] == [
        "optimizer 300 µs 20.0% 0",
        "All host time 1.50 ms 100.0% 5.00 ms",
        "The step takes 5.00 ms. Shares are of the host time.",
    ]


def test_the_flat_list_has_the_most_self_time_of_the_phase_first(tmp_path):
    profile = drawn(tmp_path, TWO_STEPS)

    def ranked(**options):
        rows = profile.tree(flat=True, clock="host", **options).to_dict()["rows"]
        return [(row["name"], row["host_self_us"]) for row in rows]

    assert ranked(limit=2) == [("Net.body.fc", 770), ("Net.frozen", 200)]
    assert ranked(phase="forward", limit=3) == [
        *(("Net.body.fc", 270), ("Net.frozen", 200), ("Net", 110))
    ]
    assert ranked(phase="backward", module="body") == [("Net.body.fc", 500), ("Net.body", 0)]


def test_a_class_inside_itself_counts_once(tmp_path):
    inner = nn.Sequential(nn.Linear(4, 4), Spin(1, 0))
    record(tmp_path, training(nn.Sequential(inner, nn.Linear(4, 2).requires_grad_(False))))
    tree = Result(tmp_path, as_recorded=False)
    rows = {row["name"]: row for row in load(tmp_path).tree(group_by="class").to_dict()["rows"]}
    root = tree["Sequential"]
    whole_us = root["forward"]["host_us"] + root["backward"]["host_us"]
    assert (rows["Sequential"]["modules"], rows["Sequential"]["calls"]) == (2, 2)
    assert rows["Sequential"]["host_us"] == pytest.approx(whole_us)
    assert sum(row["host_self_us"] for row in rows.values()) == pytest.approx(whole_us)
    assert (rows["Linear"]["parameters"], rows["Linear"]["trainable_parameters"]) == (30, 20)
    assert rows["Linear"]["device_us"] is None


def test_an_older_file_has_no_count_of_trainable_parameters():
    tree = load(FIXTURES / "version-1").tree()
    assert {row["trainable_parameters"] for row in tree.to_dict()["modules"]} == {None}
    assert "Trainable" not in str(tree)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"module": "*.c"}, "there is no module"),
        ({"phase": "forward"}, "add --flat"),
        ({"flat": True, "depth": 1}, "depth is for the tree"),
        ({"group_by": "colour"}, "must be one of class"),
    ],
)
def test_options_that_do_not_fit(stack, options, message):
    with pytest.raises(ModtimeError, match=message):
        stack.tree(**options)


@pytest.mark.parametrize("command", ["overview", "ops", "kernels", "calls", "memory"])
def test_a_pattern_selects_the_same_as_its_one_match(command):
    method = getattr(load(FIXTURES / "version-1-synthetic-training" / "before"), command)
    assert method(module="*.blo*").to_dict() == method(module="Net.block").to_dict()
    assert method(module="*.blo*").to_dict() != method().to_dict()


def test_ranks_take_a_pattern_and_sum_its_matches(tmp_path):
    profile = load(write_job(tmp_path))
    both = profile.ranks(module="*.[ab]").to_dict()
    assert [row["module"] for row in both["heat_map"]] == ["Net.b", "Net.a"]
    assert both["selected"]["self_us"] == [6000, 6000, 15000, 6000]  # three steps
    assert [row["module"] for row in profile.ranks(module="a").to_dict()["heat_map"]] == ["Net.a"]
    assert profile.ranks(module="nothing").to_dict()["selected"] is None
