"""Operators that a checkpointed function runs itself, with real torch. FLOPs show the owner."""

import pytest
import torch
from torch import nn
from torch.profiler import record_function
from torch.utils.checkpoint import checkpoint, set_checkpoint_early_stop

from tb_modtime import load

from support.made_up_time import Spend
from support.recording import record
from support.trees import parts

TOKENS, WIDTH = 32, 8
ATTENTION = 2 * 2 * TOKENS * TOKENS * WIDTH  # two products
PROJECTION = 2 * TOKENS * WIDTH * 2


class Block(nn.Module):
    def __init__(self, reentrant, ends_in_a_module=True):
        super().__init__()
        self.reentrant, self.ends_in_a_module = reentrant, ends_in_a_module
        self.projection = nn.Sequential(nn.Linear(WIDTH, 2), nn.Tanh())

    def attend(self, x):
        projected = self.projection((x @ x.T).softmax(-1) @ x)
        return projected if self.ends_in_a_module else projected.exp()

    def forward(self, x):
        if self.reentrant is None:
            return self.attend(x)
        return checkpoint(self.attend, x, use_reentrant=self.reentrant)


def inputs():
    return torch.randn(TOKENS, WIDTH, requires_grad=True)


def flops(row):
    return [row[phase]["flops"] for phase in ("forward", "recompute", "backward")]


@pytest.mark.parametrize("ends_in_a_module", [True, False])
@pytest.mark.parametrize("reentrant", [True, False])
def test_they_are_the_recompute_of_the_module_that_called_checkpoint(
    tmp_path, reentrant, ends_in_a_module
):
    model = nn.Sequential(Block(reentrant, ends_in_a_module))
    result = record(tmp_path, lambda: model(inputs()).sum().backward(), record_shapes=True)
    both = ATTENTION + PROJECTION
    assert flops(result["Sequential.0.projection"]) == [PROJECTION, PROJECTION, 2 * PROJECTION]
    assert flops(result["Sequential.0"]) == [both, both, 2 * both]
    assert result["Sequential"]["recompute"]["host_self_us"] == 0
    assert "functional_recompute" not in result.notes
    for path, phase in (("Sequential.0", "recompute"), ("Sequential.0.projection", "backward")):
        footer = load(tmp_path).ops(module=path, phase=phase).to_dict()["total"]
        assert footer["host_us"] == pytest.approx(result[path][phase]["host_us"])


@pytest.mark.parametrize("reentrant", [True, False])
@pytest.mark.usefixtures("made_up_time")
def test_outside_any_module_they_do_not_go_to_the_module_that_needs_them(tmp_path, reentrant):
    spin, last = Spend(30, 0), nn.Linear(4, 4)

    def step():
        leaf = torch.ones(4, requires_grad=True)
        checkpoint(lambda x: last(spin.forward(x)), leaf, use_reentrant=reentrant).sum().backward()

    result = record(tmp_path, step)
    outside = result.outside["operators outside modules (backward)"]
    assert outside["host_us"] >= 0.99 * spin.spent_us["forward"][-1]


def test_a_backward_pass_that_builds_a_graph_is_no_recompute(tmp_path):
    model = Block(reentrant=None)

    def step():
        leaf = inputs()
        (gradient,) = torch.autograd.grad(model(leaf).sum(), leaf, create_graph=True)
        gradient.square().sum().backward()

    assert record(tmp_path, step)["Block"]["recompute"]["host_us"] == 0


@pytest.mark.usefixtures("made_up_time")
def test_a_checkpoint_in_such_a_pass_gets_a_note(tmp_path):
    spin, last = Spend(30, 0), nn.Linear(4, 4)

    def step():
        leaf = torch.ones(4, requires_grad=True)
        output = checkpoint(lambda x: last(spin.forward(x)), leaf, use_reentrant=False)
        torch.autograd.grad(output.sum(), leaf, create_graph=True)

    assert "functional_recompute" in record(tmp_path, step).notes


class Around(nn.Module):
    """Checkpoints a function that has one product of its own, and then calls the inner module."""

    PRODUCT = 2 * TOKENS * WIDTH * WIDTH

    def __init__(self, inner, reentrant=False):
        super().__init__()
        self.inner, self.reentrant = inner, reentrant

    def function(self, x):
        return self.inner(x @ torch.ones(WIDTH, WIDTH))

    def forward(self, x):
        return checkpoint(self.function, x, use_reentrant=self.reentrant)


def own_recompute(result, path):
    below = [row for row in result.modules.values() if row["parent"] == path]
    return result[path]["recompute"]["flops"] - sum(row["recompute"]["flops"] for row in below)


@pytest.mark.parametrize("ends_in_a_module", [True, False])
def test_each_of_three_nested_functions_counts_for_its_own_caller(tmp_path, ends_in_a_module):
    model = Around(Around(Block(False, ends_in_a_module)))
    result = record(tmp_path, lambda: model(inputs()).sum().backward(), record_shapes=True)
    paths = ("Around", "Around.inner", "Around.inner.inner")
    assert [own_recompute(result, path) for path in paths] == [Around.PRODUCT] * 2 + [ATTENTION]
    assert "nested_recompute" not in result.notes


