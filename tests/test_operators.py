"""Operators, kernels and calls. Device events are synthetic."""

import csv
import json
from collections import Counter

import pytest
import torch
from torch import nn
from torch.profiler import profile, record_function, schedule
from torch.utils.data import DataLoader

from tb_modtime import ModtimeError, load, modtime_handler
from tb_modtime.analysis.names import short_name, uses_tensor_cores
from tb_modtime.cli.main import main

from support.recording import cnn, mlp, record, training, transformer
from support.synthetic import drawn, span
from support.trees import PHASES, Result

STEP = """
    0..1000 ProfilerStep#1
      0..400 module Net
        10..110 module Net.fc
          20..100 aten::linear
            30..90 aten::addmm #1
              40..50 launch 300 gemm
              60..65 launch 7 Memcpy DtoD
        200..300 module Net.act
          210..250 aten::relu
            215..245 aten::relu
              220..230 launch 20 clamp
          260..270 launch 5 bare
      400..600 node Addmm #1
        410..500 aten::mm
          420..430 launch 500 gemm
      700..800 Optimizer.step#SGD.step
        710..750 aten::add_
          720..730 launch 40 add
    900..909 kernel early
"""
FIGURES = ("calls", "host_us", "host_self_us", "device_us", "device_self_us")


def figures(table):
    return {row["name"]: tuple(row[it] for it in FIGURES) for row in table.to_dict()["operators"]}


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


@pytest.mark.parametrize("options", [{}, {"with_stack": True, "profile_memory": True}])
@pytest.mark.parametrize(("make", "shape"), [(cnn, (2, 3, 16, 16)), (transformer, (2, 8, 16))])
def test_every_aten_operator_equals_key_averages(tmp_path, make, shape, options):
    ours, theirs = with_averages(tmp_path, make(), shape, **options)
    found = {name: it for name, it in figures(ours.ops()).items() if name.startswith("aten::")}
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
    ours = drawn(tmp_path, STEP)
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


def test_a_collective_that_stays_open_adopts_no_later_call(tmp_path):
    ours = drawn(tmp_path, "0..10 c10d::allreduce_\n5..90 gloo:all_reduce\n20..30 aten::mm")
    rows = ours.calls().to_dict()["calls"]
    assert [(it["depth"], it["host_self_us"]) for it in rows] == [(0, 5), (1, 5), (0, 10)]


def test_selecting_a_module_and_a_phase(tmp_path):
    ours = drawn(tmp_path, STEP)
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
            assert "test_operators.py(" in row["site"]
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
    assert "add ProfilerActivity.CUDA" in str(ours.kernels())


def test_kernels_with_their_geometry_and_sources(tmp_path):
    def kernel(start, duration, correlation, grid, occupancy):
        arguments = {"grid": grid, "block": [128, 1, 1], "est. achieved occupancy %": occupancy}
        link = {"correlation": correlation}
        return [
            span("cudaLaunchKernel", start, start + 1, "cuda_runtime", **link),
            span("volta_h884gemm", 500, 500 + duration, "kernel", 7, **link, **arguments),
        ]

    events = [*kernel(1, 10, 1, [2, 1, 1], 20), *kernel(3, 20, 2, [2, 1, 1], 20)]
    events += kernel(11, 90, 3, [8, 4, 1], 60)
    drawing = "0..9 module A\n0..9 aten::mm\n10..19 module B\n10..19 aten::bmm"
    (row,) = drawn(tmp_path, drawing, events).kernels().to_dict()["kernels"]
    expected = {"calls": 3, "device_us": 120, "mean_us": 40, "min_us": 10, "max_us": 90}
    expected |= {"grid": [8, 4, 1], "block": [128, 1, 1], "tensor_cores": True}
    assert row == row | expected | {"occupancy_percent": (30 * 20 + 90 * 60) / 120}
    assert [tuple(it.values()) for it in row["operators"]] == [
        ("aten::bmm", 1, 90),
        ("aten::mm", 2, 30),
    ]
    assert [tuple(it.values()) for it in row["modules"]] == [("B", 1, 90), ("A", 2, 30)]
    assert [it["grid"] for it in row["geometries"]] == [[8, 4, 1], [2, 1, 1]]
    for grid, occupancy in (([1, 1, 1], 0), ([512, 2, 4], None)):
        (row,) = drawn(tmp_path, "", kernel(1, 10, 1, grid, 0)).kernels().to_dict()["kernels"]
        assert row["occupancy_percent"] == occupancy


def test_time_in_no_operator_is_pointed_out(tmp_path):
    ours = drawn(tmp_path, "0..900 module Net\n10..110 aten::mm")
    assert "800 µs of host time per step is in none of these rows" in str(ours.ops(module="Net"))


