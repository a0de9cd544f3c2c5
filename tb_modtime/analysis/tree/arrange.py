"""The tree's data, sorted and pruned by its options."""

from collections import defaultdict
from collections.abc import Callable

from tb_modtime.analysis.tree.result import ModuleRow, ModuleTree
from tb_modtime.model.measurements import Clock
from tb_modtime.options.common import choose_clock
from tb_modtime.options.tree import TreeOptions, TreeSort


def clock_of(tree: ModuleTree, options: TreeOptions) -> Clock:
    return choose_clock(options.clock, has_device=tree.total.device_us is not None)


def least_us(tree: ModuleTree, options: TreeOptions) -> float:
    """The time that a row needs to pass the threshold."""
    return tree.whole_us(clock_of(tree, options)) * options.threshold / 100


def arrange(tree: ModuleTree, options: TreeOptions) -> list[tuple[int, ModuleRow]]:
    """The rows to show with their depth, each followed by its descendants.

    Roots have depth 0, or the outermost of the selected modules.
    """
    clock, threshold_us = clock_of(tree, options), least_us(tree, options)
    children: dict[str | None, list[ModuleRow]] = defaultdict(list)
    matches = set(tree.selected.matches) if tree.selected else None
    for row in sorted(tree.modules, key=weight(options.sort, clock), reverse=True):
        if row.total_us(clock) < threshold_us:
            continue
        if matches is not None and row.path in matches:
            children[None].append(row)
        elif matches is None or row.parent is not None:
            children[row.parent].append(row)

    rows = []
    pending = [(0, root) for root in reversed(children[None])]
    while pending:
        level, row = pending.pop()
        rows.append((level, row))
        if options.depth is None or level < options.depth:
            pending.extend((level + 1, child) for child in reversed(children[row.path]))
    return rows


def weight(sort: TreeSort, clock: Clock) -> Callable[[ModuleRow], float]:
    weights: dict[TreeSort, Callable[[ModuleRow], float]] = {
        "model": lambda row: 0,
        "total": lambda row: row.total_us(clock),
        "self": lambda row: row.self_us(clock),
        "forward": lambda row: row.phase_us("forward", clock),
        "backward": lambda row: row.phase_us("backward", clock),
        "critical": lambda row: row.total_us("critical"),
        "calls": lambda row: row.calls or 0,
        "parameters": lambda row: row.parameters or 0,
        "flops": lambda row: row.count("flops") or 0,
        "headroom": lambda row: row.headroom_us() or 0,
    }
    return weights[sort]
