"""The rows to blame for a change, and the operators behind each."""

from tb_modtime.analysis.calls.names import distinct_short_names
from tb_modtime.analysis.compare.changes import RowChanges
from tb_modtime.analysis.compare.result import Cause, OperatorShare
from tb_modtime.model.measurements import PHASE_NAMES

_OPERATORS_PER_CAUSE = 3
_NOTABLE_OPERATOR = 0.05  # of a cause's change
_NOTABLE_ROW = 0.25  # of a marked change of all rows; such a row is listed even if it is unsure


def causes(rows: RowChanges) -> list[Cause]:
    """The largest change first. There are none if only one side has modules."""
    sides, total = rows.sides, rows.total.over(rows.least_us)
    if bool(sides.base[0].summary.rows.modules) != bool(sides.new[0].summary.rows.modules):
        return []
    by_operator, found = rows.by_operator(rows.clock), []
    on_device = rows.clock == "device"
    no_operator = "launches in no operator" if on_device else "Python, launches and other code"
    operators_add_up = sides.have_operators and sides.cover_working_steps
    for index, row in rows.by_row.items():
        if (
            not (change := row.self)
            or not row.is_in_total
            or abs(change.change_us) <= rows.least_us
        ):
            continue
        is_notable = total.status != "same" and change.change_us / total.change_us > _NOTABLE_ROW
        if change.status == "same" and not is_notable:
            continue
        shares_us = {name: (new - base) / 1000 for name, (base, new) in by_operator[index].items()}
        if operators_add_up:
            shares_us[no_operator] = change.change_us - sum(shares_us.values())
        largest = sorted(shares_us, key=lambda name: -abs(shares_us[name]))[:_OPERATORS_PER_CAUSE]
        short_names = distinct_short_names(largest)
        operators = [
            OperatorShare(name, short_names[name], round(shares_us[name], 3))
            for name in largest
            if abs(shares_us[name]) > _NOTABLE_OPERATOR * abs(change.change_us)
        ]
        phase = PHASE_NAMES[abs(rows.mean_us[1, index] - rows.mean_us[0, index]).argmax()]
        found.append(Cause(row.path, change.status, phase, change, operators))
    return sorted(found, key=lambda cause: -abs(cause.self.change_us))
