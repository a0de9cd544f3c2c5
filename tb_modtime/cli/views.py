"""A command for each view that declares one. What the view is about decides its arguments."""

from argparse import ArgumentParser, Namespace

from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.analysis.ledger.subject import OpenLedger
from tb_modtime.analysis.subject import Subject, naming_errors
from tb_modtime.api.methods import table_of
from tb_modtime.api.results import Table
from tb_modtime.cli.arguments import (
    GATE_FAILED,
    GATE_UNDECIDED_OVER_LIMIT,
    PATH_HELP,
    AddParser,
    add_capture,
    add_choice,
    add_options,
    add_scheduler,
    given_options,
    open_chosen,
)
from tb_modtime.cli.output import FORMATS, write_result
from tb_modtime.cli.progress import counting_ranks
from tb_modtime.store.filesystem.locations import locate
from tb_modtime.store.finding.choice import Wanted
from tb_modtime.store.finding.ledgers import choose_ledger
from tb_modtime.store.opening.ledger import open_ledger
from tb_modtime.store.opening.reading import TraceReader
from tb_modtime.store.opening.wanted_job import open_job
from tb_modtime.views.registry import VIEWS
from tb_modtime.views.view import AnyView


def register(add_parser: AddParser) -> None:
    add_arguments = {
        Subject: _of_one_recording,
        TwoRecordings: _of_two_runs,
        WholeJob: _of_a_job,
        OpenLedger: _of_a_ledger,
    }
    for view in VIEWS.values():
        if command := view.command:
            parser = add_parser(
                view.name,
                help=f"print {command.prints}",
                description=f"Prints {command.prints}. {command.details}",
            )
            add_arguments[view.subject_type](parser, view)


def _of_one_recording(parser: ArgumentParser, view: AnyView) -> None:
    def run(arguments: Namespace) -> None:
        method = getattr(open_chosen(arguments.path, arguments), view.name)
        write_result(method(**given_options(arguments, view.options)), arguments.format)

    parser.set_defaults(command=run)
    parser.add_argument("path", help=PATH_HELP)
    parser.add_argument("--format", choices=FORMATS, default="text")
    add_options(parser, view.options)
    add_choice(parser)


def _of_two_runs(parser: ArgumentParser, view: AnyView) -> None:
    def run(arguments: Namespace) -> int:
        base, new = (open_chosen(path, arguments) for path in (arguments.base, arguments.new))
        more = {
            side: [open_chosen(path, arguments) for path in getattr(arguments, side)]
            for side in ("also_base", "also_new")
        }
        result = getattr(base, view.name)(new, **more, **given_options(arguments, view.options))
        write_result(result, arguments.format)
        if result.failed:
            return GATE_FAILED
        return GATE_UNDECIDED_OVER_LIMIT if result.undecided_over_limit else 0

    parser.set_defaults(command=run)
    parser.add_argument("base", help=PATH_HELP)
    parser.add_argument("new", help=PATH_HELP)
    for side in ("base", "new"):
        text = f"more recordings of the {side} code, to measure the noise between processes"
        parser.add_argument(
            f"--also-{side}", action="extend", nargs="+", default=[], metavar="PATH", help=text
        )
    parser.add_argument("--format", choices=FORMATS, default="text")
    add_options(parser, view.options)
    add_choice(parser)


def _of_a_job(parser: ArgumentParser, view: AnyView) -> None:
    """Unlike `Profile.ranks`, it does not need any one rank to be readable."""

    def run(arguments: Namespace) -> None:
        choice = (arguments.run, None, arguments.cycle)
        wanted = Wanted(locate(arguments.path), *choice, arguments.capture, arguments.scheduler)
        read = open_job(wanted, arguments.range, TraceReader(count=counting_ranks))
        with naming_errors(wanted.path):
            options = view.options(**given_options(arguments, view.options))
            result = table_of(Table, view, options, WholeJob(read.job, read.graphs))
        write_result(result, arguments.format)

    parser.set_defaults(command=run)
    parser.add_argument("path", help="the run's folder")
    parser.add_argument("--format", choices=FORMATS, default="text")
    add_options(parser, view.options)
    add_capture(parser)
    add_scheduler(parser)
    parser.add_argument("--run", help="a subfolder (default: the newest)")
    parser.add_argument(
        "--cycle", type=int, metavar="N", help="default: the last that every rank has"
    )


def _of_a_ledger(parser: ArgumentParser, view: AnyView) -> None:
    """Unlike `Profile.ledger`, it needs no recording."""

    def run(arguments: Namespace) -> None:
        options = view.options(**given_options(arguments, view.options))
        found, notes = choose_ledger(locate(arguments.path), arguments.run, arguments.worker)
        write_result(table_of(Table, view, options, open_ledger(found, *notes)), arguments.format)

    parser.set_defaults(command=run)
    parser.add_argument("path", help="a folder, a ledger, or a recording beside one")
    parser.add_argument("--format", choices=FORMATS, default="text")
    add_options(parser, view.options)
    parser.add_argument("--run", help="a subfolder (default: the newest)")
    parser.add_argument("--worker", help="the start of the file name (default: the first rank)")
