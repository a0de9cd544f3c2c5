"""Measures work without a clock."""

import sys


def lines_run(function):
    """How many lines of Python the call runs. A loop inside numpy or a built-in counts as one."""
    count = 0

    def trace(_frame, event, _argument):
        nonlocal count
        count += event == "line"
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        function()
    finally:
        sys.settrace(before)
    return count
