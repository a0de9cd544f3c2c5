"""Layers inside torch.compile, with real Inductor on the CPU."""

import json
import os
from statistics import median

import pytest

from tb_modtime import load
from tb_modtime.samples import compiled as sample

from support.files import TESTS
from support.recording import step_wall_us
from support.text import unwrapped
from support.trees import Result
from support.warm_python import succeed

pytestmark = pytest.mark.slow

SCRIPT = TESTS / "support" / "compiled_runs.py"
COMPARED = ("stack", "transformer", "broken")
ONLY_MARKED = ("regional", "decorated", "methods", "convolution", "dynamic", "activations")
SHARING = ("sharing", "sharing_by_block")
AS_ON_A_GPU = ("padded", "autotuned", "templates", "flex", "replaced_attention")
UNUSUAL = ("other_back_end", "first_call")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Three processes with one compile cache: without the flag, with it, and with it again."""
    folder = tmp_path_factory.mktemp("compiled")
    for name, mode, cases in (
        ("plain", "plain", ("eager", *COMPARED)),
        ("cold", "marked", (*COMPARED, *ONLY_MARKED, *SHARING, *AS_ON_A_GPU, *UNUSUAL)),
        ("warm", "marked", ("sample", "stack")),
    ):
        succeed(SCRIPT, folder / name, mode, *cases, TORCHINDUCTOR_CACHE_DIR=str(folder / "cache"))
    return folder


def facts(folder):
    return json.loads((folder / "facts.json").read_text())


def flops(result, path):
    return [result[path][phase]["flops"] for phase in ("forward", "backward")]


def findings(folder):
    return [finding["code"] for finding in load(folder).overview().to_dict()["findings"]]


@pytest.mark.parametrize("cache", ["cold", "warm"])
def test_the_heavy_layer_gets_the_bulk_of_both_passes(runs, cache):
    result = Result(runs / cache / "stack")
    assert (facts(runs / cache / "stack")["cache_misses"] == 0) == (cache == "warm")
    for phase in ("forward", "backward"):
        assert result["Sequential.2"][phase]["host_us"] > result["Sequential"][phase]["host_us"] / 2
    product = 5 * 2 * 256 * 1024 * 1024
    assert flops(result, "Sequential.2") == [product, 2 * product]
    result.assert_adds_up("host", step_wall_us(runs / cache / "stack"))


def test_a_transformers_kernels_land_below_the_root(runs):
    result = Result(runs / "cold" / "transformer")

    def share_of_the_root(step):
        root = Result(runs / "cold" / "transformer", steps=step)["TransformerEncoder"]
        whole, own = (
            sum(root[phase][field] for phase in ("forward", "backward"))
            for field in ("host_us", "host_self_us")
        )
        return own / whole

    # Stricter than kernel time: the root also holds guards and wrappers.
    assert median(map(share_of_the_root, result.json["steps"])) < 0.1
    product = 5 * 2 * 8 * 64 * 128 * 512
    for layer in range(2):
        for name in ("linear1", "linear2"):
            path = f"TransformerEncoder.layers.{layer}.{name}"
            assert flops(result, path) == [product, 2 * product]
            assert result[path]["calls"] is None
    dropout = result["TransformerEncoder.layers.0.dropout"]
    assert dropout["reasons"]["forward"] == "no kernel of its own"
    assert "compiled_share" in result.notes


def test_the_sample(runs):
    result, model = Result(runs / "warm" / "sample"), sample.make_model()
    assert list(result.modules) == list(dict(model.named_modules(prefix="TransformerEncoder")))
    assert result["TransformerEncoder"]["parameters"] == sum(p.numel() for p in model.parameters())
    assert result["TransformerEncoder.layers.1.linear1"]["backward"]["host_us"] > 0
    result.assert_adds_up("host", step_wall_us(runs / "warm" / "sample"))


def test_a_fused_kernel_belongs_to_the_nearest_common_ancestor(runs):
    result = Result(runs / "cold" / "transformer")
    fused = [
        (path, part["modules"])
        for path, row in result.modules.items()
        for part in row.get("parts") or ()
        if part["kind"] == "fused"
    ]
    assert fused
    for path, covered in fused:
        assert len(covered) > 1
        assert os.path.commonpath([member.replace(".", "/") for member in covered]) == path.replace(
            ".", "/"
        )


@pytest.mark.parametrize("case", COMPARED)
def test_kernels_graphs_and_results_stay_the_same(runs, case):
    plain, marked = facts(runs / "plain" / case), facts(runs / "cold" / case)
    assert plain["calls"]
    assert plain["kernels"] or case == "broken"
    for fact in ("results", "graphs", "breaks", "kernels", "calls"):
        assert marked[fact] == plain[fact], fact


def test_both_sides_of_a_graph_break(runs):
    result = Result(runs / "cold" / "broken")
    assert flops(result, "Broken.before") == [5 * 2 * 3 * 8 * 16] * 2  # its input needs no gradient
    assert flops(result, "Broken.after") == [5 * 2 * 3 * 16 * 4, 5 * 4 * 3 * 16 * 4]


def test_blocks_that_share_compiled_code_keep_their_own_times(runs):
    result = Result(runs / "cold" / "regional")
    for block in range(2):
        product = 5 * 2 * 6 * 8 * 16
        assert flops(result, f"Sequential.{block}.linear1") == [product, 2 * product]


def test_blocks_whose_forward_is_decorated(runs):
    result, product = Result(runs / "cold" / "decorated"), 5 * 2 * 3 * 8 * 8
    for block in (1, 2):
        assert flops(result, f"Sequential.{block}.fc") == [product, 2 * product]


@pytest.mark.parametrize("case", SHARING)
def test_shared_and_unregistered_modules_have_a_row_in_each_block(runs, case):
    result, product = Result(runs / "cold" / case), 5 * 2 * 3 * 8 * 8
    assert [path for path, row in result.modules.items() if not row["parent"]] == ["Sequential"]
    for block in (1, 2):
        assert flops(result, f"Sequential.{block}.fc") == [product, 2 * product]
        # In one graph, a single `addmm` makes block 1's weight gradient and adds block 2's to it.
        backward = product if (case, block) == ("sharing", 1) else 2 * product
        for name in ("shared.0", "Linear"):
            assert flops(result, f"Sequential.{block}.{name}") == [product, backward]
            assert result[f"Sequential.{block}.{name}"]["shared"]


def test_lookalikes_that_share_a_compiled_function_keep_their_own_times(runs):
    """One is the method's `self`, and one its argument. The second pair is called twice."""
    result, product = Result(runs / "cold" / "methods"), 5 * 2 * 3 * 8 * 2
    assert facts(runs / "cold" / "methods")["graphs"] == 1
    for calls, (block, head) in enumerate([("first", 0), ("second", 1)], start=1):
        assert flops(result, f"Methods.{block}.fc") == [calls * 4 * product] * 2
        assert flops(result, f"Methods.heads.{head}") == [calls * product, 2 * calls * product]


