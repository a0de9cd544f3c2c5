"""Starts a new Python. Every worker is one: none is a copy of the process that needs it.

A copy has none of its parent's other threads, and would wait for ever for any lock that they held.
"""

import os
import subprocess
import sys
from collections.abc import Mapping

_SETTINGS = {
    # Left to itself, glibc keeps freed columns of up to 32 MB each, which adds a tenth to the peak.
    "MALLOC_MMAP_THRESHOLD_": str(4 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(32 << 20),
}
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
        env={**_SETTINGS, **environment, **NO_THREAD_POOL},
        start_new_session=detached,
    )
    if detached and hasattr(os, "fork"):
        process.wait()
    return process
