"""What a released answer promises.

Fields, columns, flags, notes, findings and parts may be added, and sentences may be reworded.
"""

import json
from pathlib import Path
from typing import NamedTuple

RELEASED = Path(__file__).with_name("released")
FREE_TEXT = {
    *("message", "title", "evidence", "advice", "verdict", "error", "short_name", "version"),
    *("sentence", "assumptions", "doubts"),
}
UNDOCUMENTED = {"bound_by", "caveat", "folder_to_record_in", "step_kinds"}
GROWING_LISTS = {"notes": "code", "findings": "code", "parts": "label"}  # with what names an entry
GONE = object()


class Difference(NamedTuple):
    place: str
    released: object
    current: object

    def __str__(self):
        if self.current is GONE:
            return f"{self.place} is gone"
        return f"{self.place} was {self.released!r}, and is {self.current!r}"


def released_answers():
    """Each release's name, with a question and its answer."""
    return [
        (file.stem, *json.loads(line))
        for file in sorted(RELEASED.glob("*.jsonl"))
        for line in file.read_text().splitlines()
    ]


def promised_part(value, field=""):
    """A copy without the undocumented fields, in which each free text is empty."""
    if isinstance(value, dict):
        return {
            key: promised_part(entry, key)
            for key, entry in value.items()
            if key not in UNDOCUMENTED
        }
    if field == "csv" and value:
        header, *rows = value
        return [header, *([*map(promised_part, row, header)] for row in rows)]
    if isinstance(value, list):
        return [promised_part(entry, field) for entry in value]
    return "" if field in FREE_TEXT and isinstance(value, str) else value


def broken_promises(released, current):
    """Each place where `current` lacks or changes something that `released` has."""
    return list(_differences(promised_part(released), promised_part(current), "answer"))


def _differences(released, current, place):
    field = place.rpartition(".")[2]
    if field in GROWING_LISTS and isinstance(released, list) and isinstance(current, list):
        released, current = (
            {entry[GROWING_LISTS[field]]: entry for entry in entries}
            for entries in (released, current)
        )
    if field == "csv":
        current = [row[: len(released[0])] for row in current]
    if isinstance(released, dict) and isinstance(current, dict):
        for key, value in released.items():
            yield from _differences(value, current.get(key, GONE), f"{place}.{key}")
    elif isinstance(released, list) and isinstance(current, list) and len(released) == len(current):
        for index, pair in enumerate(zip(released, current, strict=True)):
            yield from _differences(*pair, f"{place}[{index}]")
    elif released != current:
        yield Difference(place, released, current)
