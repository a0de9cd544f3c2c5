"""Generated traces that each grow in one way, to show any cost that grows faster than the file."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Event = dict[str, Any]

_NODE = "autograd::engine::evaluate_function: MmBackward0"
_SHAPES = {"Input Dims": [[2, 3], [3, 4]]}
_THREADS_PER_STEP = 8
_BACKWARD_THREAD = 2


def _span(name: str, start: int, length: int, thread: int = 1, **arguments: object) -> Event:
    category = "cpu_op" if "::" in name else "user_annotation"
    place = {"pid": 1, "tid": thread, "ts": start, "dur": length}
    return {"ph": "X", "cat": category, "name": name, **place, "args": arguments}


def _allocation(time: int, address: int, size: int, thread: int) -> Event:
    device = {"Device Type": 0, "Device Id": -1, "Total Allocated": max(size, 0)}
    arguments = {"Addr": address, "Bytes": size, "Total Reserved": 0, **device}
    return {"ph": "i", "name": "[memory]", "pid": 1, "tid": thread, "ts": time, "args": arguments}


def _layer(path: str, start: int, sequence: int, thread: int = 1) -> Iterator[Event]:
    """A call of 10 µs that allocates a block, and 10 µs of backward on another thread."""
    link = {"Sequence number": sequence}
    yield _span(f"modtime: {path}", start, 10, thread)
    yield _span("aten::mm", start + 1, 8, thread, **link, **_SHAPES)
    yield _allocation(start + 2, thread, 512, thread)
    yield _span(_NODE, start + 10, 10, _BACKWARD_THREAD, **link, **{"Fwd thread id": thread})
    yield _allocation(start + 12, thread, -512, _BACKWARD_THREAD)


def threads(count: int) -> Iterator[Event]:
    """Every step starts eight new threads. Each counts its sequence numbers from 0."""
    for step in range(count // _THREADS_PER_STEP):
        yield _span(f"ProfilerStep#{step}", 200 * step, 200)
        for worker in range(_THREADS_PER_STEP):
            thread = 10 + _THREADS_PER_STEP * step + worker
            yield from _layer(f"Net.{worker}", 200 * step + 20 * worker, 0, thread)


def depth(count: int) -> Iterator[Event]:
    """Operators inside one another, and then as many one after another."""
    yield _span("modtime: Net", 0, 5 * count)
    for level in range(count):
        yield _span("aten::mm", 1 + level, 2 * (count - level), **_SHAPES)
    for index in range(count):
        yield _span("aten::mm", 2 * count + 2 + 2 * index, 1, **_SHAPES)


def stacks(count: int) -> Iterator[Event]:
    """Ranges inside one another, each with a name and an operator of its own."""
    yield _span("modtime: Net", 0, 4 * count + 2)
    for level in range(count):
        yield _span(f"level {level}", 1 + 3 * level, 4 * (count - level))
        yield _span("aten::mm", 2 + 3 * level, 1, **_SHAPES)


def steps(count: int) -> Iterator[Event]:
    """Each step calls 4 of 400 modules, inside a range that is named after the step."""
    for step in range(count):
        yield _span(f"ProfilerStep#{step}", 100 * step, 100)
        yield _span(f"batch {step}", 100 * step + 1, 98)
        for layer in range(4):
            call = 4 * step + layer
            yield from _layer(f"Net.{call % 400}", 100 * step + 2 + 20 * layer, call)


def modules(count: int) -> Iterator[Event]:
    """Two steps of a model with this many layers, in blocks of ten."""
    for step in range(2):
        yield _span(f"ProfilerStep#{step}", 20 * count * step, 20 * count)
        for layer in range(count):
            call = count * step + layer
            yield from _layer(f"Net.{layer // 10}.{layer % 10}", 20 * call, call)


def sparse(count: int) -> Iterator[Event]:
    """Each step calls 4 modules that no other does, so a table of modules by steps is quadratic."""
    for step in range(count):
        yield _span(f"ProfilerStep#{step}", 100 * step, 100)
        for layer in range(4):
            yield from _layer(f"Net.{step}.{layer}", 100 * step + 20 * layer, 4 * step + layer)


# For each way to grow: what makes the events, and their count at 1×.
WAYS: dict[str, tuple[Callable[[int], Iterator[Event]], int]] = {
    "threads": (threads, 800),
    "depth": (depth, 3000),
    "stacks": (stacks, 3000),
    "steps": (steps, 1000),
    "modules": (modules, 2000),
    "sparse": (sparse, 300),
}


def write_trace(path: Path, way: str, scale: int) -> None:
    make_events, count = WAYS[way]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"traceEvents": list(make_events(count * scale))}))
