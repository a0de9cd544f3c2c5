"""Runs a script in a fork of a Python that has imported torch, which saves seconds each time.

That Python has imported nothing of ours, and the script ends as any does, with its exit handlers.
What must come before torch's import, as `modtime run` does, needs a Python of its own.
"""

import atexit
import functools
import gc
import json
import os
import runpy
import signal
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import psutil

_LONGEST_SECONDS = 600


class Ended(NamedTuple):
    returncode: int
    stdout: str
    stderr: str
    peak_mb: float


def warm_python(*arguments, cwd=".", **variables):
    """As `python ARGUMENTS`, which begin with a file, `-m` or `-c`. torch uses one thread."""
    with tempfile.TemporaryDirectory() as streams:
        request = {
            "arguments": list(map(str, arguments)),
            "folder": str(Path(cwd).absolute()),
            "environment": os.environ | {"OMP_NUM_THREADS": "1"} | variables,
            "streams": streams,
        }
        parent = _parent()
        try:
            print(json.dumps(request), file=parent.stdin, flush=True)
            status, peak_kb = json.loads(parent.stdout.readline())
        except BaseException:  # or the next script would get this one's answer
            _parent.cache_clear()
            parent.kill()
            raise
        output, errors = (Path(streams, name).read_text() for name in "12")
    return Ended(status, output, errors, peak_kb / 1024)


def succeed(*arguments, **options):
    """Returns what the script printed. It must not have had a warning of ours."""
    ended = warm_python(*arguments, **options)
    assert ended.returncode == 0, ended.stderr
    assert "ModtimeWarning" not in ended.stderr
    return ended.stdout


@functools.cache
def _parent():
    parent = subprocess.Popen(
        [sys.executable, __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"OMP_NUM_THREADS": "1"},
        text=True,
    )
    atexit.register(parent.kill)
    return parent


def _fork_for_each_request():
    """Returns only in a fork, with its request."""
    for line in sys.stdin:
        if not (child := os.fork()):
            return json.loads(line)
        _, status, usage = os.wait4(child, 0)
        # A fork counts only those pages of a library that it touches itself.
        peak_kb = max(usage.ru_maxrss, psutil.Process().memory_info().rss // 1024)
        print(json.dumps([os.waitstatus_to_exitcode(status), peak_kb]), flush=True)
    sys.exit()


def _become(arguments, folder, environment, streams):
    signal.alarm(_LONGEST_SECONDS)
    for number, path in enumerate((os.devnull, f"{streams}/1", f"{streams}/2")):
        with Path(path).open("w" if number else "r") as file:
            os.dup2(file.fileno(), number)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    first, *rest = arguments
    own_folder = folder if first in ("-c", "-m") else str(Path(first).absolute().parent)
    sys.path[:0] = [own_folder, *filter(None, os.getenv("PYTHONPATH", "").split(os.pathsep))]
    if first == "-m":
        sys.argv = rest
        runpy.run_module(rest[0], run_name="__main__", alter_sys=True)
    elif first == "-c":
        script = Path(streams, "script.py")
        script.write_text(rest[0])
        sys.argv = [first, *rest[1:]]
        runpy.run_path(str(script), run_name="__main__")
    else:
        sys.argv = arguments
        runpy.run_path(first, run_name="__main__")


if __name__ == "__main__":
    del sys.path[0]
    import_module("torch._dynamo")  # as the first optimizer would
    gc.freeze()
    _become(**_fork_for_each_request())
