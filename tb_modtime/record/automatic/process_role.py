"""Decides which of the processes under `modtime run` are recorded."""

import multiprocessing
import os

import torch

from tb_modtime.launch_settings import VARIABLE, RunSettings


def is_rank() -> bool:
    return torch.distributed.is_available() and torch.distributed.is_initialized()


class ProcessRole:
    """The script's own process is recorded, and so is each rank and each process that trains.

    One that only calls a model is recorded if a launcher started it. It is a mere helper if it is
    a worker of multiprocessing, or was started by a process that has steps of its own. One
    that is forked after its parent has called a model is never recorded, as it shares a profiler.
    """

    def __init__(self, settings: RunSettings) -> None:
        self.has_steps = False
        self._settings = settings
        self._started_as = os.getpid()
        self._recorded: int | None = settings.first_process  # a process id, as it may be forked
        self.rank: int | None = None  # kept when the process group is destroyed

    @property
    def is_recorded(self) -> bool:
        return self._recorded == os.getpid()

    @property
    def may_speak(self) -> bool:
        """Of a job's ranks, only the first does."""
        return self.is_recorded and not self.rank and os.environ.get("RANK", "0") == "0"

    def may_record(self, *, trains: bool) -> bool:
        """Once true, it stays so."""
        if is_rank():
            self.rank = torch.distributed.get_rank()
        if not self.has_steps and (
            is_rank() or (trains and not torch.utils.data.get_worker_info()) or self._is_launched
        ):
            self._recorded = os.getpid()
        return self.is_recorded

    def announce_steps(self) -> None:
        """To the processes that this one starts from now on."""
        self.has_steps = True
        if VARIABLE in os.environ:
            os.environ.update(self._settings._replace(is_helper=True).as_environment())

    @property
    def _is_launched(self) -> bool:
        is_worker = self._started_as != os.getpid() or multiprocessing.parent_process()
        return not (is_worker or self._settings.is_helper)
