"""The parts of a row's self time, as the tree shows them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from tb_modtime.analysis.tree.labels import PartLabels, merged_parts
from tb_modtime.analysis.tree.result import PartKind, PartRow, PartTimes
from tb_modtime.model.measurements import PHASES, Clock, Phase
from tb_modtime.model.rows import Outside, Rows
from tb_modtime.notes.note import Note
from tb_modtime.notes.tree import compiled_share
from tb_modtime.trace.columns import Ints, Mask

_ONLY_FORWARD = len(PHASES)  # a column after those of the phases


@dataclass
class _Node:
    """A part, or several that have the same labels around them."""

    rows: list[int] = field(default_factory=list)
    inside: "dict[object, _Node]" = field(default_factory=dict)


class TreeParts:
    """`own_ns` and `total_ns` are indexed by row and phase. `has_run` includes the rows below."""

    def __init__(
        self, rows: Rows, own_ns: dict[Clock, Ints], total_ns: dict[Clock, Ints], has_run: Mask
    ) -> None:
        self._rows, self._labels = rows, PartLabels(rows, has_run)
        self.are_loose_rows_merged = bool(merged_parts(rows, has_run).any())
        self._clock: Clock = "device" if "device" in own_ns else "host"
        self._own_ns = {clock: _in_shown_phases(rows, table) for clock, table in own_ns.items()}
        self._total_ns = {clock: _in_shown_phases(rows, table) for clock, table in total_ns.items()}
        self._by_owner: dict[int, list[int]] = defaultdict(list)
        self._attributed_ns = self._fused_ns = self._unattributed_ns = 0
        for index, part in rows.parts.items():
            if not has_run[index]:
                continue
            time_ns = int(own_ns[self._clock][index].sum())
            if part.is_compiled_region:
                self._unattributed_ns += time_ns
            elif part.kind == "fused":
                self._attributed_ns += time_ns
                if len(part.covers) == 1:
                    continue  # a kernel of one module is that module's ordinary self time
                self._fused_ns += time_ns
            self._by_owner[int(rows.owner[index])].append(index)

    def of(self, *owners: int) -> list[PartRow]:
        """Each is followed by those inside it, the largest first. Several owners' are merged."""
        top = _Node()
        nodes = dict.fromkeys(owners, top)
        for owner in owners:
            for index in self._by_owner.get(owner, ()):
                part = self._rows[index]
                siblings = nodes[int(self._rows.parent[index])].inside
                key = part.kind, part.name, part.path, part.covers
                nodes[index] = siblings.setdefault(key, _Node())
                nodes[index].rows.append(index)
        return list(self._flatten(top, []))

    def notes(self) -> list[Note]:
        """Says how much of the compiled time has a module."""
        if not self._attributed_ns:
            return []
        whole_ns = self._attributed_ns + self._unattributed_ns
        return [compiled_share(self._attributed_ns, self._fused_ns, whole_ns, self._clock)]

    def _flatten(self, above: _Node, parents: list[str]) -> Iterator[PartRow]:
        def time_ns(node: _Node) -> int:
            is_elsewhere = self._rows[node.rows[0]].is_of_other_ranks
            totals_ns = self._total_ns["critical" if is_elsewhere else self._clock]
            return sum(sum(totals_ns[row][:_ONLY_FORWARD]) for row in node.rows)

        for node in sorted(above.inside.values(), key=time_ns, reverse=True):
            part, label = self._rows[node.rows[0]], self._labels.of(node.rows[0])
            kind = cast(PartKind, part.name if part.kind == "region" else part.kind)
            paths = [self._rows[module].path for module in part.covers]
            phases = {name: self._times(node.rows, phase) for phase, name in enumerate(PHASES)}
            only_forward = self._only_forward(node.rows)
            yield PartRow(kind, label, paths, parents, **phases, only_forward=only_forward)
            yield from self._flatten(node, [*parents, label])

    def _only_forward(self, rows: list[int]) -> PartTimes | None:
        is_all_forward = all(
            table[row][_ONLY_FORWARD] == table[row][Phase.FORWARD]
            for table in self._total_ns.values()
            for row in rows
        )
        return None if is_all_forward else self._times(rows, _ONLY_FORWARD)

    def _times(self, rows: list[int], phase: int) -> PartTimes:
        is_elsewhere = self._rows[rows[0]].is_of_other_ranks
        own_us, total_us = (
            {
                clock: sum(table[row][phase] for row in rows) / 1000
                for clock, table in tables.items()
                if clock == "critical" or not is_elsewhere
            }
            for tables in (self._own_ns, self._total_ns)
        )
        return PartTimes(
            host_us=own_us.get("host"),
            device_us=own_us.get("device"),
            host_total_us=total_us.get("host"),
            device_total_us=total_us.get("device"),
            critical_us=own_us.get("critical"),
            critical_total_us=total_us.get("critical"),
        )


def _in_shown_phases(rows: Rows, table_ns: Ints) -> dict[int, list[int]]:
    """By part and phase. Time without a phase counts as that of its row, or else as forward."""
    parts = np.flatnonzero(rows.is_part)
    shown_ns = table_ns[parts]
    shown_ns[:, _ONLY_FORWARD] = table_ns[parts, Phase.FORWARD]
    phase = np.where(rows.owner[parts] == Outside.GRADIENT_SYNC, Phase.COMMUNICATION, Phase.FORWARD)
    shown_ns[np.arange(len(parts)), phase] += table_ns[parts, Phase.NONE]
    return dict(zip(parts.tolist(), shown_ns.tolist(), strict=True))
