"""One measurement in a fresh process: `probe.py NAME ARGS...` prints the result and peak bytes.

The clock starts after the imports, for us and for the peer alike.
"""

import gc
import json
import os
import resource
import statistics
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any


def timed(action: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def cpu_timed(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def ask(recording: Any, name: str, **options: object) -> object:
    """What a view's route answers."""
    from tb_modtime.analysis.subject import Subject
    from tb_modtime.views.registry import VIEWS

    checked = VIEWS[name].options(**options)
    return VIEWS[name].answer(Subject(recording, checked.selection()), checked)


def ours(path: str) -> float:
    from tb_modtime import load

    return timed(lambda: load(path).tree().to_json())


def tab(path: str, open_seconds: str = "0") -> float:
    """From the request for the tree to the plugin's reply, `open_seconds` after the tab opened.

    The requests before it are the browser's. In a new tab the spare worker is still starting, and
    whatever time it needs is counted.
    """
    from tensorboard.plugins.base_plugin import TBContext
    from werkzeug.test import Client

    from tb_modtime.server.plugin import ModtimePlugin

    with tempfile.TemporaryDirectory() as logdir:
        Path(logdir, "worker.pt.trace.json").symlink_to(Path(path).resolve())
        client = Client(ModtimePlugin(TBContext(logdir=logdir)).get_plugin_apps()["/*"])

        def get(route: str) -> Any:
            response = client.get(f"/data/plugin/modtime/{route}")
            assert response.status_code == 200, response.text
            return response

        get("index.js")
        time.sleep(float(open_seconds))
        return timed(get, f"tree?recording={get('recordings').json['default']}")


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


def make_repeated(source: str, path: str, size: str) -> None:
    from repeated_trace import write_repeated

    write_repeated(Path(source), Path(path), int(size))


def make_memory(path: str, count: str) -> None:
    from workloads import make_allocations

    make_allocations(Path(path), int(count))


def memory(path: str) -> float:
    """Reading, and then all that the memory view shows."""
    from tb_modtime import load

    def views() -> None:
        profile = load(path)
        for show in ("modules", "live", "operators"):
            profile.memory(show=show).to_json()
        ask(profile._recording(), "curve", pixels=1400)

    return timed(views)


def make_blocks(folder: str, events: str) -> None:
    from workloads import record_blocks

    record_blocks(Path(folder), int(events))


def plan(folder: str) -> dict[str, float]:
    """Seconds to open the trace, and then to halve the activations of its 100 blocks."""
    from tb_modtime import load

    profile = load(folder)
    budget = profile.memory().to_dict()["budget"]
    limit = sum(budget.values()) - budget["activations_bytes"] // 2
    opening = timed(lambda: profile._events)
    planning = timed(lambda: profile.whatif(fit=limit).to_json())
    return {"events": len(profile._events.trace.memory.size), "open": opening, "plan": planning}


def views(path: str) -> dict[str, float]:
    """Seconds for each of the server's answers about a trace that it has read, and their number."""
    import msgspec

    import tb_modtime.views.registry  # noqa: F401 - before the clock starts
    from tb_modtime.analysis.subject import OpenRecording
    from tb_modtime.analysis.timeline.lanes import lanes_of
    from tb_modtime.attribute.events import events_of
    from tb_modtime.trace.read import read_trace

    trace = read_trace(Path(path))
    start = time.perf_counter()
    events = events_of(trace)
    lanes_of(events)
    result = {"calls": len(events.name), "Indexing, once": time.perf_counter() - start}
    end_us, root = trace.duration_ns / 1000, next(iter(events.summary.rows.module_by_path))
    view = partial(ask, OpenRecording(path, events.summary, lambda: events))
    window = partial(view, "window", from_us=0, pixels=2800)
    answers = {
        "Timeline, all of it": partial(window, to_us=end_us),
        "Timeline, a hundredth": partial(window, to_us=end_us / 100),
        "Operators": partial(view, "ops"),
        "A page of calls": partial(view, "calls", limit=200),
        "Flame graph": partial(view, "flame", clock="host"),
        "Details of the root": partial(view, "detail", module=root),
    }
    for title, answer in answers.items():
        result[title] = timed(lambda compute: msgspec.json.encode(compute()), answer)
    return result


def make_grown(path: str, way: str, scale: str) -> None:
    from growth import write_trace

    write_trace(Path(path), way, int(scale))


def grown_summary(trace_path: str, summary_path: str) -> float:
    """What the handler does in the training process once the trace is exported."""
    from tb_modtime.attribute.summarize.summary import summarize
    from tb_modtime.store.files.summaries import write_summary
    from tb_modtime.trace.read import read_trace

    def write() -> None:
        summary = summarize(read_trace(Path(trace_path)), with_operators=True)
        write_summary(summary, Path(summary_path))

    return cpu_timed(write)


def grown_views(trace_path: str) -> float:
    """Reading, and then the tab's views, the diff with itself and the ranks."""
    from tb_modtime import load

    def answer() -> None:
        profile = load(trace_path)
        tables = ("tree", "overview", "findings", "detail", "ops", "memory", "allocations")
        for name in (*tables, "flame", "timeline", "window", "curve"):
            ask(profile._recording(), name)
        profile.diff(profile).to_json()
        profile.ranks().to_json()

    return cpu_timed(answer)


def grown_report(summary_path: str) -> float:
    from tb_modtime import load

    return cpu_timed(lambda: load(summary_path).to_html())


def make_gpu(path: str, events: str) -> None:
    from gpu_trace import write_gpu_trace

    write_gpu_trace(Path(path), int(events))


def critical(path: str) -> dict[str, float]:
    """Seconds to open a trace, the part of them spent on the critical path, and for a what-if."""
    from tb_modtime import load
    from tb_modtime.attribute import attribution

    path_seconds = []

    def counting(function: Callable[..., object]) -> Callable[..., object]:
        def counted(*arguments: object) -> object:
            start = time.perf_counter()
            result = function(*arguments)
            path_seconds.append(time.perf_counter() - start)
            return result

        return counted

    for name in ("host_line", "background_slices", "build_graph", "critical_path"):
        setattr(attribution, name, counting(getattr(attribution, name)))
    result = {"open": timed(lambda: load(path).tree().to_json()), "path": sum(path_seconds)}
    profile = load(path)
    result["first what-if"] = timed(lambda: profile.whatif({"device": 2}).to_json())
    result["what-if"] = timed(lambda: profile.whatif({"host": 2}).to_json())
    return result


def critical_peer(path: str) -> dict[str, float]:
    """HolisticTraceAnalysis's seconds to open a trace, and to find the path through its steps."""
    from hta.trace_analysis import TraceAnalysis

    start = time.perf_counter()
    analysis = TraceAnalysis(trace_dir=str(Path(path).parent), include_last_profiler_step=True)
    opened = time.perf_counter()
    _, is_found = analysis.critical_path_analysis(0, "ProfilerStep", (0, 4))
    assert is_found
    return {"open": time.perf_counter() - start, "path": time.perf_counter() - opened}


def make_job(folder: str) -> None:
    from workloads import make_ranks

    make_ranks(Path(folder), 1024)


def ranks(folder: str) -> float:
    """What TensorBoard's request does, the listing included."""
    from werkzeug.test import Client

    from tb_modtime.server.routes import Routes

    def answer() -> None:
        reply = Client(Routes({"": folder})).get("/plugin/modtime/ranks?recording=rank0_host_1.1")
        assert reply.json["straggler"]["rank"] == 700

    return timed(answer)


def make_gpu_job(folder: str, ranks: str, events: str) -> None:
    from gpu_trace import write_gpu_trace

    for rank in range(int(ranks)):
        write_gpu_trace(Path(folder, f"rank{rank}.pt.trace.json"), int(events), rank, int(ranks))


def job_whatif(folder: str) -> float:
    """All that the command does, after its imports."""
    from tb_modtime import load

    def answer() -> None:
        result = load(folder).whatif({"Net.1*": 2}).to_dict()
        assert len(result["ranks"]) == len(list(Path(folder).iterdir()))
        assert result["gain_us"] > 0
        assert not result["is_bound"]

    return timed(answer)


def pause(handler_name: str) -> dict[str, float]:
    """The time that training waits for the callback, on the 20-million-parameter case."""
    from torch.profiler import profile, tensorboard_trace_handler
    from workloads import DETAILS, record, transformer_step

    from tb_modtime import modtime_handler
    from tb_modtime.record.background import wait_for_summaries

    step, parameters = transformer_step(layers=26, width=256, tokens=16)
    result = {"parameters": float(parameters)}
    with tempfile.TemporaryDirectory() as folder:
        use_gzip = handler_name.endswith("gzip")
        handlers: dict[str, Callable[[], Callable[..., object]]] = {
            "ours": lambda: modtime_handler(folder, use_gzip=use_gzip),
            "background": lambda: modtime_handler(folder, background=True),
            "torch": lambda: tensorboard_trace_handler(folder, use_gzip=use_gzip),
            "key_averages": lambda: profile.key_averages,
        }
        handler = handlers[handler_name.split()[0]]()
        record(step, 3, lambda profiler: result.update(seconds=timed(handler, profiler)), **DETAILS)
        wait_for_summaries()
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
        if index % 2 == 0:
            order.reverse()
        seconds = {handler: mean_step(step, handler) for step, handler in order}
        ratios.append(seconds[ours] / seconds[tensorboard_trace_handler])
    return ratios


def small_modules(rounds: str) -> dict[str, list[float]]:
    """For each round, a recorded token over one under plain `torch.profiler`. In CPU time."""
    import torch
    from torch.profiler import tensorboard_trace_handler
    from workloads import bare_ranges, lora_token, record

    from tb_modtime import modtime_handler

    torch.set_num_threads(1)
    step = lora_token()
    gc.collect()
    gc.freeze()

    def mean_step(name: str) -> float:
        seconds: list[float] = []
        gc.collect()
        with (
            tempfile.TemporaryDirectory() as folder,
            bare_ranges() if name == "bare" else nullcontext(),
        ):
            handler = (modtime_handler if name == "ours" else tensorboard_trace_handler)(folder)
            record(lambda: seconds.append(cpu_timed(step)), 3, handler)
        return statistics.mean(seconds[1:])

    names, ratios = ["plain", "ours", "bare"], {"ours": [], "bare": []}
    for _ in range(int(rounds)):
        names.append(names.pop(0))
        seconds = {name: mean_step(name) for name in names}
        for name, found in ratios.items():
            found.append(seconds[name] / seconds["plain"])
    return ratios


def between_recordings(mode: str, pairs: str) -> dict[str, float]:
    """The seconds that `modtime run` adds to a step of about 2 ms, and those of the step.

    The same layers are trained in turns through `run`'s wrappers and past them. So the wrappers
    find the caches as cold as in a real job.
    """
    import torch
    from torch.utils.data import DataLoader

    from tb_modtime.launch_settings import RunSettings
    from tb_modtime.record.automatic.script import ScriptRecorder

    torch.set_num_threads(1)
    trains = mode == "training"
    width = 256 if trains else 560
    layers = [each for _ in range(6) for each in (torch.nn.Linear(width, width), torch.nn.ReLU())]

    update = torch.optim.SGD.step  # each new class wraps it for itself

    def make_step() -> Callable[[], float]:
        model = type("Model", (torch.nn.Sequential,), {})(*layers)
        optimizer = trains and type("Sgd", (torch.optim.SGD,), {"step": update})(
            model.parameters(), lr=0
        )
        batches = iter(DataLoader([torch.ones(32, width)] * 10**6, None))
        fetch, engine = type(batches).__next__, torch.autograd._engine_run_backward

        def step() -> float:
            torch.autograd._engine_run_backward = engine
            began = time.perf_counter()
            output = model(fetch(batches))
            if optimizer:
                optimizer.zero_grad()
                output.sum().backward()
                optimizer.step()
            return time.perf_counter() - began

        return step

    with tempfile.TemporaryDirectory() as folder, torch.set_grad_enabled(trains):
        plain = make_step()
        flags = dict.fromkeys(["stop", "shapes", "memory", "stacks", "compiled"], False)
        settings = RunSettings(folder, folder, 6, 3, None, 1, **flags, started_ns=0)
        recorder = ScriptRecorder(settings._replace(first_process=os.getpid()))
        watched = make_step()
        for _ in range(20):
            watched()
        seconds = []
        for _ in range(int(pairs) // 2):
            first, second, third, fourth = plain(), watched(), watched(), plain()
            seconds += [(first, second), (fourth, third)]
        keeper = recorder._steps.keeper
        write = statistics.median(timeit.repeat(keeper.write, lambda: time.sleep(0.01), number=1))
        recorder.finish()
        keeper.wait_until_stored()
        assert len(list(Path(folder).iterdir())) == 3
    return {
        "added": statistics.median(ours - theirs for theirs, ours in seconds),
        "step": statistics.median(theirs for theirs, _ in seconds),
        "write": write,
    }


if __name__ == "__main__":
    result = globals()[sys.argv[1]](*sys.argv[2:])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(json.dumps([result, peak * (1 if sys.platform == "darwin" else 1024)]))
