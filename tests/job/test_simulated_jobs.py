"""A job's path and what-ifs against a simulator that knows the truth. All events are synthetic."""

from math import inf

import pytest

from tb_modtime import load

from support.simulated_jobs import (
    STEPS,
    SimulatedJob,
    balanced,
    parallel_programs,
    pipeline_programs,
)
from support.simulator import CAUSES
from support.trees import Result, notes

ALL, ALONE = [(0, 1, 2, 3)], [(0,), (1,), (2,), (3,)]
FIXED = [(1, 1.2, 2, 1)] * STEPS
ROTATING = [[2.5 if rank == step else 1 for rank in range(4)] for step in range(STEPS)]
GROUPS = {
    "data": (ALONE, ALL),
    "tensor": (ALL, ALONE),
    "tensor and data": ([(0, 1), (2, 3)], [(0, 2), (1, 3)]),
}
PIPELINES = {  # stages, stride, whether it is 1F1B
    "GPipe": (4, 1, False),
    "1F1B": (4, 1, True),
    "two pipelines side by side": (2, 2, True),
    "two pipelines in a row": (2, 1, False),
}
CASES = [
    *((kind, seed) for first, kind in enumerate(GROUPS) for seed in (first, first + 1)),
    *((kind, seed) for seed, kind in enumerate(PIPELINES)),
]


class Run:
    def __init__(self, kind, seed, folder):
        self.kind, self.seed = kind, seed
        self.loads = ROTATING if (seed + len(kind)) % 2 else FIXED
        if kind in GROUPS:
            self.programs = parallel_programs(seed, self.loads, *GROUPS[kind])
        else:
            self.programs = pipeline_programs(seed, self.loads, *PIPELINES[kind])
        self.truth = SimulatedJob(self.programs, laps=3)
        self.folder = SimulatedJob(self.programs, laps=1).write(folder)
        self.profile = load(folder)

    def balanced_programs(self):
        if self.kind in GROUPS:
            return balanced(self.programs)
        loads = [[sum(load) / len(load)] * len(load) for load in self.loads]
        return pipeline_programs(self.seed, loads, *PIPELINES[self.kind])


@pytest.fixture(scope="module", params=CASES, ids=str)
def run(request, tmp_path_factory):
    return Run(*request.param, tmp_path_factory.mktemp("job"))


def test_the_path_has_the_true_causes_and_rows(run):
    step_us, overview = run.truth.step_us(), run.profile.overview()
    critical = overview.to_dict()["critical"]
    assert not {"unjoined", "replay_differs"} & set(notes(overview))
    assert critical["step_us"] / STEPS == pytest.approx(step_us, rel=0.01)
    by_cause = {cause: critical[f"{cause}_us"] / STEPS for cause in CAUSES}
    by_row = {row: us / STEPS for row, us in Result(run.folder).owned("critical").items()}
    for found, true in ((by_cause, "cause"), (by_row, "row")):
        true = run.truth.critical_us(true)
        found, true = ({name: us.get(name, 0) for name in {*found, *true}} for us in (found, true))
        assert found == pytest.approx(true, abs=0.01 * step_us)


def test_a_whatif_equals_a_simulation_of_the_changed_job(run):
    predicted_us, true_us = {}, {}
    for faster, rank in [
        ({"Net": 2}, None),
        ({"Net": 3}, 2),
        ({"Net.block1": 0.5}, 0),
        ({"communication": 4}, None),
        ({"device": 2, "optimizer": inf}, None),
    ]:
        predicted_us[str(faster)] = run.profile.whatif(faster, rank=rank).to_dict()["step"][
            "new_us"
        ]
        true_us[str(faster)] = SimulatedJob(run.programs, faster, rank).step_us()
    assert predicted_us == pytest.approx(true_us, rel=0.02)


def test_the_imbalance_is_what_a_balanced_job_gains(run):
    whatif = run.profile.whatif(balanced=True).to_dict()
    true_us = SimulatedJob(run.balanced_programs()).step_us()
    assert whatif["step"]["new_us"] == pytest.approx(true_us, rel=0.02)
    assert run.profile.ranks().to_dict()["imbalance_us"] == pytest.approx(
        whatif["gain_us"], abs=0.01
    )
