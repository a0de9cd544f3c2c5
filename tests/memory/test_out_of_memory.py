"""Scripts that really ask for too much. The GPU's messages are copies of its wording."""

import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
import torch
from torch import nn
from torch.profiler import profile, schedule
from torch.utils.checkpoint import checkpoint
from torch.utils.data import DataLoader
from werkzeug.test import Client

from tb_modtime import ModtimeError, ModtimeWarning, load, measure, modtime_handler
from tb_modtime.record.automatic.crash.place import place_of
from tb_modtime.record.memory.errors import shortage_behind
from tb_modtime.server.routes import Routes

from support.files import FIXTURES
from support.peaks import budget_of
from support.scripts import run_recorded
from support.text import unwrapped

WEIGHTS, HIDDEN = (64 * 256 + 256 * 8) * 4, 32 * 256 * 4


def too_much(*_):
    torch.empty(2**46)


class Doubling(torch.autograd.Function):
    @staticmethod
    def forward(ctx, features, in_backward):
        ctx.in_backward = in_backward
        return 2 * features

    @staticmethod
    def backward(ctx, gradient):
        ctx.in_backward()
        return 2 * gradient, None


class Greedy(nn.Module):
    def __init__(self, fails=lambda: False):
        super().__init__()
        self.fails, self.in_backward = fails, lambda: None

    def forward(self, features):
        if self.fails():
            too_much()
        return Doubling.apply(features.tanh(), self.in_backward)


def network(fails=lambda: False):
    return nn.Sequential(
        nn.Linear(64, 256, bias=False), Greedy(fails), nn.Linear(256, 8, bias=False)
    )


class Job:
    """Runs out in one place of one step."""

    def __init__(self, failing_step, place):
        self.failing, self.step_number, self.place = (failing_step, place), 0, place
        self.model = network(
            lambda: self.fails("forward") or (self.is_in_backward and self.fails("recompute"))
        )
        self.optimizer = torch.optim.Adam(self.model.parameters())
        self.optimizer.register_step_pre_hook(lambda *_: self.maybe("optimizer"))
        self.model[1].in_backward = lambda: self.maybe("backward")

    def fails(self, place):
        return (self.step_number, place) == self.failing

    def maybe(self, place):
        if self.fails(place):
            too_much()

    def step(self):
        self.optimizer.zero_grad()
        self.is_in_backward = False
        (features,) = DataLoader([0], collate_fn=lambda _: self.maybe("data") or torch.ones(32, 64))
        if self.place == "recompute":
            loss = checkpoint(self.model, features, use_reentrant=False).sum()
        else:
            loss = self.model(features).sum()
        self.is_in_backward = True
        loss.backward()
        self.optimizer.step()
        self.step_number += 1


def train(failing_step, place):
    job = Job(failing_step, place)
    for _ in range(30):
        job.step()


@pytest.mark.parametrize(
    ("step", "place", "where", "gradients"),
    [
        (0, "forward", "in the forward pass of Sequential.1", "0"),
        (3, "backward", "in the backward pass", "8.00 KiB"),
        (7, "recompute", "in the backward pass, in the recomputation of Sequential.1", "0"),
        (20, "optimizer", "in the optimizer", "72.0 KiB"),
        (2, "data", "in data loading", "0"),
    ],
)
def test_run_explains_it_at_any_step_with_no_flag(tmp_path, step, place, where, gradients):
    run = run_recorded(tmp_path, train, step, place)
    assert run.status == 1
    assert run.said[-1] == (
        f"The script ran out of memory on cpu in step {step}, {where}. It asked for 256 TiB more."
    )
    state = "144 KiB" if step else "0"
    assert f"parameters 72.0 KiB, gradients {gradients}, optimizer state {state}." in run.output
    assert f"modtime run --memory --skip {max(step - 1, 0)} --steps 2 ..." in run.output
    assert ("--fit SIZE" in run.output) == (place not in ("optimizer", "data"))


@pytest.mark.parametrize("step", [0, 4])
def test_the_command_that_it_advises_records_the_failing_step(tmp_path, step):
    run = run_recorded(
        tmp_path, train, step, "forward", memory=True, skip=max(step - 1, 0), steps=2
    )
    failure = load(run.folder).memory().to_dict()["out_of_memory"]
    assert (failure["step"], failure["module"]) == (step, "Sequential.1")
    assert "--skip" not in run.output
    with pytest.raises(ModtimeError, match="ran out of memory"):
        load(run.folder).diff(run.folder, fail_memory_above=5)


def catch_it():
    job = Job(1, "forward")
    for _ in range(12):
        with suppress(RuntimeError):
            job.step()
        job.failing = (1, "forward") if job.step_number < 1 else None
    try:
        too_much()
    except RuntimeError:
        sys.exit(3)


def fail_while_handling_it():
    job = Job(0, "forward")
    try:
        job.step()
    except RuntimeError:
        raise ValueError("no batch fits") from None


def test_a_script_that_catches_it_is_left_alone(tmp_path):
    run = run_recorded(tmp_path, catch_it)
    assert (run.status, run.said) == (3, ["Recorded into result."])


def test_another_crash_is_a_crash(tmp_path):
    run = run_recorded(tmp_path, fail_while_handling_it)
    assert run.said == [
        "The script crashed with ValueError in step 0, before any step was recorded."
    ]


def crash_after_the_loop():
    job = Job(None, None)
    for _ in range(10):
        job.step()
    raise RuntimeError("the printer is out of memory")


def test_a_crash_after_the_loop_is_in_no_step(tmp_path):
    said = run_recorded(tmp_path, crash_after_the_loop).said
    assert said[-1] == "The script crashed with RuntimeError after step 9."


