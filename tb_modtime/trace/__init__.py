"""Reads a trace file into frozen columns, whatever its damage or its torch version.

`read` is the entry point. `source` yields the file's text in blocks, and `scan` decodes the blocks
into events with the help of `boundaries` and `repair`. `gathering` collects the events, on several
cores with `parallel`, and `builder` turns them into `columns`.
"""
