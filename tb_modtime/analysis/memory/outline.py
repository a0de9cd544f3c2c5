"""Memory by module, nested and folded by the tree's rules."""

import msgspec

from tb_modtime.analysis.memory.by_module import (
    MemoryRow,
    SelectedMemory,
    memory_by_module,
    nested,
)
from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.tree.figures import module_forest
from tb_modtime.analysis.tree.outline import Outline, OutlineRow, Yardstick
from tb_modtime.analysis.tree.result import ModuleRow
from tb_modtime.options.memory import MemoryOutlineOptions

_LEAST_EXCESS_OF_PEAK = 0.001  # the last digit of the column "Of peak"
_ALLOCATION_FIELDS = [
    field
    for field in MemoryRow.__struct_fields__
    if field.endswith("_bytes") and field != "parameter_bytes"
]


class MemoryOutline:
    """A module stays out of its fold if it far exceeds its twins in any column of the table."""

    def __init__(self, memory: SelectedMemory, options: MemoryOutlineOptions) -> None:
        self._by_path = {row.path: row for row in memory.figures.modules}
        self._forest = module_forest(memory.selected)
        peak = memory.figures.peak
        least_bytes = _LEAST_EXCESS_OF_PEAK * peak.allocated_bytes if peak else 0
        yardstick = Yardstick(self._measures, self._has_own, least_excess=least_bytes)
        self.outline = Outline(self._forest, yardstick, depth=options.depth, unfold=options.unfold)

    def sum(self, row: OutlineRow) -> MemoryRow:
        """Of the row's modules, under the first one's names."""
        members = [self._by_path[module.path] for module in row.modules]
        if len(members) == 1:
            return members[0]
        sums: dict[str, int | None] = {}
        for field in _ALLOCATION_FIELDS:
            # What a module without a span allocates counts for an ancestor, so it is not missing.
            known = [size for member in members if (size := getattr(member, field)) is not None]
            sums[field] = sum(known) if known else None
        sizes = [member.parameter_bytes for member in members]
        is_known = None not in sizes and self._forest.parameters(row.modules) is not None
        sums["parameter_bytes"] = sum(size or 0 for size in sizes) if is_known else None
        return msgspec.structs.replace(members[0], **sums)

    def _measures(self, module: ModuleRow) -> list[list[int]]:
        row = self._by_path[module.path]
        sizes = (
            *(row.parameter_bytes, row.retained_bytes, row.peak_bytes),
            *(row.allocated_bytes, row.forward_allocated_bytes, row.backward_allocated_bytes),
        )
        return [[size or 0] for size in sizes]

    def _has_own(self, module: ModuleRow) -> bool:
        row = self._by_path[module.path]
        return bool(row.retained_self_bytes or row.peak_self_bytes)


class NestedMemoryRow(msgspec.Struct, frozen=True, gc=False):
    label: str  # below the row above, such as `layers.0-11`
    path: str  # the labels from the root on, such as `Net.layers.0-11.fc`
    members: list[str]  # the paths of the modules that it adds up
    repeats: int  # how many siblings were folded into it
    stands_out: bool
    indent: int
    sizes: MemoryRow


class NestedMemory(msgspec.Struct, frozen=True):
    """The rows that the terminal prints, for the tab."""

    rows: list[NestedMemoryRow]
    deepest: int  # the depth that shows all modules


def nested_memory(subject: Subject, options: MemoryOutlineOptions) -> NestedMemory:
    figures = memory_by_module(subject.selected, options.device)
    memory = MemoryOutline(SelectedMemory(figures, subject.selected), options)
    rows, paths = [], [memory.outline.prefix]  # of the rows above, by indent
    for row in memory.outline.rows:
        above = paths[row.indent]
        path = f"{above}.{row.name}" if above else row.name
        paths[row.indent + 1 :] = [path]
        members = [module.path for module in row.modules]
        label = row.name if row.indent else path
        rows.append(
            NestedMemoryRow(
                label, path, members, row.repeats, row.stands_out, row.indent, memory.sum(row)
            )
        )
    return NestedMemory(rows, max((depth for depth, _ in nested(figures.modules)), default=0))
