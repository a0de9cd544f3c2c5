"""The peak by purpose, against arithmetic. Device events are synthetic."""

import copy
import gc
import json
import sys
import weakref
from functools import partial

import numpy as np
import pytest
import torch
from torch import nn
from torch.profiler import profile

from tb_modtime import ModtimeError, load, measure, modtime_handler
from tb_modtime.cli.main import main

from support.asking import ask
from support.files import FIXTURES
from support.peaks import budget_of, peak_of, with_memory
from support.recording import Net, record, trace_file, training
from support.synthetic import allocator, drawn, with_costs
from support.text import table_rows, unwrapped

WIDTH, BATCH, LAYERS, FLOAT = 128, 1024, 3, 4
WEIGHT, FEATURES = WIDTH * WIDTH * FLOAT, BATCH * WIDTH * FLOAT
SCALARS = 64  # the loss, its gradient, and the like


def tanh_layers():
    pairs = ((nn.Linear(WIDTH, WIDTH, bias=False), nn.Tanh()) for _ in range(LAYERS))
    return nn.Sequential(*(layer for pair in pairs for layer in pair))


def loop(make_optimizer, *, batch=BATCH, keeps_gradients=False, model=None):
    model, features = model or tanh_layers(), torch.ones(batch, WIDTH)
    optimizer = make_optimizer(model.parameters(), lr=0.1)

    def step():
        optimizer.zero_grad(set_to_none=not keeps_gradients)
        model(features).sum().backward()
        optimizer.step()

    return step


@pytest.mark.parametrize("keeps_gradients", [False, True])
@pytest.mark.parametrize(
    ("optimizer", "state"),
    [
        (torch.optim.SGD, 0),
        (partial(torch.optim.SGD, momentum=0.9), LAYERS * WEIGHT),
        (torch.optim.AdamW, LAYERS * (2 * WEIGHT + FLOAT)),
    ],
)
def test_the_budget_equals_arithmetic_in_every_step(tmp_path, optimizer, state, keeps_gradients):
    """The peak is in the last layer's backward, with the gradients of its output and input."""
    ours = with_memory(tmp_path, loop(optimizer, keeps_gradients=keeps_gradients), 3)
    expected = {
        "parameters": LAYERS * WEIGHT,
        "gradients": LAYERS * WEIGHT if keeps_gradients else WEIGHT,
        "optimizer": state,
        "activations": (LAYERS - 1) * FEATURES,
        "temporary": 2 * FEATURES + WEIGHT * keeps_gradients,
        "other": FEATURES,
    }
    for step in ours.steps:
        budget = budget_of(ours, steps=step)
        assert budget == pytest.approx(expected, abs=SCALARS)
        assert (budget["parameters"], budget["optimizer"]) == (LAYERS * WEIGHT, state)
        assert sum(budget.values()) == peak_of(ours)


def test_earlier_recordings_in_the_process_change_no_peak(tmp_path):
    step = loop(torch.optim.AdamW, batch=1)
    peaks = []
    for steps in (1, 3, 1, 2):
        peaks.append(peak_of(with_memory(tmp_path, step, steps)))
        step()  # frees what the recording made, while torch is not looking
    # With one sample, the peak is in the update, which needs two temporaries and an earlier one.
    assert len(set(peaks)) == 1
    assert peaks[0] == pytest.approx((4 * LAYERS + 3) * WEIGHT, abs=1024)


def test_state_that_is_made_in_the_recording_is_state(tmp_path):
    step = loop(torch.optim.AdamW, batch=1)
    with profile(on_trace_ready=modtime_handler(tmp_path), profile_memory=True):
        step()
    budget = budget_of(load(tmp_path))
    assert (budget["parameters"], budget["gradients"]) == (LAYERS * WEIGHT, LAYERS * WEIGHT)
    assert budget["optimizer"] == LAYERS * (2 * WEIGHT + FLOAT)


def test_the_budget_by_module_and_its_curve_add_up(tmp_path):
    ours = with_memory(tmp_path, loop(torch.optim.AdamW, keeps_gradients=True))
    memory = ours.memory(show="budget").to_dict()
    rows = {row["path"]: row for row in memory["modules"] + memory["outside"]}
    first = [rows["Sequential.0"][f"budget_{name}"] for name in memory["budget"]]
    assert first == [WEIGHT, WEIGHT, 2 * WEIGHT + FLOAT, 0, 0, 0]
    assert rows["Sequential.1"]["budget_activations_bytes"] == FEATURES
    for name, size in memory["budget"].items():
        assert sum(row[f"budget_{name}"] for row in rows.values() if not row["parent"]) == size
    assert budget_of(ours, module="0")["optimizer"] == 2 * WEIGHT + FLOAT
    assert "(0): Linear 64.0 KiB 64.0 KiB 128 KiB 0 0 0 7.5%" in table_rows(
        ours.memory(show="budget", unfold=True, wide=True)
    )
    curve = ask(ours, "curve", pixels=50)
    assert list(map(sum, zip(*curve.by_purpose.values(), strict=True))) == curve.allocated
    at_peak = curve.allocated.index(peak_of(ours))
    assert {name: level[at_peak] for name, level in curve.by_purpose.items()} == budget_of(ours)


