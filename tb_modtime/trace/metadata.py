"""Reads the keys around the list of events: devices, options, rank and the module table."""

import json
import re
from dataclasses import dataclass
from typing import Any

import msgspec

from tb_modtime.notes.note import Note
from tb_modtime.trace.columns import Environment
from tb_modtime.trace.module_table import TABLE_KEY, TABLE_VERSION, ModuleTable, is_forest

_OPTIONS = ("with_stack", "record_shapes", "profile_memory", "with_flops", "with_modules")
_KEYS = ("deviceProperties", "distributedInfo", TABLE_KEY, *_OPTIONS)


@dataclass(frozen=True)
class Metadata:
    environment: Environment
    module_table: ModuleTable | None
    notes: tuple[Note, ...]
    subgroups: tuple[tuple[int, ...], ...] = ()  # as in `Trace`


class _Device(msgspec.Struct):
    name: str = ""
    compute_major: int | None = msgspec.field(default=None, name="computeMajor")


class _Distributed(msgspec.Struct):
    rank: int | None = None
    world_size: int | None = None


class _Group(msgspec.Struct):
    ranks: tuple[int, ...] = ()


class _Groups(msgspec.Struct):
    pg_config: list[_Group] = []


def parse_metadata(text: bytes) -> Metadata:
    """Decodes a trace's metadata. It never fails: what it cannot read is left out, with a note."""
    notes = []
    try:
        values = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        values = _pick_known_keys(text.decode(errors="replace"))
        message = (
            "Part of the trace's metadata is not valid JSON and was skipped. Times are not "
            "affected, but the devices, the rank or the profiler's options may be missing."
        )
        notes.append(Note("damaged_metadata", message))

    table = _module_table(values.get(TABLE_KEY))
    if table is None and TABLE_KEY in values:
        message = (
            "The trace's module table could not be read, so modules are shown without their "
            "classes and parameters. If a newer tb_modtime recorded the trace, upgrade this one."
        )
        notes.append(Note("unreadable_module_table", message))

    devices: list[_Device] = _convert(values.get("deviceProperties"), list[_Device]) or []
    distributed = _convert(values.get("distributedInfo"), _Distributed) or _Distributed()
    majors = [device.compute_major for device in devices if device.compute_major]
    environment = Environment(
        devices=tuple(device.name for device in devices),
        options=tuple(option for option in _OPTIONS if values.get(option)),
        rank=distributed.rank,
        world_size=distributed.world_size,
        compute_major=min(majors, default=None),
    )
    groups = _convert(values.get("distributedInfo"), _Groups) or _Groups()
    ranks = (group.ranks for group in groups.pg_config)
    subgroups = {each for each in ranks if 1 < len(each) < (distributed.world_size or 0)}
    return Metadata(environment, table, tuple(notes), tuple(sorted(subgroups)))


def _pick_known_keys(text: str) -> dict[str, Any]:
    """Searches invalid JSON for the keys that we use, and decodes each value by itself."""
    values = {}
    for key in _KEYS:
        for match in re.finditer(rf'"{key}"\s*:\s*', text):
            try:
                values[key], _ = json.JSONDecoder().raw_decode(text, match.end())
            except (ValueError, RecursionError):
                values[key] = None
    return values


def _module_table(value: object) -> ModuleTable | None:
    """Returns the table, or None if it is absent, inconsistent or of another version."""
    table: ModuleTable | None = _convert(value, ModuleTable)
    if table is None or table.format_version != TABLE_VERSION or not is_forest(table.modules):
        return None
    return table if all(0 <= index < len(table.modules) for index in table.indices()) else None


def _convert(value: object, target: object) -> Any:
    """Converts decoded JSON to the target type, or returns None if it does not fit."""
    try:
        return msgspec.convert(value, target, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return None
