"""Builds the model's tree from the best source of module names that a trace offers.

The handler's markers come first, then Lightning's ranges, and then Python frames. Frames have names
such as `Conv2d_3`, which torch numbers anew in each cycle.
"""

import re
from collections.abc import Iterable

import msgspec
import numpy as np

from tb_modtime.attribute.owners.call_stacks import CallStacks, ModuleCalls, find_call_stacks
from tb_modtime.attribute.owners.row_builder import RowBuilder, Running
from tb_modtime.settings import NESTING
from tb_modtime.trace.columns import MISSING, Ints, Role, Trace
from tb_modtime.trace.dialects import LIGHTNING_MODULE_PREFIX
from tb_modtime.trace.events import PYTHON_MODULE_PREFIX
from tb_modtime.trace.module_table import (
    COMPILED_PREFIX,
    TABLE_VERSION,
    Module,
    ModuleTable,
    marker_label,
    marker_origins,
)
from tb_modtime.trace.source import UnreadableError

_LIGHTNING_ROOT = re.compile(r"\[pl\]\[profile\]\[LightningModule\](\w+)\.")


def module_spans(trace: Trace) -> Ints:
    """The spans of one source only, since a trace may show the same call in all three."""
    for roles in (
        (Role.MARKER, Role.WRAPPER_MARKER),
        (Role.LIGHTNING_MODULE,),
        (Role.PYTHON_MODULE,),
    ):
        if len(found := trace.spans.with_role(*roles)):
            break
    return found


def build_tree(trace: Trace, calls: ModuleCalls) -> tuple[RowBuilder, Ints]:
    """Returns what builds the rows of the modules, and for each call its row."""
    name = trace.spans.name[calls.span]
    source = trace.spans.role[calls.span[0]] if len(name) else Role.MARKER
    _, first_call = np.unique(name, return_index=True)
    first_call = first_call[np.argsort(trace.spans.start_ns[calls.span[first_call]], kind="stable")]
    names = name[first_call].tolist()
    stacks = find_call_stacks(trace, calls)

    if source == Role.PYTHON_MODULE:
        builder, rows = _from_call_nesting(trace, stacks)
    else:
        read_names = _from_lightning if source == Role.LIGHTNING_MODULE else _from_markers
        builder, module_of_name = read_names(trace, names)
        rows = _rows_of_stacks(builder, module_of_name, stacks)
    return builder, np.array(rows, np.int64)[stacks.of_call]


def _rows_of_stacks(
    builder: RowBuilder, module_of_name: dict[int, int], stacks: CallStacks
) -> list[int]:
    running: list[Running] = []  # for each stack, with its own call
    for name, caller, lacks_caller in stacks.stacks:
        module = module_of_name[name]
        around = () if caller == MISSING else running[caller]
        row = builder.first_row(module) if lacks_caller else builder.row_for_call(module, around)
        running.append((row, *(other for other in around if other != row)))
    builder.add_uncalled()
    return [rows[0] for rows in running]


class _TreeBuilder:
    def __init__(self, modules: Iterable[Module] = ()) -> None:
        self.modules = list(modules)
        self._rows = {module.path: row for row, module in enumerate(self.modules)}
        self._most_levels = NESTING.value

    def add(self, parent: int | None, name: str, class_name: str | None = None) -> int:
        path = name if parent is None else f"{self.modules[parent].path}.{name}"
        if path.count(".") >= self._most_levels:
            raise UnreadableError(NESTING.refusal("the nesting of its modules"))
        row = self._rows.setdefault(path, len(self.modules))
        if row == len(self.modules):
            self.modules.append(Module(path, name, parent, class_name))
        elif class_name:
            self.modules[row] = msgspec.structs.replace(self.modules[row], class_name=class_name)
        return row

    def add_path(self, path: str, class_name: str | None = None) -> int:
        *ancestors, name = path.split(".")
        parent = None
        for ancestor in ancestors:
            parent = self.add(parent, ancestor)
        return self.add(parent, name, class_name)


def _from_markers(trace: Trace, names: list[int]) -> tuple[RowBuilder, dict[int, int]]:
    table = trace.module_table or _table_of([])
    tree = _TreeBuilder(table.modules)
    modules = {}
    for name in names:
        label = marker_label(trace.names[name])
        modules[name] = table.labels[label] if label in table.labels else tree.add_path(label)
    for index in set(table.labels.values()) - set(modules.values()):
        tree.modules[index] = msgspec.structs.replace(tree.modules[index], unseen="unrecorded")
    completed = msgspec.structs.replace(table, modules=tree.modules)
    return RowBuilder(completed, _unused_roots(table, trace)), modules


def _unused_roots(table: ModuleTable, trace: Trace) -> set[int]:
    """The handler lists every model that was ever compiled, as it cannot tell which ones ran.

    One that nobody registers counts as unused even if it ran, as it may belong under a caller.
    """
    if not table.anchors:
        return set()
    markers = (name for name in trace.names if name.startswith(COMPILED_PREFIX))
    used = {origin.anchor for name in markers for origin in marker_origins(name)}
    root: list[int] = []
    for index, module in enumerate(table.modules):
        root.append(index if module.parent is None else root[module.parent])
    in_compiled_code = {root[index] for anchor, index in table.anchors.items() if anchor in used}
    called = {root[index] for index in table.labels.values()}
    anchored = {root[index] for index in table.anchors.values()}
    return anchored - called - (in_compiled_code - set(table.unregistered))


def _from_lightning(trace: Trace, names: list[int]) -> tuple[RowBuilder, dict[int, int]]:
    root_class = next((m[1] for m in map(_LIGHTNING_ROOT.match, trace.names) if m), None)
    root = root_class or "model"
    tree = _TreeBuilder([Module(root, root, None, root_class)])
    rows = {}
    for name in names:
        text = trace.names[name].removeprefix(LIGHTNING_MODULE_PREFIX)
        qualified_class, _, path = text.partition(": ")
        rows[name] = tree.add_path(f"{root}.{path}", qualified_class.rpartition(".")[2])
    return RowBuilder(_table_of(tree.modules)), rows


def _from_call_nesting(trace: Trace, stacks: CallStacks) -> tuple[RowBuilder, list[int]]:
    """Gives a name a row under each of its callers, since one name can stand for two modules."""
    tree = _TreeBuilder()
    modules: list[int] = []  # for each stack
    first_of_name: dict[int, int] = {}
    for name, caller, lacks_caller in stacks.stacks:
        if lacks_caller and name in first_of_name:
            modules.append(first_of_name[name])
            continue
        instance = trace.names[name].removeprefix(PYTHON_MODULE_PREFIX)
        parent = None if caller == MISSING else modules[caller]
        modules.append(tree.add(parent, instance, re.sub(r"_\d+\Z", "", instance)))
        first_of_name.setdefault(name, modules[-1])
    builder = RowBuilder(_table_of(tree.modules))
    return builder, list(map(builder.first_row, modules))


def _table_of(modules: list[Module]) -> ModuleTable:
    return ModuleTable(TABLE_VERSION, modules, labels={})
