"""`python compiled.py FOLDER MODE BATCH NARROW WIDE` records under `torch.compile(mode=MODE)`."""

import sys
from pathlib import Path

import torch
from torch import nn
from torch._inductor import config

from tb_modtime import modtime_handler

from gpu.planted import training
from gpu.recording import record
from support.quick_inductor import skip_trials_of_the_cpu

skip_trials_of_the_cpu()
# On the CPU, precompiling the headers of vector code would take most of the time.
config.cpp.simdlen, config.cpp_cache_precompile_headers = 1, False

folder, mode, (batch, narrow, wide) = Path(sys.argv[1]), sys.argv[2], map(int, sys.argv[3:])
handler = modtime_handler(folder, use_gzip=True, compiled=True)
# On a GPU, Inductor would fuse a bias with the GELU, which then had no kernel of its own.
model = nn.Sequential(
    nn.Linear(narrow, wide, bias=False),
    nn.GELU(),
    nn.Linear(wide, wide, bias=False),
    nn.Linear(wide, narrow, bias=False),
)
step = training(model, (batch, narrow), torch.compile(model, mode=mode))
record(folder, step, handler=handler, record_shapes=True)
