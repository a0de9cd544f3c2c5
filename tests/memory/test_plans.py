"""What `--fit` chooses, what is refused, and the step's new time. Device events are synthetic."""

import itertools
import json
import random

import pytest
import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

from tb_modtime import ModtimeError, load
from tb_modtime.analysis.fit import plan
from tb_modtime.cli.main import main
from tb_modtime.options.whatif import parse_size

from support.asking import ask
from support.memory_models import JOBS, Job, squared, training_step
from support.peaks import peak_of, with_memory
from support.recording import Net, mlp, record, training
from support.synthetic import allocator, events_of, write_trace
from support.text import unwrapped


def block(width, last=nn.Identity):
    return nn.Sequential(nn.Linear(32, width), nn.GELU(), nn.Linear(width, 32), last())


def uneven(folder, widths, **how):
    def build():
        return nn.Sequential(*(block(w, nn.ReLU if w % 3 else nn.Identity) for w in widths))

    job = Job(build, lambda batch: [torch.ones(batch, 32)], squared, "")
    return with_memory(folder, training_step(job, 512, **how))


def outcome(ours, **question):
    answer = ours.whatif(**question).to_dict()
    return answer["memory"]["new_bytes"], -answer["gain_us"]


@pytest.mark.slow
@pytest.mark.parametrize("how", [{}, {"autocast": True, "passes": 2}])
def test_the_plan_equals_an_exhaustive_search(tmp_path, how):
    ours = uneven(tmp_path, [96, 256, 64, 192, 128], **how)
    subsets = (each for size in range(6) for each in itertools.combinations("01234", size))
    tried = {subset: outcome(ours, checkpoint=subset, batch=1.5) for subset in subsets}
    peaks = sorted({peak for peak, _ in tried.values()})
    for limit in [peaks[0] - 1, *peaks[::3]]:
        found = ours.whatif(fit=limit, batch=1.5).to_dict()
        fitting = [each for each in tried if tried[each][0] <= max(limit, peaks[0])]
        best = min(fitting, key=lambda each: tried[each][1])
        assert found["checkpoint"] == [f"Sequential.{name}" for name in best]
        assert found["fit"]["fits"] == (limit >= peaks[0])


