"""Decides which steps of a script are timed and recorded, and which recordings are kept.

`schedule` moves a script through the `stages`. While the profiler is on, a `watchdog` holds it to
its bounds. What was written lies on the `shelf`.
"""
