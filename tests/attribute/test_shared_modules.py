"""A module that is used in several places has a row in each."""

import json

import pytest
import torch
from torch import nn
from torch.profiler import profile, tensorboard_trace_handler
from torch.utils.checkpoint import checkpoint

from tb_modtime import load

from support.recording import Net, Spin, record, step_wall_us, trace_file, training
from support.synthetic import analyse, events_of, write_trace
from support.trees import Result

PRODUCT = 2 * 3 * 4 * 4  # the FLOPs of `linear()` on the input of `training`


def linear():
    return nn.Linear(4, 4, bias=False)


def calling(module):
    """A module that calls this one without registering it."""
    return Net(lambda net, x: module(x))


def flops(result, path):
    return [result[path][phase]["flops"] for phase in ("forward", "backward", "recompute")]


def shared_paths(result):
    return [path for path, row in result.modules.items() if row["shared"]]


def test_blocks_that_share_an_activation(tmp_path):
    activation = nn.SiLU()
    model = nn.Sequential(*(nn.Sequential(linear(), activation) for _ in range(20)))
    result = record(tmp_path, training(model), steps=2)
    paths = dict(model.named_modules(prefix="Sequential", remove_duplicate=False))
    assert list(result.calls().items()) == [(path, 2) for path in paths]
    activations = [f"Sequential.{block}.1" for block in range(20)]
    assert shared_paths(result) == activations
    operators = load(tmp_path).ops(group_by="module", limit=0).to_dict()["operators"]
    for name in ("aten::silu", "aten::silu_backward"):
        calls = {row["module"]: row["calls"] for row in operators if row["name"] == name}
        assert calls == dict.fromkeys(activations, 2)
    result.assert_adds_up("host", step_wall_us(tmp_path))
    assert str(load(tmp_path).tree(unfold=True)).count("(1): SiLU (shared)") == 20
    assert Result(trace_file(tmp_path)).modules == result.modules


def test_a_tied_embedding_counts_once_in_its_ancestor(tmp_path):
    embedding = nn.Embedding(10, 4)
    model = Net(
        lambda net, x: net.encoder(x) + net.decoder(x) + net.decoder(x),
        shared=embedding,
        encoder=nn.Sequential(embedding, linear()),
        decoder=nn.Sequential(embedding),
    )
    result = record(tmp_path, lambda: model(torch.tensor([1])).sum().backward())
    assert {path: result[path]["calls"] for path in shared_paths(result)} == {
        **{"Net.shared": 0, "Net.encoder.0": 1, "Net.decoder.0": 2}
    }
    expected = {"Net": 56, "Net.shared": 40, "Net.encoder": 56, "Net.decoder": 40}
    assert {path: result[path]["parameters"] for path in expected} == expected
    memory = load(tmp_path).memory(limit=0).to_dict()
    sizes = {row["path"]: row["parameter_bytes"] for row in memory["modules"]}
    assert {path: sizes[path] / 4 for path in expected} == expected
    assert memory["total"]["parameter_bytes"] == 4 * 56


def test_the_innermost_running_module_that_registers_it_or_else_the_first(tmp_path):
    shared = nn.Tanh()
    model = Net(
        lambda net, x: net.stranger(net.listing(net.owner(x))),
        first=nn.Sequential(shared),
        helper=calling(shared),
        owner=Net(lambda net, x: model.helper(model.helper(x)), act=shared),
        listing=Net(lambda net, x: net.acts[0](x), acts=nn.ModuleList([shared])),
        stranger=Net(lambda net, x: shared(shared(shared(x)))),
    )
    result = record(tmp_path, lambda: model(torch.ones(4)))
    assert {path: result[path]["calls"] for path in shared_paths(result)} == {
        **{"Net.first.0": 3, "Net.owner.act": 2, "Net.listing.acts.0": 1}
    }


