"""Lays the modules of two runs side by side.

Modules are matched by path, without wrappers. Numbered siblings are aligned by their order and
their whole subtrees, so that an inserted layer shifts no other.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tb_modtime.analysis.compare.sequences import Layer, can_align, cheapest_alignment
from tb_modtime.analysis.compare.structure import Structures, family_of
from tb_modtime.analysis.steps import Samples
from tb_modtime.model.rows import OUTSIDE_ROWS, Row, Rows
from tb_modtime.trace.columns import Ints

# Our own traces have no rows for these. Those that are named by the Python tracer do.
_WRAPPER_CLASSES = (
    *("DistributedDataParallel", "DataParallel", "FullyShardedDataParallel"),
    *("CheckpointWrapper", "OffloadWrapper", "OptimizedModule"),
)

_FLOPS_TOLERANCE, _TIME_TOLERANCE = 0.01, 1 / 3

Pair = tuple[Row | None, Row | None]  # a module in the base and in the new run, where they have it


@dataclass
class _Module:
    """A module of one run, in a tree without wrappers."""

    row: Row  # with its path in that tree
    own_path: str  # in the run's own tree
    children: dict[str, "_Module"] = field(default_factory=dict)  # by name
    layer: Layer = field(init=False)
    aligned_row: int = 0  # the row that gets its time


_Match = tuple[_Module | None, _Module | None]


class Alignment(NamedTuple):
    rows: Rows  # of both runs together
    pairs: dict[int, Pair]  # for each module among them
    new_paths: dict[int, str]  # in the new run's own tree, for each module that it has
    by_side: list[Ints]  # where each run's rows go among them
    is_guessed: bool = False  # a layer was added or removed, and the runs do not prove which
    counts: dict[int, int] | None = None  # once folded: how many modules each row is the sum of


class Work(NamedTuple):
    """One run's totals per step, by row."""

    forward_flops: Samples | None  # None if shapes were not recorded
    time_ns: Samples


def align(base: Rows, new: Rows, work: tuple[Work, Work] | None = None) -> Alignment:
    """A module that one run cannot see, as in a compiled region, counts for its parent in both."""
    (old_roots, old_by_row), (new_roots, new_by_row) = map(_without_wrappers, (base, new))
    structures = Structures(base, new)
    flops = [each.forward_flops for each in work or () if each.forward_flops is not None]
    amounts, tolerance = [np.zeros(len(base)), np.zeros(len(new))], _FLOPS_TOLERANCE
    if has_flops := len(flops) == 2:
        amounts = flops
    elif work and not structures.have_parameters:  # time is what is compared, so it comes last
        amounts, tolerance = [each.time_ns for each in work], _TIME_TOLERANCE
    for run, by_row, amount in zip((base, new), (old_by_row, new_by_row), amounts, strict=True):
        _describe(run, by_row, structures, amount, tolerance)
    is_guessed = False
    rows, pairs, new_paths = list(OUTSIDE_ROWS), {}, {}
    pending: list[tuple[_Match, int | None, int | None]] = [
        (match, None, None) for match in reversed(_match_roots(old_roots, new_roots))
    ]
    while pending:
        (old, young), parent, timed_parent = pending.pop()
        index, sides = len(rows), [side for side in (old, young) if side]
        name = sides[-1].row.name
        path = name if parent is None else f"{rows[parent].path}.{name}"
        unseen = next((side.row.unseen for side in sides if side.row.unseen), None)
        rows.append(Row(kind="module", parent=parent, name=name, path=path, unseen=unseen))
        pairs[index] = old.row if old else None, young.row if young else None
        if young:
            new_paths[index] = young.own_path
        timed = timed_parent if unseen and timed_parent else index
        for side in sides:
            side.aligned_row = timed
        matches = _match_siblings(old.children if old else {}, young.children if young else {})
        is_guessed |= not structures.have_parameters and _could_be_another(
            matches, has_flops=has_flops
        )
        pending += ((match, index, timed) for match in reversed(matches))
    by_run = [  # the outside rows are the same in every table
        np.array([by_row[row].aligned_row if row in by_row else row for row in run.owner.tolist()])
        for run, by_row in ((base, old_by_row), (new, new_by_row))
    ]
    return Alignment(Rows(rows), pairs, new_paths, by_run, is_guessed)


