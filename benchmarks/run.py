"""Runs tb_modtime beside torch-tb-profiler and torch's own tools, and prints Markdown tables.

Every figure is the median of several runs in fresh processes, with the contenders taking turns.
"""

import argparse
import json
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import psutil
from growth import WAYS

HERE = Path(__file__).parent
KINDS = ("plain", "detailed")  # detailed: with stacks, shapes and memory
LARGEST_BYTES = 5 * 10**9
OPEN_TAB_SECONDS = 1  # long enough for the spare worker to start


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def probe(
    *arguments: object, cache: str | None = None, python: str = sys.executable
) -> tuple[Any, float]:
    """Runs probe.py, and returns its result and the sum of its processes' peak memory in MB."""
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryFile() as errors:
        child = psutil.Popen(
            [python, HERE / "probe.py", *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=errors,
            env={**os.environ, "MODTIME_CACHE_DIR": cache or empty},
        )
        worker_peaks: dict[int, int] = {}
        while child.poll() is None:
            with suppress(psutil.Error, OSError):
                for worker in descendants(child):
                    peak = max(worker_peaks.get(worker.pid, 0), peak_bytes(worker))
                    worker_peaks[worker.pid] = peak
            time.sleep(0.05)
        if child.returncode:
            errors.seek(0)
            sys.exit(errors.read().decode())
        result, own_peak = json.loads(child.stdout.read().splitlines()[-1])
        return result, (own_peak + sum(worker_peaks.values())) / 1e6


def descendants(process: psutil.Process) -> list[psutil.Process]:
    """Linux lists them. psutil's search of all processes would take CPU time from the probe."""
    lists = list(Path(f"/proc/{process.pid}/task").glob("*/children"))
    if not lists:
        return process.children(recursive=True)
    children = [psutil.Process(int(pid)) for path in lists for pid in path.read_text().split()]
    return children + [each for child in children for each in descendants(child)]


def peak_bytes(process: psutil.Process) -> int:
    """Linux remembers the peak between two looks. Elsewhere it is the memory in use now."""
    with suppress(OSError):
        if peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            return int(peak[1]) * 1024
    return process.memory_info().rss


def in_turns(repeats: int, probes: dict[str, Callable[[], tuple[float, float]]]) -> dict[str, Cost]:
    """Runs the probes in turn, `repeats` times over, and returns the median cost of each."""
    costs: dict[str, list[Cost]] = {name: [] for name in probes}
    for _ in range(repeats):
        for name, run in probes.items():
            seconds, megabytes = run()
            costs[name].append(Cost(seconds, megabytes))
    return {
        name: Cost(
            seconds=statistics.median(cost.seconds for cost in runs),
            megabytes=statistics.median(cost.megabytes for cost in runs),
        )
        for name, runs in costs.items()
    }


def table(header: str, rows: Iterable[Iterable[str]]) -> None:
    """Prints a Markdown table. `header` has the columns' titles, separated by `|`."""
    print(f"\n| {header} |\n{'|---' * (header.count('|') + 1)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def measure_loading(folder: Path, repeats: int, *, with_peer: bool) -> dict[str, Cost]:
    trace = folder / "trace.json"
    with tempfile.TemporaryDirectory() as cache:
        probe("ours", trace, cache=cache)
        probes = {
            "cold": lambda: probe("ours", trace),
            "tab": lambda: probe("tab", trace),
            "open tab": lambda: probe("tab", trace, OPEN_TAB_SECONDS),
            "gzip": lambda: probe("ours", folder / "trace.json.gz"),
            "cached": lambda: probe("ours", trace, cache=cache),
            "summary": lambda: probe("ours", folder / "paired"),
        }
        for path in folder.glob("damaged *"):
            probes[path.stem] = partial(probe, "ours", path)
        if with_peer:
            probes["peer"] = lambda: probe("peer", trace)
        return in_turns(repeats, probes)


def loading(traces: Path, sizes: list[int], repeats: int) -> None:
    costs, labels = {}, {}
    for kind in KINDS:
        for size in sizes:
            folder = traces / f"{kind}-{size}"
            if not (folder / "trace.json").exists():
                probe("make", folder, size, kind)
            # The peer would need minutes and several GB of memory for 1 GB.
            costs[kind, size] = measure_loading(folder, repeats, with_peer=size <= 100)
            labels[kind, size] = f"{kind}, {(folder / 'trace.json').stat().st_size / 1e6:,.0f} MB"

    def beside_peer(key: tuple[str, int], name: str) -> str:
        ours, peer = costs[key][name], costs[key].get("peer")
        ratio = f" ({peer.seconds / ours.seconds:,.0f}×)" if peer else ""
        if name == "summary":
            return f"{ours.seconds:.3g} s{ratio}"
        return f"{ours.seconds:.3g} s{ratio}, {ours.megabytes:.0f} MB"

    def peer_cell(key: tuple[str, int]) -> str:
        peer = costs[key].get("peer")
        return f"{peer.seconds:.3g} s, {peer.megabytes:.0f} MB" if peer else "not run"

    names = ("tab", "open tab", "cold", "gzip", "cached", "summary")
    table(
        "Trace | torch-tb-profiler | New tab | Open tab | `load` | gzip | Cached | Summary",
        (
            [labels[key], peer_cell(key), *(beside_peer(key, name) for name in names)]
            for key in costs
        ),
    )
    comparisons = [(f"1 GB over 100 MB, {name}", 1000, name, name) for name in ("cold", "gzip")]
    comparisons += [
        (f"100 MB {name} over clean", 100, name, "cold")
        for name in sorted(costs.get((KINDS[0], 100), ()))
        if name.startswith("damaged")
    ]
    rows = []
    for title, size, name, base in comparisons:
        if {100, size} <= set(sizes):
            ratios = (
                costs[kind, size][name].seconds / costs[kind, 100][base].seconds for kind in KINDS
            )
            rows.append([title, *(f"{ratio:.2f}" for ratio in ratios)])
    table("Ratio of times | " + " | ".join(KINDS), rows)


def command(traces: Path, repeats: int) -> None:
    """Times whole processes, from Python's start to its exit."""

    def ours(trace: Path) -> float:
        with tempfile.TemporaryDirectory() as empty:
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, "-m", "tb_modtime", "tree", trace],
                stdout=subprocess.DEVNULL,
                env={**os.environ, "MODTIME_CACHE_DIR": empty},
                check=True,
            )
            return time.perf_counter() - start

    def row(kind: str) -> list[str]:
        trace = traces / f"{kind}-100" / "trace.json"
        if not trace.exists():
            probe("make", trace.parent, 100, kind)
        ours(trace)  # so that the file is in memory for every contender
        runs = []
        for _ in range(repeats):
            start = time.perf_counter()
            peer_work, _ = probe("peer", trace)
            peer_whole = time.perf_counter() - start
            runs.append((peer_whole, ours(trace), peer_work, probe("ours", trace)[0]))
        peer_whole, whole, peer_work, work = map(statistics.median, zip(*runs, strict=True))
        return [
            f"{kind}, {trace.stat().st_size / 1e6:,.0f} MB",
            f"{peer_whole:.3g} s",
            f"{whole:.3g} s ({peer_whole / whole:.1f}×)",
            f"{peer_work:.3g} s",
            f"{work:.3g} s ({peer_work / work:.1f}×)",
        ]

    table(
        "Trace | torch-tb-profiler, whole process | `modtime tree`, whole process | "
        "torch-tb-profiler, after imports | `load`, after imports",
        map(row, KINDS),
    )


