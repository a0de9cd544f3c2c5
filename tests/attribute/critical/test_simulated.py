"""Critical time and what-ifs against a simulator that knows the truth. All events are synthetic."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import inf
from statistics import mean

import pytest

from tb_modtime import load

from support.programs import STYLES, random_program, style_of
from support.simulator import CAUSES, Simulation
from support.trees import Result

SEEDS = range(2 * len(STYLES))
FACTORS = (0.5, 2, inf)
TARGETS = {
    "resources": ["host", "device", "communication"],
    "modules": ["Net", "Net.block1", "Net.block0.layer1", "Net.*.layer0"],
    "outside rows": ["optimizer", "data loading"],
    "ranges": ["encode", "backward pass"],
}
CHANGES = {
    kind: [{target: factor} for target in targets for factor in FACTORS]
    for kind, targets in TARGETS.items()
}
CHANGES["several targets"] = [
    {"Net": 2, "Net.block1": 2},
    {"host": 2, "device": 2, "communication": 2},
    {"device": 0.5, "encode": 4, "data loading": inf},
]


@dataclass(frozen=True)
class Case:
    seed: int
    any_waits: bool
    with_cuda_sync: bool
    with_stalls: bool = False

    def __str__(self):
        waits = "any waits" if self.any_waits else "PyTorch's waits"
        events = "with cuda_sync" if self.with_cuda_sync else "without cuda_sync"
        stalls = ", stalls" if self.with_stalls else ""
        return f"{self.seed} {style_of(self.seed)}, {waits}, {events}{stalls}"


CASES = [
    Case(seed, any_waits, with_cuda_sync)
    for seed in SEEDS
    for any_waits in (False, True)
    for with_cuda_sync in (False, True)
]
STALLED_CASES = [Case(seed, False, seed % 2 == 0, with_stalls=True) for seed in range(len(STYLES))]
# Without cuda_sync events, a wait that held nothing up leaves no sign of what it was for.
REPLAYABLE_CASES = [case for case in CASES if case.with_cuda_sync or not case.any_waits]


class Run:
    """A simulation, and the profile of its trace."""

    def __init__(self, case, folder):
        self.program = random_program(case.seed, case.any_waits, case.with_stalls)
        self.truth = Simulation(self.program)
        path = self.truth.write(folder / "synthetic.pt.trace.json", case.with_cuda_sync)
        self.profile = load(path)


@pytest.fixture(scope="module")
def run_of(tmp_path_factory):
    return cache(lambda case: Run(case, tmp_path_factory.mktemp("simulated")))


def assert_same_times(found_us, true_us, step_us):
    """Within 1% of the step. What one side leaves out is zero."""
    names = sorted({*found_us, *true_us})
    found, true = ({name: times.get(name, 0) for name in names} for times in (found_us, true_us))
    assert found == pytest.approx(true, abs=0.01 * step_us)


def by_cause(critical):
    return {cause: critical[f"{cause}_us"] for cause in CAUSES}


def test_the_programs_are_bound_by_what_their_styles_say():
    main_causes = {"host-bound": "host", "device-bound": "compute", "full queue": "compute"}
    main_causes["communication-bound"] = "communication"
    for seed in SEEDS:
        truth, style = Simulation(random_program(seed)), style_of(seed)
        causes = sum(truth.critical_us("cause"), Counter())
        if style in main_causes:
            assert max(causes, key=causes.get) == main_causes[style]
        assert (truth.blocked_launches > 0) == (style == "full queue")


@pytest.mark.parametrize("case", CASES + STALLED_CASES, ids=str)
def test_critical_time_adds_up_to_the_elapsed_time(run_of, case):
    run = run_of(case)
    elapsed_us, overview = run.truth.elapsed_us(), run.profile.overview().to_dict()
    Result(run.profile).assert_adds_up("critical", sum(elapsed_us))
    parts = zip([overview, *overview["per_step"]], [sum(elapsed_us), *elapsed_us], strict=True)
    for part, true_us in parts:
        assert part["critical"]["step_us"] == pytest.approx(true_us, abs=2e-3)
        assert sum(by_cause(part["critical"]).values()) == pytest.approx(true_us, abs=2e-3)


@pytest.mark.parametrize("case", CASES + STALLED_CASES, ids=str)
def test_each_step_has_its_true_causes(run_of, case):
    run = run_of(case)
    steps = run.profile.overview().to_dict()["per_step"]
    for step, true_us in zip(steps, run.truth.critical_us("cause"), strict=True):
        assert_same_times(by_cause(step["critical"]), true_us, true_us.total())


@pytest.mark.parametrize("case", CASES + STALLED_CASES, ids=str)
def test_each_row_and_phase_has_its_true_critical_time(run_of, case):
    run = run_of(case)
    for number, true_us in enumerate(run.truth.critical_us("row"), start=1):
        found_us = Result(run.profile, steps=[number]).owned("critical")
        assert_same_times(found_us, true_us, true_us.total())


@pytest.mark.parametrize("case", CASES + STALLED_CASES, ids=str)
def test_a_whatif_that_changes_nothing_gives_the_recorded_step(run_of, case):
    run = run_of(case)
    step = run.profile.whatif(faster={"host": 1}).to_dict()["step"]
    assert step["base_us"] == pytest.approx(mean(run.truth.elapsed_us()), abs=2e-3)
    assert step["new_us"] == pytest.approx(step["base_us"], rel=0.01)


@cache
def true_steps_us(seed, any_waits, kind):
    """Cases that differ only in the events of their traces have one program."""
    program = random_program(seed, any_waits)
    return {str(faster): mean(Simulation(program, faster).elapsed_us()) for faster in CHANGES[kind]}


@pytest.mark.slow
@pytest.mark.parametrize("kind", CHANGES)
@pytest.mark.parametrize("case", REPLAYABLE_CASES, ids=str)
def test_a_whatif_equals_a_simulation_of_the_changed_program(run_of, case, kind):
    run, predicted_us = run_of(case), {}
    for faster in CHANGES[kind]:
        predicted_us[str(faster)] = run.profile.whatif(faster=faster).to_dict()["step"]["new_us"]
    true_us = true_steps_us(case.seed, case.any_waits, kind)
    assert predicted_us == pytest.approx(true_us, rel=0.02)


@pytest.mark.parametrize("seed", range(len(STYLES)))
def test_a_whatif_of_chosen_steps_is_their_mean(run_of, seed):
    run, faster = run_of(Case(seed, any_waits=False, with_cuda_sync=True)), {"Net": 2}
    step = run.profile.whatif(faster=faster, steps=[2, 3]).to_dict()["step"]
    changed = Simulation(run.program, faster)
    assert step["base_us"] == pytest.approx(mean(run.truth.elapsed_us()[1:3]), abs=2e-3)
    assert step["new_us"] == pytest.approx(mean(changed.elapsed_us()[1:3]), rel=0.02)
