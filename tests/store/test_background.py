"""Loading recordings in the background."""

import dataclasses
import shutil

import pytest

from tb_modtime.store.finding.discovery import find_recordings
from tb_modtime.store.opening import background

from support.files import VERSION_1
from support.synthetic import write_calls


class Slots:
    """Free or taken at each try, as the test says."""

    def __init__(self, *are_free):
        self.are_free = list(are_free)

    def acquire(self, timeout):
        return self.are_free.pop(0)

    def release(self):
        pass


@pytest.fixture
def impatient(monkeypatch):
    """Every request counts as stalled, as it can be on a machine under load."""
    monkeypatch.setattr(background, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(background, "_POLL_SECONDS", 0.001)


def calls(summaries):
    return [sum(summary.times.calls) for summary in summaries]


@pytest.mark.usefixtures("impatient")
def test_a_queued_load_that_nobody_waits_for_is_dropped_until_somebody_does(tmp_path):
    write_calls(tmp_path / "w.pt.trace.json", 3)
    shutil.copy(VERSION_1 / "w.1.modtime.json", tmp_path / "x.1.modtime.json")
    (recording, other), loader = find_recordings(str(tmp_path)), background.Loader()
    with loader._small_slot:
        abandoned = loader.load(background.SUMMARY, recording)
        abandoned._thread.join()
    assert abandoned.is_set_aside()
    kept = loader.load(background.SUMMARY, other)
    assert list(loader._loadings.values()) == [kept]
    assert calls(abandoned.wait(None)) == [3]


@pytest.mark.usefixtures("impatient")
def test_a_request_that_stalls_while_it_waits_gets_its_answer(tmp_path):
    for count in (3, 4):
        write_calls(tmp_path / f"w{count}.pt.trace.json", count)
    slots = Slots(False, True, False, False, True)
    loading = background.Loading(tuple(find_recordings(str(tmp_path))), background.SUMMARY, slots)
    assert calls(loading.wait(None)) == [3, 4]
    assert slots.are_free == []


def test_only_the_last_recordings_stay_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(background, "SUMMARY", dataclasses.replace(background.SUMMARY, most_kept=2))
    for number in range(4):
        shutil.copy(VERSION_1 / "w.1.modtime.json", tmp_path / f"w.{number}.modtime.json")
    loader, opened = background.Loader(), {}
    for recording in find_recordings(str(tmp_path)):
        opened[recording] = loader.load(background.SUMMARY, recording)
        opened[recording].wait(None)
    kept = [
        loader.load(background.SUMMARY, recording) is loading
        for recording, loading in reversed(opened.items())
    ]
    assert (kept[0], kept[-1]) == (True, False)
