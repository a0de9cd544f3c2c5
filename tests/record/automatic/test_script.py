"""Which steps of a script are found and recorded. Each script is a function with real torch."""

import shutil

import pytest
import torch
from torch import nn
from torch.profiler import profile, record_function
from torch.utils.data import DataLoader

from tb_modtime import load, measure

from support.made_up_time import making_up_time, spend
from support.recording import mlp
from support.scripts import TinyLanguageModel, X, generate, run_recorded, train, with_optimizer
from support.trees import Result

pytestmark = pytest.mark.slow

TORCHS_CALL = nn.Module._call_impl
RECORDED = "Recorded into result."


class Critic(nn.Linear):
    pass


def overflow_in_step_7():
    (model, optimizer), scaler = with_optimizer(mlp()), torch.amp.GradScaler("cpu")
    for step in range(12):
        scaler.scale(model(X).sum() * (torch.inf if step == 7 else 1)).backward()
        scaler.step(optimizer)
        scaler.update()
        optimizer.zero_grad()


def test_a_step_that_amp_skips_is_a_step(tmp_path):
    run = run_recorded(tmp_path, overflow_in_step_7)
    assert run.calls("Sequential") == {6: 1, 7: 1, 8: 1}
    assert "in 1 step" in Result(run.folder).notes["skipped_update"]


def evaluate_and_train():
    model, optimizer = with_optimizer(mlp())
    with torch.no_grad():
        for _ in range(12):
            model(X)

    def closure():
        model(X).sum().backward()
        model(X).sum().backward()

    for _ in range(12):
        with record_function("update"):
            optimizer.step(closure)
    print("the end")


def test_training_replaces_an_evaluation_before_it_and_stop_waits_for_it(tmp_path):
    run = run_recorded(tmp_path, evaluate_and_train, stop=True)
    assert (run.status, run.recordings, "the end" in run.output) == (0, [[6, 7, 8]], False)
    assert run.calls("Sequential") == {6: 2, 7: 2, 8: 2}
    result = Result(run.folder)
    assert result["Sequential.0"]["backward"]["host_us"] > 0
    result.assert_adds_up("host", result.total["wall_us"])


def inner_optimizers():
    model, outer = with_optimizer(mlp())
    for _ in range(30):
        _, inner = with_optimizer(Critic(2, 1))
        inner.step()
        model(X).sum().backward()
        outer.step()


def optimizers_in_backward():
    model = mlp()
    for parameter in model.parameters():
        optimizer = torch.optim.SGD([parameter], lr=0.01)
        parameter.register_post_accumulate_grad_hook(lambda _, each=optimizer: each.step())
    for _ in range(12):
        model(X).sum().backward()


def inference_with_helpers():
    transform, encoder, model = nn.Identity(), Critic(4, 4), mlp()
    with torch.no_grad():
        for _ in range(12):
            nn.Softmax(1)(model(encoder(transform(transform(X)))))


def a_small_model_first():
    small, model = Critic(4, 1), mlp()
    for each in [small] * 4 + [model] * 12:
        each(X)


def a_policy_and_its_reference():
    policy, reference = mlp(), type("Reference", (nn.Sequential,), {})(*mlp())
    for _ in range(12):
        policy(X) - reference(X)


def two_stages():
    stages = [with_optimizer(model) for model in (mlp(), Critic(4, 1))]
    for model, optimizer in stages:
        for _ in range(12):
            model(X).sum().backward()
            optimizer.step()


@pytest.mark.parametrize(
    "script",
    [
        a_policy_and_its_reference,
        two_stages,
        inner_optimizers,
        optimizers_in_backward,
        inference_with_helpers,
        a_small_model_first,
    ],
)
def test_a_step_has_one_call_of_the_model(tmp_path, script):
    run = run_recorded(tmp_path, script)
    assert run.calls("Sequential") == {6: 1, 7: 1, 8: 1}
    assert len(run.recordings) == 1


@pytest.mark.parametrize(
    ("steps", "found", "is_warm"), [(8, [6, 7], True), (6, [1], False), (2, [1], False)]
)
def test_a_script_that_ends_early_gives_what_there_is(tmp_path, steps, found, is_warm):
    run = run_recorded(tmp_path, train, steps, 2)
    assert run.calls("Sequential") == dict.fromkeys(found, 2)
    assert ("not_warmed_up" not in Result(run.folder).notes) == is_warm
    assert is_warm or f"ended after {steps} steps" in run.said[0]


