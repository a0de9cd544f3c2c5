"""Functions for a worker process to run."""

import os
import signal
import sys
import time

from tb_modtime.processes.worker import Worker


def hang(progress):
    time.sleep(60)


def own_pid(progress):
    return os.getpid()


def die(progress):
    os.kill(os.getpid(), signal.SIGKILL)


def report_for_ever(progress):
    while True:
        progress(os.getpid())
        time.sleep(0.01)


def die_with_a_busy_and_an_idle_helper(progress):
    """Reports the ids of the two as its progress."""
    helpers = [Worker(), Worker()]
    helpers[0].begin(report_for_ever)
    progress([helper._process.pid for helper in helpers])
    die(progress)


def scan_and_list_imports(path, progress):
    from tb_modtime.trace.stretches import Stretch, scan_stretch

    gathered, _ = scan_stretch(path, path.stat().st_size, Stretch(0, None), progress)
    return len(gathered.site_of_span), list(sys.modules)
