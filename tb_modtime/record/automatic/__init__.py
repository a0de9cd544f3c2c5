"""Records without the user's own profiler: `modtime run` and `measure`.

`root_calls` and `all_updates` notice what a `script` does. From that, `steps` finds where steps
begin, with `rounds` and `generation`. Every step goes into the `ledger`, and the `schedule` decides
which go into a `cycle` of the profiler.

`measure` makes the steps itself, and undoes their effects with a `snapshot`.
"""
