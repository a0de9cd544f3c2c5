"""Broken JSON costs as few events as possible, and is reported."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tb_modtime import ModtimeError, load
from tb_modtime.trace import source
from tb_modtime.trace.read import read_trace
from tb_modtime.trace.repair import Repairer

from support.drawings import MM_EVENTS, MM_OWNED
from support.synthetic import span
from support.trees import Result


@pytest.mark.parametrize("position", [0, 3, len(MM_EVENTS)])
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
    texts = list(map(json.dumps, MM_EVENTS))
    texts.insert(position, event)
    path = tmp_path / "t.json"
    path.write_text('{"traceEvents": [' + ",\n".join(texts) + '], "with_stack": 1}')
    result = Result(path)
    assert (result.owned(), list(result.notes)) == (MM_OWNED, [note])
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
    path.write_text(text.replace("EVENT", json.dumps(MM_EVENTS[0])))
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


MANY = [
    json.dumps(span(f"op{number}", number, number + 1), indent=1).encode() for number in range(12)
]


@pytest.mark.slow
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


VALID = json.dumps({"traceEvents": MM_EVENTS, "distributedInfo": {"rank": 1}}, indent=1).encode()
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


@pytest.mark.slow
@settings(max_examples=300)
@given(JSON, st.sampled_from([None, 1]))
def test_repair_leaves_valid_json_alone(value, indent):
    text = json.dumps({"name": value, "pid": value}, indent=indent).encode()
    repairer = Repairer()
    repairer.mend_all(b'{"name": "a"b", "pid": inf}')
    assert repairer.count == 2
    assert repairer.mend_known(text) == text


@pytest.mark.slow
@settings(max_examples=1500)
@given(st.lists(st.tuples(st.integers(0, len(VALID)), st.integers(0, 12), PIECES), max_size=5))
def test_any_damage_gives_a_sound_result_or_our_own_error(tmp_path_factory, edits):
    content = VALID
    for at, removed, added in edits:
        content = content[:at] + added + content[at + removed :]
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_bytes(content)
    try:
        profile = load(path)
        result = Result(profile)
    except ModtimeError as error:
        message = str(error)
    else:
        message = f"{path}: {profile}"
        result.assert_adds_up("host", result.total["host_us"])
    assert message.startswith(f"{path}: ")
