"""A step is one update, however the script makes it. Each script is a function with real torch."""

import pytest
import torch
from torch import nn
from torch.utils.data import DataLoader

from tb_modtime import load
from tb_modtime.record.automatic.rounds import Outcome, UpdateRounds

from support.recording import mlp
from support.scripts import X, run_recorded, with_optimizer
from support.trees import Result


class Updater:
    pass


def divided(events):
    """A letter is a call of that optimizer, and a dot a run of the model. A bar ends a step."""
    rounds, updaters, text = UpdateRounds(), {}, ""
    for event in events:
        text += event
        if event == ".":
            rounds.model_runs += 1
            continue
        outcome = rounds.after_update(updaters.setdefault(event, Updater()))
        if outcome is not Outcome.STEP_GOES_ON:
            text = (text.replace("|", "") if outcome is Outcome.FIRST_STEP_ENDS else text) + "|"
    return text


@pytest.mark.parametrize(
    "steps",
    [
        ".a|.a|.a|",
        "...a|...a|",  # accumulation
        ".aaa|.aaa|.aaa|",  # one call for each group
        ".ab|.ab|.ab|",
        ".a.b|.a.b|.a.b|",  # a GAN
        ".a|.a|.a|b.a|.a|.a|b.a|",  # a rare second one
        ".a|.a|.a|.b.a|.a|.a|.b.a|",
        ".ab|.a.a|.a|b.a|",  # the rare one comes first
        ".a|.a|.a|.b.b|.b|.b|",  # a second stage
        "a|a|a|",  # the model is never seen to run
    ],
)
def test_where_steps_end(steps):
    assert divided(steps.replace("|", "")) == steps


def test_an_optimizer_that_is_made_for_each_update_ends_each_step():
    rounds, outcomes = UpdateRounds(), []
    for _ in range(4):
        rounds.model_runs += 1
        outcomes.append(rounds.after_update(Updater()))
    assert outcomes == [Outcome.FIRST_STEP_ENDS] + [Outcome.STEP_ENDS] * 3


@pytest.mark.parametrize(("tasks", "steps_ended"), [(8, 0), (100, 36)])
def test_optimizers_that_come_and_go_take_over_only_from_an_idle_one(tasks, steps_ended):
    rounds, outer, outcomes = UpdateRounds(), Updater(), []
    for is_outer in [True] * 3 + [False] * tasks:
        rounds.model_runs += 1
        outcomes.append(rounds.after_update(outer if is_outer else Updater()))
    assert outcomes[3:].count(Outcome.STEP_ENDS) == steps_ended


class Critic(nn.Linear):
    pass


def updates_in(run):
    operators = load(run.folder).calls(kinds="optimizer").to_dict()["calls"]
    return sum("step" in call["name"] for call in operators)


def gan(critic_first):
    (generator, generating), (critic, judging) = map(with_optimizer, (mlp(), Critic(2, 1)))
    for _ in range(12):
        for optimizer in (judging, generating) if critic_first else (generating, judging):
            critic(generator(X)).sum().backward()
            optimizer.step()


@pytest.mark.slow
@pytest.mark.parametrize("critic_first", [True, False])
def test_optimizers_that_take_turns_share_a_step(tmp_path, critic_first):
    run = run_recorded(tmp_path, gan, critic_first)
    assert (run.calls("Critic"), updates_in(run)) == ({6: 2, 7: 2, 8: 2}, 6)
    assert run.ledger["step_count"] == 12


def one_call_for_each_group(groups, micro_batches):
    model = nn.Sequential(*(nn.Linear(4, 4, bias=False) for _ in range(groups)))
    optimizer = torch.optim.AdamW([{"params": [each]} for each in model.parameters()])
    all_groups = optimizer.param_groups
    for _ in range(12):
        for _ in range(micro_batches):
            model(X).sum().backward()
        for group in all_groups:
            optimizer.param_groups = [group]
            optimizer.step()
        optimizer.param_groups = all_groups
        optimizer.zero_grad()


@pytest.mark.slow
@pytest.mark.parametrize(("groups", "micro_batches"), [(2, 1), (9, 1), (3, 2)])
def test_the_calls_for_all_groups_are_one_update(tmp_path, groups, micro_batches):
    run = run_recorded(tmp_path, one_call_for_each_group, groups, micro_batches)
    assert run.calls("Sequential") == dict.fromkeys([6, 7, 8], micro_batches)
    assert (updates_in(run), run.ledger["step_count"]) == (3 * groups, 12)


