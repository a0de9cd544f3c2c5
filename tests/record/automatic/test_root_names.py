"""Roots of one class are named by their variables, under `modtime run` and `measure`."""

import sys
import weakref
from collections import namedtuple
from types import SimpleNamespace

import pytest
import torch
from torch import nn

from tb_modtime import measure
from tb_modtime.record.root_names import sibling_names

from support.recording import mlp, record
from support.scripts import X, run_recorded
from support.trees import Result


def roots_of(source):
    """The calls of each root, in one step."""
    result = Result(source)
    steps = len(result.json["steps"])
    rows = result.modules.values()
    return {row["path"]: row["calls"] / steps for row in rows if row["parent"] is None}


def call(model, times=1):
    return sum(model(X).sum() for _ in range(times))


class Recorder:
    """Stands for a handler."""


def names_of(roots, recorder=None):
    """The search must not find our own argument, so the roots are passed weakly."""
    found = sibling_names([root() for root in roots], recorder or Recorder())
    return [found.get(id(root())) for root in roots]


def weakly(*roots):
    return [weakref.ref(root) for root in roots]


def actor_and_critic():
    actor, critic, loss = mlp(), mlp(), nn.MSELoss()
    optimizer = torch.optim.SGD([*actor.parameters(), *critic.parameters()], lr=0.01)
    for step in range(25):
        for net in (critic, actor, actor):
            loss(net(X), X[:, :2]).backward()
        optimizer.step()
        if step == 12:
            actor, critic = critic, actor


def test_a_scripts_roots_keep_their_names_in_every_recording(tmp_path):
    """The variables are swapped between the two recordings, but the names are not."""
    run = run_recorded(tmp_path, actor_and_critic, every=12)
    assert [roots_of(path) for path in sorted(run.folder.glob("*.modtime.json"))] == [
        {"critic": 1, "actor": 2, "MSELoss": 3},
        {"critic": 2, "actor": 1, "MSELoss": 3},
    ]


class Agent:
    def __init__(self):
        self.actor, self.critic = mlp(), mlp()

    def update(self):
        return call(self.actor) + call(self.critic, 2)

    def measured(self):
        return measure(self.update, steps=1)


def test_measure_names_roots_by_their_attributes():
    agent = Agent()
    profile = measure(agent.update, steps=1)
    assert roots_of(profile) == {"agent.actor": 1, "agent.critic": 2}
    assert Result(profile)["agent.critic.0"]["calls"] == 2


def test_self_is_left_off():
    profile = Agent().measured()
    assert roots_of(profile) == {"actor": 1, "critic": 2}


def test_siblings_without_a_variable_keep_their_class_name():
    def step_with(known):
        first, second = mlp(), mlp()
        return lambda: call(first) + call(known, 2) + call(second, 3)

    teacher = nn.DataParallel(mlp())
    profile = measure(step_with(teacher), steps=1)
    assert roots_of(profile) == {"Sequential": 1, "teacher": 2, "Sequential#2": 3}


def test_parts_of_one_module_keep_their_paths():
    left, right = mlp(), mlp()
    both = nn.ModuleDict({"a": left, "b": right})
    profile = measure(lambda: call(both.a) + call(both.b), steps=1)
    assert {"ModuleDict.a", "ModuleDict.b"} <= Result(profile).modules.keys()
    assert roots_of(profile).keys() == {"ModuleDict"}


def test_the_users_own_handler_still_numbers_them(tmp_path):
    actor, critic = mlp(), mlp()
    record(tmp_path, lambda: call(actor) + call(critic, 2))
    assert roots_of(tmp_path) == {"Sequential": 1, "Sequential#2": 2}


