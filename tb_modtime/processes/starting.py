"""Starts a new Python. Every worker is one: none is a copy of the process that needs it.

A copy has none of its parent's other threads, and would wait for ever for any lock that they held.
"""

import os
import subprocess
import sys
from collections.abc import Mapping

# Left to itself, glibc hands the memory of small columns back only to ask for it again, which is
# slow, and keeps freed columns of up to 32 MB each, which adds a tenth to the peak.
_LARGEST_BLOCK_TO_KEEP_BYTES = 4 << 20
_MOST_FREE_BYTES = 32 << 20
_ALLOCATOR_SETTINGS = {
    "MALLOC_MMAP_THRESHOLD_": str(_LARGEST_BLOCK_TO_KEEP_BYTES),
    "MALLOC_TRIM_THRESHOLD_": str(_MOST_FREE_BYTES),
}
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h
NO_THREAD_POOL = {"OPENBLAS_NUM_THREADS": "1"}  # numpy would start one that we never use

# The new Python, which has no threads yet, leaves a copy behind and ends. It does so before `site`
# is imported, which can be slow.
_DETACH = "import os, site; hasattr(os, 'fork') and os.fork() and os._exit(0); site.main(); "


def start_python(
    function: str,
    *arguments: str,
    detached: bool = False,
    environment: Mapping[str, str] = os.environ,
) -> "subprocess.Popen[bytes]":
    """Calls `function`, named as `module:function`, with our `sys.path`. Its output is a pipe.

    So is its input, unless it is `detached`. It is then no child of ours, where the system allows
    that, and neither Ctrl+C nor a launcher that ends its ranks reaches it.
    """
    module, name = function.split(":")
    call = f"import sys; sys.path[:] = sys.argv[1:]; from {module} import {name}; "
    call += f"{name}(*{arguments!a})"
    options = ["-S", "-c", _DETACH + call] if detached else ["-c", call]
    process = subprocess.Popen(
        [sys.executable or "", *options, *map(str, sys.path)],  # an embedded Python may have none
        stdin=subprocess.DEVNULL if detached else subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if detached else None,
        env={**_ALLOCATOR_SETTINGS, **environment, **NO_THREAD_POOL},
        start_new_session=detached,
    )
    if detached and hasattr(os, "fork"):
        process.wait()
    return process


def allocate_like_a_worker() -> None:
    """Gives this process the allocator settings that a new one gets. Not for a user's process."""
    if sys.platform == "linux":
        import ctypes

        if set_option := getattr(ctypes.CDLL(None), "mallopt", None):  # musl has none
            set_option(_M_MMAP_THRESHOLD, _LARGEST_BLOCK_TO_KEEP_BYTES)
            set_option(_M_TRIM_THRESHOLD, _MOST_FREE_BYTES)
