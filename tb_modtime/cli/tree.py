"""`modtime tree`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import get_args

from tb_modtime.analysis.arrange import Clock, Sort
from tb_modtime.api import open_profile
from tb_modtime.cli.output import FORMATS, write_result
from tb_modtime.cli.progress import read_with_progress


def register(add_parser: Callable[..., ArgumentParser]) -> None:
    parser = add_parser(
        "tree",
        help="print the module tree with forward and backward times",
        description="Prints the module tree. Text shows the mean per step; JSON and CSV give "
        "microseconds summed over the steps.",
    )
    parser.set_defaults(command=run)
    add = parser.add_argument
    add("path", help="a trace, a summary or a folder")
    add("--format", choices=FORMATS, default="text")
    add("--clock", choices=get_args(Clock), help="default: device if it was recorded")
    add("--sort", choices=get_args(Sort), default="model", help="order of siblings")
    add("--depth", type=int, metavar="N", help="show at most N levels below a root")
    add(
        "--threshold",
        type=percent,
        default=0,
        metavar="PERCENT",
        help="hide modules with a smaller share of the step",
    )
    add("--steps", metavar="LIST", help="step numbers such as 3,5-8 (default: all)")
    add = parser.add_argument_group(
        "choosing from a folder", "The default is the newest recording in which something ran."
    ).add_argument
    add("--run", help="a subfolder")
    add("--worker", help="the start of the file name")
    add("--cycle", type=int, metavar="N", help="the worker's Nth recording, from 1")


def percent(text: str) -> float:
    return float(text.removesuffix("%"))


def run(arguments: Namespace) -> None:
    profile = open_profile(
        arguments.path, arguments.run, arguments.worker, arguments.cycle, read_with_progress
    )
    tree = profile.tree(
        steps=arguments.steps,
        clock=arguments.clock,
        sort=arguments.sort,
        depth=arguments.depth,
        threshold=arguments.threshold,
    )
    write_result(tree, arguments.format)
