"""Looks up the captures that fit a replay, without comparing it with each of them.

A server captures thousands of graphs, most of them alike. Those with one `Pattern` are compared as
one, and a pattern that names kernels is compared only with replays that ran them.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from tb_modtime.attribute.cuda_graphs.captures import Capture, CaptureFile
from tb_modtime.attribute.cuda_graphs.fit import Pattern, name_or_kind, objection, pattern_of
from tb_modtime.trace.columns import Ints
from tb_modtime.trace.numbering import Numbering
from tb_modtime.wording import counted

THIS_TRACE = "this trace"  # stands for the name of its file


@dataclass(frozen=True, eq=False)
class Candidate:
    capture: Capture
    file: str
    index: int  # on its shelf, which has the files one after the other

    @cached_property
    def layers(self) -> tuple[tuple[str, int], ...]:
        """The path and phase of each launch. Captures for several batch sizes agree in them."""
        rows = self.capture.rows
        paths = (rows[owner].path for owner in rows.owner[self.capture.row].tolist())
        return tuple(zip(paths, self.capture.phase.tolist(), strict=True))

    @property
    def modules(self) -> set[str]:
        """The paths at or above its layers, if they mean the same in the replay's trace."""
        capture, rows = self.capture, self.capture.rows
        if capture.has_stack_names and self.file != THIS_TRACE:
            return set()
        above = {row for launching in set(capture.row.tolist()) for row in rows.lineage(launching)}
        return {rows[row].path for row in above if rows.is_module[row]}


@dataclass(frozen=True, eq=False)
class Choice:
    """The candidates for a replay, of which there is at least one."""

    number: int  # the same for the same candidates of a shelf
    captures: int
    layer_sets: int
    _firsts: list[Candidate]  # it may go on with later candidates
    _own_firsts: int

    @property
    def first(self) -> Candidate:
        return self._firsts[0]

    def firsts(self) -> list[Candidate]:
        """The first candidate of each file for each set of layers, in their order."""
        return self._firsts[: self._own_firsts]


class Candidates:
    """In the order of their shelf. The first so many are a `Choice`, which is made only once."""

    def __init__(self, candidates: Iterable[Candidate], numbers: Numbering) -> None:
        self._all, self._numbers = list(candidates), numbers
        self._choices: list[Choice | None] = [None]  # by the number of candidates
        firsts: list[Candidate] = []
        files_of: defaultdict[object, set[str]] = defaultdict(set)  # by set of layers
        number = -1
        for count, each in enumerate(self._all, start=1):
            if each.file not in (files := files_of[each.layers]):
                files.add(each.file)
                firsts.append(each)
            number = numbers[number, each.index]
            self._choices.append(Choice(number, count, len(files_of), firsts, len(firsts)))

    def choice(self, ended_by_ns: int | None = None) -> Choice | None:
        """Of all, or of those that had ended by then. For that they must be of one process."""
        if ended_by_ns is None:
            return self._choices[-1]
        ended = bisect_right(self._all, ended_by_ns, key=lambda each: each.capture.end_ns)
        return self._choices[ended]

    def of_process(self, process: str) -> "Candidates":
        return self._by_process[process]

    def with_layers_in(self, module_path: str) -> "Candidates":
        return self._by_module[module_path]

    @cached_property
    def _by_module(self) -> dict[str, "Candidates"]:
        return self._by(lambda each: each.modules)

    @cached_property
    def _by_process(self) -> dict[str, "Candidates"]:
        return self._by(lambda each: [each.capture.process])

    def _by(self, keys_of: Callable[[Candidate], Iterable[str]]) -> dict[str, "Candidates"]:
        """Any other key has no candidates."""
        lists = defaultdict(list)
        for each in self._all:
            for key in keys_of(each):
                lists[key].append(each)
        found = {key: Candidates(own, self._numbers) for key, own in lists.items()}
        return defaultdict(lambda: Candidates((), self._numbers), found)


class Fits(NamedTuple):
    candidates: Candidates
    problem: str | None  # why there are none; None if the shelf is empty


class CaptureShelf:
    """The captures of some files."""

    def __init__(self, files: Sequence[CaptureFile], event_names: Sequence[str]) -> None:
        self._event_names, self._numbers = event_names, Numbering()
        alike: defaultdict[Pattern, list[Candidate]] = defaultdict(list)
        self._first_of_length: dict[int, Candidate] = {}
        captures = ((capture, file.name) for file in files for capture in file.captures)
        for index, (capture, file_name) in enumerate(captures):
            candidate = Candidate(capture, file_name, index)
            alike[pattern_of(capture)].append(candidate)
            self._first_of_length.setdefault(len(capture.launches), candidate)
        self._patterns, self._alike = list(alike), list(alike.values())
        self._index = _PatternIndex(self._patterns)
        self._of_events: dict[bytes, Fits] = {}
        self._of_patterns: dict[tuple[int, ...], Candidates] = {}

    def fits(self, names: Ints) -> Fits:
        """`names` are those of a replay's device events, in their order."""
        key = names.tobytes()
        if key not in self._of_events:
            events = [self._event_names[name] for name in names.tolist()]
            fitting = tuple(
                pattern
                for pattern in self._index.possible_for(events)
                if objection(self._patterns[pattern], events) is None
            )
            problem = None if fitting else self._problem(events)
            self._of_events[key] = Fits(self._candidates(fitting), problem)
        return self._of_events[key]

    def _candidates(self, patterns: tuple[int, ...]) -> Candidates:
        if patterns not in self._of_patterns:
            found = chain.from_iterable(self._alike[pattern] for pattern in patterns)
            in_order = sorted(found, key=lambda each: each.index)
            self._of_patterns[patterns] = Candidates(in_order, self._numbers)
        return self._of_patterns[patterns]

    def _problem(self, events: list[str]) -> str | None:
        if not self._first_of_length:
            return None
        if first := self._first_of_length.get(len(events)):
            against = objection(pattern_of(first.capture), events)
            return f"the capture in {first.file} is of another graph: {against}"
        nearest = min(self._first_of_length, key=lambda length: abs(length - len(events)))
        return (
            f"it ran {counted(len(events), 'device event')}, and the nearest capture, in "
            f"{self._first_of_length[nearest].file}, has {nearest:,}"
        )


class _PatternIndex:
    """Files each pattern under the most telling thing that a replay needs in order to fit it.

    That is all its kernels if it names them. Otherwise it is its length, together with its rarest
    Inductor operator, with whose name a kernel must begin.
    """

    def __init__(self, patterns: list[Pattern]) -> None:
        uses = Counter(name for pattern in patterns for name in set(pattern.inductor_operators))
        self._prefix_lengths = {0, *map(len, uses)}
        self._filed: dict[Hashable, list[int]] = {}
        for number, pattern in enumerate(patterns):
            rarest = min(pattern.inductor_operators, key=uses.__getitem__, default="")
            key = pattern.named_events or (len(pattern.kinds), rarest)
            self._filed.setdefault(key, []).append(number)

    def possible_for(self, events: list[str]) -> list[int]:
        """In ascending order."""
        prefixes = {event[:length] for event in set(events) for length in self._prefix_lengths}
        keys = [tuple(map(name_or_kind, events)), *((len(events), each) for each in prefixes)]
        return sorted(number for key in keys for number in self._filed.get(key, ()))
