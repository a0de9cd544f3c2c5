"""Least times, MFU and the what-if at the roof, against arithmetic. Devices are synthetic."""

import csv
import io
import shutil

import pytest
import torch

from tb_modtime import ModtimeError, load
from tb_modtime.model.device_peaks import DEVICE_PEAKS

from support.files import FIXTURES
from support.roofs import A100, F32, one_step, op, rows_of, step_events, write_step
from support.synthetic import span, write_trace

SIDE = 4096
SQUARE, ROW = [SIDE, SIDE], [1, SIDE]
FLOPS, ELEMENTS = 2 * SIDE**3, SIDE**2
PRODUCT_US = FLOPS / 312e6  # 440.5
PASS_US = 2 * ELEMENTS / 2039e3  # 16.5, over a square of 16 bits
LAYERS = {"Net.fc": [op("mm", 1000, SQUARE, SQUARE)], "Net.act": [op("gelu", 100, SQUARE)]}
HEADS = [2, 8, 1024, 64]
CONVOLUTION = ["", "", "", [1, 1], [1, 1], [1, 1], False, [0, 0], 1]


@pytest.mark.parametrize(
    ("operator", "least_us", "bound"),
    [
        (op("mm", 9000, SQUARE, SQUARE), PRODUCT_US, "compute"),
        (op("mm", 9000, SQUARE, SQUARE, dtype=F32), FLOPS / 19.5e6, "compute"),
        (op("mm", 9000, SQUARE, SQUARE, dtype=F32, kernel="gemm_tf32"), FLOPS / 156e6, "compute"),
        (op("mm", 1000, SQUARE, SQUARE, dtype=F32), FLOPS / 156e6, "compute"),
        (op("mm", 90, ROW, SQUARE), 2 * (ELEMENTS + 2 * SIDE) / 2039e3, "memory"),
        (
            op(
                "convolution",
                900,
                [8, 256, 56, 56],
                [256, 256, 3, 3],
                *[None] * 7,
                values=CONVOLUTION,
            ),
            2 * 8 * 56 * 56 * 256 * 256 * 9 / 312e6,
            "compute",
        ),
        (
            op(
                "_scaled_dot_product_flash_attention",
                90,
                *[HEADS] * 3,
                None,
                None,
                values=["", "", "", 0.0, False],
            ),
            4 * 2 * 8 * 1024 * 1024 * 64 / 312e6,
            "compute",
        ),
        (
            op(
                "_scaled_dot_product_flash_attention",
                90,
                *[HEADS] * 3,
                None,
                None,
                values=["", "", "", 0.0, True],
            ),
            4 * 2 * 8 * (1024 * 1025 / 2) * 64 / 312e6,
            "compute",
        ),
        (
            op("native_layer_norm", 90, SQUARE, None, [SIDE], [SIDE], None),
            2 * PASS_US + (2 * 2 + 2 * 4) * SIDE / 2039e3,
            "memory",
        ),
        (op("add", 90, SQUARE, SQUARE, None), 3 * PASS_US, "memory"),
        (
            op("sum", 90, SQUARE, None, None, None, values=["", [1], False, ""]),
            PASS_US + 2 * SIDE / 2039e3,
            "memory",
        ),
        (op("copy_", 90, SQUARE, SQUARE, kernel="Memcpy DtoD"), 2 * PASS_US, "memory"),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_the_least_time_is_the_larger_of_computing_and_moving(tmp_path, operator, least_us, bound):
    rate = rows_of(one_step(tmp_path, {"Net": [operator]}))["Net"]["rate"]
    assert (rate["least_us"], rate["bound"]) == (pytest.approx(least_us), bound)
    assert rate["roof_percent"] == pytest.approx(100 * least_us / operator[1])
    assert (rate["formula_percent"], rate["assumed_percent"]) == (100, 0)


def test_a_decoding_query_sees_every_key_of_causal_flash_attention(tmp_path):
    inputs = [[2, 8, 1, 64], HEADS, HEADS, None, None]
    attention = op(
        "_scaled_dot_product_flash_attention", 9, *inputs, values=["", "", "", 0.0, True]
    )
    assert rows_of(one_step(tmp_path, {"Net": [attention]}))["Net"]["forward"]["flops"] == (
        4 * 2 * 8 * 1024 * 64
    )


@pytest.mark.parametrize("device", [A100, None])
def test_a_row_adds_up_its_operators_and_one_without_a_formula_counts_as_measured(tmp_path, device):
    operators = [*LAYERS["Net.fc"], *LAYERS["Net.act"], op("custom::scan", 400, SQUARE)]
    profile = one_step(tmp_path, {"Net": operators}, device=device)
    peaks = {"peak_tflops": 312, "peak_gbps": 2039}
    row, least_us = rows_of(profile, **peaks)["Net"], PRODUCT_US + 2 * PASS_US + 400
    assert row["forward"]["bytes"] == 5 * 2 * ELEMENTS
    assert (row["rate"]["least_us"], row["rate"]["bound"]) == (pytest.approx(least_us), "compute")
    assert row["rate"]["formula_percent"] == pytest.approx(100 * 1100 / 1500)
    assert row["forward"]["headroom_us"] == pytest.approx(1500 - least_us)
    assert f" ≤{least_us / 1500:.1%} " in str(profile.tree(wide=True, **peaks))
    assert profile.whatif("Net=roof", **peaks).to_dict()["gain_us"] == pytest.approx(
        1500 - least_us, abs=0.01
    )


@pytest.mark.parametrize(
    "operator",
    [
        op("copy_", 900, SQUARE, SQUARE, kernel="Memcpy HtoD (Pinned -> Device)"),
        op("mm", 900, SQUARE, SQUARE, dtype="double"),
    ],
    ids=["a copy from the host", "a type without a peak"],
)
def test_work_that_the_peaks_say_nothing_of_has_no_roof(tmp_path, operator):
    profile = one_step(tmp_path, {"Net": [operator]})
    assert (rows_of(profile)["Net"]["rate"] or {}).get("least_us") is None
    assert profile.whatif("Net=roof").to_dict()["gain_us"] == 0


@pytest.mark.parametrize("device", ["NVIDIA A100", "NVIDIA H100", f"{A100} MIG 1g.10gb"])
def test_an_unknown_device_stays_blank_until_its_peaks_are_given(tmp_path, device):
    profile = one_step(tmp_path, LAYERS, device=device)
    tree, rows = profile.tree().to_dict(), rows_of(profile)
    assert [tree["total"]["mfu_percent"], rows["Net.fc"]["rate"]["least_us"]] == [None, None]
    assert (rows["Net.act"]["rate"], rows["Net.act"]["forward"]["bytes"]) == (None, 4 * ELEMENTS)
    assert "--peak-tflops and --peak-gbps" in " ".join(str(profile.tree()).split())
    for ask in (lambda: profile.whatif("Net=roof"), lambda: profile.tree(sort="headroom")):
        with pytest.raises(ModtimeError, match=f"the peaks of {device} are not known"):
            ask()
    assert rows_of(profile, peak_tflops=100)["Net.fc"]["rate"]["least_us"] is None
    given = rows_of(profile, peak_tflops=100, peak_gbps=1000)
    assert given["Net"]["rate"]["least_us"] == pytest.approx(FLOPS / 100e6 + 4 * ELEMENTS / 1e6)


def test_one_given_peak_replaces_only_its_own(tmp_path):
    rows = rows_of(one_step(tmp_path, LAYERS), peak_gbps=1000)
    assert rows["Net"]["rate"]["least_us"] == pytest.approx(PRODUCT_US + 4 * ELEMENTS / 1e6)


def test_of_different_devices_the_one_that_worked_counts(tmp_path):
    devices = [{"name": A100}, {"name": "NVIDIA L4"}]
    assert (
        one_step(tmp_path, LAYERS, deviceProperties=devices).tree().to_dict()["roof"]["gbps"]
        == 2039
    )


def test_the_table_agrees_with_torchs_own():
    from torch._inductor.analysis.device_info import lookup_device_info

    types = {"float32": torch.float32, "tf32": "torch.tf32", "bfloat16": torch.bfloat16}
    for ours, theirs in (
        (A100, "NVIDIA A100"),
        ("NVIDIA H100 80GB HBM3", "NVIDIA H100"),
        ("AMD Instinct MI300X", "AMD MI300X"),
    ):
        peaks, info = DEVICE_PEAKS[ours], lookup_device_info(theirs)
        assert peaks.gbps == info.dram_bw_gbs
        for name, key in types.items():
            dense = info.tops[key] / (1 if name == "float32" else info.tops_sparsity_factor)
            assert peaks.tflops[name] == pytest.approx(dense, rel=0.005)


def test_mfu_takes_each_type_at_its_own_peak(tmp_path):
    layers = {"Net": [op("mm", 1000, SQUARE, SQUARE), op("mm", 9000, SQUARE, SQUARE, dtype=F32)]}
    total = one_step(tmp_path, layers).tree().to_dict()["total"]
    assert total["step_us"] == 10_004
    assert total["mfu_percent"] == pytest.approx(100 * (PRODUCT_US + FLOPS / 19.5e6) / 10_004)


def test_mfu_leaves_out_recomputation(tmp_path):
    from torch.utils.checkpoint import checkpoint

    from support.recording import record

    layer, features = torch.nn.Linear(8, 5), torch.ones(6, 8, requires_grad=True)
    step = lambda: checkpoint(layer, features, use_reentrant=True).sum().backward()  # noqa: E731
    record(tmp_path, step, 2, record_shapes=True)
    total, one_product = load(tmp_path).tree(peak_tflops=1e-6).to_dict()["total"], 2 * 6 * 8 * 5
    assert total["flops"] == 2 * 4 * one_product
    assert total["mfu_percent"] == pytest.approx(100 * 2 * 3 * one_product / total["step_us"])


def test_a_job_has_the_mfu_of_its_average_rank_and_each_rank_reaches_its_own_roof(tmp_path):
    for rank, products in enumerate((1, 3)):
        reduce = op(
            "c10d::allreduce_", 3050 - 1000 * products, kernel="ncclDevKernel_AllReduce_Sum"
        )
        layers = {"Net": [*LAYERS["Net.fc"] * products, reduce]}
        job = {"rank": rank, "world_size": 2}
        write_step(tmp_path / f"rank{rank}.1.pt.trace.json", layers, distributedInfo=job)
    job = load(tmp_path)
    assert job.tree().to_dict()["total"]["mfu_percent"] == pytest.approx(
        100 * 2 * PRODUCT_US / 3054
    )
    assert job.whatif("Net=roof").to_dict()["gain_us"] == pytest.approx(
        3000 - 3 * PRODUCT_US, abs=0.01
    )


@pytest.mark.parametrize("device", [A100, None])
def test_the_roof_never_slows_an_operator_and_overlapping_targets_stop_at_it(tmp_path, device):
    layers = {
        "Net.act": [op("gelu", 100, SQUARE), op("tanh", 10, SQUARE)],
        "Net.fc": LAYERS["Net.fc"],
    }
    profile = one_step(tmp_path, layers, {"Net.fc": LAYERS["Net.fc"] * 2}, device=device)

    def gain_us(*targets, **options):
        return profile.whatif(targets, peak_tflops=312, peak_gbps=2039, **options).to_dict()[
            "gain_us"
        ]

    of_gelu, of_product = 100 - 2 * PASS_US, 1000 - PRODUCT_US
    assert gain_us("act=roof") == pytest.approx(of_gelu, abs=0.01)
    assert gain_us("act=roof", "Net=roof", "all=roof") == pytest.approx(
        of_gelu + 3 * of_product, abs=0.01
    )
    assert gain_us("all=roof", phase="backward") == pytest.approx(2 * of_product, abs=0.01)
    assert gain_us("fc=roof", "fc=2") == pytest.approx(3000 - 3 * PRODUCT_US / 2, abs=0.01)
    assert "Net ran at its roof" in str(profile.whatif({"Net": "roof"}, peak_tflops=1, peak_gbps=1))


def test_the_roof_needs_shapes(tmp_path):
    profile = one_step(tmp_path, LAYERS, shapes=False)
    with pytest.raises(ModtimeError, match=r"synthetic\.pt\.trace\.json.*record_shapes=True"):
        profile.whatif("Net=roof")


def test_the_list_by_headroom_is_not_the_list_by_time(tmp_path):
    layers = {"Net.fc": [op("mm", 500, SQUARE, SQUARE)], "Net.act": [op("gelu", 200, SQUARE)]}
    profile = one_step(tmp_path, layers)
    rows = profile.tree(flat=True, sort="headroom").to_dict()["rows"]
    assert [(row["name"], row["headroom_self_us"]) for row in rows] == [
        ("Net.act", pytest.approx(200 - 2 * PASS_US, abs=0.001)),
        ("Net.fc", pytest.approx(500 - PRODUCT_US, abs=0.001)),
        ("Net", 0),
    ]
    by_path = {row["path"]: row for row in csv.DictReader(io.StringIO(profile.tree().to_csv()))}
    assert (by_path["Net.act"]["bound"], by_path["Net.act"]["bytes"]) == (
        "memory",
        str(4 * ELEMENTS),
    )


def test_work_that_holds_nothing_up_has_no_headroom(public_traces):
    rows = rows_of(load(public_traces / "bert-inference"))  # the host holds up all of its step
    root = rows["BertLMHeadModel_0"]
    assert root["rate"]["least_us"] < root["forward"]["device_us"] / 5
    assert root["forward"]["headroom_us"] < root["forward"]["device_us"] / 50


def test_an_earlier_summary_gives_way_to_its_trace_and_alone_has_no_bytes(tmp_path):
    shutil.copytree(FIXTURES / "version-2/compiled", tmp_path / "run")
    assert load(tmp_path / "run").tree().to_dict()["total"]["bytes"] is None
    (trace,) = (FIXTURES / "version-1-all-fields/compiled").glob("*.trace.json*")
    shutil.copy(trace, tmp_path / "run")
    assert load(tmp_path / "run").tree().to_dict()["total"]["bytes"] > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        *("bert-inference", "norm-layers-train", "owlv2-inference", "resnet-checkpoint-ddp"),
        *("sglang-prefill", "sglang-graph-replay", "triton-kernels", "diff-control", "diff-test"),
        *("cuda-graph-train", "dlrm-8-ranks"),
    ],
)
def test_no_row_of_a_published_trace_beats_its_roof(public_traces, name):
    tree = load(public_traces / name).tree().to_dict()
    shares = [  # of the operators with a formula, as the others always count as 100%
        100 * (phase["compute_bound_us"] + phase["memory_bound_us"]) / phase["formula_us"]
        for row in tree["modules"]
        for phase in (row["forward"], row["backward"], row["recompute"])
        if phase["formula_us"]
    ]
    rates = [row["rate"] for row in tree["outside"] if row["rate"]]
    shares += [
        100 * (rate["roof_percent"] - rate["assumed_percent"]) / rate["formula_percent"]
        for rate in rates
        if rate["least_us"]
    ]
    assert 0 < max(shares) <= 110