def largest(traces: Path, repeats: int) -> None:
    def row(kind: str) -> list[str]:
        source = traces / f"{kind}-100" / "trace.json"
        if not source.exists():
            probe("make", source.parent, 100, kind)
        with tempfile.TemporaryDirectory(dir=traces) as folder:
            trace = Path(folder, "trace.json")
            probe("make_repeated", source, trace, LARGEST_BYTES)
            cost = in_turns(repeats, {kind: partial(probe, "tab", trace)})[kind]
            label = f"{kind}, {trace.stat().st_size / 1e6:,.0f} MB"
        return [label, f"{cost.seconds:.3g} s", f"{cost.megabytes:,.0f} MB"]

    table("Trace | New tab | Memory", map(row, KINDS))


def views(traces: Path, repeats: int) -> None:
    probes = {}
    for count in (100_000, 1_000_000):
        path = traces / f"memory-{count}.json"
        if not path.exists():
            probe("make_memory", path, count)
        probes[f"{count:,}"] = partial(probe, "memory", path)
    costs = in_turns(repeats, probes)
    table(
        "Generated memory events | Time | Times the first | Memory",
        (
            [
                count,
                f"{cost.seconds:.3g} s",
                f"{cost.seconds / costs['100,000'].seconds:.1f}",
                f"{cost.megabytes:.0f} MB",
            ]
            for count, cost in costs.items()
        ),
    )
    folder = traces / "plain-300"
    if not (folder / "trace.json").exists():
        probe("make", folder, 300, "plain")
    runs = [probe("views", folder / "trace.json")[0] for _ in range(repeats)]
    medians = {title: statistics.median(run[title] for run in runs) for title in runs[0]}
    calls = medians.pop("calls")
    table(
        f"Answer ({calls:,.0f} calls) | Time",
        ([title, f"{1000 * seconds:,.0f} ms"] for title, seconds in medians.items()),
    )


