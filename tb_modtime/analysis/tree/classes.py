"""What a class holds: all its instances, of which only the outermost count for its totals."""

from typing import NamedTuple

from tb_modtime.analysis.tree.result import ModuleRow
from tb_modtime.analysis.tree.sums import Forest

_UNKNOWN_CLASS = "unknown class"


class ModuleClass(NamedTuple):
    name: str
    members: list[ModuleRow]
    inside: list[ModuleRow | None]  # for each member, the nearest member around it

    @property
    def outermost(self) -> list[ModuleRow]:
        return [row for row, around in zip(self.members, self.inside, strict=True) if not around]


def module_classes(forest: Forest) -> list[ModuleClass]:
    """In the order of their first instances."""
    classes: dict[str | None, ModuleClass] = {}
    lineage: list[ModuleRow] = []
    for depth, row in forest.walk(forest.tops):
        del lineage[depth:]
        name = row.class_name
        found = classes.setdefault(name, ModuleClass(name or _UNKNOWN_CLASS, [], []))
        found.members.append(row)
        found.inside.append(next((up for up in reversed(lineage) if up.class_name == name), None))
        lineage.append(row)
    return list(classes.values())
