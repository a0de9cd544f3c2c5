"""`load` and what it returns."""

import os
from collections.abc import Callable
from typing import Any

import msgspec

from tb_modtime.analysis.arrange import Clock, Options, Sort, arrange
from tb_modtime.analysis.selection import StepChoice, steps_for_a_mean
from tb_modtime.analysis.summary import Summary
from tb_modtime.analysis.tree import module_tree
from tb_modtime.errors import ModtimeError
from tb_modtime.processes import no_progress
from tb_modtime.render.table import Line
from tb_modtime.render.tree import tree_csv, tree_lines
from tb_modtime.store.choice import choose_recording
from tb_modtime.store.files import File
from tb_modtime.store.folders import locate
from tb_modtime.store.recordings import open_recording, summarize_trace


class Tree:
    """The module tree. Prints as a table of means per step. Made by `Profile.tree`."""

    def __init__(self, summary: Summary, steps: StepChoice, options: Options) -> None:
        self._options = options
        self._summed = self._averaged = module_tree(summary, steps)
        if steps is None and self._summed.idle_steps:
            self._averaged = module_tree(summary, steps_for_a_mean(summary.steps, None))
        rows = [row for _, row in arrange(self._summed, options)]
        self._summed = msgspec.structs.replace(self._summed, modules=rows)

    def to_dict(self) -> dict[str, Any]:
        """The same as the JSON: microseconds summed over the steps, for both clocks."""
        result: dict[str, Any] = msgspec.to_builtins(self._summed)
        return result

    def to_json(self) -> str:
        return msgspec.json.format(msgspec.json.encode(self._summed)).decode()

    def to_csv(self) -> str:
        return tree_csv(self._summed)

    def _lines(self) -> list[Line]:
        return tree_lines(self._averaged, self._options)

    def __repr__(self) -> str:
        return "\n".join(line.text for line in self._lines())


class Profile:
    """One cycle of one worker. Prints as its tree. Made by `load`."""

    def __init__(self, path: str, summary: Summary) -> None:
        self.path = path
        self._summary = summary

    @property
    def steps(self) -> list[int]:
        """The N of each `ProfilerStep#N`, or `[0]` for a trace without steps."""
        return [step.number for step in self._summary.steps]

    def tree(
        self,
        *,
        steps: StepChoice = None,
        clock: Clock | None = None,
        sort: Sort = "model",
        depth: int | None = None,
        threshold: float = 0,
    ) -> Tree:
        """Forward and backward time of each module.

        Args:
            steps: A step number, several, or text such as `"3,5-8"`. By default all, but
                the printed means leave out steps in which the model did not run.
            clock: What to print, sort and prune by. By default device time if it was recorded.
            sort: The order of siblings: the model's own, or the largest figure first.
            depth: Leave out modules more than this many levels below a root.
            threshold: Leave out modules with less than this percentage of the step.
        """
        try:
            return Tree(self._summary, steps, Options(clock, sort, depth, threshold))
        except ModtimeError as error:
            raise ModtimeError(f"{self.path}: {error}") from None

    def __repr__(self) -> str:
        return repr(self.tree())


def load(
    path: str | os.PathLike[str],
    *,
    run: str | None = None,
    worker: str | None = None,
    cycle: int | None = None,
) -> Profile:
    """Opens a trace, a summary or a folder. A URL such as `s3://bucket/run` works too.

    From a folder it takes the newest recording in which something ran, and a note says which.
    `run` (a subfolder), `worker` and `cycle` (counted from 1) narrow the choice.

    Raises:
        ModtimeError: The path cannot be read, or holds no such recording.
    """
    return open_profile(path, run, worker, cycle, lambda file: summarize_trace(file, no_progress))


def open_profile(
    path: str | os.PathLike[str],
    run: str | None,
    worker: str | None,
    cycle: int | None,
    read: Callable[[File], Summary],
) -> Profile:
    recording, notes = choose_recording(locate(path), run, worker, cycle)
    summary = open_recording(recording, read)
    return Profile(
        recording.location, msgspec.structs.replace(summary, notes=[*notes, *summary.notes])
    )