def fail_in_step_7(step, model):
    if step == 6:
        model(X)
        raise KeyError("the user's")


def test_a_step_that_an_error_cuts_short_stays_out_of_the_mean(tmp_path):
    run = run_recorded(tmp_path, train, 12, 2, fail_in_step_7)
    assert (run.status, run.calls("Sequential")) == (1, {6: 2})
    assert 'KeyError: "the user\'s"' in run.output


def validate_in_step_8(step, model):
    if step == 7:
        model(X)


def test_a_step_with_a_validation_is_pointed_out(tmp_path):
    run = run_recorded(tmp_path, train, 12, 1, validate_in_step_8)
    assert "up to 8 times in step 8, and usually 4" in Result(run.folder).notes["odd_steps"]


def one_call():
    mlp()(X)


def test_a_single_call_is_recorded(tmp_path):
    assert run_recorded(tmp_path, one_call).calls("Sequential") == {0: 1}


def check_that_nothing_is_patched_between_recordings(step, _):
    is_recording = (step + 1) % 10 in (5, 6, 7, 8) or step == 0
    assert (nn.Module._call_impl is not TORCHS_CALL) == is_recording, step
    assert torch.autograd._profiler_enabled() <= is_recording


def test_a_long_job_keeps_its_last_recordings(tmp_path):
    check = check_that_nothing_is_patched_between_recordings
    run = run_recorded(tmp_path, train, 43, 1, check, every=10, keep=2)
    assert (run.status, run.recordings) == (0, [[26, 27, 28], [36, 37, 38]])
    assert len(list(run.folder.iterdir())) == 2 * 2 + 1  # with the ledger


def test_a_short_last_recording_does_not_replace_a_whole_one(tmp_path):
    assert run_recorded(tmp_path, train, 27, every=10, keep=1).recordings == [[16, 17, 18]]


def train_and_clear(folder):
    train(10)
    shutil.rmtree(folder)


def test_a_script_that_clears_the_folder_is_told(tmp_path):
    run = run_recorded(tmp_path, train_and_clear, tmp_path / "result")
    assert "is no longer in result" in run.said[-1]


def long_inference():
    model = mlp()
    for step in range(22):
        model(X)
        assert step not in (12, 13) or nn.Linear._call_impl is TORCHS_CALL


def test_between_recordings_of_inference_only_the_root_is_watched(tmp_path):
    run = run_recorded(tmp_path, long_inference, every=10)
    assert (run.status, run.recordings) == (0, [[6, 7, 8], [16, 17, 18]])
    assert Result(run.folder)["Sequential.0"]["calls"] == 3


def take_longer_while_recorded(step, _):
    spend(300 if torch.autograd._profiler_enabled() else 100)


def test_unrecorded_steps_are_timed(tmp_path):
    run = run_recorded(tmp_path, train, 10, 1, take_longer_while_recorded, clock=making_up_time)
    cost = load(run.folder).overview().to_dict()["recording_cost"]
    assert cost["unrecorded_steps"] == 3
    assert 100_000 <= cost["unrecorded_us"] < 300_000 <= cost["recorded_us"]
    assert "% slower" in Result(run.folder).notes["recording_cost"]


def own_profiler_in_step_8(step, model):
    if step == 7:
        with profile() as profiler:
            model(X)
        print("theirs:", sorted({event.name[:8] for event in profiler.events()}))


def test_the_scripts_own_profiler_comes_first(tmp_path):
    run = run_recorded(tmp_path, train, 12, 1, own_profiler_in_step_8)
    theirs = run.output.partition("theirs:")[2].splitlines()[0]
    assert "aten::li" in theirs
    assert "modtime" not in theirs
    assert "runs its own profiler" in run.said[-1]
    assert run.calls("Sequential") == {6: 1, 7: 1}


class WithTransform:
    def __len__(self):
        return 40

    def __getitem__(self, _):
        return Critic(4, 4)(X).detach()


def with_workers():
    model, optimizer = with_optimizer(mlp())
    for _ in range(2):  # the second workers are forked during the recording
        loader = DataLoader(WithTransform(), 5, num_workers=1, multiprocessing_context="fork")
        for batch in loader:
            model(batch).sum().backward()
            optimizer.step()


