"""Finds calls by their name and their module, by the same rule as the tab's filter boxes."""

import numpy as np

from tb_modtime.analysis.calls.names import short_name
from tb_modtime.attribute.events import Events
from tb_modtime.model.arrays import take
from tb_modtime.trace.columns import Ints, Mask


def matches(events: Events, text: str, name: Ints, owner: Ints) -> Mask:
    """For each pair of a name, which may be MISSING, and a row. An empty text matches all.

    Each word must be in the name or the row's path, in any case. In double quotes, the text is a
    whole name.
    """

    def has_name(is_wanted: list[bool]) -> Mask:
        return take(np.array(is_wanted, np.int64), name, 0).astype(bool)

    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        return has_name([each == text[1:-1] for each in events.names])
    rows, is_match = events.summary.rows, np.ones(len(name), bool)
    words = text.lower().split()
    names = [f"{each} {short_name(each)}".lower() for each in events.names] if words else []
    for word in words:
        in_path = np.array([word in rows[row].path.lower() for row in range(len(rows))])
        is_match &= in_path[owner] | has_name([word in each for each in names])
    return is_match
