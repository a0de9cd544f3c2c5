"""The models that the benchmark trains, and the traces it makes of them with real torch."""

import gzip
import json
import random
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from torch import nn
from torch.profiler import ProfilerActivity, profile, schedule

from tb_modtime import modtime_handler
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside

Step = Callable[[], None]
Handler = Callable[[profile], None]

DETAILS = {"with_stack": True, "record_shapes": True, "profile_memory": True}


def transformer_step(layers: int, width: int, tokens: int) -> tuple[Step, int]:
    """Returns a training step, and the model's number of parameters."""
    layer = nn.TransformerEncoderLayer(width, 4, 4 * width, batch_first=True)
    model = nn.TransformerEncoder(layer, layers)
    optimizer = torch.optim.Adam(model.parameters())
    batch = torch.randn(2, tokens, width)

    def step() -> None:
        optimizer.zero_grad()
        model(batch).square().mean().backward()
        optimizer.step()

    step()
    return step, sum(parameter.numel() for parameter in model.parameters())


def small_transformer() -> Step:
    """Returns a step of a model so narrow that the host's overhead is most of its time."""
    step, _ = transformer_step(layers=12, width=64, tokens=8)
    return step


def compiled_transformer() -> Step:
    """Returns a step of four narrow layers, compiled anew so that it shares no code."""
    model = nn.TransformerEncoder(nn.TransformerEncoderLayer(64, 4, 256, batch_first=True), 4)
    compiled = torch.compile(model, isolate_recompiles=True)
    optimizer, batch = torch.optim.Adam(model.parameters()), torch.randn(2, 8, 64)

    def step() -> None:
        optimizer.zero_grad()
        compiled(batch).square().mean().backward()
        optimizer.step()

    step()
    return step


def lora_token() -> Step:
    """Returns a step that decodes one token with a narrow Llama, LoRA on every linear layer."""
    from peft import LoraConfig, get_peft_model
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"hidden_size": 64, "intermediate_size": 128, "vocab_size": 256}
    llama = LlamaForCausalLM(LlamaConfig(num_hidden_layers=8, num_attention_heads=4, **sizes))
    model = get_peft_model(llama, LoraConfig(r=8, target_modules="all-linear")).eval()
    token = torch.zeros(1, 1, dtype=torch.long)

    def step() -> None:
        with torch.no_grad():
            model(token)

    step()
    return step


@contextmanager
def bare_ranges() -> Iterator[None]:
    """The least that marking can do: one range of a fixed name around each module call."""
    original, open_range = nn.Module._call_impl, torch._C._profiler._RecordFunctionFast

    def call_in_range(*args: Any, **kwargs: Any) -> Any:
        with open_range("module"):
            return original(*args, **kwargs)

    nn.Module._call_impl = call_in_range
    try:
        yield
    finally:
        nn.Module._call_impl = original


def record(step: Step, steps: int, handler: Handler | None, **options: Any) -> None:
    """Profiles `steps` steps in one cycle, after one step of warm-up."""
    with profile(
        activities=[ProfilerActivity.CPU],
        schedule=schedule(wait=0, warmup=1, active=steps, repeat=1),
        on_trace_ready=handler,
        **options,
    ) as profiler:
        for _ in range(steps + 1):
            step()
            profiler.step()


def make_trace(folder: Path, megabytes: int, *, detailed: bool) -> None:
    """Writes `trace.json`, `trace.json.gz` and `paired/`, which has the trace and its summary."""
    step = small_transformer()
    options = DETAILS if detailed else {}
    with tempfile.TemporaryDirectory() as trial:
        record(step, 4, modtime_handler(trial), **options)
        step_bytes = next(Path(trial).glob("*.pt.trace.json")).stat().st_size / 4
    steps = max(round(megabytes * 1e6 / step_bytes), 1)
    shutil.rmtree(folder, ignore_errors=True)
    record(step, steps, modtime_handler(folder / "paired"), **options)

    (recorded,) = (folder / "paired").glob("*.pt.trace.json")
    with recorded.open("rb") as plain, gzip.open(folder / "trace.json.gz", "wb", 6) as packed:
        shutil.copyfileobj(plain, packed)
    (folder / "trace.json").hardlink_to(recorded)


def make_damaged(clean: Path) -> None:
    """Writes copies next to a trace, each damaged throughout as torch's exporter can damage one."""
    text = clean.read_bytes()
    copies = {
        "quotes": text.replace(b'"name": "aten::linear"', b'"name": "aten::"linear""'),
        "encoding": text.replace(b'"name": "aten::linear"', b'"name": "aten::lin\xe9ar\x01"'),
        "lists": re.sub(rb'("External id": \d*00,)', rb'\1 "range": [0, inf],', text),
        "bare values": re.sub(
            rb'("External id": \d*00,)', rb'\1 "src": 0x7f00, "scale": inf,', text
        ),
    }
    for kind, content in copies.items():
        assert content != text
        clean.with_name(f"damaged {kind}.json").write_bytes(content)


