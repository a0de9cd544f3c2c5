"""Runs a made-up GPU program, and gives its trace and its true critical path. All is synthetic.

A program is a list of actions that the host takes in order. Autograd's thread runs only while the
main thread waits for it, so one clock serves both. Device work depends only on what was launched
before it, so its times are known at its launch.

Every `Moment` remembers the one that it waited for. The critical path is the chain that leads back
from the last moment, and needs no analysis of the trace.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import count, pairwise
from math import prod

from support.synthetic import span, write_trace

CAUSES = ("host", "compute", "communication", "copy", "gap", "unexplained")
MAIN_THREAD, AUTOGRAD_THREAD = 1, 2
LONGEST_GAP_NS = 1_000_000


@dataclass(frozen=True)
class Place:
    """Who owns an action."""

    row: str  # such as "Net.fc backward" or "optimizer"
    targets: frozenset[str] = frozenset()  # the modules, outside row and ranges that it is in


@dataclass(frozen=True)
class Enter:
    """Opens a span on the host. It takes no time, and neither does `Leave`."""

    name: str
    category: str
    args: dict


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class SwitchThread:
    thread: int


@dataclass(frozen=True)
class EndStep:
    pass


@dataclass(frozen=True)
class HostWork:
    place: Place
    ns: int


@dataclass(frozen=True)
class DeviceWork:
    name: str
    cause: str  # compute, communication or copy
    ns: int
    after_launch_ns: int  # it starts no sooner than this after its launch
    after_device_ns: int  # and no sooner than this after the device work that it waits for
    stall_ns: int = 0  # a further delay that nothing in the trace explains
    meeting: tuple = ()  # in a job: the ranks that take part, and what tells it from their others


@dataclass(frozen=True)
class Launch:
    place: Place
    ns: int
    function: str
    stream: int
    work: tuple[DeviceWork, ...]  # a graph has many
    return_ns: int | None = None  # if given, the call returns this long after its work has ended


@dataclass(frozen=True)
class RecordEvent:
    place: Place
    ns: int
    stream: int
    event: int


@dataclass(frozen=True)
class WaitEvent:
    place: Place
    ns: int
    stream: int
    event: int


@dataclass(frozen=True)
class Synchronize:
    """Waits for a stream, for an event, or with neither for the whole device."""

    place: Place
    ns: int  # what the call takes once there is nothing left to wait for
    stream: int | None = None
    event: int | None = None


@dataclass(frozen=True)
class Program:
    actions: list
    queue_depth: int  # a launch blocks while this many earlier ones have not finished
    stream_sync_offset: int = 0  # newer Kineto draws a Stream Sync on a row of its own


@dataclass(frozen=True, eq=False)
class Moment:
    """The end of a stretch of time, which began at the moment `before`."""

    ns: int
    row: str = ""
    cause: str = ""
    before: "Moment | None" = field(default=None, repr=False)

    def then(self, ns, row, cause):
        return Moment(self.ns + ns, row, cause, self)


@dataclass(frozen=True)
class _RecordedEvent:
    moment: Moment
    stream: int
    correlation: int


def _latest(*moments):
    return max(moments, key=lambda moment: moment.ns)


class Simulation:
    """One run of a program. `faster` maps what-if targets to their factors.

    Recording costs the host `span_cost_ns` before each span, and `call_cost_ns` inside each call of
    the runtime.
    """

    def __init__(self, program, faster=None, *, span_cost_ns=0, call_cost_ns=0):
        self.program, self.faster = program, faster or {}
        self._span_cost_ns, self._call_cost_ns = span_cost_ns, call_cost_ns
        self.events = []
        self.blocked_launches = 0
        self._start = self._now = self._device_end = Moment(1_000_000)
        self._thread, self._step_ends = MAIN_THREAD, []
        self._stream_ends = defaultdict(lambda: self._start)  # the events it waits for included
        self._recorded, self._queue, self._open = {}, [], []
        self._correlations = count(1)
        self._factors = {}
        take = {
            Enter: self._enter,
            Leave: self._leave,
            SwitchThread: self._switch_thread,
            EndStep: self._end_step,
            HostWork: self._work,
            Launch: self._launch,
            RecordEvent: self._record_event,
            WaitEvent: self._wait_event,
            Synchronize: self._synchronize,
        }
        for action in program.actions:
            take[type(action)](action)

    def write(self, path, with_cuda_sync, **metadata):
        events = [event for event in self.events if with_cuda_sync or event["cat"] != "cuda_sync"]
        return write_trace(
            path, events, deviceProperties=[{"id": 0, "name": "Synthetic GPU"}], **metadata
        )

    def elapsed_us(self):
        """Of each step."""
        return [(end - start) / 1000 for start, end in self._windows()]

    def critical_us(self, key):
        """For each step, its critical time by "row" or by "cause"."""
        windows = self._windows()
        steps = [Counter() for _ in windows]
        moment = self._step_ends[-1]
        while moment.before:
            for times, (start, end) in zip(steps, windows, strict=True):
                overlap_ns = min(end, moment.ns) - max(start, moment.before.ns)
                if overlap_ns > 0:
                    times[getattr(moment, key)] += overlap_ns / 1000
            moment = moment.before
        return steps

    def _windows(self):
        return list(pairwise(moment.ns for moment in (self._start, *self._step_ends)))

    def _enter(self, action):
        self._pay(self._span_cost_ns)
        self._open.append((action, self._now.ns))

    def _leave(self, _):
        entered, start_ns = self._open.pop()
        self._add_span(entered.name, entered.category, start_ns, self._thread, **entered.args)

    def _switch_thread(self, action):
        self._thread = action.thread

    def _end_step(self, _):
        self._step_ends.append(_latest(self._now, self._device_end))

    def _work(self, action):
        self._spend(action.ns, action.place)

    def _launch(self, action):
        start_ns, correlation = self._now.ns, next(self._correlations)
        self._pay(self._call_cost_ns)
        self._wait_for_room_in_the_queue()
        self._spend(action.ns, action.place)
        for work in action.work:
            end = self._run_on_device(work, action, correlation)
        self._queue.append(end)
        if action.return_ns is not None:
            self._now = end
            self._spend(action.return_ns, action.place)
        self._add_call(action.function, start_ns, correlation)

    def _wait_for_room_in_the_queue(self):
        self._queue = [end for end in self._queue if end.ns > self._now.ns]
        if len(self._queue) >= self.program.queue_depth:
            self._now = min(self._queue, key=lambda end: end.ns)
            self.blocked_launches += 1

    def _run_on_device(self, work, launch, correlation):
        launched, free = self._now, self._stream_ends[launch.stream]
        start_ns = max(launched.ns + work.after_launch_ns, free.ns + work.after_device_ns)
        start_ns += work.stall_ns
        ready, row = _latest(launched, free), launch.place.row
        gap_ns = start_ns - ready.ns
        started = ready.then(gap_ns, row, "gap" if gap_ns <= LONGEST_GAP_NS else "unexplained")
        if work.cause == "communication":
            factor = self.faster.get("communication", 1)
        else:
            factor = self.faster.get("device", 1) * self._factor_of(launch.place)
        end = self._end_of(work, started, round(work.ns / factor), row)
        self._stream_ends[launch.stream] = end
        self._device_end = _latest(self._device_end, end)

        category = "gpu_memcpy" if work.cause == "copy" else "kernel"
        args = {"device": 0, "stream": launch.stream, "correlation": correlation}
        event = span(work.name, start_ns / 1000, end.ns / 1000, category, launch.stream, **args)
        self.events.append({**event, "pid": 0})
        return end

    def _end_of(self, work, started, ns, row):
        return started.then(ns, row, work.cause)

    def _record_event(self, action):
        _, correlation = self._call("cudaEventRecord", action)
        moment = self._stream_ends[action.stream]
        self._recorded[action.event] = _RecordedEvent(moment, action.stream, correlation)

    def _wait_event(self, action):
        call, event = self._call("cudaStreamWaitEvent", action), self._recorded[action.event]
        self._stream_ends[action.stream] = _latest(self._stream_ends[action.stream], event.moment)
        self._add_cuda_sync("Stream Wait Event", *call, action.stream, event)

    def _synchronize(self, action):
        if action.event is not None:
            event = self._recorded[action.event]
            call = self._call("cudaEventSynchronize", action, event.moment)
            self._add_cuda_sync("Event Sync", *call, -1, event)
        elif action.stream is not None:
            call = self._call("cudaStreamSynchronize", action, self._stream_ends[action.stream])
            self._add_cuda_sync("Stream Sync", *call, action.stream)
        else:
            call = self._call("cudaDeviceSynchronize", action, self._device_end)
            self._add_cuda_sync("Context Sync", *call, -1)

    def _call(self, function, action, awaited=None):
        """A runtime call that launches nothing. Returns its start and its correlation."""
        start_ns, correlation = self._now.ns, next(self._correlations)
        self._pay(self._call_cost_ns)
        self._now = _latest(self._now, awaited or self._now)
        self._spend(action.ns, action.place)
        self._add_call(function, start_ns, correlation)
        return start_ns, correlation

    def _pay(self, cost_ns):
        if cost_ns:
            self._now = self._now.then(cost_ns, "recording", "host")

    def _spend(self, ns, place):
        factor = self.faster.get("host", 1) * self._factor_of(place)
        self._now = self._now.then(round(ns / factor), place.row, "host")

    def _factor_of(self, place):
        if place not in self._factors:
            self._factors[place] = prod(
                factor
                for pattern, factor in self.faster.items()
                if any(fnmatchcase(target, pattern) for target in place.targets)
            )
        return self._factors[place]

    def _add_span(self, name, category, start_ns, thread, **args):
        self.events.append(
            span(name, start_ns / 1000, self._now.ns / 1000, category, thread, **args)
        )

    def _add_call(self, function, start_ns, correlation):
        self._add_span(function, "cuda_runtime", start_ns, self._thread, correlation=correlation)

    def _add_cuda_sync(self, kind, start_ns, correlation, stream, event=None):
        args = {"cuda_sync_kind": kind, "device": 0, "stream": stream, "correlation": correlation}
        if event:
            args["wait_on_stream"] = event.stream
            args["wait_on_cuda_event_record_corr_id"] = event.correlation
        row = stream + self.program.stream_sync_offset if kind == "Stream Sync" else stream
        self._add_span(kind, "cuda_sync", start_ns, row, **args)
        self.events[-1]["pid"] = 0
