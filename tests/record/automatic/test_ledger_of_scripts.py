"""The ledger of real scripts. Their costs are planted on a made-up clock."""

import json
import os
import pickle
import shutil
import signal
import threading
import time
from collections import Counter
from functools import partial

import pytest
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

from tb_modtime import load
from tb_modtime.record.automatic.ledger import file

from support import made_up_time
from support.ledgers import findings, kinds_ms, ledger_of
from support.recording import mlp
from support.scripts import X, run_recorded, train, with_optimizer
from support.stand_in_devices import StandInDevices

pytestmark = pytest.mark.slow

planted_ms = Counter()
run_on_a_made_up_clock = partial(run_recorded, clock=made_up_time.making_up_time)


def spend(kind, milliseconds):
    made_up_time.spend(milliseconds)
    planted_ms[kind] += milliseconds


def step(model, optimizer, milliseconds):
    loss = model(X).sum()
    spend("training", milliseconds)
    loss.backward()
    optimizer.step()


class Critic(nn.Linear):
    pass


def ppo():
    actor, critic = mlp(), Critic(4, 1)
    optimizer = torch.optim.Adam([*actor.parameters(), *critic.parameters()])
    for _ in range(3):
        for _ in range(16):
            with torch.no_grad():
                actor(X), critic(X)
            spend("inference", 40)
        for _ in range(5):
            step(lambda x: actor(x).sum() + critic(x), optimizer, 20)


class SlowToSave:
    def __reduce__(self):
        spend("saving", 300)
        return dict, ()


class SlowToLoad(TensorDataset):
    def __getitem__(self, index):
        spend("data", 5)
        return super().__getitem__(index)


def with_evaluation_and_saving():
    model, optimizer = with_optimizer(mlp())
    loader = DataLoader(SlowToLoad(torch.ones(6, 4)))
    for _ in range(3):
        for _ in loader:
            step(model, optimizer, 15)
        with torch.inference_mode():
            for _ in loader:
                model(X)
                spend("inference", 20)
        torch.save(SlowToSave(), os.devnull)
        spend("other", 100)


class FirstBatchOfAWorker:
    """Takes its time where the script unpickles it, which is while the script waits for it."""

    def __init__(self, epoch):
        self.kind = "data" if epoch else "startup"

    def __reduce__(self):
        return spend, (self.kind, 400)


def epochs_with_workers():
    model, optimizer = with_optimizer(mlp())
    epoch = 0

    def collate(numbers):
        return FirstBatchOfAWorker(epoch) if numbers == [0] else numbers

    loader = DataLoader(range(4), num_workers=1, collate_fn=collate, multiprocessing_context="fork")
    while epoch < 4:
        for _ in loader:
            step(model, optimizer, 30)
        epoch += 1


def epochs_in_real_time(is_persistent):
    model, optimizer = with_optimizer(mlp())
    loader = DataLoader(
        range(4),
        num_workers=1,
        worker_init_fn=lambda _: time.sleep(0.4),
        multiprocessing_context="fork",
        persistent_workers=is_persistent,
    )
    for _ in range(4):
        for _ in loader:
            loss = model(X).sum()
            time.sleep(0.03)
            loss.backward()
            optimizer.step()


class SlowSgd(torch.optim.Optimizer):
    def step(self):
        spend("training", 800)


def with_a_rare_second_optimizer():
    model, optimizer = with_optimizer(mlp())
    rare = SlowSgd(Critic(4, 1).parameters(), {})
    for number in range(1, 66):
        step(model, optimizer, 10)
        if not number % 20:
            rare.step()


def and_print_what_was_planted(script, *arguments):
    script(*arguments)
    print("planted:", json.dumps(planted_ms))


