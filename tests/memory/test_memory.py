"""Memory, against arithmetic, torch's own table and the allocator's totals."""

import csv
import gzip
import json
import re

import pytest
import torch
from torch import nn
from torch.profiler import profile
from torch.utils.checkpoint import checkpoint

from tb_modtime import ModtimeError, load, modtime_handler
from tb_modtime.cli.main import main

from support.asking import ask
from support.recording import cnn, mlp, record, training
from support.synthetic import allocator, drawn
from support.text import table_rows, unwrapped

BATCH, FLOAT = 32, 4


class Blocks(nn.Module):
    def __init__(self, checkpointed=False):
        super().__init__()
        self.checkpointed = checkpointed
        self.block = nn.Sequential(nn.Linear(16, 64), nn.GELU(), nn.Linear(64, 8))
        self.head = nn.Sequential(nn.Linear(8, 128), nn.ReLU(), nn.Linear(128, 2))

    def forward(self, features):
        if self.checkpointed:
            features = checkpoint(
                self.block, features, use_reentrant=False, preserve_rng_state=False
            )
        else:
            features = self.block(features)
        return self.head(features)


def by_path(table, field):
    data = table.to_dict()
    return {row["path"]: row[field] for row in data["modules"] + data["outside"]}


def recorded(folder, step, **options):
    record(folder, step, profile_memory=True, **options)
    return load(folder)


@pytest.mark.parametrize("steps", [1, 3])
def test_retained_bytes_equal_arithmetic_and_are_per_step(tmp_path, steps):
    memory = recorded(tmp_path, training(Blocks(), (BATCH, 16)), steps=steps).memory()
    widths = {
        "Blocks.block.0": 64,  # GELU keeps its input
        "Blocks.block.1": 64,
        "Blocks.block.2": 8,
        "Blocks.head.0": 0,  # ReLU keeps only its output
        "Blocks.head.1": 128,
        "Blocks.head.2": 0,
        "Blocks.block": 136,
        "Blocks": 264,
    }
    retained = by_path(memory, "retained_bytes")
    assert {path: retained[path] for path in widths} == {
        path: BATCH * width * FLOAT for path, width in widths.items()
    }
    assert by_path(memory, "forward_allocated_bytes")["Blocks.head.0"] == BATCH * 128 * FLOAT
    assert by_path(memory, "backward_allocated_bytes")["Blocks.head.1"] == BATCH * 128 * FLOAT
    assert by_path(memory, "parameter_bytes")["Blocks.block"] == (17 * 64 + 65 * 8) * FLOAT


def test_a_checkpointed_block_retains_only_its_output(tmp_path):
    memory = recorded(tmp_path, training(Blocks(checkpointed=True), (BATCH, 16))).memory()
    retained = by_path(memory, "retained_bytes")
    assert retained["Blocks.block"] == BATCH * 8 * FLOAT
    assert retained["Blocks.head"] == BATCH * 128 * FLOAT


def test_accumulating_gradients_does_not_multiply_what_is_retained(tmp_path):
    step = training(Blocks(), (BATCH, 16))
    memory = recorded(tmp_path, lambda: [step() for _ in range(3)]).memory()
    assert by_path(memory, "retained_bytes")["Blocks"] == BATCH * 264 * FLOAT
    assert by_path(memory, "forward_allocated_bytes")["Blocks.head.0"] == 3 * BATCH * 128 * FLOAT


def test_a_block_counts_at_every_backward_pass_that_it_is_live_for(tmp_path):
    model = Blocks()

    def pipeline():
        losses = []
        for action in "FFBFFBBB":
            if action == "F":
                losses.append(model(torch.randn(BATCH, 16)).sum())
            else:
                losses.pop(0).backward()

    retained = by_path(recorded(tmp_path, pipeline).memory(), "retained_bytes")
    assert retained["Blocks"] == 3 * BATCH * 264 * FLOAT


def test_outputs_that_are_kept_from_earlier_steps_do_not_pile_up_as_retained(tmp_path):
    model, kept = Blocks(), []

    def step():
        kept.append(model(torch.randn(BATCH, 16)))
        kept[-1].sum().backward()

    retained = by_path(recorded(tmp_path, step, steps=5).memory(), "retained_bytes")
    assert retained["Blocks.head.2"] == BATCH * 2 * FLOAT
    kept.clear()


