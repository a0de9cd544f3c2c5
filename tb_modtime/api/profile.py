"""One recording, with a method for each table."""

import html
import os
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any, Concatenate, ParamSpec

from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.analysis.steps import as_numbers, choose_steps
from tb_modtime.analysis.subject import OpenRecording, naming_errors
from tb_modtime.api.methods import TableT, table_of, table_of_recording, takes_options_of
from tb_modtime.api.results import Diff, Table, Tree
from tb_modtime.attribute.events import Events
from tb_modtime.errors import ModtimeError, readable
from tb_modtime.model.selection import StepChoice
from tb_modtime.options.base import Options
from tb_modtime.options.calls import CallOptions, KernelOptions, OperatorOptions
from tb_modtime.options.common import RoofOptions
from tb_modtime.options.generation import GenerationOptions
from tb_modtime.options.memory import MemoryOptions
from tb_modtime.options.tree import TreeOptions
from tb_modtime.options.whatif import WhatIfOptions
from tb_modtime.render.generation import headlines
from tb_modtime.store.files.names import SUMMARY_SUFFIX, summary_beside
from tb_modtime.store.filesystem.locations import File, is_remote, locate
from tb_modtime.store.finding.captures import UNUSED_CAPTURE, CaptureSearch
from tb_modtime.store.finding.choice import Wanted, open_chosen
from tb_modtime.store.finding.job import is_a_rank
from tb_modtime.store.finding.ledgers import NO_LEDGER, ledger_beside
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.store.opening.job import ReadJob
from tb_modtime.store.opening.ledger import open_ledger
from tb_modtime.store.opening.reading import TraceReader
from tb_modtime.store.opening.recordings import open_events, open_summary
from tb_modtime.store.opening.wanted_job import WaitingSource, cycle_notes, names_one_rank, open_job
from tb_modtime.views.calls import CALLS
from tb_modtime.views.diff import DIFF
from tb_modtime.views.generation import GENERATION
from tb_modtime.views.kernels import KERNELS
from tb_modtime.views.ledger import LEDGER, notes_from_ledger
from tb_modtime.views.memory import MEMORY
from tb_modtime.views.ops import OPS
from tb_modtime.views.overview import OVERVIEW
from tb_modtime.views.ranks import RANKS
from tb_modtime.views.report import in_frame, report_html
from tb_modtime.views.tree import TREE
from tb_modtime.views.view import AnyView
from tb_modtime.views.whatif import WHATIF

_LARGEST_TRACE_TO_SHOW_UNASKED = 100 << 20  # bytes

Keywords = ParamSpec("Keywords")


def _method(
    view: AnyView, options_type: Callable[Keywords, Options], table_type: type[TableT]
) -> Callable[Concatenate[Any, Keywords], TableT]:
    """`options_type` is the view's own. It is named again so that type checkers see its fields."""

    @takes_options_of(view)
    def method(self: "Profile", /, *args: Keywords.args, **options: Keywords.kwargs) -> TableT:
        with naming_errors(self.path):
            return table_of_recording(
                table_type, view, options_type(*args, **options), self._recording()
            )

    return method


