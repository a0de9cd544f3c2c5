"""The table of operators. Device events are synthetic."""

import csv
import json
from collections import Counter

import pytest
import torch
from torch.profiler import profile, record_function, schedule
from torch.utils.data import DataLoader

from tb_modtime import load, modtime_handler

from support.drawings import OPERATOR_STEP
from support.recording import cnn, mlp, record, training, transformer
from support.synthetic import drawn, operator, span
from support.trees import PHASES, Result, figures, notes


def with_averages(folder, model, shape, **options):
    """Our profile and torch's own table, of the same recording."""
    optimizer, handler, tables = torch.optim.Adam(model.parameters()), modtime_handler(folder), []

    def both(profiler):
        handler(profiler)
        tables.append(profiler.key_averages(group_by_input_shape="record_shapes" in options))

    plan = schedule(wait=0, warmup=1, active=2, repeat=1)
    with profile(schedule=plan, on_trace_ready=both, **options) as profiler:
        for _ in range(3):
            with record_function("my range"):
                training(model, shape)()
            optimizer.step()
            profiler.step()
    return load(folder), tables[0]


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"with_stack": True, "profile_memory": True}])
@pytest.mark.parametrize(("make", "shape"), [(cnn, (2, 3, 16, 16)), (transformer, (2, 8, 16))])
def test_every_aten_operator_equals_key_averages(tmp_path, make, shape, options):
    ours, theirs = with_averages(tmp_path, make(), shape, **options)
    found = {name: row for name, row in figures(ours.ops()).items() if name.startswith("aten::")}
    expected = {row.key: row for row in theirs if row.key.startswith("aten::")}
    assert found.keys() == expected.keys()
    assert len(found) > 30
    for name, (calls, host_us, self_us, device_us, _) in found.items():
        row = expected[name]
        assert (calls, device_us) == (row.count, None), name
        assert host_us == pytest.approx(row.cpu_time_total, abs=0.003 * calls), name
        assert self_us == pytest.approx(row.self_cpu_time_total, abs=0.01 * calls), name


def test_shapes_ranges_and_the_footer_equal_key_averages(tmp_path):
    ours, theirs = with_averages(tmp_path, cnn(), (2, 3, 16, 16), record_shapes=True)
    table = ours.ops(group_by="shape", kinds="all").to_dict()
    found = Counter()
    for row in table["operators"]:
        found[row["name"], str(row["shapes"] or [])] += row["calls"]
    for row in theirs:
        if row.key in ("aten::conv2d", "aten::addmm", "aten::add_", "my range", "ProfilerStep*"):
            assert found[row.key, str(row.input_shapes)] == row.count, row.key
    assert found["aten::conv2d", "[[2, 3, 16, 16], [8, 3, 3, 3], [8], [], [], [], []]"] == 2
    assert table["total"]["host_us"] == pytest.approx(theirs.self_cpu_time_total, abs=1)
    assert not any("modtime" in row["name"] for row in table["operators"])


def test_times_of_a_drawn_step(tmp_path):
    ours = drawn(tmp_path, OPERATOR_STEP)
    assert figures(ours.ops()) == {
        "aten::linear": (1, 80, 20, 307, 0),
        "aten::addmm": (1, 60, 45, 307, 307),
        "aten::relu": (1, 40, 30, 20, 20),  # its only child is merged into it
        "autograd::engine::evaluate_function: Addmm": (1, 200, 110, 500, 0),
        "aten::mm": (1, 90, 80, 500, 500),
        "aten::add_": (1, 40, 30, 40, 40),
    }
    assert ours.ops().to_dict()["total"] == {"host_us": 1000, "device_us": 881}
    assert "1.6% of the device time was launched by none of these rows" in str(ours.ops())
    assert figures(ours.ops(kinds=["runtime", "optimizer", "copy"])) == {
        "cudaLaunchKernel": (6, 55, 55, 872, 5),  # one launch is in no operator
        "Optimizer.step#SGD.step": (1, 100, 60, 40, 0),
        "Memcpy DtoD": (1, 0, 0, 7, 7),
    }


def test_a_child_with_a_sibling_is_not_merged(tmp_path):
    ours = drawn(tmp_path, "0..50 aten::sum\n10..20 aten::sum\n30..35 aten::fill_")
    assert figures(ours.ops())["aten::sum"] == (2, 60, 45, None, None)


def test_selecting_a_module_and_a_phase(tmp_path):
    ours = drawn(tmp_path, OPERATOR_STEP)
    assert figures(ours.ops(module="Net.fc", phase="forward")).keys() == {
        "aten::linear",
        "aten::addmm",
    }
    assert ours.ops(module="fc").to_dict()["total"] == {"host_us": 300, "device_us": 807}
    assert figures(ours.ops(module="optimizer")).keys() == {"aten::add_"}
    rows = ours.ops(group_by="module", kinds="kernel", sort="name").to_dict()["operators"]
    assert [(row["name"], row["module"], row["device_us"]) for row in rows] == [
        ("add", "optimizer", 40),
        ("bare", "Net.act", 5),
        ("clamp", "Net.act", 20),
        ("early", "launched before recording", 9),
        ("gemm", "Net.fc", 800),
    ]


