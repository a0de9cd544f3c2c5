"""Each rule of the critical path, on a small drawing. Device events are synthetic."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.synthetic import drawn, span


def causes(profile, **options):
    critical = profile.overview(**options).to_dict()["critical"]
    step_us = critical.pop("step_us")
    assert sum(critical.values()) == pytest.approx(step_us)
    return {name.removesuffix("_us"): time_us for name, time_us in critical.items() if time_us}


def rows(profile):
    """The critical self time of each row and phase that has any."""
    tree = profile.tree().to_dict()
    times_us = {row["name"]: row["critical_us"] for row in tree["outside"]}
    for row in tree["modules"]:
        for phase in ("forward", "backward", "communication"):
            times_us[f"{row['path']} {phase}"] = row[phase]["critical_self_us"]
    return {name: time_us for name, time_us in times_us.items() if time_us}


def step_us(profile, **faster):
    return profile.whatif(faster).to_dict()["step"]["new_us"]


def test_a_host_bound_step_does_not_wait_for_its_kernels(tmp_path):
    drawing = """
        0..100 module Net.a
          10..15 launch 80@18
        100..200 module Net.b
          190..195 launch 20@198
    """
    profile = drawn(tmp_path, drawing)
    assert causes(profile) == {"host": 195, "gap": 3, "compute": 20}
    assert rows(profile) == {"Net.a forward": 100, "Net.b forward": 95 + 3 + 20}
    assert step_us(profile, device=2) == 208
    # The first kernel starts 3 µs after its launch, and the second follows it.
    assert step_us(profile, host=math.inf) == 3 + 80 + 20


def test_a_tail_that_hides_behind_the_next_step_is_not_critical(tmp_path):
    drawing = """
        0..100 ProfilerStep#1
          0..100 module Net
            90..95 launch 50@95
        100..300 ProfilerStep#2
          100..300 enumerate(DataLoader)#It.__next__
    """
    profile = drawn(tmp_path, drawing)
    assert causes(profile, steps=1) == {"host": 145}
    assert causes(profile, steps=2) == {"host": 155}


@pytest.mark.parametrize(
    "wait",
    [
        "20..1020 runtime cudaDeviceSynchronize",
        "20..1020 runtime cudaStreamSynchronize",
        "20..1020 runtime cudaEventSynchronize",
        "20..1020 runtime cudaFree",
    ],
)
def test_a_blocking_call_waits_for_the_kernel(tmp_path, wait):
    drawing = f"0..20 module Net.a\n5..10 launch 1000@12\n20..1100 module Net.b\n{wait}"
    profile = drawn(tmp_path, drawing)
    assert causes(profile) == {"host": 10 + 88, "gap": 2, "compute": 1000}
    assert rows(profile) == {"Net.a forward": 1012, "Net.b forward": 88}
    assert step_us(profile, device=2) == 600


def test_a_sync_that_did_not_block_does_when_the_host_is_faster(tmp_path):
    drawing = """
        0..1000 module Net.a
          0..10 launch 800@10
        1000..1100 module Net.b
          1000..1005 runtime cudaStreamSynchronize
    """
    assert step_us(drawn(tmp_path, drawing), host=10) == 1 + 800 + 10


def test_a_blocking_copy(tmp_path):
    drawing = """
        0..1100 module Net
          0..10 launch 900@10
          20..1020 launch 100@912 Memcpy DtoH (Device -> Pageable)
    """
    assert causes(drawn(tmp_path, drawing)) == {"host": 98, "compute": 900, "gap": 2, "copy": 100}


@pytest.mark.parametrize(
    "drawing",
    [
        "0..10 launch 10@9000",
        "0..9005 launch 5@9000 Memcpy DtoH (Device -> Pageable)",
        "0..5 launch 5@5\n10..9010 runtime cudaDeviceSynchronize",
    ],
)
def test_a_long_wait_for_nothing_that_was_recorded_is_unexplained(tmp_path, drawing):
    profile = drawn(tmp_path, drawing)
    assert causes(profile)["unexplained"] == pytest.approx(9000, abs=10)
    assert step_us(profile, host=math.inf, device=math.inf) == pytest.approx(9000, abs=10)


def test_a_launch_that_loads_its_kernel_is_host_work(tmp_path):
    assert causes(drawn(tmp_path, "0..9000 launch 50@8990")) == {"host": 8990, "compute": 50}


def test_launches_into_a_full_queue_get_shorter_with_the_kernels(tmp_path):
    """The queue holds 40 kernels of 100 µs each. A launch takes 5 µs, or until there is room."""
    lines, at = [], 0
    for index in range(200):
        start, at = at, max(at + 5, 5 + 100 * (index - 39) + 5 if index >= 40 else 0)
        lines.append(f"{start}..{at} launch 100@{5 + 100 * index}")
    assert step_us(drawn(tmp_path, "\n".join(lines)), device=2) == 5 + 200 * 50


TWO_STREAMS = """
    0..20 module Net.a
      0..5 launch 500@5
    ~8
    20..40 module Net.b
      {calls}
      30..35 launch 100@{start}
