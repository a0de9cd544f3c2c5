"""Attribution of real recordings, against costs that the layers plant on a made-up clock."""

import re
import threading

import pytest
import torch
from torch import nn
from torch._C._profiler import _ExperimentalConfig
from torch.profiler import tensorboard_trace_handler
from torch.utils.checkpoint import checkpoint
from torch.utils.data import DataLoader

from tb_modtime.samples.resnet18 import ResNet

from support.made_up_time import Spend
from support.recording import mlp, record, spans_of, step_wall_us, trace_file, training
from support.synthetic import NODE
from support.trees import Result


def leaf():
    return torch.ones(3, 4, requires_grad=True)


def spent(layer, phase, last):
    return pytest.approx(sum(layer.spent_us[phase][-last:]), rel=0.01)


def nodes_us(folder, *names):
    spans = spans_of(trace_file(folder))
    found = [span["dur"] for span in spans if span["name"] in [NODE + name for name in names]]
    assert found
    return pytest.approx(sum(found))


def test_every_module_of_resnet18_has_both_times_under_its_real_path(resnet_run):
    result = Result(resnet_run)
    model = ResNet()
    expected = {f"ResNet.{name}".rstrip("."): module for name, module in model.named_modules()}
    assert len(expected) == 68
    assert list(result.modules) == [*expected, "CrossEntropyLoss"]
    for path, module in expected.items():
        row = result[path]
        assert row["forward"]["host_us"] > 0
        assert row["backward"]["host_us"] > 0
        assert row["class"] == type(module).__name__
        assert row["parameters"] == sum(p.numel() for p in module.parameters())
        assert row["calls"] == (6 if path.endswith(("0.relu", "1.relu")) else 3)
    assert result["ResNet"]["parameters"] == 11_689_512
    assert result.json["steps"] == [2, 3, 4]
    result.assert_adds_up("host", step_wall_us(resnet_run))


@pytest.mark.usefixtures("made_up_time")
@pytest.mark.parametrize("ours", [True, False], ids=["modtime_handler", "with_stack"])
def test_slow_layers_are_reported_within_one_percent(tmp_path, ours):
    model = nn.Sequential(Spend(70, 150), nn.Sequential(Spend(120, 90)))
    if ours:
        result = record(tmp_path, lambda: model(leaf()).sum().backward(), steps=3)
        paths = ["Sequential.0", "Sequential.1.0"]
    else:
        result = record(
            tmp_path,
            lambda: model(leaf()).sum().backward(),
            steps=3,
            handler=tensorboard_trace_handler(str(tmp_path)),
            with_stack=True,
        )
        paths = ["Sequential_0.Spend_0", "Sequential_0.Sequential_1.Spend_1"]
    for path, layer in zip(paths, (model[0], model[1][0]), strict=True):
        for phase in ("forward", "backward"):
            assert result[path][phase]["host_us"] == spent(layer, phase, 3)
    result.assert_adds_up("host", step_wall_us(tmp_path))


def test_our_markers_win_over_python_frames(tmp_path):
    result = record(tmp_path, training(mlp()), with_stack=True)
    assert result.calls() == {f"Sequential{name}": 1 for name in ("", ".0", ".1", ".2")}


@pytest.mark.usefixtures("made_up_time")
@pytest.mark.parametrize("reentrant", [True, False])
def test_checkpointing_shows_as_recompute(tmp_path, reentrant):
    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.block = nn.Sequential(Spend(200, 300), nn.Linear(4, 4), nn.Tanh())

        def forward(self, x):
            return checkpoint(self.block, x, use_reentrant=reentrant)

    model = Net()
    result = record(tmp_path, lambda: model(leaf()).sum().backward())
    row, (*_, forward_us, recompute_us) = result["Net.block.0"], model.block[0].spent_us["forward"]
    assert row["calls"] == 1
    assert row["forward"]["host_us"] == pytest.approx(forward_us, rel=0.01)
    assert row["recompute"]["host_us"] == pytest.approx(recompute_us, rel=0.01)
    assert row["backward"]["host_us"] == spent(model.block[0], "backward", 1)
    assert result["Net.block.1"]["backward"]["host_us"] > 0
    assert "functional_recompute" not in result.notes
    result.assert_adds_up("host", step_wall_us(tmp_path))


def test_an_in_place_operation_on_a_view_owns_its_backward(tmp_path):
    # On 3-D input Linear returns a view, so the ReLU's node is a CopySlices that no operator names.
    model = nn.Sequential(nn.Linear(4, 8), nn.ReLU(inplace=True))
    result = record(tmp_path, training(model, (2, 3, 4)))
    assert result["Sequential.1"]["backward"]["host_us"] == nodes_us(
        tmp_path, "torch::autograd::CopySlices", "AsStridedBackward0"
    )


def test_accumulate_grad_goes_to_the_module_that_used_the_parameter(tmp_path):
    model = nn.Sequential(nn.Tanh(), nn.Linear(4, 4), nn.Sigmoid())
    result = record(tmp_path, training(model))
    assert result["Sequential.1"]["backward"]["host_us"] == nodes_us(
        tmp_path, "AddmmBackward0", "TBackward0", "torch::autograd::AccumulateGrad"
    )
    assert result["Sequential.2"]["backward"]["host_us"] == nodes_us(tmp_path, "SigmoidBackward0")
    assert result["Sequential.0"]["reasons"] == {"backward": "no gradient needed"}