def test_the_logits_are_named_without_the_trace(tmp_path):
    model = nn.Sequential(nn.Linear(4, 4), nn.Linear(4, 1000))

    def step():
        logits = model(torch.ones(500, 4))
        logits.sum().backward()

    record(tmp_path, step, profile_memory=True)
    trace_file(tmp_path).unlink()
    memory = load(tmp_path).memory()
    logits = {"module": "Sequential.1", "name": "aten::linear", "phase": "forward"}
    assert logits | {"purpose": "activations", "bytes": 2_000_000} in memory.to_dict()["largest"]
    assert "Sequential.1: aten::linear Activations 1.91 MiB" in table_rows(memory)


def test_shared_bytes_count_once_and_a_model_that_does_not_run_is_other(tmp_path):
    model, flat = tanh_layers(), torch.zeros(3, WIDTH, WIDTH)
    average = copy.deepcopy(model)
    model[0].weight.data, model[2].weight.data = flat[0], flat[1]
    model[4].weight = model[0].weight
    ours = with_memory(tmp_path, loop(torch.optim.SGD, model=model))
    budget = budget_of(ours)
    assert (budget["parameters"], budget_of(ours, module="2")["parameters"]) == (2 * WEIGHT, WEIGHT)
    assert budget["other"] == FEATURES + WEIGHT + sum(p.nbytes for p in average.parameters())


def test_parameters_that_an_update_replaces_stay_parameters(tmp_path):
    model, features = tanh_layers(), torch.ones(BATCH, WIDTH)

    def step():
        model.zero_grad()
        model(features).sum().backward()
        for weight in model.parameters():
            weight.data = weight.data - 0.1 * weight.grad

    ours = with_memory(tmp_path, step, 3)
    assert [budget_of(ours, steps=n)["parameters"] for n in ours.steps] == [LAYERS * WEIGHT] * 3


def test_an_optimizer_that_cannot_be_found_is_unknown_and_not_zero(tmp_path):
    step = loop(torch.optim.AdamW)
    gc.freeze()
    ours = with_memory(tmp_path, step)
    assert (budget_of(ours)["parameters"], budget_of(ours)["optimizer"]) == (LAYERS * WEIGHT, None)
    assert "Optimizer state unknown" in table_rows(ours.memory())


def test_measure_counts_none_of_its_own_copies():
    ours = measure(tanh_layers(), torch.ones(BATCH, WIDTH), profile_memory=True)
    assert budget_of(ours)["parameters"] == LAYERS * WEIGHT
    # The input, the gradient from which backward starts, and the generator's state of 5 kB.
    assert budget_of(ours)["other"] == pytest.approx(2 * FEATURES, abs=6000)


def test_very_many_small_tensors_are_added_up(tmp_path):
    samples = [torch.ones(2) for _ in range(10_500)]
    ours = with_memory(tmp_path, loop(torch.optim.SGD), 1)
    assert budget_of(ours)["other"] == FEATURES + len(samples) * 2 * FLOAT


def test_no_tensor_is_kept_copied_or_asked_anything(tmp_path):
    asked = []

    class Watchful(torch.Tensor):
        @classmethod
        def __torch_function__(cls, function, types, args=(), kwargs=None):
            asked.append(function)
            return super().__torch_function__(function, types, args, kwargs)

    kept = [torch.ones(3).as_subclass(Watchful), torch.ones(3)._lazy_clone(), torch.ones(9)]
    model, earlier = tanh_layers(), weakref.ref(kept[-1].untyped_storage())
    with profile(on_trace_ready=modtime_handler(tmp_path), profile_memory=True):
        kept.pop()
        output = weakref.ref(model(torch.ones(WIDTH)).untyped_storage())
        assert (earlier(), output()) == (None, None)
    assert (asked, torch._C._is_cow_tensor(kept[1])) == ([], True)


def test_a_tracers_sizes_stay_symbolic(tmp_path):
    model, example = tanh_layers(), (torch.ones(8, WIDTH),)

    def exported():
        return torch.export.export(model, example, dynamic_shapes=[{0: torch.export.Dim("batch")}])

    before = exported()
    with profile(on_trace_ready=modtime_handler(tmp_path), profile_memory=True):
        within = exported()
    for program in (before, within):
        *_, features = program.graph.find_nodes(op="placeholder")
        assert str(features.meta["val"].shape[0].node.expr).startswith("s")


