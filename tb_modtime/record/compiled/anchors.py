"""Names the anchors of compiled code, and marks which module stands for each in a call.

Dynamo compiles a function once for all modules that look alike. So the code that was made for
`step(teacher, x)` also runs `step(student, x)`, and its ranges name the teacher. No hook sees the
student, as its call is inlined. Dynamo does check its guards before every call, so we add one that
always holds, and that leaves a marker with the modules at hand. It causes no compilation.
"""

import functools
import weakref
from collections import Counter
from contextlib import AbstractContextManager
from typing import Any

import torch
from torch import nn

from tb_modtime.record import inspection
from tb_modtime.record.warn import warning_on_failure
from tb_modtime.trace.module_table import stand_ins_marker

_Sources = dict[str, Any]  # by the name of an anchor: Dynamo's expression for it in one frame
_SOURCES = "modtime_sources"  # the attribute of a graph that holds them

_anchors: "weakref.WeakValueDictionary[str, nn.Module]" = weakref.WeakValueDictionary()
_anchors_of_class: Counter[str] = Counter()
_name_by_id: dict[int, str] = {}  # an id may have passed on to another module


def living_anchors() -> dict[str, nn.Module]:
    """Returns the anchors of compiled code that still exist, by their names."""
    return dict(_anchors)


def name_of(anchor: nn.Module) -> str:
    """Returns a name such as `Net#1`.

    It is the same in every run of a script, so that compiled code can come from the cache.
    """
    name = _name_by_id.get(id(anchor), "")
    if _anchors.get(name) is not anchor:
        class_name = inspection.class_name(anchor)
        _anchors_of_class[class_name] += 1
        name = _name_by_id[id(anchor)] = f"{class_name}#{_anchors_of_class[class_name]}"
        _anchors[name] = anchor
    return name


def mark_stand_ins(graph: Any, name: str, source: Any) -> None:
    """Has each call of the graph that Dynamo is tracing say which module `source` leads to."""
    vars(graph).setdefault(_SOURCES, {}).setdefault(name, source)


def add_marking_guard(graph: Any, builder: Any) -> None:
    """Call this once Dynamo has built its own guards for the graph.

    Ours is not declared among those. Dynamo saves them with precompiled code, which would then
    need tb_modtime to load, and it fails on an unknown kind in a `nested_compile_region`.
    An epilogue guard runs only once the others have held, so only for the code that will run.
    """
    with _warning_if_unmarked():
        if sources := getattr(graph, _SOURCES, None):
            leave_marker = functools.partial(_leave_marker, sources, builder.scope["G"])
            description = ["tb_modtime marks the modules"]
            builder.guard_manager.root.add_epilogue_lambda_guard(leave_marker, description, None)


def _leave_marker(sources: _Sources, its_globals: Any, its_locals: Any) -> bool:
    if getattr(torch.autograd.profiler, "_is_profiler_enabled", True):
        with _warning_if_unmarked():
            scope = {"G": its_globals, "L": its_locals}
            stand_ins = {
                name: name_of(inspection.unwrap(source.get_value(scope, {}, {})))
                for name, source in sources.items()
            }
            with torch._C._profiler._RecordFunctionFast(stand_ins_marker(stand_ins)):
                pass
    return True


def _warning_if_unmarked() -> AbstractContextManager[None]:
    return warning_on_failure(
        "The handler could not see which modules a compiled function was called with",
        "If it is called with several of one class, all their time counts for the first.",
    )
