"""The parts of a row's self time that deserve a label: fused kernels, and opaque regions."""

from collections import defaultdict
from typing import Literal

import msgspec
import numpy as np

from tb_modtime.analysis.values import percentage
from tb_modtime.attribute.attribution import Attribution
from tb_modtime.attribute.groups import Groups
from tb_modtime.attribute.intervals import Cover, Nesting, take
from tb_modtime.attribute.owners import Outside, Phase
from tb_modtime.trace.columns import MISSING, Amount, Ints, Mask, Role, Trace
from tb_modtime.trace.module_table import Module
from tb_modtime.trace.notes import Note

Kind = Literal["compiled", "torchscript", "graph", "kernel", "fused"]

_OPAQUE: dict[Kind, str] = {
    "compiled": "torch.compile region",
    "torchscript": "TorchScript region",
    "graph": "graph replay",
}
_NAMES_IN_A_LABEL = 4


class PartKind(msgspec.Struct, frozen=True):
    kind: Kind  # "kernel" is compiled code of one module, which needs no label
    modules: list[int]


class PartCells(msgspec.Struct, frozen=True):
    owner: list[int]
    phase: list[int]
    step: list[int]
    part: list[int]  # index into Parts.kinds
    host_ns: list[Amount]
    device_ns: list[Amount]


class Parts(msgspec.Struct, frozen=True):
    kinds: list[PartKind]
    cells: PartCells


class PartTimes(msgspec.Struct, frozen=True, gc=False):
    host_us: float
    device_us: float | None


class PartRow(msgspec.Struct, frozen=True):
    kind: Kind
    label: str
    modules: list[str]  # that a fused kernel covers
    forward: PartTimes
    backward: PartTimes
    recompute: PartTimes
    communication: PartTimes


def summarize_parts(trace: Trace, attribution: Attribution) -> Parts | None:
    spans, axis, scopes = trace.spans, attribution.axis, attribution.scopes
    regions, launches = map(spans.with_role, (Role.COMPILED_REGION, Role.GRAPH_LAUNCH))
    scripted = [
        it.parent for it in attribution.modules if it.unseen == "scripted" and it.parent is not None
    ]
    if not (len(regions) or len(launches) or scripted):
        return None
    host, device = attribution.host, attribution.device
    owner, phase, step, position, amount = (
        np.append(getattr(host, field), getattr(device, field))
        for field in ("owner", "phase", "step", "position", "amount")
    )
    graphs = Cover(axis.start[launches], axis.end[launches])
    nesting = Nesting(axis.start[regions], axis.end[regions])

    def is_directly_in_a_region(these: Ints) -> Mask:
        """After a graph break, a region can hold module calls that run as usual."""
        region_start = take(nesting.start, nesting.innermost(these))
        return region_start > take(scopes.nesting.start, scopes.nesting.innermost(these))

    scope = scopes.nesting.innermost(position)
    made_at = np.where(take(scopes.role, scope) == Role.NODE, take(scopes.creator, scope), MISSING)
    covered = take(scopes.covered, scope)
    rules: list[tuple[Mask, Ints | int]] = [
        (graphs.contains(position), 2),
        (covered != MISSING, len(_OPAQUE) + covered),
        (is_directly_in_a_region(position) | is_directly_in_a_region(take(axis.start, made_at)), 0),
        (np.isin(owner, scripted), 1),
    ]
    part = np.select([it for it, _ in rules], [it for _, it in rules], MISSING)
    rows = np.flatnonzero((part != MISSING) & (position != MISSING) & (owner != Outside.COMPILING))
    keys = [it[rows] for it in (owner, phase, step, part)]
    cells, on_host = Groups(*keys), rows < len(host.amount)
    sums = [cells.sum(amount[rows] * it) for it in (on_host, ~on_host)]
    kinds = [PartKind(kind, []) for kind in _OPAQUE]
    kinds += [PartKind("fused" if len(it) > 1 else "kernel", list(it)) for it in scopes.module_sets]
    return Parts(
        kinds, PartCells(*(it.tolist() for it in (*(key[cells.first] for key in keys), *sums)))
    )


def has_compiled_code(parts: Parts | None) -> bool:
    return parts is not None and any(parts.kinds[it].kind == "compiled" for it in parts.cells.part)


def owners_of_fused(parts: Parts | None, is_chosen: Mask, steps: list[int]) -> list[int]:
    """The modules above the chosen ones that own kernels which hold work of the chosen ones."""
    if parts is None:
        return []
    holds_chosen = np.array([is_chosen[it.modules].any() for it in parts.kinds], bool)
    cells = parts.cells
    owner, step, part = np.array([cells.owner, cells.step, cells.part], np.int64)
    owners: list[int] = np.unique(
        owner[holds_chosen[part] & ~is_chosen[owner] & np.isin(step, steps)]
    ).tolist()
    return owners


def part_rows(
    parts: Parts | None, modules: list[Module], steps: list[int], has_device: bool
) -> tuple[dict[int, list[PartRow]], list[Note]]:
    """By owner, the largest first. The note says how much of the compiled time was attributed."""
    if parts is None:
        return {}, []
    columns = np.array(msgspec.structs.astuple(parts.cells), np.int64)
    owner, phase, _, part, host_ns, device_ns = columns[:, np.isin(columns[2], steps)]
    groups = Groups(owner, part)
    times = np.zeros((len(groups), len(Phase), 2), np.int64)
    # The outside rows that have no phase, such as the optimizer, show their parts as forward.
    np.add.at(times, (groups.of_row, phase % Phase.NONE), np.column_stack((host_ns, device_ns)))
    weights = times[..., int(has_device)].sum(axis=1)

    kinds = [parts.kinds[it] for it in part[groups.first]]
    by_kind: defaultdict[Kind, int] = defaultdict(int)
    for kind, weight in zip(kinds, weights.tolist(), strict=True):
        by_kind[kind.kind] += weight
    attributed = by_kind["kernel"] + by_kind["fused"]

    rows: defaultdict[int, list[PartRow]] = defaultdict(list)
    for group in np.argsort(-weights, kind="stable"):
        kind, row = kinds[group], int(owner[groups.first[group]])
        if kind.kind != "kernel":
            label = _OPAQUE.get(kind.kind) or _fused_label(modules, row, kind.modules)
            label += ", not attributed" * bool(attributed and kind.kind == "compiled")
            forward, backward, recompute, communication, _ = (
                PartTimes(host / 1000, device / 1000 if has_device else None)
                for host, device in times[group].tolist()
            )
            paths = [modules[it].path for it in kind.modules]
            rows[row].append(
                PartRow(kind.kind, label, paths, forward, backward, recompute, communication)
            )
    whole = attributed + by_kind["compiled"]
    clock = "device" if has_device else "host"
    message = (
        f"{percentage(attributed, whole)} of the {clock} time in compiled regions is attributed "
        f"to modules. That includes {percentage(by_kind['fused'], whole)} in fused kernels."
    )
    return rows, [Note("compiled_share", message)] * bool(attributed)


def _fused_label(modules: list[Module], owner: int, covered: list[int]) -> str:
    prefix = f"{modules[owner].path}."
    names = ["itself" if it == owner else modules[it].path.removeprefix(prefix) for it in covered]
    more = len(names) - _NAMES_IN_A_LABEL
    return "fused: " + ", ".join(names[:_NAMES_IN_A_LABEL]) + f" and {more} more" * (more > 0)
