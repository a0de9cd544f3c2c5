"""Synthetic traces, drawn as text. Their device events are made up, not measured.

Each line is `start..end name`, in microseconds, and indentation is only for the reader:

    @1                       switches to host thread 1
    ~8                       switches to stream 8 for the kernels that follow
    0..90 module Net         one of our markers
    10..20 aten::mm #7       an operator with sequence number 7
    40..50 node Mm #7        a backward node; `#7/2` if forward ran on autograd's thread 2
    12..13 launch 30 gemm    a launch, and a kernel of 30 µs named gemm
    12..13 launch 30@20 gemm the same, with the kernel starting at 20; a `Memcpy…` is a copy
    12..19 runtime cudaFree  a runtime call that launches nothing
"""

import gzip
import json
import re
from itertools import count

from tb_modtime import load

from support.trees import Result

_LINE = re.compile(r"([\d.]+)\.\.([\d.]+) (.*?)(?: #(\d+)(?:/(\d+))?)?")
NODE = "autograd::engine::evaluate_function: "


def span(name, start, end, category="cpu_op", tid=1, **args):
    return {
        **{"ph": "X", "cat": category, "name": name, "pid": 0 if category == "kernel" else 99},
        **{"tid": tid, "ts": start, "dur": round(end - start, 3), "args": args},
    }


def events_of(drawing):
    events, tid, stream, correlations = [], 1, 7, count(1)
    for line in filter(None, map(str.strip, drawing.splitlines())):
        if line.startswith("@"):
            tid = int(line[1:])
            continue
        if line.startswith("~"):
            stream = int(line[1:])
            continue
        start, end, name, sequence, forward_thread = _LINE.fullmatch(line).groups()
        start, end = float(start), float(end)
        kind, _, rest = name.partition(" ")
        args = {"Sequence number": int(sequence), "Fwd thread id": 0} if sequence else {}
        if kind in ("launch", "driver-launch", "graph-launch"):
            category = "cuda_driver" if kind == "driver-launch" else "cuda_runtime"
            call = "cudaGraphLaunch" if kind == "graph-launch" else "cudaLaunchKernel"
            link = {"correlation": next(correlations)}
            events.append(span(call, start, end, category, tid, **link))
            durations, _, kernel = rest.partition(" ")
            durations, _, at = durations.partition("@")
            for duration in map(float, durations.split(",")):
                begins = float(at or 5000)
                ends = begins + duration
                events.append(span(kernel or "k", begins, ends, "kernel", stream, **link))
                if kernel.startswith("Memcpy"):
                    events[-1]["cat"] = "gpu_memcpy"
        elif kind == "runtime":
            link = {"correlation": next(correlations)}
            events.append(span(rest, start, end, "cuda_runtime", tid, **link))
        elif kind == "kernel":
            events.append(span(rest, start, end, "kernel", stream, correlation=0))
        elif kind == "node":
            args["Fwd thread id"] = int(forward_thread or 1)
            events.append(span(NODE + rest, start, end, tid=tid, **args))
        elif kind == "accumulate":
            events.append(span(NODE + "torch::autograd::AccumulateGrad", start, end, tid=tid))
        elif kind == "module":
            events.append(span(f"modtime: {rest}", start, end, tid=tid))
        elif kind == "nn.Module:":
            events.append(span(name, start, end, "python_function", tid))
        else:
            category = "cpu_op" if "::" in name else "user_annotation"
            events.append(span(name, start, end, category, tid, **args))
    return events


def write_trace(path, events, **metadata):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"schemaVersion": 1, "traceEvents": events, **metadata}))
    return path


def write_calls(path, calls, name="Net"):
    """A trace in which one module is called that many times, for 1 µs each."""
    return write_trace(path, [span(f"modtime: {name}", at, at + 1) for at in range(calls)])


def write_slow_trace(path):
    """Small on disk, but three million events to read. `Net` is called once, for 9 µs."""
    filler = gzip.compress((json.dumps({"ph": "i", "name": "x", "ts": 1}) + ",").encode() * 30_000)
    ending = gzip.compress(json.dumps(events_of("0..9 module Net"))[1:].encode())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(b"[") + filler * 100 + ending)
    return path


def drawn(folder, drawing, extra_events=(), **metadata):
    """The `Profile` of a drawing."""
    events = [*events_of(drawing), *extra_events]
    return load(write_trace(folder / "synthetic.pt.trace.json", events, **metadata))


def analyse(folder, drawing, extra_events=(), **options):
    path = write_trace(folder / "synthetic.pt.trace.json", [*events_of(drawing), *extra_events])
    return Result(path, **options)


def operator(name, start, end, *shapes):
    return span(name, start, end, **{"Input Dims": shapes})


def allocator(*changes, before=1000, reserved=4096, tid=1):
    """Synthetic events on `cuda:0` from (time, address, bytes)."""
    events, total = [], before
    for time, address, size in changes:
        total += size
        arguments = {"Device Type": 1, "Device Id": 0, "Addr": address, "Bytes": size}
        arguments |= {"Total Allocated": total, "Total Reserved": reserved}
        events.append(
            {"ph": "i", "name": "[memory]", "pid": 99, "tid": tid, "ts": time, "args": arguments}
        )
    return events


def with_costs(**costs_ns):
    """The metadata of a trace whose recorder measured these costs. The others are 0."""
    kinds = ("operator", "module", "python", "allocation", "launch")
    costs = {f"{kind}_ns": 0 for kind in kinds} | costs_ns
    return {"modtime": {"format_version": 1, "modules": [], "labels": {}, "costs": costs}}