def test_a_function_that_is_defined_in_forward_is_not_kept(tmp_path):
    references = []

    def body(_, features):
        scale = torch.ones(4)
        references.append(weakref.ref(scale))

        class Scaling(torch.autograd.Function):
            forward = staticmethod(lambda _, given: given * scale)
            backward = staticmethod(lambda _, gradient: gradient * scale)

        return Scaling.apply(features)

    model = nn.Sequential(nn.Linear(4, 4), Net(body))
    with_memory(tmp_path, training(model))
    gc.collect()
    assert [reference() for reference in references] == [None] * 3


def test_overlapping_slices_of_an_array_count_once(tmp_path):
    series = np.ones(10_000, np.float32)
    windows = [torch.from_numpy(series[start:]) for start in range(20)]
    ours = with_memory(tmp_path, loop(torch.optim.SGD), 1)
    assert budget_of(ours)["other"] == FEATURES + windows[0].nbytes


def test_noting_a_free_runs_no_python_in_which_a_signal_would_be_lost(tmp_path):
    kept, called = [torch.ones(1000)], []
    with profile(on_trace_ready=modtime_handler(tmp_path), profile_memory=True):
        sys.setprofile(lambda frame, event, _: called.append(frame) if event == "call" else None)
        kept.pop()
        sys.setprofile(None)
        kept.append(torch.ones(10))
    assert called == []
    assert ask(load(tmp_path), "curve").allocated[-1] == 10 * FLOAT


def test_the_time_of_a_note_is_the_recordings_cost_and_no_operator(tmp_path):
    drawing = "0..100 ProfilerStep#1\n  10..90 module Net\n    50..80 modtime memory"
    ours = drawn(tmp_path, drawing, **with_costs())
    total = ours.tree().to_dict()["total"]
    assert total["recording_us"] == pytest.approx(30, abs=0.01)
    assert ours.tree().to_dict()["modules"][0]["path"] == "Net"
    assert "modtime memory" not in ours.tree().to_json() + ours.ops().to_json()


def test_notes_that_lost_their_ranges_are_not_guessed_at(tmp_path):
    record(tmp_path, loop(torch.optim.SGD), profile_memory=True)
    trace = json.loads(trace_file(tmp_path).read_text())
    events = trace["traceEvents"]
    events.remove(next(event for event in events if event["name"] == "modtime memory"))
    (tmp_path / "edited.json").write_text(json.dumps(trace))
    ours = load(tmp_path / "edited.json")
    assert budget_of(ours)["parameters"] is None
    with pytest.raises(ModtimeError, match="does not say which tensors existed"):
        ours.whatif(batch=2)


def test_another_handlers_trace_has_unknowns_and_still_adds_up(tmp_path):
    drawing = "0..90 ProfilerStep#1\n  10..20 module Net\n  50..60 node Mm"
    changes = (11, 1, 100), (51, 2, 20), (52, 3, 3), (53, 3, -3), (54, 1, -100)
    ours = drawn(tmp_path, drawing, allocator(*changes))
    assert list(budget_of(ours).values()) == [None, 20, None, 100, 3, 1000]
    assert "cannot tell the parameters" in unwrapped(ours.memory())


def test_a_released_summary_has_no_budget_and_says_so():
    memory = load(FIXTURES / "version-2" / "compiled" / "w.1.modtime.json").memory().to_dict()
    assert memory["peak"] is not None
    assert memory["budget"] is None
    assert "no_budget" in [note["code"] for note in memory["notes"]]


def test_the_gate_sees_the_optimizer_and_never_mixes_two_kinds_of_peak(tmp_path, capsys):
    sgd = with_memory(tmp_path, loop(torch.optim.SGD, batch=1)).path
    gc.collect()
    adam = with_memory(tmp_path, loop(torch.optim.AdamW, batch=1)).path
    assert main(["diff", sgd, adam, "--fail-memory-above", "90%"]) == 1
    with profile(profile_memory=True) as profiler:
        loop(torch.optim.SGD, batch=1)()
    profiler.export_chrome_trace(foreign := str(tmp_path / "foreign.json"))
    for pair in ((foreign, sgd), (sgd, foreign)):
        assert main(["diff", *pair, "--fail-memory-above", "5%"]) == 2
        assert "foreign.json: its peak on the CPU leaves out" in unwrapped(capsys.readouterr().err)
    diff = load(sgd).diff(foreign).to_dict()
    assert diff["memory"] is None
    assert "different_memory" in [note["code"] for note in diff["notes"]]