def test_data_workers_record_nothing(tmp_path):
    run = run_recorded(tmp_path, with_workers)
    assert (run.recordings, run.said) == ([[6, 7, 8]], [RECORDED])
    assert "Critic" not in Result(run.folder).modules


def compiled(way):
    graphs = []
    model, optimizer = with_optimizer(mlp())

    def backend(graph, _):
        graphs.append(graph)
        return graph

    def step(call):
        call(X).sum().backward()
        optimizer.step()

    call = torch.compile(model, backend=backend, fullgraph=True) if way == "model" else model
    if way == "in place":
        model.compile(backend=backend)
    run = torch.compile(step, backend=backend) if way == "step" else step
    counts = []
    for _ in range(12):
        run(call)
        counts.append(len(graphs))
    print("recompiled:", counts[-1] - counts[0])


@pytest.mark.parametrize("way", ["model", "in place", "step"])
def test_compiled_code_is_not_compiled_again(tmp_path, way):
    run = run_recorded(tmp_path, compiled, way)
    assert "recompiled: 0" in run.output
    assert run.recordings == [[6, 7, 8]]
    assert way == "step" or Result(run.folder).outside["optimizer"]["host_us"] > 0


def with_a_fault_of_ours():
    from tb_modtime.record.automatic.cycle import Cycle

    Cycle.begin_step = None
    train(12)
    assert nn.Module._call_impl is TORCHS_CALL


def test_a_fault_of_ours_only_warns(tmp_path):
    run = run_recorded(tmp_path, with_a_fault_of_ours, may_warn=True)
    assert (run.status, run.output.count("ModtimeWarning")) == (0, 1)


def generations(counts, has_cache):
    model = TinyLanguageModel()
    for count in counts:
        generate(model, count, has_cache=has_cache, sampling_ms=5)


@pytest.mark.parametrize(
    ("counts", "has_cache", "prefill", "decodes", "is_warm"),
    [
        ([20], True, 0, 3, False),
        ([20], False, 0, 3, False),
        ([3], True, 0, 1, False),  # when the last step ended is not known
        ([2, 9], True, 2, 3, True),
        ([9, 9, 9], True, 9, 3, True),
    ],
)
def test_a_generation_is_recorded_from_its_prefill(
    tmp_path, counts, has_cache, prefill, decodes, is_warm
):
    run = run_recorded(tmp_path, generations, counts, has_cache)
    assert len(run.recordings) == 1
    result = load(run.folder).generation().to_dict()
    assert result["prefill"]["steps"] == [prefill]
    assert result["decode"]["steps"] == list(range(prefill + 1, prefill + 1 + decodes))
    assert result["first_token_us"] >= 45_000
    assert result["per_token_us"] >= (6_000 if has_cache else 46_000)
    assert ("not_warmed_up" not in Result(run.folder).notes) == is_warm


def embed_once_and_go_on():
    with torch.no_grad():
        TinyLanguageModel()(torch.zeros(1, 5, dtype=torch.long))
    torch.cumsum(X, 0)


def test_work_after_a_call_that_may_have_been_a_prefill_is_not_recorded(tmp_path):
    profile = load(run_recorded(tmp_path, embed_once_and_go_on).folder)
    names = {row["name"] for row in profile.ops().to_dict()["operators"]}
    assert ("aten::embedding" in names, "aten::cumsum" in names) == (True, False)


def measure_in_step_7(step, model):
    if step == 6:
        print("measured", measure(model, X).steps)


def test_the_script_may_call_measure(tmp_path):
    run = run_recorded(tmp_path, train, 9, 1, measure_in_step_7)
    assert (run.status, "measured [0, 1, 2]" in run.output) == (0, True)


def classify():
    model = TinyLanguageModel()
    with torch.no_grad():
        for length in [5, 9, 3, 4, 7, 7, 2, 3, 8, 6, 4, 9]:
            model(torch.zeros(2, length, dtype=torch.long))


def test_batches_of_tokens_are_no_generation(tmp_path):
    run = run_recorded(tmp_path, classify)
    assert run.calls("TinyLanguageModel") == {6: 1, 7: 1, 8: 1}
    assert "sampling" not in str(load(run.folder))