def test_one_row_if_called_from_elsewhere_or_listed_twice(tmp_path):
    twice = nn.Tanh()
    model = nn.Sequential(twice, calling(twice), twice)
    result = record(tmp_path, lambda: model(torch.ones(4)))
    assert result.calls() == {"Sequential": 1, "Sequential.0": 3, "Sequential.1": 1}
    assert shared_paths(result) == []


def test_two_roots_that_share_a_module(tmp_path):
    shared = linear()
    models = {"a": nn.Sequential(shared), "b": nn.Sequential(shared)}
    result = record(tmp_path, lambda: models["b"](torch.ones(4)), model=models)
    assert result.calls() == {"a": 0, "a.0": 0, "b": 1, "b.0": 1}


def test_a_freed_model_keeps_its_shared_rows(tmp_path):
    shared = nn.Tanh()

    def step():
        nn.Sequential(nn.Sequential(shared), nn.Sequential(shared))(torch.ones(4))

    assert record(tmp_path, step).calls() == {
        f"Sequential{name}": 1 for name in ("", ".0", ".0.0", ".1", ".1.0")
    }


def test_an_unregistered_module_has_a_row_under_each_caller(tmp_path):
    hidden = nn.Sequential(linear())
    model = nn.Sequential(linear(), calling(hidden), calling(hidden))
    step = training(lambda x: hidden(model(x)))
    result = record(tmp_path, step, record_shapes=True)
    places = ["Sequential.1.Sequential", "Sequential.2.Sequential", "Sequential#2"]
    assert set(shared_paths(result)) == {place + end for place in places for end in ("", ".0")}
    for place in places:
        assert flops(result, f"{place}.0") == [PRODUCT, 2 * PRODUCT, 0]


def test_what_an_unregistered_module_calls_is_numbered_anew_in_each_place(tmp_path):
    dispatcher = Net(lambda net, arguments: arguments[0](arguments[1]))

    def block():
        private = nn.Tanh()
        return Net(lambda net, x: dispatcher((private, x)))

    model = nn.Sequential(block(), block(), block())
    assert record(tmp_path, lambda: model(torch.ones(4))).calls() == {
        "Sequential": 1,
        **{f"Sequential.{n}{name}": 1 for n in range(3) for name in ("", ".Net", ".Net.Tanh")},
    }


def test_an_unregistered_module_that_calls_itself_has_one_row(tmp_path):
    hidden = Net(lambda net, x: net(x[1:]) if len(x) else x)
    model = nn.Sequential(calling(hidden))
    assert record(tmp_path, lambda: model(torch.ones(4))).calls() == {
        **{"Sequential": 1, "Sequential.0": 1, "Sequential.0.Net": 5}
    }


@pytest.mark.parametrize("reentrant", [False, True])
@pytest.mark.parametrize("levels", [1, 2])
def test_recomputed_calls_land_where_the_forward_calls_did(tmp_path, reentrant, levels):
    shared, hidden = linear(), linear()

    def body(net, x, levels=levels):
        if levels:
            return checkpoint(body, net, x, levels - 1, use_reentrant=reentrant).tanh()
        return hidden(net.shared(x)).tanh()

    model = nn.Sequential(linear(), *(Net(body, shared=shared) for _ in range(3)))
    result = record(tmp_path, training(model), record_shapes=True)
    paths = [f"Sequential.{block}.{name}" for block in (1, 2, 3) for name in ("shared", "Linear")]
    assert set(shared_paths(result)) == set(paths)
    for path in paths:
        assert flops(result, path) == [PRODUCT, 2 * PRODUCT, levels * PRODUCT]


def test_modules_that_register_each_other(tmp_path):
    a, b = Net(lambda net, x: net.other(x)), Net(lambda net, x: x + 1)
    a.other, b.other = b, a
    model = nn.Sequential(a, b)
    assert record(tmp_path, lambda: model(torch.ones(4))).calls() == {
        **{"Sequential": 1, "Sequential.0": 1, "Sequential.0.other": 1},
        **{"Sequential.1": 1, "Sequential.1.other": 0},
    }