@pytest.mark.filterwarnings("ignore:.*torch.jit")
def test_a_layer_inside_torchscript_has_parameters_and_no_other_total(tmp_path):
    model = nn.Sequential(torch.jit.script(mlp()))
    total = recorded(tmp_path, training(model)).memory(module="0.0").to_dict()["total"]
    known = {
        name: value for name, value in total.items() if name.endswith("bytes") and value is not None
    }
    assert known == {"parameter_bytes": 5 * 8 * FLOAT}


def test_what_is_live_is_of_one_moment_and_has_its_own_order(tmp_path):
    profile = recorded(tmp_path, training(mlp()), steps=2)
    live = profile.memory(show="live")
    rows = list(csv.DictReader(live.to_csv().splitlines()))
    assert {(row["device"], float(row["time_us"])) for row in rows} == {
        ("cpu", profile.memory().to_dict()["peak"]["time_us"])
    }
    with pytest.raises(ModtimeError, match="sort is for modules"):
        profile.memory(show="live", sort="retained")


def test_odd_parameters(tmp_path):
    class Secretive(torch.Tensor):
        @property
        def nbytes(self):
            raise RuntimeError

    model = nn.Sequential(nn.Identity(), nn.Identity())
    sparse = torch.sparse_coo_tensor([[0], [0]], [1.0], (9999, 9999), check_invariants=True)
    model[0].weight = nn.Parameter(sparse)
    model[1].weight = nn.Parameter(torch.ones(3).as_subclass(Secretive))
    record(tmp_path, lambda: model(1))
    memory = load(tmp_path).memory()
    assert list(by_path(memory, "parameter_bytes").values()) == [None, 2 * 8 + 4, None]
    assert "could not be measured" in str(memory)


def test_parameters_count_their_type_and_once_if_tied(tmp_path):
    model = nn.Sequential(nn.Linear(4, 4, bias=False), nn.Linear(4, 4, bias=False)).double()
    model[1].weight = model[0].weight
    record(tmp_path, lambda: model(torch.ones(4, dtype=torch.float64)))
    memory = load(tmp_path).memory()
    assert list(by_path(memory, "parameter_bytes").values()) == [128, 128, 128]
    assert set(by_path(memory, "retained_bytes").values()) == {None}
    assert "add profile_memory=True" in str(memory)
    assert "Retained" not in str(memory)
    for show in ("live", "operators"):
        assert "add profile_memory=True" in str(load(tmp_path).memory(show=show))


def test_without_a_backward_pass_nothing_is_said_to_be_retained(tmp_path):
    model = mlp()
    memory = recorded(tmp_path, lambda: model(torch.ones(4))).memory()
    assert by_path(memory, "retained_bytes")["Sequential"] is None
    assert "need a backward pass" in str(memory)


@pytest.mark.parametrize("python_export", [False, True])
def test_operators_equal_key_averages(tmp_path, python_export):
    step = training(cnn(), (2, 3, 16, 16))
    with profile(profile_memory=True) as profiler:
        step()
    profiler.export_chrome_trace(str(tmp_path / "t.json"), use_python_export=python_export)
    rows = load(tmp_path / "t.json").memory(show="operators").to_dict()["operators"]
    found = {row["name"]: (row["increase_bytes"], row["increase_self_bytes"]) for row in rows}
    expected = {
        row.key: (row.cpu_memory_usage, row.self_cpu_memory_usage)
        for row in profiler.key_averages()
        if row.key.startswith("aten::") and (row.cpu_memory_usage or row.self_cpu_memory_usage)
    }
    assert len(expected) > 10
    assert {name: found[name] for name in expected} == expected


def test_the_summary_alone_has_the_same_figures_as_the_trace(tmp_path):
    step, handler = training(Blocks(), (BATCH, 16)), modtime_handler(tmp_path)
    recorded(tmp_path, step, steps=2, handler=handler, with_stack=True)
    trace = next(tmp_path.glob("*.pt.trace.json")).rename(tmp_path / "moved.trace")
    assert load(tmp_path).memory().to_dict() == load(trace).memory().to_dict()


