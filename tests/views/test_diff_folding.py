"""Repeated layers, peak memory and recomputation in a diff. Times that are checked are made up."""

import pytest
from torch import nn
from torch.utils.checkpoint import checkpoint

from tb_modtime import load

from support.recording import Net, record, training
from support.runs import stack_of


def folded_causes(diff):
    causes = diff.to_dict()["folded"]["causes"]
    return [(each["module"], each["count"], each["self"]["change_us"]) for each in causes]


def test_layers_that_changed_alike_are_one_cause(tmp_path):
    """Each grew by under 1% of the step, so none is a cause alone."""
    diff = stack_of(tmp_path / "a").diff(stack_of(tmp_path / "b", [110] * 12), clock="host")
    assert folded_causes(diff) == [("Net.0-11.mlp", 12, 120)]
    assert (diff.to_dict()["causes"], len(diff.to_dict()["modules"])) == ([], 1 + 12 * 3)
    assert "Net.0-11.mlp ×12" in str(diff)


def test_unfold_lists_each_layer(tmp_path):
    text = str(stack_of(tmp_path / "a").diff(stack_of(tmp_path / "b", [200] * 12), unfold=True))
    assert ("Net.7.mlp" in text, "×" in text) == (True, False)


@pytest.mark.parametrize(
    ("mlp_us", "expected"),
    [
        ([100] * 5 + [400] + [100] * 6, [("Net.5.mlp", 1, 300)]),
        ([200] * 5 + [100] + [200] * 6, [("Net.0-4,6-11.mlp", 11, 1100)]),
        ([150] * 8 + [400] * 4, [("Net.8-11.mlp", 4, 1200), ("Net.0-7.mlp", 8, 400)]),
        ([100] * 13, [("Net.12.attn", 1, 100), ("Net.12.mlp", 1, 100)]),
    ],
)
def test_a_layer_that_changed_unlike_its_twins_stays_apart(tmp_path, mlp_us, expected):
    assert (
        folded_causes(stack_of(tmp_path / "a").diff(stack_of(tmp_path / "b", mlp_us))) == expected
    )


def test_a_fold_has_the_interval_of_its_sum(tmp_path):
    """The layers take turns being slow, so each is unsure and their sum is exact."""
    new = stack_of(tmp_path / "b", [100, 100, 400], [100, 400, 100], [400, 100, 100])
    data = stack_of(tmp_path / "a", [100] * 3).diff(new).to_dict()
    (cause,) = data["folded"]["causes"]
    assert {row["status"] for row in data["modules"]} == {"same"}
    assert (cause["status"], cause["self"]["low_us"], cause["self"]["high_us"]) == (
        "slower",
        300,
        300,
    )


def test_markdown_fits_a_screen_and_accounts_for_the_rest(tmp_path):
    base = stack_of(tmp_path / "a")
    new = stack_of(tmp_path / "b", [200] * 12)
    lines = base.diff(new, unfold=True, fail_above=10).to_markdown().splitlines()
    listed = sum("`slower`" in line for line in lines)
    (rest,) = (line for line in lines if "everything else" in line)
    assert (len(lines) <= 30, listed < 12, f"+{100 * (12 - listed)} µs" in rest) == (True,) * 3
    assert base.diff(new, unfold=True, limit=0).to_markdown().count("`slower`") == 12


def with_checkpoints(folder, checkpointed, **options):
    def body(self, features):
        for number, block in enumerate(self.blocks):
            is_checkpointed = number < checkpointed
            features = (
                checkpoint(block, features, use_reentrant=False)
                if is_checkpointed
                else block(features)
            )
        return features

    widths = [4, 4, 4, 4, 8]
    blocks = nn.ModuleList(nn.Sequential(nn.Linear(4, width), nn.Tanh()) for width in widths)
    record(folder, training(Net(body, blocks=blocks)), **options)
    return load(folder)


def test_recomputation_and_peak_memory_are_told(tmp_path):
    none = with_checkpoints(tmp_path / "a", 0)
    some, more = (
        with_checkpoints(tmp_path / str(count), count, profile_memory=True) for count in (2, 4)
    )

    def told(base, new):
        return [
            (each["status"], each["modules"]) for each in base.diff(new).to_dict()["recomputation"]
        ]

    assert told(none, more) == [("added", [f"Net.blocks.{at}" for at in range(4)])]
    assert told(some, more) == [("added", ["Net.blocks.2", "Net.blocks.3"])]
    assert told(some, none) == [("removed", ["Net.blocks.0", "Net.blocks.1"])]
    assert told(some, some) == []
    assert "Recomputation vanished in Net.blocks.0-1." in " ".join(str(some.diff(none)).split())

    assert none.diff(some).to_dict()["memory"] is None
    memory = some.diff(more).to_dict()["memory"]
    peaks = [run.memory().to_dict()["peak"]["allocated_bytes"] for run in (some, more)]
    assert [memory["base_bytes"], memory["new_bytes"]] == peaks
    assert "Peak memory on cpu" in some.diff(more).to_markdown()