class PlainSgd:
    def __init__(self, model):
        self.parameters = list(model.parameters())

    @torch.no_grad()
    def step(self):
        torch._foreach_add_(self.parameters, [each.grad for each in self.parameters], alpha=-0.01)
        torch._foreach_zero_([each.grad for each in self.parameters])


def inline(model):
    with torch.no_grad():
        for parameter in model.parameters():
            parameter -= 0.01 * parameter.grad
    model.zero_grad()


def through_data(model):
    for parameter in model.parameters():
        parameter.data.add_(parameter.grad, alpha=-0.01)
    model.zero_grad()


def by_a_class(model):
    PlainSgd(model).step()


def train_by_hand(update, micro_batches):
    model = mlp()
    for index, batch in enumerate(DataLoader(torch.ones(12 * micro_batches, 4)), 1):
        model(batch).sum().backward()
        if not index % micro_batches:
            update(model)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("update", "micro_batches"), [(inline, 1), (inline, 3), (through_data, 2), (by_a_class, 2)]
)
def test_an_update_without_torch_optim_ends_a_step_and_is_the_optimizer(
    tmp_path, update, micro_batches
):
    run = run_recorded(tmp_path, train_by_hand, update, micro_batches)
    assert run.calls("Sequential") == dict.fromkeys([6, 7, 8], micro_batches)
    result = Result(run.folder)
    assert result.outside["optimizer"]["host_us"] > 0
    assert not {"skipped_update", "no_optimizer_step"} & set(result.notes)
    assert (run.ledger["step_count"], run.ledger["steps_are_updates"]) == (12, True)


def clear_between_forward_and_backward():
    model = mlp()
    for _ in range(14):
        loss = model(X).sum()
        model.zero_grad()
        loss.backward()
        for parameter in model.parameters():
            parameter.data -= 0.01 * parameter.grad


@pytest.mark.slow
def test_an_update_of_data_is_found_even_if_gradients_are_cleared_late(tmp_path):
    run = run_recorded(tmp_path, clear_between_forward_and_backward)
    assert run.calls("Sequential") == {6: 1, 7: 1, 8: 1}
    assert Result(run.folder).outside["optimizer"]["host_us"] > 0


def attack_before_each_update():
    model, optimizer = with_optimizer(mlp())
    for _ in range(12):
        for _ in range(2):
            model(X).sum().backward()
            model.zero_grad()
        model(X).sum().backward()
        optimizer.step()


@pytest.mark.slow
def test_gradients_that_are_thrown_away_beside_an_optimizer_are_no_update(tmp_path):
    run = run_recorded(tmp_path, attack_before_each_update)
    assert run.calls("Sequential") == {6: 3, 7: 3, 8: 3}


def attack_a_trained_model():
    model, images = mlp().eval(), X.clone().requires_grad_()
    for _ in range(12):
        model(images).sum().backward()
        model.zero_grad()


@pytest.mark.slow
def test_gradients_that_a_model_in_eval_mode_throws_away_are_no_update(tmp_path):
    assert not run_recorded(tmp_path, attack_a_trained_model).ledger["steps_are_updates"]


def swap_the_parameters_afterwards():
    model = mlp()
    for _ in range(3):
        model(X).sum().backward()
        inline(model)
    torch.__future__.set_swap_module_params_on_conversion(True)
    model.double()


@pytest.mark.slow
def test_a_watched_parameter_can_still_be_swapped(tmp_path):
    assert run_recorded(tmp_path, swap_the_parameters_afterwards).status == 0


def compile_and_evaluate(way):
    graphs = []
    model, optimizer = with_optimizer(nn.Sequential(mlp(), nn.Sequential(nn.Dropout())))

    def backend(graph, _):
        graphs.append(graph)
        return graph

    call = model
    if way == "part":
        model[1] = torch.compile(model[1], backend=backend, fullgraph=True)
    else:
        compiled = model if way == "model" else lambda x: model(x)
        call = torch.compile(compiled, backend=backend, fullgraph=True)
    for step in range(44):
        call(X).sum().backward()
        optimizer.step()
        if step % 10 == 1:
            with torch.no_grad():
                model.eval()
                for each in (call, model) if step > 10 else ():
                    each(X)
                model.train()
    print("graphs:", len(graphs))


@pytest.mark.slow
@pytest.mark.parametrize("way", ["model", "part", "function"])
def test_watching_for_evaluation_compiles_nothing_again(tmp_path, way):
    run = run_recorded(tmp_path, compile_and_evaluate, way, every=10)
    assert "graphs: 2" in run.output, run.output  # one to train, and one to evaluate
