"""How much more memory this process can take before it, or its job, is stopped for that."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

_CGROUPS = Path("/sys/fs/cgroup")


def headroom_bytes() -> int:
    """The ranks on one machine share its memory, and all stop their profilers at once."""
    ranks = os.environ.get("LOCAL_WORLD_SIZE", "")
    shared = min([psutil.virtual_memory().available, *_left_in_cgroups()])
    return min(
        [shared // max(int(ranks) if ranks.isdecimal() else 1, 1), *_left_of_address_space()]
    )


def _left_in_cgroups() -> Iterator[int]:
    """Containers and Slurm set such limits. Cached files do not count, as they make way."""
    with suppress(OSError):
        own = Path(Path("/proc/self/cgroup").read_text().rpartition("0::/")[2].strip())
        for group in (own, *own.parents):
            with suppress(OSError, ValueError):  # it has no limit
                figures = (_CGROUPS / group / "memory.stat").read_text().split()
                used = sum(int(figures[figures.index(kind) + 1]) for kind in ("anon", "shmem"))
                yield int((_CGROUPS / group / "memory.max").read_text()) - used


def _left_of_address_space() -> Iterator[int]:
    """As `ulimit -v` limits it."""
    if psutil.LINUX:
        process = psutil.Process()
        if (limit := process.rlimit(psutil.RLIMIT_AS)[0]) != psutil.RLIM_INFINITY:
            yield limit - process.memory_info().vms