TWO_STEPS = """
    0..100 ProfilerStep#1
      10..20 module Net.a
        11..19 aten::linear
          12..14 aten::empty #1
      20..30 module Net.b
      50..60 node Mm #1
    100..200 ProfilerStep#2
      110..120 module Net.a
      150..160 node Other
"""
CHANGES = (
    *((13, 1, 100), (15, 2, 30), (16, 2, -30), (21, 2, 50)),  # the address is used again
    *((40, 9, -400), (55, 3, 700), (56, 1, -100)),  # something older is freed; a gradient
    *((111, 1, 300), (155, 1, -300), (170, 2, -50)),
)


def test_the_peak_is_shared_out_and_earlier_memory_has_its_row(tmp_path):
    ours = drawn(tmp_path, TWO_STEPS, allocator(*CHANGES)[::-1])
    memory = ours.memory()
    assert memory.to_dict()["peak"] == {
        **{"step": 2, "time_us": 111, "allocated_bytes": 1650, "reserved_bytes": 4096}
    }
    assert by_path(memory, "peak_bytes") == {
        **{"Net": 1050, "Net.a": 1000, "Net.b": 50, "from before the recording": 600}
    }
    assert memory.to_dict()["total"]["peak_bytes"] == 1650
    assert by_path(memory, "retained_bytes")["Net.a"] == (100 + 300) / 2
    assert by_path(ours.memory(steps=1), "peak_bytes")["Net.a"] == 800
    assert by_path(ours.memory(module="Net.a", phase="backward"), "peak_bytes") == {"Net.a": 700}
    assert by_path(ours.memory(phase="backward"), "retained_bytes")["Net.a"] is None
    assert list(by_path(ours.memory(sort="peak", limit=2), "peak_bytes"))[:2] == ["Net.a", "Net.b"]


def test_what_is_live_at_a_moment(tmp_path):
    ours = drawn(tmp_path, TWO_STEPS, allocator(*CHANGES))

    def live(**options):
        rows = ours.memory(show="live", **options).to_dict()["live"]
        return [(row["short_name"], row["module"], row["bytes"]) for row in rows]

    earlier = ("from before the recording", "")
    assert live(at_ms=0.001) == [(*earlier, 1000)]
    assert live(at_ms=0.015) == [(*earlier, 1000), ("aten::linear", "Net.a", 130)]
    assert live(steps=1) == [
        ("Mm (node)", "Net.a", 700),
        (*earlier, 600),
        ("aten::linear", "Net.a", 100),
        ("no operator", "Net.b", 50),
    ]
    assert live(module="Net.b") == [("no operator", "Net.b", 50)]
    with pytest.raises(ModtimeError, match=r"between 0 and 0\.200 ms"):
        live(at_ms=5)
    with pytest.raises(ModtimeError, match="no memory on device 'cpu'; it has cuda:0"):
        live(device="cpu")


def test_the_curve_keeps_its_extremes_and_marks_the_phases(tmp_path):
    profile = drawn(tmp_path, TWO_STEPS, allocator(*CHANGES))
    coarse = ask(profile, "curve", pixels=1)
    assert coarse.allocated == [1000, 750, 1650, 1300]
    fine = ask(profile, "curve", module="Net.a", from_us=0, to_us=100, pixels=100)
    assert fine.selected == [0, 100, 130, 100, 100, 100, 800, 700]
    assert fine.parts == [
        ("other", 0, 10),
        ("forward", 10, 30),
        ("other", 30, 50),
        ("backward", 50, 60),
        ("other", 60, 100),
    ]


def test_a_free_that_was_not_recorded_and_events_that_cannot_be_used(tmp_path):
    events = allocator((11, 1, 100), (21, 1, 100)) + allocator((22, 5, 7), tid=8)
    events += [{"ph": "i", "name": "[memory]", "ts": 3, "args": {"Bytes": 8, "Device Type": 0}}]
    events += allocator((23, 6, 1e300))
    ours = drawn(tmp_path, TWO_STEPS, events)
    rows = ours.memory(at_ms=0.03).to_dict()["live"]
    assert {row["module"]: row["bytes"] for row in rows} == {"": 900, "Net.b": 100, "other": 7}
    assert "Left out 2 memory events" in str(ours.memory())