SCRIPTS = {
    "a, b = mlp(), mlp()\nR = weakly(a, b)\nfor net in (a, b): N = names_of(R)": ["a", "b"],
    "n = [mlp(), mlp()]\nR = weakly(*n)\nfor i, m in enumerate(n): N = names_of(R)": ["n.0", "n.1"],
    "n = [mlp(), mlp()]\nR = weakly(*n)\nfor i in (0, 1): m = n[i]; N = names_of(R)": [
        "n.0",
        "n.1",
    ],
    "n = {mlp(), mlp()}\nR = weakly(*n)\nfor m in n: N = names_of(R)": [None, None],
    "for seed in (0, 1): a, b = mlp(), mlp(); N = names_of(weakly(a, b))": ["a", "b"],
    "n = {'a': [mlp()], 'b': [mlp()]}\nR = weakly(n['a'][0], n['b'][0])\n"
    "N = (lambda model: names_of(R))(n['a'][0])": ["n.a.0", "n.b.0"],
    "log = {}\n_ = a = mlp()\nb = log['best'] = mlp()\nN = names_of(weakly(a, b))": ["a", "b"],
    "a, b = mlp(), mlp()\nN = names_of(weakly(a, b, c := mlp()[0]))": ["a", "b", None],
    "Sequential, b = mlp(), mlp()\nN = names_of(weakly(Sequential, b))": [None, "b"],
    "net = mlp()\nN = (lambda net, other: names_of(weakly(other(), net)))(mlp(), weakly(net)[0])": [
        "net",
        None,
    ],
}


@pytest.mark.parametrize(("script", "expected"), SCRIPTS.items())
def test_the_outer_and_lasting_variable_wins(script, expected):
    variables = {"mlp": mlp, "weakly": weakly, "names_of": names_of}
    exec(script, variables)
    assert variables["N"] == expected


@pytest.fixture
def student():
    return mlp()


def test_a_library_that_calls_the_script_does_not_name_its_roots(student):
    """pytest's frames hold a fixture too."""
    teacher = mlp()
    assert names_of(weakly(student, teacher)) == ["student", "teacher"]


def test_no_code_of_the_script_runs():
    ran = []

    class Proxy:
        __dict__ = __class__ = model = property(lambda _: ran.append("property"))

        def __getattr__(self, name):
            ran.append(name)

        def __str__(self):
            ran.append("str")
            return "proxy"

    class Pair(namedtuple("Pair", "actor critic")):
        def __iter__(self):
            ran.append("iter")
            return iter(())

    class Unmade(nn.Module):
        __getattr__ = Proxy.__getattr__

    others = [Proxy(), {Proxy(): 1}, Unmade.__new__(Unmade)]
    pair = Pair(mlp(), mlp())
    assert names_of(weakly(pair.actor, pair.critic)) == ["pair.actor", "pair.critic"]
    assert (ran, len(others)) == ([], 3)


def test_huge_containers_are_not_searched_to_their_end():
    """In full, `replay` has 10¹² entries."""
    replay = [[0] * 1_000_000] * 1_000_000
    agent = SimpleNamespace(nets={"actor": mlp(), "critic": mlp()})
    names = names_of(weakly(*agent.nets.values()))
    del replay
    assert names == ["agent.nets.actor", "agent.nets.critic"]


@pytest.mark.parametrize("is_traced", [False, True])
def test_variables_are_neither_kept_alive_nor_changed(is_traced):
    def train(rate=0.5):
        actor, critic, loss, recorder = mlp(), mlp(), torch.ones(1), Recorder()
        references = weakly(actor, critic, loss)
        names = names_of(references[:2], recorder)
        unchanged = (rate, loss.item(), len(actor), (lambda: rate)())
        actor = critic = loss = None
        return names, unchanged, [reference() for reference in references]

    def tracer(frame, event, argument):
        return tracer if frame.f_code is train.__code__ else None

    earlier = sys.gettrace()
    sys.settrace(tracer if is_traced else earlier)
    try:
        outcome = train()
    finally:
        sys.settrace(earlier)
    assert outcome == (["actor", "critic"], (0.5, 1, 3, 0.5), [None] * 3)


def test_a_function_that_is_stopped_in_a_debugger_keeps_its_variables():
    names = []

    def train():
        actor, critic = mlp(), mlp()
        return len(actor) + len(critic)

    def debugger(frame, event, argument):
        if frame.f_code is not train.__code__:
            return None
        if event == "line" and "critic" in (shown := frame.f_locals):
            names.extend(names_of(weakly(shown["actor"], shown["critic"])))
            names.append(sorted(shown))
        return debugger

    earlier = sys.gettrace()
    sys.settrace(debugger)
    try:
        layers = train()
    finally:
        sys.settrace(earlier)
    assert (names, layers) == (["actor", "critic", ["actor", "critic"]], 6)


def test_the_dict_that_locals_gave_stays_as_it_was():
    def train(rate):
        settings = locals()
        actor, critic = mlp(), mlp()
        names_of(weakly(actor, critic))
        return settings

    assert train(0.5) == {"rate": 0.5}
