"""Bytes of real recordings, against arithmetic and against the tensors that torch really passes."""

import pytest
import torch
from torch import nn
from torch.nn import functional
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from torch.utils.checkpoint import checkpoint

from tb_modtime import load
from tb_modtime.trace.formulas import ATTENTIONS

from support.recording import record, trace_file

N = 6 * 8  # the elements of a usual input


class Calling(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *inputs):
        return self.function(*inputs)


def ours(folder, function, *inputs):
    """Forward and backward. The gradient is given, so that it is no expanded tensor."""
    model = Calling(function)

    def step():
        if (result := model(*inputs)).requires_grad:
            wanted = [each for each in (*inputs, *model.parameters()) if each.requires_grad]
            torch.autograd.grad(result, wanted, torch.ones_like(result))

    row = record(folder, step, record_shapes=True)["Calling"]
    return row["forward"]["bytes"], row["backward"]["bytes"]


class Passed(TorchDispatchMode):
    """Adds up the tensors that go into and come out of each operator that is no view."""

    total = 0

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        if not function.is_view and "view" not in function.name():
            tensors = [each for each in tree_leaves((args, kwargs)) if torch.is_tensor(each)]
            self.total += sum(each.nbytes for each in tensors if each.dim())
            self.total += sum(each.nbytes for each in tree_leaves(result) if torch.is_tensor(each))
        return result


def passed(function, *inputs):
    with Passed() as forward:
        result = function(*inputs)
    wanted = [each for each in (*inputs, *Calling(function).parameters()) if each.requires_grad]
    gradient = torch.ones_like(result)
    with Passed() as backward:
        if result.requires_grad:
            torch.autograd.grad(result, wanted, gradient)
    return forward.total, backward.total


def trained(*shape):
    return torch.randn(shape, requires_grad=True)


def fixed(*shape, dtype=torch.float32):
    return torch.ones(shape, dtype=dtype)


AS_TORCH_PASSES_THEM = {
    "linear": (nn.Linear(8, 5), trained(6, 8)),
    "batched product": (torch.bmm, trained(2, 3, 4), trained(2, 4, 5)),
    "matrix and vector": (torch.mv, fixed(6, 8), fixed(8)),
    "convolution": (nn.Conv2d(4, 6, 3, stride=2, padding=1, groups=2), trained(2, 4, 9, 9)),
    "transposed": (nn.ConvTranspose2d(4, 6, 3, 2, output_padding=1, groups=2), trained(2, 4, 5, 5)),
    "attention": (functional.scaled_dot_product_attention, *(trained(2, 3, 8, 4) for _ in "qkv")),
    "layer norm": (nn.LayerNorm(8), trained(6, 8)),
    "bare layer norm": (nn.LayerNorm((3, 8), elementwise_affine=False), trained(2, 3, 8)),
    "batch norm": (nn.BatchNorm2d(4, track_running_stats=False), trained(2, 4, 3, 3)),
    "group norm": (nn.GroupNorm(2, 4), trained(3, 4, 5)),
    "softmax": (nn.Softmax(-1), trained(6, 8)),
    "log softmax": (nn.LogSoftmax(-1), trained(6, 8)),
    "gelu": (nn.GELU(), trained(6, 8)),
    "relu": (nn.ReLU(), trained(6, 8)),
    "hand-written": (lambda x: 0.5 * x * (1 + torch.tanh(x + x.pow(3))), trained(6, 8)),
    "broadcast": (torch.mul, trained(6, 1), trained(8)),
    "promoted": (torch.add, fixed(6, 8, dtype=torch.bfloat16), fixed(6, 8)),
    "whole and float": (torch.mul, fixed(6, 8, dtype=torch.int64), fixed(8, dtype=torch.float16)),
    "comparison": (lambda x: x > 0, fixed(6, 8)),
    "where": (torch.where, fixed(6, 8, dtype=torch.bool), fixed(8), fixed(6, 8)),
    "in place": (lambda x, y: x.add_(y), fixed(6, 8), fixed(8)),
    "sum": (lambda x: x.sum(), fixed(6, 8)),
    "mean": (lambda x: x.mean((0, -1)), fixed(2, 3, 4)),
    "max": (lambda x: x.max(1).values, fixed(6, 8)),
    "argmax": (lambda x: x.argmax(-1), fixed(6, 8)),
    "norm": (lambda x: torch.linalg.vector_norm(x, dim=1), fixed(6, 8)),
    "max pool": (nn.MaxPool2d(3, 2, 1, ceil_mode=True), fixed(2, 3, 8, 5)),
    "mean pool": (nn.AvgPool2d(2), fixed(2, 3, 8, 5)),
    "plain cat": (lambda x: torch.cat([x, x], 1), trained(6, 8)),
    "cast": (lambda x: x.half(), trained(6, 8)),
    "contiguous": (lambda x: x.T.contiguous(), fixed(6, 8)),
    "cat": (lambda x: torch.cat([x * 2, x], 1), fixed(6, 8)),
}