def plan(traces: Path, repeats: int) -> None:
    def row(count: int) -> list[str]:
        if not (folder := traces / f"blocks-{count}").exists():
            probe("make_blocks", folder, count)
        runs = [probe("plan", folder)[0] for _ in range(repeats)]
        seconds = (statistics.median(run[key] for run in runs) for key in ("open", "plan"))
        return [f"{runs[0]['events']:,}", *(f"{each:.3g} s" for each in seconds)]

    table("Memory events of 100 blocks | Opening | Plan", map(row, (100_000, 1_000_000)))


def critical(traces: Path, repeats: int, peer_python: str | None) -> None:
    paths = {}
    for count in (100_000, 1_000_000):
        paths[f"generated GPU, {count:,} events"] = path = traces / f"gpu-{count}" / "trace.json"
        if not path.exists():
            probe("make_gpu", path, count)
    for kind in KINDS:
        paths[f"{kind}, 100 MB"] = path = traces / f"{kind}-100" / "trace.json"
        if not path.exists():
            probe("make", path.parent, 100, kind)

    def row(title: str, path: Path) -> list[str]:
        ours, peers = [], []
        for _ in range(repeats):
            ours.append(probe("critical", path)[0])
            if peer_python and path.parent.name == "gpu-100000":
                peers.append(probe("critical_peer", path, python=peer_python)[0])
        added = statistics.median(run["path"] / (run["open"] - run["path"]) for run in ours)

        def seconds(runs: list[dict[str, float]], key: str) -> str:
            return f"{statistics.median(run[key] for run in runs):.3g} s" if runs else "not run"

        return [
            title,
            seconds(ours, "open"),
            f"{seconds(ours, 'path')} (+{added:.0%})",
            *(seconds(ours, key) for key in ("first what-if", "what-if")),
            *(seconds(peers, key) for key in ("open", "path")),
        ]

    table(
        "Trace | Opening | The path | First what-if | Next what-if | HTA | HTA's path",
        (row(title, path) for title, path in paths.items()),
    )


def ranks(traces: Path, repeats: int) -> None:
    job, single = traces / "ranks", traces / "plain-100"
    if not job.exists():
        probe("make_job", job)
    if not (single / "trace.json").exists():
        probe("make", single, 100, "plain")
    peer_title = "torch-tb-profiler, one 100 MB trace"
    probes = {
        "1,024 generated summaries of 502 modules": partial(probe, "ranks", job),
        peer_title: partial(probe, "peer", single / "trace.json"),
    }
    costs = in_turns(repeats, probes)
    peer = costs[peer_title].seconds
    table(
        "Opening | Time | Of the peer's | Memory",
        (
            [
                title,
                f"{cost.seconds:.3g} s",
                f"{cost.seconds / peer:.2f}",
                f"{cost.megabytes:.0f} MB",
            ]
            for title, cost in costs.items()
        ),
    )


def job(traces: Path, repeats: int) -> None:
    """Cold has an empty cache and no summaries. Warm is a new process after that."""
    rows = []
    for ranks, events in ((64, 75_000), (64, 3000), (256, 3000), (1024, 3000)):
        folder = traces / f"job-{ranks}-{events}"
        if not folder.exists():
            probe("make_gpu_job", folder, ranks, events)
        with tempfile.TemporaryDirectory() as cache:
            probe("job_whatif", folder, cache=cache)
            cold, warm = (
                partial(probe, "job_whatif", folder, cache=each) for each in (None, cache)
            )
            costs = in_turns(repeats, {"cold": cold, "warm": warm})
        megabytes = (folder / "rank0.pt.trace.json").stat().st_size / 1e6
        cells = (f"{cost.seconds:.3g} s, {cost.megabytes:.0f} MB" for cost in costs.values())
        rows.append([f"{ranks:,} of {megabytes:.2g} MB", *cells])
    table("Ranks | Cold | Warm", rows)


def growth(traces: Path, repeats: int) -> None:
    def cell(small: Cost, large: Cost) -> str:
        time_ratio, memory_ratio = large.seconds / small.seconds, large.megabytes / small.megabytes
        return (
            f"{large.seconds:.2f} s ({time_ratio:.1f}×), "
            f"{large.megabytes:.0f} MB ({memory_ratio:.1f}×)"
        )

    def row(way: str) -> list[str]:
        probes = {}
        for scale in (1, 10):
            trace = traces / f"{way}-{scale}x" / "worker.pt.trace.json"
            summary = traces / f"{way}-{scale}x.modtime.json"
            if not trace.exists():
                probe("make_grown", trace, way, scale)
            probes[f"summary {scale}"] = partial(probe, "grown_summary", trace, summary)
            probes[f"views {scale}"] = partial(probe, "grown_views", trace)
            probes[f"report {scale}"] = partial(probe, "grown_report", summary)
        costs = in_turns(repeats, probes)
        _, count = WAYS[way]
        return [
            f"{way}: {10 * count:,}",
            f"{trace.stat().st_size / 1e6:.0f} MB",
            *(
                cell(costs[f"{task} 1"], costs[f"{task} 10"])
                for task in ("summary", "views", "report")
            ),
        ]

    table("At 10× (over 1×) | Trace | Summary | Views | Report", map(row, WAYS))


