"""The diff and the ranks keep only what ran, and give what dense tables would."""

import random
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from tb_modtime import load
from tb_modtime.analysis.compare import totals
from tb_modtime.analysis.compare.interval import Observed, t_quantile
from tb_modtime.analysis.compare.runs import TwoRecordings
from tb_modtime.analysis.job.job import Job, SideBySide
from tb_modtime.analysis.job.self_times import RankSelfTimes
from tb_modtime.analysis.joined.whole import WholeJob
from tb_modtime.model.ranks import digest_rank
from tb_modtime.trace.columns import MISSING
from tb_modtime.views.diff import DIFF
from tb_modtime.views.ranks import RANKS

from support.synthetic import span, write_trace


def recording_of(path, steps):
    """Each step maps the paths that it calls to their microseconds."""
    events, at = [], 0
    for number, times in enumerate(steps):
        start = at
        for module, us in times.items():
            events.append(span(f"modtime: {module}", at, at + us))
            at += us
        events.append(span(f"ProfilerStep#{number}", start, at))
    return load(write_trace(path, events))._recording().with_operators()


def job_of(recordings):
    return Job(
        [digest_rank(each.summary).named(each.name, each.name, 0) for each in recordings], []
    )


def peak_bytes(function):
    function()  # fills the caches
    tracemalloc.start()
    try:
        function()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def diff_with_itself(recording):
    return DIFF.compute(TwoRecordings(recording, recording), DIFF.options())


def ranks_of_two(recording):
    return RANKS.compute(WholeJob(job_of([recording] * 2), None), RANKS.options())


@pytest.mark.parametrize("compare", [diff_with_itself, ranks_of_two])
def test_four_times_the_modules_and_steps_take_four_times_the_memory(tmp_path, compare):
    def peak(count):
        steps = [{f"Net.m{step}": 10} for step in range(count)]
        recording = recording_of(tmp_path / f"{count}.json", steps)
        return peak_bytes(lambda: compare(recording))

    assert peak(400) < 6 * peak(100)  # a table of modules by steps takes 16 times


def test_the_totals_of_a_deep_tree_are_not_all_held_at_once(tmp_path):
    def peak(depth):
        steps = [{"Net" + ".inner" * depth: 10}] * 1000
        recording = recording_of(tmp_path / f"{depth}.json", steps)
        return peak_bytes(lambda: diff_with_itself(recording))

    assert peak(80) < 2 * peak(20)


def test_ranks_with_modules_of_their_own_take_linear_memory(tmp_path):
    recording = recording_of(tmp_path / "stage.json", [{f"Stage.m{at}": 10 for at in range(30)}])
    (stage,) = job_of([recording]).digests

    def peak(ranks):
        trees = (tuple(f"{rank}{path}" for path in stage.paths) for rank in range(ranks))
        job = Job([replace(stage, paths=paths) for paths in trees], [])
        return peak_bytes(lambda: RANKS.compute(WholeJob(job, None), RANKS.options()))

    assert peak(120) < 6 * peak(30)


@pytest.mark.parametrize("entries_at_once", [1, 100, 10_000])
def test_totals_by_level_are_those_of_a_dense_table(monkeypatch, entries_at_once):
    monkeypatch.setattr(totals, "_ENTRIES_TO_JUDGE_AT_ONCE", entries_at_once)
    chance, rows = np.random.default_rng(0), 60
    parent = np.array([chance.integers(max(row - 4, MISSING), row) for row in range(rows)])
    tables = [
        chance.random((rows, steps)) * (chance.random((rows, steps)) < 0.3) for steps in (2, 3)
    ]
    by_run = [Observed(*us.nonzero(), us[us.nonzero()], us.shape[1]) for us in tables]
    found = totals.changes_of_totals(parent, by_run, 1)
    for row in reversed(range(rows)):
        base, new = (table[row] for table in tables)
        errors = base.var(ddof=1) / 2, new.var(ddof=1) / 3
        freedom = sum(errors) ** 2 / (errors[0] ** 2 + errors[1] ** 2 / 2) if any(errors) else 1
        margin = t_quantile(freedom) * np.sqrt(sum(errors))
        change = found[row].change
        assert (change.base_us, change.high_us) == pytest.approx(
            (base.mean(), new.mean() - base.mean() + margin), abs=0.002
        )
        for table in tables if parent[row] != MISSING else ():
            table[parent[row]] += table[row]


@pytest.mark.parametrize("ranks", [2, 5])
def test_medians_over_the_ranks_that_have_a_module_are_those_of_a_dense_table(tmp_path, ranks):
    chance, paths = random.Random(0), [f"M{number}" for number in range(20)]
    by_rank = [
        {path: chance.randint(1, 99) for path in chance.sample(paths, 12)} for _ in range(ranks)
    ]
    job = job_of(recording_of(tmp_path / f"{at}.json", [us]) for at, us in enumerate(by_rank))
    times = RankSelfTimes(SideBySide(job, None), "host")
    for path in set().union(*by_rank):
        row, spent = times.names.index(path), np.array([us.get(path, 0) for us in by_rank])
        assert times.medians_us()[row] == np.median(spent[spent > 0])
        assert times.spreads_us()[row] == np.abs(spent - np.median(spent)).max()
        assert times.excess_us(0)[row] == spent[0] - np.median(spent[1:])
