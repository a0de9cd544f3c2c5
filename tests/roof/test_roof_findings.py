"""Findings about inefficient operators and the runtime. All times are synthetic."""

import pytest
import torch
from torch import nn

from tb_modtime import load, measure

from support.recording import record
from support.roofs import A100, F32, findings_of, one_step, op
from support.synthetic import drawn, span

SIDE = 4096
SQUARE = [SIDE, SIDE]
PASS_US = 2 * SIDE**2 / 2039e3
PEAKS = {"peak_tflops": 312, "peak_gbps": 2039}
GOOD_PRODUCT = op("mm", 500, SQUARE, SQUARE)
SIGMOID, TIMES = op("sigmoid", 40, SQUARE), op("mul", 60, SQUARE, SQUARE)
CHAIN = [op("mul", 40, SQUARE, None), SIGMOID, TIMES]


@pytest.mark.parametrize("device", [A100, None])
def test_a_fused_chain_reads_its_inputs_and_writes_its_result_once(tmp_path, device):
    layers = {"Net.fc": [GOOD_PRODUCT], "Net.act": CHAIN}
    profile = one_step(tmp_path, layers, {"Net.act": [TIMES] * 4}, device=device)
    (finding,) = findings_of(profile, **PEAKS).values()
    assert (finding["code"], finding["module"]) == ("elementwise_chain", "Net.act")
    assert (finding["cost_us"], finding["is_at_roof"]) == (140 + 240, True)
    assert finding["gain_us"] == pytest.approx(380 - (2 + 3) * PASS_US, abs=0.01)
    assert "It runs mul, sigmoid, mul, each" in finding["evidence"]
    assert f"{(7 + 12) / (2 + 3):.1f} times the bytes" in finding["evidence"]
    assert "per step at the roof)" in " ".join(str(profile.overview(**PEAKS)).split())


@pytest.mark.parametrize("options", [{"shapes": False}, {"device": "Some GPU"}], ids=str)
def test_without_a_roof_the_gain_is_at_most_all_of_it(tmp_path, options):
    profile = one_step(tmp_path, {"Net.fc": [GOOD_PRODUCT], "Net.act": CHAIN}, **options)
    finding = findings_of(profile)["elementwise_chain"]
    assert (finding["gain_us"], finding["is_at_roof"]) == (140, False)
    assert "gains at most 140 µs" in " ".join(str(profile.overview()).split())


@pytest.mark.parametrize(
    ("layers", "backward"),
    [
        ({"Net": [SIGMOID, TIMES]}, {}),
        ({"Net": [SIGMOID, TIMES, GOOD_PRODUCT, SIGMOID]}, {}),
        ({"Net": [SIGMOID, TIMES, op("custom::scan", 5, SQUARE), SIGMOID]}, {}),
        ({"Net.a": [SIGMOID, TIMES], "Net.b": [SIGMOID]}, {}),
        ({"Net": [op("copy_", 50, SQUARE, SQUARE)] * 3}, {}),
        ({"Net": [SIGMOID]}, {"Net": CHAIN}),
    ],
    ids=["short", "product", "unknown operator", "two modules", "copies", "only backward"],
)
def test_what_is_no_chain(tmp_path, layers, backward):
    assert not findings_of(one_step(tmp_path, layers, backward))


def test_the_class_with_the_longest_chains_is_named_and_the_next_is_mentioned(tmp_path):
    layers = {"Net.fc": [GOOD_PRODUCT], "Net.short": CHAIN, "Net.long": CHAIN * 2}
    finding = findings_of(one_step(tmp_path, layers))["elementwise_chain"]
    assert (finding["module"], finding["cost_us"]) == ("Net.long", 280)
    assert finding["evidence"].endswith("Chains in Net.short and its like take another 140 µs.")