def test_the_totals_least_time_leaves_out_work_from_before_the_recording(public_traces):
    tree = load(public_traces / "resnet-checkpoint-ddp").tree().to_dict()
    (earlier,) = (row for row in tree["outside"] if row["name"] == "launched before recording")
    own_us, rate = tree["total"]["device_us"] - earlier["device_us"], tree["total"]["rate"]
    assert rate["least_us"] == pytest.approx(own_us * rate["roof_percent"] / 100)
    assert rate["least_us"] < own_us


@pytest.mark.parametrize(
    ("kernel", "peak"), [("Cijk_SB_MT256_MI16x16x4x1", 163.4), ("Cijk_XF32_MI16x16x8x1", 653.7)]
)
def test_amds_matrix_units_also_have_full_float32(tmp_path, kernel, peak):
    layers = {"Net": [op("mm", 1000, SQUARE, SQUARE, dtype=F32, kernel=kernel)]}
    rate = rows_of(one_step(tmp_path, layers, device="AMD Instinct MI300X"))["Net"]["rate"]
    assert rate["least_us"] == pytest.approx(FLOPS / peak / 1e6)


def test_attention_with_a_sliding_window_is_unknown(tmp_path):
    values = [*[""] * 8, True, False, "", 256, 0]
    attention = op("_flash_attention_forward", 9, *[HEADS] * 3, *[None] * 10, values=values)
    tree = one_step(tmp_path, {"Net": [attention]}).tree().to_dict()
    assert [tree["total"][field] for field in ("flops", "bytes", "mfu_percent")] == [None] * 3


