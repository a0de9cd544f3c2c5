"""The pages on what programs read: the views' JSON and CSV, and the files of a recording."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from tb_modtime import Table, load
from tb_modtime.model import ledger, summary_format, version_1
from tb_modtime.model.counters import COUNTERS
from tb_modtime.model.measurements import Phase
from tb_modtime.model.summary import FORMAT_VERSION, Summary
from tb_modtime.server.replies import RecordingList, StillLoading
from tb_modtime.trace import module_table
from tb_modtime.views.registry import VIEWS
from tb_modtime.views.view import AnyView

from .markdown import code_list, paragraphs, table
from .objects import Objects

# The other routes serve only the tab, and may change.
_STABLE_ROUTES = ("tree", "overview", "findings", "whatif", "ops", "kernels", "calls", "ledger")

# A CSV's header is known only once there is a result, so each view is run on a small recording.
_FIXTURES = Path(__file__).resolve().parents[2] / "tests" / "fixtures"
_TRAINING = _FIXTURES / "version-1-synthetic-training" / "before"
_RECORDING_BY_VIEW = {
    "generation": _FIXTURES / "version-2-generation",
    "ledger": _FIXTURES / "ledger-version-1",
    "ranks": _FIXTURES / "version-2" / "synthetic-job",
}
_ARGUMENTS_BY_VIEW: dict[str, dict[str, Any]] = {
    "diff": {"new": _TRAINING},
    "whatif": {"faster": "all=2"},
}


class _Output(NamedTuple):
    """One shape of result. A command has several if some of its flags stand for another view."""

    command: str
    view: AnyView
    options: list[dict[str, Any]]  # each of these gives it

    @property
    def heading(self) -> str:
        flags = [
            "--" + name.replace("_", "-") + ("" if value is True else f" {value}")
            for options in self.options
            for name, value in options.items()
        ]
        return f"## `modtime {self.command}`" + (f" with {code_list(flags)}" if flags else "")

    def example(self) -> Table:
        profile = load(_RECORDING_BY_VIEW.get(self.command, _TRAINING))
        arguments = _ARGUMENTS_BY_VIEW.get(self.command, {}) | self.options[0]
        result: Table = getattr(profile, self.command)(**arguments)
        return result


def _outputs() -> Iterator[_Output]:
    for view in VIEWS.values():
        if view.command:
            yield _Output(view.name, view, [{}])
            yield from _redirected_outputs(view) if view.redirect else ()


def _redirected_outputs(view: AnyView) -> Iterator[_Output]:
    by_name: dict[str, _Output] = {}
    for option in view.options.described():
        for value in (True,) if option.type is bool else option.choices:
            other, _ = view.resolve(view.options(**{option.name: value}))
            if other is not view:
                output = by_name.setdefault(other.name, _Output(view.name, other, []))
                output.options.append({option.name: value})
    yield from by_name.values()


def json_page() -> Iterator[str]:
    objects = Objects()
    yield "# JSON"
    yield "Read [the rules that hold for all JSON](../exporting.md#json) first."
    for output in _outputs():
        result = get_type_hints(output.view.data or output.view.compute)["return"]
        yield output.heading
        yield f"The result is {objects.link(result)}."
        yield from objects.sections()
    yield "## Routes"
    yield "[The manual](../exporting.md#ask-a-running-tensorboard) says how to call them."
    answers = [("`recordings`", objects.link(RecordingList))]
    answers += [(f"`{name}`", objects.link(VIEWS[name].reply_type)) for name in _STABLE_ROUTES]
    answers.append(("Any, with status 202", objects.link(StillLoading)))
    yield table(("Route", "Answer"), answers)
    yield from objects.sections()


def csv_page() -> Iterator[str]:
    yield "# CSV columns"
    yield (
        "Most columns are named after [the JSON field](json.md) that they hold. "
        "[The manual](../exporting.md#csv-and-pandas) says which are sums and which are means."
    )
    for output in _outputs():
        yield output.heading
        yield code_list(next(csv.reader(output.example().to_csv().splitlines())))


def files_page() -> Iterator[str]:
    objects = Objects()
    yield "# File formats"
    yield "Programs should read these files through `load`, which opens every version."
    yield f"## Markers in a trace, version {module_table.TABLE_VERSION}"
    yield from paragraphs(module_table.__doc__)
    markers = [
        (f"`{module_table.MODULE_PREFIX}<label>`", "A call of a module"),
        (f"`{module_table.WRAPPER_PREFIX}<label>`", "A call of a wrapper around it, such as DDP"),
        (f"`{module_table.COMPILED_PREFIX}<origin>,...`", "Compiled code of those modules"),
        (
            f"`{module_table.STAND_INS_PREFIX}<anchor>=<anchor>,...`",
            "That the first module of each pair stands for the second, in the next compiled code",
        ),
    ]
    yield table(("Name of a `cpu_op` event", "Marks"), markers)
    layer = module_table.Origin("Net#1", called=True, path=("fc",))
    shared = layer._replace(path=("a", "act"), callers=(layer._replace(path=("b",)),))
    origins = [
        (layer, "`fc` in whichever `Net` is being called"),
        (layer._replace(called=False), "`fc` in that very module, the anchor `Net#1`"),
        (shared, "The shared module `a.act`, when `b` calls it"),
    ]
    rows = [(f"`{module_table.compiled_marker([origin])}`", text) for origin, text in origins]
    yield table(("Example", "Marks the code of"), rows)
    table_link = objects.link(module_table.ModuleTable)
    yield f"The trace's top-level key `{module_table.TABLE_KEY}` holds a {table_link}."
    yield from objects.sections()
    yield f"## The summary, version {FORMAT_VERSION}"
    phases = ", ".join(f"{phase.value} for {phase.name.lower()}" for phase in Phase)
    yield from paragraphs(summary_format.__doc__)
    yield (
        f"The counters are {code_list(COUNTERS)}. The tables in a {objects.link(Summary)} are "
        f"columns of one length. A `row` is an index into `rows`, and a `phase` is {phases}."
    )
    yield from objects.sections()
    yield "## The summary, version 1"
    yield from paragraphs(version_1.__doc__)
    yield f"## The ledger, version {ledger.LEDGER_VERSION}"
    yield from paragraphs(ledger.__doc__)
    yield f"The file holds a {objects.link(ledger.StoredLedger)}."
    yield from objects.sections()
