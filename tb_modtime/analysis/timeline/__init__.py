"""Threads and streams over time: their layout, a window, the critical path, and a call's links."""
