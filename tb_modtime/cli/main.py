"""Parses the command line and turns errors into exit statuses.

It imports the commands late, so that `start` can set the other cores to work first.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress

from tb_modtime.cli.start import quick_start
from tb_modtime.errors import ModtimeError
from tb_modtime.wording import printable

INTERRUPTED = 130


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow, so not for every command

        print(f"modtime {version('tb_modtime')}")
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    """Without `argv`, it takes this process to be the command's own, and to end afterwards."""
    try:
        with quick_start(sys.argv[1:]) if argv is None else nullcontext() as head_start:
            return _run(argv, argparse.Namespace(head_start=head_start))
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(argv: Sequence[str] | None, arguments: argparse.Namespace) -> int:
    from tb_modtime.cli import demo, report, run, summarize, views
    from tb_modtime.cli.arguments import BAD_INPUT

    parser = argparse.ArgumentParser(
        prog="modtime", description="Forward and backward time of every PyTorch module."
    )
    parser.add_argument(
        "--version",
        action=_Version,
        nargs=0,
        default=argparse.SUPPRESS,
        help="show the version and exit",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (run, views, report, summarize, demo):
        command.register(commands.add_parser)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser.parse_args(argv, arguments)
    try:
        return arguments.command(arguments) or 0
    except ModtimeError as error:
        with suppress(OSError):  # or the status would be 1, which means a failed gate
            print(f"modtime: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