@pytest.mark.parametrize("run", ["norm-layers-train", "owlv2-inference"])
def test_the_peak_is_the_largest_total_allocated(public_traces, run):
    path = public_traces / run / "worker0.pt.trace.json.gz"
    events = json.loads(gzip.decompress(path.read_bytes()))["traceEvents"]
    samples = [event["args"] for event in events if event["name"] == "[memory]"]
    ours = load(path)
    for device in ("cuda:0", "cpu"):
        mine = [sample for sample in samples if (sample["Device Type"] == 0) == (device == "cpu")]
        expected = max(sample["Total Allocated"] for sample in mine)
        memory = ours.memory(device=device).to_dict()
        assert max(ask(ours, "curve", device=device, pixels=300).allocated) == expected
        assert memory["peak"]["allocated_bytes"] == expected
        assert (
            sum(row["peak_self_bytes"] for row in memory["modules"] + memory["outside"]) == expected
        )
        assert (
            sum(
                block["bytes"]
                for block in ours.memory(device=device, show="live").to_dict()["live"]
            )
            == expected
        )
    assert ours.memory().to_dict()["device"] == "cuda:0"


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ([], "Peak: 1.61 KiB at 0.111 ms"),
        (["--at-ms=0.015"], "aten::linear"),
        (["--show=operators"], "Self increase"),
    ],
)
def test_command(tmp_path, capsys, flags, text):
    path = drawn(tmp_path, TWO_STEPS, allocator(*CHANGES)).path
    assert main(["memory", path, *flags]) == 0
    assert text in capsys.readouterr().out
    assert main(["memory", path, *flags, "--format=csv"]) == 0
    assert "bytes" in capsys.readouterr().out.splitlines()[0]


class Repeated(nn.Module):
    """`copies` is no argument that the profile can see, so all such blocks look alike."""

    def __init__(self, copies):
        super().__init__()
        self.copies, self.fc, self.act = copies, nn.Linear(64, 64), nn.Tanh()

    def forward(self, features):
        return self.act(self.fc(features).repeat(self.copies, 1))[:BATCH]


@pytest.fixture(scope="module")
def eight_blocks(tmp_path_factory):
    """Each block's Tanh keeps 8 KiB for backward, but that of block 5 keeps ten times as much."""
    model = nn.Sequential(*(Repeated(10 if block == 5 else 1) for block in range(8)))
    return recorded(tmp_path_factory.mktemp("blocks"), training(model, (BATCH, 64)))


def labels(table):
    """Of the rows of modules, with their indent."""
    modules = str(table).split("\nModule ")[1].split("─\n")[1].splitlines()[:-1]
    return [re.match(r" *\S+( \S+)*", line)[0] for line in modules]


def test_alike_blocks_fold_but_one_with_far_more_memory_stays_apart(eight_blocks):
    assert labels(eight_blocks.memory(wide=True)) == [
        "Sequential",
        "  (0-4,6-7): Repeated ×7",
        "    (fc): Linear",
        "    (act): Tanh",
        "  (5): Repeated !",
        "    (act): Tanh",
    ]
    in_the_tab = {row.path: row for row in ask(eight_blocks, "nested_memory").rows}
    assert {path: row.sizes.retained_bytes // 1024 for path, row in in_the_tab.items()} == {
        "Sequential": 7 * 8 + 80,
        "Sequential.0-4,6-7": 7 * 8,
        "Sequential.0-4,6-7.fc": 0,
        "Sequential.0-4,6-7.act": 7 * 8,
        "Sequential.5": 80,
        "Sequential.5.act": 80,
    }
    fold = in_the_tab["Sequential.0-4,6-7"]
    assert (fold.sizes.parameter_bytes, fold.sizes.retained_self_bytes) == (7 * 65 * 64 * FLOAT, 0)
    assert in_the_tab["Sequential.5.act"].members == ["Sequential.5.act"]


