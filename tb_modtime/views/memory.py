"""Declares the `memory` command, and the routes of its tables and its curve."""

import msgspec

from tb_modtime.analysis.memory.allocations import operator_memory
from tb_modtime.analysis.memory.by_module import (
    Memory,
    SelectedMemory,
    listed_modules,
    selected_memory,
)
from tb_modtime.analysis.memory.curve import curve
from tb_modtime.analysis.memory.live import live
from tb_modtime.analysis.memory.outline import nested_memory
from tb_modtime.analysis.steps import steps_for_memory
from tb_modtime.analysis.subject import Subject
from tb_modtime.options.base import Options
from tb_modtime.options.memory import (
    CurveOptions,
    DeviceTableOptions,
    LiveOptions,
    MemoryOptions,
    MemoryOutlineOptions,
)
from tb_modtime.render.memory.allocations import ALLOCATION_TABLE, allocations_text
from tb_modtime.render.memory.by_module import memory_csv, memory_text
from tb_modtime.render.memory.live import LIVE_TABLE, live_csv, live_text
from tb_modtime.views.view import AnyView, Command, View


def _other_table(options: MemoryOptions) -> tuple[AnyView, Options] | None:
    shared = {
        option.name: getattr(options, option.name) for option in DeviceTableOptions.described()
    }
    if options.show == "live":
        at_us = None if options.at_ms is None else 1000 * options.at_ms
        return LIVE, LiveOptions(**shared, at_us=at_us)
    return (ALLOCATIONS, DeviceTableOptions(**shared)) if options.show == "operators" else None


def _data(memory: SelectedMemory, options: MemoryOptions) -> Memory:
    modules = options.first(listed_modules(memory.figures.modules, options))
    return msgspec.structs.replace(memory.figures, modules=modules)


def _reply(subject: Subject, options: MemoryOptions) -> Memory:
    return _data(selected_memory(subject, options), options)


MEMORY = View(
    name="memory",
    command=Command(
        "the peak of memory by purpose, and memory by module or by operator",
        "It needs profile_memory=True. The figures of modules are per step in every format.",
    ),
    options=MemoryOptions,
    compute=selected_memory,
    redirect=_other_table,
    data=_data,
    text=memory_text,
    csv=memory_csv,
    printed_rows=None,
    idle_steps="nowhere",
    usual_steps=steps_for_memory,
    reply=_reply,
    report="for_each_row",
    report_without=("modules", "outside"),
)


NESTED_MEMORY = View(
    name="nested_memory",
    options=MemoryOutlineOptions,
    compute=nested_memory,
    usual_steps=steps_for_memory,
)


ALLOCATIONS = View(
    name="allocations",
    options=DeviceTableOptions,
    compute=operator_memory,
    table=ALLOCATION_TABLE,
    text=allocations_text,
)


LIVE = View(
    name="live",
    options=LiveOptions,
    compute=live,
    table=LIVE_TABLE,
    text=live_text,
    csv=live_csv,
    usual_steps=steps_for_memory,
    idle_steps="nowhere",
)


CURVE = View(name="curve", options=CurveOptions, compute=curve, usual_steps=steps_for_memory)
