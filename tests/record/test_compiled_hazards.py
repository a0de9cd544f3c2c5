"""Compiled models under DDP, and calls on another thread that cross the edges of a recording."""

import pickle

import pytest

from tb_modtime import modtime_handler

from support.files import TESTS
from support.trees import Result
from support.warm_python import succeed

pytestmark = pytest.mark.slow

LAYERS = ["Net.layers.0", "Net.layers.1", "Net.layers.2"]
PRODUCT = 2 * 2 * 600 * 600


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hazards")
    with pytest.MonkeyPatch.context() as patch:
        # This process keeps its compiler as it is.
        patch.setattr("tb_modtime.record.handler.mark_compiled_code", lambda: None)
        handler = modtime_handler(folder / "ddp marked", compiled=True)
        (folder / "handler.pickle").write_bytes(pickle.dumps(handler))
    script = TESTS / "support" / "compiled_hazards.py"
    succeed(script, folder, TORCHINDUCTOR_CACHE_DIR=str(folder / "cache"))
    return folder


@pytest.mark.parametrize("run", ["ddp eager", "ddp inductor", "ddp marked"])
def test_ddp_buckets_add_no_rows(runs, run):
    result = Result(runs / run)
    assert list(result.modules) == ["Net", "Net.layers", *LAYERS]
    assert result["Net"]["calls"] == 1
    assert result["Net"]["forward"]["flops"] == 3 * PRODUCT
    assert result["Net"]["backward"]["flops"] == 5 * PRODUCT  # the input needs no gradient


def test_an_unpickled_handler_sees_the_layers_in_each_bucket(runs):
    result = Result(runs / "ddp marked")
    assert [result[path]["forward"]["flops"] for path in LAYERS] == [PRODUCT] * 3
    backward = [result[path]["backward"]["flops"] for path in LAYERS]
    assert backward == [PRODUCT, 2 * PRODUCT, 2 * PRODUCT]


@pytest.mark.parametrize("run", ["eager/start", "eager/next", "compiled/start"])
def test_a_call_in_flight_ends_well_and_the_next_is_marked(runs, run):
    result = Result(runs / run)
    assert result["Sequential"]["calls"] == 1
    assert result["Sequential.1"]["forward"]["host_us"] > 0
