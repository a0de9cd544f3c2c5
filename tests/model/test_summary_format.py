"""Files with every field of each format version open whole. Device times are synthetic."""

import functools
import gzip
import json
import operator
import shutil

import pytest

from tb_modtime import ModtimeError, load
from tb_modtime.cli.main import main
from tb_modtime.model.summary_format import decode_summary, encode_summary
from tb_modtime.trace.read import read_trace

from support.files import FIXTURES
from support.trees import Result, without_bytes, without_critical_time

STEPS = 2  # of Linear(4, 8), Tanh, Sigmoid and Linear(8, 2), compiled, on a batch of 3


TRACES, SUMMARIES = "*.pt.trace.json*", "*.modtime.json"


@pytest.fixture(
    params=[
        pytest.param(("version-1-all-fields", SUMMARIES), id="traces"),
        pytest.param(("version-1-all-fields", TRACES), id="version 1"),
        pytest.param(("version-2", TRACES), id="version 2"),
    ]
)
def alone(request, tmp_path):
    """A copy with only one kind of file."""
    fixture, left_out = request.param
    ignore = shutil.ignore_patterns(left_out)
    return shutil.copytree(FIXTURES / fixture, tmp_path / "copy", ignore=ignore)


def test_every_version_gives_the_tree_of_its_trace(alone):
    (trace,) = (FIXTURES / "version-1-all-fields/compiled").glob(TRACES)
    from_trace = load(shutil.copy(trace, alone.parent / "alone.json.gz")).tree().to_dict()
    tree = load(alone / "compiled").tree().to_dict()
    if "old_summary" in {note["code"] for note in tree["notes"]}:
        from_trace = without_critical_time(from_trace)
    if not list(alone.rglob(TRACES)):
        from_trace = without_bytes(from_trace)
    for field in ("modules", "outside", "total"):
        assert tree[field] == from_trace[field]


def leaves(value, path=()):
    """The path of the first and the last entry of every list, and of every other value."""
    yield path
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, (*path, key))
    elif isinstance(value, list):
        for index in {0, len(value) - 1} if value else ():
            yield from leaves(value[index], (*path, index))


@pytest.mark.slow
@pytest.mark.parametrize("version", ["version-1-all-fields", "version-2"])
@pytest.mark.parametrize("name", ["compiled/w.1", "synthetic-job/rank0_host_1.1"])
def test_any_one_wrong_value_is_refused_or_harmless(tmp_path, version, name):
    text, file = (
        (FIXTURES / version / f"{name}.modtime.json").read_text(),
        tmp_path / "w.modtime.json",
    )
    refusals = []
    for *above, last in filter(None, leaves(json.loads(text))):
        for wrong in (None, -9, 10**6, [], {}):
            summary = json.loads(text)
            functools.reduce(operator.getitem, above, summary)[last] = wrong
            file.write_text(json.dumps(summary))
            try:
                profile = load(file)
            except ModtimeError as error:
                refusals.append(str(error))
                continue
            for table in (
                profile.tree(),
                profile.overview(),
                profile.memory(),
                profile.diff(profile),
            ):
                assert str(table)
    assert refusals
    assert all(refusal.startswith(f"{file}: the summary ") for refusal in refusals)


def test_flops_memory_fused_kernels_and_operators(alone):
    profile, tree = load(alone / "compiled"), Result(alone / "compiled")
    assert tree["Sequential.0"]["forward"]["flops"] == STEPS * 2 * 3 * 4 * 8
    assert tree["Sequential.3"]["backward"]["flops"] == STEPS * 2 * 2 * 3 * 8 * 2
    fused = [part["modules"] for part in tree["Sequential"]["parts"]]
    assert ["Sequential.1", "Sequential.2"] in fused
    first = profile.memory(module="0").to_dict()["total"]
    assert (first["parameter_bytes"], first["forward_allocated_bytes"]) == (5 * 8 * 4, 3 * 8 * 4)
    calls = {row["name"]: row["new_calls"] for row in profile.diff(profile).to_dict()["operators"]}
    assert (calls["aten::addmm"], calls["aten::mm"]) == (2, 3)


@pytest.mark.parametrize("name", ["compiled/w.1", "synthetic-job/rank0_host_1.1"])
def test_counters_are_written_as_the_release_wrote_them(name):
    text = (FIXTURES / "version-2" / f"{name}.modtime.json").read_bytes()
    written = json.loads(encode_summary(decode_summary(text)))
    assert written["flops"] == json.loads(text)["flops"]
    assert "counters" not in written


def test_a_counter_that_is_absent_is_unknown_and_one_of_a_later_release_is_skipped():
    fields = json.loads((FIXTURES / "version-2/compiled/w.1.modtime.json").read_bytes())
    fields["later"] = fields.pop("flops")
    assert decode_summary(json.dumps(fields).encode()).counters == {}


def test_device_activity_and_collectives(alone):
    profile = load(alone / "synthetic-job", worker="rank0")
    device = profile.overview(steps=1).to_dict()["device"]
    assert (device["compute_us"], device["exposed_communication_us"]) == (2000, 3500)
    straggler = profile.ranks().to_dict()["straggler"]
    assert (straggler["rank"], straggler["module"], straggler["late_us"]) == (1, "Net.b", 9000)


