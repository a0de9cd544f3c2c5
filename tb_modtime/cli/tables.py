"""`modtime tree`, `overview`, `ops`, `kernels`, `calls` and `memory`."""

from argparse import ArgumentParser
from typing import get_args

from tb_modtime.analysis.arrange import Clock, Sort
from tb_modtime.analysis.calls import DEFAULT_KINDS
from tb_modtime.analysis.operators import LISTED_KINDS, Grouping
from tb_modtime.analysis.ranking import KernelSort, MemorySort, OperatorSort
from tb_modtime.api.profile import MemoryTable
from tb_modtime.cli.arguments import AddParser, add_listing, add_selection, add_table, percent

_MEANS = "Text shows the mean per step; JSON and CSV give microseconds summed over the steps."


def register(add_parser: AddParser) -> None:
    for add_command in (_tree, _overview, _operators, _kernels, _calls, _memory):
        add_command(add_parser)


def _tree(add_parser: AddParser) -> None:
    summary = "the module tree with forward and backward times"
    add = add_table(add_parser, "tree", summary, _MEANS).add_argument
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
    add("--peak-tflops", type=float, metavar="N", help="the device's peak, to show utilisation")


def _overview(add_parser: AddParser) -> None:
    summary = "each step by phase, the device's busy and idle time, and findings"
    add_selection(add_table(add_parser, "overview", summary, "CSV has one row per step."))


def _operators(add_parser: AddParser) -> None:
    parser = add_table(add_parser, "ops", "calls and times of operators", _MEANS)
    add_selection(parser)
    add = parser.add_argument
    add("--group-by", choices=get_args(Grouping), default="name", help="site: the Python call site")
    _add_kinds(parser, "operator")
    add("--clock", choices=get_args(Clock), help="to sort by (default: device if it was recorded)")
    add("--sort", choices=get_args(OperatorSort), default="self", help="default: self")
    add_listing(parser)


def _kernels(add_parser: AddParser) -> None:
    parser = add_table(add_parser, "kernels", "kernels and what launched them", _MEANS)
    add_selection(parser)
    parser.add_argument("--sort", choices=get_args(KernelSort), default="total")
    add_listing(parser)


def _calls(add_parser: AddParser) -> None:
    summary = "every call in the order they began"
    parser = add_table(add_parser, "calls", summary, "Calls are indented below their caller.")
    add_selection(parser)
    _add_kinds(parser, DEFAULT_KINDS)
    parser.add_argument("--offset", type=int, default=0, metavar="N", help="skip N rows")
    add_listing(parser)


def _memory(add_parser: AddParser) -> None:
    details = "It needs profile_memory=True. The figures of modules are per step in every format."
    parser = add_table(add_parser, "memory", "memory by module or by operator", details)
    add_selection(parser)
    add = parser.add_argument
    add("--device", metavar="NAME", help="such as cuda:0 or cpu (default: the fullest accelerator)")
    add(
        "--show",
        choices=get_args(MemoryTable),
        default="modules",
        help="live: what is live at the peak",
    )
    add("--sort", choices=get_args(MemorySort), default="model", help="order of modules")
    add("--at-ms", type=float, metavar="MS", help="list what is live at this moment instead")
    add_listing(parser)


def _add_kinds(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--kinds",
        default=default,
        metavar="LIST",
        help=f"what to list: any of {', '.join(LISTED_KINDS)}, or all (default: {default})",
    )
