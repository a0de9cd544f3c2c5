"""Times the main thread's waits for a DataLoader, and for a checkpoint to be written."""

import functools
import io
from collections.abc import Callable
from threading import get_ident
from typing import Any

import torch
from torch.compiler import is_dynamo_compiling
from torch.jit._builtins import _register_builtin
from torch.utils.data.dataloader import DataLoader, _BaseDataLoaderIter

from tb_modtime.after_import import after_import
from tb_modtime.model.ledger import WorkerRestarts
from tb_modtime.record.automatic.ledger.account import Account
from tb_modtime.record.eager.internals import Internals
from tb_modtime.record.savers import SAVERS_BY_MODULE

_MOST_DATA_SETS = 256

Function = Callable[..., Any]


class Waits:
    """From now on, until `thread` is None."""

    def __init__(
        self, account: Account, internals: Internals, on_new_data_set: Callable[[], None]
    ) -> None:
        self.thread: int | None = get_ident()
        self.before_wait: Callable[[], None] | None = None
        self.batches = 0
        self.restarts = WorkerRestarts()
        self._account, self._on_new_data_set = account, on_new_data_set
        self._internals = internals
        self._data_sets: set[int] = set()  # by id
        self._restarted: int | None = None  # the id of an iterator that has yet to give a batch
        self._is_saving = False
        self._time(DataLoader, ["__iter__"], self._start)
        self._time(_BaseDataLoaderIter, ["__next__"], self._fetch)
        self._time(torch.serialization, ["save"], self._save)
        torch.save = torch.serialization.save
        _register_builtin(torch.save, "aten::save")  # TorchScript knows the function by its id
        after_import(
            {
                module: functools.partial(self._time, names=names, timer=self._save)
                for module, names in SAVERS_BY_MODULE.items()
            }
        )

    def _time(self, owner: object, names: list[str], timer: Function) -> None:
        for name in filter(vars(owner).__contains__, names):
            setattr(owner, name, self._around(getattr(owner, name), timer))

    def _around(self, function: Function, timer: Function) -> Function:
        """`timer` gets the function and its arguments, and is kept from torch.compile."""
        set_eval_frame = self._internals.set_eval_frame

        def timed(*args: Any, **kwargs: Any) -> Any:
            if is_dynamo_compiling() or get_ident() != self.thread:
                return function(*args, **kwargs)
            paused_compiler = set_eval_frame(None)
            try:
                if self.before_wait:
                    self.before_wait()
                return timer(function, *args, **kwargs)
            finally:
                set_eval_frame(paused_compiler)

        self._internals.never_compile(timed.__code__)
        return functools.wraps(function)(timed)

    def _start(self, start: Function, loader: DataLoader[Any]) -> object:
        before_ns = self._account.data_ns
        iterator = self._account.wait_for_data(start, loader)
        if id(loader.dataset) not in self._data_sets:
            if len(self._data_sets) < _MOST_DATA_SETS:
                self._data_sets.add(id(loader.dataset))
                self._on_new_data_set()
        elif _ends_its_workers(iterator) and self._account.has_started:
            restarts = self.restarts
            restarts.count += 1
            restarts.wait_ns += self._account.data_ns - before_ns
            restarts.most_workers = max(restarts.most_workers, loader.num_workers)
            restarts.early_step = restarts.early_step or self._account.steps.count
            self._restarted = id(iterator)
        return iterator

    def _fetch(self, fetch: Function, iterator: object) -> object:
        account = self._account
        before_ns = account.data_ns
        try:
            batch = account.wait_for_data(fetch, iterator)
        except StopIteration:
            if _ends_its_workers(iterator):
                self.restarts.wait_ns += account.data_ns - before_ns
            raise
        self.batches += 1
        if id(iterator) == self._restarted:
            self._restarted = None
            self.restarts.wait_ns += account.data_ns - before_ns
        return batch

    def _save(self, save: Function, /, *args: Any, **kwargs: Any) -> object:
        if self._is_saving or _is_pickling(args, kwargs):
            return save(*args, **kwargs)
        try:
            self._is_saving = True
            with self._account.saving():
                return save(*args, **kwargs)
        finally:
            self._is_saving = False


def _ends_its_workers(iterator: object) -> bool:
    has_workers = getattr(iterator, "_num_workers", 0) > 0
    return has_workers and not getattr(iterator, "_persistent_workers", True)


def _is_pickling(args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """pickle has torch.save write each tensor to a buffer, as for another rank or a queue."""
    is_old_format = kwargs.get("_use_new_zipfile_serialization") is False
    return is_old_format and len(args) == 2 and type(args[1]) is io.BytesIO
