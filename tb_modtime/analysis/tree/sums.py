"""Adds up the rows of several modules: repeated layers, a class, or the matches of a pattern."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, TypeVar

import msgspec

from tb_modtime.analysis.tree.rate import rate_of
from tb_modtime.analysis.tree.result import (
    ModuleRow,
    ModuleTree,
    PartRow,
    PartTimes,
    PhaseTimes,
)
from tb_modtime.model.measurements import PHASES, Clock

Times = TypeVar("Times", PhaseTimes, PartTimes)
ParameterField = Literal["parameters", "trainable_parameters"]


class Forest:
    """The modules of a tree, by their parent."""

    def __init__(
        self, modules: list[ModuleRow], top_paths: list[str], peak_tflops: float | None = None
    ) -> None:
        self._peak_tflops = peak_tflops
        self._ties: dict[tuple[str, ParameterField], bool] = {}
        self.by_path = {row.path: row for row in modules}
        self.tops = [self.by_path[path] for path in top_paths]
        self.children: dict[str | None, list[ModuleRow]] = defaultdict(list)
        for row in modules:
            self.children[row.parent].append(row)

    @classmethod
    def of(cls, tree: ModuleTree, peak_tflops: float | None = None) -> "Forest":
        """Its tops are the outermost of the selected modules, or else the roots."""
        roots = [row.path for row in tree.modules if row.parent is None]
        return cls(tree.modules, tree.selected.matches if tree.selected else roots, peak_tflops)

    def walk(self, tops: Sequence[ModuleRow]) -> Iterator[tuple[int, ModuleRow]]:
        """Each row with its depth below `tops`, followed by its descendants."""
        pending = [(0, top) for top in reversed(tops)]
        while pending:
            depth, row = pending.pop()
            yield depth, row
            if children := self.children.get(row.path):
                pending += [(depth + 1, child) for child in reversed(children)]

    def sum(self, rows: Sequence[ModuleRow]) -> ModuleRow:
        """It has the first row's names. None of the rows may lie below another."""
        if len(rows) == 1:
            return rows[0]
        # The time of a module that cannot be seen counts for an ancestor, so it is not missing.
        seen = [row for row in rows if row.forward.host_us is not None] or rows
        phases = {phase: _sum_times([getattr(row, phase) for row in seen]) for phase in PHASES}
        ran = next((row for row in seen if "forward" not in row.reasons), seen[0])
        return msgspec.structs.replace(
            rows[0],
            **phases,
            calls=known_sum(row.calls for row in seen),
            parameters=self.parameters(rows),
            trainable_parameters=self.parameters(rows, "trainable_parameters"),
            reasons={
                phase: reason
                for phase, reason in ran.reasons.items()
                if all(phase in row.reasons for row in rows)
            },
            is_blank=all(row.is_blank for row in rows),
            shared=all(row.shared for row in rows),
            rate=rate_of(list(phases.values()), self._peak_tflops),
            parts=_merged_parts([part for row in rows for part in row.parts]),
        )

    def parameters(
        self, rows: Sequence[ModuleRow], field: ParameterField = "parameters"
    ) -> int | None:
        """None if two of the rows may hold the same weights, as the tree cannot tell which."""
        holders = [row for row in rows if getattr(row, field)]
        branches: Counter[str | None] = Counter()  # of each ancestor: its children with a holder
        for row in holders:
            while row.parent is not None and not branches[row.parent]:
                branches[row.parent] += 1
                row = self.by_path[row.parent]
            branches[row.parent] += 1
        for ancestor in (path for path, count in branches.items() if count > 1):
            if ancestor is None:
                may_overlap = sum(row.shared for row in holders) > 1
            else:
                may_overlap = self._has_tied_children(ancestor, field)
            if may_overlap:
                return None
        count: int | None = known_sum(getattr(row, field) for row in rows)
        return count

    def _has_tied_children(self, path: str, field: ParameterField) -> bool:
        """A parent counts tied weights once, so it then has fewer than its children together."""
        if (path, field) not in self._ties:
            below = sum(getattr(child, field) or 0 for child in self.children[path])
            self._ties[path, field] = below > (getattr(self.by_path[path], field) or 0)
        return self._ties[path, field]


def known_sum(values: Iterable[Any]) -> Any:
    """None if any is None. Times are whole nanoseconds, which rounding restores."""
    values = list(values)
    return None if None in values else round(sum(values), 3)


def _sum_times(times: list[Times]) -> Times:
    return type(times[0])(*map(known_sum, zip(*map(msgspec.structs.astuple, times), strict=True)))


def _merged_parts(parts: list[PartRow]) -> list[PartRow]:
    """By label. Each is followed by those inside it, the largest first."""
    twins = defaultdict(list)
    for part in parts:
        twins[(*part.parents, part.label)].append(part)
    merged = {
        labels: msgspec.structs.replace(
            same[0],
            **{phase: _sum_times([getattr(part, phase) for part in same]) for phase in PHASES},
        )
        for labels, same in twins.items()
    }
    has_device = any(part.forward.device_us is not None for part in parts)
    clock: Clock = "device" if has_device else "host"
    inside = defaultdict(list)
    for labels in sorted(merged, key=lambda labels: merged[labels].total_us(clock)):
        inside[labels[:-1]].append(labels)
    ordered, pending = [], inside[()]
    while pending:
        labels = pending.pop()
        ordered.append(merged[labels])
        pending += inside[labels]
    return ordered