@pytest.mark.parametrize(
    ("script", "largest", "code"),
    [
        (ppo, "on inference", "heavy_inference"),
        (with_evaluation_and_saving, "on saving", "heavy_saving"),
        (epochs_with_workers, "on waiting for data", "epoch_start"),
        (with_a_rare_second_optimizer, "on training", "recurring_slow_step"),
    ],
)
def test_each_kind_has_its_planted_time(tmp_path, script, largest, code):
    run = run_on_a_made_up_clock(tmp_path, and_print_what_was_planted, script)
    planted = json.loads(run.output.partition("planted:")[2].splitlines()[0])
    ledger = run.ledger
    for kind in ("training", "inference", "data", "saving", "other"):
        error_ms = abs(kinds_ms(ledger)[kind] - planted.get(kind, 0))
        assert error_ms < 0.05 * ledger["job_us"] / 1000, (kind, planted, kinds_ms(ledger))
    assert largest in ledger["sentence"].partition(",")[0]
    assert ledger["findings"][0]["code"] == code


@pytest.mark.timed
def test_persistent_workers_gain_what_was_promised(tmp_path):
    ledgers = []
    for is_persistent in (False, True):
        (folder := tmp_path / str(is_persistent)).mkdir()
        ledgers.append(run_recorded(folder, epochs_in_real_time, is_persistent).ledger)
    before, after = ledgers
    gain_us = findings(before)["epoch_start"]["gain_us"]
    assert before["job_us"] - after["job_us"] == pytest.approx(gain_us, rel=0.1)
    assert "epoch_start" not in findings(after)


def settings_of(flags):
    words = iter(flags)
    return {word[2:]: word == "--inference" or int(next(words)) for word in words}


def test_the_flags_record_the_rare_update(tmp_path):
    flags = run_on_a_made_up_clock(tmp_path, with_a_rare_second_optimizer).ledger["flags"]
    shutil.rmtree(tmp_path / "result")
    run = run_on_a_made_up_clock(tmp_path, with_a_rare_second_optimizer, **settings_of(flags))
    assert "SlowSgd" in str(load(run.folder).calls(kinds="optimizer").to_dict())


def test_the_flags_record_an_epochs_start(tmp_path):
    flags = run_on_a_made_up_clock(tmp_path, epochs_with_workers, skip=9).ledger["flags"]
    shutil.rmtree(tmp_path / "result")
    run = run_on_a_made_up_clock(tmp_path, epochs_with_workers, **settings_of(flags))
    (recorded,) = stored(run)["recordings"]
    assert recorded["spent_ns"]["data"] > 400 * 10**6


def test_inference_records_the_rollouts_and_the_ledger_keeps_to_the_updates(tmp_path):
    run = run_on_a_made_up_clock(tmp_path, ppo, inference=True)
    assert run.calls("Sequential") == run.calls("Critic") == {6: 1, 7: 1, 8: 1}
    assert not load(run.folder).calls(kinds="optimizer").to_dict()["calls"]
    ledger = run.ledger
    assert (ledger["step_count"], ledger["steps"]) == (15, [])
    assert (stored(run)["inference_calls"], ledger["flags"]) == (96, [])


def evaluate_after_each_step(calls):
    def evaluate(_, model):
        with torch.no_grad():
            for _ in range(calls):
                model(X)

    train(12, 1, evaluate)


@pytest.mark.parametrize("calls", [1, 7, 8])
def test_no_training_gets_into_a_recording_of_inference(tmp_path, calls):
    run = run_recorded(tmp_path, evaluate_after_each_step, calls, inference=True)
    operators = str(load(run.folder).ops().to_dict())
    assert ("aten::linear" in operators, "Backward" in operators) == (True, False)
    assert min(run.recordings[0]) >= 6


def test_a_script_without_inference_is_told(tmp_path):
    run = run_recorded(tmp_path, train, 12, inference=True)
    assert (run.recordings, run.ledger["step_count"]) == ([], 12)
    assert "no model was called without gradients" in run.said[0]


def evaluate_with_another_model():
    train(12)
    judge = Critic(4, 1)
    with torch.no_grad():
        for batch in DataLoader(torch.ones(5, 4)):
            judge(batch)