def test_a_closure_is_not_the_optimizers_own_work():
    with pytest.raises(RuntimeError) as raised:
        torch.optim.SGD(network().parameters()).step(too_much)
    assert place_of(raised.value) == ("outside", None)


def test_making_a_model_is_no_forward_pass():
    with pytest.raises(RuntimeError) as raised:
        nn.Linear(2**23, 2**23)
    assert place_of(raised.value) == ("setup", None)


@pytest.mark.slow
def test_the_command_says_it_last_and_otherwise_prints_the_budget(tmp_path):
    (tmp_path / "train.py").write_text(
        "import sys, torch\n"
        "model = torch.nn.Linear(64, 64, bias=False)\n"
        "optimizer = torch.optim.SGD(model.parameters())\n"
        "for step in range(4):\n"
        "    model(torch.ones(int(sys.argv[1]) ** step, 64)).sum().backward()\n"
        "    optimizer.step()\n"
    )

    def run(growth):
        command = [
            sys.executable,
            "-m",
            "tb_modtime",
            "run",
            "--memory",
            "--skip=0",
            "train.py",
            growth,
        ]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    died = run(str(2**40))
    assert died.returncode == 1
    assert died.stderr.index("Traceback") < died.stderr.index(
        "ran out of memory on cpu after step 0"
    )
    assert died.stderr.endswith("modtime whatif result --batch 4 --fit SIZE\n")
    assert "Purpose Size Share" in (said := unwrapped(run("1").stderr))
    assert " Parameters 16.0 KiB " in said


def under_the_handler(folder, job, steps=5):
    plan = schedule(wait=0, warmup=1, active=4)
    with profile(schedule=plan, on_trace_ready=modtime_handler(folder), profile_memory=True) as run:
        for _ in range(steps):
            job.step()
            run.step()


@pytest.mark.parametrize(
    ("place", "module", "live"),
    [
        ("forward", "Sequential.1", {"gradients": 0, "activations": HIDDEN}),
        ("backward", "Sequential.1", {"gradients": 256 * 8 * 4, "temporary": HIDDEN}),
    ],
)
def test_under_the_handler_the_failing_step_is_shown(tmp_path, place, module, live):
    job = Job(3, place)
    with pytest.raises(RuntimeError, match="allocate"):
        under_the_handler(tmp_path, job)
    ours = load(tmp_path)
    memory = ours.memory().to_dict()
    failure = memory["out_of_memory"]
    assert failure == failure | {
        "step": 3,
        "module": module,
        "phase": place,
        "requested_bytes": 2**48,
    }
    budget = budget_of(ours)
    expected = {"parameters": WEIGHTS, "optimizer": 2 * WEIGHTS, **live}
    assert {name: budget[name] for name in expected} == pytest.approx(expected, abs=16)
    assert ours.memory(show="live").to_dict()["time_us"] == failure["time_us"]
    assert memory["steps"] == [3]
    (listed,) = (
        (client := Client(Routes({"": str(tmp_path)})))
        .get("/plugin/modtime/recordings")
        .json["recordings"]
    )
    reply = client.get("/plugin/modtime/memory", query_string={"recording": listed["id"]})
    assert reply.json["out_of_memory"] == failure
    tree = unwrapped(ours.tree())
    assert "mean of steps 1-2" in tree
    assert f"Step 3 ran out of memory on cpu in {module} ({place})" in tree
    assert ours.whatif(batch=2).to_dict()["steps"] == [1, 2]
    with pytest.raises(ModtimeError, match="its peak is unknown"):
        ours.whatif(batch=2, steps=3)


@pytest.mark.parametrize("name", ["w.1.modtime.json", "w.1.pt.trace.json.gz"])
def test_stored_files_with_a_budget_keep_opening(tmp_path, name):
    ours = load(shutil.copy(FIXTURES / "version-2-memory" / name, tmp_path))
    assert ours.memory().to_dict()["out_of_memory"]["requested_bytes"] == 2**48
    assert list(budget_of(ours).values())[:4] == [WEIGHTS, 0, 2 * WEIGHTS + 8, HIDDEN]


def test_a_failure_that_work_outlives_is_not_shown(tmp_path):
    def tries_first():
        with suppress(RuntimeError):
            too_much()

    job = Job(None, None)
    job.model[1].fails = tries_first
    under_the_handler(tmp_path, job)
    memory = load(tmp_path).memory().to_dict()
    assert (memory["out_of_memory"], memory["steps"]) == (None, [1, 2, 3, 4])


def test_measure_keeps_the_failing_step_and_says_where():
    model = network(torch._C._autograd._profiler_enabled)
    with pytest.raises(RuntimeError, match="allocate"), pytest.warns(ModtimeWarning) as said:
        measure(model, torch.ones(32, 64), profile_memory=True)
    folder = str(said.pop(ModtimeWarning).message).rpartition("modtime memory ")[2]
    assert load(folder).memory().to_dict()["out_of_memory"]["module"] == "Sequential.1"
    shutil.rmtree(folder)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (
            "CUDA out of memory. Tried to allocate 2.00 GiB. GPU 1 has a total capacity of "
            "79.15 GiB of which 1.25 GiB is free.",
            ("cuda:1", 2 << 30, "79.15GiB"),
        ),
        (
            "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate`",
            ("cuda", None, None),
        ),
        (
            "MPS backend out of memory. Tried to allocate 512.00 MB on private pool.",
            ("mps", 512 << 20, None),
        ),
    ],
)
def test_the_messages_of_devices(message, expected):
    wrapped = ValueError("training failed")
    wrapped.__cause__ = torch.OutOfMemoryError(message)
    assert shortage_behind(wrapped)[1:] == expected