def test_a_library_call_does_not_take_on_the_module_that_feeds_it(runs):
    product = 5 * 2 * (2 * 4 * 6 * 6) * (3 * 3 * 3)
    assert flops(Result(runs / "cold" / "convolution"), "Sequential.0") == [product, product]


def test_a_padded_product_keeps_its_module_in_backward(runs):
    product = 5 * 2 * 4 * 8 * 8  # with the padding
    assert flops(Result(runs / "cold" / "padded"), "Sequential.1") == [product, 2 * product]


def test_a_library_call_that_autotuning_chose_keeps_its_module(runs):
    assert Result(runs / "cold" / "autotuned")["Sequential.1"]["forward"]["flops"] == 5 * 2 * 8**3


def test_a_template_is_fused_only_with_what_it_computes(runs):
    result, product = Result(runs / "cold" / "templates"), 5 * 2 * 2 * 16**3
    assert result["Sequential.1"]["forward"]["flops"] == product
    assert result["Sequential"]["forward"]["flops"] == 2 * product
    fused = [part["modules"] for part in result["Sequential"]["parts"] if part["kind"] == "fused"]
    assert fused == [["Sequential.2", "Sequential.3"]]


@pytest.mark.parametrize(
    ("case", "operator"),
    [("flex", "Inductor template: flex_attention"), ("replaced_attention", "_flash_attention")],
)
def test_attention_does_not_take_on_the_module_that_feeds_it(runs, case, operator):
    product = 5 * 2 * 2 * 32 * 32 * 16
    assert Result(runs / "cold" / case)["Sequential.1"]["forward"]["flops"] == 2 * product
    assert operator in load(runs / "cold" / case).ops(module="Sequential.1").to_csv()


