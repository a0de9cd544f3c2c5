"""Puts a process's ledger together, and decides when it is stored."""

import os
import time
from collections.abc import Callable

import msgspec

from tb_modtime.model.ledger import LEDGER_VERSION, JobState, RecordedSteps, StoredLedger
from tb_modtime.record.automatic.devices import started_back_ends, uses_mps
from tb_modtime.record.automatic.ledger.account import Account
from tb_modtime.record.automatic.ledger.file import LedgerFile
from tb_modtime.record.automatic.ledger.memory import MemorySamples
from tb_modtime.record.automatic.ledger.waits import Waits
from tb_modtime.record.handler import default_worker_name
from tb_modtime.store.files.names import LEDGER_SUFFIX
from tb_modtime.store.filesystem.locations import is_remote

_SECOND_NS = 10**9
_NEVER = 1 << 63
_LOOK_EVERY_NS = _SECOND_NS // 4
# A job that is killed loses about a hundredth of its ledger. A long one rarely touches the storage.
_WRITES_PER_DOUBLING = 100
_LOCAL_INTERVAL_NS = (_SECOND_NS, 30 * _SECOND_NS)  # the least and the most
_REMOTE_INTERVAL_NS = (60 * _SECOND_NS, 300 * _SECOND_NS)


class Keeper:
    """Call `look_between_steps` and `write` once their times have passed, with no profiler on."""

    def __init__(
        self,
        folder: str,
        account: Account,
        waits: Waits,
        recordings: Callable[[], list[RecordedSteps]],
    ) -> None:
        self.next_look_ns = self.next_write_ns = _NEVER  # by the account's `now`
        self._folder, self._account, self._waits = folder, account, waits
        self._recordings = recordings
        self._intervals_ns = _REMOTE_INTERVAL_NS if is_remote(folder) else _LOCAL_INTERVAL_NS
        self._memory = MemorySamples()
        self._file: LedgerFile | None = None
        self._name = ""
        self._opened_ns: int | None = None
        self._is_closed = False
        self._closing_process: int | None = None

    def open(self) -> None:
        """Until the first write, a further call updates the name, as a new rank needs."""
        self._name = f"{default_worker_name()}.{time.time_ns()}{LEDGER_SUFFIX}"
        if self._opened_ns is None:
            self._opened_ns = self.next_look_ns = self._account.now()
            self.next_write_ns = self._opened_ns + _SECOND_NS

    def write_soon(self) -> None:
        """At the end of the step, unless that would take a process of its own."""
        if self._is_open and not is_remote(self._folder):
            self.next_look_ns = self.next_write_ns = 0

    def look_between_steps(self) -> None:
        now_ns = self._account.now()
        self.next_look_ns = now_ns + _LOOK_EVERY_NS
        self._memory.offer(max(self._account.steps.count - 1, 0))
        if now_ns >= self.next_write_ns:
            self.write()

    def write(self) -> None:
        now_ns, (least_ns, most_ns) = self._account.now(), self._intervals_ns
        interval_ns = (now_ns - (self._opened_ns or 0)) // _WRITES_PER_DOUBLING
        self.next_write_ns = now_ns + min(max(interval_ns, least_ns), most_ns)
        self._opened_file().write_in_background(self.content("running"))

    def close(self, state: JobState) -> None:
        """Only the first call counts. It does not wait, as the script may go on."""
        was_open, self._is_closed = self._is_open, True
        self.next_look_ns = self.next_write_ns = _NEVER
        if was_open:
            self._account.end_last_call()
            self._opened_file().write_last(self.content(state))
            self._closing_process = os.getpid()

    def wait_until_stored(self) -> str | None:
        """Returns the cause if a closed ledger could not be. A forked process has no such write."""
        if self._closing_process != os.getpid():
            return None
        self._closing_process = None
        return self._opened_file().wait_for_the_last()

    @property
    def _is_open(self) -> bool:
        return self._opened_ns is not None and not self._is_closed

    def _opened_file(self) -> LedgerFile:
        self._file = self._file or LedgerFile(self._folder, self._name)
        return self._file

    def content(self, state: JobState) -> bytes:
        account = self._account
        ledger = StoredLedger(
            format_version=LEDGER_VERSION,
            state=state,
            written_ns=time.time_ns(),
            uses_device=bool(started_back_ends()) or uses_mps(),
            spent_ns=account.spent_ns(),
            steps=account.steps.history(),
            inference_calls=account.all_inference_calls,
            after_inference_ns=account.after_inference_ns,
            saves=account.saves,
            batches=self._waits.batches,
            restarts=self._waits.restarts,
            device_memory=self._memory.samples,
            recordings=self._recordings(),
        )
        return msgspec.json.encode(ledger)
