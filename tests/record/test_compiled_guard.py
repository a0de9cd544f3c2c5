"""The guard that tells models apart must not disturb what Dynamo does with its own guards."""

import json

import pytest

from support.warm_python import succeed

pytestmark = pytest.mark.slow

# The compiler stays patched, so it needs a process of its own.
SCRIPT = """
import gc, json, sys, weakref
import torch
from torch import nn
from torch._dynamo.testing import CompileCounter
from tb_modtime import modtime_handler

modtime_handler(sys.argv[1], compiled=True)
ones, facts = torch.ones(4), {}

def times(factor):
    layer = nn.Linear(4, 4, bias=False)
    layer.weight.data = factor * torch.eye(4)
    return layer

def step(model, features):
    return model(features)

region = torch.compiler.nested_compile_region(step)

@torch.compile(backend="aot_eager", fullgraph=True)
def in_regions(layers, features):
    for layer in layers:
        features = region(layer, features)
    return features

facts["regions"] = in_regions([times(2), times(3), times(5)], ones).tolist()

saved = torch.compile(step, backend="aot_eager", fullgraph=True).aot_compile(((times(2), ones), {}))
facts["saved_guards_need_us"] = b"tb_modtime" in saved._artifacts.guards_state

counter, models = CompileCounter(), [times(2), times(3)]
shared = torch.compile(step, backend=counter)
with torch.profiler.profile() as profiler:
    facts["shared"] = [shared(model, ones)[0].item() for model in models]
markers = [event.name for event in profiler.events() if "called with" in event.name]
anchor, _, stand_in = markers[-1].rpartition(" ")[2].partition("=")
facts["tells_them_apart"], facts["graphs"] = anchor != stand_in, counter.frame_count
references = list(map(weakref.ref, models))
del models
gc.collect()
facts["alive"] = sum(reference() is not None for reference in references)
print(json.dumps(facts))
"""


def test_regions_saved_guards_and_shared_code_work_as_without_it(tmp_path):
    assert json.loads(succeed("-c", SCRIPT, tmp_path)) == {
        "regions": [2 * 3 * 5] * 4,
        "saved_guards_need_us": False,
        "shared": [2, 3],
        "tells_them_apart": True,
        "graphs": 1,
        "alive": 0,
    }
