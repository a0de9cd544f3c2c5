"""Folding, and fitting the tree to the terminal. Drawn times and device events are synthetic."""

import re

import msgspec
import pytest
import torch
from rich.cells import cell_len
from torch import nn

from tb_modtime import load

from support.asking import ask
from support.counting import lines_run
from support.recording import record, training
from support.stacks import drawn_stack
from support.synthetic import drawn
from support.text import table_rows, unwrapped

SIZES = {"vocab_size": 50, "hidden_size": 16, "num_hidden_layers": 12, "num_attention_heads": 2}


def transformer(name):
    import peft
    import transformers

    if name == "gpt2":
        return transformers.GPT2LMHeadModel(transformers.GPT2Config(**SIZES))
    if name == "bert":
        return transformers.BertForMaskedLM(transformers.BertConfig(**SIZES, intermediate_size=32))
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(**SIZES, intermediate_size=32))
    return peft.get_peft_model(model, peft.LoraConfig(r=2, target_modules=["q_proj", "v_proj"]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "layer_class", "most_lines"),
    [("gpt2", "GPT2Block", 32), ("bert", "BertLayer", 47), ("lora", "LlamaDecoderLayer", 45)],
)
def test_twelve_layers_of_a_transformer(tmp_path, monkeypatch, name, layer_class, most_lines):
    model, tokens = transformer(name), torch.randint(50, (2, 8))
    tree = record(
        tmp_path, lambda: model(tokens, labels=tokens).loss.backward(), record_shapes=True
    )
    profile = load(tmp_path)
    for table in (profile.tree(), profile.tree(flat=True), profile.tree(group_by="class")):
        assert max(map(cell_len, str(table).splitlines())) <= 80

    # On a busy machine a layer may really be slow in one step, and would then get its own rows.
    monkeypatch.setattr("tb_modtime.analysis.tree.repeats._OUTLIER_RATIO", 1e9)
    monkeypatch.setattr("tb_modtime.analysis.tree.repeats._OUTLIER_EXCESS", 1e9)
    text = str(profile.tree())
    # The verdict above and the notes below depend on the measured times.
    table = text[text.index("\nModule ") : text.index("\nNote: ")]
    assert table.count("\n") <= most_lines
    assert f"0-11): {layer_class} ×12 " in text
    assert text.count("no gradient needed") == (name == "lora")

    root = tree[type(model).__name__]
    trainable = sum(weight.numel() for weight in model.parameters() if weight.requires_grad)
    assert root["trainable_parameters"] == trainable  # GPT-2's and BERT's embeddings are tied
    assert f"Trainable parameters: {trainable:,} of {root['parameters']:,}" in text
    if name == "lora":
        selected = profile.tree(module="*.lora_A*").to_dict()["selected"]
        assert len(selected["matches"]) == 12 * 2
        assert selected["sum"]["trainable_parameters"] == 12 * 2 * 2 * 16


def module_rows(table):
    """From below the header to the first row that is no module."""
    rows = table_rows(table)
    start = next(index for index, row in enumerate(rows) if row.startswith("Module ")) + 1
    end = next(index for index, row in enumerate(rows) if row.startswith(("other ", "Step ")))
    return rows[start:end]


def test_a_fold_is_a_sum_and_the_data_keeps_every_row(tmp_path):
    profile = drawn_stack(tmp_path, [(10, 30)] * 12)
    assert module_rows(profile.tree()) == [
        "Net 480 µs – 480 µs 0 100.0% 1",
        "(layers.0-11): Block ×12 480 µs – 480 µs 0 100.0% 12",
        "(a): Linear 120 µs – 120 µs 120 µs 25.0% 12",
        "(b): Linear 360 µs – 360 µs 360 µs 75.0% 12",
    ]
    assert module_rows(profile.tree(wide=True))[1].endswith(" 12 240")  # calls and parameters
    assert "×N is the sum of N alike modules" in str(profile.tree())
    assert str(profile.tree()).count("no gradient needed") == 1
    everything = 2 + 12 * 3
    assert len(module_rows(profile.tree(unfold=True))) == everything
    assert len(profile.tree().to_dict()["modules"]) == everything
    assert profile.tree().to_csv().count("\nmodule,") == everything


def test_depth_and_threshold_go_by_the_folded_rows(tmp_path):
    profile = drawn_stack(tmp_path, [(10, 30)] * 12)
    assert module_rows(profile.tree(threshold=50))[-1].startswith("(b): Linear 360 µs")
    assert "Not shown: 12 modules past" in str(profile.tree(threshold=50))
    assert module_rows(profile.tree(depth=1))[-1].startswith("(layers): ModuleList 480 µs")
    assert "Not shown: 36 modules past" in str(profile.tree(depth=1))


