"""Ctrl+C while the handler writes keeps the trace, leaves no hidden file, and reaches the user."""

import faulthandler
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import fsspec
import pytest
from fsspec.implementations.memory import MemoryFileSystem
from torch.profiler import profile

from tb_modtime import ModtimeWarning, modtime_handler
from tb_modtime.record import export
from tb_modtime.store.filesystem import local

from support.recording import mlp, training
from support.trees import Result

WRITING_FILES = {module.__file__ for module in (export, local)}


@pytest.fixture(autouse=True)
def _usual_ctrl_c():
    """A process that a shell starts in the background ignores SIGINT."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def press_ctrl_c(*_, **__):
    signal.raise_signal(signal.SIGINT)


def record_once(folder, use_gzip=False):
    with profile(on_trace_ready=modtime_handler(folder, "w", use_gzip)):
        training(mlp())()


def after_torchs_export(monkeypatch, action):
    export_trace = profile.export_chrome_trace

    def export_then_act(profiler, path):
        export_trace(profiler, path)
        action(Path(path))

    monkeypatch.setattr(profile, "export_chrome_trace", export_then_act)


def lines_run(folder, use_gzip, interrupt_at=None):
    """Records, and presses Ctrl+C before one of the lines that write the files."""
    lines = []

    def on_line(frame, event, _):
        if event == "line":
            lines.append(frame.f_code.co_name)
            if len(lines) - 1 == interrupt_at:
                press_ctrl_c()
        return on_line

    before = sys.gettrace()
    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in WRITING_FILES else None)
    try:
        record_once(folder, use_gzip)
    finally:
        sys.settrace(before)
    return lines


@pytest.mark.slow
def test_ctrl_c_at_every_line_of_the_export(tmp_path):
    lines = lines_run(tmp_path / "whole", use_gzip=True)
    for line in range(len(lines)):
        folder = tmp_path / str(line)
        with pytest.raises(KeyboardInterrupt):
            lines_run(folder, use_gzip=True, interrupt_at=line)
        assert not list(folder.glob(".*"))
        if line > lines.index("_is_complete"):  # torch has written the trace
            assert Result(folder)["Sequential"]["calls"] == 1


def test_ctrl_c_during_torchs_export_keeps_the_trace_with_its_table(tmp_path, monkeypatch):
    after_torchs_export(monkeypatch, press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        record_once(tmp_path)
    (trace,) = tmp_path.iterdir()
    assert trace.match("w.*.pt.trace.json")
    assert Result(trace)["Sequential"]["parameters"] == 58


@pytest.mark.parametrize("is_complete", [True, False])
def test_an_exit_from_a_signal_handler_keeps_only_a_complete_trace(
    tmp_path, monkeypatch, is_complete
):
    def leave(path):
        if not is_complete:
            os.truncate(path, 1)
            path.rename(f"{path}.tmp")
        sys.exit()

    after_torchs_export(monkeypatch, leave)
    with pytest.raises(SystemExit):
        record_once(tmp_path)
    assert [path.name[:2] for path in tmp_path.iterdir()] == (["w."] if is_complete else [])


def test_the_programs_own_signal_handler_is_called_once(tmp_path, monkeypatch):
    received = []
    signal.signal(signal.SIGINT, lambda number, _: received.append(number))
    after_torchs_export(monkeypatch, press_ctrl_c)
    record_once(tmp_path)
    assert received == [signal.SIGINT]
    assert len(list(tmp_path.glob("w.*"))) == 2


@pytest.mark.parametrize("error", [KeyError, TimeoutError])
def test_what_the_programs_signal_handler_raises_is_not_swallowed(tmp_path, monkeypatch, error):
    def fail(*_):
        raise error("the program's")

    signal.signal(signal.SIGINT, fail)
    after_torchs_export(monkeypatch, press_ctrl_c)
    with pytest.raises(error, match="the program's"):
        record_once(tmp_path)
    assert len(list(tmp_path.glob("w.*"))) == 2


def test_a_signal_handler_that_c_code_installed_stays(tmp_path):
    with (tmp_path / "stack").open("w") as stack:
        faulthandler.register(signal.SIGINT, stack)
        try:
            record_once(tmp_path)
            press_ctrl_c()
        finally:
            faulthandler.unregister(signal.SIGINT)
    assert "press_ctrl_c" in (tmp_path / "stack").read_text()


def test_the_handler_works_outside_the_main_thread(tmp_path):
    with ThreadPoolExecutor(1) as pool:
        pool.submit(record_once, tmp_path).result()
    assert Result(tmp_path)["Sequential"]["calls"] == 1


def test_ctrl_c_before_an_upload_still_uploads_the_trace(tmp_path, monkeypatch):
    after_torchs_export(monkeypatch, press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        record_once(f"memory://{tmp_path.name}")
    (uploaded,) = fsspec.filesystem("memory").find(tmp_path.name)
    assert Path(uploaded).match("w.*.pt.trace.json")


def test_ctrl_c_during_an_upload_says_where_the_files_are(tmp_path, monkeypatch):
    def put_a_part(filesystem, _, target):
        filesystem.pipe_file(target, b"{")
        press_ctrl_c()

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(MemoryFileSystem, "put_file", put_a_part)
    with (
        pytest.warns(ModtimeWarning, match=f"kept in {tmp_path}"),
        pytest.raises(KeyboardInterrupt),
    ):
        record_once(f"memory://{tmp_path.name}")
    assert fsspec.filesystem("memory").find(tmp_path.name) == []
    assert len(list(tmp_path.glob("tb_modtime-*/w.*"))) == 2
