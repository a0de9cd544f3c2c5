"""Asks the product a question, as a program that follows the docs would. It knows no internals."""

import contextlib
import csv
import hashlib
import inspect
import io
import json
import os
import re
import shlex
import shutil
from importlib.metadata import entry_points
from pathlib import Path
from unittest import mock

from compatibility.recorders import recording, run, unnumbered_run
from tensorboard.plugins.base_plugin import TBContext
from werkzeug.test import Client

import tb_modtime

FIXTURES = Path(__file__).parents[1] / "fixtures"
INPUTS = Path(__file__).with_name("inputs")
RUNS = {
    "plain": "version-1",
    "compiled": "version-1-all-fields/compiled",
    "job": "version-1-all-fields/synthetic-job",
    "before": "version-1-synthetic-training/before",
    "after": "version-1-synthetic-training/after",
}
# These are kept out of `logs`, because a released answer lists its recordings.
MORE_RUNS = {
    "compiled": FIXTURES / "version-2/compiled",
    "job": FIXTURES / "version-2/synthetic-job",
    "generation": FIXTURES / "version-2-generation",
    **{name: INPUTS / name for name in ("captured", "replayed", "light", "heavy")},
    "replayed-beside": INPUTS / "replayed",
    "replayed-beside/capture_traces": INPUTS / "captured",
    "light-again": INPUTS / "light",
    "heavy-again": INPUTS / "heavy",
}
NO_SUMMARIES = shutil.ignore_patterns("*.modtime.json")
NO_TRACES = shutil.ignore_patterns("*.pt.trace.json*")


def lay_out_folders(top):
    """`logs` has both kinds of file, and `traces` and `summaries` have one each."""
    for folder, ignore in {"logs": None, "traces": NO_SUMMARIES, "summaries": NO_TRACES}.items():
        for name, fixture in RUNS.items():
            shutil.copytree(FIXTURES / fixture, top / folder / name, ignore=ignore)
    for name, source in MORE_RUNS.items():
        shutil.copytree(source, top / "more" / name)
    for name, ignore in {"generation-trace": NO_SUMMARIES, "generation-summary": NO_TRACES}.items():
        shutil.copytree(MORE_RUNS["generation"], top / "more" / name, ignore=ignore)
    shutil.copytree(INPUTS / "scripts", top, dirs_exist_ok=True)
    for file in top.rglob("*.json*"):
        os.utime(file, (1_700_000_000, 1_700_000_000))


def run_command(arguments):
    """The exit status and the output. As in a shell, a variable may be set before the command."""
    words = shlex.split(arguments)
    variables = dict([words.pop(0).split("=")]) if "=" in words[0] else {}
    (script,) = entry_points(group="console_scripts", name="modtime")
    output = io.TextIOWrapper(io.BytesIO(), "utf-8")
    with (
        mock.patch.dict(os.environ, variables),
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(io.StringIO()),
    ):
        try:
            status = script.load()(words)
        except SystemExit as stop:
            status = stop.code
    output.flush()
    return status, output.buffer.getvalue().decode()


def table(arguments):
    status, as_json = run_command(f"{arguments} --format json")
    _, as_csv = run_command(f"{arguments} --format csv")
    return {
        "status": status,
        "json": json.loads(as_json),
        "csv": [*csv.reader(as_csv.splitlines())],
    }


def flags(command):
    """With their aliases, which share a line of the help."""
    spellings = re.findall(r"^  (-.*?)(?:  |$)", run_command(f"{command} --help")[1], re.MULTILINE)
    return dict.fromkeys(re.findall(r"(?<!\S)--?[a-z-]+", " ".join(spellings)), True)


def python(expression):
    names = {name: getattr(tb_modtime, name) for name in dir(tb_modtime) if name in expression}
    try:
        return eval(expression, {"json": json, **names})
    except tb_modtime.ModtimeError:
        return "raises ModtimeError"


def frame(expression):
    """The columns of a table's DataFrame, with null for NaN."""
    columns = json.loads(python(expression).to_pandas().to_json())
    return {"columns": {name: list(column.values()) for name, column in columns.items()}}


def signature(name):
    """For each parameter its default, and its position if it can be given by position."""
    function = tb_modtime
    for part in name.split("."):
        function = getattr(function, part)
    return {
        parameter.name: {
            "position": None if parameter.kind is parameter.KEYWORD_ONLY else position,
            "default": "required" if parameter.default is parameter.empty else parameter.default,
        }
        for position, parameter in enumerate(inspect.signature(function).parameters.values())
    }


def request(address):
    (plugin,) = entry_points(group="tensorboard_plugins", name="modtime")
    (app,) = plugin.load()(TBContext(logdir="logs")).get_plugin_apps().values()
    response = Client(app).get(f"/data/plugin/modtime/{address}", buffered=True)
    body = response.json if response.is_json else hashlib.sha256(response.data).hexdigest()
    return {"status": response.status_code, "body": body}


def exit_status(arguments):
    return run_command(arguments)[0]


READERS = (table, exit_status, flags, python, frame, signature, request)
ASKERS = {asker.__name__: asker for asker in (*READERS, run, unnumbered_run, recording)}


def answer(question):
    """Asks one question, such as `table: ops logs/before`, in a working directory that is empty.

    Some questions write files, so each gets folders of its own.
    """
    lay_out_folders(Path.cwd())
    asker, _, subject = question.partition(": ")
    return json.loads(json.dumps(ASKERS[asker](subject)))
