"""Finds the capture of each replay, or the reason why there is none.

Nothing in a trace links a replay to its capture, and several captures may fit one (see `fit`). If
they give the same layers, as those for different batch sizes do, any will do. Otherwise two things
can tell them apart: the module that launched the replay, and the order of pieces that one call of
a module captured. Where neither does, the replay stays one row.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tb_modtime.attribute.cuda_graphs.captures import Capture, CaptureFile
from tb_modtime.attribute.cuda_graphs.shelf import THIS_TRACE, Candidate, CaptureShelf, Choice
from tb_modtime.attribute.time.launches import Launches
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.attribute.time.steps import Steps
from tb_modtime.model.arrays import take
from tb_modtime.model.rows import Rows
from tb_modtime.trace.columns import MISSING, Ints, Role, Trace
from tb_modtime.wording import counted


@dataclass(eq=False)
class Replay:
    events: Ints  # indices into the launches, in the order they ran
    names: Ints  # of those events
    step: int
    graph: int | None  # its id, which newer CUDA gives
    launcher: int | None  # the row of the module that launched it
    match: Candidate | None = None
    is_matched_by_turn: bool = False
    problem: str | None = None  # why it has no match; None if there is no capture to try


def match_replays(
    trace: Trace,
    launches: Launches,
    rows: Rows,
    device: Slices,
    own: Sequence[Capture],
    others: Sequence[CaptureFile],
) -> list[Replay]:
    """The replays that have device events, in the order of their launches.

    Other files are tried only for a replay that fits none of the captures before it in this trace.
    """
    spans = trace.spans
    here, elsewhere = (
        CaptureShelf([CaptureFile(THIS_TRACE, own)], trace.names),
        CaptureShelf(others, trace.names),
    )
    replays, choices = [], []
    for call, events in _events_by_replay(trace, launches):
        span, owner = launches.event[events], int(rows.owner[device.row[events[0]]])
        replay = Replay(
            events=events,
            names=spans.name[span],
            step=int(device.step[events[0]]),
            graph=trace.details[spans.detail[span].max()].graph_id or None,
            launcher=owner if rows.is_module[owner] else None,
        )
        choice = None
        if not _is_one_chain(trace, span) and (own or others):
            replay.problem = "its kernels ran side by side, so their order does not identify them"
        elif own or others:
            process, launched_ns = trace.threads[spans.thread[call]][0], int(spans.start_ns[call])
            choice, replay.problem = _look_up(here, replay, rows, process, launched_ns)
            if not choice:
                choice, problem = _look_up(elsewhere, replay, rows)
                replay.problem = problem or replay.problem
        replays.append(replay)
        choices.append(choice)
    _choose(replays, choices)
    _refuse_contradictions(replays)
    return replays


def _look_up(
    shelf: CaptureShelf,
    replay: Replay,
    rows: Rows,
    process: str | None = None,
    by_ns: int | None = None,
) -> tuple[Choice | None, str | None]:
    """The candidates, or else the reason for none. In this trace they must precede the replay.

    A module replays a graph of its own layers. It may run one of another model, as a wrapper does,
    but a capture of some other part of its own model is of a graph that only looks alike.
    """
    candidates, problem = shelf.fits(replay.names)
    if not candidates.choice():
        return None, problem
    if process is not None:
        candidates = candidates.of_process(process)
    if replay.launcher is not None:
        launcher, model = rows[replay.launcher].path, rows[rows.root[replay.launcher]].path
        if of_launcher := candidates.with_layers_in(launcher).choice(by_ns):
            return of_launcher, None
        if candidates.with_layers_in(model).choice(by_ns):
            return None, "the captures that fit are of other modules than the one that launched it"
    choice = candidates.choice(by_ns)
    return choice, None if choice else "no capture that fits was made before it"


def capturing_steps(trace: Trace, steps: Steps, in_captures: Slices, device: Slices) -> Ints:
    """The steps that capture more kernels than they run and replay no graph, if others do."""
    replaying = steps.nearest(trace.spans.start_ns[trace.spans.with_role(Role.GRAPH_LAUNCH)])
    captured, run = (
        np.bincount(slices.step, minlength=len(steps.numbers)) for slices in (in_captures, device)
    )
    return np.setdiff1d(np.flatnonzero(captured > run), replaying) if len(replaying) else replaying


def _events_by_replay(trace: Trace, launches: Launches) -> Iterator[tuple[int, Ints]]:
    spans = trace.spans
    events = np.flatnonzero(np.isin(launches.call, spans.with_role(Role.GRAPH_LAUNCH)))
    span, call = launches.event[events], launches.call[events]
    order = np.lexsort((spans.end_ns[span], spans.start_ns[span], call, take(spans.start_ns, call)))
    for own in np.split(events[order], np.flatnonzero(np.diff(call[order])) + 1):
        if len(own):
            yield int(launches.call[own[0]]), own


def _is_one_chain(trace: Trace, span: Ints) -> bool:
    """A graph with branches runs on several streams. On one, a kernel may overlap the next."""
    spans = trace.spans
    start_ns, end_ns = spans.start_ns[span], spans.end_ns[span]
    begin_together = (start_ns[1:] == start_ns[:-1]) & (end_ns[:-1] > start_ns[:-1])
    return bool((spans.thread[span] == spans.thread[span[0]]).all() and not begin_together.any())


def _choose(replays: list[Replay], choices: list[Choice | None]) -> None:
    alike: dict[tuple[int, Candidate], tuple[Choice, list[int]]] = {}
    for index, choice in enumerate(choices):
        if choice:  # its first candidate tells the shelves apart
            alike.setdefault((choice.number, choice.first), (choice, []))[1].append(index)
    undecided = []
    for choice, indices in alike.values():
        is_clear = choice.layer_sets == 1
        problem = f"it fits captures of {choice.layer_sets:,} different sets of layers"
        for index in indices:
            replays[index].match = choice.first if is_clear else None
            replays[index].problem = None if is_clear else problem
        if is_clear:
            _refuse_extra_graphs([replays[index] for index in indices], choice.captures)
        elif len(indices) >= choice.layer_sets:
            undecided.append((_in_capture_order(choice), indices))
    known = [replay.match for replay in replays]
    for pieces, indices in undecided:
        for turn in _rounds(replays, indices, pieces, known) if pieces else ():
            graphs = [replays[index].graph for index in turn if replays[index].graph]
            if len(turn) == len(pieces) and len(set(graphs)) == len(graphs):
                for index, piece in zip(turn, pieces, strict=True):
                    replay = replays[index]
                    replay.match, replay.is_matched_by_turn, replay.problem = piece, True, None


def _refuse_contradictions(replays: list[Replay]) -> None:
    """Replays with one id are of one graph, so they must all have the same layers."""
    of_graph: defaultdict[int, list[Replay]] = defaultdict(list)
    for replay in replays:
        if replay.graph is not None:
            of_graph[replay.graph].append(replay)
    for alike in of_graph.values():
        longest = max(len(replay.events) for replay in alike)
        matches = {replay.match for replay in alike if len(replay.events) == longest}
        is_undecided = len({match.layers for match in matches if match}) > 1
        for replay in alike:
            if len(replay.events) < longest:
                replay.match, replay.problem = None, "some of its kernels are missing"
            elif is_undecided:
                replay.match, replay.problem = None, "graphs that look alike change their order"


def _refuse_extra_graphs(alike: list[Replay], captures: int) -> None:
    """If more such graphs run than were captured, any of them may be of other layers.

    One graph has one id, always runs the same kernels, and is launched by one module.
    """
    graphs = max(
        len({replay.graph for replay in alike} - {None}),
        len({replay.names.tobytes() for replay in alike}),
        len({replay.launcher for replay in alike} - {None}),
    )
    if graphs > captures:
        problem = f"{graphs:,} graphs that look alike fit {counted(captures, 'capture')}"
        for replay in alike:
            replay.match, replay.problem = None, problem


def _in_capture_order(choice: Choice) -> list[Candidate]:
    """One for each set of layers, if a single call of a module captured them all. Else empty.

    Only then is the order that of the model. A script may capture graphs in any order.
    """
    for _, of_file in groupby(choice.firsts(), lambda each: each.file):
        pieces = list(of_file)
        calls = {each.capture.outermost_call for each in pieces}
        if len(pieces) == choice.layer_sets and len(calls) == 1 and MISSING not in calls:
            return pieces
    return []


def _rounds(
    replays: list[Replay],
    indices: list[int],
    pieces: list[Candidate],
    known: list[Candidate | None],
) -> Iterator[list[int]]:
    """Splits replays that look alike into passes through the model.

    A model that is cut into pieces has an equal graph for each layer, and replays them in the order
    of their capture. A pass is a step, or begins with a graph that was captured before the pieces.
    """
    first = pieces[0]
    for _, in_step in groupby(indices, lambda index: replays[index].step):
        own = list(in_step)
        if len(own) <= len(pieces):
            yield own
            continue
        turn = own[:1]
        for index in own[1:]:
            between = filter(None, known[turn[-1] + 1 : index])
            if any(each.file == first.file and each.index < first.index for each in between):
                yield turn
                turn = []
            turn.append(index)
        yield turn
