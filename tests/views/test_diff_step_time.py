"""What a comparison calls the step. Device events are synthetic, except in the published trace."""

import dataclasses

import pytest
from msgspec.structs import replace

from tb_modtime import ModtimeError, load
from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.job.job import Job
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.analysis.subject import OpenRecording
from tb_modtime.model.ranks import digest_rank
from tb_modtime.views.diff import DIFF
from tb_modtime.views.ranks import RANKS

from support.synthetic import drawn

STEPS = 4


def run(folder, kernel_us, earlier_us=0):
    """The host takes 100 µs a step, and runs ahead. The device first finishes the earlier work."""
    lines = [f"0..{earlier_us} kernel earlier"] if earlier_us else []
    for step in range(STEPS):
        at = 100 * step
        lines += [f"{at}..{at + 100} ProfilerStep#{step}", f"{at}..{at + 50} all"]
        lines += [f"{at}..{at + 40} module Net"]
        launched_at = at + bool(earlier_us)
        lines += [f"{launched_at}..{at + 2} launch {kernel_us}@{earlier_us + step * kernel_us}"]
    return drawn(folder, "\n".join(lines))


def as_written_by(release, profile):
    summary = profile._recording().with_operators().summary
    if release != "this one":
        times = summary.times
        work_ns = {clock: times.time_ns[clock] for clock in ("host", "device")}
        summary = replace(summary, times=dataclasses.replace(times, time_ns=work_ns, cause_ns={}))
    if release == "no activity":
        summary = replace(summary, activity=None)
    return OpenRecording(release, summary, None)


@pytest.mark.parametrize("clock", ["host", "device", "critical"])
def test_earlier_work_is_no_cause_and_moves_no_gate(tmp_path, clock):
    short, long = (run(tmp_path / str(us), 1000, us) for us in (500, 8000))
    data = short.diff(long, clock=clock, fail_above=1).to_dict()
    assert (data["step"]["base_us"], data["step"]["new_us"]) == (1000, 1000)
    assert data["total"]["new_us"] == (100 if clock == "host" else 1000)
    assert (data["causes"], data["rest_us"]) == ([], 0)
    assert (data["gate"]["failed"], data["gate"]["undecided"]) == (False, False)
    assert long.diff(run(tmp_path / "slower", 1200, 500), clock=clock, fail_above=10).failed


def test_earlier_work_is_shown_but_cannot_be_gated(tmp_path):
    short, long = (run(tmp_path / str(us), 1000, us) for us in (500, 8000))
    (row,) = (row for row in short.diff(long).to_dict()["outside"] if not row["is_in_total"])
    assert (row["name"], row["total"]["new_us"]) == ("launched before recording", 8000 / STEPS)
    with pytest.raises(ModtimeError, match="before recording cannot be gated"):
        short.diff(long, fail_above=10, gate_module=row["name"])


@pytest.mark.parametrize("clock", ["device", "critical"])
def test_the_kernels_leave_out_earlier_work_as_the_total_does(tmp_path, clock):
    short, long = (run(tmp_path / str(us), 1000, us) for us in (500, 8000))
    kernels = short.diff(long, clock=clock).to_dict()["kernels"]
    assert [(row["name"], row["self"]["new_us"]) for row in kernels] == [("k", 1000)]


def test_the_step_beside_a_range_is_the_step_time(tmp_path):
    profile = run(tmp_path, 1000, 8000)
    assert profile.diff(profile, range="all").to_dict()["step"]["new_us"] == 1000


@pytest.mark.parametrize(
    ("release", "earlier_us", "steps_us", "has_note"),
    [
        ("this one", 8000, (1000, 1500), False),
        ("no critical time", 0, (1000, 1500), False),
        ("no critical time", 8000, (3000, 3500), True),
        ("no activity", 8000, (100, 100), True),
    ],
)
def test_an_old_summary_is_compared_like_with_like(
    tmp_path, release, earlier_us, steps_us, has_note
):
    old = as_written_by(release, run(tmp_path / "old", 1000, earlier_us))
    new = as_written_by("this one", run(tmp_path / "new", 1500, 8000))
    result = DIFF.compute(TwoRecordings(old, new), DIFF.options(fail_above=10))
    assert (result.step.base_us, result.step.new_us, result.gate.failed) == (*steps_us, True)
    assert ("no_step_time" in [note.code for note in result.notes]) == has_note
    back = DIFF.compute(TwoRecordings(new, old), DIFF.options())
    assert (back.step.new_us, back.step.base_us) == steps_us


def test_the_ranks_say_that_an_old_summarys_step_holds_the_wait(tmp_path):
    old = as_written_by("no critical time", run(tmp_path, 1000, 8000))
    result = RANKS.compute(WholeJob(Job([digest_rank(old.summary)], []), None), RANKS.options())
    assert result.ranks[0].step_us == 8000 + STEPS * 1000
    assert "“Step” includes the wait" in result.notes[-1].message


def test_the_published_step_that_waits_for_earlier_work_takes_19_ms(public_traces):
    profile = load(public_traces / "resnet-checkpoint-ddp")
    data = profile.diff(profile, steps=15, clock="critical").to_dict()
    (rank,) = profile.ranks(steps=15).to_dict()["ranks"]
    for step_us in (data["step"]["base_us"], data["total"]["new_us"], rank["step_us"]):
        assert step_us == pytest.approx(19_000, abs=50)
    assert rank["elapsed_us"] == pytest.approx(49_100, abs=50)