def test_autocast_casts_belong_to_their_module(tmp_path):
    model = nn.Sequential(nn.Linear(4, 4), nn.Tanh())

    def step():
        with torch.autocast("cpu", torch.bfloat16):
            loss = model(torch.ones(3, 4)).sum()
        loss.backward()

    result = record(tmp_path, step)
    assert result["Sequential.0"]["backward"]["host_us"] == nodes_us(
        tmp_path,
        *("AddmmBackward0", "TBackward0", "ToCopyBackward0", "torch::autograd::AccumulateGrad"),
    )


@pytest.mark.usefixtures("made_up_time")
def test_gradient_accumulation_and_a_retained_graph(tmp_path):
    model = nn.Sequential(Spend(100, 80), Spend(130, 50))

    def step():
        for _ in range(2):
            loss = model(leaf()).sum()
            loss.backward(retain_graph=True)
            loss.backward()

    result = record(tmp_path, step)
    for index, layer in enumerate(model):
        row = result[f"Sequential.{index}"]
        assert row["calls"] == 2
        assert row["forward"]["host_us"] == spent(layer, "forward", 2)
        assert row["backward"]["host_us"] == spent(layer, "backward", 4)


def test_double_backward_goes_to_the_module_of_the_first(tmp_path):
    model = nn.Sequential(nn.Tanh(), nn.Sigmoid())

    def step():
        x = leaf()
        (gradient,) = torch.autograd.grad(model(x).sum(), x, create_graph=True)
        torch.autograd.grad(gradient.sum(), x)

    result = record(tmp_path, step)
    assert result["Sequential.0"]["backward"]["host_us"] == nodes_us(
        tmp_path, "TanhBackward0", "TanhBackwardBackward0", "torch::autograd::AccumulateGrad"
    )
    assert result["Sequential.1"]["backward"]["host_us"] == nodes_us(
        tmp_path, "SigmoidBackward0", "SigmoidBackwardBackward0"
    )


@pytest.mark.parametrize(
    ("mode", "reason"),
    [
        (torch.no_grad, "no gradient needed"),
        (torch.inference_mode, "no gradient needed"),
        (torch.enable_grad, "no backward pass"),
    ],
)
def test_forward_only(tmp_path, mode, reason):
    model = mlp()
    with mode():
        result = record(tmp_path, lambda: model(torch.ones(3, 4)))
    assert [row["reasons"] for row in result.modules.values()] == [{"backward": reason}] * 4


@pytest.mark.usefixtures("made_up_time")
def test_backward_on_another_thread(tmp_path):
    model = nn.Sequential(Spend(20, 300), Spend(40, 200))

    def step():
        worker = threading.Thread(target=model(leaf()).sum().backward)
        worker.start()
        worker.join()

    config = _ExperimentalConfig(profile_all_threads=True)
    result = record(tmp_path, step, experimental_config=config)
    assert (
        len({span["tid"] for span in spans_of(trace_file(tmp_path)) if "Spin" in span["name"]}) == 2
    )
    for index, layer in enumerate(model):
        assert result[f"Sequential.{index}"]["backward"]["host_us"] == spent(layer, "backward", 1)
    result.assert_adds_up("host", step_wall_us(tmp_path))


@pytest.mark.usefixtures("made_up_time")
def test_data_loading_and_the_optimizer_are_outside_rows(tmp_path):
    clock = Spend(150, 100)

    class SlowData:
        def __len__(self):
            return 1

        def __getitem__(self, index):
            clock.spin("forward")
            return torch.ones(4)

    class SlowOptimizer(torch.optim.Optimizer):
        def step(self):
            clock.spin("backward")

    model = mlp()
    optimizer = SlowOptimizer(model.parameters(), {})

    def step():
        for batch in DataLoader(SlowData()):
            model(batch).sum().backward()
            optimizer.step()

    result = record(tmp_path, step, steps=2)
    assert result.outside["data loading"]["host_us"] == spent(clock, "forward", 2)
    assert result.outside["optimizer"]["host_us"] == spent(clock, "backward", 2)


@pytest.mark.filterwarnings("ignore:.*torch.jit.script")
def test_a_warmed_up_torchscript_block_owns_its_backward(tmp_path):
    model = nn.Sequential(nn.Linear(4, 4), torch.jit.script(Gate()), nn.Linear(4, 4))
    step = training(model)
    for _ in range(5):
        step()
    result = record(tmp_path, step)
    spans = spans_of(trace_file(tmp_path))
    (node,) = (
        span for span in spans if re.match(NODE + ".*DifferentiableGraphBackward", span["name"])
    )
    assert result["Sequential.1"]["backward"]["host_us"] == pytest.approx(node["dur"])


class Gate(nn.Module):
    def forward(self, x):
        return (x.tanh() * x.sigmoid()).relu() * x


def test_a_tensor_hook_that_runs_an_operator_leaves_the_node_with_its_module(tmp_path):
    model = nn.Sequential(mlp())

    def step():
        output = model(torch.randn(3, 4))
        output.register_hook(lambda gradient: gradient * 2)
        output.sum().backward()

    result = record(tmp_path, step, record_shapes=True)
    assert result["Sequential.0.2"]["backward"]["flops"] == 2 * 2 * 3 * 8 * 2
    assert any(span["name"] == "aten::mul" for span in spans_of(trace_file(tmp_path)))
