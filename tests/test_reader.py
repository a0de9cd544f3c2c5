"""Reading: any layout, any block size, and the damage that users report."""

import gzip
import json
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tb_modtime import ModtimeError, load
from tb_modtime.trace import source
from tb_modtime.trace.read import read_trace
from tb_modtime.trace.repair import Repairer

from support.synthetic import events_of, span
from support.trees import Result

ANNOTATIONS = {
    "quotes-in-name": 'batch "train", size "4"',
    "json-in-name": '{"device": "cpu", "ts": 1}(3): run',
    "newline-in-name": 'x = f("a")\n(1): <module>',
    "windows-path": r"C:\Users\name\train\utils.py(12): step",
    "not-utf8": "caf\ufffd \ufffd\ufffd",
    "control-bytes": "a\x01\x1b\tb",
}
EVENTS = events_of(
    """
    0..100 ProfilerStep#1
      10..40 module Net
        11..39 aten::mm #1
          12..13 launch 7
      50..70 node Mm #1
    """
)
OWNED = {"Net forward": 30, "Net backward": 20, "other": 50}


@pytest.fixture(params=[1 << 20, 997], ids=["one block", "small blocks"])
def damaged(request, damaged_traces, monkeypatch):
    monkeypatch.setattr(source, "BLOCK_BYTES", request.param)
    return lambda kind: damaged_traces / f"{kind}.pt.trace.json"


def test_the_clean_trace_has_every_span(damaged):
    events = json.loads(damaged("clean").read_text())["traceEvents"]
    spans = [event for event in events if event["ph"] == "X" and event["cat"] != "Trace"]
    trace = read_trace(damaged("clean"))
    assert [trace.names[name] for name in trace.spans.name] == [it["name"] for it in spans]
    durations_ns = trace.spans.end_ns - trace.spans.start_ns
    # Time counts from the first span that is no Python frame, and earlier frames are cut to it.
    is_frame = [it["cat"] == "python_function" and "nn.Module" not in it["name"] for it in spans]
    starts_ns = [round(it["ts"] * 1000) for it in spans]
    origin_ns = min(start for start, frame in zip(starts_ns, is_frame, strict=True) if not frame)
    assert durations_ns.tolist() == [
        max(round(it["dur"] * 1000) - max(origin_ns - start, 0), 0)
        for it, start in zip(spans, starts_ns, strict=True)
    ]


@pytest.mark.parametrize("kind", ANNOTATIONS)
def test_damaged_names_are_repaired_and_counted(damaged, kind):
    result = Result(damaged(kind))
    assert result.modules == Result(damaged("clean")).modules
    assert ANNOTATIONS[kind] in read_trace(damaged(kind)).names
    assert f"in {6 if kind == 'not-utf8' else 2} places" in result.notes["repaired"]


@pytest.mark.parametrize("kind", ["bare-hex", "inf-and-nan", "bad-metadata", "quote-in-trace-name"])
def test_damaged_values_and_metadata_give_a_note(damaged, kind):
    result, clean = Result(damaged(kind)), Result(damaged("clean"))
    assert result.modules == clean.modules
    assert set(result.notes) - set(clean.notes) in ({"repaired"}, {"damaged_metadata"})


@pytest.mark.parametrize(
    "kind", ["string-times", "bom-and-crlf", "one-line", "gzip-without-suffix"]
)
def test_saving_another_way_changes_nothing(damaged, kind):
    assert Result(damaged(kind)).json == Result(damaged("clean")).json


def test_a_cut_off_file_keeps_every_complete_event(damaged):
    text = damaged("cut-off").read_text()
    complete = json.loads(text[: text.rindex("\n  },")] + "}]}")["traceEvents"]
    trace = read_trace(damaged("cut-off"))
    assert len(trace.spans.name) == sum(event["ph"] == "X" for event in complete)
    assert [note.code for note in trace.notes] == ["cut_off"]
    assert "ProfilerActivity" not in Result(damaged("cut-off")).notes["no_device_time"]


def test_the_old_autograd_profiler_has_operators_but_no_modules(damaged):
    result = Result(damaged("legacy-autograd"))
    assert result.outside["operators outside modules (forward)"]["host_us"] > 0
    assert "no_modules" in result.notes


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b" \n", "the file is empty"),
        (b'{"learning_rate": 0.1}', 'no "traceEvents"'),
        (b"PK\x03\x04", "it is not JSON"),
        (b"[1, 2, 3]", "holds no events"),
        (b'[{"a": 1}]', "holds no events"),
        (b'{"traceEvents": [{"ph": "X", "na', "ends before its first event"),
        (b"\x1f\x8b" + b"junk" * 9, "gzip data is damaged"),
    ],
)
def test_an_error_names_the_file_and_the_cause(tmp_path, content, cause):
    path = tmp_path / "bad.json"
    path.write_bytes(content)
    with pytest.raises(ModtimeError, match=f"bad.json: .*{cause}"):
        load(path)
    assert path.read_bytes() == content