def stored(run):
    (path,) = run.folder.glob("*ledger.json")
    return json.loads(path.read_text())


def test_a_model_that_first_runs_on_a_new_data_set_is_noticed(tmp_path):
    assert stored(run_recorded(tmp_path, evaluate_with_another_model))["inference_calls"] == 5


class TwoTowers(nn.Module):
    def __init__(self):
        super().__init__()
        self.tower = Critic(4, 1)

    def forward(self, x):
        return self.tower(x)


def evaluate_a_part():
    model, optimizer = with_optimizer(TwoTowers())
    for number in range(1, 41):
        step(model.train(), optimizer, 0)
        if not number % 20:
            with torch.no_grad():
                for _ in range(10):
                    model.eval().tower(X)


def test_a_part_that_is_called_directly_after_eval_is_noticed(tmp_path):
    assert stored(run_recorded(tmp_path, evaluate_a_part))["inference_calls"] == 20


def save_in_every_way(folder):
    import safetensors.torch
    from torch.distributed import checkpoint

    train(2)
    state = mlp().state_dict()
    pickle.dumps(state)
    torch.save(state, folder / "state.pt")
    safetensors.torch.save_file(state, folder / "state.safetensors")
    checkpoint.save(state, checkpoint_id=folder / "distributed", no_dist=True)
    assert pickle.loads(pickle.dumps(torch.save)) is torch.save
    assert torch.load(folder / "state.pt").keys() == state.keys()


def test_each_way_to_write_a_checkpoint_counts_once_and_pickling_does_not(tmp_path):
    run = run_recorded(tmp_path, save_in_every_way, tmp_path)
    assert (run.status, stored(run)["saves"]) == (0, 3)


def saves_in_torchscript(x: torch.Tensor, path: str):
    torch.save(x, path)


def script_a_function_that_saves(path):
    torch.jit.script(saves_in_torchscript)(X, path)
    assert torch.equal(torch.load(path), X)


def test_torchscript_still_knows_torch_save(tmp_path):
    run = run_recorded(tmp_path, script_a_function_that_saves, str(tmp_path / "x.pt"))
    assert run.status == 0, run.output


def until_the_ledger_has_grown(folder):
    counts = set()

    def look(*_):
        time.sleep(0.02)
        counts.update(ledger_of(path)["step_count"] for path in folder.glob("*ledger.json"))
        if len(counts) > 1:
            os.kill(os.getpid(), signal.SIGKILL)

    train(2000, 1, look)


def test_it_is_written_as_the_job_goes_and_a_killed_job_leaves_it(tmp_path):
    run = run_recorded(tmp_path, until_the_ledger_has_grown, tmp_path / "result")
    assert (run.status, run.ledger["state"]) == (-signal.SIGKILL, "running")
    assert run.ledger["steps"] == [6, 7, 8]


def with_a_storage_that(fault):
    def write(_):
        if fault == "hangs":
            time.sleep(1000)
        raise OSError(28, "No space left on device")

    file.write_atomically, file._LONGEST_LAST_WAIT_SECONDS = write, 0.1
    train(30)
    print("trained")


@pytest.mark.parametrize(("fault", "cause"), [("is full", "No space left"), ("hangs", "not ended")])
def test_a_failure_to_write_it_does_not_disturb_the_job(tmp_path, fault, cause):
    run = run_recorded(tmp_path, with_a_storage_that, fault)
    assert (run.status, "trained" in run.output, run.recordings) == (0, True, [[6, 7, 8]])
    assert "The ledger could not be written to result" in run.said[-1]
    assert cause in run.said[-1]


def go_on_while_the_last_write_hangs():
    script_has_gone_on, write = threading.Event(), file.write_atomically
    file.write_atomically = lambda path: script_has_gone_on.wait() and write(path)
    train(2)
    with torch.profiler.profile():  # which ends the ledger
        script_has_gone_on.set()


