"""One request's parameters, and the recording that they name."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from werkzeug.exceptions import BadRequest, NotFound
from werkzeug.wrappers import Request

from tb_modtime.analysis.compare.diff import Run
from tb_modtime.analysis.compare.ranks import Job
from tb_modtime.analysis.events import Events
from tb_modtime.analysis.selection import Selected, Selection
from tb_modtime.analysis.steps import choose_steps, steps_for_a_mean
from tb_modtime.analysis.summary import Summary
from tb_modtime.errors import ModtimeError
from tb_modtime.store.jobs import DIGESTS, EVENTS, SUMMARY, Jobs, Opened, Product
from tb_modtime.store.library import Library
from tb_modtime.store.peers import find_peers, job_of
from tb_modtime.store.recordings import Recording


class StillLoadingError(Exception):
    def __init__(self, fraction_read: float | None) -> None:
        self.fraction_read = fraction_read


class Query:
    """Opens only as much of the recording as the view asks for."""

    def __init__(self, request: Request, library: Library, jobs: Callable[[], Jobs]) -> None:
        self._arguments = request.args
        self._library = library
        self._jobs = jobs
        self.version = ""  # of the files as they were read, which they may have outgrown since

    def text(self, name: str, default: str = "") -> str:
        return self._arguments.get(name) or default

    def count(self, name: str, default: int | None = None) -> int:
        text = self.text(name, "" if default is None else str(default))
        if not re.fullmatch(r"[0-9]{1,15}", text):
            raise BadRequest(f"The {name} parameter must be a whole number.")
        return int(text)

    def microseconds(self, name: str) -> float:
        value = self._arguments.get(name, math.nan, float)
        if not abs(value) < 1e15:
            raise BadRequest(f"The {name} parameter must be a number of microseconds.")
        return value

    @cached_property
    def recording(self) -> Recording:
        return self._find("recording")

    @cached_property
    def summary(self) -> Summary:
        return self._open(SUMMARY, self.recording)[0]

    @cached_property
    def events(self) -> Events:
        return self._open(EVENTS, self.recording)[0]

    def run(self, parameter: str, steps: str) -> Run:
        """The recording that the parameter names, with its operators if they can be had."""
        recording = self._find(parameter)
        summary = self._open(SUMMARY, recording)[0]
        if summary.operators is None:
            with suppress(ModtimeError):
                summary = self._open(EVENTS, recording)[0].summary_with_operators
        return Run(recording.id, summary, steps or None)

    @property
    def job(self) -> Job:
        one = self.recording
        peers, notes = find_peers(self._library.last_listed(), one, one.cycle)
        return job_of(self._open(DIGESTS, *peers), one, notes)

    @cached_property
    def selection(self) -> Selection:
        """`rows` is for too many modules to name: hexadecimal, with bit N for the tree's Nth."""
        modules, rows = self._arguments.getlist("module"), self.text("rows", "0")
        if not re.fullmatch(r"[0-9a-f]+", rows):
            raise BadRequest("The rows parameter must be hexadecimal.")
        bits = reversed(f"{int(rows, 16):b}")
        modules += [
            it.path for it, bit in zip(self.summary.modules, bits, strict=False) if bit == "1"
        ]
        known = self.summary.steps
        chosen = choose_steps(known, steps_for_a_mean(known, self.text("steps") or None))
        steps = tuple(known[index].number for index in chosen)
        return Selection(tuple(filter(None, modules)), self.text("phase") or None, steps)

    @property
    def selected(self) -> Selected:
        return Selected(self.summary, self.selection)

    def _find(self, parameter: str) -> Recording:
        recording_id = self._arguments.get(parameter)
        if recording_id is None:
            raise BadRequest(f"The {parameter} parameter is missing.")
        recording = self._library.find(recording_id)
        if recording is None:
            raise NotFound(f"The log directory has no recording {recording_id!r}.")
        return recording

    def _open(self, product: Product[Opened], *recordings: Recording) -> list[Opened]:
        """Without `wait` the answer is the result, however long that takes."""
        text = self._arguments.get("wait")
        if text is not None and not re.fullmatch(r"[0-9]+(\.[0-9]*)?", text):
            raise BadRequest("The wait parameter must be a number of seconds.")
        job = self._jobs().job_for(product, *recordings, or_earlier=text is not None)
        opened = job.wait(None if text is None else float(text))
        if opened is None:
            raise StillLoadingError(job.fraction_read)
        self.version = job.recordings[0].version
        return opened
