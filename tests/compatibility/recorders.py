"""Asks the recorders to record, and tells what of the result is the same every time."""

import random
import runpy
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np

import tb_modtime


def run(arguments):
    """What `modtime run` prints on standard output, exits with and writes."""
    command = [sys.executable, "-m", "tb_modtime", "run", *shlex.split(arguments)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    profiles = [tb_modtime.load(file) for file in sorted(written_files()) if is_summary(file)]
    return {
        "status": ended.returncode,
        "output": ended.stdout,
        "files": kinds_of_files(),
        "recordings": [{"steps": profile.steps, **described(profile)} for profile in profiles],
    }


def unnumbered_run(arguments):
    answer = run(arguments)
    for recorded in answer["recordings"]:
        del recorded["steps"]
    return answer


def recording(expression):
    """What an expression such as `measure(net, batch)` returns, writes and changes."""
    bench = Workbench()
    before = bench.state()
    try:
        outcome = described(eval(expression, bench.names()))
    except (tb_modtime.ModtimeError, ZeroDivisionError) as error:
        outcome = f"raises {type(error).__name__}"
    answer = {"profile": outcome, "files": kinds_of_files()}
    if expression.startswith("measure"):
        answer["changed"] = [name for name, now in bench.state().items() if now != before[name]]
    return answer


def written_files():
    return [file for top in ("result", "out") for file in Path(top).rglob("*") if file.is_file()]


def is_summary(file):
    return file.name.endswith(".modtime.json")


def kinds_of_files():
    """Such as `[["result/*.modtime.json", 1]]`. The worker's name and the time vary."""
    kinds = Counter()
    for file in written_files():
        suffixes = (".modtime.json", ".modtime-ledger.json", ".pt.trace.json", ".pt.trace.json.gz")
        suffix = next(filter(file.name.endswith, suffixes), file.suffix)
        kinds[f"{file.parent.as_posix()}/*{suffix}"] += 1
    return sorted(kinds.items())


def described(profile):
    tree = profile.tree().to_dict()
    return {
        "step_count": len(profile.steps),
        "options": sorted(profile.overview().to_dict()["environment"]["options"]),
        "modules": modules_of(tree),
        "has_optimizer": any(
            row["name"] == "optimizer" and row["host_us"] for row in tree["outside"]
        ),
        "generation": stages_of(profile),
    }


def modules_of(tree):
    return [
        {
            **{field: row[field] for field in ("path", "class", "calls", "parameters")},
            "has_backward": bool(row["backward"]["host_us"]),
        }
        for row in tree["modules"]
    ]


def stages_of(profile):
    try:
        generation = profile.generation().to_dict()
    except tb_modtime.ModtimeError:
        return None
    return {
        stage: {"step_count": len(tree["steps"]), "modules": modules_of(tree)}
        for stage, tree in generation.items()
        if stage in ("prefill", "decode")
    }


class Workbench:
    """A model in the middle of its training. torch is slow to import, so only this imports it."""

    def __init__(self):
        import torch

        self.tiny = runpy.run_path("tiny.py")
        self.net, self.language = self.tiny["Net"](), self.tiny["Language"]()
        self.batch = torch.arange(12.0).reshape(3, 4)
        self.optimizer = torch.optim.Adam(self.net.parameters())
        self.scheduler = torch.optim.lr_scheduler.ExponentialLR(self.optimizer, 0.5)
        self.train_step()

    def names(self):
        return {
            **{name: getattr(self, name) for name in ("net", "batch", "train_step", "profiled")},
            **{name: getattr(tb_modtime, name) for name in ("measure", "modtime_handler")},
            "generate": lambda count: self.tiny["generate"](count, self.language),
        }

    def train_step(self):
        self.optimizer.zero_grad()
        noise = random.random() + np.random.random()
        (self.net(self.batch + noise) - 1).square().sum().backward()
        self.optimizer.step()
        self.scheduler.step()

    def profiled(self, handler):
        """Trains under torch's profiler, whose handler writes to `out`."""
        from torch.profiler import profile, schedule

        steps = schedule(wait=1, warmup=1, active=2, repeat=1)
        with profile(schedule=steps, on_trace_ready=handler) as profiler:
            for _ in range(4):
                self.train_step()
                profiler.step()
        return tb_modtime.load("out")

    def state(self):
        """Copies of all that `measure` promises to leave as it was."""
        import torch

        return {
            "inputs": self.batch.tolist(),
            "parameters": [parameter.tolist() for parameter in self.net.parameters()],
            "gradients": [
                None if parameter.grad is None else parameter.grad.tolist()
                for parameter in self.net.parameters()
            ],
            "buffers": [buffer.tolist() for buffer in self.net.buffers()],
            "optimizer": [
                {name: value.tolist() for name, value in state.items()}
                for state in self.optimizer.state.values()
            ],
            "learning_rates": [group["lr"] for group in self.optimizer.param_groups],
            "scheduler": self.scheduler.last_epoch,
            "torch_random": torch.get_rng_state().tolist(),
            "numpy_random": [np.asarray(part).tolist() for part in np.random.get_state()],
            "python_random": random.getstate(),
        }
