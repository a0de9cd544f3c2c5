"""Layers of planted length, against their own measurements."""

from functools import partial

import pytest
from torch.utils.checkpoint import checkpoint

from gpu.planted import Net, training
from gpu.recording import STEPS, assert_has_planted_costs, assert_is_complete, record
from support.trees import Result

pytestmark = pytest.mark.timed


@pytest.mark.parametrize("with_stack", [False, True], ids=["plain", "stacks"])
def test_each_cost_is_in_its_layer_and_phase(tmp_path_factory, with_stack):
    model = Net()
    folder = tmp_path_factory.mktemp("planted-stacks" if with_stack else "planted")
    record(folder, training(model, (4, 8)), with_stack=with_stack)
    assert_has_planted_costs(folder, {key: us[-STEPS:] for key, us in model.spent_us().items()})
    assert_is_complete(folder)


@pytest.mark.parametrize("use_reentrant", [False, True], ids=["plain", "reentrant"])
def test_checkpointing_repeats_forward_as_recompute(tmp_path_factory, use_reentrant):
    model = Net()
    checkpointed = partial(checkpoint, model, use_reentrant=use_reentrant)
    folder = tmp_path_factory.mktemp("checkpoint-reentrant" if use_reentrant else "checkpoint")
    record(folder, training(model, (4, 8), lambda x: checkpointed(x.clone().requires_grad_())))
    expected = {}
    for name in ("first", "second"):
        layer = getattr(model, name)
        both_forwards = layer.spent_us("forward")[-2 * STEPS :]
        expected[f"Net.{name} forward"] = both_forwards[::2]
        expected[f"Net.{name} recompute"] = both_forwards[1::2]
        expected[f"Net.{name} backward"] = layer.spent_us("backward")[-STEPS:]
    assert_has_planted_costs(folder, expected)
    assert Result(folder)["Net.first"]["calls"] == STEPS
    assert_is_complete(folder)
