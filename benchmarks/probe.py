"""One measurement in a fresh process: `probe.py NAME ARGS...` prints the result and peak bytes.

The clock starts after the imports, for us and for the peer alike.
"""

import gc
import json
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any


def timed(action: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def ours(path: str) -> float:
    from tb_modtime import load

    return timed(lambda: load(path).tree().to_json())


def tab(path: str) -> float:
    """What TensorBoard's request does, the start of the worker process included."""
    from tb_modtime.analysis.tree import module_tree
    from tb_modtime.store.jobs import SUMMARY, Jobs
    from tb_modtime.store.logdir import recording_of_file

    return timed(
        lambda: module_tree(Jobs().job_for(SUMMARY, recording_of_file(path)).wait(None)[0])
    )


def peer(path: str) -> float:
    """What torch-tb-profiler's loader does for one trace, less its process start and pickling."""
    from torch_tb_profiler.profiler.data import RunProfileData
    from torch_tb_profiler.profiler.run_generator import RunGenerator

    def load(scratch: str) -> None:
        data = RunProfileData.parse("worker", "span", path, scratch)
        RunGenerator("worker", "span", data).generate_run_profile()

    with tempfile.TemporaryDirectory() as scratch:
        return timed(load, scratch)


def make(folder: str, megabytes: str, kind: str) -> None:
    from workloads import make_damaged, make_trace

    make_trace(Path(folder), int(megabytes), detailed=kind == "detailed")
    if megabytes == "100":
        make_damaged(Path(folder, "trace.json"))


def make_memory(path: str, count: str) -> None:
    from workloads import make_allocations

    make_allocations(Path(path), int(count))


def memory(path: str) -> float:
    """Reading, and then all that the memory view shows."""
    from tb_modtime import load
    from tb_modtime.analysis.allocations import curve
    from tb_modtime.analysis.selection import Selection

    def views() -> None:
        profile = load(path)
        for show in ("modules", "live", "operators"):
            profile.memory(show=show).to_json()
        curve(profile._events, Selection(), None, None, 1400)

    return timed(views)


def views(path: str) -> dict[str, float]:
    """Seconds for each of the server's answers about a trace that it has read, and their number."""
    import msgspec

    from tb_modtime.analysis import calls, detail, flame, lanes, operators, timeline
    from tb_modtime.analysis.events import Events
    from tb_modtime.analysis.selection import Selection
    from tb_modtime.trace.read import read_trace

    trace, everything = read_trace(Path(path), parallel=True), Selection()
    start = time.perf_counter()
    events = Events(trace)
    laid_out = lanes.lay_out_lanes(events)
    result = {"calls": len(events.name), "Indexing, once": time.perf_counter() - start}
    end_us, root = trace.duration_ns / 1000, Selection((events.summary.modules[0].path,))

    def window(length_us: float) -> object:
        return timeline.timeline_window(events, laid_out, everything, (0, length_us), 2800)

    answers = {
        "Timeline, all of it": lambda: window(end_us),
        "Timeline, a hundredth": lambda: window(end_us / 100),
        "Operators": lambda: operators.operators(events, everything),
        "A page of calls": lambda: calls.call_list(events, everything, limit=200),
        "Flame graph": lambda: flame.flame(events, everything, "host"),
        "Details of the root": lambda: detail.detail(events, root),
    }
    for title, answer in answers.items():
        result[title] = timed(lambda it: msgspec.json.encode(it()), answer)
    return result


def make_job(folder: str) -> None:
    from workloads import make_ranks

    make_ranks(Path(folder), 1024)


def ranks(folder: str) -> float:
    """What TensorBoard's request does, the listing included."""
    import msgspec

    from tb_modtime.analysis.compare import ranks
    from tb_modtime.store.jobs import DIGESTS, Jobs
    from tb_modtime.store.logdir import find_recordings
    from tb_modtime.store.peers import find_peers, job_of

    def answer() -> None:
        recordings = find_recordings(folder)
        peers, notes = find_peers(recordings, recordings[0], 1)
        result = ranks.ranks(job_of(Jobs().job_for(DIGESTS, *peers).wait(None), peers[0], notes))
        assert result.straggler.rank == 700
        msgspec.json.encode(result)

    return timed(answer)


def pause(handler_name: str) -> dict[str, float]:
    """The time that training waits for the callback, on the 20-million-parameter case."""
    from torch.profiler import profile, tensorboard_trace_handler
    from workloads import DETAILS, record, transformer_step

    from tb_modtime import modtime_handler

    step, parameters = transformer_step(layers=26, width=256, tokens=16)
    result = {"parameters": float(parameters)}
    with tempfile.TemporaryDirectory() as folder:
        use_gzip = handler_name.endswith("gzip")
        handlers: dict[str, Callable[[], Callable[..., object]]] = {
            "ours": lambda: modtime_handler(folder, use_gzip=use_gzip),
            "torch": lambda: tensorboard_trace_handler(folder, use_gzip=use_gzip),
            "key_averages": lambda: profile.key_averages,
        }
        handler = handlers[handler_name.split()[0]]()
        record(step, 3, lambda it: result.update(seconds=timed(handler, it)), **DETAILS)
        result["bytes"] = sum(path.stat().st_size for path in Path(folder).iterdir())
    return result


def overhead(rounds: str, mode: str) -> list[float]:
    """For each round, a recorded step with our markers over one without, run back to back."""
    import torch
    from torch.profiler import tensorboard_trace_handler
    from workloads import compiled_transformer, record, small_transformer

    from tb_modtime import modtime_handler

    torch.set_num_threads(1)
    ours = partial(modtime_handler, compiled=mode == "compiled")
    if mode == "compiled":
        plain_step = compiled_transformer()  # first, as the flag marks all that is compiled later
        with tempfile.TemporaryDirectory() as folder:
            ours(folder)
        our_step = compiled_transformer()
    else:
        plain_step = our_step = small_transformer()
    gc.collect()
    gc.freeze()  # or each round's collection walks the whole of torch and its compiler

    def mean_step(step: Callable[[], None], make_handler: Callable[[str], Any]) -> float:
        seconds: list[float] = []
        gc.collect()  # or the last round's profiler is freed in the middle of a step
        with tempfile.TemporaryDirectory() as folder:
            record(lambda: seconds.append(timed(step)), 3, make_handler(folder))
            text = next(Path(folder).glob("*.pt.trace.json")).read_text()
        assert ("modtime compiled" in text) == (mode == "compiled" and make_handler is ours)
        return statistics.mean(seconds[1:])  # the first is the warm-up

    ratios = []
    for index in range(int(rounds)):
        order = [(our_step, ours), (plain_step, tensorboard_trace_handler)]
        seconds = {it[1]: mean_step(*it) for it in order[:: 1 if index % 2 else -1]}
        ratios.append(seconds[ours] / seconds[tensorboard_trace_handler])
    return ratios


if __name__ == "__main__":
    result = globals()[sys.argv[1]](*sys.argv[2:])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(json.dumps([result, peak * (1 if sys.platform == "darwin" else 1024)]))