"""


def test_a_wait_for_another_stream_is_inferred_from_the_times(tmp_path):
    profile = drawn(tmp_path, TWO_STREAMS.format(calls="", start=510))
    assert rows(profile) == {"Net.a forward": 505, "Net.b forward": 105}
    unrelated = drawn(tmp_path, TWO_STREAMS.format(calls="", start=700))
    assert rows(unrelated) == {"Net.a forward": 20, "Net.b forward": 780}


@pytest.mark.parametrize(("awaited_stream", "step"), [(7, 5 + 1000 + 195 + 100), (9, 5 + 1000)])
def test_cuda_sync_events_say_which_stream_was_awaited(tmp_path, awaited_stream, step):
    calls = "20..22 runtime cudaEventRecord\n23..25 runtime cudaStreamWaitEvent"
    arguments = {"wait_on_stream": awaited_stream, "wait_on_cuda_event_record_corr_id": 2}
    wait = span("Stream Wait Event", 24, 25, "cuda_sync", 8, correlation=3, **arguments)
    profile = drawn(tmp_path, TWO_STREAMS.format(calls=calls, start=700), [{**wait, "pid": 0}])
    assert step_us(profile, **{"Net.a": 0.5}) == step + 5


def test_the_path_goes_through_autograds_thread(tmp_path):
    drawing = """
        0..1000 ProfilerStep#1
          0..100 module Net
            10..20 aten::mm #1
          900..1000 Optimizer.step#SGD.step
        @2
        150..850 node Mm #1
    """
    profile = drawn(tmp_path, drawing)
    assert rows(profile) == {
        "Net forward": 100,
        "Net backward": 700,
        "other": 100,
        "optimizer": 100,
    }
    assert step_us(profile, Net=2) == 600


def test_threads_that_overlap_count_once(tmp_path):
    drawing = "0..100 ProfilerStep#1\n0..60 module Main\n@2\n30..90 module Side"
    assert rows(drawn(tmp_path, drawing)) == {"Main forward": 60, "Side forward": 30, "other": 10}


GLOO = """
    0..{end} ProfilerStep#1
      0..100 module Net.a
        90..100 c10d::allreduce_
      100..3000 module Net.b
        100..3000 aten::mm
      {optimizer}..{end} Optimizer.step#SGD.step
    @2
    110..{reduced} gloo:all_reduce
"""


@pytest.mark.parametrize("optimizer", [8000, 8400, 7900])
def test_the_host_waits_for_gloo(tmp_path, optimizer):
    """The host can go on a little after the collective's end is recorded, or a little before."""
    profile = drawn(tmp_path, GLOO.format(reduced=8000, optimizer=optimizer, end=9000))
    resumed_us = min(optimizer, 8000)
    assert causes(profile)["communication"] == resumed_us - 110
    assert step_us(profile, communication=math.inf) == 3000 + 9000 - resumed_us


def test_a_wait_for_gloo_is_found_though_its_end_is_recorded_several_events_later(tmp_path):
    drawing = """
        0..9000 ProfilerStep#1
          90..100 c10d::allreduce_
          8000..8010 aten::copy_
          8100..8110 aten::copy_
          8200..8210 aten::copy_
          8290..9000 Optimizer.step#SGD.step
        @2
        110..8280 gloo:all_reduce
    """
    assert causes(drawn(tmp_path, drawing))["communication"] == 8000 - 110


def test_a_hidden_collective_is_exposed_when_the_work_that_hid_it_is_gone(tmp_path):
    profile = drawn(tmp_path, GLOO.format(reduced=2000, optimizer=3000, end=3500))
    assert causes(profile) == {"host": 3500}
    assert step_us(profile, **{"Net.b": math.inf}) == 2000 + 500


