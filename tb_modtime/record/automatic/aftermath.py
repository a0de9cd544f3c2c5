"""Undoes what torch's profiler leaves behind in a process."""

import ctypes
import functools
import os
import sys

import torch

# Both remedies need functions that only glibc has.
_libc = ctypes.CDLL(None) if sys.platform == "linux" else None


def return_freed_memory() -> None:
    """Events are many small blocks, whose memory the process would otherwise keep for good."""
    if trim := getattr(_libc, "malloc_trim", None):
        trim(0)


@functools.cache
def protect_forked_children() -> None:
    """Call this before a profiler starts."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_skip_kinetos_exit)


def _skip_kinetos_exit() -> None:
    """At exit, Kineto waits for a thread of its own. A forked child has none, and would hang.

    So the child ends once Python has shut down as usual and C's files are flushed. That skips the
    C exit handlers that it inherited, as multiprocessing does too. The last one registered runs
    first, and `on_exit` passes the exit status to its function.
    """
    if _libc and hasattr(_libc, "on_exit"):
        _libc.on_exit(_libc._exit, None)
        _libc["__cxa_atexit"](_libc.fflush, None, None)


def drop_inherited_profiler() -> None:
    """In a child that was forked during a recording, where it would collect events for good.

    A proper stop would call Kineto and CUPTI, which do not work there. This only frees the events.
    """
    if torch._C._autograd._profiler_enabled():
        sys.setprofile(None)
        options = torch._C._autograd._ProfilerDisableOptions(True, False)  # type: ignore[attr-defined]
        torch.autograd._disable_profiler_legacy(options)  # type: ignore[attr-defined,call-arg]
