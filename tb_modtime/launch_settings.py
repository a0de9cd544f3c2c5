"""What `modtime run` tells the script's processes, through an environment variable."""

import json
import os
import sys
from contextlib import suppress
from typing import NamedTuple

VARIABLE = "MODTIME_RUN"
DEFAULT_SKIP = 6


class RunSettings(NamedTuple):
    folder: str  # absolute, or a URL
    shown_folder: str  # as the user wrote it
    skip: int
    steps: int
    every: int | None
    keep: int
    stop: bool
    shapes: bool
    memory: bool
    stacks: bool
    compiled: bool
    started_ns: int  # since the epoch
    inference: bool = False  # calls without gradients are recorded, even if the script trains
    first_process: int | None = None  # the id of the script's own, once that has started
    is_helper: bool = False  # it was started by a process that has steps of its own
    is_under_shell: bool = False  # the command is no Python program, and may start several

    def as_environment(self) -> dict[str, str]:
        return {VARIABLE: json.dumps(self._asdict())}

    @classmethod
    def from_environment(cls) -> "RunSettings":
        return cls(**json.loads(os.environ[VARIABLE]))

    @property
    def is_first_process(self) -> bool:
        return os.getpid() == self.first_process


def say(message: str) -> None:
    """On standard error, as standard output is the script's."""
    with suppress(OSError, ValueError):  # the script has closed it
        print(f"modtime: {message}", file=sys.__stderr__, flush=True)