QUERIES, KEYS, SCORES = [64, 2048, 64], [64, 64, 2048], [64, 2048, 2048]
ATTENTION = [
    op("bmm", 400, QUERIES, KEYS),
    *[op("mul", 600, SCORES, None)] * 3,
    op("_softmax", 600, SCORES, None, None),
    op("bmm", 400, SCORES, QUERIES),
]
ITS_BACKWARD = [
    op("bmm", 400, SCORES, QUERIES),
    op("bmm", 400, QUERIES, KEYS),
    op("_softmax_backward_data", 900, SCORES, SCORES, None, None),
    op("bmm", 400, KEYS, SCORES),
    op("bmm", 400, SCORES, QUERIES),
]


def test_unfused_attention_keeps_only_its_products(tmp_path):
    profile = one_step(
        tmp_path, {"Net.fc": [GOOD_PRODUCT], "Net.attn": ATTENTION}, {"Net.attn": ITS_BACKWARD}
    )
    (finding,) = findings_of(profile).values()  # and neither a chain nor a slow product
    assert (finding["code"], finding["module"]) == ("unfused_attention", "Net.attn")
    products_us = 6 * 2 * 64 * 2048 * 2048 * 64 / 312e6
    assert finding["gain_us"] == pytest.approx(3200 + 2500 - products_us, abs=0.02)
    assert "scaled_dot_product_attention" in finding["advice"]


def test_a_softmax_after_a_linear_layer_is_no_attention(tmp_path):
    assert not findings_of(one_step(tmp_path, {"Net": [GOOD_PRODUCT, *ATTENTION[-2:]]}))


@pytest.mark.parametrize(
    ("product", "least_us", "reason", "advice"),
    [
        (
            op("mm", 9000, SQUARE, [SIDE, 4097]),
            2 * SIDE**2 * 4097 / 312e6,
            "4097 is not a multiple of 8.",
            "Pad",
        ),
        (
            op("mm", 300, [2, SIDE], SQUARE),
            2 * SIDE * (SIDE + 4) / 2039e3,
            "2 rows its batch is too small.",
            "larger batch",
        ),
        (
            op("mm", 90_000, SQUARE, SQUARE, dtype=F32),
            2 * SIDE**3 / 19.5e6,
            "which this device is slow in.",
            "autocast",
        ),
        (
            op("mm", 9000, SQUARE, SQUARE),
            2 * SIDE**3 / 312e6,
            "4096×4096 by 4096×4096.",
            "no reason",
        ),
        (
            op("mm", 300, [SIDE, 8], [8, SIDE]),
            2 * SIDE * (SIDE + 16) / 2039e3,
            "a kernel's tiles.",
            "adapter",
        ),
    ],
    ids=["alignment", "batch", "type", "none", "thin"],
)
def test_a_product_far_from_its_roof_has_the_reason_that_its_shapes_show(
    tmp_path, product, least_us, reason, advice
):
    profile = one_step(tmp_path, {"Net.good": [GOOD_PRODUCT], "Net.bad": [product]})
    finding = findings_of(profile)["slow_product"]
    assert (finding["module"], finding["gain_us"]) == (
        "Net.bad",
        pytest.approx(product[1] - least_us, abs=0.01),
    )
    assert finding["evidence"].endswith(reason)
    assert advice in finding["advice"]


def test_a_cpu_that_emulates_a_type_is_compared_with_float32(tmp_path):
    peaks = {"tflops": {"float32": 1.0, "bfloat16": 0.1}, "gbps": 50.0}
    table = {"format_version": 1, "modules": [], "labels": {}, "peaks": peaks}
    layers = {"Net": [op("mm", 20_000, [1000, 1000], [1000, 1000])]}
    finding = findings_of(one_step(tmp_path, layers, device=None, modtime=table))["slow_product"]
    assert finding["gain_us"] == pytest.approx(20_000 - 2000)
    assert "float32 on this CPU" in finding["advice"]


def test_float32_products_gain_what_the_roof_of_float16_allows(tmp_path):
    product = op("mm", 8000, SQUARE, SQUARE, dtype=F32, kernel="ampere_sgemm_128x64_nn")
    (finding,) = findings_of(one_step(tmp_path, {"Net": [product]})).values()
    assert (finding["code"], finding["is_at_roof"]) == ("fp32_matmul", True)
    assert finding["gain_us"] == pytest.approx(8000 - 2 * SIDE**3 / 312e6, abs=0.01)