def test_a_cut_off_trace_gives_the_steps_that_it_has(tmp_path):
    record(tmp_path, training(mlp()), steps=8)
    trace = next(tmp_path.glob("*.pt.trace.json"))
    trace.write_bytes(trace.read_bytes()[: trace.stat().st_size // 2])
    ours = load(tmp_path)
    table = ours.ops(steps="2-8").to_dict()
    assert 2 in table["steps"]
    assert 8 not in table["steps"]
    assert "cut_off" in [note["code"] for note in table["notes"]]
    assert "The trace has less than its summary" in str(ours.overview(steps=8))


@pytest.mark.parametrize("value", ["x", 1e30, [[1.5]], [[[[1]]]], {"a": 1}, None, [2**70]])
def test_odd_arguments_lose_no_event(tmp_path, value):
    odd = dict.fromkeys(("Input Dims", "Input type", "grid", "block", "Call stack"), value)
    events = [span("aten::mm", 0, 9, **odd), span("k", 1, 3, "kernel", **odd)]
    ours = drawn(tmp_path, "", events)
    assert figures(ours.ops(group_by="shape"))["aten::mm"][:2] == (1, 9)
    assert "2.00 µs" in str(ours.kernels())
    assert json.loads(ours.kernels().to_json())["kernels"][0]["occupancy_percent"] is None


def test_calls_are_nested_in_order_and_paged(tmp_path):
    ours = drawn(tmp_path, STEP)
    rows = ours.calls(kinds="operator,optimizer,kernel", limit=11).to_dict()["calls"]
    assert [("  " * it["depth"] + it["short_name"], it["module"], it["phase"]) for it in rows] == [
        ("aten::linear", "Net.fc", "forward"),
        ("  aten::addmm", "Net.fc", "forward"),
        ("    gemm", "Net.fc", "forward"),
        ("aten::relu", "Net.act", "forward"),
        ("  clamp", "Net.act", "forward"),
        ("bare", "Net.act", "forward"),
        ("Addmm (node)", "Net.fc", "backward"),
        ("  aten::mm", "Net.fc", "backward"),
        ("    gemm", "Net.fc", "backward"),
        ("Optimizer.step#SGD.step", "optimizer", None),
        ("  aten::add_", "optimizer", None),
    ]
    page = ours.calls(offset=3, limit=2)
    assert [it["start_us"] for it in page.to_dict()["calls"]] == [400, 410]
    assert "Calls 4 to 5 of 7. --offset 5 shows the next." in str(page)
    assert ours.calls(offset=99).to_dict()["calls"] == []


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


@pytest.mark.parametrize("command", ["overview", "ops", "kernels", "calls"])
def test_commands(tmp_path, capsys, command):
    path = drawn(tmp_path, STEP).path
    for output_format in ("text", "csv", "json"):
        capsys.readouterr()
        assert main([command, path, "--module", "fc", "--format", output_format]) == 0
    assert (
        json.loads(capsys.readouterr().out) == getattr(load(path), command)(module="fc").to_dict()
    )
    assert main([command, path, "--module", "Net.fx"]) == 2
    assert f"{path}: there is no module 'Net.fx'; did you mean Net.fc" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kinds": "kernels"}, "kinds are operator"),
        ({"kinds": []}, "kinds are operator"),
        ({"group_by": "colour"}, "group_by must be"),
        ({"sort": "up"}, "sort must be"),
        ({"phase": "sideways"}, "phase must be"),
        ({"limit": -1}, "limit must be"),
        ({"module": nn.ReLU()}, "module must be a path"),
        ({"steps": 7}, "there is no step 7"),
    ],
)
def test_bad_arguments_name_the_file(tmp_path, options, cause):
    with pytest.raises(ModtimeError, match=rf"synthetic\.pt\.trace\.json: {cause}"):
        drawn(tmp_path, STEP).ops(**options)


def test_a_summary_finds_its_trace_and_says_when_it_is_gone(tmp_path):
    record(tmp_path, training(mlp()))
    (summary,) = tmp_path.glob("*.modtime.json")
    assert figures(load(summary).ops())["aten::addmm"][0] == 2
    next(tmp_path.glob("*.pt.trace.json")).unlink()
    with pytest.raises(ModtimeError, match=r"modtime\.json: this needs the trace"):
        load(tmp_path).ops()
    overview = load(tmp_path).overview().to_dict()
    assert overview["per_step"][0]["host_us"]["backward"] > 0
    assert "partial_findings" in [note["code"] for note in overview["notes"]]


@pytest.mark.parametrize(
    ("name", "short", "tensor_cores"),
    [
        ("volta_sgemm_128x32_nt", "volta_sgemm_128x32_nt", False),
        (
            "sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_ffma",
            "sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_ffma",
            False,
        ),
        (
            "void cutlass::Kernel2<cutlass_80_tensorop_s1688gemm>(P)",
            "cutlass_80_tensorop_s1688gemm",
            True,
        ),
        (
            "void at::native::vectorized_elementwise_kernel<4, at::CUDAFunctor_add<int> >(int)",
            "vectorized_elementwise_kernel<CUDAFunctor_add>",
            False,
        ),
        ("void at::native::(anonymous namespace)::norm<float>(int)", "norm", False),
        ("_ZN5aiter8add_normIfEEvPT_", "add_norm", None),
        ("triton_poi_fused_add_0", "triton_poi_fused_add_0", None),
        (
            "Cijk_MI16x16x1_" + "a" * 90 + "_end",
            "Cijk_MI16x16x1_" + "a" * 32 + "…" + "a" * 12 + "_end",
            True,
        ),
        ("aten::addmm", "aten::addmm", None),
        ("FSDP::all_gather (layers.0)", "FSDP::all_gather (layers.0)", None),
    ],
)
def test_what_a_name_tells(name, short, tensor_cores):
    assert (short_name(name), uses_tensor_cores(name)) == (short, tensor_cores)


def test_long_names_can_be_printed_whole(tmp_path):
    name = "void space::kernel<float, 4>(int, float*)"
    ours = drawn(tmp_path, f"0..1 launch 5 {name}")
    assert name not in str(ours.kernels())
    assert "--full-names" in str(ours.kernels())
    assert name in str(ours.kernels(full_names=True))
