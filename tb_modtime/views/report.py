"""One HTML file: the tab's frontend, and the answers that the server would have given it.

It has the whole tree, but details and operators only for its slowest single modules: up to 500, and
fewer in a large recording. Its steps and phase cannot be changed.
"""

import base64
import gzip
import hashlib
import html
import os
import re
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from typing import Any, get_args

import msgspec

from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.selection import OUTSIDE_PREFIX, Selected
from tb_modtime.analysis.steps import steps_for_a_mean
from tb_modtime.analysis.subject import NoTraceError, OpenRecording, Subject
from tb_modtime.errors import ModtimeError
from tb_modtime.model.arrays import sum_by
from tb_modtime.model.measurements import Clock
from tb_modtime.model.rows import OUTSIDE_NAMES
from tb_modtime.model.selection import Selection, StepChoice
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.render.tree.reply import TreeReply
from tb_modtime.views.registry import VIEWS
from tb_modtime.views.view import AnyView
from tb_modtime.wording import printable

_MOST_MODULES = 500
_FEWEST_MODULES = 10
# The answers about each module go through the whole recording. Each of these is some seconds.
_CALLS_TO_GO_THROUGH = 20_000_000
_MEASUREMENTS_TO_GO_THROUGH = 50_000_000
_STEPS_TO_LIST = 100_000

_NEWER_IS_UNREADABLE = "A newer recording could not be read, so an older one is shown."

# The data is base64, so no name in it can end its element. The policy blocks all else.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
style-src 'unsafe-inline'; script-src 'sha256-{digest}'">
<title>{title}</title>
<body>
<noscript>This profile needs JavaScript.</noscript>
<script id="modtime-report" type="application/octet-stream">{data}</script>
<script type="module">{script}</script>
"""


class Failure(msgspec.Struct, frozen=True):
    """In place of an answer, here and from the server."""

    error: str


class ReportContent(msgspec.Struct, frozen=True):
    title: str
    has_trace: bool
    answers: dict[str, Any]  # by route, and for some by a space and the selected row or the clock


def report_html(
    recording: OpenRecording,
    steps: StepChoice,
    runs: TwoRecordings | None,
    locations: list[str],
) -> str:
    """With `runs`, it has their diff too.

    A report is passed on, so wherever it names one of the `locations`, that is cut short.
    """
    whole = Subject(recording, Selection(steps=steps_for_a_mean(recording.summary, steps)))
    try:
        calls = len(recording.events.as_recorded().name)
    except NoTraceError:
        calls = None
    count = _modules_to_explain(recording.summary, calls)
    outside = [OUTSIDE_PREFIX + name for name in ("", *OUTSIDE_NAMES.values())]

    answers: dict[str, Any] = {}
    for view in VIEWS.values():
        if view.report == "once" and view.subject_type is TwoRecordings:
            answers |= _comparisons(view, runs, steps) if runs else {}
        elif view.report == "once":
            answers[view.name] = _answer(view, recording, whole.selected.selection)
    for key in ("", *_heaviest(whole.selected, count), *outside):
        selection = replace(whole.selected.selection, modules=(key,) if key else ())
        for view in VIEWS.values():
            if view.report == "for_each_row":
                answers[f"{view.name} {key}"] = _answer(view, recording, selection)

    title = _file_and_folder(recording.name)
    answers = {key: _without_other_runs(answer) for key, answer in answers.items()}
    data = msgspec.json.encode(ReportContent(title, calls is not None, answers))
    for whole_name in locations:
        names = (whole_name, _file_and_folder(whole_name))
        long, short = (msgspec.json.encode(name)[1:-1] for name in names)
        data = data.replace(long, short)
    script = files("tb_modtime").joinpath("static/index.js").read_text("utf-8")
    script = script.replace("</script", "<\\/script").replace("<!--", "<\\!--")
    return _PAGE.format(
        title=html.escape(printable(title)),
        data=base64.b64encode(gzip.compress(data, 6, mtime=0)).decode(),
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        script=script,
    )


def _without_other_runs(answer: Any) -> Any:
    """The reader cannot choose among the author's recordings, and need not learn their names."""
    if isinstance(answer, TreeReply):
        return msgspec.structs.replace(answer, tree=_without_other_runs(answer.tree), job=None)
    if not hasattr(answer, "notes"):
        return answer
    notes = [
        Note(note.code, _NEWER_IS_UNREADABLE) if note.code.endswith("unreadable_newest") else note
        for note in answer.notes
        if not note.code.endswith("several_recordings")
    ]
    return msgspec.structs.replace(answer, notes=notes)


def _comparisons(view: AnyView, runs: TwoRecordings, steps: StepChoice) -> dict[str, Any]:
    """One on each clock that both runs have, and under the bare name the default one."""
    default = view.compute(runs, view.options(steps=steps))
    answers = {view.name: default}
    for clock in sorted(set(get_args(Clock)) - {default.clock}):
        with suppress(ModtimeError):
            answers[f"{view.name} {clock}"] = view.compute(
                runs, view.options(steps=steps, clock=clock)
            )
    return answers


def _modules_to_explain(summary: Summary, calls: int | None) -> int:
    """Fewer in a large recording, so that the report's cost stays in proportion to its size."""
    affordable = min(
        _CALLS_TO_GO_THROUGH // (calls or 1),
        _MEASUREMENTS_TO_GO_THROUGH // (len(summary.times.row) + len(summary.rows)),
        _STEPS_TO_LIST // len(summary.steps),
    )
    return min(max(affordable, _FEWEST_MODULES), _MOST_MODULES)


def _answer(view: AnyView, recording: OpenRecording, selection: Selection) -> object:
    try:
        answer = view.answer(view.subject(recording, selection), view.options())
    except ModtimeError as error:
        return Failure(str(error))
    return msgspec.structs.replace(answer, **{name: [] for name in view.report_without})


def in_frame(page: str) -> str:
    """For a notebook. The sandbox keeps the page and the notebook apart."""
    style = "width: 100%; height: 640px; border: 1px solid #c9ced6; resize: vertical"
    sandbox = "allow-scripts allow-downloads allow-forms"
    attributes = f'title="modtime" sandbox="{sandbox}" style="{style}"'
    return f'<iframe {attributes} srcdoc="{html.escape(page)}"></iframe>'


def _file_and_folder(location: str) -> str:
    """Without a URL's host, which can carry a password."""
    path = re.sub(r".*://[^/]*/", "", location)
    return "/".join(path.replace(os.sep, "/").split("/")[-2:])


def _heaviest(whole: Selected, count: int) -> list[str]:
    """The paths of the modules with the most time."""
    rows, times = whole.rows, whole.times
    time_ns = times.time_ns["device" if whole.summary.has_device else "host"]
    totals_ns = rows.totals(sum_by(times.row, time_ns, len(rows)))
    return [rows[row].path for row in sorted(rows.modules, key=lambda row: -totals_ns[row])[:count]]
