"""One HTML file: the tab's frontend, and the answers that the server would have given it."""

import base64
import gzip
import hashlib
import html
import os
import re
from importlib.resources import files

import msgspec
import numpy as np

from tb_modtime.analysis.cells import held_cells
from tb_modtime.analysis.compare.changes import Diff
from tb_modtime.analysis.detail import detail
from tb_modtime.analysis.events import Events
from tb_modtime.analysis.findings.rules import findings
from tb_modtime.analysis.memory import memory
from tb_modtime.analysis.operators import operators
from tb_modtime.analysis.overview import overview
from tb_modtime.analysis.replies import tree_reply
from tb_modtime.analysis.selection import OUTSIDE_PREFIX, Selected, Selection
from tb_modtime.analysis.summary import Summary
from tb_modtime.analysis.values import printable
from tb_modtime.attribute.owners import OUTSIDE_NAMES
from tb_modtime.errors import ModtimeError

_MOST_MODULES = 500
_FEWEST_MODULES = 10
_CALLS_TO_GO_THROUGH = 20_000_000  # each module takes a pass over the trace; this is some seconds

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


def report_html(
    location: str,
    summary: Summary,
    steps: tuple[int, ...],
    events: Events | str,
    diff: Diff | None,
    locations: list[str],
) -> str:
    """In place of the events, text says why there are no operators.

    A report is passed on, so wherever it names one of the `locations`, that is cut short.
    """
    whole = Selected(summary, Selection(steps=steps))
    answers: dict[str, object] = {
        "tree": tree_reply(summary, steps, ""),
        "findings": findings(whole, events),
        "diff": diff,
    }
    calls = 1 if isinstance(events, str) else max(len(events.name), 1)
    count = min(max(_CALLS_TO_GO_THROUGH // calls, _FEWEST_MODULES), _MOST_MODULES)
    outside = [OUTSIDE_PREFIX + name for name in ("", *OUTSIDE_NAMES.values())]
    for key in ("", *_heaviest(whole, count), *outside):
        selection = Selection((key,) if key else (), steps=steps)
        selected = Selected(summary, selection)
        answers[f"overview {key}"] = overview(selected)
        answers[f"memory {key}"] = msgspec.structs.replace(memory(selected), modules=[], outside=[])
        for route, view in (("ops", operators), ("detail", detail)):
            try:
                answers[f"{route} {key}"] = (
                    {"error": events} if isinstance(events, str) else view(events, selection)
                )
            except ModtimeError as error:
                answers[f"{route} {key}"] = {"error": str(error)}

    title = _file_and_folder(location)
    content = {"title": title, "has_trace": not isinstance(events, str), "answers": answers}
    data = msgspec.json.encode(content)
    for it in locations:
        long, short = (msgspec.json.encode(name)[1:-1] for name in (it, _file_and_folder(it)))
        data = data.replace(long, short)
    script = files("tb_modtime").joinpath("static/index.js").read_text("utf-8")
    script = script.replace("</script", "<\\/script").replace("<!--", "<\\!--")
    return _PAGE.format(
        title=html.escape(printable(title)),
        data=base64.b64encode(gzip.compress(data, 6, mtime=0)).decode(),
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        script=script,
    )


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
    summary, cells = whole.summary, held_cells(whole)
    own = np.zeros(len(summary.modules) + len(OUTSIDE_NAMES), np.int64)
    np.add.at(own, cells.owner, cells.device_ns if whole.has_device else cells.host_ns)
    totals = summary.with_descendants(own)[: len(summary.modules)]
    return [summary.modules[row].path for row in np.argsort(-totals, kind="stable")[:count]]
