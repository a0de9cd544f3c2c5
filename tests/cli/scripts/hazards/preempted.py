"""SIGTERM comes in its ninth step. Under `modtime run`, that is while the trace is written."""

import signal
import sys

from torch.profiler import profile
from training import train


class PreemptedError(Exception):
    pass


def preempt(*_):
    raise PreemptedError


def export_and_be_preempted(profiler, path, export=profile.export_chrome_trace):
    signal.raise_signal(signal.SIGTERM)
    export(profiler, path)


signal.signal(signal.SIGTERM, preempt)
profile.export_chrome_trace = export_and_be_preempted
try:
    train(9)
    if "tb_modtime" not in sys.modules:
        signal.raise_signal(signal.SIGTERM)
except PreemptedError:
    print("saved", train(0))
    sys.exit(3)