@pytest.mark.parametrize(
    ("shapes", "expected"),
    [
        (
            True,
            [
                ("Net.*.act", 2 * (100 - 2 * PASS_US)),
                ("Net.*.fc", 2 * 59.49),
                ("Net.end", 90 - 2 * PASS_US),
            ],
        ),
        (False, [("Net.*.fc", 1004), ("Net.*.act", 200), ("Net.end", 90)]),
    ],
)
def test_without_a_finding_the_three_rows_with_the_most_to_gain_are_named(
    tmp_path, shapes, expected
):
    block = {"fc": [GOOD_PRODUCT], "act": [op("gelu", 100, SQUARE)]}
    layers = {f"Net.{number}.{name}": each for number in range(2) for name, each in block.items()}
    layers |= {"Net.end": [op("tanh", 90, SQUARE)], "Net.least": [SIGMOID]}
    overview = one_step(tmp_path, layers, shapes=shapes).overview()
    assert not overview.to_dict()["findings"]
    leads = [(lead["name"], lead["gain_us"]) for lead in overview.to_dict()["leads"]]
    assert leads == [(name, pytest.approx(us, abs=2.1)) for name, us in expected]
    assert "  Net.*.act ×2: at most " in str(overview)


@pytest.mark.parametrize("prefix", ["cuda", "hip"])
def test_the_allocators_calls_are_named_and_are_neither_a_sync_nor_unexplained(tmp_path, prefix):
    profile = drawn(
        tmp_path,
        f"""
        0..20000 ProfilerStep#1
        0..20000 module Net
        0..19000 aten::empty
        0..1 launch 2000@2 gemm
        100..9000 runtime {prefix}Free
        9000..19000 runtime {prefix}Malloc
        19000..19001 launch 10@19002 gemm
        """,
    )
    (finding,) = findings_of(profile).values()
    assert (finding["code"], finding["module"], finding["cost_us"]) == (
        "allocator_stall",
        "Net",
        18_900,
    )
    assert f"{prefix}Malloc and {prefix}Free" in finding["evidence"]
    assert finding["gain_us"] == pytest.approx(20_000 - 2012, abs=5)  # the kernels are left
    assert profile.overview().to_dict()["critical"]["unexplained_us"] == 0


@pytest.mark.parametrize("kernel_at", [49_990, 50_005], ids=["inside the call", "after it"])
def test_a_launch_that_leaves_the_device_idle_is_host_time(tmp_path, kernel_at):
    drawing = f"0..51000 module Net\n0..1 launch 5@2 first\n10..50000 launch 4@{kernel_at} jitted"
    profile = drawn(tmp_path, drawing)
    critical = profile.overview().to_dict()["critical"]
    assert (critical["host_us"], critical["unexplained_us"]) == (pytest.approx(51_000, abs=10), 0)
    (finding,) = findings_of(profile).values()
    assert (finding["code"], finding["gain_us"]) == ("slow_launch", pytest.approx(49_985, abs=10))
    assert "jitted" in finding["evidence"]


def test_a_launch_that_waits_for_a_busy_device_is_not_slow(tmp_path):
    drawing = "0..51000 module Net\n0..1 launch 49980@2 long\n10..50000 launch 4@49990 next"
    assert "slow_launch" not in findings_of(drawn(tmp_path, drawing))


def test_the_published_trace_with_a_slow_allocator(public_traces):
    profile = load(public_traces.parent / "cases/slow-allocator")
    found = findings_of(profile)
    assert "unexplained_wait" not in found
    assert found["slow_launch"]["cost_us"] == pytest.approx(4.22e6, rel=0.001)
    assert "allocator_stall" in found
    in_range = findings_of(profile, range="[param|pytorch.model.alex_net|0|0|0|measure|forward]")
    assert in_range["allocator_stall"]["cost_us"] == pytest.approx(235_000 + 9116, rel=0.01)


def test_unfused_attention_in_a_published_trace(public_traces):
    finding = findings_of(load(public_traces / "owlv2-inference"))["unfused_attention"]
    assert ".Owlv2Attention_" in finding["module"]
    assert finding["is_at_roof"]


