"""Writes a result to standard output in the chosen format."""

import sys

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from tb_modtime.api.results import Table

FORMATS = ("text", "json", "csv")


def write_result(result: Table, output_format: str) -> None:
    if output_format != "text":
        text = getattr(result, f"to_{output_format}")().removesuffix("\n") + "\n"
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())  # for programs: UTF-8, whatever the locale
    elif sys.stdout.isatty():
        lines = [Segment(line.text + "\n", Style.parse(line.style)) for line in result._lines()]
        Console().print(Segments(lines), crop=False)
    else:
        print(result)
