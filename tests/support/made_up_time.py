"""Real recordings on a made-up clock, so that a test neither waits nor depends on the machine.

Inside `making_up_time`, only `spend` takes long. The events of a trace and their order are real,
but each start or end comes one tick after the last. The stopwatch and the ledger have ticks too.
"""

import json
from contextlib import ExitStack, contextmanager
from ctypes import c_int64
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from torch.profiler import profile, record_function

from tb_modtime.record import handler
from tb_modtime.record.automatic import script, stopwatch
from tb_modtime.record.automatic.ledger.account import Account
from tb_modtime.trace.event_costs import EventCosts

from support.recording import Spin

_TICK_US = 1
_COSTS = EventCosts(operator_ns=200, module_ns=200, python_ns=50, allocation_ns=0, launch_ns=0)
_SPENT = "spent us: "
# `measure` would put a Python variable back when it ends, with all else that a layer has changed.
_clock_ns = c_int64()


def _now_ns():
    _clock_ns.value += 1000 * _TICK_US
    return _clock_ns.value


def spend(milliseconds):
    """Returns at once. A running profiler gets a range, which `_retime` turns into a gap."""
    microseconds = round(1000 * milliseconds)
    _clock_ns.value += 1000 * microseconds
    with record_function(f"{_SPENT}{microseconds}"):
        pass


class Spend(Spin):
    """Takes its times on the made-up clock."""

    def spin(self, phase):
        spend(self.planned_ms[phase])
        self.spent_us[phase].append(1000 * self.planned_ms[phase])


@contextmanager
def making_up_time():
    """For work that runs on one thread at a time, as what several threads spend adds up."""
    export = profile.export_chrome_trace

    def export_retimed(profiler, path, **options):
        export(profiler, path, **options)
        _retime(Path(path))

    with ExitStack() as patches:
        for owner, name, stand_in in (
            (profile, "export_chrome_trace", export_retimed),
            (handler, "event_costs", lambda *_: _COSTS),
            (stopwatch, "time", SimpleNamespace(perf_counter_ns=_now_ns)),
        ):
            patches.enter_context(patch.object(owner, name, stand_in))
        patches.enter_context(ledger_on(_now_ns))
        yield


def ledger_on(now_ns):
    """A context in which a new ledger reads that clock."""
    return patch.object(script, "Account", lambda _, setup_ns: Account(now_ns(), setup_ns, now_ns))


def _retime(path):
    trace = json.loads(path.read_text())
    events = [event for event in trace["traceEvents"] if "ts" in event]
    spent_us = {
        _edges_ns(event)[1]: int(event["name"].removeprefix(_SPENT))
        for event in events
        if event["name"].startswith(_SPENT)
    }
    new_us, at_us = {}, 0
    for edge_ns in sorted({edge_ns for event in events for edge_ns in _edges_ns(event)}):
        new_us[edge_ns] = at_us = at_us + _TICK_US + spent_us.get(edge_ns, 0)
    for event in events:
        event["ts"], end_us = (new_us[edge_ns] for edge_ns in _edges_ns(event))
        if "dur" in event:
            event["dur"] = end_us - event["ts"]
    trace["traceEvents"] = [event for event in trace["traceEvents"] if not _is_ours(event["name"])]
    path.write_text(json.dumps(trace))


def _is_ours(name):
    """The range of `spend`, or a Python frame of this file."""
    return name.startswith(_SPENT) or f"{Path(__file__).name}(" in name


def _edges_ns(event):
    start_ns = round(1000 * event["ts"])
    return start_ns, start_ns + round(1000 * event.get("dur", 0))
