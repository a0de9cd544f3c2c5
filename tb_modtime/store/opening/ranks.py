"""Does the work for each rank of a job, in workers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tb_modtime.attribute.events import Events
from tb_modtime.attribute.job.rank_graph import RankGraph, rank_graph
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.processes import Progress, no_progress
from tb_modtime.processes.pool import cause_of, workers
from tb_modtime.settings import WORKERS
from tb_modtime.store.files.graph_cache import (
    cache_graph,
    cached_graph,
    decode_graph,
    encode_graph,
    trim_cache,
)
from tb_modtime.store.filesystem.access import look_for
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.reading import Count, reader_of_a_worker
from tb_modtime.store.opening.recordings import open_events
from tb_modtime.trace.read import naming_failures

QUICK_BYTES = 8 << 20  # of text in all traces, which are read sooner than workers would start
_GZIP_RATIO = 12

Question = Callable[[Events], Any]


def text_bytes(recordings: Iterable[StoredRecording]) -> int:
    """Of their traces. That of a gzipped one is an estimate."""
    traces = (recording.trace for recording in recordings if recording.trace)
    return sum(file.size * (_GZIP_RATIO if file.name.endswith(".gz") else 1) for file in traces)


@dataclass(frozen=True)
class RankReader:
    """A rank that cannot be read gives its error in place of an answer."""

    scheduler: str | None = None  # the address of a Dask cluster's
    count: Count = lambda answers, _: answers
    most_bytes_here: float = QUICK_BYTES  # a smaller job is read in this process

    def answers(self, question: Question, recordings: Sequence[StoredRecording]) -> Iterator[Any]:
        """In the order of the recordings."""
        if recordings:
            yield from self.count(self._answers(question, recordings), len(recordings))

    def graphs(self, recordings: Sequence[StoredRecording]) -> Iterator[RankGraph | ModtimeError]:
        """In the order of the recordings, which all have a trace."""
        cached = list(map(cached_graph, recordings))
        missing = [each for each, graph in zip(recordings, cached, strict=True) if graph is None]
        fresh = self.answers(_encoded_graph, missing)
        for recording, graph in zip(recordings, cached, strict=True):
            yield graph or _remembered(recording, next(fresh))
        next(fresh, None)  # ends the workers
        if missing:
            trim_cache(missing[0])

    def _answers(self, question: Question, recordings: Sequence[StoredRecording]) -> Iterator[Any]:
        if not self.scheduler and text_bytes(recordings) < self.most_bytes_here:
            yield from (_answer(question, recording, no_progress) for recording in recordings)
            return
        with workers(WORKERS.value, self.scheduler) as submit:
            futures = [submit(_answer, question, recording) for recording in recordings][::-1]
            for recording in recordings:
                future = futures.pop()  # so that an answer is kept no longer than it is needed
                error = future.exception()
                yield cause_of(error, recording.location) if error else future.result()


def _answer(question: Question, recording: StoredRecording, progress: Progress) -> Any:
    try:
        with reader_of_a_worker(progress) as reader:
            events = open_events(recording, reader.trace)
        with naming_failures(recording.location):
            return question(events)
    except ModtimeError as error:
        return ModtimeError(readable(str(error)))


def _encoded_graph(events: Events) -> bytes:
    return encode_graph(rank_graph(events))


def _remembered(
    recording: StoredRecording, answer: bytes | ModtimeError
) -> RankGraph | ModtimeError:
    if isinstance(answer, ModtimeError):
        return answer
    assert recording.trace
    with naming_failures(recording.location):
        if look_for(recording.trace.location) == recording.trace:  # else it was still being written
            cache_graph(recording, answer)
    return decode_graph(answer)