def test_a_script_that_goes_on_does_not_wait_for_the_last_write(tmp_path):
    run = run_recorded(tmp_path, go_on_while_the_last_write_hangs)
    assert (run.status, run.ledger["state"], run.ledger["step_count"]) == (0, "stopped", 2)
    assert "could not be written" not in run.output


def test_a_remote_folder_gets_it_too(tmp_path):
    ledger = run_recorded(tmp_path, train, 12, is_remote=True).ledger
    assert (ledger["state"], ledger["step_count"], ledger["steps"]) == ("ended", 12, [6, 7, 8])


def test_stop_ends_it_early_and_it_says_so(tmp_path):
    ledger = run_recorded(tmp_path, train, 100, stop=True).ledger
    assert (ledger["step_count"], ledger["notes"][0]["code"]) == (9, "ledger_stopped")


def leak_on_a_stand_in_device():
    from tb_modtime.record.automatic.ledger import keeper

    devices, kept = StandInDevices().install(), []
    keeper._LOOK_EVERY_NS = 0
    torch.cuda.memory_allocated = lambda _: len(kept) << 20

    def leak(step, _):
        kept.append(step)
        if step == 30:
            devices.synchronized.clear()

    train(1000, 1, leak)
    print("synchronised:", devices.synchronized)


def test_growing_memory_is_seen_without_waiting_for_the_device(tmp_path):
    """The device is synthetic."""
    run = run_recorded(tmp_path, leak_on_a_stand_in_device)
    assert "synchronised: []" in run.output
    assert "by 1.00 MiB a step" in findings(run.ledger)["growing_memory"]["evidence"]
    assert len(run.ledger["device_memory"]) <= 256


def with_a_trainer(folder):
    from transformers import LlamaConfig, LlamaForCausalLM, Trainer, TrainingArguments

    sizes = {"hidden_size": 128, "intermediate_size": 256, "num_attention_heads": 4}
    model = LlamaForCausalLM(LlamaConfig(vocab_size=512, num_hidden_layers=2, **sizes))
    samples = [{"input_ids": ids, "labels": ids} for ids in torch.randint(512, (160, 128))]
    arguments = TrainingArguments(
        folder, num_train_epochs=2, eval_strategy="steps", eval_steps=10, save_steps=10
    )
    Trainer(model, arguments, train_dataset=samples, eval_dataset=samples[:80]).train()


def with_lightning(folder):
    import lightning

    class Regression(lightning.LightningModule):
        def __init__(self):
            super().__init__()
            self.net = nn.Sequential(nn.Linear(512, 1024), nn.ReLU(), nn.Linear(1024, 512))

        def training_step(self, batch):
            return self.net(batch).square().mean()

        def validation_step(self, batch):
            self.log("loss", self.net(batch).square().mean())

        def configure_optimizers(self):
            return torch.optim.AdamW(self.parameters())

    loaders = (DataLoader(torch.ones(batches * 256, 512), 256) for batches in (10, 8))
    lightning.Trainer(max_epochs=4, default_root_dir=folder).fit(Regression(), *loaders)


@pytest.mark.parametrize(
    ("script", "inference_calls"), [(with_a_trainer, 4 * 10), (with_lightning, 2 + 4 * 8)]
)
def test_a_framework_leaves_little_as_other(tmp_path, script, inference_calls):
    """By the processor's time, to which a busy machine adds no stalls."""
    clock = partial(made_up_time.ledger_on, time.process_time_ns)
    run = run_recorded(tmp_path, script, str(tmp_path / "checkpoints"), clock=clock)
    ledger, kinds = run.ledger, kinds_ms(run.ledger)
    assert (ledger["step_count"], stored(run)["inference_calls"]) == (40, inference_calls)
    assert min(kinds["inference"], kinds["data"], kinds["saving"]) > 0
    assert kinds["other"] < 0.1 * ledger["job_us"] / 1000, kinds
