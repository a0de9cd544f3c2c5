"""Narrows a tree to the modules that a path or a pattern selects."""

from dataclasses import replace

from msgspec import structs

from tb_modtime.analysis.selection import Selected
from tb_modtime.analysis.tree.figures import outermost_paths
from tb_modtime.analysis.tree.result import ModuleTree, SelectedModules
from tb_modtime.analysis.tree.sums import Forest
from tb_modtime.model.rows import OUTSIDE_NAMES, Outside


def narrowed(tree: ModuleTree, whole: Selected, module: str) -> ModuleTree:
    """All modules stay until the tree is arranged, as their ancestors tell of tied weights."""
    selected = Selected(whole.summary, replace(whole.selection, modules=(module,)))
    forest = Forest(tree.modules, outermost_paths(selected), whole.selection.peak_tflops)
    has_row, matches = selected.has_row, forest.tops
    total = None
    if matches:
        classes = {row.class_name for row in matches}
        total = structs.replace(
            forest.sum(matches),
            path=module,
            name=module,
            parent=None,
            class_name=classes.pop() if len(classes) == 1 else None,
            extra_repr=None,
        )
    # Shares are of the total less what was launched before recording, so that row stays.
    outside = [
        structs.replace(row, is_merged=False)
        for index, row in zip(OUTSIDE_NAMES, tree.outside, strict=True)
        if has_row[index] or index == Outside.BEFORE_RECORDING
    ]
    own_notes = [note for note in selected.header()["notes"] if note not in tree.notes]
    return structs.replace(
        tree,
        selected=SelectedModules([row.path for row in matches], total),
        outside=outside,
        loose_parts=[],
        notes=[*tree.notes, *own_notes],
    )
