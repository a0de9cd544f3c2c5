"""The tree's outline by time, and which of its parts are large enough to list."""

from functools import cache
from operator import attrgetter

from tb_modtime.analysis.tree.arrange import clock_of, least_us, weight
from tb_modtime.analysis.tree.outline import Outline, Yardstick
from tb_modtime.analysis.tree.result import ModuleTree, PartRow
from tb_modtime.analysis.tree.sums import Forest
from tb_modtime.model.measurements import PHASES, Clock
from tb_modtime.options.tree import TreeOptions

MINOR_SHARE = 0.01  # with stacks, most modules call a few tiny functions


def time_outline(tree: ModuleTree, forest: Forest, options: TreeOptions) -> Outline:
    """A module stands out by its total, forward or backward time.

    With a device that holds on the critical clock too, whose column is beside the chosen one's.
    """
    clock, threshold_us = clock_of(tree, options), least_us(tree, options)
    clocks: list[Clock] = [clock]
    if tree.total.device_us is not None and clock != "critical":
        clocks.append("critical")

    by_phase = [attrgetter(*(f"{phase}.{each}_us" for phase in PHASES)) for each in clocks]

    @cache
    def times_us(path: str) -> list[tuple[float, float, float]]:
        phases_us = (times_of(forest.by_path[path]) for times_of in by_phase)
        return [(0, 0, 0) if None in us else (sum(us), us[0], us[1]) for us in phases_us]

    yardstick = Yardstick(lambda row: times_us(row.path), lambda row: any(map(row.self_us, clocks)))
    if options.sort != "model":
        weight_of = weight(options.sort, clock)
        yardstick = yardstick._replace(weight=lambda rows: weight_of(forest.sum(rows)))
    if threshold_us:
        yardstick = yardstick._replace(
            is_shown=lambda rows: forest.sum(rows).total_us(clock) >= threshold_us
        )
    return Outline(forest, yardstick, depth=options.depth, unfold=options.unfold)


class PartSizes:
    """A part's size is its share of the clock's time or of the step, whichever is larger."""

    def __init__(self, tree: ModuleTree, clock: Clock) -> None:
        clocks: tuple[Clock, Clock] = (clock, "critical")
        self._wholes_us = {each: tree.whole_us(each) or 1 for each in clocks}

    def share(self, part: PartRow) -> float:
        return max(part.total_us(clock) / whole_us for clock, whole_us in self._wholes_us.items())

    def is_minor(self, part: PartRow) -> bool:
        return part.kind == "function" and self.share(part) < MINOR_SHARE
