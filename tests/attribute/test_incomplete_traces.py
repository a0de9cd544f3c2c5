"""Traces that lack kernels or launches, or hold several ranks. Device events are synthetic."""

import pytest

from tb_modtime import ModtimeError

from support.synthetic import analyse, drawn, events_of, span
from support.text import table_rows
from support.trees import notes


def steps(*bodies):
    lines = []
    for number, body in enumerate(bodies):
        at = 1000 * number
        lines += [f"{at}..{at + 1000} ProfilerStep#{number}", f"{at}..{at + 100} module Net"]
        lines += [
            f"{at + 10 * (i + 1)}..{at + 10 * (i + 1) + 5} {call}" for i, call in enumerate(body)
        ]
        lines = [line.replace("@NOW", f"@{at + 200}") for line in lines]
    return "\n".join(lines)


KEPT, LOST = "launch 400@NOW", "runtime cudaLaunchKernel"


@pytest.mark.parametrize(
    "lost", [LOST, "runtime hipExtModuleLaunchKernel", "runtime cudaGraphLaunch"]
)
def test_steps_whose_kernels_were_lost_stay_out_of_every_format(tmp_path, lost):
    profile = drawn(tmp_path, steps([KEPT, KEPT], [KEPT, KEPT], [KEPT, lost], [lost, lost]))
    tree = profile.tree()
    data = tree.to_dict()
    assert (data["steps"], data["idle_steps"], data["total"]["device_us"]) == ([0, 1], [], 1600)
    assert any(row.startswith("Net 800 µs") for row in table_rows(tree))
    assert "3 launch calls" in notes(tree)["lost_device_events"]
    assert profile.tree(steps="0-3").to_dict()["total"]["device_us"] == 2000


def test_if_every_step_lost_kernels_the_note_says_that_times_are_too_low(tmp_path):
    tree = drawn(tmp_path, steps([KEPT, LOST], [LOST])).tree()
    assert tree.to_dict()["steps"] == [0, 1]
    assert "too low" in notes(tree)["lost_device_events"]


@pytest.mark.parametrize(
    ("last", "kept_steps"),
    [
        (f"1950..1955 {LOST}", [0, 1]),
        (f"1850..1855 {LOST}", [0]),
        ("1950..1955 runtime cudaGraphLaunch", [0]),
        (f"1950..1955 {LOST}\n1960..1965 launch 10@1970", [0]),
    ],
)
def test_launches_at_the_very_end_without_kernels_cost_no_step(tmp_path, last, kept_steps):
    tree = drawn(tmp_path, f"{steps([KEPT], [KEPT])}\n{last}").tree()
    assert tree.to_dict()["steps"] == kept_steps
    codes = {"last_kernels_missing", "lost_device_events"} & set(notes(tree))
    assert codes == {"last_kernels_missing" if 1 in kept_steps else "lost_device_events"}


def generation(folder, *bodies):
    kinds = dict.fromkeys(range(len(bodies)), "decode") | {0: "prefill"}
    table = {"format_version": 1, "modules": [], "labels": {}, "found_steps": {"kinds": kinds}}
    return drawn(folder, steps(*bodies), modtime=table)


@pytest.mark.parametrize(
    ("bodies", "decode_steps", "said"),
    [
        (([LOST, KEPT], [KEPT], [KEPT]), [1, 2], ["too low in 1 step (0)"]),
        (([LOST, KEPT], [KEPT], [LOST]), [1], ["too low in 1 step (0)", "incomplete: 1 step (2)"]),
        (([KEPT], [LOST, KEPT], [KEPT, LOST]), [1, 2], ["too low in 2 steps (1, 2)"]),
    ],
)
def test_a_generation_keeps_its_prefill_and_some_decode_steps(tmp_path, bodies, decode_steps, said):
    table = generation(tmp_path, *bodies).generation()
    data, note = table.to_dict(), notes(table)["lost_device_events"]
    assert (data["prefill"]["steps"], data["decode"]["steps"]) == ([0], decode_steps)
    assert (data["first_token_us"], data["per_token_us"]) == (1000, 1000)
    assert data["prefill"]["total"]["device_us"] == 400
    assert [words for words in said if words not in note] == []
    assert ("Left out" in note) == (decode_steps == [1])


def test_a_gate_refuses_only_the_steps_that_lost_kernels(tmp_path):
    base = generation(tmp_path / "base", [KEPT, KEPT], [KEPT], [KEPT], [KEPT])
    new = generation(tmp_path / "new", [LOST, KEPT], [KEPT], [KEPT], [KEPT])
    assert base.diff(new, steps="decode", fail_above=10).to_dict()["gate"]["failed"] is False
    with pytest.raises(ModtimeError, match="lacks device events"):
        base.diff(new, steps="prefill", fail_above=10)


@pytest.mark.parametrize(
    "calls",
    [
        ["runtime cudaStreamBeginCapture", LOST, "runtime cudaStreamEndCapture"],
        ["runtime cudaLaunchHostFunc", "runtime cudaMemsetAsync"],
    ],
)
def test_calls_that_run_no_kernel_have_lost_none(tmp_path, calls):
    assert "lost_device_events" not in notes(drawn(tmp_path, steps([KEPT], calls)).tree())


def test_a_kernel_without_a_launch_is_earlier_only_if_its_number_is(tmp_path):
    unlaunched = [
        span("old", 0, 70, "kernel", 7, correlation=0),
        span("cooperative", 700, 730, "kernel", 7, correlation=9),
    ]
    result = analyse(tmp_path, steps([KEPT]), unlaunched)
    assert result.owned("device") == {
        "launched before recording": 70,
        "Net forward": 400,
        "other": 30,
    }
    assert "1 device event" in result.notes["unrecorded_launches"]


@pytest.mark.parametrize("has_labels", [True, False])
def test_merged_ranks_keep_their_own_kernels(tmp_path, has_labels):
    events = []
    for rank, (name, kernel_us) in enumerate([("A", 100), ("B", 700)]):
        drawing = f"""
            0..1000 ProfilerStep#1
              {rank}..100 module {name}
                10..15 launch {kernel_us}@50
                20..25 launch 1@900
        """
        for event in events_of(drawing):
            pid = event["pid"] + rank
            events.append(event | {"pid": f"[TP0{rank}] {pid}" if has_labels else pid})
    if has_labels:
        events.sort(key=lambda event: event["ts"])
    result = analyse(tmp_path, "", events)
    assert result.owned("device") == {"A forward": 101, "B forward": 701}
    assert "2 processes" in result.notes["merged_processes"]


@pytest.mark.parametrize(
    ("devices", "extra", "advice"),
    [
        ([], [], "the trace has no GPU"),
        ([{"name": "A100"}], [], "add ProfilerActivity.CUDA"),
        ([{"name": "MTIA"}], [span("job", 1, 2, "mtia_ccp_events")], "is not supported"),
    ],
)
def test_the_advice_on_missing_device_time_fits_the_case(tmp_path, devices, extra, advice):
    overview = drawn(tmp_path, steps([]), extra, deviceProperties=devices).overview()
    assert notes(overview)["no_device_time"].endswith(advice)
    assert ("ProfilerActivity.CUDA" in overview.to_json()) == ("CUDA" in advice)


def test_a_trace_of_the_device_alone_asks_for_the_cpu(tmp_path):
    assert "ProfilerActivity.CPU" in analyse(tmp_path, "0..5 launch 30@10").notes["no_modules"]
