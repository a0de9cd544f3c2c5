"""Runs a function as `modtime run` runs a script, in a process that is quick to start."""

import gc
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from importlib import import_module
from typing import NamedTuple

import torch
from torch import nn

from tb_modtime import load
from tb_modtime.launch_settings import RunSettings
from tb_modtime.record.automatic.script import ScriptRecorder

from support.ledgers import ledger_of
from support.recording import mlp
from support.trees import Result

X = torch.ones(3, 4)
DEFAULTS = {"skip": 6, "steps": 3, "every": None, "keep": 3}
DEFAULTS |= dict.fromkeys(["stop", "shapes", "memory", "stacks", "compiled", "inference"], False)

_clocks = ExitStack()
_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload(
    ["pytest", "torch._dynamo", "tb_modtime.api.profile", "tb_modtime.record.automatic.script"]
)


class Run(NamedTuple):
    folder: object
    status: int
    said: list[str]
    output: str

    @property
    def recordings(self):
        """The step numbers of each, oldest first."""
        return [load(path).steps for path in sorted(self.folder.glob("*.modtime.json"))]

    @property
    def ledger(self):
        (path,) = self.folder.glob("*.modtime-ledger.json")
        return ledger_of(path)

    def calls(self, path, steps=None):
        """In each step that counts for a mean."""
        whole = Result(self.folder).json
        steps = steps or [step for step in whole["steps"] if step not in whole["idle_steps"]]
        return {step: Result(self.folder, steps=step)[path]["calls"] for step in steps}


def run_recorded(tmp_path, script, *arguments, **settings):
    """The setting `clock` makes a context for the whole process, as `making_up_time` does."""
    return _run(_processes, tmp_path, script, arguments, settings)


@contextmanager
def having_imported(*modules):
    """Gives a `run_recorded` whose processes are forked from one that has imported these."""
    with ProcessPoolExecutor(1, _processes, _import, (modules,)) as parent:
        yield lambda *arguments: parent.submit(_run_in_a_fork, *arguments).result()


def _import(modules):
    for module in modules:
        import_module(module)


def _run_in_a_fork(tmp_path, script, *arguments):
    return _run(multiprocessing.get_context("fork"), tmp_path, script, arguments, {})


def _run(processes, tmp_path, script, arguments, settings):
    folder, log = tmp_path / "result", tmp_path / "log"
    folder.mkdir(exist_ok=True)
    process = processes.Process(target=_child, args=(folder, log, script, arguments, settings))
    process.start()
    process.join(120)
    process.kill()
    output = log.read_text()
    assert "Traceback" not in output or process.exitcode, output
    assert "ModtimeWarning" not in output or settings.get("may_warn"), output
    said = [line[9:] for line in output.splitlines() if line.startswith("modtime: ")]
    return Run(folder, process.exitcode, said, output)


def _child(folder, log, script, arguments, settings):
    with log.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    torch.set_num_threads(1)
    gc.freeze()  # spares each recording a walk through all that importing torch has made
    chosen = {name: settings.get(name, default) for name, default in DEFAULTS.items()}
    destination = folder.as_uri() if settings.get("is_remote") else str(folder)
    _clocks.enter_context(settings.get("clock", nullcontext)())  # until the process ends
    ScriptRecorder(
        RunSettings(destination, "result", **chosen, started_ns=0, first_process=os.getpid())
    )
    script(*arguments)


def with_optimizer(model):
    return model, torch.optim.SGD(model.parameters(), lr=0.01)


def train(steps, batches=1, after_step=None):
    model, optimizer = with_optimizer(mlp())
    for step in range(steps):
        for _ in range(batches):
            model(X).sum().backward()
        optimizer.step()
        optimizer.zero_grad()
        if after_step:
            after_step(step, model)


class TinyLanguageModel(nn.Module):
    """Sleeps for 1 ms a token."""

    def __init__(self):
        super().__init__()
        self.embed, self.head = nn.Embedding(8, 4), nn.Linear(4, 8)

    def forward(self, tokens):
        time.sleep(tokens.shape[1] / 1000)
        return self.head(self.embed(tokens))


@torch.no_grad()
def generate(model, count, *, prompt=40, has_cache=True, sampling_ms=0):
    tokens = given = torch.zeros(1, prompt, dtype=torch.long)
    for _ in range(count):
        token = model(given)[:, -1:].argmax(-1)
        time.sleep(sampling_ms / 1000)
        tokens = torch.cat([tokens, token], 1)
        given = token if has_cache else tokens
    return tokens
