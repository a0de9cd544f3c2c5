"""The arguments that the table commands share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import cache
from typing import Any, get_args

from tb_modtime.analysis.selection import PhaseName
from tb_modtime.api.profile import Profile, Source
from tb_modtime.cli.output import FORMATS, write_result
from tb_modtime.cli.progress import read_with_progress
from tb_modtime.store.folders import locate

AddParser = Callable[..., ArgumentParser]

GATE_FAILED = 1
BAD_INPUT = 2
_NOT_FOR_THE_METHOD = ("command", "path", "format", "run", "worker", "cycle")


def add_table(add_parser: AddParser, name: str, summary: str, details: str) -> ArgumentParser:
    """Adds a command that prints the result of `Profile`'s method of the same name.

    Each further flag is passed to the method as the argument of its name.
    """

    def run(arguments: Namespace) -> None:
        profile = open_chosen(arguments.path, arguments)
        options: dict[str, Any] = {
            key: value for key, value in vars(arguments).items() if key not in _NOT_FOR_THE_METHOD
        }
        write_result(getattr(profile, name)(**options), arguments.format)

    parser = add_parser(name, help=f"print {summary}", description=f"Prints {summary}. {details}")
    parser.set_defaults(command=run)
    parser.add_argument("path", help="a trace, a summary or a folder")
    parser.add_argument("--format", choices=FORMATS, default="text")
    add_steps(parser)
    add_choice(parser)
    return parser


def open_chosen(path: str, arguments: Namespace) -> Profile:
    source = Source(locate(path), arguments.run, arguments.worker, arguments.cycle)
    return Profile(source, cache(read_with_progress))  # a pipe can be read only once


def percent(text: str) -> float:
    return float(text.removesuffix("%"))


def add_steps(parser: ArgumentParser) -> None:
    parser.add_argument("--steps", metavar="LIST", help="step numbers such as 3,5-8 (default: all)")


def add_choice(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(
        "choosing from a folder", "The default is the newest recording in which something ran."
    ).add_argument
    add("--run", help="a subfolder")
    add("--worker", help="the start of the file name")
    add("--cycle", type=int, metavar="N", help="the worker's Nth recording, from 1")


def add_selection(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--module",
        metavar="PATH",
        help="only this module and those below it, or an outside row such as optimizer",
    )
    parser.add_argument("--phase", choices=get_args(PhaseName), help="only this phase")


def add_listing(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--limit",
        type=int,
        metavar="N",
        help="at most N rows; 0 means all (default: a screenful as text, all otherwise)",
    )
    parser.add_argument("--full-names", action="store_true", help="do not shorten long names")