def test_depth_and_unfold(eight_blocks):
    assert len(labels(eight_blocks.memory(unfold=True))) == 1 + 8 * 3
    shallow = eight_blocks.memory(depth=1, wide=True)
    assert labels(shallow) == ["Sequential", "  (0-4,6-7): Repeated ×7", "  (5): Repeated !"]
    assert "Not shown: 16 modules past the depth." in unwrapped(shallow)
    paths = [row["path"] for row in shallow.to_dict()["modules"]]
    assert paths == ["Sequential", *(f"Sequential.{block}" for block in range(8))]
    largest = eight_blocks.memory(module="Sequential.?", depth=0, sort="allocated", limit=1)
    assert labels(largest) == ["Sequential.5"]
    for options, message in (({"depth": -1}, "0 or more"), ({"depth": 1, "at_ms": 1}, "modules")):
        with pytest.raises(ModtimeError, match=message):
            eight_blocks.memory(**options)


def test_a_fold_does_not_add_up_parameters_that_may_be_tied(tmp_path):
    model = nn.Sequential(*(nn.Linear(4, 4, bias=False) for _ in range(3)))
    model[2].weight = model[1].weight = model[0].weight
    record(tmp_path, lambda: model(torch.ones(4)))
    assert "(0-2): Linear ×3 unknown" in table_rows(load(tmp_path).memory())


def test_the_total_does_not_add_up_parameters_that_may_be_tied(tmp_path):
    tied, apart = (nn.Sequential(nn.Linear(4, 4), nn.Linear(4, 4)) for _ in range(2))
    tied[1].weight = tied[0].weight
    model = nn.Sequential(tied, apart)
    record(tmp_path, lambda: model(torch.ones(4)))

    def total(pattern):
        return load(tmp_path).memory(module=pattern).to_dict()["total"]["parameter_bytes"]

    assert total("Sequential.0") == (16 + 2 * 4) * FLOAT
    assert total("Sequential.1.?") == 2 * (16 + 4) * FLOAT
    assert total("Sequential.0.?") is None
    assert "Total unknown" in table_rows(load(tmp_path).memory(module="Sequential.0.?"))


@pytest.mark.parametrize(("excess_bytes", "stands_out"), [(900, False), (1100, True)])
def test_an_outlier_needs_a_thousandth_of_the_peak(tmp_path, excess_bytes, stands_out):
    layers = [
        {"path": f"Net.{at}", "name": str(at), "parent": 0, "class": "Linear", "parameters": 20}
        for at in range(4)
    ]
    root = {"path": "Net", "name": "Net", "parent": None, "class": "Net", "parameters": 80}
    table = {"format_version": 1, "modules": [root, *layers], "labels": {}}
    calls = [f"{10 * at + 10}..{10 * at + 19} module Net.{at}" for at in range(4)]
    changes = [(10 * at + 15, at + 1, 8 + excess_bytes * (at == 2)) for at in range(4)]
    drawing, events = "\n".join(["0..60 module Net", *calls]), allocator(*changes, before=10**6)
    rows = ask(drawn(tmp_path, drawing, events, modtime=table), "nested_memory").rows
    expected = ["Net.0-1,3", "Net.2"] if stands_out else ["Net.0-3"]
    assert [row.path for row in rows[1:]] == expected


def test_in_a_trace_with_stacks_each_row_is_under_its_parent(tmp_path):
    drawing = """
        0..90 nn.Module: Net_0
          10..40 nn.Module: Block_0
            20..30 nn.Module: Linear_0
          50..60 nn.Module: Head_0
    """
    memory = drawn(tmp_path, drawing, allocator((15, 1, 30), (25, 2, 100), (55, 3, 7))).memory()
    assert labels(memory) == ["Net_0", "  Block_0", "    Linear_0", "  Head_0"]
    names = [row["name"] for row in memory.to_dict()["modules"]]
    assert names == ["Net_0", "Block_0", "Linear_0", "Head_0"]
    header, _, block, *_ = table_rows(str(memory)[str(memory).index("\nModule ") :])
    assert header.endswith("At peak Self at peak Of peak")
    assert block.endswith("130 B 30 B 11.4%")  # of 1,000 from before the recording, and 137
