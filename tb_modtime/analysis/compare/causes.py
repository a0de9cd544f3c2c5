"""The rows to blame for a change, and the operators behind each."""

from tb_modtime.analysis.calls.names import distinct_short_names
from tb_modtime.analysis.compare.changes import RowChanges
from tb_modtime.analysis.compare.result import BlamedRow, OperatorShare
from tb_modtime.model.measurements import PHASE_NAMES
from tb_modtime.model.places import Place

# The names under which a row's time in no operator is listed among its operators.
_NO_OPERATOR = "Python, launches and other code"
_NO_OPERATOR_ON_DEVICE = "launches in no operator"

_OPERATORS_PER_CAUSE = 3
_NOTABLE_OPERATOR = 0.05  # of a cause's change
_NOTABLE_ROW = 0.25  # of a marked change of all rows; such a row is listed even if it is unsure


def blamed_rows(rows: RowChanges) -> list[BlamedRow]:
    """The largest change first. There are none if only one side has modules."""
    sides, total = rows.sides, rows.total.over(rows.least_us)
    if len(set(sides.have_modules)) > 1:
        return []
    by_operator, found = rows.by_operator(rows.clock), []
    no_operator = _NO_OPERATOR_ON_DEVICE if rows.clock == "device" else _NO_OPERATOR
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
        is_sure = change.status != "same" and rows.has_enough_steps
        place = None if row.key is None else Place(row=row.key, clock=rows.clock)
        found.append(
            BlamedRow(row.path, change.status, phase, change, operators, is_sure, place, row.count)
        )
    return sorted(found, key=lambda cause: -abs(cause.self.change_us))
