"""Stores a ledger without making the job wait, even for a file system that hangs."""

import _thread
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from tb_modtime.launch_settings import VARIABLE
from tb_modtime.processes.starting import start_python
from tb_modtime.record.background import can_work_in_background
from tb_modtime.store.filesystem.local import write_atomically
from tb_modtime.store.filesystem.locations import is_remote

_UPLOADER = "tb_modtime.store.writing.upload:upload_and_remove"
_LONGEST_UPLOAD_SECONDS = 60
_LONGEST_LAST_WAIT_SECONDS = 10
_NOT_ENDED = "the write has not ended"


class LedgerFile:
    def __init__(self, folder: str, name: str) -> None:
        self._folder, self._name = folder, name
        self._is_writing = threading.Lock()
        self._may_make_folder = True
        self._failure: str | None = None  # the cause, if the latest write failed
        self._has_ended = threading.Event()

    def write_in_background(self, content: bytes) -> None:
        """Unless the last write is still under way."""
        if self._is_writing.acquire(blocking=False):
            try:
                # Not with `threading`, as the script may join every thread that that lists.
                _thread.start_new_thread(self._write_and_release, (content,))
            except RuntimeError:  # no thread is to be had
                self._is_writing.release()

    def write_last(self, content: bytes) -> None:
        """In the background too, after the write that is under way."""
        try:
            _thread.start_new_thread(self._write_last, (content, -1))
        except RuntimeError:  # no thread is to be had, as when Python 3.12 is ending
            self._write_last(content, _LONGEST_LAST_WAIT_SECONDS)

    def wait_for_the_last(self) -> str | None:
        """Returns the cause if it could not be stored."""
        seconds = _LONGEST_UPLOAD_SECONDS if is_remote(self._folder) else _LONGEST_LAST_WAIT_SECONDS
        return self._failure if self._has_ended.wait(seconds) else _NOT_ENDED

    def _write_last(self, content: bytes, timeout_seconds: float) -> None:
        if self._is_writing.acquire(timeout=timeout_seconds):
            self._may_make_folder = True
            self._write_and_release(content)
        else:
            self._failure = _NOT_ENDED
        self._has_ended.set()

    def _write_and_release(self, content: bytes) -> None:
        try:
            (self._upload if is_remote(self._folder) else self._write_locally)(content)
            self._failure = None
        except (OSError, MemoryError) as error:
            self._failure = getattr(error, "strerror", None) or str(error) or repr(error)
        finally:
            self._is_writing.release()

    def _write_locally(self, content: bytes) -> None:
        if self._may_make_folder:  # a script that has removed it may be about to make it anew
            self._may_make_folder = False
            Path(self._folder).mkdir(parents=True, exist_ok=True)
        with write_atomically(Path(self._folder, self._name)) as file:
            file.write(content)

    def _upload(self, content: bytes) -> None:
        """By another process: a storage's client starts threads, which a fork would lose."""
        staged = Path(tempfile.mkdtemp(prefix="tb_modtime-"), self._name)
        staged.write_bytes(content)
        uploader = start_python(
            _UPLOADER,
            str(staged),
            self._folder,
            detached=can_work_in_background(),
            environment={name: value for name, value in os.environ.items() if name != VARIABLE},
        )
        try:
            cause, _ = uploader.communicate(timeout=_LONGEST_UPLOAD_SECONDS)
        except subprocess.TimeoutExpired as error:
            uploader.kill()
            uploader.wait()
            shutil.rmtree(staged.parent, ignore_errors=True)
            raise OSError(_NOT_ENDED) from error
        if cause:
            raise OSError(cause.decode(errors="replace"))