def test_a_grouped_product_reads_each_weight_once(tmp_path):
    layers = {"Net": [op("_grouped_mm", 900, SQUARE, [8, SIDE, 1024], None)]}
    row = rows_of(one_step(tmp_path, layers))["Net"]
    assert row["forward"]["bytes"] == 2 * (ELEMENTS + 8 * SIDE * 1024 + SIDE * 1024)
    assert row["rate"]["least_us"] == pytest.approx(PRODUCT_US / 4)


def test_lists_of_tensors_on_a_device_have_the_type_of_their_gradients(tmp_path):
    def on_lists(name, lists):
        name, us, args, kernel = op(name, 900, *[[SQUARE, [SIDE]]] * lists)
        return name, us, args | {"Input type": ["TensorList"] * lists}, kernel

    layers = {
        "Net.add": [on_lists("_foreach_add_", 2)],
        "Net.norm": [on_lists("_foreach_norm", 1)],
        "Net.grads": [
            op("torch::autograd::AccumulateGrad", 1, shape) for shape in (SQUARE, [SIDE])
        ],
    }
    events = [span("aten::zero_", 2.1, 2.2, **op("zero_", 0, [512])[2]), *step_events(layers)]
    rows = rows_of(load(write_trace(tmp_path / "t.json", events)))
    one_list = 2 * (ELEMENTS + SIDE)
    assert [rows[f"Net.{name}"]["forward"]["bytes"] for name in ("add", "norm")] == [
        3 * one_list,
        one_list,
    ]


