"""`modtime run`. It becomes the script's process, so signals and the exit status pass unchanged."""

import os
import shutil
import signal
import subprocess
import sys
import time
from argparse import REMAINDER, Namespace
from pathlib import Path
from typing import NoReturn

import tb_modtime.launch
from tb_modtime.cli.arguments import AddParser
from tb_modtime.errors import ModtimeError
from tb_modtime.launch_settings import DEFAULT_SKIP, RunSettings, say
from tb_modtime.settings import RECORDING_SIZE
from tb_modtime.store.filesystem.writable import writable_folder

_STARTUP = Path(tb_modtime.launch.__file__).with_name("startup")


def register(add_parser: AddParser) -> None:
    parser = add_parser(
        "run",
        help="profile a script without editing it",
        usage="modtime run [-o DIR] [options] (SCRIPT | -m MODULE) [ARGS ...]",
        description="Runs a script, keeps a ledger of its whole time, and records a few steps. "
        "When the script ends, it prints both on standard error. A step is one update of the "
        "parameters, or else a call of the model. All after SCRIPT or MODULE is the script's.",
        allow_abbrev=False,
    )
    parser.set_defaults(command=run)
    add = parser.add_argument
    add("script", nargs=REMAINDER, metavar="SCRIPT", help="a file, a shell script or a launcher")
    add("-m", dest="module", nargs=REMAINDER, help="run a module, as python -m does")
    add("-o", "--output", default="result", metavar="DIR", help="where to write (default: result)")
    add(
        "--skip",
        type=int,
        default=DEFAULT_SKIP,
        metavar="N",
        help=f"steps before recording (default: {DEFAULT_SKIP})",
    )
    add("--steps", type=int, default=3, metavar="N", help="steps to record (default: 3)")
    add(
        "--inference",
        action="store_true",
        help="record calls without gradients, such as evaluation or rollouts, and not the training",
    )
    once_or_more = parser.add_mutually_exclusive_group().add_argument
    once_or_more("--stop", action="store_true", help="end the script after recording")
    once_or_more("--every", type=int, metavar="N", help="record again every N steps")
    add("--keep", type=int, default=3, metavar="N", help="recordings to keep (default: 3)")
    add(
        "--shapes",
        "--record-shapes",
        action="store_true",
        help="record input shapes, which also gives FLOPs",
    )
    add("--memory", "--profile-memory", action="store_true", help="record allocations")
    add(
        "--stacks",
        "--with-stack",
        action="store_true",
        help="record Python functions, which slows the step most",
    )
    add("--compiled", action="store_true", help="see the layers inside torch.compile")


def run(arguments: Namespace) -> NoReturn:
    try:
        _become(_command(arguments), arguments)
    except OSError as error:
        raise ModtimeError(f"{error.filename}: {error.strerror}") from error


def _become(command: list[str], arguments: Namespace) -> NoReturn:
    least = {"skip": 0, "steps": 1, "keep": 1, "every": arguments.steps + 2}
    for name, count in least.items():
        if (given := getattr(arguments, name)) is not None and given < count:
            raise ModtimeError(f"--{name} must be at least {count}, not {given}")
    RECORDING_SIZE.value  # noqa: B018 - a bad value is refused before the script starts
    chosen = {name: value for name, value in vars(arguments).items() if name in RunSettings._fields}
    settings = RunSettings(
        # The script may make that folder itself, and fail if it exists.
        folder=writable_folder(arguments.output, "-o", creates=False),
        shown_folder=arguments.output,
        started_ns=time.time_ns(),
        is_under_shell=not Path(command[0]).name.startswith("python"),
        **chosen,
    )
    search_path = os.pathsep.join(filter(None, [str(_STARTUP), os.environ.get("PYTHONPATH")]))
    environment = os.environ | settings.as_environment() | {"PYTHONPATH": search_path}
    if settings.is_under_shell:
        say("Each Python program that the command starts is recorded, if it has steps.")
    if os.name == "nt":  # where one process cannot become another
        sys.exit(subprocess.call(command, env=environment))
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, and a shell must not
        signal.signal(number, signal.SIG_DFL)
    if not (program := shutil.which(command[0]) or shutil.which(Path(command[0]).absolute())):
        raise ModtimeError(f"{command[0]}: there is no such program, or it is not executable")
    os.execve(program, command, environment)


def _command(arguments: Namespace) -> list[str]:
    """A Python program runs with our Python, and any other as a shell would run it."""
    if arguments.module:
        return [sys.executable, "-m", *arguments.module, *arguments.script]
    words: list[str] = arguments.script[1:] if arguments.script[:1] == ["--"] else arguments.script
    if not words:
        raise ModtimeError("name a script to run, or a module after -m")
    script, *rest = words
    is_here = Path(script).is_file() or Path(script, "__main__.py").exists()
    if not is_here and script in ("python", "python3"):
        return [sys.executable, *rest]
    if not (path := script if is_here else shutil.which(script)):
        raise ModtimeError(f"{script}: No such file or program")
    return [*_interpreter(Path(path)), path, *rest]


def _interpreter(program: Path) -> list[str]:
    """With its options. A compiled program has none."""
    if program.suffix in (".py", ".pyc", ".zip") or not program.is_file():
        return [sys.executable]
    with program.open("rb") as file:
        start = file.read(256)
    first_line = os.fsdecode(start.partition(b"\n")[0])
    if first_line.startswith("#!"):
        return [sys.executable] if "python" in first_line else first_line[2:].split()
    if program.suffix == ".sh":
        return ["bash"]
    return [] if b"\0" in start else [sys.executable]
