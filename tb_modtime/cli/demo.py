"""`modtime demo`."""

import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from importlib import import_module

from tb_modtime.api.profile import load
from tb_modtime.cli.output import write_line, write_result
from tb_modtime.errors import ModtimeError


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    parser = add_parser(
        "demo",
        help="profile a ResNet-18 and open it in TensorBoard",
        description="Trains a ResNet-18 on random data for a few steps, on CUDA if there is one, "
        "and starts TensorBoard on the result.",
    )
    parser.set_defaults(command=run)
    parser.add_argument("--logdir", default="result", help="where to write (default: result)")
    parser.add_argument("--port", type=int, help="default: the first free one from 6006")
    parser.add_argument("--no-serve", action="store_true", help="do not start TensorBoard")


def run(arguments: Namespace) -> None:
    write_line(f"Profiling a ResNet-18 into {arguments.logdir} ...")
    import_module("tb_modtime.samples.resnet18").train(arguments.logdir)
    write_result(load(arguments.logdir).tree(depth=1), "text")
    if not arguments.no_serve:
        url = _start_tensorboard(arguments.logdir, arguments.port)
        write_line(f"\nOpen {url}#modtime (Ctrl+C stops TensorBoard)")
        threading.Event().wait()


def _start_tensorboard(logdir: str, port: int | None) -> str:
    from tensorboard import program  # slow, and no other command needs it

    tensorboard = program.TensorBoard()
    port_flags = [] if port is None else [f"--port={port}"]
    tensorboard.configure(["tensorboard", f"--logdir={logdir}", "--load_fast=false", *port_flags])
    try:
        return str(tensorboard.launch())
    except (program.TensorBoardServerException, OverflowError) as error:
        raise ModtimeError(getattr(error, "msg", str(error))) from error
