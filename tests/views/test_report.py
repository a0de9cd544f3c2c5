"""What a report holds. Device times are synthetic."""

import base64
import gzip
import json
import re

import pytest

from tb_modtime import load
from tb_modtime.cli.main import main

from support.jobs import write_job, write_rank
from support.runs import run_of, steps
from support.synthetic import span, write_calls, write_trace


def content(page):
    return gzip.decompress(base64.b64decode(re.search(r'octet-stream">(.*?)<', page)[1])).decode()


def test_a_report_of_two_jobs_is_of_their_slowest_ranks(tmp_path):
    for name, last in (("a", 1), ("b", 3)):
        (newest,) = write_job(tmp_path / name).glob(f"rank{last}*")
        newest.rename(str(newest).replace("1700000000000", "1700000000009"))
    report = json.loads(content(load(tmp_path / "b").to_html(base=tmp_path / "a")))
    changes, slowest = report["answers"]["diff"], "rank2_host_1.1700000000000.pt.trace.json"
    assert (changes["base"]["path"], changes["new"]["path"]) == (f"a/{slowest}", f"b/{slowest}")
    assert (report["title"], changes["causes"]) == (f"b/{slowest}", [])


@pytest.mark.parametrize("start", ["", "{}/", "file://{}/"])
def test_a_report_does_not_tell_the_whole_path(tmp_path, monkeypatch, start):
    trace = write_calls(tmp_path / "secret/run/w.pt.trace.json", 3)
    assert main(["summarize", str(tmp_path)]) == 0
    trace.unlink()
    monkeypatch.chdir(tmp_path)
    text = content(load(start.format(tmp_path) + "secret/run").to_html())
    assert "run/w.modtime.json: this needs the trace" in text
    assert "secret" not in text


def test_a_report_refuses_steps_that_the_base_lacks(tmp_path):
    base, new = (
        run_of(tmp_path / name, *steps(fc=[100] * count)) for name, count in (("a", 2), ("b", 4))
    )
    with pytest.raises(ValueError, match="there is no step 3"):
        new.to_html(base=base, steps=3)


@pytest.mark.parametrize(("step_count", "explained"), [(2, 20), (100, 10)])
def test_a_report_of_many_steps_explains_fewer_modules(
    tmp_path, monkeypatch, step_count, explained
):
    monkeypatch.setattr("tb_modtime.views.report._STEPS_TO_LIST", 1000)
    events = []
    for step in range(step_count):
        events.append(span(f"ProfilerStep#{step}", 20 * step, 20 * step + 20))
        starts = range(20 * step, 20 * step + 20)
        events += [span(f"modtime: Net{start % 20}", start, start + 1) for start in starts]
    page = load(write_trace(tmp_path / "t.json", events)).to_html()
    answers = json.loads(content(page))["answers"]
    assert sum(key.startswith("overview Net") for key in answers) == explained
    assert len(answers["tree"]["tree"]["modules"]) == 20


def test_a_report_compares_on_each_clock_and_names_no_other_run(tmp_path):
    write_rank(tmp_path / "a", 0, ranks=1)
    write_rank(tmp_path / "b/private", 0, ranks=1, stamp=1_600_000_000_000)
    write_rank(tmp_path / "b/new", 0, ranks=1, slow_us=2000)
    write_rank(tmp_path / "b/private-damaged", 0, stamp=1_800_000_000_000).write_text("{}")
    text = content(load(tmp_path / "b").to_html(base=tmp_path / "a"))
    diffs = {key: answer for key, answer in json.loads(text)["answers"].items() if "diff" in key}
    assert {key: diff["clock"] for key, diff in diffs.items()} == {
        "diff": "device",
        "diff host": "host",
        "diff critical": "critical",
    }
    assert "private" in str(load(tmp_path / "b").tree())
    assert "private" not in text
    assert "A newer recording could not be read" in text
