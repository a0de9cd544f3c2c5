"""`modtime diff`, `ranks` and `report`."""

import os
from argparse import Namespace
from pathlib import Path
from typing import get_args

from tb_modtime.analysis.arrange import Clock
from tb_modtime.analysis.compare.diff import DEFAULT_NOISE_PERCENT
from tb_modtime.api.comparisons import ranks_table
from tb_modtime.cli.arguments import (
    GATE_FAILED,
    AddParser,
    add_choice,
    add_steps,
    open_chosen,
    percent,
)
from tb_modtime.cli.output import FORMATS, write_line, write_result
from tb_modtime.cli.progress import counting
from tb_modtime.errors import ModtimeError
from tb_modtime.processes import no_progress
from tb_modtime.store.files import parse_file_name, write_atomically
from tb_modtime.store.folders import locate
from tb_modtime.store.recordings import read_and_cache
from tb_modtime.trace.read import naming_failures

_PATH = "a trace, a summary or a folder"


def register(add_parser: AddParser) -> None:
    for add_command in (_diff, _ranks, _report):
        add_command(add_parser)


def _diff(add_parser: AddParser) -> None:
    def run(arguments: Namespace) -> int:
        base, new = (open_chosen(path, arguments) for path in (arguments.base, arguments.new))
        names = ("steps", "base_steps", "clock", "fail_above", "noise", "limit", "full_names")
        result = base.diff(new, **{name: getattr(arguments, name) for name in names})
        write_result(result, arguments.format)
        return GATE_FAILED if result.failed else 0

    parser = add_parser(
        "diff",
        help="print what got slower or faster between two runs",
        description="Compares two runs by module, per step, and tells changes from noise.",
    )
    parser.set_defaults(command=run)
    add = parser.add_argument
    add("base", help=_PATH)
    add("new", help=_PATH)
    add("--format", choices=(*FORMATS, "markdown"), default="text")
    add("--steps", metavar="LIST", help="step numbers such as 3,5-8, in both runs")
    add("--base-steps", metavar="LIST", help="other steps for the base")
    add("--clock", choices=get_args(Clock), help="default: device if both runs have it")
    add(
        "--fail-above",
        type=percent,
        metavar="PERCENT",
        help="exit with 1 on a real slowdown of the step over this",
    )
    add(
        "--noise",
        type=percent,
        default=DEFAULT_NOISE_PERCENT,
        metavar="PERCENT",
        help="how much longer the same operators may take on the host (default: 100%%)",
    )
    add("--limit", type=int, metavar="N", help="print at most N rows of each table; 0 means all")
    add("--full-names", action="store_true", help="do not shorten long names")
    add_choice(parser)


def _ranks(add_parser: AddParser) -> None:
    def run(arguments: Namespace) -> None:
        result = ranks_table(
            *(locate(arguments.path), arguments.run, None, arguments.cycle),
            *(arguments.steps, arguments.module, arguments.limit),
            lambda file: read_and_cache(file, no_progress),
            lambda recordings: counting(recordings, len(recordings), "Reading ranks"),
        )
        write_result(result, arguments.format)

    parser = add_parser(
        "ranks",
        help="print the ranks of a job side by side, and the straggler",
        description="Compares the ranks of one job. Text shows the mean per step; JSON and CSV "
        "give microseconds summed over the steps.",
    )
    parser.set_defaults(command=run)
    add = parser.add_argument
    add("path", help="the run's folder")
    add("--format", choices=FORMATS, default="text")
    add_steps(parser)
    add("--module", metavar="PATH", help="compare only this module and those below it")
    add("--limit", type=int, metavar="N", help="print at most N ranks; 0 means all")
    add("--run", help="a subfolder (default: the newest)")
    add("--cycle", type=int, metavar="N", help="default: the last that every rank has")


def _report(add_parser: AddParser) -> None:
    def run(arguments: Namespace) -> None:
        paths = [it for it in (arguments.path, arguments.new) if it is not None]
        *base, shown = profiles = [open_chosen(path, arguments) for path in paths]
        output, target = arguments.output, Path(os.path.realpath(arguments.output))
        inputs = [Path(file.location).resolve() for it in profiles for file in it._recording.files]
        if parse_file_name(output.name) or parse_file_name(target.name) or target in inputs:
            raise ModtimeError(f"{output}: the report would replace a trace or a summary")
        page = shown.to_html(base=base[0] if base else None, steps=arguments.steps).encode()
        with naming_failures(output):
            if output.exists() and not output.is_file():  # a pipe or a device must not be replaced
                output.write_bytes(page)
                return
            with write_atomically(target) as file:
                file.write(page)
        write_line(f"Wrote {output}")

    parser = add_parser(
        "report",
        help="write one HTML file to share",
        description="Writes the tree, the overview and the operators, and with two paths their "
        "diff, as one page that needs neither Python nor a network.",
    )
    parser.set_defaults(command=run)
    add = parser.add_argument
    add("path", help=f"{_PATH}; the base, if there is a second")
    add("new", nargs="?", help="a run to compare with the first")
    add("-o", "--output", type=Path, default=Path("profile.html"), help="default: profile.html")
    add_steps(parser)
    add_choice(parser)
