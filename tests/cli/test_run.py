"""`modtime run` on unedited scripts, each of which also runs without it."""

import os
import signal
import socket
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tb_modtime import load
from tb_modtime.cli.main import main

from support.files import FIXTURES
from support.text import unwrapped
from support.trees import Result
from support.warm_python import warm_python

pytestmark = pytest.mark.slow

SCRIPTS = Path(__file__).with_name("scripts")
RUN = ["-m", "tb_modtime", "run"]


def python(folder, *arguments, **variables):
    folder.mkdir(exist_ok=True)
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env={**os.environ, "OMP_NUM_THREADS": "1", "HF_HUB_OFFLINE": "1", **variables},
        input="typed\n",
        capture_output=True,
        text=True,
        timeout=300,
    )


def with_torch_imported(folder, *arguments, **variables):
    folder.mkdir()
    return warm_python(*arguments, cwd=folder, HF_HUB_OFFLINE="1", **variables)


def run_both_ways(
    tmp_path, *arguments, options=(), status=0, plainly=with_torch_imported, **variables
):
    """Returns what we printed."""
    plain = plainly(tmp_path / "plain", *arguments, **variables)
    ours = python(tmp_path, *RUN, *options, *arguments, **variables)
    assert (plain.returncode, bool(plain.stdout)) == (status, True), plain.stderr
    assert (ours.returncode, ours.stdout) == (status, plain.stdout), ours.stderr
    assert "ModtimeWarning" not in ours.stderr
    return ours.stderr


def calls_in_each_step(path, module, **choice):
    steps = load(path, **choice).steps
    return {step: Result(path, step, **choice)[module]["calls"] for step in steps}


