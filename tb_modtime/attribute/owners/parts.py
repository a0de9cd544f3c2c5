"""Divides the self time of rows into parts: ranges, functions, fused kernels and opaque regions."""

from dataclasses import replace
from typing import get_args

import numpy as np

from tb_modtime.attribute.owners.locator import Locator
from tb_modtime.attribute.owners.scopes import Scopes
from tb_modtime.attribute.owners.trails import Trails
from tb_modtime.attribute.time.intervals import Axis, Cover, Nesting
from tb_modtime.attribute.time.slices import Slices
from tb_modtime.model.arrays import Groups, follow_to_end, take
from tb_modtime.model.measurements import Phase
from tb_modtime.model.rows import Outside, RegionName, Row, Rows
from tb_modtime.trace.columns import MISSING, Ints, Mask, Role, Trace

_REGIONS: tuple[RegionName, ...] = get_args(RegionName)
_NEVER_DIVIDED = (Outside.COMPILING, Outside.BEFORE_RECORDING)


def with_parts(
    trace: Trace,
    axis: Axis,
    scopes: Scopes,
    locator: Locator,
    trails: Trails,
    rows: Rows,
    on_host: list[Slices],
    device: Slices,
) -> tuple[Rows, list[Slices]]:
    """Adds the parts to the rows, and moves each slice from its owner to its part.

    A fused kernel or a region is one row, whichever ranges and functions are open in it.
    """
    slices = [*on_host, device]
    row = np.concatenate([each.row for each in slices])
    position = np.concatenate([each.position for each in slices])
    ends = np.cumsum([len(each.row) for each in on_host])
    opaque = _opaque_parts(trace, axis, scopes, rows, row, position)
    opaque[: ends[-1]][row[: ends[-1]] == Outside.OTHER] = MISSING
    all_trails = _trails(axis, scopes, trails, row, locator.on_behalf_of(position))
    all_trails[:, opaque != MISSING] = 0
    is_divided = ((opaque != MISSING) | all_trails.any(axis=0)) & ~np.isin(row, _NEVER_DIVIDED)
    if not is_divided.any():
        return rows, slices

    keys = [column[is_divided] for column in (row, opaque, *all_trails)]
    groups = Groups(*keys)
    index_of: dict[Row, int] = {}

    def add(part: Row) -> int:
        return index_of.setdefault(part, len(rows) + len(index_of))

    part_of_group = []
    for part, number, *own_trails in np.column_stack(keys)[groups.first].tolist():
        if number != MISSING:
            part = add(_opaque_row(part, number, scopes))
        for trail in own_trails:
            for kind, name in trails.labels(trail):
                part = add(Row(kind=kind, parent=part, name=name))
        part_of_group.append(part)
    row[is_divided] = np.array(part_of_group)[groups.of_entry]
    moved = [replace(each, row=new) for each, new in zip(slices, np.split(row, ends), strict=True)]
    return Rows([*rows, *index_of]), moved


def _trails(axis: Axis, scopes: Scopes, trails: Trails, owner: Ints, position: Ints) -> Ints:
    """The trails that label each position, outermost first.

    They are those of the reentrant checkpoint that made the node, of the node's forward operator,
    and of the position itself. Mostly two of the three are empty.
    """
    if trails.are_all_empty:
        return np.zeros((0, len(position)), np.int64)
    is_node = np.isin(scopes.role, (Role.NODE, Role.ACCUMULATE_GRAD))
    is_recomputation = (scopes.role == Role.NONE) & (scopes.phase == Phase.RECOMPUTE)
    made_at = np.where(is_node | is_recomputation, take(axis.start, scopes.creator), MISSING)
    # Under double backward a node is made in another node, and follows that one's forward.
    made_in = scopes.nesting.innermost(made_at)
    is_second_order = np.append(is_node, False)[made_in]
    first_order = follow_to_end(np.where(is_second_order, made_in, np.arange(len(made_in))))
    of_creator = trails.at(take(made_at, first_order))
    of_checkpoint = take(np.where(is_recomputation, of_creator, 0), made_in, 0)

    scope = scopes.nesting.innermost(position)
    scope[take(scopes.owner, scope) != owner] = (
        MISSING  # such as a gradient sync that a node starts
    )
    return np.stack(
        [take(of_checkpoint, scope, 0), take(of_creator, scope, 0), trails.at(position)]
    )


def _opaque_parts(
    trace: Trace, axis: Axis, scopes: Scopes, rows: Rows, owner: Ints, position: Ints
) -> Ints:
    """The part at each position, or MISSING. Regions are numbered first, then sets of modules."""
    regions, launches = map(trace.spans.with_role, (Role.COMPILED_REGION, Role.GRAPH_LAUNCH))
    scripted = [row.parent for row in rows if row.unseen == "scripted" and row.parent is not None]
    if not (len(regions) or len(launches) or scripted):
        return np.full(len(position), MISSING)
    graphs = Cover(axis.start[launches], axis.end[launches])
    nesting = Nesting(axis.start[regions], axis.end[regions])

    def is_directly_in_a_region(position: Ints) -> Mask:
        """After a graph break, a region can hold module calls that run as usual."""
        region_start = take(nesting.start, nesting.innermost(position))
        return region_start > take(scopes.nesting.start, scopes.nesting.innermost(position))

    scope = scopes.nesting.innermost(position)
    creator = np.where(take(scopes.role, scope) == Role.NODE, take(scopes.creator, scope), MISSING)
    is_compiled = is_directly_in_a_region(position)
    is_compiled |= is_directly_in_a_region(take(axis.start, creator))
    covered = take(scopes.covered, scope)
    rules: list[tuple[Mask, Ints | int]] = [
        (graphs.contains(position), _REGIONS.index("graph")),
        (covered != MISSING, len(_REGIONS) + covered),
        (is_compiled, _REGIONS.index("compiled")),
        (np.isin(owner, scripted), _REGIONS.index("torchscript")),
    ]
    return np.select([applies for applies, _ in rules], [number for _, number in rules], MISSING)


def _opaque_row(owner: int, number: int, scopes: Scopes) -> Row:
    if number < len(_REGIONS):
        return Row(kind="region", parent=owner, name=_REGIONS[number])
    return Row(kind="fused", parent=owner, covers=scopes.module_sets[number - len(_REGIONS)])
