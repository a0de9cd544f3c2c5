"""Which layers a diff puts side by side. Times that decide anything are made up."""

from itertools import pairwise

import pytest
from torch import nn
from torch.profiler import tensorboard_trace_handler

from tb_modtime import load
from tb_modtime.analysis.compare import sequences
from tb_modtime.analysis.compare.alignment import align
from tb_modtime.model.rows import OUTSIDE_ROWS, Row, Rows

from support.recording import record, training
from support.synthetic import drawn


def blocks_of(*channels):
    return nn.Sequential(
        *(
            nn.Sequential(nn.Conv2d(before, after, 1), nn.BatchNorm2d(after), nn.ReLU())
            for before, after in pairwise(channels)
        )
    )


def recorded(folder, model, *, has_table, **options):
    handler = None if has_table else tensorboard_trace_handler(str(folder))
    record(
        folder, training(model, (2, 3, 2, 2)), handler=handler, with_stack=not has_table, **options
    )
    return load(folder)


def one_sided_blocks(diff):
    """Each with its position among the blocks, and the statuses of its layers."""
    root, *rows = diff.to_dict()["modules"]
    blocks = [row for row in rows if row["parent"] == root["path"]]
    assert len(rows) == 4 * len(blocks)
    one_sided = [
        (at, row["status"]) for at, row in enumerate(rows) if row["status"] in ("added", "removed")
    ]
    return [(at // 4, status) for at, status in one_sided]


@pytest.mark.parametrize("has_table", [True, False])
def test_a_block_among_similar_ones_is_the_one_that_is_added(tmp_path, has_table):
    base, new = (
        recorded(
            tmp_path / name, blocks_of(*channels), has_table=has_table, record_shapes=not has_table
        )
        for name, channels in (("a", (3, 4, 8, 16)), ("b", (3, 4, 4, 8, 16)))
    )
    assert one_sided_blocks(base.diff(new)) == [(1, "added")] * 4
    assert one_sided_blocks(new.diff(base)) == [(1, "removed")] * 4
    assert "guessed_layer" not in base.diff(new).to_json()


def test_blocks_with_equally_many_parameters_are_told_apart_by_their_layers_arguments(tmp_path):
    def with_strides(*strides):
        model = blocks_of(*[3] * (len(strides) + 1))
        for block, stride in zip(model, strides, strict=True):
            block[0].stride = (stride, stride)
        return recorded(tmp_path / str(len(strides)), model, has_table=True)

    assert one_sided_blocks(with_strides(1, 2).diff(with_strides(3, 1, 2))) == [(0, "added")] * 4


@pytest.mark.parametrize(
    ("before", "after", "added"),
    [([100, 300, 900], [100, 30, 300, 900], 1), ([100, 100], [120, 90, 110], 2)],
)
def test_without_any_sizes_only_clearly_different_times_say_which(tmp_path, before, after, added):
    def run(name, times):
        lines = (
            f"{1000 * at}..{1000 * at + us} nn.Module: Conv_{at}" for at, us in enumerate(times)
        )
        return drawn(tmp_path / name, "\n".join(["0..5000 nn.Module: Net_0", *lines]))

    rows = run("a", before).diff(run("b", after)).to_dict()["modules"]
    assert [row["name"] for row in rows if row["status"] == "added"] == [f"Conv_{added}"]


def test_without_any_sizes_the_diff_says_that_it_guessed(tmp_path):
    base = recorded(tmp_path / "a", blocks_of(3, 4, 8), has_table=False)
    new = recorded(tmp_path / "b", blocks_of(3, 4, 4, 8), has_table=False)
    assert "guessed_layer" in base.diff(new).to_json()
    assert "guessed_layer" not in base.diff(base).to_json()


def rows_of(blocks, name="{}"):
    """Each block is a word, and each letter a layer's arguments. No parameter counts differ."""
    rows = [*OUTSIDE_ROWS, Row(kind="module", name="Net", path="Net", class_name="Net")]
    for number, word in enumerate(blocks):
        block, own = len(rows), name.format(number)
        facts = {"kind": "module", "parameters": 9}
        rows.append(
            Row(parent=len(OUTSIDE_ROWS), name=own, path=f"Net.{own}", class_name="Block", **facts)
        )
        rows += (
            Row(
                parent=block,
                name=f"l{at}",
                path=f"Net.{own}.l{at}",
                class_name="Conv",
                extra_repr=letter,
                **facts,
            )
            for at, letter in enumerate(word)
        )
    return Rows(rows)


def base_numbers(base, new, name="{}"):
    pairs = align(rows_of(base, name), rows_of(new, name)).pairs.values()
    return [
        int(old.name.removeprefix(name.format(""))) if old else None
        for old, young in pairs
        if young and young.class_name == "Block"
    ]


@pytest.mark.parametrize("name", ["{}", "block{}"])
@pytest.mark.parametrize(
    ("base", "new", "expected"),
    [
        ("aa bb cc", "aa xx bb cc", [0, None, 1, 2]),
        ("aa bb cc", "bb cc", [1, 2]),
        ("aa bb cc", "aa xx xb cc", [0, None, 1, 2]),  # the next block has other inputs
        ("ar br cr", "xg ag bg cg", [None, 0, 1, 2]),  # and each has another activation
        ("aa aa aa", "aa ab aa", [0, 1, 2]),  # changed in place
        ("aa aa aa", "aa aa aa aa", [0, 1, 2, None]),
    ],
)
def test_blocks_are_aligned_by_what_is_inside_them(base, new, expected, name):
    assert base_numbers(base.split(), new.split(), name) == expected


def test_one_block_removed_and_another_added_shift_none_between_them():
    assert base_numbers([*"abcdef"], [*"acdefx"]) == [0, 2, 3, 4, 5, None]


def test_a_long_list_is_aligned_with_linear_work(monkeypatch):
    cost_of_pairing, weighed = sequences._cost_of_pairing, []
    monkeypatch.setattr(
        sequences, "_cost_of_pairing", lambda *pair: weighed.append(0) or cost_of_pairing(*pair)
    )

    def work(count):
        blocks = [chr(0x100 + number) for number in range(count)]
        weighed.clear()
        assert base_numbers(blocks, ["x", *blocks]) == [None, *range(count)]
        return len(weighed)

    assert work(600) < 5 * work(150)  # all pairs would be 16 times as many
