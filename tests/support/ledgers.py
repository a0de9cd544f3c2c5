"""Plays a job to the real ledger on a made-up clock, so every figure is synthetic and exact."""

from pathlib import Path
from types import SimpleNamespace

import msgspec

from tb_modtime.analysis.ledger.subject import OpenLedger
from tb_modtime.model.ledger import WorkerRestarts, decode_ledger
from tb_modtime.record.automatic.ledger.account import Account
from tb_modtime.record.automatic.ledger.keeper import Keeper
from tb_modtime.render.ledger.result import described

MS = 10**6


def ledger_of(path):
    """As the JSON has it."""
    return _as_json(Path(path).read_bytes())


def _as_json(content):
    return msgspec.to_builtins(described(OpenLedger("host_1", decode_ledger(content), [])))


def kinds_ms(ledger):
    return {kind["name"]: kind["time_us"] / 1000 for kind in ledger["kinds"]}


def findings(ledger):
    return {finding["code"]: finding for finding in ledger["findings"]}


class PlayedJob:
    """Times are milliseconds. The `recorded` steps take `inflation` times as long."""

    def __init__(self, recorded=(6, 7, 8), inflation=1.5, startup=1000):
        self.now_ns, self.recorded, self.inflation = 0, list(recorded), inflation
        self.account = Account(0, now=lambda: self.now_ns)
        self.waits = SimpleNamespace(batches=0, restarts=WorkerRestarts())
        self.recordings, self.changes = [], {}  # the latter replace fields of the stored ledger
        self.spend(startup)
        self.account.restart_steps(are_updates=True)
        self._begin_step()

    def spend(self, time):
        self.now_ns += round(time * MS)

    def forward(self, time):
        self.account.forward_begins()
        self.spend(time)
        self.account.call_returns()

    def backward(self, time):
        self.spend(time)
        self.account.backward_ended()

    def step(self, time=10, *, before=0, data=0):
        """`before` of its time passes before the model is called."""
        scale = self.inflation if self.account.steps.count in self.recorded else 1
        self.load(data)
        self.spend(before * scale)
        self.forward((time - before) * scale * 0.3)
        self.backward((time - before) * scale * 0.6)
        self.update((time - before) * scale * 0.1)

    def update(self, time):
        self.spend(time)
        self.account.update_ended()
        self.account.end_step()
        if self.recorded and self.account.steps.count == self.recorded[-1] + 1:
            self.recordings.append(self._start.until(self.account.mark(), self.recorded))
        self._begin_step()

    def infer(self, calls, time, *, gap=0, model="model", allowed_calls=0, data=0):
        for _ in range(calls):
            self.load(data)
            self.account.inference_begins(model, allowed_calls)
            self.spend(time)
            self.account.call_returns()
            self.spend(gap)

    def load(self, time, *, restarted_workers=0):
        if not time:
            return
        before_ns, restarts = self.account.data_ns, self.waits.restarts
        self.account.wait_for_data(self.spend, time)
        self.waits.batches += 1
        if restarted_workers:
            restarts.count += 1
            restarts.wait_ns += self.account.data_ns - before_ns
            restarts.most_workers = restarted_workers
            restarts.early_step = restarts.early_step or self.account.steps.count

    def save(self, time):
        with self.account.saving():
            self.spend(time)

    def spent(self):
        """Of the kinds that took any time."""
        return {kind: ns / MS for kind, ns in self.account.spent_ns().items() if ns}

    def content(self, state="ended"):
        keeper = Keeper("", self.account, self.waits, lambda: self.recordings)
        stored = decode_ledger(keeper.content(state))
        return msgspec.json.encode(msgspec.structs.replace(stored, **self.changes))

    def result(self):
        return _as_json(self.content())

    def write(self, folder, name="host_1.1", state="ended"):
        """A recording's worker finds it if it has the same name, and is not older."""
        path = Path(folder, f"{name}.modtime-ledger.json")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.content(state))
        return path

    def _begin_step(self):
        number = self.account.steps.count
        if self.recorded and number == self.recorded[0]:
            self._start = self.account.mark()
        if number in self.recorded:
            self.account.steps.mark_as_profiled()


def rollouts_and_updates(rounds=4):
    """Each round has 640 ms of rollouts and 160 ms of updates."""
    job = PlayedJob(inflation=1)
    for _ in range(rounds):
        job.infer(128, 1, gap=4)
        for _ in range(16):
            job.step()
    return job
