"""Reads the ranks of a job: their graphs if all have a trace, and otherwise their summaries."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from tb_modtime.analysis.compare.step_times import common_measure
from tb_modtime.analysis.job.job import Job
from tb_modtime.analysis.joined.whole import OpenJob, WholeJob
from tb_modtime.analysis.subject import NoTraceError, OpenRecording
from tb_modtime.attribute.events import Events
from tb_modtime.attribute.job.rank_graph import RankGraph
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.ranks import RankDigest, digest_rank
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.notes.ranks import not_joined
from tb_modtime.settings import JOB_SIZE
from tb_modtime.store.filesystem.locations import File
from tb_modtime.store.finding.captures import CaptureSearch
from tb_modtime.store.finding.job import job_of
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.ranks import Question, text_bytes
from tb_modtime.store.opening.recordings import open_summary

Recordings = Sequence[StoredRecording]


class RankSource(Protocol):
    """Each method gives one result for each recording, or the error of one that is unreadable."""

    def graphs(self, recordings: Recordings) -> list[RankGraph | ModtimeError]: ...

    def digests(self, recordings: Recordings) -> list[RankDigest | ModtimeError]: ...

    def answers(self, question: Question, recordings: Recordings) -> list[Any]: ...


class ReadJob(NamedTuple):
    job: Job
    graphs: dict[str, RankGraph] | None  # by the recording's id, like the next
    recordings: dict[str, StoredRecording]
    results: list[object]  # as the source gave them

    def is_same(self, other: "ReadJob") -> bool:
        names, other_names = ([digest.id for digest in each.job.digests] for each in (self, other))
        has_same_results = list(map(id, self.results)) == list(map(id, other.results))
        return has_same_results and (names, self.job.notes) == (other_names, other.job.notes)

    def opened(
        self,
        whole: WholeJob,
        source: RankSource,
        open_one: Callable[[StoredRecording], OpenRecording],
    ) -> OpenJob:
        def ask(question: Question, ranks: list[RankDigest]) -> list[Any]:
            answers = source.answers(question, [self.recordings[rank.id] for rank in ranks])
            if error := next((each for each in answers if isinstance(each, ModtimeError)), None):
                raise NoTraceError(str(error))
            return answers

        return OpenJob(whole, lambda rank: open_one(self.recordings[rank.id]), ask)


def open_digest(
    recording: StoredRecording, read: Callable[[File], Summary]
) -> RankDigest | ModtimeError:
    """Returns its error instead of raising it, as the other ranks can still be compared."""
    try:
        summary = open_summary(recording, read, needs_all_figures=False, needs_correction=False)
        if common_measure([summary]) != "step":  # only its trace can tell the step time
            summary = open_summary(recording, read)
    except ModtimeError as error:
        return ModtimeError(readable(str(error)))
    return digest_rank(summary)


def read_job(
    peers: list[StoredRecording],
    one: StoredRecording,
    notes: list[Note],
    range_name: str | None,
    source: RankSource,
    search: CaptureSearch,
) -> ReadJob:
    """Of the recordings that `find_peers` gave for `one`, with its notes."""
    ranks, obstacle = _Ranks(peers), _obstacle(peers)
    if len(peers) > 1 and not obstacle:
        ranks.read(source.graphs, list(ranks.recordings))
    ranks.read(source.digests, [name for name in ranks.recordings if name not in ranks.graphs])
    with_captures = ranks.find_captures(search)
    if ranks.graphs:
        ranks.read(source.graphs, [name for name in with_captures if name in ranks.graphs])
    if range_name or not ranks.graphs:
        wanted = list(ranks.recordings) if range_name else with_captures
        ranks.read(lambda each: source.answers(_DigestOfTrace(range_name), each), wanted)

    job = job_of(list(ranks.digests.values()), one, notes)
    lacking = next((digest.id for digest in job.digests if digest.id not in ranks.graphs), None)
    if lacking and len(job.digests) > 1:
        note = not_joined(obstacle or f"The trace of {lacking} is damaged.")
        job = Job(job.digests, [*job.notes, note])
    is_joined = not lacking and len(job.digests) > 1
    return ReadJob(job, ranks.graphs if is_joined else None, ranks.recordings, ranks.results)


def _obstacle(peers: list[StoredRecording]) -> str | None:
    """Why their graphs are not to be read."""
    if lacking := [peer for peer in peers if peer.trace is None]:
        if len(lacking) == len(peers):
            return "Only the summaries are here."
        return f"There is no trace of {lacking[0].id}."
    if text_bytes(peers) > JOB_SIZE.value:
        return f"{JOB_SIZE.refusal('The size of all traces')}."
    return None


class _Ranks:
    """What is known of each recording so far, by its id."""

    def __init__(self, peers: list[StoredRecording]) -> None:
        self.recordings = {peer.id: peer for peer in peers}
        self.graphs: dict[str, RankGraph] = {}
        self.digests: dict[str, RankDigest | ModtimeError] = {}
        self.results: list[object] = []

    def read(self, read_all: Callable[[Recordings], Sequence[object]], names: list[str]) -> None:
        """An intact summary goes before the graph of a trace that ends early."""
        recordings = [self.recordings[name] for name in names]
        for recording, result in zip(
            recordings, read_all(recordings) if names else (), strict=True
        ):
            self.results.append(result)
            if isinstance(result, RankGraph):
                if not (result.digest.is_cut_off and recording.summary):
                    self.graphs[recording.id] = result
                result = result.digest
            if isinstance(result, RankDigest):
                result = result.named(recording.id, recording.worker, recording.written_ns)
            assert isinstance(result, RankDigest | ModtimeError)
            self.digests[recording.id] = result

    def find_captures(self, search: CaptureSearch) -> list[str]:
        """Returns those that are to be read again, with the captures of their CUDA graphs."""
        for name, digest in self.digests.items():
            if isinstance(digest, RankDigest):
                self.recordings[name] = search.with_captures(self.recordings[name], digest)
        return [name for name, recording in self.recordings.items() if recording.captures]


@dataclass(frozen=True)
class _DigestOfTrace:
    """A range narrows only the rows' self times. A rank waits for another in the whole step."""

    range_name: str | None

    def __call__(self, events: Events) -> RankDigest:
        whole, name = digest_rank(events.summary), self.range_name
        if not name:
            return whole
        has_range = name in events.summary.ranges  # often only rank 0 logs or saves
        return whole.in_range(events.as_recorded().in_range(name).summary if has_range else None)