def test_a_plain_loop_with_accumulation(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import os; os.environ['CUSTOMIZED'] = 'yes'")
    search_path = os.pathsep.join([str(tmp_path), *filter(None, [os.getenv("PYTHONPATH")])])
    printed = run_both_ways(
        tmp_path,
        *(SCRIPTS / "accumulation.py", "--steps", "-m", "a b", "--"),
        options=["-o", "my run", "--skip", "4", "--steps", "2", "--shapes", "--memory", "--stacks"],
        status=3,
        plainly=python,
        PYTHONPATH=search_path,
    )
    assert calls_in_each_step(tmp_path / "my run", "Sequential.3") == {4: 4, 5: 4}
    options = load(tmp_path / "my run").overview().to_dict()["environment"]["options"]
    assert set(options) == {"record_shapes", "profile_memory", "with_stack"}
    for text in ("The step is", "BatchNorm1d", "Without the profiler", "--logdir 'my run'"):
        assert text in unwrapped(printed)


def test_the_transformers_trainer(tmp_path):
    printed = run_both_ways(tmp_path, SCRIPTS / "trainer.py")
    assert calls_in_each_step(tmp_path / "result", "GPT2LMHeadModel") == {6: 3, 7: 3, 8: 3}
    assert len(list((tmp_path / "result").iterdir())) == 3
    assert printed.partition("Recorded into result.")[2].count("modtime: The job spent") == 1


def test_lightning_as_a_module(tmp_path):
    search_path = os.pathsep.join([str(SCRIPTS), *filter(None, [os.getenv("PYTHONPATH")])])
    run_both_ways(tmp_path, "-m", "lightning_fit", PYTHONPATH=search_path)
    result = tmp_path / "result"
    assert calls_in_each_step(result, "AutoEncoder.encoder") == {6: 2, 7: 2, 8: 2}
    assert Result(result).outside["optimizer"]["host_us"] > 0


def test_generate(tmp_path):
    printed = run_both_ways(tmp_path, SCRIPTS / "generate.py")
    result = load(tmp_path / "result").generation().to_dict()
    assert (result["prefill"]["steps"], result["decode"]["steps"]) == ([0], [1, 2, 3])
    assert result["unrecorded_per_token_us"] > 0
    for text in ("to the first token", "per token", "[sampling]"):
        assert text in unwrapped(printed)


def test_a_range_may_last_from_one_recording_into_the_next(tmp_path):
    ended = python(tmp_path, *RUN, "--every", 7, SCRIPTS / "long_ranges.py")
    assert (ended.returncode, ended.stdout) == (0, "the end\n")


def torchrun():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = ["--master-addr", "127.0.0.1", "--master-port", port]
    return ["-m", "torch.distributed.run", "--nproc-per-node", 2, *address]


def with_forked_ranks(folder, *arguments, **variables):
    *launcher, script = arguments
    forking = ["--start-method", "fork", "--run-path"]
    return with_torch_imported(folder, *launcher, *forking, script, **variables)


@pytest.mark.parametrize("outermost", ["modtime", "torchrun"])
def test_two_ranks_under_torchrun(tmp_path, outermost):
    script, loopback = SCRIPTS / "two_ranks.py", {"GLOO_SOCKET_IFNAME": "lo"}
    if outermost == "modtime":
        printed = run_both_ways(
            tmp_path, *torchrun(), script, plainly=with_forked_ranks, **loopback
        )
    else:
        printed = python(tmp_path, *torchrun(), *RUN, script, **loopback).stderr
    result = tmp_path / "result"
    assert len(list(result.iterdir())) == 6
    for rank, worker in enumerate(("rank0", "rank1")):
        assert load(result, worker=worker).ledger().to_dict()["rank"] == rank
        assert calls_in_each_step(result, "Sequential", worker=worker) == {6: 1, 7: 1, 8: 0}
    assert (printed.count("Host time"), printed.count("modtime ranks result")) == (1, 1)


def test_a_script_without_steps_says_so_and_gets_its_signals(tmp_path):
    (tmp_path / "a.py").write_text("print('no torch here')")
    assert "No step was found" in run_both_ways(tmp_path, tmp_path / "a.py")
    (tmp_path / "b.py").write_text("import os, signal; os.kill(os.getpid(), signal.SIGTERM)")
    assert python(tmp_path, *RUN, "b.py").returncode == -signal.SIGTERM
    (tmp_path / "c.py").write_text("raise KeyboardInterrupt")
    assert python(tmp_path, *RUN, "c.py").returncode == -signal.SIGINT


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("job", "#!/bin/sh -e\necho $1; false; echo never"),
        ("job.sh", "echo $1; exit 1"),
        ("job", "#!/nowhere/python\nimport sys; print(sys.argv[1]); sys.exit(1)"),
        ("job", "import sys; print(sys.argv[1]); sys.exit(1)"),
    ],
)
def test_a_file_runs_with_its_own_interpreter(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    ended = python(tmp_path, *RUN, name, "a b")
    assert (ended.returncode, ended.stdout) == (1, "a b\n")


def test_a_python_without_tb_modtime_says_so_at_once(tmp_path):
    venv.create(tmp_path / "other")
    (tmp_path / "torch.py").touch()
    ended = python(tmp_path, *RUN, "other/bin/python", "-c", "import torch", PYTHONPATH="")
    assert (ended.returncode, "tb_modtime is not installed in it" in ended.stderr) == (0, True)


def test_the_tree_is_of_the_process_that_trained(tmp_path):
    (tmp_path / "hogwild.py").write_text(
        "import torch\n"
        "model = torch.nn.Linear(4, 1).share_memory()\n"
        "def train():\n"
        "    optimizer = torch.optim.SGD(model.parameters())\n"
        "    for _ in range(10): model(torch.ones(4)).backward(), optimizer.step()\n"
        "worker = torch.multiprocessing.get_context('fork').Process(target=train)\n"
        "worker.start(), worker.join()\n"
        "for _ in range(10): model(torch.ones(4))"
    )
    printed = python(tmp_path, *RUN, "hogwild.py").stderr
    assert ("\noptimizer " in printed, "overview result --worker" in printed) == (True, True)


def test_the_tree_is_not_that_of_another_job_in_the_folder(tmp_path):
    (tmp_path / "infer.py").write_text(
        "import os, shutil, sys, time, torch\n"
        "model = torch.nn.Bilinear(2, 2, 1)\n"
        "for _ in range(10): model(torch.ones(2), torch.ones(2))\n"
        "shutil.copy(sys.argv[1], f'result/host_{os.getppid()}.{time.time_ns()}.modtime.json')"
    )
    printed = python(tmp_path, *RUN, "infer.py", FIXTURES / "version-1/w.1.modtime.json").stderr
    assert "Bilinear" in printed


def test_a_launched_model_is_recorded_and_its_helper_is_not(tmp_path):
    (tmp_path / "launcher.py").write_text(
        "import subprocess, sys; subprocess.run([sys.executable, 'infer.py', '4'])"
    )
    (tmp_path / "infer.py").write_text(
        "import subprocess, sys, torch\n"
        "model = torch.nn.Linear(int(sys.argv[1]), 1)\n"
        "for _ in range(10): model(torch.ones(model.in_features))\n"
        "if model.in_features == 4: subprocess.run([sys.executable, 'infer.py', '9'])"
    )
    assert python(tmp_path, *RUN, "launcher.py").stderr.count("Host time") == 1
    (summary,) = (tmp_path / "result").glob("*.modtime.json")
    assert Result(summary)["Linear"]["parameters"] == 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "name a script"),
        (["missing.py"], "missing.py: No such file"),
        (["--steps", "0", __file__], "--steps must be at least 1"),
        (["--every", "4", __file__], "--every must be at least 5"),
        (["-o", __file__, __file__], "it is a file, not a folder; pass another -o"),
    ],
)
def test_bad_arguments(capsys, arguments, message):
    assert main(["run", *arguments]) == 2
    assert message in capsys.readouterr().err
