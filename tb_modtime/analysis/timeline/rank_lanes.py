"""One rank in the timeline of its job: what its host, its device and its collectives do."""

from typing import Literal, NamedTuple, get_args

import msgspec
import numpy as np

from tb_modtime.analysis.joined.run import Run
from tb_modtime.analysis.stages import STAGES, Stage, stage_of
from tb_modtime.analysis.steps import Samples
from tb_modtime.attribute.time.intervals import overlaps
from tb_modtime.model.arrays import take
from tb_modtime.model.measurements import Cause
from tb_modtime.trace.columns import MISSING, Ints, Mask

LaneName = Literal["host", "device", "communication"]
LANES: tuple[LaneName, ...] = get_args(LaneName)
BoxKind = Literal[Stage, "waiting", "transfer"]  # the last two are of a collective that was joined
_KINDS: tuple[BoxKind, ...] = (*STAGES, "waiting", "transfer")

_PIXELS_FOR_A_NAME = 40


class RankBox(msgspec.Struct, frozen=True, gc=False):
    """Work that is too narrow to be named is merged for as long as it is of one kind."""

    lane: LaneName
    kind: BoxKind
    name: str | None  # of the module or outside row
    start_us: float
    end_us: float


class _Spans(NamedTuple):
    lane: Ints
    kind: Ints
    row: Ints
    start_ns: Ints
    end_ns: Ints

    def at(self, index: Ints | Mask) -> "_Spans":
        return _Spans(*(column[index] for column in self))


def rank_boxes(run: Run, rank: int, pixel_edges_ns: Samples) -> list[RankBox]:
    spans, rows, boxes = _spans(run, rank), run.graph.graphs[rank].rows, []
    spans = spans.at((spans.end_ns > spans.start_ns) & (spans.end_ns > pixel_edges_ns[0]))
    for index, lane in enumerate(LANES):
        own = np.flatnonzero(spans.lane == index)
        own = own[np.argsort(spans.start_ns[own], kind="stable")]
        columns = (column.tolist() for column in _merged(spans.at(own), pixel_edges_ns)[1:])
        boxes += [
            RankBox(
                lane,
                _KINDS[kind],
                None if row == MISSING else rows[row].path,
                start / 1000,
                end / 1000,
            )
            for kind, row, start, end in zip(*columns, strict=True)
        ]
    return boxes


def _spans(run: Run, rank: int) -> _Spans:
    graph, work, rows = run.graph, run.works[rank], run.graph.graphs[rank].rows
    pieces, edges, node_start_ns = work.pieces, work.edges, run.starts_of(rank)
    node, piece, length_ns = overlaps(edges[:-1], edges[1:], pieces.edges[:-1], pieces.edges[1:])
    start_ns = node_start_ns[node] + np.maximum(pieces.edges[piece] - edges[node], 0)
    is_communication = pieces.cause[piece] == Cause.COMMUNICATION
    lane = np.where(is_communication, 2, node >= work.stretches)
    owner = rows.owner[pieces.row[piece]]
    plain = _Spans(
        lane, stage_of(owner, pieces.phase[piece]), owner, start_ns, start_ns + length_ns
    )

    parts = slice(graph.first_part[rank], graph.first_part[rank + 1])
    waits = graph.parts.waits[parts]
    in_job, meeting = graph.node_of_part[parts][waits], graph.parts.meeting[parts][waits]
    arrived_ns, left_ns = run.start_ns[in_job], run.start_ns[graph.exit_of[in_job]]
    met_ns = np.clip(run.start_ns[graph.first_meeting + meeting], arrived_ns, left_ns)
    piece = graph.graphs[rank].collective_piece[graph.parts.collective[parts][waits]]
    lane, owner = np.full(len(piece), 2), rows.owner[pieces.row[piece]]
    joined = (
        _Spans(lane, np.full_like(lane, _KINDS.index("waiting")), owner, arrived_ns, met_ns),
        _Spans(lane, np.full_like(lane, _KINDS.index("transfer")), owner, met_ns, left_ns),
    )
    plain = plain.at(graph.exit_of[graph.first_node[rank] + node] == MISSING)
    return _Spans(*map(np.concatenate, zip(plain, *joined, strict=True)))


def _merged(spans: _Spans, edges_ns: Samples) -> _Spans:
    """Of one lane, in the order they start. A pixel shows the last span that begins before its end,
    or if that has ended, the one that reaches furthest."""
    reach_ns = np.maximum.accumulate(spans.end_ns)
    furthest = np.maximum.accumulate(
        np.where(spans.end_ns == reach_ns, np.arange(len(reach_ns)), 0)
    )
    shown = np.searchsorted(spans.start_ns, edges_ns[1:]) - 1
    shown = np.where(take(spans.end_ns, shown) > edges_ns[:-1], shown, take(furthest, shown))
    pixel = np.flatnonzero((shown != MISSING) & (take(spans.end_ns, shown) > edges_ns[:-1]))
    spans = spans.at(shown[pixel])
    is_wide = spans.end_ns - spans.start_ns >= _PIXELS_FOR_A_NAME * (edges_ns[1] - edges_ns[0])
    row, own = np.where(is_wide, spans.row, MISSING), np.where(is_wide, shown[pixel], MISSING)
    begins = np.ones(len(pixel), bool)
    begins[1:] = (np.diff(pixel) > 1) | (np.diff(spans.kind) != 0) | (np.diff(own) != 0)
    first, last = np.flatnonzero(begins), np.flatnonzero(np.roll(begins, -1))
    # A merged box must not reach into its neighbour. A named one is exact.
    start_ns = np.where(is_wide, spans.start_ns, np.maximum(spans.start_ns, edges_ns[pixel]))
    end_ns = np.where(is_wide, spans.end_ns, np.minimum(spans.end_ns, edges_ns[pixel + 1]))
    return _Spans(spans.lane[first], spans.kind[first], row[first], start_ns[first], end_ns[last])
