"""Ranges as rows and as a selection. Device events are synthetic."""

import pytest
import torch
from torch import nn
from torch.profiler import record_function
from torch.utils.checkpoint import checkpoint
from werkzeug.test import Client

from tb_modtime import ModtimeError, load
from tb_modtime.server.routes import Routes

from support.asking import ask
from support.made_up_time import Spend
from support.recording import record
from support.synthetic import allocator, analyse, drawn, events_of, write_trace
from support.trees import parts

# One module serves both halves, and the generator's backward runs after its range has closed.
GAN = """
    0..1000 ProfilerStep#1
      0..400 critic
        10..110 module D
          20..80 attention
            30..70 aten::mm #1
              31..33 launch 100 gemm
        120..160 loss
          130..150 aten::mean #2
            131..133 launch 7 reduce
        360..390 Optimizer.step#SGD.step
      500..700 generator
        510..560 module D
          520..550 aten::mm #3
            521..523 launch 30 gemm
    @2
      200..220 node Mean #2
        201..203 launch 9 fill
      230..330 node Mm #1
        231..233 launch 200 dgemm
      330..340 accumulate
      800..880 node Mm #3
        801..803 launch 60 dgemm
"""


def test_a_range_in_a_module_has_its_forward_and_its_backward(tmp_path):
    result = analyse(tmp_path, GAN)
    assert parts(result["D"]["parts"]) == {"attention": {"forward": 60, "backward": 110}}
    assert parts(result["D"]["parts"], "device") == {"attention": {"forward": 100, "backward": 200}}
    assert (result["D"]["forward"]["host_self_us"], result["D"]["parts"][0]["kind"]) == (
        150,
        "range",
    )


def test_ranges_outside_modules_divide_the_outside_rows_and_leave_their_sums(tmp_path):
    result = analyse(tmp_path, GAN)
    divided = {name: parts(row["parts"]) for name, row in result.outside.items() if row["parts"]}
    assert divided == {
        "operators outside modules (forward)": {"critic": {}, "critic > loss": {"forward": 20}},
        "operators outside modules (backward)": {"critic": {}, "critic > loss": {"backward": 20}},
        "optimizer": {"critic": {"forward": 30}},
        "other": {
            "generator": {"forward": 150},
            "critic": {"forward": 400 - 100 - 40 - 30 - 20 - 110},
            "critic > loss": {"forward": 20},
        },
    }
    assert parts(result.json["loose_parts"])["critic > loss"] == {"forward": 40, "backward": 20}
    assert result.outside["other"]["host_us"] == 1000 - 150 - 20 - 30 - 130 - 80
    result.assert_adds_up("host", 1000)


def test_text_has_one_line_for_a_range_with_all_inside_it(tmp_path):
    lines = [
        " ".join(line.split())
        for line in str(drawn(tmp_path, GAN).tree(clock="host", wide=True)).splitlines()
    ]
    lines = [line.partition("%")[0] for line in lines]
    assert "[critic] 140 µs 20.0 µs 160 µs 100 µs 16.0" in lines
    assert "[loss] 40.0 µs 20.0 µs 60.0 µs 60.0 µs 6.0" in lines


@pytest.mark.parametrize(
    ("name", "kernels", "host_us"),
    [
        ("critic", {"gemm": 100, "reduce": 7, "fill": 9, "dgemm": 200}, 400),
        ("generator", {"gemm": 30, "dgemm": 60}, 200 + 80),
        ("attention", {"gemm": 100, "dgemm": 200}, 60 + 110),
    ],
)
def test_every_view_holds_the_range_and_its_backward(tmp_path, name, kernels, host_us):
    profile, device_us = drawn(tmp_path, GAN), sum(kernels.values())
    total = profile.tree(range=name).to_dict()["total"]
    assert (total["host_us"], total["device_us"]) == (host_us, device_us)
    listed = profile.kernels(range=name).to_dict()["kernels"]
    assert {row["name"]: row["device_us"] for row in listed} == kernels
    assert profile.ops(range=name).to_dict()["total"]["device_us"] == device_us
    assert profile.calls(range=name, kinds="kernel").to_dict()["count"] == len(kernels)
    (step,) = profile.overview(range=name).to_dict()["per_step"]
    assert sum(step["device_us"].values()) == device_us
    assert ask(profile, "flame", range=name, clock="device").frames[0].time_us == device_us
    assert profile.diff(profile, range=name).to_dict()["total"]["new_us"] == device_us
    window = ask(profile, "window", range=name, from_us=4000, to_us=6000, pixels=2000)
    marked = zip(window.name, window.call, window.is_selected, strict=True)
    names = {
        window.names[name][0] for name, call, is_selected in marked if is_selected and call >= 0
    }
    assert names == kernels.keys()


def test_a_range_around_backward_holds_what_autograd_runs_for_it(tmp_path):
    drawing = """
        0..100 ProfilerStep#1
          0..20 module Net
            5..15 aten::mm #1
          30..90 backward
        @2
          40..70 node Mm #1
    """
    (net,) = drawn(tmp_path, drawing).tree(range="backward").to_dict()["modules"]
    assert (net["forward"]["host_us"], net["backward"]["host_us"]) == (0, 30)


