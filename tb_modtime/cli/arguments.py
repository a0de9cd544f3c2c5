"""The arguments that several commands share."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from tb_modtime.api.profile import Profile
from tb_modtime.cli.progress import counting_ranks, watch_reading
from tb_modtime.options.base import Options
from tb_modtime.store.filesystem.locations import locate
from tb_modtime.store.finding.choice import Wanted
from tb_modtime.store.opening.reading import TraceReader

AddParser = Callable[..., ArgumentParser]

GATE_FAILED = 1
BAD_INPUT = 2
GATE_UNDECIDED_OVER_LIMIT = 3
PATH_HELP = "a trace, a summary or a folder"


class _StoreOnce(Action):
    def __call__(
        self, parser: ArgumentParser, given: Namespace, value: object, flag: str | None = None
    ) -> None:
        if getattr(given, self.dest) is not None:
            parser.error(f"{flag} can be given only once. Run the command for each value.")
        setattr(given, self.dest, value)


def add_options(parser: ArgumentParser, options_type: type[Options]) -> None:
    """Adds a flag for each option."""
    for option in options_type.described():
        flag, text = "--" + option.name.replace("_", "-"), option.help.text
        if option.type is bool:
            parser.add_argument(flag, action="store_true", help=text)
            continue
        if option.help.repeats:
            metavar = option.help.metavar
            parser.add_argument(
                flag, action="extend", nargs="+", default=[], metavar=metavar, help=text
            )
            continue
        parser.add_argument(
            flag,
            action=_StoreOnce if option.help.once else "store",
            type=option.help.parse or option.type,
            choices=option.choices or None,
            default=option.default,
            metavar=option.help.metavar,
            help=f"{text} (default: {option.default})" if option.default else text,
        )


def given_options(arguments: Namespace, options_type: type[Options]) -> dict[str, Any]:
    return {option.name: getattr(arguments, option.name) for option in options_type.described()}


def add_capture(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--capture",
        type=locate,
        metavar="PATH",
        help="a trace, or a folder of them, in which the replayed CUDA graphs were captured "
        "(default: the worker's other cycles, and capture_traces beside the trace)",
    )


def add_scheduler(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scheduler",
        metavar="ADDRESS",
        help="read the traces of many ranks on this Dask cluster, whose workers need tb_modtime "
        "and the same path",
    )


def add_choice(parser: ArgumentParser) -> None:
    add_capture(parser)
    add_scheduler(parser)
    add = parser.add_argument_group(
        "choosing from a folder",
        "The default is the newest recording in which something ran, with all ranks of its job.",
    ).add_argument
    add("--run", help="a subfolder")
    add("--worker", help="the start of the file name; shows one rank by itself")
    add("--cycle", type=int, metavar="N", help="the worker's Nth recording, from 1")


def open_chosen(path: str, arguments: Namespace) -> Profile:
    choice = (arguments.run, arguments.worker, arguments.cycle)
    wanted = Wanted(locate(path), *choice, arguments.capture, arguments.scheduler)
    reader = TraceReader(watch_reading, arguments.head_start, remembers=True, count=counting_ranks)
    return Profile(wanted, reader)