_KINDS = [
    *("module Net", "aten::mm", "ProfilerStep#1", "ProfilerStep#2", "Optimizer.step#SGD.step"),
    *("runtime cudaDeviceSynchronize", "runtime cudaStreamSynchronize", "gloo:all_reduce"),
    *("runtime cudaStreamWaitEvent", "c10d::allreduce_", "kernel early", "launch {}@{}"),
    *("launch {}@{} Memcpy DtoH (Device -> Pageable)", "graph-launch {0},{0}@{1}"),
]
_TIME = st.integers(0, 12).map(lambda tick: tick * 200)
_EVENT = st.tuples(
    st.sampled_from(["@1", "@2", "~7", "~8"]), st.sampled_from(_KINDS), _TIME, _TIME, _TIME, _TIME
)


@given(st.lists(_EVENT, min_size=1, max_size=12))
@settings(max_examples=150, deadline=None, derandomize=True)
def test_even_impossible_times_add_up_and_replay_unchanged(tmp_path_factory, events):
    lines = [
        f"{place}\n{start}..{start + length} {kind.format(duration, at)}"
        for place, kind, start, length, duration, at in events
    ]
    profile = drawn(tmp_path_factory.mktemp("impossible"), "\n".join(lines))
    for step in profile.overview().to_dict()["per_step"]:
        step_us = step["critical"].pop("step_us")
        assert sum(step["critical"].values()) == step_us
        elapsed_us = step["device"]["elapsed_us"] if step["device"] else step["wall_us"]
        assert step_us + step["critical_us"]["before_recording"] == elapsed_us
    assert profile.whatif().to_dict()["gain_us"] == 0
    changed = profile.whatif({"host": 2, "device": math.inf}).to_dict()
    assert changed["step"]["new_us"] >= 0


@pytest.mark.parametrize(
    "waits",
    [
        "20..1012 runtime cudaDeviceSynchronize\n1015..10020 runtime cudaDeviceSynchronize",
        "50..10020 runtime cudaDeviceSynchronize\n@2\n30..10021 runtime cudaDeviceSynchronize",
    ],
    ids=["after one for another device", "after one on another thread"],
)
def test_a_second_synchronise_still_waits_for_the_kernel(tmp_path, waits):
    drawing = f"""
        0..10100 ProfilerStep#1
          0..20 module Net
            2..6 launch 1000@8
            ~8
            10..14 launch 10000@16
          {waits}
    """
    profile = drawn(tmp_path, drawing)
    assert causes(profile) == {"host": 98, "gap": 2, "compute": 10_000}
    assert step_us(profile, device=2) == 5100


def test_a_kernel_that_waits_for_room_starts_in_the_tail_of_another(tmp_path):
    drawing = """
        0..20 module Net
          2..6 launch 5000@8
          ~8
          10..14 launch 1000@4998
    """
    assert causes(drawn(tmp_path, drawing)) == {"host": 6, "gap": 2, "compute": 4990 + 1000}


def test_data_loading_during_a_gloo_collective_is_no_wait_for_it(tmp_path):
    drawing = """
        0..20000 ProfilerStep#1
          0..50 c10d::allreduce_
          60..10000 enumerate(DataLoader)#It.__next__
          10000..20000 aten::mm
        @2
        40..8100 gloo:all_reduce
    """
    profile = drawn(tmp_path, drawing)
    assert causes(profile) == {"host": 20_000}
    assert step_us(profile, communication=math.inf) == 20_000


def test_work_from_before_the_recording_gives_the_host_no_head_start(tmp_path):
    drawing = """
        0..1000 ProfilerStep#1
          0..3000 kernel old
          10..15 launch 2000@3002
        1000..2000 ProfilerStep#2
          1000..1900 module Net
            1010..1015 launch 2000@5004
        2000..3000 ProfilerStep#3
          2000..2900 module Net
            2010..2015 launch 2000@7006
    """
    result = drawn(tmp_path, drawing).whatif({"device": 10}, steps=[2, 3]).to_dict()
    assert result["step"]["new_us"] == result["new"]["critical"]["step_us"] == 1000
    assert [step["new_us"] for step in result["per_step"]] == [1000, 1000]
    assert result["new"]["verdict"]["module"] == "Net"
