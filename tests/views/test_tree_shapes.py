"""Without parameter counts, input shapes tell which modules fold. The traces are synthetic."""

from tb_modtime import load
from tb_modtime.cli.main import main

from support.asking import ask
from support.synthetic import operator, span, write_trace
from support.text import table_rows


def write_stacks(folder, widths):
    """As torch names them: `Block_N` calls `Linear_N`, whose weight has the Nth width, if any."""
    events = [span("nn.Module: Net_0", 0, 100 * len(widths), "python_function")]
    for number, width in enumerate(widths):
        at = 100 * number
        events += [
            span(f"nn.Module: Block_{number}", at + 10, at + 90, "python_function"),
            span(f"nn.Module: Linear_{number}", at + 20, at + 80, "python_function"),
            operator("aten::linear", at + 30, at + 70, [4, 8], [width, 8])
            if width
            else span("aten::linear", at + 30, at + 70),
        ]
    return write_trace(folder / "w.pt.trace.json", events)


def test_blocks_with_the_same_shapes_fold_from_the_summary_alone(tmp_path):
    trace = write_stacks(tmp_path, [8, 8, 16])
    assert main(["summarize", str(tmp_path)]) == 0
    trace.unlink()
    profile = load(tmp_path)
    rows = [row.partition(" µs")[0] for row in table_rows(profile.tree()) if "_" in row[:8]]
    assert rows == [
        "Net_0 300",
        "Block_0-1 ×2 160",
        "Linear_0-1 120",
        "Block_2 80.0",
        "Linear_2 60.0",
    ]
    marks = ask(profile, "tree").marks
    assert [row.name for row in marks.clocks["host"].folded] == [row.split()[0] for row in rows]
    assert marks.folding_notes == []


def test_without_shapes_nothing_folds_and_the_tab_is_told_why(tmp_path):
    profile = load(write_stacks(tmp_path, [None] * 3))
    assert "×" not in str(profile.tree())
    assert [note.code for note in ask(profile, "tree").marks.folding_notes] == ["cannot_fold"]
