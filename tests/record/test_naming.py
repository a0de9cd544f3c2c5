"""The tree is the model's own, and its paths hold still."""

import gc
import json
import threading
import weakref

import pytest
import torch
from torch import nn
from torch.distributed.algorithms._checkpoint.checkpoint_wrapper import checkpoint_wrapper
from torch.profiler import profile, schedule

from tb_modtime import modtime_handler

from support.recording import Net, mlp, record, trace_file, training
from support.trees import Result


def linear():
    return nn.Linear(4, 4)


@pytest.mark.parametrize(
    "name",
    ['say "hi"', "a b", "naïve 層 🙂", "back\\slash", "tab\tnew\nline", "%41", "</script>", "x: y"],
)
def test_any_name(tmp_path, name):
    model = nn.Sequential()
    model.add_module(name, linear())
    result = record(tmp_path, training(model))
    assert result[f"Sequential.{name}"]["backward"]["host_us"] > 0

    # The trace is valid JSON, and holds the paths without the summary and even without its table.
    trace = json.loads(trace_file(tmp_path).read_bytes())
    for removed in ([], ["modtime"]):
        copy = tmp_path / "copy.json"
        copy.write_text(json.dumps({key: trace[key] for key in trace if key not in removed}))
        assert Result(copy).calls() == {"Sequential": 1, f"Sequential.{name}": 1}


def test_a_dot_in_a_name_does_not_merge_modules(tmp_path):
    model = Net(
        lambda net, x: getattr(net, "a.0")(net.a(x)), a=nn.Sequential(linear()), **{"a.0": linear()}
    )
    result = record(tmp_path, training(model))
    assert result.calls() == {"Net": 1, "Net.a": 1, "Net.a.0": 1, "Net.a.0#2": 1}


def test_lists_shared_reused_and_uncalled_modules(tmp_path):
    shared = linear()
    model = Net(
        lambda net, x: net.alias(net.layers[1](net.layers[0](net.layers[0](x)))),
        layers=nn.ModuleList([linear(), shared]),
        alias=shared,
        spare=linear(),
    )
    result = record(tmp_path, training(model))
    assert result.calls() == {
        **{"Net": 1, "Net.layers": 0, "Net.layers.0": 2, "Net.layers.1": 0, "Net.spare": 0},
        "Net.alias": 2,
    }
    assert result["Net.layers"]["reasons"] == {}
    assert result["Net.spare"]["reasons"] == {"forward": "not called", "backward": "not called"}
    assert result["Net"]["parameters"] == 3 * 20
    result.assert_adds_up("host", result.total["wall_us"])


def test_unregistered_modules_sit_under_their_caller(tmp_path):
    hidden = [linear(), linear()]
    model = Net(lambda net, x: nn.Tanh()(hidden[1](hidden[0](x))))
    result = record(tmp_path, training(model), steps=3)
    assert result.calls() == {"Net": 3, "Net.Linear": 3, "Net.Linear#2": 3, "Net.Tanh": 3}


def test_a_slice_of_a_sequential_does_not_take_its_layers(tmp_path):
    model = mlp()
    result = record(tmp_path, lambda: (model[:2](torch.ones(4)), model(torch.ones(4))), steps=2)
    assert result.calls() == {
        **{"Sequential": 2, "Sequential.0": 4, "Sequential.1": 4, "Sequential.2": 2},
        "Sequential#2": 2,
    }


def test_a_child_that_is_called_before_its_parent(tmp_path):
    model = mlp()
    result = record(tmp_path, lambda: (model[0](torch.ones(4)), model(torch.ones(4))))
    assert result.calls() == {
        "Sequential": 1,
        "Sequential.0": 2,
        "Sequential.1": 1,
        "Sequential.2": 1,
    }


def test_a_child_that_refers_to_its_parent(tmp_path):
    model = Net(lambda net, x: net.child(x), child=linear())
    model.child.owner = model
    assert record(tmp_path, training(model)).calls() == {"Net": 1, "Net.child": 1}


def test_roots_keep_their_names_across_cycles(tmp_path):
    generator, discriminator = nn.Sequential(linear()), nn.Sequential(linear(), nn.Tanh())
    with profile(
        schedule=schedule(wait=0, warmup=0, active=1, repeat=2),
        on_trace_ready=modtime_handler(tmp_path),
    ) as profiler:
        nn.MSELoss()(discriminator(generator(torch.ones(4))), torch.ones(4))
        profiler.step()
        nn.MSELoss()(discriminator(torch.ones(4)), torch.ones(4))
        profiler.step()
    first, second = (Result(tmp_path, cycle=cycle).calls() for cycle in (1, 2))
    paths = ["Sequential", "Sequential.0", "Sequential#2", "Sequential#2.0", "Sequential#2.1"]
    assert first == dict.fromkeys([*paths, "MSELoss"], 1)
    assert second == {**first, "Sequential": 0, "Sequential.0": 0}


def test_model_names_roots_that_are_never_called(tmp_path):
    model = nn.ModuleDict({"encoder": linear(), "decoder": linear()})

    def step():
        model["decoder"](model["encoder"](torch.ones(4)))

    assert record(tmp_path / "a", step).calls() == {"Linear": 1, "Linear#2": 1}
    assert record(tmp_path / "b", step, model=model).calls() == {
        **{"ModuleDict": 0, "ModuleDict.encoder": 1, "ModuleDict.decoder": 1}
    }
    names = {"first": model["encoder"], "second": model["decoder"]}
    assert record(tmp_path / "c", step, model=names).calls() == {"first": 1, "second": 1}