@pytest.mark.parametrize("case", AS_TORCH_PASSES_THEM)
def test_each_input_and_each_output_counts_once(tmp_path, case):
    function, *inputs = AS_TORCH_PASSES_THEM[case]
    expected = passed(function, *inputs)
    assert expected[0]
    assert ours(tmp_path, function, *inputs) == expected


def test_views_move_nothing(tmp_path):
    views = lambda x: x.view(8, 6).T.unsqueeze(0).expand(3, 6, 8)[1:].flatten(1, 1).detach()  # noqa: E731
    assert ours(tmp_path, views, fixed(6, 8)) == (0, 0)


def test_an_expanded_tensor_is_read_once(tmp_path):
    assert ours(tmp_path, lambda x: x.expand(6, 8).exp(), fixed(8))[0] == 4 * (8 + N)


def test_an_embedding_reads_only_its_rows_and_writes_a_whole_gradient(tmp_path):
    rows, indices = 4 * 6 * 8, 8 * 6
    assert ours(tmp_path, nn.Embedding(1000, 8), torch.arange(6)) == (
        indices + 2 * rows,
        indices + rows + 4 * 1000 * 8,
    )


def test_a_frozen_convolution_does_not_read_its_input_again(tmp_path):
    layer = nn.Conv1d(2, 3, 1, bias=False).requires_grad_(False)
    assert ours(tmp_path, layer, trained(4, 2, 5)) == (4 * (40 + 6 + 60), 4 * (60 + 6 + 40))


def test_autocast_counts_the_casts_and_the_product_in_its_real_type(tmp_path):
    casts, product = (4 + 2) * (N + 8 * 5), 2 * (N + 8 * 5 + 6 * 5)
    assert ours(tmp_path, torch.autocast("cpu")(torch.mm), fixed(6, 8), fixed(8, 5))[0] == (
        casts + product
    )


def test_recomputation_moves_its_bytes_again(tmp_path):
    model, features = nn.Sequential(nn.Tanh(), nn.Sigmoid()), trained(6, 8)
    step = lambda: checkpoint(model, features, use_reentrant=True).sum().backward()  # noqa: E731
    row = record(tmp_path, step, record_shapes=True)["Sequential.0"]
    assert [row[phase]["bytes"] for phase in ("forward", "recompute")] == [2 * 4 * N] * 2


@pytest.mark.parametrize(
    ("make", "passes"),
    [
        (lambda weights: torch.optim.SGD(weights, 0.1), 3),
        (lambda weights: torch.optim.SGD(weights, 0.1, foreach=True), 3),
        (lambda weights: torch.optim.SGD(weights, 0.1, momentum=0.9, fused=True), 5),
        (lambda weights: torch.optim.AdamW(weights, fused=True), 7),
    ],
    ids=["single", "foreach", "fused with momentum", "fused adam"],
)
def test_optimizers(tmp_path, make, passes):
    model = nn.Linear(8, 6, bias=False)
    optimizer = make(model.parameters())

    def step():
        model(fixed(2, 8)).sum().backward()
        optimizer.step()

    outside = record(tmp_path, step, record_shapes=True).json["outside"]
    (moved,) = (row["bytes"] for row in outside if row["name"] == "optimizer")
    step_counter = 4 * (passes == 7)
    assert moved == passes * 4 * N + step_counter