def _describe(
    rows: Rows, by_row: dict[int, _Module], structures: Structures, work: Samples, tolerance: float
) -> None:
    """Sets each module's `layer`, children first."""
    # Wrappers can merge several rows into one module. Its first row is before all its children's.
    for index, row in reversed(rows.modules.items()):
        if (module := by_row[index]).own_path == row.path:
            children = [(child.row, child.layer.structure) for child in module.children.values()]
            structure = structures.of(row, children)
            module.layer = Layer(row.name, family_of(row), structure, float(work[index]), tolerance)


def _could_be_another(matches: list[_Match], *, has_flops: bool) -> bool:
    """Whether a module that only one run has looks like a pair that equal FLOPs do not confirm."""
    doubtful = {
        (new.layer.family, new.layer.structure)
        for old, new in matches
        if old and new and not (has_flops and old.layer.does_the_work_of(new.layer))
    }
    alone = (side for match in matches if not all(match) for side in match if side)
    return any((side.layer.family, side.layer.structure) in doubtful for side in alone)


def _match_roots(base: dict[str, _Module], new: dict[str, _Module]) -> list[_Match]:
    """A root was renamed if each run has one that the other lacks, and those share a child."""
    gone = [root for name, root in base.items() if name not in new]
    added = [root for name, root in new.items() if name not in base]
    if len(gone) == len(added) == 1 and gone[0].children.keys() & added[0].children.keys():
        return [(base.get(name, gone[0]), root) for name, root in new.items()]
    return [(base.get(name), new.get(name)) for name in new | base]


def _match_siblings(base: dict[str, _Module], new: dict[str, _Module]) -> list[_Match]:
    """By name and in the new run's order, unless numbered siblings may have shifted."""
    by_name = [(base.get(name), new.get(name)) for name in new | base]
    # A position can shift unnoticed. A name such as `block2` is trusted while none came or went.
    families = {
        (),
        *(side.layer.family for match in by_name if not all(match) for side in match if side),
    }
    old, young = (
        [
            module
            for module in side.values()
            if _is_numbered(module) and module.layer.family in families
        ]
        for side in (base, new)
    )
    names_fit = all(a and b and a.layer.structure is b.layer.structure for a, b in by_name)
    if names_fit or not can_align(len(old), len(young)):
        return by_name
    layers = (tuple(module.layer for module in side) for side in (old, young))
    return _with_the_named(
        [
            (None if i is None else old[i], None if j is None else young[j])
            for i, j in cheapest_alignment(*layers)
        ],
        base,
        new,
    )


def _with_the_named(
    aligned: list[_Match], base: dict[str, _Module], new: dict[str, _Module]
) -> list[_Match]:
    """Matches the other siblings by name. Those of the new run keep their place among the rest."""
    named_base = dict(base)
    ending_with: dict[str, list[_Match]] = {}  # by the name in the new run
    waiting: list[_Match] = []
    for old, young in aligned:
        waiting.append((old, young))
        if old:
            del named_base[old.row.name]
        if young:
            ending_with[young.row.name], waiting = waiting, []
    matches: list[_Match] = []
    for name, module in new.items():
        matches += ending_with.get(name) or [(named_base.pop(name, None), module)]
    return [*matches, *waiting, *((module, None) for module in named_base.values())]


def _is_numbered(module: _Module) -> bool:
    """Without its class, nothing but the name is known of a module."""
    return bool(module.row.class_name) and any(map(str.isdigit, module.row.name))


def _without_wrappers(rows: Rows) -> tuple[dict[str, _Module], dict[int, _Module]]:
    """The roots by name, and the module of each row. A wrapper counts as the one that it wraps."""
    roots: dict[str, _Module] = {}
    by_row: dict[int, _Module] = {}
    first_child = {row.parent: index for index, row in reversed(rows.modules.items())}
    wrappers = []
    # For each row, where its children go, and what their paths begin with.
    below: dict[int | None, tuple[dict[str, _Module], str]] = {None: (roots, "")}
    for index, row in rows.modules.items():
        siblings, prefix = below[index] = below[row.parent]
        if row.class_name in _WRAPPER_CLASSES and index in first_child:
            wrappers.append(index)
        else:
            path = prefix + row.name
            by_row[index] = siblings.setdefault(
                row.name, _Module(replace(row, path=path), row.path)
            )
            below[index] = by_row[index].children, f"{path}."
    for wrapper in reversed(wrappers):
        by_row[wrapper] = by_row[first_child[wrapper]]
    return roots, by_row