def two_members(text):
    return gzip.compress(text[:200].encode()) + gzip.compress(text[200:].encode())


@pytest.mark.parametrize("block_bytes", [7, 150, 1 << 20])
@pytest.mark.parametrize(
    "encode",
    [str.encode, lambda text: text.encode("utf-16"), two_members],
    ids=["utf-8", "utf-16", "gzip"],
)
@pytest.mark.parametrize(
    "layout", [{}, {"indent": "\t"}, {"sort_keys": True}, {"separators": (",", ":")}], ids=str
)
def test_any_layout_encoding_and_block_size(tmp_path, monkeypatch, block_bytes, encode, layout):
    monkeypatch.setattr(source, "BLOCK_BYTES", block_bytes)
    lookalikes = [{"name": "a", "id": 1}, {"name": '}, {"ph": "X"}]', "id": 2}, {"name": "é"}]
    trace = {
        "before": lookalikes,
        "traceEvents": [*EVENTS, span("x", 1, 2, "python_function", inputs=lookalikes)],
        "deviceProperties": [{"id": 0, "name": "first"}, {"id": 1, "name": "second"}],
    }
    path = tmp_path / "t.json"
    path.write_bytes(encode(json.dumps(trace, ensure_ascii=False, **layout)))
    read = read_trace(path)
    assert (read.notes, len(read.spans.name)) == ((), len(EVENTS) + 1)
    assert read.environment.devices == ("first", "second")
    assert Result(path).owned() == OWNED


@pytest.mark.parametrize("indent", [None, 1])
def test_a_cut_anywhere_keeps_exactly_the_complete_events(tmp_path, indent):
    text, ends = '{"traceEvents": [', []
    for event in EVENTS:
        text += json.dumps(event, indent=indent) + ",\n"
        ends.append(len(text) - 2)
    text = text[:-2] + '], "traceName": "t"}'
    path = tmp_path / "t.json"
    for cut in range(ends[0], len(text)):
        path.write_text(text[:cut])
        trace = read_trace(path)
        assert len(trace.spans.name) == np.searchsorted(ends, cut, "right"), cut
        assert "cut_off" in [note.code for note in trace.notes], cut


def test_a_gzip_that_is_cut_off_keeps_what_it_can(tmp_path):
    path = tmp_path / "t.json.gz"
    path.write_bytes(gzip.compress(json.dumps(EVENTS * 50).encode(), compresslevel=0)[:-1000])
    assert len(EVENTS) * 48 < len(read_trace(path).spans.name) < len(EVENTS) * 50
    assert "cut_off" in Result(path).notes


@pytest.mark.parametrize("position", [0, 3, len(EVENTS)])
@pytest.mark.parametrize(
    ("event", "note"),
    [
        ('{"ph": "X", "name": ["list"], "ts": 1, "dur": 1}', "dropped_events"),
        ('{"ph": "X", "name": "x" "ts" 1 {{{ }', "dropped_events"),
        ('{"ph": "i", "name": "x", "args": {"values": [1, -inf, NaN]}}', "repaired"),
        ('{"ph": "i", "name": "x", "args": {"grid": , "block": }}', "repaired"),
        ('{"ph": "i", "name": "x", "args": {"grid": N/A, "Call stack": "C:\\x"}}', "repaired"),
    ],
)
def test_one_bad_event_costs_only_itself(tmp_path, position, event, note):
    texts = list(map(json.dumps, EVENTS))
    texts.insert(position, event)
    path = tmp_path / "t.json"
    path.write_text('{"traceEvents": [' + ",\n".join(texts) + '], "with_stack": 1}')
    result = Result(path)
    assert (result.owned(), list(result.notes)) == (OWNED, [note])
    assert read_trace(path).environment.options == ("with_stack",)


@pytest.mark.parametrize("block_bytes", [301, 1 << 20])
@pytest.mark.parametrize(
    ("name", "argument"),
    [
        ('x"}],', "1"),
        ('{"ph": "train"}', "1"),
        ('{"op": "x", "pid": 3}', "1"),
        ('[{"name": "a"}, {"name": "b"}]', "1"),
        ("plain", '"{"a": "b", "c": "d"}"'),
        ("plain", '["a"b", "C:\\dir", "new\nline"]'),
        ("plain", "[[1, -inf], [nan]]"),
    ],
)
def test_unescaped_text_loses_no_event_and_no_link(
    tmp_path, monkeypatch, block_bytes, name, argument
):
    monkeypatch.setattr(source, "BLOCK_BYTES", block_bytes)
    event = span("NAME", 1, 2, v="ARGUMENT", **{"Sequence number": 7})
    text = json.dumps({"traceEvents": [event] * 40, "with_stack": 1}, indent=1)
    path = tmp_path / "t.json"
    path.write_text(text.replace("NAME", name).replace('"ARGUMENT"', argument))
    trace = read_trace(path)
    assert (trace.names, trace.spans.sequence.tolist()) == ((name,), [7] * 40)
    assert [note.code for note in trace.notes] == ["repaired"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("[EVENT, EVENT], EVENT, EVENT]", "dropped_events"),
        ('[EVENT, {"ph": "i", "args": {"v": [{}, EVENT, EVENT, EVENT]', "repaired"),
    ],
)
def test_a_stray_or_missing_bracket_loses_nothing_unnoticed(tmp_path, text, note):
    path = tmp_path / "t.json"
    path.write_text(text.replace("EVENT", json.dumps(EVENTS[0])))
    notes = Result(path).notes
    dropped = int(re.search(r"\d+", notes.get("dropped_events", "0"))[0])
    assert (len(read_trace(path).spans.name) + dropped, note in notes) == (4, True)