@pytest.mark.parametrize("function", [lambda x: torch.linalg.cross(x, x), nn.AdaptiveAvgPool2d(2)])
def test_a_row_whose_operators_all_lack_a_formula_has_unknown_bytes(tmp_path, function):
    assert ours(tmp_path, function, fixed(2, 5, 3))[0] is None


def test_the_cpus_lstm_reads_its_weights_and_writes_a_state_for_each_token(tmp_path):
    layer = nn.LSTM(8, 4)
    row = record(tmp_path, lambda: layer(fixed(5, 2, 8)), record_shapes=True)["LSTM"]
    inputs, states = 5 * 2 * 8 + sum(each.numel() for each in layer.parameters()), 2 * 2 * 4
    # Its first two states are cleared and then read, and the last two are stacked.
    assert row["forward"]["bytes"] == pytest.approx(
        4 * (inputs + 5 * 2 * 4 + 2 * states), abs=4 * 2 * states
    )


@pytest.mark.filterwarnings("ignore:Sparse CSR")
@pytest.mark.parametrize("layout", [torch.sparse_coo, torch.sparse_csr], ids=str)
@pytest.mark.parametrize("product", [torch.matmul, torch.sparse.mm])
def test_a_sparse_product_is_unknown_and_says_so(tmp_path, layout, product):
    model, sparse = Calling(product), torch.eye(40).to_sparse(layout=layout)
    result = record(tmp_path, lambda: model(sparse, fixed(40, 8)), record_shapes=True)
    assert [result["Calling"]["forward"][counter] for counter in ("flops", "bytes")] == [None] * 2
    assert "sparse" in result.notes["unknown_flops"]
    assert load(tmp_path).tree(peak_tflops=1).to_dict()["total"]["mfu_percent"] is None


@pytest.mark.parametrize(("queries", "keys"), [(8, 8), (3, 8), (8, 3)])
def test_causal_attention_counts_the_pairs_that_its_mask_leaves(tmp_path, queries, keys):
    model = Calling(lambda *qkv: functional.scaled_dot_product_attention(*qkv, is_causal=True))
    inputs = [trained(2, 3, tokens, 4) for tokens in (queries, keys, keys)]
    row = record(tmp_path, lambda: model(*inputs).sum().backward(), record_shapes=True)["Calling"]
    one_product = 2 * 2 * 3 * int(torch.ones(queries, keys).tril().sum()) * 4
    assert (row["forward"]["flops"], row["backward"]["flops"]) == (2 * one_product, 5 * one_product)


def test_the_summary_alone_gives_the_roof_of_its_trace_for_any_peaks(tmp_path):
    model = nn.TransformerEncoderLayer(16, 2, 32, batch_first=True)
    record(tmp_path / "a", lambda: model(fixed(3, 8, 16)).sum().backward(), 2, record_shapes=True)
    trace = trace_file(tmp_path / "a").rename(tmp_path / "alone.json")
    for peaks in ({"peak_tflops": 0.001, "peak_gbps": 5}, {"peak_tflops": 5, "peak_gbps": 0.1}):
        trees = [load(path).tree(**peaks).to_dict() for path in (tmp_path / "a", trace)]
        rates = [[row["rate"] or {} for row in tree["modules"]] for tree in trees]
        assert rates[0][0]["least_us"] > 0
        assert rates[0] == list(map(pytest.approx, rates[1]))


@pytest.mark.parametrize("name", ATTENTIONS)
def test_the_causal_flag_is_where_torchs_schema_has_it(name):
    arguments = getattr(torch.ops.aten, name.removeprefix("aten::")).default._schema.arguments
    assert arguments[ATTENTIONS[name].causal_input].name in ("is_causal", "custom_mask_type")