def make_allocations(path: Path, count: int) -> None:
    """Writes a generated trace with this many memory events, and 30% as many calls.

    Each step allocates 500 blocks in forward and frees them in backward, in reverse. The allocator
    uses the same addresses in every step, and one block of each step is never freed.
    """
    events: list[dict[str, Any]] = []
    changes: list[tuple[int, int, int]] = []  # time, address and bytes

    def add(name: str, start: int, length: int, **arguments: int) -> None:
        kind = {"ph": "X", "cat": "cpu_op", "dur": length} if length else {"ph": "i"}
        events.append({**kind, "name": name, "pid": 1, "tid": 1, "ts": start, "args": arguments})

    for step in range(count // 1000):
        start = 1 + 10_000 * step
        add(f"ProfilerStep#{step}", start, 10_000)
        for layer in range(100):
            forward, backward = start + 40 * layer, start + 9000 - 40 * layer
            link = {"Sequence number": 100 * step + layer}
            add(f"modtime: Net.{layer}", forward, 30)
            add("aten::mm", forward + 1, 20, **link)
            node = "autograd::engine::evaluate_function: MmBackward0"
            add(node, backward, 30, **link, **{"Fwd thread id": 1})
            for block in range(5):
                address = 5 * layer + block if layer or block else -1 - step
                changes.append((forward + 2 + block, address, 512))
                if address >= 0:
                    changes.append((backward + 2 + block, address, -512))
    total = 0
    for time, address, size in sorted(changes):
        total += size
        device = {"Device Type": 1, "Device Id": 0, "Total Reserved": 1 << 30}
        add("[memory]", time, 0, Addr=address, Bytes=size, **device, **{"Total Allocated": total})
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"traceEvents": events}))


def make_ranks(folder: Path, ranks: int) -> None:
    """Writes summaries of one real recording of 502 modules, with made-up ranks and collectives.

    Rank 700 spends half a step longer in one module, and the others wait for it.
    """
    with tempfile.TemporaryDirectory() as scratch:
        step, _ = transformer_step(layers=50, width=64, tokens=8)
        record(step, 3, modtime_handler(scratch))
        summary = json.loads(next(Path(scratch).glob("*.modtime.json")).read_text())
    times, late_ns = summary["times"], summary["steps"][0]["wall_ns"] // 2
    host_ns, chance = times["time_ns"]["host"], random.Random(0)
    late_rank, late_row = 700, 263
    late_entries = [
        index
        for index, (row, phase) in enumerate(zip(times["row"], times["phase"], strict=True))
        if row == late_row and phase == Phase.FORWARD
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for rank in range(ranks):
        summary["environment"] |= {"rank": rank, "world_size": ranks}
        times["time_ns"]["host"] = [int(ns * chance.uniform(0.95, 1.05)) for ns in host_ns]
        collective_ns = 100_000
        if rank == late_rank:
            for index in late_entries:
                times["time_ns"]["host"][index] += late_ns
        else:
            collective_ns += late_ns // 20  # the wait is spread over a step's 20 collectives
        summary["communication"] = {
            "collectives": {
                "row": [Outside.GRADIENT_SYNC] * 60,
                "step": [step for step in range(3) for _ in range(20)],
                "kind": ["all_reduce"] * 60,
                "size": [25 << 20] * 60,
                "duration_ns": [collective_ns] * 60,
            },
            "active_ns": [20 * collective_ns] * 3,
            "overlap_ns": [0] * 3,
        }
        text = json.dumps(summary, separators=(",", ":"))
        (folder / f"rank{rank}_host_1.1.modtime.json").write_text(text)


def record_blocks(folder: Path, memory_events: int) -> None:
    """Three real steps of 100 blocks of unequal size, with about that many memory events."""

    class Block(nn.Module):
        def __init__(self, width: int, operators: int) -> None:
            super().__init__()
            self.up, self.down = nn.Linear(8, width), nn.Linear(width, 8)
            self.operators = operators

        def forward(self, features: torch.Tensor) -> torch.Tensor:
            hidden = self.up(features)
            for _ in range(self.operators):
                hidden = hidden.tanh()
            return features + self.down(hidden)

    chance, each = random.Random(0), memory_events // (3 * 100 * 4)
    sizes = (
        (chance.randrange(8, 64), chance.randrange(each // 2, each * 3 // 2)) for _ in range(100)
    )
    model = nn.Sequential(*(Block(*size) for size in sizes))
    steps = schedule(wait=0, warmup=1, active=3, repeat=1)
    with profile(
        schedule=steps, on_trace_ready=modtime_handler(folder), profile_memory=True
    ) as run:
        for _ in range(4):
            model.zero_grad()
            model(torch.ones(16, 8)).sum().backward()
            run.step()
