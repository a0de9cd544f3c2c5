"""What the tree's route sends."""

import msgspec

from tb_modtime.analysis.tree.marks import TreeMarks
from tb_modtime.analysis.tree.result import ModuleTree
from tb_modtime.model.measurements import Clock, PhaseName
from tb_modtime.render.tree.csv import TabColumn
from tb_modtime.trace.columns import Environment
from tb_modtime.trace.module_table import StepKind


class ShownJob(msgspec.Struct, frozen=True):
    recording: str  # the id of the rank that stands for it
    ranks: int  # how many were read
    is_joined: bool  # all have their trace


class TreeReply(msgspec.Struct, frozen=True):
    """The tree, with what the tab needs around it."""

    tree: ModuleTree
    steps: list[int]  # all of the recording's, chosen or not
    step_kinds: list[StepKind | None]  # one for each of those
    version: str  # of the files as they were read
    environment: Environment
    ranges: list[str]  # the names that `range` takes
    phases: list[PhaseName]  # in which anything ran, in or outside the modules
    marks: TreeMarks
    csv_columns: dict[Clock, list[TabColumn]]
    job: ShownJob | None  # None for one recording by itself
