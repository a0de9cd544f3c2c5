"""The user's functions as rows."""

import inspect

import pytest
import torch
from torch.profiler import profile

from tb_modtime import modtime_handler
from tb_modtime.trace.dialects import is_users_frame

from support.made_up_time import spend
from support.recording import mlp, record, training
from support.synthetic import analyse, drawn, span
from support.trees import Result, parts

STEP = """
    10..200 ProfilerStep#1
      20..100 module Net
        40..60 aten::mm #1
      150..180 node Mm #1
"""


def frames(*called):
    return [span(name, start, end, "python_function") for start, end, name in called]


FRAMES = frames(
    (0, 300, "train.py(1): <module>"),
    (1, 299, "train.py(5): loop"),
    (15, 105, "torch/nn/modules/module.py(9): _wrapped_call_impl"),
    (21, 99, "library/decorators.py(3): wrapper"),
    (25, 95, "model.py(7): forward"),
    (30, 70, "model.py(20): attend"),
    (110, 140, "train.py(30): clip"),
    (112, 130, "train.py(30): clip"),
    (115, 125, "copy.py(128): deepcopy"),
    (116, 120, "<built-in function id>"),
    (145, 190, "torch/_tensor.py(570): backward"),
)


def test_functions_divide_self_time_and_backward_follows_forward(tmp_path):
    result = analyse(tmp_path, STEP, FRAMES)
    assert parts(result["Net"]["parts"]) == {
        "attend (model.py:20)": {"forward": 40, "backward": 30},
        "wrapper (library/decorators.py:3)": {"forward": 8},
    }
    assert parts(result.outside["other"]["parts"]) == {
        "loop (train.py:5)": {"forward": 190 - 80 - 30 - 30},
        "loop (train.py:5) > clip (train.py:30)": {"forward": 30},
    }
    assert {part["kind"] for part in result["Net"]["parts"]} == {"function"}
    result.assert_adds_up("host", 190)


def test_text_leaves_out_small_functions_and_says_how_to_see_them(tmp_path):
    profile = drawn(tmp_path, STEP, [*FRAMES, *frames((141, 142, "train.py(40): tiny"))])
    assert "tiny" not in str(profile.tree())
    assert "functions with a share under 1%" in str(profile.tree())
    assert "[tiny (train.py:40)]" in str(profile.tree(threshold=0.1))


def test_a_very_deep_stack_is_cut_short_and_loses_no_time(tmp_path):
    deep = frames(*((depth, 2000 - depth, f"f.py({depth}): f") for depth in range(1, 900)))
    found = analyse(tmp_path, "0..2000 ProfilerStep#1", deep).outside["other"]["parts"]
    assert len(found) == 48
    assert sum(part["forward"]["host_us"] for part in found) == 1998


@pytest.mark.parametrize(
    ("name", "is_users"),
    [
        ("train.py(3): step", True),
        ("/tmp/ipykernel_1/22.py(3): step", True),
        ("transformers/trainer.py(3): train", True),
        ("/usr/lib/python3.11/site-packages/timm/layers/mlp.py(3): forward", True),
        ("torchvision/ops/boxes.py(3): nms", True),
        ("code/train.py(3): step", True),
        ("tb_modtime/trace/module_table.py(3): encode_label", False),
        ("torch/optim/adam.py(3): step", False),
        ("/opt/env/lib/python3.11/site-packages/torch/nn/functional.py(3): relu", False),
        ("json/encoder.py(3): encode", False),
        ("/usr/lib/python3.11/threading.py(3): run", False),
        ("<frozen importlib._bootstrap>(3): _find_and_load", False),
        ("<built-in function sleep>", False),
        ("nn.Module: Linear_0", False),
    ],
)
def test_whose_frame_it_is(name, is_users):
    assert is_users_frame(name) == is_users


def update_ema():
    spend(50)


def slow_step():
    training(mlp())()
    update_ema()


@pytest.mark.usefixtures("made_up_time")
def test_a_slow_function_is_named_with_its_file_and_line(tmp_path):
    result = record(tmp_path, slow_step, with_stack=True)
    (part,) = (part for part in result.outside["other"]["parts"] if "update_ema" in part["label"])
    assert part["label"].endswith(f"test_functions.py:{inspect.getsourcelines(update_ema)[1]})")
    assert part["forward"]["host_us"] >= 50_000
    assert [label.split()[0] for label in part["parents"]] == ["record", "slow_step"]
    assert "unnamed_time" not in result.notes


@pytest.mark.parametrize(("module_us", "is_noted"), [(60, True), (70, False)])
def test_without_stacks_a_note_says_how_to_name_a_third_of_the_step(tmp_path, module_us, is_noted):
    notes = analyse(tmp_path, f"0..100 ProfilerStep#1\n0..{module_us} module Net").notes
    assert ("with_stack=True" in notes.get("unnamed_time", "")) == is_noted


def unnamed_share(result):
    names = ("other", "operators outside modules (forward)", "operators outside modules (backward)")
    named_us = sum(sum(times.values()) for times in parts(result.json["loose_parts"]).values())
    loose_us = sum(result.outside[name]["host_us"] for name in names)
    return (loose_us - named_us) / result.total["host_us"]


@pytest.mark.usefixtures("made_up_time")
def test_a_trainer_run_leaves_little_without_a_name(tmp_path):
    from transformers import Trainer, TrainingArguments

    from tb_modtime.samples import gpt2, loop

    data = [{"input_ids": row, "labels": row} for row in torch.randint(gpt2.WORDS, (16, 8))]
    arguments = TrainingArguments(
        tmp_path / "out", max_steps=5, save_strategy="no", use_cpu=True, report_to=[]
    )
    with profile(**loop.options(str(tmp_path)), with_stack=True) as profiler:
        callbacks = [gpt2.ProfilerCallback(profiler)]
        Trainer(gpt2.make_model(), arguments, train_dataset=data, callbacks=callbacks).train()
    result = Result(tmp_path)
    assert unnamed_share(result) < 0.05
    assert any("clip_grad_norm" in part["label"] for part in result.json["loose_parts"])


@pytest.mark.usefixtures("made_up_time")
def test_sampled_generation_leaves_little_without_a_name(tmp_path):
    from tb_modtime.samples import gpt2

    model, prompt = gpt2.make_model().eval(), torch.randint(1, gpt2.WORDS, (1, 8))
    with profile(on_trace_ready=modtime_handler(tmp_path), with_stack=True):
        model.generate(
            prompt, do_sample=True, top_p=0.9, min_new_tokens=6, max_new_tokens=6, pad_token_id=0
        )
    result = Result(tmp_path)
    assert unnamed_share(result) < 0.05
    assert any("logits_process.py" in part["label"] for part in result.json["loose_parts"])