def test_what_has_no_formula_makes_figures_bounds_and_never_zero(tmp_path):
    profile = one_step(
        tmp_path, {"Net.fc": LAYERS["Net.fc"], "Net.scan": [op("custom::scan", 900, SQUARE)]}
    )
    text = str(profile.tree(wide=True))
    assert "≥96.0 MiB" in text
    assert "MFU: at least " in text
    listed = {row["name"]: row for row in profile.tree(flat=True).to_dict()["rows"]}
    assert listed["Net.scan"]["headroom_self_us"] is None
    (note,) = (
        note
        for note in profile.whatif("scan=roof").to_dict()["notes"]
        if note["code"] == "empty_target"
    )
    assert "has a formula" in note["message"]


def test_a_cpus_peak_is_no_lower_than_what_its_recording_reached(tmp_path):
    peaks = {"tflops": {"float32": 0.001}, "gbps": 50.0}
    table = {"format_version": 1, "modules": [], "labels": {}, "peaks": peaks}
    layers = {"Net": [op("mm", 20_000, [1000, 1000], [1000, 1000], dtype=F32)]}
    tree = one_step(tmp_path, layers, device=None, modtime=table).tree().to_dict()
    assert (tree["roof"]["tflops"], tree["total"]["mfu_percent"]) == (
        {"float32": 0.1},
        pytest.approx(100),
    )


@pytest.mark.parametrize(
    "operator",
    [
        op("add", 9, [10**30, [1]], [1]),
        op("relu", 9, [300_000_000, [1]]),
        op("mm", 9, [10**30, [1]], [[1], 4]),
        op("native_layer_norm", 9, [4, 4], None, None, values=["", f'["a", {10**20}]']),
        op("avg_pool2d", 9, [1, 10**400, 4], *[None] * 4, values=["", [1.5], [1], [0], False]),
        op("relu", 9, [-4, 4]),
    ],
    ids=lambda operator: operator[0],
)
def test_damaged_arguments_give_unknown_bytes(tmp_path, operator):
    profile = one_step(tmp_path, {"Net": [operator]})
    assert rows_of(profile)["Net"]["forward"]["bytes"] is None
    assert not profile.overview().to_dict()["findings"]


def test_even_a_wide_terminal_gets_one_more_column_unless_it_asks(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    text = str(one_step(tmp_path, LAYERS).tree())
    assert "Covered  Of roof\n" in text
    assert "--wide adds Least, Bound, Formula, Headroom and Bytes." in text