class Profile:
    """One cycle of one worker, or of all ranks of a job. Made by `load` and `measure`.

    It prints as its tree. The keyword arguments of the methods are the flags of the commands.
    `steps` is a step number, several, or text such as `"3,5-8"`.
    """

    def __init__(
        self,
        wanted: Wanted,
        reader: TraceReader,
        *,
        reads_ledger: bool = True,
        as_job: bool = False,
    ) -> None:
        """With `as_job`, even a file stands for all ranks of its job."""
        stored, summary, notes = open_chosen(
            wanted, lambda chosen: open_summary(chosen, reader.summary)
        )
        self._job: tuple[ReadJob, WholeJob] | None = None
        if is_a_rank(stored, summary) and (as_job or not names_one_rank(wanted)):
            read = open_job(wanted, None, reader)
            if len(read.job.digests) > 1:
                self._job = read, (whole := WholeJob(read.job, read.graphs))
                stored = read.recordings[whole.ranks.digests[whole.shown_rank].id]
                summary = open_summary(stored, reader.summary)
                said = {note.code for note in read.job.notes} | {"several_recordings"}
                notes = [note for note in notes if note.code not in said]
                notes += [] if as_job else cycle_notes(wanted, stored)
            else:
                notes += [note for note in read.job.notes if note.code == "unreadable_ranks"]
        self.path = stored.location
        notes += notes_from_ledger(stored, summary) if reads_ledger else []
        stored = CaptureSearch(wanted.capture).with_captures(stored, summary)
        if wanted.capture is not None and not stored.captures:
            notes = [*notes, UNUSED_CAPTURE]
        self._wanted, self._stored, self._notes, self._reader = wanted, stored, notes, reader
        self._summary = summary.with_notes(*notes)
        if stored.captures:
            try:
                self._summary = self._events.summary
            except ModtimeError:  # unless a capture was asked for, the summary serves
                if wanted.capture is not None:
                    raise

    @property
    def steps(self) -> list[int]:
        """The N of each `ProfilerStep#N`, or `[0]` for a trace without steps."""
        return [step.number for step in self._summary.steps]

    tree = _method(TREE, TreeOptions, Tree)
    overview = _method(OVERVIEW, RoofOptions, Table)
    whatif = _method(WHATIF, WhatIfOptions, Table)
    generation = _method(GENERATION, GenerationOptions, Table)
    ops = _method(OPS, OperatorOptions, Table)
    kernels = _method(KERNELS, KernelOptions, Table)
    calls = _method(CALLS, CallOptions, Table)
    memory = _method(MEMORY, MemoryOptions, Table)

    @takes_options_of(DIFF)
    def diff(
        self,
        new: "Profile | str | os.PathLike[str]",
        *,
        also_base: "Iterable[Profile | str | os.PathLike[str]]" = (),
        also_new: "Iterable[Profile | str | os.PathLike[str]]" = (),
        **options: Any,
    ) -> Diff:
        """What changed from this run to another, per step. `Diff.failed` has the gate's verdict.

        `also_base` and `also_new` are more recordings of each side, from other processes. The
        spread between recordings then tells a change from noise.
        """
        checked = DIFF.options(**options)
        bases, news = _side(self, also_base), _side(new, also_new)
        runs = TwoRecordings(bases[0], news[0], bases[1:], news[1:])
        return table_of(Diff, DIFF, checked, runs)

    @takes_options_of(RANKS)
    def ranks(self, **options: Any) -> Table:
        """All ranks of the job that this recording is a part of, and their imbalance."""
        with naming_errors(self._wanted.path):
            checked = RANKS.options(**options)
        if self._job and not checked.range:
            _, whole = self._job
        else:
            wanted = self._wanted._replace(run=self._stored.run)
            read = open_job(wanted, checked.range, self._reader)
            whole = WholeJob(read.job, read.graphs)
        with naming_errors(self._wanted.path):
            return table_of(Table, RANKS, checked, whole)

    @takes_options_of(LEDGER)
    def ledger(self, **options: Any) -> Table:
        """The whole time of the process that made this recording, if `modtime run` did."""
        if (found := ledger_beside(self._stored)) is None:
            raise ModtimeError(f"{self.path}: {NO_LEDGER}")
        return table_of(Table, LEDGER, LEDGER.options(**options), open_ledger(found))

    def to_html(
        self,
        *,
        base: "Profile | str | os.PathLike[str] | None" = None,
        steps: StepChoice = None,
        as_recorded: bool = False,
    ) -> str:
        """One page with the tree, the overview and the operators, and the diff from `base`."""
        recording = self._recording().as_recorded() if as_recorded else self._recording()
        return self._report(recording, None if base is None else _opened(base), steps)

    def __repr__(self) -> str:
        return repr(self.generation() if self._has_prefill_and_decode else self.tree())

    def _repr_html_(self) -> str:
        trace, recording = self._stored.trace, self._recording()
        if trace and trace.size > _LARGEST_TRACE_TO_SHOW_UNASKED:
            recording = OpenRecording(recording.name, recording.summary, _refuse_unasked)
        if not self._has_prefill_and_decode:
            return in_frame(self._report(recording, None, None))
        headings = zip(("prefill", "decode"), headlines(self._summary), strict=True)
        return "".join(
            f"<h4>{html.escape(heading)}</h4>{in_frame(self._report(recording, None, steps))}"
            for steps, heading in headings
        )

    @property
    def _has_prefill_and_decode(self) -> bool:
        return {"prefill", "decode"} <= {step.kind for step in self._summary.steps}

    def _report(self, recording: OpenRecording, base: "Profile | None", steps: StepChoice) -> str:
        if steps is not None:
            with naming_errors(self.path):
                steps = [
                    self.steps[index]
                    for index in choose_steps(self.steps, as_numbers(self._summary, steps))
                ]
        runs = TwoRecordings(base._recording(), recording) if base else None
        files = [*self._files, *(base or self)._files]
        # Without its suffix, a summary's location also stands for the trace beside it.
        locations = [readable(file.location).removesuffix(SUMMARY_SUFFIX) for file in files]
        return report_html(recording, steps, runs, locations)

    @property
    def _files(self) -> list[File]:
        """Of all its ranks."""
        recordings = self._job[0].recordings.values() if self._job else [self._stored]
        return [file for recording in recordings for file in recording.files]

    def _recording(self) -> OpenRecording:
        if self._job is None:
            return self._open_rank(self._stored)
        read, whole = self._job
        source = WaitingSource(self._wanted, self._reader)
        return read.opened(whole, source, self._open_rank).recording()

    def _open_rank(self, stored: StoredRecording) -> OpenRecording:
        name, reader = readable(stored.location), self._reader
        if stored.id == self._stored.id:
            return OpenRecording(name, self._summary, lambda: self._events)
        open_trace = partial(self._open_events, stored)
        summary = open_trace().summary if stored.captures else open_summary(stored, reader.summary)
        return OpenRecording(name, summary, open_trace)

    @cached_property
    def _events(self) -> Events:
        return self._open_events(self._stored)

    def _open_events(self, stored: StoredRecording) -> Events:
        events, notes = open_events(stored, self._reader.trace), self._notes
        if self._job:
            _, whole = self._job
            rank = [digest.id for digest in whole.ranks.digests].index(stored.id)
            notes = [whole.shown_note(rank), *notes]
        events.add_notes(*notes)
        return events