@pytest.mark.parametrize(("outer", "inner"), [(False, True), (True, False)])
def test_so_it_does_with_a_reentrant_one(tmp_path, outer, inner):
    """The outer function gets through the inner one, which then runs once more."""
    model = Around(Block(inner), outer)
    result = record(tmp_path, lambda: model(inputs()).sum().backward(), record_shapes=True)
    assert own_recompute(result, "Around") == Around.PRODUCT
    assert own_recompute(result, "Around.inner") == 2 * ATTENTION


def test_an_inner_functions_modules_keep_their_caller_under_stack_names(tmp_path):
    block = Block(False)
    block.before = nn.Tanh()
    block.attend = lambda x: block.projection(block.before(x))
    model = Around(block)
    handler = torch.profiler.tensorboard_trace_handler(str(tmp_path))
    result = record(
        tmp_path, lambda: model(inputs()).sum().backward(), handler=handler, with_stack=True
    )
    assert [path for path in result.modules if path.count(".") == 1] == ["Around_0.Block_0"]
    assert result["Around_0.Block_0.Tanh_0"]["recompute"]["host_us"] > 0


@pytest.mark.parametrize("ends_in_a_module", [True, False])
@pytest.mark.parametrize("inner", [False, None], ids=["nested", "single"])
def test_a_note_says_when_the_outer_function_did_not_stop_early(tmp_path, inner, ends_in_a_module):
    model = Around(Block(inner, ends_in_a_module))
    with set_checkpoint_early_stop(False):
        result = record(tmp_path, lambda: model(inputs()).sum().backward(), record_shapes=True)
    is_nested = inner is not None
    assert ("nested_recompute" in result.notes) == is_nested
    assert own_recompute(result, "Around") == Around.PRODUCT + is_nested * ATTENTION
    assert own_recompute(result, "Around.inner") == ATTENTION


class Varied(nn.Module):
    def __init__(self, attend, reentrant):
        super().__init__()
        self.attend, self.reentrant, self.projection = attend, reentrant, nn.Linear(WIDTH, 2)

    def both(self, x):
        with record_function("attention"):
            attended = self.attend(x)
        with record_function("projection"):
            return self.projection(attended)

    def forward(self, x):
        with record_function("around"):
            return checkpoint(self.both, x, use_reentrant=self.reentrant)


def attention(x):
    return (x @ x.T).softmax(-1) @ x


def without_gradient(x):
    with torch.no_grad():
        return attention(x)


@pytest.mark.parametrize("reentrant", [True, False])
@pytest.mark.parametrize(
    "make_attention",
    [
        pytest.param(lambda: without_gradient, id="no_grad"),
        pytest.param(
            lambda: torch.compile(attention, backend="aot_eager"),
            id="compiled",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_so_are_operators_without_autograd_and_compiled_ones(tmp_path, make_attention, reentrant):
    model = Varied(make_attention(), reentrant)
    result = record(tmp_path, lambda: model(inputs()).sum().backward(), record_shapes=True)
    own, whole = (result[path]["recompute"]["flops"] for path in ("Varied.projection", "Varied"))
    assert whole - own == ATTENTION
    assert result["Varied.projection"]["backward"]["flops"] <= 2 * PROJECTION


@pytest.mark.parametrize("reentrant", [True, False])
def test_ranges_in_a_checkpointed_function_keep_their_phases(tmp_path, reentrant):
    model = Varied(attention, reentrant)
    result = record(tmp_path, lambda: model(inputs()).sum().backward(), record_shapes=True)
    assert result["Varied.projection"]["parts"] == []
    own = parts(result["Varied"]["parts"])
    phases = {phase for label in own if label.endswith("attention") for phase in own[label]}
    assert phases == {"forward", "recompute", "backward"}
    assert own["around > attention"].keys() >= {"forward", "backward"}

    def selected(name):
        return flops(load(tmp_path).tree(range=name).to_dict()["modules"][0])

    assert selected("attention") == [ATTENTION, ATTENTION, 2 * ATTENTION]
    assert selected("projection")[1] <= PROJECTION  # a checkpoint may stop before its last product
    assert selected("around") == flops(result["Varied"])


def test_a_hook_that_turns_autograd_on_is_no_recompute(tmp_path):
    def hook(gradient):
        with torch.enable_grad():
            return (gradient.detach().requires_grad_() * 2).detach()

    class Doubling(nn.Module):
        def forward(self, x):
            doubled = x * 2
            doubled.register_hook(hook)
            return doubled

    model = Doubling()
    result = record(tmp_path, lambda: model(inputs()).sum().backward())
    assert result["Doubling"]["recompute"]["host_us"] == 0
