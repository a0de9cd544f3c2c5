"""The commands and their flags, from the parsers that `modtime` uses."""

from argparse import Action, ArgumentParser
from collections.abc import Iterator

from tb_modtime.cli import demo, report, run, summarize, views
from tb_modtime.cli.arguments import BAD_INPUT, GATE_FAILED, GATE_UNDECIDED_OVER_LIMIT
from tb_modtime.cli.main import INTERRUPTED

from .markdown import code_list, prose, sentence, table


def page() -> Iterator[str]:
    commands = ArgumentParser(prog="modtime").add_subparsers()
    for module in (run, views, report, summarize, demo):
        module.register(commands.add_parser)
    yield "# Commands"
    yield " · ".join(f"[{name}](#modtime-{name})" for name in commands.choices)
    yield "`python -m tb_modtime` is the same command. `modtime run` exits as its script does."
    statuses = {
        0: "Success.",
        GATE_FAILED: "A gate failed.",
        BAD_INPUT: "The input is bad.",
        GATE_UNDECIDED_OVER_LIMIT: "A slowdown is over a gate's limit, but may be noise.",
        INTERRUPTED: "You pressed Ctrl+C.",
    }
    yield table(("Exit status", "Meaning"), [(str(code), text) for code, text in statuses.items()])
    for parser in commands.choices.values():
        yield from _command(parser)


def _command(parser: ArgumentParser) -> Iterator[str]:
    yield f"## `{parser.prog}`"
    yield prose(parser.description or "")
    titled_groups = [group for group in parser._action_groups if group.description]
    apart = [action for group in titled_groups for action in group._group_actions]
    yield _arguments([action for action in parser._actions if action not in apart])
    for group in titled_groups:
        yield f"{sentence(group.title or '')} {prose(group.description or '')}"
        yield _arguments(group._group_actions)


def _arguments(actions: list[Action]) -> str:
    rows = [(_spellings(action), _meaning(action)) for action in actions if action.dest != "help"]
    return table(("Argument", "Meaning"), rows)


def _spellings(action: Action) -> str:
    value = str(action.metavar or action.dest.upper()) + (" ..." if action.nargs == "+" else "")
    if not action.option_strings:
        return f"`{value}`"
    return code_list(
        flag if action.nargs == 0 else f"{flag} {value}" for flag in action.option_strings
    )


def _meaning(action: Action) -> str:
    choices = f"One of {code_list(action.choices)}." if action.choices else ""
    # argparse expands a help text with %, so the text has that character doubled.
    return f"{sentence((action.help or '').replace('%%', '%'))} {choices}".strip()