def load(
    path: str | os.PathLike[str],
    *,
    run: str | None = None,
    worker: str | None = None,
    cycle: int | None = None,
    capture: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
) -> Profile:
    """Opens a trace, a summary or a folder. A URL such as `s3://bucket/run` works too.

    From a folder it takes the newest recording in which something ran, and a note says which.
    `run` (a subfolder), `worker` and `cycle` (counted from 1) narrow the choice.

    If that recording is one rank of a job, the step time, verdicts, findings and what-ifs are the
    job's, unless a file or a `worker` is named. `scheduler` is the address of a Dask cluster that
    reads the ranks.

    `capture` is a trace, or a folder of them, in which the replayed CUDA graphs were captured. By
    default it looks in the worker's other cycles and in `capture_traces` beside the trace.

    Raises:
        ModtimeError: The path cannot be read, or holds no such recording.
    """
    named = None if capture is None else locate(capture)
    return Profile(Wanted(locate(path), run, worker, cycle, named, scheduler), TraceReader())


def _opened(run: Profile | str | os.PathLike[str]) -> Profile:
    return run if isinstance(run, Profile) else load(run)


def _side(
    first: Profile | str | os.PathLike[str], more: Iterable[Profile | str | os.PathLike[str]]
) -> list[OpenRecording]:
    """A recording that is named twice counts once, as it is no evidence of its own spread."""
    if isinstance(more, Profile | str | os.PathLike):
        more = [more]
    distinct: dict[str, Profile] = {}
    for run in (first, *more):
        profile = _opened(run)
        location = profile.path if is_remote(profile.path) else os.path.realpath(profile.path)
        distinct.setdefault(summary_beside(location), profile)
    return [profile._recording() for profile in distinct.values()]


def _refuse_unasked() -> Events:
    raise ModtimeError("The trace is too large to read unasked. Use ops() or to_html().")