def test_memory_is_that_which_the_range_allocated(tmp_path):
    profile = drawn(tmp_path, GAN, allocator((40, 1, 100), (530, 2, 7)))
    for name, size in (("critic", 100), ("generator", 7)):
        assert profile.memory(range=name).to_dict()["total"]["allocated_bytes"] == size
        (live,) = profile.memory(range=name, show="live").to_dict()["live"]
        (operator,) = profile.memory(range=name, show="operators").to_dict()["operators"]
        assert (live["bytes"], operator["allocated_bytes"]) == (size, size)


def test_an_unknown_range_is_refused_with_those_that_there_are(tmp_path):
    profile = drawn(tmp_path, GAN)
    with pytest.raises(ModtimeError, match=r"synthetic.*no range 'gen'; did you mean 'generator'"):
        profile.ops(range="gen")
    with pytest.raises(ModtimeError, match="it has 'critic', 'attention', 'loss', 'generator'"):
        profile.tree(range="?")


def test_lightnings_wait_for_a_batch_is_data_loading(tmp_path):
    drawing = """
        0..100 [pl][profile]run_training_epoch
          10..40 [pl][profile][_TrainingEpochLoop].train_dataloader_next
            20..30 aten::stack
    """
    assert analyse(tmp_path, drawing).owned() == {"data loading": 30, "other": 70}


@pytest.mark.parametrize("reentrant", [None, True, False], ids=["plain", "reentrant", "checkpoint"])
def test_the_halves_of_a_real_step_have_their_own_matrix_products(tmp_path, reentrant):
    shared = nn.Linear(4, 4)

    def half(name, batch):
        inputs = torch.randn(batch, 4, requires_grad=True)
        with record_function(name):
            if reentrant is None:
                return shared(inputs).sum()
            return checkpoint(shared, inputs, use_reentrant=reentrant).sum()

    record(tmp_path, lambda: (half("a", 3) + half("b", 50)).backward(), record_shapes=True)
    for name, batch in (("a", 3), ("b", 50)):
        (row,) = load(tmp_path).tree(range=name).to_dict()["modules"]
        product = 2 * batch * 4 * 4
        assert (row["calls"], row["forward"]["flops"], row["backward"]["flops"]) == (
            1,
            product,
            2 * product,
        )


@pytest.mark.usefixtures("made_up_time")
def test_planted_time_is_in_its_range_and_the_summary_alone_has_it(tmp_path):
    spin = Spend(20, 30)

    def step():
        with record_function("my loss"):
            loss = spin.forward(torch.ones(2, requires_grad=True)).sum()
        loss.backward()

    record(tmp_path, step)
    next(tmp_path.glob("*.pt.trace.json")).unlink()
    times = parts(load(tmp_path).tree().to_dict()["loose_parts"])["my loss"]
    assert times["forward"] >= spin.spent_us["forward"][-1] * 0.99
    assert times["backward"] >= spin.spent_us["backward"][-1] * 0.99
    with pytest.raises(ModtimeError, match="needs the trace"):
        load(tmp_path).tree(range="my loss")


def test_a_closure_that_recording_cuts_short_is_not_the_optimizer(tmp_path):
    drawing = """
        0..100 ProfilerStep#1
          10..105 Optimizer.step#SGD.step
            20..30 module Net
            40..90 loss
    """
    assert analyse(tmp_path, drawing).owned() == {"Net forward": 10, "other": 90}


def test_a_rank_that_lacks_the_range_spent_no_time_in_it(tmp_path):
    for rank, drawing in enumerate((GAN, GAN.replace("generator", "another"))):
        write_trace(tmp_path / f"rank{rank}.pt.trace.json", events_of(drawing))
    (row,) = load(tmp_path).ranks(range="generator").to_dict()["heat_map"]
    assert row["self_us"] == [90, 0]
    with pytest.raises(ModtimeError, match="no rank has a range 'nothing'"):
        load(tmp_path).ranks(range="nothing")


def test_a_diff_of_a_range_gives_its_total_and_takes_no_gate(tmp_path):
    profile = drawn(tmp_path, GAN)
    assert "Range: 90.0 µs → 90.0 µs" in str(profile.diff(profile, range="generator"))
    with pytest.raises(ModtimeError, match="cannot be used with a range"):
        profile.diff(profile, range="generator", fail_above=5)


def test_the_ranks_compare_only_the_range(tmp_path):
    for rank in range(2):
        write_trace(
            tmp_path / f"rank{rank}.pt.trace.json",
            events_of(GAN.replace("launch 30", f"launch 3{rank}")),
        )
    query = {"recording": "rank0", "range": "generator"}
    from_route = Client(Routes({"": str(tmp_path)})).get(
        "/plugin/modtime/ranks", query_string=query
    )
    for result in (load(tmp_path).ranks(range="generator").to_dict(), from_route.json):
        assert [(row["module"], row["self_us"]) for row in result["heat_map"]] == [("D", [90, 91])]