def gpt2(**settings):
    from transformers import GPT2Config, GPT2LMHeadModel

    sizes = {"vocab_size": 50, "n_embd": 16, "n_layer": 2, "n_head": 2, "attn_pdrop": 0}
    return GPT2LMHeadModel(GPT2Config(**sizes | settings, bos_token_id=0, eos_token_id=0))


def findings_in(folder, model, **options):
    """Of a recording on the made-up clock, where an operator's time is the number of its events."""
    words = torch.randint(50, (2, 8))
    record(folder, lambda: model(words, labels=words).loss.backward(), **options)
    return findings_of(load(folder))


@pytest.mark.slow
@pytest.mark.usefixtures("made_up_time")
@pytest.mark.parametrize("record_shapes", [False, True])
def test_the_hand_written_gelu_of_gpt2_is_named_until_it_is_fixed(tmp_path, record_shapes):
    finding = findings_in(tmp_path / "before", gpt2(), record_shapes=record_shapes)[
        "elementwise_chain"
    ]
    assert finding["title"].startswith("NewGELUActivation ")
    assert finding["module"].endswith(".mlp.act")
    assert "mul, pow, mul, add, mul, tanh, add, mul" in finding["evidence"]
    fixed = gpt2(activation_function="gelu_pytorch_tanh")
    found = findings_in(tmp_path / "after", fixed, record_shapes=record_shapes)
    assert not {"elementwise_chain", "unfused_attention"} & set(found)


@pytest.mark.slow
@pytest.mark.usefixtures("made_up_time")
@pytest.mark.parametrize(
    ("settings", "advice"),
    [({"attn_pdrop": 0.1}, "no fused kernel"), ({"attn_implementation": "eager"}, "'sdpa'")],
)
def test_the_attention_of_gpt2(tmp_path, settings, advice):
    finding = findings_in(tmp_path, gpt2(**settings))["unfused_attention"]
    assert finding["module"].endswith(".attn")
    assert advice in finding["advice"]
    assert "no dropout" in finding["advice"]


@pytest.mark.usefixtures("made_up_time")
def test_torchs_own_layers_are_no_chains(tmp_path):
    layers = [nn.Linear(8, 8), nn.Dropout(), nn.BatchNorm1d(8), nn.GELU(), nn.LayerNorm(8)]
    layers.append(nn.TransformerEncoderLayer(8, 2, 8))
    profile = measure(nn.Sequential(*layers), torch.randn(4, 8), dir_name=tmp_path)
    assert "elementwise_chain" not in findings_of(profile)


def test_small_operators_at_its_ends_do_not_stand_for_a_chains_input_and_result(tmp_path):
    small = op("rsqrt", 2, [SIDE])
    chain = [small, op("mul", 40, SQUARE, [SIDE]), op("add", 40, SQUARE, [SIDE]), small]
    profile = one_step(tmp_path, {"Net.fc": [GOOD_PRODUCT], "Net.norm": chain})
    finding = findings_of(profile)["elementwise_chain"]
    assert "2.0 times the bytes" in finding["evidence"]
    assert finding["gain_us"] == pytest.approx(84 - 2 * PASS_US, abs=0.02)


@pytest.mark.parametrize(
    "operators",
    [
        [
            op("bmm", 400, KEYS, QUERIES),
            op("_softmax", 600, QUERIES),
            op("bmm", 400, QUERIES, [64] * 3),
        ],
        [ATTENTION[0], ATTENTION[-2], op("bmm", 400, QUERIES, [64] * 3)],
        [
            ATTENTION[0],
            op("_softmax", 600, SCORES, None, None, values=["", 1, False]),
            ATTENTION[-1],
        ],
    ],
    ids=["linear attention", "an unrelated product", "over the queries"],
)
def test_shapes_tell_attention_from_what_looks_like_it(tmp_path, operators):
    assert "unfused_attention" not in findings_of(one_step(tmp_path / "a", {"Net": operators}))
    blind = findings_of(one_step(tmp_path / "b", {"Net": operators}, shapes=False))
    assert "If that is attention" in blind["unfused_attention"]["evidence"]