def test_every_module_and_phase_has_the_trees_totals(resnet_run):
    ours, tree = load(resnet_run), Result(resnet_run)
    for path, row in tree.modules.items():
        for phase in PHASES[:2]:
            total = ours.ops(module=path, phase=phase).to_dict()["total"]
            assert total["host_us"] == pytest.approx(row[phase]["host_us"], abs=0.002), path


def test_backward_has_the_call_site_of_its_forward(tmp_path):
    model = mlp()

    def first_half(batch):
        return model[0](batch)

    def second_half(batch):
        return model[2](batch)

    record(tmp_path, training(lambda batch: second_half(first_half(batch))), with_stack=True)
    sites = Counter()
    for row in load(tmp_path).ops(group_by="site").to_dict()["operators"]:
        if row["name"] in ("aten::addmm", "aten::mm"):
            assert "test_ops.py(" in row["site"]
            sites[row["name"], row["site"].rpartition(" ")[2]] += row["calls"]
    assert sites == {
        ("aten::addmm", "first_half"): 1,
        ("aten::addmm", "second_half"): 1,
        ("aten::mm", "first_half"): 1,  # its input needs no gradient
        ("aten::mm", "second_half"): 2,
    }


def test_a_missing_option_is_named_and_the_dataloader_can_be_listed(tmp_path):
    batches = iter(DataLoader(range(9)))
    record(tmp_path, lambda: next(batches) + 1)
    ours = load(tmp_path)
    assert "add record_shapes=True" in str(ours.ops(group_by="shape"))
    assert "add with_stack=True" in str(ours.ops(group_by="site"))
    (name,) = figures(ours.ops(kinds="dataloader"))
    assert name.startswith("enumerate(DataLoader)#")
    assert ours.kernels().to_dict()["total"]["device_us"] is None
    assert "device time not recorded" in str(ours.kernels())


def test_time_in_no_operator_is_pointed_out(tmp_path):
    ours = drawn(tmp_path, "0..900 module Net\n10..110 aten::mm")
    assert "800 µs of host time per step is in none of these rows" in str(ours.ops(module="Net"))


@pytest.mark.parametrize("value", ["x", 1e30, [[1.5]], [[[[1]]]], {"a": 1}, None, [2**70]])
def test_odd_arguments_lose_no_event(tmp_path, value):
    odd = dict.fromkeys(("Input Dims", "Input type", "grid", "block", "Call stack"), value)
    events = [span("aten::mm", 0, 9, **odd), span("k", 1, 3, "kernel", **odd)]
    ours = drawn(tmp_path, "", events)
    assert figures(ours.ops(group_by="shape"))["aten::mm"][:2] == (1, 9)
    assert "2.00 µs" in str(ours.kernels())
    assert json.loads(ours.kernels().to_json())["kernels"][0]["occupancy_percent"] is None


def test_text_has_means_per_step_and_data_has_sums(tmp_path):
    ours = drawn(
        tmp_path, "0..99 ProfilerStep#1\n1..11 aten::mm\n100..199 ProfilerStep#2\n101..131 aten::mm"
    )
    assert str(ours.ops()).splitlines()[4].split() == (
        ["aten::mm", "20.2%", "20.0", "µs", "20.2%", "20.0", "µs", "20.0", "µs", "1"]
    )
    (row,) = csv.DictReader(ours.ops().to_csv().splitlines())
    assert (row["calls"], row["host_us"], row["device_us"], row["steps"]) == ("2", "40.0", "", "2")
    assert figures(ours.ops(steps=2)) == {"aten::mm": (1, 30, 30, None, None)}


def test_a_total_over_all_the_time_is_explained(tmp_path):
    once = "0..100 aten::copy_ \n 10..90 aten::to"
    assert "nested_calls" not in notes(drawn(tmp_path, once).ops())
    said = notes(drawn(tmp_path, once + "\n 20..80 aten::copy_").ops())
    assert said["nested_calls"].startswith("aten::copy_ is over 100%")


def test_each_row_of_a_split_names_one_of_its_own_calls(tmp_path):
    products = [operator("aten::mm", at, at + 5, [width]) for at, width in ((10, 2), (30, 8))]
    ours = drawn(tmp_path, "0..20 module Net.a\n20..40 module Net.b", products)
    for group_by, field, expected in (
        ("module", "module", {10: "Net.a", 30: "Net.b"}),
        ("shape", "shapes", {10: [[2]], 30: [[8]]}),
    ):
        rows = ours.ops(group_by=group_by).to_dict()["operators"]
        assert {row["example"]["start_us"]: row[field] for row in rows} == expected
