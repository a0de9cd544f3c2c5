"""Forks during the recording and after it. Each child leaves as Python programs do."""

import atexit
import ctypes
import os
import signal
import sys

from training import train

for steps in (7, 3):
    print(train(steps), flush=True)
    if not (child := os.fork()):
        signal.alarm(60)
        atexit.register(print, "Python's exit handlers ran")
        ctypes.CDLL(None).puts(b"C's files were flushed")
        sys.exit(5)
    ended, status = os.wait()
    print(ended == child, os.waitstatus_to_exitcode(status), flush=True)
try:
    os.wait()
except ChildProcessError:
    print("no other child")