@pytest.mark.usefixtures("made_up_time")
def test_the_fast_path_of_torchs_layer_has_its_own_advice(tmp_path):
    layer = nn.TransformerEncoderLayer(8, 2, 8, batch_first=True).eval()
    finding = findings_of(measure(layer, torch.randn(2, 4, 8), backward=False))["unfused_attention"]
    assert "set_fastpath_enabled(False)" in finding["advice"]


def test_rows_without_a_formula_are_among_those_with_the_most_to_gain(tmp_path):
    layers = {"Net.scan": [op("custom::scan", 4000, SQUARE)], "Net.act": [SIGMOID]}
    leads = one_step(tmp_path, layers).overview().to_dict()["leads"]
    assert [(lead["name"], lead["gain_us"], lead["is_at_roof"]) for lead in leads] == [
        ("Net.scan", 4000, False),
        ("Net.act", pytest.approx(40 - 2 * PASS_US, abs=0.001), True),
    ]


def test_only_a_kernels_first_launch_can_load_it(tmp_path):
    drawing = "0..51000 module Net\n0..1 launch 5@2 same\n10..50000 launch 4@49990 same"
    assert "slow_launch" not in findings_of(drawn(tmp_path, drawing))


@pytest.mark.parametrize(
    ("name", "gain_us"), [("_fused_adamw_", 900 - 7 * PASS_US), ("_foreach_lerp_", 910)]
)
def test_an_optimizer_that_is_fused_is_not_told_to_fuse(tmp_path, name, gain_us):
    lists = {"Input Dims": [[SQUARE]] * 4, "Input type": ["TensorList"] * 4}
    events = [
        span("torch::autograd::AccumulateGrad", 1, 2, **op("", 0, SQUARE)[2]),
        span(f"aten::{name}", 95, 995, **lists),
    ]
    profile = drawn(tmp_path, "3..90 module Net\n90..1000 Optimizer.step#AdamW.step", events)
    finding = findings_of(profile, **PEAKS)["heavy_optimizer"]
    assert finding["gain_us"] == pytest.approx(gain_us, abs=0.01)
    assert ("fused=True" in finding["advice"]) != finding["is_at_roof"]
    assert finding["is_at_roof"] == ("fused" in name)


@pytest.mark.parametrize(("pause_us", "is_chain"), [(20, True), (5000, False)])
def test_other_work_between_operators_is_no_part_of_a_chain(tmp_path, pause_us, is_chain):
    drawing = f"""
        0..{400 + pause_us} module Net
        10..100 aten::mul
        110..200 aten::add
        {200 + pause_us}..{300 + pause_us} aten::tanh
    """
    assert ("elementwise_chain" in findings_of(drawn(tmp_path, drawing))) == is_chain


@pytest.mark.parametrize(("unrecorded_us", "is_said"), [(400, True), (630, False)])
def test_on_a_cpu_a_chain_says_how_much_shorter_unrecorded_steps_were(
    tmp_path, unrecorded_us, is_said
):
    found = {"unrecorded": {"steps": 3, "mean_ns": 1000 * unrecorded_us}}
    table = {"format_version": 1, "modules": [], "labels": {}, "found_steps": found}
    profile = one_step(
        tmp_path, {"Net.fc": [GOOD_PRODUCT], "Net.act": CHAIN}, device=None, modtime=table
    )
    advice = findings_of(profile)["elementwise_chain"]["advice"]
    assert ("Unrecorded steps were 240 µs shorter" in advice) == is_said


def test_on_a_cpu_a_modules_python_is_among_the_work_with_the_most_to_gain(tmp_path):
    gelu = span("aten::gelu", 5000, 5100, **SIGMOID[2])
    profile = drawn(tmp_path, "0..5000 module Net.numpy\n5000..5100 module Net.act", [gelu])
    leads = profile.overview(**PEAKS).to_dict()["leads"]
    assert [(lead["name"], lead["gain_us"], lead["is_at_roof"]) for lead in leads] == [
        ("Net.numpy", 5000, False),
        ("Net.act", pytest.approx(100 - 2 * PASS_US, abs=0.001), True),
    ]