def test_wrappers_add_no_segment_and_no_call(tmp_path):
    inner = nn.Sequential(checkpoint_wrapper(nn.Sequential(linear(), nn.Tanh())))
    result = record(tmp_path, training(nn.DataParallel(inner)))
    assert result.calls() == {f"Sequential{name}": 1 for name in ("", ".0", ".0.0", ".0.1")}
    assert result["Sequential.0.0"]["recompute"]["host_us"] > 0


def test_a_model_that_is_freed_during_the_recording(tmp_path):
    with profile(on_trace_ready=modtime_handler(tmp_path)):
        model = mlp()
        training(model)()
        reference = weakref.ref(model)
        gc.disable()
        del model
        freed_at_once = reference() is None
        gc.enable()
    assert freed_at_once
    result = Result(tmp_path)
    assert result["Sequential"]["parameters"] == 4 * 8 + 8 + 8 * 2 + 2
    assert result["Sequential.2"]["backward"]["host_us"] > 0


def test_a_model_that_changes_during_the_recording(tmp_path):
    model = nn.Sequential(nn.LazyLinear(4), nn.Tanh())
    with profile(on_trace_ready=modtime_handler(tmp_path)):
        model(torch.ones(3))
        model[1] = nn.Sigmoid()
        model(torch.ones(3))
    result = Result(tmp_path)
    assert result.calls() == {
        "Sequential": 2,
        "Sequential.0": 2,
        "Sequential.1": 1,
        "Sequential.Tanh": 1,
    }
    assert (result["Sequential.0"]["class"], result["Sequential.0"]["parameters"]) == ("Linear", 16)


@pytest.mark.filterwarnings("ignore:.*torch.jit.script")
def test_layers_inside_torchscript_are_unknown_not_zero(tmp_path):
    result = record(tmp_path, training(nn.Sequential(torch.jit.script(mlp()))))
    assert (result["Sequential.0"]["class"], result["Sequential.0"]["calls"]) == ("Sequential", 1)
    assert result["Sequential.0.0"]["reasons"]["forward"] == "inside TorchScript"
    assert result["Sequential.0.0"]["forward"]["host_us"] is None


def test_calls_on_a_thread_that_the_profiler_ignores_say_so(tmp_path):
    worker_model = mlp()

    def step():
        worker = threading.Thread(target=training(worker_model))
        worker.start()
        worker.join()

    result = record(tmp_path, step)
    assert result["Sequential.0"]["reasons"]["forward"] == "calls not recorded"
    assert "profile_all_threads" in result.notes["unrecorded_calls"]


def test_a_parametrized_module_is_not_kept_alive(tmp_path):
    model = nn.utils.parametrizations.weight_norm(linear())
    record(tmp_path, training(model))
    reference = weakref.ref(model)
    del model
    gc.collect()
    assert reference() is None


def test_short_lived_models_of_one_class_but_different_layers_stay_apart(tmp_path):
    result = record(
        tmp_path,
        lambda: [nn.Sequential(make())(torch.ones(4)) for make in (nn.ReLU, linear)],
        steps=2,
    )
    assert [(path, row["class"], row["calls"]) for path, row in result.modules.items()] == [
        ("Sequential", "Sequential", 2),
        ("Sequential.0", "ReLU", 2),
        ("Sequential#2", "Sequential", 2),
        ("Sequential#2.0", "Linear", 2),
    ]


def test_a_container_that_comes_later_does_not_rename_the_model(tmp_path):
    model = nn.Sequential(linear())
    evaluator = Net(lambda net, x: net.model(x), model=model)
    with profile(
        schedule=schedule(wait=0, warmup=0, active=1, repeat=2),
        on_trace_ready=modtime_handler(tmp_path),
    ) as profiler:
        model(torch.ones(4))
        nn.Sequential(model, nn.Tanh())(torch.ones(4))
        profiler.step()
        evaluator(torch.ones(4))
        profiler.step()
    first, second = (Result(tmp_path, cycle=cycle) for cycle in (1, 2))
    assert (first["Sequential.0"]["class"], first["Sequential.0"]["calls"]) == ("Linear", 2)
    assert first["Sequential#2"]["parameters"] == 0
    assert second.calls() == {"Sequential": 1, "Sequential.0": 1, "Net": 1}


def test_data_parallel_replicas_count_for_their_originals(tmp_path):
    model = Net(lambda net, x: net.fc._replicate_for_data_parallel()(x), fc=nn.Tanh())
    assert record(tmp_path, lambda: model(torch.ones(4)), steps=2).calls() == {
        "Net": 2,
        "Net.fc": 2,
    }


def test_extra_repr_is_recorded_and_may_fail(tmp_path):
    class Broken(nn.ReLU):
        def extra_repr(self):
            raise RuntimeError

    model = nn.Sequential(nn.Linear(4, 2, bias=False), Broken())
    result = record(tmp_path, lambda: model(torch.ones(4)))
    assert result["Sequential.0"]["extra_repr"] == "in_features=4, out_features=2, bias=False"
    assert result["Sequential.1"]["extra_repr"] is None