def recording(repeats: int) -> None:
    facts = {}

    def pause(name: str) -> tuple[float, float]:
        facts[name], megabytes = probe("pause", name)
        return facts[name]["seconds"], megabytes

    names = {
        "ours": "`modtime_handler`",
        "background": "`modtime_handler`, `background=True`",
        "torch": "`tensorboard_trace_handler`",
        "key_averages": "`key_averages()`",
        "ours gzip": "`modtime_handler`, gzip",
        "torch gzip": "`tensorboard_trace_handler`, gzip",
    }
    probes = {name: partial(pause, name) for name in names}
    # The quick ones are close, so they get more turns.
    quick = {name: probes.pop(name) for name in ("ours", "background", "torch")}
    costs = in_turns(3 * repeats, quick) | in_turns(repeats, probes)
    parameters, trace_bytes = facts["ours"]["parameters"], facts["ours"]["bytes"]
    case = f"{parameters / 1e6:.1f} M parameters, {trace_bytes / 1e6:.0f} MB"
    table(
        f"Callback ({case}) | Pause | Times torch's",
        (
            [
                title,
                f"{costs[name].seconds:.3g} s",
                f"{costs[name].seconds / costs['torch'].seconds:.2f}",
            ]
            for name, title in names.items()
        ),
    )
    for mode in ("eager", "compiled"):
        ratios, _ = probe("overhead", 40 * repeats, mode)
        print(f"\nA recorded {mode} step over plain `torch.profiler`: {quartiles(ratios)}.")
    by_marking, _ = probe("small_modules", 40 * repeats)
    print(f"\nA recorded token of a LoRA Llama: {quartiles(by_marking['ours'])}.")
    print(f"With a bare range for each module: {quartiles(by_marking['bare'])}.")
    for mode in ("training", "inference"):
        seconds, _ = probe("between_recordings", mode, 2000 * repeats)
        added, step, write = (seconds[name] * 1e6 for name in ("added", "step", "write"))
        print(
            f"\nBetween recordings, `modtime run` adds {added:.1f} µs to a step of {mode}: "
            f"{added / step:.2%} of {step:,.0f} µs. A write of the ledger takes it {write:.0f} µs."
        )


def quartiles(ratios: list[float]) -> str:
    low, middle, high = (f"{ratio - 1:+.1%}" for ratio in statistics.quantiles(ratios, n=4))
    return f"{middle} ({low} to {high})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--traces", type=Path, default=HERE / "traces", help="made once, about 4 GB"
    )
    parser.add_argument("--sizes", type=int, nargs="*", default=[10, 100, 1000], metavar="MB")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument(
        "--only",
        choices=[
            "loading",
            "command",
            "largest",
            "views",
            "plan",
            "critical",
            "ranks",
            "job",
            "growth",
            "recording",
        ],
        help="largest runs only if it is named, and needs 6 GB of disk",
    )
    parser.add_argument("--hta", metavar="PYTHON", help="one that has HolisticTraceAnalysis")
    options = parser.parse_args()
    packages = ", ".join(
        f"{name} {version(name)}" for name in ("torch", "torch-tb-profiler", "msgspec")
    )
    machine = f"{os.cpu_count()} cores, {platform.machine()}"
    print(f"{machine}, Python {platform.python_version()}, {packages}")
    if options.only in (None, "loading"):
        loading(options.traces, options.sizes, options.repeats)
    if options.only in (None, "command"):
        command(options.traces, options.repeats)
    if options.only == "largest":
        largest(options.traces, options.repeats)
    if options.only in (None, "views"):
        views(options.traces, options.repeats)
    if options.only in (None, "plan"):
        plan(options.traces, options.repeats)
    if options.only in (None, "critical"):
        critical(options.traces, options.repeats, options.hta)
    if options.only in (None, "ranks"):
        ranks(options.traces, options.repeats)
    if options.only in (None, "job"):
        job(options.traces, options.repeats)
    if options.only in (None, "growth"):
        growth(options.traces, options.repeats)
    if options.only in (None, "recording"):
        recording(options.repeats)


if __name__ == "__main__":
    main()
