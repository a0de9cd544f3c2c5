"""`modtime report`."""

import os
from argparse import Namespace
from pathlib import Path

from tb_modtime.cli.arguments import PATH_HELP, AddParser, add_choice, add_options, open_chosen
from tb_modtime.cli.output import write_line
from tb_modtime.errors import ModtimeError
from tb_modtime.options.common import StepOptions
from tb_modtime.store.files.names import parse_file_name
from tb_modtime.store.filesystem.local import write_atomically
from tb_modtime.trace.read import naming_failures


def register(add_parser: AddParser) -> None:
    parser = add_parser(
        "report",
        help="write one HTML file to share",
        description="Writes the tree, the overview and the operators, and with two paths their "
        "diff, as one page that needs neither Python nor a network.",
    )
    parser.set_defaults(command=run)
    add = parser.add_argument
    add("path", help=f"{PATH_HELP}; the base, if there is a second")
    add("new", nargs="?", help="a run to compare with the first")
    add("-o", "--output", type=Path, default=Path("profile.html"), help="default: profile.html")
    add_options(parser, StepOptions)
    add_choice(parser)


def run(arguments: Namespace) -> None:
    paths = [path for path in (arguments.path, arguments.new) if path is not None]
    *base, shown = profiles = [open_chosen(path, arguments) for path in paths]
    output, target = arguments.output, Path(os.path.realpath(arguments.output))
    files = [file for profile in profiles for file in profile._files]
    files += [source.file for profile in profiles for source in profile._stored.captures]
    is_an_input = any(Path(file.location).resolve() == target for file in files)
    if is_an_input or parse_file_name(output.name) or parse_file_name(target.name):
        raise ModtimeError(f"{output}: the report would replace a trace or a summary")
    page = shown.to_html(
        base=base[0] if base else None, steps=arguments.steps, as_recorded=arguments.as_recorded
    ).encode()
    with naming_failures(output):
        if output.exists() and not output.is_file():  # a pipe or a device must not be replaced
            output.write_bytes(page)
            return
        with write_atomically(target) as file:
            file.write(page)
    write_line(f"Wrote {output}")
