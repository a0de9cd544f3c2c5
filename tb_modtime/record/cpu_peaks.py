"""Measures how fast the CPU multiplies matrices and moves memory, in about a third of a second.

The trials run on a thread of their own. So none of the script's modes, such as autocast, apply to
them, and OpenMP's workers end with that thread: a child that is forked later would hang on them.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from time import perf_counter_ns

import torch

from tb_modtime.record.automatic.devices import DevicesInUse
from tb_modtime.record.automatic.schedule.headroom import headroom_bytes
from tb_modtime.record.profilers import is_any_profiler_running
from tb_modtime.record.warn import warning_on_failure
from tb_modtime.trace.peaks import Peaks

_TYPES = ("bfloat16", "float16", "float64", "float32")
_SIDES = (64, 128, 256, 512, 1024, 2048)
_LONG_ENOUGH_NS = 1_500_000  # for one product; the next size takes eight times as long
_TRIALS_NS = 20_000_000  # for each peak
_BUFFER_BYTES = 128 << 20  # more than most caches hold
_SPARE_BYTES = 8 * _BUFFER_BYTES

_measured: dict[int, Peaks | None] = {}  # by the number of torch's threads


def cpu_peaks() -> Peaks | None:
    """Call it while no step is timed. None beside an accelerator, or if memory is short."""
    threads = torch.get_num_threads()
    if DevicesInUse():
        return None
    if threads not in _measured and not is_any_profiler_running():
        _measured[threads] = None  # a try that failed is the last
        with warning_on_failure("The CPU's peaks could not be measured", "There is no roof."):
            if headroom_bytes() >= _SPARE_BYTES:
                _measured[threads] = _on_another_thread()
    return _measured.get(threads)


def _on_another_thread() -> Peaks:
    """Not in an executor, as those refuse work while Python exits."""
    outcome: Future[Peaks] = Future()

    def measure() -> None:
        try:
            outcome.set_result(_peaks())
        except Exception as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=measure, name="modtime peaks")
    thread.start()
    thread.join()
    return outcome.result(timeout=0)


def _peaks() -> Peaks:
    """The two that matter most are measured again, as new workers may share one core at first."""
    buffer = torch.ones(_BUFFER_BYTES // 4, dtype=torch.float32, device="cpu")
    first_gbps, first_tflops = _gbps(buffer), _tflops(torch.float32)
    tflops = {name: _tflops(getattr(torch, name)) for name in _TYPES}
    tflops["float32"] = max(tflops["float32"], first_tflops)
    return Peaks(tflops, max(first_gbps, _gbps(buffer)))


def _tflops(dtype: torch.dtype) -> float:
    """A size is enough if it takes long, and about as much longer than the last as it should.

    On a busy machine even a tiny product takes long, as it waits for a worker.
    """
    last_ns = 0
    for side in _SIDES:
        left, right, result = torch.ones(3, side, side, dtype=dtype, device="cpu")
        multiply = partial(torch.mm, left, right.T, out=result)  # as a linear layer has them
        time_ns = min(_time_ns(multiply), _time_ns(multiply))
        if time_ns >= max(_LONG_ENOUGH_NS, 4 * last_ns) and last_ns:
            break
        last_ns = time_ns
    return _rounded(2 * side**3 / min(time_ns, _best_ns(multiply)) / 1000)


def _gbps(buffer: torch.Tensor) -> float:
    return _rounded(2 * _BUFFER_BYTES / _best_ns(buffer.neg_))


def _best_ns(trial: Callable[[], object]) -> int:
    """Other work on the machine can only slow a trial, so the quickest counts."""
    times_ns = [_time_ns(trial), _time_ns(trial)]
    while sum(times_ns) < _TRIALS_NS:
        times_ns.append(_time_ns(trial))
    return min(times_ns)


def _time_ns(trial: Callable[[], object]) -> int:
    start_ns = perf_counter_ns()
    trial()
    return max(perf_counter_ns() - start_ns, 1)


def _rounded(peak: float) -> float:
    return float(f"{peak:.3g}")
