"""The tree with what the frontend needs around it, for the server and the report alike."""

from tb_modtime.analysis.selection import PHASE_NAMES
from tb_modtime.analysis.steps import StepChoice
from tb_modtime.analysis.summary import Summary
from tb_modtime.analysis.tree import module_tree
from tb_modtime.attribute.owners import Phase


def tree_reply(summary: Summary, steps: StepChoice, version: str) -> dict[str, object]:
    return {
        "tree": module_tree(summary, steps),
        "steps": [step.number for step in summary.steps],
        "version": version,
        "environment": summary.environment,
        "phases": [PHASE_NAMES[it] for it in sorted(set(summary.cells.phase) - {Phase.NONE})],
    }
