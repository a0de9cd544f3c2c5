"""An update without torch.optim counts as the optimizer. Device events are synthetic."""

import json
import time

import pytest
import torch

from tb_modtime import load
from tb_modtime.cli.main import main

from support.recording import mlp, record, step_wall_us, trace_file
from support.synthetic import drawn
from support.trees import Result, figures

LOOSE = "operators outside modules (forward)"
TABLE = {"format_version": 1, "modules": [], "labels": {}}
BY_HAND = {"modtime": TABLE | {"found_steps": {"are_updated_by_hand": True}}}


def step(*after_each_pass):
    """Each pass has two gradients and takes 100 µs. Then each of its calls takes 10 of 20 µs."""
    lines, at = [], 0
    for number, calls in enumerate(after_each_pass):
        lines += [f"{at}..{at + 50} module Net", f"{at + 1}..{at + 9} aten::mm #{number}"]
        lines += [f"{at + 50}..{at + 80} node Mm #{number}"]
        lines += [f"{at + 80}..{at + 90} accumulate", f"{at + 90}..{at + 100} accumulate"]
        at += 100
        for call in calls.split():
            name = {"module": "module Net", "batch": "enumerate(DataLoader)#It.__next__"}.get(
                call, call if "::" in call else f"aten::{call}"
            )
            lines.append(f"{at + 10}..{(at := at + 20)} {name}")
    return "\n".join([f"0..{at + 5} ProfilerStep#1", *lines])


@pytest.mark.parametrize(
    ("after_each_pass", "optimizer_us"),
    [
        (["mul sub_ mul sub_"], 70),
        (["_foreach_add_ randn"], 10),
        (["mul sub"], 0),
        (["__and__"], 0),
        (["detach item mul sub_"], 30),
        (["add_ item mul sub_ item"], 10 + 30),
        (["c10d::allreduce_ mul sub_"], 30),
        (["sub_ empty random_ item"], 10),
        (["sub_ empty lift_fresh detach_"], 10),
        (["sub_ batch div_"], 10),
        (["sub_ module add_"], 10),
        (["add_", "add_", "sub_ sub_"], 30),
        (["mul sub_ mul sub_", "sub_"], 70 + 10),
        (["_foreach_add_", "_foreach_add_"], 10 + 10),
        ([""], 0),
    ],
)
def test_what_counts_as_the_update(tmp_path, after_each_pass, optimizer_us):
    result = Result(drawn(tmp_path, step(*after_each_pass), **BY_HAND))
    assert result.owned().get("optimizer", 0) == optimizer_us
    result.assert_adds_up("host", result.total["wall_us"])
    assert not result.notes.keys() & {"no_optimizer_step", "skipped_update"}


def test_a_trace_that_does_not_say_so_has_no_such_update(tmp_path):
    assert "optimizer" not in Result(drawn(tmp_path, step("mul sub_"))).owned()


ON_A_GPU = """
    0..1000 ProfilerStep#1
      0..50 module Net
        10..40 aten::mm #1
          20..30 launch 100@30
      @2
      60..90 node Mm #1
        70..80 launch 200@130
      90..100 accumulate
      @1
      110..340 aten::item
        120..335 runtime cudaStreamSynchronize
      350..370 aten::mul
        355..365 launch 300@365
      380..400 aten::sub_
        385..395 launch 400@665
      410..430 aten::randn
        415..425 launch 5@1065
"""


def test_its_kernels_and_its_part_of_the_critical_path_are_the_optimizers(tmp_path):
    profile = drawn(tmp_path, ON_A_GPU, **BY_HAND)
    result = Result(profile)
    assert result.owned("device") == {
        "Net forward": 100,
        "Net backward": 200,
        "optimizer": 300 + 400,
        LOOSE: 5,
    }
    assert result.owned("host")["optimizer"] == 400 - 350
    assert result.owned("critical")["optimizer"] == 1065 - 350
    (row,) = profile.overview().to_dict()["per_step"]
    assert (row["host_us"]["optimizer"], row["device_us"]["optimizer"]) == (50, 700)


def test_the_advice_names_no_optimizer_that_the_script_lacks_even_without_the_trace(tmp_path):
    drawn(tmp_path, ON_A_GPU, **BY_HAND)
    assert main(["summarize", str(tmp_path)]) == 0
    trace_file(tmp_path).unlink()
    findings = load(tmp_path).overview().to_dict()["findings"]
    (advice,) = (each["advice"] for each in findings if each["code"] == "heavy_optimizer")
    assert "Use an optimizer of torch.optim" in advice


def inline(parameter):
    parameter -= 0.1 * parameter.grad


def through_data(parameter):
    parameter.data.add_(parameter.grad, alpha=-0.1)


def with_foreach(parameter):
    torch._foreach_add_([parameter], [parameter.grad], alpha=-0.1)


@pytest.mark.parametrize("update", [inline, through_data, with_foreach])
def test_a_real_update_has_the_time_that_was_planted_in_it(tmp_path, update):
    """Every other sleep lies where a careless rule would count it too."""
    model, total, inside_us, outside_us = mlp(), torch.zeros(()), [], []

    def sleep(spent_us):
        start = time.perf_counter()
        time.sleep(0.01)
        spent_us.append(1e6 * (time.perf_counter() - start))

    def train():
        for _ in range(2):
            loss = model(torch.tensor([[1.0] * 4])).sum()
            loss.backward()
            total.add_(loss.detach())
            loss.item()
            sleep(outside_us)
        with torch.no_grad():
            for index, parameter in enumerate(model.parameters()):
                if index:
                    sleep(inside_us)
                update(parameter)
        model.zero_grad()
        sleep(outside_us)

    plain, marked = tmp_path / "plain", tmp_path / "marked.pt.trace.json"
    record(plain, train, steps=2)
    trace = json.loads(trace_file(plain).read_text())
    trace["modtime"]["found_steps"] = {"are_updated_by_hand": True}
    marked.write_text(json.dumps(trace))

    result = Result(marked)
    assert result.owned()["optimizer"] >= sum(inside_us[3:])  # the first three warmed up
    assert result.owned()["other"] >= sum(outside_us[3:])
    result.assert_adds_up("host", step_wall_us(plain))
    assert figures(load(marked).ops()) == figures(load(plain).ops())
    assert "no_optimizer_step" in Result(plain).notes
    assert not result.notes.keys() & {"no_optimizer_step", "skipped_update"}
