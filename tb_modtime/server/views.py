"""The routes that answer with one view of one recording."""

import threading
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakKeyDictionary

from tb_modtime.analysis.allocations import curve, live, operator_memory
from tb_modtime.analysis.calls import DEFAULT_KINDS, call_list
from tb_modtime.analysis.compare.diff import diff
from tb_modtime.analysis.compare.ranks import ranks
from tb_modtime.analysis.detail import detail
from tb_modtime.analysis.events import Events
from tb_modtime.analysis.findings.rules import findings
from tb_modtime.analysis.flame import flame
from tb_modtime.analysis.kernels import kernels
from tb_modtime.analysis.lanes import Lanes, lay_out_lanes
from tb_modtime.analysis.memory import memory
from tb_modtime.analysis.operators import operators
from tb_modtime.analysis.overview import overview
from tb_modtime.analysis.replies import tree_reply
from tb_modtime.analysis.timeline import Range, call_links, timeline_layout, timeline_window
from tb_modtime.errors import ModtimeError
from tb_modtime.server.query import Query
from tb_modtime.store.files import readable

_CALLS_PER_PAGE = 200
_MOST_PIXELS = 16_384

_lanes: WeakKeyDictionary[Events, Lanes] = WeakKeyDictionary()
_lanes_lock = threading.Lock()


def _diff(query: Query) -> object:
    """The chosen steps are those of the base too, if it has them all."""
    base, new = query.run("base", ""), query.run("recording", query.text("steps"))
    chosen = new.selected.header()["steps"]
    if new.steps and {step.number for step in base.summary.steps}.issuperset(chosen):
        base = replace(base, steps=chosen)
    return diff(base, new, "host" if query.text("clock") == "host" else None)


def _findings(query: Query) -> object:
    selected = query.selected
    try:
        events: Events | str = query.events
    except ModtimeError as error:
        events = readable(str(error))
    return findings(selected, events)


def _operators(query: Query) -> object:
    group_by, kinds = query.text("group_by", "name"), query.text("kinds", "operator")
    return operators(query.events, query.selection, group_by, kinds)


def _calls(query: Query) -> object:
    page = query.count("offset", 0), query.count("limit", _CALLS_PER_PAGE) or None
    return call_list(query.events, query.selection, query.text("kinds", DEFAULT_KINDS), *page)


def _lanes_of(query: Query) -> tuple[Events, Lanes]:
    events = query.events
    with _lanes_lock:
        if events not in _lanes:
            _lanes[events] = lay_out_lanes(events)
        return events, _lanes[events]


def _range_us(query: Query) -> Range:
    start, end = query.microseconds("from"), query.microseconds("to")
    return start, max(start, end)


def _pixels(query: Query) -> int:
    return min(max(query.count("pixels"), 1), _MOST_PIXELS)


def _window(query: Query) -> object:
    return timeline_window(*_lanes_of(query), query.selection, _range_us(query), _pixels(query))


def _curve(query: Query) -> object:
    range_us = _range_us(query) if query.text("from") else None
    return curve(query.events, query.selection, query.text("device"), range_us, _pixels(query))


def _live(query: Query) -> object:
    at_us = query.microseconds("at") if query.text("at") else None
    return live(query.events, query.selection, query.text("device"), at_us)


VIEWS: dict[str, Callable[[Query], object]] = {
    "tree": lambda it: tree_reply(it.summary, it.selection.steps, it.version),
    "diff": _diff,
    "ranks": lambda it: ranks(it.job, it.text("steps") or None, it.text("module") or None),
    "overview": lambda query: overview(query.selected),
    "findings": _findings,
    "ops": _operators,
    "kernels": lambda query: kernels(query.events, query.selection),
    "calls": _calls,
    "memory": lambda query: memory(query.selected, query.text("device")),
    "curve": _curve,
    "live": _live,
    "allocations": lambda it: operator_memory(it.events, it.selection, it.text("device")),
    "detail": lambda query: detail(query.events, query.selection),
    "flame": lambda query: flame(query.events, query.selection, query.text("clock")),
    "timeline": lambda query: timeline_layout(*_lanes_of(query), query.selection),
    "window": _window,
    "links": lambda query: call_links(*_lanes_of(query), query.count("call")),
}