@pytest.mark.slow
def test_the_search_for_many_blocks_fits_whenever_trying_all_does_and_has_none_to_spare(
    tmp_path, monkeypatch
):
    ours = uneven(tmp_path, random.Random(0).choices(range(40, 400), k=12))
    lowest, highest = outcome(ours, fit=1)[0], peak_of(ours)
    for limit in range(lowest, highest, (highest - lowest) // 5):
        with monkeypatch.context() as patch:
            patch.setattr(plan, "MOST_TO_TRY_ALL", 0)
            chosen = set(ours.whatif(fit=limit).to_dict()["checkpoint"])
        assert outcome(ours, checkpoint=chosen)[0] <= limit
        assert all(outcome(ours, checkpoint=chosen - {path}, batch=1)[0] > limit for path in chosen)


MODULES = [
    {"path": "Net", "name": "Net", "parent": None},
    {"path": "Net.a", "name": "a", "parent": 0},
    {"path": "Net.b", "name": "b", "parent": 0},
]
# Each layer's first kernel makes a block that its second one saves. The last one is not repeated.
ON_A_GPU = """
    0..100 ProfilerStep#1
      1..50 module Net
        2..20 module Net.a
          3..8 aten::mm #1
            4..5 launch 400@10
          10..15 aten::mm #2
            11..12 launch 100@410
          17..18 modtime memory
        22..40 module Net.b
          23..28 aten::mm #3
            24..25 launch 300@510
          30..35 aten::mm #4
            31..32 launch 100@810
          37..38 modtime memory
      60..65 node Mm #4
        61..62 launch 100@910
      66..70 node Mm #3
      72..78 node Mm #2
        73..74 launch 100@1010
      80..85 node Mm #1
"""


def on_a_gpu(folder, reserved):
    return load(write_on_a_gpu(folder / "w.pt.trace.json", reserved=reserved))


def write_on_a_gpu(path, *, before=1000, reserved=0, **metadata):
    notes = [["call", [], [], saver, False, False, False] for saver in (2, 4)]
    held = [["cuda:0", 9, 1000, "parameters", 1, "weight", 0]]
    memory = {
        "held": held,
        "notes": notes,
        "parameters": {},
        "has_optimizer": True,
        "batch_size": 8,
    }
    table = {"format_version": 1, "modules": MODULES, "labels": {}, "memory": memory}
    small = [
        (time, 5, sign)
        for start in (13, 14, 16, 19)
        for time, sign in ((start, 1), (start + 0.1, -1))
    ]
    changes = sorted([(6, 1, 500), (26, 2, 300), (63, 2, -300), (75, 1, -500), *small])
    events = events_of(ON_A_GPU) + (
        allocator(*changes, before=before, reserved=reserved) if before else []
    )
    write_trace(path, events, modtime=table, **metadata)
    return path


def test_on_a_gpu_the_kernels_are_repeated_and_the_allocators_gap_is_left(tmp_path):
    ours = on_a_gpu(tmp_path, reserved=2000)
    assert outcome(ours, checkpoint="a") == (1500 + 1, 400)
    assert outcome(ours, checkpoint="b") == (1800, 300)
    assert outcome(ours, checkpoint="a", faster={"device": 2}) == (1501, (400 - 1100) / 2)
    assert outcome(ours, batch=2) == (1000 + 2 * 800, 0)
    fits, too_small = (ours.whatif(fit=limit) for limit in (1800, 1600))
    fit = fits.to_dict()["fit"]
    assert (fits.to_dict()["checkpoint"], fit["gap_bytes"], fit["fits"]) == (["Net.a"], 200, True)
    assert fit["largest_without"] == {
        "factor": pytest.approx(600 / 800, abs=0.001),
        "batch_size": 6,
    }
    assert fit["largest_with"]["batch_size"] == int(8 * 600 / 501)
    assert "It does not fit in 1.56 KiB. The lowest peak is 101 B too high" in unwrapped(too_small)
    assert "among its 1 further block" in unwrapped(ours.whatif(fit=9000, checkpoint="b"))
    assert "The parameters alone take 0.98 KiB" in unwrapped(ours.whatif(fit=900))
    assert "alone take" not in unwrapped(ours.whatif(fit=1100))
    assert max(ask(ours, "curve", checkpoint=["a"], pixels=3).predicted) == 1501


def test_a_job_has_the_peak_of_its_fullest_rank(tmp_path):
    def job(*earlier_bytes):
        for rank, before in enumerate(earlier_bytes):
            path = tmp_path / f"rank{rank}.1.pt.trace.json"
            write_on_a_gpu(path, before=before, distributedInfo={"rank": rank, "world_size": 3})
        return load(tmp_path)

    assert outcome(job(1000, 5000, 2000), checkpoint="a") == (5501, 400)
    assert "Peak on cuda:0 of rank 1" in unwrapped(load(tmp_path).whatif(batch=2))
    assert outcome(load(tmp_path), checkpoint="a", rank=2)[0] == 2501
    with pytest.raises(ModtimeError, match="no memory was recorded on rank 1"):
        job(1000, None, 2000).whatif(fit="1GiB")


@pytest.mark.parametrize("last", ["saves nothing", "saves its input", "saves its result"])
def test_the_new_step_has_what_a_checkpoint_really_repeats(tmp_path, last):
    """Each operator is re-timed to its planted cost, in both recordings."""
    endings = {
        "saves nothing": lambda x: (x * 0.5).neg(),
        "saves its input": lambda x: x.sin(),
        "saves its result": lambda x: x.exp(),
    }
    planted_us = {
        "aten::cos": 30_000,
        "aten::neg": 50_000,
        "aten::sin": 70_000,
        "aten::exp": 110_000,
    }

    def recorded(code=None):
        def build():
            return nn.Sequential(nn.Linear(4, 4), Net(lambda _, x: endings[last](x.cos().tan())))

        job = Job(build, lambda batch: [torch.ones(batch, 4)], squared, "")
        folder = tmp_path / ("new" if code else "base")
        record(folder, training_step(job, code=code), 2, profile_memory=True)
        return load(retimed(folder, planted_us))

    answer = recorded().whatif(checkpoint="1", as_recorded=True).to_dict()
    real = recorded(answer["code"]).whatif(as_recorded=True).to_dict()["step"]["base_us"]
    assert -answer["gain_us"] >= 30_000
    assert answer["step"]["new_us"] == pytest.approx(real, rel=0.01)


def retimed(folder, planted_us):
    """Each moment comes 1 µs after the one before it, but an operator that ran takes its cost.

    One that a checkpoint stopped before it ran has allocated nothing.
    """
    trace = json.loads(next(folder.glob("*.pt.trace.json")).read_text())
    events = [each for each in trace["traceEvents"] if each["ph"] in "Xi"]
    allocations = [each["ts"] for each in events if each.get("args", {}).get("Bytes", 0) > 0]
    ends = [each["ts"] + each.get("dur", 0) for each in events]
    extra = {
        end: planted_us.get(each["name"], 0) * any(each["ts"] < ts < end for ts in allocations)
        for each, end in zip(events, ends, strict=True)
        if each["name"] in planted_us
    }
    moments = sorted({*ends, *(each["ts"] for each in events)})
    new = dict(
        zip(moments, itertools.accumulate(1 + extra.get(at, 0) for at in moments), strict=True)
    )
    for each, end in zip(events, ends, strict=True):
        each["ts"], each["dur"] = new[each["ts"]], new[end] - new[each["ts"]]
    (path := folder.with_suffix(".json")).write_text(json.dumps(trace | {"traceEvents": events}))
    return path


def test_what_cannot_be_predicted_is_refused_and_left_out_of_a_plan(tmp_path):
    class Hidden:
        def __init__(self, features):
            self.features = features

    def body(net, features):
        features = net.relu(net.plain(net.frozen(features)))
        features = 2 * features
        features += net.residual(features)
        features = checkpoint(net.done, features, use_reentrant=False)
        return net.hidden(net.scripted(net.dense([features]))).features

    with pytest.warns(DeprecationWarning, match="torch.jit"):
        scripted = torch.jit.script(block(8))
    model = Net(
        body,
        frozen=block(8).requires_grad_(False),
        plain=block(512),
        relu=nn.ReLU(inplace=True),
        residual=nn.Tanh(),
        dense=Net(lambda _, earlier: earlier[-1].exp()),
        done=block(8),
        scripted=scripted,
        hidden=Net(lambda _, features: Hidden(features.exp())),
    )
    ours = with_memory(tmp_path, training(model, (256, 32)))
    reasons = {
        "frozen": "no module of frozen has a backward pass",
        "relu": "Net.relu cannot be predicted: its input is changed in place",
        "residual": "its input is changed in place",
        "dense": "it is given a list or dict of tensors",
        "done": "already checkpointed",
        "scripted": "it is compiled",
        "hidden": "no tensor was found in what it returns",
        "Net.plian": "did you mean Net.plain",
    }
    for pattern, reason in reasons.items():
        with pytest.raises(ModtimeError, match=reason):
            ours.whatif(checkpoint=pattern)
    found = ours.whatif(fit=1).to_dict()
    assert found["fit"]["blocks"] == 1
    assert "It fits in 1.00 GiB without more checkpointing." in unwrapped(ours.whatif(fit="1GiB"))
    assert [note["code"] for note in found["notes"]].count("blocks_left_out") == 5


def test_a_recording_without_memory_is_refused_with_its_name(tmp_path, capsys):
    record(tmp_path, training(mlp()))
    for flags in (["--fit", "1GiB"], ["--batch", "2"], ["--checkpoint", "0"]):
        assert main(["whatif", str(tmp_path), *flags]) == 2
        said = unwrapped(capsys.readouterr().err)
        assert ".pt.trace.json: no memory was recorded; record again with profile_memory" in said


@pytest.mark.parametrize(
    ("written", "size"),
    [("20GiB", 20 << 30), ("1.5 gb", 1_500_000_000), ("24G", 24 << 30), (4096, 4096), ("7B", 7)],
)
def test_sizes(written, size):
    assert parse_size(written) == size


@pytest.mark.parametrize(
    "question",
    [
        {"fit": "lots"},
        {"fit": "20"},
        {"fit": 0},
        {"fit": -1},
        {"batch": 0},
        {"batch": float("nan")},
        {"checkpoint": 3},
        {"checkpoint": ""},
        {"batch": 2, "phase": "forward"},
    ],
)
def test_bad_questions(tmp_path, question):
    with pytest.raises(ModtimeError, match=r"must be|is a factor|of all work"):
        on_a_gpu(tmp_path, 0).whatif(**question)


@pytest.mark.slow
def test_blocks_are_the_entries_of_lists_and_a_module_names_others(tmp_path):
    ours = with_memory(tmp_path, training_step(JOBS["resnet"]), 1)
    chosen = ours.whatif(fit=1).to_dict()["checkpoint"]
    assert any(path.endswith("stages.0.layers.1") for path in chosen)
    inner = ours.whatif(fit=1, module="*.layer.0", checkpoint="resnet.embedder")
    embedder, *others = inner.to_dict()["checkpoint"]
    assert embedder.endswith(".embedder")
    assert others
    assert all(path.endswith(".layer.0") for path in others)
    assert "updates its running statistics twice" in unwrapped(inner)
    assert f"```python\n{inner.to_dict()['code']}\n```" in inner.to_markdown()