def test_nested_sharing_stops_at_the_limit(tmp_path, monkeypatch):
    """Each of the 40 levels doubles the places of the one below."""
    monkeypatch.setenv("MODTIME_MAX_SHARED_ROWS", "100")
    model = linear()
    for _ in range(40):
        model = Net(
            lambda net, x: net.right(x), left=nn.Sequential(model), right=nn.Sequential(model)
        )
    result = record(tmp_path, training(model))
    assert len(result.modules) == 3 * 40 + 1 + 100
    assert sum(row["calls"] for row in result.modules.values() if row["class"] == "Linear") == 1
    assert result["Net"]["parameters"] == 16
    assert "MODTIME_MAX_SHARED_ROWS" in result.notes["too_many_shared_rows"]
    result.assert_adds_up("host", step_wall_us(tmp_path))


@pytest.mark.parametrize("damage", [{"children": {"0": {"x": 9}}}, {"unregistered": [-1]}])
def test_a_table_that_points_nowhere_is_not_used(tmp_path, damage):
    modules = [{"path": "Net", "name": "Net", "parent": None}]
    table = {"format_version": 1, "modules": modules, "labels": {"Net": 0}, **damage}
    result = Result(write_trace(tmp_path / "t.json", events_of("0..9 module Net"), modtime=table))
    assert result.calls() == {"Net": 1}
    assert "unreadable_module_table" in result.notes


def test_a_table_without_the_fields_for_sharing_gives_each_module_one_row(tmp_path):
    shared = nn.Tanh()
    model = nn.Sequential(nn.Sequential(shared), nn.Sequential(shared))
    record(tmp_path, lambda: model(torch.ones(4)))
    trace = json.loads(trace_file(tmp_path).read_text())
    del trace["modtime"]["children"], trace["modtime"]["unregistered"]
    (tmp_path / "old.json").write_text(json.dumps(trace))
    assert Result(tmp_path / "old.json").calls() == {
        **{"Sequential": 1, "Sequential.0": 1, "Sequential.0.0": 2, "Sequential.1": 1}
    }


def test_one_name_under_two_callers_in_a_trace_with_stacks(tmp_path):
    """torch numbers each class by itself, so two classes called `Linear` both have a `Linear_0`."""
    spin = Spin(forward_ms=30, backward_ms=10)
    slow_class = type("Linear", (nn.Module,), {"forward": lambda self, x: spin.forward(x)})
    attention, mlp = type("Attn", (nn.Sequential,), {}), type("Mlp", (nn.Sequential,), {})
    model = nn.Sequential(attention(linear()), mlp(slow_class()))
    with profile(with_stack=True, on_trace_ready=tensorboard_trace_handler(str(tmp_path))):
        training(model)()
    result = Result(tmp_path)
    assert result.calls() == {
        f"Sequential_0{name}": 1
        for name in ("", ".Attn_0", ".Mlp_0", ".Attn_0.Linear_0", ".Mlp_0.Linear_0")
    }
    for phase, (spent_us,) in spin.spent_us.items():
        assert result["Sequential_0.Mlp_0.Linear_0"][phase]["host_us"] >= spent_us


def test_one_name_inside_itself_and_recomputed_without_its_forward(tmp_path):
    result = analyse(
        tmp_path,
        """
        0..9 node Mm #1
          1..5 nn.Module: Linear_0
        10..90 nn.Module: Net_0
          20..50 nn.Module: Linear_0
            30..40 nn.Module: Linear_0
        """,
    )
    assert {name: time for name, time in result.owned().items() if "_0" in name} == {
        "Net_0 forward": 50,
        "Net_0.Linear_0 forward": 20,
        "Net_0.Linear_0 recompute": 4,
        "Net_0.Linear_0.Linear_0 forward": 10,
    }