def test_the_flag_is_not_advised_when_it_was_passed(runs):
    message = Result(runs / "cold" / "other_back_end").notes["compiled_region"]
    assert "a back end other than Inductor" in message
    assert "compiled=True" not in message


def test_a_kernels_buffers_are_not_those_of_the_layer_before(runs):
    rows = load(runs / "cold" / "activations").memory().to_dict()["modules"]
    allocated = {row["path"]: row["forward_allocated_bytes"] for row in rows}
    assert (allocated["Sequential.0"], allocated["Sequential.3"]) == (3 * 8 * 4, 3 * 2 * 4)
    assert allocated["Sequential"] > (3 * 8 + 3 * 2) * 4  # the fused activations' are here


def test_dynamic_shapes(runs):
    assert facts(runs / "cold" / "dynamic")["graphs"] == 1
    product = 2 * sum(range(4, 9)) * 16 * 4
    assert flops(Result(runs / "cold" / "dynamic"), "Sequential.2") == [product, 2 * product]


def test_eager_and_compiled_align(runs):
    changes = load(runs / "plain" / "eager").diff(runs / "cold" / "stack").to_dict()
    assert "different_compilation" in [note["code"] for note in changes["notes"]]
    rows = changes["modules"]
    assert [row["path"] for row in rows] == ["Sequential", *(f"Sequential.{i}" for i in range(4))]


def test_without_the_flag_the_region_is_one_row(runs):
    result = Result(runs / "plain" / "stack")
    (part,) = result["Sequential"]["parts"]
    assert part["label"] == "torch.compile region"
    for phase in ("forward", "backward"):
        assert part[phase]["host_us"] > result["Sequential"][phase]["host_us"] / 2
    assert result["Sequential.2"]["forward"]["host_us"] is None
    assert "compiled=True" in result.notes["compiled_region"]


def test_compiling_is_a_row_and_a_finding(runs):
    first, later = runs / "cold" / "first_call", runs / "cold" / "stack"
    result = Result(first)
    assert result.outside["compiling"]["host_us"] > result.total["host_us"] / 2
    result.assert_adds_up("host", step_wall_us(first))
    assert "compiling" in findings(first)
    assert "compiling" not in findings(later)


def test_no_view_gives_zeros_for_a_layer_that_it_cannot_see(runs):
    profile, layer = load(runs / "plain" / "stack"), {"module": "Sequential.2"}
    assert profile.ops(**layer).to_dict()["total"] == {"host_us": None, "device_us": None}
    overview = profile.overview(**layer).to_dict()
    assert (overview["spread"]["host"], overview["per_step"][0]["host_us"]) == (None, None)
    assert profile.overview(**layer).to_csv().splitlines()[1].split(",")[2:4] == ["", ""]
    assert "None of the known problems" not in unwrapped(profile.overview(**layer))
    for view in (profile.ops, profile.overview, profile.kernels):
        assert "leaves no span of its own" in str(view(**layer))
        assert "total" not in str(view(**layer)).lower()


def test_a_fused_layer_says_whose_time_it_is(runs):
    profile = load(runs / "cold" / "convolution")  # its normalisation and ReLU are one kernel
    assert "counts as the self time of Sequential." in unwrapped(profile.ops(module="2"))
    assert "fused with other" not in unwrapped(profile.ops(module="Sequential"))
