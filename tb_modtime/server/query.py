"""One request: its parameters become a view's options, and the recordings that they name."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from werkzeug.exceptions import BadRequest, NotFound
from werkzeug.wrappers import Request

from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.joined.whole import OpenJob, WholeJob
from tb_modtime.analysis.ledger.subject import OpenLedger
from tb_modtime.analysis.subject import OpenRecording, Subject
from tb_modtime.attribute.job.rank_graph import RankGraph
from tb_modtime.errors import ModtimeError
from tb_modtime.model.ranks import RankDigest
from tb_modtime.model.summary import Summary
from tb_modtime.options.base import Option, Options
from tb_modtime.options.common import SelectionOptions
from tb_modtime.options.ranks import RankOptions
from tb_modtime.store.finding.job import is_a_rank
from tb_modtime.store.finding.ledgers import NO_LEDGER
from tb_modtime.store.finding.log_directories import LogDirectories
from tb_modtime.store.finding.peers import find_peers
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.background import (
    DIGESTS,
    EVENTS,
    GRAPHS,
    SUMMARY,
    Loader,
    Opened,
    Product,
    answers_to,
)
from tb_modtime.store.opening.job import Recordings, read_job
from tb_modtime.store.opening.ledger import open_ledger
from tb_modtime.store.opening.ranks import Question
from tb_modtime.views.view import AnyView

_LARGEST_NUMBER = 1e15


class StillLoadingError(Exception):
    def __init__(self, fraction_read: float | None) -> None:
        self.fraction_read = fraction_read


class Query:
    """Opens only as much of a recording as the view asks for. It is a `RankSource`."""

    def __init__(
        self, request: Request, directories: LogDirectories, loader: Callable[[], Loader]
    ) -> None:
        self._parameters = request.args
        self._directories = directories
        self._loader = loader
        self._versions = directories.versions
        self._captures = directories.versions.new_search()

    @cached_property
    def recording(self) -> StoredRecording:
        return self._find("recording")

    def answer(self, view: AnyView) -> object:
        if view.subject_type is OpenLedger:
            return view.answer(self._ledger(), self._options(view))
        recording = self.recording  # a missing recording is reported before a bad option
        view, options = view.resolve(self._options(view))
        subjects: dict[type, Callable[[], object]] = {
            Subject: lambda: self._subject(view, recording, options),
            TwoRecordings: lambda: TwoRecordings(
                self._asked_for(self._find("base")), self._asked_for(recording)
            ),
            WholeJob: lambda: self._job(recording, _range_of_ranks(options)).whole,
        }
        return view.answer(subjects[view.subject_type](), options)

    def _options(self, view: AnyView) -> Any:
        """A parameter that is empty counts as left out."""
        values: dict[str, object] = {"limit": view.page_rows} if view.page_rows else {}
        for option in view.options.described():
            if option.help.repeats:
                values[option.name] = list(filter(None, self._parameters.getlist(option.name)))
            elif text := self._parameters.get(option.name):
                values[option.name] = _parse(option, text)
        return view.options(**values)

    def _subject(self, view: AnyView, recording: StoredRecording, options: Options) -> Subject:
        opened, selection = self._asked_for(recording), options.selection()
        selection = replace(selection, steps=view.usual_steps(opened.summary, selection.steps))
        if isinstance(options, SelectionOptions):
            selection = replace(selection, modules=self._modules(opened.summary))
        return view.subject(opened, selection)

    def _modules(self, summary: Summary) -> tuple[str, ...]:
        """`rows` is for too many modules to name: hexadecimal, with bit N for the tree's Nth."""
        rows = self._parameters.get("rows") or "0"
        if not re.fullmatch(r"[0-9a-f]+", rows):
            raise BadRequest("The rows parameter must be hexadecimal.")
        bits = zip(summary.rows.module_by_path, reversed(f"{int(rows, 16):b}"), strict=False)
        named = filter(None, self._parameters.getlist("module"))
        return (*named, *(path for path, bit in bits if bit == "1"))

    def _ledger(self) -> OpenLedger:
        """Named itself, as a job may have no recording yet, or by one of its recordings."""
        if (ledger_id := self._parameters.get("ledger")) is None:
            found = self._directories.ledger_of(self.recording)
        elif not (found := self._directories.find_ledger(ledger_id)):
            raise NotFound(f"The log directory has no ledger {ledger_id!r}.")
        if found is None:
            raise ModtimeError(f"{self.recording.id}: {NO_LEDGER}")
        return open_ledger(found)

    def graphs(self, recordings: Recordings) -> list[RankGraph | ModtimeError]:
        return self._open(GRAPHS, *recordings)

    def digests(self, recordings: Recordings) -> list[RankDigest | ModtimeError]:
        return self._open(DIGESTS, *recordings)

    def answers(self, question: Question, recordings: Recordings) -> list[Any]:
        return self._open(answers_to(question), *recordings)

    def _job(self, one: StoredRecording, range_name: str | None = None) -> OpenJob:
        peers, notes = find_peers(self._directories.last_listed(), one, one.cycle)
        read = read_job(peers, one, notes, range_name, self, self._captures)
        return read.opened(self._loader().whole_job(read), self, self._opened)

    def _asked_for(self, stored: StoredRecording) -> OpenRecording:
        """With the `job` parameter, a rank stands for its job."""
        opened = self._opened(stored)
        if self._parameters.get("job") != "true" or not is_a_rank(stored, opened.summary):
            return opened
        job = self._job(stored)
        return job.recording() if len(job.whole.ranks.digests) > 1 else opened

    def _opened(self, stored: StoredRecording) -> OpenRecording:
        version = self._versions.of(stored)  # from before anything that would put it out of date
        (summary,) = self._open(SUMMARY, stored)
        if (completed := self._captures.with_captures(stored, summary)).captures:
            with suppress(ModtimeError):  # the summary serves even if the trace is damaged
                (events,) = self._open(EVENTS, completed)
                return OpenRecording(stored.id, events.summary, lambda: events, version)
        return OpenRecording(stored.id, summary, lambda: self._open(EVENTS, stored)[0], version)

    def _find(self, parameter: str) -> StoredRecording:
        recording_id = self._parameters.get(parameter)
        if recording_id is None:
            raise BadRequest(f"The {parameter} parameter is missing.")
        recording = self._directories.find(recording_id)
        if recording is None:
            raise NotFound(f"The log directory has no recording {recording_id!r}.")
        return recording

    def _open(self, product: Product[Opened], *recordings: StoredRecording) -> list[Opened]:
        """Without the `wait` parameter it returns the result, however long that takes.

        With it, the result can be that of files which have changed since their reading began.
        """
        text = self._parameters.get("wait")
        if text is not None and not re.fullmatch(r"[0-9]+(\.[0-9]*)?", text):
            raise BadRequest("The wait parameter must be a number of seconds.")
        loading = self._loader().load(product, *recordings, or_earlier=text is not None)
        opened = loading.wait(None if text is None else float(text))
        if opened is None:
            raise StillLoadingError(loading.fraction_read)
        for asked, read in zip(recordings, loading.recordings, strict=True):
            if asked.sources != read.sources:
                self._versions.advance(asked)
        return opened


def _range_of_ranks(options: Options) -> str | None:
    """Only their comparison is narrowed to one, which takes all their traces."""
    return options.range or None if isinstance(options, RankOptions) else None


def _parse(option: Option, text: str) -> object:
    if option.type is int:
        if not re.fullmatch(r"[0-9]{1,15}", text):
            raise BadRequest(f"The {option.name} parameter must be a whole number.")
        return int(text)
    if option.type is float:
        with suppress(ValueError):
            if abs(number := float(text)) < _LARGEST_NUMBER:
                return number
        raise BadRequest(f"The {option.name} parameter must be a number.")
    return text == "true" if option.type is bool else text