@pytest.mark.parametrize("block_bytes", [200, 1 << 20])
@pytest.mark.parametrize("stray", ["}]", "}}]", "]"])
def test_a_stray_bracket_after_any_field_costs_only_its_event(
    tmp_path, monkeypatch, block_bytes, stray
):
    monkeypatch.setattr(source, "BLOCK_BYTES", block_bytes)
    path, event = tmp_path / "t.json", json.dumps(span("op", 1, 2, a=1, b=2), indent=1)
    for comma in re.finditer(",", event):
        events = [event] * 9
        events[3] = event[: comma.start()] + stray + event[comma.start() :]
        path.write_text('{"traceEvents": [' + ",\n".join(events) + "]}")
        trace = read_trace(path)
        assert (len(trace.spans.name) >= 8, bool(trace.notes)) == (True, True), comma


def test_two_traces_in_one_file(tmp_path):
    path = tmp_path / "t.json"
    path.write_text(json.dumps({"traceEvents": EVENTS}) * 2)
    result = Result(path)
    assert (result.owned(), "several_traces" in result.notes) == (OWNED, True)


def test_an_event_with_very_many_lookalikes_inside(tmp_path):
    event = span("modtime: Net", 0, 9, inputs=[{"name": "a"}] * 200_000)
    path = tmp_path / "t.json.gz"
    path.write_bytes(gzip.compress(json.dumps([event, event]).encode()) + b"\n\n")
    result = Result(path)
    assert (result["Net"]["calls"], set(result.notes)) == (2, {"no_steps", "no_device_time"})


MANY = [
    json.dumps(span(f"op{number}", number, number + 1), indent=1).encode() for number in range(12)
]


@settings(max_examples=600)
@given(
    st.integers(1, 9),
    st.integers(8, 100),
    st.integers(0, 12),
    st.deferred(lambda: PIECES) | st.sampled_from([b"}]", b"}],", b"}}]"]),
)
def test_damage_to_one_event_spares_those_further_off(tmp_path_factory, index, at, removed, added):
    texts = [*MANY]
    texts[index] = texts[index][:at] + added + texts[index][at + removed :]
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_bytes(b'{"traceEvents": [' + b",\n".join(texts) + b"]}")
    trace = read_trace(path)
    kept = {trace.names[name] for name in trace.spans.name}
    assert {f"op{number}" for number in range(12) if number not in (index, index + 1)} <= kept
    assert f"op{index + 1}" in kept or trace.notes


VALID = json.dumps({"traceEvents": EVENTS, "distributedInfo": {"rank": 1}}, indent=1).encode()
PIECES = st.binary(max_size=6) | st.sampled_from(
    [
        b'"',
        b"\\",
        b"}",
        b"]",
        b"[",
        b"{",
        b",",
        b"-",
        b"e99",
        b"9" * 30,
        b"null",
        b"\\ud800",
        b"NaN",
    ]
)


@settings(max_examples=300)
@given(
    st.sampled_from([b"", b"[", b'{"traceEvents": [', b"\x1f\x8b", b"\xff\xfe"]),
    st.binary(),
    st.booleans(),
)
def test_any_bytes_give_our_own_error(tmp_path_factory, start, rest, compressed):
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_bytes(gzip.compress(start + rest) if compressed else start + rest)
    with pytest.raises(ModtimeError, match=r"fuzzed\.json: "):
        load(path)


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "ph", "id"]) | st.text(), inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(max_examples=300)
@given(JSON, st.sampled_from([None, 1]))
def test_repair_leaves_valid_json_alone(value, indent):
    text = json.dumps({"name": value, "pid": value}, indent=indent).encode()
    repairer = Repairer()
    repairer.mend_all(b'{"name": "a"b", "pid": inf}')
    assert repairer.count == 2
    assert repairer.mend_known(text) == text


@settings(max_examples=1500)
@given(st.lists(st.tuples(st.integers(0, len(VALID)), st.integers(0, 12), PIECES), max_size=5))
def test_any_damage_gives_a_sound_result_or_our_own_error(tmp_path_factory, edits):
    content = VALID
    for at, removed, added in edits:
        content = content[:at] + added + content[at + removed :]
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_bytes(content)
    try:
        result = Result(path)
    except ModtimeError as error:
        message = str(error)
    else:
        message = f"{path}: {load(path)}"
        result.assert_adds_up("host", result.total["host_us"])
    assert message.startswith(f"{path}: ")