def labels(table):
    return [re.split(r" [\d.]+ [µm]s", row)[0] for row in module_rows(table)]


def test_a_slow_layer_stands_apart_with_the_module_to_blame(tmp_path):
    times_us = [(10, 30)] * 12
    times_us[7] = (30, 30)  # the layer takes only 1.5 times as long, but `a` takes 3 times
    rows = module_rows(drawn_stack(tmp_path, times_us).tree())
    assert [row.partition(" –")[0] for row in rows] == [
        "Net 500 µs",
        "(layers): ModuleList 500 µs",
        "(0-6,8-11): Block ×11 440 µs",
        "(a): Linear 110 µs",
        "(b): Linear 330 µs",
        "(7): Block ! 60.0 µs",
        "(a): Linear 30.0 µs",
    ]


def test_the_slowest_of_many_slow_layers_stands_apart_too(tmp_path):
    times_us = [(10, 30)] * 7 + [(30, 90)] * 4 + [(300, 900)]
    found = [label for label in labels(drawn_stack(tmp_path, times_us).tree()) if "Block" in label]
    assert found == ["(0-6): Block ×7", "(7-10): Block ×4 !", "(11): Block !"]


@pytest.mark.parametrize(
    "difference",
    [{"class": "Conv1d"}, {"parameters": 9}, {"extra_repr": "p=0.5"}, {"trainable_parameters": 0}],
)
def test_layers_that_differ_anywhere_stay_apart(tmp_path, difference):
    changes = {f"Net.layers.{layer}.b": difference for layer in (2, 3)}
    found = labels(drawn_stack(tmp_path, [(10, 30)] * 4, changes).tree(depth=2))
    assert found[2:] == ["(0-1): Block ×2", "(2-3): Block ×2"]


def test_modules_of_unknown_size_are_not_folded(tmp_path):
    drawing = "\n".join(f"{at}..{at + 1} module Net.{at}" for at in range(4))
    assert "×" not in str(drawn(tmp_path, drawing).tree())


def test_folded_weights_that_are_tied_are_not_counted_twice(tmp_path):
    model = nn.Sequential(*(nn.Linear(4, 4, bias=False) for _ in range(3)))
    model[1].weight = model[0].weight
    tree = record(tmp_path, training(model))
    assert tree["Sequential"]["trainable_parameters"] == 2 * 16
    selected = load(tmp_path).tree(module="Sequential.*").to_dict()["selected"]["sum"]
    assert (selected["parameters"], selected["trainable_parameters"]) == (None, None)


@pytest.mark.parametrize("width", [40, 60, 80, 132])
def test_the_columns_that_matter_stay_and_the_rest_are_named(tmp_path, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    name = "Net." + "注意" * 40
    profile = drawn(tmp_path, f"0..9 module {name}\n1..2 launch 30@3")
    text = str(profile.tree())
    assert max(map(cell_len, text.splitlines())) <= width
    headers = " ".join(row for row in table_rows(text) if row.startswith("Module"))
    assert [title for title in headers.split() if title != "Module"] == [
        *("Forward", "Backward", "Total", "Critical")
    ]
    assert "--wide adds whole names" in unwrapped(text)
    wide = profile.tree(wide=True)
    assert "Module Forward Backward Total Self Share Critical Calls" in table_rows(wide)
    assert "注意" * 40 in str(wide)


def test_work_grows_no_faster_than_the_modules(tmp_path):
    def lines(layers):
        profile = drawn_stack(tmp_path / str(layers), [(1, 3)] * layers)

        def show():
            for options in ({}, {"module": "*.a"}, {"group_by": "class"}):
                assert str(layers) in str(profile.tree(**options))

        return lines_run(show)

    _with_imports, few, more, most = map(lines, (20, 100, 200, 300))
    assert most - more < 1.05 * (more - few)


def test_the_tabs_marks_grow_no_faster_than_the_modules(tmp_path):
    def lines_and_bytes(layers):
        profile = drawn_stack(tmp_path / str(layers), [(1, 3)] * layers)
        size = len(msgspec.json.encode(ask(profile, "tree").marks))
        return lines_run(lambda: ask(profile, "tree")), size

    for small, large in zip(lines_and_bytes(30), lines_and_bytes(300), strict=True):
        assert large < 11 * small
