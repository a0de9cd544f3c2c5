"""Accounts for a script's whole time, without the profiler and without waiting for a device.

The `account` gives each instant a kind, from what `script` and `waits` notice. It hands each step
to `step_times`. The `keeper` adds the device's `memory`, and stores it all as the job goes on.
"""