def test_a_summary_with_only_the_tree_says_so_gives_way_and_is_completed(tmp_path):
    for file in (FIXTURES / "version-1-all-fields/compiled").iterdir():
        shutil.copy(file, tmp_path)
    summary, later = tmp_path / "w.1.modtime.json", ("flops", "memory", "operators", "parts")
    fields = json.loads(summary.read_text())
    summary.write_text(
        json.dumps({name: value for name, value in fields.items() if name not in later})
    )
    flops = STEPS * 2 * 3 * (2 * 4 * 8 + 3 * 8 * 2)
    assert "only_the_tree" in Result(summary).notes
    assert Result(tmp_path).total["flops"] == flops
    assert main(["summarize", str(tmp_path)]) == 0
    assert Result(summary).total["flops"] == flops


@pytest.mark.parametrize("name", ["w.1.modtime.json", "w.1.pt.trace.json.gz"])
def test_format_version_1_still_opens(tmp_path, name):
    result = Result(shutil.copy(FIXTURES / "version-1" / name, tmp_path))
    assert result.calls() == {f"Sequential{name}": 2 for name in ("", ".0", ".1", ".2")}
    assert (result["Sequential.1"]["class"], result["Sequential"]["parameters"]) == ("ReLU", 58)
    trace = json.loads(gzip.decompress((FIXTURES / "version-1/w.1.pt.trace.json.gz").read_bytes()))
    for phase, span_name in (
        ("forward", "modtime: Sequential.1"),
        ("backward", "autograd::engine::evaluate_function: ReluBackward0"),
    ):
        expected = sum(event["dur"] for event in trace["traceEvents"] if event["name"] == span_name)
        assert result["Sequential.1"][phase]["host_us"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda summary: {**summary, "format_version": 99}, "format version 99.*upgrade"),
        (lambda summary: {**summary, "steps": []}, "damaged"),
        (lambda summary: {**summary, "modules": summary["modules"][::-1]}, "damaged"),
        (lambda summary: [], "damaged"),
    ],
)
def test_an_unusable_summary_is_an_error_alone_and_a_note_beside_its_trace(
    tmp_path, change, message
):
    shutil.copytree(FIXTURES / "version-1", tmp_path, dirs_exist_ok=True)
    summary = tmp_path / "w.1.modtime.json"
    expected = Result(summary).modules
    summary.write_text(json.dumps(change(json.loads(summary.read_text()))))
    with pytest.raises(ValueError, match=f"w.1.modtime.json: .*{message}"):
        load(summary)
    result = Result(tmp_path)
    assert without_critical_time(result.modules) == expected
    assert "w.1.modtime.json" in result.notes["summary_ignored"]


def test_a_renamed_summary_is_known_by_its_content(tmp_path):
    renamed = shutil.copy(FIXTURES / "version-1/w.1.modtime.json", tmp_path / "baseline.json")
    assert Result(renamed)["Sequential"]["parameters"] == 58


def test_a_version_1_summary_says_what_it_lacks_and_is_written_anew(tmp_path):
    run = shutil.copytree(FIXTURES / "version-1-synthetic-training/before", tmp_path / "run")
    summary = run / "w.1.modtime.json"
    old, beside_trace = Result(summary), Result(run)
    assert "old_summary" in old.notes
    assert (old.total["critical_us"], old.json["verdict"]) == (None, None)
    with pytest.raises(ModtimeError, match="critical time needs the trace"):
        load(summary).tree(clock="critical")
    elapsed_us = load(summary).overview().to_dict()["device"]["elapsed_us"]
    assert beside_trace.total["critical_us"] == elapsed_us
    assert [part["kind"] for part in old.json["loose_parts"]] == ["graph"]
    assert load(run).tree(range="backward pass").to_dict()["total"]["device_us"] > 0
    assert main(["summarize", str(run)]) == 0
    new = Result(summary)
    assert ("old_summary" in new.notes, new.total) == (False, beside_trace.total)
    assert without_bytes(without_critical_time(new.total)) == old.total
    assert "backward pass" in [part["label"] for part in new.json["loose_parts"]]


def test_a_summary_with_its_recordings_cost_and_its_trace_keep_opening():
    """The figures are the sums of the steps' `wall_ns` in the summary's two parts."""
    folder = FIXTURES / "version-2-corrected"
    fields = json.loads((folder / "w.1.modtime.json").read_bytes())
    recorded_us, corrected_us = (
        sum(step["wall_ns"] for step in part["steps"]) / 1000
        for part in (fields, fields["corrected"])
    )
    profile = load(folder / "w.1.modtime.json")
    total = profile.tree().to_dict()["total"]
    assert (total["step_us"], total["host_us"]) == (corrected_us, corrected_us)
    assert total["recording_us"] == pytest.approx(recorded_us - corrected_us)
    assert total["flops"] == STEPS * 2 * 3 * (2 * 4 * 8 + 3 * 8 * 2)
    assert profile.tree(as_recorded=True).to_dict()["total"]["step_us"] == recorded_us
    assert read_trace(folder / "w.1.pt.trace.json.gz").costs.operator_ns > 0
